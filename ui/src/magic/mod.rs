//! The Magias tab.

mod casting;
mod focus;
mod picker;

pub use casting::{SpellDialog, spell_facts};
pub use focus::{ConcentrationDialog, Focus};
pub use picker::{EffectsDialog, PrepareDialog};
use taverna_api::{
    action::Slot,
    catalogue::{Catalogue, SpellCard},
    content::EntryRef,
    sheet::{Caster, Problem, Slots, SpellView},
};
use taverna_locales::{Wanted, Words, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Blank, Icon, Search, dom, icon_of},
    link::{use_catalogue, use_words},
    powers::{PowerRow, uses},
    sheet::{Panel, Play, PlayProps, Portrait, Problems, Subject},
};

/// A longer list has a search.
const MOST_UNSEARCHED: usize = 12;

#[component]
pub fn SpellsTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, catalogue, wanted, magic) =
        (use_words(), use_catalogue(), use_state(Wanted::default), &play.sheet().magic);
    let mut spells: Vec<_> =
        magic.spells.iter().filter(|it| wanted.finds([&*it.entry.name.pt, &*it.entry.name.en])).collect();
    dom::sort_by_name(&words, &mut spells, |spell| words.text(&spell.entry.name));
    spells.sort_by_key(|spell| spell.level);
    let (ready, shelved): (Vec<&SpellView>, Vec<_>) = spells
        .into_iter()
        .partition(|it| it.ways.slot || it.ways.free || it.ways.limited.is_some() || it.ways.rationed.is_some());
    let from_items: Vec<_> = play.sheet().powers.iter().filter(|power| power.casts.is_some()).collect();
    let row = |spell: &SpellView| spell_row(&words, play, spell, card_of(catalogue.as_deref(), &spell.entry.id));
    let slots = |slot: Slot, it: &Slots| {
        let (name, testid) = match slot {
            Slot::Pact => (
                format!("{} {}", t!(words, "magic-pact"), t!(words, "magic-slot-level", level = it.level)),
                "slots-pact".to_owned(),
            ),
            Slot::Level(level) => (t!(words, "magic-slot-level", level = level), format!("slots-{level}")),
        };
        html! {
            <button class="plate" data-testid={testid} onclick={play.explains(Subject::Slots(slot))}>
                <span class="label">{ name }</span>{ uses(&words, it.left, it.max.total, false) }
            </button>
        }
    };
    let of_spells = |problem| matches!(problem, Problem::TooManyPrepared { .. } | Problem::CannotPrepare { .. });
    let set_wanted = wanted.setter();
    html! {
        <main class="sheet sheet-spells">
            <div class="wide"><Portrait {play} /></div>
            if magic.spells.is_empty() && magic.casters.is_empty() && from_items.is_empty() {
                <Blank icon="i-spell-book" title={t!(words, "magic-none-title")} text={t!(words, "magic-none-text")} />
            } else {
                <div class="column column-side">
                    for each in &magic.casters { { caster(&words, play, each) } }
                    <div class="spell-slots">
                        for it in &magic.slots { { slots(Slot::Level(it.level), it) } }
                        if let Some(it) = &magic.pact { { slots(Slot::Pact, it) } }
                    </div>
                    <Problems {play} only={Callback::from(of_spells)} />
                    <Focus {play} />
                </div>
                <div class="column">
                    if magic.spells.len() > MOST_UNSEARCHED || !wanted.is_empty() {
                        <Search
                            label={t!(words, "search")}
                            onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))}
                        />
                    }
                    if !wanted.is_empty() && ready.is_empty() && shelved.is_empty() {
                        <p class="hint">{ t!(words, "none-found") }</p>
                    }
                    for level in ready.chunk_by(|a, b| a.level == b.level) {
                        <section>
                            <h2 class="rule">{ t!(words, "magic-level-title", level = level[0].level) }</h2>
                            <div class="spells">for spell in level { { row(spell) } }</div>
                        </section>
                    }
                    if !from_items.is_empty() {
                        <section>
                            <h2 class="rule">{ t!(words, "magic-from-items") }</h2>
                            <div class="spells">
                                for power in from_items { <PowerRow {play} power={power.clone()} /> }
                            </div>
                        </section>
                    }
                    if !shelved.is_empty() {
                        <section data-testid="spellbook">
                            <h2 class="rule">
                                { t!(words, "magic-book") }<small>{ t!(words, "magic-unprepared") }</small>
                            </h2>
                            <div class="spells">for spell in shelved { { row(spell) } }</div>
                        </section>
                    }
                </div>
            }
        </main>
    }
}

