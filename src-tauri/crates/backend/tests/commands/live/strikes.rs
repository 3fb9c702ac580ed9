//! Tests damage, saves and checks between the master and seated players.

use serde_json::{Value, json};
use taverna_api::{
    ids::FighterId,
    live::{
        campaign::{FeedEvent, FeedLine},
        strikes::AnswerState,
    },
    sheet::LifeState,
};
use taverna_content::stats::DamageType;

use super::{
    Player, Table, assert_eventually,
    fights::{damage, seat_cleric},
    wait_for,
};

fn blast(table: &Table, target: &Player, amount: &str) {
    let (targets, save) = (json!([[target.fighter_id(), null]]), json!({"ability": "dex", "dc": 15, "half": true}));
    table.play(json!({"type": "blast", "blast": {"targets": targets, "amount": amount, "kind": "fire", "magical": true, "save": save}}));
}

fn settle(table: &Table, fighter: FighterId, ruling: &str) {
    table.play(json!({"type": "settle", "call": table.console().calls.pop().unwrap().call.id, "fighter": fighter, "ruling": ruling}));
}

fn aim_at(table: &Table, player: &Player, foe: FighterId) {
    table.app.load_dice(&vec![10; table.console().fighters.iter().filter(|it| !it.is_in_party()).count()]);
    table.play(json!({"type": "start"}));
    wait_for(|| player.seat().scene.order.into_iter().find(|it| it.id == foe));
    player.seat_action(json!({"type": "aim", "targets": [foe]}));
}

fn cast(spell: &str, paying: Value) -> Value {
    json!({"type": "cast", "spell": spell, "class": null, "paying": paying, "with": {}})
}

#[test]
fn a_player_s_hit_reaches_the_master_with_its_target_its_attack_and_its_type() {
    let table = Table::open();
    let (bruna, ogre) = (table.seat_new_player("Bruna"), table.add_creature("ogre"));
    aim_at(&table, &bruna, ogre);
    let attack = bruna.app.view(bruna.hero).sheet.attacks.remove(0);
    bruna.app.load_dice(&[15, 3]);
    let to_hit = bruna.do_action(json!({"type": "roll", "test": {"attack": attack.id}})).rolls[0].total;
    let dealt =
        bruna.do_action(json!({"type": "hit", "attack": attack.id, "critical": false, "riders": []})).rolls[0].total;

    let view = wait_for(|| table.console().strikes.pop());
    assert_eq!(
        (view.strike.attack.unwrap().total, &view.strike.damage[..]),
        (to_hit, &[(attack.damage.map(|it| it.kind), dealt)][..])
    );
    let target = view.targets[0];
    assert_eq!(
        (target.fighter, target.armor_class, target.hits, target.forecast.unwrap().least),
        (ogre, 11, Some(true), 59 - dealt)
    );
    table.play(
        json!({"type": "apply-strike", "strike": view.strike.id, "targets": [ogre], "half": false, "magical": false}),
    );
    assert_eq!((table.points(ogre), table.console().strikes.len()), (59 - dealt, 0));
    table.send_intent(json!("undo"));
    assert_eq!((table.points(ogre), table.console().strikes.len()), (59, 1));
}

#[test]
fn a_spell_s_save_and_its_condition_reach_the_master() {
    let table = Table::open();
    let (cleric, ogre) = (seat_cleric(&table), table.add_creature("ogre"));
    aim_at(&table, &cleric, ogre);
    cleric.app.load_dice(&[6]);
    cleric.do_action(cast("spell:sacred-flame", json!("free")));
    let stake = wait_for(|| table.console().strikes.pop()).strike.save.unwrap();
    assert_eq!((stake.damage(), stake.save.half), (vec![(Some(DamageType::Radiant), 6)], false));

    (0..2).for_each(|_| {
        drop(cleric.do_action(json!({"type": "level-up", "class": "class:cleric", "hit_points": "fixed"})))
    });
    cleric
        .do_action(json!({"type": "prepare", "class": "class:cleric", "spell": "spell:hold-person", "prepared": true}));
    cleric.do_action(cast("spell:hold-person", json!({"slot": {"level": 2}})));
    let held = wait_for(|| table.console().strikes.into_iter().nth(1));
    assert_eq!(held.condition.unwrap().en, "Paralyzed");
    table.app.load_dice(&[1]);
    table.play(
        json!({"type": "apply-strike", "strike": held.strike.id, "targets": [ogre], "half": false, "magical": true}),
    );
    assert_eq!(table.fighter(ogre).endings[0].0.id, "paralyzed");

    // Another spell that needs concentration ends the first, and frees the ogre.
    cleric.do_action(cast("spell:guidance", json!("free")));
    assert_eventually(0, || table.fighter(ogre).vitals.unwrap().states.len());
}

