//! Screens with nothing to show: empty, failed or still loading.

use taverna_api::Error;
use taverna_locales::t;
use yew::prelude::*;

use super::{Go, Sigil};
use crate::{link::use_words, route::Route};

#[derive(PartialEq, Properties)]
pub struct BlankProps {
    pub icon: AttrValue,
    pub title: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Blank(BlankProps { icon, title, text, children }: &BlankProps) -> Html {
    html! {
        <section class="blank"><Sigil name={icon} /><h2>{ title }</h2><p>{ text }</p>{ children.clone() }</section>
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
pub struct UnansweredProps {
    /// Absent while the answer is awaited.
    pub error: Option<Error>,
    pub retry: Callback<()>,
    pub back: Route,
}

/// A whole screen whose data has not come.
#[component]
pub fn Unanswered(UnansweredProps { error, retry, back }: &UnansweredProps) -> Html {
    let words = use_words();
    let Some(error) = error else { return html! { <Loading class="screen" /> } };
    html! {
        <main class="screen" data-testid="unanswered">
            <Blank icon="i-candle-light" title={t!(words, "failure-title")} text={words.error(error)}>
                <button class="cta" data-testid="retry" onclick={retry.reform(drop)}>
                    { t!(words, "failure-retry") }
                </button>
                <Go class="btn" to={*back} up=true>{ t!(words, "back") }</Go>
            </Blank>
        </main>
    }
}
