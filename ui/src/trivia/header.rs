use taverna_api::games::trivia::{QUESTIONS, TriviaView};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::Avatar;
use crate::{
    kit::{Dialog, Icon, Sets},
    link::use_words,
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub onleave: Callback<()>,
}

/// Leaving asks first while there are questions to lose.
#[component]
pub fn Header(Props { view, onleave }: &Props) -> Html {
    let (words, asking) = (use_words(), use_state(|| false));
    let is_over = view.game.as_ref().is_none_or(|game| game.replies.len() >= QUESTIONS);
    html! {
        <header class="quiz-header">
            <button
                class="icon-btn"
                aria-label={t!(words, "trivia-leave")}
                data-up=""
                data-testid="leave"
                onclick={if is_over { onleave.reform(drop) } else { asking.sets(true) }}
            >
                <Icon name="close" />
            </button>
            <Avatar picture={view.picture.clone()} testid="header-profile-picture" />
            <h1 data-testid="header-player-name">{ &view.player.name }</h1>
            <p>
                <b data-testid="header-score">{ view.player.score }</b>
                <span class="label">{ t!(words, "trivia-points") }</span>
            </p>
            <ToSettings class="icon-btn" />
            if *asking {
                <Dialog title={t!(words, "trivia-leave")} testid="leave-dialog" onclose={asking.sets(false)}>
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
pub struct SettingsProps {
    pub class: &'static str,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ToSettings(SettingsProps { class, children }: &SettingsProps) -> Html {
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
