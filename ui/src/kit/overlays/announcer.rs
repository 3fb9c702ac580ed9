use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// The delay before speaking. A dialog that has just opened or closed moves the focus, which would cut the speech
/// short.
const PAUSE_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Whether the initial text is spoken too, and not only its changes.
    #[prop_or_default]
    pub announce_initial: bool,
    pub testid: AttrValue,
}

/// Makes a screen reader speak each new text.
#[component]
pub fn Announcer(Props { text, announce_initial, testid }: &Props) -> Html {
    let (spoken, should_announce) = (use_state_eq(AttrValue::default), use_mut_ref(|| *announce_initial));
    let set_spoken = spoken.setter();
    use_effect_with(text.clone(), move |text| {
        let text = text.clone();
        let timer = should_announce.replace(true).then(|| Timeout::new(PAUSE_MS, move || set_spoken.set(text)));
        move || drop(timer)
    });
    html! { <p class="unseen" aria-live="polite" data-testid={testid}>{ &*spoken }</p> }
}
