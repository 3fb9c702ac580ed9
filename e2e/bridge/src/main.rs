//! Serves the real UI and the real backend to a browser. HTTP takes the place of Tauri's IPC, on loopback only. The
//! bridge is not part of any shipped build.

mod platform;
mod routes;
mod scripted;

use std::{net::Ipv4Addr, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use clap::Parser;
use taverna_backend::{Backend, Platform, Reach};
use tokio::{net::TcpListener, sync::broadcast};

use crate::{platform::BridgeDevice, routes::Bridge, scripted::ScriptedDiceAndClock};

/// How many events a slow page may fall behind by, before it is told to query everything again.
const EVENT_BACKLOG: usize = 256;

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
    let (events, scripted) = (broadcast::Sender::new(EVENT_BACKLOG), ScriptedDiceAndClock::default());
    let device = Arc::new(BridgeDevice::new(&folder, events.clone()));
    let mut platform = Platform { updater: device.clone(), ..Platform::new(device) };
    if options.test {
        (platform.dice, platform.clock) = (Arc::new(scripted.clone()), Arc::new(scripted.clone()));
        platform.reach = Reach::Loopback;
    }
    let backend = Backend::new(folder.clone(), platform);
    // The page reports any other problem with the data, as the app's window does.
    let in_use = backend.open() == Err(taverna_api::Error::DataInUse);
    anyhow::ensure!(!in_use, "another Taverna is using {}", folder.display());
    taverna_backend::start_logging(&folder);
    backend.resume();

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .await
        .with_context(|| format!("cannot listen on port {}", options.port))?;
    let address = listener.local_addr()?;
    let bridge = Bridge { backend, events, port: address.port() };
    let routes = routes::routes(Arc::new(bridge), &options.ui, options.test.then_some(scripted))?;
    println!("Taverna is at http://{address}, with its data in {}", folder.display());
    Ok(axum::serve(listener, routes).await?)
}
