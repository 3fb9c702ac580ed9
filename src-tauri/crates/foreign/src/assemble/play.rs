//! How the hero stands: wounds, conditions, and what is spent.

use taverna_api::{
    content::{EntryKind, Target},
    ids::CounterId,
    report::Omission,
    sheet::{Life, Sheet},
};
use taverna_rules::{
    derive,
    hero::{Active, Counter},
};
use uuid::Uuid;

use super::{Assembly, figures::Theirs};
use crate::{dossier::Uses, names::key};

impl Assembly<'_> {
    pub(super) fn play(&mut self) {
        let play = &self.dossier.play;
        (self.hero.temporary, self.hero.inspiration) = (play.temporary, play.inspiration);
        self.conditions();
        let sheet = derive(&self.pack, &self.hero);
        self.wounds(&sheet);
        self.slots(&sheet);
        self.uses(&sheet);
        for (class, entry) in self.dossier.classes.iter().zip(&self.classes).filter(|(it, _)| it.dice_spent > 0) {
            if let Some(facts) = self.pack.get(entry).and_then(|it| it.class()) {
                *self.hero.spent_hit_dice.entry(facts.hit_die).or_default() += class.dice_spent;
            }
        }
    }

    /// Exhaustion without a level is at its first.
    fn conditions(&mut self) {
        let play = &self.dossier.play;
        for name in play.conditions.iter().map(String::as_str).chain((play.exhaustion > 0).then_some("exhaustion")) {
            let Some(condition) = self.names.one(EntryKind::Condition, name) else {
                self.notes.left_out(name, Omission::NoPlace);
                continue;
            };
            // This one comes and goes with the hit points.
            let facts = condition.state();
            if facts.is_some_and(|it| it.holds_at_zero) && play.hit_points.is_some_and(|it| it <= 0) {
                continue;
            }
            let level = facts.and_then(|it| it.stages).map_or(0, |stages| play.exhaustion.max(1).min(stages));
            self.hero.states.insert(condition.reference(), Active { level, ..Active::default() });
            self.notes.matched("", condition);
        }
    }

    /// A hero who is unhurt there is unhurt here, whatever the two maxima.
    fn wounds(&mut self, sheet: &Sheet) {
        let (play, max) = (&self.dossier.play, sheet.hit_points.max.total);
        let their_max = Theirs::of(self.dossier).hit_points();
        let current = play.hit_points.filter(|it| their_max.is_none_or(|max| *it < max)).unwrap_or(max);
        self.hero.damage = max - current.clamp(0, max.max(0));
        self.hero.life = match play.death_saves {
            _ if play.exhaustion >= 6 => Life::Dead,
            _ if current > 0 => Life::Up,
            (_, 3..) => Life::Dead,
            (3.., _) => Life::Stable,
            (successes, failures) => Life::Dying { successes, failures },
        };
    }

    fn slots(&mut self, sheet: &Sheet) {
        let Self { dossier, hero, .. } = self;
        let spent = |level: u8, ours: i32| {
            let left = (*dossier.play.slots_left.get(usize::from(level).checked_sub(1)?)?)?;
            Some((dossier.stated.figure(Target::Slots(level)).unwrap_or(ours) - left).max(0))
        };
        for (slots, own) in sheet.magic.slots.iter().zip(&mut hero.spent_slots) {
            *own = spent(slots.level, slots.max.total).unwrap_or(0).min(slots.max.total);
        }
        if let Some(pact) = &sheet.magic.pact {
            // An app without pact slots spends ordinary ones.
            let ordinary =
                || (1..=9).filter(|_| sheet.magic.slots.is_empty()).filter_map(|level| spent(level, 0)).sum();
            let spent = dossier.play.pact_slots_left.map_or_else(ordinary, |left| pact.max.total - left);
            hero.spent_pact_slots = spent.clamp(0, pact.max.total.max(0));
        }
    }

    fn uses(&mut self, sheet: &Sheet) {
        let mut spent: Vec<_> = self.uses.iter().filter(|(_, uses)| *uses != Uses::Untouched).collect();
        for resource in &sheet.resources {
            let source = &resource.source.entry;
            let is_it = |name: &str| [&source.name.pt, &source.name.en].iter().any(|it| key(it) == key(name));
            let by_entry = spent.iter().position(|(entry, _)| *entry == source.id).map(|at| spent.remove(at).1);
            let by_name = || {
                self.dossier
                    .features
                    .iter()
                    .find(|it| it.thing.uses != Uses::Untouched && source.id.is_homebrew() && is_it(&it.thing.name))
            };
            let counter = self.dossier.play.counters.iter().find(|it| is_it(&it.name));
            let uses = by_entry.or_else(|| by_name().map(|it| it.thing.uses));
            let used = counter.map(|it| it.max - it.left).or(uses.map(|it| it.spent(resource.max.total)));
            self.hero.spent.extend(
                used.map(|it| it.min(resource.max.total)).filter(|it| *it > 0).map(|it| (resource.id.clone(), it)),
            );
        }
        let names: Vec<_> =
            sheet.resources.iter().flat_map(|it| [&it.source.entry.name.pt, &it.source.entry.name.en]).collect();
        let own: Vec<_> = self
            .dossier
            .play
            .counters
            .iter()
            .filter(|it| names.iter().all(|name| key(name) != key(&it.name)))
            .collect();
        for (at, it) in own.iter().enumerate() {
            let id = CounterId(Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{at} {}", it.name).as_bytes()));
            self.hero.counters.push(Counter { id, name: it.name.clone(), max: it.max, recovery: it.recovery });
        }
        let counters = derive(&self.pack, &self.hero).resources.into_iter().filter(|it| it.counter.is_some());
        self.hero
            .spent
            .extend(counters.zip(own).filter(|(_, it)| it.left < it.max).map(|(ours, it)| (ours.id, it.max - it.left)));
    }
}
