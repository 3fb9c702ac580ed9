//! The real UI on the real backend, for a browser: HTTP in place of Tauri's IPC, on loopback only. It is no part of a
//! shipped build.

mod files;
mod loaded;
mod routes;

use std::{net::Ipv4Addr, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use clap::Parser;
use taverna_backend::Backend;
use tokio::{net::TcpListener, sync::broadcast};

use crate::{files::Files, loaded::Loaded, routes::Bridge};

/// Events that a slow page may fall behind by, before it is told to ask for everything again.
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
    let folder = taverna_backend::chosen_data_folder()
        .or_else(|| Some(dirs::data_dir()?.join("taverna-bridge")))
        .context("this system has no data folder: set TAVERNA_DATA_DIR")?;
    let (events, fate) = (broadcast::Sender::new(EVENT_BACKLOG), Loaded::default());
    let backend = Backend::new(folder.clone(), Files::new(&folder, events.clone(), options.test), fate.clone());
    // Of any other trouble with the data, the page tells, as the app's window does.
    let in_use = backend.open() == Err(taverna_api::Error::DataInUse);
    anyhow::ensure!(!in_use, "another Taverna is using {}", folder.display());
    taverna_backend::start_logging(&folder);
    backend.resume();

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .await
        .with_context(|| format!("cannot listen on port {}", options.port))?;
    let address = listener.local_addr()?;
    let bridge = Bridge { backend, events, port: address.port() };
    let routes = routes::routes(Arc::new(bridge), &options.ui, options.test.then_some(fate))?;
    println!("Taverna is at http://{address}, with its data in {}", folder.display());
    Ok(axum::serve(listener, routes).await?)
}
