//! What the pack's types cannot say: references resolve, nothing grants itself, and numbers depend only on earlier ones.

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_api::{
    content::{
        Choice, ClassFacts, EffectKind, Entry, EntryKind, EntryRef, Facts, Part, Pool, Power, Quantity, Target,
        Training,
    },
    text::Localized,
};

use super::{Fault, Pack};
use crate::derive::options;

type Checked = Result<(), Fault>;

pub(super) fn entry(pack: &Pack, entry: &Entry) -> Checked {
    ids([&entry.id])?;
    translated(&entry.name)?;
    translated(&entry.text)?;
    facts(pack, &entry.facts)?;
    entry.effects.iter().try_for_each(|held| effect(pack, &held.kind))?;
    let own_ids = entry.effects.iter().filter_map(|effect| match &effect.kind {
        EffectKind::Choose(Choice { id, .. }) | EffectKind::Action(Power { id, .. }) => Some(id),
        _ => None,
    });
    ids(own_ids.chain(entry.class().into_iter().flat_map(|class| class.gear.iter().map(|line| &line.id))))?;
    no_cycle(pack, entry)
}

fn facts(pack: &Pack, facts: &Facts) -> Checked {
    match facts {
        Facts::Race(race) => {
            translated(&race.motto)?;
            race.parent.iter().try_for_each(|parent| exists_as(pack, parent, EntryKind::Race))
        }
        Facts::Class(facts) => class(pack, facts),
        Facts::Item(item) => {
            item.contents.iter().try_for_each(|stack| exists_as(pack, &stack.0, EntryKind::Item))?;
            let damage = item.weapon.as_ref().and_then(|weapon| weapon.damage.as_ref());
            damage.map_or(Ok(()), |(parts, _)| amount(pack, parts, Target::Damage))
        }
        Facts::Feature {} | Facts::State {} | Facts::Language {} => Ok(()),
    }
}

fn class(pack: &Pack, class: &ClassFacts) -> Checked {
    translated(&class.motto)?;
    for line in &class.gear {
        translated(&line.name)?;
        ids(line.options.iter().map(|option| &option.id))?;
        if line.options.is_empty() {
            return Err(Fault::BadChoice(line.id.to_string()));
        }
        for option in &line.options {
            translated(&option.name)?;
            let items = option.items.iter().map(|stack| &stack.0);
            let suggested = option.any.iter().map(|filter| &filter.suggest);
            items.chain(suggested).try_for_each(|item| exists_as(pack, item, EntryKind::Item))?;
        }
    }
    Ok(())
}

fn effect(pack: &Pack, effect: &EffectKind) -> Checked {
    match effect {
        EffectKind::Base { target, amount: parts }
        | EffectKind::Add { target, amount: parts, .. }
        | EffectKind::AtLeast { target, amount: parts }
        | EffectKind::AtMost { target, amount: parts } => amount(pack, parts, *target),
        EffectKind::Train { trainings, .. } => trainings.iter().try_for_each(|subject| training(pack, subject)),
        // A pool's maximum is a plain number of the last tier, as capacity is.
        EffectKind::Resource { id, max, .. } => ids([id]).and(amount(pack, max, Target::Capacity)),
        EffectKind::Grant { entries } => entries.iter().try_for_each(|entry| exists(pack, entry)),
        EffectKind::Choose(offered) => choice(pack, offered),
        EffectKind::Action(offered) => power(pack, offered),
        EffectKind::Note { text, .. } => translated(text),
        EffectKind::Multiply { .. } | EffectKind::Edge { .. } | EffectKind::Trait { .. } => Ok(()),
    }
}

fn choice(pack: &Pack, choice: &Choice) -> Checked {
    translated(&choice.name)?;
    match &choice.from {
        Pool::Entries(entries) => entries.iter().try_for_each(|entry| exists(pack, entry))?,
        Pool::Training(trainings) => trainings.iter().try_for_each(|subject| training(pack, subject))?,
        Pool::Any(_) => {}
    }
    let offered = options(pack, &choice.from);
    let count = usize::from(choice.count);
    let sound = (1..=offered.len()).contains(&count)
        && choice.suggest.len() <= count
        && choice.suggest.iter().all(|pick| offered.contains(pick));
    if sound { Ok(()) } else { Err(Fault::BadChoice(choice.id.to_string())) }
}

