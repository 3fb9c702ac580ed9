//! What the pack's types cannot say: references resolve, nothing grants itself, and numbers depend only on earlier
//! ones.

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_api::{
    content::{
        Choice, Condition, CreatureFilter, Deed, Effect, EffectKind, Entry, EntryKind, EntryRef, Fact, Facts, Fit,
        ItemFacts, Moment, Origin, Part, Pick, Pool, Power, Quantity, SpellFacts, Target, Training, Trait, When,
    },
    text::Localized,
};

use super::{Fault, Pack};

/// The order in which things are computed. Each may refer only to those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Levels,
    /// What the hero has.
    Entries,
    Scores,
    Numbers,
    /// Speeds other than walking, and whatever is rolled when a power is used.
    Last,
}

struct Validator<'a> {
    pack: &'a Pack,
    entry: &'a Entry,
    faults: Vec<Fault>,
}

pub(super) fn faults(pack: &Pack, entry: &Entry) -> Vec<Fault> {
    let mut validator = Validator { pack, entry, faults: Vec::new() };
    validator.entry();
    validator.faults.dedup();
    validator.faults
}

impl<'a> Validator<'a> {
    fn entry(&mut self) {
        let entry = self.entry;
        self.ids([&entry.id]);
        // A player need not describe what they make.
        let text = Some(&entry.text).filter(|text| entry.origin != Origin::Homebrew || !text.is_empty());
        self.translated(text.into_iter().chain([&entry.name]).chain(entry.titles.values()));
        self.conditions(&entry.requires, Tier::Last);
        self.facts();
        entry.effects.iter().for_each(|effect| self.effect(effect));
        let own_ids = entry.effects.iter().filter_map(|effect| match &effect.kind {
            EffectKind::Choose(choice) => Some(&choice.id),
            EffectKind::Action(power) => Some(&power.id),
            _ => None,
        });
        self.ids(own_ids.chain(entry.gear().iter().map(|line| &line.id)));
        self.require(!brings_in_itself(self.pack, entry), || Fault::Cycle);
    }

    fn facts(&mut self) {
        match &self.entry.facts {
            Facts::Race(race) => {
                self.translated(Some(&race.motto).filter(|_| self.entry.origin != Origin::Homebrew));
                self.exist_as(&race.parent, EntryKind::Race);
            }
            Facts::Class(class) => {
                self.translated(Some(&class.motto).filter(|_| self.entry.origin != Origin::Homebrew))
            }
            Facts::Background(background) => self.translated(background.personality.values().flatten()),
            Facts::Subclass { class } => self.exist_as([class], EntryKind::Class),
            Facts::Spell(spell) => self.spell(spell),
            Facts::Item(item) => self.item(item),
            Facts::Creature(facts) => {
                self.faults.extend(super::creatures::out_of_range(facts).into_iter().map(Fault::OutOfRange));
                // A master may give a creature of their own any hit points.
                if self.entry.origin != Origin::Homebrew && !super::creatures::agrees_with_its_dice(facts) {
                    self.faults.push(Fault::OutOfRange("hit_points".into()));
                }
                self.ids(facts.abilities.iter().map(|it| &it.id));
                self.translated(facts.abilities.iter().map(|it| &it.name));
                let texts = facts.abilities.iter().map(|it| &it.text).chain([&facts.languages]);
                self.translated(texts.filter(|it| !it.is_empty()));
            }
            _ => {}
        }
        for line in self.entry.gear() {
            self.translated([&line.name]);
            self.ids(line.options.iter().map(|option| &option.id));
            self.require(!line.options.is_empty(), || Fault::BadChoice(line.id.to_string()));
            for option in &line.options {
                self.translated(option.any.iter().map(|filter| &filter.name).chain([&option.name]));
                self.exist_as(option.items.iter().map(|stack| &stack.0), EntryKind::Item);
                self.exist_as(option.any.iter().map(|filter| &filter.suggest), EntryKind::Item);
            }
        }
    }

    fn spell(&mut self, spell: &SpellFacts) {
        self.require(spell.level <= 9, || Fault::BadSpellLevel);
        self.translated(&spell.material);
        self.exist_as(&spell.classes, EntryKind::Class);
        self.exist_as(&spell.modes, EntryKind::State);
        self.deed(&spell.does);
    }

