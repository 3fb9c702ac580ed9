//! Gaining, paying and stowing coins.

use taverna_api::{
    Result,
    history::{Amount, Did, Label},
    ids::ItemId,
    units::{Coins, Copper},
};

use super::{Turn, did, did_with};
use crate::coins;

impl Turn<'_, '_> {
    pub(super) fn gain_coins(&mut self, gained: Coins) -> Result<Label> {
        self.hero.coins = coins::add(self.hero.coins, gained)?;
        Ok(did(Did::GainCoins).with([Amount::Coins(gained)]))
    }

    pub(super) fn pay(&mut self, price: Copper) -> Result<Label> {
        self.hero.coins = coins::pay(self.hero.coins, price)?;
        Ok(did(Did::Pay).with([Amount::Price(price)]))
    }

    pub(super) fn consolidate_coins(&mut self) -> Result<Label> {
        self.hero.coins = coins::consolidate(self.hero.coins)?;
        Ok(did(Did::ConsolidateCoins))
    }

    pub(super) fn stow_coins(&mut self, id: ItemId, moved: Coins, out: bool) -> Result<Label> {
        let container = self.container(id)?;
        let (purse, stowed) = (self.hero.coins, container.item.coins);
        (self.hero.coins, self.item(id)?.coins) = match out {
            true => (coins::add(purse, moved)?, coins::take(stowed, moved)?),
            false => (coins::take(purse, moved)?, coins::add(stowed, moved)?),
        };
        Ok(did_with(Did::StowCoins, &container.entry.name).with([Amount::Coins(moved)]))
    }
}
