//! Builds the views of choices and their options.

use smol_str::{SmolStr, ToSmolStr, format_smolstr};
use taverna_api::{
    creator::{Chapter, ChoiceView, OptionDisplay, OptionView},
    sheet::SkillView,
};
use taverna_content::{ChoicePool, Entry, EntryKind, Pick, Training, language::Localized};

use super::HeroChoice;
use crate::{
    derive::{checks, numbers::Numbers},
    items::item_summary,
};

/// Builds the displayed form of each pick, using one hero's figures.
pub(crate) struct OptionPresenter<'a> {
    numbers: &'a Numbers<'a>,
    skills: Vec<SkillView>,
}

impl<'a> OptionPresenter<'a> {
    pub fn new(numbers: &'a Numbers<'a>) -> Self {
        Self { numbers, skills: checks::skills(numbers) }
    }

    /// Returns the pick's key, which is unique within its choice, and what is displayed for the pick.
    pub fn key_and_display(&self, pick: &Pick) -> Option<(SmolStr, OptionDisplay)> {
        Some(match pick {
            Pick::Entry(entry) | Pick::Training(Training::Item(entry)) | Pick::Expertise(Training::Item(entry)) => {
                (entry.id.clone(), entry_display(self.numbers.pack.get(entry)?))
            }
            &(Pick::Training(Training::Skill(skill)) | Pick::Expertise(Training::Skill(skill))) => {
                let view = self.skills.iter().find(|view| view.skill == skill)?;
                (skill.to_smolstr(), OptionDisplay::Skill { skill, ability: view.ability, bonus: view.bonus.total() })
            }
            Pick::Mastery(weapon) => {
                let weapon = self.numbers.pack.get(weapon)?;
                let mastery = self.numbers.pack.get(weapon.item()?.weapon.as_ref()?.mastery.as_ref()?)?;
                let join = |weapon: &str, mastery: &str| format_smolstr!("{weapon} · {mastery}");
                let name = Localized {
                    pt: join(&weapon.name.pt, &mastery.name.pt),
                    en: join(&weapon.name.en, &mastery.name.en),
                };
                (
                    weapon.id.clone(),
                    OptionDisplay::Card {
                        name,
                        icon: weapon.icon.clone(),
                        text: Some(mastery.text.clone()),
                        gist: None,
                    },
                )
            }
            &Pick::Increase(ability) => {
                (ability.to_smolstr(), OptionDisplay::Increase { ability, score: self.numbers.score(ability).total() })
            }
            Pick::Training(_) | Pick::Expertise(_) | Pick::Gear(_) => return None,
        })
    }
}

impl HeroChoice<'_> {
    /// Unless `all_options` is set, the view lists only the picked options. A proficiency that the hero has only
    /// through a suggestion is still offered, since that suggestion would be replaced.
    pub fn view(&self, presenter: &OptionPresenter, all_options: bool, suggested: &[Pick]) -> ChoiceView {
        let mut options = if all_options { self.pool() } else { Vec::new() };
        options.retain(|pick| {
            self.picks.contains(pick)
                || self.is_worth_picking(pick)
                || (self.grants_training() && suggested.contains(pick))
        });
        // A pick that is no longer valid stays visible, so that the player can remove it.
        for pick in &self.picks {
            if !options.contains(pick) {
                options.push(pick.clone());
            }
        }
        let option =
            |pick| presenter.key_and_display(&pick).map(|(key, face)| OptionView::new(pick, key, face, &self.picks));
        ChoiceView {
            id: self.id.clone(),
            chapter: self.chapter(),
            name: self.offered().map(|offered| offered.choice.name.clone()),
            source: self.root().name.clone(),
            count: u8::try_from(self.count).unwrap_or(u8::MAX),
            trains: self.grants_training(),
            suggested: false,
            swaps: false,
            invents: self.allows_homebrew(),
            options: options.into_iter().filter_map(option).collect(),
        }
    }

    pub fn chapter(&self) -> Chapter {
        match (self.offered().map(|offered| &offered.choice.from), self.root().kind()) {
            (_, EntryKind::Race) => Chapter::Origin,
            _ if self.offered().is_some_and(|offered| offered.is_free_increase()) => Chapter::Abilities,
            (Some(ChoicePool::Increase(_)), _) => Chapter::Abilities,
            _ if self.grants_training() => Chapter::Skills,
            (pool, _) if pool.is_none_or(|it| it.spell_filter().is_some()) => Chapter::Gear,
            (_, EntryKind::Item) => Chapter::Gear,
            (_, EntryKind::Background) => Chapter::Identity,
            (Some(ChoicePool::Improvement | ChoicePool::Any(EntryKind::Feat)), _) | (_, EntryKind::Feat) => {
                Chapter::Abilities
            }
            _ => Chapter::Path,
        }
    }

    pub fn grants_training(&self) -> bool {
        self.offered().is_some_and(|offered| is_training(&offered.choice.from))
    }
}

fn is_training(pool: &ChoicePool) -> bool {
    match pool {
        ChoicePool::Training(_)
        | ChoicePool::Skills
        | ChoicePool::Tools(_)
        | ChoicePool::Expertise(_)
        | ChoicePool::ExpertiseIn(_)
        | ChoicePool::Any(EntryKind::Language) => true,
        ChoicePool::Either(pools) => pools.iter().all(is_training),
        _ => false,
    }
}

pub(crate) fn entry_display(entry: &Entry) -> OptionDisplay {
    let (name, icon, text) = (entry.name.clone(), entry.icon.clone(), entry.text.clone());
    match (entry.kind(), entry.spell()) {
        (_, Some(facts)) => {
            let (level, school, concentration, ritual) = (facts.level, facts.school, facts.concentration, facts.ritual);
            OptionDisplay::Spell { entry: entry.named(), text, level, school, concentration, ritual }
        }
        (EntryKind::Language, _) => OptionDisplay::Word(name),
        (EntryKind::Item, _) => OptionDisplay::Card { name, icon, text: None, gist: item_summary(entry) },
        _ => OptionDisplay::Card { name, icon, text: Some(text), gist: None },
    }
}
