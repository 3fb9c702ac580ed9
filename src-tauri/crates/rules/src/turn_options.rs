//! Lists what a hero can do in a turn: each attack, spell and power, with its cost and whatever stands in its way.

use std::cmp::Reverse;

use taverna_api::{
    Error,
    action::{Action, Favourite, Payment, Slot, Test, UsageOptions},
    sheet::{Attack, AttackId, BlockedReason, LifeState, PowerView, Sheet, SpellView},
    turn::{DamageReaction, Obstacle, OptionSubject, ReactionEffect, TurnOption},
};
use taverna_content::{Cost, NamedEntry};

use crate::{
    Hero, Pack, apply,
    derive::{numbers::Numbers, resources, sheet, with_numbers_in_form},
    play::{objections, reactions},
    tags,
};

/// One use may be a trial, so an option rises in its list from this many.
const HABIT: usize = 2;

pub struct PlayableSheet {
    pub sheet: Sheet,
    pub options: Vec<TurnOption>,
    pub reactions: Vec<DamageReaction>,
}

/// Options that are neither favourites nor much used are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Weapon,
    HarmfulCantrip,
    Feature,
    Spell,
    MagicItem,
    OtherCantrip,
    Unarmed,
    Standard,
    Gear,
}

struct Candidate {
    what: OptionSubject,
    cost: Cost,
    group: Group,
    /// The action that does it in the cheapest way, or the reason why the hero cannot pay for it.
    action: Result<Action, Obstacle>,
    /// Whether it takes one attack, which an action that is already spent may have left over.
    is_an_attack: bool,
}

/// Derives the sheet with its options. `recent` holds the hero's latest actions, which tell what is used most.
pub fn playable_sheet(pack: &Pack, hero: &Hero, recent: &[Action]) -> PlayableSheet {
    with_numbers_in_form(pack, hero, |numbers| {
        let sheet = sheet(numbers);
        let (mut options, mut reactions) = (Vec::new(), Vec::new());
        for candidate in candidates(numbers, &sheet) {
            let Candidate { what, cost, group, .. } = candidate;
            let obstacle = obstacle(numbers, &candidate);
            if let Some(action) = candidate.action.ok().filter(|_| cost == Cost::Reaction && obstacle.is_none()) {
                let found = reactions::effect_of(numbers, &action).zip(entry_of(&sheet, what));
                reactions.extend(found.map(|(effect, entry)| DamageReaction { entry, effect, action }));
            }
            let favourite = sheet.favourites.iter().position(|it| is_favourite(&sheet, what, it));
            let uses = Some(recent.iter().filter(|it| is_use_of(&sheet, what, it)).count()).filter(|it| *it >= HABIT);
            let is_minor = group >= Group::Standard && favourite.is_none() && uses.is_none();
            let rank = (favourite.unwrap_or(usize::MAX), Reverse(uses), group);
            options.push((rank, TurnOption { what, cost, obstacle, is_minor }));
        }
        options.sort_by_key(|(rank, _)| *rank);
        PlayableSheet { options: options.into_iter().map(|(_, option)| option).collect(), reactions, sheet }
    })
}

/// Returns the reactions that would make a difference to this damage, for a hero who has yet to take it.
pub fn reactions_to(pack: &Pack, hero: &Hero, damage: &Action) -> Vec<DamageReaction> {
    let Action::Damage { save, .. } = damage else { return Vec::new() };
    let lost = |action: &Action| {
        let outcome = apply(pack, hero, action, &mut |sides| sides).ok()?;
        Some((outcome.damage.map(|it| it.total()), outcome.hero.temporary, outcome.hero.life))
    };
    let (plain, mut reactions) = (lost(damage), playable_sheet(pack, hero, &[]).reactions);
    reactions.retain(|reaction| match reaction.effect {
        ReactionEffect::RaisesArmorClass(_) => save.is_none(),
        ReactionEffect::StrikesBack => plain.is_some_and(|(.., life)| life == LifeState::Up),
        ReactionEffect::Lessens => {
            let with = Action::React { reaction: Box::new(reaction.action.clone()), damage: Box::new(damage.clone()) };
            lost(&with).is_some_and(|lessened| Some(lessened) != plain)
        }
    });
    reactions
}

