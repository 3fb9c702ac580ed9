//! Real dice, and "O que eu rolo?".

use taverna_api::{
    Error, Refusal,
    action::{Action, Test},
    catalogue::Ask,
    creator::{DraftOf, Edit, Forge},
    hero::{Intent, Throw},
    roll::Purpose,
    sheet::Life,
    stats::{Edge, Skill},
    text::Localized,
};
use taverna_rules::{Hero, Pack, catalogue, pack::BUILT_IN};
use taverna_sage::Sage;

use crate::app::{App, damage, new_id};

fn throw(action: Action, faces: &[u16], ask_for_more: bool) -> Intent {
    Intent::Throw(Throw { action, inspired: false, faces: faces.into(), ask_for_more })
}

fn needs(count: u16, sides: u16, purpose: Purpose, with: Option<&str>) -> Error {
    Error::FacesNeeded { sides, count, purpose, with: with.map(Localized::same) }
}

fn dice(expression: &str) -> Action {
    Action::RollDice { expression: expression.into() }
}

#[test]
fn real_dice_are_asked_for_a_kind_at_a_time_and_nothing_is_kept_until_the_last() {
    let app = App::new();
    let hero = app.forge("Bruna");
    let asks = |faces: &[u16]| app.act(hero, throw(dice("2d6+1d8+1"), faces, true)).map(|it| it.rolls[0].total);
    assert_eq!(asks(&[]), Err(needs(2, 6, Purpose::Other, Some("2d6+1d8+1"))));
    assert_eq!(asks(&[6, 5]), Err(needs(1, 8, Purpose::Other, Some("2d6+1d8+1"))));
    assert_eq!(asks(&[6, 7, 1]), Err(Error::AmountOutOfRange { max: 6 }));
    assert_eq!(asks(&[0, 1, 1]), Err(Error::AmountOutOfRange { max: 6 }));
    assert!(app.view(hero).rolls.is_empty());
    assert_eq!(asks(&[6, 5, 8]), Ok(20));
}

#[test]
fn advantage_asks_for_two_d20_and_the_backend_can_roll_the_rest() {
    let app = App::new();
    let hero = app.forge("Bruna");
    let action = Action::Roll { test: Test::Skill(Skill::Insight), edge: Some(Edge::Advantage) };
    assert_eq!(
        app.act(hero, throw(action, &[], true)),
        Err(needs(2, 20, Purpose::Test(Test::Skill(Skill::Insight)), None))
    );
    app.load_dice(&[3]);
    assert_eq!(app.act(hero, throw(dice("2d6"), &[6], false)).unwrap().rolls[0].total, 9);
}

#[test]
fn undo_gives_the_point_of_inspiration_back_and_keeps_the_roll() {
    let app = App::new();
    let hero = app.forge("Bruna");
    app.act(hero, Intent::Do(Action::Inspire { by: 1 })).unwrap();
    let action = Action::Roll { test: Test::Initiative, edge: None };
    let acted = app.act(hero, Intent::Throw(Throw { action, inspired: true, faces: vec![2, 9], ask_for_more: true }));
    assert_eq!(acted.unwrap().view.sheet.inspiration, 0);
    let view = app.act(hero, Intent::Undo).unwrap().view;
    assert_eq!((view.sheet.inspiration, view.rolls.len(), view.rolls[0].is_inspired()), (1, 1, true));
}

#[test]
fn an_answer_carries_this_heros_bonus() {
    let app = App::new();
    let hero = app.forge("Bruna");
    let answers = app.call(Ask { hero, phrase: "ele está mentindo?".into() }).unwrap();
    // An acolyte is trained in Insight.
    let wisdom = app.view(hero).sheet.abilities[4].check.total;
    assert_eq!((&*answers[0].id, answers[0].bonus.total), ("insight", wisdom + 2));
    assert_eq!(app.call(Ask { hero, phrase: "xyzzy".into() }), Ok(Vec::new()));
}

#[test]
fn every_test_in_the_lexicon_can_be_rolled() {
    let (pack, sage) = (Pack::load(BUILT_IN.iter().copied()).unwrap(), Sage::built_in().unwrap());
    for id in sage.tests().collect::<std::collections::BTreeSet<_>>() {
        assert_eq!(catalogue::tests(&pack, &Hero::default(), &[id]).len(), 1, "{id}");
    }
}

#[test]
fn amending_a_save_that_took_effect_replaces_it_only_once_the_new_die_is_known() {
    let app = App::new();
    // Indomitable comes at the fighter's level 9.
    app.draft_fighter("Bruna");
    app.edit(Edit::AddLevels { by: 8 }).unwrap();
    let hero = app.call(Forge { id: new_id(), of: DraftOf::NewHero }).unwrap();
    app.act(hero, damage(app.view(hero).sheet.hit_points.current)).unwrap();
    let failed = app.act(hero, throw(Action::Roll { test: Test::DeathSave, edge: None }, &[4], true)).unwrap();
    let power = failed.view.sheet.powers.iter().find(|it| it.at.is_some()).unwrap().id.clone();
    let amend = Action::Amend { roll: Box::new(failed.rolls[0].clone()), power };
    let life = || app.view(hero).sheet.hit_points.life;

    assert_eq!(app.act(hero, throw(amend.clone(), &[], true)), Err(needs(1, 20, Purpose::Test(Test::DeathSave), None)));
    assert_eq!(life(), Life::Dying { successes: 0, failures: 1 });
    app.act(hero, throw(amend.clone(), &[15], true)).unwrap();
    assert_eq!(life(), Life::Dying { successes: 1, failures: 0 });
    assert_eq!(app.act(hero, throw(amend, &[15], true)), Err(Refusal::TooLate.into()));
}
