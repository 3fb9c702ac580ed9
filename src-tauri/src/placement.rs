//! The window's size and place, kept in the data folder as they change. Tauri's plugin for this keeps them elsewhere,
//! and only at a clean exit.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Monitor, WebviewWindow, WindowEvent};

const FILE: &str = "window.json";

/// A drag moves the window many times a second.
const REST: Duration = Duration::from_millis(300);

/// How much of the window's top corner must be on a screen, to be grabbed.
const IN_REACH: f64 = 50.0;

/// In logical pixels. While it is maximised, the others are those that it goes back to.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placement {
    pub corner: Option<(f64, f64)>,
    pub size: (f64, f64),
    pub maximized: bool,
}

impl Placement {
    /// A place on a screen that is no longer there is forgotten.
    pub fn read(app: &AppHandle, folder: &Path) -> Self {
        let stored = fs::read(folder.join(FILE)).ok().and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        let is_sane = |it: &Self| [it.size.0, it.size.1].iter().all(|side| (100.0..20_000.0).contains(side));
        let placement =
            stored.filter(is_sane).unwrap_or(Self { corner: None, size: (1366.0, 768.0), maximized: false });
        let screens = app.available_monitors().unwrap_or_default();
        Self { corner: placement.corner.filter(|corner| screens.iter().any(|it| shows(it, *corner))), ..placement }
    }

    pub fn keep(mut self, window: &WebviewWindow, folder: PathBuf) {
        let (changed, changes) = mpsc::channel();
        window.on_window_event(move |event| {
            if matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_)) {
                _ = changed.send(());
            }
        });
        let window = window.clone();
        // Without a thread, the window only opens at its usual size next time.
        drop(std::thread::Builder::new().spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(REST).is_ok() {}
                if let Ok(json) = self.follow(&window).map(|()| serde_json::json!(self).to_string()) {
                    _ = fs::write(folder.join(FILE), json);
                }
            }
        }));
    }

    fn follow(&mut self, window: &WebviewWindow) -> tauri::Result<()> {
        self.maximized = window.is_maximized()?;
        if !self.maximized && !window.is_minimized()? && !window.is_fullscreen()? {
            let scale = window.scale_factor()?;
            self.corner = Some(window.outer_position()?.to_logical::<f64>(scale).into());
            self.size = window.inner_size()?.to_logical::<f64>(scale).into();
        }
        Ok(())
    }
}

fn shows(screen: &Monitor, (x, y): (f64, f64)) -> bool {
    let scale = screen.scale_factor();
    let (start, size) = (screen.position().to_logical::<f64>(scale), screen.size().to_logical::<f64>(scale));
    let reaches = |at: f64, start: f64, length: f64| (start - IN_REACH..start + length - IN_REACH).contains(&at);
    reaches(x, start.x, size.width) && reaches(y, start.y, size.height)
}
