//! Text to type, and text to take away.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Result,
    persona::{MAX_PICTURE_MEGABYTES, PictureFault},
};
use taverna_locales::t;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{Sets, dom};
use crate::link::{use_failures, use_words};

#[derive(PartialEq, Properties)]
pub struct LineProps {
    pub label: AttrValue,
    pub value: String,
    pub testid: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Which keys a phone shows.
    #[prop_or_default]
    pub mode: Option<&'static str>,
    /// A dialog gives it the focus.
    #[prop_or_default]
    pub first: bool,
}

#[component]
pub fn Line(LineProps { label, value, testid, oninput, placeholder, mode, first }: &LineProps) -> Html {
    html! {
        <label class="field">
            <span class="label">{ label }</span>
            <input
                autocomplete="off"
                inputmode={*mode}
                {placeholder}
                data-focus={first.then_some("")}
                data-testid={testid}
                value={value.clone()}
                oninput={oninput.reform(|it: InputEvent| dom::typed(&it))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub first: String,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// What the button says.
    pub verb: AttrValue,
    /// What is typed and not yet sent is sent when the field leaves the screen.
    #[prop_or_default]
    pub keeps: bool,
    pub testid: AttrValue,
    pub onanswer: Callback<String>,
}

/// A line, with the button that takes it.
#[component]
pub fn Answer(AnswerProps { label, first, placeholder, verb, keeps, testid, onanswer }: &AnswerProps) -> Html {
    let typed = use_state(|| first.clone());
    let (value, unsent) = ((*typed).clone(), use_mut_ref(|| None::<String>));
    let (left, send) = (unsent.clone(), onanswer.clone());
    use_effect_with((), move |()| move || left.take().into_iter().for_each(|text| send.emit(text)));
    let (waiting, keeps) = (unsent.clone(), *keeps);
    let oninput = typed.setting().reform(move |text: String| {
        waiting.replace((keeps && !text.trim().is_empty()).then(|| text.clone()));
        text
    });
    let onsubmit = onanswer.reform(move |event: SubmitEvent| {
        event.prevent_default();
        unsent.take();
        value.clone()
    });
    html! {
        <form class="answer-form" {onsubmit}>
            <Line {label} value={(*typed).clone()} {placeholder} {testid} {oninput} />
            <button class="btn" data-testid={format!("{testid}-submit")}>{ verb }</button>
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
    let (shown, setter) = (text.clone(), copied.setter());
    let onclick = move |_| {
        let clipboard = web_sys::window().map(|window| window.navigator().clipboard()).filter(|it| !it.is_undefined());
        let (written, text, setter) =
            (clipboard.map(|it| JsFuture::from(it.write_text(&shown))), shown.clone(), setter.clone());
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
    /// In base 64.
    pub onpicture: Callback<String>,
}

/// Put it in a label.
#[component]
pub fn PictureInput(PictureProps { testid, onpicture }: &PictureProps) -> Html {
    let (failures, onpicture) = (use_failures(), onpicture.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let (failures, onpicture) = (failures.clone(), onpicture.clone());
        spawn_local(async move {
            let read = read(&file).await;
            // Or choosing the same file again would be no change.
            input.set_value("");
            failures.check(read).into_iter().for_each(|it| onpicture.emit(it));
        });
    };
    html! { <input type="file" accept="image/jpeg,image/png,image/webp,image/gif" data-testid={testid} {onchange} /> }
}

/// A file that is too heavy is not even read.
async fn read(file: &File) -> Result<String> {
    if file.size() > f64::from(MAX_PICTURE_MEGABYTES) * 1024.0 * 1024.0 {
        return Err(PictureFault::TooHeavy.into());
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| PictureFault::Damaged)?;
    Ok(STANDARD.encode(js_sys::Uint8Array::new(&bytes).to_vec()))
}
