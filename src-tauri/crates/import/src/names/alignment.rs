//! Parses an alignment or a gender that a player typed in Portuguese or English.

use taverna_content::persona::{Alignment, Gender};

use super::normalized_words;

pub fn alignment(typed: &str) -> Option<Alignment> {
    use Alignment::*;
    let words = normalized_words(typed);
    let has = |spellings: &[&str]| words.iter().any(|word| spellings.contains(&&word[..]));
    let (lawful, chaotic) = (has(&["lawful", "leal", "ordeiro", "ordeira"]), has(&["chaotic", "caotico", "caotica"]));
    let (good, evil) = (has(&["good", "bom", "boa"]), has(&["evil", "mau", "ma", "mal", "maligno", "maligna"]));
    Some(match (lawful, chaotic, good, evil) {
        (true, false, true, false) => LawfulGood,
        (false, false, true, false) => NeutralGood,
        (false, true, true, false) => ChaoticGood,
        (true, false, false, false) => LawfulNeutral,
        (false, true, false, false) => ChaoticNeutral,
        (true, false, false, true) => LawfulEvil,
        (false, false, false, true) => NeutralEvil,
        (false, true, false, true) => ChaoticEvil,
        (false, false, false, false) if has(&["neutral", "neutro", "neutra"]) => Neutral,
        _ => return None,
    })
}

/// Titles are masculine unless the text says otherwise.
pub fn gender(typed: &str) -> Gender {
    let is_feminine =
        |it: &String| ["f", "female", "woman", "she", "feminino", "mulher", "femea", "ela"].contains(&&it[..]);
    if normalized_words(typed).first().is_some_and(is_feminine) { Gender::Feminine } else { Gender::Masculine }
}
