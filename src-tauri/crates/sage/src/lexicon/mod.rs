//! One language's cues, and finding them in a phrase.

mod notation;

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use notation::BadLexicon;
use rust_stemmers::Stemmer;

use crate::words::sound;

/// What a cue is worth for each part of it that was mistyped.
const TYPO: f32 = 0.7;
/// What each cue for a test is worth beside a better one.
const FURTHER: f32 = 0.4;

pub(crate) struct Lexicon {
    stemmer: Stemmer,
    /// Irregular forms, slang and synonyms, each with the word that it is read as.
    aliases: HashMap<String, String>,
    /// Each word of the lexicon with its stem, by how it sounds.
    vocabulary: BTreeMap<String, BTreeSet<(String, String)>>,
    known_stems: BTreeSet<String>,
    cues: Vec<Cue>,
}

struct Cue {
    /// With how much it speaks for each, or below 0 against.
    tests: Vec<(String, f32)>,
    parts: Vec<Part>,
}

#[derive(Clone, Default)]
struct Part {
    stems: BTreeSet<String>,
    exact: BTreeSet<String>,
    /// How many words may come between the part before and this one.
    gap: usize,
}

/// One way to read a word of the phrase.
struct Reading {
    word: String,
    stem: String,
    trust: f32,
}

impl Lexicon {
    pub(crate) fn tests(&self) -> impl Iterator<Item = &str> {
        self.cues.iter().flat_map(|cue| &cue.tests).map(|(id, _)| id.as_str())
    }

    pub(crate) fn knows(&self, word: &str) -> bool {
        self.known_stems.contains(&self.stem(word))
    }

    pub(crate) fn scores(&self, words: &[String], known: &[bool]) -> Vec<(&str, f32)> {
        let readings: Vec<_> = words.iter().zip(known).map(|(word, known)| self.readings(word, *known)).collect();
        let mut found = BTreeMap::<&str, Vec<f32>>::new();
        for cue in &self.cues {
            let trust = fit(&cue.parts, &readings, usize::MAX);
            for (id, weight) in cue.tests.iter().filter(|_| trust > 0.0) {
                found.entry(id).or_default().push(weight * trust);
            }
        }
        let score = |worths: Vec<f32>| {
            let (best, against) =
                (worths.iter().copied().fold(0.0, f32::max), worths.iter().filter(|it| **it < 0.0).sum::<f32>());
            best + FURTHER * (worths.iter().filter(|it| **it > 0.0).sum::<f32>() - best) + against
        };
        found.into_iter().map(|(id, worths)| (id, score(worths))).collect()
    }

    fn stem(&self, word: &str) -> String {
        self.stemmer.stem(self.aliases.get(word).map_or(word, String::as_str)).into_owned()
    }

    /// As it is, or where nobody knows it, as the nearest words: the longer it is, the further they may be.
    fn readings(&self, word: &str, known: bool) -> Vec<Reading> {
        if known || word.len() < 4 {
            return vec![Reading { word: word.to_owned(), stem: self.stem(word), trust: 1.0 }];
        }
        let (heard, heard_stem) = (sound(word), sound(&self.stem(word)));
        let distance = |other: &str, stem: &str| {
            let by_stem = (heard_stem.len() > 5 || heard_stem == sound(stem))
                .then(|| strsim::osa_distance(&heard_stem, &sound(stem)));
            strsim::osa_distance(&heard, other).min(by_stem.unwrap_or(usize::MAX))
        };
        let furthest = [5, 10].iter().filter(|length| word.len() >= **length).count();
        let likely =
            self.vocabulary.iter().filter(|(other, _)| other.chars().next() == heard.chars().next() || other.len() > 8);
        let near = likely.flat_map(|(other, words)| words.iter().map(move |it| (distance(other, &it.1), it)));
        let near: Vec<_> = near.filter(|(distance, _)| *distance <= furthest).collect();
        let nearest = near.iter().map(|(distance, _)| *distance).min();
        let reading = |(_, (word, stem)): &(usize, &(String, String))| Reading {
            word: word.clone(),
            stem: stem.clone(),
            trust: TYPO,
        };
        near.iter().filter(|(distance, _)| Some(*distance) == nearest).map(reading).collect()
    }
}

/// How well the parts fit the words in order, from 0 to 1. The first must be within `reach` words of the start.
fn fit(parts: &[Part], words: &[Vec<Reading>], reach: usize) -> f32 {
    let Some((part, rest)) = parts.split_first() else { return 1.0 };
    let at = |(position, readings): (usize, &Vec<Reading>)| {
        let fitting = readings.iter().filter(|it| part.stems.contains(&it.stem) || part.exact.contains(&it.word));
        let trust = fitting.map(|it| it.trust).fold(0.0, f32::max);
        if trust > 0.0 {
            trust * fit(rest, &words[position + 1..], rest.first().map_or(0, |next| next.gap))
        } else {
            0.0
        }
    };
    words.iter().enumerate().take(reach.saturating_add(1)).map(at).fold(0.0, f32::max)
}
