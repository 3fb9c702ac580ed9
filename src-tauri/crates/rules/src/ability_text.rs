//! Reads what a stat block says only in words: the attacks of a Multiattack, a trait's timing, and the like. Reading the
//! text serves pasted and homebrew creatures as well as the built-in ones. Both languages are read.

use taverna_api::live::turns::TurnMoment;
use taverna_content::{AbilityUse, CreatureAbility, CreatureFacts, language::Localized};
use taverna_text::{normalize_text, normalized_words};

/// The words for one to ten, as `normalized_words` leaves them.
const COUNTS: [&[&str]; 10] = [
    &["one", "um", "uma"],
    &["two", "twice", "doi", "dua"],
    &["three", "tre"],
    &["four", "quatro"],
    &["five", "cinco"],
    &["six", "sei"],
    &["seven", "sete"],
    &["eight", "oito"],
    &["nine", "nove"],
    &["ten", "dez"],
];

/// The words of a sentence that says which attack may replace which.
const REPLACING: [&str; 8] = ["replace", "in place", "instead", "swap", "substitu", "no lugar", "em vez", "troca"];

/// Returns the series of attacks that an ability without rolls of its own offers, each as indices of abilities.
pub(crate) fn routines(facts: &CreatureFacts, ability: &CreatureAbility) -> Vec<Vec<u8>> {
    if ability.has_rolls() || !matches!(ability.used_as, AbilityUse::Action | AbilityUse::Legendary) {
        return Vec::new();
    }
    let is_multiattack = says(&ability.name, &["multiattack", "multiplo", "multiataque"]);
    let read = |text: fn(&Localized) -> &str| {
        let attacks = (0..=u8::MAX).zip(&facts.abilities).filter(|(_, it)| it.attack.is_some());
        let attacks: Vec<_> = attacks.map(|(at, it)| NamedAttack::new(at, it, text(&it.name))).collect();
        let mut found = Vec::new();
        if is_multiattack || ability.used_as == AbilityUse::Legendary {
            read_routines(text(&ability.text), &attacks, is_multiattack, &mut found);
        }
        found
    };
    Some(read(|it| &it.en)).filter(|it| !it.is_empty()).unwrap_or_else(|| read(|it| &it.pt))
}

struct NamedAttack {
    at: u8,
    /// The words of the name, without a remark in brackets.
    words: Vec<String>,
    is_melee: bool,
    is_ranged: bool,
}

impl NamedAttack {
    fn new(at: u8, ability: &CreatureAbility, name: &str) -> Self {
        let (words, attack) =
            (normalized_words(name.split('(').next().unwrap_or(name)), ability.attack.unwrap_or_default());
        Self { at, words, is_melee: attack.reach.is_some(), is_ranged: attack.range.is_some() }
    }
}

fn read_routines(text: &str, attacks: &[NamedAttack], is_multiattack: bool, found: &mut Vec<Vec<u8>>) {
    let text = without_brackets(&normalize_text(text));
    for sentence in text.split(['.', ';']) {
        // In "three attacks: one Bite and two Claws", the list says more than the total does.
        let listed = sentence.split_once(':').map(|(_, list)| list).filter(|it| !named_in(it, attacks).0.is_empty());
        let sentence = listed.unwrap_or(sentence);
        if !found.is_empty() && REPLACING.iter().any(|it| sentence.contains(it)) {
            continue;
        }
        let (shared, choices) = split_shared_attacks(sentence, attacks);
        let mut routines = read_choices(choices, attacks, is_multiattack, found.is_empty());
        routines.extend((routines.is_empty() && !shared.is_empty()).then(Vec::new));
        for routine in routines.into_iter().map(|it| [shared.clone(), it].concat()) {
            found.extend((!found.contains(&routine)).then_some(routine));
        }
    }
}

/// Splits "one Bite, and one Claws or Harpoon" into the attacks that every choice has, and the words of the choice.
fn split_shared_attacks<'a>(sentence: &'a str, attacks: &[NamedAttack]) -> (Vec<u8>, &'a str) {
    let split = || {
        let (before, last) = sentence.split_once(" or ").or(sentence.split_once(" ou "))?;
        let at = [" and ", " plus ", " e ", " mais "].iter().filter_map(|it| before.rfind(it)).max()?;
        let (named, loose_count) = named_in(last, attacks);
        // In "one Pike and one Hooves, or two Longbow", the last choice has its own number and stands alone.
        let stands_alone = loose_count.is_some() || named.iter().any(|(_, count)| count.is_some());
        let shared =
            named_in(&before[..at], attacks).0.into_iter().flat_map(|(at, count)| vec![at; count.unwrap_or(1)]);
        (!stands_alone || before[at..].contains("either")).then(|| (shared.collect(), &sentence[at..]))
    };
    split().unwrap_or((Vec::new(), sentence))
}

