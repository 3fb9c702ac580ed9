//! Shows the app's version, and offers updates. Only the release feed is fetched until the player accepts an update.

use std::cell::RefCell;

use taverna_api::releases::{AcceptUpdate, CheckUpdate, GetVersion, Release, UpdateOutcome};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{self, use_failures, use_query, use_words},
    kit::{Dialog, Icon, StateCallbacks},
};

thread_local! {
    /// This is `None` until the feed has been checked, which happens once per launch. It then holds the newer release,
    /// if any.
    static LATEST_RELEASE: RefCell<Option<Option<Release>>> = const { RefCell::new(None) };
}

#[component]
pub(super) fn VersionSection() -> Html {
    let (words, failures, app_info) = (use_words(), use_failures(), use_query(GetVersion {}, 0));
    let (found, is_checking) = (use_state(|| None::<Option<Release>>), use_state(|| false));
    let Some(Ok(app_info)) = app_info.result else { return html! {} };
    let (set_found, set_checking) = (found.setter(), is_checking.setter());
    let check = move |_| {
        let (failures, set_found, set_checking) = (failures.clone(), set_found.clone(), set_checking.clone());
        set_checking.set(true);
        client::send_query(CheckUpdate {}, move |result| {
            set_checking.set(false);
            set_found.set(failures.check(result));
        });
    };
    html! {
        <section class="settings-version">
            <h2 class="rule">{ t!(words, "settings-version") }</h2>
            <p><b data-testid="version">{ t!(words, "app-name") }{ " " }{ &app_info.version }</b></p>
            if app_info.has_feed {
                <button class="btn" disabled={*is_checking} data-testid="check-update" onclick={check}>
                    { t!(words, "update-check") }
                </button>
            }
            <p class="hint" role="status" data-testid="up-to-date">
                if *found == Some(None) { { t!(words, "update-none") } }
            </p>
            if let Some(Some(release)) = (*found).clone() {
                <UpdateDialog {release} onclose={found.sets(None)} />
            }
        </section>
    }
}

/// A link that appears only if there is a newer release. It shows no error when the device is offline.
#[component]
pub fn UpdateOffer() -> Html {
    let (words, redraw, open) = (use_words(), use_force_update(), use_state(|| false));
    use_effect_with((), move |()| {
        if LATEST_RELEASE.with_borrow(Option::is_none) {
            client::send_query(CheckUpdate {}, move |result| {
                LATEST_RELEASE.set(Some(result.ok().flatten()));
                redraw.force_update();
            });
        }
    });
    let Some(release) = LATEST_RELEASE.with_borrow(Clone::clone).flatten() else { return html! {} };
    html! {
        <>
            <button class="link update-offer" data-testid="update-offer" onclick={open.sets(true)}>
                <Icon name="i-upgrade" />{ t!(words, "update-offer", version = &release.version) }
            </button>
            if *open { <UpdateDialog {release} onclose={open.sets(false)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct UpdateDialogProps {
    release: Release,
    onclose: Callback<()>,
}

#[component]
fn UpdateDialog(UpdateDialogProps { release, onclose }: &UpdateDialogProps) -> Html {
    let (words, failures, busy, link) = (use_words(), use_failures(), use_state(|| false), use_state(|| None));
    let (request, set_busy, set_link) =
        (AcceptUpdate { version: release.version.clone() }, busy.setter(), link.setter());
    let accept = move |_| {
        let (request, failures, set_busy, set_link) =
            (request.clone(), failures.clone(), set_busy.clone(), set_link.clone());
        set_busy.set(true);
        // An install ends with a restart, so pending changes must be stored first.
        client::after_changes(move || {
            client::send_query(request, move |result| {
                set_busy.set(false);
                if let Some(UpdateOutcome::Link(page)) = failures.check(result) {
                    set_link.set(Some(page));
                }
            });
        });
    };
    html! {
        <Dialog
            title={t!(words, "update-title", version = &release.version)}
            ignores_outside_tap={*busy}
            testid="update-dialog"
            {onclose}
        >
            if !release.notes.is_empty() { <p class="update-notes" data-testid="notes">{ &release.notes }</p> }
            <p class="hint">
                { if release.installs { t!(words, "update-hint-install") } else { t!(words, "update-hint-link") } }
            </p>
            if let Some(page) = &*link { <p class="update-notes" data-testid="release-page">{ page }</p> }
            <button class="cta" disabled={*busy} data-testid="confirm" onclick={accept}>
                if *busy {
                    { t!(words, "update-working") }
                } else if release.installs {
                    { t!(words, "update-install") }
                } else {
                    { t!(words, "update-open") }
                }
            </button>
            <button class="link" disabled={*busy} data-testid="decline" onclick={onclose.reform(drop)}>
                { t!(words, "update-later") }
            </button>
        </Dialog>
    }
}
