//! These tests open three devices as the release with database version 5 left them. Bruna has rolled 3, 3 and 4, and
//! has offered Caio two of her three potions. Since then, while they were disconnected, her phone has dealt her 3
//! damage and her laptop 5. She shares her sheet, has revoked an earlier link, and follows Caio's sheet. The master has
//! a player on paper and a note.

use std::fs;

use serde_json::json;
use taverna_api::{files::ExportKind, hero::Intent, ids::HeroId, roster::ListHeroes};
use taverna_store::DATABASE;

use super::{
    assert_eventually,
    sync::{pair, resolve_conflict, sync_view},
    transfers::potion_count,
};
use crate::app::{App, new_id};

const FOLDER: &str = "tests/released/database-5";

/// Starts an app on a copy of a released database. The app has no device key, and it dials only loopback, where no
/// device has the keys that the database refers to.
fn open_released(device: &str) -> App {
    let app = App::signed_out();
    fs::copy(format!("{FOLDER}/{device}.sqlite"), app.folder.path().join(DATABASE)).unwrap();
    app
}

fn first_hero(app: &App) -> HeroId {
    app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes[0].id
}

#[test]
fn a_campaign_opens_without_loss_and_exports() {
    let (master, target) = (open_released("master"), App::new());
    let campaign = master.call_json("lobby_get", json!({}))["campaigns"][0]["id"].take();
    target.import(&master.export(ExportKind::Everything), &[], &[]).unwrap();
    for (app, fighters) in [(&master, json!(["Bruna", "Caio", "Davi"])), (&target, json!(["Davi"]))] {
        let console = app.call_json("campaign_get", json!({"campaign": campaign}));
        let names = console["fighters"].as_array().unwrap().iter().map(|it| it["name"]["pt"].clone());
        assert_eq!(
            (names.collect::<serde_json::Value>(), &console["backstage"][0][0]["text"]),
            (fighters, &json!("É uma bruxa."))
        );
        assert_eq!((console["feed"].as_array().unwrap().len(), console["undo"].is_object()), (5, true));
    }
}

#[test]
fn an_offer_a_conflict_and_the_links_of_a_player_open_without_loss() {
    let app = open_released("giver");
    let ledger = fs::read(format!("{FOLDER}/giver-lasting.json")).unwrap();
    let owner = serde_json::from_slice::<serde_json::Value>(&ledger).unwrap()["owner"].take();
    fs::create_dir(app.folder.path().join("lasting")).unwrap();
    fs::write(app.folder.path().join(format!("lasting/{}.json", owner.as_str().unwrap())), ledger).unwrap();
    let hero = first_hero(&app);
    assert_eq!(app.call_json("share_get", json!({"hero": hero}))["on"], true);
    let followed = app.call_json("lobby_get", json!({}))["followed"][0][0].take();
    assert_eq!(app.call_json("followed_get", json!({"share": followed}))["sheet"]["identity"]["name"], "Caio");

    resolve_conflict(&app, "theirs");
    assert_eq!((app.hit_points(hero), app.view(hero).rolls.len()), (7, 3));
    assert_eq!(app.act(hero, Intent::Undo).unwrap().view.sheet.hit_points.current, 12);

    let held = app.call_json("seat_get", json!({"hero": hero}))["held"].take();
    assert_eq!(
        (held.as_array().unwrap().len(), &held[0]["given"], &held[0]["other"]["pt"]),
        (1, &json!(true), &json!("Caio"))
    );
    app.call_json(
        "seat_act",
        json!({"id": new_id(), "hero": hero, "deed": {"type": "reclaim", "offer": held[0]["id"]}}),
    );
    assert_eq!(
        (potion_count(&app, hero), app.call_json("seat_get", json!({"hero": hero}))["held"].take()),
        (3, json!([]))
    );
}

#[test]
fn rolls_that_two_devices_already_shared_are_not_doubled() {
    let (phone, laptop) = (open_released("giver"), open_released("laptop"));
    let hero = first_hero(&phone);
    laptop.load_dice(&[3]);
    laptop.do_action(hero, json!({"type": "roll-dice", "expression": "1d6"}));
    pair(&phone, &laptop);
    for app in [&phone, &laptop] {
        assert_eventually(vec![3, 4, 3, 3], || app.view(hero).rolls.iter().map(|it| it.total).collect());
    }
    assert!(sync_view(&phone).devices.iter().all(|it| it.left_out == 0));
}
