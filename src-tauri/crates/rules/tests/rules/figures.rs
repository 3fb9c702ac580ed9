//! Tests the figures of a sheet, and their terms.

use taverna_api::{
    figure::{CoreRule, Figure, IgnoredReason, Source},
    sheet::Problem,
};
use taverna_content::{
    ChoiceId, Circumstance, Pick, Training,
    stats::{Edge, Place, Skill},
};

use crate::test_hero::{barbarian, fighter, new_hero};

#[test]
fn an_unarmored_fighter_has_the_base_figures() {
    fighter()
        .assert_figures("ac 9, hp.max 12, initiative -1, passive.perception 11, capacity 240, speed 30, proficiency 2");
    fighter().assert_figures("save.str 5, save.dex -1, save.con 4, attack.unarmed 5, damage.unarmed 4");
}

#[test]
fn armor_limits_the_dexterity_bonus_by_its_category() {
    fighter().with_equipped(&["chain-mail", "shield"]).assert_figures("ac 18");
    fighter().with_equipped(&["scale-mail", "shield"]).assert_figures("ac 15");
    let nimble = || new_hero("human", "fighter", [15, 17, 13, 10, 12, 9]);
    nimble().with_equipped(&["leather-armor"]).assert_figures("ac 15");
    nimble().with_equipped(&["scale-mail"]).assert_figures("ac 16");
    nimble().with_equipped(&["plate-armor"]).assert_figures("ac 18");
}

#[test]
fn only_equipped_items_add_to_armor_class() {
    fighter()
        .with_equipped(&["chain-mail"])
        .with_packed(&["shield"])
        .with_item(Place::Chest, "ring-of-protection", 1)
        .assert_figures("ac 16");
}

#[test]
fn unarmored_defense_lists_its_counted_and_ignored_terms() {
    let sheet = barbarian().with_equipped(&["shield", "ring-of-protection", "bracers-of-defense"]).sheet();
    assert_eq!(sheet.armor_class.total(), 17);
    assert_eq!(
        terms(&sheet.armor_class),
        [
            ("Unarmored Defense".into(), 10, None),
            ("dex".into(), 1, None),
            ("con".into(), 3, None),
            ("Shield".into(), 2, None),
            ("Ring of Protection".into(), 1, None),
            ("Bracers of Defense".into(), 2, Some(IgnoredReason::Unmet(Circumstance::NoShield))),
            (CoreRule::Unarmored.to_string(), 11, Some(IgnoredReason::Beaten)),
        ]
    );
}

#[test]
fn armor_switches_unarmored_defense_off_even_when_it_is_worse() {
    barbarian().with_equipped(&["leather-armor"]).assert_figures("ac 12");
}

#[test]
fn heavy_armor_slows_a_hero_with_low_strength_but_not_a_dwarf() {
    new_hero("human", "fighter", [11, 10, 13, 9, 15, 10]).with_equipped(&["chain-mail"]).assert_figures("speed 20");
    new_hero("human", "fighter", [12, 10, 13, 9, 15, 10]).with_equipped(&["chain-mail"]).assert_figures("speed 30");
    new_hero("hill-dwarf", "fighter", [8, 10, 13, 9, 15, 10])
        .with_equipped(&["plate-armor"])
        .assert_figures("speed 25");
}

#[test]
fn hit_points_grow_with_each_level() {
    barbarian().assert_figures("score.con 16, score.wis 13, hp.max 16");
    // The dice give 12 + 4 × 7, Constitution gives 5 × 3, and Dwarven Toughness gives 5.
    barbarian().add_levels("barbarian", 4).assert_figures("hp.max 60, proficiency 3");
    // Only the first class gives a whole die: 10 + 7 + 2 × 2.
    fighter().add_levels("barbarian", 1).assert_figures("hp.max 21");
    // Each level adds at least 1. The test class "wimp" has a d4, which would give 4 − 4 and 3 − 4.
    new_hero("human", "wimp", [9, 9, 1, 9, 9, 9]).add_levels("wimp", 1).assert_figures("hp.max 2");
}

#[test]
fn only_the_first_class_gives_saves_and_heavy_armor() {
    let hero = new_hero("human", "wimp", [15, 9, 13, 9, 9, 9]).add_levels("fighter", 1).with_equipped(&["chain-mail"]);
    hero.assert_figures("save.str 3, save.con 2");
    assert!(hero.sheet().problems.iter().any(|problem| matches!(problem, Problem::UntrainedArmor { .. })));
    assert_eq!(hero.sheet().initiative.edge, Some(Edge::Disadvantage));
}

#[test]
fn a_picked_skill_reaches_the_passive_score() {
    let mut hero = fighter();
    let picks = vec![Pick::Training(Training::Skill(Skill::Perception))];
    hero.stored.choices.insert(ChoiceId::new("class:fighter", "skills"), picks);
    hero.assert_figures("skill.perception 3, passive.perception 13, skill.insight 1");
    // Disadvantage subtracts 5, and the d4 of the test item "curse" does not count in a passive score.
    hero.with_equipped(&["curse"]).assert_figures("passive.perception 8");
}

