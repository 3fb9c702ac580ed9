//! Replaces the characters that a font face cannot draw. The faces cover only Western European languages.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{FontFace, Fonts};

/// The placeholder for a character that has no glyph and no substitute. It is drawn as an empty box.
pub const MISSING: char = '\u{fffd}';

impl Fonts {
    /// Returns the text with only characters that the face has, plus line feeds and [`MISSING`].
    pub(super) fn drawable_text(&self, face: FontFace, text: &str) -> String {
        let can_draw = |it: char| self.has_glyph(face, it) && !is_combining_mark(it);
        let composed: String = text.replace("\r\n", "\n").chars().filter_map(normalize_invisible).nfc().collect();
        let mut drawable = String::with_capacity(composed.len());
        for grapheme in composed.graphemes(true) {
            if grapheme == "\n" || grapheme.chars().all(can_draw) {
                drawable += grapheme;
                continue;
            }
            let plain = grapheme.chars().filter(|it| !is_combining_mark(*it));
            let replacement: String =
                plain.map(|it| if can_draw(it) { it.to_string() } else { substitute(it) }).collect();
            if replacement.chars().all(can_draw) { drawable += &replacement } else { drawable.push(MISSING) }
        }
        drawable
    }
}

fn normalize_invisible(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{202f}' => Some('\u{a0}'),
        _ if character.is_whitespace() => Some(' '),
        // The soft hyphen and the joining and direction marks are dropped. U+200D stays, because it joins several emoji
        // into one.
        '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        _ => Some(character).filter(|it| !it.is_control()),
    }
}

fn substitute(character: char) -> String {
    let ascii = match character {
        '\u{200d}' => "",
        '→' => "->",
        '←' => "<-",
        '≤' => "<=",
        '≥' => ">=",
        '\u{2010}'..='\u{2012}' => "-",
        'Ł' => "L",
        'ł' => "l",
        'Đ' => "D",
        'đ' => "d",
        _ => return character.nfkd().filter(|it| !is_combining_mark(*it)).collect(),
    };
    ascii.to_owned()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use taverna_i18n::catalogue::{ENGLISH, PORTUGUESE};
    use taverna_rules::Pack;

    use super::*;

    #[test]
    fn the_content_and_the_messages_have_every_glyph() {
        let (fonts, pack) = (Fonts::load().unwrap(), Pack::built_in().unwrap());
        let content = pack.entries().map(|entry| serde_json::to_string(entry).unwrap());
        // Only the history's messages have an arrow, and the history is not printed.
        let messages = [PORTUGUESE, ENGLISH].map(|it| it.source.replace(['\n', '→'], ""));
        let from_code = "−×·…—\u{a0}".to_owned();
        let used: BTreeSet<char> = content.chain(messages).chain([from_code]).collect::<String>().chars().collect();
        assert!(used.contains(&'ç') && used.contains(&'’'));
        for face in [FontFace::Display, FontFace::Regular, FontFace::Bold] {
            assert_eq!(used.iter().filter(|it| !fonts.has_glyph(face, **it)).collect::<String>(), "");
        }
    }

    #[test]
    fn a_character_without_a_glyph_becomes_a_substitute_or_one_box() {
        let fonts = Fonts::load().unwrap();
        for (written, drawn) in [
            ("½ “Joa\u{303}o” −1", "½ “João” −1"),
            ("Łukasz Dvořák ﬁm", "Lukasz Dvorák fim"),
            ("a → b", "a -> b"),
            ("a\0\u{7}\u{202e}b\tc\r\nd", "ab c\nd"),
            ("e\u{301}\u{316}\u{353}", "é"),
            ("👨‍👩‍👧 龍王", "\u{fffd} \u{fffd}\u{fffd}"),
        ] {
            assert_eq!(fonts.drawable_text(FontFace::Regular, written), drawn);
        }
    }
}