#[test]
fn a_spell_attack_can_name_its_target_after_the_roll() {
    let table = Table::open();
    let (cleric, ogre, wolf) = (seat_cleric(&table), table.add_creature("ogre"), table.add_creature("wolf"));
    aim_at(&table, &cleric, ogre);
    cleric.do_action(
        json!({"type": "prepare", "class": "class:cleric", "spell": "spell:guiding-bolt", "prepared": true}),
    );
    cleric.app.load_dice(&[15, 1, 2, 3, 4]);
    cleric.do_action(cast("spell:guiding-bolt", json!({"slot": {"level": 1}})));
    let targets = || Vec::from_iter(table.console().strikes.into_iter().map(|it| it.strike.targets));
    assert_eventually(vec![vec![ogre]], targets);
    cleric.seat_action(json!({"type": "aim", "targets": [wolf], "again": true}));
    assert_eventually(vec![vec![wolf]], targets);
}

#[test]
fn an_attack_roll_of_an_earlier_round_is_not_taken_for_later_damage() {
    let table = Table::open();
    let (bruna, ogre) = (table.seat_new_player("Bruna"), table.add_creature("ogre"));
    aim_at(&table, &bruna, ogre);
    let attack = bruna.app.view(bruna.hero).sheet.attacks.remove(0).id;
    bruna.app.load_dice(&[15, 3]);
    bruna.do_action(json!({"type": "roll", "test": {"attack": attack}}));
    table.play(json!({"type": "next"}));
    assert_eventually(Some(1), || bruna.seat().scene.round);
    bruna.do_action(json!({"type": "hit", "attack": attack, "critical": false, "riders": []}));
    assert_eq!(wait_for(|| table.console().strikes.pop()).strike.attack, None);
}

#[test]
fn the_attack_of_a_creature_that_has_left_reads_as_the_creature_s_name() {
    let table = Table::open();
    let (bruna, wolf) = (table.seat_new_player("Bruna"), table.add_creature("wolf"));
    aim_at(&table, &bruna, wolf);
    table.app.load_dice(&[19, 1, 1]);
    table.play(json!({"type": "attack", "fighter": wolf, "at": 2, "edge": null, "targets": [bruna.fighter_id()]}));
    table.play(json!({"type": "end"}));
    let name_of_attack = |line: FeedLine| match line.what {
        FeedEvent::Rolled(rolls) => Some(rolls.into_iter().find(|it| it.is_attack())?.with?.en.to_string()),
        _ => None,
    };
    assert_eventually(Some("Wolf".to_owned()), || bruna.seat().scene.feed.into_iter().find_map(name_of_attack));
}

#[test]
fn a_redo_keeps_the_save_that_the_player_has_rolled() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    blast(&table, &bruna, "9");
    wait_for(|| bruna.seat().asks.pop());
    bruna.app.load_dice(&[19]);
    bruna.do_action(json!({"type": "roll", "test": {"save": "dex"}}));
    assert_eventually(Some(true), || table.console().calls[0].call.answers[0].passed);
    table.send_intent(json!("undo"));
    assert_eventually(12, || bruna.hit_points());
    table.send_intent(json!("redo"));
    assert_eventually((12 - 4, 0), || (bruna.hit_points(), bruna.seat().asks.len()));
}

#[test]
fn the_master_rolls_a_seat_s_initiative_and_the_request_goes_away() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.play(json!({"type": "start"}));
    wait_for(|| bruna.seat().asks.pop());
    table.app.load_dice(&[13]);
    table.play(json!({"type": "act", "fighter": bruna.fighter_id(), "action": {"type": "roll", "test": "initiative"}}));
    let bonus = bruna.app.view(bruna.hero).sheet.initiative.total();
    assert_eq!(table.fighter(bruna.fighter_id()).initiative, Some(13 + bonus));
    table.play(json!({"type": "next"}));
    assert_eventually(0, || bruna.seat().asks.len());
}

#[test]
fn a_save_that_indomitable_turns_into_a_success_takes_half() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    (1..9).for_each(|_| {
        drop(bruna.do_action(json!({"type": "level-up", "class": "class:fighter", "hit_points": "fixed"})))
    });
    let full = bruna.hit_points();
    blast(&table, &bruna, "21");
    wait_for(|| bruna.seat().asks.pop());
    bruna.app.load_dice(&[2, 19]);
    let failed = bruna.do_action(json!({"type": "roll", "test": {"save": "dex"}}));
    assert_eq!(bruna.hit_points(), full - 21);
    bruna.do_action(json!({"type": "amend", "roll": failed.rolls[0], "power": failed.view.amendments[0].power}));
    assert_eq!(bruna.hit_points(), full - 10);
    assert_eventually(Some(true), || table.console().calls[0].call.answers[0].passed);
    table.send_intent(json!("undo"));
    assert_eventually(full, || bruna.hit_points());
}

