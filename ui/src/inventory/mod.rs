//! The Inventory tab of the sheet: the three places (equipped, backpack and chest), and the actions on their items.

mod add_item;
mod catalogue;
mod compare;
mod dock;
mod doll;
mod drag;
mod drop_target;
mod item;
mod lists;
mod place_section;
mod purse;
mod slot_choices;
mod stack_actions;
mod stash;
mod tile;
mod tile_group;

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    ids::ItemId,
    sheet::{GearHint, GetGearHints, ItemView, Problem, Sheet},
};
use taverna_content::{
    stats::Place,
    units::{Coin, Weight},
};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::{use_optional_query, use_words},
    kit::{Caution, Icon, NavLink, SearchField, rarity_style, use_toast_timer},
    play::{ExplainSubject, Play, PlayProps, SheetPanel},
    route::Route,
};

pub use add_item::{AddItemDialog, ItemShowcase, item_options};
pub use catalogue::ItemCatalogueDialog;
pub use item::ItemDialog;
pub use lists::{AttunementDialog, SortDialog, item_row};
pub use purse::PurseDialog;
pub use slot_choices::SlotDialog;

#[component]
pub fn InventoryTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, search) = (use_words(), play.sheet(), use_state(SearchTerms::default));
    let (inventory, set_search) = (&sheet.inventory, search.setter());
    let owned_coins = Coin::VARIANTS.iter().copied().filter(|coin| inventory.coins.count(*coin) > 0);
    let header_coins =
        Coin::VARIANTS.iter().copied().filter(|coin| *coin == Coin::Gp || inventory.coins.count(*coin) > 0);
    // A phone's header has room for one kind of coin, and the others go on a line below it.
    let main_coin =
        owned_coins.clone().find(|coin| *coin == Coin::Gp).or(owned_coins.clone().next()).unwrap_or(Coin::Gp);
    let other_coins: Vec<_> = owned_coins.filter(|coin| *coin != main_coin).collect();
    use_toast_timer(play.new_items.last().copied(), play.callback(Play::clear_new_items));
    // New items are highlighted only once. Opening a dialog or leaving the tab ends the highlight.
    let clear_new_items = play.callback(Play::clear_new_items);
    use_effect_with(play.new_items.is_empty(), move |&is_empty| {
        move || {
            if !is_empty {
                clear_new_items.emit(());
            }
        }
    });
    let attuned = all_items(sheet).filter(|(_, item)| item.attuned == Some(true)).map(|(_, item)| Some(item));
    let gems = attuned.chain(std::iter::repeat(None)).take(inventory.max_attuned as usize);
    let problems = sheet
        .problems
        .iter()
        .filter(|it| matches!(it, Problem::Overloaded | Problem::Overfull { .. } | Problem::TooManyAttuned));
    html! {
        <main class="inventory">
            <div class="inventory-top">
                <div class="stats purse">
                    for coin in header_coins {
                        <button
                            key={coin.to_string()}
                            class={classes!((coin != main_coin).then_some("wide"))}
                            data-coin={coin.to_string()}
                            onclick={play.opens(SheetPanel::Purse(None))}
                        >
                            <span class="label">{ words.name_of(coin) }</span>
                            <b data-testid={format!("purse-{coin}")}>
                                <Icon name="i-two-coins" />{ words.grouped_number(inventory.coins.count(coin)) }
                            </b>
                        </button>
                    }
                    <button onclick={play.explains(ExplainSubject::ArmorClass)}>
                        <span class="label">{ t!(words, "short-armor-class") }</span>
                        <b data-testid="ac">{ sheet.armor_class.total() }</b>
                    </button>
                    <button onclick={play.explains(ExplainSubject::Capacity)}>
                        <span class="label">{ t!(words, "figure-load") }</span>
                        <b data-testid="load">
                            { words.weight_number(inventory.load) }
                            <small>{ "/" }{ words.weight(Weight::pounds(inventory.capacity.total())) }</small>
                        </b>
                    </button>
                    <button onclick={play.opens(SheetPanel::Attunement)}>
                        <span class="label">{ t!(words, "item-attunement") }</span>
                        <span class="gems" data-testid="gems">
                            <span class="unseen" data-testid="attuned">
                                { inventory.attuned }{ "/" }{ inventory.max_attuned }
                            </span>
                            for gem in gems {
                                <i class={classes!(gem.map(|_| "on"))} style={gem.map(|it| rarity_style(it.rarity))} data-testid="gem" />
                            }
                        </span>
                    </button>
                </div>
                if !other_coins.is_empty() {
                    <button
                        class="other-coins phone"
                        data-testid="other-coins"
                        onclick={play.opens(SheetPanel::Purse(None))}
                    >
                        for coin in other_coins {
                            <span data-coin={coin.to_string()}>
                                <Icon name="i-two-coins" /><b>{ words.grouped_number(inventory.coins.count(coin)) }</b>
                                { " " }{ words.name_of(coin) }{ " " }
                            </span>
                        }
                    </button>
                }
                <div class="inventory-tools">
                    <SearchField
                        label={t!(words, "search")}
                        onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
                    />
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "sort-title")}
                        data-testid="sort"
                        onclick={play.opens(SheetPanel::Sort)}
                    >
                        <Icon name="i-stack" />
                    </button>
                    if !is_browser_seat() {
                        <NavLink
                            class="icon-btn"
                            to={Route::HeroForge { id: play.view.id }}
                            label={t!(words, "forge-title")}
                            testid="to-forge"
                        >
                            <Icon name="i-anvil-impact" />
                        </NavLink>
                    }
                    <button class="btn btn-tone" data-testid="add-item" onclick={play.opens(SheetPanel::ItemCatalogue)}>
                        <Icon name="plus" />{ t!(words, "wares-add") }
                    </button>
                </div>
            </div>
            for problem in problems.map(|problem| words.problem(problem)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            <div class="vaults">
                for &place in Place::VARIANTS {
                    <place_section::PlaceSection {play} {place} search={(*search).clone()} />
                }
            </div>
            <stash::StashSection />
            <p class="hint inventory-hint">{ t!(words, "inventory-hint") }</p>
            <dock::DragDock {play} />
        </main>
    }
}

/// Returns what equipping each of these items would change. The list is empty until the query returns, or if it fails.
#[hook]
fn use_gear_hints(play: &Play, items: Vec<ItemId>, instead_of: Option<ItemId>) -> Rc<Vec<GearHint>> {
    let request = (!items.is_empty()).then_some(GetGearHints { hero: play.view.id, items, instead_of });
    let response = use_optional_query(request, play.view.revision).result;
    response.and_then(Result::ok).unwrap_or_default()
}

fn all_items(sheet: &Sheet) -> impl Iterator<Item = (Place, &ItemView)> {
    sheet
        .inventory
        .containers
        .iter()
        .flat_map(|place_view| place_view.items.iter().map(|item| (place_view.place, item)))
}

pub fn find_item(sheet: &Sheet, id: ItemId) -> Option<(Place, &ItemView)> {
    all_items(sheet).find(|(_, item)| item.id == id)
}

/// Returns the name of a place's icon, and the inline style that sets its colour.
fn place_icon_and_style(place: Place) -> (&'static str, &'static str) {
    match place {
        Place::Equipped => ("i-breastplate", "--tone: var(--place-equipped)"),
        Place::Backpack => ("i-knapsack", "--tone: var(--place-backpack)"),
        Place::Chest => ("i-locked-chest", "--tone: var(--place-chest)"),
    }
}
