//! The end of a game: the score, and what each answer earned.

use taverna_api::games::trivia::{GameView, QUESTIONS, TriviaAct, TriviaView};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    kit::{Flourish, Icon, Sigil, Stat},
    link::use_words,
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub game: GameView,
    pub act: Callback<TriviaAct>,
}

#[component]
pub fn Feedback(Props { view, game, act }: &Props) -> Html {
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
