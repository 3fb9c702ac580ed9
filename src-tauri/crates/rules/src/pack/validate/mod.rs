//! Checks the rules that the pack's types cannot express: references resolve, nothing grants itself, and a number
//! depends only on those computed before it.

mod activities;

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_content::{
    AmountPart, BaseItemFilter, Choice, ChoicePool, Circumstance, Effect, EffectKind, Entry, EntryKind, EntryRef,
    Facts, ItemFacts, Origin, Pick, Predicate, Quantity, SpellFacts, Target, Training, Trait, When,
    language::Localized,
};

use super::{EntryError, Pack};

/// The order in which a sheet is computed. Each tier may refer only to earlier tiers. The checks use the derived order,
/// so the variants must stay in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Levels,
    /// The entries, proficiencies and spells that the hero has.
    Entries,
    Scores,
    Numbers,
    /// Speeds other than walking, and whatever is rolled when a power is used.
    Last,
}

struct Validator<'a> {
    pack: &'a Pack,
    entry: &'a Entry,
    errors: Vec<EntryError>,
}

pub(super) fn entry_errors(pack: &Pack, entry: &Entry) -> Vec<EntryError> {
    let mut validator = Validator { pack, entry, errors: Vec::new() };
    validator.entry();
    validator.errors.dedup();
    validator.errors
}

impl<'a> Validator<'a> {
    fn entry(&mut self) {
        let entry = self.entry;
        self.require_valid_ids([&entry.id]);
        // A player need not describe what they make.
        let text = Some(&entry.text).filter(|text| entry.origin != Origin::Homebrew || !text.is_empty());
        self.require_translated(text.into_iter().chain([&entry.name]).chain(entry.titles.values()));
        self.conditions(&entry.requires, Tier::Last);
        self.facts();
        entry.effects.iter().for_each(|effect| self.effect(effect));
        let own_ids = entry.effects.iter().filter_map(|effect| match &effect.kind {
            EffectKind::Choose(choice) => Some(&choice.id),
            EffectKind::Action(power) => Some(&power.id),
            EffectKind::Trigger(trigger) => Some(&trigger.id),
            _ => None,
        });
        self.require_valid_ids(own_ids.chain(entry.gear().iter().map(|gear_choice| &gear_choice.id)));
        self.require(!includes_itself(self.pack, entry), || EntryError::Cycle);
    }

    fn facts(&mut self) {
        match &self.entry.facts {
            Facts::Race(race) => {
                self.require_translated(Some(&race.motto).filter(|_| self.entry.origin != Origin::Homebrew));
                self.require_entries_of_kind(&race.parent, EntryKind::Race);
            }
            Facts::Class(class) => {
                self.require_translated(Some(&class.motto).filter(|_| self.entry.origin != Origin::Homebrew))
            }
            Facts::Background(background) => self.require_translated(background.personality.values().flatten()),
            Facts::Subclass { class } => self.require_entries_of_kind([class], EntryKind::Class),
            Facts::Spell(spell) => self.spell(spell),
            Facts::Item(item) => self.item(item),
            Facts::Creature(facts) => {
                self.errors
                    .extend(super::creatures::out_of_range_fields(facts).into_iter().map(EntryError::OutOfRange));
                // A master may give a creature of their own any hit points.
                if self.entry.origin != Origin::Homebrew && !super::creatures::hit_points_match_dice(facts) {
                    self.errors.push(EntryError::OutOfRange("hit_points".into()));
                }
                self.require_valid_ids(facts.abilities.iter().map(|it| &it.id));
                self.require_translated(facts.abilities.iter().map(|it| &it.name));
                let texts = facts.abilities.iter().map(|it| &it.text).chain([&facts.languages]);
                self.require_translated(texts.filter(|it| !it.is_empty()));
            }
            _ => {}
        }
        for gear_choice in self.entry.gear() {
            self.require_translated([&gear_choice.name]);
            self.require_valid_ids(gear_choice.options.iter().map(|option| &option.id));
            self.require(!gear_choice.options.is_empty(), || EntryError::BadChoice(gear_choice.id.to_string()));
            for option in &gear_choice.options {
                self.require_translated(option.any.iter().map(|filter| &filter.name).chain([&option.name]));
                self.require_entries_of_kind(option.items.iter().map(|stack| &stack.0), EntryKind::Item);
                self.require_entries_of_kind(option.any.iter().map(|filter| &filter.suggest), EntryKind::Item);
            }
        }
    }

