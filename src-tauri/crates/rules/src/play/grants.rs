//! Granting a hero picks and written features outside the rules, and revoking them.

use taverna_api::{
    Error, Refusal, Result,
    action::{MAX_NOTE, MAX_SMALL_COUNT, ManualGrant},
    history::{Label, StepKind},
    ids::FeatureId,
};
use taverna_content::{EntryKind, Pick, Training, language::Localized};

use super::{ActionRunner, label_with_subject};
use crate::{
    hero::WrittenFeature,
    user_input::{required_name, within_length},
};

/// The limit is high because a hero imported from another app may have hundreds of granted picks.
const MAX_GRANTED: usize = 1000;

impl ActionRunner<'_, '_> {
    pub(super) fn grant(&mut self, pick: &Pick) -> Result<Label> {
        use EntryKind::{Feat, Feature, Item, Language, Spell};
        let (entry, kinds): (_, &[_]) = match pick {
            Pick::Entry(entry) => (Some(entry), &[Feat, Feature, Spell, Language]),
            Pick::Training(Training::Item(item)) | Pick::Expertise(Training::Item(item)) => (Some(item), &[Item]),
            Pick::Mastery(weapon) => (Some(weapon), &[Item]),
            Pick::Training(_) | Pick::Expertise(_) => (None, &[]),
            Pick::Increase(_) | Pick::Gear(_) => return Err(Error::NotOffered),
        };
        let entry = entry.map(|it| self.entry(it)).transpose()?;
        if entry.is_some_and(|it| !kinds.contains(&it.kind())) {
            return Err(Error::NotOffered);
        } else if self.hero.granted.contains(pick)
            || entry.is_some_and(|it| it.item().is_none() && self.numbers.has(it))
        {
            return Err(Refusal::AlreadyHad.into());
        } else if self.hero.granted.len() >= MAX_GRANTED {
            return Err(Refusal::TooManyKept.into());
        }
        self.hero.granted.push(pick.clone());
        Ok(Label::did(StepKind::Grant, entry.map(|it| it.name.clone())))
    }

    pub(super) fn write_feature(&mut self, id: FeatureId, name: &str, text: &str) -> Result<Label> {
        let name = required_name(name)?;
        let text = within_length(text.trim(), MAX_NOTE)?.to_owned();
        let label = label_with_subject(StepKind::Grant, &Localized::same(&name));
        let (feature, features) = (WrittenFeature { id, name, text }, &mut self.hero.written);
        match features.iter().position(|it| it.id == id) {
            Some(index) => features[index] = feature,
            None if features.len() < MAX_SMALL_COUNT.into() => features.push(feature),
            None => return Err(Refusal::TooManyKept.into()),
        }
        Ok(label)
    }

    pub(super) fn revoke(&mut self, what: &ManualGrant) -> Result<Label> {
        let view = self.sheet.given.iter().find(|it| it.what == *what).ok_or(Error::NotOnSheet)?;
        match what {
            ManualGrant::Pick(pick) => self.hero.granted.retain(|it| it != pick),
            ManualGrant::Feature(id) => self.hero.written.retain(|it| it.id != *id),
            ManualGrant::Adjustment(target) => self.hero.adjustments.retain(|it| it.target != *target),
        }
        Ok(Label::did(StepKind::Revoke, view.name.clone()))
    }
}
