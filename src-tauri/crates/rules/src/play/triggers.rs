//! Runs the triggers that a moment sets off.

use smol_str::SmolStr;
use taverna_api::{
    Result,
    action::UsageOptions,
    figure::Source,
    history::{Label, StepAmount, StepKind},
    ids::ItemId,
    sheet::AttackId,
};
use taverna_content::{Cost, EffectKind, Entry, EntryRef, Knack, Moment};

use super::{ActionRunner, activities::ActivityOwner, label_with_subject, plain_label};
use crate::{
    derive::{
        attacks,
        build::{CastContext, Provenance, SourcedEffect},
        numbers::{DamageFacts, EvalContext, Numbers, applies_to_attack, source},
        resources::resource_id,
        states::is_immune_to_all_of,
        triggers::{SourcedTrigger, at_moment, own_save_dc},
    },
    hero::{ActiveState, InstanceId, Instances, Question},
};

/// A moment that has come, with what a trigger's conditions and amounts may ask about it.
#[derive(Clone)]
pub(super) struct Occurrence {
    pub moment: Moment,
    pub subject: Subject,
    pub damage: Option<DamageFacts>,
}

#[derive(Clone)]
pub(super) enum Subject {
    Hero,
    Attack(AttackId),
    /// A spell, with how it is cast.
    Spell(EntryRef, CastContext),
    /// What gave a d20 test its bonuses and its edges.
    Helpers(Vec<Source>),
    Resource(SmolStr),
    Started(EntryRef),
    /// An entry that has ended, as it was, and how long ago: in rounds, and whether a turn began as they passed.
    Ended(EntryRef, Box<ActiveState>, (u32, bool)),
}

impl Occurrence {
    pub fn at(moment: Moment) -> Self {
        Self::about(moment, Subject::Hero)
    }

    pub fn about(moment: Moment, subject: Subject) -> Self {
        Self { moment, subject, damage: None }
    }

    pub fn with_damage(self, damage: DamageFacts) -> Self {
        Self { damage: Some(damage), ..self }
    }

    /// Returns the moment's damage or healing, or else the level of its spell.
    pub fn amount(&self) -> i32 {
        let spell_level = if let Subject::Spell(_, cast) = self.subject { cast.level.into() } else { 0 };
        self.damage.map_or(spell_level, |it| it.amount)
    }
}

/// How the hero was before a phase, for finding out what the phase started and ended.
pub(super) struct Snapshot {
    instances: Instances,
    /// The states and conditions that were on, with or without an instance.
    present: Vec<EntryRef>,
    armor: Option<ItemId>,
}

impl Snapshot {
    pub fn of(numbers: &Numbers) -> Self {
        let present = numbers.entries.iter().filter(|(entry, _)| entry.state().is_some()).map(|(it, _)| it.reference());
        // A form hides the armor without taking it off.
        let armor = numbers.equipped().find(|it| it.is_body_armor()).map(|it| it.id);
        Self { instances: numbers.hero.states.clone(), present: present.collect(), armor }
    }

    /// Returns the moments that the differences from this snapshot amount to.
    pub fn changes(
        self,
        numbers: &Numbers,
        (passed, turn_began): (u32, bool),
        recalled: &[InstanceId],
    ) -> Vec<Occurrence> {
        let now = Self::of(numbers);
        let has_instance = |instances: &Instances, entry: &EntryRef| instances.keys().any(|it| it.entry == *entry);
        let carries_on =
            |entry: &EntryRef| self.instances.keys().any(|it| it.entry == *entry && now.instances.contains_key(it));
        let mut ended: Vec<_> =
            self.instances.iter().filter(|(id, _)| !carries_on(&id.entry) && !recalled.contains(id)).collect();
        ended.sort_by(|(a, one), (b, other)| a.entry.cmp(&b.entry).then(other.potency().cmp(&one.potency())));
        ended.dedup_by_key(|(id, _)| &id.entry);
        let ended = ended.into_iter().map(|(id, active)| {
            let ago = passed.saturating_sub(active.rounds_left.unwrap_or(passed));
            Subject::Ended(id.entry.clone(), Box::new(active.clone()), (ago, turn_began))
        });
        let lapsed = self.present.iter().filter(|it| !now.present.contains(it) && !has_instance(&self.instances, it));
        let ended = ended.chain(lapsed.map(|it| Subject::Ended(it.clone(), Box::default(), (0, false))));

        let mut started: Vec<_> =
            now.instances.keys().filter(|it| !self.instances.contains_key(it)).map(|it| &it.entry).collect();
        started.extend(now.present.iter().filter(|it| !self.present.contains(it) && !has_instance(&now.instances, it)));
        started.dedup();
        let started = started.into_iter().map(|it| Occurrence::about(Moment::Starts, Subject::Started(it.clone())));
        let donned = (now.armor.is_some() && now.armor != self.armor).then(|| Occurrence::at(Moment::ArmorDonned));
        let ended = ended.map(|it| Occurrence::about(Moment::Ends, it));
        ended.chain(started).chain(donned).chain([Occurrence::at(Moment::Change)]).collect()
    }
}

