use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    caller::Audience,
    ids::{BrowserId, HeroId},
    map::{Gesture, MapViewer},
};

/// A notification that is pushed to every open UI. It says only what is out of date, and the UI then requests that
/// data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    HeroChanged {
        hero: HeroId,
        revision: u32,
    },
    JournalChanged {
        hero: HeroId,
    },
    PreferencesChanged,
    /// A backup was made, or failed.
    BackupsChanged,
    /// The state of a live table, a shared sheet or sync has changed.
    LiveChanged,
    /// What one browser or screen is shown of its table has changed. `homebrew` says that its content has too.
    BrowserChanged {
        browser: BrowserId,
        homebrew: bool,
    },
    /// This viewer's map has changed, or more of its images have arrived.
    MapChanged {
        viewer: MapViewer,
    },
    /// A gesture is not stored, so this event carries it.
    Gestured {
        viewer: MapViewer,
        gesture: Gesture,
    },
    /// The operating system has passed a link to the app.
    LinkOpened,
    /// Open Trivia DB has asked for a pause before it is called again.
    TriviaWaits {
        millis: u32,
    },
    /// A homebrew entry was saved, deleted or restored.
    HomebrewChanged,
    /// Someone signed in or out, or the database was set aside or rescued.
    SessionChanged,
    /// Events may have been missed, so anything may be out of date.
    Resumed,
}

impl Event {
    /// Returns who may receive the event. A new event is for the owner alone until it is listed here.
    pub fn audience(&self) -> Audience {
        match *self {
            Self::HeroChanged { hero, .. } | Self::JournalChanged { hero } => Audience::PlayerOf(hero),
            Self::BrowserChanged { browser, .. } => Audience::Browser(browser),
            Self::MapChanged { viewer } | Self::Gestured { viewer, .. } => viewer.audience(),
            Self::Resumed => Audience::Table,
            _ => Audience::Owner,
        }
    }
}
