//! The cards of the races, classes and backgrounds on offer. A card's facts come from deriving a blank hero with only
//! that entry, and its changes come from trying the entry on the draft.

use taverna_api::{
    creator::{BackgroundCard, ClassCard, Edit, RaceCard},
    sheet::{Problem, Sheet},
};
use taverna_content::{
    ChoicePool, EffectKind, Entry, EntryKind, EntryRef, language::Localized, stats::Ability, units::Feet,
};

use super::{DraftEditor, view::notable_changes};
use crate::{
    Hero, Pack, derive,
    derive::features::{described, required_scores},
    hero::Level,
};

/// Lists the races that can be chosen. A race that has subraces is played only through them.
pub(crate) fn playable_races(pack: &Pack) -> impl Iterator<Item = &Entry> {
    let parents: Vec<&EntryRef> = pack.of_kind(EntryKind::Race).filter_map(|it| it.race()?.parent.as_ref()).collect();
    pack.of_kind(EntryKind::Race).filter(move |entry| !parents.iter().any(|parent| entry.is(parent)))
}

pub(super) fn race_increases(pack: &Pack, race: &Entry) -> (Vec<(Ability, i32)>, Sheet) {
    let sheet = derive(pack, &Hero { race: Some(race.reference()), ..Hero::blank(pack.ruleset()) });
    let scores = sheet.abilities.iter().map(|view| (view.ability, view.score.total()));
    (scores.filter(|(_, increase)| *increase != 0).collect(), sheet)
}

/// Returns the ability scores that a background offers to raise.
pub(super) fn increasable(background: &Entry) -> Option<&[Ability]> {
    background.effects.iter().find_map(|effect| match &effect.kind {
        EffectKind::Choose(choice) => {
            if let ChoicePool::Increase(abilities) = &choice.from {
                Some(&abilities[..])
            } else {
                None
            }
        }
        _ => None,
    })
}

impl DraftEditor<'_> {
    pub(super) fn race_cards(&self, current: &Sheet) -> Vec<RaceCard> {
        let card = |entry: &Entry| {
            let (race, (increases, bare_sheet)) = (entry.race()?, race_increases(self.pack, entry));
            let parent = race.parent.as_ref().and_then(|parent| self.pack.get(parent));
            Some(RaceCard {
                entry: entry.named(),
                parent: parent.map(described),
                motto: race.motto.clone(),
                text: entry.text.clone(),
                size: race.size,
                speed: Feet(bare_sheet.speed.total()),
                increases,
                changes: notable_changes(current, &self.sheet_after(Edit::Race { race: entry.reference() })?),
            })
        };
        playable_races(self.pack).filter_map(card).collect()
    }

    pub(super) fn class_cards(&self, current: &Sheet) -> Vec<ClassCard> {
        let card = |entry: &Entry| {
            let (facts, class) = (entry.class()?, entry.reference());
            let bare_sheet = derive(
                self.pack,
                &Hero { levels: vec![Level::new(class.clone())], ..Hero::blank(self.pack.ruleset()) },
            );
            let tried = self.sheet_after(match self.is_levelling() {
                true => Edit::LevelClass { level: u8::try_from(self.base.level() + 1).ok()?, class },
                false => Edit::Class { class, replacing: None },
            })?;
            let is_a_class = |name: &Localized| self.pack.of_kind(EntryKind::Class).any(|class| class.name == *name);
            Some(ClassCard {
                entry: entry.named(),
                motto: facts.motto.clone(),
                text: entry.text.clone(),
                tone: facts.tone,
                hit_die: facts.hit_die,
                key_abilities: facts.priorities[..2].to_vec(),
                saves: bare_sheet.abilities.iter().filter(|it| it.save_rank.is_some()).map(|it| it.ability).collect(),
                asks: required_scores(entry),
                unmet: tried.problems.iter().any(|it| matches!(it, Problem::Unmet { name, .. } if is_a_class(name))),
                changes: notable_changes(current, &tried),
            })
        };
        self.pack.of_kind(EntryKind::Class).filter_map(card).collect()
    }

    pub(super) fn background_cards(&self, current: &Sheet) -> Vec<BackgroundCard> {
        let card = |entry: &Entry| {
            let bare_sheet =
                derive(self.pack, &Hero { background: Some(entry.reference()), ..Hero::blank(self.pack.ruleset()) });
            Some(BackgroundCard {
                entry: entry.titled(current.identity.persona.gender),
                text: entry.text.clone(),
                origin: entry.origin,
                abilities: increasable(entry).unwrap_or_default().to_vec(),
                skills: bare_sheet.skills.iter().filter(|it| it.rank.is_some()).map(|it| it.skill).collect(),
                changes: notable_changes(
                    current,
                    &self.sheet_after(Edit::Background { background: entry.reference() })?,
                ),
            })
        };
        self.pack.of_kind(EntryKind::Background).filter_map(card).collect()
    }

    /// Returns the sheet that an edit would give, by applying the real edit to a copy of the draft.
    fn sheet_after(&self, edit: Edit) -> Option<Sheet> {
        let mut trial = self.clone();
        trial.edit(edit, &mut |_| 1).ok()?;
        Some(trial.sheet(&trial.draft.plan, trial.resolve(&trial.draft.plan).hero))
    }
}
