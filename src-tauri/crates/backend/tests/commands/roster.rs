use taverna_api::{
    Error,
    hero::{GetHero, Intent},
    roster::{AddReadyHero, BinHero, CopyHero, ListHeroes},
};
use taverna_content::language::Language;

use crate::app::{App, damage, new_id};

#[test]
fn a_copy_is_independent_of_the_original_hero() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, damage(3)).unwrap();
    let request = CopyHero { id: new_id(), hero, name: "Bruna (cópia)".into() };
    let copy = app.call(request.clone()).unwrap();
    assert_eq!((app.call(request), app.hero_names()), (Ok(copy), vec!["Bruna (cópia)".into(), "Bruna".into()]));
    app.act(copy, damage(4)).unwrap();
    assert_eq!([hero, copy].map(|id| app.view(id).sheet.hit_points.current), [9, 5]);
}

#[test]
fn the_bin_gives_a_hero_back_with_its_history() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    app.act(hero, damage(3)).unwrap();
    app.call(BinHero { hero, binned: true }).unwrap();
    app.restart();
    let roster = app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    assert_eq!(
        (roster.heroes.len(), roster.bin[0].id, app.call(GetHero { hero })),
        (0, hero, Err(Error::HeroNotFound))
    );
    app.call(BinHero { hero, binned: false }).unwrap();
    assert_eq!(app.act(hero, Intent::Undo).unwrap().view.sheet.hit_points.current, 12);
}

#[test]
fn a_ready_hero_is_added_once_for_each_request_id() {
    let app = App::new();
    let ready = app.call(ListHeroes { ruleset: Default::default() }).unwrap().ready.remove(0).card;
    let request = AddReadyHero { id: new_id(), ready: ready.id, language: Language::English };
    assert_eq!(app.call(request.clone()), app.call(request));
    assert_eq!(app.hero_names(), [ready.identity.name]);
}
