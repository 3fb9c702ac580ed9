//! The spells that a hero has, and the ways in which each can be cast.

use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    figure::{CoreRule, Figure, FigureOwner, Source},
    sheet::{Caster, CastingOptions, Concentration, Problem, SpellView, Spellcasting},
};
use taverna_content::{
    Entry, EntryKind, Knack, Progression, Recovery, Rituals, SpellAccess, SpellRange, Target, stats::Ability,
};

use super::{
    activities,
    build::{CastContext, CastingClass, LearnedSpell},
    checks,
    fold::Fold,
    numbers::{EvalContext, Numbers, source},
    spell_slots,
};

pub(super) fn spellcasting(numbers: &Numbers) -> Spellcasting {
    let spells = spells(numbers);
    let concentration = numbers.hero.concentration.as_ref().and_then(|focus| {
        Some(Concentration {
            on: numbers.pack.get(&focus.on)?.named(),
            rounds_left: focus.rounds_left,
            save: checks::concentration_save(numbers),
            saves_due: focus.saves_due.clone(),
        })
    });
    Spellcasting {
        can_cast: !numbers.has_knack(Knack::NoCasting),
        casters: numbers.casters.iter().map(|it| caster(numbers, it)).collect(),
        slots: spell_slots::slots(numbers),
        pact: spell_slots::pact(numbers),
        spells,
        concentration,
    }
}

pub(super) fn problems(numbers: &Numbers, magic: &Spellcasting) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (class, view) in numbers.casters.iter().zip(&magic.casters) {
        if view.prepares.as_ref().is_some_and(|max| i64::from(view.prepared) > max.total().into()) {
            problems.push(Problem::TooManyPrepared { of: class.class.reference(), class: class.class.name.clone() });
        }
        let invalid = prepared(numbers, class).filter(|spell| !can_prepare(numbers, class, spell));
        problems.extend(invalid.map(|spell| Problem::CannotPrepare {
            of: class.class.reference(),
            id: spell.reference(),
            spell: spell.name.clone(),
        }));
    }
    problems
}

/// Returns the class with the best spellcasting modifier, which is used when no class is specified, as with a wand.
pub(crate) fn best_caster<'a>(numbers: &Numbers<'a>) -> Option<CastingClass<'a>> {
    numbers.casters.iter().copied().rev().max_by_key(|caster| numbers.modifier(caster.casting.ability))
}

/// Returns the ability for the spells of a race, a background or a feat, under rules that let the player choose one.
pub(super) fn origin_ability(numbers: &Numbers, root: Option<&Entry>) -> Option<Ability> {
    let is_origin = |root: &Entry| matches!(root.kind(), EntryKind::Race | EntryKind::Background | EntryKind::Feat);
    (numbers.pack.procedures().origin_spells_use_best_ability && root.is_some_and(is_origin))
        .then(|| numbers.best_ability(&[Ability::Int, Ability::Wis, Ability::Cha]))?
}

/// Returns whether a spell is on a class's list, including the spells that its subclass adds.
pub(crate) fn is_on_list(numbers: &Numbers, class: &Entry, spell: &Entry) -> bool {
    let borrowed = numbers.caster(class).and_then(|caster| caster.casting.borrows.as_ref());
    spell.spell().is_some_and(|facts| facts.classes.iter().any(|listed| class.is(listed) || Some(listed) == borrowed))
        || has_access(numbers, class, spell, SpellAccess::List)
}

/// Returns whether the class can prepare the spell and does not have it always prepared.
pub(crate) fn is_left_to_prepare(numbers: &Numbers, caster: &CastingClass, spell: &Entry) -> bool {
    can_prepare(numbers, caster, spell) && !has_access(numbers, caster.class, spell, SpellAccess::Prepared)
}

pub(crate) fn max_prepared(numbers: &Numbers, caster: &CastingClass) -> Option<Figure> {
    let context = class_context(caster);
    let mut fold = numbers.fold_from_amount(caster.class, caster.casting.prepares.as_ref()?, context.cast);
    fold.at_least(Source::Rule(CoreRule::Minimum), 1);
    Some(numbers.figure_in_context(fold, &[Target::Prepared], &context))
}

