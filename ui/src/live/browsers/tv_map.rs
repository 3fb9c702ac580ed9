//! The players' map on the TV.

use taverna_api::map::MapViewer;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    map::{MapStage, StageMode, use_map},
};

#[component]
pub fn TvMap() -> Html {
    let (words, map) = (use_words(), use_map(MapViewer::Screen));
    html! {
        if let Some(map) = map { <MapStage key={map.view.scene.to_string()} map={map.clone()} label={t!(words, "map-title")} mode={StageMode::Pan} /> }
    }
}
