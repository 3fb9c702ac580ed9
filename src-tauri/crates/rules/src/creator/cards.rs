//! The races, classes and backgrounds on offer. What a card says of itself comes from deriving a blank hero with that
//! entry alone, and what it would change from trying it on the draft.

use taverna_api::{
    content::{Entry, EntryKind, EntryRef},
    creator::{BackgroundCard, ClassCard, Edit, RaceCard},
    sheet::{Problem, Sheet},
    stats::Ability,
    text::Localized,
    units::Feet,
};

use super::{Workshop, view::telling};
use crate::{
    Hero, Pack, derive,
    derive::features::{described, scores_asked},
    hero::Level,
};

/// A race that has subraces is played only through them.
pub(super) fn races(pack: &Pack) -> impl Iterator<Item = &Entry> {
    let parents: Vec<&EntryRef> = pack.of_kind(EntryKind::Race).filter_map(|it| it.race()?.parent.as_ref()).collect();
    pack.of_kind(EntryKind::Race).filter(move |entry| !parents.iter().any(|parent| entry.is(parent)))
}

pub(super) fn increases(pack: &Pack, race: &Entry) -> (Vec<(Ability, i32)>, Sheet) {
    let sheet = derive(pack, &Hero { race: Some(race.reference()), ..Hero::default() });
    let all = sheet.abilities.iter().map(|view| (view.ability, view.score.total));
    (all.filter(|(_, increase)| *increase != 0).collect(), sheet)
}

impl Workshop<'_> {
    pub(super) fn race_cards(&self, now: &Sheet) -> Vec<RaceCard> {
        let card = |entry: &Entry| {
            let (race, (increases, alone)) = (entry.race()?, increases(self.pack, entry));
            let parent = race.parent.as_ref().and_then(|parent| self.pack.get(parent));
            Some(RaceCard {
                entry: entry.named(),
                parent: parent.map(described),
                motto: race.motto.clone(),
                text: entry.text.clone(),
                size: race.size,
                speed: Feet(alone.speed.total),
                increases,
                changes: telling(now, &self.tried(Edit::Race { race: entry.reference() })?),
            })
        };
        races(self.pack).filter_map(card).collect()
    }

    pub(super) fn class_cards(&self, now: &Sheet) -> Vec<ClassCard> {
        let card = |entry: &Entry| {
            let (facts, class) = (entry.class()?, entry.reference());
            let alone = derive(self.pack, &Hero { levels: vec![Level::new(class.clone())], ..Hero::default() });
            let tried = self.tried(match self.is_levelling() {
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
                saves: alone.abilities.iter().filter(|it| it.save_rank.is_some()).map(|it| it.ability).collect(),
                asks: scores_asked(entry),
                unmet: tried.problems.iter().any(|it| matches!(it, Problem::Unmet { name, .. } if is_a_class(name))),
                changes: telling(now, &tried),
            })
        };
        self.pack.of_kind(EntryKind::Class).filter_map(card).collect()
    }

    pub(super) fn background_cards(&self, now: &Sheet) -> Vec<BackgroundCard> {
        let card = |entry: &Entry| {
            let alone = derive(self.pack, &Hero { background: Some(entry.reference()), ..Hero::default() });
            Some(BackgroundCard {
                entry: entry.titled(now.identity.persona.gender),
                text: entry.text.clone(),
                origin: entry.origin,
                skills: alone.skills.iter().filter(|it| it.rank.is_some()).map(|it| it.skill).collect(),
                changes: telling(now, &self.tried(Edit::Background { background: entry.reference() })?),
            })
        };
        self.pack.of_kind(EntryKind::Background).filter_map(card).collect()
    }

    /// The sheet that an edit would give, by the same path as the edit itself.
    fn tried(&self, edit: Edit) -> Option<Sheet> {
        let mut trial = self.clone();
        trial.edit(edit, &mut |_| 1).ok()?;
        Some(trial.sheet(&trial.draft.plan, trial.resolve(&trial.draft.plan).hero))
    }
}
