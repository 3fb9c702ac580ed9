//! Parses a lexicon from its text.

use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};

use super::{CuePart, Lexicon, LexiconCue};
use crate::words::{phonetic_key, split_words};

/// The most words that may come between two parts of a cue, unless the cue has `..` or `+` there.
const DEFAULT_MAX_GAP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of the lexicon: {1}")]
pub struct LexiconError(usize, String);

impl Lexicon {
    pub(crate) fn parse(text: &str, language: Algorithm) -> Result<Self, LexiconError> {
        let (aliases, vocabulary, known_stems, cues) = Default::default();
        let mut lexicon = Self { stemmer: Stemmer::create(language), aliases, vocabulary, known_stems, cues };
        let (mut word_classes, mut tests) = (HashMap::new(), Vec::new());
        for (line_number, line) in
            (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
        {
            lexicon
                .parse_line(line, &mut word_classes, &mut tests)
                .map_err(|reason| LexiconError(line_number, reason))?;
        }
        Ok(lexicon)
    }

    fn parse_line(
        &mut self,
        line: &str,
        word_classes: &mut HashMap<String, CuePart>,
        tests: &mut Vec<(String, f32)>,
    ) -> Result<(), String> {
        let parse_weight = |text: &str| text.parse::<f32>().map_err(|_| format!("`{text}` is no weight"));
        if let Some(heading) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            let test = |spec: &str| {
                spec.split_once('*')
                    .map_or(Ok((spec.to_owned(), 1.0)), |(id, share)| Ok((id.to_owned(), parse_weight(share)?)))
            };
            *tests = heading.split_whitespace().map(test).collect::<Result<_, String>>()?;
            return Ok(());
        }
        let (head, rest) = line.split_once(':').ok_or("a line needs a colon")?;
        if head == "known" {
            split_words(rest).iter().for_each(|word| _ = self.known_stems.insert(self.stem(word)));
        } else if let Some(word) = head.strip_prefix('~') {
            let word = one_word(word)?;
            for alias in split_words(rest) {
                self.aliases.insert(alias.clone(), word.clone());
                self.add_word(&alias);
            }
        } else if head.starts_with('@') {
            let part = self.parse_part(rest.split_whitespace(), word_classes)?;
            word_classes.insert(head.to_owned(), part);
        } else {
            let weight = parse_weight(head)?;
            for text in rest.split(',').filter(|it| !it.trim().is_empty()) {
                let (mut parts, mut max_gap) = (Vec::new(), usize::MAX);
                for piece in text.split_whitespace() {
                    max_gap = match piece {
                        ".." => usize::MAX,
                        "+" => 0,
                        _ => self
                            .parse_part(piece.split('|'), word_classes)
                            .map(|part| parts.push(CuePart { max_gap, ..part }))
                            .map(|()| DEFAULT_MAX_GAP)?,
                    };
                }
                self.cues.push(LexiconCue {
                    tests: tests.iter().map(|(id, share)| (id.clone(), weight * share)).collect(),
                    parts,
                });
            }
        }
        Ok(())
    }

    fn parse_part<'a>(
        &mut self,
        alternatives: impl Iterator<Item = &'a str>,
        word_classes: &HashMap<String, CuePart>,
    ) -> Result<CuePart, String> {
        let mut part = CuePart::default();
        for alternative in alternatives {
            if alternative.starts_with('@') {
                let class = word_classes
                    .get(alternative)
                    .ok_or_else(|| format!("`{alternative}` is not defined above"))?
                    .clone();
                part.stems.extend(class.stems);
                part.exact.extend(class.exact);
            } else {
                let word = one_word(alternative.trim_start_matches('='))?;
                let stem = self.add_word(&word);
                let _is_new =
                    if alternative.starts_with('=') { part.exact.insert(word) } else { part.stems.insert(stem) };
            }
        }
        Ok(part)
    }

    /// Adds a word to the vocabulary, and returns its stem.
    fn add_word(&mut self, word: &str) -> String {
        let stem = self.stem(word);
        self.vocabulary.entry(phonetic_key(word)).or_default().insert((word.to_owned(), stem.clone()));
        self.known_stems.insert(stem.clone());
        stem
    }
}

fn one_word(text: &str) -> Result<String, String> {
    <[String; 1]>::try_from(split_words(text)).map(|[word]| word).map_err(|_| format!("`{text}` is not one word"))
}
