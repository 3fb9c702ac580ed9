//! Levels, choices, prerequisites and overrides.

use taverna_api::{
    Error, Refusal,
    action::{Action, Gain, OptionalRule},
    content::{ChoiceId, EntryKind, Pick, Target},
    figure::{FigureId, Owner, Role},
    sheet::{AttackId, Problem},
    stats::Ability,
};
use taverna_rules::choices;

use crate::table::{PACK, Seat, blow, entry, fighter, hero};

fn level_up(class: &str, hit_points: Gain) -> Action {
    Action::LevelUp { class: entry(&format!("class:{class}")), hit_points }
}

/// Makes every open choice through the public actions, starting from a different option for each `seed`.
fn decide(seat: &mut Seat, seed: usize) {
    while let Some(Problem::OpenChoice { choice, .. }) = seat.sheet().problems.into_iter().next() {
        let view = choices(&PACK, &seat.hero).into_iter().find(|view| view.id == choice).unwrap();
        let mut picks = seat.hero.choices.get(&choice).cloned().unwrap_or_default();
        let fits = |pick: &Pick| !matches!((&picks[..], pick), ([Pick::Increase(_)], Pick::Entry(_)));
        let free: Vec<_> = view.options.into_iter().filter(|it| it.picked == 0 && fits(&it.pick)).collect();
        assert!(!free.is_empty(), "{choice} has nothing left to offer at level {}", seat.hero.level());
        picks.push(free[seed % free.len()].pick.clone());
        seat.act(Action::Choose { choice, picks });
    }
}

#[test]
fn every_class_at_every_level_has_no_problem_and_levels_down_exactly() {
    let races: Vec<_> = PACK.of_kind(EntryKind::Race).collect();
    let backgrounds: Vec<_> = PACK.of_kind(EntryKind::Background).collect();
    for (number, class) in PACK.of_kind(EntryKind::Class).filter(|class| class.id != "wimp").enumerate() {
        let mut seat = hero(&races[number % races.len()].id, &class.id, [14; 6]);
        seat.hero.background = Some(backgrounds[number % backgrounds.len()].reference());
        let mut sheets = Vec::new();
        for level in 1..=20 {
            if level > 1 {
                seat.act(level_up(&class.id, Gain::Fixed));
            }
            decide(&mut seat, number * 7 + level);
            sheets.push(seat.sheet());
            assert_eq!(sheets[level - 1].problems, [], "{} {level}", class.id);
        }
        assert_eq!(seat.play(level_up("fighter", Gain::Fixed), &[]), Err(Refusal::HighestLevel.into()));
        for sheet in sheets.iter().rev().skip(1) {
            seat.act(Action::LevelDown);
            assert!(seat.sheet() == *sheet, "{} {}", class.id, seat.hero.level());
        }
        assert_eq!(seat.play(Action::LevelDown, &[]), Err(Refusal::LowestLevel.into()));
    }
}

#[test]
fn hit_points_are_fixed_rolled_or_typed_and_raise_the_current_ones() {
    let mut seat = fighter();
    seat.act(blow(5, None));
    seat.act(level_up("fighter", Gain::Fixed));
    assert_eq!(seat.totals(level_up("fighter", Gain::Rolled), &[9]), [9]);
    seat.act(level_up("wizard", Gain::Typed(1)));
    // 12 + 8 + 11 + 3.
    seat.check("hp.max 34, hp 29");
    assert_eq!(seat.play(level_up("wizard", Gain::Typed(7)), &[]), Err(Error::AmountOutOfRange { max: 6 }));
}

#[test]
fn multiclassing_asks_for_the_scores_of_both_classes() {
    let unmet = |seat: Seat| -> Vec<String> {
        let name = |problem| if let Problem::Unmet { name, .. } = problem { Some(name.en.to_string()) } else { None };
        seat.sheet().problems.into_iter().filter_map(name).collect()
    };
    assert_eq!(unmet(hero("human", "wizard", [9; 6])), [""; 0]);
    assert_eq!(unmet(fighter().levels("wizard", 1)), ["Wizard"]);
    assert_eq!(unmet(hero("human", "wizard", [9, 12, 9, 9, 9, 9]).levels("fighter", 1)), ["Wizard"]);
    assert_eq!(unmet(fighter().levels("cleric", 1)), [""; 0]);
}

