//! A device's settings, which are harmless to lose. Anything that a player would miss belongs in the database.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{Ruleset, closed_set, language::Language};

use crate::live::InternetMode;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Preferences {
    /// The rules that were last chosen, for a new hero and for looking things up.
    pub ruleset: Ruleset,
    /// If this is `None`, the app follows the device's language.
    pub language: Option<Language>,
    pub theme: Theme,
    pub mode: ColourMode,
    pub motion: Motion,
    /// If this is `None`, the units follow the language.
    pub units: Option<Units>,
    pub dice: DiceMode,
    /// Whether the screen stays on while a sheet is open.
    pub stay_awake: bool,
    pub tour_offered: bool,
    pub internet: InternetMode,
    /// The day, counted from 1970, on which the ambient animations were last too slow on this device.
    pub slow_on_day: Option<u32>,
    /// The route at which the window opens next time.
    pub last_route: Option<String>,
}

closed_set! {
    #[derive(Default)]
    pub enum Theme {
        #[default] BrasaHeroica, ArcanoFrio, BosqueFeerico, VeuSombrio, LuaDeSangue, MareAbissal, OuroDeDragao,
        GeadaDeFerro,
    }
}

closed_set! {
    #[derive(Default)]
    pub enum ColourMode { #[default] System, Light, Dark }
}

closed_set! {
    #[derive(Default)]
    pub enum Motion { #[default] Adaptive, Still }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPreferences {}

/// Sets one preference at a time, so that two windows never overwrite each other's other choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SetPreference {
    Language(Option<Language>),
    Theme(Theme),
    Mode(ColourMode),
    Motion(Motion),
    Units(Option<Units>),
    Dice(DiceMode),
    Ruleset(Ruleset),
    StayAwake(bool),
    TourOffered(bool),
    Internet(InternetMode),
    SlowOnDay(Option<u32>),
    LastRoute(String),
}

closed_set! {
    pub enum Units { Metric, Imperial }
}

closed_set! {
    #[derive(Default)]
    pub enum DiceMode { #[default] Cinematic, Instant, Real }
}

/// Keeps the screen on, for a webview that has no wake lock of its own. Returns whether the device has a wake lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct KeepAwake {
    pub on: bool,
}

/// Requests a haptic tick, and returns whether the device gave one. If it did not, the UI uses the webview's vibration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HapticTick {}
