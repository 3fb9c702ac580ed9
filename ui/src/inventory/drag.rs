//! Dragging by pointer events, since HTML's drag and drop is unreliable under a finger.
//!
//! A mouse lifts an item as soon as it moves. A finger must hold still first, so that a swipe scrolls and a tap opens.
//! The ghost is moved by its `transform`: components render only when the place under the pointer changes.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use taverna_api::{ids::ItemId, stats::Place};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::kit::dom;

const HOLD_MS: u32 = 250;
/// How far a press may stray and still be a press.
const SLOP_PX: f64 = 5.0;
/// The dock may rise right under the finger, so nothing is a destination until the item has been carried this far.
const CARRIED_PX: f64 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub item: ItemId,
    pub from: Place,
    pub over: Option<Place>,
}

impl Held {
    pub fn destination(self) -> Option<Place> {
        self.over.filter(|over| *over != self.from)
    }
}

pub struct Press {
    pub event: PointerEvent,
    pub item: ItemId,
    pub from: Place,
}

pub struct Drag {
    pub held: Option<Held>,
    pub press: Callback<Press>,
    /// The element that follows the pointer.
    pub ghost: NodeRef,
}

#[hook]
pub fn use_drag(ondrop: Callback<(ItemId, Place)>) -> Drag {
    let (held, ghost) = (use_state_eq(|| None), use_node_ref());
    let hand = use_mut_ref(|| Hand {
        gesture: None,
        swallow_click: false,
        show: held.setter(),
        ghost: ghost.clone(),
        ondrop: Callback::noop(),
    });
    hand.borrow_mut().ondrop = ondrop;
    let listening = hand.clone();
    use_effect_with((), move |()| {
        let listeners = listen(&listening);
        move || {
            drop(listeners);
            listening.borrow_mut().gesture = None;
        }
    });
    let press = use_callback((), move |press: Press, ()| {
        let timed = hand.clone();
        hand.borrow_mut().press(&press, move || timed.borrow_mut().lift());
    });
    Drag { held: *held, press, ghost }
}

struct Hand {
    gesture: Option<Gesture>,
    /// The release that ends a drag also makes a click, which must not open the item.
    swallow_click: bool,
    show: UseStateSetter<Option<Held>>,
    ghost: NodeRef,
    ondrop: Callback<(ItemId, Place)>,
}

struct Gesture {
    held: Held,
    pointer: i32,
    start: (f64, f64),
    /// Running while a finger holds still.
    hold: Option<Timeout>,
    lifted: bool,
    carried: bool,
}

fn listen(hand: &Rc<RefCell<Hand>>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    let on = |name: &'static str, handle: fn(&mut Hand, &Event)| {
        let (hand, options) =
            (hand.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
        EventListener::new_with_options(&window, name, options, move |event| handle(&mut hand.borrow_mut(), event))
    };
    vec![
        on("pointermove", |hand, event| hand.carry(event.unchecked_ref())),
        on("pointerup", |hand, event| hand.release(event.unchecked_ref())),
        // Any press during a drag is a second finger.
        on("pointerdown", |hand, _| hand.swallow_click = hand.abort()),
        on("pointercancel", |hand, _| _ = hand.abort()),
        on("resize", |hand, _| _ = hand.abort()),
        on("keydown", |hand, event| {
            let escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
            hand.swallow_click = escape && hand.abort();
        }),
        // iOS lets a touch be cancelled only by a listener that was there before the touch began.
        on("touchmove", |hand, event| {
            if event.cancelable() && hand.gesture.as_ref().is_some_and(|gesture| gesture.lifted) {
                event.prevent_default();
            }
        }),
        on("contextmenu", |hand, event| {
            if hand.gesture.is_some() {
                event.prevent_default();
            }
        }),
        on("click", |hand, event| {
            if std::mem::take(&mut hand.swallow_click) {
                event.stop_propagation();
                event.prevent_default();
            }
        }),
    ]
}

impl Hand {
    fn press(&mut self, Press { event, item, from }: &Press, lift: impl FnOnce() + 'static) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        self.follow(position(event));
        self.gesture = Some(Gesture {
            held: Held { item: *item, from: *from, over: None },
            pointer: event.pointer_id(),
            start: position(event),
            hold: (event.pointer_type() != "mouse").then(|| Timeout::new(HOLD_MS, lift)),
            lifted: false,
            carried: false,
        });
    }

    fn lift(&mut self) {
        let Some(gesture) = &mut self.gesture else { return };
        gesture.lifted = true;
        if let Some(body) = dom::document().and_then(|document| document.body()) {
            // It fails if the pointer has just gone, and then its `pointerup` is on the way.
            let _ = body.set_pointer_capture(gesture.pointer);
        }
        self.show.set(Some(gesture.held));
    }

    fn carry(&mut self, event: &PointerEvent) {
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.pointer == event.pointer_id()) else {
            return;
        };
        let (x, y) = position(event);
        let distance = (x - gesture.start.0).hypot(y - gesture.start.1);
        gesture.carried |= distance > CARRIED_PX;
        gesture.held.over = place_at(x, y).filter(|_| gesture.carried);
        match (gesture.lifted, distance > SLOP_PX, gesture.hold.is_some()) {
            (true, _, _) => self.show.set(Some(gesture.held)),
            (false, true, true) => self.gesture = None,
            (false, true, false) => self.lift(),
            (false, false, _) => {}
        }
        self.follow((x, y));
    }

    fn release(&mut self, event: &PointerEvent) {
        let Some(gesture) = self.gesture.take_if(|gesture| gesture.pointer == event.pointer_id()) else { return };
        self.swallow_click = gesture.lifted;
        self.show.set(None);
        if let Some(to) = gesture.held.destination().filter(|_| gesture.lifted) {
            self.ondrop.emit((gesture.held.item, to));
        }
    }

    /// Returns whether an item was in the air.
    fn abort(&mut self) -> bool {
        self.show.set(None);
        self.gesture.take().is_some_and(|gesture| gesture.lifted)
    }

    fn follow(&self, (x, y): (f64, f64)) {
        if let Some(ghost) = self.ghost.cast::<HtmlElement>() {
            ghost.style().set_css_text(&format!("transform: translate({x}px, {y}px)"));
        }
    }
}

fn position(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn place_at(x: f64, y: f64) -> Option<Place> {
    let under = dom::document()?.element_from_point(x as f32, y as f32)?;
    under.closest("[data-place]").ok()??.get_attribute("data-place")?.parse().ok()
}
