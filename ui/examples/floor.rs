//! The page of `e2e/floor`: one button, which shows the number of the row that its last tap committed.

#[path = "../src/kit/screen/usable.rs"]
mod usable;

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
extern "C" {
    async fn invoke(command: &str) -> JsValue;
}

#[component]
fn Floor() -> Html {
    let row = use_state(|| 0.0);
    usable::use_usable_mark(true);
    let setter = row.setter();
    let onclick = move |_| {
        let setter = setter.clone();
        wasm_bindgen_futures::spawn_local(async move { setter.set(invoke("commit").await.as_f64().unwrap_or(0.0)) });
    };
    html! { <button data-testid="row" {onclick}>{ *row }</button> }
}

fn main() {
    yew::Renderer::<Floor>::new().render();
}
