//! Reacting to damage that the master has already dealt. The damage is taken back, and taken again with the reaction.

use taverna_api::{
    Error, Refusal, Result,
    action::Action,
    hero::Intent,
    history::Label,
    ids::ActionId,
    turn::{DamageReaction, ReactionEffect},
};
use taverna_rules::{Hero, Pack, reactions_to};
use taverna_store::{StoredHero, Transaction};

use crate::documents;

/// The master's damage that is the hero's last step.
pub(crate) struct LastDamage {
    /// The id of the master's message. The new step keeps it, so that the master can still undo the damage.
    pub letter: ActionId,
    /// The hero as it was before the damage.
    pub before: Hero,
    damage: Action,
}

impl LastDamage {
    pub fn find(tx: &Transaction, stored: &StoredHero, last_step: Option<&Label>) -> Result<Option<Self>> {
        let Some(label @ Label::From { ally: None, letter, .. }) = last_step else { return Ok(None) };
        if !matches!(label.innermost(), Label::Damaged { amount: 1.., .. }) {
            return Ok(None);
        }
        let Some(Intent::Do(damage @ Action::Damage { .. })) = tx.intent_of(stored.id, label)? else { return Ok(None) };
        let before = documents::read(&tx.document_before_steps(stored, 1)?)?;
        Ok(Some(Self { letter: *letter, before, damage }))
    }

    pub fn reactions(&self, pack: &Pack) -> Vec<DamageReaction> {
        reactions_to(pack, &self.before, &self.damage)
    }

    /// Returns the action that takes the damage's place.
    pub fn with_reaction(&self, pack: &Pack, reaction: &Action, missed: bool) -> Result<Action> {
        let offer = self.reactions(pack).into_iter().find(|it| it.action == *reaction).ok_or(Refusal::TooLate)?;
        match (offer.effect, missed) {
            (ReactionEffect::RaisesArmorClass(_), true) => Ok(offer.action),
            (_, true) => Err(Error::NotOffered),
            (_, false) => Ok(Action::React { reaction: Box::new(offer.action), damage: Box::new(self.damage.clone()) }),
        }
    }
}
