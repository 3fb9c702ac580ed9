//! The art kit. A `name` is a symbol of `art/art.svg`, or `i-` and a game-icons.net icon.

use taverna_api::{
    content::{Named, Tone},
    ids::PortraitId,
    sheet::Identity,
};
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

use super::Picture;

#[wasm_bindgen]
extern "C" {
    /// In `page/icons.js`.
    #[wasm_bindgen(js_name = tavernaIcon)]
    fn put_in_the_page(name: &str);
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
}

#[component]
pub fn Icon(Props { name }: &Props) -> Html {
    symbol("icon", name)
}

#[component]
pub fn Relief(Props { name }: &Props) -> Html {
    let href = href(name);
    html! { <svg class="relief" aria-hidden="true"><use href={href.clone()} /><use {href} fill="url(#sheen)" /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct SigilProps {
    pub name: AttrValue,
    /// In place of the icon.
    #[prop_or_default]
    pub portrait: Option<PortraitId>,
}

#[component]
pub fn Sigil(SigilProps { name, portrait }: &SigilProps) -> Html {
    html! {
        <div class="sigil">
            { symbol("sigil-rays", "rays") }{ symbol("sigil-runes", "rune-ring") }{ symbol("sigil-star", "star-ring") }
            <Picture {name} portrait={*portrait} />
        </div>
    }
}

#[component]
pub fn Arch() -> Html {
    symbol("arch-line", "arch")
}

#[component]
pub fn Flourish() -> Html {
    symbol("flourish", "flourish")
}

pub fn icon_of(entry: &Named) -> String {
    format!("i-{}", entry.icon)
}

/// A `style` that tones what is inside it.
pub fn tone(tone: Tone) -> String {
    format!("--tone: var(--tone-{tone})")
}

/// A hero's icon and tone: the first class's, or failing that the race's.
pub fn emblem(identity: &Identity) -> (String, String) {
    let class = identity.classes.first();
    let entry = class.map(|first| &first.class).or(identity.race.as_ref());
    (entry.map_or_else(|| "i-cowled".to_owned(), icon_of), tone(class.map(|first| first.tone).unwrap_or_default()))
}

fn symbol(class: &'static str, name: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={href(name)} /></svg> }
}

fn href(name: &str) -> String {
    put_in_the_page(name);
    format!("#{name}")
}
