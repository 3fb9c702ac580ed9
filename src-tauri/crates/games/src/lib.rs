//! The rules of the three small games. There is no I/O and no clock here: the time and the seeds are passed in.

pub mod arena;
pub mod bank;
mod facts;
mod giveaways;
pub mod quick;
pub mod round;

use taverna_api::{
    games::{LARGEST, NumberFault},
    typed::whole_number,
};

fn count(typed: &str) -> Result<u32, NumberFault> {
    let typed = typed.trim();
    let digits = typed.strip_prefix(['+', '-', '−']).unwrap_or(typed);
    let is_numeral =
        digits.contains(|c: char| c.is_ascii_digit()) && digits.chars().all(|c| "0123456789.,".contains(c));
    match whole_number(typed).map(u32::try_from) {
        Some(Ok(count)) if count <= LARGEST => Ok(count),
        Some(Ok(_)) => Err(NumberFault::TooLarge),
        Some(Err(_)) => Err(NumberFault::Negative),
        None if typed.is_empty() => Err(NumberFault::Empty),
        None if !is_numeral => Err(NumberFault::NoNumber),
        None if typed.starts_with(['-', '−']) => Err(NumberFault::Negative),
        None if digits.matches(['.', ',']).count() == 1 => Err(NumberFault::Fractional),
        None if digits.len() > 9 => Err(NumberFault::TooLarge),
        None => Err(NumberFault::NoNumber),
    }
}
