//! Reopening a draft that was kept from an earlier visit, and leaving a draft unfinished.

use taverna_api::creator::{DraftKind, Edit};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{DraftHandle, DraftProps, chapters::FinishButton, summary::DraftChanges};
use crate::{
    client::use_words,
    kit::{ConfirmDialog, Dialog, KeptDraft, StateCallbacks},
    route::Route,
};

/// Says that the draft was kept from an earlier visit. For a new hero, the notice shows only in the chapter where the
/// draft opened. For an edit of a hero, it shows in every chapter, since saving applies the whole draft.
#[component]
pub fn KeptDraftNotice(DraftProps { draft }: &DraftProps) -> Html {
    let view = &draft.view;
    let (opened_at, is_shown) = (*use_state(|| view.chapter), use_mut_ref(|| view.is_touched));
    let should_hide = !view.is_touched || (draft.kind == DraftKind::NewHero && view.chapter != opened_at);
    is_shown.replace_with(|is_shown| *is_shown && !should_hide);
    html! { if *is_shown.borrow() { <KeptDraft ondiscard={draft.edit_callback(Edit::Restart)} /> } }
}

/// Applies, once, the edit that another screen passed in the route's state: a quick sheet to start from, or a choice to
/// open.
#[component]
pub fn ApplyRouteEdit(DraftProps { draft }: &DraftProps) -> Html {
    let (words, navigator, current_route) = (use_words(), use_navigator(), use_route::<Route>());
    let (route_edit, pending_edit) = (use_location().and_then(|it| it.state::<Edit>()), use_state(|| None));
    let (mount_draft, set_pending_edit) = (draft.clone(), pending_edit.setter());
    use_effect_with((), move |()| {
        let Some(edit) = route_edit.as_deref().cloned() else { return };
        match edit {
            Edit::OpenChoice { choice } => mount_draft.open_choice(choice),
            edit if mount_draft.view.is_touched => set_pending_edit.set(Some(edit)),
            edit => mount_draft.edit(edit),
        }
        navigator.zip(current_route).iter().for_each(|(navigator, current_route)| navigator.replace(current_route));
    });
    html! {
        if let Some(edit) = (*pending_edit).clone() {
            <ConfirmDialog
                title={t!(words, "creator-replace-title")}
                text={t!(words, "creator-replace-hint")}
                confirm_label={t!(words, "creator-replace")}
                onconfirm={draft.edit_callback(edit)}
                onclose={pending_edit.sets(None)}
            />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LeavingProps {
    pub draft: DraftHandle,
    pub onclose: Callback<()>,
}

#[component]
pub fn LeavingDialog(LeavingProps { draft, onclose }: &LeavingProps) -> Html {
    let words = use_words();
    let below = html! {
        <div class="stack leaving">
            <FinishButton {draft}>{ t!(words, "creator-save") }</FinishButton>
            <div class="pair">
                <button class="btn" data-testid="discard" onclick={draft.callback(DraftHandle::discard_and_leave)}>
                    { t!(words, "draft-discard") }
                </button>
                <button class="btn" data-testid="keep-draft" onclick={draft.callback(DraftHandle::leave)}>
                    { t!(words, "creator-keep-draft") }
                </button>
            </div>
        </div>
    };
    html! {
        <Dialog title={t!(words, "creator-leave-title")} testid="leave-dialog" {below} {onclose}>
            <p class="hint">{ t!(words, "creator-leave-hint") }</p>
            <DraftChanges {draft} />
        </Dialog>
    }
}
