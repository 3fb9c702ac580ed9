use taverna_api::{
    Error,
    creator::{Chapter, EditDraft, Forge, GetDraft},
    hero::ListHeroes,
};

use crate::app::{App, new_id};

#[test]
fn the_draft_survives_a_restart_and_a_refused_edit() {
    let mut app = App::new();
    app.draft_fighter("Bruna");
    app.call(EditDraft::Open { chapter: Chapter::Gear }).unwrap();
    assert_eq!(app.call(EditDraft::Rename { name: "a".repeat(101) }), Err(Error::NameTooLong { max: 100 }));
    app.restart();
    let draft = app.call(GetDraft {}).unwrap();
    assert_eq!((draft.name.as_str(), draft.chapter, draft.sheet.armor_class.total), ("Bruna", Chapter::Gear, 16));
}

#[test]
fn forging_twice_with_one_id_makes_one_hero_and_clears_the_draft() {
    let app = App::new();
    app.draft_fighter("Bruna");
    let request = Forge { id: new_id() };
    assert_eq!(app.call(request.clone()).unwrap(), app.call(request).unwrap());
    assert_eq!(app.call(ListHeroes {}).unwrap().heroes.len(), 1);
    assert_eq!(app.call(Forge { id: new_id() }), Err(Error::DraftUnfinished));
    assert_eq!(app.call(GetDraft {}).unwrap().unfinished, [Chapter::Identity, Chapter::Origin, Chapter::Path]);
}
