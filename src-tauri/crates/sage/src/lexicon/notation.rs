//! Reading a lexicon from its text.

use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};

use super::{Cue, Lexicon, Part};
use crate::words::{sound, split};

/// How many words may stand between two parts of a cue, unless it has a `..` there.
const GAP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of the lexicon: {1}")]
pub struct BadLexicon(usize, String);

impl Lexicon {
    pub(crate) fn read(text: &str, language: Algorithm) -> Result<Self, BadLexicon> {
        let (aliases, vocabulary, known_stems, cues) = Default::default();
        let mut lexicon = Self { stemmer: Stemmer::create(language), aliases, vocabulary, known_stems, cues };
        let (mut classes, mut tests) = (HashMap::new(), Vec::new());
        for (number, line) in
            (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
        {
            lexicon.line(line, &mut classes, &mut tests).map_err(|why| BadLexicon(number, why))?;
        }
        Ok(lexicon)
    }

    fn line(
        &mut self,
        line: &str,
        classes: &mut HashMap<String, Part>,
        tests: &mut Vec<(String, f32)>,
    ) -> Result<(), String> {
        let number = |text: &str| text.parse::<f32>().map_err(|_| format!("`{text}` is no weight"));
        if let Some(heading) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            let test = |it: &str| {
                it.split_once('*').map_or(Ok((it.to_owned(), 1.0)), |(id, share)| Ok((id.to_owned(), number(share)?)))
            };
            *tests = heading.split_whitespace().map(test).collect::<Result<_, String>>()?;
            return Ok(());
        }
        let (head, rest) = line.split_once(':').ok_or("a line needs a colon")?;
        if head == "known" {
            split(rest).iter().for_each(|word| _ = self.known_stems.insert(self.stem(word)));
        } else if let Some(word) = head.strip_prefix('~') {
            let word = one_word(word)?;
            for alias in split(rest) {
                self.aliases.insert(alias.clone(), word.clone());
                self.learn(&alias);
            }
        } else if head.starts_with('@') {
            let part = self.part(rest.split_whitespace(), classes)?;
            classes.insert(head.to_owned(), part);
        } else {
            let weight = number(head)?;
            for text in rest.split(',').filter(|it| !it.trim().is_empty()) {
                let (mut parts, mut gap) = (Vec::new(), usize::MAX);
                for piece in text.split_whitespace() {
                    gap = match piece {
                        ".." => usize::MAX,
                        "+" => 0,
                        _ => self
                            .part(piece.split('|'), classes)
                            .map(|part| parts.push(Part { gap, ..part }))
                            .map(|()| GAP)?,
                    };
                }
                self.cues
                    .push(Cue { tests: tests.iter().map(|(id, share)| (id.clone(), weight * share)).collect(), parts });
            }
        }
        Ok(())
    }

    fn part<'a>(
        &mut self,
        alternatives: impl Iterator<Item = &'a str>,
        classes: &HashMap<String, Part>,
    ) -> Result<Part, String> {
        let mut part = Part::default();
        for each in alternatives {
            if each.starts_with('@') {
                let class = classes.get(each).ok_or_else(|| format!("`{each}` is not defined above"))?.clone();
                part.stems.extend(class.stems);
                part.exact.extend(class.exact);
            } else {
                let word = one_word(each.trim_start_matches('='))?;
                let stem = self.learn(&word);
                let _new = if each.starts_with('=') { part.exact.insert(word) } else { part.stems.insert(stem) };
            }
        }
        Ok(part)
    }

    /// Returns its stem.
    fn learn(&mut self, word: &str) -> String {
        let stem = self.stem(word);
        self.vocabulary.entry(sound(word)).or_default().insert((word.to_owned(), stem.clone()));
        self.known_stems.insert(stem.clone());
        stem
    }
}

fn one_word(text: &str) -> Result<String, String> {
    <[String; 1]>::try_from(split(text)).map(|[word]| word).map_err(|_| format!("`{text}` is not one word"))
}
