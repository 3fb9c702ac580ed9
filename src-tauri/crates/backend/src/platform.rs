//! Everything that a program gives the backend. Each feature is then given only its own part.

use std::{path::PathBuf, sync::Arc};

use taverna_core::device::{
    BrowserServer, Clock, DiceSource, EventSink, FairDice, FilePicker, Haptics, PreferenceStore, ScreenWindow,
    SystemClock, Unsupported, Updater, WakeLock,
};
use taverna_http::WebServices;
use taverna_p2p::Reach;

/// The environment variable that, set to `loopback`, keeps play between devices within this machine.
pub const NETWORK_VARIABLE: &str = "TAVERNA_NETWORK";

pub struct Platform {
    pub preferences: Arc<dyn PreferenceStore>,
    pub events: Arc<dyn EventSink>,
    pub dice: Arc<dyn DiceSource>,
    pub clock: Arc<dyn Clock>,
    pub file_picker: Arc<dyn FilePicker>,
    pub updater: Arc<dyn Updater>,
    pub haptics: Arc<dyn Haptics>,
    pub wake_lock: Arc<dyn WakeLock>,
    pub browser_server: Arc<dyn BrowserServer>,
    pub screen_window: Arc<dyn ScreenWindow>,
    pub web: WebServices,
    /// How far connections between devices may reach.
    pub reach: Reach,
    /// The folder for the device's key, if the system's own backups would copy it from the data folder.
    pub key_folder: Option<PathBuf>,
}

impl Platform {
    /// Returns a platform with fair dice, the system's clock, the network that the environment's variables choose, and
    /// none of the optional services.
    pub fn new(device: Arc<impl PreferenceStore + EventSink + 'static>) -> Self {
        let is_loopback = std::env::var_os(NETWORK_VARIABLE).is_some_and(|it| it == "loopback");
        Self {
            preferences: device.clone(),
            events: device,
            dice: Arc::new(FairDice),
            clock: Arc::new(SystemClock),
            file_picker: Arc::new(Unsupported),
            updater: Arc::new(Unsupported),
            haptics: Arc::new(Unsupported),
            wake_lock: Arc::new(Unsupported),
            browser_server: Arc::new(Unsupported),
            screen_window: Arc::new(Unsupported),
            web: WebServices::from_environment(),
            reach: if is_loopback { Reach::Loopback } else { Reach::Network },
            key_folder: None,
        }
    }
}
