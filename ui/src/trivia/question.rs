//! One question, and its countdown.

use gloo_timers::callback::Interval;
use taverna_api::games::trivia::{
    GameView, Prompt, QUESTIONS_PER_GAME, SECONDS_PER_QUESTION, TriviaAction, TriviaQuestion,
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Flourish, Icon},
};

const TICK_MS: u32 = 200;
/// The interval at which the timeout is sent to the backend again, until the backend responds.
const RETRY_MS: u32 = 2000;
/// The countdown turns into a warning when this many seconds or fewer are left.
const WARNING_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameView,
    pub question: TriviaQuestion,
    pub onaction: Callback<TriviaAction>,
}

#[component]
pub fn QuestionScreen(Props { game, question, onaction }: &Props) -> Html {
    let (words, id, number) = (use_words(), game.id, game.number);
    let (reply, countdown) = (game.replies.get(usize::from(number)), use_state_eq(|| game.millis_left.div_ceil(1000)));
    let (set_countdown, ontimeout) = (countdown.setter(), onaction.clone());
    use_effect_with((reply.is_none(), game.millis_left), move |&(is_open, millis_left)| {
        let deadline = js_sys::Date::now() + f64::from(millis_left);
        let tick = move || {
            set_countdown.set((((deadline - js_sys::Date::now()) / 1000.0).ceil() as u32).min(SECONDS_PER_QUESTION))
        };
        let timer = is_open.then(|| Interval::new(TICK_MS, tick));
        move || drop(timer)
    });
    let seconds = reply.map_or(*countdown, |reply| reply.millis_left.div_ceil(1000));
    use_effect_with(seconds == 0 && reply.is_none(), move |is_timed_out| {
        let send_timeout = move || ontimeout.emit(TriviaAction::Answer { game: id, question: number, answer: None });
        let retries = is_timed_out.then(|| {
            send_timeout();
            Interval::new(RETRY_MS, send_timeout)
        });
        move || drop(retries)
    });
    use_effect_with(reply.is_some(), |answered| {
        dom::focus(dom::select(if *answered { "[data-testid=btn-next]" } else { ".question h2" }));
        if !*answered {
            dom::scroll_to_top();
        }
    });

    let answer_button = |(index, answer): (u8, _)| {
        let is_right = index == question.correct;
        let testid = if is_right {
            "correct-answer".to_owned()
        } else {
            format!("wrong-answer-{}", index - u8::from(index > question.correct))
        };
        let mark = reply.map(|_| {
            if is_right { ("check", t!(words, "trivia-is-right")) } else { ("close", t!(words, "trivia-is-wrong")) }
        });
        html! {
            <button
                class={classes!("reply", reply.filter(|it| it.chosen == Some(index)).map(|_| "reply-chosen"))}
                disabled={reply.is_some() || seconds == 0}
                data-right={reply.map(|_| is_right.to_string())}
                data-testid={testid}
                onclick={onaction.reform(move |_| {
                    TriviaAction::Answer { game: id, question: number, answer: Some(index) }
                })}
            >
                if let Some((icon, name)) = mark {
                    <i role="img" aria-label={name}><Icon name={icon} /></i>
                } else {
                    <i aria-hidden="true" data-letter={char::from(b'A'.saturating_add(index)).to_string()} />
                }
                <span>{ words.answer(answer) }</span>
            </button>
        }
    };
    let lang = matches!(question.prompt, Prompt::Text { .. }).then_some("en");
    let points = game.worth.get(seconds as usize).copied().unwrap_or(0);
    html! {
        <main class="quiz">
            <div class="quiz-count">
                <p class="label">{ t!(words, "trivia-number", number = number + 1, count = QUESTIONS_PER_GAME) }</p>
                if let Some(reason) = game.offline {
                    <p class="hint" data-testid="offline">{ words.name_of(reason) }</p>
                }
            </div>
            <div class={classes!("timer", (seconds <= WARNING_SECONDS).then_some("timer-hurry"))} role="timer">
                <svg class="sigil-runes" aria-hidden="true"><use href="#rune-ring" /></svg>
                <svg class="timer-ticks" viewBox="-100 -100 200 200" aria-hidden="true">
                    for tick in 0..SECONDS_PER_QUESTION {
                        <path
                            class={classes!((tick < seconds).then_some("on"))}
                            transform={format!("rotate({})", 6 + tick * 12)}
                            d="M-5.2-69h10.4l-1 13h-8.4z"
                        />
                    }
                </svg>
                <b data-testid="timer">{ seconds }</b><span class="label">{ t!(words, "trivia-seconds") }</span>
            </div>
            <section class="question panel">
                <p class="label">
                    <span {lang} data-testid="question-category">{ words.question_category(&question.prompt) }</span>
                    { " · " }
                    { words.name_of(question.difficulty) }
                </p>
                <h2 {lang} tabindex="-1" data-testid="question-text">{ words.prompt(&question.prompt) }</h2>
                <Flourish />
                if let Some(reply) = reply {
                    <p role="alert" data-testid="outcome">
                        <b>{ match (reply.points, reply.chosen) {
                            (0, None) => t!(words, "trivia-timed-out"),
                            (0, _) => t!(words, "trivia-missed"),
                            (points, _) => t!(words, "trivia-scored", points = points),
                        } }</b>
                    </p>
                } else {
                    <p>{ t!(words, "trivia-worth") }{ " " }<b>{ t!(words, "trivia-so-many", points = points) }</b></p>
                }
            </section>
            <div class="reply-list" {lang}>{ for (0..).zip(&question.answers).map(answer_button) }</div>
            <div class="quiz-next">
                if reply.is_some() {
                    <button
                        class="cta"
                        data-testid="btn-next"
                        onclick={onaction.reform(move |_| TriviaAction::Next { game: id, question: number })}
                    >
                        { t!(words, "trivia-next") }
                    </button>
                }
            </div>
        </main>
    }
}
