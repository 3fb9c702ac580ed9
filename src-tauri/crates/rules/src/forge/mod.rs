//! The Forja, the homebrew editor. It compiles a recipe, which is the editor's form, into entries, and turns entries
//! back into a recipe. Only entries are stored, in the pack's own format.

mod amounts;
mod background;
mod blank;
pub(crate) mod class;
mod decompile;
mod effects;
mod facts;
mod index;
mod trial;

pub use amounts::{amount_form, parse_parts};
pub use blank::blank_recipe;
pub use decompile::{can_copy, copy_of, recipe_of};
pub use index::index;
use smol_str::format_smolstr;
use taverna_api::{
    creator::MAX_NAME,
    forge::{EffectForm, FactsForm, FeatureForm, FieldError, InvalidField, MAX_LIST_LENGTH, MAX_TEXT, Recipe},
};
use taverna_content::{
    Activity, Choice, Cost, Effect, EffectKind, Entry, EntryKind, Facts, Origin, Power, StateFacts, language::Localized,
};

use crate::{Pack, hero::HIGHEST_LEVEL, pack::EntryError};

pub use trial::preview;

/// Compiles a recipe into entries, with the main entry first, or returns every error in the recipe.
pub fn compile_recipe(pack: &Pack, recipe: &Recipe) -> Result<Vec<Entry>, Vec<InvalidField>> {
    let mut compiler = HomebrewCompiler { pack, errors: Vec::new() };
    let source = recipe.source.as_ref().and_then(|it| pack.get(it)).filter(|it| it.kind() == recipe.id.kind);
    let facts = compiler.facts(recipe, source);
    let mut main_entry = Entry {
        icon: recipe.icon.clone(),
        tags: recipe.tags.clone(),
        requires: source.map(|it| it.requires.clone()).unwrap_or_default(),
        ..compiler.entry("", &recipe.id.id, &recipe.name, &recipe.text, facts)
    };
    compiler.require(
        main_entry.is(&recipe.id) && recipe.id.is_homebrew() && main_entry.id.len() <= 80,
        "id",
        FieldError::BadReference,
    );
    compiler.require(pack.entries().any(|it| it.icon == main_entry.icon), "icon", FieldError::Missing);
    compiler.require(recipe.features.len() <= MAX_LIST_LENGTH, "features", FieldError::TooMany(MAX_LIST_LENGTH as u32));
    compiler.require(
        main_entry.tags.len() <= MAX_LIST_LENGTH && main_entry.tags.iter().all(|it| it.len() <= 300),
        "tags",
        FieldError::OutOfRange,
    );
    main_entry.effects = compiler.effects("", &main_entry, &recipe.boons);
    if let FactsForm::Class(form) = &recipe.form {
        main_entry.effects.splice(..0, class::effects(pack, &recipe.id, form));
    }

    let mut features = Vec::<Entry>::new();
    for (at, FeatureForm { key, name, text, level, switched, boons: effect_forms }) in
        recipe.features.iter().enumerate().take(MAX_LIST_LENGTH)
    {
        let (path, id) = (format!("features.{at}."), format_smolstr!("{}-{key}", main_entry.id));
        let facts = if *switched { Facts::State(StateFacts::default()) } else { Facts::Feature {} };
        let mut feature = Entry { icon: main_entry.icon.clone(), ..compiler.entry(&path, &id, name, text, facts) };
        feature.effects = compiler.effects(&path, &feature, effect_forms);
        compiler.require(i32::from(*level) <= HIGHEST_LEVEL, &format!("{path}level"), FieldError::OutOfRange);
        compiler.require(features.iter().all(|other| other.id != id), "features", FieldError::BadReference);
        let kind = match switched {
            true => EffectKind::Action(Box::new(switch_on_power(key, &feature))),
            false => EffectKind::Grant { entries: vec![feature.reference()] },
        };
        main_entry.effects.push(Effect { kind, level: *level, when: Vec::new() });
        features.push(feature);
    }
    features.insert(0, main_entry);

    // This catches errors that no single field shows, such as a feat that grants itself through another feat.
    if compiler.errors.is_empty() {
        let extended_pack = pack_with(pack, &features);
        features
            .iter()
            .flat_map(|entry| extended_pack.entry_errors(entry))
            .take(1)
            .for_each(|it| compiler.report("boons", to_field_error(&it)));
    }
    if compiler.errors.is_empty() { Ok(features) } else { Err(compiler.errors) }
}

fn switch_on_power(key: &str, state: &Entry) -> Power {
    let (spends, uses, up_to, slot, consumes, casts, shapes, at) = Default::default();
    let (name, does) =
        (Some(state.name.clone()), Activity { switches_on: Some(state.reference()), ..Activity::default() });
    Power { id: key.into(), name, cost: Cost::Free, spends, uses, up_to, slot, consumes, casts, shapes, at, does }
}

fn pack_with(pack: &Pack, entries: &[Entry]) -> Pack {
    let mut pack = pack.clone();
    entries.iter().cloned().for_each(|entry| pack.insert(entry, false));
    pack
}

struct HomebrewCompiler<'a> {
    pack: &'a Pack,
    errors: Vec<InvalidField>,
}

impl HomebrewCompiler<'_> {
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
            tags,
            group,
            requires,
            facts,
            effects,
        }
    }

    /// Compiles the effect forms. Each effect is validated with only the entry's resources beside it, so that an error
    /// can be reported at its place in the form.
    fn effects(&mut self, path: &str, owner: &Entry, forms: &[EffectForm]) -> Vec<Effect> {
        self.require(
            forms.len() <= MAX_LIST_LENGTH,
            &format!("{path}boons"),
            FieldError::TooMany(MAX_LIST_LENGTH as u32),
        );
        let forms = &forms[..forms.len().min(MAX_LIST_LENGTH)];
        let context = effects::EffectContext::new(owner, forms);
        let compile = |(at, form)| self.effect(&format!("{path}boons.{at}"), form, &context).map(|effect| (at, effect));
        let effects: Vec<_> = forms.iter().enumerate().filter_map(compile).collect();
        let is_resource = |effect: &&Effect| matches!(effect.kind, EffectKind::Resource { .. });
        let resources: Vec<_> = effects.iter().map(|(_, effect)| effect).filter(is_resource).cloned().collect();
        let errors_with = |effects: Vec<Effect>| self.pack.entry_errors(&Entry { effects, ..owner.clone() });
        let mut errors = Vec::new();
        for (at, effect) in &effects {
            let other_effects = if is_resource(&effect) { Vec::new() } else { resources.clone() };
            let (baseline, with_effect) =
                (errors_with(other_effects.clone()), errors_with([other_effects, vec![effect.clone()]].concat()));
            errors.extend(
                with_effect.iter().find(|error| !baseline.contains(error)).map(|error| (at, to_field_error(error))),
            );
        }
        errors.into_iter().for_each(|(at, error)| self.report(&format!("{path}boons.{at}"), error));
        effects.into_iter().map(|(_, effect)| effect).collect()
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
        EntryError::Untranslated => FieldError::Missing,
        EntryError::BadChoice(_) | EntryError::BadTable | EntryError::BadSpellLevel | EntryError::OutOfRange(_) => {
            FieldError::OutOfRange
        }
        _ => FieldError::BadReference,
    }
}

fn as_choice(effect: &Effect) -> Option<&Choice> {
    if let EffectKind::Choose(choice) = &effect.kind { Some(choice) } else { None }
}

fn is_item(entry: &Entry) -> bool {
    entry.kind() == EntryKind::Item
}
