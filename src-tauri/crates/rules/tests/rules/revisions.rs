//! Tests that a draft keeps what the player typed or rolled, and changes only what the player edited.

use taverna_api::{
    action::{Action, GainMethod},
    creator::{Chapter, DraftKind, Edit, ScoreMethod, UnusedBenefit},
    preview::{Measure, MeasureValue},
    sheet::{LifeState, Problem},
};
use taverna_content::stats::Ability;
use taverna_rules::{Hero, creator::DraftEditor};

use crate::{
    test_draft::{HERO_ID, TestDraft, blank_draft, level_up_draft, new_draft, revision_draft},
    test_hero::{PACK, TestHero, damage_action, entry, new_hero},
};

const SPELLS: &str = "feature:spellcasting-sorcerer/spells";

fn hit_die_faces(draft: &TestDraft) -> Vec<Option<u16>> {
    draft.editor.view().levels.iter().map(|level| level.face).collect()
}

fn class_levels(draft: &TestDraft) -> Vec<String> {
    draft.editor.view().sheet.identity.classes.iter().map(|it| format!("{} {}", it.class.id.id, it.levels)).collect()
}

#[test]
fn switching_class_and_back_keeps_the_rolled_hit_points_and_gold() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::AddLevels { by: 2 });
    draft.try_edit(Edit::HitPoints { level: 2, gain: GainMethod::Rolled }, &[9]).unwrap();
    draft.edit(Edit::HitPoints { level: 3, gain: GainMethod::Typed(10) });
    draft.edit(Edit::Shop { on: true });
    draft.try_edit(Edit::Wealth { gain: GainMethod::Rolled }, &[4; 5]).unwrap();
    let mut revised = revision_draft(&draft.to_hero());
    for draft in [&mut draft, &mut revised] {
        draft.select("class:wizard");
        assert_eq!(hit_die_faces(draft), [None; 3]);
        draft.select("class:fighter");
        assert_eq!(hit_die_faces(draft), [None, Some(9), Some(10)]);
    }
    assert_eq!(draft.chapter_view(Chapter::Gear).outfit.unwrap().shop.unwrap().gold.0, 20_000);
}

#[test]
fn a_level_that_is_taken_again_keeps_its_hit_die_and_its_spell_swap() {
    let before = new_draft("human", "sorcerer").to_hero();
    let (mut draft, swapped_out) =
        (level_up_draft(&before, "sorcerer"), revision_draft(&before).picked_keys(SPELLS).remove(0));
    draft.edit(Edit::HitPoints { level: 2, gain: GainMethod::Typed(6) });
    draft.unpick(SPELLS, &swapped_out);
    draft.pick(SPELLS, "fog-cloud");
    let mut hero = draft.to_hero();
    let first_sheet = hero.sheet();
    hero.act(Action::LevelDown);
    assert!(revision_draft(&hero).picked_keys(SPELLS).contains(&swapped_out));
    let stored: Hero = serde_json::from_value(serde_json::to_value(&hero.stored).unwrap()).unwrap();
    let second_sheet = level_up_draft(&TestHero { stored }, "sorcerer").to_hero().sheet();
    assert_eq!(
        (second_sheet.hit_points.max, second_sheet.magic.spells),
        (first_sheet.hit_points.max, first_sheet.magic.spells)
    );
}

#[test]
fn adding_a_level_does_not_bring_back_a_replaced_class() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::AddLevels { by: 2 });
    draft.edit(Edit::HitPoints { level: 3, gain: GainMethod::Typed(10) });
    draft.edit(Edit::AddLevels { by: -1 });
    draft.select("class:wizard");
    draft.edit(Edit::AddLevels { by: 1 });
    assert_eq!(class_levels(&draft), ["wizard 3"]);
}

#[test]
fn switching_class_and_back_keeps_a_multiclass_and_the_picks_of_a_level_up() {
    let mut draft = new_draft("human", "paladin");
    draft.edit(Edit::AddLevels { by: 2 });
    draft.edit(Edit::LevelClass { level: 3, class: entry("class:warlock") });
    draft.select("class:warlock");
    assert_eq!(class_levels(&draft), ["warlock 3"]);
    draft.select("class:paladin");
    assert_eq!(class_levels(&draft), ["paladin 2", "warlock 1"]);

    let mut draft = level_up_draft(&new_draft("human", "sorcerer").to_hero(), "sorcerer");
    draft.pick(SPELLS, "fog-cloud");
    for class in ["class:fighter", "class:sorcerer"] {
        draft.edit(Edit::LevelClass { level: 2, class: entry(class) });
    }
    assert!(draft.picked_keys(SPELLS).contains(&"fog-cloud".into()));
}