    fn spell(&mut self, spell: &SpellFacts) {
        self.require(spell.level <= 9, || EntryError::BadSpellLevel);
        self.require_translated(&spell.material);
        self.require_entries_of_kind(&spell.classes, EntryKind::Class);
        self.require_entries_of_kind(&spell.modes, EntryKind::State);
        self.activity(&spell.does);
    }

    fn item(&mut self, item: &ItemFacts) {
        self.require_entries_of_kind(item.contents.iter().map(|stack| &stack.0), EntryKind::Item);
        self.require_entries_of_kind(item.magic.iter().flat_map(|magic| &magic.variant_of), EntryKind::Item);
        if let Some(made_from) = &item.made_from {
            let others = made_from
                .or
                .iter()
                .filter_map(|fit| if let BaseItemFilter::Item(base) = fit { Some(base) } else { None });
            self.require_entries_of_kind(others.chain([&made_from.usually]), EntryKind::Item);
        }
        if let Some(weapon) = &item.weapon {
            self.require_entries_of_kind(weapon.ammunition.iter().chain(&weapon.trained_as), EntryKind::Item);
            self.require_entries_of_kind(&weapon.mastery, EntryKind::Feature);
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
            EffectKind::Note { text, .. } => self.require_translated([text]),
            EffectKind::Trait { traits } => {
                let conditions =
                    traits.iter().filter_map(|it| if let Trait::ImmuneTo(it) = it { Some(it) } else { None });
                conditions.for_each(|it| self.require_switchable(it));
            }
            EffectKind::Resource { id, max, regains, name, .. } => {
                self.require_valid_ids([id]);
                self.require_translated(name);
                self.amount(max, tier, false);
                regains.iter().for_each(|amount| self.amount(amount, tier, true));
            }
            EffectKind::Action(power) => {
                tier = Tier::Last;
                self.power(power);
            }
            EffectKind::Trigger(trigger) => {
                tier = Tier::Last;
                self.trigger(trigger);
            }
            EffectKind::Alter(alteration) => {
                self.require_switchable(&alteration.state);
                alteration.challenge_by.iter().for_each(|amount| self.amount(amount, Tier::Last, false));
                self.creatures(&alteration.forms);
            }
            EffectKind::Form(forms) => self.creatures(&forms.from),
            EffectKind::Casting(casting) => {
                casting.prepares.iter().for_each(|amount| self.amount(amount, tier, false));
                self.require_entries_of_kind(&casting.suggest, EntryKind::Spell);
                self.require_entries_of_kind(&casting.borrows, EntryKind::Class);
            }
            EffectKind::Train { trainings, .. } => {
                tier = Tier::Entries;
                self.trainings(trainings);
            }
            EffectKind::Grant { entries } => {
                tier = Tier::Entries;
                self.require_entries(entries);
            }
            EffectKind::Spells { spells, .. } => {
                tier = Tier::Entries;
                self.require_entries_of_kind(spells, EntryKind::Spell);
            }
            EffectKind::Choose(choice) => {
                tier = Tier::Entries;
                self.choice(choice);
            }
        }
        self.conditions(&effect.when, tier);
    }

    fn choice(&mut self, choice: &Choice) {
        self.require_translated([&choice.name]);
        self.part(&choice.count, Tier::Entries, false);
        self.pool(&choice.from);
        let listed: Option<Vec<_>> = match &choice.from {
            ChoicePool::Entries(entries) => Some(entries.iter().cloned().map(Pick::Entry).collect()),
            ChoicePool::Training(trainings) => Some(trainings.iter().cloned().map(Pick::Training).collect()),
            _ => None,
        };
        let is_valid = listed.is_none_or(|listed| {
            let enough = !matches!(choice.count, AmountPart::Flat(count) if count as usize > listed.len());
            enough && choice.suggest.iter().all(|pick| listed.contains(pick))
        });
        self.require(is_valid, || EntryError::BadChoice(choice.id.to_string()));
        self.require_entries(
            choice.suggest.iter().filter_map(|pick| {
                if let Pick::Entry(entry) | Pick::Mastery(entry) = pick { Some(entry) } else { None }
            }),
        );
    }