    fn item(&mut self, item: &ItemFacts) {
        self.exist_as(item.contents.iter().map(|stack| &stack.0), EntryKind::Item);
        self.exist_as(item.magic.iter().flat_map(|magic| &magic.variant_of), EntryKind::Item);
        if let Some(made_from) = &item.made_from {
            let others = made_from.or.iter().filter_map(|fit| if let Fit::Item(it) = fit { Some(it) } else { None });
            self.exist_as(others.chain([&made_from.usually]), EntryKind::Item);
        }
        if let Some(weapon) = &item.weapon {
            self.exist_as(weapon.ammunition.iter().chain(&weapon.trained_as), EntryKind::Item);
            weapon.damage.iter().for_each(|(amount, _)| self.amount(amount, Tier::Numbers, true));
        }
    }

    fn effect(&mut self, effect: &Effect) {
        let mut tier = Tier::Numbers;
        match &effect.kind {
            EffectKind::Base { target, amount }
            | EffectKind::Add { target, amount, .. }
            | EffectKind::AtLeast { target, amount }
            | EffectKind::AtMost { target, amount } => {
                tier = tier_of(*target);
                self.amount(amount, tier, is_rolled(*target));
            }
            EffectKind::Multiply { target, .. } | EffectKind::Edge { target, .. } => tier = tier_of(*target),
            EffectKind::Note { text, .. } => self.translated([text]),
            EffectKind::Trait { traits } => {
                let conditions =
                    traits.iter().filter_map(|it| if let Trait::ImmuneTo(it) = it { Some(it) } else { None });
                self.exist_as(conditions, EntryKind::Condition);
            }
            EffectKind::Resource { id, max, regains, name, .. } => {
                self.ids([id]);
                self.translated(name);
                self.amount(max, tier, false);
                regains.iter().for_each(|amount| self.amount(amount, tier, true));
            }
            EffectKind::Action(power) => self.power(power),
            EffectKind::Form(forms) => self.creatures(&forms.from),
            EffectKind::Casting(casting) => {
                casting.prepares.iter().for_each(|amount| self.amount(amount, tier, false));
                self.exist_as(&casting.suggest, EntryKind::Spell);
                self.exist_as(&casting.borrows, EntryKind::Class);
            }
            EffectKind::Train { trainings, .. } => {
                tier = Tier::Entries;
                self.trainings(trainings);
            }
            EffectKind::Grant { entries } => {
                tier = Tier::Entries;
                self.exist(entries);
            }
            EffectKind::Spells { spells, .. } => {
                tier = Tier::Entries;
                self.exist_as(spells, EntryKind::Spell);
            }
            EffectKind::Choose(choice) => {
                tier = Tier::Entries;
                self.choice(choice);
            }
        }
        self.conditions(&effect.when, tier);
    }

    fn choice(&mut self, choice: &Choice) {
        self.translated([&choice.name]);
        self.part(&choice.count, Tier::Entries, false);
        self.pool(&choice.from);
        let listed: Option<Vec<_>> = match &choice.from {
            Pool::Entries(entries) => Some(entries.iter().cloned().map(Pick::Entry).collect()),
            Pool::Training(trainings) => Some(trainings.iter().cloned().map(Pick::Training).collect()),
            _ => None,
        };
        let sound = listed.is_none_or(|listed| {
            let enough = !matches!(choice.count, Part::Flat(count) if count as usize > listed.len());
            enough && choice.suggest.iter().all(|pick| listed.contains(pick))
        });
        self.require(sound, || Fault::BadChoice(choice.id.to_string()));
        self.exist(choice.suggest.iter().filter_map(|pick| if let Pick::Entry(it) = pick { Some(it) } else { None }));
    }

    fn pool(&mut self, pool: &Pool) {
        match pool {
            Pool::Entries(entries) => self.exist(entries),
            Pool::Training(trainings) => self.trainings(trainings),
            Pool::Expertise(tools) => self.exist_as(tools, EntryKind::Item),
            Pool::Spells(filter) => self.exist_as(&filter.class, EntryKind::Class),
            Pool::Either(pools) => pools.iter().for_each(|pool| self.pool(pool)),
            Pool::Any(_) | Pool::Tagged(_) | Pool::Skills | Pool::Tools(_) | Pool::Increase(_) | Pool::Improvement => {}
        }
    }

