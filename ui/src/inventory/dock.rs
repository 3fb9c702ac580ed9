//! The dock, a panel that rises from the bottom of the screen while an item is dragged. It shows a preview of the move
//! above the finger, and the drop targets under it.

use gloo_timers::callback::Timeout;
use strum::VariantArray;
use taverna_api::{ids::ItemId, sheet::Sheet};
use taverna_content::stats::Place;
use taverna_i18n::t;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::{
    all_items,
    drag::{DraggedItem, use_drag},
    drop_target::DropTarget,
    find_item,
    slot_choices::SlotHint,
    stash,
};
use crate::{
    browser::dom,
    client::{after_changes, use_words},
    kit::{EmbossedIcon, Icon, icon_of},
    play::{Play, PlayProps, SeatHandle, use_seat_context},
};

/// The dock shows at most this many bags. The others can be reached in the inventory's grid.
const MAX_BAGS: usize = 12;
const LINGER_MS: u32 = 500;

#[component]
pub fn DragDock(PlayProps { play }: &PlayProps) -> Html {
    // `last_drop` holds the item of the last keyboard drag, and whether it was moved.
    let (words, sheet, ghost, last_drop) = (use_words(), play.sheet(), use_node_ref(), use_state(|| None));
    let set_last_drop = last_drop.setter();
    let dragged = use_drag(
        play,
        &ghost,
        Callback::from(move |outcome: (ItemId, bool)| {
            let set_last_drop = set_last_drop.clone();
            after_changes(move || set_last_drop.set(Some(outcome)));
        }),
    );
    let highlights = dragged.map(|dragged| drag_highlights(sheet, dragged)).unwrap_or_default();
    use_effect_with((highlights, dragged.is_some_and(|dragged| dragged.by_keyboard)), |(highlights, by_keyboard)| {
        apply_highlights(highlights, *by_keyboard)
    });
    // A tile that has moved is a new element, so the focus has to be given back to it.
    let set_last_drop = last_drop.setter();
    use_effect_with((*last_drop, dragged.is_some()), move |&(last_drop, is_dragging)| match last_drop {
        Some(_) if is_dragging => set_last_drop.set(None),
        Some((item, _)) => dom::focus(dom::select(&format!("[data-item='{item}'] .grip"))),
        None => {}
    });

    let seat = use_seat_context().filter(SeatHandle::can_trade);
    let from_stash = dragged.and_then(|dragged| Some((dragged, stash::find(seat.as_ref()?, dragged.item)?)));
    let dragged = dragged.and_then(|dragged| {
        Some((dragged, find_item(sheet, dragged.item)?.1, DropTarget::origin_of(sheet, dragged.item)?))
    });
    let announcement = match (dragged, *last_drop) {
        (Some((DraggedItem { target: Some(DropTarget::Beside { .. }), by_keyboard: false, .. }, ..)), _) => {
            String::new()
        }
        (Some((DraggedItem { target: Some(target), .. }, ..)), _) => target.name(&words, sheet),
        (Some((_, item, origin)), _) => {
            t!(words, "keys-lifted", item = words.text(&item.entry.name), place = origin.name(&words, sheet))
        }
        (None, Some((item, true))) => t!(
            words,
            "keys-dropped",
            place = DropTarget::origin_of(sheet, item).map(|it| it.name(&words, sheet)).unwrap_or_default()
        ),
        (None, Some((_, false))) => t!(words, "keys-cancelled"),
        (None, None) => String::new(),
    };
    let dock = dragged.map(|(dragged, item, origin)| {
        let other_places = Place::VARIANTS.iter().copied().filter(|place| DropTarget::Place(*place) != origin);
        let target_container = dragged.target.and_then(|target| target.container(sheet));
        let merges = matches!(dragged.target, Some(DropTarget::Stack(_) | DropTarget::Slot(_, Some(_))));
        // Until the item is over a target, the most likely destination is previewed. The previews for all the places
        // are requested at once, and hidden until needed.
        let previewed = target_container
            .or(other_places.clone().next().map(DropTarget::Place))
            .filter(|it| *it != origin && !merges && !dragged.changes_hands);
        let bag_or_stack =
            dragged.target.filter(|_| merges).or(previewed.filter(|it| matches!(it, DropTarget::Bag(_))));
        let target_class = |target| {
            let (is_origin, is_over) = (target == origin, target != origin && dragged.target == Some(target));
            classes!("target", is_origin.then_some("target-origin"), is_over.then_some("target-over"))
        };
        let mut bags: Vec<_> = all_items(sheet)
            .filter(|(place, it)| it.holds.is_some() && it.id != item.id && *place != Place::Chest)
            .collect();
        bags.sort_by_key(|(_, bag)| std::cmp::Reverse(bag.holds.map(|(_, capacity)| capacity)));
        html! {
            <section
                id="dock"
                class={classes!("dock", dragged.by_keyboard.then_some("dock-without-ghost"))}
                aria-label={t!(words, "inventory-moving", item = words.text(&item.entry.name))}
                data-over={if let Some(DropTarget::Place(place)) = dragged.target {
                    Some(place.to_string())
                } else {
                    None
                }}
                data-testid="dock"
            >
                <div class="dock-news">
                    for destination in other_places {
                        <div
                            hidden={Some(DropTarget::Place(destination)) != previewed}
                            data-testid={format!("preview-{destination}")}
                        >
                            { play.preview(
                                DropTarget::Place(destination).action(item.id),
                                Some(t!(words, "inventory-on-move", to = destination.to_string())),
                            ) }
                        </div>
                    }
                    if dragged.changes_hands {
                        <p class="dock-order">{ t!(words, "stash-drop") }</p>
                    } else if let Some(target) = bag_or_stack {
                        <div data-testid="preview-inside">
                            { play.preview(target.action(item.id), Some(target.name(&words, sheet))) }
                        </div>
                    } else if dragged.target == Some(origin) {
                        <p class="dock-order" data-testid="preview-stays">{ t!(words, "spot-stays") }</p>
                    } else if let Some(target) = dragged.target.filter(|_| previewed.is_none()) {
                        <TargetName
                            name={target.name(&words, sheet)}
                            waits={!dragged.by_keyboard && matches!(target, DropTarget::Beside { .. })}
                        />
                    }
                </div>
                <div class="dock-targets">
                    <div class="targets">
                        for (place, (icon, style)) in
                            Place::VARIANTS.iter().map(|&it| (it, super::place_icon_and_style(it)))
                        {
                            <div
                                class={target_class(DropTarget::Place(place))}
                                {style}
                                data-place={place.to_string()}
                                data-testid={format!("target-{place}")}
                            >
                                <Icon name={icon} />{ words.name_of(place) }
                            </div>
                        }
                    </div>
                    <div class="target-bags">
                        if seat.is_some() && !dragged.by_keyboard {
                            <div class={classes!("target", dragged.changes_hands.then_some("target-over"))} data-stash="" data-testid="target-stash">
                                <Icon name="i-round-table" /><span>{ t!(words, "stash-title") }</span>
                            </div>
                        }
                        for (_, bag) in bags.into_iter().take(MAX_BAGS) {
                            <div
                                class={target_class(DropTarget::Bag(bag.id))}
                                data-bag={bag.id.to_string()}
                                data-testid={format!("target-bag-{}", bag.entry.id.id)}
                            >
                                <Icon name={icon_of(&bag.entry)} />
                                <span>
                                    { words.text(&bag.entry.name) }
                                    <small>{ super::place_section::bag_load_text(&words, bag) }</small>
                                </span>
                            </div>
                        }
                    </div>
                </div>
            </section>
        }
    });
    html! {
        <>
            if let Some(dock) = dock { { dock } }
            if let Some((dragged, item)) = from_stash {
                <section id="dock" class="dock" aria-label={t!(words, "inventory-moving", item = words.text(&item.name))} data-testid="dock">
                    <div
                        class={classes!("target", dragged.changes_hands.then_some("target-over"))}
                        style={super::place_icon_and_style(Place::Backpack).1}
                        data-place={Place::Backpack.to_string()}
                        data-testid="target-backpack"
                    >
                        <Icon name="i-knapsack" />{ t!(words, "stash-take-drop") }
                    </div>
                </section>
            }
            if let Some((_, item, _)) = dragged { <SlotHints {play} item={item.id} /> }
            <p class="unseen" aria-live="assertive" data-testid="announcer">{ announcement }</p>
            <div class="ghost-anchor" ref={ghost} aria-hidden="true">
                if let Some((_, item, _)) = dragged.filter(|(dragged, ..)| !dragged.by_keyboard) {
                    <div class="ghost" data-testid="ghost">
                        <EmbossedIcon name={icon_of(&item.entry)} /><b>{ words.text(&item.entry.name) }</b>
                    </div>
                } else if let Some((_, item)) = from_stash {
                    <div class="ghost" data-testid="ghost"><EmbossedIcon name={stash::icon(item)} /><b>{ words.text(&item.name) }</b></div>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TargetNameProps {
    name: String,
    waits: bool,
}

/// Names the target. A gap between two tiles is already marked in the grid, so its name waits until the pointer lingers
/// there. Laying out a new text at every pause would cost a slow phone a quarter of its frames.
#[component]
fn TargetName(TargetNameProps { name, waits }: &TargetNameProps) -> Html {
    let (words, lingered_on) = (use_words(), use_state(String::new));
    let set_lingered_on = lingered_on.setter();
    use_effect_with(name.clone(), |name| {
        let name = name.clone();
        let timer = Timeout::new(LINGER_MS, move || set_lingered_on.set(name));
        move || drop(timer)
    });
    let text = if *waits && *lingered_on != *name { t!(words, "spot-between") } else { name.clone() };
    html! { <p class="dock-order">{ text }</p> }
}

#[derive(PartialEq, Properties)]
struct SlotHintsProps {
    play: Play,
    item: ItemId,
}

/// Lights up each slot of the doll that the item fits, by writing into it what would change.
#[component]
fn SlotHints(&SlotHintsProps { ref play, item }: &SlotHintsProps) -> Html {
    let slots = find_item(play.sheet(), item).map(|(_, item)| DropTarget::slots_for(play.sheet(), item));
    let hint = |target| {
        let DropTarget::Slot(slot, worn) = target else { return None };
        let host = dom::select(&format!("[data-slot='{slot}'] > .doll-hint"))?;
        Some(create_portal(html! { <SlotHint {play} {item} {worn} /> }, host))
    };
    slots.into_iter().flatten().filter_map(hint).collect()
}

/// Returns the CSS classes that a drag puts on the inventory, each with its element's selector. The drop target comes
/// last. The classes are set directly on the DOM, so that no tile has to render again.
fn drag_highlights(sheet: &Sheet, dragged: DraggedItem) -> Vec<(String, &'static str)> {
    let tile_selector = |id: ItemId| format!("[data-item='{id}']");
    let mut highlights = vec![(".inventory".to_owned(), "is-dragging"), (tile_selector(dragged.item), "item-lifted")];
    highlights.extend(
        dragged
            .target
            .and_then(|it| it.container(sheet))
            .filter(|it| Some(*it) != DropTarget::origin_of(sheet, dragged.item))
            .map(|container| match container {
                DropTarget::Bag(bag) => (format!(".tray-bag[data-bag='{bag}']"), "vault-target"),
                DropTarget::Place(place) => (format!(".vault[data-place='{place}']"), "vault-target"),
                _ => Default::default(),
            }),
    );
    highlights.extend(dragged.target.filter(|it| Some(*it) != DropTarget::origin_of(sheet, dragged.item)).and_then(
        |target| match target {
            DropTarget::Place(_) => None,
            DropTarget::Slot(slot, _) => Some((format!("[data-slot='{slot}']"), "doll-over")),
            DropTarget::Bag(other) | DropTarget::Stack(other) => Some((tile_selector(other), "item-into")),
            DropTarget::Beside { other, after } => {
                Some((tile_selector(other), if after { "item-after" } else { "item-before" }))
            }
        },
    ));
    highlights
}

/// Adds the classes to their elements, and returns a function that removes them. A keyboard drag also scrolls the last
/// element into view.
fn apply_highlights(highlights: &[(String, &'static str)], by_keyboard: bool) -> impl FnOnce() + use<> {
    let highlighted: Vec<_> =
        highlights.iter().filter_map(|(selector, class)| Some((dom::select(selector)?, *class))).collect();
    highlighted.iter().for_each(|(element, class)| _ = element.class_list().add_1(class));
    if let Some((element, _)) = highlighted.last().filter(|_| by_keyboard) {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
    move || highlighted.iter().for_each(|(element, class)| _ = element.class_list().remove_1(class))
}