    fn pool(&mut self, pool: &ChoicePool) {
        match pool {
            ChoicePool::Entries(entries) => self.require_entries(entries),
            ChoicePool::Training(trainings) => self.trainings(trainings),
            ChoicePool::Expertise(tools) => self.require_entries_of_kind(tools, EntryKind::Item),
            ChoicePool::Spells(filter) => self.require_entries_of_kind(&filter.class, EntryKind::Class),
            ChoicePool::Masteries(conditions) => self.conditions(conditions, Tier::Last),
            ChoicePool::Creatures(filters) => self.creatures(filters),
            ChoicePool::Either(pools) => pools.iter().for_each(|pool| self.pool(pool)),
            ChoicePool::ExpertiseIn(_)
            | ChoicePool::Any(_)
            | ChoicePool::Tagged(_)
            | ChoicePool::Skills
            | ChoicePool::Tools(_)
            | ChoicePool::Increase(_)
            | ChoicePool::Improvement => {}
        }
    }

    fn amount(&mut self, parts: &[AmountPart], tier: Tier, rolled: bool) {
        parts.iter().for_each(|part| self.part(part, tier, rolled));
    }

    fn part(&mut self, part: &AmountPart, tier: Tier, rolled: bool) {
        match part {
            AmountPart::Flat(_) => {}
            AmountPart::Dice(_) => self.require(rolled, || EntryError::DiceNotRolled),
            AmountPart::Of(quantity) => self.quantity(quantity, tier, rolled),
        }
    }

    fn quantity(&mut self, quantity: &Quantity, tier: Tier, rolled: bool) {
        let mut rows: &[(u8, AmountPart)] = &[];
        match quantity {
            Quantity::Mod(_) | Quantity::BestMod(_) | Quantity::SpellMod | Quantity::Proficiency => {
                self.require_earlier_tier(Tier::Scores, tier)
            }
            Quantity::AttackMod => self.require_earlier_tier(Tier::Numbers, tier),
            Quantity::Speed => self.require_earlier_tier(Tier::Numbers, tier),
            Quantity::ClassLevel(class) => self.require_entries_of_kind([class], EntryKind::Class),
            Quantity::Table(table) => {
                self.require_entries_of_kind(&table.class, EntryKind::Class);
                rows = &table.from;
            }
            Quantity::BySlot(table) => rows = table,
            Quantity::Upcast(upcast) => self.part(&upcast.each, tier, rolled),
            Quantity::Scaled(scaled) => {
                self.quantity(&scaled.of, tier, false);
                scaled.times.iter().for_each(|times| self.part(times, tier, rolled));
            }
            Quantity::Used(id) => self.resource(id),
            Quantity::SummonerAttack
            | Quantity::Level
            | Quantity::Slot
            | Quantity::Spent
            | Quantity::Rolled
            | Quantity::Damage
            | Quantity::SpellLevel => {}
        }
        self.require(rows.is_sorted_by(|a, b| a.0 < b.0), || EntryError::BadTable);
        rows.iter().for_each(|(_, row)| self.part(row, tier, rolled));
    }

