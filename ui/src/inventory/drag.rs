//! Carrying an item, by pointer events or by keys. HTML's own drag and drop is unreliable under a finger.
//!
//! A mouse lifts an item as soon as it moves. A finger must hold still first, so that a swipe scrolls and a tap opens.
//! The ghost is moved by its `transform`. Only the dock renders, and only when the spot under the pointer changes.
//! What the pointer merely flies over is no spot, so that the dock does not flicker through every tile on the way.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::{Interval, Timeout};
use taverna_api::{hero::Intent, ids::ItemId, preferences::Tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::spot::Spot;
use crate::{kit::dom, link, sheet::Play};

const HOLD_MS: u32 = 250;
/// How far a press may stray and still be a press.
const SLOP_PX: f64 = 5.0;
/// The dock may rise right under the finger, so nothing is a destination until the item has been carried this far.
const CARRIED_PX: f64 = 16.0;
/// Above this speed, in pixels a millisecond, the pointer is on its way somewhere else.
const FLYING: f64 = 0.2;
/// After so long without a move, it has landed.
const LANDED_MS: u32 = 50;
/// The page scrolls in this share of what shows of it, at either end, and at the very edge by so much a frame.
const EDGE: f64 = 0.2;
const FASTEST_PX: f64 = 18.0;
const FRAME_MS: u32 = 16;
const TICK_MS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub item: ItemId,
    pub over: Option<Spot>,
    pub by_keys: bool,
}

/// Returns what is held. `ghost` is the element that follows the pointer, and `onend` is told of each item that keys
/// have put down, and whether somewhere else.
#[hook]
pub fn use_drag(play: &Play, ghost: &NodeRef, onend: Callback<(ItemId, bool)>) -> Option<Held> {
    let held = use_state_eq(|| None);
    let hand = use_memo((), |()| {
        Rc::new_cyclic(|this| {
            let (play, show, ghost) = (play.clone(), held.setter(), ghost.clone());
            RefCell::new(Hand {
                this: this.clone(),
                play,
                held: None,
                press: None,
                swallow_click: false,
                show,
                ghost,
                onend,
            })
        })
    });
    if let Ok(mut hand) = hand.try_borrow_mut() {
        hand.play = play.clone();
    }
    use_effect_with((), move |()| {
        let listeners = listen(&hand);
        move || drop(listeners)
    });
    *held
}

struct Hand {
    this: Weak<RefCell<Hand>>,
    play: Play,
    held: Option<Held>,
    press: Option<Press>,
    /// The release that ends a drag also makes a click, which must not open the item.
    swallow_click: bool,
    show: UseStateSetter<Option<Held>>,
    ghost: NodeRef,
    onend: Callback<(ItemId, bool)>,
}

struct Press {
    item: ItemId,
    pointer: i32,
    start: (f64, f64),
    at: (f64, f64),
    moved_at: f64,
    /// Running while the pointer flies.
    landing: Option<Timeout>,
    /// Running while a finger holds still.
    hold: Option<Timeout>,
    scrolling: Option<Interval>,
    carried: bool,
}

fn listen(hand: &Rc<RefCell<Hand>>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    let on = |name: &'static str, handle: fn(&mut Hand, &Event)| {
        let (hand, options) =
            (hand.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
        EventListener::new_with_options(&window, name, options, move |event| {
            hand.try_borrow_mut().into_iter().for_each(|mut hand| handle(&mut hand, event));
        })
    };
    vec![
        on("pointerdown", |hand, event| hand.press(event.unchecked_ref())),
        on("pointermove", |hand, event| hand.carry(event.unchecked_ref())),
        on("pointerup", |hand, event| hand.release(event.unchecked_ref())),
        on("pointercancel", |hand, _| _ = hand.abort()),
        on("resize", |hand, _| _ = hand.abort()),
        on("keydown", |hand, event| event.dyn_ref().into_iter().for_each(|key| hand.key(key))),
        // iOS lets a touch be cancelled only by a listener that was there before the touch began.
        on("touchmove", |hand, event| {
            if event.cancelable() && hand.held.is_some() {
                event.prevent_default();
            }
        }),
        on("contextmenu", |hand, event| {
            if hand.press.is_some() {
                event.prevent_default();
            }
        }),
        on("click", |hand, event| {
            if std::mem::take(&mut hand.swallow_click) {
                event.stop_propagation();
                event.prevent_default();
            } else if let Some(item) = pressed(event, ".grip") {
                // Enter, Space and a screen reader's double tap all click.
                match hand.held {
                    Some(_) => hand.drop_it(),
                    None => hand.hold(Some(Held { item, over: None, by_keys: true })),
                }
            }
        }),
    ]
}

impl Hand {
    fn press(&mut self, event: &PointerEvent) {
        // Any press during a drag is a second finger.
        self.swallow_click = self.abort();
        let is_first = event.is_primary() && event.button() == 0 && !self.swallow_click;
        let Some(item) = pressed(event, "[data-item]").filter(|_| is_first) else { return };
        let hold = (event.pointer_type() != "mouse").then(|| Timeout::new(HOLD_MS, self.later(Self::lift)));
        let at = position(event);
        self.press = Some(Press {
            item,
            pointer: event.pointer_id(),
            start: at,
            at,
            moved_at: event.time_stamp(),
            landing: None,
            hold,
            scrolling: None,
            carried: false,
        });
        self.follow(at);
    }