fn read_choices(sentence: &str, attacks: &[NamedAttack], is_multiattack: bool, is_first: bool) -> Vec<Vec<u8>> {
    let is_choice = [" or ", " ou "].iter().any(|it| sentence.contains(it)) && !sentence.trim_start().contains(" and ");
    let names_attacks = !named_in(sentence, attacks).0.is_empty();
    let (mut last_count, mut routines) = (None, Vec::new());
    let choices = sentence.split(" or ").flat_map(|it| it.split(" ou "));
    for choice in choices.flat_map(|it| it.split(move |c| c == ',' && is_choice)) {
        let (named, loose_count) = named_in(choice, attacks);
        let has_count = loose_count.is_some() || named.iter().any(|(_, count)| count.is_some());
        // A later sentence without a number only says which attack may replace which.
        if !is_first && !has_count {
            continue;
        }
        let has = |phrases: &[&str]| phrases.iter().any(|it| choice.contains(it));
        let count_of = |own: Option<usize>| own.or(loose_count).or(last_count).unwrap_or(1);
        if !named.is_empty() && !has(&[" mix ", "combina"]) {
            routines.push(named.iter().flat_map(|&(at, count)| vec![at; count_of(count)]).collect());
        } else if has_count && is_multiattack {
            let count = count_of(named.first().and_then(|it| it.1));
            let fits = |it: &&NamedAttack| match () {
                () if !named.is_empty() => named.iter().any(|(at, _)| *at == it.at),
                () if has(&["melee", "corpo a corpo"]) => it.is_melee,
                () if has(&["range", "distancia"]) => it.is_ranged,
                () => !names_attacks && has(&["attack", "ataque"]),
            };
            let fitting = Vec::from_iter(attacks.iter().filter(fits).map(|it| it.at));
            if count == 2 && has(&["different weapon", "armas diferentes", "arma diferente"]) {
                let pairs = fitting.iter().flat_map(|&first| fitting.iter().map(move |&second| vec![first, second]));
                routines.extend(pairs.filter(|it| it[0] < it[1]));
            } else {
                routines.extend(fitting.into_iter().map(|at| vec![at; count]));
            }
        }
        last_count = named.last().and_then(|it| it.1).or(loose_count).or(last_count);
    }
    routines
}

/// Returns each attack that a text names, with the number before it, and then any number that precedes no attack.
fn named_in(text: &str, attacks: &[NamedAttack]) -> (Vec<(u8, Option<usize>)>, Option<usize>) {
    let (words, mut named, mut count, mut at) = (normalized_words(text), Vec::new(), None, 0);
    while let Some(word) = words.get(at) {
        let matches = attacks.iter().filter(|it| !it.words.is_empty() && words[at..].starts_with(&it.words));
        let attack = matches.min_by_key(|it| std::cmp::Reverse(it.words.len()));
        if let Some(attack) = attack {
            named.push((attack.at, count.take()));
        } else {
            let digits = word.parse().ok().filter(|it| (1..=COUNTS.len()).contains(it));
            count = COUNTS.iter().position(|it| it.contains(&word.as_str())).map(|it| it + 1).or(digits).or(count);
        }
        at += attack.map_or(1, |it| it.words.len());
    }
    (named, count)
}

/// Returns how an ability is used. The 2014 stat blocks list bonus actions among the traits.
pub(crate) fn used_as(ability: &CreatureAbility) -> AbilityUse {
    let is_bonus_action = ability.used_as == AbilityUse::Trait && says(&ability.text, &["bonus action", "acao bonus"]);
    if is_bonus_action { AbilityUse::BonusAction } else { ability.used_as }
}

/// Returns the moment of the creature's own turn at which a trait acts.
pub(crate) fn own_turn_moment(ability: &CreatureAbility) -> Option<TurnMoment> {
    let start =
        ["its turn starts", "its turns starts", "start of its turn", "start of each of its", "inicio do seu turno"];
    let end = ["its turn ends", "its turns ends", "end of its turn", "end of each of its", "fim do seu turno"];
    let moments = [(TurnMoment::Start, start), (TurnMoment::End, end)];
    let moment = moments.into_iter().find(|(_, phrases)| says(&ability.text, phrases));
    moment.map(|(moment, _)| moment).filter(|_| ability.used_as == AbilityUse::Trait)
}

pub(crate) fn legendary_resistance(facts: &CreatureFacts) -> Option<(u8, &CreatureAbility)> {
    let names = ["legendary resistance", "resistencia lendaria"];
    (0..=u8::MAX).zip(&facts.abilities).find(|(_, it)| it.limit.is_some() && says(&it.name, &names))
}

pub(crate) fn has_magic_weapons(facts: &CreatureFacts) -> bool {
    let phrases = ["attacks count as magical", "attacks are magical", "com arma sao magicos", "com armas sao magicos"];
    facts.abilities.iter().any(|it| it.used_as == AbilityUse::Trait && says(&it.text, &phrases))
}

/// Returns whether the target of a spell or an ability saves again as its turns end.
pub(crate) fn repeats_its_save(text: &Localized) -> bool {
    let phrases = [
        "saves again",
        "saving again",
        "save again",
        "repeats the sav",
        "repeat the sav",
        "repete o teste",
        "repetir o teste",
    ];
    says(text, &phrases)
        && says(text, &["turns end", "turn ends", "each one ends", "end of each", "fim de cada", "final de cada"])
}

/// Removes the remarks in brackets, which give examples and exceptions.
pub(crate) fn without_brackets(text: &str) -> String {
    text.split(['(', ')']).step_by(2).collect()
}

fn says(text: &Localized, phrases: &[&str]) -> bool {
    [&text.en, &text.pt].map(|it| normalize_text(it)).iter().any(|text| phrases.iter().any(|it| text.contains(it)))
}
