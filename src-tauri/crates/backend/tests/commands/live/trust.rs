use serde_json::json;
use taverna_api::{
    journal::{PageKind, Section},
    live::{ConnectionStatus, DisconnectReason},
};
use taverna_p2p::VERSION;
use uuid::Uuid;

use super::{
    Player, Table, assert_eventually,
    raw_peer::{RawPeer, frame},
    wait_for,
};
use crate::{app::new_id, journal};

#[test]
fn an_uninvited_peer_gets_no_join_request_through_and_a_stranger_may_send_nothing_else() {
    let table = Table::open();
    assert_eq!(RawPeer::request_seat(&table, Some(Uuid::new_v4())).disconnect_reason(), "uninvited");
    for message in [json!({"receipts": []}), json!("confirmed"), json!({"holdings": []}), json!({"wants": []})] {
        let mut peer = RawPeer::dial(&table.link(), VERSION);
        peer.send_json(&message);
        assert_eq!(peer.disconnect_reason(), "not-allowed", "{message}");
    }
    assert_eq!((table.console().knocks.len(), table.console().fighters.len()), (0, 0));
}

#[test]
fn a_replaced_invitation_is_invalid_and_a_removed_player_must_be_admitted_again() {
    let table = Table::open();
    let (old, bruna, caio) = (table.link(), table.seat_new_player("Bruna"), Player::new("Caio"));
    table.edit(json!({"type": "replace-invitation"}));
    caio.join(&old);
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Uninvited), || caio.connection_status());
    [false, true].into_iter().for_each(|on| bruna.seat_action(json!({"type": "sit", "on": on})));
    assert_eventually(ConnectionStatus::Live, || bruna.connection_status());

    table.edit(json!({"type": "unseat", "fighter": bruna.fighter_id()}));
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Removed), || bruna.connection_status());
    bruna.seat_action(json!({"type": "sit", "on": true}));
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Uninvited), || bruna.connection_status());
    bruna.join(&table.link());
    wait_for(|| table.console().knocks.pop());
    assert_eq!(table.console().fighters, []);
}

#[test]
fn a_player_who_sends_a_master_s_message_is_disconnected_and_nobody_takes_damage() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let damage_cue = json!({"cue": {"order": {"type": "damage", "amount": 9, "kind": null, "magical": false}}});
    for message in
        [json!({"dispatches": [{"id": new_id(), "body": damage_cue}]}), json!({"scene": {}}), json!({"copies": []})]
    {
        let mut peer = RawPeer::seated(&table);
        peer.send_json(&message);
        assert_eq!(peer.disconnect_reason(), "not-allowed", "{message}");
    }

    // A player cannot send it as aid to an ally either. The condition is dropped, and the aid that follows it arrives.
    let mut peer = RawPeer::seated(&table);
    let stun = json!({"state": {"state": "condition:stunned", "level": 0, "ability": null, "rounds": null}});
    let player_messages = [stun, json!({"temporary": 3})]
        .map(|aid| json!({"id": new_id(), "body": {"aid": {"to": [bruna.fighter_id()], "aid": aid}}}));
    peer.send_json(&json!({
        "standing": {"likeness": {"hero": taverna_rules::Hero::default(), "homebrew": []}, "errands": player_messages},
    }));
    assert_eventually(3, || bruna.app.view(bruna.hero).sheet.hit_points.temporary);
    assert_eq!((bruna.hit_points(), bruna.active_states().len()), (12, 0));
}

#[test]
fn a_player_answers_only_for_itself_and_takes_only_what_the_stash_has() {
    let table = Table::open();
    let (bruna, ogre, mut peer) = (table.seat_new_player("Bruna"), table.add_creature("ogre"), RawPeer::seated(&table));
    table.change_stash(json!({"type": "add-coins", "coins": {"gp": 5}})).unwrap();
    table.quick_action(&bruna, json!({"type": "ask", "test": {"skill": "stealth"}, "dc": 10}));
    let strike = |amount: i32| {
        let strike = json!({
            "id": new_id(), "by": bruna.fighter_id(), "with": null, "targets": [ogre], "attack": null,
            "damage": [[null, amount]], "magical": false, "save": null,
        });
        json!({"strike": {"strike": strike, "revised": false}})
    };
    let bodies = [
        json!({"rolled": {"call": table.console().calls[0].call.id, "total": 20, "forced": true}}),
        json!({"take": {"take": new_id(), "what": {"coins": {"gp": 6}}}}),
        strike(i32::MAX),
        strike(7),
    ];
    let messages = bodies.map(|body| json!({"id": new_id(), "body": body}));
    peer.send_json(&json!({"standing": {"likeness": {"hero": taverna_rules::Hero::default(), "homebrew": []}, "errands": messages}}));
    let console = wait_for(|| Some(table.console()).filter(|it| !it.strikes.is_empty()));
    assert_eq!((console.strikes.len(), console.calls[0].call.answers[0].passed, console.stash.coins.gp), (1, None, 5));
    assert_ne!(console.strikes[0].strike.by, bruna.fighter_id());
    assert_eq!(table.points(ogre), 59);
}

