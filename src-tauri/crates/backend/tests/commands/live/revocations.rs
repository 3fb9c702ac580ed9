//! A revocation also reaches the devices that were not connected at the time, and it is permanent.

use std::{
    fs,
    net::{SocketAddr, UdpSocket},
};

use serde_json::json;
use taverna_api::{
    backups::MakeBackup,
    ids::ShareId,
    live::{
        ConnectionStatus, DisconnectReason,
        sharing::{FollowState, GetShare, SetFollowing, SetShare},
        sync::SyncAction,
    },
};
use taverna_p2p::{KEY_FILE, Link};

use super::{
    Player, Table, assert_eventually, share_hero,
    sharing::{follow, status_and_hit_points},
    sync::{pair, paired_devices_with_hero, sync_view},
    wait_for,
};
use crate::app::App;

fn listen_address(app: &App) -> SocketAddr {
    let port = fs::read_to_string(app.folder.path().join(KEY_FILE)).unwrap()[65..].trim().parse::<u16>().unwrap();
    ([127, 0, 0, 1], port).into()
}

fn wait_until_not_listening(app: &App) {
    wait_for(|| UdpSocket::bind(listen_address(app)).ok());
}

/// Returns a friend's device that has received the shared sheet and is no longer viewing it.
fn former_viewer(link: &str) -> (App, ShareId) {
    let friend = App::new();
    let share = follow(&friend, link);
    assert_eventually((ConnectionStatus::Live, Some(12)), || status_and_hit_points(&friend, share));
    friend.call(SetFollowing { share, how: FollowState::NotLooking }).unwrap();
    (friend, share)
}

fn start_viewing(friend: &App, share: ShareId) {
    friend.call(SetFollowing { share, how: FollowState::Looking }).unwrap();
}

#[test]
fn a_device_listens_until_each_watcher_is_notified_that_the_last_link_is_revoked() {
    let Player { mut app, hero } = Player::new("Bruna");
    let link = share_hero(&app, hero);
    let friends = [former_viewer(&link), former_viewer(&link)];
    assert_eventually(0, || app.call(GetShare { hero }).unwrap().watchers);
    app.call(SetShare { hero, on: false }).unwrap();
    for (friend, share) in &friends {
        app.restart();
        app.backend.resume();
        start_viewing(friend, *share);
        assert_eventually((ConnectionStatus::Parted(DisconnectReason::Revoked), None), || {
            status_and_hit_points(friend, *share)
        });
        let waiting_query = "SELECT count(*) FROM live, json_each(document, '$.waiting') WHERE kind = 'farewell'";
        let still_waiting = u32::from(friend.folder.path() == friends[0].0.folder.path());
        assert_eventually(Ok(still_waiting), || app.sql().query_row(waiting_query, [], |row| row.get(0)));
    }
    wait_until_not_listening(&app);
}

#[test]
fn after_a_week_the_owner_stops_listening_and_the_unconfirmed_copy_is_gone() {
    let Player { app, hero } = Player::new("Bruna");
    let (mut friend, id) = former_viewer(&share_hero(&app, hero));
    friend.restart();
    app.call(SetShare { hero, on: false }).unwrap();
    friend.advance_days(6);
    assert_eq!(status_and_hit_points(&friend, id).1, Some(12));

    friend.restart();
    for device in [&app, &friend] {
        device.advance_days(8);
        device.backend.resume();
    }
    wait_until_not_listening(&app);
    let last_seen_query = "SELECT document ->> 'last_seen' FROM live WHERE kind = 'followed'";
    assert_eventually(Ok(None), || friend.sql().query_row(last_seen_query, [], |row| row.get::<_, Option<String>>(0)));
    assert_eq!(
        (status_and_hit_points(&friend, id).1, &friend.call_json("followed_get", json!({"share": id}))["expired"]),
        (None, &json!(true))
    );
}

#[test]
fn a_device_that_was_offline_learns_that_it_is_unpaired() {
    let (phone, mut laptop, _) = paired_devices_with_hero();
    laptop.restart();
    wait_for(|| (sync_view(&phone).devices[0].contact != ConnectionStatus::Live).then_some(()));
    phone.call(SyncAction::Unpair { device: sync_view(&phone).devices.remove(0).id }).unwrap();
    laptop.backend.resume();
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Unpaired), || {
        sync_view(&laptop).devices.remove(0).contact
    });
    wait_until_not_listening(&phone);
}

#[test]
fn a_rescue_that_cannot_tell_what_was_revoked_revokes_everything() {
    type Corruption = fn(Vec<u8>) -> Option<Vec<u8>>;
    let corruptions: [Corruption; 3] = [
        |bytes| Some(bytes[..bytes.len() / 2].to_vec()),
        |_| None,
        |mut bytes| {
            let digit = bytes.windows(11).position(|it| it == b"\"revoked\":[").unwrap() + 12;
            bytes[digit] = if bytes[digit] == b'0' { b'1' } else { b'0' };
            Some(bytes)
        },
    ];
    for corrupt in corruptions {
        let (mut table, laptop) = (Table::open(), App::new());
        let (invitation, bruna, hero) =
            (table.link(), table.seat_new_player("Bruna"), table.app.create_fighter("Caio"));
        let link = share_hero(&table.app, hero);
        pair(&table.app, &laptop);
        table.app.call(MakeBackup {}).unwrap();
        table.app.call(SetShare { hero, on: false }).unwrap();
        table.app.restart();
        for path in fs::read_dir(table.app.folder.path().join("lasting")).unwrap().map(|it| it.unwrap().path()) {
            match corrupt(fs::read(&path).unwrap()) {
                Some(bytes) => fs::write(path, bytes).unwrap(),
                None => fs::remove_file(path).unwrap(),
            }
        }
        fs::write(table.app.folder.path().join(taverna_store::DATABASE), "").unwrap();
        let rescue = table.app.call_json("rescue_get", json!({}));
        table.app.rescue_from_latest_backup();

        assert!(!table.app.call(GetShare { hero }).unwrap().on);
        assert_eq!(
            (&rescue["closes_links"], sync_view(&table.app).devices, table.console().fighters),
            (&json!(true), vec![], vec![])
        );
        assert_ne!(Link::find(&table.link()).unwrap().secret, Link::find(&invitation).unwrap().secret);
        let newcomer = App::new();
        let id = follow(&newcomer, &link);
        assert_eventually((ConnectionStatus::Parted(DisconnectReason::Revoked), None), || {
            status_and_hit_points(&newcomer, id)
        });
        assert_eventually(ConnectionStatus::Parted(DisconnectReason::Removed), || bruna.connection_status());
    }
}
