//! Holds all the text that a player sees, as Fluent messages, and turns the API's types into text.

#[doc(hidden)]
pub mod catalogue;
mod conversion;
mod creatures;
mod days;
mod effects;
mod errors;
mod figures;
mod forge;
mod measures;
mod names;
mod play;
mod report;
mod spells;
mod table;
mod trivia;
mod user_input;

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use taverna_api::preferences::Units;
use taverna_content::language::{Language, Localized};
use unic_langid::langid;

pub use effects::EffectWording;
#[doc(hidden)]
pub use fluent_bundle::FluentValue;
pub use measures::{formula, number, signed};
pub use names::NamedVariant;
pub use report::{ReportKind, ReportSection};
pub use user_input::{SearchTerms, decimal_number, parse_price, parse_whole_number};

/// Formats a message, as in `t!(words, "roster-unreadable", count = 2)`. An unknown id or a wrong variable does not
/// compile.
#[macro_export]
macro_rules! t {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::catalogue::PORTUGUESE.has($id, &[$(stringify!($name)),*]),
            concat!("there is no message `", $id, "` with exactly these variables"),
        );
        $words.message($id, vec![$((stringify!($name), $crate::FluentValue::from($value))),*])
    }};
}

/// Formats messages and values in one language and one system of units.
#[derive(Clone)]
pub struct Words {
    language: Language,
    units: Units,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        (self.language, self.units) == (other.language, other.units)
    }
}

/// A short phrase to set in bold, and what follows it.
#[derive(Debug, PartialEq, Eq)]
pub struct Headline {
    pub lead: String,
    pub detail: String,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let (locale, catalogue) = match language {
            Language::Portuguese => (langid!("pt-BR"), catalogue::PORTUGUESE),
            Language::English => (langid!("en"), catalogue::ENGLISH),
        };
        let mut bundle = FluentBundle::new(vec![locale]);
        // Both languages run left to right, and the isolation marks would end up in copied text.
        bundle.set_use_isolating(false);
        // The build script has already parsed this text, so it has no errors.
        let resource = FluentResource::try_new(catalogue.source.to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
        Self { language, units: default_units(language), bundle: Rc::new(bundle) }
    }

    /// Sets the units. `None` keeps the current ones, which are the language's default unless they were set before.
    pub fn with_units(self, units: Option<Units>) -> Self {
        Self { units: units.unwrap_or(self.units), ..self }
    }

    pub fn units(&self) -> Units {
        self.units
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns a content text in this language and these units. A text that is the same in both languages is taken to
    /// be a player's own, and stays as it was typed.
    pub fn text(&self, text: &Localized) -> String {
        let original = text.get(self.language);
        if self.units == default_units(self.language) || text.pt == text.en {
            original.to_owned()
        } else {
            self.convert_units(original)
        }
    }

    /// Formats a message, or returns the id if it is unknown. Prefer [`t!`], which is checked at compile time.
    #[doc(hidden)]
    pub fn message(&self, id: &str, variables: Vec<(&'static str, FluentValue)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let variables: FluentArgs = variables.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }
}

/// Returns the units in which a language's content is written.
fn default_units(language: Language) -> Units {
    if language == Language::Portuguese { Units::Metric } else { Units::Imperial }
}
