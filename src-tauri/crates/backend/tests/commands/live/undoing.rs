//! Tests the master's undo and redo, and a player's undo of what went to an ally.

use serde_json::json;
use taverna_api::{
    Refusal,
    history::Label,
    live::{campaign::FeedEvent, turns::MoveKind},
};

use super::{
    Table, assert_eventually,
    fights::{damage, seat_cleric},
    wait_for,
};
use crate::app::new_id;

#[test]
fn undo_takes_damage_back_past_the_player_s_later_steps_and_redo_deals_it_again() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.quick_action(&bruna, damage(5));
    assert_eventually(7, || bruna.hit_points());
    bruna.do_action(damage(1));
    bruna.do_action(json!({"type": "gain-xp", "amount": 10}));
    let label = table.console().undo.unwrap();
    assert_eq!((label.what, label.amount, &*label.who[0].pt), (MoveKind::Damage, Some(5), "Bruna"));

    table.send_intent(json!("undo"));
    assert_eventually(11, || table.hit_points_of(&bruna));
    let view = bruna.app.view(bruna.hero);
    assert!(
        matches!(&view.history.undo[0], Label::From { ally: None, step, .. } if matches!(**step, Label::TakenBack { .. }))
    );
    assert_eq!((view.sheet.experience.points, table.console().redo), (Some(10), Some(label)));
    table.send_intent(json!("redo"));
    assert_eventually(6, || bruna.hit_points());
    table.send_intent(json!("undo"));
    assert_eventually(11, || bruna.hit_points());
}

#[test]
fn undoing_damage_also_undoes_the_concentration_save_that_it_asked_for() {
    let table = Table::open();
    let cleric = seat_cleric(&table);
    cleric.do_action(
        json!({"type": "cast", "spell": "spell:bless", "class": null, "paying": {"slot": {"level": 1}}, "with": {}}),
    );
    let before = cleric.hit_points();
    table.quick_action(&cleric, damage(3));
    assert_eventually(before - 3, || cleric.hit_points());
    cleric.app.load_dice(&[1, 1]);
    cleric.do_action(json!({"type": "roll", "test": "concentration"}));
    assert_eq!(cleric.active_states().len(), 0);
    table.send_intent(json!("undo"));
    assert_eventually((before, vec!["bless".to_owned()]), || (cleric.hit_points(), cleric.active_states()));
}

#[test]
fn the_master_is_told_why_something_cannot_be_taken_back() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.quick_action(&bruna, damage(5));
    assert_eventually(7, || bruna.hit_points());
    bruna.do_action(json!({"type": "heal", "amount": 5}));
    table.send_intent(json!("undo"));
    assert_eventually(FeedEvent::Refused(Refusal::ChangedSince.into()), || table.console().feed.remove(0).what);
    assert_eq!(bruna.hit_points(), 12);
}

#[test]
fn undo_leaves_a_player_s_initiative_alone_and_marks_its_own_lines() {
    let table = Table::open();
    let (bruna, ogre) = (table.seat_new_player("Bruna"), table.add_creature("ogre"));
    [&table.app, &bruna.app].iter().for_each(|it| it.load_dice(&[10]));
    table.play(json!({"type": "start"}));
    table.play(json!({"type": "order", "targets": [ogre], "order": damage(9)}));
    wait_for(|| bruna.seat().asks.pop());
    let total = bruna.do_action(json!({"type": "roll", "test": "initiative"})).rolls[0].total;
    assert_eventually(Some(total), || table.fighter(bruna.fighter_id()).initiative);
    let marks = || Vec::from_iter(table.console().feed.iter().map(|it| it.undone));
    for (intent, points, expected) in [("undo", 59, [false, true, false]), ("redo", 50, [false; 3])] {
        table.send_intent(json!(intent));
        assert_eq!(
            (table.points(ogre), table.fighter(bruna.fighter_id()).initiative, marks()),
            (points, Some(total), expected.to_vec())
        );
    }
}

#[test]
fn undoing_a_healing_takes_it_from_a_seated_ally_and_from_a_card() {
    let table = Table::open();
    let (cleric, bruna, card) = (seat_cleric(&table), table.seat_new_player("Bruna"), table.add_card());
    table.play(json!({"type": "order", "targets": [card, bruna.fighter_id()], "order": damage(11)}));
    assert_eventually(1, || bruna.hit_points());
    cleric.app.load_dice(&[1]);
    let with = json!({"on_self": false, "allies": [bruna.fighter_id(), card]});
    let cast = json!({"type": "cast", "spell": "spell:cure-wounds", "class": null, "paying": {"slot": {"level": 1}}, "with": with});
    let healed = cleric.do_action(cast).rolls[0].total;
    let points = || (bruna.hit_points(), table.points(card));
    assert_eventually((1 + healed, 13 + healed), points);
    bruna.do_action(json!({"type": "gain-xp", "amount": 10}));
    cleric.undo();
    assert_eventually((1, 13), points);
    cleric.app.call_json("hero_act", json!({"id": new_id(), "hero": cleric.hero, "intent": "redo"}));
    assert_eventually((1 + healed, 13 + healed), points);
}

#[test]
fn a_turn_that_was_passed_offline_ends_none_in_the_next_fight() {
    let table = Table::open();
    let (bruna, _) = (table.seat_new_player("Bruna"), table.add_card());
    let start = || ["start", "next"].map(|it| table.play(json!({"type": it})));
    start();
    assert_eventually(Some(1), || bruna.seat().scene.round);
    table.wait_for_absence(&bruna);
    bruna.seat_action(json!({"type": "end-turn", "round": 1}));
    bruna.seat_action(json!({"type": "whisper", "text": "Voltei"}));
    table.play(json!({"type": "end"}));
    start();
    bruna.seat_action(json!({"type": "sit", "on": true}));
    wait_for(|| table.console().whispers.pop());
    assert!(table.fighter(bruna.fighter_id()).up);
}