#[test]
fn weapons_use_the_right_ability() {
    let nimble =
        new_hero("human", "fighter", [11, 15, 13, 10, 12, 9]).with_equipped(&["rapier", "longbow", "javelin", "dart"]);
    nimble.assert_figures(
        "attack.rapier 5, damage.rapier 1d8+3, damage.longbow 1d8+3, damage.javelin 1d6+1, attack.dart 5",
    );
    fighter()
        .with_equipped(&["longbow", "dart"])
        .assert_figures("attack.longbow 1, damage.longbow 1d8-1, attack.dart 5");
    new_hero("human", "wimp", [9, 9, 9, 9, 9, 9])
        .with_equipped(&["longsword"])
        .assert_figures("attack.longsword 0, damage.longsword 1d8");
    new_hero("hill-dwarf", "wimp", [10, 9, 9, 9, 9, 9])
        .with_equipped(&["warhammer"])
        .assert_figures("attack.warhammer 2");
}

#[test]
fn fighting_styles_apply_only_when_their_conditions_are_met() {
    fighter()
        .with_equipped(&["longsword", "shield"])
        .assert_figures("attack.longsword 5, damage.longsword 1d8+5, damage.unarmed 4");
    fighter().with_equipped(&["longsword", "dagger"]).assert_figures("damage.longsword 1d8+3");
    fighter().with_equipped(&["greatsword"]).assert_figures("damage.greatsword 2d6+3");
    fighter()
        .with_fighting_style("archery")
        .with_equipped(&["longbow", "javelin"])
        .assert_figures("attack.longbow 3, attack.javelin 5");
    fighter().with_fighting_style("defense").with_equipped(&["chain-mail"]).assert_figures("ac 17");
    fighter().with_fighting_style("defense").with_equipped(&["shield"]).assert_figures("ac 11");
}

#[test]
fn the_off_hand_needs_two_light_weapons_and_adds_no_bonus() {
    fighter()
        .with_equipped(&["shortsword", "shortsword"])
        .assert_figures("damage.shortsword 1d6+3, attack.off-hand 5, damage.off-hand 1d6");
    fighter()
        .with_fighting_style("two-weapon-fighting")
        .with_item(Place::Equipped, "handaxe", 2)
        .assert_figures("damage.off-hand 1d6+3");
    fighter().with_equipped(&["longsword", "dagger"]).assert_figures("damage.off-hand none");
    fighter().with_equipped(&["dagger", "dagger", "shield"]).assert_figures("damage.off-hand none");
    new_hero("human", "fighter", [7, 7, 9, 9, 9, 9])
        .with_item(Place::Equipped, "club", 2)
        .assert_figures("damage.off-hand 1d4-1");
}

#[test]
fn the_same_entry_counts_once() {
    fighter().with_equipped(&["ring-of-protection", "ring-of-protection"]).assert_figures("ac 10, save.dex 0");
}

#[test]
fn a_minimum_score_affects_dependent_figures_and_never_lowers_the_score() {
    fighter().with_equipped(&["amulet-of-health"]).assert_figures("score.con 19, hp.max 14, save.con 6");
    new_hero("human", "fighter", [9, 9, 19, 9, 9, 9])
        .with_equipped(&["amulet-of-health"])
        .assert_figures("score.con 20");
}

#[test]
fn an_increase_stops_at_its_limit() {
    new_hero("hill-dwarf", "fighter", [9, 9, 19, 9, 22, 9]).assert_figures("score.con 20, score.wis 22");
}

#[test]
fn multipliers_round_once_and_a_maximum_applies_last() {
    // The speed is 25 × ½ × 2, and not 12 × 2.
    barbarian().with_equipped(&["curse", "boots"]).assert_figures("speed 25");
    barbarian().with_equipped(&["curse"]).assert_figures("speed 12");
    barbarian().with_equipped(&["boots", "shackles"]).assert_figures("speed 0");
}

#[test]
fn items_in_the_chest_add_no_load_and_part_of_a_bundle_weighs_its_share() {
    let hero = fighter().with_equipped(&["chain-mail"]).with_item(Place::Backpack, "crossbow-bolt", 10);
    hero.with_item(Place::Chest, "plate-armor", 1).assert_figures("load 55.75");
    let is_overloaded =
        |count| fighter().with_item(Place::Backpack, "torch", count).sheet().problems.contains(&Problem::Overloaded);
    assert!(!is_overloaded(240) && is_overloaded(241));
}

#[test]
fn missing_content_and_open_choices_are_problems_not_failures() {
    let sheet = new_hero("nobody", "fighter", [10; 6]).with_equipped(&["nothing"]).sheet();
    let missing = |entry: &str| Problem::MissingContent { entry: entry.parse().unwrap() };
    assert!(sheet.problems.contains(&missing("race:nobody")) && sheet.problems.contains(&missing("item:nothing")));
    assert_eq!(sheet.problems.iter().filter(|problem| matches!(problem, Problem::OpenChoice { .. })).count(), 2);
    assert_eq!(sheet.hit_points.current, 10);
}

fn terms(figure: &Figure) -> Vec<(String, i32, Option<IgnoredReason>)> {
    let name = |source: &Source| match source {
        Source::Entry(name) => name.en.to_string(),
        Source::Modifier(ability) => ability.to_string(),
        Source::Rule(rule) => rule.to_string(),
        other => format!("{other:?}"),
    };
    figure.terms().iter().map(|term| (name(&term.source), term.value, term.ignored)).collect()
}
