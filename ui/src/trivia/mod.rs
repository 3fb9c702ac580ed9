//! The trivia game's screens. The backend holds the game's state, its deadline and its score.

mod avatar;
mod feedback;
mod header;
mod question;
mod ranking;
mod settings;
mod start;

use avatar::Avatar;
use feedback::FeedbackScreen;
use header::TriviaHeader;
use taverna_api::{
    Result,
    games::trivia::{TriviaAction, TriviaView},
};
use yew::prelude::*;

use crate::{
    client::{self, use_events, use_failures},
    kit::LoadingOrError,
    route::Route,
};
pub use ranking::RankingPage;
pub use settings::TriviaSettingsPage;

#[component]
pub fn TriviaPage() -> Html {
    let (view, failures) = (use_state(|| None::<Result<TriviaView>>), use_failures());
    let (set_view, set_started_view, is_loaded) = (view.setter(), view.setter(), matches!(*view, Some(Ok(_))));
    let onaction = use_callback(is_loaded, move |action: TriviaAction, &is_loaded| {
        let (set_view, failures) = (set_view.clone(), failures.clone());
        client::send(action, move |result| match result {
            Err(_) if is_loaded => drop(failures.check(result)),
            _ => {
                failures.dismiss();
                set_view.set(Some(result));
            }
        });
    });
    let (refresh, on_mount) = (onaction.reform(|()| TriviaAction::Look), onaction.clone());
    use_effect_with((), move |()| on_mount.emit(TriviaAction::Look));
    let on_resume = refresh.clone();
    use_events(move |event| {
        if *event == taverna_api::Event::Resumed {
            on_resume.emit(());
        }
    });
    let Some(Ok(view)) = (*view).clone() else {
        return html! {
            <LoadingOrError error={(*view).clone().and_then(Result::err)} retry={refresh} back={Route::Home} />
        };
    };
    html! {
        <div class="screen trivia">
            if let Some(game) = view.game.clone() {
                <TriviaHeader view={view.clone()} onleave={onaction.reform(|()| TriviaAction::Leave)} />
                if let Some(question) = game.question.clone() {
                    <question::QuestionScreen
                        key={format!("{}{}", game.id, game.number)}
                        game={game.clone()}
                        {question}
                        {onaction}
                    />
                } else {
                    <FeedbackScreen {view} {game} {onaction} />
                }
            } else {
                <start::StartScreen {view} onstarted={move |view| set_started_view.set(Some(Ok(view)))} />
            }
        </div>
    }
}
