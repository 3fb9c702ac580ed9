//! Class features that change a roll or a spell in a way of their own.

use taverna_api::{
    action::{Action, Payment, Slot, Usage},
    content::{Cost, Pick},
    sheet::{PowerId, SpellView},
    stats::Edge,
};

use crate::table::{Seat, blow, casting, entry, hero, switching_on};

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
    Action::Cast { spell: entry("spell:burning-hands"), class: None, paying: Payment::Slot(Slot::Level(2)), with }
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
