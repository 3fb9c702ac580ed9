//! What a hero had yet to tell a table about items when it left that table, out of reach. The table is told if the hero
//! joins it again.

use serde::{Deserialize, Serialize};
use taverna_api::{Result, ids::HeroId, live::seat::Offered};

use super::Seat;
use crate::{
    desk::Desk,
    live::{
        messages::{Errand, Letter},
        records::Record,
    },
};

#[derive(Serialize, Deserialize)]
struct Shelved {
    key: String,
    admitted: bool,
    held: Vec<Offered>,
    letters: Vec<Letter<Errand>>,
}

impl Record for Shelved {
    const KIND: &'static str = "shelved";

    fn key(&self) -> String {
        self.key.clone()
    }
}

pub(super) fn put_up(desk: &Desk, seat: Seat) -> Result<()> {
    let mut letters = desk.take_letters(seat.hero.0)?;
    letters.retain(|it| matches!(it.body, Errand::Offer { .. } | Errand::Answer { .. }));
    desk.put(&Shelved { key: key(&seat), admitted: seat.admitted, held: seat.held, letters })
}

/// Gives a new seat whatever its hero left unsettled at the same table.
pub(super) fn take_down(desk: &Desk, seat: Seat) -> Result<Seat> {
    let Some(Shelved { key, admitted, held, letters }) = desk.find(key(&seat))? else { return Ok(seat) };
    letters.iter().try_for_each(|letter| desk.put_back(seat.hero.0, letter))?;
    desk.remove::<Shelved>(key)?;
    Ok(Seat { admitted, held, ..seat })
}

fn key(seat: &Seat) -> String {
    format!("{}/{}", seat.hero, seat.link.topic)
}

/// Removes the hero's seats at every earlier table.
pub(super) fn clear(desk: &Desk, hero: HeroId) -> Result<()> {
    desk.all_under::<Shelved>(hero)?.0.iter().try_for_each(|it| desk.remove::<Shelved>(&it.key))
}
