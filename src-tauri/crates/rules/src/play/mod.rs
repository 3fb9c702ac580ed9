//! Applying an action to a hero.

mod equipping;
mod life;
mod powers;
mod rolling;

use taverna_api::{Result, action::Action, history::Label, roll::Roll};

use crate::{Hero, Pack, derive};

/// Where dice come from.
pub trait Roller {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: u16) -> u16;
}

impl<F: FnMut(u16) -> u16> Roller for F {
    fn roll(&mut self, sides: u16) -> u16 {
        self(sides)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub hero: Hero,
    /// Absent where the hero is as before, and so there is nothing to undo.
    pub label: Option<Label>,
    pub rolls: Vec<Roll>,
}

pub fn apply(pack: &Pack, before: &Hero, action: &Action, dice: &mut dyn Roller) -> Result<Outcome> {
    let sheet = derive(pack, before);
    let mut hero = before.clone();
    let mut rolls = Vec::new();
    let label = match action {
        Action::Damage { amount, kind } => Some(life::damage(&mut hero, &sheet, life::amount(*amount)?, *kind)),
        Action::Heal { amount } => Some(life::heal(&mut hero, &sheet, life::amount(*amount)?)),
        Action::MoveItem { item, to } => Some(equipping::move_item(pack, &mut hero, *item, *to)?),
        Action::UsePower { power } => Some(powers::use_power(&mut hero, &sheet, power, dice, &mut rolls)?),
        Action::SwitchOff { state } => Some(powers::switch_off(&mut hero, &sheet, state)?),
        Action::RegainUse { resource } => Some(powers::regain(&mut hero, &sheet, resource)?),
        Action::Roll { test } => {
            rolls.push(rolling::test(&sheet, *test, dice)?);
            None
        }
    };
    Ok(Outcome { label: label.filter(|_| hero != *before), hero, rolls })
}
