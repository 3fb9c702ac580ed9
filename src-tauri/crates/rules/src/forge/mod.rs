//! The Forja: from an entry to a form and back. What is stored is always entries, in the pack's own format.

mod amounts;
mod background;
mod blank;
mod boons;
pub(crate) mod class;
mod facts;
mod index;
mod reading;
mod trial;

pub use blank::blank;
pub use index::index;
pub use reading::{can_copy, copy_of, recipe_of};
use smol_str::format_smolstr;
use taverna_api::{
    content::{Choice, Cost, Deed, Effect, EffectKind, Entry, EntryKind, Facts, Origin, Power, StateFacts},
    creator::MAX_NAME,
    forge::{Boon, FeatureForm, Form, MAX_TEXT, MOST_LISTED, Mistake, Recipe, Slip},
    text::Localized,
};
pub use trial::preview;

use crate::{Pack, hero::HIGHEST_LEVEL, pack::Fault};

/// The entries that a recipe makes, its own first, or else every mistake in it.
pub fn forge(pack: &Pack, recipe: &Recipe) -> Result<Vec<Entry>, Vec<Mistake>> {
    let mut smith = Smith { pack, mistakes: Vec::new() };
    let source = recipe.source.as_ref().and_then(|it| pack.get(it)).filter(|it| it.kind() == recipe.id.kind);
    let facts = smith.facts(recipe, source);
    let mut own = Entry {
        icon: recipe.icon.clone(),
        tags: recipe.tags.clone(),
        requires: source.map(|it| it.requires.clone()).unwrap_or_default(),
        ..smith.entry("", &recipe.id.id, &recipe.name, &recipe.text, facts)
    };
    smith.require(own.is(&recipe.id) && recipe.id.is_homebrew() && own.id.len() <= 80, "id", Slip::BadReference);
    smith.require(pack.entries().any(|it| it.icon == own.icon), "icon", Slip::Missing);
    smith.require(recipe.features.len() <= MOST_LISTED, "features", Slip::TooMany(MOST_LISTED as u32));
    smith.require(own.tags.len() <= MOST_LISTED && own.tags.iter().all(|it| it.len() <= 300), "tags", Slip::OutOfRange);
    own.effects = smith.effects("", &own, &recipe.boons);
    if let Form::Class(form) = &recipe.form {
        own.effects.splice(..0, class::effects(pack, &recipe.id, form));
    }

    let mut features = Vec::<Entry>::new();
    for (at, FeatureForm { key, name, text, level, switched, boons }) in
        recipe.features.iter().enumerate().take(MOST_LISTED)
    {
        let (path, id) = (format!("features.{at}."), format_smolstr!("{}-{key}", own.id));
        let facts = if *switched { Facts::State(StateFacts::default()) } else { Facts::Feature {} };
        let mut feature = Entry { icon: own.icon.clone(), ..smith.entry(&path, &id, name, text, facts) };
        feature.effects = smith.effects(&path, &feature, boons);
        smith.require(i32::from(*level) <= HIGHEST_LEVEL, &format!("{path}level"), Slip::OutOfRange);
        smith.require(features.iter().all(|other| other.id != id), "features", Slip::BadReference);
        let kind = match switched {
            true => EffectKind::Action(Box::new(switch(key, &feature))),
            false => EffectKind::Grant { entries: vec![feature.reference()] },
        };
        own.effects.push(Effect { kind, level: *level, when: Vec::new() });
        features.push(feature);
    }
    features.insert(0, own);

    // What no single field shows, such as a feat that grants itself through another.
    if smith.mistakes.is_empty() {
        let whole = with(pack, &features);
        features.iter().flat_map(|entry| whole.faults(entry)).take(1).for_each(|it| smith.slip("boons", slip(&it)));
    }
    if smith.mistakes.is_empty() { Ok(features) } else { Err(smith.mistakes) }
}

fn switch(key: &str, state: &Entry) -> Power {
    let (spends, uses, up_to, slot, consumes, casts, shapes, at) = Default::default();
    let (name, does) = (Some(state.name.clone()), Deed { switches_on: Some(state.reference()), ..Deed::default() });
    Power { id: key.into(), name, cost: Cost::Free, spends, uses, up_to, slot, consumes, casts, shapes, at, does }
}