#[test]
fn preparing_a_spell_keeps_a_level_up_in_progress() {
    let mut hero = new_draft("human", "cleric").to_hero();
    let mut draft = level_up_draft(&hero, "cleric");
    draft.edit(Edit::HitPoints { level: 2, gain: GainMethod::Typed(8) });
    let class = entry("class:cleric");
    let first_prepared = hero.stored.prepared[&class].first().unwrap().clone();
    hero.act(Action::Prepare { class: class.clone(), spell: first_prepared, prepared: false });
    let hero = hero.with_prepared("cleric", &["purify-food-and-drink"]);

    let saved_draft = Some(draft.editor.draft().clone());
    let draft = TestDraft {
        editor: DraftEditor::open(&PACK, DraftKind::NextLevel(HERO_ID), Some(hero.stored), saved_draft, 0).unwrap(),
    };
    assert_eq!(hit_die_faces(&draft), [None, Some(8)]);
    assert!(draft.to_hero().stored.prepared[&class].contains(&entry("spell:purify-food-and-drink")));
}

#[test]
fn renaming_a_hero_leaves_its_open_choices_open() {
    let mut hero = new_hero("half-elf", "warlock", [10; 6]).add_levels("warlock", 2).add_levels("cleric", 1);
    hero.stored.background = Some(entry("background:acolyte"));
    hero.stored.name = "Ana".into();
    let mut draft = revision_draft(&hero);
    assert!(!draft.editor.view().is_touched);
    draft.edit(Edit::Rename { name: "Bia".into() });
    assert!(draft.editor.view().is_touched);
    assert_eq!(draft.to_hero().stored, Hero { name: "Bia".into(), ..hero.stored.clone() });

    let is_spell_choice =
        |it: &Problem| matches!(it, Problem::OpenChoice { choice, .. } if choice.0 == "feature:pact-magic/spells");
    let Some(Problem::OpenChoice { choice, .. }) = hero.sheet().problems.into_iter().find(is_spell_choice) else {
        panic!()
    };
    draft.edit(Edit::OpenChoice { choice });
    assert_eq!(draft.editor.view().chapter, Chapter::Gear);
}

#[test]
fn a_quick_sheet_restarts_the_draft_and_its_level_applies_once_there_is_a_class() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::AddLevels { by: 4 });
    (3..=5).for_each(|level| drop(draft.edit(Edit::LevelClass { level, class: entry("class:warlock") })));
    draft.edit(Edit::CarryIn { name: "Iara".into(), class: Some(entry("class:barbarian")), level: 5 });
    assert_eq!(class_levels(&draft), ["barbarian 5"]);

    let mut draft = blank_draft(0);
    draft.edit(Edit::CarryIn { name: "Iara".into(), class: None, level: 7 });
    draft.select("class:druid");
    assert_eq!(class_levels(&draft), ["druid 7"]);
}

#[test]
fn rebuilding_a_conscious_hero_leaves_at_least_1_hit_point() {
    let mut draft = new_draft("hill-dwarf", "fighter");
    draft.edit(Edit::AddLevels { by: 3 });
    let mut hero = draft.to_hero();
    hero.act(damage_action(hero.sheet().hit_points.max.total() - 4, None));
    // Without the dwarf's toughness and Constitution, the maximum falls by at least 4.
    let mut draft = revision_draft(&hero);
    draft.select("race:tiefling");
    let change = draft.editor.view().difference.unwrap().changes.remove(0);
    assert_eq!(
        (change.of, change.before, change.after),
        (Measure::HitPoints, Some(MeasureValue::Number(4)), Some(MeasureValue::Number(1)))
    );
    let revised = draft.to_hero();
    hero.act(Action::LevelDown);
    for hit_points in [revised, hero].map(|it| it.sheet().hit_points) {
        assert_eq!((hit_points.current, hit_points.life), (1, LifeState::Up));
    }
}

#[test]
fn unspent_points_and_an_increase_past_20_are_reported() {
    let mut draft = new_draft("human", "fighter");
    draft.edit(Edit::Method { method: ScoreMethod::PointBuy });
    draft.edit(Edit::SuggestScores);
    assert_eq!(draft.editor.view().wastes, []);
    // A 15 costs 9 points.
    draft.edit(Edit::Score { ability: Ability::Str, value: 8 });
    assert_eq!(draft.editor.view().wastes, [UnusedBenefit::Points(9)]);

    // Strength would be 21: 18, plus 1 for a human, plus 2 from the improvement.
    draft.edit(Edit::Method { method: ScoreMethod::Typed });
    draft.edit(Edit::Score { ability: Ability::Str, value: 18 });
    draft.edit(Edit::AddLevels { by: 2 });
    let mut draft = level_up_draft(&draft.to_hero(), "fighter");
    assert_eq!(draft.editor.view().wastes, []);
    (0..2).for_each(|_| draft.pick("class:fighter/improvement-4", "str"));
    assert_eq!(draft.editor.view().wastes, [UnusedBenefit::Increase(Ability::Str)]);
}

#[test]
fn a_copied_spell_can_be_removed_and_is_then_not_prepared() {
    let (mut hero, spell) = (new_hero("human", "wizard", [10, 10, 10, 15, 10, 10]), entry("spell:grease"));
    let before = hero.sheet();
    hero.act(Action::Scribe { spell: spell.clone() });
    let mut hero = hero.with_prepared("wizard", &["grease"]);
    hero.act(Action::Unscribe { spell: spell.clone() });
    assert!(hero.sheet() == before);
    assert_eq!(hero.try_act(Action::Unscribe { spell }, &[]), Err(taverna_api::Error::NotOnSheet));
}