fn caster(words: &Words, play: &Play, caster: &Caster) -> Html {
    let (class, explain) = (&caster.class.id, play.explains(Subject::Caster(caster.class.id.clone())));
    let picks = |copying| play.opens(Panel::Prepare { class: class.clone(), copying });
    html! {
        <section class="caster panel" data-testid={format!("caster-{}", class.id)}>
            <h2 class="rule">{ words.text(&caster.class.name) }<small>{ words.of(caster.ability) }</small></h2>
            <div class="stats">
                <button onclick={&explain}>
                    <span class="label">{ t!(words, "short-dc") }</span><b data-testid="dc">{ caster.dc.total }</b>
                </button>
                <button onclick={&explain}>
                    <span class="label">{ t!(words, "magic-attack-short") }</span>
                    <b data-testid="spell-attack">{ signed(caster.attack.total) }</b>
                </button>
                if let Some(most) = &caster.prepares {
                    <button onclick={&explain}>
                        <span class="label">{ t!(words, "magic-prepared") }</span>
                        <b data-testid="prepared">{ caster.prepared }<small>{ "/" }{ most.total }</small></b>
                    </button>
                }
            </div>
            if caster.prepares.is_some() {
                <div class="caster-actions">
                    <button class="btn" data-testid="prepare" onclick={picks(false)}>
                        { t!(words, "magic-prepare") }
                    </button>
                    if caster.spellbook {
                        <button class="btn" data-testid="copy-spell" onclick={picks(true)}>
                            { t!(words, "magic-copy") }
                        </button>
                    }
                </div>
            }
        </section>
    }
}

fn card_of<'a>(catalogue: Option<&'a Catalogue>, spell: &EntryRef) -> Option<&'a SpellCard> {
    catalogue?.spells.iter().find(|card| card.entry.id == *spell)
}

/// A line that opens it.
pub fn spell_row(words: &Words, play: &Play, spell: &SpellView, card: Option<&SpellCard>) -> Html {
    let time = card.map(|card| words.casting_time(card.time));
    let facts = time.into_iter().chain(spell.deed.iter().flat_map(|deed| words.deed(deed)));
    let pool = play
        .sheet()
        .resources
        .iter()
        .find(|pool| Some(&pool.id) == spell.ways.limited.as_ref().or(spell.ways.rationed.as_ref()));
    let marks = [
        (spell.level > 0 && spell.ways.free, t!(words, "magic-at-will")),
        (card.is_some_and(|card| card.concentration), t!(words, "magic-concentration-short")),
        (spell.ways.ritual, t!(words, "spell-ritual")),
    ];
    html! {
        <button
            class="resource"
            data-testid={format!("spell-{}", spell.entry.id.id)}
            onclick={play.opens(Panel::Spell { spell: spell.entry.id.clone(), class: spell.class.clone() })}
        >
            <Icon name={icon_of(&spell.entry)} />
            <span>
                <b>{ words.text(&spell.entry.name) }</b><small>{ facts.collect::<Vec<_>>().join(" · ") }</small>
            </span>
            <span class="spell-marks">
                for (_, mark) in marks.into_iter().filter(|(on, _)| *on) { <i class="label">{ mark }</i> }
            </span>
            if let Some(pool) = pool { { uses(words, pool.left, pool.max.total, false) } }
        </button>
    }
}
