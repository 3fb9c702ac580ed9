//! Using what features offer, and keeping count of the uses.

use smol_str::SmolStr;
use taverna_api::{
    Error, Result,
    content::EntryRef,
    history::Label,
    roll::{Purpose, Roll},
    sheet::{Blocked, PowerId, Sheet},
};

use super::{Roller, life, rolling};
use crate::Hero;

pub(super) fn use_power(
    hero: &mut Hero,
    sheet: &Sheet,
    id: &PowerId,
    dice: &mut dyn Roller,
    rolls: &mut Vec<Roll>,
) -> Result<Label> {
    let power = sheet.powers.iter().find(|power| power.id == *id).ok_or(Error::NotOnSheet)?;
    match power.blocked {
        Some(Blocked::NoUsesLeft) => return Err(Error::NoUsesLeft),
        Some(Blocked::AlreadyOn) => return Err(Error::AlreadyOn),
        None => {}
    }
    if let Some(resource) = &power.spends {
        *hero.spent.entry(resource.clone()).or_default() += 1;
    }
    if let Some(healing) = &power.heals {
        let roll = rolling::amount(Purpose::Healing, Some(power.source.name.clone()), healing, 0, dice);
        life::heal(hero, sheet, roll.total);
        rolls.push(roll);
    }
    hero.states.extend(power.switches_on.clone());
    Ok(Label::Used { power: power.source.name.clone() })
}

pub(super) fn switch_off(hero: &mut Hero, sheet: &Sheet, state: &EntryRef) -> Result<Label> {
    let on = sheet.states.iter().find(|on| on.entry.id == *state).ok_or(Error::NotOnSheet)?;
    hero.states.remove(state);
    Ok(Label::SwitchedOff { state: on.entry.name.clone() })
}

pub(super) fn regain(hero: &mut Hero, sheet: &Sheet, id: &SmolStr) -> Result<Label> {
    let pool = sheet.resources.iter().find(|pool| pool.id == *id).ok_or(Error::NotOnSheet)?;
    match pool.max.total - pool.left - 1 {
        still_spent @ 1.. => hero.spent.insert(id.clone(), still_spent),
        _ => hero.spent.remove(id),
    };
    Ok(Label::Regained { resource: pool.source.entry.name.clone() })
}
