//! The parts of a sheet that are lists, not numbers.

use taverna_api::{
    content::{Entry, EntryKind, Named, Training, Trait},
    sheet::{ClassLevels, Described, Identity, Proficiency},
};

use super::build::Build;

pub(super) fn identity(build: &Build) -> Identity {
    let class_levels = |entry: &Entry| {
        let levels = u8::try_from(build.hero.class_level(&entry.reference())).unwrap_or(u8::MAX);
        Some(ClassLevels { class: entry.named(), levels, tone: entry.class()?.tone })
    };
    Identity {
        name: build.hero.name.clone(),
        race: build.hero.race.as_ref().and_then(|race| build.pack.get(race)).map(Entry::named),
        classes: build.of_kind(EntryKind::Class).filter_map(class_levels).collect(),
    }
}

pub(super) fn described(entry: &Entry) -> Described {
    Described { entry: entry.named(), text: entry.text.clone() }
}

pub(super) fn features(build: &Build) -> Vec<Described> {
    build.of_kind(EntryKind::Feature).map(described).collect()
}

pub(super) fn states(build: &Build) -> Vec<Described> {
    build.of_kind(EntryKind::State).map(described).collect()
}

pub(super) fn languages(build: &Build) -> Vec<Named> {
    build.of_kind(EntryKind::Language).map(Entry::named).collect()
}

/// Armor, weapons and tools. A weapon is left out where its whole category is there.
pub(super) fn proficiencies(build: &Build) -> Vec<Proficiency> {
    let listed = build.trainings.iter().filter_map(|(training, _)| match training {
        Training::Armor(category) => Some(Proficiency::Armor(*category)),
        Training::Weapons(category) => Some(Proficiency::Weapons(*category)),
        Training::Item(item) => {
            let entry = build.pack.get(item)?;
            let weapon = entry.item()?.weapon.as_ref();
            let covered = weapon.is_some_and(|weapon| build.rank(&Training::Weapons(weapon.category)).is_some());
            (!covered).then(|| Proficiency::Item(entry.name.clone()))
        }
        Training::Save(_) | Training::Skill(_) => None,
    });
    each_once(listed)
}

pub(super) fn traits(build: &Build) -> Vec<Trait> {
    each_once(build.traits(&[]).filter(|held| !matches!(held, Trait::Knack(_))))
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
