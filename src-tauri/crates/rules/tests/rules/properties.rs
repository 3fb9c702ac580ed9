//! What holds for any hero, any gear and any run of actions.

use proptest::{prelude::*, sample::select};
use taverna_api::{
    action::{Action, Payment, Slot, Test, Usage},
    content::{Bond, EntryKind, Pick},
    figure::Figure,
    ids::CompanionId,
    preview::{Measure, Reading},
    sheet::Sheet,
    stats::Place,
};
use taverna_rules::{Hero, apply, preview};
use uuid::Uuid;

use crate::table::{PACK, Seat, blow, entry, hero, rolling, seeded, switching_on};

fn items() -> impl Strategy<Value = String> {
    prop_oneof![select(ids(EntryKind::Item)), magic()]
}

fn ids(kind: EntryKind) -> Vec<String> {
    PACK.of_kind(kind).map(|entry| entry.id.to_string()).collect()
}

fn magic() -> impl Strategy<Value = String> {
    select(&["ring-of-protection", "bracers-of-defense", "amulet-of-health", "curse", "boots", "shackles"][..])
        .prop_map(String::from)
}

fn heroes() -> impl Strategy<Value = Seat> {
    let classes = || select(ids(EntryKind::Class));
    (select(ids(EntryKind::Race)), classes(), classes(), 0..19_usize, prop::array::uniform6(1..=30))
        .prop_map(|(race, first, second, levels, scores)| hero(&race, &first, scores).levels(&second, levels))
}

fn wearing(seat: Seat, ids: &[String]) -> Seat {
    seat.equipped(&ids.iter().map(String::as_str).collect::<Vec<_>>())
}

fn figures(sheet: &Sheet) -> Vec<&Figure> {
    let mut all = vec![&sheet.armor_class, &sheet.initiative, &sheet.speed, &sheet.passive_perception];
    all.extend([&sheet.proficiency, &sheet.hit_points.max, &sheet.inventory.capacity]);
    all.extend(sheet.abilities.iter().flat_map(|view| [&view.score, &view.check, &view.save]));
    all.extend([&sheet.attacks_per_action, &sheet.hit_points.death_save, &sheet.passive_insight]);
    all.extend(sheet.other_speeds.iter().map(|(_, speed)| speed).chain(sheet.senses.iter().map(|(_, range)| range)));
    all.extend(sheet.resources.iter().map(|pool| &pool.max).chain(sheet.magic.slots.iter().map(|slots| &slots.max)));
    all.extend(sheet.magic.casters.iter().flat_map(|it| [&it.dc, &it.attack].into_iter().chain(&it.prepares)));
    let deeds = sheet.powers.iter().filter_map(|power| power.deed.as_ref());
    all.extend(
        deeds.flat_map(|deed| deed.damage.iter().map(|harm| &harm.amount).chain(&deed.heals).chain(&deed.attack)),
    );
    all.extend(sheet.skills.iter().map(|view| &view.bonus));
    all.extend(sheet.attacks.iter().map(|attack| &attack.hit));
    all.extend(sheet.attacks.iter().filter_map(|attack| Some(&attack.damage.as_ref()?.amount)));
    all
}

/// Something that the sheet offers, or a plain event, chosen by a number.
fn action(sheet: &Sheet, number: usize) -> Action {
    let states = PACK.entries().filter(|it| it.state().is_some() || it.spell().is_some()).map(|it| it.reference());
    let states: Vec<_> = states.collect();
    let items: Vec<_> = sheet.inventory.containers.iter().flat_map(|it| &it.items).map(|it| it.id).collect();
    let (kind, which) = (number % 16, number / 16);
    let creature = || PACK.of_kind(EntryKind::Creature).nth(which % 334).unwrap().reference();
    match kind {
        0 | 1 if !sheet.powers.is_empty() => {
            Action::UsePower { power: sheet.powers[which % sheet.powers.len()].id.clone(), with: Usage::default() }
        }
        2 | 3 => switching_on(&states[which % states.len()].to_string()),
        4 if !items.is_empty() => Action::MoveItem { item: items[which % items.len()], to: Place::Chest },
        5 if !items.is_empty() => Action::PutInside { item: items[which % items.len()], container: items[0] },
        6 => rolling(Test::DeathSave),
        7 => Action::LongRest,
        8 => Action::PassTime { rounds: which as u32 },
        9 => Action::LevelDown,
        10 => match sheet.states.iter().find(|it| it.awaits_form) {
            Some(state) => Action::TakeForm { state: state.entry.id.clone(), creature: Some(creature()) },
            None => switching_on("spell:true-polymorph"),
        },
        11 => Action::AddCompanion {
            id: CompanionId(Uuid::from_u128(number as u128)),
            creature: creature(),
            bond: Bond::Pet,
        },
        12 | 13 if !sheet.companions.is_empty() => {
            let does = [blow((which % 30) as i32 + 1, None), Action::UseAbility { at: (which % 5) as u8, edge: None }];
            Action::Companion { id: sheet.companions[0].id, does: Box::new(does[kind % 2].clone()) }
        }
        _ => blow((which % 60) as i32 + 1, None),
    }
}

