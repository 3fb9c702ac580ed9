//! The choices that a hero has, made or open, each with what it offers.

use smol_str::ToSmolStr;
use strum::VariantArray;
use taverna_api::{
    content::{Access, Entry, EntryKind, Facts, Pick, Pool, SpellFilter, Training},
    creator::{Chapter, ChoiceView, OptionFace, OptionView},
    sheet::SkillView,
    stats::{Ability, Rank, Skill},
};

use crate::{
    Hero, Pack,
    derive::{
        build::Offered,
        checks, examine,
        inventory::gist,
        numbers::{Numbers, Occasion},
        spell_slots, spells,
    },
};

/// What the hero already has, or does not qualify for, is left out.
pub fn choices(pack: &Pack, hero: &Hero) -> Vec<ChoiceView> {
    examine(pack, hero, |numbers| {
        let skills = checks::skills(numbers);
        numbers.choices.iter().map(|offered| view(numbers, &skills, offered)).collect()
    })
}

/// The entry's own suggestions. Where the hero has one already, the next option takes its place.
pub(crate) fn suggestions(numbers: &Numbers, offered: &Offered) -> Vec<Pick> {
    let (mut options, suggested) = (options(numbers, offered, &offered.choice.from), &offered.choice.suggest);
    options.retain(|pick| is_worth_picking(numbers, offered, pick));
    options.sort_by_key(|pick| suggested.iter().position(|it| it == pick).unwrap_or(usize::MAX));
    options.truncate(offered.count.min(suggested.len()));
    options
}

/// Everything in a choice's pool.
pub(crate) fn options(numbers: &Numbers, offered: &Offered, pool: &Pool) -> Vec<Pick> {
    let pack = numbers.pack;
    let entries = |entries: &mut dyn Iterator<Item = &Entry>| entries.map(|it| Pick::Entry(it.reference())).collect();
    let skills = || Skill::VARIANTS.iter().map(|skill| Training::Skill(*skill));
    match pool {
        Pool::Entries(listed) => listed.iter().cloned().map(Pick::Entry).collect(),
        Pool::Any(kind) => entries(&mut pack.of_kind(*kind).filter(|entry| match &entry.facts {
            Facts::Subclass { class } => offered.held.via.root.is_some_and(|root| root.is(class)),
            _ => true,
        })),
        Pool::Tagged(tag) => entries(&mut pack.entries().filter(|entry| entry.tags.contains(tag))),
        Pool::Training(trainings) => trainings.iter().cloned().map(Pick::Training).collect(),
        Pool::Skills => skills().map(Pick::Training).collect(),
        Pool::Tools(categories) => {
            let tools = pack
                .of_kind(EntryKind::Item)
                .filter(|it| it.item().is_some_and(|it| categories.contains(&it.category)));
            tools.map(|tool| Pick::Training(Training::Item(tool.reference()))).collect()
        }
        Pool::Expertise(tools) => {
            let all = skills().chain(tools.iter().cloned().map(Training::Item));
            all.filter(|it| numbers.rank(it) >= Some(Rank::Proficient)).map(Pick::Expertise).collect()
        }
        Pool::Increase(abilities) => abilities.iter().copied().map(Pick::Increase).collect(),
        Pool::Improvement => {
            let feats: Vec<_> = entries(&mut pack.of_kind(EntryKind::Feat));
            Ability::VARIANTS.iter().copied().map(Pick::Increase).chain(feats).collect()
        }
        Pool::Spells(filter) => {
            entries(&mut pack.of_kind(EntryKind::Spell).filter(|it| fits(numbers, offered, filter, it)))
        }
        Pool::Either(pools) => pools.iter().flat_map(|pool| options(numbers, offered, pool)).collect(),
    }
}

