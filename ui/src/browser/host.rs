//! What the page's transport says about where the page is running.

use js_sys::Reflect;
use taverna_api::caller::BrowserRole;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tavernaHost)]
extern "C" {
    /// Stores a request to save a journal page, or with `None` forgets it. Only a browser's transport has this.
    #[wasm_bindgen(js_name = keepUnsavedPage)]
    pub fn keep_unsaved_page(id: &str, request: Option<String>);
}

/// The event that the window gets when [`is_cut_off`] changes.
pub const CONNECTION_EVENT: &str = "taverna-connection";

/// Returns what this page is at a master's table, or `None` if it belongs to the device's owner.
pub fn role() -> Option<BrowserRole> {
    serde_wasm_bindgen::from_value(property("role")).ok()
}

/// Returns whether this is a player's page on a master's device, which has only that player's hero.
pub fn is_browser_seat() -> bool {
    role() == Some(BrowserRole::Seat)
}

pub fn is_cut_off() -> bool {
    property("isCutOff").is_truthy()
}

fn property(name: &str) -> JsValue {
    let host = Reflect::get(&js_sys::global(), &"tavernaHost".into());
    host.and_then(|host| Reflect::get(&host, &name.into())).unwrap_or_default()
}