/// Each is tried on a hero who can use it, so that none has a reference or a cost that cannot be met.
#[test]
fn every_spell_can_be_cast_and_every_item_used() {
    let mage = || hero("human", "wizard", [14; 6]).levels("wizard", 19).equipped(&["club"]);
    for (spell, facts) in PACK.entries().filter_map(|entry| Some((entry.reference(), entry.spell()?))) {
        let mut seat = mage();
        seat.hero.granted.push(Pick::Entry(spell.clone()));
        let paying = if facts.level == 0 { Payment::Free } else { Payment::Slot(Slot::Level(9)) };
        let action = Action::Cast { spell: spell.clone(), class: None, paying, with: Usage::default() };
        assert_eq!(preview(&PACK, &seat.hero, &action).err(), None, "{spell}");
    }
    for item in PACK.of_kind(EntryKind::Item).filter(|item| !item.effects.is_empty()) {
        let mut seat = mage().equipped(&[&item.id]).levels("fighter", 1);
        seat.hero.levels.reverse();
        seat.hero.spent_slots[0] = 1;
        seat.hero.items.values_mut().for_each(|it| it.spell = Some(entry("spell:fire-bolt")));
        for power in seat.sheet().powers.into_iter().filter(|power| power.id.item.is_some()) {
            let mut action = Action::UsePower { power: power.id.clone(), with: Usage::default() };
            if power.at.is_some() {
                let check = rolling(Test::Initiative);
                let roll = Box::new(apply(&PACK, &seat.hero, &check, &mut |_| 1).unwrap().rolls.remove(0));
                action = Action::Amend { roll, power: power.id.clone() };
            }
            assert_eq!(apply(&PACK, &seat.hero, &action, &mut |_| 1).err(), None, "{:?}", power.id);
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_figure_is_the_sum_of_its_terms(seat in heroes(), ids in prop::collection::vec(items(), 0..8)) {
        for figure in figures(&wearing(seat, &ids).sheet()) {
            prop_assert_eq!(figure.total, figure.counted().map(|term| term.value).sum::<i32>());
        }
    }

    #[test]
    fn the_order_of_effects_changes_no_total(
        seat in heroes(),
        (ids, shuffled) in prop::collection::vec(magic(), 0..8)
            .prop_flat_map(|ids| (Just(ids.clone()), Just(ids).prop_shuffle())),
    ) {
        let totals = |ids| figures(&wearing(seat.clone(), ids).sheet()).iter().map(|it| it.total).collect::<Vec<_>>();
        prop_assert_eq!(totals(&ids), totals(&shuffled));
    }

    #[test]
    fn play_keeps_a_hero_sound_and_previews_tell_the_truth(
        seat in heroes(),
        ids in prop::collection::vec(items(), 0..6),
        numbers in prop::collection::vec(0..100_000_usize, 1..12),
    ) {
        let mut seat = wearing(seat.packed(&["backpack"]), &ids);
        for number in numbers {
            let action = action(&seat.sheet(), number);
            let mut rolled = false;
            let outcome = apply(&PACK, &seat.hero, &action, &mut |sides| { rolled = true; sides });
            let Ok(outcome) = outcome else { continue };
            let foreseen = preview(&PACK, &seat.hero, &action).unwrap().changes;
            let before = std::mem::replace(&mut seat.hero, outcome.hero);
            let (was, sheet) = (Seat { hero: before }.sheet(), seat.sheet());

            let own = |sheet: &Sheet| sheet.form.as_ref().map_or(sheet.hit_points.current, |it| it.own_hit_points);
            for (of, was, is) in [
                (Measure::HitPoints, own(&was), own(&sheet)),
                (Measure::ArmorClass, was.armor_class.total, sheet.armor_class.total),
            ] {
                let told = foreseen.iter().find(|change| change.of == of).and_then(|change| change.after.clone());
                prop_assert!(rolled || told == (was != is).then_some(Reading::Number(is)), "{action:?}");
            }
            prop_assert!((0..=sheet.hit_points.max.total).contains(&sheet.hit_points.current));
            for figure in figures(&sheet) {
                prop_assert_eq!(figure.total, figure.counted().map(|term| term.value).sum::<i32>());
            }
            let stored = serde_json::to_value(&seat.hero).unwrap();
            prop_assert_eq!(&serde_json::from_value::<Hero>(stored).unwrap(), &seat.hero);
        }
    }

    #[test]
    fn no_text_panics_the_dice(expression in "[-+−dDkhlro%<= 0-9]{0,24}|\\PC{0,12}") {
        let outcome = apply(&PACK, &Hero::default(), &Action::RollDice { expression }, &mut |sides| sides);
        match outcome {
            Ok(outcome) => prop_assert_eq!(outcome.rolls.len(), 1),
            Err(error) => prop_assert!(matches!(error, taverna_api::Error::BadDice { .. }), "{error}"),
        }
    }

    #[test]
    fn equipping_and_unequipping_restores_the_sheet(seat in heroes(), id in items()) {
        let mut seat = seat.packed(&[&id]);
        let before = seat.sheet();
        seat.play(seat.moving(&id, Place::Equipped), &[]).unwrap();
        seat.play(seat.moving(&id, Place::Backpack), &[]).unwrap();
        prop_assert_eq!(seat.sheet(), before);
    }
}
