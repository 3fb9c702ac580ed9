//! Converting a 2014 hero to the 2024 rules.

use taverna_api::{creator::Edit, sheet::Problem};
use taverna_content::{EntryKind, Ruleset};
use taverna_rules::{Pack, conversion::convert};

use crate::{
    test_draft::{new_draft, revision_draft},
    test_hero::{PACK, TestHero, damage_action, entry},
};

fn at_level(race: &str, class: &str, level: i8) -> TestHero {
    let mut draft = new_draft(race, class);
    draft.edit(Edit::AddLevels { by: level - 1 });
    draft.to_hero()
}

fn converted(hero: &TestHero) -> TestHero {
    TestHero { stored: convert(&PACK, &hero.stored).unwrap().0 }
}

#[test]
fn every_class_keeps_its_levels_gear_and_subclass_and_has_only_open_choices() {
    for (class, level) in Pack::shared(Ruleset::Of2014)
        .unwrap()
        .of_kind(EntryKind::Class)
        .flat_map(|it| [1, 5, 20].map(|level| (&it.id, level)))
    {
        let original = at_level("high-elf", class, level);
        let (hero, conversion) = convert(&PACK, &original.stored).unwrap();
        let hero = TestHero { stored: hero };
        assert_eq!((hero.stored.ruleset, hero.stored.level()), (Ruleset::Of2024, level.into()));
        assert_eq!((&hero.stored.items, hero.stored.coins), (&original.stored.items, original.stored.coins));
        let subclass = |it: &TestHero| it.sheet().identity.classes.remove(0).subclass.map(|it| it.id);
        assert_eq!(subclass(&hero), subclass(&original).filter(|_| level >= 3), "{class}");
        let problems = hero.sheet().problems;
        let others: Vec<_> =
            problems.iter().filter(|it| !matches!(it, Problem::OpenChoice { .. }) && it.item().is_none()).collect();
        assert!(others.is_empty(), "{class} {level}: {others:?}");
        assert_eq!(problems.iter().filter(|it| it.item().is_none()).count(), conversion.open_choices.len());
        revision_draft(&hero).to_hero();
    }
}

#[test]
fn a_fighter_keeps_the_style_and_the_improvements() {
    let mut draft = new_draft("half-orc", "fighter");
    draft.edit(Edit::AddLevels { by: 5 });
    draft.select("background:custom");
    draft.pick("feature:fighter-fighting-style/style", "fighting-style-defense");
    let mut original = draft.to_hero();
    original.act(damage_action(5, None));
    let (hero, figures) = (converted(&original), "score.str 20, ac 19");
    original.assert_figures(figures);
    hero.assert_figures(figures);
    assert_eq!((hero.stored.race.clone(), hero.stored.damage), (Some(entry("race:half-orc-2014")), 0));
    assert!(convert(&PACK, &original.stored).unwrap().1.open_choices.iter().any(|it| it.en.contains("aster")));
}

#[test]
fn known_spells_become_prepared_ones() {
    let original = at_level("tiefling", "sorcerer", 5);
    let spells = |hero: &TestHero| -> Vec<_> {
        hero.sheet().magic.spells.into_iter().filter(|it| it.ways.slot || it.level == 0).map(|it| it.entry.id).collect()
    };
    let hero = converted(&original);
    assert_eq!(hero.stored.race, Some(entry("race:infernal-tiefling")));
    assert!(spells(&original).iter().all(|it| spells(&hero).contains(it)));
}

#[test]
fn a_pick_without_a_place_is_named_and_a_2024_hero_is_not_converted() {
    let mut draft = new_draft("lightfoot-halfling", "fighter");
    draft.pick("feature:fighter-fighting-style/style", "fighting-style-dueling");
    let (hero, conversion) = convert(&PACK, &draft.to_hero().stored).unwrap();
    assert_eq!(hero.race, Some(entry("race:halfling")));
    assert!(conversion.left_behind.iter().any(|it| it.id == entry("feature:fighting-style-dueling")));
    assert_eq!(convert(&PACK, &hero), None);
}

#[test]
fn a_humans_increases_go_to_the_highest_scores() {
    let mut draft = new_draft("human", "sorcerer");
    draft.select("background:custom");
    // The standard array, with 1 more in each score.
    converted(&draft.to_hero()).assert_figures("score.cha 16, score.con 15, score.str 8");
}
