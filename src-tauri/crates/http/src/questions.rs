//! Open Trivia DB's protocol.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use taverna_api::games::trivia::{
    Difficulty, Prompt, QUESTIONS_PER_GAME, QuestionType, TriviaAnswer, TriviaCategory, TriviaFilters, TriviaQuestion,
};

use crate::{FetchError, WebServices, http};

/// The most times that one game's requests wait for the rate limit.
const MAX_PAUSES: u32 = 3;
/// The longest text that is accepted, in characters.
const MAX_TEXT_LENGTH: usize = 1000;
const MAX_CATEGORIES: usize = 200;

const SUCCESS: u32 = 0;
const TOO_FEW_QUESTIONS: u32 = 1;
const BAD_PARAMETER: u32 = 2;
const UNKNOWN_TOKEN: u32 = 3;
/// The token has seen every question. A filter that is too narrow also gives this code when a token is sent.
const TOKEN_EXHAUSTED: u32 = 4;
const RATE_LIMITED: u32 = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
struct TriviaResponse {
    response_code: Option<u32>,
    token: Option<String>,
    results: Vec<RawQuestion>,
    trivia_categories: Vec<TriviaCategory>,
}

/// A question as the service sends it, with HTML entities in every string.
#[derive(Deserialize)]
pub struct RawQuestion {
    #[serde(rename = "type")]
    kind: QuestionType,
    difficulty: Difficulty,
    category: String,
    question: String,
    correct_answer: String,
    incorrect_answers: Vec<String>,
}

impl RawQuestion {
    /// Decodes the question, with the right answer first. Returns `None` if the question cannot be played.
    pub fn decode(&self) -> Option<TriviaQuestion> {
        let text = |escaped: &String| {
            Some(htmlize::unescape(escaped).trim().to_owned())
                .filter(|it| (1..=MAX_TEXT_LENGTH).contains(&it.chars().count()))
        };
        let answers = [&self.correct_answer]
            .into_iter()
            .chain(&self.incorrect_answers)
            .map(|it| text(it).map(TriviaAnswer::Text));
        let count = if self.kind == QuestionType::Boolean { 2 } else { 4 };
        Some(TriviaQuestion {
            prompt: Prompt::Text { category: text(&self.category)?, text: text(&self.question)? },
            difficulty: self.difficulty,
            answers: answers.collect::<Option<Vec<_>>>().filter(|all| all.len() == count)?,
            correct: 0,
        })
    }
}

struct TriviaClient<'a> {
    services: &'a WebServices,
    pauses: u32,
    on_pause: &'a dyn Fn(Duration),
}

/// Fetches one game's questions. `token` is requested or renewed as needed, even if the fetch then fails. `on_pause` is
/// called before each wait for the rate limit.
pub fn fetch_questions(
    services: &WebServices,
    filters: &TriviaFilters,
    token: &mut Option<String>,
    on_pause: &dyn Fn(Duration),
) -> Result<Vec<TriviaQuestion>, FetchError> {
    let (mut client, mut renewed, mut reset) = (TriviaClient { services, pauses: 0, on_pause }, false, false);
    loop {
        let current = match token {
            Some(token) => token.clone(),
            None => token.insert(client.new_token()?).clone(),
        };
        let mut query = vec![("amount", QUESTIONS_PER_GAME.to_string()), ("token", current.clone())];
        query.extend(filters.category.map(|it| ("category", it.to_string())));
        query.extend(filters.difficulty.map(|it| ("difficulty", it.to_string())));
        query.extend(filters.kind.map(|it| ("type", it.to_string())));
        let response = client.call("api.php", &query)?;
        match response.response_code {
            Some(SUCCESS) => {
                let decoded: Option<Vec<_>> =
                    response.results.iter().take(QUESTIONS_PER_GAME).map(RawQuestion::decode).collect();
                return decoded.filter(|all| all.len() == QUESTIONS_PER_GAME).ok_or(FetchError::BadResponse);
            }
            Some(UNKNOWN_TOKEN) if !renewed => (*token, renewed) = (None, true),
            // If the token has expired in the meantime, the next request reports it.
            Some(TOKEN_EXHAUSTED) if !reset => {
                client.call("api_token.php", &[("command", "reset".to_owned()), ("token", current)])?;
                reset = true;
            }
            Some(TOO_FEW_QUESTIONS | TOKEN_EXHAUSTED) => return Err(FetchError::TooFewQuestions),
            Some(BAD_PARAMETER) => return Err(FetchError::BadParameter),
            _ => return Err(FetchError::BadResponse),
        }
    }
}

pub fn fetch_categories(services: &WebServices) -> Result<Vec<TriviaCategory>, FetchError> {
    let all = TriviaClient { services, pauses: 0, on_pause: &drop }.call("api_category.php", &[])?.trivia_categories;
    Some(all).filter(|all| (1..=MAX_CATEGORIES).contains(&all.len())).ok_or(FetchError::BadResponse)
}

impl TriviaClient<'_> {
    fn new_token(&mut self) -> Result<String, FetchError> {
        let response = self.call("api_token.php", &[("command", "request".to_owned())])?;
        response.token.filter(|token| (1..=MAX_TEXT_LENGTH).contains(&token.len())).ok_or(FetchError::BadResponse)
    }

    fn call(&mut self, page: &str, query: &[(&str, String)]) -> Result<TriviaResponse, FetchError> {
        loop {
            let (status, body) =
                http::get(&format!("{}/{page}", self.services.trivia_url), query, self.services.timeout)?;
            let response = serde_json::from_slice::<TriviaResponse>(&body).ok();
            if status != StatusCode::TOO_MANY_REQUESTS
                && response.as_ref().is_none_or(|it| it.response_code != Some(RATE_LIMITED))
            {
                return response.ok_or(FetchError::BadResponse);
            } else if self.pauses == MAX_PAUSES {
                return Err(FetchError::RateLimited);
            }
            self.pauses += 1;
            (self.on_pause)(self.services.retry_delay);
            std::thread::sleep(self.services.retry_delay);
        }
    }
}
