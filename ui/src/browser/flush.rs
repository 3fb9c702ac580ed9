//! Flushes Yew's pending rendering around each gesture, and after each response from the backend.
//!
//! After 16 ms of rendering Yew pauses until a timer fires, and browsers put input and painting before timers. A busy
//! device would then spend a frame on half of a change, such as a dialog that is not open yet or a list that is not
//! filtered, and a second tap or key would run a callback that holds the state from before the first.

use futures::{FutureExt, future::ready};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

/// `input` is left out: by then the field has changed, and rendering would put its old value back.
const BEFORE: [&str; 5] = ["pointerdown", "pointerup", "click", "keydown", "beforeinput"];
const AFTER: [&str; 6] = ["pointerup", "click", "keydown", "input", "change", "submit"];

pub fn flush_around_gestures() {
    let Some(window) = web_sys::window() else { return };
    // An event that a script dispatches may come from an effect in the middle of rendering, so it must not flush at
    // once.
    for gesture in BEFORE {
        let before = |event: &Event| {
            if event.is_trusted() {
                flush_rendering();
            }
        };
        EventListener::new_with_options(&window, gesture, EventListenerOptions::run_in_capture_phase(), before)
            .forget();
    }
    for gesture in AFTER {
        EventListener::new(&window, gesture, |_| spawn_local(run_and_flush(ready(())))).forget();
    }
}

/// Runs the job, and then renders everything that it changed.
pub async fn run_and_flush(job: impl Future<Output = ()>) {
    job.await;
    flush_rendering();
}

fn flush_rendering() {
    // The future's first poll runs all pending work.
    yew::scheduler::flush().now_or_never();
}
