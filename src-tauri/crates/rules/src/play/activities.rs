//! Performs the activity of a power or a spell, once it has been paid for.

use taverna_api::{
    Error, Refusal, Result,
    action::{Aid, Test, UsageOptions},
    ids::ItemId,
    roll::RollPurpose,
    sheet::{AttackId, LifeState},
};
use taverna_content::{Activity, EntryKind, EntryRef, Knack, Pick, Recovery};

use super::{
    ActionRunner,
    durations::{ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE},
    rolling::D20Roll,
};
use crate::{
    derive::{activities::ActivityPlan, checks, resources::resource_id, triggers::SourcedTrigger},
    hero::{ActiveState, InstanceId},
};

/// What an activity is performed for.
#[derive(Clone, Default)]
pub(super) struct ActivityOwner {
    /// The item whose power or trigger it is. A state that the activity switches on lasts while that item works.
    pub item: Option<ItemId>,
    /// The instances whose spell, power or trigger it is, the most potent first.
    pub instances: Vec<InstanceId>,
    /// Whether the hero passed the activity's own save, if the player has said so.
    pub saved: Option<bool>,
}

impl ActivityOwner {
    pub fn of_trigger(found: SourcedTrigger, instances: Vec<InstanceId>) -> Self {
        // What follows from a state's trigger may outlast that state, and so its item too.
        let item = found.sourced.provenance.item.filter(|_| found.sourced.entry.item().is_some());
        Self { item, instances, saved: None }
    }
}

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn perform_activity(
        &mut self,
        plan: ActivityPlan<'a>,
        owner: &ActivityOwner,
        usage: &UsageOptions,
    ) -> Result<()> {
        let (activity, numbers, item, temporary) = (plan.activity, self.numbers, owner.item, self.hero.temporary);
        if activity.weapon_attack {
            self.attack_with_weapon(usage, plan.spell.is_some())?;
        }
        if activity.presses {
            self.hero.turn.pressed = self.hero.turn.round > 0;
        } else if activity.save.is_some() {
            self.press();
        }
        if activity.inspiration != 0 {
            self.adjust_inspiration(activity.inspiration);
        }
        if activity.revives {
            self.aid_allies(usage, Aid::Revive);
            if usage.on_self != Some(false) && self.hero.life == LifeState::Dead {
                self.revive()?;
            }
        }
        let mut rolled = None;
        let level = plan.class.map_or(numbers.hero.level(), |class| numbers.hero.class_level(&class.reference()));
        let ally_state = activity
            .lends
            .iter()
            .rfind(|(min_level, _)| i32::from(*min_level) <= level)
            .filter(|_| !usage.allies.is_empty());
        if let Some((_, state)) = ally_state {
            self.give_state_to_allies(usage, state, ActiveState::default());
        } else if let Some(view) = plan.view(numbers) {
            rolled = self.roll_activity(&plan, &view, usage)?;
            self.progress.activity.get_or_insert(view);
        }
        if let Some(skill) = activity.expert_check {
            let (bonus, ability) = (checks::skill_with_expertise(numbers, skill), Some(checks::ability_of(skill)));
            self.roll_d20_test(D20Roll { edge: usage.edge, ability, ..D20Roll::new(Test::Skill(skill), &bonus) });
        }
        if let Some(&first) = activity.skill_check.first() {
            let skill = Some(usage.skill.unwrap_or(first)).filter(|it| activity.skill_check.contains(it));
            self.roll_test(Test::Skill(skill.ok_or(Error::NotOffered)?), usage.edge)?;
        }
        self.hero.turn.dashes = self.hero.turn.dashes.saturating_add(activity.dashes.into());
        if let Some(count) = &activity.extra_attacks {
            self.gain_attacks(numbers.evaluate_flat(count, plan.cast));
        }
        let hours = activity.hours.as_ref().map(|hours| numbers.evaluate_flat(hours, plan.cast).max(1).unsigned_abs());
        let minutes = activity.minutes.as_ref().map(|amount| {
            let amount = numbers.fold_from_amount(plan.entry, amount, plan.cast).finish();
            self.roll_if_dice(RollPurpose::Other, &plan.entry.name, &amount).max(1).unsigned_abs()
        });
        let spans = [(hours, ROUNDS_PER_HOUR), (minutes, ROUNDS_PER_MINUTE)]
            .map(|(count, each)| Some(count?.saturating_mul(each)));
        let rounds_left = spans.into_iter().flatten().reduce(u32::saturating_add);
        // A spell's creatures were already summoned by `resolve_spell`, with the spell's duration.
        if let Some(summons) = activity.summons.as_ref().filter(|_| plan.spell.is_none()) {
            self.summon(&plan, summons, rounds_left, usage)?;
        }
        self.end_listed_states(activity, usage)?;
        if activity.ends_concentration {
            self.hero.drop_concentration();
        }
        let mut holder = owner.instances.first().cloned();
        if let Some(state) = &activity.switches_on {
            let is_new = owner.instances.iter().any(|id| self.hero.states.get(id).is_some_and(|it| it.is_new));
            let active = ActiveState { rounds_left, is_new, ..plan.new_instance(numbers) };
            self.give_state_to_allies(usage, state, active.clone());
            if usage.on_self != Some(false) {
                holder = Some(self.start_state(&plan, state, ActiveState { item, ..active }, usage)?);
            }
        }
        // The roll and the temporary hit points belong to the state that starts with them, or else to their own.
        if let Some(id) = holder {
            let has_just_started = self.progress.started.contains(&id);
            if let Some((active, rolled)) = self.hero.states.get_mut(&id).zip(rolled).filter(|_| has_just_started) {
                active.rolled = rolled.try_into().unwrap_or(i16::MAX);
            }
            let holds_them = || numbers.pack.get(&id.entry).is_some_and(|it| it.grants_knack(Knack::HoldsTemporary));
            let goes_with_it = !numbers.pack.procedures().temporary_outlasts_source || holds_them();
            if self.hero.temporary > temporary && !activity.ends_this && goes_with_it {
                self.hero.temporary_from = Some(id);
            }
        }
        if let Some(restores) = &activity.restores {
            let amount = numbers.fold_from_amount(plan.entry, &restores.amount, plan.cast).finish();
            let regained = self.roll_if_dice(RollPurpose::Recharge, &plan.entry.name, &amount);
            self.restore_to_pool(&resource_id(plan.entry, item, &restores.resource), regained);
        }
        if let Some(recovery) = &activity.recovers_slots {
            self.recover_slots(recovery, plan.cast, &usage.recover)?;
        }
        if let Some(level) = activity.creates_slot {
            *self.spent_slots_mut(level)? -= 1;
        }
        self.hero.turn.used.retain(|cost| Some(*cost) != activity.frees);
        if activity.refreshes && usage.on_self != Some(false) {
            self.hero.spent_pact_slots = 0;
            self.recover_resources(&[Recovery::ShortRest]);
        }
        if activity.recovers_pact_slots {
            self.hero.spent_pact_slots = 0;
        }
        if let Some(amount) = &activity.regains_pact_slots {
            let spent = Some(self.hero.spent_pact_slots).filter(|it| *it > 0).ok_or(Refusal::NothingToRecover)?;
            self.hero.spent_pact_slots = spent.saturating_sub(numbers.evaluate_flat(amount, plan.cast).max(0)).max(0);
        }
        self.hero.granted.extend(activity.bestows.clone().map(Pick::Entry));
        if activity.stays_up && self.hero.life == LifeState::Up && self.own_hit_points() == 0 {
            self.set_own_hit_points(1);
        }
        if activity.stabilizes {
            self.aid_allies(usage, Aid::Stabilize);
            if usage.on_self != Some(false) && self.require_dying().is_ok() {
                self.stabilize()?;
            }
        }
        if activity.kills {
            self.set_own_hit_points(0);
            self.hero.life = LifeState::Dead;
        }
        if let Some(save) = &activity.own_save {
            self.resolve_own_save(plan, save, owner)?;
        }
        if let Some(chance) = &activity.chance {
            self.resolve_chance(plan, chance, owner)?;
        }
        owner.instances.iter().filter(|_| activity.ends_this).for_each(|id| self.end_instance_here(id));
        if let Some(item) = item.filter(|id| activity.destroys_item && self.hero.items.contains_key(id)) {
            let destroyed = self.remove_item(item, 1)?;
            self.progress.lines.push(destroyed);
        }
        Ok(())
    }

    /// Switches on an activity's state. A form that is already on goes on for longer, unless another is chosen.
    fn start_state(
        &mut self,
        plan: &ActivityPlan,
        state: &EntryRef,
        mut active: ActiveState,
        usage: &UsageOptions,
    ) -> Result<InstanceId> {
        let entry = self.entry(state)?;
        if plan.spell.is_some() && entry.state().is_some_and(|it| it.stages.is_none()) {
            active.level = plan.cast.level;
        }
        if state.kind == EntryKind::Condition {
            // A condition takes nothing from whoever caused it but its end, so that a second bout is not listed twice.
            let item = active.item.filter(|_| entry.state().is_some_and(|it| it.stages.is_none()));
            active = ActiveState { rounds_left: active.rounds_left, item, ..ActiveState::default() };
        }
        active.form =
            self.hero.most_potent(state).filter(|_| entry.state().is_some()).and_then(|(_, it)| it.form.clone());
        let id = self.add_state(entry, active, usage.weapon)?;
        self.assume_form(&id, usage.creature.as_ref()).map(|()| id)
    }

    /// Ends the states that an activity lists, or the one of them that the player has chosen.
    fn end_listed_states(&mut self, activity: &Activity, usage: &UsageOptions) -> Result<()> {
        let mut ended: Vec<_> = activity.ends.iter().collect();
        if activity.ends_one {
            let first_had = || ended.iter().copied().find(|it| self.sheet.states.iter().any(|on| on.entry.id == **it));
            let chosen = usage.ending.as_ref().or_else(first_had).or(activity.ends.first());
            ended.retain(|it| Some(*it) == chosen);
            ended.first().ok_or(Error::NotOffered)?;
        }
        for state in ended {
            self.aid_allies(usage, Aid::End(state.clone()));
            if usage.on_self != Some(false) {
                self.remove_state_or_stage(state);
            }
        }
        Ok(())
    }

    /// Makes a melee attack, which costs nothing beyond its activity. Only a spell needs a weapon for it.
    fn attack_with_weapon(&mut self, usage: &UsageOptions, is_spell: bool) -> Result<()> {
        let is_wanted = |id: AttackId| match id {
            AttackId::Weapon(item) => usage.weapon.is_none_or(|it| it == item),
            AttackId::Unarmed | AttackId::Natural(_) => !is_spell && usage.weapon.is_none(),
            AttackId::OffHand(_) | AttackId::Shot(..) => false,
        };
        let attack = self.sheet.attacks.iter().find(|it| it.reach.is_some() && is_wanted(it.id));
        let unspent = (self.hero.turn.used.clone(), self.hero.turn.attacks_left);
        self.roll_test(Test::Attack(attack.ok_or(Refusal::NoWeapon)?.id), usage.edge)?;
        (self.hero.turn.used, self.hero.turn.attacks_left) = unspent;
        Ok(())
    }
}