fn class_context<'a>(&CastingClass { class, casting, .. }: &CastingClass<'a>) -> EvalContext<'a> {
    let cast = CastContext { ability: Some(casting.ability), ..CastContext::default() };
    EvalContext {
        class: Some(class),
        cast,
        owner: Some(FigureOwner::Entry(class.reference())),
        ..EvalContext::default()
    }
}

pub(crate) fn can_prepare(numbers: &Numbers, caster: &CastingClass, spell: &Entry) -> bool {
    let is_within_levels =
        spell.spell().is_some_and(|facts| (1..=spell_slots::highest_spell_level(caster)).contains(&facts.level));
    let in_book = || {
        has_access(numbers, caster.class, spell, SpellAccess::Book) || numbers.hero.scribed.contains(&spell.reference())
    };
    is_within_levels
        && caster.casting.prepares.is_some()
        && if caster.casting.spellbook { in_book() } else { is_on_list(numbers, caster.class, spell) }
}

/// Returns the resource id, the spell and the recovery of each spell that can be cast once between rests.
pub(crate) fn once_per_rest_resources<'a>(
    numbers: &Numbers<'a>,
) -> impl Iterator<Item = (SmolStr, &'a Entry, Recovery)> {
    numbers.spells.iter().filter_map(|learned| {
        let recovery = learned.access.iter().find_map(|access| match access {
            SpellAccess::OncePerShortRest => Some(Recovery::ShortRest),
            SpellAccess::OncePerLongRest | SpellAccess::OnceWithSlot => Some(Recovery::LongRest),
            _ => None,
        })?;
        Some((once_per_rest_id(learned), learned.spell, recovery))
    })
}

fn once_per_rest_id(learned: &LearnedSpell) -> SmolStr {
    format_smolstr!("{}/{}", learned.root.map_or("", |root| &root.id), learned.spell.id)
}

fn has_access(numbers: &Numbers, class: &Entry, spell: &Entry, access: SpellAccess) -> bool {
    // A race, a background or a feat that adds a spell to a list adds it to every class's.
    let is_for_class = |root: Option<&Entry>| match root.filter(|it| it.class().is_some()) {
        Some(root) => std::ptr::eq(root, class),
        None => access == SpellAccess::List,
    };
    let is_from_class = |it: &&LearnedSpell| std::ptr::eq(it.spell, spell) && is_for_class(it.root);
    numbers.spells.iter().filter(is_from_class).any(|it| it.access.contains(&access))
}

fn prepared<'a>(numbers: &Numbers<'a>, caster: &CastingClass) -> impl Iterator<Item = &'a Entry> {
    let stored = numbers.hero.prepared.get(&caster.class.reference()).filter(|_| caster.casting.prepares.is_some());
    stored.into_iter().flatten().filter_map(|spell| numbers.pack.get(spell))
}

fn caster(numbers: &Numbers, caster: &CastingClass) -> Caster {
    let (class, ability, context) = (caster.class, caster.casting.ability, class_context(caster));
    Caster {
        class: class.named(),
        ability,
        dc: activities::spell_dc(numbers, &context),
        attack: activities::spell_attack(numbers, &context),
        highest: spell_slots::highest_spell_level(caster),
        prepares: max_prepared(numbers, caster),
        spellbook: caster.casting.spellbook,
        prepared: prepared(numbers, caster).filter(|it| !has_access(numbers, class, it, SpellAccess::Prepared)).count()
            as u32,
    }
}

/// A spell appears once for each class, or other source, that has it.
fn spells(numbers: &Numbers) -> Vec<SpellView> {
    let mut learned = numbers.spells.clone();
    for caster in &numbers.casters {
        let learned_as = |access| {
            move |spell| LearnedSpell { spell, access, root: Some(caster.class), ability: None, at_level: None }
        };
        learned.extend(prepared(numbers, caster).map(learned_as(&[SpellAccess::Known])));
        let scribed = numbers.hero.scribed.iter().filter(|_| caster.casting.spellbook);
        learned.extend(scribed.filter_map(|spell| numbers.pack.get(spell)).map(learned_as(&[SpellAccess::Book])));
    }
    learned.retain(|it| it.access != [SpellAccess::List]);
    learned.sort_by_key(sort_key);
    let mut views = Vec::with_capacity(learned.len());
    views.extend(learned.chunk_by(|a, b| sort_key(a) == sort_key(b)).filter_map(|sources| view(numbers, sources)));
    views
}

