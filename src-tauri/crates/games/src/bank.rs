//! The offline questions. Each fact gives one of four answers, and one of true or false.

use std::collections::HashMap;

use fastrand::Rng;
use strum::VariantArray;
use taverna_api::{
    content::Entry,
    games::trivia::{Answer, Matter, Prompt, QUESTIONS, Question, QuestionType, Topic, TriviaFilters},
    stats::DamageType,
};

use crate::{
    facts::{Fact, facts},
    giveaways::Giveaways,
};

const WRONG_ANSWERS: usize = 3;

pub struct Bank {
    facts: Vec<Fact>,
    /// Every answer that a matter has, from which the wrong ones are drawn.
    answers: HashMap<Matter, Vec<Answer>>,
}

impl Bank {
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let (mut facts, mut answers) = (facts(&entries), HashMap::<_, Vec<_>>::new());
        // Weapons deal only three types, and classes cast with three abilities.
        let spare = [
            (Matter::WeaponDamage, Answer::Damage(DamageType::Force)),
            (Matter::CastingAbility, Answer::Ability(taverna_api::stats::Ability::Con)),
        ];
        for (matter, answer) in facts.iter().map(|fact| (fact.matter, fact.answer.clone())).chain(spare) {
            let known = answers.entry(matter).or_default();
            known.extend((!known.contains(&answer)).then_some(answer));
        }
        // Their answers still serve as wrong ones.
        let giveaways = Giveaways::new(&entries);
        facts.retain(|fact| !giveaways.has(fact));
        Self { facts, answers }
    }

    /// Every fact, asked in one way.
    pub fn all(&self, kind: QuestionType, seed: u64) -> Vec<Question> {
        let mut rng = Rng::with_seed(seed);
        self.facts.iter().map(|fact| self.ask(fact, kind, &mut rng)).collect()
    }

    /// A game's questions, each on another subject, with the topics taking turns. None where the filters leave too few.
    pub fn draw(&self, filters: &TriviaFilters, seed: u64) -> Option<Vec<Question>> {
        let mut rng = Rng::with_seed(seed);
        let mut topics = filters.topic.map_or_else(|| Topic::VARIANTS.to_vec(), |topic| vec![topic]);
        rng.shuffle(&mut topics);
        let (mut drawn, mut questions) = (Vec::<&Fact>::new(), Vec::new());
        for topic in topics.iter().cycle().take(QUESTIONS) {
            let fits = |fact: &&Fact| {
                (fact.topic, fact.difficulty) == (*topic, filters.difficulty.unwrap_or(fact.difficulty))
                    && drawn.iter().all(|other| other.subject != fact.subject)
            };
            let fact = rng.choice(self.facts.iter().filter(fits).collect::<Vec<_>>())?;
            let usual = if rng.u8(..4) == 0 { QuestionType::Boolean } else { QuestionType::Multiple };
            drawn.push(fact);
            questions.push(self.ask(fact, filters.kind.unwrap_or(usual), &mut rng));
        }
        Some(questions)
    }

    /// The right answer comes first.
    fn ask(&self, fact: &Fact, kind: QuestionType, rng: &mut Rng) -> Question {
        let mut wrong: Vec<_> =
            self.answers.get(&fact.matter).into_iter().flatten().filter(|it| **it != fact.answer).cloned().collect();
        rng.shuffle(&mut wrong);
        wrong.truncate(WRONG_ANSWERS);
        let (claim, answers) = match kind {
            QuestionType::Multiple => (None, [vec![fact.answer.clone()], wrong].concat()),
            QuestionType::Boolean => {
                let lie = wrong.pop().filter(|_| rng.bool());
                let answers = vec![Answer::Truth(lie.is_none()), Answer::Truth(lie.is_some())];
                (lie.or(Some(fact.answer.clone())), answers)
            }
        };
        let prompt = Prompt::Asks { topic: fact.topic, matter: fact.matter, subject: fact.subject.clone(), claim };
        Question { prompt, difficulty: fact.difficulty, answers, correct: 0 }
    }
}
