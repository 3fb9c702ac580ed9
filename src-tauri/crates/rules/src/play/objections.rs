//! What the rules forbid a hero to do at the moment. The table may allow any of it, with [`Action::Anyway`].

use taverna_api::{
    Error, Objection, Result,
    action::{Action, Test, UsageOptions},
    sheet::{AttackId, LifeState, PowerId},
};
use taverna_content::{CastingTime, Component, Cost, Entry, EntryKind, Knack, Need, Power, SpellShaping};

use super::states::grants_knack;
use crate::{
    Hero, Pack,
    catalogue::{can_target_self_or_ally, is_usually_on_self},
    derive::{
        activities::{self, ActivityPlan},
        armor,
        build::{CastContext, Provenance},
        numbers::{EvalContext, Numbers},
        resources, spells, with_numbers_in_form,
    },
};

pub(super) fn check(pack: &Pack, hero: &Hero, action: &Action) -> Result<()> {
    // The master runs the creatures, and needs nobody's leave.
    if hero.race.as_ref().is_some_and(|race| race.kind == EntryKind::Creature) {
        return Ok(());
    }
    let with = |check: &dyn Fn(&Numbers) -> Result<()>| with_numbers_in_form(pack, hero, check);
    match action {
        Action::Roll { test: Test::Attack(id), .. } => with(&|numbers| {
            check_cost(numbers, if matches!(id, AttackId::OffHand(_)) { Cost::BonusAction } else { Cost::Action })?;
            unless_knack(numbers, Knack::NoAttacks, Objection::NoAttacks)
        }),
        Action::UseAbility { .. } => with(&|numbers| check_cost(numbers, Cost::Action)),
        Action::Heal { .. } => with(&|numbers| unless_knack(numbers, Knack::NoHealing, Objection::NoHealing)),
        Action::UsePower { power, with: usage } => with(&|numbers| check_power(numbers, power, usage)),
        Action::Cast { spell, with: usage, .. } => {
            pack.get(spell).map_or(Ok(()), |spell| with(&|numbers| check_casting(numbers, spell, usage)))
        }
        Action::Attune { item, attuned: false } => {
            let entry = hero.items.get(item).filter(|it| it.attuned).and_then(|it| pack.get(&it.entry));
            entry.filter(|it| grants_knack(it, Knack::Cursed)).map_or(Ok(()), |it| object(Objection::Cursed, it))
        }
        _ => Ok(()),
    }
}

fn object(why: Objection, by: &Entry) -> Result<()> {
    Err(Error::AgainstTheRules { why, by: by.name.clone() })
}

/// Objects if the hero has the knack, and names the state that it comes from.
fn unless_knack(numbers: &Numbers, knack: Knack, why: Objection) -> Result<()> {
    let Some(sourced) = numbers.knack_source(knack) else { return Ok(()) };
    object(why, sourced.provenance.root.filter(|root| root.class().is_none()).unwrap_or(sourced.entry))
}

fn check_cost(numbers: &Numbers, cost: Cost) -> Result<()> {
    match cost {
        _ if numbers.hero.life == LifeState::Dead => {
            Err(Error::AgainstTheRules { why: Objection::Dead, by: Default::default() })
        }
        Cost::Reaction => unless_knack(numbers, Knack::NoReactions, Objection::NoReactions),
        Cost::Action | Cost::BonusAction | Cost::Longer => {
            unless_knack(numbers, Knack::NoActions, Objection::NoActions)
        }
        Cost::Free | Cost::OnHit => Ok(()),
    }
}

fn check_power(numbers: &Numbers, id: &PowerId, usage: &UsageOptions) -> Result<()> {
    let Some((sourced, power)) = resources::find_power(numbers, id) else { return Ok(()) };
    // A hero who is down can use only what may bring it back up.
    let is_down = numbers.hero.life != LifeState::Up && power.cost == Cost::Free && power.does.heals.is_none();
    check_cost(numbers, if is_down { Cost::Action } else { power.cost })?;
    check_needs(numbers, &power.does.needs, sourced.provenance, &EvalContext::default())?;
    let plan = activities::plan_power(numbers, &sourced, power, 1, 1);
    let Some(spell) = plan.cast_by_power.and(plan.spell) else { return check_attack(numbers, &plan) };
    if is_scroll(power) && !numbers.has_knack(Knack::AnyItem) && classes_that_list(numbers, spell).next().is_none() {
        return object(Objection::NotOnClassList, spell);
    }
    // An item's spell needs no components.
    check_spell(numbers, spell, usage, sourced.entry.item().is_none())
}

