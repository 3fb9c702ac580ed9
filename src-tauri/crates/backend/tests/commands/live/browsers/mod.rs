//! Tests of the browsers at a table, over real HTTP on loopback.

mod access;
mod handouts;
mod limits;
mod map;
mod seats;

use std::{
    io::{BufRead, BufReader},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::{
    StatusCode,
    blocking::{Client, RequestBuilder, Response},
    header,
};
use serde_json::{Value, json};
use taverna_api::{
    Event, Result,
    hero::HeroView,
    ids::{BrowserId, HeroId},
    live::seat::SeatView,
};

use super::{TIMEOUT, Table, wait_for};
use crate::app::new_id;

/// An HTTP client that keeps its cookie, as a browser does.
struct Browser {
    client: Client,
    host: String,
    /// This is `seat` or `screen`.
    role: &'static str,
    cookie: String,
}

impl Table {
    fn serving() -> Self {
        let table = Self::open();
        table.edit_browsers(json!({"change": "serve", "on": true}));
        table
    }

    #[track_caller]
    fn edit_browsers(&self, edit: Value) {
        self.edit(json!({"type": "browsers", "edit": edit}));
    }

    fn host(&self) -> String {
        wait_for(|| self.console().browsers.addresses?.pop()).host
    }

    fn stranger(&self, role: &'static str) -> Browser {
        taverna_backend::install_tls();
        let client = Client::builder().no_proxy().timeout(None).build().unwrap();
        Browser { client, host: self.host(), role, cookie: String::new() }
    }

    /// Has a new browser ask to join, and returns it with the request whose code it shows.
    fn waiting_browser(&self, role: &'static str) -> (Browser, BrowserId) {
        let mut browser = self.stranger(role);
        let response = browser.send(|| browser.post("browser_ask").body("{}"));
        browser.cookie = response.headers()[header::SET_COOKIE].to_str().unwrap().split(';').next().unwrap().into();
        let code = browser.ok("browser_get", json!({}))["waiting"].clone();
        (browser, self.console().browsers.requests.iter().find(|it| code == it.code).unwrap().id)
    }

    fn admit_browser(&self, role: &'static str) -> (Browser, BrowserId) {
        let (browser, request) = self.waiting_browser(role);
        self.edit_browsers(json!({"change": "admit", "request": request}));
        (browser, request)
    }

    /// Admits a browser, in which a fighter with 12 hit points is then made.
    fn seat_browser(&self, name: &str) -> (Browser, HeroId) {
        let (browser, _) = self.admit_browser("seat");
        let hero = browser.create_fighter(name);
        wait_for(|| browser.seat(hero).scene.you);
        (browser, hero)
    }
}

impl Browser {
    fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("http://{}{path}", self.host)).header(header::COOKIE, &self.cookie)
    }

    fn post(&self, command: &str) -> RequestBuilder {
        let url = format!("http://{}/{}/api/{command}", self.host, self.role);
        self.client.post(url).header(header::COOKIE, &self.cookie)
    }

    /// Sends a request again for as long as it is over the rate, as the page does.
    fn send(&self, request: impl Fn() -> RequestBuilder) -> Response {
        wait_for(|| Some(request().send().unwrap()).filter(|it| it.status() != StatusCode::TOO_MANY_REQUESTS))
    }

    fn call(&self, command: &str, request: Value) -> Result<Value> {
        serde_json::from_reader(self.send(|| self.post(command).body(request.to_string()))).unwrap()
    }

    #[track_caller]
    fn ok(&self, command: &str, request: Value) -> Value {
        self.call(command, request).unwrap()
    }

    fn create_fighter(&self, name: &str) -> HeroId {
        for edit in [
            json!({"type": "open", "chapter": "abilities"}),
            json!({"type": "rename", "name": name}),
            json!({"type": "background", "background": "background:acolyte"}),
            json!({"type": "race", "race": "race:human"}),
            json!({"type": "class", "class": "class:fighter"}),
        ] {
            self.ok("draft_edit", json!({"edit": edit}));
        }
        serde_json::from_value(self.ok("draft_forge", json!({"id": new_id()}))).unwrap()
    }

    fn do_action(&self, hero: HeroId, action: Value) -> Result<Value> {
        self.call("hero_act", json!({"id": new_id(), "hero": hero, "intent": {"do": action}}))
    }

    fn seat_action(&self, hero: HeroId, action: Value) -> Result<Value> {
        self.call("seat_act", json!({"id": new_id(), "hero": hero, "deed": action}))
    }

    fn view(&self, hero: HeroId) -> HeroView {
        serde_json::from_value(self.ok("hero_get", json!({"hero": hero}))).unwrap()
    }

    fn seat(&self, hero: HeroId) -> SeatView {
        serde_json::from_value(self.ok("seat_get", json!({"hero": hero}))).unwrap()
    }

    fn write_page(&self, hero: HeroId, title: &str, text: &str) -> Result<Value> {
        let page = json!({"title": title, "sections": {"notes": text}});
        self.call("journal_save", json!({"hero": hero, "id": new_id(), "page": page, "over": 0}))
    }

    fn export(&self, hero: HeroId) -> String {
        let saved = self.ok("file_save", json!({"what": {"hero": hero}, "language": "en"}));
        String::from_utf8(STANDARD.decode(saved["download"]["base64"].as_str().unwrap()).unwrap()).unwrap()
    }

    /// Imports a file, choosing to replace whatever it can.
    fn import(&self, file: &[u8]) -> Result<HeroId> {
        let (import, replace) = (new_id(), ["replace"; 4]);
        self.call(
            "import_send",
            json!({"import": import, "size": file.len(), "offset": 0, "base64": STANDARD.encode(file)}),
        )?;
        self.call("import_review", json!({"import": import, "backup": null, "language": "en"}))?;
        let saved = self.call(
            "import_save",
            json!({"import": import, "heroes": replace, "homebrew": replace, "campaigns": replace}),
        )?;
        Ok(serde_json::from_value(saved[0].clone()).unwrap())
    }

    /// Returns the events after the opening `resumed`, or the status with which the stream was refused.
    fn listen(&self) -> std::result::Result<Receiver<Event>, StatusCode> {
        let (response, (sender, events)) = (self.send(|| self.get(&format!("/{}/events", self.role))), channel());
        if !response.status().is_success() {
            return Err(response.status());
        }
        let lines = BufReader::new(response).lines().map_while(std::io::Result::ok);
        let mut heard = lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok());
        std::thread::spawn(move || heard.try_for_each(|event: Event| sender.send(event)));
        assert_eq!(events.recv_timeout(TIMEOUT), Ok(Event::Resumed));
        Ok(events)
    }
}

/// Returns the events that arrive until the stream has been quiet for a while.
fn drain(events: &Receiver<Event>) -> Vec<Event> {
    std::iter::from_fn(|| events.recv_timeout(Duration::from_millis(700)).ok()).collect()
}
