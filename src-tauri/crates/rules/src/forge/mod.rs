//! The Forja, the homebrew editor. It compiles a recipe, which is the editor's form, into entries, and turns entries
//! back into a recipe. Only entries are stored, in the pack's own format.

mod amounts;
mod background;
mod blank;
mod casting;
pub(crate) mod class;
mod decompile;
mod effects;
mod facts;
mod index;
mod raw;
mod templates;
mod trial;

pub use amounts::{amount_form, parse_parts};
pub use blank::{blank_recipe, blank_spell_form};
pub use decompile::{can_copy, copy_of, recipe_of, with_more_of_source};
pub(crate) use effects::split_effect;
pub use index::index;
use taverna_api::{
    creator::MAX_NAME,
    forge::{EffectForm, FactsForm, FeatureForm, FieldError, InvalidField, MAX_LIST_LENGTH, MAX_TEXT, Recipe},
};
use taverna_content::{
    Activity, Choice, Cost, Effect, EffectKind, Entry, EntryKind, EntryRef, Facts, Origin, Power, StateFacts,
    language::Localized,
};
pub use templates::with_template;

use crate::{Pack, hero::HIGHEST_LEVEL, pack::EntryError};

pub use trial::preview;

/// Compiles a recipe into entries, with the main entry first, or returns every error in the recipe.
pub fn compile_recipe(pack: &Pack, recipe: &Recipe) -> Result<Vec<Entry>, Vec<InvalidField>> {
    let mut compiler = HomebrewCompiler::new(pack, class_of(recipe));
    let entries = compiler.recipe(recipe);
    compiler.validate(&entries);
    if compiler.errors.is_empty() { Ok(entries) } else { Err(compiler.errors) }
}

/// Works like [`compile_recipe`], but leaves the validation against the pack to [`Pack::with_homebrew`]. It is for many
/// recipes that refer to one another.
pub fn compile_unvalidated(pack: &Pack, recipe: &Recipe) -> Result<Vec<Entry>, Vec<InvalidField>> {
    let mut compiler = HomebrewCompiler::new(pack, class_of(recipe));
    let entries = compiler.recipe(recipe);
    if compiler.errors.is_empty() { Ok(entries) } else { Err(compiler.errors) }
}

/// Returns the path and the JSON of each valid effect, and of a spell's activity, even if the rest has errors.
pub fn compiled_parts(pack: &Pack, recipe: &Recipe) -> Vec<(String, String)> {
    let mut compiler = HomebrewCompiler::new(pack, class_of(recipe));
    let entries = compiler.recipe(recipe);
    compiler.validate(&entries);
    let activity =
        entries.first().and_then(Entry::spell).map(|it| ("deed".to_owned(), serde_json::to_string(&it.does)));
    let effects = compiler.effects.iter().map(|it| (it.path.clone(), serde_json::to_string(&it.effect)));
    let has_wrong_field = |path: &str| {
        compiler.errors.iter().any(|it| it.field.strip_prefix(path).is_some_and(|rest| rest.starts_with('.')))
    };
    effects
        .chain(activity)
        .filter(|(path, _)| !has_wrong_field(path))
        .filter_map(|(path, json)| Some((path, json.ok()?)))
        .collect()
}

/// Returns the class whose levels the recipe's effects count.
fn class_of(recipe: &Recipe) -> Option<EntryRef> {
    match &recipe.form {
        FactsForm::Class(_) => Some(recipe.id.clone()),
        FactsForm::Subclass(class) => class.clone(),
        _ => None,
    }
}

/// Returns the effect by which an entry brings in one of its features or switches.
fn effect_that_brings(key: &str, feature: &Entry, level: u8) -> Effect {
    let kind = match feature.state() {
        Some(_) => EffectKind::Action(Box::new(switch_on_power(key, feature))),
        None => EffectKind::Grant { entries: vec![feature.reference()] },
    };
    Effect { kind, level, when: Vec::new() }
}

fn switch_on_power(key: &str, state: &Entry) -> Power {
    let (name, does) =
        (Some(state.name.clone()), Activity { switches_on: Some(state.reference()), ..Activity::default() });
    Power { id: key.into(), name, cost: Cost::Free, does, ..Power::default() }
}

fn pack_with(pack: &Pack, entries: &[Entry]) -> Pack {
    let mut pack = pack.clone();
    entries.iter().cloned().for_each(|entry| pack.insert(entry, false));
    pack
}

