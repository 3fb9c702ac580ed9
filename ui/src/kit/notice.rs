use gloo_timers::callback::Timeout;
use taverna_locales::Headline;
use yew::prelude::*;

use super::Icon;

/// How long a toast offers its undo.
const TOAST_MS: u32 = 8000;

/// Runs while something is `shown`, and starts again when that changes.
#[hook]
pub fn use_toast_timer<T>(shown: Option<T>, onover: Callback<()>)
where
    T: PartialEq + 'static,
{
    use_effect_with(shown, move |shown| {
        let timer = shown.as_ref().map(|_| Timeout::new(TOAST_MS, move || onover.emit(())));
        move || drop(timer)
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Absent while there is nothing to tell. A screen reader hears only of what enters a region that is already there.
    pub text: Option<AttrValue>,
    pub icon: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub onover: Callback<()>,
    /// Its button.
    #[prop_or_default]
    pub children: Html,
}

/// A toast that ends by itself.
#[component]
pub fn Notice(Props { text, icon, class, onover, children }: &Props) -> Html {
    use_toast_timer(text.clone(), onover.clone());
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
