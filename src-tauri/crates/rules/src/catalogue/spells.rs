//! A spell's card, whom it is for, and the spells that a class could take up.

use taverna_api::{
    catalogue::{SpellCard, SpellList},
    content::{Entry, EntryKind, EntryRef, SpellFacts, SpellRange},
};

use crate::{
    Hero, Pack,
    derive::{creatures, examine, features::described, spell_slots, spells},
};

/// Empty for a class that the hero does not cast as.
pub fn spell_list(pack: &Pack, hero: &Hero, class: &EntryRef) -> SpellList {
    examine(pack, hero, |numbers| {
        let Some(caster) = pack.get(class).and_then(|class| numbers.caster(class)) else { return SpellList::default() };
        let those = |test: &dyn Fn(&Entry) -> bool| {
            pack.of_kind(EntryKind::Spell).filter(|it| test(it)).map(Entry::reference).collect()
        };
        let within =
            |spell: &Entry| spell.spell().is_some_and(|it| (1..=spell_slots::highest(&caster)).contains(&it.level));
        SpellList {
            preparable: those(&|spell| spells::is_left_to_prepare(numbers, &caster, spell)),
            prepared: hero.prepared.get(class).into_iter().flatten().cloned().collect(),
            copied: those(&|spell| caster.casting.spellbook && hero.scribed.contains(&spell.reference())),
            copyable: those(&|spell| {
                caster.casting.spellbook
                    && within(spell)
                    && spells::is_on_list(numbers, caster.class, spell)
                    && !spells::can_prepare(numbers, &caster, spell)
            }),
        }
    })
}

pub(crate) fn spell_card(pack: &Pack, entry: &Entry) -> Option<SpellCard> {
    let facts = entry.spell()?;
    let modes = facts.modes.iter().filter_map(|mode| pack.get(mode));
    let lasts = !entry.effects.is_empty() || !facts.modes.is_empty();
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
        lingers: lasts && !facts.on_caster && !pack.is_archived(entry),
        on_self: is_for_anyone(entry).then(|| is_usually_on_self(facts)),
        brings_creatures: creatures::brings_creatures(pack, Some(entry), does),
    })
}

/// A spell that does something to a sheet, which may be the caster's or another's.
pub(crate) fn is_for_anyone(spell: &Entry) -> bool {
    spell.spell().is_some_and(|facts| {
        let (does, lasts) = (&facts.does, !spell.effects.is_empty() || !facts.modes.is_empty());
        let helps =
            does.heals.is_some() || does.temporary.is_some() || does.switches_on.is_some() || !does.ends.is_empty();
        facts.range != SpellRange::Caster && (helps || (lasts && !facts.on_caster))
    })
}

pub(crate) fn is_usually_on_self(facts: &SpellFacts) -> bool {
    let does = &facts.does;
    !(does.attack || does.save.is_some() || does.roll.is_some() || !does.damage.is_empty() || facts.for_others)
}
