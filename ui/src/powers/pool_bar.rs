//! The slots and pools in one or two lines, for a phone's Combat tab.

use taverna_api::action::Slot;
use taverna_content::Recovery;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{StateCallbacks, render_uses},
    play::{ExplainSubject, PlayProps, SheetPanel},
};

/// More pools than this, as a hoard of wands gives, wait behind a button.
const MAX_POOLS: usize = 6;
/// A short screen squeezes up to this many slot levels and pools into one row.
const MAX_IN_A_ROW: usize = 6;

#[component]
pub fn PoolBar(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, shows_all) = (use_words(), play.sheet(), use_state(|| false));
    let levels = sheet.magic.slots.iter().filter(|it| it.max.total() > 0 || it.left > 0);
    let slots = levels.map(|it| (Slot::Level(it.level), it)).chain(sheet.magic.pact.iter().map(|it| (Slot::Pact, it)));
    // What comes back every turn is offered where it is spent, on a hit.
    let mut pools: Vec<_> =
        sheet.resources.iter().filter(|it| it.recovery != Recovery::Turn || it.counter.is_some()).collect();
    let hidden = if *shows_all || pools.len() <= MAX_POOLS + 1 { 0 } else { pools.len() - MAX_POOLS };
    pools.truncate(pools.len() - hidden);
    let class = classes!("pools", (slots.clone().count() + pools.len() <= MAX_IN_A_ROW).then_some("pools-few"));
    html! {
        <div {class} role="group" aria-label={t!(words, "combat-resources")} data-testid="pools">
            for (slot, slots) in slots {
                <button
                    class="pool pool-slots"
                    data-testid={if slot == Slot::Pact { "pool-pact".to_owned() } else { format!("pool-{}", slots.level) }}
                    onclick={play.explains(ExplainSubject::Slots(slot))}
                >
                    <b>
                        <span class="unseen">{ t!(words, "magic-slot") }{ " " }</span>
                        if slot == Slot::Pact { { t!(words, "magic-pact") }{ " " } }
                        { t!(words, "magic-slot-level", level = slots.level) }
                    </b>
                    { render_uses(&words, slots.left, slots.max.total(), false) }
                </button>
            }
            for pool in pools {
                <button
                    class="pool"
                    data-testid={pool.counter.map_or_else(|| format!("resource-{}", pool.id), |_| "counter".into())}
                    onclick={play.opens(SheetPanel::Resource(pool.id.to_string()))}
                >
                    <b>{ words.text(&pool.source.entry.name) }</b>
                    { render_uses(&words, pool.left, pool.max.total(), pool.unlimited) }
                </button>
            }
            if hidden > 0 {
                <button class="pool pool-slots" aria-label={t!(words, "preview-more", count = hidden)} data-testid="more-pools" onclick={shows_all.sets(true)}>
                    <em class="uses">{ "+" }{ hidden }</em>
                </button>
            }
        </div>
    }
}
