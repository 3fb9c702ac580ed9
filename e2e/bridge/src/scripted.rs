//! Dice and a clock that are the real ones until a test overrides them.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use taverna_backend::device::{Clock, DiceSource, FairDice, SystemClock};

#[derive(Clone, Default)]
pub struct ScriptedDiceAndClock(Arc<Mutex<Overrides>>);

#[derive(Default)]
struct Overrides {
    faces: VecDeque<u16>,
    now: Option<i64>,
}

impl ScriptedDiceAndClock {
    /// Makes the next dice show these faces, in order.
    pub fn load_dice(&self, faces: Vec<u16>) {
        self.overrides().faces = faces.into();
    }

    /// Stops the clock, or with `None` lets it run again.
    pub fn set_clock(&self, now: Option<i64>) {
        self.overrides().now = now;
    }

    fn overrides(&self) -> MutexGuard<'_, Overrides> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl DiceSource for ScriptedDiceAndClock {
    fn roll(&self, sides: u16) -> u16 {
        self.overrides().faces.pop_front().map_or_else(|| FairDice.roll(sides), |face| face.min(sides).max(1))
    }
}

impl Clock for ScriptedDiceAndClock {
    fn now(&self) -> i64 {
        self.overrides().now.unwrap_or_else(|| SystemClock.now())
    }
}
