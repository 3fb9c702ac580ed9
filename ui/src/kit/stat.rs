//! A hero at a glance: one number of a `.stats` row, and the line under the name.

use taverna_api::sheet::Identity;
use yew::prelude::*;

use crate::link::use_words;

#[derive(PartialEq, Properties)]
pub struct StatProps {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Stat(StatProps { label, children }: &StatProps) -> Html {
    html! { <div><dt>{ label }</dt><dd>{ children }</dd></div> }
}

#[derive(PartialEq, Properties)]
pub struct LineageProps {
    pub of: Identity,
}

/// "Humano · **Guerreiro 1**".
#[component]
pub fn Lineage(LineageProps { of }: &LineageProps) -> Html {
    let words = use_words();
    let classes: Vec<_> = of.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels)).collect();
    html! {
        <p class="lineage" data-testid="lineage">
            if let Some(race) = &of.race { { words.text(&race.name) } }
            if of.race.is_some() && !classes.is_empty() { { " · " } }
            <b>{ classes.join(" / ") }</b>
        </p>
    }
}
