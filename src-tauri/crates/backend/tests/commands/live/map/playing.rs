//! Moving, doors, spells' areas and prepared encounters.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taverna_api::{
    Refusal,
    ids::FighterId,
    map::{DoorState, Point},
};
use taverna_content::units::Feet;

use super::{DOOR, SQUARE, centre};
use crate::{
    app::new_id,
    live::{Player, Table, assert_eventually, wait_for},
};

/// Starts a fight in which the player goes first.
fn start_fight(table: &Table, first: &Player) {
    table.app.load_dice(&vec![2; table.console().fighters.iter().filter(|it| !it.is_in_party()).count()]);
    table.play(json!({"type": "start"}));
    table.play(json!({"type": "set-initiative", "fighter": first.fighter_id(), "value": 25}));
    table.play(json!({"type": "next"}));
    assert_eventually(1, || first.app.view(first.hero).sheet.turn.round);
}

/// Seats a level 5 hero of this class who has the spells prepared.
fn seat_caster(table: &Table, class: &str, spells: &[&str]) -> Player {
    let app = crate::app::App::new();
    app.draft_fighter("Iolanda");
    let class = format!("class:{class}");
    for edit in
        [json!({"type": "class", "class": class, "replacing": "class:fighter"}), json!({"type": "add-levels", "by": 4})]
    {
        app.call_json("draft_edit", json!({"edit": edit}));
    }
    let hero = serde_json::from_value(app.call_json("draft_forge", json!({"id": new_id()}))).unwrap();
    for spell in app.call_json("hero_spell_list", json!({"hero": hero, "class": class}))["prepared"].as_array().unwrap()
    {
        app.do_action(hero, json!({"type": "prepare", "class": class, "spell": spell, "prepared": false}));
    }
    for spell in spells {
        (class == "class:wizard").then(|| app.do_action(hero, json!({"type": "scribe", "spell": spell})));
        app.do_action(hero, json!({"type": "prepare", "class": class, "spell": spell, "prepared": true}));
    }
    table.admit(Player { app, hero })
}

fn cast(spell: &str) -> Value {
    json!({"type": "anyway", "does": {"type": "cast", "spell": spell, "class": null, "paying": {"slot": {"level": 3}}, "with": {}}})
}

fn aim(player: &Player, spell: &str, at: Point) {
    assert_eq!(player.act_on_map(json!({"type": "aim", "spell": spell, "from": at, "to": at})), None);
}

#[test]
fn a_move_comes_off_the_turns_movement_even_past_the_speed_and_an_undo_gives_it_back() {
    let table = Table::open();
    let (bruna, rat) = (table.seat_new_player("Bruna"), table.add_creature("rat"));
    let (id, moved) = (bruna.fighter_id(), || bruna.app.view(bruna.hero).sheet.turn.moved.0);
    table.show_dungeon(&[(id, centre(0, 0)), (rat, centre(1, 8))]);
    assert_eq!((bruna.move_to(1, 0), table.place_of(id), moved()), (None, centre(1, 0), 0));

    start_fight(&table, &bruna);
    assert_eq!([bruna.move_to(5, 3), bruna.move_to(9, 3)], [None, None]);
    assert_eventually(40, moved);
    let movement = table.map().tokens.into_iter().find_map(|it| it.movement);
    assert_eq!(movement, Some((Feet(40), Feet(30))));
    table.change_scene(json!({"type": "move", "fighter": rat, "to": centre(2, 8)}));
    assert_eq!(bruna.act_on_map(json!({"type": "undo-move"})), None);
    assert_eventually(20, moved);
    assert_eq!([id, rat].map(|it| table.place_of(it)), [centre(5, 3), centre(2, 8)]);

    (0..2).for_each(|_| table.edit_map(json!("undo")));
    assert_eventually(0, moved);
    assert_eq!([id, rat].map(|it| table.place_of(it)), [centre(1, 0), centre(1, 8)]);
}

