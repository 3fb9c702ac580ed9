//! Tests the stash, shared health and whispers.

use serde_json::json;
use taverna_api::{
    Refusal,
    live::party::{HealthBand, STASH},
};

use super::{Player, Table, assert_eventually, fights::damage, hosted::host_hero, wait_for};
use crate::app::new_id;

fn lutes(player: &Player) -> u32 {
    let items = player.app.view(player.hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
    items.filter(|it| it.entry.id.id == "lute").map(|it| it.quantity).sum()
}

fn stash_a_lute(table: &Table, player: &Player) {
    let id = new_id();
    player.do_action(json!({"type": "add-item", "id": id, "entry": "item:lute", "quantity": 1}));
    player.seat_action(json!({"type": "offer", "item": id, "quantity": 1, "to": STASH}));
    assert_eventually((1, 0), || (table.console().stash.items.len(), player.seat().held.len()));
}

#[test]
fn of_two_players_who_take_the_same_item_only_the_first_gets_it() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    stash_a_lute(&table, &bruna);
    let item = [&bruna, &caio].map(|it| wait_for(|| it.seat().scene.stash.items.pop()).id)[0];
    let take = json!({"type": "take", "what": {"item": {"item": item, "quantity": 1}}});
    let asked = [&caio, &bruna].map(|it| it.try_seat_action(take.clone()));
    assert!(asked[0].is_ok() && (asked[1].is_ok() || asked[1] == Err(Refusal::NotInStash.into())));
    assert_eventually((1, 0, 0), || {
        (
            lutes(&bruna) + lutes(&caio),
            bruna.seat().held.len() + caio.seat().held.len(),
            table.console().stash.items.len(),
        )
    });
}

#[test]
fn the_stash_outlives_a_rescue_of_the_master_s_database() {
    let mut table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.app.call_json("backup_make", json!({}));
    stash_a_lute(&table, &bruna);
    table.change_stash(json!({"type": "add-coins", "coins": {"gp": 30}})).unwrap();
    table.wait_for_absence(&bruna);
    let gold = bruna.gold();
    table.change_stash(json!({"type": "give", "what": {"coins": {"gp": 20}}, "to": bruna.fighter_id()})).unwrap();
    table.app.rescue_from_latest_backup();
    bruna.join(&table.link());
    assert_eventually(gold + 20, || bruna.gold());
    let stash = table.console().stash;
    assert_eq!((stash.coins.gp, stash.items.len(), lutes(&bruna)), (10, 1, 0));
}

#[test]
fn coins_are_split_among_a_seat_a_hosted_hero_and_a_card_and_the_rest_stays() {
    let table = Table::open();
    let (bruna, (hosted, seat), card) = (table.seat_new_player("Bruna"), host_hero(&table, "Tobias"), table.add_card());
    bruna.do_action(json!({"type": "gain-coins", "coins": {"gp": 10}}));
    let gold = || [bruna.gold(), table.app.view(hosted).sheet.inventory.coins.gp];
    let before = gold();
    let too_much = json!({"type": "stash-coins", "coins": {"gp": before[0] + 1}});
    assert_eq!(bruna.try_seat_action(too_much), Err(Refusal::NotEnoughCoins.into()));
    bruna.seat_action(json!({"type": "stash-coins", "coins": {"gp": 10}}));
    table.change_stash(json!({"type": "add-coins", "coins": {"gp": 90, "sp": 2}})).unwrap();
    assert_eventually(100, || table.console().stash.coins.gp);
    table.change_stash(json!({"type": "split-coins", "among": [bruna.fighter_id(), seat, card]})).unwrap();
    assert_eventually([before[0] - 10 + 33, before[1] + 33], gold);
    assert_eq!((table.console().stash.coins.gp, table.console().stash.coins.sp), (1, 2));

    // Only the card's share went to no device, so only that can be put back, and once.
    let [(removal, ..)] = table.console().left_stash[..] else { panic!("one share can be put back") };
    let results = [(); 2].map(|()| table.change_stash(json!({"type": "put-back", "removal": removal})).is_ok());
    assert_eq!((results, table.console().stash.coins.gp), ([true, false], 34));
}

#[test]
fn players_see_as_much_of_an_ally_s_health_as_the_master_allows_and_none_of_a_creature_s_or_a_lair() {
    let table = Table::open();
    let (bruna, card) = (table.seat_new_player("Bruna"), table.add_card());
    table.play(json!({"type": "add", "foes": [["creature:ogre", 1]], "name": "", "hidden": false, "grouped": false, "lair": "Segredo"}));
    table.play(json!({"type": "remind", "fighter": card, "at": "start", "text": "Segredo"}));
    table.play(json!({"type": "order", "targets": [card], "order": damage(12)}));
    table.app.load_dice(&[10]);
    table.play(json!({"type": "start"}));
    let health =
        || bruna.seat().scene.order.into_iter().find(|it| it.id == card)?.health.map(|it| (it.band, it.points));
    for (sharing, expected) in [
        ("roughly", Some((HealthBand::Bloodied, None))),
        ("nothing", None),
        ("exactly", Some((HealthBand::Bloodied, Some((12, 24))))),
    ] {
        table.edit(json!({"type": "health", "sharing": sharing}));
        assert_eventually(expected, health);
    }
    let scene = bruna.seat().scene;
    assert_eq!((scene.order.len(), scene.order.iter().filter(|it| it.health.is_some()).count()), (3, 2));
    assert!(!json!(scene).to_string().contains("Segredo"));
}

#[test]
fn a_whisper_reaches_only_its_player_and_waits_for_an_absent_master() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    table.wait_for_absence(&bruna);
    assert_eq!(bruna.try_seat_action(json!({"type": "whisper", "text": " "})), Err(Refusal::NothingWritten.into()));
    bruna.seat_action(json!({"type": "whisper", "text": "Pego a <b>adaga</b>"}));
    assert_eq!(bruna.seat().scene.whispers.len(), 1);
    bruna.seat_action(json!({"type": "sit", "on": true}));
    assert_eq!(wait_for(|| table.console().whispers.pop()).text, "Pego a <b>adaga</b>");
    table.edit(json!({"type": "whisper", "id": new_id(), "to": bruna.fighter_id(), "text": "Ninguém viu"}));
    table.edit(json!({"type": "rename", "name": "Depois"}));
    let read = || Vec::from_iter(bruna.seat().scene.whispers.iter().map(|it| it.read));
    assert_eventually(vec![true, false], read);
    bruna.seat_action(json!({"type": "read-whispers"}));
    assert_eventually("Depois".to_owned(), || caio.seat().scene.table);
    assert_eq!((read(), caio.seat().scene.whispers.len()), (vec![true; 2], 0));
}
