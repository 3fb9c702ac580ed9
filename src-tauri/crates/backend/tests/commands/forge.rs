use taverna_api::{
    Error, Event,
    action::Action,
    catalogue::GetItemListings,
    compendium::OpenArticle,
    forge::{
        AmountForm, EffectForm, EffectFormKind, FactsForm, GetForgeIndex, HomebrewAction, ListHomebrew, ManageHomebrew,
        NumberEffectForm, NumberOperation, OpenRecipe, Recipe, SaveRecipe, TryRecipe,
    },
    hero::Intent,
    ids::{HeroId, ItemId},
};
use taverna_content::{
    Effect, EntryKind, EntryRef, Rarity, Target,
    language::{Language, Localized},
    stats::Place,
};
use taverna_i18n::{EffectWording, Words};
use uuid::Uuid;

use crate::app::App;

pub fn with_ac_bonus(recipe: Recipe, bonus: &str) -> Recipe {
    let number_effect = NumberEffectForm {
        how: NumberOperation::Add,
        target: Target::Ac,
        amount: AmountForm { typed: bonus.into(), plus: Vec::new() },
        deals: None,
    };
    Recipe {
        name: Localized::same("Figa"),
        boons: vec![EffectForm { level: 0, when: None, gift: EffectFormKind::Number(number_effect) }],
        ..recipe
    }
}

/// Saves a homebrew charm that gives +1 AC.
pub fn save_ac_charm(app: &App) -> Recipe {
    let recipe = with_ac_bonus(app.call(OpenRecipe::Blank(EntryKind::Item)).unwrap(), "1");
    assert_eq!(app.call(SaveRecipe { recipe: recipe.clone() }), Ok(Vec::new()));
    recipe
}

/// Creates a fighter who has the item equipped. Without the item, the fighter has AC 18.
pub fn create_hero_wearing(app: &App, entry: &EntryRef) -> HeroId {
    let (hero, id) = (app.create_fighter("Bruna"), ItemId(Uuid::new_v4()));
    let add_item = Action::AddItem { id, entry: entry.clone(), quantity: 1, base: None, spell: None, paying: None };
    for action in [add_item, Action::MoveItem { item: id, to: Place::Equipped }] {
        app.act(hero, Intent::Do(action)).unwrap();
    }
    hero
}

fn manage_homebrew(app: &App, entry: &EntryRef, action: HomebrewAction) {
    app.call(ManageHomebrew { entry: entry.clone(), how: action }).unwrap();
}

#[test]
fn an_edit_reaches_the_heroes_that_use_it_and_can_be_reverted() {
    let mut app = App::new();
    let id = save_ac_charm(&app).id;
    let hero = create_hero_wearing(&app, &id);
    let before = app.view(hero);
    assert_eq!(before.sheet.armor_class.total(), 19);
    app.take_events();
    app.call(SaveRecipe { recipe: with_ac_bonus(app.call(OpenRecipe::Edit(id.clone())).unwrap(), "3") }).unwrap();
    assert_eq!(app.take_events(), [Event::HomebrewChanged, Event::HeroChanged { hero, revision: before.revision + 1 }]);
    assert_eq!(app.view(hero).sheet.armor_class.total(), 21);
    app.restart();
    assert_eq!(app.view(hero).sheet.armor_class.total(), 21);
    manage_homebrew(&app, &id, HomebrewAction::Revert);
    assert_eq!(app.view(hero).sheet.armor_class.total(), 19);
}

#[test]
fn deleting_breaks_no_hero_and_can_be_undone() {
    let app = App::new();
    let id = save_ac_charm(&app).id;
    let hero = create_hero_wearing(&app, &id);
    let is_offered = || {
        app.call(GetItemListings { mixed: false, ruleset: Default::default() })
            .unwrap()
            .into_iter()
            .find(|listing| listing.entry.id == id)
            .unwrap()
            .offered
    };
    assert_eq!(app.call(ListHomebrew {}).unwrap()[0].users, ["Bruna"]);
    let sheet = app.view(hero).sheet;
    manage_homebrew(&app, &id, HomebrewAction::Delete);
    assert_eq!((app.view(hero).sheet, is_offered()), (sheet, false));
    manage_homebrew(&app, &id, HomebrewAction::Restore);
    assert!(is_offered());
}

