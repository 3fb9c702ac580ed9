//! The way in for a file: a picker, and the whole page as a place to drop it.

use gloo_events::{EventListener, EventListenerOptions};
use taverna_api::ids::ActionId;
use taverna_locales::t;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::review::{ReviewDialog, Source};
use crate::{
    kit::{Icon, Notice, Sets, Sigil, dom},
    link::{self, use_words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
}

#[component]
pub fn Import(Props { class }: &Props) -> Html {
    let (words, opened, imported) = (use_words(), use_state(|| None::<(ActionId, File)>), use_state(|| None::<usize>));
    let open =
        use_callback(opened.setter(), |file: Option<File>, it| it.set(file.map(|it| (link::new_action_id(), it))));
    let hovering = use_file_drop(open.clone());
    let picked = open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        picked.emit(input.files().and_then(|files| files.get(0)));
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <>
            // It takes any file: a phone hides those whose type it does not know, and the contents decide anyway.
            <label class={classes!("file-btn", class.clone())} title={t!(words, "files-sources")}>
                <Icon name="i-open-chest" /><small>{ t!(words, "files-import") }</small>
                <input type="file" data-testid="import" {onchange} />
            </label>
            if hovering {
                <div class="files-drop blank" data-testid="drop-zone">
                    <Sigil name="i-open-chest" /><h2>{ t!(words, "files-drop") }</h2>
                    <p>{ t!(words, "files-sources") }</p>
                </div>
            }
            if let Some((import, file)) = (*opened).clone() {
                <>
                    <ReviewDialog
                        key={import.to_string()}
                        {import}
                        source={Source::File(file)}
                        onsaved={imported.setting().reform(Some)}
                        onclose={open.reform(|()| None)}
                    />
                </>
            }
            <Notice
                text={imported.map(|count| t!(words, "files-imported", count = count))}
                icon="check"
                class="toast-high"
                onover={imported.sets(None)}
            />
        </>
    }
}

/// Whether a file is held over the page.
#[hook]
fn use_file_drop(onfile: Callback<Option<File>>) -> bool {
    let hovering = use_state_eq(|| false);
    use_effect_with((onfile, hovering.setter()), |(onfile, hovering)| {
        let listen = |name: &'static str| {
            let (onfile, hovering, options) =
                (onfile.clone(), hovering.clone(), EventListenerOptions::enable_prevent_default());
            Some(EventListener::new_with_options(&dom::document()?.into(), name, options, move |event| {
                let Some(drag) = event.dyn_ref::<DragEvent>() else { return };
                let Some(carried) = drag.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0)) else {
                    return;
                };
                drag.prevent_default();
                // It also leaves each element that it passes over.
                hovering.set(name == "dragover" || (name == "dragleave" && drag.related_target().is_some()));
                if name == "drop" {
                    onfile.emit(carried.files().and_then(|files| files.get(0)));
                }
            }))
        };
        let listeners = ["dragover", "dragleave", "drop"].map(listen);
        move || drop(listeners)
    });
    *hovering
}
