//! The tile that shows one item in the inventory's grid.

use strum::VariantArray;
use taverna_api::{
    action::Favourite,
    preview::{Change, Measure},
    sheet::{GearHint, ItemView},
};
use taverna_content::units::{Coin, Coins, Copper};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    kit::{EmbossedIcon, Icon, icon_of, rarity_style, trend_arrow},
    play::{Play, SheetPanel},
};

/// The most letters that fit across a phone's tile at the usual size. A name with a longer word is set smaller.
const MAX_WORD_LEN: usize = 9;

pub fn render_tile(words: &Words, play: &Play, item: &ItemView, hint: Option<&GearHint>) -> Html {
    let (sheet, name) = (play.sheet(), words.text(&item.entry.name));
    let conflict = sheet.problems.iter().any(|problem| problem.item() == Some(item.id)).then_some("item-conflict");
    let change = hint.and_then(|hint| render_change_hint(words, hint.change.as_ref()?, "hint"));
    let has_long_word = name.split([' ', '-']).any(|word| word.chars().count() > MAX_WORD_LEN);
    let class = classes!("tile", play.new_items.contains(&item.id).then_some("item-arrived"));
    html! {
        <div key={item.id.to_string()} {class} style={rarity_style(item.rarity)} data-item={item.id.to_string()}>
            <button
                class={classes!("item", item.rarity.map(|_| "item-magic"), conflict)}
                data-testid={format!("item-{}", item.entry.id.id)}
                onclick={play.opens(SheetPanel::Item(item.id))}
            >
                <EmbossedIcon name={icon_of(&item.entry)} />
                if item.quantity > 1 { <em>{ item.quantity }</em> }
                <span class={classes!("item-name", has_long_word.then_some("item-name-long"))}>{ &name }</span>
                <span class="item-marks">
                    if let Some(rarity) = item.rarity {
                        <i
                            class={classes!("item-gem", (item.attuned == Some(true)).then_some("attuned"))}
                            role="img"
                            aria-label={words.name_of(rarity)}
                        />
                    }
                    if item.attuned == Some(true) { <span class="unseen">{ t!(words, "item-attuned") }</span> }
                    if sheet.favourites.contains(&Favourite::Item(item.id)) { <Icon name="i-round-star" /> }
                    if item.entry.unfinished {
                        <span role="img" aria-label={t!(words, "forge-only-named")}>
                            <Icon name="i-anvil-impact" />
                        </span>
                    }
                    if !item.note.is_empty() { <Icon name="i-quill-ink" /> }
                </span>
                { change.unwrap_or_default() }
                if item.stowed { <span class="unseen">{ t!(words, "doll-stowed") }</span> }
                if item.coins != Coins::default() {
                    <small class="item-hint" data-coin="gp" data-testid="coins">
                        <Icon name="i-two-coins" /><span>{ words.price(total_value(item.coins)) }</span>
                    </small>
                }
                if let Some((load, capacity)) = item.holds {
                    <i
                        class="item-fill"
                        style={format!("--share: {:.2}", (f64::from(load.0) / f64::from(capacity.0.max(1))).min(1.0))}
                    />
                }
            </button>
            <button
                class="grip"
                aria-label={t!(words, "inventory-moving", item = name)}
                data-testid={format!("grip-{}", item.entry.id.id)}
            >
                { "⠿" }
            </button>
        </div>
    }
}

pub fn render_change_hint(words: &Words, change: &Change, testid: &'static str) -> Option<Html> {
    let value = words.measure_value(change.after.as_ref()?);
    let name = if let Measure::Damage(_) = change.of { String::new() } else { words.measure_name(&change.of).0 };
    Some(html! {
        <small class="item-hint" data-trend={change.trend.to_string()} data-testid={testid}>
            <span>{ name }</span>{ " " }<b>{ value }{ trend_arrow(change) }</b>
        </small>
    })
}

fn total_value(coins: Coins) -> Copper {
    Copper(Coin::VARIANTS.iter().map(|it| coins.count(*it).saturating_mul(it.worth().0)).fold(0, u32::saturating_add))
}
