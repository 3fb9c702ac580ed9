//! Settles what the hero wears, wields and keeps in each bag, so that the sheet opens ready to play.

use strum::VariantArray;
use taverna_api::{
    ids::ItemId,
    report::ImportRemark,
    sheet::{MAX_ATTUNED, Problem},
};
use taverna_content::{
    ArmorCategory, Entry, ItemFacts, Pick, Target, Training, WeaponProperty,
    stats::{Ability, Place},
};
use taverna_rules::{Hero, derive};

use super::HeroAssembler;
use crate::pages;

/// The most suits of armor, and the most shields, that are tried on.
const MAX_TRIED: usize = 6;

impl HeroAssembler<'_> {
    pub(super) fn settle_equipment(&mut self) {
        if self.imported.stated.is_printed {
            self.wear_magic_items();
            self.wear_stated_armor();
            self.wield_a_weapon();
        }
        for is_shield in [false, true] {
            let worn = self.armor(is_shield).into_iter().filter(|id| self.is_equipped(*id));
            worn.skip(1).collect::<Vec<_>>().into_iter().for_each(|id| self.stow(id));
        }
        for problem in derive(&self.pack, &self.hero).problems {
            match problem {
                Problem::NeedsTwoHands { item, .. } => self.stow(item),
                Problem::Overfull { item, .. } => self.take_out_excess(item),
                _ => {}
            }
        }
        self.train_in_items();
    }

    /// Returns the entry that gives an item its weapon or armor facts.
    fn base_of(&self, id: ItemId) -> Option<&Entry> {
        let item = self.hero.items.get(&id)?;
        let entry = self.pack.get(&item.entry)?;
        let base = item.base.as_ref().or(entry.item()?.made_from.as_ref().map(|it| &it.usually));
        base.map_or(Some(entry), |it| self.pack.get(it))
    }

    fn stacks_where(&self, test: impl Fn(&ItemFacts) -> bool) -> Vec<ItemId> {
        self.stacks
            .iter()
            .map(|(id, _)| *id)
            .filter(|id| self.base_of(*id).and_then(Entry::item).is_some_and(&test))
            .collect()
    }

    fn armor(&self, is_shield: bool) -> Vec<ItemId> {
        self.stacks_where(|it| it.armor.as_ref().is_some_and(|it| (it.category == ArmorCategory::Shield) == is_shield))
    }

    fn is_equipped(&self, id: ItemId) -> bool {
        self.hero.items.get(&id).is_some_and(|it| it.place == Place::Equipped)
    }

    fn stow(&mut self, id: ItemId) {
        self.hero.items.entry(id).and_modify(|it| it.place = Place::Backpack);
        for (_, gear) in self.stacks.iter().filter(|(it, _)| *it == id) {
            self.reporter.remark(ImportRemark::Stowed { name: pages::truncate_name(&gear.info.name) });
        }
    }

    /// Equips an item. It is attuned if it needs that, there is room, and the sheet does not list what is attuned.
    fn equip(&self, hero: &mut Hero, id: ItemId) {
        let may_attune = self.imported.gear.iter().all(|it| !it.attuned)
            && hero.items.values().filter(|it| it.attuned).count() < MAX_ATTUNED as usize;
        if let Some(item) = hero.items.get_mut(&id) {
            let magic = self.pack.get(&item.entry).and_then(|it| it.item()?.magic.as_ref());
            (item.place, item.inside) = (Place::Equipped, None);
            item.attuned |= may_attune && magic.is_some_and(|it| it.attunement);
        }
    }

    /// A printed score includes what gear adds. An item that would make a score higher than that is only carried.
    fn wear_magic_items(&mut self) {
        let lists_attuned = self.imported.gear.iter().any(|it| it.attuned);
        let is_worn = |it: &ItemFacts| it.magic.as_ref().is_some_and(|magic| magic.attunement || it.worn.is_some());
        for id in self.stacks_where(|it| is_worn(it) && it.weapon.is_none() && it.armor.is_none()) {
            let mut hero = self.hero.clone();
            self.equip(&mut hero, id);
            let excess = |hero: &Hero| -> Vec<_> {
                derive(&self.pack, hero)
                    .abilities
                    .iter()
                    .map(|it| it.score.total() - self.imported.scores[it.ability])
                    .collect()
            };
            for (&ability, excess) in Ability::VARIANTS.iter().zip(excess(&hero)) {
                hero.scores[ability] = (hero.scores[ability] - excess.max(0)).max(1);
            }
            let is_in_use = !lists_attuned || hero.items.get(&id).is_some_and(|it| it.attuned);
            if is_in_use && excess(&hero).iter().all(|it| *it <= 0) {
                self.hero = hero;
            }
        }
    }

    /// Tries each suit of armor with each shield, and keeps the pair whose AC is nearest to the stated one.
    fn wear_stated_armor(&mut self) {
        let options = |is_shield| self.armor(is_shield).into_iter().take(MAX_TRIED).map(Some).chain([None]);
        let outfits = options(false).flat_map(|armor| options(true).map(move |shield| [armor, shield]));
        let dressed = outfits.map(|outfit| {
            let mut hero = self.hero.clone();
            for id in self.armor(false).into_iter().chain(self.armor(true)) {
                hero.items.entry(id).and_modify(|it| it.place = Place::Backpack);
            }
            outfit.into_iter().flatten().for_each(|id| self.equip(&mut hero, id));
            hero
        });
        let best = dressed.min_by_key(|hero| {
            let sheet = derive(&self.pack, hero);
            let stated = self.imported.stated.figure(Target::Ac);
            let distance =
                stated.filter(|it| !self.needs_mage_armor(hero, *it)).map(|it| it.abs_diff(sheet.armor_class.total()));
            (distance.unwrap_or(0), sheet.problems.len())
        });
        if let Some(hero) = best {
            self.hero = hero;
        }
    }

    fn wield_a_weapon(&mut self) {
        let has_shield = self.armor(true).into_iter().any(|id| self.is_equipped(id));
        let fits = |it: &ItemFacts| {
            it.weapon.as_ref().is_some_and(|it| !(has_shield && it.has_property(WeaponProperty::TwoHanded)))
        };
        let (weapons, mut hero) = (self.stacks_where(fits), self.hero.clone());
        if let Some(first) = weapons.first().filter(|_| !weapons.iter().any(|id| self.is_equipped(*id))) {
            self.equip(&mut hero, *first);
            self.hero = hero;
        }
    }

    /// A starting pack holds more than a backpack does, since some of it is strapped on outside.
    fn take_out_excess(&mut self, bag: ItemId) {
        let sheet = derive(&self.pack, &self.hero);
        let views: Vec<_> = sheet.inventory.containers.iter().flat_map(|it| &it.items).collect();
        let Some((held, capacity)) = views.iter().find(|it| it.id == bag).and_then(|it| it.holds) else { return };
        let (mut contents, mut held): (Vec<_>, _) =
            (views.iter().filter(|it| it.inside == Some(bag)).collect(), held.0);
        contents.sort_by_key(|it| it.weight);
        while let Some(heaviest) = contents.pop().filter(|_| held > capacity.0) {
            self.hero.items.entry(heaviest.id).and_modify(|it| it.inside = None);
            held = held.saturating_sub(heaviest.weight.0);
        }
    }

    /// Trains the hero in each weapon or suit of armor that the file marks as proficient, and that no class covers.
    fn train_in_items(&mut self) {
        let (marked, mut hero) =
            (self.stacks.iter().filter(|(_, it)| it.is_proficient).map(|(id, _)| *id), self.hero.clone());
        let marked: Vec<_> = marked.collect();
        marked.iter().for_each(|id| self.equip(&mut hero, *id));
        for problem in derive(&self.pack, &hero).problems {
            if let Problem::UntrainedArmor { item, .. } | Problem::UntrainedWeapon { item, .. } = problem
                && let Some(base) = self.base_of(item).filter(|_| marked.contains(&item)).map(Entry::reference)
            {
                self.grant(Pick::Training(Training::Item(base)));
            }
        }
    }
}