struct HomebrewCompiler<'a> {
    pack: &'a Pack,
    class: Option<EntryRef>,
    errors: Vec<InvalidField>,
    effects: Vec<CompiledEffect>,
}

struct CompiledEffect {
    path: String,
    owner: EntryRef,
    effect: Effect,
}

impl<'a> HomebrewCompiler<'a> {
    fn new(pack: &'a Pack, class: Option<EntryRef>) -> Self {
        Self { pack, class, errors: Vec::new(), effects: Vec::new() }
    }

    fn recipe(&mut self, recipe: &Recipe) -> Vec<Entry> {
        let mut entries = vec![self.main_entry(recipe)];
        self.require(recipe.features.len() <= MAX_LIST_LENGTH, "features", FieldError::TooMany(MAX_LIST_LENGTH as u32));
        for (index, form) in recipe.features.iter().enumerate().take(MAX_LIST_LENGTH) {
            let feature = self.feature(&format!("features.{index}."), recipe, form);
            self.require(entries.iter().all(|other| other.id != feature.id), "features", FieldError::BadReference);
            entries[0].effects.extend((!form.indirect).then(|| effect_that_brings(&form.key, &feature, form.level)));
            entries.push(feature);
        }
        entries
    }

    fn main_entry(&mut self, recipe: &Recipe) -> Entry {
        let source = recipe.source.as_ref().and_then(|it| self.pack.get(it)).filter(|it| it.kind() == recipe.id.kind);
        let facts = self.facts(recipe, source);
        let mut entry = Entry {
            icon: recipe.icon.clone(),
            tags: recipe.tags.clone(),
            pack: self.pack.own(&recipe.id).and_then(|it| it.pack.clone()),
            requires: source.map(|it| it.requires.clone()).unwrap_or_default(),
            ..self.entry("", &recipe.id.id, &recipe.name, &recipe.text, facts)
        };
        self.apply_more("", &mut entry, recipe.more.as_deref(), key_with_a_form(&recipe.form));
        self.require(
            entry.is(&recipe.id) && recipe.id.is_homebrew() && entry.id.len() <= 80,
            "id",
            FieldError::BadReference,
        );
        let has_icon = |pack: &Pack| pack.entries().any(|it| it.icon == entry.icon);
        self.require(
            has_icon(self.pack) || self.pack.other_built_in().is_some_and(has_icon),
            "icon",
            FieldError::Missing,
        );
        let tags_fit = entry.tags.len() <= MAX_LIST_LENGTH && entry.tags.iter().all(|it| it.len() <= 300);
        self.require(tags_fit, "tags", FieldError::OutOfRange);
        let mut effects = match (&recipe.form, &recipe.casting) {
            (FactsForm::Class(form), _) => self.class_effects(form),
            (FactsForm::Subclass(_), Some(form)) => self.subclass_casting(form),
            _ => Vec::new(),
        };
        effects.extend(self.effects("", &entry, &recipe.boons));
        Entry { effects, ..entry }
    }

    fn feature(&mut self, path: &str, recipe: &Recipe, form: &FeatureForm) -> Entry {
        let facts = if form.switched { Facts::State(StateFacts::default()) } else { Facts::Feature {} };
        let id = form.reference(&recipe.id).id;
        let mut feature = Entry { icon: recipe.icon.clone(), ..self.entry(path, &id, &form.name, &form.text, facts) };
        self.apply_more(path, &mut feature, form.more.as_deref(), None);
        self.require(i32::from(form.level) <= HIGHEST_LEVEL, &format!("{path}level"), FieldError::OutOfRange);
        Entry { effects: self.effects(path, &feature, &form.boons), ..feature }
    }

    /// Validates each effect with only its entry's resources beside it, so that an error can be reported at its place
    /// in the form. Then it looks for errors that no single effect shows.
    fn validate(&mut self, entries: &[Entry]) {
        let (pack, mut errors) = (pack_with(self.pack, entries), Vec::new());
        let is_resource = |effect: &&Effect| matches!(effect.kind, EffectKind::Resource { .. });
        for CompiledEffect { path, owner, effect } in &self.effects {
            let Some(owner) = entries.iter().find(|it| it.is(owner)) else { continue };
            let errors_with = |effects| pack.entry_errors(&Entry { effects, ..owner.clone() });
            let others: Vec<_> =
                owner.effects.iter().filter(|it| is_resource(it) && !is_resource(&effect)).cloned().collect();
            let (baseline, found) = (errors_with(others.clone()), errors_with([others, vec![effect.clone()]].concat()));
            let error = found.iter().find(|error| !baseline.contains(error));
            errors.extend(error.map(|error| InvalidField { field: path.clone(), why: to_field_error(error) }));
        }
        self.errors.append(&mut errors);
        if self.errors.is_empty() {
            let errors = entries.iter().flat_map(|entry| pack.entry_errors(entry));
            errors.take(1).for_each(|it| self.report("boons", to_field_error(&it)));
        }
    }

