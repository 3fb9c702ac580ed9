//! Tests the properties that hold for any hero, any gear and any sequence of actions.

use proptest::{prelude::*, sample::select};
use strum::VariantArray;
use taverna_api::{
    Error, Objection,
    action::{Action, Payment, Slot, Test, UsageOptions},
    figure::Figure,
    ids::CompanionId,
    preview::{Measure, MeasureValue},
    sheet::Sheet,
};
use taverna_content::{CompanionBond, EntryKind, Pick, PowerTrigger, Ruleset, TestKind, stats::Ability, stats::Place};
use taverna_rules::{Hero, Pack, apply, apply_in_context, preview};
use uuid::Uuid;

use crate::test_hero::{
    PACK, TestHero, both_packs, context_for, damage_action, entry, new_hero, roll_action, seeded_config,
    switch_on_action,
};

fn any_item_id() -> impl Strategy<Value = String> {
    prop_oneof![select(entry_ids(EntryKind::Item)), any_magic_item_id()]
}

fn entry_ids(kind: EntryKind) -> Vec<String> {
    PACK.of_kind(kind).map(|entry| entry.id.to_string()).collect()
}

fn any_magic_item_id() -> impl Strategy<Value = String> {
    select(&["ring-of-protection", "bracers-of-defense", "amulet-of-health", "curse", "boots", "shackles"][..])
        .prop_map(String::from)
}

fn any_hero() -> impl Strategy<Value = TestHero> {
    let classes = || select(entry_ids(EntryKind::Class));
    (
        select(entry_ids(EntryKind::Race)),
        classes(),
        classes(),
        0..19_usize,
        prop::array::uniform6(1..=30),
        select(Ruleset::VARIANTS),
    )
        .prop_map(|(race, first, second, levels, scores, ruleset)| {
            new_hero(&race, &first, scores).add_levels(&second, levels).under(ruleset)
        })
}

fn equip_all(hero: TestHero, ids: &[String]) -> TestHero {
    hero.with_equipped(&ids.iter().map(String::as_str).collect::<Vec<_>>())
}

fn all_figures(sheet: &Sheet) -> Vec<&Figure> {
    let mut figures = vec![&sheet.armor_class, &sheet.initiative, &sheet.speed, &sheet.passive_perception];
    figures.extend([&sheet.proficiency, &sheet.hit_points.max, &sheet.inventory.capacity]);
    figures.extend(sheet.abilities.iter().flat_map(|view| [&view.score, &view.check, &view.save]));
    figures.extend([&sheet.attacks_per_action, &sheet.hit_points.death_save, &sheet.passive_insight]);
    figures
        .extend(sheet.other_speeds.iter().map(|(_, speed)| speed).chain(sheet.senses.iter().map(|(_, range)| range)));
    figures
        .extend(sheet.resources.iter().map(|pool| &pool.max).chain(sheet.magic.slots.iter().map(|slots| &slots.max)));
    figures.extend(sheet.magic.casters.iter().flat_map(|it| [&it.dc, &it.attack].into_iter().chain(&it.prepares)));
    let activities = sheet.powers.iter().filter_map(|power| power.deed.as_ref());
    figures.extend(activities.flat_map(|activity| {
        activity.damage.iter().map(|damage_roll| &damage_roll.amount).chain(&activity.heals).chain(&activity.attack)
    }));
    figures.extend(sheet.skills.iter().map(|view| &view.bonus));
    figures.extend(sheet.attacks.iter().map(|attack| &attack.hit));
    figures.extend(sheet.attacks.iter().filter_map(|attack| Some(&attack.damage.as_ref()?.amount)));
    figures
}

