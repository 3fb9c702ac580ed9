//! Decodes a JSON list of Open Trivia DB's questions, and fails unless each can be played.

use anyhow::{Context, Result, ensure};
use taverna_api::games::trivia::{Prompt, TriviaAnswer};
use taverna_http::RawQuestion;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("name the file")?;
    let raw_questions: Vec<RawQuestion> =
        serde_json::from_slice(&std::fs::read(&path).with_context(|| format!("cannot read {path}"))?)?;
    for (number, raw_question) in (1..).zip(&raw_questions) {
        let question = raw_question.decode().with_context(|| format!("question {number} cannot be played"))?;
        let mut texts: Vec<_> = question
            .answers
            .iter()
            .filter_map(|it| if let TriviaAnswer::Text(it) = it { Some(it) } else { None })
            .collect();
        ensure!(!texts[1..].contains(&texts[0]), "question {number} has its right answer twice");
        if let Prompt::Text { category, text } = &question.prompt {
            texts.extend([category, text]);
        }
        let is_entity =
            |rest: &str| rest.split_once(';').is_some_and(|(name, _)| !name.is_empty() && !name.contains(' '));
        ensure!(!texts.iter().any(|text| text.split('&').skip(1).any(is_entity)), "question {number} keeps an entity");
    }
    ensure!(!raw_questions.is_empty(), "{path} has no questions");
    println!("{} questions decoded", raw_questions.len());
    Ok(())
}
