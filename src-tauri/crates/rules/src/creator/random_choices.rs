//! Random choices made for the player: suggested names, and "Escolher por mim" (choose for me).

use fastrand::Rng;
use strum::VariantArray;
use taverna_api::{
    Result,
    creator::{Chapter, Edit},
};
use taverna_content::{
    Entry, EntryKind, RaceNames,
    language::Language,
    persona::{Alignment, Gender},
};

use super::{DraftEditor, DraftPlan, cards};
use crate::Roller;

const NAMES_OFFERED: usize = 3;
/// Evil alignments are left out, because an evil hero is something to agree on with the other players.
const NON_EVIL_ALIGNMENTS: [Alignment; 6] = {
    use Alignment::{ChaoticGood, ChaoticNeutral, LawfulGood, LawfulNeutral, Neutral, NeutralGood};
    [LawfulGood, NeutralGood, ChaoticGood, LawfulNeutral, Neutral, ChaoticNeutral]
};

impl<'a> DraftEditor<'a> {
    /// Suggests names from the hero's race. If no race is chosen, or it lists no names, they come from every race.
    pub(super) fn suggested_names(&self, plan: &DraftPlan, seed: u64) -> Vec<String> {
        let names_of = |race: &'a Entry| -> Option<&'a RaceNames> {
            let facts = race.race()?;
            facts.names.as_deref().or_else(|| self.pack.get(facts.parent.as_ref()?)?.race()?.names.as_deref())
        };
        let race_names = plan.hero.race.as_ref().and_then(|race| names_of(self.pack.get(race)?));
        let name_lists: Vec<_> = race_names.map_or_else(
            || cards::playable_races(self.pack).filter(|it| !it.reference().is_older()).filter_map(names_of).collect(),
            |race_names| vec![race_names],
        );
        let mut full_names = Vec::new();
        let mut rng = Rng::with_seed(seed);
        for list in name_lists {
            let given = if plan.hero.persona.gender == Gender::Feminine { &list.feminine } else { &list.masculine };
            full_names.extend(given.iter().filter_map(|given| Some(format!("{given} {}", rng.choice(&list.family)?))));
        }
        rng.shuffle(&mut full_names);
        full_names.truncate(NAMES_OFFERED);
        full_names
    }

    /// Returns a random number generator, and advances the draft's seed.
    pub(super) fn next_rng(&mut self) -> Rng {
        let mut rng = Rng::with_seed(self.draft.seed);
        self.draft.seed = rng.u64(..);
        rng
    }

