//! Pieces of a hero's summary: one number of a `.stats` row, and the race and classes under the name.

use taverna_api::sheet::HeroIdentity;
use yew::prelude::*;

use crate::{client::use_words, kit::UnfinishedBadge};

#[derive(PartialEq, Properties)]
pub struct StatCellProps {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn StatCell(StatCellProps { label, children }: &StatCellProps) -> Html {
    html! { <div><dt>{ label }</dt><dd>{ children }</dd></div> }
}

#[derive(PartialEq, Properties)]
pub struct RaceAndClassesProps {
    pub of: HeroIdentity,
}

/// Shows a line such as "Human · **Fighter 1**".
#[component]
pub fn RaceAndClasses(RaceAndClassesProps { of }: &RaceAndClassesProps) -> Html {
    let words = use_words();
    let classes: Vec<_> = of.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels)).collect();
    html! {
        <p class="lineage" data-testid="lineage">
            if let Some(race) = &of.race { { words.text(&race.name) } }
            if of.race.is_some() && !classes.is_empty() { { " · " } }
            <b>{ classes.join(" / ") }</b>
            <UnfinishedBadge on={of.race.iter().chain(of.classes.iter().map(|it| &it.class)).any(|it| it.unfinished)} />
        </p>
    }
}
