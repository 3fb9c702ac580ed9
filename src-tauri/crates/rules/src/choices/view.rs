//! How choices and their options look.

use smol_str::{SmolStr, ToSmolStr};
use taverna_api::{
    content::{Entry, EntryKind, Pick, Pool, Training},
    creator::{Chapter, ChoiceView, OptionFace, OptionView},
    sheet::SkillView,
};

use super::Question;
use crate::{
    derive::{checks, numbers::Numbers},
    items::gist,
};

/// Draws picks with one hero's figures.
pub(crate) struct Faces<'a> {
    numbers: &'a Numbers<'a>,
    skills: Vec<SkillView>,
}

impl<'a> Faces<'a> {
    pub fn of(numbers: &'a Numbers<'a>) -> Self {
        Self { numbers, skills: checks::skills(numbers) }
    }

    /// A key, and a face.
    pub fn draw(&self, pick: &Pick) -> Option<(SmolStr, OptionFace)> {
        Some(match pick {
            Pick::Entry(entry) | Pick::Training(Training::Item(entry)) | Pick::Expertise(Training::Item(entry)) => {
                (entry.id.clone(), face(self.numbers.pack.get(entry)?))
            }
            &(Pick::Training(Training::Skill(skill)) | Pick::Expertise(Training::Skill(skill))) => {
                let view = self.skills.iter().find(|view| view.skill == skill)?;
                (skill.to_smolstr(), OptionFace::Skill { skill, ability: view.ability, bonus: view.bonus.total })
            }
            &Pick::Increase(ability) => {
                (ability.to_smolstr(), OptionFace::Increase { ability, score: self.numbers.score(ability).total })
            }
            Pick::Training(_) | Pick::Expertise(_) | Pick::Gear(_) => return None,
        })
    }
}

impl Question<'_> {
    /// Unless `whole`, it lists only what is picked. What the hero has by a mere suggestion, which would give way, is
    /// still offered.
    pub fn view(&self, faces: &Faces, whole: bool, suggested: &[Pick]) -> ChoiceView {
        let mut options = if whole { self.pool() } else { Vec::new() };
        options.retain(|pick| {
            self.picks.contains(pick) || self.is_worth_picking(pick) || (self.trains() && suggested.contains(pick))
        });
        // A pick that no longer fits stays in sight, so that it can be taken back.
        for pick in &self.picks {
            if !options.contains(pick) {
                options.push(pick.clone());
            }
        }
        let option = |pick| faces.draw(&pick).map(|(key, face)| OptionView::new(pick, key, face, &self.picks));
        ChoiceView {
            id: self.id.clone(),
            chapter: self.chapter(),
            name: self.offered().map(|offered| offered.choice.name.clone()),
            source: self.root().name.clone(),
            count: u8::try_from(self.count).unwrap_or(u8::MAX),
            trains: self.trains(),
            suggested: false,
            swaps: false,
            invents: self.invents(),
            options: options.into_iter().filter_map(option).collect(),
        }
    }

    pub fn chapter(&self) -> Chapter {
        match (self.offered().map(|offered| &offered.choice.from), self.root().kind()) {
            (_, EntryKind::Race) => Chapter::Origin,
            _ if self.offered().is_some_and(|offered| offered.places_increases()) => Chapter::Abilities,
            _ if self.trains() => Chapter::Skills,
            (None | Some(Pool::Spells(_)), _) | (_, EntryKind::Item) => Chapter::Gear,
            (_, EntryKind::Background) => Chapter::Identity,
            (Some(Pool::Improvement | Pool::Any(EntryKind::Feat)), _) | (_, EntryKind::Feat) => Chapter::Abilities,
            _ => Chapter::Path,
        }
    }

    pub fn trains(&self) -> bool {
        self.offered().is_some_and(|offered| is_training(&offered.choice.from))
    }
}

fn is_training(pool: &Pool) -> bool {
    match pool {
        Pool::Training(_) | Pool::Skills | Pool::Tools(_) | Pool::Expertise(_) | Pool::Any(EntryKind::Language) => true,
        Pool::Either(pools) => pools.iter().all(is_training),
        _ => false,
    }
}

pub(crate) fn face(entry: &Entry) -> OptionFace {
    let (name, icon, text) = (entry.name.clone(), entry.icon.clone(), entry.text.clone());
    match (entry.kind(), entry.spell()) {
        (_, Some(facts)) => {
            let (level, school, concentration, ritual) = (facts.level, facts.school, facts.concentration, facts.ritual);
            OptionFace::Spell { entry: entry.named(), text, level, school, concentration, ritual }
        }
        (EntryKind::Language, _) => OptionFace::Word(name),
        (EntryKind::Item, _) => OptionFace::Card { name, icon, text: None, gist: gist(entry) },
        _ => OptionFace::Card { name, icon, text: Some(text), gist: None },
    }
}
