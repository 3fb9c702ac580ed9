//! Collects a hero's entries and effects, by following the grants and picks of its race, background, classes, items and
//! states.

use taverna_api::sheet::Problem;
use taverna_content::{
    Choice, ChoiceId, ChoicePool, Cost, EffectKind, Entry, EntryKind, EntryRef, ItemCategory, Knack, Pick, Progression,
    SpellAccess, Trait, stats::Rank,
};

use super::{
    Build, CastContext, CastingClass, CreatureBody, Increase, LearnedSpell, OfferedChoice, OwnedItem, Provenance,
    SourcedEffect, TrainingGrant,
};
use crate::{
    Hero, Pack,
    derive::{amounts, effects::is_attack_target, numbers::SCORE_LIMIT, spell_slots},
    hero::{ActiveState, InstanceId},
};

impl<'a> Build<'a> {
    /// Collects what the hero has. If `is_at_zero`, this includes the conditions that apply at 0 hit points.
    pub fn collect(pack: &'a Pack, hero: &'a Hero, is_at_zero: bool) -> Self {
        let build = Self::collect_without(pack, hero, is_at_zero, Vec::new());
        // The immunities are known only once everything is collected, so a hero who has a use for one is collected
        // again.
        let suspended = build.entries_to_suspend();
        if suspended.is_empty() { build } else { Self::collect_without(pack, hero, is_at_zero, suspended) }
    }

