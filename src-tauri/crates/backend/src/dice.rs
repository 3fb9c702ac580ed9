//! Where an action's dice come from: the player's own hand first, and then the backend's.

use taverna_api::{
    Error, Result,
    roll::{Purpose, Roll},
};
use taverna_rules::Roller;

use crate::Fate;

pub(crate) struct Dice<'a> {
    fate: &'a dyn Fate,
    typed: std::slice::Iter<'a, u16>,
    ask_for_more: bool,
    faces: Vec<u16>,
    /// The sides of each die that was not typed. The action runs on, to learn which they are, and is then dropped.
    lacking: Vec<u16>,
    fault: Option<Error>,
}

impl<'a> Dice<'a> {
    pub fn new(fate: &'a dyn Fate, typed: &'a [u16], ask_for_more: bool) -> Self {
        Self { fate, typed: typed.iter(), ask_for_more, faces: Vec::new(), lacking: Vec::new(), fault: None }
    }

    /// The faces that were used. Only the first run of like dice is asked for, since the rest may hang on it.
    pub fn settle(self, rolls: &[Roll]) -> Result<Vec<u16>> {
        let of_each_die = rolls.iter().flat_map(|roll| roll.parts.iter().flat_map(|it| &it.dice).map(move |_| roll));
        // The last dice are counted, since an amended roll begins with dice that fell earlier.
        let roll = of_each_die.rev().nth(self.lacking.len().saturating_sub(1)).or(rolls.first());
        let needed = self.lacking.chunk_by(|a, b| a == b).next().map(|run| Error::FacesNeeded {
            sides: run[0],
            count: run.len().try_into().unwrap_or(u16::MAX),
            purpose: roll.map_or(Purpose::Other, |roll| roll.purpose),
            with: roll.and_then(|roll| roll.with.clone()),
        });
        self.fault.or(needed).map_or(Ok(self.faces), Err)
    }
}

impl Roller for Dice<'_> {
    fn roll(&mut self, sides: u16) -> u16 {
        let face = match self.typed.next() {
            Some(face) if (1..=sides).contains(face) => *face,
            Some(_) => {
                self.fault.get_or_insert(Error::AmountOutOfRange { max: sides.into() });
                1
            }
            None if self.ask_for_more => {
                self.lacking.push(sides);
                // Neither a critical hit nor a face to roll again.
                sides / 2 + 1
            }
            None => self.fate.roll(sides),
        };
        self.faces.push(face);
        face
    }
}
