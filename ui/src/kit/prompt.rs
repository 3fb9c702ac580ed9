//! Finishing the drawing around each gesture, and after each answer.
//!
//! After 16 ms of drawing Yew pauses until a timer fires, and browsers put input and painting before timers. A busy
//! device would then spend a frame on half of a change, such as a dialog that is not open yet or a list that is not
//! filtered, and a second tap or key would run a callback that holds the state from before the first.

use futures::{FutureExt, future::ready};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

/// Not `input`: by then the field has changed, and drawing would put its old value back.
const BEFORE: [&str; 5] = ["pointerdown", "pointerup", "click", "keydown", "beforeinput"];
const AFTER: [&str; 6] = ["pointerup", "click", "keydown", "input", "change", "submit"];

pub fn finish_drawing_around_gestures() {
    let Some(window) = web_sys::window() else { return };
    // An event that a script sends may come from an effect, in the midst of drawing, so it cannot draw on the spot.
    for gesture in BEFORE {
        let before = |event: &Event| {
            if event.is_trusted() {
                finish();
            }
        };
        EventListener::new_with_options(&window, gesture, EventListenerOptions::run_in_capture_phase(), before)
            .forget();
    }
    for gesture in AFTER {
        EventListener::new(&window, gesture, |_| spawn_local(drawn(ready(())))).forget();
    }
}

/// Does the job, and then draws all that it changed.
pub async fn drawn(job: impl Future<Output = ()>) {
    job.await;
    finish();
}

fn finish() {
    // Its first poll runs all that is pending.
    yew::scheduler::flush().now_or_never();
}
