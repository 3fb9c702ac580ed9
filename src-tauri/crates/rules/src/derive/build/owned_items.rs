//! The hero's items, each with its own facts and those of the item that it is made from.

use taverna_api::ids::ItemId;
use taverna_content::{Armor, ArmorCategory, Entry, ItemFacts, NamedEntry, stats::Place};

use super::Build;
use crate::{Pack, hero::Item, items::item_name};

#[derive(Clone, Copy)]
pub(crate) struct OwnedItem<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub entry: &'a Entry,
    pub facts: &'a ItemFacts,
    /// The mundane item that this one is made from, or else its own entry.
    pub base: &'a Entry,
    pub base_facts: &'a ItemFacts,
    /// Whether the item is equipped but not in hand.
    pub stowed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct WornArmor<'a> {
    pub id: ItemId,
    pub entry: &'a Entry,
    pub armor: &'a Armor,
}

impl OwnedItem<'_> {
    pub fn needs_attunement(&self) -> bool {
        self.facts.magic.as_ref().is_some_and(|magic| magic.attunement)
    }

    pub fn named(&self, pack: &Pack) -> NamedEntry {
        item_name(pack, self.entry, self.item.base.as_ref().or(self.item.spell.as_ref()))
    }

    /// Returns whether the item is carried, and is attuned if it requires attunement.
    pub fn is_available(&self) -> bool {
        self.item.place != Place::Chest && (self.item.attuned || !self.needs_attunement())
    }

    pub fn is_body_armor(&self) -> bool {
        self.base_facts.armor.as_ref().is_some_and(|armor| armor.category != ArmorCategory::Shield)
    }

    fn is_worn_or_held(&self) -> bool {
        self.item.place == Place::Equipped && !self.stowed
    }

    pub fn is_in_effect(&self) -> bool {
        self.is_available() && (self.is_worn_or_held() || self.facts.works_carried)
    }
}

impl<'a> Build<'a> {
    pub fn equipped(&self) -> impl Iterator<Item = OwnedItem<'a>> {
        self.equipped.iter().copied()
    }

    pub fn owned_item(&self, id: ItemId) -> Option<OwnedItem<'a>> {
        self.items.iter().copied().find(|owned| owned.id == id)
    }

    pub(super) fn collect_items(&mut self) {
        for (&id, item) in &self.hero.items {
            let Some((entry, facts)) = self.find_or_report(&item.entry).and_then(|it| Some((it, it.item()?))) else {
                continue;
            };
            let made_from = facts.made_from.as_ref().map(|from| item.base.as_ref().unwrap_or(&from.usually));
            let base = made_from.and_then(|base| self.find_or_report(base)).unwrap_or(entry);
            let base_facts = base.item().unwrap_or(facts);
            self.items.push(OwnedItem { id, item, entry, facts, base, base_facts, stowed: false });
        }
        self.items.sort_by_cached_key(|owned| owned.item.order);
        self.stow_the_other_set();
        self.equipped.extend(self.items.iter().filter(|owned| owned.is_worn_or_held()));
        let worn = |shield: bool| {
            self.equipped()
                .filter_map(|owned| {
                    Some(WornArmor { id: owned.id, entry: owned.entry, armor: owned.base_facts.armor.as_ref()? })
                })
                .find(|worn| (worn.armor.category == ArmorCategory::Shield) == shield)
        };
        (self.body_armor, self.shield) = (worn(false), worn(true));
    }
}
