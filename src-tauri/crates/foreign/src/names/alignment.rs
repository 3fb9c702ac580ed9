//! An alignment, as someone typed it in either language.

use taverna_api::persona::Alignment;

use super::words;

pub fn alignment(typed: &str) -> Option<Alignment> {
    use Alignment::*;
    let words = words(typed);
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&&word[..]));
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
