//! Text that content carries in both languages. The interface's own words are Fluent messages.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type, strum::VariantArray)]
pub enum Language {
    #[default]
    #[serde(rename = "pt-BR")]
    Portuguese,
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Returns the language for a device's BCP 47 tag: English for any English tag, and otherwise Portuguese.
    pub fn for_device(tag: &str) -> Self {
        let primary = tag.split(['-', '_', '.']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("en") { Self::English } else { Self::Portuguese }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Portuguese => "pt-BR",
            Self::English => "en",
        }
    }
}

/// A text in both languages. Cloning it allocates nothing, so a view can carry the names that it shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct Localized {
    pub pt: SmolStr,
    pub en: SmolStr,
}

impl Localized {
    /// Uses the same text for both languages, as for text that a player typed.
    pub fn same(text: &str) -> Self {
        Self { pt: text.into(), en: text.into() }
    }

    pub fn is_empty(&self) -> bool {
        self.pt.is_empty() && self.en.is_empty()
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::Portuguese => &self.pt,
            Language::English => &self.en,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn only_english_devices_get_english() {
        for tag in ["en", "en-US", "EN-gb", "en_AU.UTF-8"] {
            assert_eq!(Language::for_device(tag), Language::English, "{tag}");
        }
        for tag in ["pt-BR", "pt", "es-AR", "enm", "C", ""] {
            assert_eq!(Language::for_device(tag), Language::Portuguese, "{tag}");
        }
    }
}
