//! Drawing from a part of the wasm that may not be loaded yet.
//!
//! A webview compiles all the wasm that it is given before it runs any. So `ui/bundle` moves whatever only
//! [`apart!`] reaches into files that are fetched when first needed.

use futures::FutureExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::prompt;

/// Markup whose code is in the named part, as in `apart!(games, |id: HeroId| <Arena {id} />)`. It lists the variables
/// that it uses, and belongs in a future for [`use_part`].
macro_rules! apart {
    ($part:ident, |$($name:ident: $type:ty),+| $($markup:tt)+) => {
        apart!(@ $part ($($name: $type),+) $($markup)+)
    };
    ($part:ident, $($markup:tt)+) => {
        apart!(@ $part () $($markup)+)
    };
    (@ $part:ident ($($name:ident: $type:ty),*) $($markup:tt)+) => {{
        #[wasm_split_helpers::wasm_split($part)]
        fn draw($($name: $type),*) -> yew::Html {
            yew::html! { $($markup)+ }
        }
        draw($($name),*).await
    }};
}
pub(crate) use apart;

/// What was drawn, at once if its part is loaded. Otherwise nothing, and the component draws again when it is.
#[hook]
pub fn use_part(drawing: impl Future<Output = Html> + 'static) -> Option<Html> {
    let (redraw, mut drawing) = (use_force_update(), Box::pin(drawing));
    let drawn = drawing.as_mut().now_or_never();
    if drawn.is_none() {
        spawn_local(prompt::drawn(drawing.map(move |_| redraw.force_update())));
    }
    drawn
}
