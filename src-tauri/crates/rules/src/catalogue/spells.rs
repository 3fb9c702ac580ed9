//! A spell's card, whom the spell can target, and the spells that a class could prepare or copy.

use taverna_api::catalogue::{SpellCard, SpellList};
use taverna_content::{
    Activity, AmountPart, Effect, EffectKind, Entry, EntryKind, EntryRef, NamedEntry, Quantity, SpellFacts, SpellRange,
};

use crate::{
    Hero, Pack,
    derive::{creatures, features::described, spell_slots, spells, with_numbers},
};

/// The lists are empty if the hero has no spellcasting from this class.
pub fn spell_list(pack: &Pack, hero: &Hero, class: &EntryRef) -> SpellList {
    let pack = pack.of_hero(hero);
    with_numbers(pack, hero, |numbers| {
        let Some(caster) = pack.get(class).and_then(|class| numbers.caster(class)) else { return SpellList::default() };
        let spells_where = |predicate: &dyn Fn(&Entry) -> bool| {
            pack.of_kind(EntryKind::Spell).filter(|it| predicate(it)).map(Entry::reference).collect()
        };
        let has_slots_for = |spell: &Entry| {
            spell.spell().is_some_and(|it| (1..=spell_slots::highest_spell_level(&caster)).contains(&it.level))
        };
        SpellList {
            preparable: spells_where(&|spell| spells::is_left_to_prepare(numbers, &caster, spell)),
            prepared: hero.prepared.get(class).into_iter().flatten().cloned().collect(),
            copied: spells_where(&|spell| caster.casting.spellbook && hero.scribed.contains(&spell.reference())),
            copyable: spells_where(&|spell| {
                caster.casting.spellbook
                    && has_slots_for(spell)
                    && spells::is_on_list(numbers, caster.class, spell)
                    && !spells::can_prepare(numbers, &caster, spell)
            }),
        }
    })
}

pub(crate) fn spell_card(pack: &Pack, entry: &Entry) -> Option<SpellCard> {
    let facts = entry.spell()?;
    let modes = facts.modes.iter().filter_map(|mode| pack.get(mode));
    let has_lasting_effect = !entry.effects.is_empty() || !facts.modes.is_empty();
    let does = &facts.does;

    Some(SpellCard {
        entry: entry.named(),
        text: entry.text.clone(),
        level: facts.level,
        school: facts.school,
        time: facts.time,
        range: facts.range,
        area: facts.area,
        components: facts.components.clone(),
        material: facts.material.clone(),
        duration: facts.duration,
        concentration: facts.concentration,
        ritual: facts.ritual,
        modes: modes.map(described).collect(),
        lingers: has_lasting_effect
            && !facts.on_caster
            && !pack.is_archived(entry)
            && pack.own(&entry.reference()).is_some(),
        on_self: can_target_self_or_ally(entry).then(|| is_usually_on_self(facts)),
        ends_one_of: ends_one_of(pack, does),
        uses_modifier: entry.effects.iter().any(uses_modifier),
        brings_creatures: creatures::brings_creatures(pack, Some(entry), does),
    })
}

/// Returns the conditions of which the activity ends one, which the player chooses.
pub(crate) fn ends_one_of(pack: &Pack, activity: &Activity) -> Vec<NamedEntry> {
    activity.ends.iter().filter(|_| activity.ends_one).filter_map(|it| pack.get(it)).map(Entry::named).collect()
}

fn uses_modifier(effect: &Effect) -> bool {
    let amounts = match &effect.kind {
        EffectKind::Add { amount, .. } | EffectKind::Base { amount, .. } => vec![amount],
        EffectKind::Trigger(trigger) => trigger.does.heals.iter().chain(&trigger.does.temporary).collect(),
        _ => Vec::new(),
    };
    amounts.into_iter().any(|amount| amount.contains(&AmountPart::Of(Quantity::SpellMod)))
}

/// Returns whether the spell changes a sheet, and that sheet may be either the caster's or another hero's.
pub(crate) fn can_target_self_or_ally(spell: &Entry) -> bool {
    spell.spell().is_some_and(|facts| {
        let (does, has_lasting_effect) = (&facts.does, !spell.effects.is_empty() || !facts.modes.is_empty());
        let helps = does.heals.is_some()
            || does.temporary.is_some()
            || does.switches_on.is_some()
            || !does.ends.is_empty()
            || does.stabilizes
            || does.revives;
        facts.range != SpellRange::Caster && (helps || (has_lasting_effect && !facts.on_caster))
    })
}

pub(crate) fn is_usually_on_self(facts: &SpellFacts) -> bool {
    let does = &facts.does;
    !(does.attack
        || does.save.is_some()
        || does.roll.is_some()
        || !does.damage.is_empty()
        || facts.for_others
        || does.stabilizes
        || does.revives)
}
