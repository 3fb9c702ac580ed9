//! Gaining, paying and stowing coins.

use taverna_api::{
    Result,
    history::{Label, StepAmount, StepKind},
    ids::ItemId,
};
use taverna_content::units::{Coins, Copper};

use super::{ActionRunner, label_with_subject, plain_label};
use crate::coins;

impl ActionRunner<'_, '_> {
    pub(super) fn gain_coins(&mut self, gained: Coins) -> Result<Label> {
        self.hero.coins = coins::add(self.hero.coins, gained)?;
        Ok(plain_label(StepKind::GainCoins).with_amounts([StepAmount::Coins(gained)]))
    }

    pub(super) fn pay(&mut self, price: Copper) -> Result<Label> {
        self.hero.coins = coins::pay(self.hero.coins, price)?;
        Ok(plain_label(StepKind::Pay).with_amounts([StepAmount::Price(price)]))
    }

    pub(super) fn consolidate_coins(&mut self) -> Result<Label> {
        self.hero.coins = coins::consolidate(self.hero.coins)?;
        Ok(plain_label(StepKind::ConsolidateCoins))
    }

    pub(super) fn stow_coins(&mut self, id: ItemId, moved: Coins, take_out: bool) -> Result<Label> {
        let container = self.container(id)?;
        let (purse, stowed) = (self.hero.coins, container.item.coins);
        (self.hero.coins, self.item_mut(id)?.coins) = match take_out {
            true => (coins::add(purse, moved)?, coins::take(stowed, moved)?),
            false => (coins::take(purse, moved)?, coins::add(stowed, moved)?),
        };
        Ok(label_with_subject(StepKind::StowCoins, &container.entry.name).with_amounts([StepAmount::Coins(moved)]))
    }
}
