//! Shows and adds the pictures of handouts, notes, creatures and journal pages.

use taverna_api::{
    Event,
    ids::PictureId,
    pictures::{AddPicture, GetPicture},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{self, use_events, use_failures, use_query, use_words},
    kit::{Icon, PictureInput, StateCallbacks},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: PictureId,
    /// What the picture shows. It is empty if the text beside the picture already says that.
    #[prop_or_default]
    pub alt: AttrValue,
}

#[component]
pub fn StoredPicture(&Props { id, ref alt }: &Props) -> Html {
    html! { <Fetched key={id.to_string()} {id} {alt} /> }
}

#[component]
fn Fetched(&Props { id, ref alt }: &Props) -> Html {
    let (words, query) = (use_words(), use_query(GetPicture { picture: id }, 0));
    // A picture may still be on its way from another device. Once it is here, it never changes.
    let retry = (!matches!(query.result, Some(Ok(_)))).then_some(query.refetch);
    use_events(move |event| {
        retry.iter().filter(|_| matches!(event, Event::LiveChanged | Event::Resumed)).for_each(|it| it.emit(()))
    });
    match query.result {
        Some(Ok(url)) => {
            html! { <img class="picture" src={(*url).clone()} {alt} draggable="false" data-testid="stored-picture" /> }
        }
        Some(Err(_)) => {
            html! { <span class="picture picture-missing" title={t!(words, "picture-missing")} data-testid="missing-picture"><Icon name="i-hourglass" /></span> }
        }
        None => html! { <span class="picture picture-missing" /> },
    }
}

/// A tap switches between the whole picture and its full size, at which it scrolls.
#[component]
pub fn ZoomablePicture(&Props { id, ref alt }: &Props) -> Html {
    let (words, is_zoomed) = (use_words(), use_state(|| false));
    html! {
        <div class={classes!("zoomable", is_zoomed.then_some("zoomed"))}>
            <button aria-label={t!(words, "picture-zoom")} aria-pressed={is_zoomed.to_string()} data-testid="zoom" onclick={is_zoomed.sets(!*is_zoomed)}>
                <StoredPicture {id} {alt} />
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddProps {
    pub label: AttrValue,
    /// Whether the picture only needs a portrait's size.
    #[prop_or_default]
    pub small: bool,
    pub onadded: Callback<PictureId>,
}

#[component]
pub fn AddPictureButton(&AddProps { ref label, small, ref onadded }: &AddProps) -> Html {
    let (words, failures, is_busy) = (use_words(), use_failures(), use_state(|| false));
    // The latest callback is used, since an earlier one would undo what was typed while the picture was being stored.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(onadded.clone());
    let set_busy = is_busy.setter();
    let onpicture = move |base64| {
        let (failures, latest, set_busy) = (failures.clone(), latest.clone(), set_busy.clone());
        set_busy.set(true);
        client::send_query(AddPicture { base64, small }, move |result| {
            set_busy.set(false);
            let onadded = latest.borrow().clone();
            failures.check(result).into_iter().for_each(|id| onadded.emit(id));
        });
    };
    html! {
        <label class="btn file-btn">
            <Icon name="i-photo-camera" />{ if *is_busy { t!(words, "loading") } else { label.to_string() } }
            <PictureInput testid="add-picture" {onpicture} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub picture: Option<PictureId>,
    #[prop_or_default]
    pub small: bool,
    pub onchange: Callback<Option<PictureId>>,
}

/// One optional picture, with the buttons that add, change and remove it.
#[component]
pub fn PictureField(&FieldProps { picture, small, ref onchange }: &FieldProps) -> Html {
    let words = use_words();
    let label = if picture.is_some() { t!(words, "picture-change") } else { t!(words, "picture-add") };
    html! {
        <div class="picture-row">
            if let Some(id) = picture { <span class="thumbnail"><StoredPicture {id} /></span> }
            <AddPictureButton {label} {small} onadded={onchange.reform(Some)} />
            if picture.is_some() {
                <button class="icon-btn" aria-label={t!(words, "picture-remove")} data-testid="remove-picture" onclick={onchange.reform(|_| None)}>
                    <Icon name="i-trash-can" />
                </button>
            }
        </div>
    }
}
