use serde_json::json;
use taverna_api::{
    Error, Event, Refusal,
    action::{Action, Test},
    caller::Caller,
    hero::{ActOnHero, GetHero, Intent, PreviewAction},
    history::Label,
    ids::HeroId,
    roll::Roll,
    roster::ListHeroes,
};
use taverna_content::stats::Edge;
use uuid::Uuid;

use crate::app::{App, damage, new_id};

const INITIATIVE: Intent = Intent::Do(Action::Roll { test: Test::Initiative, edge: None });

fn damaged(amount: i32, before: i32) -> Label {
    Label::Damaged { amount, kind: None, before, after: before - amount }
}

#[test]
fn undo_and_redo_survive_a_restart() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, damage(3)).unwrap();
    app.act(hero, damage(4)).unwrap();
    assert_eq!(app.act(hero, Intent::Undo).unwrap().step, Some(damaged(4, 9)));
    app.restart();

    let view = app.view(hero);
    assert_eq!(view.sheet.hit_points.current, 9);
    assert_eq!((view.history.undo, view.history.redo), (vec![damaged(3, 12)], vec![damaged(4, 9)]));
    assert_eq!(app.act(hero, Intent::Redo).unwrap().view.sheet.hit_points.current, 5);
    assert_eq!(app.act(hero, Intent::Redo), Err(Error::NothingToRedo));
}

#[test]
fn a_new_step_clears_redo_and_a_roll_does_not() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    assert_eq!(app.act(hero, Intent::Undo), Err(Error::NothingToUndo));
    app.act(hero, damage(3)).unwrap();
    app.act(hero, Intent::Undo).unwrap();
    app.load_dice(&[11]);
    let rolled = app.act(hero, INITIATIVE).unwrap();
    assert_eq!((rolled.rolls[0].total, rolled.step, rolled.view.history.redo.len()), (13, None, 1));
    assert_eq!(app.act(hero, damage(1)).unwrap().view.history.redo, []);
}

#[test]
fn redo_never_rerolls_and_undo_keeps_the_roll() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let power = app.act(hero, damage(10)).unwrap().view.sheet.powers.remove(0).id;
    app.load_dice(&[4]);
    app.act(hero, Intent::Do(Action::UsePower { power, with: Default::default() })).unwrap();
    let undone = app.act(hero, Intent::Undo).unwrap().view;
    assert_eq!((undone.sheet.hit_points.current, undone.sheet.resources[0].left, undone.rolls.len()), (2, 1, 1));
    let redone = app.act(hero, Intent::Redo).unwrap().view;
    assert_eq!((redone.sheet.hit_points.current, redone.rolls.len()), (7, 1));
}

#[test]
fn a_repeated_id_is_applied_once_and_gets_the_same_response() {
    let mut app = App::new();
    let (hero, other) = (app.create_fighter("Bruna"), app.create_fighter("Caio"));
    app.load_dice(&[11]);
    for intent in [damage(3), INITIATIVE, Intent::Undo] {
        let request = ActOnHero { id: new_id(), hero, intent };
        let first = app.call(request.clone()).unwrap();
        app.restart();
        assert_eq!(app.call(request.clone()).unwrap(), first);
        assert!(matches!(app.call(ActOnHero { hero: other, ..request }), Err(Error::BadRequest { .. })));
    }
}

#[test]
fn only_an_applied_action_is_stored_and_publishes_an_event() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let before = app.view(hero);
    app.take_events();
    assert!(app.act(hero, damage(0)).is_err());
    let preview = app
        .call(PreviewAction {
            hero,
            action: Action::Damage {
                amount: 5,
                kind: None,
                critical: false,
                magical: false,
                save: None,
                extra: Vec::new(),
            },
        })
        .unwrap();
    assert_eq!((preview.changes.len(), app.view(hero), app.take_events()), (1, before, vec![]));

    app.act(hero, damage(1)).unwrap();
    assert_eq!(app.take_events(), [Event::HeroChanged { hero, revision: 2 }]);
}

