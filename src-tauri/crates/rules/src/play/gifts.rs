//! What the table gives a hero outside the rules, and takes back.

use taverna_api::{
    Error, Refusal, Result,
    action::{Given, MAX_NOTE, MOST_KEPT},
    content::{EntryKind, Pick, Training},
    history::{Did, Label},
    ids::FeatureId,
    text::Localized,
};

use super::{Turn, did_with};
use crate::{
    hero::WrittenFeature,
    typed::{required_name, within_length},
};

/// A hero from another app may come with hundreds.
const MOST_GRANTED: usize = 1000;

impl Turn<'_, '_> {
    pub(super) fn grant(&mut self, pick: &Pick) -> Result<Label> {
        use EntryKind::{Feat, Feature, Item, Language, Spell};
        let (entry, kinds): (_, &[_]) = match pick {
            Pick::Entry(entry) => (Some(entry), &[Feat, Feature, Spell, Language]),
            Pick::Training(Training::Item(item)) | Pick::Expertise(Training::Item(item)) => (Some(item), &[Item]),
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
        } else if self.hero.granted.len() >= MOST_GRANTED {
            return Err(Refusal::TooManyKept.into());
        }
        self.hero.granted.push(pick.clone());
        Ok(Label::did(Did::Grant, entry.map(|it| it.name.clone())))
    }

    pub(super) fn write_feature(&mut self, id: FeatureId, name: &str, text: &str) -> Result<Label> {
        let name = required_name(name)?;
        let text = within_length(text.trim(), MAX_NOTE)?.to_owned();
        let label = did_with(Did::Grant, &Localized::same(&name));
        let (feature, all) = (WrittenFeature { id, name, text }, &mut self.hero.written);
        match all.iter().position(|it| it.id == id) {
            Some(at) => all[at] = feature,
            None if all.len() < MOST_KEPT.into() => all.push(feature),
            None => return Err(Refusal::TooManyKept.into()),
        }
        Ok(label)
    }

    pub(super) fn revoke(&mut self, what: &Given) -> Result<Label> {
        let view = self.sheet.given.iter().find(|it| it.what == *what).ok_or(Error::NotOnSheet)?;
        match what {
            Given::Pick(pick) => self.hero.granted.retain(|it| it != pick),
            Given::Feature(id) => self.hero.written.retain(|it| it.id != *id),
            Given::Adjustment(target) => self.hero.adjustments.retain(|it| it.target != *target),
        }
        Ok(Label::did(Did::Revoke, view.name.clone()))
    }
}
