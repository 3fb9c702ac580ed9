//! Screens with nothing to show: empty, failed or still loading.

use taverna_api::Error;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{NavLink, RingedIcon},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct EmptyStateProps {
    pub icon: AttrValue,
    pub title: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn EmptyState(EmptyStateProps { icon, title, text, children }: &EmptyStateProps) -> Html {
    html! {
        <section class="blank"><RingedIcon name={icon} /><h2>{ title }</h2><p>{ text }</p>{ children.clone() }</section>
    }
}

#[derive(PartialEq, Properties)]
pub struct LoadingProps {
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Loading(LoadingProps { class }: &LoadingProps) -> Html {
    let words = use_words();
    html! {
        <main class={class.clone()} aria-busy="true">
            <p class="label loading" role="status">{ t!(words, "loading") }</p>
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct LoadingOrErrorProps {
    /// This is `None` while the request is pending.
    pub error: Option<Error>,
    pub retry: Callback<()>,
    pub back: Route,
}

/// Stands in for a screen whose data is still loading, or has failed to load.
#[component]
pub fn LoadingOrError(LoadingOrErrorProps { error, retry, back }: &LoadingOrErrorProps) -> Html {
    let words = use_words();
    let Some(error) = error else { return html! { <Loading class="screen" /> } };
    html! {
        <main class="screen" data-testid="unanswered">
            <EmptyState icon="i-candle-light" title={t!(words, "failure-title")} text={words.error(error)}>
                <button class="cta" data-testid="retry" onclick={retry.reform(drop)}>
                    { t!(words, "failure-retry") }
                </button>
                <NavLink class="btn" to={*back} is_back=true>{ t!(words, "back") }</NavLink>
            </EmptyState>
        </main>
    }
}
