//! The Inventário tab: three containers, and all that can be done with what is in them.

mod compare;
mod dock;
mod drag;
mod item;
mod lists;
mod picker;
mod purse;
mod rack;
mod spot;
mod tile;
mod trade;
mod vault;
mod ware;

use std::rc::Rc;

pub use item::ItemDialog;
pub use lists::{AttunementDialog, SortDialog, item_row};
pub use picker::WaresDialog;
pub use purse::PurseDialog;
use strum::VariantArray;
use taverna_api::{
    ids::ItemId,
    sheet::{GearHint, GetGearHints, ItemView, MOST_ATTUNED, Problem, Sheet},
    stats::Place,
    units::{Coin, Weight},
};
use taverna_locales::{Wanted, t};
pub use trade::Count;
pub use ware::{Showcase, WareDialog};
use yew::prelude::*;

use crate::{
    kit::{Caution, Go, Icon, Search, use_toast_timer},
    link::{use_optional_query, use_words},
    route::Route,
    sheet::{Panel, Play, PlayProps, Subject},
};

#[component]
pub fn InventoryTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, wanted) = (use_words(), play.sheet(), use_state(Wanted::default));
    let (inventory, set_wanted) = (&sheet.inventory, wanted.setter());
    let held = Coin::VARIANTS.iter().copied().filter(|coin| inventory.coins.count(*coin) > 0);
    let coins = Coin::VARIANTS.iter().copied().filter(|coin| *coin == Coin::Gp || inventory.coins.count(*coin) > 0);
    // A phone's header has room for one kind of coin, and the others go on a line below it.
    let first = held.clone().find(|coin| *coin == Coin::Gp).or(held.clone().next()).unwrap_or(Coin::Gp);
    let others: Vec<_> = held.filter(|coin| *coin != first).collect();
    use_toast_timer(play.arrived.last().copied(), play.callback(Play::forget_arrivals));
    // They are pointed out once. Opening a dialog or leaving the tab ends that.
    let forget = play.callback(Play::forget_arrivals);
    use_effect_with(play.arrived.is_empty(), move |&is_empty| {
        move || {
            if !is_empty {
                forget.emit(());
            }
        }
    });
    let problems = sheet
        .problems
        .iter()
        .filter(|it| matches!(it, Problem::Overloaded | Problem::Overfull { .. } | Problem::TooManyAttuned));
    html! {
        <main class="inventory">
            <div class="inventory-top">
                <div class="stats purse">
                    for coin in coins {
                        <button
                            key={coin.to_string()}
                            class={classes!((coin != first).then_some("wide"))}
                            data-coin={coin.to_string()}
                            onclick={play.opens(Panel::Purse(None))}
                        >
                            <span class="label">{ words.of(coin) }</span>
                            <b data-testid={format!("purse-{coin}")}>
                                <Icon name="i-two-coins" />{ words.large(inventory.coins.count(coin)) }
                            </b>
                        </button>
                    }
                    <button onclick={play.explains(Subject::ArmorClass)}>
                        <span class="label">{ t!(words, "short-armor-class") }</span>
                        <b data-testid="ac">{ sheet.armor_class.total }</b>
                    </button>
                    <button onclick={play.explains(Subject::Capacity)}>
                        <span class="label">{ t!(words, "figure-load") }</span>
                        <b data-testid="load">
                            { words.weight_number(inventory.load) }
                            <small>{ "/" }{ words.weight(Weight::pounds(inventory.capacity.total)) }</small>
                        </b>
                    </button>
                    <button onclick={play.opens(Panel::Attunement)}>
                        <span class="label">{ t!(words, "item-attunement") }</span>
                        <b data-testid="attuned">{ inventory.attuned }<small>{ "/" }{ MOST_ATTUNED }</small></b>
                    </button>
                </div>
                if !others.is_empty() {
                    <button class="other-coins phone" data-testid="other-coins" onclick={play.opens(Panel::Purse(None))}>
                        for coin in others {
                            <span data-coin={coin.to_string()}>
                                <Icon name="i-two-coins" /><b>{ words.large(inventory.coins.count(coin)) }</b>
                                { " " }{ words.of(coin) }{ " " }
                            </span>
                        }
                    </button>
                }
                <div class="inventory-tools">
                    <Search
                        label={t!(words, "search")}
                        onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))}
                    />
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "sort-title")}
                        data-testid="sort"
                        onclick={play.opens(Panel::Sort)}
                    >
                        <Icon name="i-stack" />
                    </button>
                    <Go
                        class="icon-btn"
                        to={Route::HeroForge { id: play.view.id }}
                        label={t!(words, "forge-title")}
                        testid="to-forge"
                    >
                        <Icon name="i-anvil-impact" />
                    </Go>
                    <button class="btn btn-tone" data-testid="add-item" onclick={play.opens(Panel::Wares)}>
                        <Icon name="plus" />{ t!(words, "wares-add") }
                    </button>
                </div>
            </div>
            for problem in problems.map(|problem| words.problem(problem)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            <div class="vaults">
                for &place in Place::VARIANTS {
                    <vault::Vault {play} {place} wanted={(*wanted).clone()} />
                }
            </div>
            <p class="hint inventory-hint">{ t!(words, "inventory-hint") }</p>
            <dock::Dock {play} />
        </main>
    }
}

/// What equipping each of these items would change. There are none until the answer comes, or if it fails.
#[hook]
fn use_gear_hints(play: &Play, items: Vec<ItemId>) -> Rc<Vec<GearHint>> {
    let request = (!items.is_empty()).then_some(GetGearHints { hero: play.view.id, items });
    let answer = use_optional_query(request, play.view.revision).answer;
    answer.and_then(Result::ok).unwrap_or_default()
}

fn all_items(sheet: &Sheet) -> impl Iterator<Item = (Place, &ItemView)> {
    sheet.inventory.containers.iter().flat_map(|container| container.items.iter().map(|item| (container.place, item)))
}

pub fn find(sheet: &Sheet, id: ItemId) -> Option<(Place, &ItemView)> {
    all_items(sheet).find(|(_, item)| item.id == id)
}

/// A place's icon and tone.
fn look(place: Place) -> (&'static str, &'static str) {
    match place {
        Place::Equipped => ("i-breastplate", "--tone: var(--metal)"),
        Place::Backpack => ("i-knapsack", "--tone: var(--accent)"),
        Place::Chest => ("i-locked-chest", "--tone: var(--rarity-very-rare)"),
    }
}
