//! The map's keys. They steer a cursor that does whatever a finger can.

use yew::prelude::*;

pub enum Key {
    /// Moves the cursor by this many halves of a square.
    Step(i32, i32),
    Tap,
    /// Starts a drag at the cursor, or ends it there.
    Hold,
    Cancel,
    NextToken {
        backwards: bool,
    },
    Zoom(f64),
    ShowAll,
    Ping,
    Undo {
        redo: bool,
    },
}

pub(super) const ZOOM_STEP: f64 = 1.4;

pub(super) fn read(event: &KeyboardEvent) -> Option<Key> {
    let (key, shift) = (event.key().to_lowercase(), event.shift_key());
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return matches!(&key[..], "z" | "y").then(|| Key::Undo { redo: shift || key == "y" });
    }
    let halves = if shift { 1 } else { 2 };
    Some(match &key[..] {
        "arrowleft" => Key::Step(-halves, 0),
        "arrowright" => Key::Step(halves, 0),
        "arrowup" => Key::Step(0, -halves),
        "arrowdown" => Key::Step(0, halves),
        "enter" => Key::Tap,
        " " => Key::Hold,
        "escape" => Key::Cancel,
        "n" => Key::NextToken { backwards: shift },
        "+" | "=" => Key::Zoom(ZOOM_STEP),
        "-" => Key::Zoom(1.0 / ZOOM_STEP),
        "0" => Key::ShowAll,
        "p" => Key::Ping,
        _ => return None,
    })
}