fn with(pack: &Pack, entries: &[Entry]) -> Pack {
    let mut pack = pack.clone();
    entries.iter().cloned().for_each(|entry| pack.put(entry, false));
    pack
}

struct Smith<'a> {
    pack: &'a Pack,
    mistakes: Vec<Mistake>,
}

impl Smith<'_> {
    fn entry(&mut self, path: &str, id: &str, name: &Localized, text: &Localized, facts: Facts) -> Entry {
        let (titles, icon, tags, group, requires, effects) = Default::default();
        let name = self.name(&format!("{path}name"), name).unwrap_or_else(|| {
            self.slip(&format!("{path}name"), Slip::Missing);
            Localized::same("?")
        });
        let text = self.text(&format!("{path}text"), text, MAX_TEXT).unwrap_or_default();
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

    /// Each is validated on its own, beside the pools, so that a fault can be put at its place in the form.
    fn effects(&mut self, path: &str, owner: &Entry, boons: &[Boon]) -> Vec<Effect> {
        self.require(boons.len() <= MOST_LISTED, &format!("{path}boons"), Slip::TooMany(MOST_LISTED as u32));
        let boons = &boons[..boons.len().min(MOST_LISTED)];
        let setting = boons::Setting::of(owner, boons);
        let made = |(at, boon)| self.effect(&format!("{path}boons.{at}"), boon, &setting).map(|effect| (at, effect));
        let effects: Vec<_> = boons.iter().enumerate().filter_map(made).collect();
        let is_pool = |effect: &&Effect| matches!(effect.kind, EffectKind::Resource { .. });
        let pools: Vec<_> = effects.iter().map(|(_, effect)| effect).filter(is_pool).cloned().collect();
        let faults = |effects: Vec<Effect>| self.pack.faults(&Entry { effects, ..owner.clone() });
        let mut found = Vec::new();
        for (at, effect) in &effects {
            let beside = if is_pool(&effect) { Vec::new() } else { pools.clone() };
            let (known, all) = (faults(beside.clone()), faults([beside, vec![effect.clone()]].concat()));
            found.extend(all.iter().find(|fault| !known.contains(fault)).map(|fault| (at, slip(fault))));
        }
        found.into_iter().for_each(|(at, why)| self.slip(&format!("{path}boons.{at}"), why));
        effects.into_iter().map(|(_, effect)| effect).collect()
    }

    /// On one line. Absent where it is empty.
    fn name(&mut self, field: &str, name: &Localized) -> Option<Localized> {
        let line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").into();
        self.text(field, name, MAX_NAME).map(|name| Localized { pt: line(&name.pt), en: line(&name.en) })
    }

    fn text(&mut self, field: &str, text: &Localized, most: u32) -> Option<Localized> {
        let (pt, en) = (text.pt.trim(), text.en.trim());
        self.require([pt, en].iter().all(|it| it.chars().nth(most as usize).is_none()), field, Slip::TooLong(most));
        (!pt.is_empty() && !en.is_empty()).then(|| Localized { pt: pt.into(), en: en.into() })
    }

    fn picked<T: Clone>(&mut self, field: &str, value: &Option<T>) -> Option<T> {
        self.require(value.is_some(), field, Slip::Missing);
        value.clone()
    }

    fn require(&mut self, holds: bool, field: &str, why: Slip) {
        if !holds {
            self.slip(field, why);
        }
    }

    fn slip(&mut self, field: &str, why: Slip) {
        self.mistakes.push(Mistake { field: field.to_owned(), why });
    }
}

fn slip(fault: &Fault) -> Slip {
    match fault {
        Fault::DiceNotRolled => Slip::DiceNotRolled,
        Fault::LaterTier => Slip::Circular,
        Fault::UnknownResource(_) => Slip::NoCharges,
        Fault::Untranslated => Slip::Missing,
        Fault::BadChoice(_) | Fault::BadTable | Fault::BadSpellLevel | Fault::OutOfRange(_) => Slip::OutOfRange,
        _ => Slip::BadReference,
    }
}

fn choice(effect: &Effect) -> Option<&Choice> {
    if let EffectKind::Choose(choice) = &effect.kind { Some(choice) } else { None }
}

fn is_item(entry: &Entry) -> bool {
    entry.kind() == EntryKind::Item
}
