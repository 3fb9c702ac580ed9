//! Checks powers, triggers and what they do.

use smol_str::SmolStr;
use taverna_content::{
    Activity, CreatureFilter, EffectKind, Entry, EntryKind, EntryRef, Moment, Power, PowerTrigger, Trigger,
};

use super::{EntryError, Pack, Tier, Validator};

impl Validator<'_> {
    pub(super) fn power(&mut self, power: &Power) {
        self.require_translated(&power.name);
        power.spends.iter().for_each(|id| self.resource(id));
        self.require_entries_of_kind(power.casts.iter().flat_map(|casts| &casts.spell), EntryKind::Spell);
        if let Some(PowerTrigger::Fall { during, .. }) = &power.at {
            self.require_entries_of_kind([during], EntryKind::State);
        }
        self.activity(&power.does);
    }

    pub(super) fn trigger(&mut self, trigger: &Trigger) {
        self.require_translated(trigger.name.iter().chain(&trigger.question));
        trigger.spends.iter().for_each(|id| self.resource(id));
        let (does, outcomes) = (&trigger.does, trigger.does.with_outcomes());
        let is_only_at = |moment| trigger.on.iter().all(|it| *it == moment);
        let changes_damage = |it: &&Activity| it.reduces.is_some() || it.halves || it.negates;
        let cannot_wait = |it: &Moment| matches!(it, Moment::Ends | Moment::Change | Moment::DamageIncoming);
        let can_ask = !trigger.on.iter().any(cannot_wait);
        let fits = !trigger.on.is_empty()
            && (can_ask || !trigger.asks)
            && (does.ends_this || !trigger.on.contains(&Moment::Change))
            && (is_only_at(Moment::DamageIncoming) || !outcomes.iter().any(changes_damage))
            && (is_only_at(Moment::WouldDrop) || !outcomes.iter().any(|it| it.stays_up));
        self.require(fits, || EntryError::WrongMoment(trigger.id.to_string()));
        self.activity(does);
    }

    pub(super) fn activity(&mut self, activity: &Activity) {
        activity.with_outcomes().into_iter().for_each(|it| self.one_activity(it));
    }

    fn one_activity(&mut self, activity: &Activity) {
        self.require_entries_of_kind(activity.lends.iter().map(|(_, state)| state), EntryKind::State);
        let damage_amounts = activity.damage.iter().chain(&activity.backlash).map(|damage| &damage.amount);
        let restored = activity.restores.iter().map(|restores| &restores.amount);
        for rolled in
            damage_amounts.chain(restored).chain(&activity.heals).chain(&activity.temporary).chain(&activity.roll)
        {
            self.amount(rolled, Tier::Last, true);
        }
        let (dc, levels) =
            (activity.save.iter().flat_map(|save| &save.dc), activity.recovers_slots.iter().map(|it| &it.levels));
        for unrolled in dc.chain(levels).chain(&activity.beams).chain(&activity.attack_bonus).chain(&activity.hours) {
            self.amount(unrolled, Tier::Last, false);
        }
        activity.switches_on.iter().chain(&activity.ends).for_each(|it| self.require_switchable(it));
        self.require_entries_of_kind(activity.save.iter().flat_map(|it| &it.inflicts), EntryKind::Condition);
        for need in &activity.needs {
            self.require_translated([&need.text]);
            self.conditions(&need.when, Tier::Last);
        }
        activity.reduces.iter().chain(&activity.minutes).for_each(|amount| self.amount(amount, Tier::Last, true));
        activity
            .regains_pact_slots
            .iter()
            .chain(&activity.extra_attacks)
            .for_each(|amount| self.amount(amount, Tier::Last, false));
        activity.own_save.iter().flat_map(|it| &it.dc).for_each(|dc| self.amount(dc, Tier::Last, false));
        activity.restores.iter().for_each(|restores| self.resource(&restores.resource));
        self.require(activity.creates_slot.is_none_or(|level| (1..=9).contains(&level)), || EntryError::BadSpellLevel);
        self.require_entries_of_kind(&activity.bestows, EntryKind::Feature);
        activity.summons.iter().for_each(|summons| self.creatures(&summons.from));
    }

    pub(super) fn creatures(&mut self, rows: &[CreatureFilter]) {
        for row in rows {
            self.require_entries_of_kind(&row.among, EntryKind::Creature);
            row.challenge_by.iter().chain(&row.count).for_each(|amount| self.amount(amount, Tier::Last, false));
            self.conditions(&row.when, Tier::Last);
        }
    }

    pub(super) fn resource(&mut self, wanted: &SmolStr) {
        let gives = |entry: &Entry| {
            entry.effects.iter().any(|effect| matches!(&effect.kind, EffectKind::Resource { id, .. } if id == wanted))
        };
        let is_in = |pack: &Pack| pack.entries().any(|it| it.item().is_none() && gives(it));
        let shared =
            || self.entry.item().is_none() && (is_in(self.pack) || self.pack.other_built_in().is_some_and(is_in));
        self.require(gives(self.entry) || shared(), || EntryError::UnknownResource(wanted.to_string()));
    }

    pub(super) fn require_switchable(&mut self, entry: &EntryRef) {
        let switchable = matches!(entry.kind, EntryKind::State | EntryKind::Condition | EntryKind::Spell);
        self.require(switchable, || EntryError::NotSwitchable(entry.clone()));
        self.require_entries([entry]);
    }
}
