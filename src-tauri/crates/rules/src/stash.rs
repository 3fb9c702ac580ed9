//! The party's stash. It is not stored, but added up from the transfers into it and out of it, in any order.

use taverna_api::{
    Error, Refusal, Result,
    ids::{ActionId, ItemId},
    live::party::{StashItem, StashView},
};
use taverna_content::units::Coins;

use crate::{
    Pack, coins,
    hero::Item,
    item_transfer::{ItemTransfer, TransferredStack},
};

#[derive(Default)]
pub struct Stash {
    pub coins: Coins,
    pub stacks: Vec<(ItemId, TransferredStack)>,
}

impl Stash {
    pub fn from_transfers(transfers: &[(ActionId, ItemTransfer)]) -> Self {
        let mut stash = Self::default();
        for (id, transfer) in transfers {
            if let ItemTransfer::Got { lot } = transfer {
                stash.put(ItemId(id.0), lot);
            }
        }
        for (_, transfer) in transfers {
            if let ItemTransfer::Gave { from, lot } = transfer {
                stash.remove(*from, lot);
            }
        }
        stash.stacks.retain(|(_, stack)| stack.quantity() > 0);
        stash
    }

    /// Returns a part of one of the stacks.
    pub fn part_of(&self, id: ItemId, quantity: u32) -> Result<TransferredStack> {
        let found = self.stacks.iter().find(|(own, stack)| *own == id && quantity <= stack.quantity());
        let (_, stack) = found.ok_or(Refusal::NotInStash)?;
        let part = TransferredStack { item: stack.item.clone().map(|it| Item { quantity, ..it }), ..stack.clone() };
        if part.is_plausible() {
            Ok(part)
        } else {
            Err(Error::AmountOutOfRange { max: taverna_api::action::MAX_AMOUNT })
        }
    }

    pub fn view(&self, pack: &Pack) -> StashView {
        let item = |(id, stack): &(ItemId, TransferredStack)| StashItem {
            id: *id,
            name: stack.name.clone(),
            icon: stack.item.as_ref().and_then(|it| pack.get(&it.entry)).map(|it| it.icon.to_string()),
            quantity: stack.quantity(),
        };
        StashView { coins: self.coins, items: self.stacks.iter().map(item).collect() }
    }

    /// Identical items stay apart, so that a stack's id never depends on the order of the transfers.
    fn put(&mut self, id: ItemId, stack: &TransferredStack) {
        self.coins = coins::add_without_limit(self.coins, stack.coins);
        self.stacks.extend(stack.item.is_some().then(|| (id, stack.clone())));
    }

    fn remove(&mut self, from: ItemId, taken: &TransferredStack) {
        self.coins = coins::take_what_there_is(self.coins, taken.coins);
        let items = self.stacks.iter_mut().filter(|(id, _)| *id == from).filter_map(|(_, it)| it.item.as_mut());
        items.for_each(|item| item.quantity = item.quantity.saturating_sub(taken.quantity()));
    }
}