fn check_attack(numbers: &Numbers, plan: &ActivityPlan) -> Result<()> {
    let attacks = plan.activity.attack || plan.activity.attack_bonus.is_some() || plan.activity.weapon_attack;
    if attacks { unless_knack(numbers, Knack::NoAttacks, Objection::NoAttacks) } else { Ok(()) }
}

fn check_casting(numbers: &Numbers, spell: &Entry, usage: &UsageOptions) -> Result<()> {
    let Some(facts) = spell.spell() else { return Ok(()) };
    let shapings: Vec<_> =
        usage.shaped_by.iter().filter_map(|id| resources::find_power(numbers, id)?.1.shapes).collect();
    let cost = casting_cost(facts.time, shapings.contains(&SpellShaping::Quickens));
    check_cost(numbers, cost)?;
    check_shapings(numbers, spell, usage)?;
    check_spell(numbers, spell, usage, !shapings.contains(&SpellShaping::Silences))?;
    // A turn with a spell cast as a bonus action has room for no other, but for a cantrip that takes an action.
    match (numbers.hero.turn.spell, limiting_cost(cost, facts.level)) {
        (Some(earlier), Some(this)) if earlier != this && !numbers.hero.turn.ended => {
            object(Objection::BonusActionSpell, spell)
        }
        _ => Ok(()),
    }
}

/// Checks that each power that shapes a casting suits the spell. Of those that share a pool, only one that rerolls dice
/// can join another.
fn check_shapings(numbers: &Numbers, spell: &Entry, usage: &UsageOptions) -> Result<()> {
    let level = spell.spell().map_or(0, |it| it.level);
    let cast = CastContext { level, base_level: level, ..CastContext::default() };
    let (context, mut pools) = (EvalContext { spell: Some(spell), cast, ..EvalContext::default() }, Vec::new());
    for (sourced, power) in usage.shaped_by.iter().filter_map(|id| resources::find_power(numbers, id)) {
        check_needs(numbers, &power.does.needs, sourced.provenance, &context)?;
        let pool = power.spends.as_ref().filter(|_| power.shapes != Some(SpellShaping::Rerolls));
        if pool.is_some_and(|it| pools.contains(&it)) {
            return object(Objection::TwoShapings, sourced.entry);
        }
        pools.extend(pool);
    }
    Ok(())
}

fn check_spell(numbers: &Numbers, spell: &Entry, usage: &UsageOptions, needs_components: bool) -> Result<()> {
    let Some(facts) = spell.spell() else { return Ok(()) };
    unless_knack(numbers, Knack::NoSpells, Objection::NoSpells)?;
    unless_knack(numbers, Knack::NoCasting, Objection::NoSpells)?;
    if let Some(worn) = armor::untrained(numbers).next() {
        return object(Objection::UntrainedArmor, worn.entry);
    }
    if needs_components && facts.components.contains(&Component::V) {
        unless_knack(numbers, Knack::NoVoice, Objection::NoVoice)?;
    }
    // What a spell needs is asked of its target, and this sheet knows only the hero.
    if can_target_self_or_ally(spell) && !usage.on_self.unwrap_or(is_usually_on_self(facts)) {
        return Ok(());
    }
    check_needs(
        numbers,
        &facts.does.needs,
        Provenance { level: numbers.hero.level(), ..Provenance::default() },
        &EvalContext::default(),
    )
}

fn check_needs(numbers: &Numbers, needs: &[Need], provenance: Provenance, context: &EvalContext) -> Result<()> {
    let unmet = needs.iter().find(|need| !numbers.conditions_hold(&need.when, provenance, context));
    unmet.map_or(Ok(()), |need| Err(Error::AgainstTheRules { why: Objection::Unmet, by: need.text.clone() }))
}

pub(super) fn casting_cost(time: CastingTime, quickened: bool) -> Cost {
    match time {
        CastingTime::Action if !quickened => Cost::Action,
        CastingTime::Action | CastingTime::BonusAction => Cost::BonusAction,
        CastingTime::Reaction => Cost::Reaction,
        CastingTime::Minutes(_) | CastingTime::Hours(_) => Cost::Longer,
    }
}

/// Returns a spell's cost if it limits the other spells of its turn.
pub(super) fn limiting_cost(cost: Cost, spell_level: u8) -> Option<Cost> {
    (cost == Cost::BonusAction || (cost == Cost::Action && spell_level > 0)).then_some(cost)
}

pub(super) fn is_scroll(power: &Power) -> bool {
    power.casts.as_ref().is_some_and(|casts| casts.spell.is_none())
}

pub(super) fn classes_that_list<'a>(numbers: &Numbers<'a>, spell: &Entry) -> impl Iterator<Item = &'a Entry> {
    numbers.of_kind(EntryKind::Class).filter(|class| spells::is_on_list(numbers, class, spell))
}
