//! The rules of the three small games. This crate does no I/O and has no clock: callers pass in the time and the seeds.

pub mod arena;
pub mod bank;
mod facts;
mod giveaways;
pub mod quick;
pub mod trivia_game;

use taverna_api::games::{MAX_TYPED_NUMBER, NumberError};
use taverna_text::parse_whole_number;

fn parse_count(typed: &str) -> Result<u32, NumberError> {
    let typed = typed.trim();
    let digits = typed.strip_prefix(['+', '-', '−']).unwrap_or(typed);
    let is_numeral =
        digits.contains(|c: char| c.is_ascii_digit()) && digits.chars().all(|c| "0123456789.,".contains(c));
    match parse_whole_number(typed).map(u32::try_from) {
        Some(Ok(count)) if count <= MAX_TYPED_NUMBER => Ok(count),
        Some(Ok(_)) => Err(NumberError::TooLarge),
        Some(Err(_)) => Err(NumberError::Negative),
        None if typed.is_empty() => Err(NumberError::Empty),
        None if !is_numeral => Err(NumberError::NoNumber),
        None if typed.starts_with(['-', '−']) => Err(NumberError::Negative),
        None if digits.matches(['.', ',']).count() == 1 => Err(NumberError::Fractional),
        None if digits.len() > 9 => Err(NumberError::TooLarge),
        None => Err(NumberError::NoNumber),
    }
}
