//! Dice and a clock that are the real ones until a test says otherwise.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use taverna_backend::{Fate, RealFate};

#[derive(Clone, Default)]
pub struct Loaded(Arc<Mutex<Script>>);

#[derive(Default)]
struct Script {
    faces: VecDeque<u16>,
    now: Option<i64>,
}

impl Loaded {
    /// The next dice show these faces, in order.
    pub fn queue(&self, faces: Vec<u16>) {
        self.script().faces = faces.into();
    }

    /// Stops the clock, or with `None` lets it run again.
    pub fn stop_at(&self, now: Option<i64>) {
        self.script().now = now;
    }

    fn script(&self) -> MutexGuard<'_, Script> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Fate for Loaded {
    fn roll(&self, sides: u16) -> u16 {
        self.script().faces.pop_front().map_or_else(|| RealFate.roll(sides), |face| face.min(sides).max(1))
    }

    fn now(&self) -> i64 {
        self.script().now.unwrap_or_else(|| RealFate.now())
    }
}
