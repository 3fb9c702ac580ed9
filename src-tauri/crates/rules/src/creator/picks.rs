//! Making a pick, taking it back, and keeping it when the choice that held it goes.

use taverna_api::{
    Error, Refusal, Result,
    content::{ChoiceId, EntryKind, Pick},
    creator::{ChoiceView, Lost, OptionFace, OptionView},
};

use super::{Plan, Workshop};
use crate::{
    choices::{Question, questions},
    derive::examine,
};

/// Among more picks than this, the player would not see the oldest go.
const FEW: usize = 4;

/// A choice as it stands, with those of its picks that are the player's own.
pub(super) struct Standing {
    pub view: ChoiceView,
    own: Vec<Pick>,
}

impl Workshop<'_> {
    pub(super) fn standings(&self, plan: &Plan, whole: bool) -> Vec<Standing> {
        let resolved = self.resolve(plan);
        let standing = |view: ChoiceView| {
            let (mut own, in_use) = (resolved.own.picks(&view.id), view.picks());
            own.retain(|pick| in_use.contains(pick));
            own.truncate(in_use.len());
            Standing { view, own }
        };
        self.choices(plan, &resolved, |_, _| whole).into_iter().map(standing).collect()
    }

    pub(super) fn pick(&self, plan: &mut Plan, id: &ChoiceId, pick: Pick) -> Result<()> {
        let (Standing { view, mut own }, _) = self.find(plan, id, &pick)?;
        let earlier = if self.is_levelling() { self.held(id) } else { &[] };
        let is_feat = |pick: &Pick| matches!(pick, Pick::Entry(entry) if entry.kind == EntryKind::Feat);
        let offers = |test: fn(&Pick) -> bool| view.options.iter().any(|option| test(&option.pick));
        if offers(is_feat) && offers(|pick| matches!(pick, Pick::Increase(_))) {
            // Two increases, the older giving way, or one feat.
            own = own.pop().filter(|last| !is_feat(last) && !is_feat(&pick)).into_iter().collect();
        } else if own.contains(&pick) {
            return Ok(());
        } else if own.len() >= view.count.into() {
            let mut free = (0..own.len()).filter(|at| !earlier.contains(&own[*at]));
            let oldest = free.next().filter(|_| free.count() < FEW).ok_or(Refusal::ChoiceFull)?;
            own.remove(oldest);
        }
        let before = own.clone();
        own.push(pick);
        let is_too_high = |it: &Question| it.id == *id && it.could_be_learned(&before) && !it.could_be_learned(&own);
        if examine(self.pack, &self.resolve(plan).hero, |numbers| questions(numbers).iter().any(is_too_high)) {
            return Err(Refusal::TooManyHighSpells.into());
        }
        plan.hero.set_picks(id, own);
        Ok(())
    }

    /// The suggestions beside it become the player's own, and the gap stays open.
    pub(super) fn unpick(&self, plan: &mut Plan, id: &ChoiceId, pick: &Pick) -> Result<()> {
        let (Standing { view, mut own }, option) = self.find(plan, id, pick)?;
        if option.kept {
            return Err(Refusal::KeptPick.into());
        }
        own.extend(view.picks().into_iter().filter(|it| !own.contains(it)).collect::<Vec<_>>());
        own.retain(|other| other != pick);
        plan.hero.set_picks(id, own);
        plan.left_open.insert(id.clone());
        Ok(())
    }

    /// Moves the picks of the choices that are gone into new ones that offer them, as a fighter's Athletics suits a
    /// barbarian. A choice that the player has answered before keeps that answer.
    pub(super) fn carry_over(&self, before: &[Standing], plan: &mut Plan) {
        let now = self.standings(plan, true);
        let has = |standings: &[Standing], id: &ChoiceId| standings.iter().any(|it| it.view.id == *id);
        let fresh: Vec<_> = now.iter().filter(|it| it.own.is_empty() && !has(before, &it.view.id)).collect();
        for gone in before.iter().filter(|it| !has(&now, &it.view.id)) {
            let is_its_twin = |other: &Standing| line(&other.view.id) == line(&gone.view.id);
            for pick in &gone.own {
                let takes_it = |new: &&&Standing| {
                    let Some(option) = new.view.options.iter().find(|option| option.pick == *pick) else {
                        return false;
                    };
                    let moves_freely = new.view.trains || matches!(option.face, OptionFace::Spell { .. });
                    (moves_freely || is_its_twin(new)) && plan.hero.picks(&new.view.id).len() < new.view.count.into()
                };
                if let Some(new) = fresh.iter().filter(takes_it).min_by_key(|new| !is_its_twin(new)) {
                    let picks = [plan.hero.picks(&new.view.id), vec![pick.clone()]].concat();
                    plan.hero.set_picks(&new.view.id, picks);
                }
            }
        }
    }

    /// The player's own picks of `before` that are in use nowhere now.
    pub(super) fn lost(&self, before: Vec<Standing>, plan: &Plan) -> Vec<Lost> {
        let now = self.standings(plan, false);
        let lost = |Standing { view, own }: Standing| {
            let is_lost = |pick: &Pick| own.contains(pick) && now.iter().all(|it| !it.view.picks().contains(pick));
            let picks: Vec<_> = view.options.into_iter().filter(|it| is_lost(&it.pick)).map(|it| it.face).collect();
            (!picks.is_empty()).then_some(Lost { choice: view.name, picks })
        };
        before.into_iter().filter_map(lost).collect()
    }

    fn find(&self, plan: &Plan, id: &ChoiceId, pick: &Pick) -> Result<(Standing, OptionView)> {
        let standing = self.standings(plan, true).into_iter().find(|it| it.view.id == *id).ok_or(Error::NotOffered)?;
        let option = standing.view.options.iter().find(|it| it.pick == *pick).ok_or(Error::NotOffered)?.clone();
        Ok((standing, option))
    }
}

/// A choice's id without the entry that offers it.
fn line(choice: &ChoiceId) -> Option<&str> {
    Some(choice.0.split_once('/')?.1)
}
