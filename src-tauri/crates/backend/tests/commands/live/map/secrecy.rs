//! What a player is sent of a map, down to the bytes.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taverna_api::{
    Event, Refusal,
    ids::FighterId,
    map::{Gesture, GetMap, MapView, MapViewer},
};

use super::{SQUARE, centre, colours_in, edit_scene, jpeg_of};
use crate::{
    app::new_id,
    live::{Table, assert_eventually, raw_peer::RawPeer, wait_for},
};

/// Returns the JPEGs in a batch: three bytes, and then an id, a length and the data for each.
fn images_in(batch: &[u8]) -> Vec<&[u8]> {
    let (mut rest, mut images) = (&batch[3..], Vec::new());
    while !rest.is_empty() {
        let length = u32::from_be_bytes(rest[16..20].try_into().unwrap()) as usize;
        images.push(&rest[20..20 + length]);
        rest = &rest[20 + length..];
    }
    images
}

fn last_map(received: &str) -> MapView {
    let messages = serde_json::Deserializer::from_str(received).into_iter::<Value>().flatten();
    serde_json::from_value(messages.filter_map(|it| it.get("map").cloned()).last().unwrap()).unwrap()
}

#[test]
fn no_byte_that_a_player_is_sent_holds_a_pixel_a_token_a_wall_or_a_door_from_under_the_fog() {
    let table = Table::open();
    let (mut peer, seat) = (RawPeer::seated(&table), table.console().fighters[0].id);
    let [rat, ogre, spy] = ["rat", "ogre", "spy"].map(|it| table.add_creature(it));
    table.play(json!({"type": "hide", "fighter": spy, "hidden": true}));
    let scene =
        table.show_dungeon(&[(seat, centre(2, 4)), (rat, centre(4, 4)), (spy, centre(5, 5)), (ogre, centre(15, 4))]);
    table.change_scene(json!({"type": "sketch", "line": [centre(8, 8), centre(13, 8)]}));
    let template = json!({"shape": "sphere", "size": 10, "origin": centre(14, 7), "toward": centre(14, 7)});
    table.change_scene(json!({"type": "draw-area", "area": new_id(), "template": template, "aura_of": null}));
    table.app.load_dice(&[10, 11, 12]);
    table.play(json!({"type": "start"}));
    let viewer = MapViewer::Master(table.campaign, scene);
    for (fighter, at) in [(ogre, centre(14, 4)), (spy, centre(6, 5)), (rat, centre(12, 4))] {
        table.app.call_json("map_gesture", json!({"viewer": viewer, "gesture": Gesture::Drag { fighter, at }}));
    }
    table.change_scene(json!({"type": "torch", "fighter": seat, "on": true}));
    let received = peer.receive_until(r#""has_torch":true"#);

    let everything = table.map();
    let [all_tiles, whole_tiles] =
        [&everything.detail[..], &everything.detail[1..3]].map(|it| Vec::from_iter(it.iter().map(|it| it.image)));
    let secrets = [ogre.to_string(), spy.to_string(), "Ogre".into(), "Spy".into(), "Cripta".into(), "gesture".into()];
    for secret in secrets.into_iter().chain(whole_tiles.iter().map(|it| it.to_string())) {
        assert!(!received.contains(&secret), "{secret}");
    }
    let view = last_map(&received);
    assert_eq!(BTreeSet::from_iter(view.tokens.iter().map(|it| it.fighter.id)), [seat, rat].into());
    assert_eq!((view.walls.len(), view.doors.len(), view.areas.len(), view.sketches.len()), (0, 1, 0, 1));
    let lines = [&view.revealed, view.in_sight.as_ref().unwrap(), &view.sketches];
    assert!(lines.into_iter().flatten().flatten().all(|it| it.0 <= 10 * SQUARE));

    // The master's own ids are asked for first, and only those that are in the player's view are answered.
    let own = Vec::from_iter(view.overview.iter().chain(&view.detail).map(|it| it.image));
    let wanted = [&whole_tiles[..], &[everything.overview[0].image, all_tiles[5]], &own].concat();
    peer.send_json(&json!({"wants-map-images": {"images": wanted, "batches": 0}}));
    let batch = peer.receive_bulk();
    assert_eq!(Vec::from_iter(images_in(&batch).into_iter().map(colours_in)), vec![["green"]; 5]);

    table.set_door("open");
    let view = last_map(&peer.receive_until(r#""state":"open""#));
    assert!(view.tokens.iter().any(|it| it.fighter.id == ogre));
    peer.send_json(&json!({"wants-map-images": {"images": [view.overview[0].image], "batches": 1}}));
    assert_eq!(colours_in(images_in(&peer.receive_bulk())[0]), ["green", "red"]);
}

#[test]
fn each_hero_sees_by_its_own_eyes_and_explored_ground_keeps_no_tokens() {
    let table = Table::open();
    let ([bruna, caio], ogre) = (["Bruna", "Caio"].map(|it| table.seat_new_player(it)), table.add_creature("ogre"));
    table.show_dungeon(&[(bruna.fighter_id(), centre(8, 4)), (caio.fighter_id(), centre(9, 9)), (ogre, centre(15, 4))]);
    table.app.load_dice(&[10]);
    table.play(json!({"type": "start"}));
    let order = || Vec::from_iter(caio.seat().scene.order.iter().map(|it| it.id)).contains(&ogre);
    assert_eventually(Some(0), || caio.seat().scene.round);
    assert_eq!((bruna.sees(ogre), order(), caio.seat().scene.feed.len()), (false, false, 0));

    table.set_door("open");
    assert_eventually((true, true), || (bruna.sees(ogre), order()));
    assert_eventually(bruna.map().revealed, || caio.map().revealed);
    assert!(!caio.sees(ogre) && caio.sees(bruna.fighter_id()));
    let overview = json!({"viewer": {"hero": caio.hero}, "image": caio.map().overview[0].image});
    assert_eq!(
        colours_in(&jpeg_of(&wait_for(|| caio.app.try_call_json("map_image", overview.clone()).ok()))),
        ["green", "red"]
    );

    table.set_door("closed");
    assert_eventually(false, || bruna.sees(ogre));
    assert_eq!(bruna.map().revealed, caio.map().revealed);

    // Undoing both steps covers the room again, and the player's device lets its pixels go.
    (0..2).for_each(|_| table.edit_map(json!("undo")));
    assert_eventually((false, true), || (order(), caio.app.try_call_json("map_image", overview.clone()).is_err()));
    table.edit_map(json!({"show": false}));
    assert_eventually(None, || caio.app.call(GetMap { viewer: MapViewer::Hero(caio.hero) }).unwrap());
}

#[test]
fn a_creature_that_an_undo_brings_back_under_the_fog_stays_out_of_the_order() {
    let table = Table::open();
    let (bruna, ogre) = (table.seat_new_player("Bruna"), table.add_creature("ogre"));
    table.show_dungeon(&[(bruna.fighter_id(), centre(8, 4)), (ogre, centre(15, 4))]);
    table.app.load_dice(&[10]);
    ["start", "end"].into_iter().for_each(|it| table.play(json!({"type": it})));
    assert_eq!(bruna.move_to(7, 4), None);
    table.send_intent(json!("undo"));
    assert_eventually(Some(0), || bruna.seat().scene.round);
    assert_eq!(bruna.seat().scene.order.len(), 1);
}

#[test]
fn a_creature_under_the_fog_stays_unknown_when_its_scene_is_taken_back_until_the_master_shows_it() {
    let table = Table::open();
    let (bruna, [ogre, troll]) = (table.seat_new_player("Bruna"), ["ogre", "troll"].map(|it| table.add_creature(it)));
    let scene =
        table.show_dungeon(&[(bruna.fighter_id(), centre(8, 4)), (ogre, centre(15, 4)), (troll, centre(15, 8))]);
    table.app.load_dice(&[10, 10]);
    table.play(json!({"type": "start"}));
    let known = || (bruna.seat().scene.map, bruna.seat().scene.round, bruna.seat().scene.order.len());
    assert_eventually((Some(scene), Some(0), 1), known);
    table.edit_map(json!({"show": false}));
    assert_eventually((None, Some(0), 1), known);
    assert!(table.fighter(ogre).hidden);
    table.play(json!({"type": "hide", "fighter": troll, "hidden": false}));
    assert_eventually((None, Some(0), 2), known);
    edit_scene(&table.app, table.campaign, scene, json!({"show": true}));
    table.set_door("open");
    assert_eventually((true, false), || (bruna.sees(ogre), table.fighter(ogre).hidden));

    let cover = json!({"id": new_id(), "campaign": table.campaign, "scene": scene, "edit": {"do": {"type": "fog-all", "reveal": false}}});
    assert_eq!(table.app.try_call_json("map_edit", cover), Err(Refusal::InPlainSight.into()));
}

#[test]
fn darkvision_comes_from_the_sheet_and_a_torch_lights_the_way_for_all() {
    let table = Table::open();
    let ([bruna, caio], rat) = (["Bruna", "Caio"].map(|it| table.seat_new_player(it)), table.add_creature("rat"));
    table.show_dungeon(&[(bruna.fighter_id(), centre(1, 1)), (caio.fighter_id(), centre(1, 2)), (rat, centre(7, 1))]);
    assert_eventually([true, true], || [bruna.sees(rat), caio.sees(rat)]);
    table.change_scene(json!({"type": "dark", "on": true}));
    assert_eventually([false, false], || [bruna.sees(rat), caio.sees(rat)]);
    bruna.do_action(json!({"type": "switch-on", "state": "spell:darkvision"}));
    assert_eventually([true, false], || [bruna.sees(rat), caio.sees(rat)]);
    assert_eq!(bruna.act_on_map(json!({"type": "torch", "on": true})), None);
    assert_eventually(true, || caio.sees(rat));
}

#[test]
fn a_ping_reaches_everyone_else_and_a_player_drags_only_its_own_token() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|it| table.seat_new_player(it));
    table.show_dungeon(&[(bruna.fighter_id(), centre(1, 1)), (caio.fighter_id(), centre(1, 2))]);
    assert_eventually(true, || bruna.sees(caio.fighter_id()) && caio.sees(bruna.fighter_id()));
    let drag = |fighter: FighterId| Gesture::Drag { fighter, at: centre(3, 3) };
    let send =
        |gesture| bruna.app.call_json("map_gesture", json!({"viewer": {"hero": bruna.hero}, "gesture": gesture}));
    for gesture in [Gesture::Ping { id: new_id(), at: centre(15, 5) }, drag(bruna.fighter_id())] {
        send(drag(caio.fighter_id()));
        send(gesture);
        for app in [&table.app, &caio.app] {
            let of_event = |event| if let Event::Gestured { gesture, .. } = event { Some(gesture) } else { None };
            assert_eq!(wait_for(|| app.take_events().into_iter().find_map(of_event)), gesture);
        }
    }
    assert_eq!(table.place_of(bruna.fighter_id()), centre(1, 1));
}
