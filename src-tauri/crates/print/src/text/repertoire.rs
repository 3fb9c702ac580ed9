//! Brings any text within what a face can draw. The faces cover Western European languages only.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{Face, Fonts};

/// Stands for a character that has no glyph and no likeness. It is drawn as an empty box.
pub const MISSING: char = '\u{fffd}';

impl Fonts {
    /// Besides characters that the face has, the result may hold line feeds and [`MISSING`].
    pub(super) fn drawable(&self, face: Face, text: &str) -> String {
        let has = |it: char| self.has(face, it) && !is_combining_mark(it);
        let composed: String = text.replace("\r\n", "\n").chars().filter_map(visible).nfc().collect();
        let mut drawable = String::with_capacity(composed.len());
        for grapheme in composed.graphemes(true) {
            if grapheme == "\n" || grapheme.chars().all(has) {
                drawable += grapheme;
                continue;
            }
            let plain = grapheme.chars().filter(|it| !is_combining_mark(*it));
            let like: String = plain.map(|it| if has(it) { it.to_string() } else { likeness(it) }).collect();
            if like.chars().all(has) { drawable += &like } else { drawable.push(MISSING) }
        }
        drawable
    }
}

fn visible(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{202f}' => Some('\u{a0}'),
        _ if character.is_whitespace() => Some(' '),
        // The soft hyphen, and marks of joining and direction. U+200D stays, since it makes several emoji into one.
        '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        _ => Some(character).filter(|it| !it.is_control()),
    }
}

fn likeness(character: char) -> String {
    let spelled = match character {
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
    spelled.to_owned()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use taverna_locales::catalogue::{ENGLISH, PORTUGUESE};
    use taverna_rules::Pack;

    use super::*;

    #[test]
    fn the_content_and_the_messages_have_every_glyph() {
        let (fonts, pack) = (Fonts::load().unwrap(), Pack::built_in().unwrap());
        let content = pack.entries().map(|entry| serde_json::to_string(entry).unwrap());
        // Only the history, which is not printed, has an arrow.
        let messages = [PORTUGUESE, ENGLISH].map(|it| it.source.replace(['\n', '→'], ""));
        let from_code = "−×·…—\u{a0}".to_owned();
        let used: BTreeSet<char> = content.chain(messages).chain([from_code]).collect::<String>().chars().collect();
        assert!(used.contains(&'ç') && used.contains(&'’'));
        for face in [Face::Display, Face::Regular, Face::Bold] {
            assert_eq!(used.iter().filter(|it| !fonts.has(face, **it)).collect::<String>(), "");
        }
    }

    #[test]
    fn what_a_face_lacks_becomes_its_likeness_or_one_box() {
        let fonts = Fonts::load().unwrap();
        for (written, drawn) in [
            ("½ “Joa\u{303}o” −1", "½ “João” −1"),
            ("Łukasz Dvořák ﬁm", "Lukasz Dvorák fim"),
            ("a → b", "a -> b"),
            ("a\0\u{7}\u{202e}b\tc\r\nd", "ab c\nd"),
            ("e\u{301}\u{316}\u{353}", "é"),
            ("👨‍👩‍👧 龍王", "\u{fffd} \u{fffd}\u{fffd}"),
        ] {
            assert_eq!(fonts.drawable(Face::Regular, written), drawn);
        }
    }
}
