//! Sending what is being typed at a pause, and never leaving it unsent.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

pub struct Unhurried<T> {
    /// Replaces what waits to be sent, and starts the pause again.
    pub later: Callback<T>,
    /// Sends what waits, if anything does. So does unmounting.
    pub now: Callback<()>,
}

/// It keeps the `send` of the first drawing.
#[hook]
pub fn use_unhurried<T: 'static>(pause_ms: u32, send: Callback<T>) -> Unhurried<T> {
    let (unsent, pause) = (use_mut_ref(|| None), use_mut_ref(|| None));
    let waiting = unsent.clone();
    let now = use_callback((), move |(), ()| waiting.take().into_iter().for_each(|it| send.emit(it)));
    let (leaving, paused) = (now.clone(), now.clone());
    use_effect_with((), move |()| move || leaving.emit(()));
    let later = Callback::from(move |typed| {
        let paused = paused.clone();
        unsent.replace(Some(typed));
        pause.replace(Some(Timeout::new(pause_ms, move || paused.emit(()))));
    });
    Unhurried { later, now }
}
