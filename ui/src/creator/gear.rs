//! The Equipment chapter: the hero's starting gear, and a caster's spells.

use taverna_api::creator::{ChoiceView, Edit, OptionDisplay};
use taverna_content::stats::Place;
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    DraftProps,
    choice::ChoiceList,
    shop::StartingGold,
    summary::{ChooseClassButton, HeroPreview},
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Chip, Icon, RadioGroup, icon_of},
};

#[component]
pub fn GearChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let spell_filter = |wants_spells: bool| {
        let chapter = view.chapter;
        let has_spells =
            |choice: &ChoiceView| choice.options.iter().any(|it| matches!(it.face, OptionDisplay::Spell { .. }));
        Callback::from(move |choice: ChoiceView| choice.chapter == chapter && has_spells(&choice) == wants_spells)
    };
    let starting_gear = view.outfit.as_ref().filter(|_| !view.levels.is_empty());
    let mut wearables: Vec<_> = starting_gear.iter().flat_map(|starting_gear| &starting_gear.wearables).collect();
    dom::sort_by_name(&words, &mut wearables, |it| words.text(&it.entry.name));
    let problems = view.sheet.problems.iter().filter(|it| it.item().is_some()).map(|it| words.problem(it));
    let backpack =
        view.sheet.inventory.containers.iter().filter(|it| it.place == Place::Backpack && !it.items.is_empty());
    html! {
        <>
            <div class="wide"><HeroPreview {draft} /></div>
            <div class="bench bench-side">
                <ChooseClassButton {draft} />
                <ChoiceList {draft} filter={spell_filter(true)} />
                if let Some(starting_gear) = starting_gear {
                    <RadioGroup class="chips chips-even" label={t!(words, "chapter-gear")}>
                        <Chip
                            on={starting_gear.shop.is_none()}
                            testid="gear-given"
                            onclick={draft.edit_callback(Edit::Shop { on: false })}
                        >
                            { t!(words, "creator-gear-given") }
                        </Chip>
                        <Chip
                            on={starting_gear.shop.is_some()}
                            testid="gear-bought"
                            onclick={draft.edit_callback(Edit::Shop { on: true })}
                        >
                            { t!(words, "creator-gear-bought") }
                        </Chip>
                    </RadioGroup>
                    if let Some(shop) = starting_gear.shop.clone() { <StartingGold {draft} {shop} /> }
                } else if !draft.is_new() {
                    <p class="hint">{ t!(words, "creator-gear-elsewhere") }</p>
                }
                <ChoiceList {draft} filter={spell_filter(false)} />
                if !wearables.is_empty() {
                    <section class="stack">
                        <h2 class="rule">
                            { t!(words, "creator-worn") }
                            <small>{ t!(words, "short-armor-class") }{ " " }{ view.sheet.armor_class.total() }</small>
                        </h2>
                        <div class="chips chips-icons" role="group" aria-label={t!(words, "creator-worn")}>
                            for wearable in wearables {
                                <button
                                    class="chip"
                                    role="checkbox"
                                    aria-checked={wearable.worn.to_string()}
                                    data-testid={format!("wear-{}", wearable.entry.id.id)}
                                    onclick={draft.edit_callback(
                                        Edit::Wear { item: wearable.entry.id.clone(), worn: !wearable.worn },
                                    )}
                                >
                                    <Icon name={icon_of(&wearable.entry)} />{ words.text(&wearable.entry.name) }
                                </button>
                            }
                        </div>
                        for problem in problems {
                            <Caution lead={problem.lead} detail={problem.detail} />
                        }
                    </section>
                }
                for container in backpack.filter(|_| draft.is_new()) {
                    <section>
                        <h2 class="rule">
                            { words.name_of(container.place) }<small>{ words.weight(container.weight) }</small>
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
