//! The interface: it sends intents to the backend and draws what comes back. No rule of the game belongs here.
//!
//! Each folder is a feature, with its styles beside it. `kit` holds the components that the features share, and
//! `client` talks to the backend.

mod account;
mod app;
mod arena;
mod bestiary;
mod combat;
mod compendium;
mod creator;
mod files;
mod forge;
mod home;
mod inventory;
mod journal;
mod kit;
mod link;
mod live;
mod magic;
mod paper;
mod powers;
mod quick;
mod rest;
mod rolls;
mod roster;
mod route;
mod screens;
mod settings;
mod sheet;
mod table;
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
    kit::taps::guard_against_double_taps();
    kit::flush::flush_around_gestures();
    kit::keys::follow_arrows();
    match kit::dom::document().and_then(|document| document.get_element_by_id("app")) {
        Some(root) => drop(yew::Renderer::<app::App>::with_root(root).render()),
        None => show_reload_screen("the page has no #app"),
    }
}