/// Returns the triggers that an occurrence sets off, each with the instances that it acts for. `started` lists the
/// instances that began in this action.
pub(super) fn set_off_by<'a>(
    numbers: &Numbers<'a>,
    occurrence: &Occurrence,
    started: &[InstanceId],
) -> Vec<(SourcedTrigger<'a>, Vec<InstanceId>)> {
    let moment = occurrence.moment;
    let candidates: Vec<_> = match &occurrence.subject {
        Subject::Ended(entry, active, _) => {
            numbers.pack.get(entry).map_or(Vec::new(), |it| on_ending(numbers, it, active))
        }
        _ => at_moment(numbers, moment).collect(),
    };
    if candidates.is_empty() {
        return Vec::new();
    }
    let attack = if let Subject::Attack(id) = occurrence.subject { attacks::context_of(numbers, id) } else { None };
    let (spell, cast) = match &occurrence.subject {
        Subject::Spell(spell, cast) => (numbers.pack.get(spell), *cast),
        _ => Default::default(),
    };
    let context = EvalContext {
        attack: attack.as_ref(),
        spell,
        cast,
        damage: occurrence.damage.as_ref(),
        ..EvalContext::default()
    };
    let applies = |SourcedTrigger { sourced, .. }: &SourcedTrigger| {
        let is_concerned = match &occurrence.subject {
            Subject::Started(entry) => sourced.entry.is(entry),
            Subject::Helpers(sources) => sources.contains(&source(sourced.entry)),
            Subject::Resource(id) => charges_of(sourced).as_ref() == Some(id),
            _ if moment == Moment::Hit || (moment == Moment::Attack && sourced.entry.item().is_some()) => {
                applies_to_attack(sourced, &context)
            }
            _ => true,
        };
        // A second copy of an item adds nothing, but has charges and attacks of its own.
        let counts =
            !sourced.repeated || moment == Moment::LastCharge || sourced.provenance.is_weapon && attack.is_some();
        is_concerned && counts && numbers.conditions_hold(&sourced.effect.when, sourced.provenance, &context)
    };
    let with_instances = |found: SourcedTrigger<'a>| {
        let mut instances: Vec<_> = numbers.hero.instances_of(&found.sourced.entry.reference()).collect();
        let has_instances = !instances.is_empty();
        match moment {
            Moment::Ends => return Some((found, Vec::new())),
            Moment::Starts => instances.sort_by_key(|(id, _)| !started.contains(id)),
            Moment::Change | Moment::DamageDealt => {}
            _ => instances.retain(|(id, _)| !started.contains(id)),
        }
        if moment != Moment::Starts {
            instances.sort_by_key(|(_, active)| std::cmp::Reverse(active.potency()));
        }
        // These moments use up only the instance that counts. Any other, such as damage to a sleeper, concerns them
        // all.
        let concerns_one =
            matches!(moment, Moment::Starts | Moment::HelpedRoll | Moment::DamageIncoming | Moment::WouldDrop);
        instances.truncate(if concerns_one || found.trigger.does.own_save.is_some() { 1 } else { usize::MAX });
        (has_instances != instances.is_empty())
            .then(|| (found, instances.into_iter().map(|(id, _)| id.clone()).collect()))
    };
    candidates.into_iter().filter(applies).filter_map(with_instances).collect()
}

/// Returns the id of the first resource of the item that an effect belongs to.
fn charges_of(sourced: &SourcedEffect) -> Option<SmolStr> {
    sourced.entry.effects.iter().find_map(|effect| match &effect.kind {
        EffectKind::Resource { id, .. } => Some(resource_id(sourced.entry, sourced.provenance.item, id)),
        _ => None,
    })
}

/// Returns the triggers for the end of an entry, which the hero no longer has.
fn on_ending<'a>(numbers: &Numbers<'a>, entry: &'a Entry, active: &ActiveState) -> Vec<SourcedTrigger<'a>> {
    let (cast, level) = (Some(CastContext::of_instance(Some(entry), active)), numbers.hero.level());
    let provenance = Provenance { root: Some(entry), level, item: active.item, is_weapon: false, cast };
    let effects = entry.effects.iter().filter(|effect| i32::from(effect.level) <= level.max(1));
    let triggers =
        effects.filter_map(|effect| SourcedTrigger::new(SourcedEffect { entry, effect, provenance, repeated: false }));
    triggers.filter(|it| it.trigger.on.contains(&Moment::Ends)).collect()
}

