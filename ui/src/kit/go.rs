//! Getting from one screen to another.

use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::Icon;
use crate::{link::use_words, route::Route};

#[derive(PartialEq, Properties)]
pub struct GoProps {
    pub to: Route,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub testid: Option<AttrValue>,
    #[prop_or_default]
    pub current: bool,
    /// Back follows it, unless a later one is in sight. A button says the same with `data-up`.
    #[prop_or_default]
    pub up: bool,
    pub children: Html,
}

/// A link. The router's own takes no ARIA attributes.
#[component]
pub fn Go(props: &GoProps) -> Html {
    let (navigator, to) = (use_navigator(), props.to);
    let onclick = move |click: MouseEvent| {
        let elsewhere = click.ctrl_key() || click.meta_key() || click.shift_key();
        if let Some(navigator) = navigator.as_ref().filter(|_| !elsewhere) {
            click.prevent_default();
            navigator.replace(&to);
        }
    };
    html! {
        <a
            class={props.class.clone()}
            href={to.to_path()}
            draggable="false"
            aria-label={props.label.clone()}
            aria-current={props.current.then_some("page")}
            data-up={props.up.then_some("")}
            data-testid={props.testid.clone()}
            {onclick}
        >
            { props.children.clone() }
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct TopBarProps {
    pub title: AttrValue,
    pub back: Route,
    /// Takes the place of going `back`, for a screen that asks first.
    #[prop_or_default]
    pub onback: Option<Callback<()>>,
    /// Of the title.
    #[prop_or_default]
    pub testid: Option<AttrValue>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TopBar(TopBarProps { title, back, onback, testid, children }: &TopBarProps) -> Html {
    let words = use_words();
    html! {
        <header class="topbar">
            if let Some(onclick) = onback.as_ref().map(|it| it.reform(drop)) {
                <button class="icon-btn" aria-label={t!(words, "back")} data-up="" data-testid="back" {onclick}>
                    <Icon name="back" />
                </button>
            } else {
                <Go class="icon-btn" to={*back} up=true label={t!(words, "back")} testid="back">
                    <Icon name="back" />
                </Go>
            }
            <h1 data-testid={testid}>{ title }</h1>
            { children.clone() }
        </header>
    }
}
