//! Adds the inventory.

use crate::effects::{bonus_effect, has_pool, power_effect};
use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MAX_NOTE, MAX_STACKS},
    forge::{FactsForm, MAX_LIST_LENGTH},
    ids::ItemId,
    report::OmissionReason,
};
use taverna_content::{
    Cost, Entry, EntryKind, EntryRef, ItemCategory, Stack, Target,
    stats::Place,
    units::{Coin, Coins},
};
use taverna_rules::{
    adopt,
    hero::{Item, MAX_NESTING_DEPTH},
};
use uuid::Uuid;

use super::HeroAssembler;
use crate::{imported_hero::ImportedItem, names::ItemMatch};

impl HeroAssembler<'_> {
    pub(super) fn add_gear(&mut self) {
        let imported_items = &self.imported.gear;
        let has_contents = |index| imported_items.iter().any(|it| it.container == Some(index));
        let thrown_stacks = self.thrown_weapon_stacks();
        let mut items = Vec::new();
        for (index, (gear, thrown_stack)) in imported_items.iter().zip(&thrown_stacks).enumerate() {
            if thrown_stack.is_some() {
                self.reporter.covered(&gear.info.name);
                items.push(None);
                continue;
            }
            let is_wielded = imported_items
                .iter()
                .zip(&thrown_stacks)
                .any(|(it, thrown_stack)| it.equipped && *thrown_stack == Some(index));
            let item = self.build_item(gear, gear.form.holds.0 > 0 && has_contents(index));
            items.push(item.map(|it| Item { place: if is_wielded { Place::Equipped } else { it.place }, ..it }));
        }
        self.refresh_pack();
        let ids: Vec<_> = items
            .into_iter()
            .zip(imported_items)
            .map(|(item, gear)| self.add_to_inventory(item?, &gear.info.name))
            .collect();

        self.stacks =
            ids.iter().zip(imported_items).filter_map(|(ids, gear)| Some((*ids.as_ref()?.first()?, gear))).collect();
        let is_container = |id: &ItemId| {
            let entry = self.hero.items.get(id).and_then(|it| self.pack.get(&it.entry));
            entry.and_then(Entry::item).is_some_and(|it| it.holds.is_some())
        };
        let containers: Vec<_> = ids.iter().map(|ids| ids.as_ref()?.first().copied().filter(is_container)).collect();
        for (index, (gear, ids)) in imported_items.iter().zip(&ids).enumerate() {
            // If an item is not a container in Taverna, its contents go to the next container out. Items in a cycle of
            // containers, or nested too deeply, go in no container.
            let enclosing: Vec<_> =
                std::iter::successors(gear.container, |index| imported_items.get(*index)?.container)
                    .take(MAX_NESTING_DEPTH + 1)
                    .collect();
            let container_id =
                enclosing.iter().find_map(|index| containers[*index]).filter(|_| enclosing.len() <= MAX_NESTING_DEPTH);
            for item in ids.iter().flatten().filter(|_| container_id.is_some()) {
                self.hero.items.entry(*item).and_modify(|it| (it.inside, it.place) = (container_id, Place::Backpack));
            }
            match containers[index].and_then(|id| self.hero.items.get_mut(&id)) {
                Some(container) => container.coins = gear.coins,
                None => self.add_coins(gear.coins),
            }
        }
    }

    /// Older sheets count thrown weapons as ammunition, and attack with a weightless copy of the weapon. For each item
    /// that is such a copy, this returns the index of the ammunition that it stands for.
    fn thrown_weapon_stacks(&self) -> Vec<Option<usize>> {
        let imported_items = &self.imported.gear;
        let matched_entry = |gear: &ImportedItem| {
            self.names.match_item(gear).filter(|it| it.base.is_none()).map(|it| it.entry.reference())
        };
        let is_ammunition =
            |(_, it): &(usize, &ImportedItem)| it.form.category == ItemCategory::Ammunition && it.quantity > 0;
        let ammunition: Vec<_> = imported_items
            .iter()
            .enumerate()
            .filter(is_ammunition)
            .filter_map(|(index, it)| Some((index, matched_entry(it)?)))
            .collect();
        let find_stack = |gear: &ImportedItem| {
            let is_a_copy = gear.form.weapon.is_some() && gear.form.weight.0 == 0 && gear.quantity == 1;
            let entry = is_a_copy.then(|| matched_entry(gear))??;
            ammunition.iter().find(|(_, it)| *it == entry).map(|(index, _)| *index)
        };
        imported_items.iter().map(find_stack).collect()
    }

    fn add_coins(&mut self, coins: Coins) {
        for &coin in Coin::VARIANTS {
            let count = self.hero.coins.count_mut(coin);
            *count = count.saturating_add(coins.count(coin));
        }
    }

    fn build_item(&mut self, gear: &ImportedItem, has_contents: bool) -> Option<Item> {
        let info = &gear.info;
        let is_an_action = |name| gear.form.weapon.is_some() && self.names.is_listed("standard-action", name);
        if info
            .names()
            .any(|name| is_an_action(name) || self.names.is_listed("unarmed", self.names.without_class(name)))
        {
            self.reporter.covered(&info.name);
            return None;
        }
        if gear.quantity == 0 {
            self.reporter.left_out(&info.name, OmissionReason::NoneLeft);
            return None;
        }
        let place = if gear.equipped { Place::Equipped } else { Place::Backpack };
        let (mut item, mut note) =
            (Item::new(EntryRef::new(EntryKind::Item, ""), gear.quantity, place, 0), vec![&gear.note[..]]);
        if let Some(ItemMatch { mut entry, base, spell, has_extra_words }) = self.names.match_item(gear) {
            // An equipment pack that has contents in the file is the backpack itself, so it must not be unpacked again.
            if has_contents && entry.item().is_some_and(|it| !it.contents.is_empty()) {
                entry = self.names.find_first(EntryKind::Item, "backpack")?;
            }
            self.reporter.matched(&info.name, entry);
            gear.spells.iter().for_each(|it| self.reporter.covered(&it.info.name));
            let spell = spell.or_else(|| {
                self.match_entry(EntryKind::Spell, &gear.spells.first()?.info)
                    .filter(|_| entry.id.starts_with("spell-scroll"))
            });
            let facts = entry.item()?;
            let usual_base = facts.made_from.as_ref().map(|it| &it.usually);
            (item.entry, item.spell) = (entry.reference(), spell.map(Entry::reference));
            item.base = base.map(Entry::reference).filter(|it| Some(it) != usual_base);
            // One item named "Arrows (20)" is a bundle of 20 arrows.
            let bundle = facts.bundle.filter(|it| gear.quantity == 1 && info.name.contains(&format!("({it})")));
            item.quantity = bundle.map_or(gear.quantity, u32::from);
            note.extend(has_extra_words.then_some(&info.name[..]));
            // HTML is a description from a compendium, so it is dropped. Plain text was written by the player, so it is
            // kept.
            note.extend((!info.is_html).then_some(&info.text[..]));
        } else {
            item.entry = self.add_homebrew_item(gear)?;
        }
        note.retain(|it| !it.is_empty());
        item.note = self.truncate_with_journal_copy(&info.name, &note.join("\n"), MAX_NOTE).into();
        item.attuned = gear.attuned;
        self.uses.push((item.entry.clone(), info.uses));
        Some(item)
    }

    fn add_homebrew_item(&mut self, gear: &ImportedItem) -> Option<EntryRef> {
        self.check_homebrew_room(&gear.info).then_some(())?;
        let (mut form, base) = (gear.form.clone(), self.names.base_item(gear));
        let facts = base.and_then(Entry::item);
        if let Some((weapon, base_weapon)) = form.weapon.as_mut().zip(facts.and_then(|it| it.weapon.as_ref())) {
            (weapon.category, weapon.ammunition) = (base_weapon.category, base_weapon.ammunition.clone());
        }
        form.weight = facts.filter(|_| form.weight.0 == 0).map_or(form.weight, |it| it.weight);
        let targets = match (&form.weapon, &form.armor) {
            (Some(_), _) => &[Target::Attack, Target::Damage][..],
            (_, Some(_)) => &[Target::Ac],
            _ => &[],
        };
        let mut recipe = self.build_recipe(&gear.info, FactsForm::Item(Box::new(form)), &[]);
        recipe.boons.extend(targets.iter().filter(|_| gear.bonus != 0).map(|it| bonus_effect(*it, gear.bonus)));
        let uses = has_pool(&recipe.boons).into();
        for (index, spell) in gear.spells.iter().enumerate().take(MAX_LIST_LENGTH.saturating_sub(recipe.boons.len())) {
            let casts = self.match_or_create_spell(spell, Vec::new());
            recipe.boons.extend(casts.map(|it| power_effect(&format!("spell-{index}"), Cost::Action, uses, Some(it))));
        }
        if !gear.spells.is_empty() {
            self.refresh_pack();
        }
        if let Some(base) = base {
            (recipe.source, recipe.icon) = (Some(base.reference()), base.icon.clone());
        }
        self.add_homebrew(recipe)
    }

    /// Adds an item to the inventory. An equipment pack is unpacked, and an item that does not stack is split into
    /// single items. Returns the ids of the new stacks.
    fn add_to_inventory(&mut self, item: Item, name: &str) -> Option<Vec<ItemId>> {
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
            let copies = if adopt::is_stackable(entry) { 1 } else { std::mem::replace(&mut part.quantity, 1) };
            for _ in 0..copies {
                if self.hero.items.len() >= MAX_STACKS {
                    self.reporter.left_out(name, OmissionReason::OverTheLimit);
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
