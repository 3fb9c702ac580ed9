//! The hero on the stage of the first chapter, where a picture can be chosen.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Result,
    creator::Edit,
    persona::{AddPortrait, MAX_PICTURE_MEGABYTES, PictureFault},
};
use taverna_locales::t;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::ForgingProps;
use crate::{
    kit::{Icon, Sigil, emblem},
    link::{self, use_failures, use_words},
};

#[component]
pub fn Portrait(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, failures, busy) = (use_words(), use_failures(), use_state(|| false));
    let identity = &forging.view.sheet.identity;
    let ((name, style), portrait) = (emblem(identity), identity.persona.portrait);
    let (editing, set_busy) = (forging.clone(), busy.setter());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let (forging, failures, set_busy) = (editing.clone(), failures.clone(), set_busy.clone());
        set_busy.set(true);
        spawn_local(async move {
            let read = read(&file).await;
            // Or choosing the same file again would be no change.
            input.set_value("");
            let Some(base64) = failures.check(read) else { return set_busy.set(false) };
            link::send(AddPortrait { base64 }, move |result| {
                set_busy.set(false);
                failures.check(result).into_iter().for_each(|id| forging.edit(Edit::Portrait { portrait: Some(id) }));
            });
        });
    };
    html! {
        <div class="stage-art framing" {style}>
            <Sigil {name} {portrait} />
            <label class="btn btn-square">
                <Icon name="i-photo-camera" />
                <small>{ if *busy { t!(words, "loading") } else { t!(words, "creator-portrait") } }</small>
                <input
                    type="file"
                    accept="image/jpeg,image/png,image/webp,image/gif"
                    data-testid="portrait"
                    {onchange}
                />
            </label>
            if portrait.is_some() {
                <button
                    class="btn btn-square"
                    data-testid="no-portrait"
                    onclick={forging.edits(Edit::Portrait { portrait: None })}
                >
                    <Icon name="star" /><small>{ t!(words, "creator-sigil") }</small>
                </button>
            }
        </div>
    }
}

/// A file that is too heavy is not even read.
async fn read(file: &File) -> Result<String> {
    if file.size() > f64::from(MAX_PICTURE_MEGABYTES) * 1024.0 * 1024.0 {
        return Err(PictureFault::TooHeavy.into());
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| PictureFault::Damaged)?;
    Ok(STANDARD.encode(js_sys::Uint8Array::new(&bytes).to_vec()))
}
