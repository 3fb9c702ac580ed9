//! What sync keeps when both devices have played, and how little it sends.

use std::fs;

use serde_json::{Value, json};
use taverna_api::{
    files::ExportKind,
    hero::Intent,
    ids::HeroId,
    journal::{ListPages, PageKind, Section},
    live::{ConnectionStatus, DisconnectReason},
    roster::ListHeroes,
};
use taverna_p2p::KEY_FILE;

use super::{
    assert_eventually,
    sync::{pair, paired_devices_with_hero, resolve_conflict, sync_view},
    wait_for,
};
use crate::{
    app::{App, damage, new_id},
    everything::{add_note, console, create_campaign, edit_campaign, list_campaigns, write_note},
    journal,
};

fn roll(app: &App, hero: HeroId, face: u16) {
    app.load_dice(&[face]);
    app.do_action(hero, json!({"type": "roll-dice", "expression": "1d20"}));
}

fn faces(app: &App, hero: HeroId) -> Vec<i32> {
    let mut faces: Vec<_> = app.view(hero).rolls.iter().map(|it| it.total).collect();
    faces.sort();
    faces
}

fn gain_xp(app: &App, hero: HeroId, amount: i32) {
    app.do_action(hero, json!({"type": "gain-xp", "amount": amount}));
}

fn exported(app: &App, hero: HeroId) -> Value {
    serde_json::from_slice::<Value>(&app.export(ExportKind::Hero(hero))).unwrap()["heroes"][0].take()
}

#[test]
fn rolls_made_on_either_device_merge_and_are_no_conflict() {
    let (phone, mut laptop, hero) = paired_devices_with_hero();
    [1, 2, 3, 3, 5].into_iter().for_each(|face| roll(&laptop, hero, face));
    phone.act(hero, damage(1)).unwrap();
    for app in [&phone, &laptop] {
        assert_eventually((11, vec![1, 2, 3, 3, 5]), || (app.hit_points(hero), faces(app, hero)));
    }

    laptop.restart();
    roll(&laptop, hero, 7);
    roll(&phone, hero, 7);
    phone.act(hero, damage(1)).unwrap();
    laptop.backend.resume();
    for app in [&phone, &laptop] {
        assert_eventually((10, vec![1, 2, 3, 3, 5, 7, 7], 0), || {
            (app.hit_points(hero), faces(app, hero), sync_view(app).conflicts.len())
        });
    }
    assert_eq!(exported(&phone, hero), exported(&laptop, hero));
}

#[test]
fn one_action_sends_under_50_kb_however_long_the_history_and_the_journal() {
    let (phone, laptop) = (App::new(), App::new());
    let template_app = App::new();
    let hero = template_app.create_fighter("Bruna");
    roll(&template_app, hero, 9);
    [damage(1), Intent::Do(taverna_api::action::Action::Heal { amount: 1 })]
        .into_iter()
        .for_each(|it| drop(template_app.act(hero, it)));
    let mut file: Value = serde_json::from_slice(&template_app.export(ExportKind::Hero(hero))).unwrap();
    let mut one_roll: Value = serde_json::from_str(file["heroes"][0]["rolls"][0].as_str().unwrap()).unwrap();
    one_roll.as_object_mut().unwrap().retain(|key, _| key != "id" && key != "at");
    let steps = file["heroes"][0]["steps"].as_array().unwrap().iter().cycle().take(5000).cloned().collect();
    (file["heroes"][0]["steps"], file["heroes"][0]["rolls"]) = (steps, json!(vec![one_roll.to_string(); 5000]));
    file["heroes"][0]["journal"] = (0..500).map(|_| json!({"id": new_id(), "page": {"title": "Sessão"}})).collect();
    phone.import(file.to_string().as_bytes(), &[], &[]).unwrap();
    pair(&phone, &laptop);
    assert_eventually(Ok(500), || laptop.call(ListPages { hero }).map(|it| it.len()));
    // This round trip finishes only after the first sync has sent all its remaining messages.
    laptop.act(hero, damage(1)).unwrap();
    assert_eventually(11, || phone.hit_points(hero));

    let actions: [&dyn Fn(); 4] = [
        &|| gain_xp(&phone, hero, 1),
        &|| roll(&laptop, hero, 20),
        &|| drop(phone.act(hero, Intent::Undo).unwrap()),
        &|| gain_xp(&phone, hero, 2),
    ];
    for action in actions {
        let before = phone.backend.sync_traffic();
        action();
        let hero_state = |app: &App| Some(app.view(hero)).map(|it| (it.sheet, it.history, it.rolls));
        wait_for(|| (hero_state(&phone) == hero_state(&laptop)).then_some(()));
        let sent = phone.backend.sync_traffic() - before;
        assert!((1..50_000).contains(&sent), "{sent} bytes");
    }
    let on_laptop = exported(&laptop, hero);
    assert_eq!(["steps", "rolls"].map(|it| on_laptop[it].as_array().unwrap().len()), [5002, 5001]);
    assert!(on_laptop["steps"] == exported(&phone, hero)["steps"]);
}

