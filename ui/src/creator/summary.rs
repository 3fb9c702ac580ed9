//! The hero so far: on the stage, and in the summary beside every chapter.

use taverna_api::{creator::Chapter, units::Feet};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::{Forging, ForgingProps};
use crate::{
    kit::{Flourish, Lineage, Sets, Sigil, Stat, delta, emblem},
    link::use_words,
    sheet::Feature,
};

/// A new proficiency bonus changes a dozen figures, which would bury the new features.
const MOST_UNFOLDED: usize = 8;

#[component]
pub fn Summary(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, sheet) = (use_words(), &forging.view.sheet);
    let (race, class) = (sheet.identity.race.as_ref(), sheet.identity.classes.first());
    let classes = sheet.identity.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels));
    let rows = [
        (t!(words, "chapter-origin"), race.map(|race| words.text(&race.name))),
        (t!(words, "creator-background"), sheet.identity.background.as_ref().map(|it| words.text(&it.name))),
        (t!(words, "chapter-path"), class.map(|_| classes.collect::<Vec<_>>().join(" / "))),
        (t!(words, "figure-hit-points"), class.map(|_| sheet.hit_points.max.total.to_string())),
        (t!(words, "figure-armor-class"), class.map(|_| sheet.armor_class.total.to_string())),
        (t!(words, "figure-speed"), race.map(|_| words.distance(Feet(sheet.speed.total)))),
    ];
    html! {
        <>
            <p class="label">{ t!(words, "creator-so-far") }</p>
            <h2>{ name(&words, forging) }</h2>
            <Flourish />
            <dl class="ledger" data-testid="ledger">
                for (label, value) in rows { <Stat {label}>{ value.unwrap_or_else(|| "—".to_owned()) }</Stat> }
            </dl>
            if !forging.is_new() {
                <h3 class="rule">{ t!(words, "level-difference") }</h3>
                <div class="summary-features" tabindex="0"><Differences {forging} /></div>
            } else if !sheet.features.is_empty() {
                <h3 class="rule">{ t!(words, "sheet-features") }</h3>
                <div class="summary-features" tabindex="0">
                    for feature in &sheet.features { <Feature of={feature.clone()} /> }
                </div>
            }
        </>
    }
}

/// The stored hero against the draft.
#[component]
pub fn Differences(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, unfolded) = (use_words(), use_state(|| false));
    let Some(difference) = &forging.view.difference else { return html! {} };
    let shown = if *unfolded { usize::MAX } else { MOST_UNFOLDED };
    let hidden = difference.changes.len().saturating_sub(shown);
    let lost: Vec<_> = difference.lost.iter().map(|it| words.text(&it.name)).collect();
    html! {
        <div class="differences" data-testid="difference">
            if difference.changes.is_empty() { <p class="hint">{ t!(words, "preview-nothing") }</p> }
            for change in difference.changes.iter().take(shown) { { delta(&words, change, "delta delta-minor") } }
            if hidden > 0 {
                <button class="link" onclick={unfolded.sets(true)}>
                    { t!(words, "preview-more", count = hidden) }
                </button>
            }
            for feature in &difference.gained { <Feature of={feature.clone()} /> }
            if !lost.is_empty() { <p class="hint"><b>{ t!(words, "level-loses") }</b>{ " " }{ lost.join(", ") }</p> }
        </div>
    }
}

/// The hero, lit on the stage.
#[component]
pub fn Hero(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let (icon, style) = emblem(&view.sheet.identity);
    html! {
        <section class="stage" {style}>
            <div class="stage-art"><Sigil name={icon} portrait={view.sheet.identity.persona.portrait} /></div>
            <h2 class="stage-name">{ name(&words, forging) }</h2>
            <Lineage of={view.sheet.identity.clone()} />
            <dl class="stats">
                for row in &view.scores.rows {
                    <Stat label={format!("{} {}", words.short(row.ability), row.score)}>{ signed(row.modifier) }</Stat>
                }
            </dl>
        </section>
    }
}

#[component]
pub fn NeedsClass(ForgingProps { forging }: &ForgingProps) -> Html {
    let words = use_words();
    html! {
        if forging.view.levels.is_empty() {
            <button class="btn" onclick={forging.opens(Chapter::Path)}>{ t!(words, "creator-needs-class") }</button>
        }
    }
}

fn name(words: &Words, forging: &Forging) -> String {
    let name = &forging.view.sheet.identity.name;
    if name.is_empty() { t!(words, "creator-nameless") } else { name.clone() }
}
