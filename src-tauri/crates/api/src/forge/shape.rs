//! Describes the pack's format to the Forja, which can then edit any effect as a form.

use taverna_content::EntryKind;

/// The key of an object that stands for an amount as it was typed, as in `[{"typed": "2d8+4"}, "proficiency"]`. In a
/// recipe's JSON, such an object may replace any number of an amount's parts, and `null` marks what is yet to be
/// chosen.
pub const TYPED: &str = "typed";
/// This works like [`TYPED`], where exactly one number or one group of dice is expected.
pub const TYPED_ONE: &str = "typed-one";
/// In a recipe's JSON, this stands for the recipe's class. If it has none, the hero's total level counts.
pub const THIS_CLASS: &str = "class:this";

/// The shape of a JSON value.
pub enum Shape {
    /// A key that is `true` or absent. As a variant, it is only its name.
    Flag,
    Integer,
    Text,
    /// An id that the form makes up and does not show.
    Id,
    Amount,
    /// One part of an amount.
    Part,
    Target,
    Training,
    Challenge,
    /// A variant of a closed set: the prefix of its messages, and a function that lists the variants.
    Name(&'static str, fn() -> Vec<&'static str>),
    Entry(&'static [EntryKind]),
    /// The id of a resource.
    Resource,
    Tag,
    List(&'static Shape),
    /// An array with one value for each key.
    Tuple(&'static [Key]),
    Record(&'static [Key]),
    /// A value that is either a variant of the closed set, if one is given, or an object with one of these keys.
    OneOf(Option<&'static Shape>, &'static [Key]),
}

pub struct Key {
    pub name: &'static str,
    /// The key's message is `key-<label>`.
    pub label: &'static str,
    pub shape: &'static Shape,
    pub is_required: bool,
}

impl Shape {
    /// Returns the keys of a tuple, a record or a choice of variants.
    pub fn keys(&self) -> &'static [Key] {
        if let Self::Tuple(keys) | Self::Record(keys) | Self::OneOf(_, keys) = self { keys } else { &[] }
    }
}