#[test]
fn a_draft_survives_a_restart_and_a_failed_save_and_changes_no_hero() {
    let mut app = App::new();
    let recipe = save_ac_charm(&app);
    let (hero, invalid) = (create_hero_wearing(&app, &recipe.id), with_ac_bonus(recipe.clone(), "muito"));
    app.call(TryRecipe { recipe: with_ac_bonus(recipe.clone(), "5"), hero: None, keep: true }).unwrap();
    assert_eq!(app.call(SaveRecipe { recipe: invalid.clone() }).unwrap()[0].field, "boons.0.amount");
    app.restart();
    assert_eq!(
        (app.call(OpenRecipe::Edit(recipe.id.clone())), app.view(hero).sheet.armor_class.total()),
        (Ok(invalid), 19)
    );
    manage_homebrew(&app, &recipe.id, HomebrewAction::DropDraft);
    assert_eq!(app.call(OpenRecipe::Edit(recipe.id.clone())).unwrap().boons, recipe.boons);
}

#[test]
fn built_in_content_cannot_be_overwritten() {
    let app = App::new();
    let recipe = Recipe { id: "item:shield".parse().unwrap(), ..save_ac_charm(&app) };
    assert_eq!(app.call(SaveRecipe { recipe }), Err(Error::EntryNotFound));
    assert_eq!(app.call(OpenRecipe::Blank(EntryKind::Condition)), Err(Error::EntryNotFound));
    assert_eq!(
        app.call(OpenRecipe::Copy("class:monk".parse().unwrap(), Default::default())),
        Err(Error::EntryNotFound)
    );
}

#[test]
fn an_item_that_no_longer_requires_attunement_frees_its_slot_and_its_article_has_its_effects() {
    let app = App::new();
    let mut recipe = save_ac_charm(&app);
    let mut save_with_attunement = |attunement| {
        let FactsForm::Item(item) = &mut recipe.form else { panic!() };
        (item.rarity, item.attunement) = (Some(Rarity::Rare), attunement);
        assert_eq!(app.call(SaveRecipe { recipe: recipe.clone() }), Ok(Vec::new()));
        recipe.clone()
    };
    let hero = create_hero_wearing(&app, &save_with_attunement(true).id);
    let item = app.view(hero).sheet.inventory.containers[0].items.last().unwrap().id;
    assert_eq!(
        app.act(hero, Intent::Do(Action::Attune { item, attuned: true })).unwrap().view.sheet.inventory.attuned,
        1
    );
    let recipe = save_with_attunement(false);
    let sheet = app.view(hero).sheet;
    assert_eq!((sheet.inventory.attuned, sheet.armor_class.total()), (0, 19));

    let effects = app.call(OpenArticle { ruleset: Default::default(), entry: recipe.id }).unwrap().effects;
    assert_eq!(sentences(&app, Language::English, effects), ["Armor Class +1"]);
}

#[test]
fn each_effect_of_a_template_reads_as_a_sentence_and_a_feature_opens_its_whole_entry() {
    let app = App::new();
    let recipe = app.call(OpenRecipe::Template(EntryKind::Subclass, "maneuvers".into())).unwrap();
    let recipe = Recipe {
        name: Localized::same("Duelista"),
        ..app.call(OpenRecipe::Extended(Box::new(recipe), "hit-points".into())).unwrap()
    };
    assert_eq!(app.call(SaveRecipe { recipe: recipe.clone() }), Ok(Vec::new()));
    let compiled = app.call(TryRecipe { recipe: recipe.clone(), hero: None, keep: false }).unwrap().compiled;
    assert_eq!(
        sentences(&app, Language::Portuguese, compiled.into_iter().map(|(_, json)| json).collect()),
        [
            "Dado de manobra: 4/5/6 (descanso curto)",
            "Rasteira · Ao acertar, gaste 1 Dado de manobra: +1d8/1d10/1d12, teste de FOR ou fica caído",
            "Golpe que assusta · Ao acertar, gaste 1 Dado de manobra: +1d8/1d10/1d12, teste de SAB ou fica amedrontado",
            "Mira fina · Depois de rolar ataque, gaste 1 Dado de manobra: +1d8/1d10/1d12 na rolagem",
            "Olho de veterano · Depois de rolar teste de atributo, gaste 1 Dado de manobra: +1d8/1d10/1d12 na rolagem",
            "Máximo de pontos de vida +nível de Guerreiro",
        ]
    );
    assert_eq!(app.call(OpenRecipe::Edit(recipe.features[1].reference(&recipe.id))).unwrap().id, recipe.id);
}

fn sentences(app: &App, language: Language, effects: Vec<String>) -> Vec<String> {
    let (words, index) = (Words::new(language), app.call(GetForgeIndex { ruleset: Default::default() }).unwrap());
    let entry_name = |id: &EntryRef| words.text(&index.entries.iter().find(|it| it.id == *id).unwrap().name);
    let resource_name =
        |id: &str| index.resources.iter().find(|(other, _)| other == id).map(|(_, name)| words.text(name));
    let wording = EffectWording { words: &words, entry_name: &entry_name, resource_name: &resource_name };
    effects.iter().map(|json| wording.effect(&Effect::from_json(json).unwrap())).collect()
}
