//! The smallest Tauri and Yew app, which is the benchmarks' baseline. It has a window like Taverna's, and a button that
//! commits one row. Its page is `ui/examples/floor.rs`.

#[cfg(target_os = "linux")]
#[path = "../../../src-tauri/src/painting.rs"]
mod painting;

use std::{error::Error, path::PathBuf, sync::Mutex};

use rusqlite::Connection;
use tauri::{Manager, State, WebviewUrl, WebviewWindowBuilder};

#[tauri::command(async)]
fn nothing() {}

#[tauri::command(async)]
fn commit(database: State<Mutex<Connection>>) -> Result<i64, String> {
    let database = database.lock().map_err(|error| error.to_string())?;
    database.execute("INSERT INTO tap DEFAULT VALUES", []).map_err(|error| error.to_string())?;
    Ok(database.last_insert_rowid())
}

fn main() -> Result<(), Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    painting::use_the_cpu_without_a_gpu();
    let folder = PathBuf::from(std::env::var("TAVERNA_DATA_DIR")?);
    let app = tauri::Builder::default().invoke_handler(tauri::generate_handler![nothing, commit]).setup(move |app| {
        std::fs::create_dir_all(&folder)?;
        let database = Connection::open(folder.join("floor.sqlite"))?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS tap (id INTEGER PRIMARY KEY)",
        )?;
        app.manage(Mutex::new(database));
        let window = WebviewWindowBuilder::new(app, "main", WebviewUrl::default());
        window.inner_size(1366.0, 768.0).data_directory(folder.join("webview")).build()?;
        Ok(())
    });
    Ok(app.run(tauri::generate_context!())?)
}