fn power(pack: &Pack, power: &Power) -> Checked {
    if let Some(spent) = &power.spends {
        let mut effects = pack.entries().flat_map(|entry| &entry.effects);
        if !effects.any(|effect| matches!(&effect.kind, EffectKind::Resource { id, .. } if id == spent)) {
            return Err(Fault::UnknownResource(spent.to_string()));
        }
    }
    // Healing is rolled, as damage is.
    power.heals.iter().try_for_each(|parts| amount(pack, parts, Target::Damage))?;
    power.switches_on.iter().try_for_each(|state| exists_as(pack, state, EntryKind::State))
}

fn amount(pack: &Pack, parts: &[Part], target: Target) -> Checked {
    parts.iter().try_for_each(|each| part(pack, each, target))
}

fn part(pack: &Pack, checked: &Part, target: Target) -> Checked {
    use Target::{Ac, Capacity, HitPoints, Passive, Proficiency, Score, Speed};
    let first_tier = matches!(target, Score(_) | Proficiency);
    let rolled = !first_tier && !matches!(target, Ac | HitPoints | Speed | Capacity | Passive(_));
    match checked {
        Part::Dice(_) if !rolled => Err(Fault::DiceNotRolled),
        Part::Of(Quantity::Mod(_) | Quantity::Proficiency) if first_tier => Err(Fault::LaterTier),
        Part::Of(Quantity::ClassLevel(class)) => exists_as(pack, class, EntryKind::Class),
        Part::Of(Quantity::Table(table)) => {
            if !table.from.is_sorted_by(|a, b| a.0 < b.0) {
                return Err(Fault::BadTable);
            }
            table.class.iter().try_for_each(|class| exists_as(pack, class, EntryKind::Class))?;
            table.from.iter().try_for_each(|(_, row)| part(pack, row, target))
        }
        _ => Ok(()),
    }
}

fn no_cycle(pack: &Pack, start: &Entry) -> Checked {
    let own = start.reference();
    let mut seen = HashSet::new();
    let mut waiting = brought_in(start);
    while let Some(next) = waiting.pop() {
        if *next == own {
            return Err(Fault::Cycle);
        }
        if seen.insert(next) {
            waiting.extend(pack.get(next).into_iter().flat_map(brought_in));
        }
    }
    Ok(())
}

fn brought_in(entry: &Entry) -> Vec<&EntryRef> {
    let granted = entry.effects.iter().flat_map(|effect| match &effect.kind {
        EffectKind::Grant { entries } | EffectKind::Choose(Choice { from: Pool::Entries(entries), .. }) => &entries[..],
        _ => &[],
    });
    let parent = entry.race().and_then(|race| race.parent.as_ref());
    let contents = entry.item().into_iter().flat_map(|item| item.contents.iter().map(|stack| &stack.0));
    granted.chain(parent).chain(contents).collect()
}

fn training(pack: &Pack, training: &Training) -> Checked {
    if let Training::Item(item) = training { exists_as(pack, item, EntryKind::Item) } else { Ok(()) }
}

fn exists(pack: &Pack, entry: &EntryRef) -> Checked {
    pack.get(entry).map(drop).ok_or_else(|| Fault::Unknown(entry.clone()))
}

fn exists_as(pack: &Pack, entry: &EntryRef, kind: EntryKind) -> Checked {
    if entry.kind == kind { exists(pack, entry) } else { Err(Fault::WrongKind(entry.clone(), kind)) }
}

fn translated(text: &Localized) -> Checked {
    if text.pt.trim().is_empty() || text.en.trim().is_empty() { Err(Fault::Untranslated) } else { Ok(()) }
}

fn ids<'a>(ids: impl IntoIterator<Item = &'a SmolStr>) -> Checked {
    let mut seen = HashSet::new();
    for id in ids {
        if id.is_empty() || !id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return Err(Fault::BadId(id.to_string()));
        }
        if !seen.insert(id) {
            return Err(Fault::RepeatedId(id.to_string()));
        }
    }
    Ok(())
}
