//! Text fields, a copy button and a picture input.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Result,
    persona::{MAX_PICTURE_MEGABYTES, PictureError},
};
use taverna_i18n::t;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_failures, use_words},
    kit::StateCallbacks,
};

#[derive(PartialEq, Properties)]
pub struct TextInputProps {
    pub label: AttrValue,
    pub value: String,
    pub testid: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// The `inputmode`, which selects a phone's keyboard.
    #[prop_or_default]
    pub mode: Option<&'static str>,
    /// Whether the field takes the focus when its dialog opens.
    #[prop_or_default]
    pub autofocus: bool,
}

#[component]
pub fn TextInput(
    TextInputProps { label, value, testid, oninput, placeholder, mode, autofocus }: &TextInputProps,
) -> Html {
    html! {
        <label class="field">
            <span class="label">{ label }</span>
            <input
                autocomplete="off"
                inputmode={*mode}
                {placeholder}
                data-focus={autofocus.then_some("")}
                data-testid={testid}
                value={value.clone()}
                oninput={oninput.reform(|it: InputEvent| dom::input_value(&it))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFormProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub initial: String,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// What the button says.
    pub button_label: AttrValue,
    /// Whether text that is typed but not yet submitted is submitted when the field unmounts.
    #[prop_or_default]
    pub submits_on_unmount: bool,
    pub testid: AttrValue,
    pub ontext: Callback<String>,
}

/// A one-line text field with a submit button.
#[component]
pub fn TextForm(
    TextFormProps { label, initial, placeholder, button_label, submits_on_unmount, testid, ontext }: &TextFormProps,
) -> Html {
    let typed = use_state(|| initial.clone());
    let (value, unsent) = ((*typed).clone(), use_mut_ref(|| None::<String>));
    let (unsent_on_unmount, send) = (unsent.clone(), ontext.clone());
    use_effect_with((), move |()| move || unsent_on_unmount.take().into_iter().for_each(|text| send.emit(text)));
    let (unsent_on_input, submits_on_unmount) = (unsent.clone(), *submits_on_unmount);
    let oninput = typed.set_callback().reform(move |text: String| {
        unsent_on_input.replace((submits_on_unmount && !text.trim().is_empty()).then(|| text.clone()));
        text
    });
    let onsubmit = ontext.reform(move |event: SubmitEvent| {
        event.prevent_default();
        unsent.take();
        value.clone()
    });
    html! {
        <form class="answer-form" {onsubmit}>
            <TextInput {label} value={(*typed).clone()} {placeholder} {testid} {oninput} />
            <button class="btn" data-testid={format!("{testid}-submit")}>{ button_label }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct LineFormProps {
    pub label: AttrValue,
    pub button_label: AttrValue,
    /// The most characters that can be typed.
    pub max: u32,
    pub testid: AttrValue,
    pub ontext: Callback<String>,
}

/// A field for one line after another, as in a chat. It is emptied when its line is sent.
#[component]
pub fn LineForm(LineFormProps { label, button_label, max, testid, ontext }: &LineFormProps) -> Html {
    let typed = use_state(String::new);
    let (line, set_typed) = ((*typed).clone(), typed.setter());
    let onsubmit = ontext.reform(move |event: SubmitEvent| {
        event.prevent_default();
        set_typed.set(String::new());
        line.clone()
    });
    html! {
        <form class="answer-form" {onsubmit}>
            <label class="field">
                <span class="label">{ label }</span>
                <input
                    autocomplete="off"
                    maxlength={max.to_string()}
                    data-testid={testid}
                    value={(*typed).clone()}
                    oninput={typed.set_callback().reform(|it: InputEvent| dom::input_value(&it))}
                />
            </label>
            <button class="btn" disabled={typed.trim().is_empty()} data-testid={format!("{testid}-submit")}>{ button_label }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub text: AttrValue,
    pub testid: AttrValue,
}

#[component]
pub fn CopyButton(CopyProps { text, testid }: &CopyProps) -> Html {
    let (words, copied) = (use_words(), use_state(|| None));
    let (to_copy, setter) = (text.clone(), copied.setter());
    let onclick = move |_| {
        let clipboard = web_sys::window().map(|window| window.navigator().clipboard()).filter(|it| !it.is_undefined());
        let (written, text, setter) =
            (clipboard.map(|it| JsFuture::from(it.write_text(&to_copy))), to_copy.clone(), setter.clone());
        spawn_local(async move {
            setter.set(Some((text, if let Some(written) = written { written.await.is_ok() } else { false })));
        });
    };
    html! {
        <button class="btn" data-testid={testid} {onclick}>
            { match copied.as_ref().filter(|(it, _)| it == text) {
                None => t!(words, "account-copy"),
                Some((_, true)) => t!(words, "account-copied"),
                Some((_, false)) => t!(words, "account-not-copied"),
            } }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub testid: AttrValue,
    /// Receives the chosen file, encoded in base 64.
    pub onpicture: Callback<String>,
}

/// A file input for a picture. It must be placed inside a `<label>`.
#[component]
pub fn PictureInput(PictureProps { testid, onpicture }: &PictureProps) -> Html {
    let (failures, onpicture) = (use_failures(), onpicture.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let (failures, onpicture) = (failures.clone(), onpicture.clone());
        spawn_local(async move {
            let picture = read_as_base64(&file).await;
            // Without this reset, choosing the same file again would fire no change event.
            input.set_value("");
            failures.check(picture).into_iter().for_each(|it| onpicture.emit(it));
        });
    };
    html! { <input type="file" accept="image/jpeg,image/png,image/webp,image/gif" data-testid={testid} {onchange} /> }
}

/// A file over the size limit is refused without being read.
async fn read_as_base64(file: &File) -> Result<String> {
    if file.size() > f64::from(MAX_PICTURE_MEGABYTES) * 1024.0 * 1024.0 {
        return Err(PictureError::TooHeavy.into());
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| PictureError::Damaged)?;
    Ok(STANDARD.encode(js_sys::Uint8Array::new(&bytes).to_vec()))
}
