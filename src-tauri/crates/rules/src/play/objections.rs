//! What the rules forbid a hero to do at the moment. The table may allow any of it, with [`Action::Anyway`].

use crate::derive::spell_slots;
use taverna_api::action::Slot;
use taverna_api::{
    Error, Objection, Result,
    action::{Action, Payment, Test, UsageOptions},
    sheet::{AttackId, LifeState, PowerId},
};
use taverna_content::{
    CastingTime, Component, Cost, Entry, EntryKind, EntryRef, Knack, Need, Power, Procedures, SpellFacts, SpellShaping,
};

use crate::{
    Hero, Pack,
    catalogue::{can_target_self_or_ally, is_usually_on_self},
    derive::{
        activities::{self, ActivityPlan},
        armor, attacks,
        build::{CastContext, Provenance},
        numbers::{EvalContext, Numbers},
        resources, spells, with_numbers_in_form,
    },
};

pub(super) fn check(pack: &Pack, hero: &Hero, action: &Action) -> Result<()> {
    use Action::{Attune, Cast, Heal, Hit, Prepare, Roll, UseAbility, UsePower};
    let may_be_forbidden = matches!(
        action,
        Roll { .. }
            | UseAbility { .. }
            | Heal { .. }
            | UsePower { .. }
            | Cast { .. }
            | Hit { .. }
            | Prepare { .. }
            | Attune { .. }
    );
    // The master runs the creatures, and needs nobody's leave.
    if !may_be_forbidden || hero.race.as_ref().is_some_and(|race| race.kind == EntryKind::Creature) {
        return Ok(());
    }
    with_numbers_in_form(pack, hero, |numbers| check_with(numbers, action))
}

