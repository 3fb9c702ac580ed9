//! Drafts of a stored hero: its next level, and a revision.

use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;
use taverna_api::{
    Error, Refusal,
    action::{Action, Gain},
    creator::{Chapter, Edit},
    sheet::Problem,
    stats::Ability,
};

use crate::{
    bench::{ID, draft, next_level, revision},
    table::{Seat, blow, entry},
};

const SPELLS: &str = "feature:spellcasting-sorcerer/spells";

fn at_level(class: &str, level: i8) -> Seat {
    let mut bench = draft("human", class);
    bench.edit(Edit::AddLevels { by: level - 1 });
    bench.forged()
}

#[test]
fn a_level_asks_only_what_it_brings() {
    let asked =
        |seat: &Seat, class| next_level(seat, class).0.view().choices.into_iter().map(|it| it.id.0).collect::<Vec<_>>();
    assert_eq!(asked(&at_level("fighter", 1), "fighter"), [""; 0]);
    assert_eq!(asked(&at_level("fighter", 2), "fighter"), ["class:fighter/subclass"]);
    assert_eq!(asked(&at_level("sorcerer", 1), "fighter"), ["feature:fighter-fighting-style/style"]);
    assert_eq!(
        next_level(&at_level("fighter", 1), "fighter").try_edit(Edit::Rename { name: "Outra".into() }, &[]),
        Err(Error::NotOffered)
    );
}

#[test]
fn a_level_shows_before_and_after_and_keeps_its_roll() {
    let mut seat = at_level("fighter", 1);
    seat.act(blow(5, None));
    let mut bench = next_level(&seat, "fighter");
    bench.try_edit(Edit::HitPoints { level: 2, gain: Gain::Rolled }, &[9]).unwrap();
    let difference = bench.0.view().difference.unwrap();
    assert_eq!(difference.gained.iter().map(|it| &*it.entry.name.en).collect::<Vec<_>>(), ["Action Surge"]);
    assert_eq!(bench.0.forge(ID).unwrap().rolls.iter().map(|it| it.total).collect::<Vec<_>>(), [9]);
    bench.forged().check("hp.max 23, hp 18");
    assert_eq!(bench.try_edit(Edit::HitPoints { level: 1, gain: Gain::Typed(1) }, &[]), Err(Error::NotOffered));
}

#[test]
fn an_increase_adds_up_and_a_feat_replaces_it() {
    let (mut bench, choice) = (next_level(&at_level("fighter", 3), "fighter"), "class:fighter/improvement-4");
    for (key, figures) in [
        ("con", "score.str 17, score.con 16"),
        ("con", "score.str 16, score.con 17"),
        ("grappler", "score.str 16, score.con 15"),
        ("dex", "score.str 17, score.dex 15"),
    ] {
        bench.pick(choice, key);
        bench.forged().check(figures);
    }
}

#[test]
fn one_spell_is_swapped_a_level_and_levelling_down_swaps_it_back() {
    let before = at_level("sorcerer", 2);
    let mut bench = next_level(&before, "sorcerer");
    let known = revision(&before).picked(SPELLS);
    bench.unpick(SPELLS, &known[0]);
    assert_eq!(bench.try_tap(SPELLS, &known[1], false), Err(Refusal::KeptPick.into()));
    bench.pick(SPELLS, "blur");
    let seat = bench.forged();
    let now = revision(&seat).picked(SPELLS);
    assert!(now.len() == 4 && now.contains(&"blur".into()) && !now.contains(&known[0]), "{now:?}");

    // What was given up is not suggested again, but can be taken up.
    let mut bench = next_level(&seat, "sorcerer");
    assert!(!bench.picked(SPELLS).contains(&known[0]));
    bench.pick(SPELLS, &known[0]);
    let mut seat = bench.forged();
    seat.act(Action::LevelDown);
    seat.act(Action::LevelDown);
    assert!(seat.sheet() == before.sheet());
}

#[test]
fn a_wizard_swaps_nothing() {
    let (seat, book) = (at_level("wizard", 1), "feature:spellcasting-wizard/spells");
    let first = revision(&seat).picked(book).remove(0);
    assert_eq!(next_level(&seat, "wizard").try_tap(book, &first, false), Err(Refusal::KeptPick.into()));
}

#[test]
fn a_multiclass_card_says_what_it_asks() {
    // STR 16, DEX 14, CON 15, INT 9, WIS 13, CHA 11.
    let cards = next_level(&at_level("fighter", 1), "fighter").0.view().classes;
    let unmet: Vec<_> = cards.iter().filter(|it| it.unmet).map(|it| &*it.entry.id.id).collect();
    assert_eq!(unmet, ["bard", "paladin", "sorcerer", "warlock", "wizard"]);
    let asks = |class| &cards.iter().find(|it| it.entry.id.id == class).unwrap().asks;
    assert_eq!(asks("fighter"), &[[(Ability::Str, 13), (Ability::Dex, 13)]]);
    assert_eq!(asks("monk"), &[[(Ability::Dex, 13)], [(Ability::Wis, 13)]]);
}

