//! The numbers of a sheet, and their terms.

use taverna_api::{
    content::{ChoiceId, Condition, Pick, Training},
    figure::{CoreRule, Figure, Ignored, Source},
    sheet::Problem,
    stats::{Edge, Place, Skill},
};

use crate::table::{barbarian, fighter, hero};

#[test]
fn an_unarmored_fighter() {
    fighter().check("ac 9, hp.max 12, initiative -1, passive.perception 11, capacity 240, speed 30, proficiency 2");
    fighter().check("save.str 5, save.dex -1, save.con 4, attack.unarmed 5, damage.unarmed 4");
}

#[test]
fn armor_limits_dexterity_by_its_weight() {
    fighter().equipped(&["chain-mail", "shield"]).check("ac 18");
    fighter().equipped(&["scale-mail", "shield"]).check("ac 15");
    let nimble = || hero("human", "fighter", [15, 17, 13, 10, 12, 9]);
    nimble().equipped(&["leather-armor"]).check("ac 15");
    nimble().equipped(&["scale-mail"]).check("ac 16");
    nimble().equipped(&["plate-armor"]).check("ac 18");
}

#[test]
fn only_what_is_equipped_protects() {
    fighter().equipped(&["chain-mail"]).packed(&["shield"]).with(Place::Chest, "ring-of-protection", 1).check("ac 16");
}

#[test]
fn unarmored_defense_explains_itself() {
    let sheet = barbarian().equipped(&["shield", "ring-of-protection", "bracers-of-defense"]).sheet();
    assert_eq!(sheet.armor_class.total, 17);
    assert_eq!(
        terms(&sheet.armor_class),
        [
            ("Unarmored Defense".into(), 10, None),
            ("dex".into(), 1, None),
            ("con".into(), 3, None),
            ("Shield".into(), 2, None),
            ("Ring of Protection".into(), 1, None),
            ("Bracers of Defense".into(), 2, Some(Ignored::Unmet(Condition::NoShield))),
            (CoreRule::Unarmored.to_string(), 11, Some(Ignored::Beaten)),
        ]
    );
}

#[test]
fn armor_switches_unarmored_defense_off_even_when_it_is_worse() {
    barbarian().equipped(&["leather-armor"]).check("ac 12");
}

#[test]
fn heavy_armor_slows_the_weak_but_not_a_dwarf() {
    hero("human", "fighter", [11, 10, 13, 9, 15, 10]).equipped(&["chain-mail"]).check("speed 20");
    hero("human", "fighter", [12, 10, 13, 9, 15, 10]).equipped(&["chain-mail"]).check("speed 30");
    hero("hill-dwarf", "fighter", [8, 10, 13, 9, 15, 10]).equipped(&["plate-armor"]).check("speed 25");
}

#[test]
fn hit_points_by_level() {
    barbarian().check("score.con 16, score.wis 13, hp.max 16");
    // 12 + 4 × 7, then 5 × 3 for Constitution and 5 for Dwarven Toughness.
    barbarian().levels("barbarian", 4).check("hp.max 60, proficiency 3");
    // Only the first class gives a whole die: 10 + 7 + 2 × 2.
    fighter().levels("barbarian", 1).check("hp.max 21");
    // A level adds at least 1: the wimp's d4 gives 4 − 4 and 3 − 4.
    hero("human", "wimp", [9, 9, 1, 9, 9, 9]).levels("wimp", 1).check("hp.max 2");
}

#[test]
fn only_the_first_class_gives_saves_and_heavy_armor() {
    let seat = hero("human", "wimp", [15, 9, 13, 9, 9, 9]).levels("fighter", 1).equipped(&["chain-mail"]);
    seat.check("save.str 3, save.con 2");
    assert!(seat.sheet().problems.iter().any(|problem| matches!(problem, Problem::UntrainedArmor { .. })));
    assert_eq!(seat.sheet().initiative.edge, Some(Edge::Disadvantage));
}

#[test]
fn a_picked_skill_reaches_the_passive_score() {
    let mut seat = fighter();
    let picks = vec![Pick::Training(Training::Skill(Skill::Perception))];
    seat.hero.choices.insert(ChoiceId::new("class:fighter", "skills"), picks);
    seat.check("skill.perception 3, passive.perception 13, skill.insight 1");
    // Disadvantage takes 5 off, and the curse's die is no part of a passive score.
    seat.equipped(&["curse"]).check("passive.perception 8");
}

