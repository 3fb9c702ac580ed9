use serde_json::json;
use taverna_api::{
    account::EnterAsGuest,
    backups::MakeBackup,
    files::ExportKind,
    ids::HeroId,
    journal::{ListPages, PageKind, Section},
    live::{
        ConnectionStatus, DisconnectReason,
        sync::{GetSync, SyncAction, SyncView},
    },
    roster::ListHeroes,
};
use taverna_p2p::KEY_FILE;

use super::{assert_eventually, wait_for};
use crate::{
    accounts::sign_up,
    app::{App, damage},
    forge::{create_hero_wearing, save_ac_charm},
    journal,
};

pub fn sync_view(app: &App) -> SyncView {
    app.call(GetSync {}).unwrap()
}

fn pairing_status(app: &App) -> Option<ConnectionStatus> {
    sync_view(app).pairing.map(|it| it.contact)
}

fn invite(app: &App) -> String {
    app.call(SyncAction::Invite { name: "Celular".into() }).unwrap();
    wait_for(|| sync_view(app).pairing?.invitation).link
}

fn accept(app: &App, link: &str) {
    app.call(SyncAction::Accept { link: link.into(), name: "Notebook".into() }).unwrap();
}

fn start_pairing(phone: &App, laptop: &App) -> String {
    let link = invite(phone);
    accept(laptop, &link);
    let codes = [phone, laptop]
        .map(|app| wait_for(|| pairing_status(app).filter(|it| matches!(it, ConnectionStatus::Waiting(_)))));
    assert_eq!(codes[0], codes[1]);
    link
}

pub fn pair(phone: &App, laptop: &App) {
    start_pairing(phone, laptop);
    [phone, laptop].iter().for_each(|app| app.call(SyncAction::Confirm).unwrap());
    [phone, laptop].iter().for_each(|app| {
        assert_eventually(Some(ConnectionStatus::Live), || sync_view(app).devices.pop().map(|it| it.contact))
    });
}

pub fn resolve_conflict(app: &App, keep: &str) {
    app.call_json(
        "sync_act",
        json!({"type": "resolve", "conflict": wait_for(|| sync_view(app).conflicts.pop()).id, "keep": keep}),
    );
}

/// Returns the sorted hit points of the heroes in the list, and of those in the bin.
fn all_hit_points(app: &App) -> [Vec<i32>; 2] {
    let roster = app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    [roster.heroes, roster.bin].map(|cards| {
        let mut hit_points: Vec<_> = cards.iter().map(|it| it.hit_points).collect();
        hit_points.sort();
        hit_points
    })
}

pub fn paired_devices_with_hero() -> (App, App, HeroId) {
    let (phone, laptop) = (App::new(), App::new());
    let hero = phone.create_fighter("Bruna");
    pair(&phone, &laptop);
    assert_eventually([vec![12], vec![]], || all_hit_points(&laptop));
    (phone, laptop, hero)
}

#[test]
fn heroes_journals_and_homebrew_sync_both_ways_and_only_for_the_paired_account() {
    let (phone, laptop) = (App::new(), App::new());
    phone.create_fighter("Do convidado");
    sign_up(&phone, "ana@example.com", false);
    let hero = create_hero_wearing(&phone, &save_ac_charm(&phone).id);
    let page = journal::write(&phone, hero, PageKind::Session, "A torre", Section::Treasure, "10 po");
    pair(&phone, &laptop);
    assert_eventually(Ok(1), || laptop.call(ListPages { hero }).map(|it| it.len()));
    assert_eq!((laptop.hero_names(), laptop.view(hero).sheet.armor_class.total()), (vec!["Bruna".to_owned()], 19));

    // Writing in the journal on one device while playing on the other causes no conflict.
    journal::change(&laptop, hero, page, |it| it.title = "A torre muda".into());
    phone.act(hero, damage(4)).unwrap();
    assert_eventually((8, "A torre muda".to_owned()), || {
        (laptop.hit_points(hero), journal::open(&phone, hero, page).page.title)
    });
    assert_eq!(sync_view(&phone).conflicts, []);

    phone.call(EnterAsGuest {}).unwrap();
    assert_eventually(false, || sync_view(&laptop).devices[0].contact == ConnectionStatus::Live);
    assert_eq!((sync_view(&phone).devices.len(), laptop.hero_names().len(), phone.hero_names().len()), (0, 1, 1));
}