impl<'a> ActionRunner<'a, '_> {
    /// Notes a moment. Its triggers run once this phase is over.
    pub(super) fn reach(&mut self, occurrence: Occurrence) {
        self.progress.due.push(occurrence);
    }

    pub(super) fn run_triggers(&mut self, occurrence: &Occurrence) {
        for (found, instances) in self.payable_triggers(occurrence) {
            let (plan, save) = (found.plan(self.numbers, 0), found.trigger.does.own_save.as_ref());
            let lacks_dc = save.is_some_and(|save| own_save_dc(self.numbers, save, plan.cast).is_none());
            if found.trigger.asks || (lacks_dc && occurrence.moment != Moment::Ends) {
                self.ask(found, occurrence);
            } else if instances.is_empty() || instances.iter().any(|it| self.hero.states.contains_key(it)) {
                let (first_new, owner) = (self.progress.started.len(), ActivityOwner::of_trigger(found, instances));
                self.run_with_line(found, occurrence.amount(), &owner);
                if let Subject::Ended(_, _, ago) = occurrence.subject {
                    self.backdate(first_new, ago);
                }
            }
        }
    }

    /// Returns the triggers that an occurrence sets off, without those that the hero cannot pay for.
    pub(super) fn payable_triggers(&self, occurrence: &Occurrence) -> Vec<(SourcedTrigger<'a>, Vec<InstanceId>)> {
        let mut found = set_off_by(self.numbers, occurrence, &self.progress.started);
        found.retain(|(SourcedTrigger { sourced, trigger }, _)| {
            let pool = trigger.spends.as_ref().map(|id| resource_id(sourced.entry, sourced.provenance.item, id));
            let can_react =
                || !self.hero.turn.used.contains(&Cost::Reaction) && !self.numbers.has_knack(Knack::NoReactions);
            pool.is_none_or(|id| self.uses_left(&id) > 0) && (trigger.cost != Cost::Reaction || can_react())
        });
        found
    }

    pub(super) fn ask(&mut self, found: SourcedTrigger, occurrence: &Occurrence) {
        // A creature's sheet keeps no questions, since the master answers them at the table.
        let is_creature = self.numbers.creature_body.is_some_and(|body| body.form.is_none());
        if !is_creature && !is_immune_to_all_of(self.numbers, found.sourced.entry) {
            let (trigger, moment) = (found.id(), occurrence.moment);
            self.hero.questions.retain(|it| it.trigger != trigger);
            self.hero.questions.push(Question { trigger, moment, amount: occurrence.amount() });
            self.progress.fallback_label.get_or_insert(label_with_subject(StepKind::Ask, found.name()));
        }
    }

    pub(super) fn pay_for_trigger(&mut self, SourcedTrigger { sourced, trigger }: SourcedTrigger) -> Result<()> {
        self.spend_turn_cost(trigger.cost);
        let pool = trigger.spends.as_ref().map(|id| resource_id(sourced.entry, sourced.provenance.item, id));
        pool.map_or(Ok(()), |id| self.spend_from_pool(&id, 1))
    }

    /// Runs a trigger, and adds a line to the step for what it did. One that cannot apply, as healing cannot to the
    /// dead, does nothing.
    pub(super) fn run_with_line(&mut self, found: SourcedTrigger<'a>, amount: i32, owner: &ActivityOwner) {
        let (before, hit_points, first_roll) = (self.hero.clone(), self.current_hit_points(), self.rolls.len());
        let (plan, shown) =
            (found.plan(self.numbers, amount), (self.progress.activity.take(), self.progress.damage.take()));
        let result =
            self.pay_for_trigger(found).and_then(|()| self.perform_activity(plan, owner, &UsageOptions::default()));
        (self.progress.activity, self.progress.damage) = shown;
        // The line tells what a fixed amount did, so only a roll of dice, or damage for the table to apply, is shown.
        let deals_damage = !plan.activity.damage.is_empty();
        let _plain = self
            .rolls
            .extract_if(first_roll.., |it| !deals_damage && it.parts.iter().all(|it| it.dice.is_empty()))
            .count();
        if result.is_err() {
            self.hero = before;
            return;
        }
        let mut steps = Vec::new();
        match (hit_points, self.current_hit_points()) {
            (before, after) if after > before => steps.push(Label::Healed { before, after }),
            (before, after) if after < before => {
                steps.push(Label::Damaged { amount: before - after, kind: None, before, after })
            }
            _ => {}
        }
        if self.hero.temporary > before.temporary {
            steps.push(plain_label(StepKind::GainTemporary).with_amounts([StepAmount::HitPoints(self.hero.temporary)]));
        }
        let started =
            self.hero.states.iter().filter(|(id, now)| before.states.get(id).is_none_or(|old| old.level < now.level));
        let started = started.filter_map(|(id, _)| self.numbers.pack.get(&id.entry));
        steps.extend(started.map(|state| label_with_subject(StepKind::SwitchOn, &state.name)));
        // What ended gets its line at the end of the action.
        let changed_more = (&self.hero.spent, &self.hero.items, self.hero.life)
            != (&before.spent, &before.items, before.life)
            || (self.hero.inspiration, self.hero.spent_slots) != (before.inspiration, before.spent_slots);
        let is_routine = plan.activity.restores.is_some() && found.trigger.on.contains(&Moment::TurnEnd);
        if steps.is_empty()
            && !is_routine
            && (changed_more || self.hero.states != before.states && !plan.activity.ends_this)
        {
            self.progress.lines.push(Label::Used { power: found.name().clone() });
        }
        self.progress
            .lines
            .extend(steps.into_iter().map(|step| Label::Of { who: found.name().clone(), step: Box::new(step) }));
    }
}
