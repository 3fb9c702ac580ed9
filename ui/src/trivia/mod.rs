//! Trivia. The backend keeps the game, its deadline and its score.

mod avatar;
mod feedback;
mod header;
mod question;
mod ranking;
mod settings;
mod start;

use avatar::Avatar;
use feedback::Feedback;
use header::Header;
pub use ranking::Ranking;
pub use settings::TriviaSettings;
use taverna_api::{
    Result,
    games::trivia::{TriviaAct, TriviaView},
};
use yew::prelude::*;

use crate::{
    kit::Unanswered,
    link::{self, use_events, use_failures},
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
            _ => {
                failures.dismiss();
                shown.set(Some(result));
            }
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
