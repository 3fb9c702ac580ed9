//! Breaks styled text into lines, or fits it on one.

use krilla::text::{GlyphId, KrillaGlyph};
use unicode_linebreak::linebreaks;

use super::{Fonts, StyledText, TextStyle, coverage::MISSING};

/// The width of the box that stands in for a missing glyph, in ems.
const MISSING_ADVANCE: f32 = 0.7;
const UNITS: [&str; 8] = ["m", "cm", "km", "kg", "po", "ft", "lb", "gp"];

#[derive(Clone, Default)]
pub struct TextLine {
    /// The pieces, each with its distance from the start of the line.
    pub pieces: Vec<(f32, LinePiece)>,
    pub width: f32,
}

#[derive(Clone)]
pub enum LinePiece {
    Run(GlyphRun),
    Missing(TextStyle),
}

#[derive(Clone)]
pub struct GlyphRun {
    pub style: TextStyle,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

#[derive(Clone, Copy)]
struct ShapedChar {
    character: char,
    glyph: u32,
    /// The advance width, in ems.
    advance: f32,
    style: TextStyle,
    span: usize,
    may_begin_line: bool,
}

impl ShapedChar {
    fn width(&self) -> f32 {
        self.advance * self.style.size
    }
}

impl Fonts {
    /// Breaks the text into lines. A word wider than a line is cut where the line ends, and consecutive blank lines
    /// count as one.
    pub fn wrap(&self, spans: &[StyledText], width: f32) -> Vec<TextLine> {
        let (characters, mut lines) = (self.shape_spans(spans), Vec::<TextLine>::new());
        for mut rest in characters.split(|it| it.character == '\n').map(trim_spaces) {
            if rest.is_empty() && lines.last().is_some_and(|last| !last.pieces.is_empty()) {
                lines.push(TextLine::default());
            }
            while !rest.is_empty() {
                let fit_count = count_fitting(rest, width).max(1);
                let break_index =
                    (1..=fit_count).rev().find(|index| rest.get(*index).is_none_or(|it| it.may_begin_line));
                let (taken, remainder) = rest.split_at(break_index.unwrap_or(fit_count));
                lines.push(build_line(trim_spaces(taken)));
                rest = trim_spaces(remainder);
            }
        }
        lines.pop_if(|last| last.pieces.is_empty());
        lines
    }

    /// Sets the text on one line, in smaller type if it is too wide.
    pub fn shrink_to_fit(&self, (style, text): StyledText, width: f32) -> TextLine {
        let mut characters = self.shape_spans(&[(style, &text.replace('\n', " "))]);
        let natural_width: f32 = characters.iter().map(ShapedChar::width).sum();
        if natural_width > width {
            characters.iter_mut().for_each(|it| it.style.size *= width / natural_width);
        }
        build_line(&characters)
    }

    /// Sets the text on one line, and cuts it short with an ellipsis if it is too wide.
    pub fn truncate_to_fit(&self, (style, text): StyledText, width: f32) -> TextLine {
        let mut characters = self.shape_spans(&[(style, &text.replace('\n', " "))]);
        if count_fitting(&characters, width) < characters.len() {
            characters.truncate(count_fitting(&characters, width - style.size));
            characters.extend(self.shape_spans(&[(style, "…")]));
        }
        build_line(&characters)
    }

    fn shape_spans(&self, spans: &[StyledText]) -> Vec<ShapedChar> {
        let (mut full_text, mut characters) = (String::new(), Vec::new());
        for (span, &(style, text)) in spans.iter().enumerate() {
            let text = self.drawable_text(style.face, text);
            for glyph in self.shape(style.face, &text) {
                let Some(character) = text.get(glyph.cluster..).and_then(|it| it.chars().next()) else { continue };
                let advance = if character == MISSING { MISSING_ADVANCE } else { glyph.advance };
                let shaped = ShapedChar { character, glyph: glyph.id, advance, style, span, may_begin_line: false };
                characters.push((full_text.len() + glyph.cluster, shaped));
            }
            full_text += &text;
        }
        let break_offsets: Vec<usize> = linebreaks(&full_text)
            .map(|(offset, _)| offset)
            .filter(|offset| !splits_number_from_unit(&full_text, *offset))
            .collect();
        characters
            .into_iter()
            .map(|(offset, shaped)| ShapedChar {
                may_begin_line: break_offsets.binary_search(&offset).is_ok(),
                ..shaped
            })
            .collect()
    }
}

/// Whether a line break at `offset` would separate a number from its unit, as in "9 m".
fn splits_number_from_unit(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    let is_unit = |unit: &&str| after.strip_prefix(unit).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    before.trim_end_matches(' ').ends_with(|it: char| it.is_ascii_digit()) && UNITS.iter().any(is_unit)
}

/// Returns how many characters fit in `width`. Spaces may hang past the end.
fn count_fitting(characters: &[ShapedChar], width: f32) -> usize {
    let mut used = 0.0;
    let fits = |shaped: &&ShapedChar| {
        used += shaped.width();
        used <= width || shaped.character == ' '
    };
    characters.iter().take_while(fits).count()
}

fn trim_spaces(characters: &[ShapedChar]) -> &[ShapedChar] {
    let start = characters.iter().position(|it| it.character != ' ').unwrap_or(0);
    let end = characters.iter().rposition(|it| it.character != ' ').map_or(0, |last| last + 1);
    &characters[start..end]
}

fn build_line(characters: &[ShapedChar]) -> TextLine {
    let mut line = TextLine::default();
    for chunk in characters.chunk_by(|a, b| a.span == b.span && a.character != MISSING && b.character != MISSING) {
        let Some(&ShapedChar { character, style, .. }) = chunk.first() else { continue };
        let piece =
            if character == MISSING { LinePiece::Missing(style) } else { LinePiece::Run(build_run(style, chunk)) };
        line.pieces.push((line.width, piece));
        line.width += chunk.iter().map(ShapedChar::width).sum::<f32>();
    }
    line
}

fn build_run(style: TextStyle, characters: &[ShapedChar]) -> GlyphRun {
    let mut run = GlyphRun { style, text: String::new(), glyphs: Vec::new() };
    for shaped in characters {
        let start = run.text.len();
        // A no-break space is stored as a plain one, so that a search of the PDF for "9 m" finds it.
        run.text.push(if shaped.character == '\u{a0}' { ' ' } else { shaped.character });
        let (id, range) = (GlyphId::new(shaped.glyph), start..run.text.len());
        run.glyphs.push(KrillaGlyph::new(id, shaped.advance, 0.0, 0.0, 0.0, range, None));
    }
    run
}
