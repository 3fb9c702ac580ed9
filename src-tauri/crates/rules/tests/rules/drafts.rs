//! Tests the drafts of a stored hero: a level-up and a revision.

use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;
use taverna_api::{
    Error, Refusal,
    action::{Action, GainMethod},
    creator::{Chapter, Edit},
    sheet::Problem,
};
use taverna_content::stats::Ability;

use crate::{
    test_draft::{HERO_ID, level_up_draft, new_draft, revision_draft},
    test_hero::{TestHero, damage_action, entry},
};

const SPELLS: &str = "feature:spellcasting-sorcerer/spells";

fn at_level(class: &str, level: i8) -> TestHero {
    let mut draft = new_draft("human", class);
    draft.edit(Edit::AddLevels { by: level - 1 });
    draft.to_hero()
}

#[test]
fn a_level_up_offers_only_the_choices_of_the_new_level() {
    let choice_ids = |hero: &TestHero, class| {
        level_up_draft(hero, class).editor.view().choices.into_iter().map(|it| it.id.0).collect::<Vec<_>>()
    };
    assert_eq!(choice_ids(&at_level("fighter", 1), "fighter"), [""; 0]);
    assert_eq!(choice_ids(&at_level("fighter", 2), "fighter"), ["class:fighter/subclass"]);
    assert_eq!(choice_ids(&at_level("sorcerer", 1), "fighter"), ["feature:fighter-fighting-style/style"]);
    assert_eq!(
        level_up_draft(&at_level("fighter", 1), "fighter").try_edit(Edit::Rename { name: "Outra".into() }, &[]),
        Err(Error::NotOffered)
    );
}

#[test]
fn a_level_up_shows_the_difference_and_keeps_its_hit_die_roll() {
    let mut hero = at_level("fighter", 1);
    hero.act(damage_action(5, None));
    let mut draft = level_up_draft(&hero, "fighter");
    draft.try_edit(Edit::HitPoints { level: 2, gain: GainMethod::Rolled }, &[9]).unwrap();
    let difference = draft.editor.view().difference.unwrap();
    assert_eq!(difference.gained.iter().map(|it| &*it.entry.name.en).collect::<Vec<_>>(), ["Action Surge"]);
    assert_eq!(draft.editor.finish(HERO_ID).unwrap().rolls.iter().map(|it| it.total).collect::<Vec<_>>(), [9]);
    draft.to_hero().assert_figures("hp.max 23, hp 18");
    assert_eq!(draft.try_edit(Edit::HitPoints { level: 1, gain: GainMethod::Typed(1) }, &[]), Err(Error::NotOffered));
}

#[test]
fn an_increase_adds_up_and_a_feat_replaces_it() {
    let (mut draft, choice) = (level_up_draft(&at_level("fighter", 3), "fighter"), "class:fighter/improvement-4");
    for (key, figures) in [
        ("con", "score.str 17, score.con 16"),
        ("con", "score.str 16, score.con 17"),
        ("grappler", "score.str 16, score.con 15"),
        ("dex", "score.str 17, score.dex 15"),
    ] {
        draft.pick(choice, key);
        draft.to_hero().assert_figures(figures);
    }
}

#[test]
fn one_spell_can_be_swapped_per_level_and_levelling_down_swaps_it_back() {
    let before = at_level("sorcerer", 2);
    let mut draft = level_up_draft(&before, "sorcerer");
    let known = revision_draft(&before).picked_keys(SPELLS);
    draft.unpick(SPELLS, &known[0]);
    assert_eq!(draft.try_set_picked(SPELLS, &known[1], false), Err(Refusal::KeptPick.into()));
    draft.pick(SPELLS, "blur");
    let hero = draft.to_hero();
    let now = revision_draft(&hero).picked_keys(SPELLS);
    assert!(now.len() == 4 && now.contains(&"blur".into()) && !now.contains(&known[0]), "{now:?}");

    // The spell that was swapped out is not suggested again, but the player can pick it.
    let mut draft = level_up_draft(&hero, "sorcerer");
    assert!(!draft.picked_keys(SPELLS).contains(&known[0]));
    draft.pick(SPELLS, &known[0]);
    let mut hero = draft.to_hero();
    hero.act(Action::LevelDown);
    hero.act(Action::LevelDown);
    assert!(hero.sheet() == before.sheet());
}

#[test]
fn a_wizard_swaps_nothing() {
    let (hero, book) = (at_level("wizard", 1), "feature:spellcasting-wizard/spells");
    let first = revision_draft(&hero).picked_keys(book).remove(0);
    assert_eq!(level_up_draft(&hero, "wizard").try_set_picked(book, &first, false), Err(Refusal::KeptPick.into()));
}

#[test]
fn a_multiclass_card_lists_its_required_scores() {
    // The fighter has STR 16, DEX 14, CON 15, INT 9, WIS 13 and CHA 11.
    let cards = level_up_draft(&at_level("fighter", 1), "fighter").editor.view().classes;
    let unmet: Vec<_> = cards.iter().filter(|it| it.unmet).map(|it| &*it.entry.id.id).collect();
    assert_eq!(unmet, ["bard", "paladin", "sorcerer", "warlock", "wizard"]);
    let required_scores = |class| &cards.iter().find(|it| it.entry.id.id == class).unwrap().asks;
    assert_eq!(required_scores("fighter"), &[[(Ability::Str, 13), (Ability::Dex, 13)]]);
    assert_eq!(required_scores("monk"), &[[(Ability::Dex, 13)], [(Ability::Wis, 13)]]);
}

