//! The import button. It opens a file picker, and also lets the player drop a file anywhere on the page.

use gloo_events::{EventListener, EventListenerOptions};
use taverna_api::ids::ActionId;
use taverna_i18n::t;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::review::{ImportSource, ReviewDialog};
use crate::{
    browser::dom,
    client::{self, use_words},
    kit::{Icon, RingedIcon, StateCallbacks, TimedToast, lazy, use_lazy_part},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
}

#[component]
pub fn ImportButton(Props { class }: &Props) -> Html {
    let (words, opened, imported) = (use_words(), use_state(|| None::<(ActionId, File)>), use_state(|| None::<usize>));
    let open = use_callback(opened.setter(), |file: Option<File>, setter| {
        setter.set(file.map(|it| (client::new_action_id(), it)))
    });
    let hovering = use_file_drop(open.clone());
    let (picked, onsaved, onclose) = ((*opened).clone(), imported.set_callback().reform(Some), open.reform(|()| None));
    // A browser's first screen has this button, and should not wait for the review's code.
    let review = use_lazy_part(async move {
        let Some((import, file)) = picked else { return Html::default() };
        lazy!(roster, |import: ActionId, file: File, onsaved: Callback<usize>, onclose: Callback<()>|
            <ReviewDialog key={import.to_string()} {import} source={ImportSource::File(file)} {onsaved} {onclose} />)
    });
    let open_picked = open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        open_picked.emit(input.files().and_then(|files| files.get(0)));
        // The input is cleared, or else choosing the same file again would fire no change event.
        input.set_value("");
    };
    html! {
        <>
            // The input accepts any file, because a phone hides files whose type it does not know, and the format is
            // detected from the contents anyway.
            <label class={classes!("file-btn", class.clone())} title={t!(words, "files-sources")}>
                <Icon name="i-open-chest" /><small>{ t!(words, "files-import") }</small>
                <input type="file" data-testid="import" {onchange} />
            </label>
            if hovering {
                <div class="files-drop blank" data-testid="drop-zone">
                    <RingedIcon name="i-open-chest" /><h2>{ t!(words, "files-drop") }</h2>
                    <p>{ t!(words, "files-sources") }</p>
                </div>
            }
            if let Some(review) = review { { review } }
            <TimedToast
                text={imported.map(|count| t!(words, "files-imported", count = count))}
                icon="check"
                class="toast-high"
                onexpire={imported.sets(None)}
            />
        </>
    }
}

/// Listens for files dropped on the page, and returns whether one is being dragged over it.
#[hook]
fn use_file_drop(onfile: Callback<Option<File>>) -> bool {
    let hovering = use_state_eq(|| false);
    use_effect_with((onfile, hovering.setter()), |(onfile, hovering)| {
        let listen = |name: &'static str| {
            let (onfile, hovering, options) =
                (onfile.clone(), hovering.clone(), EventListenerOptions::enable_prevent_default());
            Some(EventListener::new_with_options(&dom::document()?.into(), name, options, move |event| {
                let Some(drag) = event.dyn_ref::<DragEvent>() else { return };
                let Some(transfer) = drag.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0)) else {
                    return;
                };
                drag.prevent_default();
                // `dragleave` also fires for each element that the file passes over. Only leaving the page has no
                // related target.
                hovering.set(name == "dragover" || (name == "dragleave" && drag.related_target().is_some()));
                if name == "drop" {
                    onfile.emit(transfer.files().and_then(|files| files.get(0)));
                }
            }))
        };
        let listeners = ["dragover", "dragleave", "drop"].map(listen);
        move || drop(listeners)
    });
    *hovering
}
