//! The object through which the page reaches Android's `MainActivity`.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type LocalNetwork;

    /// Asks for access to the local network.
    #[wasm_bindgen(method)]
    pub fn want(this: &LocalNetwork);
    #[wasm_bindgen(method, js_name = isRefused)]
    pub fn is_refused(this: &LocalNetwork) -> bool;
    /// Starts the foreground service, with this title and text in its notification.
    #[wasm_bindgen(method)]
    pub fn stay(this: &LocalNetwork, title: &str, text: &str);
    /// Stops the foreground service.
    #[wasm_bindgen(method)]
    pub fn leave(this: &LocalNetwork);
}

/// Returns the object that `MainActivity` adds to the page, or `None` on any system other than Android.
pub fn local_network() -> Option<LocalNetwork> {
    let object = Reflect::get(&js_sys::global(), &"tavernaLocalNetwork".into()).ok();
    object.filter(JsValue::is_object).map(JsCast::unchecked_into)
}

pub fn is_android() -> bool {
    local_network().is_some()
}
