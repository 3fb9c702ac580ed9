//! Serves the real UI and the real backend to a browser. HTTP takes the place of Tauri's IPC, on loopback only. The
//! bridge is not part of any shipped build.

mod platform;
mod scripted;

use std::{net::Ipv4Addr, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use axum::{
    Json, Router,
    http::header,
    routing::{get, post},
};
use clap::Parser;
use taverna_backend::{Platform, Reach};
use taverna_server::{ServedBackend, UiFolder};
use tokio::net::TcpListener;

use crate::{platform::BridgeDevice, scripted::ScriptedDiceAndClock};

#[derive(Parser)]
struct Options {
    /// The built UI
    #[arg(long)]
    ui: PathBuf,
    /// 0 takes any free port
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// Let tests load the dice and set the clock, and keep play between devices on loopback
    #[arg(long)]
    test: bool,
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let folder = taverna_backend::data_folder_from_env()
        .or_else(|| Some(dirs::data_dir()?.join("taverna-bridge")))
        .context("this system has no data folder: set TAVERNA_DATA_DIR")?;
    let (device, scripted) = (Arc::new(BridgeDevice::new(&folder)), ScriptedDiceAndClock::default());
    let host_script = ([(header::CONTENT_TYPE, "text/javascript")], include_str!("../host.js"));
    let mut routes = Router::new().route("/host.js", get(async move || host_script));
    let mut platform = Platform { updater: device.clone(), ..Platform::new(device) };
    if options.test {
        (platform.dice, platform.clock) = (Arc::new(scripted.clone()), Arc::new(scripted.clone()));
        platform.reach = Reach::Loopback;
        let clock = scripted.clone();
        routes = routes
            .route("/test/dice", post(async move |Json(faces)| scripted.load_dice(faces)))
            .route("/test/clock", post(async move |Json(now)| clock.set_clock(now)));
    }
    let served = ServedBackend::new(folder.clone(), platform, Arc::new(UiFolder(options.ui)));
    // The page reports any other problem with the data, as the app's window does.
    let in_use = served.backend.open() == Err(taverna_api::Error::DataInUse);
    anyhow::ensure!(!in_use, "another Taverna is using {}", folder.display());
    taverna_backend::start_logging(&folder);
    served.backend.resume();

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .await
        .with_context(|| format!("cannot listen on port {}", options.port))?;
    let address = listener.local_addr()?;
    println!("Taverna is at http://{address}, with its data in {}", folder.display());
    Ok(axum::serve(listener, served.owner_routes(address.port(), routes)).await?)
}
