//! The hero so far: the summary beside every chapter, and the last chapter's review.

use taverna_api::{stats::Place, units::Feet};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::{Forging, ForgingProps};
use crate::{
    kit::{Flourish, Icon, Lineage, Sigil, Stat, emblem, icon_of},
    link::use_words,
    sheet::Feature,
};

#[component]
pub fn Summary(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, sheet) = (use_words(), &forging.view.sheet);
    let (race, class) = (sheet.identity.race.as_ref(), sheet.identity.classes.first());
    let rows = [
        (t!(words, "chapter-origin"), race.map(|race| words.text(&race.name))),
        (t!(words, "chapter-path"), class.map(|it| format!("{} {}", words.text(&it.class.name), it.levels))),
        (t!(words, "figure-hit-points"), class.map(|_| sheet.hit_points.max.total.to_string())),
        (t!(words, "figure-armor-class"), class.map(|_| sheet.armor_class.total.to_string())),
        (t!(words, "figure-speed"), race.map(|_| words.distance(Feet(sheet.speed.total)))),
    ];
    html! {
        <>
            <p class="label">{ t!(words, "creator-so-far") }</p>
            <h2>{ name(&words, forging) }</h2>
            <Flourish />
            <dl class="ledger">
                for (label, value) in rows { <Stat {label}>{ value.unwrap_or_else(|| "—".to_owned()) }</Stat> }
            </dl>
            if !sheet.features.is_empty() {
                <h3 class="rule">{ t!(words, "creator-first-level") }</h3>
                <div class="summary-features" tabindex="0">
                    for feature in &sheet.features { <Feature of={feature.clone()} /> }
                </div>
            }
        </>
    }
}

/// The hero, lit on the stage.
#[component]
pub fn Hero(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let (icon, style) = emblem(&view.sheet.identity);
    html! {
        <section class="stage" {style}>
            <div class="stage-art"><Sigil name={icon} /></div>
            <h2 class="stage-name">{ name(&words, forging) }</h2>
            <Lineage of={view.sheet.identity.clone()} />
            <dl class="stats">
                for row in &view.scores {
                    <Stat label={format!("{} {}", words.short(row.ability), row.score)}>{ signed(row.modifier) }</Stat>
                }
            </dl>
        </section>
    }
}

#[component]
pub fn Awakening(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let containers =
        view.sheet.inventory.containers.iter().filter(|it| it.place != Place::Chest && !it.items.is_empty());
    html! {
        <>
            <Hero {forging} />
            <div class="bench bench-side">
                if !view.unfinished.is_empty() {
                    <section class="unfinished">
                        <h2 class="rule">{ t!(words, "creator-open") }</h2>
                        for &chapter in &view.unfinished {
                            <button
                                class="btn btn-tone"
                                data-testid={format!("open-{chapter}")}
                                onclick={forging.opens(chapter)}
                            >
                                { words.of(chapter) }<Icon name="next" />
                            </button>
                        }
                    </section>
                }
                for container in containers {
                    <section>
                        <h2 class="rule">
                            { words.of(container.place) }<small>{ words.weight(container.weight) }</small>
                        </h2>
                        <ul class="tags">
                            for item in &container.items {
                                <li>
                                    <Icon name={icon_of(&item.entry)} />{ words.text(&item.entry.name) }
                                    if item.quantity > 1 { <b>{ item.quantity }</b> }
                                </li>
                            }
                        </ul>
                    </section>
                }
            </div>
        </>
    }
}

fn name(words: &Words, forging: &Forging) -> String {
    let name = &forging.view.sheet.identity.name;
    if name.is_empty() { t!(words, "creator-nameless") } else { name.clone() }
}