#[test]
fn a_revision_changes_race_and_class_and_keeps_the_state_of_play() {
    let mut hero = at_level("fighter", 4);
    hero.act(damage_action(5, None));
    let mut draft = revision_draft(&hero);
    assert!(draft.editor.view().difference.unwrap().none && draft.editor.finish(HERO_ID).unwrap().label.is_none());
    draft.select("race:hill-dwarf");
    draft.select("class:barbarian");
    let revised = draft.to_hero();
    // STR is 15 + 2 from the improvement. With CON 16, the hit points are 12 + 3 × 7 + 4 × 3 + 4.
    revised.assert_figures("score.str 17, hp.max 49, hp 44, uses.rage 3, uses.second-wind none");
    assert_eq!(
        (&revised.stored.items, revised.stored.coins, revised.stored.xp),
        (&hero.stored.items, hero.stored.coins, 2700)
    );

    let mut draft = revision_draft(&revised);
    draft.select("race:human");
    draft.select("class:fighter");
    assert!(draft.to_hero().sheet() == hero.sheet());
}

#[test]
fn one_class_of_several_can_be_changed() {
    let hero = level_up_draft(&at_level("fighter", 2), "rogue").to_hero();
    let mut draft = revision_draft(&hero);
    draft.edit(Edit::Class { class: entry("class:cleric"), replacing: Some(entry("class:rogue")) });
    assert_eq!(
        draft.to_hero().stored.levels.iter().map(|it| &*it.class.id).collect::<Vec<_>>(),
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

/// Tries each pick, given as the indexes of a choice and an option. The draft may refuse a pick, and an attempt is kept
/// only if the draft can still be finished.
fn try_picks(draft: &mut crate::test_draft::TestDraft, chapter: Chapter, picks: &[(usize, usize)]) {
    for (choice, option) in picks {
        let choices = draft.chapter_view(chapter).choices;
        let Some(choice) = choices.get(choice % choices.len().max(1)).filter(|it| !it.options.is_empty()) else {
            continue;
        };
        let (id, option) = (choice.id.clone(), &choice.options[option % choice.options.len()]);
        let earlier = choice.picked().find(|it| !it.kept && choice.swaps).map(|it| it.pick.clone());
        let mut attempt = crate::test_draft::TestDraft { editor: draft.editor.clone() };
        drop(earlier.map(|pick| attempt.try_edit(Edit::Unpick { choice: id.clone(), pick }, &[])));
        drop(attempt.try_edit(Edit::Pick { choice: id, pick: option.pick.clone() }, &[]));
        if attempt.editor.finish(HERO_ID).is_ok() {
            *draft = attempt;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 0, ..Default::default()
    })]

    #[test]
    fn levelling_down_restores_the_exact_sheet_whatever_was_picked(
        classes in [0..12_usize, 0..12],
        levels in prop::collection::vec((0..3_usize, prop::collection::vec(any::<(usize, usize)>(), 2)), 7),
    ) {
        let mut draft = new_draft("half-elf", CLASSES[classes[0]]);
        Chapter::VARIANTS.iter().for_each(|chapter| try_picks(&mut draft, *chapter, &levels[0].1[..1]));
        let mut hero = draft.to_hero();
        let mut sheets = Vec::new();
        for (index, picks) in &levels {
            sheets.push(hero.sheet());
            let mut draft = level_up_draft(&hero, CLASSES[classes[index / 2]]);
            try_picks(&mut draft, Chapter::Path, picks);
            hero = draft.to_hero();
        }
        for sheet in sheets.iter().rev() {
            hero.act(Action::LevelDown);
            prop_assert!(hero.sheet() == *sheet, "at level {}", hero.stored.level());
        }
    }
}

#[test]
fn an_expertise_can_be_in_a_skill_that_is_only_suggested() {
    let mut draft = new_draft("human", "rogue");
    let expertise = draft.editor.view().choices.into_iter().find(|it| it.id.0.contains("expertise")).unwrap().id.0;
    for skill in draft.picked_keys("class:rogue/skills") {
        draft.pick(&expertise, &skill);
        assert!(draft.picked_keys(&expertise).contains(&skill), "{skill}");
    }
}

#[test]
fn a_new_level_5_hero_has_at_most_two_level_3_spells_and_loses_them_on_levelling_down() {
    // A wizard learns two spells at level 5. A warlock learns one and can swap another.
    for (class, choice) in [("wizard", "feature:spellcasting-wizard/spells"), ("warlock", "feature:pact-magic/spells")]
    {
        let mut draft = new_draft("human", class);
        draft.edit(Edit::AddLevels { by: 4 });
        draft.pick(choice, "fear");
        draft.pick(choice, "tongues");
        assert_eq!(draft.try_set_picked(choice, "fly", true), Err(Refusal::TooManyHighSpells.into()));

        let mut hero = draft.to_hero();
        let level_3_count = |hero: &TestHero| hero.sheet().magic.spells.iter().filter(|it| it.level == 3).count();
        assert_eq!(level_3_count(&hero), 2);
        hero.act(Action::LevelDown);
        assert_eq!(level_3_count(&hero), 0);
        assert!(hero.sheet().problems.iter().all(|it| matches!(it, Problem::OpenChoice { .. })), "{class}");
    }
}
