//! Every gesture meets an interface that is up to date.
//!
//! After 16 ms of drawing Yew pauses until a timer fires, and browsers put input before timers. On a busy device a
//! second tap or key would then run a callback that holds the state from before the first.

use futures::FutureExt;
use gloo_events::{EventListener, EventListenerOptions};

/// Not `input`: by then the field has changed, and drawing would put its old value back.
const GESTURES: [&str; 5] = ["pointerdown", "pointerup", "click", "keydown", "beforeinput"];

pub fn finish_drawing_before_gestures() {
    let Some(window) = web_sys::window() else { return };
    for gesture in GESTURES {
        let finish = |event: &web_sys::Event| {
            // An event that a script sends may come from an effect, in the midst of drawing.
            if event.is_trusted() {
                // Its first poll runs all that is pending.
                yew::scheduler::flush().now_or_never();
            }
        };
        EventListener::new_with_options(&window, gesture, EventListenerOptions::run_in_capture_phase(), finish)
            .forget();
    }
}