#[test]
fn actions_from_many_threads_all_count() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    std::thread::scope(|scope| (0..10).for_each(|_| drop(scope.spawn(|| app.act(hero, damage(1)).unwrap()))));
    assert_eq!(app.view(hero).sheet.hit_points.current, 2);
}

#[test]
fn the_last_played_is_listed_first() {
    let app = App::new();
    let first = app.create_fighter("Bruna");
    app.create_fighter("Robert'); DROP TABLE hero;--");
    assert_eq!(app.hero_names(), ["Robert'); DROP TABLE hero;--", "Bruna"]);
    app.act(first, damage(1)).unwrap();
    assert_eq!(app.hero_names()[0], "Bruna");
}

#[test]
fn one_unreadable_hero_hides_no_other() {
    let mut app = App::new();
    let (broken, newer, intact) = (app.create_fighter("Bruna"), app.create_fighter("Caio"), app.create_fighter("Davi"));
    app.restart();
    let sql = rusqlite::Connection::open(app.folder.path().join(taverna_store::DATABASE)).unwrap();
    sql.execute("UPDATE hero SET document = '{\"name\":' WHERE id = ?1", [broken.to_string()]).unwrap();
    sql.execute("UPDATE hero SET format = 99 WHERE id = ?1", [newer.to_string()]).unwrap();

    let roster = app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    assert_eq!((roster.heroes.len(), roster.heroes[0].id, roster.unreadable), (1, intact, 2));
    assert!(matches!(app.call(GetHero { hero: broken }), Err(Error::DataDamaged { .. })));
    assert_eq!(app.act(newer, damage(1)), Err(Error::DataTooNew { found: 99, supported: 1 }));
}

#[test]
fn a_second_process_is_refused_until_the_first_ends() {
    let mut app = App::new();
    app.create_fighter("Bruna");
    let second = app.another_process();
    assert_eq!(second.call(Caller::Owner, "hero_list", json!({})), Err(Error::DataInUse));
    app.backend = second;
    assert_eq!(app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes.len(), 1);
}

#[test]
fn bad_requests_and_a_panicking_handler_are_errors() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    assert_eq!(app.call(GetHero { hero: HeroId(Uuid::nil()) }), Err(Error::HeroNotFound));
    for (name, request) in [("hero_burn", json!({})), ("hero_get", json!({"hero": 7})), ("hero_act", json!(null))] {
        assert!(matches!(app.backend.call(Caller::Owner, name, request), Err(Error::BadRequest { .. })), "{name}");
    }
    // No die is loaded, so the roll panics.
    assert!(matches!(app.act(hero, INITIATIVE), Err(Error::Internal { .. })));
    assert_eq!(app.act(hero, damage(1)).unwrap().view.revision, 2);
}

#[test]
fn what_a_hero_uses_often_leaves_the_minor_options_even_after_a_restart() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    let major_options = |app: &App| app.view(hero).options.iter().filter(|it| !it.is_minor).count();
    let (before, dash) = (major_options(&app), json!({"entry": "rule:dash", "id": "use", "item": null}));
    for expected in [before, before + 1] {
        app.do_action(hero, json!({"type": "use-power", "power": dash, "with": {}}));
        app.restart();
        assert_eq!(major_options(&app), expected);
    }
}

#[test]
fn an_attack_is_reconsidered_from_the_stored_roll_and_not_from_the_request() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.load_dice(&[4, 17]);
    let roll = app.do_action(hero, json!({"type": "roll", "test": {"attack": "unarmed"}})).rolls.remove(0);
    let reconsider =
        |roll| Intent::Do(Action::Reconsider { roll: Box::new(roll), edge: Some(Edge::Advantage), switch: None });
    let forged = Roll { total: 30, ..roll.clone() };
    assert_eq!(app.act(hero, reconsider(forged)), Err(Refusal::TooLate.into()));
    assert_eq!(app.act(hero, reconsider(roll.clone())).unwrap().rolls[0].total, roll.total + 13);
    assert_eq!(app.act(hero, reconsider(roll)), Err(Refusal::TooLate.into()));
}