#[test]
fn oversized_malformed_or_too_many_messages_disconnect_a_peer_and_the_table_goes_on() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let mut stranger = RawPeer::dial(&table.link(), VERSION);
    stranger.write(&4097_u32.to_be_bytes());
    assert_eq!(stranger.disconnect_reason(), "too-large");
    for (bytes, reason) in [
        (((4 << 20) + 1_u32).to_be_bytes().to_vec(), "too-large"),
        (frame(b"\xff\xfe"), "malformed"),
        (frame(b""), "malformed"),
        (frame(&[b'['; 100_000]), "malformed"),
        (frame(br#"{"standing": {"likeness": 7}}"#), "malformed"),
        (frame(br#"{"receipts": []}"#).repeat(20_000), "too-fast"),
    ] {
        let mut peer = RawPeer::seated(&table);
        peer.write(&bytes);
        assert_eq!(peer.disconnect_reason(), reason);
    }
    table.quick_action(&bruna, json!({"type": "inspiration"}));
    assert_eventually(1, || bruna.app.view(bruna.hero).sheet.inspiration);
}

#[test]
fn the_thirteenth_player_finds_the_table_full() {
    let table = Table::open();
    let _seated: Vec<_> = (0..12).map(|_| RawPeer::seated(&table)).collect();
    assert_eq!(RawPeer::request_seat(&table, None).disconnect_reason(), "full");
}

#[test]
fn another_version_is_told_who_must_update() {
    let table = Table::open();
    // The table gives the reason from its own side, so "here" means the master's device.
    assert_eq!(RawPeer::dial(&table.link(), VERSION + 1).disconnect_reason(), "update-here");
    assert_eq!(RawPeer::dial(&table.link(), VERSION - 1).disconnect_reason(), "update-there");
}

#[test]
fn nothing_hidden_is_in_any_byte_that_a_player_receives() {
    let table = Table::open();
    let (bruna, mut peer) = (table.seat_new_player("Bruna"), RawPeer::seated(&table));
    journal::write(&bruna.app, bruna.hero, PageKind::Session, "Confissão", Section::Treasure, "Confissão");
    let note =
        json!({"id": new_id(), "kind": "npc", "title": "Traidor", "text": "Traidor", "foes": [], "binned": false});
    table.edit(json!({"type": "note", "note": note}));
    table.edit(json!({"type": "whisper", "id": new_id(), "to": bruna.fighter_id(), "text": "Traidor"}));
    table.edit(json!({"type": "write-line", "id": new_id(), "text": "Traidor"}));
    table.play(json!({"type": "set-lair", "fighter": new_id(), "actions": "Traidor"}));
    table.play(json!({"type": "remind", "fighter": bruna.fighter_id(), "at": "end", "text": "Traidor"}));
    let add = |creature: &str, hidden| {
        json!({
            "type": "add", "foes": [[creature, 1]], "name": "", "hidden": hidden, "grouped": false,
        })
    };
    table.play(add("creature:assassin", true));
    table.play(add("creature:adult-red-dragon", false));
    table.app.load_dice(&[10, 10, 1, 1]);
    table.play(json!({"type": "start"}));
    let dragon = table.console().fighters.into_iter().find(|it| it.name.en.contains("Dragon")).unwrap().id;
    table.play(json!({
        "type": "order", "targets": [dragon], "order": {"type": "damage", "amount": 23, "kind": null, "magical": false},
    }));
    bruna.seat_action(json!({"type": "secret-rolls", "on": true}));
    bruna.app.load_dice(&[1]);
    bruna.do_action(json!({"type": "roll-dice", "expression": "1d4+770000"}));
    wait_for(|| serde_json::to_string(&table.console().feed).unwrap().contains("770001").then_some(()));
    table.edit(json!({"type": "secret-rolls", "on": true}));
    table.play(json!({"type": "roll", "expression": "1d4+880000"}));
    table.edit(json!({"type": "secret-rolls", "on": false}));
    table.play(json!({"type": "roll", "expression": "1d4+990000"}));

    let received = peer.receive_until("990001").to_lowercase();
    assert!(received.contains("adult red dragon") && received.contains("bruna"));
    // The dragon has 256 hit points, and 233 left.
    for secret in ["assassin", "traidor", "confissão", "1d4+770000", "1d4+880000", ":256", ":233", "hit_points"] {
        assert!(!received.contains(secret), "{secret}");
    }
    let inspected = table
        .app
        .call_json("campaign_inspect", json!({"campaign": table.campaign, "fighter": bruna.fighter_id()}))
        .to_string();
    assert!(inspected.contains("Bruna") && !inspected.contains("Confissão"));
}

#[test]
fn no_byte_that_a_player_receives_reveals_what_a_renamed_creature_is() {
    let table = Table::open();
    let add = |creature: &str, name| {
        json!({
            "type": "add", "foes": [[creature, 1]], "name": name, "hidden": false, "grouped": false,
        })
    };
    table.play(add("creature:night-hag", "Dona Cida"));
    table.play(add("creature:vampire-vampire", ""));
    let [hag, vampire] = [0, 1].map(|index| table.console().fighters[index].id);
    let icons: Vec<_> = table.console().fighters.into_iter().map(|it| it.vitals.unwrap().icon.unwrap()).collect();
    table.app.load_dice(&[3; 200]);
    table.play(json!({"type": "start"}));
    table.play(json!({"type": "rename", "fighter": vampire, "name": "Seu Valdemar"}));
    let mut peer = RawPeer::seated(&table);
    let mut received = String::new();
    for (fighter, marker) in [(hag, 770_000), (vampire, 880_000)] {
        let tests = [json!({"save": "wis"}), json!({"skill": "perception"})];
        let rolls = tests.map(|test| json!({"type": "roll", "test": test, "edge": null}));
        for action in (0..12).map(|index| json!({"type": "use-ability", "at": index})).chain(rolls) {
            let intent = json!({"do": {"type": "act", "fighter": fighter, "action": action}});
            // Some of these indexes are the creature's passive traits, which cannot be used, so errors are ignored.
            drop(
                table.app.try_call_json(
                    "campaign_play",
                    json!({"id": new_id(), "campaign": table.campaign, "intent": intent}),
                ),
            );
        }
        table.play(json!({"type": "roll", "expression": format!("1d4+{marker}")}));
        received += &peer.receive_until(&(marker + 3).to_string());
    }
    // While the vampire is hidden, the master clears its name, and then undoes that.
    table.play(json!({"type": "hide", "fighter": vampire, "hidden": true}));
    table.play(json!({"type": "rename", "fighter": vampire, "name": ""}));
    table.play(json!({"type": "roll", "expression": "1d4+660000"}));
    received += &peer.receive_until("660003");
    (0..2).for_each(|_| table.send_intent(json!("undo")));
    table.play(json!({"type": "end"}));
    table.play(json!({"type": "roll", "expression": "1d4+990000"}));
    received = (received + &peer.receive_until("990003")).to_lowercase();

    for shown in ["dona cida", "seu valdemar", r#""skill":"perception""#, "attack"] {
        assert!(received.contains(shown), "{shown} is not in {received}");
    }
    for secret in ["bruxa", "hag", "vampir", "claw", "garra", "bite", &icons[0], &icons[1]] {
        assert!(!received.contains(secret), "{secret}");
    }
    assert!(serde_json::to_string(&table.console().feed).unwrap().contains("Bruxa da Noite"));
}

#[test]
fn a_player_who_leaves_frees_the_seat_and_must_be_admitted_again() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    bruna.seat_action(json!({"type": "leave"}));
    assert_eventually(0, || table.console().fighters.len());
    bruna.join(&table.link());
    assert_eq!(wait_for(|| table.console().knocks.pop()).name, "Bruna");
}
