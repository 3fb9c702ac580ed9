//! Reads from the text of an ability or a spell which conditions a failed save gives, and how long they last.

use taverna_api::live::{
    strikes::{ConditionSpan, SaveStake},
    turns::TurnMoment,
};
use taverna_content::{
    EntryKind, EntryRef,
    language::{Language, Localized},
};
use taverna_text::{find_entry_names, normalize_text};

use crate::{Pack, ability_text};

const ROUNDS_IN_A_MINUTE: u32 = 10;

/// The words after which a clause says what a failure does.
const FAILURE: [&str; 8] =
    ["fail", "save or", "throw or", "you, or", "until it passes", "falha", "fracass", " ou fica"];

/// The words that may also come after what a failure does.
const TRAILING_FAILURE: [&str; 4] = ["on a failed", "unless it makes", "unless they make", "se falhar"];

/// A clause with any of these is about a special case, and not about every failure.
const SPECIAL_CASES: [&str; 6] = ["by 5", "por 5", "failure goes by", "as a failure", "none, it fails", "or fewer"];

/// Fills in the conditions of a failure. `named` is one that the content gives as data.
pub(super) fn read_into(stake: &mut SaveStake, pack: &Pack, text: &Localized, named: Option<EntryRef>) {
    let read = |language| {
        let clause = failure_clause(text.get(language))?;
        Some((conditions_in(pack, &clause, language), normalize_text(&clause))).filter(|(it, _)| !it.is_empty())
    };
    // A text that was typed or pasted is the same in both languages, and may be in either.
    let as_portuguese = || read(Language::Portuguese).filter(|_| text.en == text.pt || text.en.is_empty());
    let (conditions, clause) = read(Language::English).or_else(as_portuguese).unwrap_or_default();
    stake.inflicts = named.filter(|it| !conditions.contains(it)).map_or(conditions, |it| vec![it]);
    stake.lasts = turn_span(&clause).or(ability_text::repeats_its_save(text).then_some(ConditionSpan::UntilSave));
    stake.rounds = [("for 1 minute", 1), ("por 1 minuto", 1), ("for 10 minutes", 10), ("por 10 minutos", 10)]
        .into_iter()
        .find(|(phrase, _)| clause.contains(phrase))
        .map(|(_, minutes)| minutes * ROUNDS_IN_A_MINUTE)
        .or(clause.contains("rest of that turn").then_some(1));
}

/// Returns the words, in lower case, that say what the first save's failure does.
fn failure_clause(text: &str) -> Option<String> {
    let text = ability_text::without_brackets(&text.to_lowercase());
    let mut clauses = text.split(['.', ';', '\n']).filter(|it| !SPECIAL_CASES.iter().any(|case| it.contains(case)));
    let first_of = |clause: &str, phrases: &[&str]| phrases.iter().filter_map(|it| clause.find(it)).min();
    let clause = clauses.find(|it| first_of(it, &FAILURE).or(first_of(it, &TRAILING_FAILURE)).is_some())?;
    let clause = match first_of(clause, &TRAILING_FAILURE) {
        _ if clause.contains("is swallowed") && clause.len() < 120 && !clause.contains("restrained") => {
            clauses.next()?
        }
        Some(_) => clause,
        None => &clause[first_of(clause, &FAILURE)?..],
    };
    // What follows a second save is the result of that one.
    let first_result = clause.split("saves again").next()?;
    Some(first_result.replace("restrains it", "restrained").replace("restrain it", "restrained"))
}

/// Lists the conditions that a text names, or none if it offers a choice between them.
pub(super) fn conditions_in(pack: &Pack, text: &str, language: Language) -> Vec<EntryRef> {
    let all = Vec::from_iter(pack.of_kind(EntryKind::Condition).map(|it| it.named()));
    let mut found = find_entry_names(text, &all, language);
    found.retain(|(at, _)| !["no longer ", "while ", "unless "].iter().any(|it| text[..at.start].ends_with(it)));
    // A text names invisibility only as something that the target loses.
    found.retain(|(_, it)| it.id.id != "invisible");
    if found.windows(2).any(|pair| matches!(text[pair[0].0.end..pair[1].0.start].trim(), "or" | "ou")) {
        return Vec::new();
    }
    let mut conditions = Vec::new();
    found.into_iter().for_each(|(_, it)| conditions.extend((!conditions.contains(&it.id)).then(|| it.id.clone())));
    conditions
}

fn turn_span(clause: &str) -> Option<ConditionSpan> {
    let (_, until) = clause.split_once("until ").or(clause.split_once(" ate o "))?;
    let (before, after) = until.split_once("next turn").or(until.split_once("proximo turno"))?;
    let is_start = after.starts_with(" start") || before.contains("start") || before.contains("inicio");
    let at = if is_start { TurnMoment::Start } else { TurnMoment::End };
    let is_own = ["its ", "its own ", "their ", "target's "].iter().any(|it| before.ends_with(it))
        || [" dele", " dela", " do alvo"].iter().any(|it| after.starts_with(it));
    Some(if is_own { ConditionSpan::OwnTurn(at) } else { ConditionSpan::StrikersTurn(at) })
}
