use taverna_api::{
    Error,
    creator::{Chapter, DraftKind, Edit, EditDraft, FinishDraft, GetDraft, MissingStep},
    hero::Intent,
};

use crate::app::{App, damage, new_id};

const NEW_HERO: DraftKind = DraftKind::NewHero;

#[test]
fn the_draft_survives_a_restart_and_a_refused_edit() {
    let mut app = App::new();
    app.draft_fighter("Bruna");
    app.edit_draft(Edit::Open { chapter: Chapter::Gear }).unwrap();
    assert_eq!(app.edit_draft(Edit::Rename { name: "a".repeat(101) }), Err(Error::NameTooLong { max: 100 }));
    app.restart();
    let draft = app.call(GetDraft { ruleset: Default::default(), of: NEW_HERO }).unwrap();
    assert_eq!(
        (&*draft.sheet.identity.name, draft.chapter, draft.sheet.armor_class.total()),
        ("Bruna", Chapter::Gear, 18)
    );
}

#[test]
fn finishing_a_draft_twice_with_one_id_makes_one_hero_and_clears_the_draft() {
    let app = App::new();
    app.draft_fighter("Bruna");
    let request = FinishDraft { id: new_id(), of: NEW_HERO };
    assert_eq!(app.call(request.clone()).unwrap(), app.call(request).unwrap());
    assert_eq!(app.hero_names(), ["Bruna"]);
    assert_eq!(app.call(FinishDraft { id: new_id(), of: NEW_HERO }), Err(Error::DraftUnfinished));
    let missing_steps = app
        .call(GetDraft { ruleset: Default::default(), of: NEW_HERO })
        .unwrap()
        .lacks
        .into_iter()
        .map(|(_, missing)| missing);
    assert_eq!(
        missing_steps.collect::<Vec<_>>(),
        [MissingStep::Name, MissingStep::Background, MissingStep::Race, MissingStep::Class]
    );
}

#[test]
fn a_level_is_one_step_and_is_taken_once() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let request = FinishDraft { id: new_id(), of: DraftKind::NextLevel(hero) };
    app.call(request.clone()).unwrap();
    app.call(request).unwrap();
    assert_eq!((app.view(hero).sheet.hit_points.max.total(), app.view(hero).history.undo.len()), (20, 1));
    assert_eq!(app.act(hero, Intent::Undo).unwrap().view.sheet.hit_points.max.total(), 12);
}

#[test]
fn a_revision_draft_survives_play_but_never_reverts_a_level() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    let revision = DraftKind::Revision(hero);
    app.call(EditDraft { of: revision, edit: Edit::Rename { name: "Brunilda".into() } }).unwrap();
    app.act(hero, damage(3)).unwrap();
    app.restart();
    assert_eq!(app.hero_names(), ["Bruna"]);
    app.call(FinishDraft { id: new_id(), of: revision }).unwrap();
    assert_eq!((app.hero_names(), app.view(hero).sheet.hit_points.current), (vec!["Brunilda".into()], 9));

    app.call(GetDraft { ruleset: Default::default(), of: revision }).unwrap();
    app.call(FinishDraft { id: new_id(), of: DraftKind::NextLevel(hero) }).unwrap();
    assert_eq!(app.call(GetDraft { ruleset: Default::default(), of: revision }).unwrap().levels.len(), 2);
}
