//! Open Trivia DB's protocol.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use taverna_api::games::trivia::{
    Answer, Category, Difficulty, Prompt, QUESTIONS, Question, QuestionType, TriviaFilters,
};

use crate::{Failure, Services, http};

/// For one game.
const MOST_PAUSES: u32 = 3;
/// In characters.
const LONGEST_TEXT: usize = 1000;
const MOST_CATEGORIES: usize = 200;

const SUCCESS: u32 = 0;
const TOO_FEW: u32 = 1;
const BAD_PARAMETER: u32 = 2;
const UNKNOWN_TOKEN: u32 = 3;
/// Also what a narrow filter gives when a token is sent.
const ALL_SEEN: u32 = 4;
const TOO_SOON: u32 = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    response_code: Option<u32>,
    token: Option<String>,
    results: Vec<Listed>,
    trivia_categories: Vec<Category>,
}

/// A question as the service sends it, with HTML entities in every string.
#[derive(Deserialize)]
pub struct Listed {
    #[serde(rename = "type")]
    kind: QuestionType,
    difficulty: Difficulty,
    category: String,
    question: String,
    correct_answer: String,
    incorrect_answers: Vec<String>,
}

impl Listed {
    /// The right answer comes first. None for one that cannot be played.
    pub fn decode(&self) -> Option<Question> {
        let text = |sent: &String| {
            Some(htmlize::unescape(sent).trim().to_owned())
                .filter(|it| (1..=LONGEST_TEXT).contains(&it.chars().count()))
        };
        let answers =
            [&self.correct_answer].into_iter().chain(&self.incorrect_answers).map(|it| text(it).map(Answer::Text));
        let count = if self.kind == QuestionType::Boolean { 2 } else { 4 };
        Some(Question {
            prompt: Prompt::Text { category: text(&self.category)?, text: text(&self.question)? },
            difficulty: self.difficulty,
            answers: answers.collect::<Option<Vec<_>>>().filter(|all| all.len() == count)?,
            correct: 0,
        })
    }
}

struct Caller<'a> {
    services: &'a Services,
    pauses: u32,
    on_pause: &'a dyn Fn(Duration),
}

/// `token` is got or renewed as needed, whatever the outcome. `on_pause` is told of each wait before it begins.
pub fn questions(
    services: &Services,
    filters: &TriviaFilters,
    token: &mut Option<String>,
    on_pause: &dyn Fn(Duration),
) -> Result<Vec<Question>, Failure> {
    let (mut caller, mut renewed, mut reset) = (Caller { services, pauses: 0, on_pause }, false, false);
    loop {
        let current = match token {
            Some(token) => token.clone(),
            None => token.insert(caller.new_token()?).clone(),
        };
        let mut query = vec![("amount", QUESTIONS.to_string()), ("token", current.clone())];
        query.extend(filters.category.map(|it| ("category", it.to_string())));
        query.extend(filters.difficulty.map(|it| ("difficulty", it.to_string())));
        query.extend(filters.kind.map(|it| ("type", it.to_string())));
        let reply = caller.call("api.php", &query)?;
        match reply.response_code {
            Some(SUCCESS) => {
                let decoded: Option<Vec<_>> = reply.results.iter().take(QUESTIONS).map(Listed::decode).collect();
                return decoded.filter(|all| all.len() == QUESTIONS).ok_or(Failure::Garbled);
            }
            Some(UNKNOWN_TOKEN) if !renewed => (*token, renewed) = (None, true),
            // If the token has expired meanwhile, the next call says so.
            Some(ALL_SEEN) if !reset => {
                caller.call("api_token.php", &[("command", "reset".to_owned()), ("token", current)])?;
                reset = true;
            }
            Some(TOO_FEW | ALL_SEEN) => return Err(Failure::Narrow),
            Some(BAD_PARAMETER) => return Err(Failure::BadParameter),
            _ => return Err(Failure::Garbled),
        }
    }
}

pub fn categories(services: &Services) -> Result<Vec<Category>, Failure> {
    let all = Caller { services, pauses: 0, on_pause: &drop }.call("api_category.php", &[])?.trivia_categories;
    Some(all).filter(|all| (1..=MOST_CATEGORIES).contains(&all.len())).ok_or(Failure::Garbled)
}

impl Caller<'_> {
    fn new_token(&mut self) -> Result<String, Failure> {
        let reply = self.call("api_token.php", &[("command", "request".to_owned())])?;
        reply.token.filter(|token| (1..=LONGEST_TEXT).contains(&token.len())).ok_or(Failure::Garbled)
    }

    fn call(&mut self, page: &str, query: &[(&str, String)]) -> Result<Reply, Failure> {
        loop {
            let (status, body) = http::get(&format!("{}/{page}", self.services.trivia), query, self.services.timeout)?;
            let reply = serde_json::from_slice::<Reply>(&body).ok();
            if status != StatusCode::TOO_MANY_REQUESTS
                && reply.as_ref().is_none_or(|it| it.response_code != Some(TOO_SOON))
            {
                return reply.ok_or(Failure::Garbled);
            } else if self.pauses == MOST_PAUSES {
                return Err(Failure::Busy);
            }
            self.pauses += 1;
            (self.on_pause)(self.services.pause);
            std::thread::sleep(self.services.pause);
        }
    }
}
