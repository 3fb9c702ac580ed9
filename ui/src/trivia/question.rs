//! One question, and its countdown.

use gloo_timers::callback::Interval;
use taverna_api::games::trivia::{GameView, Prompt, QUESTIONS, Question, SECONDS, TriviaAct};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Flourish, Icon, dom},
    link::use_words,
};

const TICK_MS: u32 = 200;
/// The backend is told that the time is up so often, until it answers.
const RETRY_MS: u32 = 2000;
/// From so many seconds left, the countdown warns.
const HURRY: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameView,
    pub question: Question,
    pub act: Callback<TriviaAct>,
}

#[component]
pub fn Asked(Props { game, question, act }: &Props) -> Html {
    let (words, id, number) = (use_words(), game.id, game.number);
    let (reply, counted) = (game.replies.get(usize::from(number)), use_state_eq(|| game.millis_left.div_ceil(1000)));
    let (set_counted, timed_out) = (counted.setter(), act.clone());
    use_effect_with((reply.is_none(), game.millis_left), move |&(is_open, millis_left)| {
        let ends = js_sys::Date::now() + f64::from(millis_left);
        let tick = move || set_counted.set((((ends - js_sys::Date::now()) / 1000.0).ceil() as u32).min(SECONDS));
        let timer = is_open.then(|| Interval::new(TICK_MS, tick));
        move || drop(timer)
    });
    let seconds = reply.map_or(*counted, |reply| reply.millis_left.div_ceil(1000));
    use_effect_with(seconds == 0 && reply.is_none(), move |is_out| {
        let tell = move || timed_out.emit(TriviaAct::Answer { game: id, question: number, answer: None });
        let retries = is_out.then(|| {
            tell();
            Interval::new(RETRY_MS, tell)
        });
        move || drop(retries)
    });
    use_effect_with(reply.is_some(), |answered| {
        dom::focus(dom::select(if *answered { "[data-testid=btn-next]" } else { ".question h2" }));
        if !*answered {
            dom::scroll_to_top();
        }
    });

    let answer = |(at, answer): (u8, _)| {
        let is_right = at == question.correct;
        let testid = if is_right {
            "correct-answer".to_owned()
        } else {
            format!("wrong-answer-{}", at - u8::from(at > question.correct))
        };
        let mark = reply.map(|_| {
            if is_right { ("check", t!(words, "trivia-is-right")) } else { ("close", t!(words, "trivia-is-wrong")) }
        });
        html! {
            <button
                class={classes!("reply", reply.filter(|it| it.chosen == Some(at)).map(|_| "reply-chosen"))}
                disabled={reply.is_some() || seconds == 0}
                data-right={reply.map(|_| is_right.to_string())}
                data-testid={testid}
                onclick={act.reform(move |_| TriviaAct::Answer { game: id, question: number, answer: Some(at) })}
            >
                if let Some((icon, name)) = mark {
                    <i role="img" aria-label={name}><Icon name={icon} /></i>
                } else {
                    <i aria-hidden="true" data-letter={char::from(b'A'.saturating_add(at)).to_string()} />
                }
                <span>{ words.answer(answer) }</span>
            </button>
        }
    };
    let lang = matches!(question.prompt, Prompt::Text { .. }).then_some("en");
    let worth = game.worth.get(seconds as usize).copied().unwrap_or(0);
    html! {
        <main class="quiz">
            <div class="quiz-count">
                <p class="label">{ t!(words, "trivia-number", number = number + 1, count = QUESTIONS) }</p>
                if let Some(why) = game.offline { <p class="hint" data-testid="offline">{ words.of(why) }</p> }
            </div>
            <div class={classes!("timer", (seconds <= HURRY).then_some("timer-hurry"))} role="timer">
                <svg class="sigil-runes" aria-hidden="true"><use href="#rune-ring" /></svg>
                <svg class="timer-ticks" viewBox="-100 -100 200 200" aria-hidden="true">
                    for tick in 0..SECONDS {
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
                    <span {lang} data-testid="question-category">{ words.category(&question.prompt) }</span>{ " · " }
                    { words.of(question.difficulty) }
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
                    <p>{ t!(words, "trivia-worth") }{ " " }<b>{ t!(words, "trivia-so-many", points = worth) }</b></p>
                }
            </section>
            <div class="reply-list" {lang}>{ for (0..).zip(&question.answers).map(answer) }</div>
            <div class="quiz-next">
                if reply.is_some() {
                    <button
                        class="cta"
                        data-testid="btn-next"
                        onclick={act.reform(move |_| TriviaAct::Next { game: id, question: number })}
                    >
                        { t!(words, "trivia-next") }
                    </button>
                }
            </div>
        </main>
    }
}
