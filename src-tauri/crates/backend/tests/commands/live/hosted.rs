//! Tests the heroes that the master plays: hosted ones, and those of absent players.

use serde_json::json;
use taverna_api::{
    Refusal,
    history::Label,
    ids::{FighterId, HeroId},
    live::{
        board::SeatControl,
        seat::{GetSeat, SeatView},
    },
};

use super::{Player, Table, assert_eventually, fights::damage, wait_for};
use crate::app::{App, new_id};

pub fn host_hero(table: &Table, name: &str) -> (HeroId, FighterId) {
    let hero = table.app.create_fighter(name);
    table.edit(json!({"type": "host", "hero": hero}));
    (hero, wait_for(|| seat_of(table, hero)?.scene.you))
}

fn seat_of(table: &Table, hero: HeroId) -> Option<SeatView> {
    table.app.call(GetSeat { hero }).unwrap()
}

fn stand_in_for(table: &Table, player: &Player) -> HeroId {
    let fighter = player.fighter_id();
    player.seat_action(json!({"type": "allow-stand-in", "on": true}));
    assert_eventually(Some(SeatControl::MayStandIn), || table.fighter(fighter).control);
    table.wait_for_absence(player);
    table.quick_action(player, damage(1));
    table.edit(json!({"type": "stand-in", "fighter": fighter}));
    let Some(SeatControl::StandIn(copy)) = table.fighter(fighter).control else { panic!("nobody stands in") };
    copy
}

#[test]
fn a_hosted_hero_is_played_at_a_closed_table_and_through_a_restart() {
    let mut table = Table::open_on(App::new());
    table.edit(json!({"type": "open", "on": false}));
    let (hero, seat) = host_hero(&table, "Tobias");
    table.play(json!({"type": "order", "targets": [seat], "order": damage(5)}));
    assert_eventually((7, 7), || (table.app.hit_points(hero), table.points(seat)));
    table.app.restart();
    table.play(json!({"type": "start"}));
    wait_for(|| seat_of(&table, hero)?.asks.pop());
    table.app.load_dice(&[10]);
    let total = table.app.do_action(hero, json!({"type": "roll", "test": "initiative"})).rolls[0].total;
    table.app.do_action(hero, damage(1));
    assert_eventually((Some(total), 6), || (table.fighter(seat).initiative, table.points(seat)));

    table.edit(json!({"type": "unseat", "fighter": seat}));
    assert_eventually(None, || seat_of(&table, hero));
    assert_eq!((table.console().fighters.len(), table.app.hit_points(hero)), (0, 6));
}

#[test]
fn a_hero_has_one_seat_and_leaves_it_for_the_bin() {
    let (table, elsewhere) = (Table::open(), Table::open());
    let (hero, _) = host_hero(&table, "Tobias");
    let joining = table.app.try_call_json("seat_join", json!({"hero": hero, "link": elsewhere.link()}));
    assert_eq!(joining, Err(Refusal::AlreadySeated.into()));
    for (binned, seats) in [(true, 0), (false, 1)] {
        table.app.call_json("hero_bin", json!({"hero": hero, "binned": binned}));
        assert_eventually(seats, || table.console().fighters.len());
    }
}

#[test]
fn an_absent_hero_s_row_shows_damage_at_once() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.wait_for_absence(&bruna);
    [5, 2].into_iter().for_each(|amount| table.quick_action(&bruna, damage(amount)));
    table.send_intent(json!("undo"));
    assert_eq!((table.hit_points_of(&bruna), bruna.hit_points()), (7, 12));
    let unasked = json!({"campaign": table.campaign, "edit": {"type": "stand-in", "fighter": bruna.fighter_id()}});
    assert_eq!(table.app.try_call_json("campaign_edit", unasked), Err(Refusal::NoStandIn.into()));
}

#[test]
fn a_returning_player_gets_the_stand_in_s_steps_labelled_and_once_with_the_conflict_shown() {
    let table = Table::open();
    let mut bruna = table.seat_new_player("Bruna");
    let item = bruna.app.view(bruna.hero).sheet.inventory.containers.remove(0).items[0].id;
    let note = |text| json!({"type": "note-item", "item": item, "note": text});
    let copy = stand_in_for(&table, &bruna);
    table.quick_action(&bruna, damage(3));
    assert_eventually(8, || table.app.hit_points(copy));
    table.app.do_action(copy, json!({"type": "gain-xp", "amount": 40}));
    table.app.do_action(copy, note("do mestre"));
    table.app.do_action(copy, json!({"type": "inspire", "by": 1}));
    table.app.call_json("hero_act", json!({"id": new_id(), "hero": copy, "intent": "undo"}));
    table.play(json!({"type": "order", "targets": [bruna.fighter_id()], "order": {"type": "ask", "test": {"skill": "arcana"}}}));
    wait_for(|| seat_of(&table, copy)?.asks.pop());
    bruna.do_action(damage(2));
    bruna.do_action(note("da Bruna"));

    bruna.seat_action(json!({"type": "sit", "on": true}));
    for _ in 0..2 {
        table.wait_for_delivery(&bruna);
        assert_eventually(6, || table.hit_points_of(&bruna));
        let (view, seat) = (bruna.app.view(bruna.hero), bruna.seat());
        assert_eq!((view.sheet.experience.points, view.sheet.inspiration, view.history.undo.len()), (Some(40), 0, 8));
        assert!(view.history.undo[..6].iter().all(|it| matches!(it, Label::From { ally: None, .. })));
        assert_eq!((&seat.conflicts[..], seat.asks.len()), (&view.history.undo[2..3], 1));
        bruna.app.restart();
        bruna.app.backend.resume();
        assert_eventually(taverna_api::live::ConnectionStatus::Live, || bruna.connection_status());
    }
    assert_eq!(table.fighter(bruna.fighter_id()).control, Some(SeatControl::MayStandIn));
    assert_eq!(table.app.call_json("hero_list", json!({}))["bin"][0]["id"], json!(copy));
}

#[test]
fn steps_that_were_taken_before_the_master_heard_of_a_revocation_still_arrive() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let copy = stand_in_for(&table, &bruna);
    table.app.do_action(copy, damage(4));
    bruna.seat_action(json!({"type": "allow-stand-in", "on": false}));
    bruna.seat_action(json!({"type": "sit", "on": true}));
    assert_eventually((7, None), || (bruna.hit_points(), table.fighter(bruna.fighter_id()).control));
}

#[test]
fn the_row_stays_right_when_the_master_stops_standing_in_before_the_player_returns() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    let copy = stand_in_for(&table, &bruna);
    table.app.do_action(copy, damage(4));
    table.app.call_json("seat_act", json!({"id": new_id(), "hero": copy, "deed": {"type": "leave"}}));
    table.quick_action(&bruna, damage(2));
    assert_eq!(table.hit_points_of(&bruna), 12 - 1 - 4 - 2);
    bruna.seat_action(json!({"type": "sit", "on": true}));
    assert_eventually(5, || bruna.hit_points());
}
