//! Debounces typed input: a value is sent when the typing pauses, and is never left unsent.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

pub struct Debounced<T> {
    /// Replaces the pending value, and restarts the timer.
    pub schedule: Callback<T>,
    /// Sends the pending value now, if there is one. Unmounting does the same.
    pub flush: Callback<()>,
}

/// The hook keeps using the `send` callback of the first render.
#[hook]
pub fn use_debounced<T: 'static>(pause_ms: u32, send: Callback<T>) -> Debounced<T> {
    let (unsent, timer) = (use_mut_ref(|| None), use_mut_ref(|| None));
    let to_send = unsent.clone();
    let flush = use_callback((), move |(), ()| to_send.take().into_iter().for_each(|it| send.emit(it)));
    let (flush_on_unmount, flush_on_pause) = (flush.clone(), flush.clone());
    use_effect_with((), move |()| move || flush_on_unmount.emit(()));
    let schedule = Callback::from(move |typed| {
        let flush_on_pause = flush_on_pause.clone();
        unsent.replace(Some(typed));
        timer.replace(Some(Timeout::new(pause_ms, move || flush_on_pause.emit(()))));
    });
    Debounced { schedule, flush }
}
