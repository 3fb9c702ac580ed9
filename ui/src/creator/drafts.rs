//! Coming to a kept draft, and leaving one behind.

use taverna_api::creator::{DraftOf, Edit};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{Forging, ForgingProps, chapters::ForgeButton, summary::Differences};
use crate::{
    kit::{Confirm, Dialog, KeptDraft, Sets},
    link::use_words,
    route::Route,
};

/// A new hero's draft says so where it opens. An edit's says so in every chapter, since saving takes all of it.
#[component]
pub fn KeptDraftNotice(ForgingProps { forging }: &ForgingProps) -> Html {
    let view = &forging.view;
    let (opened_at, is_shown) = (*use_state(|| view.chapter), use_mut_ref(|| view.is_touched));
    let is_over = !view.is_touched || (forging.of == DraftOf::NewHero && view.chapter != opened_at);
    is_shown.replace_with(|is_shown| *is_shown && !is_over);
    html! { if *is_shown.borrow() { <KeptDraft ondiscard={forging.edits(Edit::Restart)} /> } }
}

/// Applies, once, the edit that another screen has sent along: a quick sheet, or a choice to open.
#[component]
pub fn Arrival(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, navigator, here) = (use_words(), use_navigator(), use_route::<Route>());
    let (sent, waiting) = (use_location().and_then(|it| it.state::<Edit>()), use_state(|| None));
    let (editing, ask) = (forging.clone(), waiting.setter());
    use_effect_with((), move |()| {
        let Some(edit) = sent.as_deref().cloned() else { return };
        match edit {
            Edit::OpenChoice { choice } => editing.open_choice(choice),
            edit if editing.view.is_touched => ask.set(Some(edit)),
            edit => editing.edit(edit),
        }
        navigator.zip(here).iter().for_each(|(navigator, here)| navigator.replace(here));
    });
    html! {
        if let Some(edit) = (*waiting).clone() {
            <Confirm
                title={t!(words, "creator-replace-title")}
                text={t!(words, "creator-replace-hint")}
                verb={t!(words, "creator-replace")}
                onconfirm={forging.edits(edit)}
                onclose={waiting.sets(None)}
            />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LeavingProps {
    pub forging: Forging,
    pub onclose: Callback<()>,
}

#[component]
pub fn LeavingDialog(LeavingProps { forging, onclose }: &LeavingProps) -> Html {
    let words = use_words();
    let below = html! {
        <div class="stack leaving">
            <ForgeButton {forging}>{ t!(words, "creator-save") }</ForgeButton>
            <div class="pair">
                <button class="btn" data-testid="discard" onclick={forging.callback(Forging::discard_and_leave)}>
                    { t!(words, "draft-discard") }
                </button>
                <button class="btn" data-testid="keep-draft" onclick={forging.callback(Forging::leave)}>
                    { t!(words, "creator-keep-draft") }
                </button>
            </div>
        </div>
    };
    html! {
        <Dialog title={t!(words, "creator-leave-title")} testid="leave-dialog" {below} {onclose}>
            <p class="hint">{ t!(words, "creator-leave-hint") }</p>
            <Differences {forging} />
        </Dialog>
    }
}
