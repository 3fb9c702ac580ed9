//! Saves the window's size and position in the data folder whenever they change. Tauri's plugin for this saves them
//! elsewhere, and only at a clean exit.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Monitor, WebviewWindow, WindowEvent};

const FILE: &str = "window.json";

/// How long the window must be still before its placement is saved. A drag moves the window many times a second.
const SAVE_DELAY: Duration = Duration::from_millis(300);

/// How many logical pixels of the window's top corner must be on a screen, so that the user can grab it.
const GRAB_MARGIN: f64 = 50.0;

/// The window's position and size, in logical pixels. While the window is maximised, `corner` and `size` are those that
/// it goes back to.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placement {
    pub corner: Option<(f64, f64)>,
    pub size: (f64, f64),
    pub maximized: bool,
}

impl Placement {
    /// Reads the saved placement. A position on a screen that is no longer connected is dropped.
    pub fn read(app: &AppHandle, folder: &Path) -> Self {
        let stored = fs::read(folder.join(FILE)).ok().and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        let is_sane = |it: &Self| [it.size.0, it.size.1].iter().all(|side| (100.0..20_000.0).contains(side));
        let placement =
            stored.filter(is_sane).unwrap_or(Self { corner: None, size: (1366.0, 768.0), maximized: false });
        let screens = app.available_monitors().unwrap_or_default();
        Self {
            corner: placement.corner.filter(|corner| screens.iter().any(|it| is_on_screen(it, *corner))),
            ..placement
        }
    }

    pub fn save_on_change(mut self, window: &WebviewWindow, folder: PathBuf) {
        let (changed, changes) = mpsc::channel();
        window.on_window_event(move |event| {
            if matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_)) {
                _ = changed.send(());
            }
        });
        let window = window.clone();
        // If the thread cannot start, the only loss is that the window opens at its usual size next time.
        drop(std::thread::Builder::new().spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(SAVE_DELAY).is_ok() {}
                if let Ok(json) = self.update_from(&window).map(|()| serde_json::json!(self).to_string()) {
                    _ = fs::write(folder.join(FILE), json);
                }
            }
        }));
    }

    fn update_from(&mut self, window: &WebviewWindow) -> tauri::Result<()> {
        self.maximized = window.is_maximized()?;
        if !self.maximized && !window.is_minimized()? && !window.is_fullscreen()? {
            let scale = window.scale_factor()?;
            self.corner = Some(window.outer_position()?.to_logical::<f64>(scale).into());
            self.size = window.inner_size()?.to_logical::<f64>(scale).into();
        }
        Ok(())
    }
}

fn is_on_screen(screen: &Monitor, (x, y): (f64, f64)) -> bool {
    let scale = screen.scale_factor();
    let (start, size) = (screen.position().to_logical::<f64>(scale), screen.size().to_logical::<f64>(scale));
    let is_within = |position: f64, start: f64, length: f64| {
        (start - GRAB_MARGIN..start + length - GRAB_MARGIN).contains(&position)
    };
    is_within(x, start.x, size.width) && is_within(y, start.y, size.height)
}
