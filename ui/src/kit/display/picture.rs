//! Shows a hero's portrait, or an icon if the hero has none.

use std::{cell::RefCell, collections::HashMap};

use taverna_api::{ids::PortraitId, persona::GetPortrait};
use yew::prelude::*;

use crate::{client, kit::EmbossedIcon};

thread_local! {
    /// A portrait never changes, so each is fetched once.
    static FETCHED: RefCell<HashMap<PortraitId, AttrValue>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub portrait: Option<PortraitId>,
}

#[component]
pub fn Picture(Props { name, portrait }: &Props) -> Html {
    let redraw = use_force_update();
    let source = portrait.and_then(|id| FETCHED.with_borrow(|fetched| fetched.get(&id).cloned()));
    use_effect_with(portrait.filter(|_| source.is_none()), move |wanted| {
        if let &Some(portrait) = wanted {
            client::send_query(GetPortrait { portrait }, move |result| {
                FETCHED.with_borrow_mut(|fetched| fetched.extend(result.map(|source| (portrait, source.into()))));
                redraw.force_update();
            });
        }
    });
    match source {
        Some(src) => html! { <img class="picture" {src} alt="" draggable="false" data-testid="picture" /> },
        None => html! { <EmbossedIcon {name} /> },
    }
}
