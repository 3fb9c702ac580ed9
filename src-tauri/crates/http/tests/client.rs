//! Tests the client against a loopback server that sends a scripted list of responses in order.
#![cfg(test)]

use std::{
    cell::Cell,
    net::TcpListener,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::json;
use taverna_api::games::trivia::{Difficulty, Prompt, QuestionType, TriviaAnswer, TriviaFilters, TriviaQuestion};
use taverna_http::{FetchError, WebServices, fetch_avatar, fetch_questions, hash_from_url, picture_url};
use tiny_http::{Response, Server};

type MockResponse = (u16, String);

struct FetchResult {
    outcome: Result<Vec<TriviaQuestion>, FetchError>,
    token: Option<String>,
    requests: Vec<String>,
    pauses: u32,
}

fn serve(script: Vec<MockResponse>) -> (WebServices, Arc<Mutex<Vec<String>>>) {
    let (server, requests) = (Server::http("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (url, log) = (format!("http://{}/", server.server_addr()), requests.clone());
    std::thread::spawn(move || {
        for ((status, body), request) in script.into_iter().zip(server.incoming_requests()) {
            log.lock().unwrap().push(request.url().to_owned());
            drop(request.respond(Response::from_string(body).with_status_code(status)));
        }
    });
    (
        WebServices {
            retry_delay: Duration::ZERO,
            timeout: Duration::from_secs(60),
            ..WebServices::with_urls(&url, &url)
        },
        requests,
    )
}

fn fetch(token: Option<&str>, filters: TriviaFilters, script: Vec<MockResponse>) -> FetchResult {
    let ((services, requests), mut token, pauses) = (serve(script), token.map(String::from), Cell::new(0));
    let outcome = fetch_questions(&services, &filters, &mut token, &|_| pauses.set(pauses.get() + 1));
    FetchResult { outcome, token, requests: requests.lock().unwrap().clone(), pauses: pauses.get() }
}

fn fetch_with_token(script: Vec<MockResponse>) -> FetchResult {
    fetch(Some("old"), TriviaFilters::default(), script)
}

fn code(code: u32) -> MockResponse {
    (200, json!({"response_code": code, "results": []}).to_string())
}

fn rate_limited() -> MockResponse {
    (429, json!({"response_code": 5, "result": []}).to_string())
}

fn token(token: &str) -> MockResponse {
    (200, json!({"response_code": 0, "token": token}).to_string())
}

fn batch(count: usize) -> MockResponse {
    let question = json!({
        "type": "multiple", "difficulty": "hard", "category": "Sums &amp; Tags",
        "question": "Is &quot;&amp;lt;&quot; 100%25?",
        "correct_answer": " &lt;b&gt; ", "incorrect_answers": ["&lt;1%", "Pok&eacute;mon", "it&#039;s"],
    });
    (200, json!({"response_code": 0, "results": vec![question; count]}).to_string())
}

#[test]
fn a_token_is_requested_and_sent_with_the_filters_and_text_is_decoded_once() {
    let filters = TriviaFilters {
        category: Some(9),
        difficulty: Some(Difficulty::Hard),
        kind: Some(QuestionType::Multiple),
        ..Default::default()
    };
    let result = fetch(None, filters, vec![token("new"), batch(5)]);
    assert_eq!(
        result.requests,
        ["/api_token.php?command=request", "/api.php?amount=5&token=new&category=9&difficulty=hard&type=multiple"]
    );
    let question = result.outcome.unwrap().remove(0);
    assert_eq!(question.prompt, Prompt::Text { category: "Sums & Tags".into(), text: "Is \"&lt;\" 100%25?".into() });
    assert_eq!(question.answers, ["<b>", "<1%", "Pokémon", "it's"].map(|it| TriviaAnswer::Text(it.into())));
}

#[test]
fn an_expired_token_is_renewed_once() {
    let result = fetch_with_token(vec![code(3), token("new"), rate_limited(), batch(5)]);
    assert_eq!((result.outcome.unwrap().len(), result.token.as_deref(), result.pauses), (5, Some("new"), 1));
    assert_eq!(fetch_with_token(vec![code(3), token("new"), code(3)]).outcome, Err(FetchError::BadResponse));
}

#[test]
fn a_spent_token_is_reset_once_and_then_the_filter_is_too_narrow() {
    let result = fetch_with_token(vec![code(4), token("old"), batch(5)]);
    assert_eq!((result.outcome.is_ok(), &*result.requests[1]), (true, "/api_token.php?command=reset&token=old"));
    assert_eq!(fetch_with_token(vec![code(4), token("old"), code(4)]).outcome, Err(FetchError::TooFewQuestions));
}

#[test]
fn every_other_response_has_its_error_and_is_not_retried() {
    let oversized = (200, batch(5).1 + &" ".repeat(600_000));
    let one_answer = (200, batch(5).1.replace(r#""&lt;1%","#, ""));
    for (response, error) in [
        (code(1), FetchError::TooFewQuestions),
        (code(2), FetchError::BadParameter),
        (code(77), FetchError::BadResponse),
        ((200, "<html>Back soon</html>".into()), FetchError::BadResponse),
        ((503, "<html>Back soon</html>".into()), FetchError::BadResponse),
        (batch(4), FetchError::BadResponse),
        (one_answer, FetchError::BadResponse),
        (oversized, FetchError::BadResponse),
    ] {
        let result = fetch_with_token(vec![response, batch(5)]);
        assert_eq!((result.outcome, result.requests.len()), (Err(error), 1));
    }
}

#[test]
fn the_rate_limit_is_waited_for_three_times_and_no_more() {
    let result = fetch_with_token(vec![rate_limited(), code(5), (429, "<html>".into()), rate_limited(), batch(5)]);
    assert_eq!((result.outcome, result.pauses, result.requests.len()), (Err(FetchError::RateLimited), 3, 4));
}

#[test]
fn a_server_that_never_answers_counts_as_no_connection() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let services = WebServices { timeout: Duration::from_millis(50), ..WebServices::with_urls(&url, &url) };
    assert_eq!(fetch_questions(&services, &TriviaFilters::default(), &mut None, &drop), Err(FetchError::NoConnection));
}

#[test]
fn a_picture_is_found_by_the_hash_of_the_e_mail() {
    const HASH: &str = "0bc83cb571cd1c50ba6f3e8a78ef1346";
    let (services, requests) = serve(vec![(200, "png".into()), (404, String::new())]);
    let url = picture_url(&services, " MyEmailAddress@example.com ");
    assert_eq!(
        (url.strip_prefix(&services.gravatar_url), hash_from_url(&url)),
        (Some(&*format!("/avatar/{HASH}")), Some(HASH))
    );
    assert_eq!([(); 2].map(|()| fetch_avatar(&services, HASH)), [Ok(Some(b"png".to_vec())), Ok(None)]);
    assert_eq!(requests.lock().unwrap()[0], format!("/avatar/{HASH}?s=160&d=404"));
    assert_eq!(hash_from_url("http://127.0.0.1/avatar/../secrets"), None);
}
