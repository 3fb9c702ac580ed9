use taverna_api::{ids::ItemId, sheet::ItemView, stats::Place};
use taverna_locales::t;
use yew::prelude::*;

use super::drag::{Held, Press};
use crate::{
    kit::{Icon, Relief, icon_of},
    link::use_words,
    sheet::Play,
};

const COLUMNS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub place: Place,
    pub held: Option<Held>,
    pub onpress: Callback<Press>,
    pub onopen: Callback<ItemId>,
}

/// One container. `data-place` makes it somewhere to drop.
#[component]
pub fn Vault(Props { play, place, held, onpress, onopen }: &Props) -> Html {
    let (words, sheet, place) = (use_words(), play.sheet(), *place);
    let Some(container) = sheet.inventory.containers.iter().find(|it| it.place == place) else { return html! {} };
    let (icon, style) = super::look(place);
    let count = container.items.len();
    let weight = if place == Place::Chest { t!(words, "inventory-unweighed") } else { words.weight(container.weight) };
    let tile = |item: &ItemView| {
        let id = item.id;
        let lifted = held.is_some_and(|held| held.item == id).then_some("item-lifted");
        let conflict = sheet.problems.iter().any(|problem| problem.item() == Some(id)).then_some("item-conflict");
        html! {
            <button
                key={id.to_string()}
                class={classes!("item", lifted, conflict)}
                data-testid={format!("item-{}", item.entry.id.id)}
                onpointerdown={onpress.reform(move |event| Press { event, item: id, from: place })}
                onclick={onopen.reform(move |_| id)}
            >
                <Relief name={icon_of(&item.entry)} />
                if item.quantity > 1 { <em>{ item.quantity }</em> }
                <span>{ words.text(&item.entry.name) }</span>
            </button>
        }
    };
    // A phone fills the last row, and a desktop the rows of the fullest container.
    let rows = |items: usize| items.div_ceil(COLUMNS).max(1) * COLUMNS;
    let fullest = sheet.inventory.containers.iter().map(|it| rows(it.items.len())).max().unwrap_or(0);
    html! {
        <section
            class={classes!("vault", held.is_some_and(|held| held.destination() == Some(place)).then_some("vault-target"))}
            {style}
            data-place={place.to_string()}
            data-testid={format!("vault-{place}")}
        >
            <header>
                <div class="holo"><Icon name={icon} /></div>
                <h2>{ words.of(place) }</h2>
                <p>{ t!(words, "inventory-items", count = count) }{ " · " }{ weight }</p>
            </header>
            <div class="slots">
                <>{ for container.items.iter().map(tile) }</>
                for slot in count..fullest.max(2 * COLUMNS) {
                    <i class={classes!("slot", (slot >= rows(count)).then_some("wide"))} />
                }
            </div>
        </section>
    }
}