    pub(super) fn choose_for_the_player(
        &mut self,
        plan: &mut DraftPlan,
        chapter: Option<Chapter>,
        language: Language,
        dice: &mut dyn Roller,
    ) -> Result<()> {
        let (mut rng, pack) = (self.next_rng(), self.pack);
        let chapter = chapter.filter(|chapter| *chapter != Chapter::Awakening);
        let should_choose = |candidate, undecided: bool| chapter.map_or(undecided, |chapter| chapter == candidate);

        if should_choose(Chapter::Path, plan.hero.levels.is_empty()) {
            let is_suitable = |class: &&Entry| {
                plan.hero.race.iter().filter_map(|it| pack.get(it)).all(|it| self.race_suits_class(it, class))
            };
            let class = pick_another(&mut rng, pack.of_kind(EntryKind::Class), self.first_class(plan), is_suitable);
            class.map_or(Ok(()), |it| {
                self.edit_plan(plan, Edit::Class { class: it.reference(), replacing: None }, dice)
            })?;
        }
        if should_choose(Chapter::Origin, plan.hero.race.is_none()) {
            let is_suitable =
                |race: &&Entry| self.first_class(plan).is_none_or(|class| self.race_suits_class(race, class));
            let current = plan.hero.race.as_ref().and_then(|race| pack.get(race));
            plan.hero.race =
                pick_another(&mut rng, cards::playable_races(pack), current, is_suitable).map(Entry::reference);
        }
        if should_choose(Chapter::Identity, true) {
            self.choose_identity(plan, &mut rng, chapter.is_some(), language);
        }
        if should_choose(Chapter::Abilities, true) && plan.scoring.awaits_dice() {
            plan.scoring.roll(dice);
        }
        if should_choose(Chapter::Abilities, false) {
            self.edit_plan(plan, Edit::SuggestScores, dice)?;
        }
        if should_choose(Chapter::Gear, self.gold_left(plan).is_none() || self.bought_stacks(plan).is_empty()) {
            plan.shop.on = false;
        }
        if should_choose(Chapter::Gear, false) {
            plan.worn.clear();
        }
        for choice in self.choice_states(plan, false).into_iter().map(|state| state.view) {
            let is_redone =
                should_choose(choice.chapter, false) || (choice.trains && should_choose(Chapter::Skills, false));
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

    /// Fills in the background, name, alignment and personality. With `reroll` it also replaces them, except for the
    /// name and any personality text that the player wrote.
    pub(super) fn choose_identity(&self, plan: &mut DraftPlan, rng: &mut Rng, reroll: bool, language: Language) {
        let backgrounds = || self.pack.of_kind(EntryKind::Background);
        if reroll || plan.hero.background.is_none() {
            plan.hero.background =
                pick_another(rng, backgrounds(), self.background(plan), |it| self.background_suits_class(plan, it))
                    .map(Entry::reference);
        }
        if plan.hero.name.is_empty() {
            if !plan.gender_chosen {
                plan.hero.persona.gender = rng.choice(Gender::VARIANTS).copied().unwrap_or_default();
            }
            plan.hero.name = self.suggested_names(plan, rng.u64(..)).pop().unwrap_or_default();
        }
        let prompts = self.background(plan).and_then(Entry::background).map(|facts| &facts.personality);
        let persona = &mut plan.hero.persona;
        if reroll || persona.alignment.is_none() {
            persona.alignment = rng.choice(NON_EVIL_ALIGNMENTS);
        }
        let all_prompts =
            || backgrounds().filter_map(Entry::background).flat_map(|it| it.personality.values().flatten());
        persona.personality.retain(|_, text| !reroll || all_prompts().all(|prompt| prompt.get(language) != text));
        for (facet, prompts) in prompts.into_iter().flatten() {
            if let Some(prompt) = rng.choice(prompts) {
                persona.personality.entry(*facet).or_insert_with(|| prompt.get(language).to_owned());
            }
        }
    }

    /// Returns false if the background offers increases, and none to the ability score that the class needs most.
    fn background_suits_class(&self, plan: &DraftPlan, background: &Entry) -> bool {
        let main = self.first_class(plan).and_then(Entry::class).map(|facts| facts.priorities[0]);
        main.zip(cards::increasable(background)).is_none_or(|(main, abilities)| abilities.contains(&main))
    }

    /// Returns whether the race raises the ability score that the class needs most.
    fn race_suits_class(&self, race: &Entry, class: &Entry) -> bool {
        let main = class.class().map(|facts| facts.priorities[0]);
        cards::race_increases(self.pack, race).0.iter().any(|(ability, _)| Some(*ability) == main)
    }
}

/// Picks a random entry other than `current`, preferring one that is suitable.
fn pick_another<'a>(
    rng: &mut Rng,
    entries: impl Iterator<Item = &'a Entry>,
    current: Option<&'a Entry>,
    is_suitable: impl Fn(&&Entry) -> bool,
) -> Option<&'a Entry> {
    let others = entries
        .filter(|it| !it.reference().is_older())
        .filter(|entry| current.is_none_or(|current| current.id != entry.id));
    let (suitable, rest): (Vec<_>, Vec<_>) = others.partition(is_suitable);
    rng.choice(suitable).or_else(|| rng.choice(rest)).or(current)
}
