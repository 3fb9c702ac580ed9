use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::dom;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub label: AttrValue,
    pub children: Html,
}

/// A group of `role="radio"` buttons, in which the arrow keys choose the neighbour.
#[component]
pub fn RadioGroup(Props { class, label, children }: &Props) -> Html {
    let onkeydown = |key: KeyboardEvent| {
        let Some(radio) = key.target_dyn_into::<Element>() else { return };
        let neighbour = match key.key().as_str() {
            "ArrowRight" | "ArrowDown" => radio.next_element_sibling(),
            "ArrowLeft" | "ArrowUp" => radio.previous_element_sibling(),
            _ => return,
        };
        key.prevent_default();
        dom::focus(neighbour.clone());
        neighbour.iter().filter_map(JsCast::dyn_ref).for_each(HtmlElement::click);
    };
    html! { <div class={class.clone()} role="radiogroup" aria-label={label} {onkeydown}>{ children }</div> }
}
