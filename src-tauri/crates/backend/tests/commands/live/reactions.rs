//! Reacting to damage that the master has already dealt.

use serde_json::{Value, json};
use taverna_api::live::strikes::AnswerState;
use taverna_api::{Refusal, hero::Intent};

use super::{Player, Table, assert_eventually};
use crate::app::{App, new_id};

/// Seats the ready wizard with Shield prepared, and returns the wizard's hit points too.
fn seat_wizard(table: &Table) -> (Player, i32) {
    let app = App::new();
    let ready = json!({"id": new_id(), "ready": "e8722111-e2c0-4097-b0e8-4d09ab6c680b", "language": "en"});
    let wizard =
        table.admit(Player { hero: serde_json::from_value(app.call_json("hero_take_ready", ready)).unwrap(), app });
    wizard.do_action(json!({"type": "scribe", "spell": "spell:shield"}));
    wizard.do_action(json!({"type": "prepare", "class": "class:wizard", "spell": "spell:shield", "prepared": true}));
    let full = wizard.hit_points();
    table.quick_action(&wizard, json!({"type": "damage", "amount": 3, "kind": null, "magical": false}));
    assert_eventually(full - 3, || table.hit_points_of(&wizard));
    (wizard, full)
}

fn cast_shield(wizard: &Player, missed: bool) -> Value {
    json!({"type": "react-to-last-damage", "reaction": wizard.app.view(wizard.hero).late_reactions[0].action, "missed": missed})
}

fn slots_left(wizard: &Player) -> i32 {
    wizard.app.view(wizard.hero).sheet.magic.slots[0].left
}

#[test]
fn shield_takes_back_a_hit_that_now_misses_on_both_screens() {
    let table = Table::open();
    let (wizard, full) = seat_wizard(&table);
    let reaction = cast_shield(&wizard, true);
    assert_eq!(wizard.do_action(reaction.clone()).view.late_reactions, []);
    assert_eventually((full, full, 1), || (wizard.hit_points(), table.hit_points_of(&wizard), slots_left(&wizard)));

    let again = json!({"id": new_id(), "hero": wizard.hero, "intent": {"do": reaction}});
    assert_eq!(wizard.app.try_call_json("hero_act", again), Err(Refusal::TooLate.into()));
    wizard.app.act(wizard.hero, Intent::Undo).unwrap();
    assert_eq!(slots_left(&wizard), 2);
}

#[test]
fn a_hit_that_still_lands_counts_once_and_the_master_can_undo_it() {
    let table = Table::open();
    let (wizard, full) = seat_wizard(&table);
    wizard.do_action(cast_shield(&wizard, false));
    assert_eq!((wizard.hit_points(), slots_left(&wizard)), (full - 3, 1));
    table.send_intent(json!("undo"));
    assert_eventually((full, 2), || (wizard.hit_points(), slots_left(&wizard)));
}

#[test]
fn the_offer_ends_with_the_player_s_next_step() {
    let table = Table::open();
    let (wizard, _) = seat_wizard(&table);
    let reaction = cast_shield(&wizard, true);
    assert_eq!(wizard.do_action(json!({"type": "heal", "amount": 1})).view.late_reactions, []);
    let late = json!({"id": new_id(), "hero": wizard.hero, "intent": {"do": reaction}});
    assert_eq!(wizard.app.try_call_json("hero_act", late), Err(Refusal::TooLate.into()));
}

#[test]
fn a_hit_that_shield_turns_into_a_miss_asks_for_no_save() {
    let table = Table::open();
    let ((wizard, _), wolf) = (seat_wizard(&table), table.add_creature("wolf"));
    table.app.load_dice(&[19, 1, 1]);
    table.play(json!({"type": "attack", "fighter": wolf, "at": 2, "edge": null, "targets": [wizard.fighter_id()]}));
    let strike = table.console().strikes.remove(0).strike;
    table.play(json!({"type": "apply-strike", "strike": strike.id, "targets": strike.targets, "half": false, "magical": false}));
    super::wait_for(|| wizard.seat().asks.pop());
    wizard.do_action(cast_shield(&wizard, true));
    assert_eq!(wizard.seat().asks, []);
    assert_eventually(AnswerState::Settled, || table.console().calls[0].call.answers[0].state);
}
