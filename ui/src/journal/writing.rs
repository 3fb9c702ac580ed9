//! A page as it is being typed. Each change is sent at once, and those made meanwhile go together in the next.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gloo_timers::callback::Timeout;
use taverna_api::{
    Error,
    ids::{HeroId, PageId},
    journal::{Page, SavePage},
};
use taverna_locales::t;
use yew::{html::ImplicitClone, prelude::*};

use super::{Journal, heading};
use crate::{
    kit::{Caution, Go, Icon},
    link::{self, use_words},
};

/// A save that failed is tried again after so long, also once its page has been left.
const RETRY_MS: u32 = 5000;

struct Draft {
    page: Page,
    /// The stored revision that it was made from, or 0.
    revision: u32,
    /// A save is in the queue, and has not yet taken the page.
    queued: bool,
    unanswered: u32,
    failure: Option<Error>,
    retry: Option<Timeout>,
}

type Shared = Rc<RefCell<Draft>>;

thread_local! {
    /// What is not yet stored, so that it is still there when the player comes back to its page.
    static UNSAVED: RefCell<HashMap<(HeroId, PageId), Shared>> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Writing {
    key: (HeroId, PageId),
    draft: Shared,
    redraw: UseForceUpdateHandle,
}

impl ImplicitClone for Writing {}

/// It changes in place, so whatever holds it is drawn again with its owner.
impl PartialEq for Writing {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// A later `revision` of the stored page takes the place of what is shown, unless something typed is still unsaved.
#[hook]
pub(super) fn use_writing(hero: HeroId, id: PageId, stored: &Page, revision: u32) -> Writing {
    let fresh = || Draft { page: stored.clone(), revision, queued: false, unanswered: 0, failure: None, retry: None };
    let unsaved = || UNSAVED.with_borrow(|all| all.get(&(hero, id)).cloned());
    let draft = (*use_state(|| unsaved().unwrap_or_else(|| Rc::new(RefCell::new(fresh()))))).clone();
    let writing = Writing { key: (hero, id), draft, redraw: use_force_update() };
    if unsaved().is_none() && writing.draft.borrow().revision < revision {
        writing.draft.replace(fresh());
    }
    writing
}

/// A page of this hero's whose very first save failed.
pub(super) fn never_stored(hero: HeroId) -> Option<PageId> {
    let is_lost = |draft: &Draft| draft.revision == 0 && draft.failure.is_some();
    UNSAVED
        .with_borrow(|all| all.iter().find(|(key, draft)| key.0 == hero && is_lost(&draft.borrow())).map(|it| it.0.1))
}

impl Writing {
    pub fn page(&self) -> Page {
        self.draft.borrow().page.clone()
    }

    pub fn edits<T: 'static>(&self, change: impl Fn(&mut Page, T) + 'static) -> Callback<T> {
        let writing = self.clone();
        Callback::from(move |value| {
            change(&mut writing.draft.borrow_mut().page, value);
            writing.save();
        })
    }

    fn save(&self) {
        let Self { key: key @ (hero, id), draft, redraw } = self.clone();
        if !std::mem::replace(&mut draft.borrow_mut().queued, true) {
            draft.borrow_mut().unanswered += 1;
            UNSAVED.with_borrow_mut(|all| all.insert(key, draft.clone()));
            let (sent, again) = (draft.clone(), self.clone());
            let make = move || {
                let mut draft = sent.borrow_mut();
                draft.queued = false;
                SavePage { hero, id, page: draft.page.clone(), over: draft.revision }
            };
            link::send_in_turn(make, move |result| {
                let mut changed = draft.borrow_mut();
                changed.unanswered -= 1;
                changed.failure = result.map(|revision| changed.revision = revision).err();
                // A page that was refused would only be refused again.
                let may_pass = changed.failure.as_ref().is_some_and(|error| !matches!(error, Error::Refused { .. }));
                changed.retry = may_pass.then(|| Timeout::new(RETRY_MS, move || again.save()));
                if changed.unanswered == 0 && changed.failure.is_none() {
                    UNSAVED.with_borrow_mut(|all| all.remove(&key));
                }
                drop(changed);
                redraw.force_update();
            });
        }
        self.redraw.force_update();
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub writing: Writing,
}

#[component]
pub(super) fn Status(Props { writing }: &Props) -> Html {
    let (words, draft) = (use_words(), writing.draft.borrow());
    html! {
        <small class="journal-status" data-testid="save-state">
            if draft.failure.is_some() {
                <Icon name="alert" />{ t!(words, "journal-unsaved") }
            } else if draft.unanswered > 0 {
                { t!(words, "journal-saving") }
            } else if draft.revision > 0 {
                <Icon name="check" />{ t!(words, "journal-saved") }
            }
        </small>
    }
}

#[component]
pub(super) fn Failure(Props { writing }: &Props) -> Html {
    let (words, failure) = (use_words(), writing.draft.borrow().failure.clone());
    html! {
        <div class="journal-failure" role="alert">
            if let Some(error) = failure {
                <Caution lead={words.error(&error)}>
                    <button class="btn" data-testid="retry" onclick={writing.edits(|_, _| ())}>
                        { t!(words, "failure-retry") }
                    </button>
                </Caution>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct UnsavedProps {
    pub journal: Journal,
    /// This page has a warning of its own.
    pub open: Option<PageId>,
}

/// A warning for each page that was left while it could not be saved.
#[component]
pub(super) fn UnsavedPages(UnsavedProps { journal, open }: &UnsavedProps) -> Html {
    let (words, redraw) = (use_words(), use_force_update());
    // The last save of a page that has just been left may yet fail.
    use_effect_with(*open, move |_| link::after_changes(move || redraw.force_update()));
    let warning = |(&(hero, id), draft): (&(HeroId, PageId), &Shared)| {
        let draft = draft.borrow();
        let error = draft.failure.as_ref().filter(|_| hero == journal.hero && Some(id) != *open)?;
        let title = heading(&words, draft.page.kind, &draft.page.title);
        Some(html! {
            <Caution lead={t!(words, "journal-unsaved-page", title = title)} detail={words.error(error)}>
                if draft.revision > 0 {
                    <Go class="btn" to={journal.route(id)} testid="open-unsaved">{ t!(words, "journal-open") }</Go>
                }
            </Caution>
        })
    };
    UNSAVED.with_borrow(|all| all.iter().filter_map(warning).collect())
}
