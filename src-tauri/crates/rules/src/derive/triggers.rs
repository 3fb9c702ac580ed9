//! A hero's triggers, and the questions that they are waiting on.

use taverna_api::sheet::{PowerId, QuestionView};
use taverna_content::{EffectKind, Moment, OwnSave, Trigger, language::Localized};

use super::{
    activities::{self, ActivityPlan},
    build::{CastContext, SourcedEffect},
    numbers::Numbers,
};
use crate::hero::Question;

/// A trigger that the hero has, with the effect that it comes from.
#[derive(Clone, Copy)]
pub(crate) struct SourcedTrigger<'a> {
    pub sourced: SourcedEffect<'a>,
    pub trigger: &'a Trigger,
}

impl<'a> SourcedTrigger<'a> {
    pub fn new(sourced: SourcedEffect<'a>) -> Option<Self> {
        if let EffectKind::Trigger(trigger) = &sourced.effect.kind { Some(Self { sourced, trigger }) } else { None }
    }

    pub fn id(&self) -> PowerId {
        PowerId {
            entry: self.sourced.entry.reference(),
            id: self.trigger.id.clone(),
            item: self.sourced.provenance.item,
        }
    }

    pub fn name(&self) -> &'a Localized {
        self.trigger.name.as_ref().unwrap_or(&self.sourced.entry.name)
    }

    /// Plans the trigger's activity, for a moment with this much damage or healing.
    pub fn plan(&self, numbers: &Numbers<'a>, amount: i32) -> ActivityPlan<'a> {
        let plan = activities::plan_activity(numbers, &self.sourced, &self.trigger.does, None, 1);
        ActivityPlan { cast: CastContext { damage: amount.try_into().unwrap_or(i16::MAX), ..plan.cast }, ..plan }
    }
}

pub(crate) fn at_moment<'a>(numbers: &Numbers<'a>, moment: Moment) -> impl Iterator<Item = SourcedTrigger<'a>> {
    numbers.triggers.iter().copied().filter_map(SourcedTrigger::new).filter(move |it| it.trigger.on.contains(&moment))
}

/// Returns the trigger that asked a question, unless the hero has lost it since.
pub(crate) fn asker<'a>(numbers: &Numbers<'a>, question: &Question) -> Option<SourcedTrigger<'a>> {
    at_moment(numbers, question.moment).find(|it| it.id() == question.trigger)
}

/// Returns the DC of a save that the hero makes, or `None` if it is that of a caster whom the sheet does not know.
pub(crate) fn own_save_dc(numbers: &Numbers, save: &OwnSave, cast: CastContext) -> Option<i32> {
    save.dc.as_ref().map(|dc| numbers.evaluate_flat(dc, cast)).or(cast.dc.map(i32::from))
}

pub(super) fn questions(numbers: &Numbers) -> Vec<QuestionView> {
    let view = |question: &Question| {
        let asker = asker(numbers, question)?;
        let (plan, save) = (asker.plan(numbers, question.amount), asker.trigger.does.own_save.as_ref());
        Some(QuestionView {
            trigger: question.trigger.clone(),
            source: asker.sourced.entry.named(),
            name: asker.name().clone(),
            moment: question.moment,
            question: asker.trigger.question.clone(),
            deed: plan.view(numbers),
            save: save.map(|save| (save.ability, own_save_dc(numbers, save, plan.cast))),
        })
    };
    numbers.hero.questions.iter().filter_map(view).collect()
}

pub(super) fn awaits_turn_end(numbers: &Numbers) -> bool {
    let hero = numbers.hero;
    let has_run_out = || hero.states.values().any(|it| it.rounds_left == Some(0) && it.ally.is_none());
    let is_due = |it: SourcedTrigger| {
        numbers.conditions_hold(&it.sourced.effect.when, it.sourced.provenance, &Default::default())
    };
    hero.turn.round > 0 && !hero.turn.ended && (has_run_out() || at_moment(numbers, Moment::TurnEnd).any(is_due))
}
