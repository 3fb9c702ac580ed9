//! Components for navigating between screens.

use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{client::use_words, kit::Icon, route::Route};

#[derive(PartialEq, Properties)]
pub struct NavLinkProps {
    pub to: Route,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub testid: Option<AttrValue>,
    #[prop_or_default]
    pub current: bool,
    /// Whether the system's Back follows this link. If several such links are visible, it follows the last. A button
    /// marks itself in the same way with `data-up`.
    #[prop_or_default]
    pub is_back: bool,
    pub children: Html,
}

/// A link to a route. The router's own `Link` takes no ARIA attributes.
#[component]
pub fn NavLink(props: &NavLinkProps) -> Html {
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
            data-up={props.is_back.then_some("")}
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
    /// Replaces the navigation to `back`, for a screen that asks for confirmation first.
    #[prop_or_default]
    pub onback: Option<Callback<()>>,
    /// The test id of the title.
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
                <NavLink class="icon-btn" to={*back} is_back=true label={t!(words, "back")} testid="back">
                    <Icon name="back" />
                </NavLink>
            }
            <h1 data-testid={testid}>{ title }</h1>
            { children.clone() }
        </header>
    }
}
