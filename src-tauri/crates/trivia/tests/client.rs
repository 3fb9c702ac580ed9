//! The client against a loopback server that gives each reply of a script in turn.
#![cfg(test)]

use std::{
    cell::Cell,
    net::TcpListener,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::json;
use taverna_api::games::trivia::{Answer, Difficulty, Prompt, Question, QuestionType, TriviaFilters};
use taverna_trivia::{Failure, Services, avatar, hash_in, picture_url, questions};
use tiny_http::{Response, Server};

type Reply = (u16, String);

struct Played {
    outcome: Result<Vec<Question>, Failure>,
    token: Option<String>,
    asked: Vec<String>,
    pauses: u32,
}

fn serve(script: Vec<Reply>) -> (Services, Arc<Mutex<Vec<String>>>) {
    let (server, asked) = (Server::http("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (url, log) = (format!("http://{}/", server.server_addr()), asked.clone());
    std::thread::spawn(move || {
        for ((status, body), request) in script.into_iter().zip(server.incoming_requests()) {
            log.lock().unwrap().push(request.url().to_owned());
            drop(request.respond(Response::from_string(body).with_status_code(status)));
        }
    });
    (Services { pause: Duration::ZERO, timeout: Duration::from_secs(60), ..Services::at(&url, &url) }, asked)
}

fn play(token: Option<&str>, filters: TriviaFilters, script: Vec<Reply>) -> Played {
    let ((services, asked), mut token, pauses) = (serve(script), token.map(String::from), Cell::new(0));
    let outcome = questions(&services, &filters, &mut token, &|_| pauses.set(pauses.get() + 1));
    Played { outcome, token, asked: asked.lock().unwrap().clone(), pauses: pauses.get() }
}

fn with_a_token(script: Vec<Reply>) -> Played {
    play(Some("old"), TriviaFilters::default(), script)
}

fn code(code: u32) -> Reply {
    (200, json!({"response_code": code, "results": []}).to_string())
}

fn too_soon() -> Reply {
    (429, json!({"response_code": 5, "result": []}).to_string())
}

fn token(token: &str) -> Reply {
    (200, json!({"response_code": 0, "token": token}).to_string())
}

fn batch(count: usize) -> Reply {
    let question = json!({
        "type": "multiple", "difficulty": "hard", "category": "Sums &amp; Tags", "question": "Is &quot;&amp;lt;&quot; 100%25?",
        "correct_answer": " &lt;b&gt; ", "incorrect_answers": ["&lt;1%", "Pok&eacute;mon", "it&#039;s"],
    });
    (200, json!({"response_code": 0, "results": vec![question; count]}).to_string())
}

#[test]
fn a_token_is_got_and_sent_with_the_filters_and_text_is_decoded_once() {
    let filters = TriviaFilters {
        category: Some(9),
        difficulty: Some(Difficulty::Hard),
        kind: Some(QuestionType::Multiple),
        ..Default::default()
    };
    let played = play(None, filters, vec![token("new"), batch(5)]);
    assert_eq!(
        played.asked,
        ["/api_token.php?command=request", "/api.php?amount=5&token=new&category=9&difficulty=hard&type=multiple"]
    );
    let question = played.outcome.unwrap().remove(0);
    assert_eq!(question.prompt, Prompt::Text { category: "Sums & Tags".into(), text: "Is \"&lt;\" 100%25?".into() });
    assert_eq!(question.answers, ["<b>", "<1%", "Pokémon", "it's"].map(|it| Answer::Text(it.into())));
}

#[test]
fn an_expired_token_is_renewed_once() {
    let played = with_a_token(vec![code(3), token("new"), too_soon(), batch(5)]);
    assert_eq!((played.outcome.unwrap().len(), played.token.as_deref(), played.pauses), (5, Some("new"), 1));
    assert_eq!(with_a_token(vec![code(3), token("new"), code(3)]).outcome, Err(Failure::Garbled));
}

#[test]
fn a_spent_token_is_reset_once_and_then_the_filter_is_too_narrow() {
    let played = with_a_token(vec![code(4), token("old"), batch(5)]);
    assert_eq!((played.outcome.is_ok(), &*played.asked[1]), (true, "/api_token.php?command=reset&token=old"));
    assert_eq!(with_a_token(vec![code(4), token("old"), code(4)]).outcome, Err(Failure::Narrow));
}

#[test]
fn each_other_reply_has_its_failure_and_is_not_tried_again() {
    let oversized = (200, batch(5).1 + &" ".repeat(600_000));
    let one_answer = (200, batch(5).1.replace(r#""&lt;1%","#, ""));
    for (reply, failure) in [
        (code(1), Failure::Narrow),
        (code(2), Failure::BadParameter),
        (code(77), Failure::Garbled),
        ((200, "<html>Back soon</html>".into()), Failure::Garbled),
        ((503, "<html>Back soon</html>".into()), Failure::Garbled),
        (batch(4), Failure::Garbled),
        (one_answer, Failure::Garbled),
        (oversized, Failure::Garbled),
    ] {
        let played = with_a_token(vec![reply, batch(5)]);
        assert_eq!((played.outcome, played.asked.len()), (Err(failure), 1));
    }
}

#[test]
fn the_rate_limit_is_waited_for_three_times_and_no_more() {
    let played = with_a_token(vec![too_soon(), code(5), (429, "<html>".into()), too_soon(), batch(5)]);
    assert_eq!((played.outcome, played.pauses, played.asked.len()), (Err(Failure::Busy), 3, 4));
}

#[test]
fn a_server_that_never_answers_is_no_signal() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let services = Services { timeout: Duration::from_millis(50), ..Services::at(&url, &url) };
    assert_eq!(questions(&services, &TriviaFilters::default(), &mut None, &drop), Err(Failure::NoSignal));
}

#[test]
fn a_picture_is_found_by_the_hash_of_the_e_mail() {
    const HASH: &str = "0bc83cb571cd1c50ba6f3e8a78ef1346";
    let (services, asked) = serve(vec![(200, "png".into()), (404, String::new())]);
    let url = picture_url(&services, " MyEmailAddress@example.com ");
    assert_eq!((url.strip_prefix(&services.gravatar), hash_in(&url)), (Some(&*format!("/avatar/{HASH}")), Some(HASH)));
    assert_eq!([(); 2].map(|()| avatar(&services, HASH)), [Ok(Some(b"png".to_vec())), Ok(None)]);
    assert_eq!(asked.lock().unwrap()[0], format!("/avatar/{HASH}?s=160&d=404"));
    assert_eq!(hash_in("http://127.0.0.1/avatar/../secrets"), None);
}
