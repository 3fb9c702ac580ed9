//! Every word that a player sees, as Fluent messages, and the wording of the contract's types.

#[doc(hidden)]
pub mod catalogue;
mod conversion;
mod creatures;
mod days;
mod errors;
mod figures;
mod forge;
mod measures;
mod names;
mod play;
mod report;
mod spells;
mod trivia;
mod typed;

use std::rc::Rc;

#[doc(hidden)]
pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
pub use measures::{formula, number, signed};
pub use names::Worded;
pub use report::{ReportKind, ReportSection};
use taverna_api::{
    preferences::Units,
    text::{Language, Localized},
};
pub use typed::{Wanted, copper, decimal_number, whole_number};
use unic_langid::langid;

/// A message, as in `t!(words, "roster-unreadable", count = 2)`. An unknown id or a wrong variable does not compile.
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
        // Both languages run left to right, and the isolation marks would get into copied text.
        bundle.set_use_isolating(false);
        // The build script has parsed the same text.
        let resource = FluentResource::try_new(catalogue.source.to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
        Self { language, units: usual_units(language), bundle: Rc::new(bundle) }
    }

    /// Without any, the language's own stay.
    pub fn in_units(self, units: Option<Units>) -> Self {
        Self { units: units.unwrap_or(self.units), ..self }
    }

    pub fn units(&self) -> Units {
        self.units
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Content's own text, in this language and these units. What a player wrote is the same in both languages, and
    /// stays as it was typed.
    pub fn text(&self, text: &Localized) -> String {
        let own = text.get(self.language);
        if self.units == usual_units(self.language) || text.pt == text.en {
            own.to_owned()
        } else {
            self.converted(own)
        }
    }

    /// Prefer [`t!`], which is checked. An unknown id comes back as it is.
    #[doc(hidden)]
    pub fn message(&self, id: &str, variables: Vec<(&'static str, FluentValue)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let variables: FluentArgs = variables.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }
}

/// Content is written in these.
fn usual_units(language: Language) -> Units {
    if language == Language::Portuguese { Units::Metric } else { Units::Imperial }
}
