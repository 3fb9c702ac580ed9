use taverna_api::{
    Error,
    creator::{Chapter, DraftOf, Edit, EditDraft, Forge, GetDraft, Lack},
    hero::Intent,
};

use crate::app::{App, damage, new_id};

const NEW: DraftOf = DraftOf::NewHero;

#[test]
fn the_draft_survives_a_restart_and_a_refused_edit() {
    let mut app = App::new();
    app.draft_fighter("Bruna");
    app.edit(Edit::Open { chapter: Chapter::Gear }).unwrap();
    assert_eq!(app.edit(Edit::Rename { name: "a".repeat(101) }), Err(Error::NameTooLong { max: 100 }));
    app.restart();
    let draft = app.call(GetDraft { of: NEW }).unwrap();
    assert_eq!(
        (&*draft.sheet.identity.name, draft.chapter, draft.sheet.armor_class.total),
        ("Bruna", Chapter::Gear, 18)
    );
}

#[test]
fn forging_twice_with_one_id_makes_one_hero_and_clears_the_draft() {
    let app = App::new();
    app.draft_fighter("Bruna");
    let request = Forge { id: new_id(), of: NEW };
    assert_eq!(app.call(request.clone()).unwrap(), app.call(request).unwrap());
    assert_eq!(app.names(), ["Bruna"]);
    assert_eq!(app.call(Forge { id: new_id(), of: NEW }), Err(Error::DraftUnfinished));
    let lacks = app.call(GetDraft { of: NEW }).unwrap().lacks.into_iter().map(|(_, lack)| lack);
    assert_eq!(lacks.collect::<Vec<_>>(), [Lack::Name, Lack::Background, Lack::Race, Lack::Class]);
}

#[test]
fn a_level_is_one_step_and_is_taken_once() {
    let app = App::new();
    let hero = app.forge("Bruna");
    let request = Forge { id: new_id(), of: DraftOf::NextLevel(hero) };
    app.call(request.clone()).unwrap();
    app.call(request).unwrap();
    assert_eq!((app.view(hero).sheet.hit_points.max.total, app.view(hero).history.undo.len()), (20, 1));
    assert_eq!(app.act(hero, Intent::Undo).unwrap().view.sheet.hit_points.max.total, 12);
}

#[test]
fn a_revision_waits_through_play_but_never_reverts_a_level() {
    let mut app = App::new();
    let hero = app.forge("Bruna");
    let of = DraftOf::Revision(hero);
    app.call(EditDraft { of, edit: Edit::Rename { name: "Brunilda".into() } }).unwrap();
    app.act(hero, damage(3)).unwrap();
    app.restart();
    assert_eq!(app.names(), ["Bruna"]);
    app.call(Forge { id: new_id(), of }).unwrap();
    assert_eq!((app.names(), app.view(hero).sheet.hit_points.current), (vec!["Brunilda".into()], 9));

    app.call(GetDraft { of }).unwrap();
    app.call(Forge { id: new_id(), of: DraftOf::NextLevel(hero) }).unwrap();
    assert_eq!(app.call(GetDraft { of }).unwrap().levels.len(), 2);
}
