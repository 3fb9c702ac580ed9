//! The end of a game: the score, and what each answer earned.

use taverna_api::games::trivia::{GameView, QUESTIONS_PER_GAME, TriviaAction, TriviaView};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    client::use_words,
    kit::{Flourish, Icon, RingedIcon, StatCell},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub game: GameView,
    pub onaction: Callback<TriviaAction>,
}

#[component]
pub fn FeedbackScreen(Props { view, game, onaction }: &Props) -> Html {
    let (words, navigator, leave) =
        (use_words(), use_navigator(), onaction.reform(|_: MouseEvent| TriviaAction::Leave));
    html! {
        <main class="quiz quiz-end">
            <RingedIcon name={if game.did_well { "i-laurels-trophy" } else { "i-greek-sphinx" }} />
            <h2 class="verdict" data-testid="feedback-text">
                { if game.did_well { t!(words, "trivia-well") } else { t!(words, "trivia-poorly") } }
            </h2>
            <Flourish />
            <section class="panel stack">
                <dl class="stats">
                    <StatCell label={t!(words, "trivia-points")}>
                        <span data-testid="feedback-total-score">{ view.player.score }</span>
                    </StatCell>
                    <StatCell label={t!(words, "trivia-right")}>
                        <span data-testid="feedback-total-question">{ view.player.assertions }</span>
                        <small>{ "/" }{ QUESTIONS_PER_GAME }</small>
                    </StatCell>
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
