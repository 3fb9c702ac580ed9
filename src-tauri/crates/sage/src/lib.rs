//! "O que eu rolo?": from an action in plain Portuguese or English to the tests that suit it. It is a stemmer and a
//! lexicon, whose format is in `docs/sheet.md`.

mod lexicon;
mod words;

use std::{collections::BTreeMap, sync::LazyLock};

pub use lexicon::BadLexicon;
use lexicon::Lexicon;
use rust_stemmers::Algorithm;

/// A longer phrase is read only this far, in characters.
const LONGEST_PHRASE: usize = 300;

const MOST_SUGGESTED: usize = 3;
/// Below this score, a test is not worth suggesting.
const LEAST_SCORE: f32 = 0.9;
/// Beside one that is, a test is worth a line from this score on.
const LEAST_BESIDE: f32 = 0.25;
/// What a lexicon's cues are worth where the other knows more of the phrase's words.
const FOREIGN: f32 = 0.5;

pub struct Sage(Vec<Lexicon>);

impl Sage {
    pub fn built_in() -> Result<&'static Self, BadLexicon> {
        static SAGE: LazyLock<Result<Sage, BadLexicon>> =
            LazyLock::new(|| Sage::new(include_str!("../lexicon/pt.txt"), include_str!("../lexicon/en.txt")));
        SAGE.as_ref().map_err(Clone::clone)
    }

    pub fn new(portuguese: &str, english: &str) -> Result<Self, BadLexicon> {
        Ok(Self(vec![Lexicon::read(portuguese, Algorithm::Portuguese)?, Lexicon::read(english, Algorithm::English)?]))
    }

    /// Up to three test ids, the best first. None where it has no idea.
    pub fn suggest(&self, phrase: &str) -> Vec<&str> {
        let ranked = self.scores(phrase);
        let has_an_idea = ranked.first().is_some_and(|(_, best)| *best >= LEAST_SCORE);
        let worthy = ranked.into_iter().filter(|(_, score)| has_an_idea && *score >= LEAST_BESIDE);
        worthy.take(MOST_SUGGESTED).map(|(id, _)| id).collect()
    }

    /// Every test with a cue in the phrase, the best first.
    fn scores(&self, phrase: &str) -> Vec<(&str, f32)> {
        let words = words::split(&phrase.chars().take(LONGEST_PHRASE).collect::<String>());
        // A word that either language knows is no typo of the other's.
        let known: Vec<_> = words.iter().map(|word| self.0.iter().any(|lexicon| lexicon.knows(word))).collect();
        let mut best = BTreeMap::<&str, f32>::new();
        let fluency = |lexicon: &Lexicon| words.iter().filter(|word| lexicon.knows(word)).count();
        let most = self.0.iter().map(fluency).max();
        for lexicon in &self.0 {
            let worth = if Some(fluency(lexicon)) == most { 1.0 } else { FOREIGN };
            for (id, score) in lexicon.scores(&words, &known).into_iter().map(|(id, score)| (id, score * worth)) {
                best.entry(id).and_modify(|other| *other = other.max(score)).or_insert(score);
            }
        }
        let mut ranked: Vec<_> = best.into_iter().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Every id that it can suggest.
    pub fn tests(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(Lexicon::tests)
    }
}
