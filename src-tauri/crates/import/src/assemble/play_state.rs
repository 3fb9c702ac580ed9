//! Applies the hero's state in play: damage, conditions and spent resources.

use taverna_api::{
    forge::FactsForm,
    ids::CounterId,
    report::OmissionReason,
    sheet::{LifeState, Sheet},
};
use taverna_content::{EntryKind, EntryRef, Target};
use taverna_i18n::{signed, t};
use taverna_rules::{
    Hero, derive,
    hero::{ActiveState, Counter},
};
use uuid::Uuid;

use super::{HeroAssembler, figures::SourceAppFigures};
use crate::{
    effects::bonus_effect,
    imported_hero::{EntryInfo, ImportedUses},
    names::lookup_key,
};

const MAGE_ARMOR: &str = "mage-armor";
/// The length of Mage Armor and of a long rest, in rounds.
const EIGHT_HOURS: u32 = 4800;

impl HeroAssembler<'_> {
    pub(super) fn apply_play_state(&mut self) {
        let play_state = &self.imported.play_state;
        (self.hero.temporary, self.hero.inspiration) = (play_state.temporary_hit_points, play_state.inspiration);
        self.apply_conditions();
        self.apply_extra_maximum();
        let sheet = derive(&self.pack, &self.hero);
        self.apply_damage(&sheet);
        self.apply_spent_slots(&sheet);
        self.apply_spent_uses(&sheet);
        for (class, entry) in self.added_classes().iter().filter(|(it, _)| it.hit_dice_spent > 0) {
            if let Some(facts) = self.pack.get(entry).and_then(|it| it.class()) {
                *self.hero.spent_hit_dice.entry(facts.hit_die).or_default() += class.hit_dice_spent;
            }
        }
    }

    pub(super) fn with_mage_armor(&self, hero: &Hero) -> Hero {
        let mut hero = hero.clone();
        let state = ActiveState { rounds_left: Some(EIGHT_HOURS), level: 1, ..ActiveState::default() };
        hero.states.insert(EntryRef::new(EntryKind::Spell, MAGE_ARMOR).into(), state);
        hero
    }

    /// Returns whether a stated AC is the one that the hero has only while its own Mage Armor lasts.
    pub(super) fn needs_mage_armor(&self, hero: &Hero, stated: i32) -> bool {
        let armor_class = |hero: &Hero| derive(&self.pack, hero).armor_class.total();
        self.spells.iter().any(|(entry, ..)| entry.id.ends_with(MAGE_ARMOR))
            && armor_class(hero) != stated
            && armor_class(&self.with_mage_armor(hero)) == stated
    }

    /// A passing change to the hit point maximum becomes a state, which is over after a long rest.
    fn apply_extra_maximum(&mut self) {
        let amount = self.imported.play_state.extra_maximum;
        if amount == 0 {
            return;
        }
        let mut info = EntryInfo::named(t!(self.reporter.words, "report-extra-maximum", amount = signed(amount)));
        let state = EntryInfo { effects: vec![bonus_effect(Target::HitPoints, amount)], ..info.clone() };
        info.text = t!(self.reporter.words, "report-extra-maximum-text");
        let mut recipe = self.build_recipe(&info, FactsForm::Feat, &[&state]);
        recipe.features.iter_mut().for_each(|it| it.switched = true);
        let switch = recipe.features.first().cloned();
        if let Some((switch, owner)) = switch.zip(self.add_homebrew(recipe)) {
            let active = ActiveState { rounds_left: Some(EIGHT_HOURS), ..ActiveState::default() };
            self.hero.states.insert(switch.reference(&owner).into(), active);
            self.refresh_pack();
        }
    }

    /// Exhaustion with no level is imported as level 1.
    fn apply_conditions(&mut self) {
        let play_state = &self.imported.play_state;
        for name in
            play_state.conditions.iter().map(String::as_str).chain((play_state.exhaustion > 0).then_some("exhaustion"))
        {
            let Some(condition) = self.names.find_first(EntryKind::Condition, name) else {
                self.reporter.left_out(name, OmissionReason::NoPlace);
                continue;
            };
            // A condition that holds at 0 hit points is derived from them, so it is not stored.
            let facts = condition.state();
            if facts.is_some_and(|it| it.holds_at_zero) && play_state.hit_points.is_some_and(|it| it <= 0) {
                continue;
            }
            let level = facts.and_then(|it| it.stages).map_or(0, |stages| play_state.exhaustion.max(1).min(stages));
            self.hero.states.insert(condition.reference().into(), ActiveState { level, ..ActiveState::default() });
            self.reporter.matched("", condition);
        }
    }

    /// A hero at full hit points in the source app is at full hit points in Taverna, even if the two maximums differ.
    fn apply_damage(&mut self, sheet: &Sheet) {
        let (play_state, max) = (&self.imported.play_state, sheet.hit_points.max.total());
        let source_max = SourceAppFigures::new(self.imported).hit_points().map(|it| it + play_state.extra_maximum);
        let current = play_state.hit_points.filter(|it| source_max.is_none_or(|max| *it < max)).unwrap_or(max);
        let current = play_state.damage.map_or(current, |it| max - it);
        self.hero.damage = max - current.clamp(0, max.max(0));
        self.hero.life = match play_state.death_saves {
            _ if play_state.exhaustion >= 6 => LifeState::Dead,
            _ if current > 0 || self.hero.levels.is_empty() => LifeState::Up,
            (_, 3..) => LifeState::Dead,
            (3.., _) => LifeState::Stable,
            (successes, failures) => LifeState::Dying { successes, failures },
        };
    }

    fn apply_spent_slots(&mut self, sheet: &Sheet) {
        let Self { imported, hero, .. } = self;
        let spent = |level: u8, derived_max: i32| {
            let left = (*imported.play_state.slots_left.get(usize::from(level).checked_sub(1)?)?)?;
            Some((imported.stated.figure(Target::Slots(level)).unwrap_or(derived_max) - left).max(0))
        };
        for (slots, spent_slots) in sheet.magic.slots.iter().zip(&mut hero.spent_slots) {
            let stored = imported.play_state.slots_spent.get(usize::from(slots.level).saturating_sub(1)).copied();
            *spent_slots = spent(slots.level, slots.max.total()).or(stored).unwrap_or(0).min(slots.max.total());
        }
        if let Some(pact) = &sheet.magic.pact {
            // An app without pact slots spends ordinary ones.
            let spent_ordinary_slots =
                || (1..=9).filter(|_| sheet.magic.slots.is_empty()).filter_map(|level| spent(level, 0)).sum();
            let spent =
                imported.play_state.pact_slots_left.map_or_else(spent_ordinary_slots, |left| pact.max.total() - left);
            hero.spent_pact_slots = spent.max(imported.play_state.pact_slots_spent).clamp(0, pact.max.total().max(0));
        }
    }

    fn apply_spent_uses(&mut self, sheet: &Sheet) {
        let mut spent: Vec<_> = self.uses.iter().filter(|(_, uses)| *uses != ImportedUses::Untouched).collect();
        for resource in &sheet.resources {
            let source = &resource.source.entry;
            let names_resource =
                |name: &str| [&source.name.pt, &source.name.en].iter().any(|it| lookup_key(it) == lookup_key(name));
            let by_entry = spent.iter().position(|(entry, _)| *entry == source.id).map(|index| spent.remove(index).1);
            let by_name = || {
                self.imported.features.iter().find(|it| {
                    it.info.uses != ImportedUses::Untouched && source.id.is_homebrew() && names_resource(&it.info.name)
                })
            };
            let counter = self.imported.play_state.counters.iter().find(|it| names_resource(&it.name));
            let uses = by_entry.or_else(|| by_name().map(|it| it.info.uses));
            let used = counter.map(|it| it.max - it.left).or(uses.map(|it| it.spent(resource.max.total())));
            self.hero.spent.extend(
                used.map(|it| it.min(resource.max.total())).filter(|it| *it > 0).map(|it| (resource.id.clone(), it)),
            );
        }
        let resource_names: Vec<_> =
            sheet.resources.iter().flat_map(|it| [&it.source.entry.name.pt, &it.source.entry.name.en]).collect();
        let custom_counters: Vec<_> = self
            .imported
            .play_state
            .counters
            .iter()
            .filter(|it| resource_names.iter().all(|name| lookup_key(name) != lookup_key(&it.name)))
            .collect();
        for (index, counter) in custom_counters.iter().enumerate() {
            let id = CounterId(Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{index} {}", counter.name).as_bytes()));
            self.hero.counters.push(Counter {
                id,
                name: counter.name.clone(),
                max: counter.max,
                recovery: counter.recovery,
            });
        }
        let counters = derive(&self.pack, &self.hero).resources.into_iter().filter(|it| it.counter.is_some());
        self.hero.spent.extend(
            counters
                .zip(custom_counters)
                .filter(|(_, it)| it.left < it.max)
                .map(|(resource, it)| (resource.id, it.max - it.left)),
        );
    }
}