/// Uses the number to choose an action: either one that the sheet offers, or a general one such as damage or a rest.
fn action_from_number(sheet: &Sheet, number: usize) -> Action {
    let states = PACK.entries().filter(|it| it.state().is_some() || it.spell().is_some()).map(|it| it.reference());
    let states: Vec<_> = states.collect();
    let items: Vec<_> = sheet.inventory.containers.iter().flat_map(|it| &it.items).map(|it| it.id).collect();
    let (kind, index) = (number % 16, number / 16);
    let creature = || PACK.of_kind(EntryKind::Creature).nth(index % 334).unwrap().reference();
    match kind {
        0 | 1 if !sheet.powers.is_empty() => Action::UsePower {
            power: sheet.powers[index % sheet.powers.len()].id.clone(),
            with: UsageOptions::default(),
        },
        2 | 3 => switch_on_action(&states[index % states.len()].to_string()),
        4 if !items.is_empty() => Action::MoveItem { item: items[index % items.len()], to: Place::Chest },
        5 if !items.is_empty() => Action::PutInside { item: items[index % items.len()], container: items[0] },
        6 => roll_action(Test::DeathSave),
        7 => Action::LongRest,
        8 => Action::PassTime { rounds: index as u32 },
        9 => Action::LevelDown,
        10 => match sheet.states.iter().find(|it| it.awaits_form) {
            Some(state) => Action::TakeForm { state: state.entry.id.clone(), creature: Some(creature()) },
            None => switch_on_action("spell:true-polymorph"),
        },
        11 => Action::AddCompanion {
            id: CompanionId(Uuid::from_u128(number as u128)),
            creature: creature(),
            bond: CompanionBond::Pet,
        },
        12 | 13 if !sheet.companions.is_empty() => {
            let does = [
                damage_action((index % 30) as i32 + 1, None),
                Action::UseAbility { at: (index % 5) as u8, edge: None },
            ];
            Action::Companion { id: sheet.companions[0].id, does: Box::new(does[kind % 2].clone()) }
        }
        _ => damage_action((index % 60) as i32 + 1, None),
    }
}

/// Each spell and item is tried on a hero who can use it, to show that none has a broken reference or a cost that
/// cannot be paid.
#[test]
fn every_spell_can_be_cast_and_every_item_used() {
    both_packs().into_iter().for_each(cast_every_spell_and_use_every_item);
}