#[test]
fn a_player_opens_a_door_within_reach_unless_it_is_locked_and_never_walks_through_a_wall() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.show_dungeon(&[(bruna.fighter_id(), centre(5, 4))]);
    let open = || bruna.act_on_map(json!({"type": "door", "ends": DOOR, "open": true}));
    assert_eq!([bruna.move_to(12, 4), open()], [Some(Refusal::WallInTheWay), Some(Refusal::DoorTooFar)]);
    table.set_door("locked");
    assert_eq!([bruna.move_to(9, 4), open()], [None, Some(Refusal::DoorLocked)]);
    assert_eq!(bruna.map().doors[0].state, DoorState::Closed);
    table.set_door("closed");
    assert_eq!([open(), bruna.move_to(12, 4)], [None, None]);
    let far_off = json!({"type": "move", "to": [i32::MAX, i32::MIN]});
    assert_eq!(
        (bruna.act_on_map(far_off), table.place_of(bruna.fighter_id())),
        (Some(Refusal::OffTheMap), centre(12, 4))
    );

    table.wait_for_absence(&bruna);
    let request =
        json!({"id": new_id(), "hero": bruna.hero, "scene": bruna.map().scene, "action": {"type": "undo-move"}});
    assert_eq!(bruna.app.try_call_json("map_act", request), Err(Refusal::MapOffline.into()));
}

#[test]
fn a_fireball_strikes_whoever_is_inside_including_an_ally_and_a_hidden_creature_but_not_through_a_wall() {
    let table = Table::open();
    let (wizard, ally) =
        (seat_caster(&table, "wizard", &["spell:fireball"]), table.seat_new_player("Caio").fighter_id());
    let [near, far, spy, shielded] = ["goblin", "wolf", "spy", "rat"].map(|it| table.add_creature(it));
    table.play(json!({"type": "hide", "fighter": spy, "hidden": true}));
    let places = [
        (wizard.fighter_id(), (0, 0)),
        (ally, (5, 7)),
        (near, (8, 6)),
        (far, (3, 3)),
        (spy, (9, 9)),
        (shielded, (10, 7)),
    ];
    table.show_dungeon(&places.map(|(id, (x, y))| (id, centre(x, y))));
    start_fight(&table, &wizard);
    aim(&wizard, "spell:fireball", Point(8 * SQUARE + 99, 7 * SQUARE - 99));
    assert_eq!(BTreeSet::from_iter(wizard.map().areas[0].inside.clone()), [ally, near].into());

    wizard.app.load_dice(&[3; 8]);
    wizard.do_action(cast("spell:fireball"));
    let strike = wait_for(|| table.console().strikes.pop()).strike;
    assert_eq!((BTreeSet::from_iter(strike.targets), strike.save.unwrap().amount), ([ally, near, spy].into(), 24));
    assert_eventually(vec![false], || Vec::from_iter(wizard.map().areas.iter().map(|it| it.is_aimed)));
    table.play(json!({"type": "next"}));
    assert_eventually(0, || wizard.map().areas.len());
}

#[test]
fn a_fireball_goes_around_the_corner_of_an_open_door_and_a_shatter_does_not() {
    let table = Table::open();
    let (wizard, rat) = (seat_caster(&table, "wizard", &[]), table.add_creature("rat"));
    table.show_dungeon(&[(wizard.fighter_id(), centre(0, 0)), (rat, centre(10, 3))]);
    table.set_door("open");
    for (spell, expected) in [("spell:shatter", vec![]), ("spell:fireball", vec![rat])] {
        aim(&wizard, spell, Point(9 * SQUARE, 4 * SQUARE));
        assert_eq!(table.map().areas[0].inside, expected, "{spell}");
    }
}