pub(crate) fn check_with(numbers: &Numbers, action: &Action) -> Result<()> {
    let (pack, hero) = (numbers.pack, numbers.hero);
    match action {
        Action::Roll { test: Test::Attack(id), .. } => {
            let cost = attacks::cost_of(numbers, *id);
            check_cost(numbers, if cost == Cost::Free { Cost::Action } else { cost })?;
            if let AttackId::OffHand(item) = id
                && let Some(weapon) = numbers.owned_item(*item).filter(|_| hero.turn.off_hand_used)
            {
                return object(Objection::SecondOffHand, weapon.entry);
            }
            unless_knack(numbers, Knack::NoAttacks, Objection::NoAttacks)
        }
        Action::UseAbility { .. } => check_cost(numbers, Cost::Action),
        Action::Heal { .. } => unless_knack(numbers, Knack::NoHealing, Objection::NoHealing),
        Action::UsePower { power, with: usage } => check_power(numbers, power, usage),
        Action::Cast { spell, paying, with: usage, .. } => {
            let slot = match paying {
                Payment::Slot(Slot::Level(level)) => Some(*level),
                Payment::Slot(Slot::Pact) => spell_slots::pact(numbers).map(|it| it.level),
                _ => None,
            };
            pack.get(spell).map_or(Ok(()), |spell| check_casting(numbers, spell, usage, slot))
        }
        Action::Hit { riders, .. } => riders.iter().try_for_each(|(id, _)| check_rider(numbers, id)),
        Action::Prepare { class, prepared: false, spell } => check_unpreparing(numbers, class, spell),
        Action::Attune { item, attuned: false } => {
            let entry = hero.items.get(item).filter(|it| it.attuned).and_then(|it| pack.get(&it.entry));
            entry.filter(|it| it.grants_knack(Knack::Cursed)).map_or(Ok(()), |it| object(Objection::Cursed, it))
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
        Cost::BonusAction if numbers.has_knack(Knack::NoBonusActions) => {
            unless_knack(numbers, Knack::NoBonusActions, Objection::NoBonusActions)
        }
        Cost::Action | Cost::BonusAction | Cost::Longer => {
            unless_knack(numbers, Knack::NoActions, Objection::NoActions)
        }
        Cost::Free | Cost::OnHit | Cost::OnMiss => Ok(()),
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
    if power.slot {
        check_slot(numbers, spell)?;
    }
    let reads_any = || numbers.has_knack(Knack::AnyItem) || numbers.has_knack(Knack::AnyScroll);
    if is_scroll(power) && !reads_any() && classes_that_list(numbers, spell).next().is_none() {
        return object(Objection::NotOnClassList, spell);
    }
    // An item's spell needs no components.
    check_spell(numbers, spell, usage, sourced.entry.item().is_none())
}

/// Checks a rider that casts a spell, as a smite does.
fn check_rider(numbers: &Numbers, id: &PowerId) -> Result<()> {
    let power = resources::find_power(numbers, id).map(|(_, power)| power);
    let Some((power, spell)) = power.and_then(|it| Some((it, numbers.pack.get(it.casts.as_ref()?.spell.as_ref()?)?)))
    else {
        return Ok(());
    };
    let takes_bonus_action = spell.spell().is_some_and(|it| it.time == CastingTime::BonusAction);
    if takes_bonus_action && numbers.hero.turn.used.contains(&Cost::BonusAction) {
        return object(Objection::BonusActionUsed, spell);
    }
    check_casting(numbers, spell, &UsageOptions::default(), spell.spell().filter(|_| power.slot).map(|it| it.level))
}

/// Objects to giving up a spell of a class that changes them only with a level, unless the list breaks the rules.
fn check_unpreparing(numbers: &Numbers, class: &EntryRef, spell: &EntryRef) -> Result<()> {
    let caster = numbers.casters.iter().find(|it| it.class.is(class) && it.casting.fixed_between_levels);
    let Some((caster, spell)) = caster.zip(numbers.pack.get(spell)) else { return Ok(()) };
    let count = numbers.hero.prepared.get(class).map_or(0, |it| it.len());
    let is_full = spells::max_prepared(numbers, caster).is_some_and(|max| usize::try_from(max.total()) == Ok(count));
    if is_full && spells::is_left_to_prepare(numbers, caster, spell) {
        object(Objection::FixedSpells, caster.class)
    } else {
        Ok(())
    }
}

fn check_slot(numbers: &Numbers, spell: &Entry) -> Result<()> {
    let is_limited = spell.spell().is_some_and(|it| is_limited_to_one_slot(numbers.pack.procedures(), it));
    let turn = &numbers.hero.turn;
    if is_limited && turn.slot_spent && !turn.ended { object(Objection::SecondSlot, spell) } else { Ok(()) }
}

/// A reaction is left out, since it is usually cast in someone else's turn.
pub(super) fn is_limited_to_one_slot(procedures: &Procedures, spell: &SpellFacts) -> bool {
    procedures.one_slot_a_turn && spell.time != CastingTime::Reaction
}

fn check_attack(numbers: &Numbers, plan: &ActivityPlan) -> Result<()> {
    let attacks = plan.activity.attack || plan.activity.attack_bonus.is_some() || plan.activity.weapon_attack;
    if attacks { unless_knack(numbers, Knack::NoAttacks, Objection::NoAttacks) } else { Ok(()) }
}

fn check_casting(numbers: &Numbers, spell: &Entry, usage: &UsageOptions, slot: Option<u8>) -> Result<()> {
    let Some(facts) = spell.spell() else { return Ok(()) };
    let shapings: Vec<_> =
        usage.shaped_by.iter().filter_map(|id| resources::find_power(numbers, id)?.1.shapes).collect();
    let quickened = shapings.contains(&SpellShaping::Quickens);
    check_cost(numbers, casting_cost(facts.time, quickened))?;
    if slot.is_some() {
        check_slot(numbers, spell)?;
    }
    check_shapings(numbers, spell, usage, slot)?;
    check_spell(numbers, spell, usage, !shapings.contains(&SpellShaping::Silences))?;
    // A turn with a spell cast as a bonus action has room for no other, but for a cantrip that takes an action.
    match (numbers.hero.turn.spell, limiting_cost(numbers.pack.procedures(), facts, quickened)) {
        (Some(earlier), Some(this)) if earlier != this && !numbers.hero.turn.ended => {
            object(Objection::BonusActionSpell, spell)
        }
        _ => Ok(()),
    }
}

/// Checks that each power that shapes a casting suits the spell. Of those that share a pool, only one that rerolls dice
/// can join another.
fn check_shapings(numbers: &Numbers, spell: &Entry, usage: &UsageOptions, slot: Option<u8>) -> Result<()> {
    let base_level = spell.spell().map_or(0, |it| it.level);
    let level = slot.unwrap_or(base_level);
    let cast = CastContext { level, base_level, with_slot: slot.is_some(), ..CastContext::default() };
    let (context, mut pools) = (EvalContext { spell: Some(spell), cast, ..EvalContext::default() }, Vec::new());
    for (sourced, power) in usage.shaped_by.iter().filter_map(|id| resources::find_power(numbers, id)) {
        check_needs(numbers, &power.does.needs, sourced.provenance, &context)?;
        let pool = power.spends.as_ref().filter(|_| power.shapes != Some(SpellShaping::Rerolls));
        if pools.iter().filter(|it| Some(**it) == pool).count() > numbers.has_knack(Knack::TwoShapings).into() {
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

pub(crate) fn casting_cost(time: CastingTime, quickened: bool) -> Cost {
    match time {
        CastingTime::Action if !quickened => Cost::Action,
        CastingTime::Action | CastingTime::BonusAction => Cost::BonusAction,
        CastingTime::Reaction => Cost::Reaction,
        CastingTime::Minutes(_) | CastingTime::Hours(_) => Cost::Longer,
    }
}

/// Returns a spell's cost if it limits the other spells of its turn: a bonus action, or the action of a spell that is
/// not a cantrip. Under the rule of one slot a turn, only a quickened spell counts as a bonus action.
pub(super) fn limiting_cost(procedures: &Procedures, spell: &SpellFacts, quickened: bool) -> Option<Cost> {
    match casting_cost(spell.time, quickened) {
        Cost::BonusAction if quickened || !procedures.one_slot_a_turn => Some(Cost::BonusAction),
        Cost::Action | Cost::BonusAction if spell.level > 0 => Some(Cost::Action),
        _ => None,
    }
}

pub(super) fn is_scroll(power: &Power) -> bool {
    power.casts.as_ref().is_some_and(|casts| casts.spell.is_none())
}

pub(super) fn classes_that_list<'a>(numbers: &Numbers<'a>, spell: &Entry) -> impl Iterator<Item = &'a Entry> {
    numbers.of_kind(EntryKind::Class).filter(|class| spells::is_on_list(numbers, class, spell))
}
