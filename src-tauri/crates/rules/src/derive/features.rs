//! The parts of a sheet that are lists, not numbers.

use taverna_api::{
    content::{Entry, EntryKind, Fact, Facts, Knack, Named, Training, Trait, When},
    sheet::{ClassLevels, Described, Identity, Problem, Proficiency, StateView},
    stats::Ability,
    text::Localized,
};

use super::{
    build::{Build, forms},
    given,
    numbers::{Numbers, Occasion},
};

pub(super) fn identity(build: &Build) -> Identity {
    let titled = |entry: &Entry| entry.titled(build.hero.persona.gender);
    let class_levels = |entry: &Entry| {
        let levels = u8::try_from(build.hero.class_level(&entry.reference())).unwrap_or(u8::MAX);
        let is_its = |it: &&Entry| matches!(&it.facts, Facts::Subclass { class } if entry.is(class));
        let subclass = build.of_kind(EntryKind::Subclass).find(is_its).map(titled);
        Some(ClassLevels { class: titled(entry), subclass, levels, tone: entry.class()?.tone })
    };
    let named = |entry: &Option<_>| entry.as_ref().and_then(|entry| build.pack.get(entry)).map(titled);
    Identity {
        name: build.hero.name.clone(),
        persona: build.hero.persona.clone(),
        race: named(&build.hero.race),
        background: named(&build.hero.background),
        classes: build.of_kind(EntryKind::Class).filter_map(class_levels).collect(),
    }
}

/// A class asks for its scores only of a hero with several.
pub(super) fn problems(numbers: &Numbers) -> impl Iterator<Item = Problem> {
    let multiclass = numbers.of_kind(EntryKind::Class).count() > 1;
    let any_item = numbers.has_knack(Knack::AnyItem);
    let asked = numbers.entries.iter().filter(move |(entry, _)| match entry.kind() {
        EntryKind::Class => multiclass,
        EntryKind::Item => !any_item,
        _ => true,
    });
    let unmet = asked.filter(|(entry, via)| !numbers.holds(&entry.requires, *via, &Occasion::default()));
    unmet.map(|(entry, via)| Problem::Unmet {
        name: entry.name.clone(),
        asks: scores_asked(entry),
        is_for: entry.requires.iter().flat_map(|condition| kin_asked(numbers, condition)).collect(),
        item: via.item,
    })
}

fn kin_asked(numbers: &Numbers, condition: &When) -> Vec<Localized> {
    match condition {
        When::That(Fact::Has(entry)) if matches!(entry.kind, EntryKind::Class | EntryKind::Race) => {
            numbers.pack.get(entry).map(|it| it.name.clone()).into_iter().collect()
        }
        When::That(Fact::Any(any)) => any.iter().flat_map(|it| kin_asked(numbers, it)).collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn scores_asked(entry: &Entry) -> Vec<Vec<(Ability, i32)>> {
    fn any_of(condition: &When) -> Vec<(Ability, i32)> {
        match condition {
            &When::That(Fact::Score(ability, score)) => vec![(ability, score)],
            When::That(Fact::Any(any)) => any.iter().flat_map(any_of).collect(),
            _ => Vec::new(),
        }
    }
    entry.requires.iter().map(any_of).filter(|any| !any.is_empty()).collect()
}

pub(crate) fn described(entry: &Entry) -> Described {
    Described { entry: entry.named(), text: entry.text.clone() }
}

pub(super) fn features(build: &Build) -> Vec<Described> {
    let entries = build.entries.iter().map(|(entry, _)| *entry);
    let had = entries.filter(|entry| matches!(entry.kind(), EntryKind::Feature | EntryKind::Feat));
    had.map(described).chain(given::written(build)).collect()
}

pub(super) fn states(build: &Build) -> Vec<StateView> {
    let on = build.entries.iter().map(|(entry, _)| *entry).filter(|it| it.state().is_some() || it.spell().is_some());
    let view = |entry: &Entry| {
        let active = build.hero.states.get(&entry.reference());
        StateView {
            entry: entry.named(),
            text: entry.text.clone(),
            rounds_left: active.and_then(|active| active.rounds_left),
            stage: entry.state().and_then(|facts| facts.stages).and(active).map(|active| active.level),
            switchable: active.is_some(),
            awaits_form: active.is_some_and(|it| it.form.is_none()) && forms(entry).is_some(),
        }
    };
    on.map(view).collect()
}

pub(super) fn languages(build: &Build) -> Vec<Named> {
    build.of_kind(EntryKind::Language).map(Entry::named).collect()
}

/// Armor, weapons and tools. A weapon is left out where its whole category is there.
pub(super) fn proficiencies(build: &Build) -> Vec<Proficiency> {
    let listed = build.trainings.iter().filter_map(|it| match it.training {
        Training::Armor(category) => Some(Proficiency::Armor(*category)),
        Training::Weapons(category) => Some(Proficiency::Weapons(*category)),
        Training::Item(item) => {
            let entry = build.pack.get(item)?;
            let weapon = entry.item()?.weapon.as_ref();
            let covered = weapon.is_some_and(|weapon| build.rank(&Training::Weapons(weapon.category)).is_some());
            (!covered).then(|| Proficiency::Item(entry.name.clone()))
        }
        Training::Save(_) | Training::DeathSave | Training::Skill(_) | Training::Check(_) => None,
    });
    each_once(listed)
}

/// Defences. The other traits are explained by the features that give them.
pub(super) fn traits(numbers: &Numbers) -> Vec<Trait> {
    let is_defence = |held: &&Trait| {
        use Trait::{Immunity, MundaneImmunity, MundaneResistance, Resistance, Vulnerability};
        matches!(held, Resistance(_) | MundaneResistance(_) | Immunity(_) | MundaneImmunity(_) | Vulnerability(_))
    };
    each_once(numbers.traits(&Occasion::default()).filter(is_defence).cloned())
}

pub(super) fn immune_to(numbers: &Numbers) -> Vec<Named> {
    let condition =
        |held: &Trait| if let Trait::ImmuneTo(it) = held { numbers.pack.get(it).map(Entry::named) } else { None };
    each_once(numbers.traits(&Occasion::default()).filter_map(condition))
}

fn each_once<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    for each in all {
        if !list.contains(&each) {
            list.push(each);
        }
    }
    list
}
