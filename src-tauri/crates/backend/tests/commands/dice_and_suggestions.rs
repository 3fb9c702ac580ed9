//! Rolling with physical dice, and the suggestions of "O que eu rolo?" ("What do I roll?").

use taverna_api::{
    Error, Refusal,
    action::{Action, Test},
    catalogue::GetSuggestions,
    creator::{DraftKind, Edit, FinishDraft},
    hero::{ActionWithDice, Intent},
    roll::{Roll, RollPurpose},
    sheet::LifeState,
};
use taverna_content::{
    language::Localized,
    stats::{Ability, Edge, Skill},
};
use taverna_rules::{Hero, Pack, catalogue, pack::BUILT_IN};
use taverna_suggest::Suggester;

use crate::app::{App, damage, new_id};

fn with_real_dice(action: Action, faces: &[u16], ask_for_more: bool) -> Intent {
    Intent::Throw(ActionWithDice { action, inspired: false, faces: faces.into(), ask_for_more })
}

fn faces_needed(count: u16, sides: u16, purpose: RollPurpose, expression: Option<&str>) -> Error {
    Error::FacesNeeded { sides, count, purpose, with: expression.map(Localized::same) }
}

fn dice(expression: &str) -> Action {
    Action::RollDice { expression: expression.into() }
}

#[test]
fn real_dice_are_requested_one_kind_at_a_time_and_nothing_is_stored_until_the_last() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let roll_with =
        |faces: &[u16]| app.act(hero, with_real_dice(dice("2d6+1d8+1"), faces, true)).map(|it| it.rolls[0].total);
    assert_eq!(roll_with(&[]), Err(faces_needed(2, 6, RollPurpose::Other, Some("2d6+1d8+1"))));
    assert_eq!(roll_with(&[6, 5]), Err(faces_needed(1, 8, RollPurpose::Other, Some("2d6+1d8+1"))));
    assert_eq!(roll_with(&[6, 7, 1]), Err(Error::AmountOutOfRange { max: 6 }));
    assert_eq!(roll_with(&[0, 1, 1]), Err(Error::AmountOutOfRange { max: 6 }));
    assert!(app.view(hero).rolls.is_empty());
    assert_eq!(roll_with(&[6, 5, 8]), Ok(20));
}

#[test]
fn advantage_asks_for_two_d20_and_the_backend_can_roll_the_rest() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let action = Action::Roll { test: Test::Skill(Skill::Insight), edge: Some(Edge::Advantage) };
    assert_eq!(
        app.act(hero, with_real_dice(action, &[], true)),
        Err(faces_needed(2, 20, RollPurpose::Test(Test::Skill(Skill::Insight)), None))
    );
    app.load_dice(&[3]);
    assert_eq!(app.act(hero, with_real_dice(dice("2d6"), &[6], false)).unwrap().rolls[0].total, 9);
}

#[test]
fn undo_gives_the_point_of_inspiration_back_and_keeps_the_roll() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, Intent::Do(Action::Inspire { by: 1 })).unwrap();
    let action = Action::Roll { test: Test::Initiative, edge: None };
    let response =
        app.act(hero, Intent::Throw(ActionWithDice { action, inspired: true, faces: vec![2, 9], ask_for_more: true }));
    assert_eq!(response.unwrap().view.sheet.inspiration, 0);
    let view = app.act(hero, Intent::Undo).unwrap().view;
    assert_eq!((view.sheet.inspiration, view.rolls.len(), view.rolls[0].is_inspired()), (1, 1, true));
}

#[test]
fn a_suggestion_has_this_heros_bonus() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let suggestions = app.call(GetSuggestions { hero, phrase: "ele está mentindo?".into() }).unwrap();
    // An acolyte is proficient in Insight.
    let wisdom = app.view(hero).sheet.abilities[4].check.total();
    assert_eq!((&*suggestions[0].id, suggestions[0].bonus.total()), ("insight", wisdom + 2));
    assert_eq!(app.call(GetSuggestions { hero, phrase: "xyzzy".into() }), Ok(Vec::new()));
}

#[test]
fn every_test_in_the_lexicon_can_be_rolled() {
    let (pack, suggester) = (Pack::load(BUILT_IN.iter().copied()).unwrap(), Suggester::built_in().unwrap());
    for id in suggester.test_ids().collect::<std::collections::BTreeSet<_>>() {
        assert_eq!(catalogue::test_suggestions(&pack, &Hero::default(), &[id]).len(), 1, "{id}");
    }
}

