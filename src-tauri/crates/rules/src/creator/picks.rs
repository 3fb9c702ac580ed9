//! Makes a pick, takes it back, and carries it over when its choice disappears.

use taverna_api::{
    Error, Refusal, Result,
    creator::{ChoiceView, LostPicks, OptionDisplay, OptionView},
};
use taverna_content::{ChoiceId, EntryKind, Pick};

use super::{DraftEditor, DraftPlan};
use crate::{
    choices::{HeroChoice, hero_choices},
    derive::with_numbers,
};

/// A new pick replaces the oldest one in a full choice only up to this many replaceable picks. Among more, the player
/// would not notice the oldest one go.
const MAX_PICKS_TO_REPLACE_OLDEST: usize = 4;

/// A choice's current view, with the picks in it that the player made, as opposed to suggestions.
pub(super) struct ChoiceState {
    pub view: ChoiceView,
    own_picks: Vec<Pick>,
}

impl DraftEditor<'_> {
    pub(super) fn choice_states(&self, plan: &DraftPlan, all_options: bool) -> Vec<ChoiceState> {
        let resolved = self.resolve(plan);
        let state = |view: ChoiceView| {
            let (mut own_picks, in_use) = (resolved.without_suggestions.picks(&view.id), view.picks());
            own_picks.retain(|pick| in_use.contains(pick));
            own_picks.truncate(in_use.len());
            ChoiceState { view, own_picks }
        };
        self.choices(plan, &resolved, |_, _| all_options).into_iter().map(state).collect()
    }

    pub(super) fn pick(&self, plan: &mut DraftPlan, id: &ChoiceId, pick: Pick) -> Result<()> {
        let (ChoiceState { view, mut own_picks }, _) = self.find_option(plan, id, &pick)?;
        let earlier = if self.is_levelling() { self.base_picks_for(id) } else { &[] };
        let is_feat = |pick: &Pick| matches!(pick, Pick::Entry(entry) if entry.kind == EntryKind::Feat);
        let offers = |test: fn(&Pick) -> bool| view.options.iter().any(|option| test(&option.pick));
        if offers(is_feat) && offers(|pick| matches!(pick, Pick::Increase(_))) {
            // The choice takes two increases or one feat. A third increase replaces the older of the two.
            own_picks = own_picks.pop().filter(|last| !is_feat(last) && !is_feat(&pick)).into_iter().collect();
        } else if own_picks.contains(&pick) {
            return Ok(());
        } else if own_picks.len() >= view.count.into() {
            let mut replaceable = (0..own_picks.len()).filter(|at| !earlier.contains(&own_picks[*at]));
            let oldest = replaceable
                .next()
                .filter(|_| replaceable.count() < MAX_PICKS_TO_REPLACE_OLDEST)
                .ok_or(Refusal::ChoiceFull)?;
            own_picks.remove(oldest);
        }
        let before = own_picks.clone();
        own_picks.push(pick);
        let is_too_high =
            |it: &HeroChoice| it.id == *id && it.could_be_learned(&before) && !it.could_be_learned(&own_picks);
        if with_numbers(self.pack, &self.resolve(plan).hero, |numbers| hero_choices(numbers).iter().any(is_too_high)) {
            return Err(Refusal::TooManyHighSpells.into());
        }
        plan.hero.set_picks(id, own_picks);
        Ok(())
    }

    /// Removes a pick. The choice's other suggested picks become the player's own, and no suggestion fills the gap.
    pub(super) fn unpick(&self, plan: &mut DraftPlan, id: &ChoiceId, pick: &Pick) -> Result<()> {
        let (ChoiceState { view, mut own_picks }, option) = self.find_option(plan, id, pick)?;
        if option.kept {
            return Err(Refusal::KeptPick.into());
        }
        own_picks.extend(view.picks().into_iter().filter(|it| !own_picks.contains(it)).collect::<Vec<_>>());
        own_picks.retain(|other| other != pick);
        plan.hero.set_picks(id, own_picks);
        plan.left_open.insert(id.clone());
        Ok(())
    }

    /// Moves the picks of choices that have disappeared into new choices that offer them, as a fighter's Athletics
    /// moves to a barbarian. A choice that the player has answered before keeps that answer.
    pub(super) fn carry_over_picks(&self, before: &[ChoiceState], plan: &mut DraftPlan) {
        let after = self.choice_states(plan, true);
        let has = |states: &[ChoiceState], id: &ChoiceId| states.iter().any(|it| it.view.id == *id);
        let new_choices: Vec<_> =
            after.iter().filter(|it| it.own_picks.is_empty() && !has(before, &it.view.id)).collect();
        for removed in before.iter().filter(|it| !has(&after, &it.view.id)) {
            let has_same_local_id = |other: &ChoiceState| local_id(&other.view.id) == local_id(&removed.view.id);
            for pick in &removed.own_picks {
                let accepts_pick = |candidate: &&&ChoiceState| {
                    let Some(option) = candidate.view.options.iter().find(|option| option.pick == *pick) else {
                        return false;
                    };
                    let moves_freely = candidate.view.trains || matches!(option.face, OptionDisplay::Spell { .. });
                    (moves_freely || has_same_local_id(candidate))
                        && plan.hero.picks(&candidate.view.id).len() < candidate.view.count.into()
                };
                if let Some(candidate) =
                    new_choices.iter().filter(accepts_pick).min_by_key(|candidate| !has_same_local_id(candidate))
                {
                    let picks = [plan.hero.picks(&candidate.view.id), vec![pick.clone()]].concat();
                    plan.hero.set_picks(&candidate.view.id, picks);
                }
            }
        }
    }

    /// Returns the player's own picks in `before` that are no longer in use in any choice.
    pub(super) fn lost_picks(&self, before: Vec<ChoiceState>, plan: &DraftPlan) -> Vec<LostPicks> {
        let after = self.choice_states(plan, false);
        let lost = |ChoiceState { view, own_picks }: ChoiceState| {
            let is_lost =
                |pick: &Pick| own_picks.contains(pick) && after.iter().all(|it| !it.view.picks().contains(pick));
            let picks: Vec<_> = view.options.into_iter().filter(|it| is_lost(&it.pick)).map(|it| it.face).collect();
            (!picks.is_empty()).then_some(LostPicks { choice: view.name, picks })
        };
        before.into_iter().filter_map(lost).collect()
    }

    fn find_option(&self, plan: &DraftPlan, id: &ChoiceId, pick: &Pick) -> Result<(ChoiceState, OptionView)> {
        let state = self.choice_states(plan, true).into_iter().find(|it| it.view.id == *id).ok_or(Error::NotOffered)?;
        let option = state.view.options.iter().find(|it| it.pick == *pick).ok_or(Error::NotOffered)?.clone();
        Ok((state, option))
    }
}

/// Returns a choice's id without the entry that offers it.
fn local_id(choice: &ChoiceId) -> Option<&str> {
    Some(choice.0.split_once('/')?.1)
}