#[test]
fn weapons_use_the_right_ability() {
    let nimble = hero("human", "fighter", [11, 15, 13, 10, 12, 9]).equipped(&["rapier", "longbow", "javelin", "dart"]);
    nimble.check("attack.rapier 5, damage.rapier 1d8+3, damage.longbow 1d8+3, damage.javelin 1d6+1, attack.dart 5");
    fighter().equipped(&["longbow", "dart"]).check("attack.longbow 1, damage.longbow 1d8-1, attack.dart 5");
    hero("human", "wimp", [9, 9, 9, 9, 9, 9])
        .equipped(&["longsword"])
        .check("attack.longsword 0, damage.longsword 1d8");
    hero("hill-dwarf", "wimp", [10, 9, 9, 9, 9, 9]).equipped(&["warhammer"]).check("attack.warhammer 2");
}

#[test]
fn fighting_styles() {
    fighter().equipped(&["longsword", "shield"]).check("attack.longsword 5, damage.longsword 1d8+5, damage.unarmed 4");
    fighter().equipped(&["longsword", "dagger"]).check("damage.longsword 1d8+3");
    fighter().equipped(&["greatsword"]).check("damage.greatsword 2d6+3");
    fighter().style("archery").equipped(&["longbow", "javelin"]).check("attack.longbow 3, attack.javelin 5");
    fighter().style("defense").equipped(&["chain-mail"]).check("ac 17");
    fighter().style("defense").equipped(&["shield"]).check("ac 11");
}

#[test]
fn the_off_hand_needs_two_light_weapons_and_adds_no_bonus() {
    fighter()
        .equipped(&["shortsword", "shortsword"])
        .check("damage.shortsword 1d6+3, attack.off-hand 5, damage.off-hand 1d6");
    fighter().style("two-weapon-fighting").with(Place::Equipped, "handaxe", 2).check("damage.off-hand 1d6+3");
    fighter().equipped(&["longsword", "dagger"]).check("damage.off-hand none");
    fighter().equipped(&["dagger", "dagger", "shield"]).check("damage.off-hand none");
    hero("human", "fighter", [7, 7, 9, 9, 9, 9]).with(Place::Equipped, "club", 2).check("damage.off-hand 1d4-1");
}

#[test]
fn the_same_entry_counts_once() {
    fighter().equipped(&["ring-of-protection", "ring-of-protection"]).check("ac 10, save.dex 0");
}

#[test]
fn a_floor_flows_into_later_tiers_and_never_lowers() {
    fighter().equipped(&["amulet-of-health"]).check("score.con 19, hp.max 14, save.con 6");
    hero("human", "fighter", [9, 9, 19, 9, 9, 9]).equipped(&["amulet-of-health"]).check("score.con 20");
}

#[test]
fn an_increase_stops_at_its_limit() {
    hero("hill-dwarf", "fighter", [9, 9, 19, 9, 22, 9]).check("score.con 20, score.wis 22");
}

#[test]
fn factors_round_once_and_the_ceiling_comes_last() {
    // 25 × ½ × 2, not 12 × 2.
    barbarian().equipped(&["curse", "boots"]).check("speed 25");
    barbarian().equipped(&["curse"]).check("speed 12");
    barbarian().equipped(&["boots", "shackles"]).check("speed 0");
}

#[test]
fn the_chest_weighs_nothing_and_a_bundle_is_shared_out() {
    let seat = fighter().equipped(&["chain-mail"]).with(Place::Backpack, "crossbow-bolt", 10);
    seat.with(Place::Chest, "plate-armor", 1).check("load 55.75");
    let laden = |count| fighter().with(Place::Backpack, "torch", count).sheet().problems.contains(&Problem::Overloaded);
    assert!(!laden(240) && laden(241));
}

#[test]
fn missing_content_and_open_choices_are_problems_not_failures() {
    let sheet = hero("nobody", "fighter", [10; 6]).equipped(&["nothing"]).sheet();
    let missing = |entry: &str| Problem::MissingContent { entry: entry.parse().unwrap() };
    assert!(sheet.problems.contains(&missing("race:nobody")) && sheet.problems.contains(&missing("item:nothing")));
    assert_eq!(sheet.problems.iter().filter(|problem| matches!(problem, Problem::OpenChoice { .. })).count(), 2);
    assert_eq!(sheet.hit_points.current, 10);
}

fn terms(figure: &Figure) -> Vec<(String, i32, Option<Ignored>)> {
    let name = |source: &Source| match source {
        Source::Entry(name) => name.en.to_string(),
        Source::Modifier(ability) => ability.to_string(),
        Source::Rule(rule) => rule.to_string(),
        other => format!("{other:?}"),
    };
    figure.terms.iter().map(|term| (name(&term.source), term.value, term.ignored)).collect()
}
