//! Answers "O que eu rolo?" ("What do I roll?"). Given an action in plain Portuguese or English, it suggests the d20
//! tests that suit it. It uses a stemmer and a lexicon for each language. A lexicon is a list of cues, which are word
//! patterns that point to a test, and its format is in `docs/sheet.md`.

mod lexicon;
mod words;

use std::{collections::BTreeMap, sync::LazyLock};

use lexicon::Lexicon;
pub use lexicon::LexiconError;
use rust_stemmers::Algorithm;

/// Only this many characters of a phrase are read.
const MAX_PHRASE_LEN: usize = 300;

const MAX_SUGGESTIONS: usize = 3;
/// Nothing is suggested unless the best test has at least this score.
const MIN_BEST_SCORE: f32 = 0.9;
/// Once the best test qualifies, other tests are suggested if they have at least this score.
const MIN_RUNNER_UP_SCORE: f32 = 0.25;
/// A lexicon's scores are multiplied by this if the other lexicon knows more of the phrase's words.
const OTHER_LANGUAGE_FACTOR: f32 = 0.5;

pub struct Suggester(Vec<Lexicon>);

impl Suggester {
    pub fn built_in() -> Result<&'static Self, LexiconError> {
        static SUGGESTER: LazyLock<Result<Suggester, LexiconError>> =
            LazyLock::new(|| Suggester::new(include_str!("../lexicon/pt.txt"), include_str!("../lexicon/en.txt")));
        SUGGESTER.as_ref().map_err(Clone::clone)
    }

    pub fn new(portuguese: &str, english: &str) -> Result<Self, LexiconError> {
        Ok(Self(vec![Lexicon::parse(portuguese, Algorithm::Portuguese)?, Lexicon::parse(english, Algorithm::English)?]))
    }

    /// Returns up to three test ids, best first. The list is empty if no test scores high enough.
    pub fn suggest(&self, phrase: &str) -> Vec<&str> {
        let ranked = self.scores(phrase);
        let has_good_match = ranked.first().is_some_and(|(_, best)| *best >= MIN_BEST_SCORE);
        let suggestions = ranked.into_iter().filter(|(_, score)| has_good_match && *score >= MIN_RUNNER_UP_SCORE);
        suggestions.take(MAX_SUGGESTIONS).map(|(id, _)| id).collect()
    }

    /// Returns every test that has a cue in the phrase, with its score, best first.
    fn scores(&self, phrase: &str) -> Vec<(&str, f32)> {
        let words = words::split_words(&phrase.chars().take(MAX_PHRASE_LEN).collect::<String>());
        // A word that one language knows is never treated as a typo in the other.
        let known: Vec<_> = words.iter().map(|word| self.0.iter().any(|lexicon| lexicon.knows(word))).collect();
        let mut best = BTreeMap::<&str, f32>::new();
        let known_word_count = |lexicon: &Lexicon| words.iter().filter(|word| lexicon.knows(word)).count();
        let max_known_words = self.0.iter().map(known_word_count).max();
        for lexicon in &self.0 {
            let factor = if Some(known_word_count(lexicon)) == max_known_words { 1.0 } else { OTHER_LANGUAGE_FACTOR };
            for (id, score) in lexicon.scores(&words, &known).into_iter().map(|(id, score)| (id, score * factor)) {
                best.entry(id).and_modify(|other| *other = other.max(score)).or_insert(score);
            }
        }
        let mut ranked: Vec<_> = best.into_iter().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Returns every test id that can be suggested.
    pub fn test_ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(Lexicon::test_ids)
    }
}
