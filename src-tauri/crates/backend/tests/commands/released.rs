//! Files that earlier releases stored must still open. The files in `tests/released` are never edited: a new format
//! adds a folder.

use std::fs;

use taverna_api::{
    account::EnterAsGuest,
    creator::{DraftKind, GetDraft},
    hero::Intent,
    journal::{Day, ListPages},
    persona::GetPortrait,
    roster::ListHeroes,
};
use taverna_store::DATABASE;

use crate::{
    accounts::{PASSWORD, sign_in},
    app::App,
    journal,
};

/// Checks for a human fighter with chain mail, a shield and a homebrew charm of +1 AC, who has taken 5 damage and
/// undone 2 more.
fn assert_has_played_hero(app: &App) {
    let hero = app
        .call(ListHeroes { ruleset: Default::default() })
        .unwrap()
        .heroes
        .into_iter()
        .find(|it| it.identity.name == "Bruna")
        .unwrap()
        .id;
    let view = app.view(hero);
    assert_eq!((view.sheet.armor_class.total(), view.sheet.hit_points.current, view.sheet.problems.len()), (19, 7, 0));
    assert_eq!(view.rolls.len(), 1);
    let portrait = view.sheet.identity.persona.portrait.unwrap();
    assert!(app.call(GetPortrait { portrait }).unwrap().starts_with("data:image/jpeg;base64,/9j/"));

    let pages = app.call(ListPages { hero }).unwrap();
    let listed: Vec<_> = pages.iter().map(|it| (&*it.title, it.day, it.binned)).collect();
    assert_eq!(listed, [("007", Day::new(2026, 12, 25), false), ("Rascunho", None, true), ("Inês", None, false)]);
    let ines = journal::open(app, hero, pages[2].id);
    assert_eq!((ines.appears_in.len(), &*ines.page.relations[0].how), (1, "citada em"));
    assert_eq!(journal::search(app, hero, "ola").len(), 1);

    assert_eq!(app.act(hero, Intent::Redo).unwrap().view.sheet.hit_points.current, 5);
    while app.act(hero, Intent::Undo).is_ok() {}
    let first = app.view(hero).sheet;
    assert_eq!((first.armor_class.total(), first.hit_points.current, first.identity.persona.portrait), (18, 12, None));
}

fn assert_has_other_heroes_and_draft(app: &App) {
    let roster = app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    assert_eq!((roster.heroes.len(), &*roster.bin[0].identity.name, roster.unreadable), (5, "Dora", 0));
    assert!(roster.heroes.iter().all(|it| app.view(it.id).sheet.problems.is_empty()));
    assert_eq!(
        app.call(GetDraft { ruleset: Default::default(), of: DraftKind::NewHero }).unwrap().sheet.identity.name,
        "Edu"
    );
}

#[test]
fn a_database_of_format_1_opens_without_loss() {
    let app = App::signed_out();
    fs::copy("tests/released/format-1/taverna.sqlite", app.folder.path().join(DATABASE)).unwrap();
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.hero_names(), ["Caio"]);
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert_has_other_heroes_and_draft(&app);
    assert_has_played_hero(&app);
}

#[test]
fn the_exports_of_format_1_import_without_loss() {
    for file in ["hero", "everything"] {
        let app = App::new();
        app.import(&fs::read(format!("tests/released/format-1/{file}.json")).unwrap(), &[], &[]).unwrap();
        if file == "everything" {
            assert_has_other_heroes_and_draft(&app);
        }
        assert_has_played_hero(&app);
    }
}
