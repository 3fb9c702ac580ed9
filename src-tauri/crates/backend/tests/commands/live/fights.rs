use serde_json::{Value, json};
use taverna_api::{
    action::OptionalRule,
    forge::ListHomebrew,
    hero::Intent,
    history::Label,
    live::{ConnectionStatus, DisconnectReason, board::FighterKind, campaign::FeedEvent},
};

use super::{Player, Table, assert_eventually, wait_for};
use crate::{app::new_id, forge::save_ac_charm};

pub fn damage(amount: i32) -> Value {
    json!({"type": "damage", "amount": amount, "kind": null, "magical": false})
}

pub fn seat_cleric(table: &Table) -> Player {
    let app = crate::app::App::new();
    let ready = json!({"id": new_id(), "ready": "7a25469e-2fcf-4ce8-87e2-68af406caef8", "language": "en"});
    table.admit(Player { hero: serde_json::from_value(app.call_json("hero_take_ready", ready)).unwrap(), app })
}

fn bless(cleric: &Player, ally: &Player) {
    let with = json!({"on_self": false, "allies": [ally.fighter_id()]});
    cleric.do_action(
        json!({"type": "cast", "spell": "spell:bless", "class": null, "paying": {"slot": {"level": 1}}, "with": with}),
    );
}

#[test]
fn both_screens_show_the_same_code_and_no_hero_is_sent_before_admission() {
    let (table, bruna) = (Table::open(), Player::new("Bruna"));
    bruna.join(&table.link());
    let join_request = wait_for(|| table.console().knocks.pop());
    assert_eventually(ConnectionStatus::Waiting(join_request.code.clone()), || bruna.connection_status());
    assert_eq!((&*join_request.name, join_request.code.len(), table.console().fighters.len()), ("Bruna", 7, 0));
    table.answer_join_request(false);
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::Declined), || bruna.connection_status());
    assert_eq!(table.hit_points_of(&table.admit(bruna)), 12);
}

#[test]
fn joining_brings_the_campaign_s_homebrew_and_rules_and_no_other() {
    let table = Table::open();
    let (shared_entry, _unshared) = (save_ac_charm(&table.app).id, save_ac_charm(&table.app));
    table.edit(json!({"type": "homebrew", "entry": shared_entry, "on": true}));
    table.edit(json!({"type": "rule", "rule": "milestones", "on": true}));
    let bruna = table.seat_new_player("Bruna");
    assert_eventually(vec![OptionalRule::Milestones], || bruna.app.view(bruna.hero).sheet.rules);
    assert_eq!(
        bruna.app.call(ListHomebrew {}).unwrap().into_iter().map(|it| it.entry.id).collect::<Vec<_>>(),
        [shared_entry]
    );
}

#[test]
fn a_quick_action_is_a_labelled_step_and_either_side_sees_the_other_undo_it() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.quick_action(&bruna, damage(5));
    assert_eventually(7, || table.hit_points_of(&bruna));
    assert!(matches!(bruna.app.view(bruna.hero).history.undo[0], Label::From { ally: None, .. }));
    bruna.app.act(bruna.hero, Intent::Undo).unwrap();
    assert_eventually(12, || table.hit_points_of(&bruna));
    assert!(matches!(table.console().feed[0].what, FeedEvent::Undid(_)));

    table.quick_action(&bruna, damage(3));
    assert_eventually(9, || bruna.hit_points());
    table.send_intent(json!("undo"));
    assert_eventually(12, || bruna.hit_points());
}

#[test]
fn every_reward_reaches_the_sheet_and_only_the_seated_hero() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let (other, before) = (bruna.app.create_fighter("Outra"), bruna.app.view(bruna.hero).sheet);
    for quick_action in [
        damage(4),
        json!({"type": "rest", "long": true}),
        json!({"type": "experience", "amount": 150}),
        json!({"type": "coins", "coins": {"gp": 20}}),
        json!({"type": "item", "entry": "item:lute", "quantity": 1}),
        json!({"type": "inspiration"}),
        json!({"type": "condition", "condition": "condition:poisoned", "on": true, "rounds": null}),
    ] {
        table.quick_action(&bruna, quick_action);
    }
    assert_eventually(vec!["poisoned".to_owned()], || bruna.active_states());
    let sheet = bruna.app.view(bruna.hero).sheet;
    assert_eq!((sheet.hit_points.current, sheet.experience.points, sheet.inspiration), (12, Some(150), 1));
    assert_eq!(sheet.inventory.coins.gp, before.inventory.coins.gp + 20);
    assert!(sheet.inventory.containers.iter().flat_map(|it| &it.items).any(|it| it.entry.id.id == "lute"));
    assert!(bruna.app.view(other).history.undo.is_empty());
}

#[test]
fn a_player_who_drops_out_plays_on_and_catches_up_with_each_action_once() {
    let table = Table::open();
    let mut bruna = table.seat_new_player("Bruna");
    let id = bruna.fighter_id();
    bruna.app.restart();
    assert_eventually(FighterKind::Seat { online: false, waiting: 0 }, || table.console().fighters[0].kind.clone());
    let repeated_request = json!({
        "id": new_id(),
        "campaign": table.campaign,
        "intent": {"do": {"type": "order", "targets": [id], "order": damage(2)}},
    });
    (0..2).for_each(|_| drop(table.app.call_json("campaign_play", repeated_request.clone())));
    table.play(json!({"type": "order", "targets": [id], "order": damage(3)}));
    bruna.do_action(damage(1));

    for _ in 0..2 {
        bruna.app.backend.resume();
        assert_eventually(FighterKind::Seat { online: true, waiting: 0 }, || table.console().fighters[0].kind.clone());
        assert_eventually((6, 6), || (bruna.hit_points(), table.hit_points_of(&bruna)));
        bruna.app.restart();
        assert_eventually(FighterKind::Seat { online: false, waiting: 0 }, || table.console().fighters[0].kind.clone());
    }
    assert_eq!(table.console().feed.len(), 3);
}

