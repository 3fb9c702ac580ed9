//! What rises while an item is held: the consequences above the finger, and the destinations under it.

use strum::VariantArray;
use taverna_api::{ids::ItemId, sheet::Sheet, stats::Place};
use taverna_locales::t;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::{
    all_items,
    drag::{Held, use_drag},
    find,
    spot::Spot,
};
use crate::{
    kit::{Icon, Relief, dom, icon_of},
    link::{after_changes, use_words},
    sheet::PlayProps,
};

/// The rest are reached in the list.
const MOST_BAGS: usize = 12;

#[component]
pub fn Dock(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, ghost, ended) = (use_words(), play.sheet(), use_node_ref(), use_state(|| None));
    let set_ended = ended.setter();
    let held = use_drag(
        play,
        &ghost,
        Callback::from(move |end: (ItemId, bool)| {
            let set_ended = set_ended.clone();
            after_changes(move || set_ended.set(Some(end)));
        }),
    );
    let marks = held.map(|held| marks(sheet, held)).unwrap_or_default();
    use_effect_with((marks, held.is_some_and(|held| held.by_keys)), |(marks, by_keys)| mark(marks, *by_keys));
    // A tile that has moved is a new element, without the focus.
    let forget = ended.setter();
    use_effect_with((*ended, held.is_some()), move |&(ended, holding)| match ended {
        Some(_) if holding => forget.set(None),
        Some((item, _)) => dom::focus(dom::select(&format!("[data-item='{item}'] .grip"))),
        None => {}
    });

    let held = held.and_then(|held| Some((held, find(sheet, held.item)?.1, Spot::home(sheet, held.item)?)));
    let news = match (held, *ended) {
        (Some((Held { over: Some(spot), .. }, ..)), _) => spot.name(&words, sheet),
        (Some((_, item, home)), _) => {
            t!(words, "keys-lifted", item = words.text(&item.entry.name), place = home.name(&words, sheet))
        }
        (None, Some((item, true))) => t!(
            words,
            "keys-dropped",
            place = Spot::home(sheet, item).map(|it| it.name(&words, sheet)).unwrap_or_default()
        ),
        (None, Some((_, false))) => t!(words, "keys-cancelled"),
        (None, None) => String::new(),
    };
    let dock = held.map(|(held, item, home)| {
        let elsewhere = Place::VARIANTS.iter().copied().filter(|place| Spot::Place(*place) != home);
        let within = held.over.and_then(|spot| spot.container(sheet));
        let merges = matches!(held.over, Some(Spot::Stack(_)));
        // Until the item is over somewhere, the likeliest destination is previewed. All are asked for at once.
        let shown = within.or(elsewhere.clone().next().map(Spot::Place)).filter(|it| *it != home && !merges);
        let inner = held.over.filter(|_| merges).or(shown.filter(|it| matches!(it, Spot::Bag(_))));
        let class = |spot| {
            let (is_origin, is_over) = (spot == home, spot != home && held.over == Some(spot));
            classes!("target", is_origin.then_some("target-origin"), is_over.then_some("target-over"))
        };
        let mut bags: Vec<_> = all_items(sheet)
            .filter(|(place, it)| it.holds.is_some() && it.id != item.id && *place != Place::Chest)
            .collect();
        bags.sort_by_key(|(_, bag)| std::cmp::Reverse(bag.holds.map(|(_, most)| most)));
        html! {
            <section
                id="dock"
                class="dock"
                aria-label={t!(words, "inventory-moving", item = words.text(&item.entry.name))}
                data-over={if let Some(Spot::Place(place)) = held.over { Some(place.to_string()) } else { None }}
                data-testid="dock"
            >
                <div class="dock-news">
                    for to in elsewhere {
                        <div hidden={Some(Spot::Place(to)) != shown} data-testid={format!("preview-{to}")}>
                            { play.preview(
                                Spot::Place(to).action(item.id),
                                Some(t!(words, "inventory-on-move", to = to.to_string())),
                            ) }
                        </div>
                    }
                    if let Some(spot) = inner {
                        <div data-testid="preview-inside">
                            { play.preview(spot.action(item.id), Some(spot.name(&words, sheet))) }
                        </div>
                    } else if held.over == Some(home) {
                        <p class="dock-order" data-testid="preview-stays">{ t!(words, "spot-stays") }</p>
                    } else if let Some(spot) = held.over.filter(|_| shown.is_none()) {
                        <p class="dock-order">{ spot.name(&words, sheet) }</p>
                    }
                </div>
                <div class="dock-targets">
                    <div class="targets">
                        for (place, (icon, style)) in Place::VARIANTS.iter().map(|&it| (it, super::look(it))) {
                            <div
                                class={class(Spot::Place(place))}
                                {style}
                                data-place={place.to_string()}
                                data-testid={format!("target-{place}")}
                            >
                                <Icon name={icon} />{ words.of(place) }
                            </div>
                        }
                    </div>
                    <div class="target-bags">
                        for (_, bag) in bags.into_iter().take(MOST_BAGS) {
                            <div
                                class={class(Spot::Bag(bag.id))}
                                data-bag={bag.id.to_string()}
                                data-testid={format!("target-bag-{}", bag.entry.id.id)}
                            >
                                <Icon name={icon_of(&bag.entry)} />
                                <span>
                                    { words.text(&bag.entry.name) }<small>{ super::vault::held(&words, bag) }</small>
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
            <p class="unseen" aria-live="assertive" data-testid="announcer">{ news }</p>
            <div class="ghost-anchor" ref={ghost} aria-hidden="true">
                if let Some((_, item, _)) = held.filter(|(held, ..)| !held.by_keys) {
                    <div class="ghost" data-testid="ghost">
                        <Relief name={icon_of(&item.entry)} /><b>{ words.text(&item.entry.name) }</b>
                    </div>
                }
            </div>
        </>
    }
}

/// The classes that a drag puts on the list, by selector, with the spot itself last. They are set on the page directly,
/// so that no tile renders.
fn marks(sheet: &Sheet, held: Held) -> Vec<(String, &'static str)> {
    let tile = |id: ItemId| format!("[data-item='{id}']");
    let mut marks = vec![(".inventory".to_owned(), "is-dragging"), (tile(held.item), "item-lifted")];
    marks.extend(
        held.over.and_then(|spot| spot.container(sheet)).filter(|it| Some(*it) != Spot::home(sheet, held.item)).map(
            |it| match it {
                Spot::Bag(bag) => (format!(".tray-bag[data-bag='{bag}']"), "vault-target"),
                Spot::Place(place) => (format!(".vault[data-place='{place}']"), "vault-target"),
                _ => Default::default(),
            },
        ),
    );
    marks.extend(held.over.filter(|it| Some(*it) != Spot::home(sheet, held.item)).and_then(|spot| match spot {
        Spot::Place(_) => None,
        Spot::Bag(other) | Spot::Stack(other) => Some((tile(other), "item-into")),
        Spot::Beside { other, after } => Some((tile(other), if after { "item-after" } else { "item-before" })),
    }));
    marks
}

/// Returns what takes them off again.
fn mark(marks: &[(String, &'static str)], by_keys: bool) -> impl FnOnce() + use<> {
    let marked: Vec<_> = marks.iter().filter_map(|(selector, class)| Some((dom::select(selector)?, *class))).collect();
    marked.iter().for_each(|(element, class)| _ = element.class_list().add_1(class));
    if let Some((spot, _)) = marked.last().filter(|_| by_keys) {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        spot.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
    move || marked.iter().for_each(|(element, class)| _ = element.class_list().remove_1(class))
}