#[test]
fn an_area_lasts_as_long_as_its_concentration_and_an_aura_follows_its_caster() {
    let table = Table::open();
    let (cleric, rat) =
        (seat_caster(&table, "cleric", &["spell:silence", "spell:spirit-guardians"]), table.add_creature("rat"));
    table.show_dungeon(&[(cleric.fighter_id(), centre(0, 0)), (rat, centre(7, 0))]);
    let areas = || {
        Vec::from_iter(
            table.map().areas.into_iter().map(|it| (it.name.unwrap().en.to_string(), it.is_aimed, it.inside)),
        )
    };
    let area = |name: &str, inside: &[FighterId]| vec![(name.to_owned(), false, inside.to_vec())];
    aim(&cleric, "spell:silence", centre(7, 2));
    cleric.do_action(cast("spell:silence"));
    assert_eventually(area("Silence", &[rat]), areas);
    start_fight(&table, &cleric);
    assert_eq!(areas(), area("Silence", &[rat]));

    cleric.app.load_dice(&[4; 3]);
    cleric.do_action(cast("spell:spirit-guardians"));
    assert_eventually(area("Spirit Guardians", &[]), areas);
    cleric.move_to(4, 0);
    assert_eq!(areas(), area("Spirit Guardians", &[rat]));
    cleric.do_action(json!({"type": "end-concentration"}));
    assert_eventually(vec![], areas);
}

#[test]
fn an_area_that_only_picks_targets_is_gone_by_the_next_turn_while_its_spell_lasts() {
    let table = Table::open();
    let (wizard, rat) = (seat_caster(&table, "wizard", &["spell:slow"]), table.add_creature("rat"));
    table.show_dungeon(&[(wizard.fighter_id(), centre(0, 0)), (rat, centre(7, 7))]);
    start_fight(&table, &wizard);
    aim(&wizard, "spell:slow", centre(7, 7));
    wizard.do_action(cast("spell:slow"));
    assert_eq!((wait_for(|| table.console().strikes.pop()).strike.targets, table.map().areas.len()), (vec![rat], 1));
    table.play(json!({"type": "next"}));
    let concentration = table.fighter(wizard.fighter_id()).vitals.unwrap().concentration;
    assert_eq!((concentration.unwrap().en.as_str(), table.map().areas.len()), ("Slow", 0));
}

#[test]
fn an_encounters_creatures_take_the_places_that_were_kept_for_them() {
    let (table, encounter) = (Table::open(), new_id());
    let foes = json!([["creature:goblin", 2], ["creature:ogre", 1]]);
    let note =
        json!({"id": encounter, "kind": "encounter", "title": "Guarda", "text": "", "foes": foes, "binned": false});
    table.edit(json!({"type": "note", "note": note}));
    table.show_dungeon(&[]);
    table.change_scene(json!({"type": "plan", "encounter": encounter, "at": centre(14, 7)}));
    let tokens =
        || BTreeSet::from_iter(table.map().tokens.into_iter().map(|it| (it.at, it.size, it.planned_for.is_some())));
    let planned = tokens();
    assert_eq!((planned.len(), table.console().fighters.len()), (3, 0));

    let taken = BTreeSet::from_iter(planned.iter().map(|&(at, size, _)| (at, size, false)));
    table.edit_map(json!({"bring-in": encounter}));
    assert_eq!((tokens(), table.console().fighters.len()), (taken.clone(), 3));
    table.send_intent(json!("undo"));
    assert_eq!(tokens(), planned);
    table.play(json!({"type": "add", "foes": foes, "name": "", "hidden": false, "grouped": false, "note": encounter}));
    assert_eq!(tokens(), taken);

    table.app.load_dice(&[10; 3]);
    ["start", "end"].into_iter().for_each(|it| table.play(json!({"type": it})));
    assert_eq!(tokens(), [].into());
    table.play(json!({"type": "add", "foes": foes, "name": "", "hidden": false, "grouped": false, "note": encounter}));
    assert_eq!(tokens(), taken);
}
