//! Cleans up the names and texts that a player types, and checks their length.

use taverna_api::{Error, Refusal, Result, creator::MAX_NAME};

/// Returns the name as one line of at most [`MAX_NAME`] characters. A pasted name may contain line breaks and runs of
/// spaces.
pub fn hero_name(typed: &str) -> Result<String> {
    if typed.trim().chars().nth(MAX_NAME as usize).is_some() {
        return Err(Error::NameTooLong { max: MAX_NAME });
    }
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Ok(words.collect::<Vec<_>>().join(" "))
}

/// Works like [`hero_name`], but refuses an empty name.
pub fn required_name(typed: &str) -> Result<String> {
    Some(hero_name(typed)?).filter(|name| !name.is_empty()).ok_or_else(|| Refusal::Nameless.into())
}

/// Refuses a text of more than `max` characters.
pub(crate) fn within_length(text: &str, max: u32) -> Result<&str> {
    if text.chars().nth(max as usize).is_some() { Err(Error::TextTooLong { max }) } else { Ok(text) }
}
