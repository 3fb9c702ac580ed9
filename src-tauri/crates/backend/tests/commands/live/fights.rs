use serde_json::{Value, json};
use taverna_api::{
    action::OptionalRule,
    forge::ListHomebrew,
    hero::Intent,
    history::Label,
    live::{Contact, Parting, board::FighterKind, campaign::Happened},
};

use super::{Player, Table, becomes, once};
use crate::{app::new_id, forge::forge_a_charm};

fn damage(amount: i32) -> Value {
    json!({"type": "damage", "amount": amount, "kind": null, "magical": false})
}

#[test]
fn both_screens_show_one_code_and_nothing_of_the_hero_goes_before_the_yes() {
    let (table, bruna) = (Table::open(), Player::new("Bruna"));
    bruna.join(&table.link());
    let knock = once(|| table.console().knocks.pop());
    becomes(Contact::Waiting(knock.code.clone()), || bruna.contact());
    assert_eq!((&*knock.name, knock.code.len(), table.console().fighters.len()), ("Bruna", 7, 0));
    table.answer(false);
    becomes(Contact::Parted(Parting::Declined), || bruna.contact());
    assert_eq!(table.points_of(&table.admit(bruna)), 12);
}

#[test]
fn joining_brings_the_campaign_s_homebrew_and_rules_and_no_other() {
    let table = Table::open();
    let (brought, _kept_back) = (forge_a_charm(&table.app).id, forge_a_charm(&table.app));
    table.edit(json!({"type": "homebrew", "entry": brought, "on": true}));
    table.edit(json!({"type": "rule", "rule": "milestones", "on": true}));
    let bruna = table.seat("Bruna");
    becomes(vec![OptionalRule::Milestones], || bruna.app.view(bruna.hero).sheet.rules);
    assert_eq!(
        bruna.app.call(ListHomebrew {}).unwrap().into_iter().map(|it| it.entry.id).collect::<Vec<_>>(),
        [brought]
    );
}

#[test]
fn a_quick_action_is_a_labelled_step_that_either_side_can_undo_in_the_other_s_sight() {
    let table = Table::open();
    let bruna = table.seat("Bruna");
    table.order(&bruna, damage(5));
    becomes(7, || table.points_of(&bruna));
    assert!(matches!(bruna.app.view(bruna.hero).history.undo[0], Label::From { ally: None, .. }));
    bruna.app.act(bruna.hero, Intent::Undo).unwrap();
    becomes(12, || table.points_of(&bruna));
    assert!(matches!(table.console().feed[0].what, Happened::Undid(_)));

    table.order(&bruna, damage(3));
    becomes(9, || bruna.points());
    table.intend(json!("undo"));
    becomes(12, || bruna.points());
}

#[test]
fn every_reward_reaches_the_sheet_and_only_the_seated_hero() {
    let table = Table::open();
    let bruna = table.seat("Bruna");
    let (other, before) = (bruna.app.forge("Outra"), bruna.app.view(bruna.hero).sheet);
    for order in [
        damage(4),
        json!({"type": "rest", "long": true}),
        json!({"type": "experience", "amount": 150}),
        json!({"type": "coins", "coins": {"gp": 20}}),
        json!({"type": "item", "entry": "item:lute", "quantity": 1}),
        json!({"type": "inspiration"}),
        json!({"type": "condition", "condition": "condition:poisoned", "on": true, "rounds": null}),
    ] {
        table.order(&bruna, order);
    }
    becomes(vec!["poisoned".to_owned()], || bruna.states());
    let sheet = bruna.app.view(bruna.hero).sheet;
    assert_eq!((sheet.hit_points.current, sheet.experience.points, sheet.inspiration), (12, Some(150), 1));
    assert_eq!(sheet.inventory.coins.gp, before.inventory.coins.gp + 20);
    assert!(sheet.inventory.containers.iter().flat_map(|it| &it.items).any(|it| it.entry.id.id == "lute"));
    assert!(bruna.app.view(other).history.undo.is_empty());
}