#[test]
fn amending_a_save_that_took_effect_replaces_it_only_once_the_new_die_is_known() {
    let app = App::new();
    // Indomitable comes at the fighter's level 9.
    app.draft_fighter("Bruna");
    app.edit_draft(Edit::AddLevels { by: 8 }).unwrap();
    let hero = app.call(FinishDraft { id: new_id(), of: DraftKind::NewHero }).unwrap();
    app.act(hero, damage(app.view(hero).sheet.hit_points.current)).unwrap();
    let failed = app.act(hero, with_real_dice(Action::Roll { test: Test::DeathSave, edge: None }, &[4], true)).unwrap();
    let power = failed.view.sheet.powers.iter().find(|it| it.at.is_some()).unwrap().id.clone();
    let amend = Action::Amend { roll: Box::new(failed.rolls[0].clone()), power };
    let life = || app.view(hero).sheet.hit_points.life;

    assert_eq!(
        app.act(hero, with_real_dice(amend.clone(), &[], true)),
        Err(faces_needed(1, 20, RollPurpose::Test(Test::DeathSave), None))
    );
    assert_eq!(life(), LifeState::Dying { successes: 0, failures: 1 });
    app.act(hero, with_real_dice(amend.clone(), &[15], true)).unwrap();
    assert_eq!(life(), LifeState::Dying { successes: 1, failures: 0 });
    assert_eq!(app.act(hero, with_real_dice(amend, &[15], true)), Err(Refusal::TooLate.into()));
}

#[test]
fn only_the_latest_roll_can_be_amended_and_only_as_it_was_stored() {
    let app = App::new();
    app.draft_fighter("Bruna");
    // Indomitable has two uses from the fighter's level 13.
    app.edit_draft(Edit::AddLevels { by: 12 }).unwrap();
    let hero = app.call(FinishDraft { id: new_id(), of: DraftKind::NewHero }).unwrap();
    let act = |action, face| app.act(hero, with_real_dice(action, &[face], true));
    let save = |face| act(Action::Roll { test: Test::Save(Ability::Wis), edge: None }, face).unwrap();
    let (earlier, latest) = (save(2), save(3));
    let [offer] = &latest.view.amendments[..] else { panic!("{:?}", latest.view.amendments) };
    let amend = |roll: &Roll| act(Action::Amend { roll: Box::new(roll.clone()), power: offer.power.clone() }, 9);

    assert_eq!(amend(&earlier.rolls[0]), Err(Refusal::TooLate.into()));
    let mut inflated = latest.rolls[0].clone();
    inflated.parts[1].value = 99;
    assert_eq!(amend(&inflated), Err(Refusal::TooLate.into()));
    let amended = amend(&latest.rolls[0]).unwrap();
    assert_eq!((amended.rolls[0].total - latest.rolls[0].total, amended.view.amendments), (9 - 3, Vec::new()));
    assert_eq!(amend(&amended.rolls[0]), Err(Refusal::NotThatWay.into()));
}

#[test]
fn a_death_save_that_was_undone_cannot_be_amended_in_place_of_the_one_before_it() {
    let app = App::new();
    app.draft_fighter("Bruna");
    app.edit_draft(Edit::AddLevels { by: 8 }).unwrap();
    let hero = app.call(FinishDraft { id: new_id(), of: DraftKind::NewHero }).unwrap();
    app.act(hero, damage(app.view(hero).sheet.hit_points.current)).unwrap();
    let save = |face| app.act(hero, with_real_dice(Action::Roll { test: Test::DeathSave, edge: None }, &[face], true));
    let second = save(4).and(save(5)).unwrap();
    let amend =
        Action::Amend { roll: Box::new(second.rolls[0].clone()), power: second.view.amendments[0].power.clone() };

    assert_eq!(app.act(hero, Intent::Undo).unwrap().view.amendments, []);
    assert_eq!(app.act(hero, with_real_dice(amend, &[15], true)), Err(Refusal::TooLate.into()));
    assert_eq!(app.view(hero).sheet.hit_points.life, LifeState::Dying { successes: 0, failures: 1 });
}