    fn power(&mut self, power: &Power) {
        self.translated(&power.name);
        power.spends.iter().for_each(|id| self.resource(id));
        self.exist_as(power.casts.iter().flat_map(|casts| &casts.spell), EntryKind::Spell);
        if let Some(Moment::Fall { during, .. }) = &power.at {
            self.exist_as([during], EntryKind::State);
        }
        self.deed(&power.does);
    }

    fn deed(&mut self, deed: &Deed) {
        self.exist_as(deed.lends.iter().map(|(_, state)| state), EntryKind::State);
        let harms = deed.damage.iter().chain(&deed.backlash).map(|harm| &harm.amount);
        let restored = deed.restores.iter().map(|restores| &restores.amount);
        for rolled in harms.chain(restored).chain(&deed.heals).chain(&deed.temporary).chain(&deed.roll) {
            self.amount(rolled, Tier::Last, true);
        }
        let (dc, levels) =
            (deed.save.iter().flat_map(|save| &save.dc), deed.recovers_slots.iter().map(|it| &it.levels));
        for plain in dc.chain(levels).chain(&deed.beams).chain(&deed.attack_bonus).chain(&deed.hours) {
            self.amount(plain, Tier::Last, false);
        }
        for switched in deed.switches_on.iter().chain(&deed.ends) {
            let switchable = matches!(switched.kind, EntryKind::State | EntryKind::Condition | EntryKind::Spell);
            self.require(switchable, || Fault::NotSwitchable(switched.clone()));
            self.exist([switched]);
        }
        deed.restores.iter().for_each(|restores| self.resource(&restores.resource));
        self.require(deed.creates_slot.is_none_or(|level| (1..=9).contains(&level)), || Fault::BadSpellLevel);
        self.exist_as(&deed.bestows, EntryKind::Feature);
        deed.summons.iter().for_each(|summons| self.creatures(&summons.from));
    }

    fn creatures(&mut self, rows: &[CreatureFilter]) {
        for row in rows {
            self.exist_as(&row.among, EntryKind::Creature);
            row.challenge_by.iter().chain(&row.count).for_each(|amount| self.amount(amount, Tier::Last, false));
            self.conditions(&row.when, Tier::Last);
        }
    }

    fn resource(&mut self, wanted: &SmolStr) {
        let gives = |entry: &Entry| {
            entry.effects.iter().any(|effect| matches!(&effect.kind, EffectKind::Resource { id, .. } if id == wanted))
        };
        let shared = || self.entry.item().is_none() && self.pack.entries().any(|it| it.item().is_none() && gives(it));
        self.require(gives(self.entry) || shared(), || Fault::UnknownResource(wanted.to_string()));
    }

    fn amount(&mut self, parts: &[Part], tier: Tier, rolled: bool) {
        parts.iter().for_each(|part| self.part(part, tier, rolled));
    }

    fn part(&mut self, part: &Part, tier: Tier, rolled: bool) {
        match part {
            Part::Flat(_) => {}
            Part::Dice(_) => self.require(rolled, || Fault::DiceNotRolled),
            Part::Of(quantity) => self.quantity(quantity, tier, rolled),
        }
    }

    fn quantity(&mut self, quantity: &Quantity, tier: Tier, rolled: bool) {
        let mut rows: &[(u8, Part)] = &[];
        match quantity {
            Quantity::Mod(_) | Quantity::SpellMod | Quantity::Proficiency => self.after(Tier::Scores, tier),
            Quantity::Speed => self.after(Tier::Numbers, tier),
            Quantity::ClassLevel(class) => self.exist_as([class], EntryKind::Class),
            Quantity::Table(table) => {
                self.exist_as(&table.class, EntryKind::Class);
                rows = &table.from;
            }
            Quantity::BySlot(table) => rows = table,
            Quantity::Upcast(upcast) => self.part(&upcast.each, tier, rolled),
            Quantity::Scaled(scaled) => {
                self.quantity(&scaled.of, tier, false);
                scaled.times.iter().for_each(|times| self.part(times, tier, rolled));
            }
            Quantity::Level | Quantity::Slot | Quantity::Spent => {}
        }
        self.require(rows.is_sorted_by(|a, b| a.0 < b.0), || Fault::BadTable);
        rows.iter().for_each(|(_, row)| self.part(row, tier, rolled));
    }

