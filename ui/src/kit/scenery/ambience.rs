//! Decides whether the scenery is animated, and sets `<html data-motion>` accordingly for `look/motion.css`.
//!
//! Without a GPU the endless animations run at about 5 frames a second, and every tap waits for a frame. So they start
//! as a trial when there is no input, and the first touch stops the trial. They continue only while the measured frames
//! are fast.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use taverna_api::preferences::{Motion, SetPreference, Theme};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{particles::Particles, tilt};
use crate::{
    browser::dom,
    client::{self, use_preferences},
};

/// A trial starts after this long without input.
const QUIET_MS: u32 = 1500;
/// The scenery pauses after this long without input, to spare the battery.
const IDLE_MS: u32 = 45_000;
const TRIAL_FRAMES: u32 = 45;
/// A phone in low-power mode draws 30 frames a second, which is fine.
const FRAME_BUDGET_MS: f64 = 36.0;
/// A frame's debt is its time over the budget. It is capped, so that a hitch or two does not mark the device as slow.
const MAX_FRAME_DEBT_MS: f64 = 100.0;
const MAX_TOTAL_DEBT_MS: f64 = 350.0;

#[hook]
pub fn use_ambience() {
    let preferences = use_preferences();
    let slow = preferences.slow_on_day == Some(current_day_number());
    use_effect_with((preferences.motion, slow, preferences.theme), |&(motion, slow, theme)| {
        set_motion_state(if slow { "slow" } else { "still" });
        let controller = (motion == Motion::Adaptive && !slow).then(|| MotionController::start(theme));
        move || drop(controller)
    });
}

#[derive(Default)]
struct MotionController {
    weak_self: Weak<RefCell<Self>>,
    theme: Theme,
    particles: Option<Particles>,
    frames: u32,
    debt: f64,
    last_frame: Option<f64>,
    /// The pending frame request. This is `Some` while the scenery is animated.
    frame: Option<AnimationFrame>,
    timer: Option<Timeout>,
    listeners: Vec<EventListener>,
}

impl MotionController {
    fn start(theme: Theme) -> Rc<RefCell<Self>> {
        let listeners = tilt::follow_pointer();
        let controller = Rc::new_cyclic(|weak_self| {
            RefCell::new(Self { weak_self: weak_self.clone(), theme, listeners, ..Self::default() })
        });
        let mut this = controller.borrow_mut();
        if let Some(document) = dom::document() {
            for event in ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"] {
                let on_input = this.weak_callback(Self::on_input);
                let is_drag = move |input: &Event| {
                    event == "pointermove" && input.dyn_ref::<PointerEvent>().is_some_and(|it| it.buttons() != 0)
                };
                this.listeners.push(EventListener::new(&document, event, move |it| on_input(is_drag(it))));
            }
        }
        this.on_input(false);
        drop(this);
        controller
    }

    /// Handles input, or the page being hidden or shown. A drag pauses the scenery, since it needs every frame for
    /// itself.
    fn on_input(&mut self, is_drag: bool) {
        if dom::is_hidden() || dom::prefers_reduced_motion() {
            self.stop_animating("still");
        } else if self.frames >= TRIAL_FRAMES && !is_drag {
            self.start_animating();
        } else {
            self.stop_animating(if self.frames >= TRIAL_FRAMES { "resting" } else { "still" });
            self.schedule(QUIET_MS, Self::start_animating);
        }
    }

    fn start_animating(&mut self) {
        if self.frame.is_none() {
            set_motion_state("moving");
            self.frame = Some(request_animation_frame(self.weak_callback(Self::on_frame)));
        }
        self.schedule(IDLE_MS, |this| this.stop_animating("resting"));
    }

    fn on_frame(&mut self, now: f64) {
        if let Some(last) = self.last_frame.replace(now) {
            self.debt = (self.debt + (now - last - FRAME_BUDGET_MS).min(MAX_FRAME_DEBT_MS)).max(0.0);
            self.frames = self.frames.saturating_add(1);
            self.particles = self.particles.take().or_else(|| Particles::new(self.theme));
            self.particles.iter_mut().for_each(|particles| particles.advance(now - last));
        }
        if self.debt > MAX_TOTAL_DEBT_MS {
            self.stop_animating("slow");
            self.listeners.clear();
            // The result is stored for the day, since each trial costs a slow device a few frames.
            client::send(SetPreference::SlowOnDay(Some(current_day_number())), drop);
        } else {
            self.frame = Some(request_animation_frame(self.weak_callback(Self::on_frame)));
        }
    }

    fn stop_animating(&mut self, state: &str) {
        if self.frame.take().is_some() {
            set_motion_state(state);
        }
        (self.timer, self.last_frame) = (None, None);
    }

    fn schedule(&mut self, milliseconds: u32, method: fn(&mut Self)) {
        let method = self.weak_callback(move |this, ()| method(this));
        self.timer = Some(Timeout::new(milliseconds, move || method(())));
    }

    fn weak_callback<T, F: Fn(&mut Self, T)>(&self, method: F) -> impl Fn(T) + use<T, F> {
        let weak_self = self.weak_self.clone();
        move |value| {
            if let Some(weak_self) = weak_self.upgrade() {
                method(&mut weak_self.borrow_mut(), value);
            }
        }
    }
}

/// Sets the page's motion attributes. Repeating a call is cheap, since an unchanged attribute causes no restyling.
fn set_motion_state(state: &str) {
    dom::set_page_attribute("data-motion", state);
    dom::set_page_attribute("data-slow", if state == "slow" { "true" } else { "false" });
}

/// Returns the number of whole days since the Unix epoch.
pub fn current_day_number() -> u32 {
    (js_sys::Date::now() / 86_400_000.0) as u32
}
