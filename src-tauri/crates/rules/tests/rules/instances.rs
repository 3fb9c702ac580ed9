//! Each casting is an instance of its own: the most potent counts, and each ends alone.

use proptest::prelude::*;
use taverna_api::{
    action::{Action, Aid, AllyCasting, Payment, Slot, Test, UsageOptions},
    ids::{ActionId, FighterId},
    sheet::DormantReason,
};
use taverna_content::{EffectKind, Entry, Moment, language::Localized};
use taverna_rules::{Hero, apply, derive};
use uuid::Uuid;

use crate::test_hero::{
    PACK, TestHero, cast_action_with, cast_with_slot, entry, fighter, hero_of, new_hero, roll_action, seeded_config,
    switch_on_action,
};

fn casting_by(ally: u128) -> AllyCasting {
    AllyCasting { id: ActionId(Uuid::from_u128(ally)), caster: Localized::same("Ana"), undone: false }
}

fn bless_from(ally: u128) -> Action {
    let (state, casting) = (entry("spell:bless"), Some(casting_by(ally)));
    Action::Receive {
        aid: Aid::State { state, level: 1, ability: None, rounds: Some(10), modifier: None, dc: None, casting },
    }
}

fn end_of_bless_from(ally: u128) -> Action {
    Action::Receive { aid: Aid::EndCasting { state: entry("spell:bless"), casting: casting_by(ally) } }
}

fn dice_added_to_saves(hero: &TestHero) -> Vec<String> {
    hero.sheet().abilities[0].save.counted().filter_map(|term| term.dice).map(|dice| dice.to_string()).collect()
}

#[test]
fn aid_at_fourth_level_outdoes_a_later_one_at_second() {
    // A cleric 7 has 8 + 6 × 5 + 7 × 2 hit points.
    let mut hero = hero_of("cleric", 7).with_prepared("cleric", &["aid"]);
    hero.act(cast_with_slot("aid", 4));
    hero.act(cast_with_slot("aid", 2));
    hero.assert_figures("hp.max 67, hp 67");
    let dormant: Vec<_> = hero.sheet().states.iter().map(|it| (it.upcast, it.dormant)).collect();
    assert_eq!(dormant, [(Some(4), None), (None, Some(DormantReason::Outdone))]);
    hero.act(Action::EndInstance { state: entry("spell:aid"), number: 0 });
    hero.assert_figures("hp.max 57");
}

#[test]
fn an_ally_s_bless_outlasts_the_hero_s_own() {
    let mut hero = hero_of("cleric", 1).with_prepared("cleric", &["bless"]);
    hero.act(bless_from(1));
    hero.act(cast_with_slot("bless", 1));
    assert_eq!(dice_added_to_saves(&hero), ["1d4"]);
    hero.act(Action::EndConcentration);
    assert_eq!(dice_added_to_saves(&hero), ["1d4"]);
}

#[test]
fn bless_lasts_until_both_clerics_have_stopped() {
    let mut hero = fighter();
    [bless_from(1), bless_from(2), end_of_bless_from(1)].into_iter().for_each(|action| hero.act(action));
    assert_eq!(dice_added_to_saves(&hero), ["1d4"]);
    hero.act(end_of_bless_from(2));
    assert_eq!(dice_added_to_saves(&hero), [""; 0]);
}

#[test]
fn heroism_gives_the_caster_s_modifier_each_turn_and_takes_it_when_it_ends() {
    let mut paladin = new_hero("human", "paladin", [13, 9, 13, 9, 9, 15])
        .add_levels("paladin", 1)
        .with_prepared("paladin", &["heroism"]);
    let on_ally =
        UsageOptions { on_self: Some(false), allies: vec![FighterId(Uuid::nil())], ..UsageOptions::default() };
    paladin.act(cast_action_with("heroism", Payment::Slot(Slot::Level(1)), on_ally));
    let given = paladin.stored.on_allies.values().next().unwrap();

    let mut ally = new_hero("human", "fighter", [13, 13, 13, 9, 9, 7]);
    ally.act(Action::Receive { aid: given.active.as_aid(&given.state, Some(casting_by(1))) });
    for _ in 0..2 {
        ally.act(Action::NewTurn);
        ally.assert_figures("temporary 3");
        ally.act(crate::test_hero::damage_action(2, None));
    }
    ally.act(Action::Receive { aid: Aid::EndCasting { state: entry("spell:heroism"), casting: casting_by(1) } });
    ally.assert_figures("temporary 0, hp 12");
}

