//! What is added to a hit, and what shapes a casting.

use taverna_api::{
    Error,
    action::{Action, Payment, Slot, Usage},
    content::Cost,
    sheet::AttackId,
};
use taverna_rules::catalogue::spell_list;

use crate::table::{PACK, Seat, casting, casting_with, entry, hero};

fn hitting(seat: &Seat, weapon: &str, critical: bool, rider: &str, slot: Option<Slot>) -> Action {
    let riders = vec![(seat.power(rider), Usage { slot, ..Usage::default() })];
    Action::Hit { attack: AttackId::Weapon(seat.item(weapon)), critical, riders }
}

/// Level 3, with 3 sorcery points and Charisma 16.
fn sorcerer(first: &str, second: &str) -> Seat {
    let options = [first, second].map(|it| format!("metamagic-{it}-spell"));
    let seat = hero("human", "sorcerer", [9, 9, 9, 9, 9, 15]).levels("sorcerer", 2);
    seat.picks(&[&options[0], &options[1], "fire-bolt", "mage-armor", "hold-person"])
}

fn shaped(seat: &Seat, spell: &str, paying: Payment, how: &str) -> Action {
    let with = Usage { shaped_by: vec![seat.power(&format!("metamagic-{how}-spell"))], ..Usage::default() };
    casting_with(spell, paying, with)
}

#[test]
fn a_critical_smite_doubles_the_dice_of_the_slot_that_it_spends() {
    let mut seat = hero("human", "paladin", [15, 9, 9, 9, 9, 13]).levels("paladin", 4).equipped(&["longsword"]);
    // 2d8 + 3, and 3d8 twice.
    let action = hitting(&seat, "longsword", true, "divine-smite", Some(Slot::Level(2)));
    assert_eq!(seat.totals(action, &[4, 5, 1, 2, 3, 4, 5, 6]), [12, 21]);
    seat.check("slots.left [4,1]");
}

#[test]
fn sneak_attack_rides_a_finesse_weapon_and_no_other() {
    let mut seat = hero("human", "rogue", [9, 15, 9, 9, 9, 9]).levels("rogue", 2).equipped(&["rapier", "club"]);
    assert_eq!(seat.play(hitting(&seat, "club", false, "sneak-attack", None), &[1]), Err(Error::NotOffered));
    assert_eq!(seat.totals(hitting(&seat, "rapier", false, "sneak-attack", None), &[8, 6, 2]), [11, 8]);
}

#[test]
fn hunters_mark_rides_while_it_is_held() {
    let ranger = hero("human", "ranger", [9, 15, 9, 9, 13, 9]).levels("ranger", 1);
    let mut seat = ranger.picks(&["hunters-mark"]).equipped(&["shortsword"]);
    seat.act(casting("hunters-mark", Payment::Slot(Slot::Level(1))));
    assert_eq!(seat.totals(hitting(&seat, "shortsword", false, "hunters-mark", None), &[2, 5]), [5, 5]);
    seat.act(Action::EndConcentration);
    assert!(seat.sheet().attacks[0].riders.is_empty());
}

#[test]
fn a_twinned_spell_costs_its_level_and_rolls_twice() {
    let mut seat = sorcerer("twinned", "subtle");
    assert_eq!(seat.totals(shaped(&seat, "fire-bolt", Payment::Free, "twinned"), &[10, 3, 12, 9]), [15, 3, 17, 9]);
    seat.check("uses.sorcery-points 2");
    seat.act(shaped(&seat, "hold-person", Payment::Slot(Slot::Level(2)), "twinned"));
    seat.check("uses.sorcery-points 0, slots.left [4,1]");
    assert_eq!(seat.play(shaped(&seat, "fire-bolt", Payment::Free, "subtle"), &[]), Err(Error::NoUsesLeft));
}

#[test]
fn a_quickened_spell_takes_the_bonus_action_and_an_extended_one_lasts_twice_as_long() {
    let mut seat = sorcerer("quickened", "extended");
    seat.act(Action::NewTurn);
    seat.totals(shaped(&seat, "fire-bolt", Payment::Free, "quickened"), &[10, 3]);
    assert_eq!(seat.sheet().turn.used, [Cost::BonusAction].into());
    seat.act(shaped(&seat, "mage-armor", Payment::Slot(Slot::Level(1)), "extended"));
    // 16 hours.
    assert_eq!(seat.sheet().states[0].rounds_left, Some(9600));
    seat.check("uses.sorcery-points 0");
}

#[test]
fn a_wizard_prepares_from_the_book_and_copies_what_is_not_in_it() {
    let mut seat = hero("human", "wizard", [9, 9, 9, 15, 9, 9]).picks(&["shield"]);
    seat.act(Action::Scribe { spell: entry("spell:sleep") });
    let list = spell_list(&PACK, &seat.hero, &entry("class:wizard"));
    assert_eq!(list.preparable, [entry("spell:shield"), entry("spell:sleep")]);
    let copyable = ["magic-missile", "sleep", "cure-wounds", "fireball", "fire-bolt"]
        .map(|id| list.copyable.contains(&entry(&format!("spell:{id}"))));
    assert_eq!(copyable, [true, false, false, false, false]);
}
