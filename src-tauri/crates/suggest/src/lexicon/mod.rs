//! Holds one language's cues, and finds them in a phrase. A cue is a sequence of words that points to one or more
//! tests.

mod notation;

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use notation::LexiconError;
use rust_stemmers::Stemmer;

use crate::words::phonetic_key;

/// A cue's weight is multiplied by this for each of its words that was mistyped.
const TYPO_FACTOR: f32 = 0.7;
/// A test's best cue counts in full, and each of its other positive cues is multiplied by this.
const EXTRA_CUE_FACTOR: f32 = 0.4;

pub(crate) struct Lexicon {
    stemmer: Stemmer,
    /// Irregular forms, slang and synonyms, each with the word that it is read as.
    aliases: HashMap<String, String>,
    /// Each word of the lexicon with its stem, indexed by its phonetic key.
    vocabulary: BTreeMap<String, BTreeSet<(String, String)>>,
    known_stems: BTreeSet<String>,
    cues: Vec<LexiconCue>,
}

struct LexiconCue {
    /// The ids of the tests, each with the cue's weight for it. A negative weight counts against the test.
    tests: Vec<(String, f32)>,
    parts: Vec<CuePart>,
}

/// One position in a cue. A word fills it if the word is in `exact`, or its stem is in `stems`.
#[derive(Clone, Default)]
struct CuePart {
    stems: BTreeSet<String>,
    exact: BTreeSet<String>,
    /// The most words that may come between the previous part and this one.
    max_gap: usize,
}

/// One way to read a word of the phrase.
struct WordReading {
    word: String,
    stem: String,
    confidence: f32,
}

impl Lexicon {
    pub(crate) fn test_ids(&self) -> impl Iterator<Item = &str> {
        self.cues.iter().flat_map(|cue| &cue.tests).map(|(id, _)| id.as_str())
    }

    pub(crate) fn knows(&self, word: &str) -> bool {
        self.known_stems.contains(&self.stem(word))
    }

    pub(crate) fn scores(&self, words: &[String], known: &[bool]) -> Vec<(&str, f32)> {
        let readings: Vec<_> = words.iter().zip(known).map(|(word, known)| self.readings(word, *known)).collect();
        let mut weights_by_test = BTreeMap::<&str, Vec<f32>>::new();
        for cue in &self.cues {
            let confidence = match_parts(&cue.parts, &readings, usize::MAX);
            for (id, weight) in cue.tests.iter().filter(|_| confidence > 0.0) {
                weights_by_test.entry(id).or_default().push(weight * confidence);
            }
        }
        let score = |weights: Vec<f32>| {
            let (best, penalty) =
                (weights.iter().copied().fold(0.0, f32::max), weights.iter().filter(|it| **it < 0.0).sum::<f32>());
            best + EXTRA_CUE_FACTOR * (weights.iter().filter(|it| **it > 0.0).sum::<f32>() - best) + penalty
        };
        weights_by_test.into_iter().map(|(id, weights)| (id, score(weights))).collect()
    }

    fn stem(&self, word: &str) -> String {
        self.stemmer.stem(self.aliases.get(word).map_or(word, String::as_str)).into_owned()
    }

    /// Returns the word itself if a lexicon knows it or it is short, and otherwise the known words that are nearest by
    /// edit distance. A longer word is allowed a greater distance.
    fn readings(&self, word: &str, known: bool) -> Vec<WordReading> {
        if known || word.len() < 4 {
            return vec![WordReading { word: word.to_owned(), stem: self.stem(word), confidence: 1.0 }];
        }
        let (phonetic, phonetic_stem) = (phonetic_key(word), phonetic_key(&self.stem(word)));
        let distance = |other: &str, stem: &str| {
            let by_stem = (phonetic_stem.len() > 5 || phonetic_stem == phonetic_key(stem))
                .then(|| strsim::osa_distance(&phonetic_stem, &phonetic_key(stem)));
            strsim::osa_distance(&phonetic, other).min(by_stem.unwrap_or(usize::MAX))
        };
        let max_distance = [5, 10].iter().filter(|length| word.len() >= **length).count();
        let candidates = self
            .vocabulary
            .iter()
            .filter(|(other, _)| other.chars().next() == phonetic.chars().next() || other.len() > 8);
        let near = candidates.flat_map(|(other, words)| words.iter().map(move |it| (distance(other, &it.1), it)));
        let near: Vec<_> = near.filter(|(distance, _)| *distance <= max_distance).collect();
        let nearest = near.iter().map(|(distance, _)| *distance).min();
        let reading = |(_, (word, stem)): &(usize, &(String, String))| WordReading {
            word: word.clone(),
            stem: stem.clone(),
            confidence: TYPO_FACTOR,
        };
        near.iter().filter(|(distance, _)| Some(*distance) == nearest).map(reading).collect()
    }
}

/// Returns how well the parts match the words in order, from 0 to 1. At most `max_gap` words may come before the first
/// part.
fn match_parts(parts: &[CuePart], words: &[Vec<WordReading>], max_gap: usize) -> f32 {
    let Some((part, rest)) = parts.split_first() else { return 1.0 };
    let match_at = |(position, readings): (usize, &Vec<WordReading>)| {
        let matching = readings.iter().filter(|it| part.stems.contains(&it.stem) || part.exact.contains(&it.word));
        let confidence = matching.map(|it| it.confidence).fold(0.0, f32::max);
        if confidence > 0.0 {
            confidence * match_parts(rest, &words[position + 1..], rest.first().map_or(0, |next| next.max_gap))
        } else {
            0.0
        }
    };
    words.iter().enumerate().take(max_gap.saturating_add(1)).map(match_at).fold(0.0, f32::max)
}
