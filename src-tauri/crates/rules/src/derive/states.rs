//! The list of what is switched on: each instance, and each condition that follows from something else.

use taverna_api::sheet::{DormantReason, StateView};
use taverna_content::{EffectKind, Entry};

use super::build::{Build, form_effect};
use crate::hero::{ActiveState, InstanceId};

pub(super) fn states(build: &Build) -> Vec<StateView> {
    let instance = |(id, active): (&InstanceId, &ActiveState)| {
        let entry = build.pack.get(&id.entry)?;
        let is_outdone = build.hero.most_potent(&id.entry).is_some_and(|(best, _)| best != id);
        let dormant = match is_immune_to_all_of(build, entry) {
            true => Some(DormantReason::Immune),
            false => (is_outdone || !build.has(entry)).then_some(DormantReason::Outdone),
        };
        Some(StateView {
            number: id.number,
            rounds_left: active.rounds_left.map(|left| left.max(1)),
            stage: entry.state().and_then(|facts| facts.stages).map(|_| active.level),
            upcast: entry.spell().filter(|facts| active.level > facts.level).map(|_| active.level),
            caster: active.ally.as_ref().map(|(_, name)| name.clone()),
            concentrated: active.concentrated,
            dormant,
            switchable: true,
            awaits_form: active.form.is_none() && form_effect(entry).is_some(),
            ..implied(entry)
        })
    };
    let has_no_instance = |entry: &&Entry| build.hero.instances_of(&entry.reference()).next().is_none();
    let switchable_kinds =
        build.entries.iter().map(|(entry, _)| *entry).filter(|it| it.state().is_some() || it.spell().is_some());
    build.hero.states.iter().filter_map(instance).chain(switchable_kinds.filter(has_no_instance).map(implied)).collect()
}

fn implied(entry: &Entry) -> StateView {
    let (number, rounds_left, stage, upcast, caster, concentrated, dormant, switchable, awaits_form) =
        Default::default();
    let (entry, text) = (entry.named(), entry.text.clone());
    StateView {
        entry,
        number,
        text,
        rounds_left,
        stage,
        upcast,
        caster,
        concentrated,
        dormant,
        switchable,
        awaits_form,
    }
}

/// Returns whether the hero is immune to the entry, or to each condition of an entry that does nothing else.
pub(crate) fn is_immune_to_all_of(build: &Build, entry: &Entry) -> bool {
    if build.suspended.is_empty() {
        return false;
    }
    let is_aside = |kind: &&EffectKind| matches!(kind, EffectKind::Trigger(_) | EffectKind::Note { .. });
    let mut effects = entry.effects.iter().map(|it| &it.kind).filter(|it| !is_aside(it)).peekable();
    let is_suspended = |kind: &EffectKind| {
        matches!(
            kind,
            EffectKind::Grant { entries } if entries.iter().all(|it| build.suspended.contains(&it))
        )
    };
    build.suspended.iter().any(|it| entry.is(it)) || (effects.peek().is_some() && effects.all(is_suspended))
}
