//! The hero's portrait in the first chapter, with buttons to choose a picture or remove it.

use taverna_api::{creator::Edit, persona::AddPortrait};
use taverna_i18n::t;
use yew::prelude::*;

use super::DraftProps;
use crate::{
    client::{self, use_failures, use_words},
    kit::{Icon, PictureInput, RingedIcon, hero_icon_and_style},
};

#[component]
pub fn PortraitPicker(DraftProps { draft }: &DraftProps) -> Html {
    let (words, failures, busy) = (use_words(), use_failures(), use_state(|| false));
    let identity = &draft.view.sheet.identity;
    let ((name, style), portrait) = (hero_icon_and_style(identity), identity.persona.portrait);
    let (picture_draft, set_busy) = (draft.clone(), busy.setter());
    let onpicture = move |base64| {
        let (draft, failures, set_busy) = (picture_draft.clone(), failures.clone(), set_busy.clone());
        set_busy.set(true);
        client::send(AddPortrait { base64 }, move |result| {
            set_busy.set(false);
            failures.check(result).into_iter().for_each(|id| draft.edit(Edit::Portrait { portrait: Some(id) }));
        });
    };
    html! {
        <div class="stage-art framing" {style}>
            <RingedIcon {name} {portrait} />
            <label class="btn btn-square file-btn">
                <Icon name="i-photo-camera" />
                <small>{ if *busy { t!(words, "loading") } else { t!(words, "creator-portrait") } }</small>
                <PictureInput testid="portrait" {onpicture} />
            </label>
            if portrait.is_some() {
                <button
                    class="btn btn-square"
                    data-testid="no-portrait"
                    onclick={draft.edit_callback(Edit::Portrait { portrait: None })}
                >
                    <Icon name="star" /><small>{ t!(words, "creator-sigil") }</small>
                </button>
            }
        </div>
    }
}
