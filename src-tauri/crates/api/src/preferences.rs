//! What a device remembers that nobody would miss. Anything dearer belongs in the database.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{closed_set, live::Internet, text::Language};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Preferences {
    /// Absent while the device's language is followed.
    pub language: Option<Language>,
    pub theme: Theme,
    pub mode: Mode,
    pub motion: Motion,
    /// Absent while the language's are followed.
    pub units: Option<Units>,
    pub dice: DiceMode,
    /// While a sheet is open.
    pub stay_awake: bool,
    pub tour_offered: bool,
    pub internet: Internet,
    /// The day, counted from 1970, on which ambient motion last proved too slow here.
    pub slow_on_day: Option<u32>,
    /// Where the window opens next time.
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
    pub enum Mode { #[default] System, Light, Dark }
}

closed_set! {
    #[derive(Default)]
    pub enum Motion { #[default] Adaptive, Still }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPreferences {}

/// One preference at a time, so that two windows never overwrite each other's other choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SetPreference {
    Language(Option<Language>),
    Theme(Theme),
    Mode(Mode),
    Motion(Motion),
    Units(Option<Units>),
    Dice(DiceMode),
    StayAwake(bool),
    TourOffered(bool),
    Internet(Internet),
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

/// For a webview that has no wake lock of its own. Answers whether the device has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct KeepAwake {
    pub on: bool,
}

/// A haptic tick. Answers whether the device gave one; where not, the webview's own vibration serves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Tick {}
