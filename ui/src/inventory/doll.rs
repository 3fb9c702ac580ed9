//! The paper doll: the hero's picture, with a slot round it for each thing that is worn or held.

use taverna_api::{
    action::Action,
    sheet::{DollSlot, GearKind, ItemView},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::tile::render_tile;
use crate::{
    client::use_words,
    kit::{Icon, RingedIcon, hero_icon_and_style, icon_of},
    play::{Play, PlayProps, SheetPanel},
};

/// A drag finds a slot by its attribute `data-slot`, and writes what would change into its `.doll-hint`.
#[component]
pub fn PaperDoll(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (doll, (name, style)) = (sheet.inventory.doll(), hero_icon_and_style(&sheet.identity));
    let two_hander = doll.item_in(DollSlot::MainHand).filter(|it| it.fits == Some(GearKind::TwoHandedMelee));
    html! {
        <>
            <div class="doll" data-testid="doll">
                <div class="doll-figure" {style}><RingedIcon {name} portrait={sheet.identity.persona.portrait} /></div>
                for &(slot, item) in &doll.slots {
                    <div
                        class={classes!("doll-slot", item.is_some_and(|it| it.stowed).then_some("stowed"))}
                        style={format!("grid-area: {slot}")}
                        role="group"
                        aria-label={words.name_of(slot)}
                        data-slot={slot.to_string()}
                        data-testid={format!("slot-{slot}")}
                    >
                        { match item {
                            Some(item) => render_tile(&words, play, item, None),
                            None => empty_slot(&words, play, slot, two_hander.filter(|_| slot == DollSlot::OffHand)),
                        } }
                        <div class="doll-hint" />
                    </div>
                }
                if let Some(set) = sheet.inventory.other_set() {
                    <button
                        class="doll-swap"
                        aria-label={t!(words, "doll-draw", set = set.to_string())}
                        data-testid="swap-sets"
                        onclick={play.does(Action::DrawWeapons { set: Some(set) })}
                    >
                        <Icon name="swap" />{ t!(words, "doll-swap") }
                    </button>
                }
            </div>
            if !doll.others.is_empty() {
                <div class="doll-others" role="group" aria-label={t!(words, "doll-others")}>
                    { for doll.others.iter().map(|item| render_tile(&words, play, item, None)) }
                </div>
            }
        </>
    }
}

/// `taken_by` is the weapon that needs this hand too.
fn empty_slot(words: &Words, play: &Play, slot: DollSlot, taken_by: Option<&ItemView>) -> Html {
    html! {
        <button
            class="doll-empty"
            aria-label={t!(words, "doll-empty", slot = words.name_of(slot))}
            onclick={play.opens(SheetPanel::Slot(slot))}
        >
            <Icon name={taken_by.map_or_else(|| outline_icon(slot).to_owned(), |it| icon_of(&it.entry))} />
            <span>{ words.name_of(slot) }</span>
        </button>
    }
}

fn outline_icon(slot: DollSlot) -> &'static str {
    match slot {
        DollSlot::Head => "i-barbute",
        DollSlot::Shoulders => "i-cape",
        DollSlot::Armor => "i-breastplate",
        DollSlot::Hands => "i-gauntlet",
        DollSlot::Feet => "i-boots",
        DollSlot::Neck => "i-gem-pendant",
        DollSlot::FirstRing | DollSlot::SecondRing => "i-ring",
        DollSlot::MainHand => "i-broadsword",
        DollSlot::OffHand => "i-round-shield",
        DollSlot::Ranged => "i-pocket-bow",
        DollSlot::Quiver => "i-quiver",
    }
}