#[test]
fn a_dismissed_save_waits_on_the_master_who_rolls_it_and_it_counts_once() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    blast(&table, &bruna, "9");
    bruna.seat_action(json!({"type": "dismiss", "ask": wait_for(|| bruna.seat().asks.pop()).id}));
    assert_eventually(AnswerState::Dismissed, || table.console().calls[0].call.answers[0].state);
    table.app.load_dice(&[19]);
    settle(&table, bruna.fighter_id(), "roll");
    assert_eventually(12 - 4, || bruna.hit_points());

    // The player rolls while the master, who cannot reach her, rules. Her own roll stands.
    blast(&table, &bruna, "2");
    wait_for(|| bruna.seat().asks.pop());
    table.wait_for_absence(&bruna);
    bruna.app.load_dice(&[19]);
    bruna.do_action(json!({"type": "roll", "test": {"save": "dex"}}));
    settle(&table, bruna.fighter_id(), "failed");
    bruna.seat_action(json!({"type": "sit", "on": true}));
    table.wait_for_delivery(&bruna);
    assert_eventually((7, Some(true)), || {
        (bruna.hit_points(), table.console().calls.pop().unwrap().call.answers[0].passed)
    });
}

#[test]
fn a_group_check_keeps_its_dc_from_the_players_and_tallies_their_rolls() {
    let table = Table::open();
    let (bruna, card) = (table.seat_new_player("Bruna"), table.add_card());
    table.play(json!({"type": "order", "targets": [bruna.fighter_id(), card], "order": {"type": "ask", "test": {"skill": "arcana"}, "dc": 15}}));
    assert_eq!(wait_for(|| bruna.seat().asks.pop()).stake, None);
    settle(&table, card, "failed");
    assert_eq!(table.console().calls[0].group_passes, None);
    bruna.app.load_dice(&[20]);
    bruna.do_action(json!({"type": "roll", "test": {"skill": "arcana"}}));
    assert_eventually(Some(true), || table.console().calls[0].group_passes);
}

#[test]
fn a_player_is_asked_for_the_save_that_ends_a_condition() {
    let table = Table::open();
    let (bruna, _) = (table.seat_new_player("Bruna"), table.add_card());
    let until = json!({"save": {"ability": "wis", "dc": 12}});
    table.quick_action(
        &bruna,
        json!({"type": "condition", "condition": "condition:frightened", "on": true, "rounds": null, "until": until}),
    );
    ["start", "next", "next"].iter().for_each(|it| table.play(json!({"type": it})));
    assert_eq!(wait_for(|| bruna.seat().asks.into_iter().find_map(|it| it.condition)).en, "Frightened");
    bruna.app.load_dice(&[19]);
    bruna.do_action(json!({"type": "roll", "test": {"save": "wis"}}));
    assert_eventually((0, 0), || (bruna.active_states().len(), table.fighter(bruna.fighter_id()).endings.len()));
}

#[test]
fn a_medicine_check_of_ten_stabilizes_an_ally() {
    let table = Table::open();
    let [bruna, caio] = ["Bruna", "Caio"].map(|name| table.seat_new_player(name));
    caio.do_action(damage(12));
    wait_for(|| bruna.seat().scene.order.into_iter().find(|it| it.dying));
    for face in [1, 19] {
        assert_ne!(caio.app.view(caio.hero).sheet.hit_points.life, LifeState::Stable);
        bruna.seat_action(json!({"type": "tend", "ally": caio.fighter_id()}));
        bruna.app.load_dice(&[face]);
        bruna.do_action(json!({"type": "roll", "test": {"skill": "medicine"}}));
    }
    assert_eventually(LifeState::Stable, || caio.app.view(caio.hero).sheet.hit_points.life);
}

#[test]
fn the_master_s_scroll_comes_with_its_spell() {
    let table = Table::open();
    let bruna = table.seat_new_player("Bruna");
    table.quick_action(
        &bruna,
        json!({"type": "item", "entry": "item:spell-scroll-3rd", "quantity": 1, "spell": "spell:fireball"}),
    );
    let items = || bruna.app.view(bruna.hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
    wait_for(|| items().find(|it| it.entry.name.en.contains("Fireball")));
}
