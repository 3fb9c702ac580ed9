//! Choosing in the player's place: names, and "Escolher por mim".

use fastrand::Rng;
use strum::VariantArray;
use taverna_api::{
    Result,
    content::{Entry, EntryKind, Names},
    creator::{Chapter, Edit},
    persona::{Alignment, Gender},
    text::Language,
};

use super::{Plan, Workshop, cards};
use crate::Roller;

const NAMES_OFFERED: usize = 3;
/// An evil hero is something to agree on with the table.
const SOCIABLE: [Alignment; 6] = {
    use Alignment::{ChaoticGood, ChaoticNeutral, LawfulGood, LawfulNeutral, Neutral, NeutralGood};
    [LawfulGood, NeutralGood, ChaoticGood, LawfulNeutral, Neutral, ChaoticNeutral]
};

impl<'a> Workshop<'a> {
    /// Of the hero's people, or of any while there is none.
    pub(super) fn names(&self, plan: &Plan, seed: u64) -> Vec<String> {
        let of = |race: &'a Entry| -> Option<&'a Names> {
            let facts = race.race()?;
            facts.names.as_deref().or_else(|| self.pack.get(facts.parent.as_ref()?)?.race()?.names.as_deref())
        };
        let own = plan.hero.race.as_ref().and_then(|race| of(self.pack.get(race)?));
        let peoples: Vec<_> = own.map_or_else(|| cards::races(self.pack).filter_map(of).collect(), |own| vec![own]);
        let mut all = Vec::new();
        let mut rng = Rng::with_seed(seed);
        for people in peoples {
            let given = if plan.hero.persona.gender == Gender::Feminine { &people.feminine } else { &people.masculine };
            all.extend(given.iter().filter_map(|given| Some(format!("{given} {}", rng.choice(&people.family)?))));
        }
        rng.shuffle(&mut all);
        all.truncate(NAMES_OFFERED);
        all
    }

    /// Moves the seed on.
    pub(super) fn whim(&mut self) -> Rng {
        let mut rng = Rng::with_seed(self.draft.seed);
        self.draft.seed = rng.u64(..);
        rng
    }

    pub(super) fn choose_for_the_player(
        &mut self,
        plan: &mut Plan,
        chapter: Option<Chapter>,
        language: Language,
        dice: &mut dyn Roller,
    ) -> Result<()> {
        let (mut rng, pack) = (self.whim(), self.pack);
        let chapter = chapter.filter(|chapter| *chapter != Chapter::Awakening);
        let chooses = |its, undecided: bool| chapter.map_or(undecided, |chapter| chapter == its);

        if chooses(Chapter::Path, plan.hero.levels.is_empty()) {
            let suits =
                |class: &&Entry| plan.hero.race.iter().filter_map(|it| pack.get(it)).all(|it| self.suits(it, class));
            let class = another(&mut rng, pack.of_kind(EntryKind::Class), self.first_class(plan), suits);
            class
                .map_or(Ok(()), |it| self.change(plan, Edit::Class { class: it.reference(), replacing: None }, dice))?;
        }
        if chooses(Chapter::Origin, plan.hero.race.is_none()) {
            let suits = |race: &&Entry| self.first_class(plan).is_none_or(|class| self.suits(race, class));
            let now = plan.hero.race.as_ref().and_then(|race| pack.get(race));
            plan.hero.race = another(&mut rng, cards::races(pack), now, suits).map(Entry::reference);
        }
        if chooses(Chapter::Identity, true) {
            self.choose_identity(plan, &mut rng, chapter.is_some(), language);
        }
        if chooses(Chapter::Abilities, true) && plan.scoring.awaits_dice() {
            plan.scoring.roll(dice);
        }
        if chooses(Chapter::Abilities, false) {
            self.change(plan, Edit::SuggestScores, dice)?;
        }
        if chooses(Chapter::Gear, self.gold_left(plan).is_none() || self.bought(plan).is_empty()) {
            plan.shop.on = false;
        }
        if chooses(Chapter::Gear, false) {
            plan.worn.clear();
        }
        for choice in self.standings(plan, false).into_iter().map(|standing| standing.view) {
            let is_redone = chooses(choice.chapter, false) || (choice.trains && chooses(Chapter::Skills, false));
            if is_redone {
                plan.hero.set_picks(&choice.id, Vec::new());
            }
            if is_redone || chapter.is_none() {
                plan.left_open.remove(&choice.id);
            }
        }
        self.draft.chapter = chapter.unwrap_or(Chapter::Awakening);
        Ok(())
    }

    /// With `anew`, only a name and a personality of the player's own stay.
    pub(super) fn choose_identity(&self, plan: &mut Plan, rng: &mut Rng, anew: bool, language: Language) {
        let backgrounds = || self.pack.of_kind(EntryKind::Background);
        if anew || plan.hero.background.is_none() {
            plan.hero.background = another(rng, backgrounds(), self.background(plan), |_| true).map(Entry::reference);
        }
        if plan.hero.name.is_empty() {
            if !plan.gender_chosen {
                plan.hero.persona.gender = rng.choice(Gender::VARIANTS).copied().unwrap_or_default();
            }
            plan.hero.name = self.names(plan, rng.u64(..)).pop().unwrap_or_default();
        }
        let prompts = self.background(plan).and_then(Entry::background).map(|facts| &facts.personality);
        let persona = &mut plan.hero.persona;
        if anew || persona.alignment.is_none() {
            persona.alignment = rng.choice(SOCIABLE);
        }
        let all_prompts =
            || backgrounds().filter_map(Entry::background).flat_map(|it| it.personality.values().flatten());
        persona.personality.retain(|_, text| !anew || all_prompts().all(|prompt| prompt.get(language) != text));
        for (facet, prompts) in prompts.into_iter().flatten() {
            if let Some(prompt) = rng.choice(prompts) {
                persona.personality.entry(*facet).or_insert_with(|| prompt.get(language).to_owned());
            }
        }
    }

    /// The race raises the score that the class needs most.
    fn suits(&self, race: &Entry, class: &Entry) -> bool {
        let main = class.class().map(|facts| facts.priorities[0]);
        cards::increases(self.pack, race).0.iter().any(|(ability, _)| Some(*ability) == main)
    }
}

/// One that suits, where any does, and not the one that the hero has.
fn another<'a>(
    rng: &mut Rng,
    all: impl Iterator<Item = &'a Entry>,
    now: Option<&'a Entry>,
    suits: impl Fn(&&Entry) -> bool,
) -> Option<&'a Entry> {
    let others = all.filter(|entry| now.is_none_or(|now| now.id != entry.id));
    let (suitable, rest): (Vec<_>, Vec<_>) = others.partition(suits);
    rng.choice(suitable).or_else(|| rng.choice(rest)).or(now)
}
