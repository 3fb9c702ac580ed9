//! Tests levels, choices, prerequisites and overrides.

use taverna_api::{
    Error, Refusal,
    action::{Action, GainMethod, OptionalRule},
    figure::{FigureId, FigureOwner, TermRole},
    sheet::{AttackId, Problem},
};
use taverna_content::{ChoiceId, EntryKind, Pick, Target, stats::Ability};
use taverna_rules::choices;

use crate::test_hero::{PACK, TestHero, damage_action, entry, fighter, new_hero};

fn level_up_action(class: &str, hit_points: GainMethod) -> Action {
    Action::LevelUp { class: entry(&format!("class:{class}")), hit_points }
}

/// Makes every open choice through the public actions, starting from a different option for each `seed`.
fn fill_open_choices(hero: &mut TestHero, seed: usize) {
    while let Some(Problem::OpenChoice { choice, .. }) = hero.sheet().problems.into_iter().next() {
        let view = choices(&PACK, &hero.stored).into_iter().find(|view| view.id == choice).unwrap();
        let mut picks = hero.stored.choices.get(&choice).cloned().unwrap_or_default();
        let fits = |pick: &Pick| !matches!((&picks[..], pick), ([Pick::Increase(_)], Pick::Entry(_)));
        let available: Vec<_> = view.options.into_iter().filter(|it| it.picked == 0 && fits(&it.pick)).collect();
        assert!(!available.is_empty(), "{choice} has nothing left to offer at level {}", hero.stored.level());
        picks.push(available[seed % available.len()].pick.clone());
        hero.act(Action::Choose { choice, picks });
    }
}

#[test]
fn every_class_at_every_level_has_no_problem_and_levels_down_exactly() {
    let races: Vec<_> = PACK.of_kind(EntryKind::Race).collect();
    let backgrounds: Vec<_> = PACK.of_kind(EntryKind::Background).collect();
    for (number, class) in PACK.of_kind(EntryKind::Class).filter(|class| class.id != "wimp").enumerate() {
        let mut hero = new_hero(&races[number % races.len()].id, &class.id, [14; 6]);
        hero.stored.background = Some(backgrounds[number % backgrounds.len()].reference());
        let mut sheets = Vec::new();
        for level in 1..=20 {
            if level > 1 {
                hero.act(level_up_action(&class.id, GainMethod::Fixed));
            }
            fill_open_choices(&mut hero, number * 7 + level);
            sheets.push(hero.sheet());
            assert_eq!(sheets[level - 1].problems, [], "{} {level}", class.id);
        }
        assert_eq!(hero.try_act(level_up_action("fighter", GainMethod::Fixed), &[]), Err(Refusal::HighestLevel.into()));
        for sheet in sheets.iter().rev().skip(1) {
            hero.act(Action::LevelDown);
            assert!(hero.sheet() == *sheet, "{} {}", class.id, hero.stored.level());
        }
        assert_eq!(hero.try_act(Action::LevelDown, &[]), Err(Refusal::LowestLevel.into()));
    }
}

#[test]
fn hit_points_are_fixed_rolled_or_typed_and_raise_the_current_ones() {
    let mut hero = fighter();
    hero.act(damage_action(5, None));
    hero.act(level_up_action("fighter", GainMethod::Fixed));
    assert_eq!(hero.roll_totals(level_up_action("fighter", GainMethod::Rolled), &[9]), [9]);
    hero.act(level_up_action("wizard", GainMethod::Typed(1)));
    // The four levels give 12 + 8 + 11 + 3.
    hero.assert_figures("hp.max 34, hp 29");
    assert_eq!(
        hero.try_act(level_up_action("wizard", GainMethod::Typed(7)), &[]),
        Err(Error::AmountOutOfRange { max: 6 })
    );
}

#[test]
fn multiclassing_requires_the_scores_of_both_classes() {
    let unmet = |hero: TestHero| -> Vec<String> {
        let name = |problem| if let Problem::Unmet { name, .. } = problem { Some(name.en.to_string()) } else { None };
        hero.sheet().problems.into_iter().filter_map(name).collect()
    };
    assert_eq!(unmet(new_hero("human", "wizard", [9; 6])), [""; 0]);
    assert_eq!(unmet(fighter().add_levels("wizard", 1)), ["Wizard"]);
    assert_eq!(unmet(new_hero("human", "wizard", [9, 12, 9, 9, 9, 9]).add_levels("fighter", 1)), ["Wizard"]);
    assert_eq!(unmet(fighter().add_levels("cleric", 1)), [""; 0]);
}

