//! The desktop's second window, which shows a table's screen. Its commands are that screen's, and not the owner's.

use std::sync::{Arc, Mutex, PoisonError};

use tauri::{AppHandle, Manager, WebviewUrl, WebviewWindowBuilder, WindowEvent, window::Color};
use taverna_api::{Error, Result, caller::Caller, command::Handlers, preferences::GetPreferences};
use taverna_backend::Backend;

/// Each window has a label of its own, because closing one does not free its label at once.
const LABEL_PREFIX: &str = "screen-";

/// The label of the open window, and its caller.
#[derive(Default)]
pub struct OpenScreen(Mutex<Option<(String, Caller)>>);

/// Returns who the window with this label is. A window that has been replaced is nobody.
pub fn caller_of(app: &AppHandle, label: &str) -> Option<Caller> {
    if label == crate::MAIN_WINDOW {
        return Some(Caller::Owner);
    }
    let open = app.state::<OpenScreen>().0.lock().unwrap_or_else(PoisonError::into_inner).clone();
    open.filter(|(open, _)| open == label).map(|(_, caller)| caller)
}

pub fn close(app: &AppHandle) {
    let open = app.state::<OpenScreen>().0.lock().unwrap_or_else(PoisonError::into_inner).take();
    // It may have been closed already.
    drop(open.and_then(|(label, _)| app.get_webview_window(&label)).map(|window| window.destroy()));
}

pub fn open(app: &AppHandle, data_folder: &std::path::Path, screen: Caller) -> Result<()> {
    close(app);
    let (backend, browser) = (Arc::clone(&app.state::<Arc<Backend>>()), screen.browser().ok_or(Error::NotOffered)?);
    let (label, preferences) =
        (format!("{LABEL_PREFIX}{browser}"), backend.preferences_get(Caller::Owner, GetPreferences {})?);
    *app.state::<OpenScreen>().0.lock().unwrap_or_else(PoisonError::into_inner) = Some((label.clone(), screen));
    let window = WebviewWindowBuilder::new(app, label, WebviewUrl::App("/tv".into()))
        .initialization_script(format!("window.tavernaScreen = {};", serde_json::json!(preferences)))
        .background_color(Color(0, 0, 0, 255))
        .on_navigation(crate::is_own_page);
    #[cfg(desktop)]
    let window = window.title("Taverna · TV").inner_size(1280.0, 720.0).prevent_overflow();
    let window = crate::with_webview_data(window, data_folder)
        .build()
        .map_err(|it| Error::Internal { detail: it.to_string() })?;
    backend.set_page_open(screen, true);
    window.on_window_event(move |event| {
        if matches!(event, WindowEvent::Destroyed) {
            crate::off_the_main_thread(&backend, move |backend| backend.set_page_open(screen, false));
        }
    });
    Ok(())
}
