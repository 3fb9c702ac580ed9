//! The draft's hero, as shown in the preview panel and in the summary beside every chapter.

use taverna_api::creator::Chapter;
use taverna_content::units::Feet;
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use super::{DraftHandle, DraftProps};
use crate::{
    client::use_words,
    kit::{Flourish, RaceAndClasses, RingedIcon, StatCell, StateCallbacks, hero_icon_and_style, render_change},
    play::FeatureRow,
};

/// The most changes that are listed until the player expands the list. A new proficiency bonus changes a dozen figures,
/// which would bury the new features.
const MAX_COLLAPSED_CHANGES: usize = 8;

#[component]
pub fn DraftSummary(DraftProps { draft }: &DraftProps) -> Html {
    let (words, sheet) = (use_words(), &draft.view.sheet);
    let (race, class) = (sheet.identity.race.as_ref(), sheet.identity.classes.first());
    let classes = sheet.identity.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels));
    let rows = [
        (t!(words, "chapter-origin"), race.map(|race| words.text(&race.name))),
        (t!(words, "creator-background"), sheet.identity.background.as_ref().map(|it| words.text(&it.name))),
        (t!(words, "chapter-path"), class.map(|_| classes.collect::<Vec<_>>().join(" / "))),
        (t!(words, "figure-hit-points"), class.map(|_| sheet.hit_points.max.total().to_string())),
        (t!(words, "figure-armor-class"), class.map(|_| sheet.armor_class.total().to_string())),
        (t!(words, "figure-speed"), race.map(|_| words.distance(Feet(sheet.speed.total())))),
    ];
    html! {
        <>
            <p class="label">{ t!(words, "creator-so-far") }</p>
            <h2>{ display_name(&words, draft) }</h2>
            <Flourish />
            <dl class="ledger" data-testid="ledger">
                for (label, value) in rows { <StatCell {label}>{ value.unwrap_or_else(|| "—".to_owned()) }</StatCell> }
            </dl>
            if !draft.is_new() {
                <h3 class="rule">{ t!(words, "level-difference") }</h3>
                <div class="summary-features" tabindex="0"><DraftChanges {draft} /></div>
            } else if !sheet.features.is_empty() {
                <h3 class="rule">{ t!(words, "sheet-features") }</h3>
                <div class="summary-features" tabindex="0">
                    for feature in &sheet.features { <FeatureRow of={feature.clone()} /> }
                </div>
            }
        </>
    }
}

/// Lists how the draft differs from the stored hero.
#[component]
pub fn DraftChanges(DraftProps { draft }: &DraftProps) -> Html {
    let (words, expanded) = (use_words(), use_state(|| false));
    let Some(difference) = &draft.view.difference else { return html! {} };
    let shown = if *expanded { usize::MAX } else { MAX_COLLAPSED_CHANGES };
    let hidden = difference.changes.len().saturating_sub(shown);
    let lost: Vec<_> = difference.lost.iter().map(|it| words.text(&it.name)).collect();
    html! {
        <div class="differences" data-testid="difference">
            if difference.changes.is_empty() { <p class="hint">{ t!(words, "preview-nothing") }</p> }
            for change in difference.changes.iter().take(shown) {
                { render_change(&words, change, "delta delta-minor") }
            }
            if hidden > 0 {
                <button class="link" onclick={expanded.sets(true)}>
                    { t!(words, "preview-more", count = hidden) }
                </button>
            }
            for feature in &difference.gained { <FeatureRow of={feature.clone()} /> }
            if !lost.is_empty() { <p class="hint"><b>{ t!(words, "level-loses") }</b>{ " " }{ lost.join(", ") }</p> }
        </div>
    }
}

/// The preview panel with the hero's portrait, name, race, classes and ability scores.
#[component]
pub fn HeroPreview(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let (icon, style) = hero_icon_and_style(&view.sheet.identity);
    html! {
        <section class="stage" {style}>
            <div class="stage-art"><RingedIcon name={icon} portrait={view.sheet.identity.persona.portrait} /></div>
            <h2 class="stage-name">{ display_name(&words, draft) }</h2>
            <RaceAndClasses of={view.sheet.identity.clone()} />
            <dl class="stats">
                for row in &view.scores.rows {
                    <StatCell label={format!("{} {}", words.short_ability(row.ability), row.score)}>
                        { signed(row.modifier) }
                    </StatCell>
                }
            </dl>
        </section>
    }
}

#[component]
pub fn ChooseClassButton(DraftProps { draft }: &DraftProps) -> Html {
    let words = use_words();
    html! {
        if draft.view.levels.is_empty() {
            <button class="btn" onclick={draft.open_chapter_callback(Chapter::Path)}>
                { t!(words, "creator-needs-class") }
            </button>
        }
    }
}

fn display_name(words: &Words, draft: &DraftHandle) -> String {
    let name = &draft.view.sheet.identity.name;
    if name.is_empty() { t!(words, "creator-nameless") } else { name.clone() }
}
