//! The fields that choose a condition, and how long it lasts.

use strum::VariantArray;
use taverna_api::live::turns::TurnMoment;
use taverna_content::stats::Ability;
use taverna_i18n::t;
use yew::prelude::*;

use super::forms::{Props, QuickActionForm, select};
use crate::{
    browser::dom,
    client::{use_catalogue, use_words},
    kit::{Chip, Icon, RadioGroup, StateCallbacks, TextInput, icon_of},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Lasts {
    /// For the rounds that are typed, or with none, until it is removed.
    Rounds,
    Turn(TurnMoment),
    Save,
}

#[component]
pub fn ConditionFields(Props { master, form, .. }: &Props) -> Html {
    let (words, catalogue, fighters) = (use_words(), use_catalogue(), &master.view.fighters);
    let mut conditions: Vec<_> = catalogue.iter().flat_map(|it| &it.conditions).map(|it| &it.entry).collect();
    dom::sort_by_name(&words, &mut conditions, |it| words.text(&it.name));
    let durations = vec![
        (Lasts::Rounds, t!(words, "lasts-rounds")),
        (Lasts::Turn(TurnMoment::Start), t!(words, "lasts-turn-start")),
        (Lasts::Turn(TurnMoment::End), t!(words, "lasts-turn-end")),
        (Lasts::Save, t!(words, "lasts-save")),
    ];
    let up = fighters.iter().find(|it| it.up).or(fighters.first()).map(|it| it.id);
    let set_duration = form.edits(move |it: &mut QuickActionForm, lasts| {
        (it.lasts, it.anchor, it.save) = (lasts, it.anchor.or(up), it.save.or(Some(Ability::Con)))
    });
    let (anchors, abilities) = (
        fighters.iter().map(|it| (Some(it.id), words.text(&it.name))),
        Ability::VARIANTS.iter().map(|it| (Some(*it), words.name_of(*it))),
    );
    html! {
        <>
        <RadioGroup class="conditions chips-icons" label={t!(words, "rest-conditions")}>
            for (condition, id) in conditions.into_iter().map(|condition| (condition, condition.id.clone())) {
                <Chip
                    on={form.entry.as_ref() == Some(&condition.id)}
                    testid={format!("condition-{}", condition.id.id)}
                    onclick={form.edits(move |form, _| form.entry = Some(id.clone()))}
                >
                    <Icon name={icon_of(condition)} />{ words.text(&condition.name) }
                </Chip>
            }
        </RadioGroup>
            if form.on {
                { select(t!(words, "lasts-title"), "lasts", durations, form.lasts, set_duration) }
                { match form.lasts {
                    Lasts::Rounds => html! {
                        <TextInput label={t!(words, "order-rounds")} value={form.amount.clone()} mode="numeric" testid="amount" oninput={form.edits(|it, to| it.amount = to)} />
                    },
                    Lasts::Turn(_) => select(t!(words, "lasts-whose"), "anchor", anchors.collect(), form.anchor, form.edits(|it, to| it.anchor = to)),
                    Lasts::Save => html! {
                        <div class="pair">
                            { select(t!(words, "order-save"), "save", abilities.collect(), form.save, form.edits(|it, to| it.save = to)) }
                            <TextInput label={t!(words, "short-dc")} value={form.dc.clone()} mode="numeric" testid="dc" oninput={form.edits(|it, to| it.dc = to)} />
                        </div>
                    },
                } }
            }
        </>
    }
}