    fn conditions(&mut self, conditions: &[When], tier: Tier) {
        for condition in conditions {
            if *condition == When::Is(Condition::Spellcaster) {
                self.after(Tier::Entries, tier);
            }
            let When::That(fact) = condition else { continue };
            match fact {
                Fact::Any(inner) | Fact::All(inner) | Fact::EveryWeapon(inner) => self.conditions(inner, tier),
                Fact::Not(inner) => self.conditions(std::slice::from_ref(inner), tier),
                Fact::Score(..) => self.after(Tier::Scores, tier),
                Fact::Trained(_) => self.after(Tier::Entries, tier),
                Fact::Has(entry) => {
                    self.after(Tier::Entries, tier);
                    self.exist([entry]);
                }
                Fact::With(item) => self.exist_as([item], EntryKind::Item),
                Fact::Spell(spell) => self.exist_as([spell], EntryKind::Spell),
                Fact::CastAs(class) | Fact::ClassLevel(class, _) => self.exist_as([class], EntryKind::Class),
                Fact::Level(_) | Fact::Stage(_) => self.after(Tier::Levels, tier),
                Fact::Property(_) | Fact::School(_) | Fact::Deals(_) => {}
            }
        }
    }

    fn after(&mut self, needed: Tier, tier: Tier) {
        self.require(needed < tier, || Fault::LaterTier);
    }

    fn trainings(&mut self, trainings: &[Training]) {
        let items = trainings.iter().filter_map(|it| if let Training::Item(item) = it { Some(item) } else { None });
        self.exist_as(items, EntryKind::Item);
    }

    fn exist<'r>(&mut self, entries: impl IntoIterator<Item = &'r EntryRef>) {
        for entry in entries {
            self.require(self.pack.get(entry).is_some(), || Fault::Unknown(entry.clone()));
        }
    }

    fn exist_as<'r>(&mut self, entries: impl IntoIterator<Item = &'r EntryRef>, kind: EntryKind) {
        for entry in entries {
            self.require(entry.kind == kind, || Fault::WrongKind(entry.clone(), kind));
            self.exist([entry]);
        }
    }

    fn translated<'t>(&mut self, texts: impl IntoIterator<Item = &'t Localized>) {
        for text in texts {
            self.require(!text.pt.trim().is_empty() && !text.en.trim().is_empty(), || Fault::Untranslated);
        }
    }

    fn ids<'i>(&mut self, ids: impl IntoIterator<Item = &'i SmolStr>) {
        let mut seen = HashSet::new();
        for id in ids {
            let plain = !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            self.require(plain, || Fault::BadId(id.to_string()));
            self.require(seen.insert(id), || Fault::RepeatedId(id.to_string()));
        }
    }

    fn require(&mut self, holds: bool, fault: impl FnOnce() -> Fault) {
        self.faults.extend((!holds).then(fault));
    }
}

fn tier_of(target: Target) -> Tier {
    match target {
        Target::Score(_) | Target::Proficiency => Tier::Scores,
        Target::Move(_) => Tier::Last,
        _ => Tier::Numbers,
    }
}

fn is_rolled(target: Target) -> bool {
    use Target::*;
    matches!(target, Initiative | Save(_) | Saves | DeathSave | Concentration | Check(_) | Checks | Skill(_))
        || matches!(target, Attack | Damage | SpellAttack | SpellDamage | BeamDamage | SpellHealing | HitDieHealing)
}

fn brings_in_itself(pack: &Pack, start: &Entry) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = brought_in(start);
    while let Some(next) = waiting.pop() {
        if start.is(next) {
            return true;
        }
        if seen.insert(next) {
            waiting.extend(pack.get(next).into_iter().flat_map(brought_in));
        }
    }
    false
}

fn brought_in(entry: &Entry) -> Vec<&EntryRef> {
    let granted = entry.effects.iter().flat_map(|effect| match &effect.kind {
        EffectKind::Grant { entries } => &entries[..],
        EffectKind::Choose(choice) => {
            if let Pool::Entries(entries) = &choice.from {
                &entries[..]
            } else {
                &[]
            }
        }
        _ => &[],
    });
    let parent = entry.race().and_then(|race| race.parent.as_ref());
    let contents = entry.item().into_iter().flat_map(|item| item.contents.iter().map(|stack| &stack.0));
    granted.chain(parent).chain(contents).collect()
}
