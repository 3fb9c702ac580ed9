//! Walking from each root through its grants and picks.

use taverna_api::{
    content::{Access, Choice, ChoiceId, EffectKind, Entry, EntryKind, EntryRef, Pick, Pool},
    sheet::Problem,
    stats::Rank,
};

use super::{Build, Cast, CastingClass, Held, Kept, Learned, Offered, Shape, Trained, Via};
use crate::{Hero, Pack, derive::amounts};

impl<'a> Build<'a> {
    /// With `down`, the hero is at 0 hit points.
    pub fn collect(pack: &'a Pack, hero: &'a Hero, down: bool) -> Self {
        let (entries, on_numbers, traits, resources, powers, trainings) = Default::default();
        let (increases, casters, spells, choices, problems) = Default::default();
        let (items, shape) = (Vec::with_capacity(hero.items.len()), Shape::by_birth(pack, hero));
        #[rustfmt::skip]
        let mut build = Self {
            pack, hero, items, suit: None, shield: None, shape, entries, on_numbers, traits, resources, powers,
            trainings, increases, casters, spells, choices, problems,
        };
        // Gear comes first, because conditions ask what is worn.
        build.take_stock();
        let plain = Via { level: hero.level(), ..Via::default() };
        hero.race.iter().for_each(|race| build.bring_in(race, plain));
        build.free_increases(plain);
        hero.background.iter().for_each(|background| build.bring_in(background, plain));
        for (index, taken) in hero.levels.iter().enumerate() {
            if hero.levels[..index].iter().all(|earlier| earlier.class != taken.class) {
                build.bring_in(&taken.class, Via { level: hero.class_level(&taken.class), ..plain });
            }
        }
        build.first_level_feat(plain);
        build.replace_doubles(plain);
        hero.granted.iter().for_each(|pick| build.take(pick, None, plain));
        for index in 0..build.items.len() {
            build.use_item(build.items[index], plain);
        }
        for (state, active) in &hero.states {
            let lowest = pack.get(state).and_then(Entry::spell).map_or(active.level, |spell| spell.level);
            let cast = Cast { level: active.level, lowest, ability: active.ability, spent: 0 };
            let is_weapon = active.item.and_then(|id| build.kept(id)).is_some_and(|it| it.base_facts.weapon.is_some());
            build.bring_in(state, Via { item: active.item, is_weapon, cast: Some(cast), ..plain });
        }
        for condition in pack.of_kind(EntryKind::Condition).filter(|_| down) {
            if condition.state().is_some_and(|facts| facts.holds_at_zero) && !build.has(condition) {
                build.hold(condition, plain);
            }
        }
        build
    }

    pub(super) fn find(&mut self, entry: &EntryRef) -> Option<&'a Entry> {
        let found = self.pack.get(entry);
        if found.is_none() {
            let problem = Problem::MissingContent { entry: entry.clone() };
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        found
    }

    fn use_item(&mut self, kept: Kept<'a>, plain: Via<'a>) {
        let is_weapon = kept.base_facts.weapon.is_some();
        let via = Via { root: Some(kept.entry), item: Some(kept.id), is_weapon, ..plain };
        let is_the = |worn: Option<super::Worn>| worn.is_some_and(|worn| worn.id == kept.id);
        if kept.is_working() && (kept.base_facts.armor.is_none() || is_the(self.suit) || is_the(self.shield)) {
            self.hold(kept.entry, via);
        } else if kept.is_at_hand() {
            let consumed =
                kept.entry.effects.iter().filter(|it| matches!(&it.kind, EffectKind::Action(it) if it.consumes));
            self.powers.extend(consumed.map(|effect| Held { entry: kept.entry, effect, via, repeated: false }));
        }
    }

    fn bring_in(&mut self, entry: &EntryRef, via: Via<'a>) {
        let Some(entry) = self.find(entry) else { return };
        let has_its_like = entry.group.is_some() && self.entries.iter().any(|(held, _)| held.group == entry.group);
        if !has_its_like && !self.has(entry) {
            // A feat is the hero's, whichever class's level paid for it.
            let via =
                if entry.kind() == EntryKind::Feat { Via { level: self.hero.level(), ..Via::default() } } else { via };
            self.hold(entry, via);
        }
    }