/// Spells are listed by level, then by id, and then by what gives them.
fn sort_key<'a>(learned: &LearnedSpell<'a>) -> impl Ord + use<'a> {
    let root = learned.root.map(|root| (root.kind(), &root.id));
    (learned.spell.spell().map(|facts| facts.level), &learned.spell.id, root)
}

fn view(numbers: &Numbers, sources: &[LearnedSpell]) -> Option<SpellView> {
    let first = sources.first()?;
    let (spell, facts) = (first.spell, first.spell.spell()?);
    let named_ability = sources.iter().find_map(|it| it.ability).or_else(|| origin_ability(numbers, first.root));
    let caster = first.root.and_then(|root| numbers.caster(root));
    let caster = caster.or_else(|| best_caster(numbers).filter(|_| named_ability.is_none()));
    let ability = named_ability.or(caster.map(|caster| caster.casting.ability));
    let best_mental_ability =
        || [Ability::Int, Ability::Wis, Ability::Cha].into_iter().max_by_key(|it| numbers.modifier(*it));
    let ability = ability.or_else(|| best_mental_ability().filter(|_| first.root.is_none()));

    let mut ways = CastingOptions {
        level: sources.iter().find_map(|it| it.at_level).unwrap_or(facts.level),
        ..CastingOptions::default()
    };
    for (source, access) in sources.iter().flat_map(|it| it.access.iter().map(move |access| (it, access))) {
        match access {
            SpellAccess::Known | SpellAccess::Prepared if facts.level == 0 => ways.free = true,
            SpellAccess::Known => ways.slot = true,
            SpellAccess::Prepared => (ways.slot, ways.always_prepared) = (true, true),
            SpellAccess::Book => ways.in_book = true,
            SpellAccess::AtWill => ways.free = true,
            SpellAccess::Ritual => ways.ritual = true,
            SpellAccess::OncePerShortRest | SpellAccess::OncePerLongRest => {
                ways.limited = Some(once_per_rest_id(source))
            }
            SpellAccess::OnceWithSlot => ways.rationed = Some(once_per_rest_id(source)),
            SpellAccess::List => {}
        }
    }
    ways.ritual |= facts.ritual
        && match caster.map(|caster| caster.casting.rituals).unwrap_or_default() {
            Rituals::None => ways.slot && numbers.has_knack(Knack::KnownRituals),
            Rituals::Ready => ways.slot,
            Rituals::Spellbook => ways.in_book,
        };
    let class = caster.map(|caster| caster.class);
    let is_pact_only =
        ways.slot && !ways.free && numbers.casters.iter().all(|it| it.casting.slots == Progression::Pact);
    let level =
        caster.filter(|_| is_pact_only).map_or(ways.level, |it| spell_slots::highest_spell_level(&it).max(ways.level));
    let range = match facts.range {
        SpellRange::Feet(feet) if numbers.figure_effects.iter().any(|(target, _)| *target == Target::SpellRange) => {
            let context = EvalContext { spell: Some(spell), class, ..EvalContext::default() };
            let range =
                numbers.figure_in_context(Fold::from_base(source(spell), feet.0), &[Target::SpellRange], &context);
            Some(range).filter(|it| it.total() != feet.0)
        }
        _ => None,
    };
    let cast = CastContext {
        level,
        base_level: facts.level,
        ability,
        with_slot: ways.slot && facts.level > 0,
        ..CastContext::default()
    };
    let castable = ways.slot || ways.free || ways.limited.is_some() || ways.rationed.is_some();
    Some(SpellView {
        entry: spell.named(),
        level: facts.level,
        school: facts.school,
        class: class.map(Entry::reference),
        ability,
        deed: castable.then(|| activities::plan_spell(spell, &facts.does, class, cast).view(numbers)).flatten(),
        ways,
        range,
    })
}