#[test]
fn a_player_who_drops_out_plays_on_and_catches_up_with_each_action_once() {
    let table = Table::open();
    let mut bruna = table.seat("Bruna");
    let id = bruna.id();
    bruna.app.restart();
    becomes(FighterKind::Seat { online: false, waiting: 0 }, || table.console().fighters[0].kind.clone());
    let twice = json!({"id": new_id(), "campaign": table.campaign, "intent": {"do": {"type": "order", "targets": [id], "order": damage(2)}}});
    (0..2).for_each(|_| drop(table.app.ask("campaign_play", twice.clone())));
    table.play(json!({"type": "order", "targets": [id], "order": damage(3)}));
    bruna.does(damage(1));

    for _ in 0..2 {
        bruna.app.backend.resume();
        becomes(FighterKind::Seat { online: true, waiting: 0 }, || table.console().fighters[0].kind.clone());
        becomes((6, 6), || (bruna.points(), table.points_of(&bruna)));
        bruna.app.restart();
        becomes(FighterKind::Seat { online: false, waiting: 0 }, || table.console().fighters[0].kind.clone());
    }
    assert_eq!(table.console().feed.len(), 3);
}

#[test]
fn initiative_drops_in_and_the_turn_buzzes_resets_and_ticks_only_on_the_right_phone() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat(name));
    table.order(&caio, json!({"type": "condition", "condition": "condition:prone", "on": true, "rounds": 2}));
    table.play(json!({"type": "start"}));
    for (player, face) in [(&bruna, 3), (&caio, 18)] {
        once(|| player.seat().asks.pop());
        player.app.load_dice(&[face]);
        player.does(json!({"type": "roll", "test": "initiative"}));
        assert_eq!(player.seat().asks, []);
    }
    let order = || table.console().fighters.iter().filter(|it| it.initiative.is_some()).map(|it| it.id).collect();
    becomes(vec![caio.id(), bruna.id()], order);

    let buzzes = || [&bruna, &caio].map(|it| it.app.device.0.lock().unwrap().buzzes);
    table.play(json!({"type": "next"}));
    becomes([0, 1], buzzes);
    caio.does(json!({"type": "mark", "cost": "action", "used": true}));
    // Out of turn, this changes nothing.
    bruna.deed(json!({"type": "end-turn", "round": 0}));
    caio.deed(json!({"type": "end-turn", "round": 1}));
    becomes([1, 1], buzzes);
    assert_eq!(caio.states(), ["prone"]);
    table.play(json!({"type": "next"}));
    let turn = || Some(caio.app.view(caio.hero).sheet.turn).map(|it| (it.round, it.used.len(), caio.states().len()));
    becomes(Some((2, 0, 0)), turn);
    table.intend(json!("take-turn-back"));
    becomes(Some((1, 1, 1)), turn);
    assert!(table.console().fighters[1].up);
}

#[test]
fn one_damage_roll_waits_for_each_player_s_own_save() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat(name));
    table.app.load_dice(&[4, 5]);
    let save = json!({"ability": "dex", "dc": 12, "half": true});
    let targets = [&bruna, &caio].map(|it| json!([it.id(), null]));
    table.play(json!({"type": "blast", "blast": {"targets": targets, "amount": "2d6", "kind": "fire", "magical": true, "save": save}}));
    for (player, face, left) in [(&bruna, 19, 12 - 4), (&caio, 2, 12 - 9)] {
        assert_eq!((once(|| player.seat().asks.pop()).stake, player.points()), (Some((9, 12)), 12));
        player.app.load_dice(&[face]);
        player.does(json!({"type": "roll", "test": {"save": "dex"}}));
        becomes(left, || table.points_of(player));
    }
}

#[test]
fn bless_and_healing_reach_the_chosen_allies_and_bless_ends_with_the_concentration() {
    let (table, app) = (Table::open(), crate::app::App::new());
    let ready = json!({"id": new_id(), "ready": "7a25469e-2fcf-4ce8-87e2-68af406caef8", "language": "en"});
    let cleric = table.admit(Player { hero: serde_json::from_value(app.ask("hero_take_ready", ready)).unwrap(), app });
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat(name));
    let cast = |spell: &str| {
        let with = json!({"on_self": false, "allies": [bruna.id()]});
        cleric.does(
            json!({"type": "cast", "spell": spell, "class": null, "paying": {"slot": {"level": 1}}, "with": with}),
        )
    };
    bruna.does(damage(11));
    cast("spell:bless");
    becomes(vec!["bless".to_owned()], || bruna.states());
    cleric.app.load_dice(&[1]);
    let healed = cast("spell:cure-wounds").rolls[0].total;
    becomes(1 + healed, || bruna.points());
    assert_eq!((caio.states().len(), cleric.states().len(), bruna.states().len()), (0, 0, 1));
    cleric.does(json!({"type": "end-concentration"}));
    becomes(0, || bruna.states().len());
}