    pub(super) fn hold(&mut self, entry: &'a Entry, via: Via<'a>) {
        let via = Via { root: via.root.or(Some(entry)), ..via };
        let repeated = entry.item().is_some() && self.has(entry);
        if !repeated {
            self.entries.push((entry, via));
        }
        if let Some(parent) = entry.race().and_then(|race| race.parent.as_ref()) {
            self.bring_in(parent, via);
        }
        for effect in entry.effects.iter().filter(|effect| i32::from(effect.level) <= via.level.max(1)) {
            self.file(Held { entry, effect, via, repeated });
        }
    }

    fn file(&mut self, held: Held<'a>) {
        let via = held.via;
        match &held.effect.kind {
            EffectKind::Base { target, .. }
            | EffectKind::Add { target, .. }
            | EffectKind::AtLeast { target, .. }
            | EffectKind::AtMost { target, .. }
            | EffectKind::Multiply { target, .. }
            | EffectKind::Edge { target, .. }
            | EffectKind::Note { target, .. } => self.on_numbers.push((*target, held)),
            EffectKind::Trait { .. } => self.traits.push(held),
            EffectKind::Resource { .. } => self.resources.push(held),
            EffectKind::Action(_) => self.powers.push(held),
            EffectKind::Form(_) => {}
            _ if held.repeated || !self.holds_early(&held.effect.when, via) => {}
            EffectKind::Grant { entries } => entries.iter().for_each(|granted| self.bring_in(granted, via)),
            &EffectKind::Train { ref trainings, rank } => {
                self.trainings.extend(trainings.iter().map(|training| Trained { training, rank, root: via.root }));
            }
            EffectKind::Choose(choice) => {
                self.choose(held, choice, usize::try_from(amounts::by_level(self.hero, &choice.count)).unwrap_or(0));
            }
            EffectKind::Casting(casting) => {
                self.casters.extend(via.root.map(|class| CastingClass { class, level: via.level, casting }));
            }
            &EffectKind::Spells { ref spells, ref access, ability, at_level } => {
                for spell in spells {
                    let learned =
                        self.find(spell).map(|spell| Learned { spell, access, root: via.root, ability, at_level });
                    self.spells.extend(learned);
                }
            }
        }
    }

    pub(super) fn choose(&mut self, held: Held<'a>, choice: &'a Choice, count: usize) {
        if count == 0 {
            return;
        }
        let id = ChoiceId::new(held.entry.reference(), &choice.id);
        let stored = self.hero.choices.get(&id).map_or(&[][..], Vec::as_slice);
        let is_feat = choice.from == Pool::Improvement && matches!(stored.first(), Some(Pick::Entry(_)));
        let count = if is_feat { 1 } else { count };
        let picks = &stored[..stored.len().min(count)];
        if picks.len() < count {
            self.problems.push(Problem::OpenChoice { choice: id.clone(), name: choice.name.clone() });
        }
        self.choices.push(Offered { id, held, choice, count, picks });
        for pick in picks {
            match (pick, &choice.from) {
                (Pick::Entry(spell), Pool::Spells(filter)) => {
                    let (access, root, ability) = (&filter.access[..], held.via.root, filter.ability);
                    let learned =
                        self.find(spell).map(|spell| Learned { spell, access, root, ability, at_level: None });
                    self.spells.extend(learned);
                }
                _ => self.take(pick, Some(held.entry), held.via),
            }
        }
    }

    fn take(&mut self, pick: &'a Pick, from: Option<&'a Entry>, via: Via<'a>) {
        match pick {
            Pick::Entry(entry) if entry.kind == EntryKind::Spell => {
                // A hero with no slots could never cast it.
                let has_a_level = self.pack.get(entry).and_then(Entry::spell).is_some_and(|it| it.level > 0);
                let is_rationed = has_a_level && from.is_none() && self.casters.is_empty();
                let access = if is_rationed { &[Access::OncePerLongRest] } else { &[Access::Known] };
                let learned = self.find(entry).map(|spell| Learned {
                    spell,
                    access,
                    root: via.root,
                    ability: None,
                    at_level: None,
                });
                self.spells.extend(learned);
            }
            Pick::Entry(entry) => self.bring_in(entry, via),
            Pick::Training(training) => {
                self.trainings.push(Trained { training, rank: Rank::Proficient, root: via.root })
            }
            Pick::Expertise(training) => self.trainings.push(Trained { training, rank: Rank::Expert, root: via.root }),
            Pick::Increase(ability) => self.increases.push((*ability, from)),
            Pick::Gear(_) => {}
        }
    }
}
