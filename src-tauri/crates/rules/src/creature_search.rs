//! Reads a creature's challenge, type and size from a search phrase, as in "morto-vivo grande nd 3".

use std::{collections::HashMap, str::FromStr, sync::LazyLock};

use taverna_api::compendium::CreatureSearch;
use taverna_content::CreatureFacts;
use taverna_text::{lookup_key, named_lists, normalize_text};

const NAMES: &str = "\
aberration = aberração
beast = fera; besta
celestial = celestiais
construct = constructo; construto
dragon = dragão
elemental = elementais
fey = fada; feérico
fiend = corruptor; corruptores; ínfero
giant = gigante
humanoid = humanoide
monstrosity = monstruosidade; monstrosities
ooze = limo; gosma
plant = planta
undead = morto-vivo; mortos-vivos; morta-viva
tiny = miúdo; miúda; minúsculo
small = pequeno; pequena
medium = médio; média
large = grande
huge = enorme
gargantuan = imenso; imensa; colossal";

static IDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let key = |name: &str| name.split('-').map(lookup_key).collect();
    named_lists(NAMES).flat_map(|(id, names)| names.chain([id]).map(move |name| (key(name), id))).collect()
});

/// Returns the filter that a phrase spells out, and the phrase's other words.
pub(crate) fn read(phrase: &str) -> (CreatureSearch, String) {
    let phrase =
        normalize_text(&phrase.replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8")).replace([':', '-'], " ");
    let (words, mut search, mut rest, mut at) =
        (Vec::from_iter(phrase.split_whitespace()), CreatureSearch::default(), Vec::new(), 0);
    while at < words.len() {
        let taken = [2, 1].into_iter().find(|len| words.get(at..at + len).is_some_and(|it| read_term(it, &mut search)));
        rest.extend(taken.is_none().then_some(words[at]));
        at += taken.unwrap_or(1);
    }
    (search, rest.join(" "))
}

fn read_term(words: &[&str], search: &mut CreatureSearch) -> bool {
    fn set<T: FromStr>(field: &mut Option<T>, text: Option<&str>) -> bool {
        text.and_then(|it| it.parse().ok()).filter(|_| field.is_none()).map(|it| *field = Some(it)).is_some()
    }
    let joined = words.concat();
    let rating = ["nd", "cr", "desafio", "challenge"].iter().find_map(|it| joined.strip_prefix(it));
    let rating = rating.filter(|_| words.len() == 1 || !words[0].ends_with(|c: char| c.is_ascii_digit()));
    let rating = rating.map(|it| match it.trim_end_matches(',').replace(',', ".").as_str() {
        "0.5" => "1/2".to_owned(),
        "0.25" => "1/4".to_owned(),
        "0.125" => "1/8".to_owned(),
        other => other.to_owned(),
    });
    let keys = Vec::from_iter(words.iter().map(|it| lookup_key(it)));
    let id = IDS.get(&keys.concat()).copied().filter(|_| keys.iter().all(|it| !it.is_empty()));
    set(&mut search.challenge, rating.as_deref()) || set(&mut search.kind, id) || set(&mut search.size, id)
}

/// An empty filter matches every entry, and any other only creatures.
pub(crate) fn matches(search: CreatureSearch, facts: Option<&CreatureFacts>) -> bool {
    search.challenge.is_none_or(|it| facts.is_some_and(|facts| facts.challenge == it))
        && search.kind.is_none_or(|it| facts.is_some_and(|facts| facts.kind == it))
        && search.size.is_none_or(|it| facts.is_some_and(|facts| facts.size == it))
}
