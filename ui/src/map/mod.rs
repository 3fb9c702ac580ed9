//! The battle map's stage, which the master, the players and the TV share. What a gesture on it means is up to them.

mod camera;
mod ground;
mod handle;
mod images;
mod keys;
mod readout;
pub mod shapes;
mod stage;
mod tokens;

pub use handle::{MapHandle, use_map};
pub use stage::{MapStage, StageMode, StrokePreview, Tap};
use yew::prelude::*;

use crate::kit::Icon;

/// Renders one of the buttons of a map's bar of tools.
pub fn tool_button(
    icon: &'static str,
    name: String,
    is_on: bool,
    testid: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button class="map-tool" aria-pressed={is_on.to_string()} data-testid={testid} {onclick}>
            <Icon name={icon} /><small>{ name }</small>
        </button>
    }
}
