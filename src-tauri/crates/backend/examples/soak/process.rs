//! Runs the backend as a child process, which reads one request per line and writes one response per line.

use std::{
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use taverna_api::{
    Event,
    backups::{ChooseRescue, GetRescue},
    caller::Caller,
    command,
};
use taverna_backend::{
    Backend, DATA_DIR_VARIABLE, Platform, Reach,
    device::{Clock, EventSink, PreferenceStore, SystemClock},
};
use taverna_store::DATABASE;

pub const SERVE: &str = "serve";

/// The name of the one request that gets no response.
const RESUME: &str = "resume";

pub struct BackendProcess {
    child: Arc<Mutex<Child>>,
    requests: ChildStdin,
    responses: BufReader<ChildStdout>,
}

impl BackendProcess {
    /// Starts a backend whose clock is `days_ahead` days ahead. Returns once the content is loaded, and before the
    /// database is opened.
    pub fn start(folder: &Path, days_ahead: u32) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([SERVE, &days_ahead.to_string()]).env(DATA_DIR_VARIABLE, folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (requests, responses) = child.stdin.take().zip(child.stdout.take()).context("it has pipes")?;
        let mut process = Self { child: Arc::new(Mutex::new(child)), requests, responses: BufReader::new(responses) };
        process.responses.read_line(&mut String::new())?;
        Ok(process)
    }

    /// Kills the process from another thread after the delay. On Unix it uses SIGKILL.
    pub fn kill_after(&self, delay: Duration) -> JoinHandle<io::Result<()>> {
        let child = self.child.clone();
        thread::spawn(move || {
            thread::sleep(delay);
            kill(&child)
        })
    }

    /// Returns `None` if the process died before its whole response arrived.
    pub fn try_call<C: command::Command>(&mut self, request: &C) -> Result<Option<taverna_api::Result<C::Response>>> {
        let mut response = String::new();
        let sent = self.requests.write_all(format!("{}\n", json!([C::NAME, request])).as_bytes());
        let is_complete =
            sent.and_then(|()| self.responses.read_line(&mut response)).is_ok() && response.ends_with('\n');
        Ok(is_complete.then(|| serde_json::from_str(&response)).transpose()?)
    }

    pub fn call<C: command::Command>(&mut self, request: &C) -> Result<C::Response> {
        Ok(self.try_call(request)?.context("the backend died unkilled")??)
    }

    /// Makes the backend resume its tables and its sync, as the app does when it comes to the foreground.
    pub fn resume(&mut self) -> Result<()> {
        Ok(writeln!(self.requests, "{}", json!([RESUME, null]))?)
    }

    /// Restores the suggested backup if the database reports lost changes, and returns whether it did so.
    pub fn rescue_if_behind(&mut self) -> Result<bool> {
        let Some(rescue) = self.call(&GetRescue {})? else { return Ok(false) };
        ensure!(rescue.behind, "a kill damaged the database");
        self.call(&ChooseRescue { backup: Some(rescue.backup.context("there is nothing to rescue")?.id) })?;
        Ok(true)
    }
}

/// Deletes the write-ahead log one time in four, and returns whether it did so.
pub fn maybe_remove_wal(folder: &Path) -> bool {
    rand::random_ratio(1, 4) && std::fs::remove_file(folder.join(format!("{DATABASE}-wal"))).is_ok()
}

impl Drop for BackendProcess {
    fn drop(&mut self) {
        drop(kill(&self.child));
    }
}

fn kill(child: &Mutex<Child>) -> io::Result<()> {
    let mut child = child.lock().unwrap_or_else(PoisonError::into_inner);
    child.kill().and_then(|()| child.wait()).map(drop)
}

#[derive(Clone, Copy)]
struct SoakDevice {
    days_ahead: i64,
}

impl PreferenceStore for SoakDevice {
    fn preference(&self, _: &str) -> Option<Value> {
        None
    }

    fn set_preference(&self, _: &str, _: Value) -> taverna_api::Result<()> {
        Ok(())
    }
}

impl EventSink for SoakDevice {
    fn publish(&self, _: Event) {}
}

impl Clock for SoakDevice {
    fn now(&self) -> i64 {
        SystemClock.now() + self.days_ahead * 24 * 60 * 60 * 1000
    }
}

pub fn serve() -> Result<()> {
    let device = Arc::new(SoakDevice { days_ahead: std::env::args().nth(2).context("say which day")?.parse()? });
    let platform = Platform { clock: device.clone(), reach: Reach::Loopback, ..Platform::new(device) };
    let backend = Backend::new(taverna_backend::data_folder_from_env().context("say which folder")?, platform);
    taverna_backend::load_content()?;
    println!("ready");
    for line in io::stdin().lines() {
        let (name, request): (String, Value) = serde_json::from_str(&line?)?;
        if name == RESUME {
            backend.resume();
            continue;
        }
        println!("{}", json!(backend.call(Caller::Owner, &name, request)));
    }
    Ok(())
}
