//! Names and texts as a player types them, and their limits.

use taverna_api::{Error, Refusal, Result, creator::MAX_NAME};

/// One line, of at most [`MAX_NAME`] characters: a pasted name may bring line breaks and runs of spaces with it.
pub fn hero_name(typed: &str) -> Result<String> {
    if typed.trim().chars().nth(MAX_NAME as usize).is_some() {
        return Err(Error::NameTooLong { max: MAX_NAME });
    }
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Ok(words.collect::<Vec<_>>().join(" "))
}

/// Like [`hero_name`], for what cannot go without one.
pub fn required_name(typed: &str) -> Result<String> {
    Some(hero_name(typed)?).filter(|name| !name.is_empty()).ok_or_else(|| Refusal::Nameless.into())
}

/// `max` counts characters.
pub(crate) fn within_length(text: &str, max: u32) -> Result<&str> {
    if text.chars().nth(max as usize).is_some() { Err(Error::TextTooLong { max }) } else { Ok(text) }
}