#[test]
fn a_conflict_shows_on_the_sheet_with_dates_and_differences_and_both_versions_keep_the_journal() {
    let (phone, mut laptop, hero) = paired_devices_with_hero();
    journal::write(&phone, hero, PageKind::Session, "A torre", Section::Summary, "Subimos.");
    phone.act(hero, damage(1)).unwrap();
    assert_eventually((11, Ok(1)), || (laptop.hit_points(hero), laptop.call(ListPages { hero }).map(|it| it.len())));
    laptop.restart();
    phone.advance_days(3);
    laptop.advance_days(2);
    phone.act(hero, damage(3)).unwrap();
    gain_xp(&laptop, hero, 300);
    laptop.do_action(
        hero,
        json!({"type": "add-item", "id": new_id(), "entry": "item:torch", "quantity": 2, "base": null, "spell": null}),
    );
    laptop.backend.resume();

    let sync = wait_for(|| Some(phone.call_json("sync_get", json!({}))).filter(|it| it["conflicts"].get(0).is_some()));
    let conflict = &sync["conflicts"][0];
    let (ours, theirs) = (&conflict["ours"]["hero"], &conflict["theirs"]["hero"]);
    assert_eq!(
        ["ours_at", "theirs_at"].map(|it| conflict[it].as_u64().map(|seconds| seconds / 86_400)),
        [Some(3), Some(2)]
    );
    assert_eq!([ours, theirs].map(|it| it["steps"].as_array().unwrap().len()), [1, 2]);
    assert_eq!(
        (&theirs["xp"], &theirs["items"], &ours["items"]),
        (&json!(300), &json!([[{"pt": "Tocha", "en": "Torch"}, 2]]), &json!([]))
    );
    assert_eq!(
        (&sync["devices"][0]["conflicts"], &phone.call_json("hero_notices", json!({"hero": hero}))["conflict"]),
        (&json!(1), &json!(true))
    );

    resolve_conflict(&phone, "both");
    for app in [&phone, &laptop] {
        assert_eventually(vec!["Bruna".to_owned(), "Bruna (Notebook)".to_owned()], || app.hero_names());
        let copy = app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes[1].id;
        assert_eventually([1, 1], || [hero, copy].map(|it| journal::search(app, it, "subimos").len()));
        assert_eventually(json!(false), || app.call_json("hero_notices", json!({"hero": hero}))["conflict"].clone());
    }
    let copy = phone.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes[1].id;
    assert_eq!((std::iter::from_fn(|| phone.act(copy, Intent::Undo).ok()).count(), phone.hit_points(copy)), (3, 12));
}

