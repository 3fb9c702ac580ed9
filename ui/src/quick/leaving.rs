//! Leaves the quick sheet, and asks for confirmation first if there are unsaved changes.

use taverna_api::creator::Edit;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{client::use_words, kit::Dialog, route::Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The edit that copies the quick sheet into the creator. If this is `None`, the player goes to the home screen.
    pub creator_edit: Option<Edit>,
    pub is_saved: bool,
    pub onsave: Callback<()>,
    pub onclose: Callback<()>,
}

/// Offers to save or discard the changes. It navigates away as soon as the sheet is saved, or at once if it already is.
#[component]
pub fn LeaveQuickSheet(Props { creator_edit, is_saved, onsave, onclose }: &Props) -> Html {
    let (words, navigator, creator_edit) = (use_words(), use_navigator(), creator_edit.clone());
    let leave = Callback::from(move |()| match (&navigator, &creator_edit) {
        (Some(navigator), Some(edit)) => navigator.replace_with_state(&Route::Creator, edit.clone()),
        (Some(navigator), None) => navigator.replace(&Route::Home),
        (None, _) => {}
    });
    let once_saved = leave.clone();
    use_effect_with(*is_saved, move |is_saved| {
        if *is_saved {
            once_saved.emit(());
        }
    });
    html! {
        if !*is_saved {
            <Dialog title={t!(words, "quick-leave-title")} testid="leave-dialog" {onclose}>
                <p class="hint">{ t!(words, "quick-leave-hint") }</p>
                <button class="cta" data-testid="save" onclick={onsave.reform(drop)}>
                    { t!(words, "counter-save") }
                </button>
                <button class="btn" data-testid="discard" onclick={leave.reform(drop)}>
                    { t!(words, "quick-leave-unsaved") }
                </button>
            </Dialog>
        }
    }
}
