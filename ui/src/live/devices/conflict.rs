//! Lets the player choose between two versions of something that was changed independently on two devices.

use taverna_api::{
    live::sync::{Conflict, ConflictResolution, ConflictVersion, SyncAction},
    preview::{Change, Measure, MeasureValue},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_failures, use_words},
    kit::{RaceAndClasses, headline},
    live::item_with_quantity,
};

/// The number of differing figures that are shown. One level changes dozens, and the most important come first.
const MAX_FIGURES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub conflict: Conflict,
}

/// Shows both versions side by side, with buttons to keep either or both.
#[component]
pub fn ConflictPanel(Props { conflict }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let resolves = |keep| failures.sends(SyncAction::Resolve { conflict: conflict.id, keep });
    // Hit points are skipped here, because `render_version` already shows them from the hero's card.
    let differences =
        conflict.differences.iter().filter(|it| !matches!(it.of, Measure::HitPoints | Measure::MaxHitPoints));
    let figures = |value_of: fn(&Change) -> &Option<MeasureValue>| {
        let line = |change: &Change| {
            let (name, owner) = words.measure_name(&change.of);
            let value = value_of(change).as_ref().map_or_else(|| "—".to_owned(), |it| words.measure_value(it));
            html! { <li>if let Some(owner) = owner { { owner }{ " · " } }{ name }{ " " }<b>{ value }</b></li> }
        };
        differences.clone().take(MAX_FIGURES).map(line).collect::<Html>()
    };
    let versions = [
        (
            ConflictResolution::Ours,
            t!(words, "conflict-here"),
            conflict.ours_at,
            render_version(&words, &conflict.ours, &conflict.theirs, figures(|it| &it.before)),
        ),
        (
            ConflictResolution::Theirs,
            conflict.device.clone(),
            conflict.theirs_at,
            render_version(&words, &conflict.theirs, &conflict.ours, figures(|it| &it.after)),
        ),
    ];
    html! {
        <section class="stack panel conflict" data-testid="conflict">
            <h2 class="rule">{ t!(words, "conflict-title") }</h2>
            <div class="pair">
                for (keep, device_name, changed_at, body) in versions {
                    <div class="plate" data-testid={keep.to_string()}>
                        <p class="label">{ device_name }</p>
                        if let Some(time) = changed_at {
                            <p class="hint" data-testid="changed-at">{ dom::format_date_time(&words, time) }</p>
                        }
                        { body }
                        <button class="btn" data-testid="keep" onclick={resolves(keep)}>
                            { t!(words, "conflict-keep") }
                        </button>
                    </div>
                }
            </div>
            if matches!(conflict.ours, ConflictVersion::Page { .. }) {
                <p class="hint">{ t!(words, "conflict-same-lines") }</p>
            }
            <button class="btn" data-testid="keep-both" onclick={resolves(ConflictResolution::Both)}>
                { t!(words, "files-verdict-both") }
            </button>
            <p class="hint">
                { t!(words, "conflict-hint") }{ " " }{ t!(words, "conflict-both-hint", device = &conflict.device) }
            </p>
        </section>
    }
}

fn render_version(words: &Words, version: &ConflictVersion, other: &ConflictVersion, figures: Html) -> Html {
    let text_block = |text: String| html! { <p class="conflict-text" tabindex="0">{ text }</p> };
    let (title, body, binned) = match version {
        ConflictVersion::Hero { card, steps, more_steps, xp, items, binned } => {
            let items: Vec<_> = items.iter().map(|(item, count)| item_with_quantity(words, item, *count)).collect();
            let body = html! {
                <>
                    <RaceAndClasses of={card.identity.clone()} />
                    <ul data-testid="differences">
                        <li>
                            { t!(words, "short-hit-points") }
                            { " " }
                            <b>{ card.hit_points }{ "/" }{ card.max_hit_points }</b>
                        </li>
                        if !matches!(other, ConflictVersion::Hero { xp: other_xp, .. } if other_xp == xp) {
                            <li><b>{ t!(words, "conflict-xp", xp = words.grouped_number(*xp)) }</b></li>
                        }
                        { figures }
                    </ul>
                    if !items.is_empty() { { text_block(t!(words, "conflict-only-items", items = items.join(", "))) } }
                    <ol class="hint">
                        for step in steps { <li>{ headline(words.step_label(step)) }</li> }
                        if *more_steps > 0 { <li>{ t!(words, "conflict-more-steps", count = more_steps) }</li> }
                    </ol>
                </>
            };
            (card.identity.name.clone(), body, binned)
        }
        ConflictVersion::Page { title, text, binned } => {
            let other_text = if let ConflictVersion::Page { text, .. } = other { text.as_str() } else { "" };
            let changed_lines: Vec<_> = text.lines().filter(|line| other_text.lines().all(|it| it != *line)).collect();
            (title.clone(), text_block(changed_lines.join("\n")), binned)
        }
        ConflictVersion::Homebrew { name, text, binned } => (words.text(name), text_block(words.text(text)), binned),
        ConflictVersion::Campaign { name, round, fighters, rules, binned } => {
            let hit_points_label = t!(words, "short-hit-points");
            let fighters =
                fighters.iter().map(|(name, left)| format!("{} · {left} {hit_points_label}", words.text(name)));
            let round = round.map(|round| t!(words, "turn-round", round = round));
            let lines: Vec<_> =
                round.into_iter().chain(fighters).chain(rules.iter().map(|it| words.name_of(*it))).collect();
            (name.clone(), text_block(lines.join("\n")), binned)
        }
    };
    html! { <div><h3>{ title }</h3>if *binned { <p class="toned">{ t!(words, "conflict-binned") }</p> }{ body }</div> }
}