#[test]
fn shillelagh_uses_the_ability_that_it_was_cast_with() {
    let hero = new_hero("human", "sorcerer", [7, 9, 9, 9, 13, 17]).add_levels("druid", 1);
    let mut hero = hero.with_picks(&["shillelagh"]).with_equipped(&["quarterstaff"]);
    hero.act(cast_action_with("shillelagh", Payment::Free, UsageOptions::default()));
    // Wisdom 14 gives +2, where Charisma 18 would give +4.
    hero.assert_figures("attack.quarterstaff 4, damage.quarterstaff 1d8+2");
}

#[test]
fn an_ally_s_spell_lasts_through_the_turn_in_which_its_rounds_run_out() {
    let mut hero = fighter();
    hero.act(bless_from(1));
    (0..10).for_each(|_| hero.act(Action::NewTurn));
    // The caster's eleventh turn has not come yet, so this attack is still blessed.
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(taverna_api::sheet::AttackId::Unarmed)), &[10, 4]), [19]);
    hero.act(end_of_bless_from(1));
    hero.assert_figures("on.bless false");
}

#[test]
fn antimagic_suspends_spells_and_magic_items_while_it_lasts() {
    let mut hero = fighter().with_equipped(&["ring-of-protection"]);
    hero.act(switch_on_action("spell:shield-of-faith"));
    hero.assert_figures("ac 12");
    hero.act(switch_on_action("spell:antimagic-field"));
    hero.assert_figures("ac 9");
    hero.act(Action::SwitchOff { state: entry("spell:antimagic-field") });
    hero.assert_figures("ac 12");
}

/// Returns whether the rules mean an entry to leave nothing behind. Some do leave something, as Haste leaves lethargy.
fn is_meant_to_leave_no_trace(entry: &Entry) -> bool {
    let lasting = [Moment::Starts, Moment::Ends, Moment::Change];
    entry.effects.iter().all(|effect| match &effect.kind {
        EffectKind::Trigger(trigger) if trigger.on.iter().any(|it| lasting.contains(it)) => {
            let does = &trigger.does;
            does.switches_on.is_none()
                && does.backlash.is_none()
                && does.own_save.is_none()
                && does.heals.is_none()
                && does.bestows.is_none()
                && !does.kills
                && !(does.ends_this && does.temporary.is_some())
        }
        EffectKind::Grant { entries } => entries.iter().all(|it| is_meant_to_leave_no_trace(PACK.get(it).unwrap())),
        _ => true,
    })
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn instances_started_and_ended_in_any_order_leave_no_trace(
        steps in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, 1..=5_u8, any::<bool>()), 1..14),
    ) {
        let lasts = |it: &&Entry| it.state().is_some() || (it.spell().is_some() && !it.effects.is_empty());
        let all: Vec<_> = PACK.entries().filter(lasts).filter(|it| is_meant_to_leave_no_trace(it)).collect();
        // Few entries are drawn from, so that several instances of one are common.
        let few: Vec<_> = steps.iter().take(4).map(|(index, ..)| index.get(&all).reference()).collect();
        let start = hero_of("cleric", 9).with_equipped(&["club"]).stored;
        let act = |hero: Hero, action| apply(&PACK, &hero, &action, &mut |_| 1).map_or(hero, |it| it.hero);
        let end = |hero: Hero, index: &prop::sample::Index| {
            let id = hero.states.keys().nth(index.index(hero.states.len())).unwrap().clone();
            act(hero, Action::EndInstance { state: id.entry, number: id.number })
        };
        let mut hero = start.clone();
        for (index, which, level, ends) in &steps {
            let state = few[which % few.len()].clone();
            hero = match *ends && !hero.states.is_empty() {
                true => end(hero, index),
                false => act(hero, Action::SwitchOn { state, level: Some(*level), weapon: None, modifier: Some(3) }),
            };
        }
        for (index, ..) in steps.iter().cycle().take(40) {
            hero = if hero.states.is_empty() { hero } else { end(hero, index) };
        }
        // The fourth stage of exhaustion halves the hit point maximum, and its end heals nothing.
        let hero = Hero { damage: if few.contains(&entry("condition:exhaustion")) { 0 } else { hero.damage }, ..hero };
        prop_assert_eq!(&hero, &start);
        prop_assert_eq!(derive(&PACK, &hero), derive(&PACK, &start));
    }
}
