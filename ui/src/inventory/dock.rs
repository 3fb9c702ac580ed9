//! What rises while an item is held: the consequences above the finger, and the destinations under it.

use strum::VariantArray;
use taverna_api::{action::Action, stats::Place};
use taverna_locales::t;
use yew::prelude::*;

use super::{drag::Held, item::find};
use crate::{
    kit::{Icon, Relief, icon_of},
    link::use_words,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub held: Option<Held>,
    pub ghost: NodeRef,
}

#[component]
pub fn Dock(Props { play, held, ghost }: &Props) -> Html {
    let words = use_words();
    let held = held.and_then(|held| Some((held, find(play.sheet(), held.item)?.1)));
    let dock = held.map(|(held, item)| {
        let elsewhere = Place::VARIANTS.iter().copied().filter(|place| *place != held.from);
        // Until the item is over somewhere, the likeliest destination is previewed. All are asked for at once.
        let shown = held.destination().or(elsewhere.clone().next());
        let target = |&place: &Place| {
            let (icon, style) = super::look(place);
            let state = (place == held.from).then_some("target-origin");
            html! {
                <div
                    class={classes!("target", state, (held.destination() == Some(place)).then_some("target-over"))}
                    {style}
                    data-place={place.to_string()}
                    data-testid={format!("target-{place}")}
                >
                    <Icon name={icon} />{ words.of(place) }
                </div>
            }
        };
        html! {
            <section
                class="dock"
                aria-label={t!(words, "inventory-moving", item = words.text(&item.entry.name))}
                data-over={held.over.map(|place| place.to_string())}
                data-testid="dock"
            >
                for to in elsewhere {
                    <div hidden={Some(to) != shown} data-testid={format!("preview-{to}")}>
                        { play.preview(Action::MoveItem { item: held.item, to }, Some(t!(words, "inventory-on-move", to = to.to_string()))) }
                    </div>
                }
                <div class="targets">{ for Place::VARIANTS.iter().map(target) }</div>
            </section>
        }
    });
    html! {
        <>
            if let Some(dock) = dock { { dock } }
            <div class="ghost-anchor" ref={ghost} aria-hidden="true">
                if let Some((_, item)) = held {
                    <div class="ghost" data-testid="ghost">
                        <Relief name={icon_of(&item.entry)} /><b>{ words.text(&item.entry.name) }</b>
                    </div>
                }
            </div>
        </>
    }
}
