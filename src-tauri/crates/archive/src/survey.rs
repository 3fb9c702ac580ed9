//! A first pass over a file's JSON, which keeps none of it. It tells whether the file is Taverna's own, and whether it
//! is small and shallow enough to load as a tree.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use taverna_api::files::MAX_JSON_DEPTH;

/// The `app` of Taverna's own files.
pub(crate) const APP: &str = "taverna";

#[derive(Default)]
pub(crate) struct Survey {
    /// Whether the top-level `app` is [`APP`].
    pub is_export: bool,
    /// The top-level `bytes`, in which an export states its own size.
    pub bytes: Option<u64>,
    pub format: Option<u64>,
    /// Whether there is a top-level `heroes` or `homebrew`.
    pub has_contents: bool,
    /// Whether a top-level key shows that the file is 5etools homebrew.
    pub is_pack: bool,
    pub is_too_deep: bool,
    pub values: u32,
    pub objects: u32,
}

impl Survey {
    /// Reads the text up to its first error. What was found before an error stays in the survey.
    pub fn read(&mut self, text: &str) -> serde_json::Result<()> {
        let mut parser = serde_json::Deserializer::from_str(text);
        Walker { survey: self, depth: 0, key: "" }.deserialize(&mut parser)?;
        parser.end()
    }
}

/// Visits one value. `key` is its key if it is a field of the top-level object, and is otherwise empty.
struct Walker<'a> {
    survey: &'a mut Survey,
    depth: u32,
    key: &'a str,
}

impl Walker<'_> {
    fn check_depth<E: de::Error>(&mut self) -> Result<(), E> {
        self.survey.is_too_deep = self.depth == MAX_JSON_DEPTH;
        if self.survey.is_too_deep { Err(E::custom("the nesting is too deep")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Walker<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.survey.values = self.survey.values.saturating_add(1);
        self.survey.has_contents |= matches!(self.key, "heroes" | "homebrew");
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walker<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.survey.is_export |= self.key == "app" && text == APP;
        Ok(())
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        match self.key {
            "bytes" => self.survey.bytes = Some(number),
            "format" => self.survey.format = Some(number),
            _ => {}
        }
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.check_depth()?;
        self.survey.is_pack |= taverna_import::is_pack_key(self.key);
        while items.next_element_seed(Walker { survey: self.survey, depth: self.depth + 1, key: "" })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        self.check_depth()?;
        self.survey.objects = self.survey.objects.saturating_add(1);
        while let Some(key) = fields.next_key::<String>()? {
            let key = if self.depth == 0 { &key } else { "" };
            fields.next_value_seed(Walker { survey: self.survey, depth: self.depth + 1, key })?;
        }
        Ok(())
    }
}
