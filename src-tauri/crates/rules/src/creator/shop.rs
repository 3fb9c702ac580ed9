//! The shop, where a new hero spends starting gold instead of taking the starting gear.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Refusal, Result,
    action::{GainMethod, MAX_AMOUNT},
    creator::{ShopItem, ShopView},
};
use taverna_content::{Entry, EntryKind, EntryRef, ItemFacts, Stack, dice::Dice, units::Copper};

use super::{DraftEditor, DraftPlan, gear::is_trained_in};
use crate::{Hero, Roller, derive::with_numbers, items::item_summary};

const COPPER_IN_GOLD: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Shop {
    pub on: bool,
    /// The starting wealth in gold pieces, as rolled or typed. If it is `None`, the average is used.
    wealth: Option<(GainMethod, u32)>,
    /// The wealth that was rolled for each class that the draft had before.
    earlier_rolls: Vec<(EntryRef, u32)>,
    /// The items in the order bought, each with how many times it was bought.
    cart: Vec<(EntryRef, u16)>,
}

impl Shop {
    fn count(&self, item: &EntryRef) -> u16 {
        self.cart.iter().find(|(other, _)| other == item).map_or(0, |(_, count)| *count)
    }

    /// Sets the old class's roll aside, since each class rolls different dice. If the new class was rolled for before,
    /// that roll is restored.
    pub fn change_class(&mut self, old: &EntryRef, new: &EntryRef) {
        let rolled = self.wealth.take_if(|(gain, _)| *gain == GainMethod::Rolled);
        self.earlier_rolls.extend(rolled.map(|(_, gold)| (old.clone(), gold)));
        let earlier = self.earlier_rolls.extract_if(.., |(class, _)| class == new).last();
        self.wealth = self.wealth.or(earlier.map(|(_, gold)| (GainMethod::Rolled, gold)));
    }
}

impl DraftEditor<'_> {
    pub(super) fn set_wealth(&self, plan: &mut DraftPlan, gain: GainMethod, roller: &mut dyn Roller) -> Result<()> {
        let (dice, times) = self.wealth_dice(plan).ok_or(Error::NotOffered)?;
        plan.shop.wealth = match gain {
            GainMethod::Fixed => None,
            GainMethod::Rolled => {
                let sum: u32 = (0..dice.count).map(|_| u32::from(roller.roll(dice.sides))).sum();
                Some((gain, sum.saturating_mul(times.into())))
            }
            GainMethod::Typed(gold) if (1..=MAX_AMOUNT).contains(&gold.into()) => Some((gain, gold.into())),
            GainMethod::Typed(_) => return Err(Error::AmountOutOfRange { max: MAX_AMOUNT }),
        };
        Ok(())
    }

    /// Changes an item's count in the cart. Lowering it is allowed even if the cart is over budget.
    pub(super) fn buy(&self, plan: &mut DraftPlan, item: EntryRef, by: i16) -> Result<()> {
        let count = plan.shop.count(&item).saturating_add_signed(by);
        let facts = self.pack.get(&item).and_then(for_sale).ok_or(Error::NotOffered)?;
        if i64::from(pieces(facts, count)) > MAX_AMOUNT.into() {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        let (spent, cart) = (self.spent(plan), &mut plan.shop.cart);
        match cart.iter_mut().find(|(other, _)| *other == item) {
            Some((_, in_cart)) => *in_cart = count,
            None => cart.push((item, count)),
        }
        cart.retain(|(_, count)| *count > 0);
        if self.spent(plan) > spent.max(self.gold(plan)) { Err(Refusal::NotEnoughCoins.into()) } else { Ok(()) }
    }

    pub(super) fn bought_stacks(&self, plan: &DraftPlan) -> Vec<Stack> {
        self.cart(plan).map(|(item, facts, count)| Stack(item.clone(), pieces(facts, count))).collect()
    }

    /// Returns the unspent wealth in copper, or `None` if the cart costs more than the hero has.
    pub(super) fn gold_left(&self, plan: &DraftPlan) -> Option<u32> {
        self.gold(plan).checked_sub(self.spent(plan))
    }

    /// Lists everything that is for sale if `all_items` is set, and otherwise only the cart.
    pub(super) fn shop_view(&self, plan: &DraftPlan, hero: &Hero, all_items: bool) -> Option<ShopView> {
        let dice = self.wealth_dice(plan).filter(|_| plan.shop.on)?;
        let left = self.gold_left(plan).unwrap_or(0);
        let items = with_numbers(self.pack, hero, |numbers| {
            let shop_item = |entry: &Entry| {
                let facts = for_sale(entry)?;
                let in_cart = plan.shop.count(&entry.reference());
                (all_items || in_cart > 0).then(|| ShopItem {
                    entry: entry.named(),
                    category: facts.category,
                    price: facts.price,
                    weight: facts.weight,
                    bundle: pieces(facts, 1),
                    gist: item_summary(entry),
                    untrained: !is_trained_in(numbers, entry),
                    in_cart,
                    affordable: facts.price.0 <= left,
                })
            };
            self.pack.of_kind(EntryKind::Item).filter_map(shop_item).collect()
        });
        let gain = plan.shop.wealth.map_or(GainMethod::Fixed, |(gain, _)| gain);
        Some(ShopView { dice, gain, gold: Copper(self.gold(plan)), spent: Copper(self.spent(plan)), wares: items })
    }

    pub(super) fn is_shopping(&self, plan: &DraftPlan) -> bool {
        plan.shop.on && self.wealth_dice(plan).is_some()
    }

    fn wealth_dice(&self, plan: &DraftPlan) -> Option<(Dice, u16)> {
        self.first_class(plan)?.class()?.wealth
    }

    fn gold(&self, plan: &DraftPlan) -> u32 {
        let average = |(dice, times): (Dice, u16)| {
            (u32::from(dice.count.unsigned_abs()) * (u32::from(dice.sides) + 1)).saturating_mul(times.into()) / 2
        };
        let gold = plan.shop.wealth.map(|(_, gold)| gold).or_else(|| self.wealth_dice(plan).map(average));
        gold.unwrap_or(0).saturating_mul(COPPER_IN_GOLD)
    }

    fn spent(&self, plan: &DraftPlan) -> u32 {
        self.cart(plan).map(|(_, facts, count)| facts.price.0.saturating_mul(count.into())).fold(0, u32::saturating_add)
    }

    fn cart<'p>(&'p self, plan: &'p DraftPlan) -> impl Iterator<Item = (&'p EntryRef, &'p ItemFacts, u16)> {
        plan.shop.cart.iter().filter_map(|(item, count)| Some((item, for_sale(self.pack.get(item)?)?, *count)))
    }
}

fn for_sale(entry: &Entry) -> Option<&ItemFacts> {
    entry.item().filter(|facts| facts.magic.is_none() && facts.price.0 > 0)
}

fn pieces(facts: &ItemFacts, count: u16) -> u32 {
    facts.bundle.map_or(1, u32::from).saturating_mul(count.into())
}