    fn lift(&mut self) {
        let scroll = self.later(Self::scroll);
        let Some(press) = &mut self.press else { return };
        press.scrolling = Some(Interval::new(FRAME_MS, scroll));
        if let Some(body) = dom::document().and_then(|document| document.body()) {
            // It fails if the pointer has just gone, and then its `pointerup` is on the way.
            let _ = body.set_pointer_capture(press.pointer);
        }
        if press.hold.is_some() {
            link::ask(Tick {}, |given| dom::vibrate(if given == Ok(true) { 0 } else { TICK_MS }));
        }
        let item = press.item;
        self.hold(Some(Held { item, over: None, by_keys: false }));
    }

    fn carry(&mut self, event: &PointerEvent) {
        let land = self.later(Self::look);
        let Some(press) = self.press.as_mut().filter(|press| press.pointer == event.pointer_id()) else { return };
        let (from, since) = (press.at, press.moved_at);
        (press.at, press.moved_at) = (position(event), event.time_stamp());
        let flies = (press.at.0 - from.0).hypot(press.at.1 - from.1) > FLYING * (press.moved_at - since);
        press.landing = flies.then(|| Timeout::new(LANDED_MS, land));
        let distance = (press.at.0 - press.start.0).hypot(press.at.1 - press.start.1);
        press.carried |= distance > CARRIED_PX;
        match (self.held.is_some(), distance > SLOP_PX, press.hold.is_some()) {
            (false, true, true) => self.press = None,
            (false, true, false) => self.lift(),
            _ => {}
        }
        if !flies {
            self.look();
        }
        self.follow(position(event));
    }

    fn look(&mut self) {
        let Some((held, press)) = self.held.zip(self.press.as_ref().filter(|press| press.carried)) else { return };
        let (x, y) = press.at;
        let under = dom::document().and_then(|document| document.element_from_point(x as f32, y as f32));
        self.hold(Some(Held { over: under.and_then(|it| Spot::under(self.play.sheet(), held.item, &it, x)), ..held }));
    }

    /// What shows of the page ends where the dock begins.
    fn scroll(&mut self) {
        let Some(((_, y), [_, floor, ..])) =
            self.press.as_ref().filter(|it| it.carried).map(|it| it.at).zip(dom::area_of("#dock"))
        else {
            return;
        };
        let depth = |from_edge: f64| (1.0 - from_edge / (floor * EDGE)).clamp(0.0, 1.0);
        let by = if y > floor { 0.0 } else { (depth(floor - y) - depth(y)) * FASTEST_PX };
        if let Some(window) = web_sys::window().filter(|_| by != 0.0) {
            window.scroll_by_with_x_and_y(0.0, by);
            self.look();
        }
    }

    fn release(&mut self, event: &PointerEvent) {
        if self.press.as_ref().is_some_and(|press| press.pointer == event.pointer_id()) {
            self.look();
            self.press = None;
            self.swallow_click = self.held.is_some();
            self.drop_it();
        }
    }

    fn key(&mut self, key: &KeyboardEvent) {
        self.swallow_click = false;
        let Some(held) = self.held else { return };
        let (across, by) = match &*key.key() {
            "Escape" | "Tab" => {
                self.swallow_click = self.abort() && !held.by_keys;
                return;
            }
            _ if !held.by_keys => return,
            "ArrowLeft" => (true, -1),
            "ArrowRight" => (true, 1),
            "ArrowUp" => (false, -1),
            "ArrowDown" => (false, 1),
            // No shortcut of the sheet's acts while an item is in the air.
            _ => return key.stop_propagation(),
        };
        key.prevent_default();
        self.hold(Some(Held { over: Spot::step(self.play.sheet(), held.item, held.over, across, by), ..held }));
    }

    fn drop_it(&mut self) {
        let Some(Held { item, over, by_keys }) = self.held else { return };
        self.hold(None);
        let over = over.filter(|spot| Some(*spot) != Spot::home(self.play.sheet(), item));
        over.iter().for_each(|spot| self.play.send(Intent::Do(spot.action(item))));
        if by_keys {
            self.onend.emit((item, over.is_some()));
        }
    }

    /// Returns whether an item was in the air.
    fn abort(&mut self) -> bool {
        let was_held = self.held.is_some();
        self.held.iter_mut().for_each(|held| held.over = None);
        self.press = None;
        self.drop_it();
        was_held
    }

    fn hold(&mut self, held: Option<Held>) {
        self.held = held;
        self.show.set(held);
    }

    fn follow(&self, (x, y): (f64, f64)) {
        if let Some(ghost) = self.ghost.cast::<HtmlElement>() {
            ghost.style().set_css_text(&format!("transform: translate({x}px, {y}px)"));
        }
    }

    fn later(&self, step: fn(&mut Self)) -> impl Fn() + use<> {
        let this = self.this.clone();
        move || this.upgrade().iter().flat_map(|hand| hand.try_borrow_mut()).for_each(|mut hand| step(&mut hand))
    }
}

fn position(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// The item whose tile an event is on, if it is within `selector` there.
fn pressed(event: &Event, selector: &str) -> Option<ItemId> {
    let within = event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()??;
    within.closest("[data-item]").ok()??.get_attribute("data-item")?.parse().ok()
}
