//! What could go into a slot of the paper doll, and what each item would change there.

use taverna_api::{
    ids::ItemId,
    preview::{Change, Measure, Trend},
    sheet::{DollSlot, GearHint},
};
use taverna_content::stats::Place;
use taverna_i18n::t;
use yew::prelude::*;

use super::{all_items, drop_target::DropTarget, tile::render_change_hint, use_gear_hints};
use crate::{
    client::use_words,
    kit::{ChangeSummary, Dialog, EmbossedIcon, icon_of, rarity_style},
    play::{Play, SheetPanel},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub slot: DollSlot,
}

#[component]
pub fn SlotDialog(&Props { ref play, slot }: &Props) -> Html {
    let words = use_words();
    html! {
        <Dialog title={words.name_of(slot)} label={t!(words, "doll-candidates")} testid="slot-dialog" onclose={play.closes()}>
            <SlotChoices {play} {slot} />
        </Dialog>
    }
}

/// Lists the items that fit a slot. A tap on one equips it there.
#[component]
pub fn SlotChoices(&Props { ref play, slot }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (worn, target) = (sheet.inventory.doll().item_in(slot).map(|it| it.id), DropTarget::slot(sheet, slot));
    let fitting: Vec<_> =
        all_items(sheet).filter(|(place, item)| *place != Place::Equipped && slot.takes(item)).collect();
    let hints = use_gear_hints(play, fitting.iter().map(|(_, item)| item.id).collect(), worn);
    html! {
        if fitting.is_empty() {
            if worn.is_none() {
                <p class="hint">{ t!(words, "doll-nothing-fits") }</p>
                <button class="btn" data-testid="slot-add" onclick={play.opens(SheetPanel::ItemCatalogue)}>{ t!(words, "wares-add") }</button>
            }
        } else {
            <section class="slot-choices" data-testid="slot-choices">
                if worn.is_some() { <h3 class="rule">{ t!(words, "doll-replacements") }</h3> }
                for (place, item) in fitting {
                    <button
                        class="attack attack-name"
                        style={rarity_style(item.rarity)}
                        data-testid={format!("choose-{}", item.entry.id.id)}
                        onclick={play.submits(target.action(item.id))}
                    >
                        <EmbossedIcon name={icon_of(&item.entry)} />
                        <span>
                            <b>{ words.text(&item.entry.name) }</b>
                            <ChangeSummary changes={changes(hints.iter().find(|it| it.item == item.id), worn.is_some())} />
                            if place == Place::Chest { <small>{ words.name_of(place) }</small> }
                        </span>
                    </button>
                }
            </section>
        }
    }
}

/// Returns what a hint changes in one slot. A weapon that replaces nothing there is neither better nor worse.
fn changes(hint: Option<&GearHint>, replaces: bool) -> Vec<Change> {
    let Some(hint) = hint else { return Vec::new() };
    let on_its_own = |change: &Change| match change.of {
        Measure::Damage(_) | Measure::Hit(_) if !replaces => {
            Change { before: None, trend: Trend::Even, ..change.clone() }
        }
        _ => change.clone(),
    };
    let first = hint.change.iter().filter(|change| hint.compared.iter().all(|it| it.of != change.of));
    first.chain(&hint.compared).map(on_its_own).collect()
}

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub play: Play,
    pub item: ItemId,
    pub worn: Option<ItemId>,
}

/// The most important change that dropping an item into a slot would make.
#[component]
pub fn SlotHint(&HintProps { ref play, item, worn }: &HintProps) -> Html {
    let (words, hints) = (use_words(), use_gear_hints(play, vec![item], worn));
    let changes = changes(hints.iter().find(|it| it.item == item), worn.is_some());
    let change = changes.iter().find(|it| it.before != it.after).or(changes.first());
    let hint = change.and_then(|it| render_change_hint(&words, it, "slot-hint"));
    hint.unwrap_or_else(
        || html! { <small class="item-hint" data-testid="slot-hint">{ t!(words, "doll-fits") }</small> },
    )
}