#[test]
fn the_version_that_loses_keeps_its_journal_in_the_bin_and_a_duplicate_has_one_too() {
    let (phone, mut laptop, hero) = paired_devices_with_hero();
    laptop.restart();
    journal::write(&phone, hero, PageKind::Session, "A torre", Section::Summary, "Subimos.");
    phone.act(hero, damage(3)).unwrap();
    laptop.act(hero, damage(5)).unwrap();
    laptop.backend.resume();
    resolve_conflict(&phone, "theirs");
    let loser = phone.call(ListHeroes { ruleset: Default::default() }).unwrap().bin[0].id;
    phone.call_json("hero_bin", json!({"hero": loser, "binned": false}));
    let duplicate =
        serde_json::from_value(phone.call_json("hero_copy", json!({"id": new_id(), "hero": hero, "name": "Outra"})))
            .unwrap();
    assert_eq!([hero, loser, duplicate].map(|it| journal::search(&phone, it, "subimos").len()), [1, 1, 1]);

    let cards = phone.call_json("hero_list", json!({}))["heroes"].take();
    let dated = cards.as_array().unwrap().iter().map(|it| json!([it["identity"]["name"], it["played_at"].is_u64()]));
    assert_eq!(dated.collect::<Value>(), json!([["Outra", false], ["Bruna", true], ["Bruna", true]]));
}

#[test]
fn a_campaign_syncs_without_its_seats_and_conflicting_notes_are_both_kept() {
    let (phone, mut laptop) = (App::new(), App::new());
    let id = create_campaign(&phone);
    let table = super::Table { app: phone, campaign: id };
    table.edit(json!({"type": "open", "on": true}));
    let (bruna, phone) = (table.seat_new_player("Bruna"), &table.app);
    pair(phone, &laptop);
    let notes = |app: &App| {
        let view = app.try_call_json("campaign_get", json!({"campaign": id})).unwrap_or_default();
        let unbinned = view["backstage"].as_array().into_iter().flatten().filter(|it| it[0]["binned"] == false);
        let mut notes = Vec::from_iter(
            unbinned.map(|it| format!("{}: {}", it[0]["title"].as_str().unwrap(), it[0]["text"].as_str().unwrap())),
        );
        notes.sort();
        notes.join(" / ")
    };
    assert_eventually("Dona Cida: É uma bruxa.".to_owned(), || notes(&laptop));
    let on_laptop = console(&laptop, id);
    assert_eq!((&on_laptop["open"], on_laptop["fighters"].as_array().unwrap().len()), (&json!(false), 2));
    assert_eq!(
        (&on_laptop["fighters"][1]["vitals"]["hit_points"], &on_laptop["rules"]),
        (&json!(100), &json!(["variant-encumbrance"]))
    );

    // Preparing on the laptop disturbs neither the open table nor its seats.
    edit_campaign(&laptop, id, json!({"type": "rename", "name": "O Sino"}));
    let note_id = add_note(&laptop, id, "Poço", "Fundo.");
    assert_eventually("Dona Cida: É uma bruxa. / Poço: Fundo.".to_owned(), || notes(phone));
    assert_eventually(("O Sino".to_owned(), ConnectionStatus::Live, 3), || {
        (bruna.seat().scene.table, bruna.connection_status(), table.console().fighters.len())
    });

    laptop.restart();
    write_note(phone, id, note_id, "Poço", "Seco.");
    edit_campaign(phone, id, json!({"type": "rename", "name": "O Sino Mudo"}));
    // Any command about a campaign would dial the phone, so these edits are made directly in the database.
    for (from, to) in [("Fundo", "Cheio"), ("O Sino", "O Poço")] {
        laptop.tamper(&format!(
            "UPDATE live SET document = replace(document, '{from}', '{to}'), revision = revision + 1"
        ));
    }
    laptop.backend.resume();
    assert_eventually(2, || sync_view(phone).conflicts.len());
    (0..2).for_each(|_| resolve_conflict(phone, "both"));
    for app in [phone, &laptop] {
        assert_eventually("Dona Cida: É uma bruxa. / Poço (Notebook): Cheio. / Poço: Seco.".to_owned(), || {
            notes(app)
        });
        assert_eventually(json!([["O Poço (Notebook)", false], ["O Sino Mudo", false]]), || list_campaigns(app));
    }

    edit_campaign(&laptop, id, json!({"type": "bin", "binned": true}));
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Closed), || bruna.connection_status());
}

