use taverna_api::games::trivia::{QUESTIONS_PER_GAME, TriviaView};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::Avatar;
use crate::{
    client::use_words,
    kit::{Dialog, Icon, StateCallbacks},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub onleave: Callback<()>,
}

/// The header of a game. Its leave button asks for confirmation while there are unanswered questions.
#[component]
pub fn TriviaHeader(Props { view, onleave }: &Props) -> Html {
    let (words, confirming) = (use_words(), use_state(|| false));
    let is_over = view.game.as_ref().is_none_or(|game| game.replies.len() >= QUESTIONS_PER_GAME);
    html! {
        <header class="quiz-header">
            <button
                class="icon-btn"
                aria-label={t!(words, "trivia-leave")}
                data-up=""
                data-testid="leave"
                onclick={if is_over { onleave.reform(drop) } else { confirming.sets(true) }}
            >
                <Icon name="close" />
            </button>
            <Avatar picture={view.picture.clone()} testid="header-profile-picture" />
            <h1 data-testid="header-player-name">{ &view.player.name }</h1>
            <p>
                <b data-testid="header-score">{ view.player.score }</b>
                <span class="label">{ t!(words, "trivia-points") }</span>
            </p>
            <TriviaSettingsButton class="icon-btn" />
            if *confirming {
                <Dialog title={t!(words, "trivia-leave")} testid="leave-dialog" onclose={confirming.sets(false)}>
                    <p class="hint">{ t!(words, "trivia-leave-hint") }</p>
                    <button class="cta" data-testid="confirm" onclick={onleave.reform(drop)}>
                        { t!(words, "trivia-leave") }
                    </button>
                </Dialog>
            }
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct TriviaSettingsButtonProps {
    pub class: &'static str,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TriviaSettingsButton(TriviaSettingsButtonProps { class, children }: &TriviaSettingsButtonProps) -> Html {
    let (words, navigator) = (use_words(), use_navigator());
    html! {
        <button
            class={*class}
            type="button"
            aria-label={t!(words, "trivia-settings")}
            data-testid="btn-settings"
            onclick={move |_| navigator.iter().for_each(|it| it.replace(&Route::TriviaSettings))}
        >
            <Icon name="i-cog" />{ children.clone() }
        </button>
    }
}
