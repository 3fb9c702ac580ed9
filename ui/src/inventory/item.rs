//! An item's dialog. It describes the item, and has a button for every move, so that dragging is never required.

use strum::VariantArray;
use taverna_api::{
    action::{Action, Favourite, MAX_NOTE},
    forge::OpenRecipe,
    hero::Intent,
    ids::ItemId,
};
use taverna_content::{stats::Place, units::Coins};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    add_item::ItemShowcase, all_items, compare::ItemComparison, drop_target::DropTarget, find_item,
    place_section::bag_load_text, stack_actions::StackActions,
};
use crate::{
    browser::dom,
    client::{use_item_listings, use_words},
    kit::{Caution, Dialog, Icon, OpenInForgeButton, icon_of, render_uses, use_debounced},
    play::{FavouriteButton, PassItem, Play, SheetPanel},
    powers::{PowerControls, PowerRow},
};

const NOTE_DEBOUNCE_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: ItemId,
}

#[component]
pub fn ItemDialog(&Props { ref play, id }: &Props) -> Html {
    let (words, listings, sheet) = (use_words(), use_item_listings(), play.sheet());
    let (Some((place, item)), Some(origin)) = (find_item(sheet, id), DropTarget::origin_of(sheet, id)) else {
        return html! {};
    };
    let listing = listings.iter().flat_map(|it| it.iter()).find(|listing| listing.entry.id == item.entry.id);
    let mut facts = Vec::from_iter((item.quantity > 1).then(|| format!("× {}", item.quantity)));
    facts.push(words.weight(item.weight));
    facts.extend(bag_load_text(&words, item).map(|load| t!(words, "item-holds", held = load)));
    facts.extend((item.coins != Coins::default()).then(|| words.coins(item.coins)));

    let powers: Vec<_> = sheet.powers.iter().filter(|power| power.id.item == Some(id)).collect();
    let pools = sheet.resources.iter().filter(|pool| pool.id.starts_with(&id.to_string()));
    let is_gear = item.gist.is_some()
        || (listing.is_some_and(|it| it.has_effects) && (powers.is_empty() || place == Place::Equipped));
    let likely_destination = if place == Place::Equipped { Place::Backpack } else { Place::Equipped };
    let attunement = item.attuned.map(|attuned| (attuned, Action::Attune { item: id, attuned: !attuned }));

    let slot = sheet
        .inventory
        .doll()
        .slots
        .into_iter()
        .find(|(_, held)| held.is_some_and(|it| it.id == id))
        .map(|(slot, _)| slot);
    let others = all_items(sheet).filter(|(_, other)| other.id != id);
    let bags_and_stacks = others
        .filter_map(|(_, other)| Some((other, DropTarget::bag_or_stack(item, other).filter(|it| *it != origin)?)));
    let reorder_button = |direction, icon: &'static str, testid: &'static str, label: String| {
        let mut target = DropTarget::after_arrow_key(sheet, id, None, true, direction);
        if let Some(DropTarget::Stack(other)) = target {
            target = Some(DropTarget::Beside { other, after: direction > 0 });
        }
        html! {
            <button
                class="btn"
                aria-label={label}
                disabled={target.is_none()}
                data-repeats=""
                data-testid={testid}
                onclick={target.map(|it| play.does(it.action(id)))}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let other_places = Place::VARIANTS.iter().filter(|it| DropTarget::Place(**it) != origin);
    let below = html! {
        <>
            for (destination, (icon, style)) in other_places.map(|&it| (it, super::place_icon_and_style(it))) {
                <button
                    class="btn btn-tone item-move"
                    {style}
                    data-testid={format!("move-{destination}")}
                    onclick={play.submits(DropTarget::Place(destination).action(id))}
                >
                    <Icon name={icon} />
                    { if destination == Place::Equipped {
                        t!(words, "item-equip")
                    } else {
                        words.name_of(destination)
                    } }
                </button>
            }
            <FavouriteButton {play} what={Favourite::Item(id)} />
        </>
    };
    html! {
        <Dialog
            title={words.text(&item.entry.name)}
            label={origin.name(&words, sheet)}
            testid="item-dialog"
            {below}
            onclose={play.closes()}
        >
            <ItemShowcase entry={item.entry.clone()} listing={listing.cloned()} summary={item.gist.clone()} {facts} />
            for problem in sheet.problems.iter().filter(|it| it.item() == Some(id)).map(|it| words.problem(it)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            if item.stowed {
                <p class="hint">{ t!(words, "doll-stowed") }</p>
                <button class="btn" data-testid="draw-both" onclick={play.submits(Action::DrawWeapons { set: None })}>
                    { t!(words, "doll-draw-both") }
                </button>
            }
            if let Some(slot) = slot { <super::slot_choices::SlotChoices {play} {slot} /> }
            for pool in pools {
                <button
                    class="resource"
                    data-testid="charges"
                    onclick={play.opens(SheetPanel::Resource(pool.id.to_string()))}
                >
                    <span><b>{ t!(words, "item-charges") }</b><small>{ words.name_of(pool.recovery) }</small></span>
                    { render_uses(&words, pool.left, pool.max.total(), pool.unlimited) }
                </button>
            }
            if let [power] = powers[..] {
                <PowerControls {play} power={power.clone()} show_favourite=false />
            } else {
                for &power in &powers { <PowerRow {play} power={power.clone()} /> }
            }
            if is_gear {
                <section class="move">
                    { play.preview(
                        DropTarget::Place(likely_destination).action(id),
                        Some(t!(words, "inventory-on-move", to = likely_destination.to_string())),
                    ) }
                </section>
                if place != Place::Equipped { <ItemComparison {play} {id} /> }
            }
            if let Some((attuned, action)) = attunement {
                <section class="move" data-testid="attuning">
                    { play.preview(action.clone(), None) }
                    <button class="btn" data-testid="attune" onclick={play.does(action)}>
                        <Icon name="i-linked-rings" />
                        { if attuned { t!(words, "item-unattune") } else { t!(words, "item-attune") } }
                    </button>
                </section>
            }
            <section class="item-more">
                for (other, target) in bags_and_stacks {
                    <button
                        class="chip"
                        data-testid={format!("into-{}", other.entry.id.id)}
                        onclick={play.submits(target.action(id))}
                    >
                        <Icon name={icon_of(&other.entry)} />{ target.name(&words, sheet) }
                    </button>
                }
                if item.holds.is_some() {
                    <button class="chip" data-testid="bag-coins" onclick={play.opens(SheetPanel::Purse(Some(id)))}>
                        <Icon name="i-two-coins" />{ t!(words, "purse-title") }
                    </button>
                }
            </section>
            <StackActions {play} item={item.clone()} />
            <PassItem {play} item={item.clone()} />
            <ItemNote {play} {id} />
            <div class="item-foot">
                <OpenInForgeButton
                    hero={play.view.id}
                    open={if item.entry.id.is_homebrew() {
                        OpenRecipe::Edit(item.entry.id.clone())
                    } else {
                        OpenRecipe::Copy(item.entry.id.clone(), sheet.identity.ruleset)
                    }}
                />
                { reorder_button(-1, "back", "earlier", t!(words, "item-earlier")) }
                { reorder_button(1, "next", "later", t!(words, "item-later")) }
            </div>
        </Dialog>
    }
}

/// The player's note on an item. It is saved after a pause in typing, and when the player leaves the field or the
/// dialog.
#[component]
fn ItemNote(&Props { ref play, id }: &Props) -> Html {
    let stored = find_item(play.sheet(), id).map(|(_, item)| item.note.to_string()).unwrap_or_default();
    let (words, text, sender) = (use_words(), use_state(|| stored), play.clone());
    let send = move |note| sender.send(Intent::Do(Action::NoteItem { item: id, note }));
    let (save, set_text) = (use_debounced(NOTE_DEBOUNCE_MS, send.into()), text.setter());
    let oninput = save.schedule.reform(move |event: InputEvent| {
        let typed = dom::input_value(&event);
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
                onblur={save.flush.reform(drop)}
            />
        </label>
    }
}
