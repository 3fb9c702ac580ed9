use taverna_api::games::trivia::{GetRanking, TriviaAction};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::Avatar;
use crate::{
    client::{self, use_query, use_words},
    kit::{EmptyState, LoadingOrError, TopBar},
    route::Route,
};

#[component]
pub fn RankingPage() -> Html {
    let (words, navigator, ranking) = (use_words(), use_navigator(), use_query(GetRanking {}, 0));
    let Some(Ok(rows)) = &ranking.result else {
        return html! {
            <LoadingOrError error={ranking.result.and_then(Result::err)} retry={ranking.refetch} back={Route::Trivia} />
        };
    };
    // The start screen requests the game only after `Leave` has been handled, so it finds none in progress.
    let go_home = move |_| {
        client::send(TriviaAction::Leave, drop);
        navigator.iter().for_each(|it| it.replace(&Route::Trivia));
    };
    html! {
        <div class="screen trivia">
            <TopBar title={t!(words, "trivia-ranking")} back={Route::Trivia} testid="ranking-title" />
            <main class="quiz quiz-ranking">
                if rows.is_empty() {
                    <EmptyState
                        icon="i-laurels-trophy"
                        title={t!(words, "trivia-nobody")}
                        text={t!(words, "trivia-nobody-hint")}
                    />
                }
                <ol class="ranking">
                    for (index, row) in rows.iter().enumerate() {
                        <li class={if index == 0 { "panel" } else { "plate" }}>
                            <em>{ index + 1 }</em>
                            <Avatar picture={row.picture.clone()} testid={format!("player-picture-{index}")} />
                            <span data-testid={format!("player-name-{index}")}>{ &row.name }</span>
                            <b data-testid={format!("player-score-{index}")}>{ row.score }</b>
                        </li>
                    }
                </ol>
                <div class="quiz-next">
                    <button class="cta" data-testid="btn-go-home" onclick={go_home}>
                        { t!(words, "trivia-home") }
                    </button>
                </div>
            </main>
        </div>
    }
}
