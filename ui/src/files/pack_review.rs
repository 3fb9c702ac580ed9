//! The named packs in a file. A pack may change thousands of entries, so one decision covers them all.

use taverna_api::files::{ImportDecision, ImportReview, ImportStatus, SaveImport};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::incoming::render_header;
use crate::kit::{Chip, RadioGroup, StateCallbacks};

pub(super) fn render_packs(words: &Words, review: &ImportReview, request: &UseStateHandle<SaveImport>) -> Html {
    let entries = review.homebrew.iter().enumerate();
    let changed: Vec<_> =
        entries.filter(|(_, it)| it.is_in_a_pack && it.standing == ImportStatus::Changed).map(|it| it.0).collect();
    let chip = |decision: ImportDecision, text: String| {
        let mut next = (**request).clone();
        changed.iter().for_each(|at| next.homebrew.get_mut(*at).into_iter().for_each(|it| *it = decision));
        html! { <Chip on={next == **request} testid={format!("pack-{decision}")} onclick={request.sets(next)}>{ text }</Chip> }
    };
    html! {
        <>
            for pack in &review.packs {
                <section class="incoming stack plate" data-testid="incoming-pack">
                    { render_header("i-open-chest".into(), pack.name.to_string(), vec![t!(words, "files-pack"), words.pack_counts(&pack.counts)]) }
                </section>
            }
            if !changed.is_empty() {
                <p class="hint">{ t!(words, "files-pack-changed", count = changed.len()) }</p>
                <RadioGroup class="chips chips-even" label={t!(words, "files-pack")}>
                    { chip(ImportDecision::Skip, t!(words, "files-pack-keep")) }
                    { chip(ImportDecision::Replace, t!(words, "files-pack-update")) }
                </RadioGroup>
            }
        </>
    }
}
