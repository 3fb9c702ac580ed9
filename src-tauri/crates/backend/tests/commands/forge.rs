use taverna_api::{
    Error, Event,
    action::Action,
    catalogue::GetWares,
    compendium::OpenArticle,
    content::{EntryKind, EntryRef, Rarity, Target},
    forge::{
        Boon, ForgeRecipe, Form, Gift, How, ListHomebrew, NumberGift, OpenRecipe, Recipe, ShelveHomebrew, Shelving,
        Sum, TryRecipe,
    },
    hero::Intent,
    ids::{HeroId, ItemId},
    stats::Place,
    text::{Language, Localized},
};
use taverna_locales::Words;
use uuid::Uuid;

use crate::app::App;

pub fn warding(recipe: Recipe, by: &str) -> Recipe {
    let gift = NumberGift {
        how: How::Add,
        target: Target::Ac,
        amount: Sum { typed: by.into(), plus: Vec::new() },
        deals: None,
    };
    Recipe {
        name: Localized::same("Figa"),
        boons: vec![Boon { level: 0, when: None, gift: Gift::Number(gift) }],
        ..recipe
    }
}

/// A charm of +1 AC.
pub fn forge_a_charm(app: &App) -> Recipe {
    let recipe = warding(app.call(OpenRecipe::Blank(EntryKind::Item)).unwrap(), "1");
    assert_eq!(app.call(ForgeRecipe { recipe: recipe.clone() }), Ok(Vec::new()));
    recipe
}

/// A fighter of AC 18 before it.
pub fn wearer(app: &App, entry: &EntryRef) -> HeroId {
    let (hero, id) = (app.forge("Bruna"), ItemId(Uuid::new_v4()));
    let adding = Action::AddItem { id, entry: entry.clone(), quantity: 1, base: None, spell: None, paying: None };
    for action in [adding, Action::MoveItem { item: id, to: Place::Equipped }] {
        app.act(hero, Intent::Do(action)).unwrap();
    }
    hero
}

fn shelve(app: &App, entry: &EntryRef, how: Shelving) {
    app.call(ShelveHomebrew { entry: entry.clone(), how }).unwrap();
}

#[test]
fn an_edit_reaches_the_heroes_that_use_it_and_can_be_taken_back() {
    let mut app = App::new();
    let id = forge_a_charm(&app).id;
    let hero = wearer(&app, &id);
    let before = app.view(hero);
    assert_eq!(before.sheet.armor_class.total, 19);
    app.take_events();
    app.call(ForgeRecipe { recipe: warding(app.call(OpenRecipe::Edit(id.clone())).unwrap(), "3") }).unwrap();
    assert_eq!(app.take_events(), [Event::HomebrewChanged, Event::HeroChanged { hero, revision: before.revision + 1 }]);
    assert_eq!(app.view(hero).sheet.armor_class.total, 21);
    app.restart();
    assert_eq!(app.view(hero).sheet.armor_class.total, 21);
    shelve(&app, &id, Shelving::Revert);
    assert_eq!(app.view(hero).sheet.armor_class.total, 19);
}

#[test]
fn deleting_breaks_no_hero_and_can_be_undone() {
    let app = App::new();
    let id = forge_a_charm(&app).id;
    let hero = wearer(&app, &id);
    let is_offered = || app.call(GetWares {}).unwrap().into_iter().find(|ware| ware.entry.id == id).unwrap().offered;
    assert_eq!(app.call(ListHomebrew {}).unwrap()[0].users, ["Bruna"]);
    let sheet = app.view(hero).sheet;
    shelve(&app, &id, Shelving::Delete);
    assert_eq!((app.view(hero).sheet, is_offered()), (sheet, false));
    shelve(&app, &id, Shelving::Restore);
    assert!(is_offered());
}

#[test]
fn a_draft_outlives_a_restart_and_a_mistake_and_changes_no_hero() {
    let mut app = App::new();
    let recipe = forge_a_charm(&app);
    let (hero, wrong) = (wearer(&app, &recipe.id), warding(recipe.clone(), "muito"));
    app.call(TryRecipe { recipe: warding(recipe.clone(), "5"), hero: None, keep: true }).unwrap();
    assert_eq!(app.call(ForgeRecipe { recipe: wrong.clone() }).unwrap()[0].field, "boons.0.amount");
    app.restart();
    assert_eq!(
        (app.call(OpenRecipe::Edit(recipe.id.clone())), app.view(hero).sheet.armor_class.total),
        (Ok(wrong), 19)
    );
    shelve(&app, &recipe.id, Shelving::DropDraft);
    assert_eq!(app.call(OpenRecipe::Edit(recipe.id.clone())).unwrap().boons, recipe.boons);
}

#[test]
fn built_in_content_cannot_be_overwritten() {
    let app = App::new();
    let recipe = Recipe { id: "item:shield".parse().unwrap(), ..forge_a_charm(&app) };
    assert_eq!(app.call(ForgeRecipe { recipe }), Err(Error::EntryNotFound));
    assert_eq!(app.call(OpenRecipe::Blank(EntryKind::Condition)), Err(Error::EntryNotFound));
    assert_eq!(app.call(OpenRecipe::Copy("class:monk".parse().unwrap())), Err(Error::EntryNotFound));
}

#[test]
fn an_item_that_no_longer_asks_for_attunement_frees_its_slot_and_its_article_has_its_effects() {
    let app = App::new();
    let mut recipe = forge_a_charm(&app);
    let mut asks = |attunement| {
        let Form::Item(item) = &mut recipe.form else { panic!() };
        (item.rarity, item.attunement) = (Some(Rarity::Rare), attunement);
        assert_eq!(app.call(ForgeRecipe { recipe: recipe.clone() }), Ok(Vec::new()));
        recipe.clone()
    };
    let hero = wearer(&app, &asks(true).id);
    let item = app.view(hero).sheet.inventory.containers[0].items.last().unwrap().id;
    assert_eq!(
        app.act(hero, Intent::Do(Action::Attune { item, attuned: true })).unwrap().view.sheet.inventory.attuned,
        1
    );
    let recipe = asks(false);
    let sheet = app.view(hero).sheet;
    assert_eq!((sheet.inventory.attuned, sheet.armor_class.total), (0, 19));

    let effects = app.call(OpenArticle { entry: recipe.id }).unwrap().effects;
    let told = effects.iter().filter_map(|(effect, _)| Words::new(Language::English).boon(effect, None));
    assert_eq!(told.collect::<Vec<_>>(), ["Armor Class +1"]);
}
