//! A hero in the making. The draft holds only what the player has touched; suggestions fill in the rest, so changing
//! the class changes the suggestions and loses no pick.

mod cards;
mod gear;

use std::collections::BTreeMap;

pub(crate) use gear::unpack;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use taverna_api::{
    Error, Result,
    content::{ChoiceId, Entry, EntryRef, Pick, Pool},
    creator::{Chapter, ChoiceView, DraftView, EditDraft, MAX_NAME, ScoreRow},
    ids::HeroId,
    stats::{Ability, Scores},
};

use crate::{Hero, Pack, choices, derive, hero::Level};

const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    chapter: Chapter,
    name: String,
    race: Option<EntryRef>,
    class: Option<EntryRef>,
    scores: Option<Scores>,
    picks: BTreeMap<ChoiceId, Vec<Pick>>,
}

impl Draft {
    pub fn edit(&mut self, pack: &Pack, edit: EditDraft) -> Result<()> {
        match edit {
            EditDraft::Open { chapter } => self.chapter = chapter,
            EditDraft::Rename { name } => {
                if name.trim().chars().nth(MAX_NAME as usize).is_some() {
                    return Err(Error::NameTooLong { max: MAX_NAME });
                }
                self.name = name.trim().to_owned();
            }
            EditDraft::Race { race } => self.race = Some(offered(cards::races(pack), race)?),
            EditDraft::Class { class } => self.class = Some(offered(cards::classes(pack), class)?),
            EditDraft::Score { ability, value } => {
                let mut scores = self.scores(pack);
                let holder = scores.0.iter().position(|score| *score == value).ok_or(Error::NotOffered)?;
                scores.0.swap(holder, ability as usize);
                self.scores = Some(scores);
            }
            EditDraft::SuggestScores => self.scores = None,
            EditDraft::Pick { choice, pick } => self.pick(pack, choice, pick)?,
        }
        Ok(())
    }

    pub fn view(&self, pack: &Pack) -> DraftView {
        let (hero, choices) = self.resolve(pack, HeroId(uuid::Uuid::nil()));
        let sheet = derive(pack, &hero);
        let row = |view: &taverna_api::sheet::AbilityView| {
            let (base, score) = (hero.scores[view.ability], view.score.total);
            ScoreRow { ability: view.ability, base, increase: score - base, score, modifier: view.modifier }
        };
        DraftView {
            chapter: self.chapter,
            name: self.name.clone(),
            races: cards::races(pack).filter_map(|race| cards::race_card(pack, race)).collect(),
            classes: cards::classes(pack).filter_map(|class| cards::class_card(pack, class)).collect(),
            standard_array: STANDARD_ARRAY.to_vec(),
            scores: sheet.abilities.iter().map(row).collect(),
            scores_suggested: hero.scores == self.suggested_scores(pack),
            unfinished: unfinished(&hero, &choices),
            choices,
            sheet,
        }
    }

    /// The finished hero. The ids of its items derive from its own.
    pub fn forge(&self, pack: &Pack, id: HeroId) -> Result<Hero> {
        let (hero, choices) = self.resolve(pack, id);
        if unfinished(&hero, &choices).is_empty() { Ok(hero) } else { Err(Error::DraftUnfinished) }
    }

    fn resolve(&self, pack: &Pack, id: HeroId) -> (Hero, Vec<ChoiceView>) {
        let mut hero = Hero {
            name: one_line(&self.name),
            race: self.race.clone(),
            scores: self.scores(pack),
            levels: self.class.iter().map(|class| Level::new(class.clone())).collect(),
            ..Hero::default()
        };
        // A pick may bring in an entry with choices of its own.
        while let Some((choice, picks)) = self.next_choice(pack, &hero) {
            hero.choices.insert(choice, picks);
        }
        let mut choices = choices(pack, &hero);
        if let Some(class) = self.class(pack) {
            choices.extend(gear::outfit(pack, class, &self.picks, id, &mut hero));
        }
        (hero, choices)
    }

    fn next_choice(&self, pack: &Pack, hero: &Hero) -> Option<(ChoiceId, Vec<Pick>)> {
        derive::examine(pack, hero, |numbers| {
            // The player's own picks come first, so that no suggestion doubles one. Expertise builds on the rest.
            let open = numbers.choices.iter().filter(|it| !hero.choices.contains_key(&it.id));
            let open =
                open.min_by_key(|it| (!self.picks.contains_key(&it.id), matches!(it.choice.from, Pool::Expertise(_))))?;
            let picks = self.picks.get(&open.id).cloned().unwrap_or_else(|| choices::suggestions(numbers, open));
            Some((open.id.clone(), picks))
        })
    }

    fn pick(&mut self, pack: &Pack, id: ChoiceId, pick: Pick) -> Result<()> {
        let (hero, choices) = self.resolve(pack, HeroId(uuid::Uuid::nil()));
        let offers = |choice: &&ChoiceView| choice.id == id && choice.options.iter().any(|option| option.pick == pick);
        let count = usize::from(choices.iter().find(offers).ok_or(Error::NotOffered)?.count);
        let mut picks = hero.choices.get(&id).cloned().unwrap_or_default();
        let was_picked = picks.contains(&pick);
        picks.retain(|other| *other != pick);
        if !was_picked || count == 1 {
            picks.push(pick);
        }
        picks.drain(..picks.len().saturating_sub(count));
        self.picks.insert(id, picks);
        Ok(())
    }

    fn class<'a>(&self, pack: &'a Pack) -> Option<&'a Entry> {
        pack.get(self.class.as_ref()?)
    }

    fn scores(&self, pack: &Pack) -> Scores {
        self.scores.unwrap_or_else(|| self.suggested_scores(pack))
    }

    fn suggested_scores(&self, pack: &Pack) -> Scores {
        let priorities = self.class(pack).and_then(Entry::class).map_or(Ability::VARIANTS, |class| &class.priorities);
        let mut scores = Scores::default();
        for (&ability, value) in priorities.iter().zip(STANDARD_ARRAY) {
            scores[ability] = value;
        }
        scores
    }
}

fn offered<'a>(mut entries: impl Iterator<Item = &'a Entry>, wanted: EntryRef) -> Result<EntryRef> {
    if entries.any(|entry| entry.reference() == wanted) { Ok(wanted) } else { Err(Error::NotOffered) }
}

fn unfinished(hero: &Hero, choices: &[ChoiceView]) -> Vec<Chapter> {
    let open = |choice: &ChoiceView| choice.options.iter().filter(|it| it.picked).count() < usize::from(choice.count);
    let lacks = |chapter| match chapter {
        Chapter::Identity => hero.name.is_empty(),
        Chapter::Origin => hero.race.is_none(),
        Chapter::Path => hero.levels.is_empty(),
        _ => false,
    };
    let chapters = Chapter::VARIANTS.iter().copied();
    chapters.filter(|&it| lacks(it) || choices.iter().any(|choice| choice.chapter == it && open(choice))).collect()
}

/// A pasted name may bring line breaks and runs of spaces with it.
fn one_line(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