#[test]
fn initiative_rolls_reach_the_board_and_a_turn_buzzes_and_advances_only_the_right_phone() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    table.quick_action(&caio, json!({"type": "condition", "condition": "condition:prone", "on": true, "rounds": 1}));
    table.play(json!({"type": "start"}));
    for (player, face) in [(&bruna, 3), (&caio, 18)] {
        wait_for(|| player.seat().asks.pop());
        player.app.load_dice(&[face]);
        player.do_action(json!({"type": "roll", "test": "initiative"}));
        assert_eq!(player.seat().asks, []);
    }
    let order = || table.console().fighters.iter().filter(|it| it.initiative.is_some()).map(|it| it.id).collect();
    assert_eventually(vec![caio.fighter_id(), bruna.fighter_id()], order);

    let buzzes = || [&bruna, &caio].map(|it| it.app.device.0.lock().unwrap().buzzes);
    table.play(json!({"type": "next"}));
    assert_eventually([0, 1], buzzes);
    caio.do_action(json!({"type": "mark", "cost": "action", "used": true}));
    // It is not Bruna's turn, so ending it changes nothing.
    bruna.seat_action(json!({"type": "end-turn", "round": 0}));
    assert_eq!(caio.active_states(), ["prone"]);
    caio.seat_action(json!({"type": "end-turn", "round": 1}));
    assert_eventually([1, 1], buzzes);
    // One round lasts through the target's turn, and no longer.
    assert_eventually(0, || caio.active_states().len());
    table.play(json!({"type": "next"}));
    let turn =
        || Some(caio.app.view(caio.hero).sheet.turn).map(|it| (it.round, it.used.len(), caio.active_states().len()));
    assert_eventually(Some((2, 0, 0)), turn);
    table.send_intent(json!("take-turn-back"));
    assert_eventually(Some((1, 1, 0)), turn);
    assert!(table.console().fighters[1].up);
}

#[test]
fn one_damage_roll_waits_for_each_player_s_own_save() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    table.app.load_dice(&[4, 5]);
    let save = json!({"ability": "dex", "dc": 12, "half": true});
    let targets = [&bruna, &caio].map(|it| json!([it.fighter_id(), null]));
    table.play(json!({
        "type": "blast", "blast": {"targets": targets, "amount": "2d6", "kind": "fire", "magical": true, "save": save},
    }));
    for (player, face, hit_points_left) in [(&bruna, 19, 12 - 4), (&caio, 2, 12 - 9)] {
        assert_eq!((wait_for(|| player.seat().asks.pop()).stake, player.hit_points()), (Some((9, 12)), 12));
        player.app.load_dice(&[face]);
        player.do_action(json!({"type": "roll", "test": {"save": "dex"}}));
        assert_eventually(hit_points_left, || table.hit_points_of(player));
    }
}

#[test]
fn bless_and_healing_reach_the_chosen_allies_and_bless_ends_with_the_concentration() {
    let table = Table::open();
    let cleric = seat_cleric(&table);
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    let cast = |spell: &str| {
        let with = json!({"on_self": false, "allies": [bruna.fighter_id()]});
        cleric.do_action(
            json!({"type": "cast", "spell": spell, "class": null, "paying": {"slot": {"level": 1}}, "with": with}),
        )
    };
    bruna.do_action(damage(11));
    cast("spell:bless");
    assert_eventually(vec!["bless".to_owned()], || bruna.active_states());
    cleric.app.load_dice(&[1]);
    let healed = cast("spell:cure-wounds").rolls[0].total;
    assert_eventually(1 + healed, || bruna.hit_points());
    assert_eq!((caio.active_states().len(), cleric.active_states().len(), bruna.active_states().len()), (0, 0, 1));
    cleric.do_action(json!({"type": "end-concentration"}));
    assert_eventually(0, || bruna.active_states().len());
}

#[test]
fn each_cleric_ends_only_their_own_bless_and_an_undo_brings_it_back() {
    let table = Table::open();
    let (one, other, bruna) = (seat_cleric(&table), seat_cleric(&table), table.seat_new_player("Bruna"));
    let undo = |cleric: &Player| {
        cleric.app.call_json("hero_act", json!({"id": new_id(), "hero": cleric.hero, "intent": "undo"}))
    };
    bless(&one, &bruna);
    bless(&other, &bruna);
    assert_eventually(2, || bruna.active_states().len());
    one.do_action(json!({"type": "end-concentration"}));
    assert_eventually(1, || bruna.active_states().len());
    undo(&one);
    assert_eventually(2, || bruna.active_states().len());
    undo(&one);
    undo(&other);
    assert_eventually(0, || bruna.active_states().len());
}

#[test]
fn bless_ends_for_an_ally_when_the_caster_s_tenth_round_is_over() {
    let table = Table::open();
    let (cleric, bruna) = (seat_cleric(&table), table.seat_new_player("Bruna"));
    cleric.do_action(json!({"type": "new-turn"}));
    bless(&cleric, &bruna);
    assert_eventually(1, || bruna.active_states().len());
    // Bruna acts after the cleric, so her tenth turn comes before the cleric's eleventh.
    (0..10).for_each(|_| drop(bruna.do_action(json!({"type": "new-turn"}))));
    assert_eq!(bruna.active_states(), ["bless"]);
    (0..10).for_each(|_| drop(cleric.do_action(json!({"type": "new-turn"}))));
    assert_eventually(0, || bruna.active_states().len());
}
