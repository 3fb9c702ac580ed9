//! Leaving the quick sheet, which asks first while something typed is not saved.

use taverna_api::creator::Edit;
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{kit::Dialog, link::use_words, route::Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What goes along to the creator. Without it, the way leads home.
    pub carried: Option<Edit>,
    pub is_saved: bool,
    pub onsave: Callback<()>,
    pub onclose: Callback<()>,
}

/// It leaves as soon as the sheet is saved.
#[component]
pub fn Leaving(Props { carried, is_saved, onsave, onclose }: &Props) -> Html {
    let (words, navigator, carried) = (use_words(), use_navigator(), carried.clone());
    let leave = Callback::from(move |()| match (&navigator, &carried) {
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