#[test]
fn an_improvement_is_two_increases_or_a_feat() {
    let choice = ChoiceId::new("class:fighter", "improvement-4");
    let after_picking = |picks: &[Pick]| {
        let mut hero = fighter().add_levels("fighter", 3);
        hero.try_act(Action::Choose { choice: choice.clone(), picks: picks.to_vec() }, &[]).map(|_| hero)
    };
    let (strength, grappler) = (Pick::Increase(Ability::Str), Pick::Entry(entry("feat:grappler")));
    after_picking(&[strength.clone(), strength.clone()]).unwrap().assert_figures("score.str 18");
    let problems = after_picking(std::slice::from_ref(&grappler)).unwrap().sheet().problems;
    assert!(!problems.iter().any(|it| matches!(it, Problem::OpenChoice { choice: open, .. } if *open == choice)));
    assert_eq!(after_picking(&[strength, grappler]).err(), Some(Error::NotOffered));
    assert_eq!(after_picking(&[Pick::Entry(entry("feature:rage"))]).err(), Some(Error::NotOffered));
}

#[test]
fn options_follow_level_patron_and_prerequisites() {
    let offers = |hero: &TestHero, key: &str| {
        choices(&PACK, &hero.stored).iter().flat_map(|it| &it.options).any(|it| it.key == key)
    };
    let warlock = new_hero("human", "warlock", [14; 6]).add_levels("warlock", 3);
    assert!(offers(&warlock, "hold-person") && !offers(&warlock, "fly") && !offers(&warlock, "burning-hands"));
    assert!(!offers(&warlock, "eldritch-invocation-agonizing-blast"));
    let warlock = warlock.with_picks(&["fiend", "eldritch-blast", "pact-of-the-blade"]);
    assert!(offers(&warlock, "burning-hands") && offers(&warlock, "eldritch-invocation-agonizing-blast"));
    assert!(!offers(&warlock.clone().add_levels("fighter", 5), "eldritch-invocation-thirsting-blade"));
    assert!(offers(&warlock.add_levels("warlock", 1), "eldritch-invocation-thirsting-blade"));
}

#[test]
fn levelling_up_needs_experience_unless_milestones_are_on() {
    let mut hero = fighter();
    for (amount, ready) in [(299, false), (1, true), (-1000, false)] {
        hero.act(Action::GainXp { amount });
        assert_eq!((hero.sheet().experience.can_level_up, hero.sheet().experience.next), (ready, Some(300)));
    }
    hero.act(Action::SetRule { rule: OptionalRule::Milestones, on: true });
    assert_eq!((hero.sheet().experience.can_level_up, hero.sheet().experience.points), (true, None));
}

#[test]
fn an_override_shows_among_the_terms_and_affects_dependent_figures() {
    let override_action = |target, owner, value| Action::Override { figure: FigureId { target, of: owner }, value };
    let mut hero = fighter().with_equipped(&["longsword"]);
    hero.act(override_action(Target::Score(Ability::Dex), None, Some(18)));
    hero.act(override_action(Target::Attack, Some(FigureOwner::Attack(AttackId::Unarmed)), Some(9)));
    hero.act(override_action(Target::Uses, Some(FigureOwner::Resource("second-wind".into())), Some(3)));
    hero.act(override_action(Target::Slots(2), None, Some(1)));
    hero.assert_figures("ac 14, attack.unarmed 9, attack.longsword 5, uses.second-wind 3, slots [0,1]");
    hero.act(override_action(Target::SpellHealing, Some(FigureOwner::Entry(entry("feature:second-wind"))), Some(5)));
    assert_eq!(hero.roll_totals(hero.use_action("second-wind"), &[2]), [7]);
    let last = hero.sheet().abilities[1].score.terms().last().unwrap().clone();
    assert_eq!((last.role, last.value), (TermRole::Override, 10));
    hero.act(override_action(Target::Score(Ability::Dex), None, None));
    hero.assert_figures("ac 9");
}
