//! The inventory.

use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MAX_NOTE, MOST_STACKS},
    content::{Entry, EntryKind, EntryRef, ItemCategory, Stack, Target},
    forge::Form,
    ids::ItemId,
    report::{Omission, SourceApp},
    stats::Place,
    units::{Coin, Coins},
};
use taverna_rules::{
    adopt,
    hero::{DEEPEST_NESTING, Item},
};
use uuid::Uuid;

use super::Assembly;
use crate::{
    dossier::{Gear, adds},
    names::Found,
};

impl Assembly<'_> {
    pub(super) fn gear(&mut self) {
        let all = &self.dossier.gear;
        let has_contents = |at| all.iter().any(|it| it.inside == Some(at));
        let stocks = self.stocks();
        let mut items = Vec::new();
        for (at, (gear, stock)) in all.iter().zip(&stocks).enumerate() {
            if stock.is_some() {
                self.notes.covered(&gear.thing.name);
                items.push(None);
                continue;
            }
            let is_wielded = all.iter().zip(&stocks).any(|(it, stock)| it.equipped && *stock == Some(at));
            let item = self.item(gear, gear.form.holds.0 > 0 && has_contents(at));
            items.push(item.map(|it| Item { place: if is_wielded { Place::Equipped } else { it.place }, ..it }));
        }
        self.stock();
        let ids: Vec<_> = items.into_iter().zip(all).map(|(item, gear)| self.carry(item?, &gear.thing.name)).collect();

        let holds = |id: &ItemId| {
            let entry = self.hero.items.get(id).and_then(|it| self.pack.get(&it.entry));
            entry.and_then(Entry::item).is_some_and(|it| it.holds.is_some())
        };
        let containers: Vec<_> = ids.iter().map(|ids| ids.as_ref()?.first().copied().filter(holds)).collect();
        for (at, (gear, ids)) in all.iter().zip(&ids).enumerate() {
            // What is no container here passes its contents outwards. A loop, or too deep a nest, is emptied out.
            let around: Vec<_> =
                std::iter::successors(gear.inside, |at| all.get(*at)?.inside).take(DEEPEST_NESTING + 1).collect();
            let inside = around.iter().find_map(|at| containers[*at]).filter(|_| around.len() <= DEEPEST_NESTING);
            for item in ids.iter().flatten().filter(|_| inside.is_some()) {
                self.hero.items.entry(*item).and_modify(|it| (it.inside, it.place) = (inside, Place::Backpack));
            }
            match containers[at].and_then(|id| self.hero.items.get_mut(&id)) {
                Some(container) => container.coins = gear.coins,
                None => self.pocket(gear.coins),
            }
        }
    }

    /// Older sheets count thrown weapons as ammunition, and attack with a weightless copy. Answers, for each such
    /// copy, the position of what it stands for.
    fn stocks(&self) -> Vec<Option<usize>> {
        let all = &self.dossier.gear;
        let ours = |gear: &Gear| self.names.gear(gear).filter(|it| it.base.is_none()).map(|it| it.entry.reference());
        let is_a_stock = |(_, it): &(usize, &Gear)| it.form.category == ItemCategory::Ammunition && it.quantity > 0;
        let stocks: Vec<_> =
            all.iter().enumerate().filter(is_a_stock).filter_map(|(at, it)| Some((at, ours(it)?))).collect();
        let stock = |gear: &Gear| {
            let is_a_copy = gear.form.weapon.is_some() && gear.form.weight.0 == 0 && gear.quantity == 1;
            let entry = is_a_copy.then(|| ours(gear))??;
            stocks.iter().find(|(_, it)| *it == entry).map(|(at, _)| *at)
        };
        all.iter().map(stock).collect()
    }

    fn pocket(&mut self, coins: Coins) {
        for &coin in Coin::VARIANTS {
            let own = self.hero.coins.count_mut(coin);
            *own = own.saturating_add(coins.count(coin));
        }
    }

    fn item(&mut self, gear: &Gear, has_contents: bool) -> Option<Item> {
        let thing = &gear.thing;
        if thing.names().any(|name| self.names.is_listed("unarmed", self.names.without_class(name))) {
            self.notes.covered(&thing.name);
            return None;
        }
        if gear.quantity == 0 {
            self.notes.left_out(&thing.name, Omission::NoneLeft);
            return None;
        }
        let place = if gear.equipped { Place::Equipped } else { Place::Backpack };
        let (mut item, mut note) =
            (Item::new(EntryRef::new(EntryKind::Item, ""), gear.quantity, place, 0), vec![&gear.note[..]]);
        if let Some(Found { mut entry, base, spell, is_loose }) = self.names.gear(gear) {
            // Such a pack is the backpack itself, and the file lists what is in it.
            if has_contents && entry.item().is_some_and(|it| !it.contents.is_empty()) {
                entry = self.names.one(EntryKind::Item, "backpack")?;
            }
            self.notes.matched(&thing.name, entry);
            let facts = entry.item()?;
            let usual = facts.made_from.as_ref().map(|it| &it.usually);
            // With its base, a "Longsword +1" from paper is still shown as a longsword.
            let is_named_by_hand = self.notes.report.app == SourceApp::Paper;
            (item.entry, item.spell) = (entry.reference(), spell.map(Entry::reference));
            item.base = base.map(Entry::reference).filter(|it| Some(it) != usual || is_named_by_hand);
            // "Arrows (20)" is one bundle.
            let bundle = facts.bundle.filter(|it| gear.quantity == 1 && thing.name.contains(&format!("({it})")));
            item.quantity = bundle.map_or(gear.quantity, u32::from);
            note.extend(is_loose.then_some(&thing.name[..]));
            // Markup is a compendium's description, and plain text is the player's own.
            note.extend((!thing.is_html).then_some(&thing.text[..]));
        } else {
            item.entry = self.brew_item(gear)?;
        }
        note.retain(|it| !it.is_empty());
        item.note = self.fit(&thing.name, &note.join("\n"), MAX_NOTE).into();
        item.attuned = gear.attuned;
        self.uses.push((item.entry.clone(), thing.uses));
        Some(item)
    }

    fn brew_item(&mut self, gear: &Gear) -> Option<EntryRef> {
        self.has_room(&gear.thing).then_some(())?;
        let (mut form, base) = (gear.form.clone(), self.names.base(gear));
        let facts = base.and_then(Entry::item);
        if let Some((weapon, like)) = form.weapon.as_mut().zip(facts.and_then(|it| it.weapon.as_ref())) {
            (weapon.category, weapon.ammunition) = (like.category, like.ammunition.clone());
        }
        form.weight = facts.filter(|_| form.weight.0 == 0).map_or(form.weight, |it| it.weight);
        let targets = match (&form.weapon, &form.armor) {
            (Some(_), _) => &[Target::Attack, Target::Damage][..],
            (_, Some(_)) => &[Target::Ac],
            _ => &[],
        };
        let mut recipe = self.recipe(&gear.thing, Form::Item(Box::new(form)), &[]);
        recipe.boons.extend(targets.iter().filter(|_| gear.bonus != 0).map(|it| adds(*it, gear.bonus)));
        if let Some(base) = base {
            (recipe.source, recipe.icon) = (Some(base.reference()), base.icon.clone());
        }
        self.brew(recipe)
    }

    /// Unpacks a pack, and parts what does not stack. Answers the stacks that this makes.
    fn carry(&mut self, item: Item, name: &str) -> Option<Vec<ItemId>> {
        let contents = &self.pack.get(&item.entry)?.item()?.contents;
        let unpacked = |Stack(entry, count): &Stack| {
            let quantity = count.saturating_mul(item.quantity).min(MAX_AMOUNT.unsigned_abs());
            Item::new(entry.clone(), quantity, Place::Backpack, 0)
        };
        let parts: Vec<_> = if contents.is_empty() { vec![item] } else { contents.iter().map(unpacked).collect() };
        let mut ids = Vec::new();
        for mut part in parts {
            let entry = self.pack.get(&part.entry)?;
            part.attuned &= entry.item()?.magic.as_ref().is_some_and(|it| it.attunement);
            let copies = if adopt::stacks(entry) { 1 } else { std::mem::replace(&mut part.quantity, 1) };
            for _ in 0..copies {
                if self.hero.items.len() >= MOST_STACKS {
                    self.notes.left_out(name, Omission::OverTheLimit);
                    return Some(ids);
                }
                let order = self.hero.items.len() as u32;
                let id = ItemId(Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{order} {}", part.entry).as_bytes()));
                self.hero.items.insert(id, Item { order, ..part.clone() });
                ids.push(id);
                (part.attuned, part.place) = (false, Place::Backpack);
            }
        }
        Some(ids)
    }
}
