//! Notices of what the player might overlook: the picks that the last edit removed, that the edit can be undone, and
//! the benefits that are unused.

use std::rc::Rc;

use taverna_api::creator::{Edit, LostPicks, UnusedBenefit};
use taverna_i18n::t;
use yew::prelude::*;

use super::{DraftProps, option::option_name};
use crate::{
    client::use_words,
    kit::{Caution, Icon, use_toast_timer},
};

/// The most picks of one choice that the toast lists by name.
const MAX_NAMED_PICKS: usize = 4;

#[component]
pub fn EditToast(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    // The initial view counts as seen, because no edit has been made yet.
    let seen = use_state(|| view.clone());
    let (dismiss, current) = (seen.setter(), view.clone());
    let dismiss = Callback::from(move |()| dismiss.set(current.clone()));
    use_toast_timer(view.can_undo.then_some(Rc::as_ptr(view)), dismiss.clone());
    let describe_lost = |LostPicks { choice, picks }: &LostPicks| {
        let mut names: Vec<_> =
            picks.iter().take(MAX_NAMED_PICKS).map(|display| option_name(&words, display)).collect();
        names.extend(
            (picks.len() > MAX_NAMED_PICKS).then(|| t!(words, "preview-more", count = picks.len() - MAX_NAMED_PICKS)),
        );
        let choice = choice.as_ref().map_or_else(|| t!(words, "creator-prepared"), |it| words.text(it));
        format!("{choice}: {}", names.join(", "))
    };
    let is_unseen = !Rc::ptr_eq(&seen, view);
    html! {
        <div role="status">
            if is_unseen && !view.lost.is_empty() {
                <div class="toast toast-high" style="--tone: var(--warn)" data-testid="lost">
                    <Icon name="alert" />
                    <p>
                        <b>{ t!(words, "creator-lost") }</b>{ " " }
                        { view.lost.iter().map(describe_lost).collect::<Vec<_>>().join(" · ") }
                    </p>
                    <button aria-label={t!(words, "close")} onclick={dismiss.reform(drop)}>
                        <Icon name="close" />
                    </button>
                </div>
            } else if is_unseen && view.can_undo {
                <div class="toast toast-high" data-testid="toast">
                    <Icon name="die" /><p>{ t!(words, "whims-done") }</p>
                    <button onclick={draft.edit_callback(Edit::Undo)}>
                        <Icon name="undo" />{ t!(words, "history-undo") }
                    </button>
                </div>
            }
        </div>
    }
}

#[component]
pub fn UnusedBenefitWarnings(DraftProps { draft }: &DraftProps) -> Html {
    let words = use_words();
    let describe = |unused: &UnusedBenefit| match *unused {
        UnusedBenefit::Points(count) => t!(words, "waste-points", count = count),
        UnusedBenefit::Increase(ability) => t!(words, "waste-increase", ability = words.name_of(ability)),
    };
    html! { for lead in draft.view.wastes.iter().map(describe) { <Caution {lead} /> } }
}