fn candidates(numbers: &Numbers, sheet: &Sheet) -> Vec<Candidate> {
    let mut all: Vec<_> =
        (0..).zip(&sheet.attacks).map(|(index, attack)| attack_candidate(sheet, index, attack)).collect();
    let mut listed: Vec<&SpellView> = Vec::new();
    for (index, spell) in (0..).zip(&sheet.magic.spells).filter(|_| sheet.magic.can_cast) {
        let Some(candidate) = spell_candidate(numbers, sheet, index, spell) else { continue };
        // A spell that two classes give is listed once, in a way that can be paid for if there is one.
        match all.last_mut().filter(|_| listed.last().is_some_and(|last| last.entry.id == spell.entry.id)) {
            Some(twin) if twin.action.is_err() => *twin = candidate,
            Some(_) => {}
            None => all.push(candidate),
        }
        listed.push(spell);
    }
    let powers = (0..).zip(&sheet.powers).filter(|(_, power)| power.stands_alone());
    all.extend(powers.map(|(index, power)| power_candidate(numbers, sheet, index, power)));
    all
}

fn attack_candidate(sheet: &Sheet, index: u32, attack: &Attack) -> Candidate {
    let is_fired = matches!(attack.id, AttackId::Weapon(it) | AttackId::Shot(it, _) if sheet.turn.fired.contains(&it));
    let roll = Action::Roll { test: Test::Attack(attack.id), edge: None };
    Candidate {
        what: OptionSubject::Attack(index),
        // An attack that costs nothing more is part of the Attack action.
        cost: if attack.cost == Cost::Free { Cost::Action } else { attack.cost },
        group: if attack.id == AttackId::Unarmed { Group::Unarmed } else { Group::Weapon },
        action: match attack.ammunition {
            Some(0) => Err(Obstacle::NoAmmunition),
            _ if is_fired && sheet.turn.used.contains(&Cost::Action) => Err(Obstacle::Loading),
            _ => Ok(roll),
        },
        is_an_attack: attack.cost == Cost::Action,
    }
}

/// Returns `None` for a spell that is not ready, or that takes longer than a turn.
fn spell_candidate(numbers: &Numbers, sheet: &Sheet, index: u32, spell: &SpellView) -> Option<Candidate> {
    let (ways, facts) = (&spell.ways, numbers.pack.get(&spell.entry.id)?.spell()?);
    let cost = objections::casting_cost(facts.time, false);
    if cost == Cost::Longer || !(ways.free || ways.slot || ways.limited.is_some() || ways.rationed.is_some()) {
        return None;
    }
    let has_use = |id: &Option<_>| sheet.resources.iter().any(|it| Some(&it.id) == id.as_ref() && it.left > 0);
    let paying = match (ways.free, has_use(&ways.limited), ways.slot || has_use(&ways.rationed)) {
        (true, ..) => Ok(Payment::Free),
        (_, true, _) => Ok(Payment::Use),
        (.., true) => lowest_slot(sheet, spell.level, false).map(Payment::Slot).ok_or(Obstacle::NoSlot),
        _ => Err(Obstacle::NoUses),
    };
    let (id, class) = (spell.entry.id.clone(), spell.class.clone());
    Some(Candidate {
        what: OptionSubject::Spell(index),
        cost,
        group: match spell.level {
            0 if spell.deed.as_ref().is_some_and(|it| !it.damage.is_empty()) => Group::HarmfulCantrip,
            0 => Group::OtherCantrip,
            _ => Group::Spell,
        },
        action: paying.map(|paying| Action::Cast { spell: id, class, paying, with: UsageOptions::default() }),
        is_an_attack: false,
    })
}

