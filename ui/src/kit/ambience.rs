//! Decides whether the scenery moves, and says so in `<html data-motion>`, which `look/motion.css` follows.
//!
//! Without a GPU the endless animations run at about 5 frames a second, and every tap waits for a frame. So they start
//! on trial, in a quiet moment, and give way to the first touch. They stay only while the measured frames are fast.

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

use super::{dom, motes::Motes, tilt};
use crate::link::{self, use_preferences};

/// Without input for this long, a trial starts.
const QUIET_MS: u32 = 1500;
/// Without input for this long, the scenery rests, to spare the battery.
const IDLE_MS: u32 = 45_000;
const TRIAL_FRAMES: u32 = 45;
/// A phone in low-power mode draws 30 frames a second, which is fine.
const FRAME_BUDGET_MS: f64 = 36.0;
/// The most that one frame can owe, so that a hitch or two is no verdict.
const FRAME_DEBT_MS: f64 = 100.0;
const MOST_DEBT_MS: f64 = 350.0;

#[hook]
pub fn use_ambience() {
    let preferences = use_preferences();
    let slow = preferences.slow_on_day == Some(today());
    use_effect_with((preferences.motion, slow, preferences.theme), |&(motion, slow, theme)| {
        mark(if slow { "slow" } else { "still" });
        let governor = (motion == Motion::Adaptive && !slow).then(|| Governor::start(theme));
        move || drop(governor)
    });
}

#[derive(Default)]
struct Governor {
    me: Weak<RefCell<Self>>,
    theme: Theme,
    motes: Option<Motes>,
    frames: u32,
    debt: f64,
    last_frame: Option<f64>,
    /// Present while the scenery moves.
    frame: Option<AnimationFrame>,
    timer: Option<Timeout>,
    listeners: Vec<EventListener>,
}

impl Governor {
    fn start(theme: Theme) -> Rc<RefCell<Self>> {
        let listeners = tilt::follow_pointer();
        let governor = Rc::new_cyclic(|me| RefCell::new(Self { me: me.clone(), theme, listeners, ..Self::default() }));
        let mut this = governor.borrow_mut();
        if let Some(document) = dom::document() {
            for event in ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"] {
                let stir = this.later(Self::stir);
                let drags = move |it: &Event| {
                    event == "pointermove" && it.dyn_ref::<PointerEvent>().is_some_and(|it| it.buttons() != 0)
                };
                this.listeners.push(EventListener::new(&document, event, move |it| stir(drags(it))));
            }
        }
        this.stir(false);
        drop(this);
        governor
    }

    /// The player did something, or the page was hidden or shown. A drag needs every frame for itself.
    fn stir(&mut self, drags: bool) {
        if dom::is_hidden() || dom::prefers_stillness() {
            self.halt("still");
        } else if self.frames >= TRIAL_FRAMES && !drags {
            self.run();
        } else {
            self.halt(if self.frames >= TRIAL_FRAMES { "resting" } else { "still" });
            self.after(QUIET_MS, Self::run);
        }
    }

    fn run(&mut self) {
        if self.frame.is_none() {
            mark("moving");
            self.frame = Some(request_animation_frame(self.later(Self::measure)));
        }
        self.after(IDLE_MS, |this| this.halt("resting"));
    }

    fn measure(&mut self, now: f64) {
        if let Some(last) = self.last_frame.replace(now) {
            self.debt = (self.debt + (now - last - FRAME_BUDGET_MS).min(FRAME_DEBT_MS)).max(0.0);
            self.frames = self.frames.saturating_add(1);
            self.motes = self.motes.take().or_else(|| Motes::new(self.theme));
            self.motes.iter_mut().for_each(|motes| motes.advance(now - last));
        }
        if self.debt > MOST_DEBT_MS {
            self.halt("slow");
            self.listeners.clear();
            // Remembered for the day, since each trial costs a slow device a few frames.
            link::send(SetPreference::SlowOnDay(Some(today())), drop);
        } else {
            self.frame = Some(request_animation_frame(self.later(Self::measure)));
        }
    }

    fn halt(&mut self, state: &str) {
        if self.frame.take().is_some() {
            mark(state);
        }
        (self.timer, self.last_frame) = (None, None);
    }

    fn after(&mut self, milliseconds: u32, step: fn(&mut Self)) {
        let step = self.later(move |this, ()| step(this));
        self.timer = Some(Timeout::new(milliseconds, move || step(())));
    }

    fn later<T, F: Fn(&mut Self, T)>(&self, step: F) -> impl Fn(T) + use<T, F> {
        let me = self.me.clone();
        move |value| {
            if let Some(me) = me.upgrade() {
                step(&mut me.borrow_mut(), value);
            }
        }
    }
}

/// Setting an attribute to the value that it has restyles nothing.
fn mark(state: &str) {
    dom::mark_page("data-motion", state);
    dom::mark_page("data-slow", if state == "slow" { "true" } else { "false" });
}

pub fn today() -> u32 {
    (js_sys::Date::now() / 86_400_000.0) as u32
}