    fn entry(&mut self, path: &str, id: &str, name: &Localized, text: &Localized, facts: Facts) -> Entry {
        let (titles, icon, tags, group, requires, effects) = Default::default();
        let name = self.checked_name(&format!("{path}name"), name).unwrap_or_else(|| {
            self.report(&format!("{path}name"), FieldError::Missing);
            Localized::same("?")
        });
        let text = self.checked_text(&format!("{path}text"), text, MAX_TEXT).unwrap_or_default();
        Entry {
            id: id.into(),
            name,
            titles,
            text,
            icon,
            origin: Origin::Homebrew,
            pack: None,
            tags,
            group,
            requires,
            facts,
            effects,
        }
    }

    fn effects(&mut self, path: &str, owner: &Entry, forms: &[EffectForm]) -> Vec<Effect> {
        self.require(
            forms.len() <= MAX_LIST_LENGTH,
            &format!("{path}boons"),
            FieldError::TooMany(MAX_LIST_LENGTH as u32),
        );
        let forms = &forms[..forms.len().min(MAX_LIST_LENGTH)];
        let context = effects::EffectContext::new(owner, forms);
        let compile = |(index, form)| {
            let path = format!("{path}boons.{index}");
            let effect = self.effect(&path, form, &context)?;
            self.effects.push(CompiledEffect { path, owner: owner.reference(), effect: effect.clone() });
            Some(effect)
        };
        forms.iter().enumerate().filter_map(compile).collect()
    }

    /// Returns the name collapsed to one line, or `None` if it is empty.
    fn checked_name(&mut self, field: &str, name: &Localized) -> Option<Localized> {
        let line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").into();
        self.checked_text(field, name, MAX_NAME).map(|name| Localized { pt: line(&name.pt), en: line(&name.en) })
    }

    fn checked_text(&mut self, field: &str, text: &Localized, max: u32) -> Option<Localized> {
        let (pt, en) = (text.pt.trim(), text.en.trim());
        self.require([pt, en].iter().all(|it| it.chars().nth(max as usize).is_none()), field, FieldError::TooLong(max));
        (!pt.is_empty() && !en.is_empty()).then(|| Localized { pt: pt.into(), en: en.into() })
    }

    fn required<T: Clone>(&mut self, field: &str, value: &Option<T>) -> Option<T> {
        self.require(value.is_some(), field, FieldError::Missing);
        value.clone()
    }

    fn require(&mut self, is_valid: bool, field: &str, error: FieldError) {
        if !is_valid {
            self.report(field, error);
        }
    }

    fn report(&mut self, field: &str, error: FieldError) {
        self.errors.push(InvalidField { field: field.to_owned(), why: error });
    }
}

fn to_field_error(error: &EntryError) -> FieldError {
    match error {
        EntryError::DiceNotRolled => FieldError::DiceNotRolled,
        EntryError::LaterTier => FieldError::Circular,
        EntryError::UnknownResource(_) => FieldError::NoCharges,
        EntryError::WrongMoment(_) => FieldError::WrongMoment,
        EntryError::Untranslated => FieldError::Missing,
        EntryError::BadChoice(_) | EntryError::BadTable | EntryError::BadSpellLevel | EntryError::OutOfRange(_) => {
            FieldError::OutOfRange
        }
        _ => FieldError::BadReference,
    }
}

/// Returns the key of `more` that the form's own fields replace.
fn key_with_a_form(form: &FactsForm) -> Option<&'static str> {
    matches!(form, FactsForm::Spell(spell) if spell.deed.is_some()).then_some("does")
}

fn as_choice(effect: &Effect) -> Option<&Choice> {
    if let EffectKind::Choose(choice) = &effect.kind { Some(choice) } else { None }
}

fn is_item(entry: &Entry) -> bool {
    entry.kind() == EntryKind::Item
}