fn power_candidate(numbers: &Numbers, sheet: &Sheet, index: u32, power: &PowerView) -> Candidate {
    let definition = resources::find_power(numbers, &power.id);
    let is_standard = definition.is_some_and(|(sourced, _)| sourced.entry.has_tag(tags::EVERY_HERO));
    let is_magic = definition.and_then(|(sourced, _)| sourced.entry.item()).is_none_or(|it| it.magic.is_some());
    let slot = power.needs_slot.then(|| lowest_slot(sheet, power.slot_from, power.pact_slot));
    Candidate {
        what: OptionSubject::Power(index),
        cost: if power.cost == Cost::Longer { Cost::Free } else { power.cost },
        group: match power.id.item {
            _ if is_standard => Group::Standard,
            Some(_) if is_magic => Group::MagicItem,
            Some(_) => Group::Gear,
            None => Group::Feature,
        },
        action: match (power.blocked, slot) {
            (Some(BlockedReason::AlreadyOn), _) => Err(Obstacle::AlreadyOn),
            (Some(BlockedReason::NoUsesLeft), _) => Err(Obstacle::NoUses),
            (None, Some(None)) => Err(Obstacle::NoSlot),
            (None, _) => {
                let with = UsageOptions { slot: slot.flatten(), ..UsageOptions::default() };
                Ok(Action::UsePower { power: power.id.clone(), with })
            }
        },
        is_an_attack: definition.is_some_and(|(_, it)| it.does.replaces_attack),
    }
}

fn lowest_slot(sheet: &Sheet, min_level: u8, pact_only: bool) -> Option<Slot> {
    let pact = sheet.magic.pact.iter().map(|it| (Slot::Pact, it));
    let slots = pact.chain(sheet.magic.slots.iter().filter(|_| !pact_only).map(|it| (Slot::Level(it.level), it)));
    slots.filter(|(_, it)| it.level >= min_level && it.left > 0).min_by_key(|(_, it)| it.level).map(|(slot, _)| slot)
}

fn obstacle(numbers: &Numbers, candidate: &Candidate) -> Option<Obstacle> {
    let action = match &candidate.action {
        Ok(action) => action,
        Err(obstacle) => return Some(obstacle.clone()),
    };
    let turn = &numbers.hero.turn;
    let is_free = matches!(action, Action::Roll { test: Test::Attack(id), .. } if crate::derive::attacks::cost_of(numbers, *id) == Cost::Free);
    let is_paid_for = is_free || candidate.is_an_attack && turn.attacks_left > 0;
    if turn.used.contains(&candidate.cost) && !is_paid_for {
        return Some(Obstacle::Spent);
    }
    match objections::check_with(numbers, action) {
        Err(Error::AgainstTheRules { why, by }) => Some(Obstacle::AgainstTheRules { why, by }),
        _ => None,
    }
}

fn entry_of(sheet: &Sheet, what: OptionSubject) -> Option<NamedEntry> {
    match what {
        OptionSubject::Attack(_) => None,
        OptionSubject::Spell(index) => Some(sheet.magic.spells.get(index as usize)?.entry.clone()),
        OptionSubject::Power(index) => {
            sheet.powers.get(index as usize).map(|it| NamedEntry { name: it.name.clone(), ..it.source.clone() })
        }
    }
}

fn is_favourite(sheet: &Sheet, what: OptionSubject, favourite: &Favourite) -> bool {
    match (what, favourite) {
        (OptionSubject::Attack(index), Favourite::Test(Test::Attack(id) | Test::Damage { attack: id, .. })) => {
            sheet.attacks[index as usize].id == *id
        }
        (OptionSubject::Attack(index), Favourite::Item(id)) => {
            sheet.attacks[index as usize].id == AttackId::Weapon(*id)
        }
        (OptionSubject::Spell(index), Favourite::Spell(id)) => sheet.magic.spells[index as usize].entry.id == *id,
        (OptionSubject::Power(index), Favourite::Power(id)) => sheet.powers[index as usize].id == *id,
        (OptionSubject::Power(index), Favourite::Item(id)) => sheet.powers[index as usize].id.item == Some(*id),
        _ => false,
    }
}

fn is_use_of(sheet: &Sheet, what: OptionSubject, action: &Action) -> bool {
    match (what, action) {
        (
            _,
            Action::Anyway { does: inner }
            | Action::React { reaction: inner, .. }
            | Action::ReactToLastDamage { reaction: inner, .. },
        ) => is_use_of(sheet, what, inner),
        (OptionSubject::Attack(index), Action::Roll { test: Test::Attack(id), .. }) => {
            sheet.attacks[index as usize].id == *id
        }
        (OptionSubject::Spell(index), Action::Cast { spell, .. }) => {
            sheet.magic.spells[index as usize].entry.id == *spell
        }
        (OptionSubject::Power(index), Action::UsePower { power, .. }) => sheet.powers[index as usize].id == *power,
        _ => false,
    }
}
