//! Looking things up for a sheet.

use taverna_api::{
    action::{Action, Test},
    catalogue::{Catalogue, ConditionCard, SpellCard, SpellList, Suggestion},
    content::{Entry, EntryKind, EntryRef, SpellFacts, SpellRange},
    sheet::Described,
};

use crate::{
    Hero, Pack,
    derive::{checks, examine, sheet, spell_slots, spells},
};

pub fn catalogue(pack: &Pack) -> Catalogue {
    let spell = |entry: &Entry| {
        let facts = entry.spell()?;
        let modes = facts.modes.iter().filter_map(|mode| pack.get(mode));
        let lasts = !entry.effects.is_empty() || !facts.modes.is_empty();
        let does = &facts.does;
        let helps =
            does.heals.is_some() || does.temporary.is_some() || does.switches_on.is_some() || !does.ends.is_empty();
        let is_aimed = facts.range != SpellRange::Caster;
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
            lingers: lasts && !facts.on_caster,
            on_self: (is_aimed && (helps || (lasts && !facts.on_caster))).then(|| is_usually_on_self(facts)),
        })
    };
    let condition = |entry: &Entry| {
        Some(ConditionCard { entry: entry.named(), text: entry.text.clone(), stages: entry.state()?.stages })
    };
    Catalogue {
        spells: pack.of_kind(EntryKind::Spell).filter_map(spell).collect(),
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
    examine(pack, hero, |numbers| {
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
