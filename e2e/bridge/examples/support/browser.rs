//! A player in a browser's seat, for the benchmarks: real HTTP on loopback, with no page.

use std::{
    io::{BufRead, BufReader},
    sync::mpsc::{Receiver, channel},
};

use anyhow::{Context, Result};
use reqwest::{blocking::Client, header};
use serde_json::Value;

#[derive(Clone)]
pub struct BenchBrowser {
    client: Client,
    host: String,
    cookie: String,
}

impl BenchBrowser {
    pub fn ask_to_join(host: &str) -> Result<Self> {
        taverna_backend::install_tls();
        let client = Client::builder().no_proxy().timeout(None).build()?;
        let response = client.post(format!("http://{host}/seat/api/browser_ask")).body("{}").send()?;
        let cookie =
            response.headers().get(header::SET_COOKIE).context("no cookie")?.to_str()?.split(';').take(1).collect();
        Ok(Self { client, host: host.to_owned(), cookie })
    }

    pub fn call(&self, name: &str, request: Value) -> Result<Value> {
        let post =
            self.client.post(format!("http://{}/seat/api/{name}", self.host)).header(header::COOKIE, &self.cookie);
        let response = post.body(request.to_string()).send()?.bytes()?;
        Ok(serde_json::from_slice::<taverna_api::Result<Value>>(&response)??)
    }

    /// Returns a channel that receives a message whenever the browser's seat changes.
    pub fn listen(&self) -> Result<Receiver<()>> {
        let get = self.client.get(format!("http://{}/seat/events", self.host)).header(header::COOKIE, &self.cookie);
        let (lines, (sender, changes)) = (BufReader::new(get.send()?.error_for_status()?).lines(), channel());
        let mut events = lines.map_while(Result::ok).filter(|line| line.contains("browser-changed"));
        std::thread::spawn(move || events.try_for_each(|_| sender.send(())));
        Ok(changes)
    }
}
