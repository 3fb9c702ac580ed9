//! The Spells tab of the sheet.

mod caster_modifier;
mod casting;
mod concentration;
mod picker;

pub use caster_modifier::CasterModifierDialog;
pub use casting::{SpellDialog, spell_facts};
pub use concentration::{ConcentrationCard, ConcentrationDialog};
pub use picker::{EffectsDialog, PrepareDialog};
use taverna_api::{
    action::Slot,
    catalogue::{Catalogue, SpellCard},
    sheet::{Caster, Problem, Slots, SpellView},
};
use taverna_content::EntryRef;
use taverna_i18n::{SearchTerms, Words, signed, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_catalogue, use_words},
    kit::{EmptyState, Icon, SearchField, icon_of, render_uses},
    play::{ExplainSubject, Play, PlayProps, PortraitColumn, Problems, SheetPanel},
    powers::PowerRow,
};

/// A spell list that is longer than this gets a search field.
const MAX_SPELLS_WITHOUT_SEARCH: usize = 12;

#[component]
pub fn SpellsTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, catalogue, search, magic) =
        (use_words(), use_catalogue(), use_state(SearchTerms::default), &play.sheet().magic);
    let mut spells: Vec<_> = magic.spells.iter().filter(|it| search.matches_entry(&it.entry)).collect();
    dom::sort_by_name(&words, &mut spells, |spell| words.text(&spell.entry.name));
    spells.sort_by_key(|spell| level_group(spell));
    let (castable, unprepared): (Vec<&SpellView>, Vec<_>) = spells
        .into_iter()
        .partition(|it| it.ways.slot || it.ways.free || it.ways.limited.is_some() || it.ways.rationed.is_some());
    let casting_powers: Vec<_> = play.sheet().powers.iter().filter(|power| power.casts.is_some()).collect();
    let row =
        |spell: &SpellView| spell_row(&words, play, spell, find_spell_card(catalogue.as_deref(), &spell.entry.id));
    let render_slots = |slot: Slot, slots: &Slots| {
        let (name, testid) = match slot {
            Slot::Pact => (
                format!("{} {}", t!(words, "magic-pact"), t!(words, "magic-slot-level", level = slots.level)),
                "slots-pact".to_owned(),
            ),
            Slot::Level(level) => (t!(words, "magic-slot-level", level = level), format!("slots-{level}")),
        };
        html! {
            <button class="plate" data-testid={testid} onclick={play.explains(ExplainSubject::Slots(slot))}>
                <span class="label">{ name }</span>{ render_uses(&words, slots.left, slots.max.total(), false) }
            </button>
        }
    };
    let is_spell_problem = |problem| matches!(problem, Problem::TooManyPrepared { .. } | Problem::CannotPrepare { .. });
    let set_search = search.setter();
    html! {
        <main class="sheet sheet-spells">
            <div class="wide"><PortraitColumn {play} /></div>
            if magic.spells.is_empty() && magic.casters.is_empty() && casting_powers.is_empty() {
                <EmptyState
                    icon="i-spell-book"
                    title={t!(words, "magic-none-title")}
                    text={t!(words, "magic-none-text")}
                />
            } else {
                <div class="column column-side">
                    for caster in &magic.casters { { render_caster(&words, play, caster) } }
                    <div class="spell-slots">
                        for slots in &magic.slots { { render_slots(Slot::Level(slots.level), slots) } }
                        if let Some(slots) = &magic.pact { { render_slots(Slot::Pact, slots) } }
                    </div>
                    <Problems {play} only={Callback::from(is_spell_problem)} />
                    <ConcentrationCard {play} />
                </div>
                <div class="column">
                    if magic.spells.len() > MAX_SPELLS_WITHOUT_SEARCH || !search.is_empty() {
                        <SearchField
                            label={t!(words, "search")}
                            onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
                        />
                    }
                    if !search.is_empty() && castable.is_empty() && unprepared.is_empty() {
                        <p class="hint">{ t!(words, "none-found") }</p>
                    }
                    for group in castable.chunk_by(|a, b| level_group(a) == level_group(b)) {
                        <section>
                            <h2 class="rule">
                                { level_group(group[0]).map_or_else(
                                    || t!(words, "forge-to-finish"),
                                    |level| t!(words, "magic-level-title", level = level),
                                ) }
                            </h2>
                            <div class="spells">for spell in group { { row(spell) } }</div>
                        </section>
                    }
                    if !casting_powers.is_empty() {
                        <section>
                            <h2 class="rule">{ t!(words, "magic-from-items") }</h2>
                            <div class="spells">
                                for power in casting_powers { <PowerRow {play} power={power.clone()} /> }
                            </div>
                        </section>
                    }
                    if !unprepared.is_empty() {
                        <section data-testid="spellbook">
                            <h2 class="rule">
                                { t!(words, "magic-book") }<small>{ t!(words, "magic-unprepared") }</small>
                            </h2>
                            <div class="spells">for spell in unprepared { { row(spell) } }</div>
                        </section>
                    }
                </div>
            }
        </main>
    }
}

