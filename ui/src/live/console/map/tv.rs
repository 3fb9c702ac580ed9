//! Steering the TV's view of the map.

use taverna_api::map::{MapEdit, TV_DIAGONALS, TvFraming, TvSettings};
use taverna_i18n::t;
use yew::prelude::*;

use super::Editor;
use crate::{
    client::use_words,
    kit::{Checkbox, Dialog, StateCallbacks, Stepper, emit_both},
};

const USUAL_DIAGONAL: u8 = 43;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    /// What the master's own screen shows.
    pub on_screen: Option<TvFraming>,
    pub onclose: Callback<()>,
}

#[component]
pub fn MapTvDialog(&Props { ref editor, on_screen, ref onclose }: &Props) -> Html {
    let (words, tv) = (use_words(), editor.view.tv.unwrap_or_default());
    let frames = |framing| editor.sends(MapEdit::Tv(TvSettings { framing, ..tv }));
    let steers = |on| editor.toolbox.edits(move |it, ()| it.steers_tv = on);
    let follows = editor.toolbox.steers_tv;
    let sets_diagonal = |inches: u8| {
        TV_DIAGONALS.contains(&inches).then(|| editor.sends(MapEdit::Tv(TvSettings { diagonal: Some(inches), ..tv })))
    };
    html! {
        <Dialog title={t!(words, "map-tv")} testid="map-tv-dialog" {onclose}>
            <Checkbox on={!tv.is_off} testid="map-on-tv" onchange={editor.send.reform(move |on: bool| MapEdit::Tv(TvSettings { is_off: !on, ..tv }))}>
                { t!(words, "map-tv-on") }
            </Checkbox>
            <Checkbox on={follows} testid="tv-follows" onchange={emit_both(steers(!follows), frames(if follows { tv.framing } else { on_screen }))}>
                { t!(words, "map-tv-follows") }
            </Checkbox>
            <div class="pair">
                <button class="btn" data-testid="tv-here" onclick={emit_both(frames(on_screen), onclose.clone())}>{ t!(words, "map-tv-here") }</button>
                <button class="btn" data-testid="tv-all" onclick={emit_both(emit_both(steers(false), frames(None)), onclose.clone())}>{ t!(words, "map-tv-all") }</button>
            </div>
            <Checkbox on={tv.diagonal.is_some()} testid="tv-inch" onchange={editor.send.reform(move |on: bool| MapEdit::Tv(TvSettings { diagonal: on.then_some(USUAL_DIAGONAL), ..tv }))}>
                { t!(words, "map-tv-inch") }
            </Checkbox>
            <div class="map-option-row">
                <p class="hint">{ t!(words, "map-tv-diagonal") }</p>
                <Stepper
                    label={t!(words, "map-tv-diagonal")}
                    less={tv.diagonal.and_then(|it| sets_diagonal(it.saturating_sub(1)))}
                    more={tv.diagonal.and_then(|it| sets_diagonal(it.saturating_add(1)))}
                >
                    { format!("{}″", tv.diagonal.unwrap_or(USUAL_DIAGONAL)) }
                </Stepper>
            </div>
        </Dialog>
    }
}