#[test]
fn an_improvement_is_two_increases_or_a_feat() {
    let choice = ChoiceId::new("class:fighter", "improvement-4");
    let after = |picks: &[Pick]| {
        let mut seat = fighter().levels("fighter", 3);
        seat.play(Action::Choose { choice: choice.clone(), picks: picks.to_vec() }, &[]).map(|_| seat)
    };
    let (strength, grappler) = (Pick::Increase(Ability::Str), Pick::Entry(entry("feat:grappler")));
    after(&[strength.clone(), strength.clone()]).unwrap().check("score.str 18");
    let problems = after(std::slice::from_ref(&grappler)).unwrap().sheet().problems;
    assert!(!problems.iter().any(|it| matches!(it, Problem::OpenChoice { choice: open, .. } if *open == choice)));
    assert_eq!(after(&[strength, grappler]).err(), Some(Error::NotOffered));
    assert_eq!(after(&[Pick::Entry(entry("feature:rage"))]).err(), Some(Error::NotOffered));
}

#[test]
fn options_follow_level_patron_and_prerequisites() {
    let offers =
        |seat: &Seat, key: &str| choices(&PACK, &seat.hero).iter().flat_map(|it| &it.options).any(|it| it.key == key);
    let warlock = hero("human", "warlock", [14; 6]).levels("warlock", 3);
    assert!(offers(&warlock, "hold-person") && !offers(&warlock, "fly") && !offers(&warlock, "burning-hands"));
    assert!(!offers(&warlock, "eldritch-invocation-agonizing-blast"));
    let warlock = warlock.picks(&["fiend", "eldritch-blast", "pact-of-the-blade"]);
    assert!(offers(&warlock, "burning-hands") && offers(&warlock, "eldritch-invocation-agonizing-blast"));
    assert!(!offers(&warlock.clone().levels("fighter", 5), "eldritch-invocation-thirsting-blade"));
    assert!(offers(&warlock.levels("warlock", 1), "eldritch-invocation-thirsting-blade"));
}

#[test]
fn experience_or_milestones() {
    let mut seat = fighter();
    for (amount, ready) in [(299, false), (1, true), (-1000, false)] {
        seat.act(Action::GainXp { amount });
        assert_eq!((seat.sheet().experience.can_level_up, seat.sheet().experience.next), (ready, Some(300)));
    }
    seat.act(Action::SetRule { rule: OptionalRule::Milestones, on: true });
    assert_eq!((seat.sheet().experience.can_level_up, seat.sheet().experience.points), (true, None));
}

#[test]
fn an_override_shows_among_the_terms_and_flows_onwards() {
    let setting = |target, of, value| Action::Override { figure: FigureId { target, of }, value };
    let mut seat = fighter().equipped(&["longsword"]);
    seat.act(setting(Target::Score(Ability::Dex), None, Some(18)));
    seat.act(setting(Target::Attack, Some(Owner::Attack(AttackId::Unarmed)), Some(9)));
    seat.act(setting(Target::Uses, Some(Owner::Resource("second-wind".into())), Some(3)));
    seat.act(setting(Target::Slots(2), None, Some(1)));
    seat.check("ac 14, attack.unarmed 9, attack.longsword 5, uses.second-wind 3, slots [0,1]");
    seat.act(setting(Target::SpellHealing, Some(Owner::Entry(entry("feature:second-wind"))), Some(5)));
    assert_eq!(seat.totals(seat.using("second-wind"), &[2]), [7]);
    let last = seat.sheet().abilities[1].score.terms.pop().unwrap();
    assert_eq!((last.role, last.value), (Role::Override, 10));
    seat.act(setting(Target::Score(Ability::Dex), None, None));
    seat.check("ac 9");
}
