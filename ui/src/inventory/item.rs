//! An item's dialog: what it is, and every move by taps alone.

use strum::VariantArray;
use taverna_api::{
    action::{Action, Favourite, MAX_NOTE},
    forge::OpenRecipe,
    hero::Intent,
    ids::ItemId,
    stats::Place,
    units::Coins,
};
use taverna_locales::t;
use yew::prelude::*;

use super::{all_items, compare::Comparison, find, spot::Spot, trade::Trade, vault::held, ware::Showcase};
use crate::{
    forge::ToForge,
    kit::{Caution, Dialog, Icon, dom, icon_of, use_unhurried},
    link::{use_wares, use_words},
    live::PassItem,
    powers::{PowerRow, Using, uses},
    sheet::{Panel, Play, Star},
};

const PAUSE_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: ItemId,
}

#[component]
pub fn ItemDialog(&Props { ref play, id }: &Props) -> Html {
    let (words, wares, sheet) = (use_words(), use_wares(), play.sheet());
    let (Some((place, item)), Some(home)) = (find(sheet, id), Spot::home(sheet, id)) else { return html! {} };
    let ware = wares.iter().flat_map(|it| it.iter()).find(|ware| ware.entry.id == item.entry.id);
    let mut facts = Vec::from_iter((item.quantity > 1).then(|| format!("× {}", item.quantity)));
    facts.push(words.weight(item.weight));
    facts.extend(held(&words, item).map(|held| t!(words, "item-holds", held = held)));
    facts.extend((item.coins != Coins::default()).then(|| words.coins(item.coins)));

    let powers: Vec<_> = sheet.powers.iter().filter(|power| power.id.item == Some(id)).collect();
    let pools = sheet.resources.iter().filter(|pool| pool.id.starts_with(&id.to_string()));
    let is_gear = item.gist.is_some()
        || (ware.is_some_and(|it| it.has_effects) && (powers.is_empty() || place == Place::Equipped));
    let likeliest = if place == Place::Equipped { Place::Backpack } else { Place::Equipped };
    let attuning = item.attuned.map(|attuned| (attuned, Action::Attune { item: id, attuned: !attuned }));

    let others = all_items(sheet).filter(|(_, other)| other.id != id);
    let inner = others.filter_map(|(_, other)| Some((other, Spot::into_it(item, other).filter(|it| *it != home)?)));
    let shift = |by, icon: &'static str, testid: &'static str, label: String| {
        let mut to = Spot::step(sheet, id, None, true, by);
        if let Some(Spot::Stack(other)) = to {
            to = Some(Spot::Beside { other, after: by > 0 });
        }
        html! {
            <button
                class="btn"
                aria-label={label}
                disabled={to.is_none()}
                data-repeats=""
                data-testid={testid}
                onclick={to.map(|it| play.does(it.action(id)))}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let elsewhere = Place::VARIANTS.iter().filter(|to| Spot::Place(**to) != home);
    let below = html! {
        <>
            for (to, (icon, style)) in elsewhere.map(|&to| (to, super::look(to))) {
                <button
                    class="btn btn-tone item-move"
                    {style}
                    data-testid={format!("move-{to}")}
                    onclick={play.submits(Spot::Place(to).action(id))}
                >
                    <Icon name={icon} />{ if to == Place::Equipped { t!(words, "item-equip") } else { words.of(to) } }
                </button>
            }
            <Star {play} what={Favourite::Item(id)} />
        </>
    };
    html! {
        <Dialog
            title={words.text(&item.entry.name)}
            label={home.name(&words, sheet)}
            testid="item-dialog"
            {below}
            onclose={play.closes()}
        >
            <Showcase entry={item.entry.clone()} ware={ware.cloned()} gist={item.gist.clone()} {facts} />
            for problem in sheet.problems.iter().filter(|it| it.item() == Some(id)).map(|it| words.problem(it)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            for pool in pools {
                <button
                    class="resource"
                    data-testid="charges"
                    onclick={play.opens(Panel::Resource(pool.id.to_string()))}
                >
                    <span><b>{ t!(words, "item-charges") }</b><small>{ words.of(pool.recovery) }</small></span>
                    { uses(&words, pool.left, pool.max.total, pool.unlimited) }
                </button>
            }
            if let [power] = powers[..] {
                <Using {play} power={power.clone()} starred=false />
            } else {
                for &power in &powers { <PowerRow {play} power={power.clone()} /> }
            }
            if is_gear {
                <section class="move">
                    { play.preview(
                        Spot::Place(likeliest).action(id),
                        Some(t!(words, "inventory-on-move", to = likeliest.to_string())),
                    ) }
                </section>
                if place != Place::Equipped { <Comparison {play} {id} /> }
            }
            if let Some((attuned, action)) = attuning {
                <section class="move" data-testid="attuning">
                    { play.preview(action.clone(), None) }
                    <button class="btn" data-testid="attune" onclick={play.does(action)}>
                        <Icon name="i-linked-rings" />
                        { if attuned { t!(words, "item-unattune") } else { t!(words, "item-attune") } }
                    </button>
                </section>
            }
            <section class="item-more">
                for (other, spot) in inner {
                    <button
                        class="chip"
                        data-testid={format!("into-{}", other.entry.id.id)}
                        onclick={play.submits(spot.action(id))}
                    >
                        <Icon name={icon_of(&other.entry)} />{ spot.name(&words, sheet) }
                    </button>
                }
                if item.holds.is_some() {
                    <button class="chip" data-testid="bag-coins" onclick={play.opens(Panel::Purse(Some(id)))}>
                        <Icon name="i-two-coins" />{ t!(words, "purse-title") }
                    </button>
                }
            </section>
            <Trade {play} item={item.clone()} />
            <PassItem {play} item={item.clone()} />
            <Note {play} {id} />
            <div class="item-foot">
                <ToForge
                    hero={play.view.id}
                    open={if item.entry.id.is_homebrew() {
                        OpenRecipe::Edit(item.entry.id.clone())
                    } else {
                        OpenRecipe::Copy(item.entry.id.clone())
                    }}
                />
                { shift(-1, "back", "earlier", t!(words, "item-earlier")) }
                { shift(1, "next", "later", t!(words, "item-later")) }
            </div>
        </Dialog>
    }
}

/// Stored at a pause in the typing, and when the field or the dialog is left.
#[component]
fn Note(&Props { ref play, id }: &Props) -> Html {
    let stored = find(play.sheet(), id).map(|(_, item)| item.note.to_string()).unwrap_or_default();
    let (words, text, playing) = (use_words(), use_state(|| stored), play.clone());
    let send = move |note| playing.send(Intent::Do(Action::NoteItem { item: id, note }));
    let (store, set_text) = (use_unhurried(PAUSE_MS, send.into()), text.setter());
    let oninput = store.later.reform(move |event: InputEvent| {
        let typed = dom::typed(&event);
        set_text.set(typed.clone());
        typed
    });
    html! {
        <label class="field">
            <textarea
                rows="2"
                maxlength={MAX_NOTE.to_string()}
                placeholder={t!(words, "item-note")}
                aria-label={t!(words, "item-note")}
                data-testid="note"
                value={(*text).clone()}
                {oninput}
                onblur={store.now.reform(drop)}
            />
        </label>
    }
}
