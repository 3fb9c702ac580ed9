//! The version, and a newer one. Nothing is fetched but the feed until the player says yes.

use std::cell::RefCell;

use taverna_api::releases::{AcceptUpdate, CheckUpdate, GetVersion, Release, Taken};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Dialog, Icon, Sets},
    link::{self, use_failures, use_query, use_words},
};

thread_local! {
    /// Absent until the feed has been asked, which it is once a launch.
    static FOUND: RefCell<Option<Option<Release>>> = const { RefCell::new(None) };
}

#[component]
pub(super) fn Version() -> Html {
    let (words, failures, about) = (use_words(), use_failures(), use_query(GetVersion {}, 0));
    let (found, asking) = (use_state(|| None::<Option<Release>>), use_state(|| false));
    let Some(Ok(about)) = about.answer else { return html! {} };
    let (set_found, set_asking) = (found.setter(), asking.setter());
    let check = move |_| {
        let (failures, set_found, set_asking) = (failures.clone(), set_found.clone(), set_asking.clone());
        set_asking.set(true);
        link::ask(CheckUpdate {}, move |result| {
            set_asking.set(false);
            set_found.set(failures.check(result));
        });
    };
    html! {
        <section class="settings-version">
            <h2 class="rule">{ t!(words, "settings-version") }</h2>
            <p><b data-testid="version">{ t!(words, "app-name") }{ " " }{ &about.version }</b></p>
            if about.has_feed {
                <button class="btn" disabled={*asking} data-testid="check-update" onclick={check}>
                    { t!(words, "update-check") }
                </button>
            }
            <p class="hint" role="status" data-testid="up-to-date">
                if *found == Some(None) { { t!(words, "update-none") } }
            </p>
            if let Some(Some(release)) = (*found).clone() {
                <Asking {release} onclose={found.sets(None)} />
            }
        </section>
    }
}

/// A line that shows only where there is a newer release. With no signal it says nothing.
#[component]
pub fn UpdateOffer() -> Html {
    let (words, redraw, open) = (use_words(), use_force_update(), use_state(|| false));
    use_effect_with((), move |()| {
        if FOUND.with_borrow(Option::is_none) {
            link::ask(CheckUpdate {}, move |result| {
                FOUND.set(Some(result.ok().flatten()));
                redraw.force_update();
            });
        }
    });
    let Some(release) = FOUND.with_borrow(Clone::clone).flatten() else { return html! {} };
    html! {
        <>
            <button class="link update-offer" data-testid="update-offer" onclick={open.sets(true)}>
                <Icon name="i-upgrade" />{ t!(words, "update-offer", version = &release.version) }
            </button>
            if *open { <Asking {release} onclose={open.sets(false)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AskingProps {
    release: Release,
    onclose: Callback<()>,
}

#[component]
fn Asking(AskingProps { release, onclose }: &AskingProps) -> Html {
    let (words, failures, busy, link) = (use_words(), use_failures(), use_state(|| false), use_state(|| None));
    let (request, set_busy, set_link) =
        (AcceptUpdate { version: release.version.clone() }, busy.setter(), link.setter());
    let accept = move |_| {
        let (request, failures, set_busy, set_link) =
            (request.clone(), failures.clone(), set_busy.clone(), set_link.clone());
        set_busy.set(true);
        // An install ends with a restart, so whatever is being stored comes first.
        link::after_changes(move || {
            link::ask(request, move |result| {
                set_busy.set(false);
                if let Some(Taken::Link(page)) = failures.check(result) {
                    set_link.set(Some(page));
                }
            });
        });
    };
    html! {
        <Dialog
            title={t!(words, "update-title", version = &release.version)}
            sticky={*busy}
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
