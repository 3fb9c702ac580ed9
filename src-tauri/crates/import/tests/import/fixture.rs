//! Helpers that import a file and inspect the result.

use std::sync::LazyLock;

use serde_json::{Value, json};
use taverna_api::{
    creator::DraftKind,
    files::FileError,
    ids::HeroId,
    sheet::{Problem, Sheet},
};
use taverna_content::{ChoiceId, Entry, EntryRef, Pick, Target, language::Language};
use taverna_i18n::Words;
use taverna_import::ImportResult;
use taverna_rules::{Hero, Pack, creator::DraftEditor, derive, figures};

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::built_in().unwrap());

pub fn foundry_system_file() -> Value {
    serde_json::from_str(include_str!("../fixtures/foundry-system.json")).unwrap()
}

pub fn foundry_data_file() -> Value {
    serde_json::from_str(include_str!("../fixtures/foundry-data.json")).unwrap()
}

pub fn beyond_file() -> Value {
    serde_json::from_str(include_str!("../fixtures/dnd-beyond.json")).unwrap()
}

pub fn pack_file() -> Value {
    serde_json::from_str(include_str!("../fixtures/five-tools.json")).unwrap()
}

pub fn english() -> Words {
    Words::new(Language::English)
}

pub fn companion_file() -> Value {
    serde_json::from_str(include_str!("../fixtures/dnd-companion.json")).unwrap()
}

/// Builds a Foundry actor with 14 in every ability score.
pub fn actor(class: &str, levels: u8, items: Value) -> Value {
    let abilities: Value =
        ["str", "dex", "con", "int", "wis", "cha"].map(|it| (it, json!({"value": 14}))).into_iter().collect();
    let class = json!({"name": class, "type": "class", "system": {"levels": levels}});
    let items = [vec![class], items.as_array().unwrap().clone()].concat();
    json!({"name": "A", "type": "character", "system": {"abilities": abilities}, "items": items})
}

pub fn item(kind: &str, name: &str, system: Value) -> Value {
    json!({"name": name, "type": kind, "system": system})
}

pub fn read(file: &Value) -> Result<ImportResult, FileError> {
    taverna_import::read(&PACK, file.clone(), &english())
}

pub struct ImportFixture {
    pub result: ImportResult,
    pub pack: Pack,
    pub sheet: Sheet,
}

/// Imports a file, and asserts that its homebrew is valid and that the hero refers to no missing content.
pub fn import(file: &Value) -> ImportFixture {
    ImportFixture::new(read(file).unwrap())
}

pub fn entry(name: &str) -> EntryRef {
    name.parse().unwrap()
}

impl ImportFixture {
    pub fn new(result: ImportResult) -> Self {
        let (pack, errors) =
            PACK.with_homebrew(result.homebrew.iter().flatten().map(|it| (it.clone(), false)).collect());
        assert_eq!(errors, []);
        let sheet = derive(&pack, &result.hero);
        assert!(!sheet.problems.iter().any(|it| matches!(it, Problem::MissingContent { .. })), "{:?}", sheet.problems);
        Self { result, pack, sheet }
    }

    #[track_caller]
    pub fn assert_figures(&self, expected: Value) {
        let actual_figures = figures(&self.sheet);
        let found: Value =
            expected.as_object().unwrap().keys().map(|it| (it, actual_figures.get(it).cloned())).collect();
        assert_eq!(found, expected);
    }

    /// Returns the English names of the entries among a choice's picks.
    pub fn picks(&self, choice: &str) -> Vec<&str> {
        let picks = self.result.hero.choices.get(&ChoiceId(choice.into())).into_iter().flatten();
        picks.filter_map(|it| if let Pick::Entry(it) = it { Some(self.name(it)) } else { None }).collect()
    }

    pub fn name(&self, entry: &EntryRef) -> &str {
        &self.pack.get(entry).unwrap().name.en
    }

    pub fn open_choices(&self) -> Vec<&str> {
        let problems = self.result.report.problems.iter();
        problems
            .filter_map(|it| if let Problem::OpenChoice { choice, .. } = it { Some(&choice.0[..]) } else { None })
            .collect()
    }

    pub fn homebrew_names(&self) -> Vec<&str> {
        self.result.report.homebrew.iter().map(|it| &it.name.en[..]).collect()
    }

    pub fn homebrew(&self, name: &str) -> &Entry {
        self.result.homebrew.iter().flatten().find(|it| it.name.en == name).unwrap()
    }

    pub fn differences(&self) -> Vec<(Target, i32, i32)> {
        self.result.report.differences.iter().map(|it| (it.target, it.theirs, it.ours)).collect()
    }

    /// Levels the hero up with the picks that the draft suggests.
    pub fn level_up(self) -> Self {
        let id = HeroId(uuid::Uuid::nil());
        let workshop =
            DraftEditor::open(&self.pack, DraftKind::NextLevel(id), Some(self.result.hero.clone()), None, 0).unwrap();
        let hero: Hero = workshop.finish(id).unwrap().hero;
        Self::new(ImportResult { hero, ..self.result })
    }
}
