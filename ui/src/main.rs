//! The interface: it sends intents to the backend and draws what comes back. No rule of the game belongs here.
//!
//! Each folder is a feature, with its styles beside it. The features build on `play`, `kit`, `client` and `browser`.
//! `xtask/src/tidy.rs` lists the layers, and keeps each folder from importing one above it.

mod account;
mod app;
mod arena;
mod bestiary;
mod browser;
mod client;
mod combat;
mod compendium;
mod creator;
mod dice;
mod files;
mod forge;
mod home;
mod inventory;
mod journal;
mod kit;
mod live;
mod magic;
mod map;
mod paper;
mod play;
mod powers;
mod quick;
mod rest;
mod rolls;
mod roster;
mod route;
mod screens;
mod settings;
mod sheet;
mod trivia;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Replaces the app with the reload screen. It is defined in `page/boot.js`.
    #[wasm_bindgen(js_name = tavernaCrash)]
    fn show_reload_screen(message: &str);
}

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| show_reload_screen(&panic.to_string())));
    kit::input::taps::guard_against_double_taps();
    browser::flush::flush_around_gestures();
    kit::input::keys::follow_arrows();
    match browser::dom::document().and_then(|document| document.get_element_by_id("app")) {
        Some(root) => drop(yew::Renderer::<app::App>::with_root(root).render()),
        None => show_reload_screen("the page has no #app"),
    }
}
