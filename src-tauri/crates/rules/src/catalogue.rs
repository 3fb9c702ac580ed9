//! Looking things up for a sheet.

use std::num::NonZeroU32;

use taverna_api::{
    action::{Action, Test},
    catalogue::Ware,
    catalogue::{Catalogue, ConditionCard, SpellCard, SpellList, Suggestion},
    content::EffectKind,
    content::{Entry, EntryKind, EntryRef, SpellFacts, SpellRange},
    sheet::Described,
    units::Weight,
};

use crate::{
    Hero, Pack,
    derive::{checks, creatures, examine, examine_in_play, sheet, spell_slots, spells},
    items::{can_be_made_from, gist},
};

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
        modes: modes.map(|mode| Described { entry: mode.named(), text: mode.text.clone() }).collect(),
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

pub fn catalogue(pack: &Pack) -> Catalogue {
    let condition = |entry: &Entry| {
        Some(ConditionCard { entry: entry.named(), text: entry.text.clone(), stages: entry.state()?.stages })
    };
    Catalogue {
        spells: pack.of_kind(EntryKind::Spell).chain(pack.archived()).filter_map(|it| spell_card(pack, it)).collect(),
        conditions: pack.of_kind(EntryKind::Condition).filter_map(condition).collect(),
    }
}

pub(crate) fn is_usually_on_self(facts: &SpellFacts) -> bool {
    let does = &facts.does;
    !(does.attack || does.save.is_some() || does.roll.is_some() || !does.damage.is_empty() || facts.for_others)
}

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
            copyable: those(&|spell| {
                caster.casting.spellbook
                    && within(spell)
                    && spells::is_on_list(numbers, caster.class, spell)
                    && !spells::can_prepare(numbers, &caster, spell)
            }),
        }
    })
}

/// The tests with these ids, as this hero would roll them: a skill's id, `save.<ability>`, `check.<ability>`,
/// `tool.<id>`, `attack` or `initiative`. Any other id is left out.
pub fn tests(pack: &Pack, hero: &Hero, ids: &[&str]) -> Vec<Suggestion> {
    examine_in_play(pack, hero, |numbers| {
        let sheet = sheet(numbers);
        let test = |id: &&str| {
            let ability = |name: &str| sheet.abilities.iter().find(|view| name.parse() == Ok(view.ability));
            let (test, with, bonus) = match id.split_once('.').unwrap_or((id, "")) {
                ("tool", tool) => {
                    let entry = pack.get(&EntryRef::new(EntryKind::Item, tool))?;
                    let ability = entry.item()?.ability?;
                    let action = Action::RollTool { tool: entry.reference(), ability, edge: None };
                    let bonus = checks::tool(numbers, entry, ability);
                    return Some(Suggestion { id: (*id).to_owned(), with: Some(entry.named()), bonus, action });
                }
                ("save", of) => ability(of).map(|it| (Test::Save(it.ability), None, &it.save))?,
                ("check", of) => ability(of).map(|it| (Test::Check(it.ability), None, &it.check))?,
                ("attack", "") => sheet.attacks.first().map(|it| (Test::Attack(it.id), it.weapon.clone(), &it.hit))?,
                ("initiative", "") => (Test::Initiative, None, &sheet.initiative),
                _ => sheet
                    .skills
                    .iter()
                    .find(|it| id.parse() == Ok(it.skill))
                    .map(|it| (Test::Skill(it.skill), None, &it.bonus))?,
            };
            Some(Suggestion {
                id: (*id).to_owned(),
                with,
                bonus: bonus.clone(),
                action: Action::Roll { test, edge: None },
            })
        };
        ids.iter().filter_map(test).collect()
    })
}

/// Homebrew that was deleted is among them, since a hero may still have it.
pub fn wares(pack: &Pack) -> Vec<Ware> {
    let items = || pack.of_kind(EntryKind::Item);
    let families: Vec<_> = items().filter_map(|it| it.item()?.magic.as_ref()?.variant_of.as_ref()).collect();
    let ware = |(entry, is_current): (&Entry, bool)| {
        let facts = entry.item()?;
        let usual = facts.made_from.as_ref().and_then(|from| pack.get(&from.usually));
        let others =
            usual.iter().flat_map(|usual| items().filter(|it| it.id != usual.id && can_be_made_from(entry, it)));
        let scroll = entry.effects.iter().find_map(|effect| match &effect.kind {
            EffectKind::Action(power) => power.casts.as_ref().filter(|it| it.spell.is_none()),
            _ => None,
        });
        let weighed = usual.and_then(Entry::item).filter(|_| facts.weight == Weight(0)).unwrap_or(facts);
        Some(Ware {
            entry: entry.named(),
            text: entry.text.clone(),
            offered: is_current && !families.iter().any(|family| entry.is(family)),
            category: facts.category,
            rarity: facts.magic.as_ref().map(|magic| magic.rarity),
            attunement: facts.magic.as_ref().is_some_and(|magic| magic.attunement),
            bundle: facts.bundle.map_or(1, NonZeroU32::get),
            weight: Weight(
                weighed.weight.0 / weighed.bundle.filter(|_| facts.bundle.is_none()).map_or(1, NonZeroU32::get),
            ),
            price: facts.price,
            gist: gist(usual.unwrap_or(entry)),
            bases: usual.into_iter().chain(others).map(Entry::reference).collect(),
            scroll: scroll.map(|casts| casts.level.unwrap_or(0)),
            has_effects: !entry.effects.is_empty(),
        })
    };
    items().map(|it| (it, true)).chain(pack.archived().map(|it| (it, false))).filter_map(ware).collect()
}
