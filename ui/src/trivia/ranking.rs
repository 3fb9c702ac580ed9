use taverna_api::games::trivia::{GetRanking, TriviaAct};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::Avatar;
use crate::{
    kit::{Blank, TopBar, Unanswered},
    link::{self, use_query, use_words},
    route::Route,
};

#[component]
pub fn Ranking() -> Html {
    let (words, navigator, ranking) = (use_words(), use_navigator(), use_query(GetRanking {}, 0));
    let Some(Ok(rows)) = &ranking.answer else {
        return html! {
            <Unanswered error={ranking.answer.and_then(Result::err)} retry={ranking.again} back={Route::Trivia} />
        };
    };
    // The start screen asks for the game after this is answered, and so finds none.
    let home = move |_| {
        link::send(TriviaAct::Leave, drop);
        navigator.iter().for_each(|it| it.replace(&Route::Trivia));
    };
    html! {
        <div class="screen trivia">
            <TopBar title={t!(words, "trivia-ranking")} back={Route::Trivia} testid="ranking-title" />
            <main class="quiz quiz-ranking">
                if rows.is_empty() {
                    <Blank
                        icon="i-laurels-trophy"
                        title={t!(words, "trivia-nobody")}
                        text={t!(words, "trivia-nobody-hint")}
                    />
                }
                <ol class="ranking">
                    for (at, row) in rows.iter().enumerate() {
                        <li class={if at == 0 { "panel" } else { "plate" }}>
                            <em>{ at + 1 }</em>
                            <Avatar picture={row.picture.clone()} testid={format!("player-picture-{at}")} />
                            <span data-testid={format!("player-name-{at}")}>{ &row.name }</span>
                            <b data-testid={format!("player-score-{at}")}>{ row.score }</b>
                        </li>
                    }
                </ol>
                <div class="quiz-next">
                    <button class="cta" data-testid="btn-go-home" onclick={home}>{ t!(words, "trivia-home") }</button>
                </div>
            </main>
        </div>
    }
}