    fn entries_to_suspend(&self) -> Vec<&'a EntryRef> {
        let mut immunities = Vec::new();
        for sourced in &self.traits {
            let EffectKind::Trait { traits } = &sourced.effect.kind else { continue };
            if traits.contains(&Trait::Knack(Knack::SuppressesMagic)) {
                // A state that comes from a spell has that spell's level.
                let is_magical = |(id, active): &(&InstanceId, &ActiveState)| {
                    id.entry.kind == EntryKind::Spell || id.entry.kind == EntryKind::State && active.level > 0
                };
                let magical = self.hero.states.iter().filter(is_magical).map(|(id, _)| &id.entry);
                immunities.extend(magical.filter(|it| !sourced.entry.is(it)));
                immunities.extend(self.items.iter().filter(|it| it.facts.magic.is_some()).map(|it| &it.item.entry));
            }
            for granted in traits {
                if let Trait::ImmuneTo(entry) = granted
                    && self.entries.iter().any(|(other, _)| other.is(entry))
                    && self.conditions_hold_while_collecting(&sourced.effect.when, sourced.provenance)
                {
                    immunities.push(entry);
                }
            }
        }
        immunities
    }

    fn collect_without(pack: &'a Pack, hero: &'a Hero, is_at_zero: bool, suspended: Vec<&'a EntryRef>) -> Self {
        let (equipped, alterations, spells_to_come, increases, casters, problems, masteries) = Default::default();
        // Growing these lists as they fill would be a large part of the work.
        let size = 20 + 2 * hero.levels.len() + hero.items.len() / 8;
        let (entries, figure_effects) = (Vec::with_capacity(2 * size), Vec::with_capacity(size));
        let [traits, resources, powers, triggers] = [(); 4].map(|()| Vec::with_capacity(size));
        let (trainings, spells, choices) = (Vec::with_capacity(32), Vec::with_capacity(32), Vec::with_capacity(16));
        let (items, creature_body) = (Vec::with_capacity(hero.items.len()), CreatureBody::from_race(pack, hero));
        #[rustfmt::skip]
        let mut build = Self {
            pack, hero, items, body_armor: None, shield: None, creature_body, entries, figure_effects, traits,
            resources, powers, trainings, increases, casters, spells, choices, problems, equipped, triggers,
            alterations, suspended, spells_to_come, masteries, mixes_rulesets: false,
        };
        // Items are collected first, because the conditions of effects depend on the armor that is worn.
        build.collect_items();
        let hero_provenance = Provenance { level: hero.level(), ..Provenance::default() };
        let summoned = hero.summoning.map(|it| CastContext {
            level: it.level,
            summoner_attack: it.spell_attack,
            modifier: it.modifier,
            ..CastContext::default()
        });
        hero.race.iter().for_each(|race| build.add_entry_once(race, Provenance { cast: summoned, ..hero_provenance }));
        let increases_from_background = pack.procedures().increases_from_background;
        if increases_from_background {
            build.remove_race_increases()
        } else {
            build.offer_free_increases(hero_provenance)
        }
        hero.background.iter().for_each(|background| build.add_entry_once(background, hero_provenance));
        if increases_from_background {
            build.complete_background(hero_provenance);
        }
        for (index, level) in hero.levels.iter().enumerate() {
            if hero.levels[..index].iter().all(|earlier| earlier.class != level.class) {
                build.add_entry_once(
                    &level.class,
                    Provenance { level: hero.class_level(&level.class), ..hero_provenance },
                );
            }
        }
        for entry in pack.every_hero().filter(|_| !hero.levels.is_empty()) {
            build.add_entry(entry, hero_provenance);
        }
        build.add_first_level_feat(hero_provenance);
        build.offer_duplicate_replacements(hero_provenance);
        hero.granted.iter().for_each(|pick| build.apply_pick(pick, None, hero_provenance));
        for index in 0..build.items.len() {
            if !build.items[index].entry.effects.is_empty() || build.items[index].is_in_effect() {
                build.add_item_effects(build.items[index], hero_provenance);
            }
        }
        build.add_masteries(hero_provenance);
        build.add_last_shot(hero_provenance);
        for (id, active) in &hero.states {
            let state = &id.entry;
            if hero.most_potent(state).is_some_and(|(best, _)| best != id) {
                continue;
            }
            let cast = CastContext::of_instance(pack.get(state), active);
            let is_weapon =
                active.item.and_then(|id| build.owned_item(id)).is_some_and(|it| it.base_facts.weapon.is_some());
            build.add_entry_once(
                state,
                Provenance { item: active.item, is_weapon, cast: Some(cast), ..hero_provenance },
            );
        }
        for condition in pack.of_kind(EntryKind::Condition).filter(|_| is_at_zero) {
            if condition.state().is_some_and(|facts| facts.holds_at_zero) && !build.has(condition) {
                build.add_entry(condition, hero_provenance);
            }
        }
        build.learn_castable_spells();
        build
    }

    /// Adds the spells that waited for their class's spell level. Any that do not come from a casting class wait for
    /// the level at which a full caster would have them.
    fn learn_castable_spells(&mut self) {
        for learned in std::mem::take(&mut self.spells_to_come) {
            let highest = match learned.root.and_then(|root| self.caster(root)) {
                Some(caster) => spell_slots::highest_spell_level(&caster).into(),
                None => (self.hero.level() + 1) / 2,
            };
            self.spells.extend(learned.spell.spell().filter(|it| i32::from(it.level) <= highest).map(|_| learned));
        }
    }

    /// Looks an entry up in the pack, and reports a problem if it is missing.
    pub(super) fn find_or_report(&mut self, entry: &EntryRef) -> Option<&'a Entry> {
        let found = self.pack.own(entry).or_else(|| self.pack.get(entry).inspect(|_| self.mixes_rulesets = true));
        if found.is_none() {
            let problem = Problem::MissingContent { entry: entry.clone() };
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        found
    }

    fn add_item_effects(&mut self, owned: OwnedItem<'a>, hero_provenance: Provenance<'a>) {
        if self.suspended.contains(&&owned.item.entry) {
            return;
        }
        let is_ammunition = owned.base_facts.category == ItemCategory::Ammunition;
        let is_weapon = owned.base_facts.weapon.is_some() || is_ammunition;
        let provenance = Provenance { root: Some(owned.entry), item: Some(owned.id), is_weapon, ..hero_provenance };
        let is_worn_as = |worn: Option<super::WornArmor>| worn.is_some_and(|worn| worn.id == owned.id);
        if owned.is_in_effect()
            && (owned.base_facts.armor.is_none() || is_worn_as(self.body_armor) || is_worn_as(self.shield))
        {
            self.add_entry(owned.entry, provenance);
        } else if owned.is_available() && is_ammunition && self.can_shoot(owned.base) {
            self.add_ammunition_effects(owned.entry, provenance);
        } else if owned.is_available() {
            let consuming_powers =
                owned.entry.effects.iter().filter(|it| matches!(&it.kind, EffectKind::Action(it) if it.consumes));
            self.powers.extend(consuming_powers.map(|effect| SourcedEffect {
                entry: owned.entry,
                effect,
                provenance,
                repeated: false,
            }));
        }
    }

    fn can_shoot(&self, ammunition: &Entry) -> bool {
        self.equipped().filter_map(|it| it.base_facts.weapon.as_ref()?.ammunition.as_ref()).any(|it| ammunition.is(it))
    }

    /// Adds the effects that ammunition has on the attacks that shoot it, for which it need not be equipped.
    fn add_ammunition_effects(&mut self, entry: &'a Entry, provenance: Provenance<'a>) {
        for effect in &entry.effects {
            let applies = match &effect.kind {
                EffectKind::Add { target, .. } | EffectKind::Edge { target, .. } | EffectKind::Note { target, .. } => {
                    is_attack_target(*target)
                }
                EffectKind::Action(power) => power.cost == Cost::OnHit || power.consumes,
                _ => false,
            };
            if applies {
                self.add_effect(SourcedEffect { entry, effect, provenance, repeated: false });
            }
        }
    }

    fn add_last_shot(&mut self, hero_provenance: Provenance<'a>) {
        if let Some((shot, entry)) = self.hero.last_shot.as_ref().and_then(|it| Some((it, self.pack.get(&it.entry)?))) {
            let provenance =
                Provenance { root: Some(entry), item: Some(shot.stack), is_weapon: true, ..hero_provenance };
            self.add_ammunition_effects(entry, provenance);
        }
    }

    /// Adds an entry, unless the hero already has it or another entry of the same group.
    fn add_entry_once(&mut self, entry: &EntryRef, provenance: Provenance<'a>) {
        let Some(entry) = self.find_or_report(entry) else { return };
        let has_same_group = entry.group.is_some() && self.entries.iter().any(|(other, _)| other.group == entry.group);
        if !has_same_group && !self.has(entry) && !self.suspended.iter().any(|it| entry.is(it)) {
            // A feat's effects depend on the hero's total level, whichever class's level granted the feat.
            let provenance = if entry.kind() == EntryKind::Feat {
                Provenance { level: self.hero.level(), ..Provenance::default() }
            } else {
                provenance
            };
            self.add_entry(entry, provenance);
        }
    }

    pub(super) fn add_entry(&mut self, entry: &'a Entry, provenance: Provenance<'a>) {
        let provenance = Provenance { root: provenance.root.or(Some(entry)), ..provenance };
        let repeated = entry.item().is_some() && self.has(entry);
        if !repeated {
            self.entries.push((entry, provenance));
        }
        if let Some(parent) = entry.race().and_then(|race| race.parent.as_ref()) {
            self.add_entry_once(parent, provenance);
        }
        for effect in entry.effects.iter().filter(|effect| i32::from(effect.level) <= provenance.level.max(1)) {
            self.add_effect(SourcedEffect { entry, effect, provenance, repeated });
        }
    }

    pub(super) fn add_effect(&mut self, sourced: SourcedEffect<'a>) {
        let provenance = sourced.provenance;
        match &sourced.effect.kind {
            EffectKind::Base { target, .. }
            | EffectKind::Add { target, .. }
            | EffectKind::AtLeast { target, .. }
            | EffectKind::AtMost { target, .. }
            | EffectKind::Multiply { target, .. }
            | EffectKind::Edge { target, .. }
            | EffectKind::Note { target, .. } => self.figure_effects.push((*target, sourced)),
            EffectKind::Trait { .. } => self.traits.push(sourced),
            EffectKind::Resource { .. } => self.resources.push(sourced),
            EffectKind::Action(_) => self.powers.push(sourced),
            EffectKind::Trigger(_) => self.triggers.push(sourced),
            EffectKind::Alter(_) => self.alterations.push(sourced),
            EffectKind::Form(_) => {}
            _ if sourced.repeated || !self.conditions_hold_while_collecting(&sourced.effect.when, provenance) => {}
            EffectKind::Grant { entries } => {
                entries.iter().for_each(|granted| self.add_entry_once(granted, provenance))
            }
            &EffectKind::Train { ref trainings, rank } => {
                self.trainings.extend(trainings.iter().map(|training| TrainingGrant {
                    training,
                    rank,
                    root: provenance.root,
                }));
            }
            EffectKind::Choose(choice) => {
                self.offer_choice(
                    sourced,
                    choice,
                    usize::try_from(amounts::evaluate_by_level(self.hero, &choice.count)).unwrap_or(0),
                );
            }
            EffectKind::Casting(casting) => {
                self.casters.extend(provenance.root.map(|class| CastingClass {
                    class,
                    level: provenance.level,
                    casting,
                    rounds_up: casting.slots == Progression::Half && self.pack.procedures().half_casters_round_up,
                }));
            }
            &EffectKind::Spells { ref spells, ref access, ability, at_level, when_castable } => {
                for spell in spells {
                    let learned = self.find_or_report(spell).map(|spell| LearnedSpell {
                        spell,
                        access,
                        root: provenance.root,
                        ability,
                        at_level,
                    });
                    if when_castable { &mut self.spells_to_come } else { &mut self.spells }.extend(learned);
                }
            }
        }
    }

    pub(super) fn offer_choice(&mut self, sourced: SourcedEffect<'a>, choice: &'a Choice, count: usize) {
        if count == 0 {
            return;
        }
        // This is what `ChoiceId::new` makes, without the cost of formatting.
        let id = ChoiceId([sourced.entry.kind().into(), ":", &*sourced.entry.id, "/", &*choice.id].concat().into());
        let stored = self.hero.choices.get(&id).map_or(&[][..], Vec::as_slice);
        let is_feat = choice.from == ChoicePool::Improvement && matches!(stored.first(), Some(Pick::Entry(_)));
        let count = if is_feat { 1 } else { count };
        let picks = &stored[..stored.len().min(count)];
        if picks.len() < count && !self.hero.unasked.contains(&id) {
            self.problems.push(Problem::OpenChoice { choice: id.clone(), name: choice.name.clone() });
        }
        self.choices.push(OfferedChoice { id, sourced, choice, count, picks });
        for pick in picks {
            match (pick, choice.from.spell_filter()) {
                (Pick::Entry(spell), Some(filter)) if spell.kind == EntryKind::Spell => {
                    let (access, root, ability) = (&filter.access[..], sourced.provenance.root, filter.ability);
                    let learned = self.find_or_report(spell).map(|spell| LearnedSpell {
                        spell,
                        access,
                        root,
                        ability,
                        at_level: None,
                    });
                    self.spells.extend(learned);
                }
                // A creature that is picked is only known, and gives the hero nothing.
                (Pick::Entry(entry), _) if entry.kind == EntryKind::Creature => {}
                (&Pick::Increase(ability), _) => {
                    let up_to = choice.up_to.unwrap_or(SCORE_LIMIT);
                    self.increases.push(Increase { ability, origin: Some(sourced.entry), up_to });
                }
                _ => self.apply_pick(pick, Some(sourced.entry), sourced.provenance),
            }
        }
    }

    fn apply_pick(&mut self, pick: &'a Pick, offered_by: Option<&'a Entry>, provenance: Provenance<'a>) {
        match pick {
            Pick::Entry(entry) if entry.kind == EntryKind::Spell => {
                // A hero with no spell slots could never cast a granted spell, so it gets one casting per long rest.
                let is_leveled = self.pack.get(entry).and_then(Entry::spell).is_some_and(|it| it.level > 0);
                let is_once_per_rest = is_leveled && offered_by.is_none() && self.casters.is_empty();
                let access = if is_once_per_rest { &[SpellAccess::OncePerLongRest] } else { &[SpellAccess::Known] };
                let learned = self.find_or_report(entry).map(|spell| LearnedSpell {
                    spell,
                    access,
                    root: provenance.root,
                    ability: None,
                    at_level: None,
                });
                self.spells.extend(learned);
            }
            Pick::Entry(entry) => self.add_entry_once(entry, provenance),
            Pick::Training(training) => {
                self.trainings.push(TrainingGrant { training, rank: Rank::Proficient, root: provenance.root })
            }
            Pick::Expertise(training) => {
                self.trainings.push(TrainingGrant { training, rank: Rank::Expert, root: provenance.root })
            }
            &Pick::Increase(ability) => {
                self.increases.push(Increase { ability, origin: offered_by, up_to: SCORE_LIMIT })
            }
            Pick::Mastery(weapon) => self.masteries.push(weapon),
            Pick::Gear(_) => {}
        }
    }
}
