//! Renders markup from a part of the wasm that may not be loaded yet.
//!
//! A webview compiles all the wasm that it is given before it runs any. So `ui/bundle` moves the code that is reached
//! only through [`lazy!`] into separate files, called parts, which are fetched when first needed.

use futures::FutureExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::flush;

/// Renders markup whose code is in the named part, as in `lazy!(games, |id: HeroId| <Arena {id} />)`. The call lists
/// the variables that the markup uses, and belongs in a future that is passed to [`use_lazy_part`].
macro_rules! lazy {
    ($part:ident, |$($name:ident: $type:ty),+| $($markup:tt)+) => {
        lazy!(@ $part ($($name: $type),+) $($markup)+)
    };
    ($part:ident, $($markup:tt)+) => {
        lazy!(@ $part () $($markup)+)
    };
    (@ $part:ident ($($name:ident: $type:ty),*) $($markup:tt)+) => {{
        #[wasm_split_helpers::wasm_split($part)]
        fn draw($($name: $type),*) -> yew::Html {
            yew::html! { $($markup)+ }
        }
        draw($($name),*).await
    }};
}
pub(crate) use lazy;

/// Returns the markup at once if its part is loaded. Otherwise it returns `None`, and the component renders again when
/// the part has loaded.
#[hook]
pub fn use_lazy_part(rendering: impl Future<Output = Html> + 'static) -> Option<Html> {
    let (redraw, mut rendering) = (use_force_update(), Box::pin(rendering));
    let rendered = rendering.as_mut().now_or_never();
    if rendered.is_none() {
        spawn_local(flush::run_and_flush(rendering.map(move |_| redraw.force_update())));
    }
    rendered
}
