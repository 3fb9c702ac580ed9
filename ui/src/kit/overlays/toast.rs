use gloo_timers::callback::Timeout;
use taverna_i18n::Headline;
use yew::prelude::*;

use crate::kit::Icon;

/// How long a toast offers its undo.
const TOAST_MS: u32 = 8000;

/// Emits `onexpire` when a toast's time is up. The timer runs while `shown` is `Some`, and restarts when it changes.
#[hook]
pub fn use_toast_timer<T>(shown: Option<T>, onexpire: Callback<()>)
where
    T: PartialEq + 'static,
{
    use_effect_with(shown, move |shown| {
        let timer = shown.as_ref().map(|_| Timeout::new(TOAST_MS, move || onexpire.emit(())));
        move || drop(timer)
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// This is `None` while there is no message. The component stays mounted, because a screen reader announces only
    /// what enters a live region that already exists.
    pub text: Option<AttrValue>,
    pub icon: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub onexpire: Callback<()>,
    /// The toast's button.
    #[prop_or_default]
    pub children: Html,
}

/// A toast that disappears after a few seconds.
#[component]
pub fn TimedToast(Props { text, icon, class, onexpire, children }: &Props) -> Html {
    use_toast_timer(text.clone(), onexpire.clone());
    html! {
        <div role="status">
            if let Some(text) = text {
                <div class={classes!("toast", class.clone())} data-testid="toast">
                    <Icon name={icon} /><p>{ text }</p>{ children.clone() }
                </div>
            }
        </div>
    }
}

pub fn headline(Headline { lead, detail }: Headline) -> Html {
    html! { <><b>{ lead }</b>if !detail.is_empty() { { " · " }{ detail } }</> }
}