#[test]
fn a_code_works_once_for_five_minutes_and_pairing_needs_both_confirmations() {
    let [phone, laptop, thief] = [(); 3].map(|()| App::new());
    phone.create_fighter("Bruna");
    accept(&thief, &start_pairing(&phone, &laptop));
    assert_eventually(Some(ConnectionStatus::Parted(DisconnectReason::Expired)), || pairing_status(&thief));
    laptop.call(SyncAction::Confirm).unwrap();
    phone.call(SyncAction::Cancel).unwrap();
    assert_eventually(Some(ConnectionStatus::Parted(DisconnectReason::Declined)), || pairing_status(&laptop));
    assert_eq!(
        (sync_view(&phone).devices.len(), sync_view(&laptop).devices.len(), laptop.hero_names().len()),
        (0, 0, 0)
    );

    invite(&phone);
    phone.device.0.lock().unwrap().now += 4 * 60_000;
    phone.call_json("lobby_browse", json!({"on": true}));
    let link = sync_view(&phone).pairing.unwrap().invitation.unwrap().link;
    phone.device.0.lock().unwrap().now += 60_000;
    accept(&laptop, &link);
    assert_eventually(Some(ConnectionStatus::Parted(DisconnectReason::Expired)), || pairing_status(&laptop));
}

#[test]
fn conflicting_edits_are_both_kept_until_the_player_chooses_and_the_loser_goes_to_the_bin() {
    for (keep, listed, binned) in
        [("ours", vec![9], vec![7]), ("theirs", vec![7], vec![9]), ("both", vec![7, 9], vec![])]
    {
        let (phone, mut laptop, hero) = paired_devices_with_hero();
        laptop.restart();
        phone.act(hero, damage(3)).unwrap();
        laptop.act(hero, damage(5)).unwrap();
        laptop.backend.resume();
        assert_eventually([1, 1], || [&phone, &laptop].map(|it| sync_view(it).conflicts.len()));
        assert_eq!((phone.hit_points(hero), laptop.hit_points(hero)), (9, 7));
        resolve_conflict(&phone, keep);
        for app in [&phone, &laptop] {
            assert_eventually(([listed.clone(), binned.clone()], 0), || {
                (all_hit_points(app), sync_view(app).conflicts.len())
            });
        }
    }
}

#[test]
fn a_restored_database_is_a_new_replica_so_its_later_changes_are_not_ignored_as_old() {
    let (mut phone, mut laptop, hero) = paired_devices_with_hero();
    phone.call(MakeBackup {}).unwrap();
    phone.act(hero, damage(3)).unwrap();
    assert_eventually(9, || laptop.hit_points(hero));
    laptop.restart();
    phone.rescue_from_latest_backup();
    phone.act(hero, damage(1)).unwrap();
    laptop.backend.resume();
    resolve_conflict(&laptop, "both");
    assert_eventually([vec![9, 11], vec![]], || all_hit_points(&phone));
}

#[test]
fn an_unpaired_device_is_notified_and_gets_nothing_more_and_the_key_is_in_no_backup_or_export() {
    let (phone, laptop, hero) = paired_devices_with_hero();
    phone.call(MakeBackup {}).unwrap();
    let key = std::fs::read_to_string(phone.folder.path().join(KEY_FILE)).unwrap()[..64].to_owned();
    let bytes: Vec<_> = (0..32).map(|index| u8::from_str_radix(&key[2 * index..][..2], 16).unwrap()).collect();
    let backups = std::fs::read_dir(phone.folder.path().join("backups")).unwrap();
    for file in
        backups.map(|it| std::fs::read(it.unwrap().path()).unwrap()).chain([phone.export(ExportKind::Everything)])
    {
        assert!(!file.windows(32).any(|it| it == bytes || it == &key.as_bytes()[..32]));
    }

    phone.call(SyncAction::Unpair { device: sync_view(&phone).devices.remove(0).id }).unwrap();
    phone.act(hero, damage(3)).unwrap();
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Unpaired), || {
        sync_view(&laptop).devices.remove(0).contact
    });
    assert_eq!((sync_view(&phone).devices.len(), laptop.hit_points(hero)), (0, 12));
}
