//! A group of a few rows of item tiles. It queries the gear hints of its items only while it is near the screen.

use taverna_api::sheet::ItemView;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

use super::{tile::render_tile, use_gear_hints};
use crate::{client::use_words, play::Play};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub items: Vec<ItemView>,
    /// The empty slots after the items.
    pub children: Html,
}

#[component]
pub fn TileGroup(Props { play, items, children }: &Props) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    let is_near = use_is_near_the_screen(node.clone());
    let hints = use_gear_hints(play, items.iter().filter(|_| is_near).map(|it| it.id).collect(), None);
    let tile_with_hint = |item: &ItemView| render_tile(&words, play, item, hints.iter().find(|it| it.item == item.id));
    html! { <div ref={node} class="rack"><>{ for items.iter().map(tile_with_hint) }</>{ children.clone() }</div> }
}

/// Returns whether the element is within one screen's height of the viewport.
#[hook]
fn use_is_near_the_screen(node: NodeRef) -> bool {
    let is_near = use_state_eq(|| false);
    let setter = is_near.setter();
    use_effect_with(node, move |node| {
        let on_change = Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(move |entries: Vec<_>| {
            setter.set(entries.last().is_some_and(IntersectionObserverEntry::is_intersecting));
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("100% 0px");
        let observer = IntersectionObserver::new_with_options(on_change.as_ref().unchecked_ref(), &options).ok();
        if let Some((observer, element)) = observer.as_ref().zip(node.cast::<Element>()) {
            observer.observe(&element);
        }
        move || {
            observer.iter().for_each(IntersectionObserver::disconnect);
            drop(on_change);
        }
    });
    *is_near
}