fn fits(numbers: &Numbers, offered: &Offered, filter: &SpellFilter, spell: &Entry) -> bool {
    let Some(facts) = spell.spell() else { return false };
    let takes_a_slot = filter.access.iter().any(|it| matches!(it, Access::Known | Access::Prepared | Access::Book));
    let caster = offered.held.via.root.and_then(|root| numbers.caster(root)).filter(|_| takes_a_slot);
    let highest = caster.map_or(filter.levels.1, |caster| spell_slots::highest(&caster).min(filter.levels.1));
    let list = filter.class.as_ref().and_then(|class| numbers.pack.get(class));
    (filter.levels.0..=highest).contains(&facts.level)
        && (facts.ritual || !filter.rituals_only)
        && list.is_none_or(|class| spells::is_on_list(numbers, class, spell))
}

fn is_worth_picking(numbers: &Numbers, offered: &Offered, pick: &Pick) -> bool {
    match (pick, &offered.choice.from) {
        (Pick::Entry(spell), Pool::Spells(filter)) => {
            let same_root =
                |root: Option<&Entry>| root.map(std::ptr::from_ref) == offered.held.via.root.map(std::ptr::from_ref);
            !numbers.spells.iter().any(|it| it.spell.is(spell) && same_root(it.root) && it.access == filter.access)
        }
        (Pick::Entry(entry), _) => numbers.pack.get(entry).is_some_and(|entry| {
            let mut via = offered.held.via;
            via.level = if entry.kind() == EntryKind::Feat { numbers.hero.level() } else { via.level };
            !numbers.has(entry) && numbers.holds(&entry.requires, via, &Occasion::default())
        }),
        (Pick::Training(training), _) => numbers.rank(training) < Some(Rank::Proficient),
        (Pick::Expertise(training), _) => numbers.rank(training) < Some(Rank::Expert),
        (Pick::Increase(_) | Pick::Gear(_), _) => true,
    }
}

fn view(numbers: &Numbers, skills: &[SkillView], offered: &Offered) -> ChoiceView {
    let root = offered.held.via.root.unwrap_or(offered.held.entry);
    let chapter = match (&offered.choice.from, root.kind()) {
        (
            Pool::Training(_) | Pool::Skills | Pool::Tools(_) | Pool::Expertise(_) | Pool::Any(EntryKind::Language),
            _,
        ) => Chapter::Skills,
        (_, EntryKind::Race) => Chapter::Origin,
        (_, EntryKind::Background) => Chapter::Identity,
        _ => Chapter::Path,
    };
    let mut options = options(numbers, offered, &offered.choice.from);
    options.retain(|pick| offered.picks.contains(pick) || is_worth_picking(numbers, offered, pick));
    // A pick that no longer fits stays in sight, so that it can be taken back.
    let stray: Vec<_> = offered.picks.iter().filter(|pick| !options.contains(pick)).cloned().collect();
    let option = |pick: Pick| {
        let (key, face) = match &pick {
            Pick::Entry(entry) | Pick::Training(Training::Item(entry)) | Pick::Expertise(Training::Item(entry)) => {
                (entry.id.clone(), face(numbers.pack.get(entry)?))
            }
            &(Pick::Training(Training::Skill(skill)) | Pick::Expertise(Training::Skill(skill))) => {
                let view = skills.iter().find(|view| view.skill == skill)?;
                (skill.to_smolstr(), OptionFace::Skill { skill, ability: view.ability, bonus: view.bonus.total })
            }
            Pick::Increase(ability) => (ability.to_smolstr(), OptionFace::Increase(*ability)),
            Pick::Training(_) | Pick::Expertise(_) | Pick::Gear(_) => return None,
        };
        Some(OptionView { picked: offered.picks.contains(&pick), pick, key, face })
    };
    ChoiceView {
        id: offered.id.clone(),
        chapter,
        name: offered.choice.name.clone(),
        source: root.name.clone(),
        count: u8::try_from(offered.count).unwrap_or(u8::MAX),
        options: options.into_iter().chain(stray).filter_map(option).collect(),
    }
}

pub(crate) fn face(entry: &Entry) -> OptionFace {
    let (name, icon) = (entry.name.clone(), entry.icon.clone());
    match entry.kind() {
        EntryKind::Language => OptionFace::Word(name),
        EntryKind::Item => OptionFace::Card { name, icon, text: None, gist: gist(entry) },
        _ => OptionFace::Card { name, icon, text: Some(entry.text.clone()), gist: None },
    }
}
