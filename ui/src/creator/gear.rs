//! Equipamento: the gear that the hero wakes with, and a caster's spells.

use taverna_api::{
    creator::{ChoiceView, Edit, OptionFace},
    stats::Place,
};
use taverna_locales::t;
use yew::prelude::*;

use super::{
    ForgingProps,
    choice::Choices,
    shop::Purse,
    summary::{Hero, NeedsClass},
};
use crate::{
    kit::{Caution, Chip, Icon, Radios, dom, icon_of},
    link::use_words,
};

#[component]
pub fn Gear(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let of_spells = |wanted: bool| {
        let chapter = view.chapter;
        let has_spells =
            |choice: &ChoiceView| choice.options.iter().any(|it| matches!(it.face, OptionFace::Spell { .. }));
        Callback::from(move |choice: ChoiceView| choice.chapter == chapter && has_spells(&choice) == wanted)
    };
    let outfit = view.outfit.as_ref().filter(|_| !view.levels.is_empty());
    let mut wearables: Vec<_> = outfit.iter().flat_map(|outfit| &outfit.wearables).collect();
    dom::sort_by_name(&words, &mut wearables, |it| words.text(&it.entry.name));
    let problems = view.sheet.problems.iter().filter(|it| it.item().is_some()).map(|it| words.problem(it));
    let backpack =
        view.sheet.inventory.containers.iter().filter(|it| it.place == Place::Backpack && !it.items.is_empty());
    html! {
        <>
            <div class="wide"><Hero {forging} /></div>
            <div class="bench bench-side">
                <NeedsClass {forging} />
                <Choices {forging} only={of_spells(true)} />
                if let Some(outfit) = outfit {
                    <Radios class="chips chips-even" label={t!(words, "chapter-gear")}>
                        <Chip
                            on={outfit.shop.is_none()}
                            testid="gear-given"
                            onclick={forging.edits(Edit::Shop { on: false })}
                        >
                            { t!(words, "creator-gear-given") }
                        </Chip>
                        <Chip
                            on={outfit.shop.is_some()}
                            testid="gear-bought"
                            onclick={forging.edits(Edit::Shop { on: true })}
                        >
                            { t!(words, "creator-gear-bought") }
                        </Chip>
                    </Radios>
                    if let Some(shop) = outfit.shop.clone() { <Purse {forging} {shop} /> }
                } else if !forging.is_new() {
                    <p class="hint">{ t!(words, "creator-gear-elsewhere") }</p>
                }
                <Choices {forging} only={of_spells(false)} />
                if !wearables.is_empty() {
                    <section class="stack">
                        <h2 class="rule">
                            { t!(words, "creator-worn") }
                            <small>{ t!(words, "short-armor-class") }{ " " }{ view.sheet.armor_class.total }</small>
                        </h2>
                        <div class="chips chips-icons" role="group" aria-label={t!(words, "creator-worn")}>
                            for it in wearables {
                                <button
                                    class="chip"
                                    role="checkbox"
                                    aria-checked={it.worn.to_string()}
                                    data-testid={format!("wear-{}", it.entry.id.id)}
                                    onclick={forging.edits(Edit::Wear { item: it.entry.id.clone(), worn: !it.worn })}
                                >
                                    <Icon name={icon_of(&it.entry)} />{ words.text(&it.entry.name) }
                                </button>
                            }
                        </div>
                        for problem in problems {
                            <Caution lead={problem.lead} detail={problem.detail} />
                        }
                    </section>
                }
                for container in backpack.filter(|_| forging.is_new()) {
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
