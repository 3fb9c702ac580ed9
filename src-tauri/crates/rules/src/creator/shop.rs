//! Starting gold, and what it buys.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Refusal, Result,
    action::{Gain, MAX_AMOUNT},
    content::{Entry, EntryKind, EntryRef, ItemFacts, Stack},
    creator::{ShopView, Ware},
    dice::Dice,
    units::Copper,
};

use super::{Plan, Workshop, gear::is_trained_in};
use crate::{Hero, Roller, derive::examine, items::gist};

const COPPER_IN_GOLD: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Shop {
    pub on: bool,
    /// In gold pieces, as rolled or typed. Without any, the average.
    wealth: Option<(Gain, u32)>,
    /// What was rolled with the dice of other classes.
    earlier_rolls: Vec<(EntryRef, u32)>,
    /// In the order bought, each with how many times.
    cart: Vec<(EntryRef, u16)>,
}

impl Shop {
    fn count(&self, item: &EntryRef) -> u16 {
        self.cart.iter().find(|(other, _)| other == item).map_or(0, |(_, count)| *count)
    }

    /// Another class rolls other dice, and a class that comes back has its roll.
    pub fn change_class(&mut self, old: &EntryRef, new: &EntryRef) {
        let rolled = self.wealth.take_if(|(gain, _)| *gain == Gain::Rolled);
        self.earlier_rolls.extend(rolled.map(|(_, gold)| (old.clone(), gold)));
        let earlier = self.earlier_rolls.extract_if(.., |(class, _)| class == new).last();
        self.wealth = self.wealth.or(earlier.map(|(_, gold)| (Gain::Rolled, gold)));
    }
}

impl Workshop<'_> {
    pub(super) fn set_wealth(&self, plan: &mut Plan, gain: Gain, roller: &mut dyn Roller) -> Result<()> {
        let (dice, times) = self.wealth_dice(plan).ok_or(Error::NotOffered)?;
        plan.shop.wealth = match gain {
            Gain::Fixed => None,
            Gain::Rolled => {
                let sum: u32 = (0..dice.count).map(|_| u32::from(roller.roll(dice.sides))).sum();
                Some((gain, sum.saturating_mul(times.into())))
            }
            Gain::Typed(gold) if (1..=MAX_AMOUNT).contains(&gold.into()) => Some((gain, gold.into())),
            Gain::Typed(_) => return Err(Error::AmountOutOfRange { max: MAX_AMOUNT }),
        };
        Ok(())
    }

    /// Putting something back is always allowed.
    pub(super) fn buy(&self, plan: &mut Plan, item: EntryRef, by: i16) -> Result<()> {
        let count = plan.shop.count(&item).saturating_add_signed(by);
        let facts = self.pack.get(&item).and_then(for_sale).ok_or(Error::NotOffered)?;
        if i64::from(pieces(facts, count)) > MAX_AMOUNT.into() {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        let (spent, cart) = (self.spent(plan), &mut plan.shop.cart);
        match cart.iter_mut().find(|(other, _)| *other == item) {
            Some((_, had)) => *had = count,
            None => cart.push((item, count)),
        }
        cart.retain(|(_, count)| *count > 0);
        if self.spent(plan) > spent.max(self.gold(plan)) { Err(Refusal::NotEnoughCoins.into()) } else { Ok(()) }
    }

    pub(super) fn bought(&self, plan: &Plan) -> Vec<Stack> {
        self.cart(plan).map(|(item, facts, count)| Stack(item.clone(), pieces(facts, count))).collect()
    }

    /// In copper. None where the cart costs more than there is.
    pub(super) fn gold_left(&self, plan: &Plan) -> Option<u32> {
        self.gold(plan).checked_sub(self.spent(plan))
    }

    /// With `whole` it lists all that is for sale, and otherwise the cart.
    pub(super) fn shop_view(&self, plan: &Plan, hero: &Hero, whole: bool) -> Option<ShopView> {
        let dice = self.wealth_dice(plan).filter(|_| plan.shop.on)?;
        let left = self.gold_left(plan).unwrap_or(0);
        let wares = examine(self.pack, hero, |numbers| {
            let ware = |entry: &Entry| {
                let facts = for_sale(entry)?;
                let in_cart = plan.shop.count(&entry.reference());
                (whole || in_cart > 0).then(|| Ware {
                    entry: entry.named(),
                    category: facts.category,
                    price: facts.price,
                    weight: facts.weight,
                    bundle: pieces(facts, 1),
                    gist: gist(entry),
                    untrained: !is_trained_in(numbers, entry),
                    in_cart,
                    affordable: facts.price.0 <= left,
                })
            };
            self.pack.of_kind(EntryKind::Item).filter_map(ware).collect()
        });
        let gain = plan.shop.wealth.map_or(Gain::Fixed, |(gain, _)| gain);
        Some(ShopView { dice, gain, gold: Copper(self.gold(plan)), spent: Copper(self.spent(plan)), wares })
    }

    pub(super) fn is_shopping(&self, plan: &Plan) -> bool {
        plan.shop.on && self.wealth_dice(plan).is_some()
    }

    fn wealth_dice(&self, plan: &Plan) -> Option<(Dice, u16)> {
        self.first_class(plan)?.class()?.wealth
    }

    fn gold(&self, plan: &Plan) -> u32 {
        let average = |(dice, times): (Dice, u16)| {
            (u32::from(dice.count.unsigned_abs()) * (u32::from(dice.sides) + 1)).saturating_mul(times.into()) / 2
        };
        let gold = plan.shop.wealth.map(|(_, gold)| gold).or_else(|| self.wealth_dice(plan).map(average));
        gold.unwrap_or(0).saturating_mul(COPPER_IN_GOLD)
    }

    fn spent(&self, plan: &Plan) -> u32 {
        self.cart(plan).map(|(_, facts, count)| facts.price.0.saturating_mul(count.into())).fold(0, u32::saturating_add)
    }

    fn cart<'p>(&'p self, plan: &'p Plan) -> impl Iterator<Item = (&'p EntryRef, &'p ItemFacts, u16)> {
        plan.shop.cart.iter().filter_map(|(item, count)| Some((item, for_sale(self.pack.get(item)?)?, *count)))
    }
}

fn for_sale(entry: &Entry) -> Option<&ItemFacts> {
    entry.item().filter(|facts| facts.magic.is_none() && facts.price.0 > 0)
}

fn pieces(facts: &ItemFacts, count: u16) -> u32 {
    facts.bundle.map_or(1, u32::from).saturating_mul(count.into())
}
