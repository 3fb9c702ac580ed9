//! The Tauri shell: a window, the plugins, and the IPC for the command table. No logic belongs here.

#[cfg(target_os = "linux")]
mod assets;
mod background;
#[cfg(target_os = "ios")]
mod ios;
mod ipc;
#[cfg(desktop)]
mod placement;
mod platform;
mod saving;
mod screen;
mod ui_files;
mod updates;

use std::{error::Error, path::Path, sync::Arc};

use tauri::{App, Manager, RunEvent, Url, WebviewUrl, WebviewWindowBuilder, WindowEvent, Wry};
use tauri_plugin_deep_link::DeepLinkExt;
use taverna_api::{
    caller::Caller,
    command::Handlers,
    preferences::{GetPreferences, Preferences},
};
use taverna_backend::Backend;
use taverna_server::ServedBackend;

const MAIN_WINDOW: &str = "main";

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    taverna_backend::install_tls();
    let (builder, context) = (tauri::Builder::default(), tauri::generate_context!());
    #[cfg(target_os = "linux")]
    let context = assets::release_after_serving(context);
    // The single-instance plugin comes first, so that a second launch exits before it has started anything else.
    #[cfg(desktop)]
    let builder = builder
        .plugin(single_instance_plugin(&context.config().identifier))
        .plugin(tauri_plugin_updater::Builder::new().build());
    let built = builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(ipc::Listeners::default())
        .manage(screen::OpenScreen::default())
        .setup(start)
        .on_window_event(|window, event| {
            if let (WindowEvent::Focused(is_focused), Some(backend)) = (event, window.try_state::<Arc<Backend>>()) {
                off_the_main_thread(&backend, if *is_focused { Backend::resume } else { Backend::checkpoint });
            } else if matches!(event, WindowEvent::Destroyed) && window.label() == MAIN_WINDOW {
                screen::close(window.app_handle());
            }
        })
        .invoke_handler(ipc::handle)
        .build(context);
    match built {
        // The process ends without dropping the backend, so the backend is flushed on exit.
        Ok(app) => app.run(|app, event| {
            if let (RunEvent::Exit, Some(backend)) = (event, app.try_state::<Arc<Backend>>()) {
                backend.flush();
            }
        }),
        Err(error) => {
            eprintln!("Taverna could not start: {error}");
            std::process::exit(1);
        }
    }
}

/// Returns the plugin by which a second launch brings the first one's window forward and passes its link to it. On
/// Linux, each data folder may have an instance of its own.
#[cfg(desktop)]
fn single_instance_plugin(identifier: &str) -> tauri::plugin::TauriPlugin<tauri::Wry> {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    let folder =
        taverna_backend::data_folder_from_env().map(|it| BuildHasherDefault::<DefaultHasher>::new().hash_one(it));
    let name = folder.map_or(identifier.to_owned(), |folder| format!("{identifier}.at{folder:x}"));
    let plugin = tauri_plugin_single_instance::Builder::new().dbus_id(name).callback(|app, arguments, _| {
        app.deep_link().handle_cli_arguments(arguments.iter());
        if let Some(window) = app.get_webview_window(MAIN_WINDOW) {
            // The desktop may refuse any of these calls, and there is nowhere to report that.
            let _ = (window.unminimize(), window.show(), window.set_focus());
        }
    });
    plugin.build()
}

fn start(app: &mut App) -> Result<(), Box<dyn Error>> {
    let folder = match taverna_backend::data_folder_from_env() {
        Some(folder) => folder,
        None => app.path().app_data_dir()?,
    };
    taverna_backend::start_logging(&folder);
    let (platform, files) = (platform::platform(app.handle(), &folder)?, ui_files::EmbeddedUi(app.handle().clone()));
    let backend = ServedBackend::new(folder.clone(), platform, Arc::new(files)).backend;
    let preferences = backend.preferences_get(Caller::Owner, GetPreferences {})?;
    app.manage(backend.clone());
    off_the_main_thread(&backend, Backend::warm_up);
    off_the_main_thread(&backend, Backend::resume);
    let open_links = move |links: Vec<Url>| {
        links.into_iter().for_each(|link| off_the_main_thread(&backend, move |it| it.open_link(link.as_str())));
    };
    open_links(app.deep_link().get_current().ok().flatten().unwrap_or_default());
    app.deep_link().on_open_url(move |event| open_links(event.urls()));
    open_window(app, &folder, &preferences)?;
    Ok(())
}

fn off_the_main_thread(backend: &Arc<Backend>, work: impl FnOnce(&Backend) + Send + 'static) {
    let backend = backend.clone();
    tauri::async_runtime::spawn_blocking(move || work(&backend));
}

/// Opens the window directly at the last screen. Tauri serves `index.html` for any path that is not a file.
fn open_window(app: &App, data_folder: &Path, preferences: &Preferences) -> tauri::Result<()> {
    let route = preferences.last_route.as_deref().unwrap_or("/");
    let background = |system| background::colour(preferences, system);
    let window = WebviewWindowBuilder::new(app, MAIN_WINDOW, WebviewUrl::App(route.into()))
        // With Tauri's handler on, the page would get no event for a file that is dropped on it.
        .disable_drag_drop_handler()
        .background_color(background(tauri::Theme::Dark).unwrap_or_default())
        .on_navigation(is_own_page);
    #[cfg(desktop)]
    let placement = placement::Placement::read(app.handle(), data_folder);
    #[cfg(desktop)]
    let window = {
        let placement::Placement { corner, size: (width, height), maximized } = placement;
        let window = window.title("Taverna").inner_size(width, height).min_inner_size(360.0, 560.0).prevent_overflow();
        corner.into_iter().fold(window.maximized(maximized), |window, (x, y)| window.position(x, y))
    };
    let window = with_webview_data(window, data_folder).build()?;
    // Only a window knows whether the system is in light or dark mode. Nothing is painted before this function returns,
    // and a failure causes only one flash of the wrong colour.
    _ = window.theme().and_then(|system| window.set_background_color(background(system)));
    #[cfg(desktop)]
    placement.save_on_change(&window, data_folder.to_owned());
    Ok(())
}

fn is_own_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}

/// A folder that cannot be created must not keep the window from opening, since the window reports the problem.
fn with_webview_data<'a, M: Manager<Wry>>(
    window: WebviewWindowBuilder<'a, Wry, M>,
    data_folder: &Path,
) -> WebviewWindowBuilder<'a, Wry, M> {
    let folder = data_folder.join("webview");
    if std::fs::create_dir_all(&folder).is_ok() { window.data_directory(folder) } else { window.incognito(true) }
}
