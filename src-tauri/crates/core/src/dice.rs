//! The dice of one action. The faces that the player typed are used first, and the backend rolls or asks for the rest.

use taverna_api::{
    Error, Result,
    roll::{Roll, RollPurpose},
};
use taverna_rules::Roller;

use crate::device::DiceSource;

pub struct ActionRoller<'a> {
    source: &'a dyn DiceSource,
    typed_faces: std::slice::Iter<'a, u16>,
    ask_for_more: bool,
    faces: Vec<u16>,
    /// The number of sides of each die that the player has yet to type. The action runs on with placeholder faces to
    /// find these dice, and its result is then discarded.
    missing_dice: Vec<u16>,
    error: Option<Error>,
}

impl<'a> ActionRoller<'a> {
    pub fn new(source: &'a dyn DiceSource, typed_faces: &'a [u16], ask_for_more: bool) -> Self {
        Self {
            source,
            typed_faces: typed_faces.iter(),
            ask_for_more,
            faces: Vec::new(),
            missing_dice: Vec::new(),
            error: None,
        }
    }

    /// Returns the faces that were used, or an error that asks for the missing ones. It asks only for the first run of
    /// dice of one size, since the later dice may depend on their result.
    pub fn finish(self, rolls: &[Roll]) -> Result<Vec<u16>> {
        let roll_of_each_die =
            rolls.iter().flat_map(|roll| roll.parts.iter().flat_map(|it| &it.dice).map(move |_| roll));
        // The dice are counted from the end, since an amended roll begins with dice that were rolled earlier.
        let roll = roll_of_each_die.rev().nth(self.missing_dice.len().saturating_sub(1)).or(rolls.first());
        let needed = self.missing_dice.chunk_by(|a, b| a == b).next().map(|run| Error::FacesNeeded {
            sides: run[0],
            count: run.len().try_into().unwrap_or(u16::MAX),
            purpose: roll.map_or(RollPurpose::Other, |roll| roll.purpose),
            with: roll.and_then(|roll| roll.with.clone()),
        });
        self.error.or(needed).map_or(Ok(self.faces), Err)
    }
}

impl Roller for ActionRoller<'_> {
    fn roll(&mut self, sides: u16) -> u16 {
        let face = match self.typed_faces.next() {
            Some(face) if (1..=sides).contains(face) => *face,
            Some(_) => {
                self.error.get_or_insert(Error::AmountOutOfRange { max: sides.into() });
                1
            }
            None if self.ask_for_more => {
                self.missing_dice.push(sides);
                // This placeholder face causes neither a critical hit nor a reroll.
                sides / 2 + 1
            }
            None => self.source.roll(sides),
        };
        self.faces.push(face);
        face
    }
}