fn cast_every_spell_and_use_every_item(pack: &Pack) {
    let mage = || {
        new_hero("human", "wizard", [14; 6])
            .under(pack.ruleset())
            .add_levels("wizard", 19)
            .with_equipped(&["club", "dagger", "shortbow"])
    };
    for (spell, facts) in pack.entries().filter_map(|entry| Some((entry.reference(), entry.spell()?))) {
        let mut hero = mage();
        hero.stored.granted.push(Pick::Entry(spell.clone()));
        let paying = if facts.level == 0 { Payment::Free } else { Payment::Slot(Slot::Level(9)) };
        let action = Action::Cast { spell: spell.clone(), class: None, paying, with: UsageOptions::default() };
        assert_eq!(preview(&PACK, &hero.stored, &action).err(), None, "{spell}");
    }
    for item in pack.of_kind(EntryKind::Item).filter(|item| !item.effects.is_empty()) {
        let mut hero = mage().with_equipped(&[&item.id]).add_levels("fighter", 1);
        hero.stored.levels.reverse();
        hero.stored.spent_slots[0] = 1;
        hero.stored.items.values_mut().for_each(|it| it.spell = Some(entry("spell:fire-bolt")));
        for power in hero.sheet().powers.into_iter().filter(|power| power.id.item.is_some()) {
            let mut action = Action::UsePower { power: power.id.clone(), with: UsageOptions::default() };
            if let Some(PowerTrigger::Roll { of, .. }) = &power.at {
                let check = roll_action(if of.contains(&TestKind::Check) {
                    Test::Initiative
                } else {
                    Test::Save(Ability::Dex)
                });
                let roll = Box::new(apply(&PACK, &hero.stored, &check, &mut |_| 1).unwrap().rolls.remove(0));
                action = Action::Amend { roll, power: power.id.clone() };
            }
            let run = |action: &Action| apply_in_context(&PACK, &hero.stored, action, &mut |_| 1, context_for(action));
            // Some powers need what this hero lacks, such as an earlier use.
            let outcome = match run(&action) {
                Err(Error::AgainstTheRules { why: Objection::Unmet, .. }) => {
                    run(&Action::Anyway { does: Box::new(action) })
                }
                outcome => outcome,
            };
            assert_eq!(outcome.err(), None, "{:?}", power.id);
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(128))]

    #[test]
    fn every_figure_is_the_sum_of_its_terms(hero in any_hero(), ids in prop::collection::vec(any_item_id(), 0..8)) {
        for figure in all_figures(&equip_all(hero, &ids).sheet()) {
            prop_assert_eq!(figure.total(), figure.counted().map(|term| term.value).sum::<i32>());
        }
    }

    #[test]
    fn the_order_of_effects_changes_no_total(
        hero in any_hero(),
        (ids, shuffled) in prop::collection::vec(any_magic_item_id(), 0..8)
            .prop_flat_map(|ids| (Just(ids.clone()), Just(ids).prop_shuffle())),
    ) {
        let totals =
            |ids| all_figures(&equip_all(hero.clone(), ids).sheet()).iter().map(|it| it.total()).collect::<Vec<_>>();
        prop_assert_eq!(totals(&ids), totals(&shuffled));
    }

    #[test]
    fn any_actions_keep_a_hero_valid_and_match_their_previews(
        hero in any_hero(),
        ids in prop::collection::vec(any_item_id(), 0..6),
        numbers in prop::collection::vec(0..100_000_usize, 1..12),
    ) {
        let mut hero = equip_all(hero.with_packed(&["backpack"]), &ids);
        for number in numbers {
            let action = action_from_number(&hero.sheet(), number);
            let mut rolled = false;
            let outcome = apply(&PACK, &hero.stored, &action, &mut |sides| { rolled = true; sides });
            let Ok(outcome) = outcome else { continue };
            let previewed = preview(&PACK, &hero.stored, &action).unwrap().changes;
            let before = std::mem::replace(&mut hero.stored, outcome.hero);
            let (old_sheet, sheet) = (TestHero { stored: before }.sheet(), hero.sheet());

            let own_hit_points =
                |sheet: &Sheet| sheet.form.as_ref().map_or(sheet.hit_points.current, |it| it.own_hit_points);
            for (measure, old, new) in [
                (Measure::HitPoints, own_hit_points(&old_sheet), own_hit_points(&sheet)),
                (Measure::ArmorClass, old_sheet.armor_class.total(), sheet.armor_class.total()),
            ] {
                let predicted = previewed.iter().find(|it| it.of == measure).and_then(|it| it.after.clone());
                prop_assert!(rolled || predicted == (old != new).then_some(MeasureValue::Number(new)), "{action:?}");
            }
            prop_assert!((0..=sheet.hit_points.max.total()).contains(&sheet.hit_points.current));
            for figure in all_figures(&sheet) {
                prop_assert_eq!(figure.total(), figure.counted().map(|term| term.value).sum::<i32>());
            }
            let stored = serde_json::to_value(&hero.stored).unwrap();
            prop_assert_eq!(&serde_json::from_value::<Hero>(stored).unwrap(), &hero.stored);
        }
    }

    #[test]
    fn no_text_panics_the_dice_parser(expression in "[-+−dDkhlro%<= 0-9]{0,24}|\\PC{0,12}") {
        let outcome = apply(&PACK, &Hero::default(), &Action::RollDice { expression }, &mut |sides| sides);
        match outcome {
            Ok(outcome) => prop_assert_eq!(outcome.rolls.len(), 1),
            Err(error) => prop_assert!(matches!(error, taverna_api::Error::BadDice { .. }), "{error}"),
        }
    }

    #[test]
    fn equipping_and_unequipping_restores_the_sheet(hero in any_hero(), id in any_item_id()) {
        // Only the 2014 pack has the tests' own items.
        let has_item = PACK.of_hero(&hero.stored).get(&entry(&format!("item:{id}"))).is_some();
        let mut hero = if has_item { hero } else { hero.under(Ruleset::Of2014) }.with_packed(&[&id]);
        let before = hero.sheet();
        hero.try_act(hero.move_action(&id, Place::Equipped), &[]).unwrap();
        hero.try_act(hero.move_action(&id, Place::Backpack), &[]).unwrap();
        prop_assert_eq!(hero.sheet(), before);
    }
}
