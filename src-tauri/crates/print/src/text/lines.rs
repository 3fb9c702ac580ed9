//! Breaks styled text into lines, or fits it on one.

use krilla::text::{GlyphId, KrillaGlyph};
use unicode_linebreak::linebreaks;

use super::{Fonts, Span, Style, repertoire::MISSING};

/// In ems.
const MISSING_ADVANCE: f32 = 0.7;
const UNITS: [&str; 8] = ["m", "cm", "km", "kg", "po", "ft", "lb", "gp"];

#[derive(Clone, Default)]
pub struct Line {
    /// Each with its distance from the line's start.
    pub pieces: Vec<(f32, Piece)>,
    pub width: f32,
}

#[derive(Clone)]
pub enum Piece {
    Run(Run),
    Missing(Style),
}

#[derive(Clone)]
pub struct Run {
    pub style: Style,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

#[derive(Clone, Copy)]
struct Letter {
    character: char,
    glyph: u32,
    /// In ems.
    advance: f32,
    style: Style,
    span: usize,
    may_begin_line: bool,
}

impl Letter {
    fn width(&self) -> f32 {
        self.advance * self.style.size
    }
}

impl Fonts {
    /// A word wider than a line is cut where the line ends. Blank lines in a row count as one.
    pub fn wrap(&self, spans: &[Span], width: f32) -> Vec<Line> {
        let (letters, mut lines) = (self.letters(spans), Vec::<Line>::new());
        for mut rest in letters.split(|it| it.character == '\n').map(trimmed) {
            if rest.is_empty() && lines.last().is_some_and(|last| !last.pieces.is_empty()) {
                lines.push(Line::default());
            }
            while !rest.is_empty() {
                let fitting = fitting(rest, width).max(1);
                let opening = (1..=fitting).rev().find(|at| rest.get(*at).is_none_or(|it| it.may_begin_line));
                let (taken, left) = rest.split_at(opening.unwrap_or(fitting));
                lines.push(line(trimmed(taken)));
                rest = trimmed(left);
            }
        }
        lines.pop_if(|last| last.pieces.is_empty());
        lines
    }

    /// On one line, in smaller type where it must be.
    pub fn fit(&self, (style, text): Span, width: f32) -> Line {
        let mut letters = self.letters(&[(style, &text.replace('\n', " "))]);
        let natural: f32 = letters.iter().map(Letter::width).sum();
        if natural > width {
            letters.iter_mut().for_each(|it| it.style.size *= width / natural);
        }
        line(&letters)
    }

    /// On one line, ending in an ellipsis where it must.
    pub fn abridge(&self, (style, text): Span, width: f32) -> Line {
        let mut letters = self.letters(&[(style, &text.replace('\n', " "))]);
        if fitting(&letters, width) < letters.len() {
            letters.truncate(fitting(&letters, width - style.size));
            letters.extend(self.letters(&[(style, "…")]));
        }
        line(&letters)
    }

    fn letters(&self, spans: &[Span]) -> Vec<Letter> {
        let (mut whole, mut letters) = (String::new(), Vec::new());
        for (span, &(style, text)) in spans.iter().enumerate() {
            let text = self.drawable(style.face, text);
            for glyph in self.shape(style.face, &text) {
                let Some(character) = text.get(glyph.cluster..).and_then(|it| it.chars().next()) else { continue };
                let advance = if character == MISSING { MISSING_ADVANCE } else { glyph.advance };
                let letter = Letter { character, glyph: glyph.id, advance, style, span, may_begin_line: false };
                letters.push((whole.len() + glyph.cluster, letter));
            }
            whole += &text;
        }
        let openings: Vec<usize> =
            linebreaks(&whole).map(|(at, _)| at).filter(|at| !parts_a_measure(&whole, *at)).collect();
        letters
            .into_iter()
            .map(|(at, it)| Letter { may_begin_line: openings.binary_search(&at).is_ok(), ..it })
            .collect()
    }
}

/// As between "9" and "m".
fn parts_a_measure(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_unit = |unit: &&str| after.strip_prefix(unit).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    before.trim_end_matches(' ').ends_with(|it: char| it.is_ascii_digit()) && UNITS.iter().any(is_unit)
}

/// How many letters fit. Spaces may hang past the end.
fn fitting(letters: &[Letter], width: f32) -> usize {
    let mut used = 0.0;
    let fits = |letter: &&Letter| {
        used += letter.width();
        used <= width || letter.character == ' '
    };
    letters.iter().take_while(fits).count()
}

fn trimmed(letters: &[Letter]) -> &[Letter] {
    let start = letters.iter().position(|it| it.character != ' ').unwrap_or(0);
    let end = letters.iter().rposition(|it| it.character != ' ').map_or(0, |last| last + 1);
    &letters[start..end]
}

fn line(letters: &[Letter]) -> Line {
    let mut line = Line::default();
    for alike in letters.chunk_by(|a, b| a.span == b.span && a.character != MISSING && b.character != MISSING) {
        let Some(&Letter { character, style, .. }) = alike.first() else { continue };
        let piece = if character == MISSING { Piece::Missing(style) } else { Piece::Run(run(style, alike)) };
        line.pieces.push((line.width, piece));
        line.width += alike.iter().map(Letter::width).sum::<f32>();
    }
    line
}

fn run(style: Style, letters: &[Letter]) -> Run {
    let mut run = Run { style, text: String::new(), glyphs: Vec::new() };
    for letter in letters {
        let start = run.text.len();
        // A search for "9 m" must find it, though it does not break.
        run.text.push(if letter.character == '\u{a0}' { ' ' } else { letter.character });
        let (id, range) = (GlyphId::new(letter.glyph), start..run.text.len());
        run.glyphs.push(KrillaGlyph::new(id, letter.advance, 0.0, 0.0, 0.0, range, None));
    }
    run
}