#[test]
fn a_paired_device_repairs_a_damaged_row_and_does_not_receive_the_damage() {
    let (mut phone, laptop, hero) = paired_devices_with_hero();
    journal::write(&phone, hero, PageKind::Session, "A torre", Section::Summary, "Subimos.");
    assert_eventually(1, || journal::search(&laptop, hero, "subimos").len());
    phone.tamper("UPDATE page SET document = '{', revision = revision + 1");
    phone.backend.resume();
    assert_eventually([1, 1], || [&phone, &laptop].map(|app| journal::search(app, hero, "subimos").len()));

    // Damage to a row that has not changed is repaired by the other device's next change.
    phone.tamper("UPDATE hero SET document = '{'");
    phone.backend.resume();
    laptop.act(hero, damage(2)).unwrap();
    assert_eventually(Ok(vec![10]), || {
        phone
            .call(ListHeroes { ruleset: Default::default() })
            .map(|it| it.heroes.iter().map(|it| it.hit_points).collect())
    });
}

#[test]
fn a_damaged_device_key_is_reported_and_pairing_again_repairs_it() {
    let corruptions: [fn(String) -> String; 2] =
        [|key| key[..20].to_owned(), |key| format!("{}{}", if key.starts_with('0') { '1' } else { '0' }, &key[1..])];
    for corrupt in corruptions {
        let (mut phone, laptop, hero) = paired_devices_with_hero();
        phone.restart();
        let path = phone.folder.path().join(KEY_FILE);
        fs::write(&path, corrupt(fs::read_to_string(&path).unwrap())).unwrap();
        let key_status = || {
            Some(phone.call_json("sync_get", json!({})))
                .map(|it| json!([it["has_a_new_key"], it["devices"][0]["contact"]]))
        };
        assert_eventually(Some(json!([true, {"parted": "new-key"}])), key_status);

        phone.call_json("sync_act", json!({"type": "acknowledge-key"}));
        pair(&phone, &laptop);
        phone.act(hero, damage(2)).unwrap();
        assert_eventually((10, Some(json!([false, "live"]))), || (laptop.hit_points(hero), key_status()));
    }
}

#[test]
fn a_move_on_a_paired_device_keeps_the_seated_players_in_the_initiative_order() {
    let (table, laptop) = (super::Table::open(), App::new());
    let (bruna, caio) = (table.seat_new_player("Bruna"), table.seat_new_player("Caio"));
    let add = |creature| json!({"type": "add", "foes": [[creature, 1]], "name": "", "hidden": false, "grouped": false});
    table.play(add("creature:goblin"));
    table.play(json!({"type": "hide", "fighter": caio.fighter_id(), "hidden": true}));
    table.app.load_dice(&[7]);
    table.play(json!({"type": "start"}));
    bruna.app.load_dice(&[18]);
    wait_for(|| bruna.seat().asks.pop());
    let rolled = bruna.app.do_action(bruna.hero, json!({"type": "roll", "test": "initiative"})).rolls[0].total;
    assert_eventually(Some(rolled), || table.console().fighters[0].initiative);
    table.play(json!({"type": "next"}));
    let order = |app: &App| {
        let view = app.try_call_json("campaign_get", json!({"campaign": table.campaign})).unwrap_or_default();
        let fighters = view["fighters"].as_array().into_iter().flatten();
        fighters.map(|it| json!([it["name"]["pt"], it["initiative"], it["up"], it["hidden"]])).collect::<Value>()
    };
    pair(&table.app, &laptop);
    assert_eventually(json!([["Goblin", 9, false, false]]), || order(&laptop));

    // A wolf has +2 to initiative, as a goblin has.
    laptop.load_dice(&[10]);
    laptop.call_json(
        "campaign_play",
        json!({"id": new_id(), "campaign": table.campaign, "intent": {"do": add("creature:wolf")}}),
    );
    let expected = json!([
        ["Bruna", rolled, true, false],
        ["Lobo", 12, false, false],
        ["Goblin", 9, false, false],
        ["Caio", null, false, true]
    ]);
    assert_eventually(expected, || order(&table.app));
}
