//! The wording of a question, and of its answers.

use taverna_api::games::trivia::{Prompt, TriviaAnswer};

use crate::{Words, t};

impl Words {
    pub fn prompt(&self, prompt: &Prompt) -> String {
        match prompt {
            Prompt::Text { text, .. } => text.clone(),
            Prompt::Asks { matter: aspect, subject, claim: None, .. } => {
                self.message(&format!("asks-{aspect}"), vec![("subject", self.text(subject).into())])
            }
            Prompt::Asks { matter: aspect, subject, claim: Some(claim), .. } => {
                let variables = vec![("subject", self.text(subject).into()), ("claim", self.answer(claim).into())];
                self.message(&format!("claims-{aspect}"), variables)
            }
        }
    }

    pub fn question_category(&self, prompt: &Prompt) -> String {
        match prompt {
            Prompt::Text { category, .. } => category.clone(),
            Prompt::Asks { topic, .. } => self.name_of(*topic),
        }
    }

    pub fn answer(&self, answer: &TriviaAnswer) -> String {
        match *answer {
            TriviaAnswer::Text(ref text) => text.clone(),
            TriviaAnswer::Truth(true) => t!(self, "trivia-true"),
            TriviaAnswer::Truth(false) => t!(self, "trivia-false"),
            TriviaAnswer::Name(ref name) => self.text(name),
            TriviaAnswer::School(school) => self.name_of(school),
            TriviaAnswer::SpellLevel(level) => t!(self, "spell-level", level = level),
            TriviaAnswer::Level(level) => t!(self, "level-title", level = level),
            TriviaAnswer::Damage(kind) => self.name_of(kind),
            TriviaAnswer::Ability(ability) => self.name_of(ability),
            TriviaAnswer::Distance(feet) => self.distance(feet),
            TriviaAnswer::Duration(duration) => self.duration(duration),
            TriviaAnswer::Price(price) => self.price(price),
            TriviaAnswer::Rarity(rarity) => self.name_of(rarity),
            TriviaAnswer::Category(category) => self.name_of(category),
        }
    }
}

#[test]
fn every_kind_of_question_has_a_multiple_choice_and_a_true_or_false_message() {
    use strum::VariantArray;
    for aspect in taverna_api::games::trivia::QuestionAspect::VARIANTS {
        assert!(crate::catalogue::PORTUGUESE.has(&format!("asks-{aspect}"), &["subject"]), "{aspect}");
        assert!(crate::catalogue::PORTUGUESE.has(&format!("claims-{aspect}"), &["subject", "claim"]), "{aspect}");
    }
}
