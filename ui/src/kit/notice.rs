use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Icon, TOAST_MS};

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
    let onover = onover.clone();
    use_effect_with(text.clone(), move |text| {
        let timer = text.as_ref().map(|_| Timeout::new(TOAST_MS, move || onover.emit(())));
        move || drop(timer)
    });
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
