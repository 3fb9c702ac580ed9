//! The wording of a question, and of its answers.

use taverna_api::games::trivia::{Answer, Prompt};

use crate::{Words, t};

impl Words {
    pub fn prompt(&self, prompt: &Prompt) -> String {
        match prompt {
            Prompt::Text { text, .. } => text.clone(),
            Prompt::Asks { matter, subject, claim: None, .. } => {
                self.message(&format!("asks-{matter}"), vec![("subject", self.text(subject).into())])
            }
            Prompt::Asks { matter, subject, claim: Some(claim), .. } => {
                let variables = vec![("subject", self.text(subject).into()), ("claim", self.answer(claim).into())];
                self.message(&format!("claims-{matter}"), variables)
            }
        }
    }

    pub fn category(&self, prompt: &Prompt) -> String {
        match prompt {
            Prompt::Text { category, .. } => category.clone(),
            Prompt::Asks { topic, .. } => self.of(*topic),
        }
    }

    pub fn answer(&self, answer: &Answer) -> String {
        match *answer {
            Answer::Text(ref text) => text.clone(),
            Answer::Truth(true) => t!(self, "trivia-true"),
            Answer::Truth(false) => t!(self, "trivia-false"),
            Answer::Name(ref name) => self.text(name),
            Answer::School(school) => self.of(school),
            Answer::SpellLevel(level) => t!(self, "spell-level", level = level),
            Answer::Level(level) => t!(self, "level-title", level = level),
            Answer::Damage(kind) => self.of(kind),
            Answer::Ability(ability) => self.of(ability),
            Answer::Distance(feet) => self.distance(feet),
            Answer::Duration(duration) => self.duration(duration),
            Answer::Price(price) => self.price(price),
            Answer::Rarity(rarity) => self.of(rarity),
            Answer::Category(category) => self.of(category),
        }
    }
}

#[test]
fn every_matter_can_be_asked_and_claimed() {
    use strum::VariantArray;
    for matter in taverna_api::games::trivia::Matter::VARIANTS {
        assert!(crate::catalogue::PORTUGUESE.has(&format!("asks-{matter}"), &["subject"]), "{matter}");
        assert!(crate::catalogue::PORTUGUESE.has(&format!("claims-{matter}"), &["subject", "claim"]), "{matter}");
    }
}