/// Returns the level under which a spell is listed. Nobody has said yet what level an unfinished spell has.
fn level_group(spell: &SpellView) -> Option<u8> {
    Some(spell.level).filter(|level| *level == 0 || !spell.entry.unfinished)
}

fn render_caster(words: &Words, play: &Play, caster: &Caster) -> Html {
    let (class, explain) = (&caster.class.id, play.explains(ExplainSubject::Caster(caster.class.id.clone())));
    let open_picker = |copying| play.opens(SheetPanel::Prepare { class: class.clone(), copying });
    html! {
        <section class="caster panel" data-testid={format!("caster-{}", class.id)}>
            <h2 class="rule">{ words.text(&caster.class.name) }<small>{ words.name_of(caster.ability) }</small></h2>
            <div class="stats">
                <button onclick={&explain}>
                    <span class="label">{ t!(words, "short-dc") }</span><b data-testid="dc">{ caster.dc.total() }</b>
                </button>
                <button onclick={&explain}>
                    <span class="label">{ t!(words, "magic-attack-short") }</span>
                    <b data-testid="spell-attack">{ signed(caster.attack.total()) }</b>
                </button>
                if let Some(max_prepared) = &caster.prepares {
                    <button onclick={&explain}>
                        <span class="label">{ t!(words, "magic-prepared") }</span>
                        <b data-testid="prepared">{ caster.prepared }<small>{ "/" }{ max_prepared.total() }</small></b>
                    </button>
                }
            </div>
            if caster.prepares.is_some() {
                <div class="caster-actions">
                    <button class="btn" data-testid="prepare" onclick={open_picker(false)}>
                        { t!(words, "magic-prepare") }
                    </button>
                    if caster.spellbook {
                        <button class="btn" data-testid="copy-spell" onclick={open_picker(true)}>
                            { t!(words, "magic-copy") }
                        </button>
                    }
                </div>
            }
        </section>
    }
}

pub fn find_spell_card<'a>(catalogue: Option<&'a Catalogue>, spell: &EntryRef) -> Option<&'a SpellCard> {
    catalogue?.spells.iter().find(|card| card.entry.id == *spell)
}

/// Renders a row that opens the spell's dialog.
pub fn spell_row(words: &Words, play: &Play, spell: &SpellView, card: Option<&SpellCard>) -> Html {
    let time = card
        .map(|card| if card.entry.unfinished { t!(words, "forge-only-named") } else { words.casting_time(card.time) });
    let facts = time.into_iter().chain(spell.deed.iter().flat_map(|activity| words.activity(activity)));
    let pool = play
        .sheet()
        .resources
        .iter()
        .find(|pool| Some(&pool.id) == spell.ways.limited.as_ref().or(spell.ways.rationed.as_ref()));
    let badges = [
        (spell.level > 0 && spell.ways.free, t!(words, "magic-at-will")),
        (card.is_some_and(|card| card.concentration), t!(words, "magic-concentration-short")),
        (spell.ways.ritual, t!(words, "spell-ritual")),
    ];
    html! {
        <button
            class="resource"
            data-testid={format!("spell-{}", spell.entry.id.id)}
            onclick={play.opens(SheetPanel::Spell { spell: spell.entry.id.clone(), class: spell.class.clone() })}
        >
            <Icon name={icon_of(&spell.entry)} />
            <span>
                <b>{ words.text(&spell.entry.name) }</b><small>{ facts.collect::<Vec<_>>().join(" · ") }</small>
            </span>
            <span class="spell-marks">
                for (_, badge) in badges.into_iter().filter(|(on, _)| *on) { <i class="label">{ badge }</i> }
            </span>
            if let Some(pool) = pool { { render_uses(words, pool.left, pool.max.total(), false) } }
        </button>
    }
}
