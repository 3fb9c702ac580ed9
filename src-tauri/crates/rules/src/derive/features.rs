//! The parts of a sheet that are lists, not numbers.

use taverna_api::sheet::{ClassLevels, DescribedEntry, HeroIdentity, Problem, Proficiency, RestChoice};
use taverna_content::{
    ChoicePool, Entry, EntryKind, Facts, Knack, NamedEntry, Origin, Pick, Predicate, Training, Trait, When,
    language::Localized, stats::Ability,
};

use super::{
    build::{Build, OfferedChoice},
    grants,
    numbers::{EvalContext, Numbers},
};

pub(super) fn identity(build: &Build) -> HeroIdentity {
    let titled = |entry: &Entry| entry.titled(build.hero.persona.gender);
    let class_levels = |entry: &Entry| {
        let levels = u8::try_from(build.hero.class_level(&entry.reference())).unwrap_or(u8::MAX);
        let is_its_subclass = |it: &&Entry| matches!(&it.facts, Facts::Subclass { class } if entry.is(class));
        let subclass = build.of_kind(EntryKind::Subclass).find(is_its_subclass).map(titled);
        Some(ClassLevels { class: titled(entry), subclass, levels, tone: entry.class()?.tone })
    };
    let named = |entry: &Option<_>| entry.as_ref().and_then(|entry| build.pack.get(entry)).map(titled);
    HeroIdentity {
        ruleset: build.hero.ruleset,
        name: build.hero.name.clone(),
        persona: build.hero.persona.clone(),
        race: named(&build.hero.race),
        background: named(&build.hero.background),
        classes: build.of_kind(EntryKind::Class).filter_map(class_levels).collect(),
    }
}

/// Lists the entries whose prerequisites are not met. A class's prerequisites apply only to a multiclass hero.
pub(super) fn problems(numbers: &Numbers) -> impl Iterator<Item = Problem> {
    let multiclass = numbers.of_kind(EntryKind::Class).count() > 1;
    let any_item = numbers.has_knack(Knack::AnyItem);
    let checked = numbers.entries.iter().filter(move |(entry, _)| match entry.kind() {
        EntryKind::Class => multiclass,
        EntryKind::Item => !any_item,
        _ => true,
    });
    let unmet = checked
        .filter(|(entry, provenance)| !numbers.conditions_hold(&entry.requires, *provenance, &EvalContext::default()));
    unmet.map(|(entry, provenance)| Problem::Unmet {
        name: entry.name.clone(),
        asks: required_scores(entry),
        is_for: entry.requires.iter().flat_map(|condition| required_classes_or_races(numbers, condition)).collect(),
        item: provenance.item,
    })
}

fn required_classes_or_races(numbers: &Numbers, condition: &When) -> Vec<Localized> {
    match condition {
        When::That(Predicate::Has(entry)) if matches!(entry.kind, EntryKind::Class | EntryKind::Race) => {
            numbers.pack.get(entry).map(|it| it.name.clone()).into_iter().collect()
        }
        When::That(Predicate::Any(any)) => any.iter().flat_map(|it| required_classes_or_races(numbers, it)).collect(),
        _ => Vec::new(),
    }
}

/// Returns an entry's ability score prerequisites. One score of each inner list must be met.
pub(crate) fn required_scores(entry: &Entry) -> Vec<Vec<(Ability, i32)>> {
    fn any_of(condition: &When) -> Vec<(Ability, i32)> {
        match condition {
            &When::That(Predicate::Score(ability, score)) => vec![(ability, score)],
            When::That(Predicate::Any(any)) => any.iter().flat_map(any_of).collect(),
            _ => Vec::new(),
        }
    }
    entry.requires.iter().map(any_of).filter(|any| !any.is_empty()).collect()
}

pub(crate) fn described(entry: &Entry) -> DescribedEntry {
    DescribedEntry { entry: entry.named(), text: entry.text.clone() }
}

pub(super) fn features(build: &Build) -> Vec<DescribedEntry> {
    let entries = build.entries.iter().map(|(entry, _)| *entry);
    let features: Vec<_> =
        entries.filter(|entry| matches!(entry.kind(), EntryKind::Feature | EntryKind::Feat)).collect();
    features.into_iter().map(described).chain(grants::written_features(build)).collect()
}

pub(super) fn rest_choices(build: &Build) -> Vec<RestChoice> {
    let name = |pick: &Pick| match pick {
        Pick::Entry(entry) | Pick::Mastery(entry) => build.pack.get(entry).map(|it| it.name.clone()),
        _ => None,
    };
    let view = |offered: &OfferedChoice| {
        Some(RestChoice {
            rest: offered.choice.changes_at?,
            id: offered.id.clone(),
            name: offered.choice.name.clone(),
            picks: offered.picks.iter().filter_map(name).collect(),
            count: offered.count.try_into().unwrap_or(u8::MAX),
            is_mastery: matches!(offered.choice.from, ChoicePool::Masteries(_)),
        })
    };
    build.choices.iter().filter_map(view).collect()
}

pub(super) fn unfinished(build: &Build) -> Vec<NamedEntry> {
    let spells = build.hero.prepared.values().flatten().chain(&build.hero.scribed).filter(|it| it.is_homebrew());
    let spells = spells.filter_map(|it| build.pack.get(it)).chain(build.spells.iter().map(|it| it.spell));
    let all = build.entries.iter().map(|(entry, _)| *entry).chain(spells).chain(build.items.iter().map(|it| it.entry));
    deduplicate(all.filter(|it| it.origin == Origin::Homebrew).map(Entry::named).filter(|it| it.unfinished))
}

pub(super) fn languages(build: &Build) -> Vec<NamedEntry> {
    build.of_kind(EntryKind::Language).map(Entry::named).collect()
}

/// Lists the armor, weapon and tool proficiencies. A weapon is left out if the hero is proficient with its whole
/// category.
pub(super) fn proficiencies(build: &Build) -> Vec<Proficiency> {
    let listed = build.trainings.iter().filter_map(|grant| match grant.training {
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
    deduplicate(listed)
}

/// Lists the resistances, immunities and vulnerabilities. The other traits are explained by the features that give
/// them.
pub(super) fn traits(numbers: &Numbers) -> Vec<Trait> {
    let is_defence = |hero_trait: &&Trait| {
        use Trait::{Immunity, MundaneImmunity, MundaneResistance, Resistance, Vulnerability};
        matches!(hero_trait, Resistance(_) | MundaneResistance(_) | Immunity(_) | MundaneImmunity(_) | Vulnerability(_))
    };
    deduplicate(numbers.traits(&EvalContext::default()).filter(is_defence).cloned())
}

pub(super) fn immune_to(numbers: &Numbers) -> Vec<NamedEntry> {
    let condition = |hero_trait: &Trait| {
        if let Trait::ImmuneTo(it) = hero_trait { numbers.pack.get(it).map(Entry::named) } else { None }
    };
    deduplicate(numbers.traits(&EvalContext::default()).filter_map(condition))
}

fn deduplicate<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    for value in values {
        if !list.contains(&value) {
            list.push(value);
        }
    }
    list
}
