//! Keeps a hero's unsent messages about items when it leaves a table that is unreachable. They are sent if the hero
//! joins that table again.

use serde::{Deserialize, Serialize};
use taverna_api::{Result, ids::HeroId, live::seat::ItemOffer};
use taverna_core::AccountTx;

use super::GuestSeat;
use crate::{
    messages::{OutboxMessage, PlayerMessage},
    records::{Record, Records},
};

#[derive(Serialize, Deserialize)]
struct FormerSeat {
    key: String,
    admitted: bool,
    held: Vec<ItemOffer>,
    /// The unsent outbox messages about offers.
    letters: Vec<OutboxMessage<PlayerMessage>>,
}

impl Record for FormerSeat {
    const KIND: &'static str = "shelved";

    fn key(&self) -> String {
        self.key.clone()
    }
}

pub(super) fn save(account: &AccountTx, seat: GuestSeat) -> Result<()> {
    let mut messages = account.drain_outbox(seat.hero.0)?;
    messages.retain(|it| {
        matches!(it.body, PlayerMessage::Offer { .. } | PlayerMessage::Answer { .. } | PlayerMessage::Take { .. })
    });
    account.put(&FormerSeat { key: key(&seat), admitted: seat.admitted, held: seat.held, letters: messages })
}

/// Adds to a new seat whatever its hero left unsettled at the same table.
pub(super) fn restore(account: &AccountTx, seat: GuestSeat) -> Result<GuestSeat> {
    let Some(FormerSeat { key, admitted, held, letters: messages }) = account.find(key(&seat))? else {
        return Ok(seat);
    };
    messages.iter().try_for_each(|message| account.requeue(seat.hero.0, message))?;
    account.remove::<FormerSeat>(key)?;
    Ok(GuestSeat { admitted, held, ..seat })
}

fn key(seat: &GuestSeat) -> String {
    format!("{}/{}", seat.hero, seat.campaign())
}

/// Removes the hero's seats at every earlier table.
pub(super) fn clear(account: &AccountTx, hero: HeroId) -> Result<()> {
    account.all_with_prefix::<FormerSeat>(hero)?.0.iter().try_for_each(|it| account.remove::<FormerSeat>(&it.key))
}
