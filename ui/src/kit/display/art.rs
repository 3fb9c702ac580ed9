//! Icons and ornaments. A `name` is a symbol of `art/art.svg`, or `i-` followed by the name of a game-icons.net icon.

use taverna_api::{ids::PortraitId, sheet::HeroIdentity};
use taverna_content::{NamedEntry, Tone};
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

use crate::kit::Picture;

#[wasm_bindgen]
extern "C" {
    /// Adds the icon's symbol to the page, if it is not there yet. It is defined in `page/icons.js`.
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
pub fn EmbossedIcon(Props { name }: &Props) -> Html {
    let href = href(name);
    html! { <svg class="relief" aria-hidden="true"><use href={href.clone()} /><use {href} fill="url(#sheen)" /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct RingedIconProps {
    pub name: AttrValue,
    /// A portrait to show in place of the icon.
    #[prop_or_default]
    pub portrait: Option<PortraitId>,
    /// A picture to lay over the icon.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RingedIcon(RingedIconProps { name, portrait, children }: &RingedIconProps) -> Html {
    html! {
        <div class="sigil">
            { symbol("sigil-rays", "rays") }{ symbol("sigil-runes", "rune-ring") }{ symbol("sigil-star", "star-ring") }
            <Picture {name} portrait={*portrait} />
            { children.clone() }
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

pub fn icon_of(entry: &NamedEntry) -> String {
    format!("i-{}", entry.icon)
}

/// Returns a `style` attribute that sets the accent colour of an element and its contents.
pub fn tone_style(tone: Tone) -> String {
    format!("--tone: var(--tone-{tone})")
}

/// Returns a hero's icon and tone style, both from the first class. A hero with no class has the race's icon.
pub fn hero_icon_and_style(identity: &HeroIdentity) -> (String, String) {
    let class = identity.classes.first();
    let entry = class.map(|first| &first.class).or(identity.race.as_ref());
    (
        entry.map_or_else(|| "i-cowled".to_owned(), icon_of),
        tone_style(class.map(|first| first.tone).unwrap_or_default()),
    )
}

fn symbol(class: &'static str, name: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={href(name)} /></svg> }
}

fn href(name: &str) -> String {
    put_in_the_page(name);
    format!("#{name}")
}
