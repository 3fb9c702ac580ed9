//! The offline questions. Each fact can be asked as multiple choice, with four answers, or as true or false.

use std::collections::HashMap;

use fastrand::Rng;
use strum::VariantArray;
use taverna_api::games::trivia::{
    Prompt, QUESTIONS_PER_GAME, QuestionAspect, QuestionType, Topic, TriviaAnswer, TriviaFilters, TriviaQuestion,
};
use taverna_content::{Entry, stats::DamageType};

use crate::{
    facts::{TriviaFact, collect_facts},
    giveaways::GiveawayDetector,
};

const WRONG_ANSWERS: usize = 3;

pub struct QuestionBank {
    facts: Vec<TriviaFact>,
    /// All the answers that occur for each kind of question. The wrong answers are drawn from these.
    answers: HashMap<QuestionAspect, Vec<TriviaAnswer>>,
}

impl QuestionBank {
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let entries: Vec<_> = entries.into_iter().filter(|it| !it.reference().is_older()).collect();
        let (mut facts, mut answers) = (collect_facts(&entries), HashMap::<_, Vec<_>>::new());
        // A question needs four answers, but weapons deal only three damage types and classes use only three
        // spellcasting abilities.
        let extra_answers = [
            (QuestionAspect::WeaponDamage, TriviaAnswer::Damage(DamageType::Force)),
            (QuestionAspect::CastingAbility, TriviaAnswer::Ability(taverna_content::stats::Ability::Con)),
        ];
        for (aspect, answer) in facts.iter().map(|fact| (fact.aspect, fact.answer.clone())).chain(extra_answers) {
            let known = answers.entry(aspect).or_default();
            known.extend((!known.contains(&answer)).then_some(answer));
        }
        // Giveaways are removed only now, so that their answers still serve as wrong answers to other questions.
        let giveaways = GiveawayDetector::new(&entries);
        facts.retain(|fact| !giveaways.is_giveaway(fact));
        Self { facts, answers }
    }

    /// Returns one question of the given type for every fact.
    pub fn all_questions(&self, kind: QuestionType, seed: u64) -> Vec<TriviaQuestion> {
        let mut rng = Rng::with_seed(seed);
        self.facts.iter().map(|fact| self.build_question(fact, kind, &mut rng)).collect()
    }

    /// Draws a game's questions, each on a different subject, rotating through the topics. Returns `None` if the
    /// filters leave too few.
    pub fn draw(&self, filters: &TriviaFilters, seed: u64) -> Option<Vec<TriviaQuestion>> {
        let mut rng = Rng::with_seed(seed);
        let mut topics = filters.topic.map_or_else(|| Topic::VARIANTS.to_vec(), |topic| vec![topic]);
        rng.shuffle(&mut topics);
        let (mut drawn, mut questions) = (Vec::<&TriviaFact>::new(), Vec::new());
        for topic in topics.iter().cycle().take(QUESTIONS_PER_GAME) {
            let fits = |fact: &&TriviaFact| {
                (fact.topic, fact.difficulty) == (*topic, filters.difficulty.unwrap_or(fact.difficulty))
                    && drawn.iter().all(|other| other.subject != fact.subject)
            };
            let fact = rng.choice(self.facts.iter().filter(fits).collect::<Vec<_>>())?;
            let random_kind = if rng.u8(..4) == 0 { QuestionType::Boolean } else { QuestionType::Multiple };
            drawn.push(fact);
            questions.push(self.build_question(fact, filters.kind.unwrap_or(random_kind), &mut rng));
        }
        Some(questions)
    }

    /// Builds a question from a fact. The right answer is the first one.
    fn build_question(&self, fact: &TriviaFact, kind: QuestionType, rng: &mut Rng) -> TriviaQuestion {
        let mut wrong: Vec<_> =
            self.answers.get(&fact.aspect).into_iter().flatten().filter(|it| **it != fact.answer).cloned().collect();
        rng.shuffle(&mut wrong);
        wrong.truncate(WRONG_ANSWERS);
        let (claim, answers) = match kind {
            QuestionType::Multiple => (None, [vec![fact.answer.clone()], wrong].concat()),
            QuestionType::Boolean => {
                let false_claim = wrong.pop().filter(|_| rng.bool());
                let answers =
                    vec![TriviaAnswer::Truth(false_claim.is_none()), TriviaAnswer::Truth(false_claim.is_some())];
                (false_claim.or(Some(fact.answer.clone())), answers)
            }
        };
        let prompt = Prompt::Asks { topic: fact.topic, matter: fact.aspect, subject: fact.subject.clone(), claim };
        TriviaQuestion { prompt, difficulty: fact.difficulty, answers, correct: 0 }
    }
}
