//! The hero's items, each with the facts that it has or borrows.

use smol_str::format_smolstr;
use taverna_api::{
    content::{Armor, ArmorCategory, Entry, ItemFacts, Named},
    ids::ItemId,
    stats::Place,
    text::Localized,
};

use super::Build;
use crate::{Pack, hero::Item};

#[derive(Clone, Copy)]
pub(crate) struct Kept<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub entry: &'a Entry,
    pub facts: &'a ItemFacts,
    /// What it is made from, or else itself.
    pub base: &'a Entry,
    pub base_facts: &'a ItemFacts,
}

#[derive(Clone, Copy)]
pub(crate) struct Worn<'a> {
    pub id: ItemId,
    pub entry: &'a Entry,
    pub armor: &'a Armor,
}

impl Kept<'_> {
    pub fn needs_attunement(&self) -> bool {
        self.facts.magic.as_ref().is_some_and(|magic| magic.attunement)
    }

    /// With what it is made from or the spell that it holds, where the player chose one.
    pub fn named(&self, pack: &Pack) -> Named {
        let named = self.entry.named();
        let Some(other) = self.item.base.as_ref().or(self.item.spell.as_ref()).and_then(|it| pack.get(it)) else {
            return named;
        };
        let join = |own: &str, other: &str| format_smolstr!("{own} · {other}");
        let name = Localized { pt: join(&named.name.pt, &other.name.pt), en: join(&named.name.en, &other.name.en) };
        let is_unusual = self.facts.made_from.as_ref().is_some_and(|from| !other.is(&from.usually));
        Named { name, icon: if is_unusual { other.icon.clone() } else { named.icon }, ..named }
    }

    /// Carried, and attuned if it must be.
    pub fn is_at_hand(&self) -> bool {
        self.item.place != Place::Chest && (self.item.attuned || !self.needs_attunement())
    }

    pub fn is_working(&self) -> bool {
        self.is_at_hand() && (self.item.place == Place::Equipped || self.facts.works_carried)
    }
}

impl<'a> Build<'a> {
    pub fn equipped(&self) -> impl Iterator<Item = Kept<'a>> {
        self.items.iter().copied().filter(|kept| kept.item.place == Place::Equipped)
    }

    pub fn kept(&self, id: ItemId) -> Option<Kept<'a>> {
        self.items.iter().copied().find(|kept| kept.id == id)
    }

    pub(super) fn take_stock(&mut self) {
        for (&id, item) in &self.hero.items {
            let Some((entry, facts)) = self.find(&item.entry).and_then(|it| Some((it, it.item()?))) else { continue };
            let made_from = facts.made_from.as_ref().map(|from| item.base.as_ref().unwrap_or(&from.usually));
            let base = made_from.and_then(|base| self.find(base)).unwrap_or(entry);
            self.items.push(Kept { id, item, entry, facts, base, base_facts: base.item().unwrap_or(facts) });
        }
        self.items.sort_by_cached_key(|kept| kept.item.order);
        let worn = |shield: bool| {
            self.equipped()
                .filter_map(|kept| {
                    Some(Worn { id: kept.id, entry: kept.entry, armor: kept.base_facts.armor.as_ref()? })
                })
                .find(|worn| (worn.armor.category == ArmorCategory::Shield) == shield)
        };
        (self.suit, self.shield) = (worn(false), worn(true));
    }
}
