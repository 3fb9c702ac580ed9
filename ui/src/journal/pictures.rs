//! The pictures of a journal page.

use taverna_api::{ids::PictureId, journal::MAX_PAGE_PICTURES};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{AddPictureButton, Dialog, StateCallbacks, StoredPicture, ZoomablePicture, emit_both},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub pictures: Vec<PictureId>,
    pub onadd: Callback<PictureId>,
    pub onremove: Callback<PictureId>,
}

#[component]
pub(super) fn PagePictures(Props { pictures, onadd, onremove }: &Props) -> Html {
    let (words, open, removed) = (use_words(), use_state(|| None), use_state(|| None));
    let dialog = open.map(|id| {
        let remove = emit_both(emit_both(onremove.reform(move |()| id), removed.sets(Some(id))), open.sets(None));
        let below = html! { <button class="link" data-testid="remove-picture" onclick={remove}>{ t!(words, "picture-remove") }</button> };
        html! {
            <Dialog title={t!(words, "picture-title")} testid="picture-dialog" {below} onclose={open.sets(None)}>
                <ZoomablePicture {id} />
            </Dialog>
        }
    });
    let has_room = pictures.len() < MAX_PAGE_PICTURES;
    html! {
        <>
            <div class="picture-row">
                <>
                    for (at, &id) in pictures.iter().enumerate() {
                        <button key={id.to_string()} class="thumbnail" aria-label={t!(words, "picture-open", number = at + 1)} data-testid="thumbnail" onclick={open.sets(Some(id))}>
                            <StoredPicture {id} />
                        </button>
                    }
                </>
                if has_room { <AddPictureButton label={t!(words, "picture-add")} onadded={onadd} /> }
                if let Some(id) = removed.filter(|id| has_room && !pictures.contains(id)) {
                    <button class="link" data-testid="restore-picture" onclick={onadd.reform(move |_| id)}>{ t!(words, "history-undo") }</button>
                }
            </div>
            if let Some(dialog) = dialog { { dialog } }
        </>
    }
}
