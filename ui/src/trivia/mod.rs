//! Trivia. The backend keeps the game, its deadline and its score.

mod header;
mod question;
mod ranking;
mod settings;
mod start;

use header::{Avatar, Header};
pub use ranking::Ranking;
pub use settings::TriviaSettings;
use taverna_api::{
    Result,
    games::trivia::{GameView, QUESTIONS, TriviaAct, TriviaView},
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    kit::{Flourish, Icon, Sigil, Stat, Unanswered},
    link::{self, use_events, use_failures, use_words},
    route::Route,
};

#[component]
pub fn Trivia() -> Html {
    let (view, failures) = (use_state(|| None::<Result<TriviaView>>), use_failures());
    let (shown, started, known) = (view.setter(), view.setter(), matches!(*view, Some(Ok(_))));
    let act = use_callback(known, move |act: TriviaAct, &known| {
        let (shown, failures) = (shown.clone(), failures.clone());
        link::send(act, move |result| match result {
            Err(_) if known => drop(failures.check(result)),
            _ => shown.set(Some(result)),
        });
    });
    let (look, again) = (act.reform(|()| TriviaAct::Look), act.clone());
    use_effect_with((), move |()| again.emit(TriviaAct::Look));
    let resumed = look.clone();
    use_events(move |event| {
        if *event == taverna_api::Event::Resumed {
            resumed.emit(());
        }
    });
    let Some(Ok(view)) = (*view).clone() else {
        return html! { <Unanswered error={(*view).clone().and_then(Result::err)} retry={look} back={Route::Home} /> };
    };
    html! {
        <div class="screen trivia">
            if let Some(game) = view.game.clone() {
                <Header view={view.clone()} onleave={act.reform(|()| TriviaAct::Leave)} />
                if let Some(question) = game.question.clone() {
                    <question::Asked key={format!("{}{}", game.id, game.number)} game={game.clone()} {question} {act} />
                } else {
                    <Feedback {view} {game} {act} />
                }
            } else {
                <start::Start {view} onstarted={move |view| started.set(Some(Ok(view)))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FeedbackProps {
    view: TriviaView,
    game: GameView,
    act: Callback<TriviaAct>,
}

#[component]
fn Feedback(FeedbackProps { view, game, act }: &FeedbackProps) -> Html {
    let (words, navigator, leave) = (use_words(), use_navigator(), act.reform(|_: MouseEvent| TriviaAct::Leave));
    html! {
        <main class="quiz quiz-end">
            <Sigil name={if game.did_well { "i-laurels-trophy" } else { "i-greek-sphinx" }} />
            <h2 class="verdict" data-testid="feedback-text">
                { if game.did_well { t!(words, "trivia-well") } else { t!(words, "trivia-poorly") } }
            </h2>
            <Flourish />
            <section class="panel stack">
                <dl class="stats">
                    <Stat label={t!(words, "trivia-points")}>
                        <span data-testid="feedback-total-score">{ view.player.score }</span>
                    </Stat>
                    <Stat label={t!(words, "trivia-right")}>
                        <span data-testid="feedback-total-question">{ view.player.assertions }</span>
                        <small>{ "/" }{ QUESTIONS }</small>
                    </Stat>
                </dl>
                <ol class="replies">
                    for reply in &game.replies {
                        <li data-right={(reply.points > 0).to_string()}>
                            <Icon name={if reply.points > 0 { "check" } else { "close" }} />{ reply.points }
                        </li>
                    }
                </ol>
            </section>
            <div class="stack">
                <button class="cta" data-testid="btn-play-again" onclick={leave}>{ t!(words, "trivia-again") }</button>
                <button
                    class="btn"
                    data-testid="btn-ranking"
                    onclick={move |_| navigator.iter().for_each(|it| it.replace(&Route::Ranking))}
                >
                    { t!(words, "trivia-see-ranking") }
                </button>
            </div>
        </main>
    }
}
