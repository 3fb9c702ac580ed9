use strum::VariantArray;
use taverna_api::creator::Chapter;
use taverna_locales::t;
use yew::prelude::*;

use super::ForgingProps;
use crate::{
    kit::{Go, Icon},
    link::use_words,
    route::Route,
};

const NUMERALS: [&str; Chapter::VARIANTS.len()] = ["I", "II", "III", "IV", "V", "VI", "VII"];

/// The chapter so many before or after this one.
pub fn step(chapter: Chapter, by: isize) -> Option<Chapter> {
    Chapter::VARIANTS.get((chapter as usize).checked_add_signed(by)?).copied()
}

#[component]
pub fn Header(ForgingProps { forging }: &ForgingProps) -> Html {
    let words = use_words();
    let current = forging.view.chapter;
    let (number, count) = (NUMERALS[current as usize], NUMERALS[NUMERALS.len() - 1]);
    let stop = |(&chapter, numeral): (&Chapter, &str)| {
        let done = chapter < current && !forging.view.unfinished.contains(&chapter);
        html! {
            <button
                aria-label={words.of(chapter)}
                aria-current={(chapter == current).then_some("step")}
                data-testid={format!("chapter-{chapter}")}
                onclick={forging.opens(chapter)}
            >
                <i>if done { <Icon name="check" /> } else { { numeral } }</i><span>{ words.of(chapter) }</span>
            </button>
        }
    };
    html! {
        <header class="topbar topbar-creator">
            if let Some(previous) = step(current, -1) {
                <button class="icon-btn" aria-label={t!(words, "back")} onclick={forging.opens(previous)}>
                    <Icon name="back" />
                </button>
            } else {
                <Go class="icon-btn" to={Route::Heroes} label={t!(words, "back")}><Icon name="back" /></Go>
            }
            <div>
                <p class="label">{ t!(words, "creator-chapter", number = number, count = count) }</p>
                <h1>{ words.of(current) }</h1>
            </div>
            <Go class="icon-btn" to={Route::Heroes} label={t!(words, "creator-leave")}><Icon name="close" /></Go>
            <nav class="chapters" aria-label={t!(words, "creator-chapters")}>
                { for Chapter::VARIANTS.iter().zip(NUMERALS).map(stop) }
            </nav>
        </header>
    }
}
