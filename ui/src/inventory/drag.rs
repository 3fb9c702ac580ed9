//! Drags an item with pointer events or with the keyboard. HTML's own drag and drop is unreliable on a touch screen.
//!
//! A mouse starts a drag as soon as it moves. A finger must hold still first, so that a swipe scrolls the page and a
//! tap opens the item. The ghost, the picture of the item that follows the pointer, is moved by its `transform`. Only
//! the dock renders again, and only when the drop target changes. The target is not updated while the pointer moves
//! fast, so that the dock does not flicker through every tile on the way.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::{Interval, Timeout};
use taverna_api::{hero::Intent, ids::ItemId, preferences::HapticTick};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{drop_target::DropTarget, find_item, stash};
use crate::{
    browser::dom,
    client,
    play::{Play, SeatHandle, use_seat_context},
};

const HOLD_MS: u32 = 250;
/// The distance that a pressed pointer may move and still count as holding still.
const SLOP_PX: f64 = 5.0;
/// The dock may rise right under the finger, so there is no drop target until the item has been dragged this far.
const MIN_DRAG_PX: f64 = 16.0;
/// Above this speed, the pointer is only passing over what is under it.
const FAST_PX_PER_MS: f64 = 0.2;
/// A fast pointer counts as stopped after this long without a move.
const SETTLE_MS: u32 = 50;
/// The page scrolls while the pointer is within this fraction of the visible height from the top or the bottom.
const SCROLL_ZONE_FRACTION: f64 = 0.2;
/// The distance that the page scrolls in each frame while the pointer is at the very top or bottom.
const MAX_SCROLL_PX: f64 = 18.0;
const FRAME_MS: u32 = 16;
const VIBRATION_MS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DraggedItem {
    pub item: ItemId,
    pub target: Option<DropTarget>,
    pub by_keyboard: bool,
    /// Whether a drop now would move the item between the hero and the party's stash.
    pub changes_hands: bool,
}

/// Returns the item that is being dragged. `ghost` is the element that follows the pointer. When a keyboard drag ends,
/// `onend` receives the item's id and whether the item was moved.
#[hook]
pub fn use_drag(play: &Play, ghost: &NodeRef, onend: Callback<(ItemId, bool)>) -> Option<DraggedItem> {
    let (dragged, seat) = (use_state_eq(|| None), use_seat_context());
    let controller = use_memo((), |()| {
        Rc::new_cyclic(|this| {
            let (play, dragged_setter, ghost) = (play.clone(), dragged.setter(), ghost.clone());
            RefCell::new(DragController {
                this: this.clone(),
                play,
                seat: None,
                dragged: None,
                press: None,
                swallow_click: false,
                dragged_setter,
                ghost,
                onend,
            })
        })
    });
    if let Ok(mut controller) = controller.try_borrow_mut() {
        (controller.play, controller.seat) = (play.clone(), seat);
    }
    use_effect_with((), move |()| {
        let listeners = add_listeners(&controller);
        move || drop(listeners)
    });
    *dragged
}

struct DragController {
    this: Weak<RefCell<DragController>>,
    play: Play,
    seat: Option<SeatHandle>,
    dragged: Option<DraggedItem>,
    press: Option<PointerPress>,
    /// Whether to ignore the next click. The release that ends a drag also fires a click, which must not open the item.
    swallow_click: bool,
    dragged_setter: UseStateSetter<Option<DraggedItem>>,
    ghost: NodeRef,
    onend: Callback<(ItemId, bool)>,
}

struct PointerPress {
    item: ItemId,
    pointer: i32,
    start: (f64, f64),
    position: (f64, f64),
    moved_at: f64,
    /// The timer that updates the drop target once a fast pointer stops.
    settle_timer: Option<Timeout>,
    /// The timer that starts the drag once a finger has held still. This is `None` for a mouse.
    hold_timer: Option<Timeout>,
    scroll_timer: Option<Interval>,
    /// Whether the pointer has been more than `MIN_DRAG_PX` from `start`.
    has_moved_enough: bool,
    /// The least `y` that the pointer has had.
    highest: f64,
    /// Whether the pointer has ever moved down. One that only rises from the backpack to the doll passes through the
    /// bottom of the visible area, and must not scroll the doll away.
    has_moved_down: bool,
}

