//! The hero on the stage of the first chapter, where a picture can be chosen.

use taverna_api::{creator::Edit, persona::AddPortrait};
use taverna_locales::t;
use yew::prelude::*;

use super::ForgingProps;
use crate::{
    kit::{Icon, PictureInput, Sigil, emblem},
    link::{self, use_failures, use_words},
};

#[component]
pub fn Portrait(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, failures, busy) = (use_words(), use_failures(), use_state(|| false));
    let identity = &forging.view.sheet.identity;
    let ((name, style), portrait) = (emblem(identity), identity.persona.portrait);
    let (editing, set_busy) = (forging.clone(), busy.setter());
    let onpicture = move |base64| {
        let (forging, failures, set_busy) = (editing.clone(), failures.clone(), set_busy.clone());
        set_busy.set(true);
        link::send(AddPortrait { base64 }, move |result| {
            set_busy.set(false);
            failures.check(result).into_iter().for_each(|id| forging.edit(Edit::Portrait { portrait: Some(id) }));
        });
    };
    html! {
        <div class="stage-art framing" {style}>
            <Sigil {name} {portrait} />
            <label class="btn btn-square file-btn">
                <Icon name="i-photo-camera" />
                <small>{ if *busy { t!(words, "loading") } else { t!(words, "creator-portrait") } }</small>
                <PictureInput testid="portrait" {onpicture} />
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
