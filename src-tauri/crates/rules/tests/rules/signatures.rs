//! Class features that change a roll or a spell in a way of their own.

use taverna_api::{
    Error, Refusal,
    action::{Action, Payment, Slot, Test, Usage},
    content::{Cost, Pick},
    roll::Verdict,
    sheet::{Life, PowerId, SpellView},
    stats::{Ability, Edge},
};

use crate::table::{Seat, blow, casting, casting_with, entry, hero, rolling, switching_on};

fn granted(mut seat: Seat, ids: &[&str]) -> Seat {
    seat.hero.granted.extend(ids.iter().map(|id| Pick::Entry(entry(id))));
    seat
}

fn power(feature: &str, id: &str) -> PowerId {
    PowerId { entry: entry(&format!("feature:{feature}")), id: id.into(), item: None }
}

fn using(feature: &str, id: &str) -> Action {
    Action::UsePower { power: power(feature, id), with: Usage::default() }
}

fn burning_hands(feature: &str) -> Action {
    let with = Usage { shaped_by: vec![power(feature, "use")], ..Usage::default() };
    casting_with("burning-hands", Payment::Slot(Slot::Level(2)), with)
}

fn spell(seat: &Seat, id: &str) -> SpellView {
    seat.sheet().magic.spells.into_iter().find(|it| it.entry.id.id == id).unwrap()
}

#[test]
fn overchannel_deals_the_most_of_4d6_without_rolling() {
    let mut seat =
        granted(hero("human", "wizard", [9; 6]).levels("wizard", 2), &["feature:overchannel", "spell:burning-hands"]);
    assert_eq!(seat.totals(burning_hands("overchannel"), &[]), [24]);
    seat.check("uses.overchannel 0");
}

#[test]
fn an_empowered_spell_rerolls_its_lowest_dice_once_up_to_the_modifier() {
    // CHA 14.
    let sorcerer = hero("human", "sorcerer", [13; 6]).levels("sorcerer", 2);
    let mut seat = granted(sorcerer, &["feature:metamagic-empowered-spell", "spell:burning-hands"]);
    let empowered = || burning_hands("metamagic-empowered-spell");
    assert_eq!(seat.totals(empowered(), &[3, 1, 6, 2, 1, 5]), [3 + 6 + 1 + 5]);
    assert_eq!(seat.totals(empowered(), &[4, 4, 6, 3, 2]), [4 + 4 + 6 + 2]);
}

#[test]
fn invocations_lengthen_the_blast_and_open_known_rituals_and_pact_spells_show_at_their_slot() {
    let spells = ["spell:eldritch-blast", "spell:hellish-rebuke", "spell:comprehend-languages"];
    let plain = granted(hero("human", "warlock", [13; 6]).levels("warlock", 4), &spells);
    assert_eq!(
        (spell(&plain, "eldritch-blast").range, spell(&plain, "comprehend-languages").ways.ritual),
        (None, false)
    );
    assert_eq!(spell(&plain, "hellish-rebuke").deed.unwrap().damage[0].amount.formula(), "4d10");
    let mut seat = granted(
        plain,
        &["feature:eldritch-invocation-eldritch-spear", "feature:eldritch-invocation-book-of-ancient-secrets"],
    );
    assert_eq!(
        (spell(&seat, "eldritch-blast").range.unwrap().total, spell(&seat, "hellish-rebuke").range),
        (300, None)
    );
    seat.act(casting("comprehend-languages", Payment::Ritual));
}

#[test]
fn action_surge_gives_the_action_back() {
    let mut seat = hero("human", "fighter", [13; 6]).levels("fighter", 1);
    [Action::NewTurn, Action::Mark { cost: Cost::Action, used: true }, using("action-surge-1-use", "use")]
        .into_iter()
        .for_each(|it| seat.act(it));
    assert!(seat.sheet().turn.used.is_empty());
}

#[test]
fn feral_senses_attack_blind_without_disadvantage() {
    let edge = |levels| {
        let mut seat = hero("human", "ranger", [13; 6]).levels("ranger", levels);
        seat.act(switching_on("condition:blinded"));
        seat.sheet().attacks[0].hit.edge
    };
    assert_eq!([edge(16), edge(17)], [Some(Edge::Disadvantage), None]);
}

#[test]
fn a_blessed_healer_at_0_hit_points_cannot_heal_itself_for_nothing() {
    let mut seat = granted(hero("human", "cleric", [13; 6]), &["feature:blessed-healer"]);
    let is_offered = |seat: &Seat| seat.sheet().powers.iter().any(|it| it.id.entry.id == "blessed-healer");
    assert!(is_offered(&seat));
    seat.act(blow(10, None));
    assert!(!is_offered(&seat));
}

fn at_level(class: &str, level: usize) -> Seat {
    // Every modifier is +2.
    hero("human", class, [13; 6]).levels(class, level - 1)
}

/// Rolls the test, and amends it with the feature. Returns both totals.
fn amended(seat: &mut Seat, test: Test, first: &[u16], feature: &str, id: &str, then: &[u16]) -> [i32; 2] {
    let before = seat.hero.clone();
    let roll = Box::new(seat.play(rolling(test), first).unwrap().remove(0));
    if matches!(test, Test::DeathSave | Test::Concentration) {
        seat.hero = before;
    }
    [roll.total, seat.totals(Action::Amend { roll, power: power(feature, id) }, then)[0]]
}

