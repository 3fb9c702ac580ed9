//! What the player might not see: the picks that the last edit cost, that it can be undone, and what goes to waste.

use std::rc::Rc;

use taverna_api::creator::{Edit, Lost, Waste};
use taverna_locales::t;
use yew::prelude::*;

use super::{ForgingProps, option::name};
use crate::{
    kit::{Caution, Icon, use_toast_timer},
    link::use_words,
};

/// How many picks of one choice are named.
const MOST_NAMED: usize = 4;

#[component]
pub fn Notice(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    // The draft as it was found has no last edit to tell of.
    let seen = use_state(|| view.clone());
    let (dismiss, current) = (seen.setter(), view.clone());
    let dismiss = Callback::from(move |()| dismiss.set(current.clone()));
    use_toast_timer(view.can_undo.then_some(Rc::as_ptr(view)), dismiss.clone());
    let line = |Lost { choice, picks }: &Lost| {
        let mut names: Vec<_> = picks.iter().take(MOST_NAMED).map(|face| name(&words, face)).collect();
        names.extend((picks.len() > MOST_NAMED).then(|| t!(words, "preview-more", count = picks.len() - MOST_NAMED)));
        let choice = choice.as_ref().map_or_else(|| t!(words, "creator-prepared"), |it| words.text(it));
        format!("{choice}: {}", names.join(", "))
    };
    let is_news = !Rc::ptr_eq(&seen, view);
    html! {
        <div role="status">
            if is_news && !view.lost.is_empty() {
                <div class="toast toast-high" style="--tone: var(--warn)" data-testid="lost">
                    <Icon name="alert" />
                    <p>
                        <b>{ t!(words, "creator-lost") }</b>{ " " }
                        { view.lost.iter().map(line).collect::<Vec<_>>().join(" · ") }
                    </p>
                    <button aria-label={t!(words, "close")} onclick={dismiss.reform(drop)}>
                        <Icon name="close" />
                    </button>
                </div>
            } else if is_news && view.can_undo {
                <div class="toast toast-high" data-testid="toast">
                    <Icon name="die" /><p>{ t!(words, "whims-done") }</p>
                    <button onclick={forging.edits(Edit::Undo)}>
                        <Icon name="undo" />{ t!(words, "history-undo") }
                    </button>
                </div>
            }
        </div>
    }
}

#[component]
pub fn Wastes(ForgingProps { forging }: &ForgingProps) -> Html {
    let words = use_words();
    let wording = |waste: &Waste| match *waste {
        Waste::Points(count) => t!(words, "waste-points", count = count),
        Waste::Increase(ability) => t!(words, "waste-increase", ability = words.of(ability)),
    };
    html! { for lead in forging.view.wastes.iter().map(wording) { <Caution {lead} /> } }
}
