use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// A dialog that has just opened or closed takes the focus first, which would cut the speech short.
const PAUSE_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Whether the first text is news too, and not only its changes.
    #[prop_or_default]
    pub from_the_start: bool,
    pub testid: AttrValue,
}

/// Has a screen reader say each new text.
#[component]
pub fn Announcer(Props { text, from_the_start, testid }: &Props) -> Html {
    let (said, is_news) = (use_state_eq(AttrValue::default), use_mut_ref(|| *from_the_start));
    let say = said.setter();
    use_effect_with(text.clone(), move |text| {
        let text = text.clone();
        let timer = is_news.replace(true).then(|| Timeout::new(PAUSE_MS, move || say.set(text)));
        move || drop(timer)
    });
    html! { <p class="unseen" aria-live="polite" data-testid={testid}>{ &*said }</p> }
}