#[test]
fn a_revision_changes_race_and_class_and_nothing_of_play() {
    let mut seat = at_level("fighter", 4);
    seat.act(blow(5, None));
    let mut bench = revision(&seat);
    assert!(bench.0.view().difference.unwrap().none && bench.0.forge(ID).unwrap().label.is_none());
    bench.take("race:hill-dwarf");
    bench.take("class:barbarian");
    let revised = bench.forged();
    // STR 15 + 2 from the increase. CON 16: 12 + 3 × 7 + 4 × 3 + 4.
    revised.check("score.str 17, hp.max 49, hp 44, uses.rage 3, uses.second-wind none");
    assert_eq!((&revised.hero.items, revised.hero.coins, revised.hero.xp), (&seat.hero.items, seat.hero.coins, 2700));

    let mut bench = revision(&revised);
    bench.take("race:human");
    bench.take("class:fighter");
    assert!(bench.forged().sheet() == seat.sheet());
}

#[test]
fn one_class_of_several_can_be_changed() {
    let seat = next_level(&at_level("fighter", 2), "rogue").forged();
    let mut bench = revision(&seat);
    bench.edit(Edit::Class { class: entry("class:cleric"), replacing: Some(entry("class:rogue")) });
    assert_eq!(
        bench.forged().hero.levels.iter().map(|it| &*it.class.id).collect::<Vec<_>>(),
        ["fighter", "fighter", "cleric"]
    );
}

const CLASSES: [&str; 12] = [
    "barbarian",
    "bard",
    "cleric",
    "druid",
    "fighter",
    "monk",
    "paladin",
    "ranger",
    "rogue",
    "sorcerer",
    "warlock",
    "wizard",
];

/// Taps options of the draft, which may refuse them.
fn meddle(bench: &mut crate::bench::Bench, chapter: Chapter, taps: &[(usize, usize)]) {
    for (choice, option) in taps {
        let choices = bench.view_of(chapter).choices;
        let Some(choice) = choices.get(choice % choices.len().max(1)).filter(|it| !it.options.is_empty()) else {
            continue;
        };
        let (id, option) = (choice.id.clone(), &choice.options[option % choice.options.len()]);
        let earlier = choice.picked().find(|it| !it.kept && choice.swaps).map(|it| it.pick.clone());
        let mut tried = crate::bench::Bench(bench.0.clone());
        drop(earlier.map(|pick| tried.try_edit(Edit::Unpick { choice: id.clone(), pick }, &[])));
        drop(tried.try_edit(Edit::Pick { choice: id, pick: option.pick.clone() }, &[]));
        if tried.0.forge(ID).is_ok() {
            *bench = tried;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 0, ..Default::default()
    })]

    #[test]
    fn whatever_is_picked_levelling_down_is_exact(
        classes in [0..12_usize, 0..12],
        levels in prop::collection::vec((0..3_usize, prop::collection::vec(any::<(usize, usize)>(), 2)), 7),
    ) {
        let mut bench = draft("half-elf", CLASSES[classes[0]]);
        Chapter::VARIANTS.iter().for_each(|chapter| meddle(&mut bench, *chapter, &levels[0].1[..1]));
        let mut seat = bench.forged();
        let mut sheets = Vec::new();
        for (which, taps) in &levels {
            sheets.push(seat.sheet());
            let mut bench = next_level(&seat, CLASSES[classes[which / 2]]);
            meddle(&mut bench, Chapter::Path, taps);
            seat = bench.forged();
        }
        for sheet in sheets.iter().rev() {
            seat.act(Action::LevelDown);
            prop_assert!(seat.sheet() == *sheet, "at level {}", seat.hero.level());
        }
    }
}

#[test]
fn an_expertise_can_be_in_a_skill_that_is_only_suggested() {
    let mut bench = draft("human", "rogue");
    let expertise = bench.0.view().choices.into_iter().find(|it| it.id.0.contains("expertise")).unwrap().id.0;
    for skill in bench.picked("class:rogue/skills") {
        bench.pick(&expertise, &skill);
        assert!(bench.picked(&expertise).contains(&skill), "{skill}");
    }
}

#[test]
fn a_hero_that_starts_at_level_5_has_two_spells_of_level_3_at_most_and_none_a_level_down() {
    // The wizard's two of that level, or the warlock's one and a swap.
    for (class, choice) in [("wizard", "feature:spellcasting-wizard/spells"), ("warlock", "feature:pact-magic/spells")]
    {
        let mut bench = draft("human", class);
        bench.edit(Edit::AddLevels { by: 4 });
        bench.pick(choice, "fear");
        bench.pick(choice, "tongues");
        assert_eq!(bench.try_tap(choice, "fly", true), Err(Refusal::TooManyHighSpells.into()));

        let mut seat = bench.forged();
        let of_level_3 = |seat: &Seat| seat.sheet().magic.spells.iter().filter(|it| it.level == 3).count();
        assert_eq!(of_level_3(&seat), 2);
        seat.act(Action::LevelDown);
        assert_eq!(of_level_3(&seat), 0);
        assert!(seat.sheet().problems.iter().all(|it| matches!(it, Problem::OpenChoice { .. })), "{class}");
    }
}