fn add_listeners(controller: &Rc<RefCell<DragController>>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    let listener = |name: &'static str, handle: fn(&mut DragController, &Event)| {
        let (controller, options) =
            (controller.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
        EventListener::new_with_options(&window, name, options, move |event| {
            controller.try_borrow_mut().into_iter().for_each(|mut controller| handle(&mut controller, event));
        })
    };
    vec![
        listener("pointerdown", |controller, event| controller.on_pointer_down(event.unchecked_ref())),
        listener("pointermove", |controller, event| controller.on_pointer_move(event.unchecked_ref())),
        listener("pointerup", |controller, event| controller.on_pointer_up(event.unchecked_ref())),
        listener("pointercancel", |controller, _| _ = controller.cancel()),
        listener("resize", |controller, _| _ = controller.cancel()),
        listener("keydown", |controller, event| {
            event.dyn_ref().into_iter().for_each(|key| controller.on_key_down(key))
        }),
        // iOS lets a touch be cancelled only by a listener that was there before the touch began.
        listener("touchmove", |controller, event| {
            if event.cancelable() && controller.dragged.is_some() {
                event.prevent_default();
            }
        }),
        listener("contextmenu", |controller, event| {
            if controller.press.is_some() {
                event.prevent_default();
            }
        }),
        listener("click", |controller, event| {
            if std::mem::take(&mut controller.swallow_click) {
                event.stop_propagation();
                event.prevent_default();
            } else if let Some(item) = event_item(event, ".grip") {
                // Enter, Space and a screen reader's double tap all fire a click, which starts or ends a keyboard drag.
                match controller.dragged {
                    Some(_) => controller.drop_item(),
                    None => controller.set_dragged(Some(DraggedItem {
                        item,
                        target: None,
                        by_keyboard: true,
                        changes_hands: false,
                    })),
                }
            }
        }),
    ]
}

impl DragController {
    fn on_pointer_down(&mut self, event: &PointerEvent) {
        // A press during a drag comes from a second finger, and cancels the drag.
        self.swallow_click = self.cancel();
        let can_start_drag = event.is_primary() && event.button() == 0 && !self.swallow_click;
        let Some(item) = event_item(event, "[data-item]").filter(|_| can_start_drag) else { return };
        let hold_timer = (event.pointer_type() != "mouse")
            .then(|| Timeout::new(HOLD_MS, self.timer_callback(Self::start_pointer_drag)));
        let position = pointer_position(event);
        self.press = Some(PointerPress {
            item,
            pointer: event.pointer_id(),
            start: position,
            position,
            moved_at: event.time_stamp(),
            settle_timer: None,
            hold_timer,
            scroll_timer: None,
            has_moved_enough: false,
            highest: position.1,
            has_moved_down: false,
        });
        self.move_ghost(position);
    }

    fn start_pointer_drag(&mut self) {
        let scroll = self.timer_callback(Self::auto_scroll);
        let Some(press) = &mut self.press else { return };
        press.scroll_timer = Some(Interval::new(FRAME_MS, scroll));
        if let Some(body) = dom::document().and_then(|document| document.body()) {
            // The capture fails if the pointer has just been released, and then its `pointerup` event will follow.
            let _ = body.set_pointer_capture(press.pointer);
        }
        if press.hold_timer.is_some() {
            client::send_query(HapticTick {}, |has_ticked| {
                dom::vibrate(if has_ticked == Ok(true) { 0 } else { VIBRATION_MS })
            });
        }
        let item = press.item;
        self.set_dragged(Some(DraggedItem { item, target: None, by_keyboard: false, changes_hands: false }));
    }

    fn on_pointer_move(&mut self, event: &PointerEvent) {
        let settle = self.timer_callback(Self::update_target);
        let Some(press) = self.press.as_mut().filter(|press| press.pointer == event.pointer_id()) else { return };
        let (previous, previous_time) = (press.position, press.moved_at);
        (press.position, press.moved_at) = (pointer_position(event), event.time_stamp());
        let is_fast = (press.position.0 - previous.0).hypot(press.position.1 - previous.1)
            > FAST_PX_PER_MS * (press.moved_at - previous_time);
        press.settle_timer = is_fast.then(|| Timeout::new(SETTLE_MS, settle));
        let distance = (press.position.0 - press.start.0).hypot(press.position.1 - press.start.1);
        press.has_moved_enough |= distance > MIN_DRAG_PX;
        press.highest = press.highest.min(press.position.1);
        press.has_moved_down |= press.position.1 > press.highest + SLOP_PX;
        match (self.dragged.is_some(), distance > SLOP_PX, press.hold_timer.is_some()) {
            (false, true, true) => self.press = None,
            (false, true, false) => self.start_pointer_drag(),
            _ => {}
        }
        if !is_fast {
            self.update_target();
        }
        self.move_ghost(pointer_position(event));
    }