#[test]
fn indomitable_rolls_a_save_again_keeps_the_new_die_and_changes_no_check() {
    let mut seat = at_level("fighter", 9);
    let check = Box::new(seat.play(rolling(Test::Check(Ability::Con)), &[3]).unwrap().remove(0));
    let refused = seat.play(Action::Amend { roll: check, power: power("indomitable-1-use", "use") }, &[]);
    assert_eq!(refused, Err(Refusal::NotThatWay.into()));
    assert_eq!(seat.play(using("indomitable-1-use", "use"), &[]), Err(Refusal::NotThatWay.into()));
    assert_eq!(amended(&mut seat, Test::Save(Ability::Con), &[5], "indomitable-1-use", "use", &[2]), [11, 8]);
    seat.check("uses.indomitable 0");
}

#[test]
fn an_amended_save_keeps_the_concentration_or_counts_as_a_success_against_death() {
    let mut seat = granted(at_level("warlock", 6), &["feature:dark-ones-own-luck", "spell:bless"]);
    seat.act(casting_with("bless", Payment::Slot(Slot::Pact), Usage { on_self: Some(false), ..Usage::default() }));
    seat.act(blow(4, None));
    assert_eq!(amended(&mut seat, Test::Concentration, &[3], "dark-ones-own-luck", "use", &[5]), [5, 10]);
    assert_eq!(seat.sheet().magic.concentration.unwrap().saves_due, [0; 0]);

    let mut seat = at_level("monk", 14);
    seat.act(blow(seat.sheet().hit_points.max.total, None));
    assert_eq!(amended(&mut seat, Test::DeathSave, &[1], "diamond-soul", "use", &[5]), [6, 10]);
    assert_eq!(seat.sheet().hit_points.life, Life::Dying { successes: 1, failures: 0 });
    seat.check("uses.ki 13");
}

#[test]
fn stroke_of_luck_makes_a_20_of_a_check_and_a_hit_of_a_natural_1() {
    let mut seat = at_level("rogue", 20);
    assert_eq!(amended(&mut seat, Test::Check(Ability::Int), &[4], "stroke-of-luck", "use", &[]), [6, 22]);
    seat.act(Action::ShortRest);
    let roll = Box::new(seat.play(rolling(Test::Attack(seat.sheet().attacks[0].id)), &[1]).unwrap().remove(0));
    let rolls = seat.play(Action::Amend { roll, power: power("stroke-of-luck", "use") }, &[]).unwrap();
    assert_eq!(rolls[0].verdict, Some(Verdict::Hit));
}

#[test]
fn peerless_skill_adds_the_bard_s_die_and_foe_slayer_adds_wisdom() {
    // Jack of All Trades gives 2.
    let mut bard = granted(at_level("bard", 14), &["feature:peerless-skill"]);
    assert_eq!(amended(&mut bard, Test::Check(Ability::Str), &[6], "peerless-skill", "use", &[10]), [10, 20]);
    let mut ranger = at_level("ranger", 20);
    let strike = Test::Attack(ranger.sheet().attacks[0].id);
    assert_eq!(amended(&mut ranger, strike, &[6], "foe-slayer", "aim", &[]), [14, 16]);
}

#[test]
fn initiative_refills_only_an_empty_pool() {
    for (class, pool, all, back) in [("monk", "ki", 20, 4), ("bard", "bardic-inspiration", 2, 1)] {
        let mut seat = at_level(class, 20);
        let spend = Action::SpendUse { resource: pool.into() };
        (1..all).for_each(|_| seat.act(spend.clone()));
        seat.totals(rolling(Test::Initiative), &[10]);
        seat.check(&format!("uses.{pool} 1"));
        seat.act(spend);
        seat.totals(rolling(Test::Initiative), &[10]);
        seat.check(&format!("uses.{pool} {back}"));
    }
}

#[test]
fn relentless_rage_asks_for_a_rising_save_and_only_in_a_rage() {
    let mut seat = at_level("barbarian", 11);
    let (max, rally) = (seat.sheet().hit_points.max.total, using("relentless-rage", "use"));
    seat.act(blow(max, None));
    assert_eq!(seat.play(rally.clone(), &[]), Err(Error::NotOnSheet));

    [Action::Heal { amount: 1 }, switching_on("state:raging"), blow(3, None)].into_iter().for_each(|it| seat.act(it));
    // The save is +6, against DC 10 and then 15.
    assert_eq!(seat.totals(rally.clone(), &[4]), [10]);
    assert_eq!((seat.sheet().hit_points.current, seat.sheet().states[0].entry.id.id.as_str()), (1, "raging"));
    seat.act(blow(3, None));
    assert_eq!(seat.totals(rally.clone(), &[8]), [14]);
    assert_eq!(seat.sheet().hit_points.current, 0);
    assert_eq!(seat.play(rally, &[]), Err(Error::NotOnSheet));
}

#[test]
fn relentless_endurance_keeps_the_rage_and_other_healing_does_not() {
    let mut seat = hero("half-orc", "barbarian", [15, 13, 14, 8, 12, 10]);
    [switching_on("state:raging"), blow(15, None)].into_iter().for_each(|it| seat.act(it));
    let mut healed = seat.clone();
    seat.totals(using("relentless-endurance", "use"), &[]);
    seat.check("hp 1, on.raging true");
    healed.act(Action::Heal { amount: 1 });
    healed.check("hp 1, on.raging false");
}

#[test]
fn stonecunning_is_a_history_check_with_twice_the_proficiency_and_the_hero_s_edges() {
    let mut seat = hero("hill-dwarf", "fighter", [15, 13, 14, 12, 10, 8]);
    assert_eq!(seat.totals(using("stonecunning", "recall"), &[9]), [9 + 1 + 4]);
    seat.act(switching_on("condition:poisoned"));
    assert_eq!(seat.totals(using("stonecunning", "recall"), &[9, 3]), [3 + 1 + 4]);
}
