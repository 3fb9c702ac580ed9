//! The guard against double taps, for every screen.
//!
//! For a moment after a tap, an invisible shield covers the tapped spot. A second tap there lands on the shield, and so
//! neither repeats the first nor reaches what the first has opened. A tap anywhere else counts at once.

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::dom;

const GUARD_MS: u32 = 400;
/// The shield's width in pixels. A thumb's second tap strays from the first, and a mouse's hardly does.
const TOUCH_SHIELD_PX: i32 = 56;
const MOUSE_SHIELD_PX: i32 = 12;

const SHIELD: &str = ".tap-shield";
/// Every tap on these controls counts. Any other control opts out of the guard with `data-repeats`.
const REPEATING: &str = ".stepper > :not(.seal), .keys, [data-repeats], select, textarea, \
                         input:not([type=checkbox], [type=radio], [type=file])";

struct Tap {
    /// The CSS that puts a shield over the tap.
    shield_style: String,
    is_guarded: bool,
    _expiry: Timeout,
}

thread_local! {
    static RECENT_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
    /// The shield's width for the pointer that last went down, or `None` if that went down on the shield.
    static SHIELD_WIDTH: Cell<Option<i32>> = const { Cell::new(Some(MOUSE_SHIELD_PX)) };
}

/// The page has a shield, and so does each dialog, since a modal dialog makes the page's shield inert.
#[component]
pub fn TapShield() -> Html {
    // A dialog that opens or closes guards the last tap, even if that was on a repeating control such as a stepper.
    use_effect_with((), |()| {
        guard_the_recent_tap();
        guard_the_recent_tap
    });
    html! { <div class="tap-shield" /> }
}

pub fn guard_against_double_taps() {
    let Some(window) = web_sys::window() else { return };
    let on = |name: &'static str, handle: fn(&MouseEvent)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = move |event: &Event| event.dyn_ref().filter(|_| event.is_trusted()).into_iter().for_each(handle);
        EventListener::new_with_options(&window, name, options, listener).forget();
    };
    on("pointerdown", |press| {
        let is_a_mouse = press.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        SHIELD_WIDTH.set((!is_within(press, SHIELD)).then_some(if is_a_mouse {
            MOUSE_SHIELD_PX
        } else {
            TOUCH_SHIELD_PX
        }));
    });
    on("mousedown", |press| {
        // The focus stays where the first tap has put it.
        if SHIELD_WIDTH.get().is_none() {
            press.prevent_default();
        }
    });
    on("click", click);
}

fn click(click: &MouseEvent) {
    // A click made by the keyboard has a `detail` of 0, and the end of a drag makes a click on the body.
    if click.detail() == 0 || !is_within(click, "body *") {
        return;
    }
    let Some(width) = SHIELD_WIDTH.get().filter(|_| !is_within(click, SHIELD)) else {
        click.stop_immediate_propagation();
        return click.prevent_default();
    };
    let (left, top) = (click.client_x() - width / 2, click.client_y() - width / 2);
    RECENT_TAP.set(Some(Tap {
        shield_style: format!("display: block; left: {left}px; top: {top}px; width: {width}px; height: {width}px"),
        is_guarded: !is_within(click, REPEATING),
        _expiry: Timeout::new(GUARD_MS, || {
            RECENT_TAP.take();
            place_shields();
        }),
    }));
    place_shields();
    hold_dialog_height(click);
}

/// A dialog keeps its height while one of its steppers is in use. Otherwise a preview that grows or shrinks below the
/// stepper would move it from under the finger.
fn hold_dialog_height(click: &MouseEvent) {
    let frame = click.target_dyn_into::<Element>().and_then(|target| target.closest(".dialog-frame").ok()?);
    if let Some(frame) = frame.as_ref().and_then(JsCast::dyn_ref::<HtmlElement>) {
        let height = is_within(click, ".stepper").then(|| format!("height: {}px", frame.offset_height()));
        frame.style().set_css_text(&height.unwrap_or_default());
    }
}

/// Guards the last tap even if it was on a repeating control. Call this when something else replaces that control.
pub(super) fn guard_the_recent_tap() {
    RECENT_TAP.with_borrow_mut(|tap| tap.iter_mut().for_each(|tap| tap.is_guarded = true));
    place_shields();
}

fn place_shields() {
    let shield_style =
        RECENT_TAP.with_borrow(|tap| tap.as_ref().filter(|it| it.is_guarded).map(|it| it.shield_style.clone()));
    let Some(shields) = dom::document().and_then(|document| document.query_selector_all(SHIELD).ok()) else { return };
    for shield in (0..shields.length()).filter_map(|index| shields.get(index)?.dyn_into::<HtmlElement>().ok()) {
        shield.style().set_css_text(shield_style.as_deref().unwrap_or_default());
    }
}

fn is_within(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