    fn update_target(&mut self) {
        let Some((dragged, press)) = self.dragged.zip(self.press.as_ref().filter(|press| press.has_moved_enough))
        else {
            return;
        };
        let (x, y) = press.position;
        let element = dom::document().and_then(|document| document.element_from_point(x as f32, y as f32));
        let is_own = find_item(self.play.sheet(), dragged.item).is_some();
        let other_side = if is_own { "[data-stash]" } else { "[data-place]" };
        self.set_dragged(Some(DraggedItem {
            changes_hands: self.seat.is_some()
                && element.as_ref().is_some_and(|it| it.closest(other_side).is_ok_and(|it| it.is_some())),
            target: element
                .filter(|_| is_own)
                .and_then(|it| DropTarget::under_pointer(self.play.sheet(), dragged.item, &it, x)),
            ..dragged
        }));
    }

    /// Scrolls the page if the pointer is near the top or the bottom of the visible area, which ends at the dock.
    fn auto_scroll(&mut self) {
        let press = self.press.as_ref().filter(|it| it.has_moved_enough);
        let Some((&PointerPress { position: (_, y), has_moved_down, .. }, [_, dock_top, ..])) =
            press.zip(dom::bounding_rect("#dock"))
        else {
            return;
        };
        let depth = |from_edge: f64| (1.0 - from_edge / (dock_top * SCROLL_ZONE_FRACTION)).clamp(0.0, 1.0);
        let down = if has_moved_down { depth(dock_top - y) } else { 0.0 };
        let scroll_by = if y > dock_top { 0.0 } else { (down - depth(y)) * MAX_SCROLL_PX };
        if let Some(window) = web_sys::window().filter(|_| scroll_by != 0.0) {
            window.scroll_by_with_x_and_y(0.0, scroll_by);
            self.update_target();
        }
    }

    fn on_pointer_up(&mut self, event: &PointerEvent) {
        if self.press.as_ref().is_some_and(|press| press.pointer == event.pointer_id()) {
            self.update_target();
            self.press = None;
            self.swallow_click = self.dragged.is_some();
            self.drop_item();
        }
    }

    fn on_key_down(&mut self, key: &KeyboardEvent) {
        self.swallow_click = false;
        let Some(dragged) = self.dragged else { return };
        let (is_horizontal, direction) = match &*key.key() {
            "Escape" | "Tab" => {
                self.swallow_click = self.cancel() && !dragged.by_keyboard;
                return;
            }
            _ if !dragged.by_keyboard => return,
            "ArrowLeft" => (true, -1),
            "ArrowRight" => (true, 1),
            "ArrowUp" => (false, -1),
            "ArrowDown" => (false, 1),
            // The sheet's keyboard shortcuts are disabled during a keyboard drag.
            _ => return key.stop_propagation(),
        };
        key.prevent_default();
        self.set_dragged(Some(DraggedItem {
            target: DropTarget::after_arrow_key(
                self.play.sheet(),
                dragged.item,
                dragged.target,
                is_horizontal,
                direction,
            ),
            ..dragged
        }));
    }

    fn drop_item(&mut self) {
        let Some(DraggedItem { item, target, by_keyboard, changes_hands }) = self.dragged else { return };
        self.set_dragged(None);
        if let Some(seat) = self.seat.as_ref().filter(|_| changes_hands) {
            return stash::move_whole_stack(&self.play, seat, item);
        }
        let target = target.filter(|target| Some(*target) != DropTarget::origin_of(self.play.sheet(), item));
        target.iter().for_each(|target| self.play.send(Intent::Do(target.action(item))));
        if by_keyboard {
            self.onend.emit((item, target.is_some()));
        }
    }

    /// Cancels any press or drag, and returns whether an item was being dragged.
    fn cancel(&mut self) -> bool {
        let was_dragging = self.dragged.is_some();
        self.dragged.iter_mut().for_each(|dragged| (dragged.target, dragged.changes_hands) = (None, false));
        self.press = None;
        self.drop_item();
        was_dragging
    }

    fn set_dragged(&mut self, dragged: Option<DraggedItem>) {
        self.dragged = dragged;
        self.dragged_setter.set(dragged);
    }

    fn move_ghost(&self, (x, y): (f64, f64)) {
        if let Some(ghost) = self.ghost.cast::<HtmlElement>() {
            ghost.style().set_css_text(&format!("transform: translate({x}px, {y}px)"));
        }
    }

    fn timer_callback(&self, method: fn(&mut Self)) -> impl Fn() + use<> {
        let this = self.this.clone();
        move || {
            this.upgrade()
                .iter()
                .flat_map(|controller| controller.try_borrow_mut())
                .for_each(|mut controller| method(&mut controller))
        }
    }
}

fn pointer_position(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// Returns the item whose tile the event happened on, if the event's target is within an element matching `selector`.
fn event_item(event: &Event, selector: &str) -> Option<ItemId> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()??;
    element.closest("[data-item]").ok()??.get_attribute("data-item")?.parse().ok()
}
