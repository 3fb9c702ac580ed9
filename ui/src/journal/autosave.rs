//! Saves a page as it is typed. Each change is sent at once, and changes made during a save go together in the next.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gloo_timers::callback::Timeout;
use taverna_api::{
    Error,
    ids::{HeroId, PageId},
    journal::{Page, SavePage},
};
use taverna_i18n::t;
use yew::{html::ImplicitClone, prelude::*};

use super::{JournalHandle, display_title};
use crate::{
    browser::host,
    client::{self, use_words},
    kit::{Caution, Icon, NavLink},
};

/// The delay before a failed save is retried. The retries go on after the player has left the page.
const RETRY_MS: u32 = 5000;

struct PageDraft {
    page: Page,
    /// The stored revision on which this draft is based, or 0 if the page has never been stored.
    revision: u32,
    /// Whether a save is in the queue. It reads `page` only when it is sent, so it includes later changes.
    is_queued: bool,
    /// The number of saves that have no response yet.
    pending_saves: u32,
    failure: Option<Error>,
    retry: Option<Timeout>,
}

type SharedDraft = Rc<RefCell<PageDraft>>;

thread_local! {
    /// The drafts with unsaved changes, which are kept so that the player finds them on returning to the page.
    static UNSAVED: RefCell<HashMap<(HeroId, PageId), SharedDraft>> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Autosave {
    key: (HeroId, PageId),
    draft: SharedDraft,
    redraw: UseForceUpdateHandle,
}

impl ImplicitClone for Autosave {}

/// The draft is mutated in place, so handles never compare equal. A component that gets one as a prop therefore renders
/// whenever its parent does.
impl PartialEq for Autosave {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Returns the handle that edits and saves the page. A later `revision` of the stored page replaces the draft, unless
/// the draft has unsaved changes.
#[hook]
pub(super) fn use_autosave(hero: HeroId, id: PageId, stored: &Page, revision: u32) -> Autosave {
    let fresh =
        || PageDraft { page: stored.clone(), revision, is_queued: false, pending_saves: 0, failure: None, retry: None };
    let unsaved = || UNSAVED.with_borrow(|drafts| drafts.get(&(hero, id)).cloned());
    let draft = (*use_state(|| unsaved().unwrap_or_else(|| Rc::new(RefCell::new(fresh()))))).clone();
    let autosave = Autosave { key: (hero, id), draft, redraw: use_force_update() };
    if unsaved().is_none() && autosave.draft.borrow().revision < revision {
        autosave.draft.replace(fresh());
    }
    autosave
}

/// Returns a page of this hero's that has never been stored because saving it failed, if there is one.
pub(super) fn find_never_stored_page(hero: HeroId) -> Option<PageId> {
    let is_never_stored = |draft: &PageDraft| draft.revision == 0 && draft.failure.is_some();
    UNSAVED.with_borrow(|drafts| {
        drafts.iter().find(|(key, draft)| key.0 == hero && is_never_stored(&draft.borrow())).map(|it| it.0.1)
    })
}

/// A browser may be closed while it is cut off, so it keeps what is unsaved, and sends it on its next visit.
fn keep_in_browser((hero, id): (HeroId, PageId), draft: Option<&PageDraft>) {
    if host::is_browser_seat() {
        let request = draft.map(|it| SavePage { hero, id, page: it.page.clone(), over: it.revision });
        host::keep_unsaved_page(&id.to_string(), request.and_then(|it| serde_json::to_string(&it).ok()));
    }
}

impl Autosave {
    pub fn page(&self) -> Page {
        self.draft.borrow().page.clone()
    }

    pub fn edits<T: 'static>(&self, change: impl Fn(&mut Page, T) + 'static) -> Callback<T> {
        let autosave = self.clone();
        Callback::from(move |value| {
            change(&mut autosave.draft.borrow_mut().page, value);
            autosave.save();
        })
    }

    fn save(&self) {
        let Self { key: key @ (hero, id), draft, redraw } = self.clone();
        keep_in_browser(key, Some(&draft.borrow()));
        if !std::mem::replace(&mut draft.borrow_mut().is_queued, true) {
            draft.borrow_mut().pending_saves += 1;
            UNSAVED.with_borrow_mut(|drafts| drafts.insert(key, draft.clone()));
            let (queued_draft, for_retry) = (draft.clone(), self.clone());
            let make_request = move || {
                let mut draft = queued_draft.borrow_mut();
                draft.is_queued = false;
                SavePage { hero, id, page: draft.page.clone(), over: draft.revision }
            };
            client::send_deferred(make_request, move |result| {
                let mut state = draft.borrow_mut();
                state.pending_saves -= 1;
                state.failure = result.map(|revision| state.revision = revision).err();
                // A page that was refused would only be refused again.
                let should_retry = state.failure.as_ref().is_some_and(|error| !matches!(error, Error::Refused { .. }));
                state.retry = should_retry.then(|| Timeout::new(RETRY_MS, move || for_retry.save()));
                let is_saved = state.pending_saves == 0 && state.failure.is_none();
                if is_saved {
                    UNSAVED.with_borrow_mut(|drafts| drafts.remove(&key));
                }
                keep_in_browser(key, Some(&*state).filter(|_| !is_saved));
                drop(state);
                redraw.force_update();
            });
        }
        self.redraw.force_update();
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub autosave: Autosave,
}

#[component]
pub(super) fn SaveStatus(Props { autosave }: &Props) -> Html {
    let (words, draft) = (use_words(), autosave.draft.borrow());
    html! {
        <small class="journal-status" data-testid="save-state">
            if draft.failure.is_some() {
                <Icon name="alert" />{ t!(words, "journal-unsaved") }
            } else if draft.pending_saves > 0 {
                { t!(words, "journal-saving") }
            } else if draft.revision > 0 {
                <Icon name="check" />{ t!(words, "journal-saved") }
            }
        </small>
    }
}

#[component]
pub(super) fn SaveFailure(Props { autosave }: &Props) -> Html {
    let (words, failure) = (use_words(), autosave.draft.borrow().failure.clone());
    html! {
        <div class="journal-failure" role="alert">
            if let Some(error) = failure {
                <Caution lead={words.error(&error)}>
                    <button class="btn" data-testid="retry" onclick={autosave.edits(|_, _| ())}>
                        { t!(words, "failure-retry") }
                    </button>
                </Caution>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct UnsavedProps {
    pub journal: JournalHandle,
    /// The open page, which is skipped because it shows its own warning.
    pub open: Option<PageId>,
}

/// Shows a warning for each page that the player left while it could not be saved.
#[component]
pub(super) fn UnsavedPages(UnsavedProps { journal, open }: &UnsavedProps) -> Html {
    let (words, redraw) = (use_words(), use_force_update());
    // The last save of a page that has just been left may yet fail.
    use_effect_with(*open, move |_| client::after_changes(move || redraw.force_update()));
    let warning = |(&(hero, id), draft): (&(HeroId, PageId), &SharedDraft)| {
        let draft = draft.borrow();
        let error = draft.failure.as_ref().filter(|_| hero == journal.hero && Some(id) != *open)?;
        let title = display_title(&words, draft.page.kind, &draft.page.title);
        Some(html! {
            <Caution lead={t!(words, "journal-unsaved-page", title = title)} detail={words.error(error)}>
                if draft.revision > 0 {
                    <NavLink class="btn" to={journal.route(id)} testid="open-unsaved">
                        { t!(words, "journal-open") }
                    </NavLink>
                }
            </Caution>
        })
    };
    UNSAVED.with_borrow(|drafts| drafts.iter().filter_map(warning).collect())
}