    fn conditions(&mut self, conditions: &[When], tier: Tier) {
        for condition in conditions {
            match condition {
                When::Is(Circumstance::Spellcaster) => self.require_earlier_tier(Tier::Entries, tier),
                When::Is(
                    Circumstance::Bloodied
                    | Circumstance::AtZero
                    | Circumstance::SpellOnOneTarget
                    | Circumstance::Immobile,
                ) => self.require_earlier_tier(Tier::Numbers, tier),
                _ => {}
            }
            let When::That(fact) = condition else { continue };
            match fact {
                Predicate::Any(inner) | Predicate::All(inner) | Predicate::EveryWeapon(inner) => {
                    self.conditions(inner, tier)
                }
                Predicate::Not(inner) => self.conditions(std::slice::from_ref(inner), tier),
                Predicate::Score(..) => self.require_earlier_tier(Tier::Scores, tier),
                Predicate::Trained(_) => self.require_earlier_tier(Tier::Entries, tier),
                Predicate::Immune(entry) => {
                    self.require_earlier_tier(Tier::Numbers, tier);
                    self.require_switchable(entry);
                }
                Predicate::Has(entry) | Predicate::On(entry) => {
                    self.require_earlier_tier(Tier::Entries, tier);
                    self.require_entries([entry]);
                }
                Predicate::With(item) => self.require_entries_of_kind([item], EntryKind::Item),
                Predicate::Prepared(spell) => {
                    self.require_earlier_tier(Tier::Entries, tier);
                    self.require_entries_of_kind([spell], EntryKind::Spell);
                }
                Predicate::Spell(spell) => self.require_entries_of_kind([spell], EntryKind::Spell),
                Predicate::CastAs(class) | Predicate::ClassLevel(class, _) => {
                    self.require_entries_of_kind([class], EntryKind::Class)
                }
                Predicate::Level(_) | Predicate::Stage(_) => self.require_earlier_tier(Tier::Levels, tier),
                Predicate::OutOf(id) => {
                    self.require_earlier_tier(Tier::Numbers, tier);
                    self.resource(id);
                }
                Predicate::Spent(id) => self.resource(id),
                Predicate::HitPointsAtMost(_) => self.require_earlier_tier(Tier::Numbers, tier),
                Predicate::SlotLevels(..)
                | Predicate::SpellLevels(..)
                | Predicate::Property(_)
                | Predicate::School(_)
                | Predicate::Deals(_) => {}
                Predicate::Damage(_) | Predicate::DamageAtLeast(_) | Predicate::SaveForHalf(_) => {}
            }
        }
    }

    fn require_earlier_tier(&mut self, needed: Tier, tier: Tier) {
        self.require(needed < tier, || EntryError::LaterTier);
    }

    fn trainings(&mut self, trainings: &[Training]) {
        let items = trainings.iter().filter_map(|it| if let Training::Item(item) = it { Some(item) } else { None });
        self.require_entries_of_kind(items, EntryKind::Item);
    }

    fn require_entries<'r>(&mut self, entries: impl IntoIterator<Item = &'r EntryRef>) {
        for entry in entries {
            self.require(self.pack.get(entry).is_some(), || EntryError::Unknown(entry.clone()));
        }
    }

    fn require_entries_of_kind<'r>(&mut self, entries: impl IntoIterator<Item = &'r EntryRef>, kind: EntryKind) {
        for entry in entries {
            self.require(entry.kind == kind, || EntryError::WrongKind(entry.clone(), kind));
            self.require_entries([entry]);
        }
    }

    fn require_translated<'t>(&mut self, texts: impl IntoIterator<Item = &'t Localized>) {
        for text in texts {
            self.require(!text.pt.trim().is_empty() && !text.en.trim().is_empty(), || EntryError::Untranslated);
        }
    }

    fn require_valid_ids<'i>(&mut self, ids: impl IntoIterator<Item = &'i SmolStr>) {
        let mut seen = HashSet::new();
        for id in ids {
            let is_well_formed =
                !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            self.require(is_well_formed, || EntryError::BadId(id.to_string()));
            self.require(seen.insert(id), || EntryError::RepeatedId(id.to_string()));
        }
    }

    fn require(&mut self, is_valid: bool, error: impl FnOnce() -> EntryError) {
        self.errors.extend((!is_valid).then(error));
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

fn includes_itself(pack: &Pack, start: &Entry) -> bool {
    let mut seen = HashSet::new();
    let mut pending = included_entries(start);
    while let Some(next) = pending.pop() {
        if start.is(next) {
            return true;
        }
        if seen.insert(next) {
            pending.extend(pack.get(next).into_iter().flat_map(included_entries));
        }
    }
    false
}

fn included_entries(entry: &Entry) -> Vec<&EntryRef> {
    let granted = entry.effects.iter().flat_map(|effect| match &effect.kind {
        EffectKind::Grant { entries } => &entries[..],
        EffectKind::Choose(choice) => {
            if let ChoicePool::Entries(entries) = &choice.from {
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
