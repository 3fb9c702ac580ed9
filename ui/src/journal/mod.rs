//! The journal (the Diário): a list of pages and the open page. A desktop shows them side by side, and a phone shows
//! one at a time.

mod autosave;
mod day;
mod links;
mod list;
mod loot;
mod mention_text_area;
mod page;
mod pictures;
mod quick_note;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    Event,
    ids::{HeroId, PageId},
    journal::{BinPage, EmptyPageBin, ListPages, Page, PageCard, PageKind, SavePage},
};
use taverna_i18n::{Words, t};
use uuid::Uuid;
use yew::{html::ImplicitClone, prelude::*};
use yew_router::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::{self, Failures, use_events, use_failures, use_last_good, use_query, use_words},
    kit::{Caution, EmptyState, Icon, TimedToast},
    play::{Play, use_seat_context},
    route::{Route, Tab},
};

pub use day::today;
pub use mention_text_area::MentionTextArea;
pub use quick_note::QuickNoteDialog;

/// Every keystroke changes the journal, so the data derived from its text is refetched only after a pause this long.
const REFRESH_DELAY_MS: u32 = 300;

/// The handle through which the journal's components act.
#[derive(Clone, PartialEq)]
struct JournalHandle {
    hero: HeroId,
    /// The cards of all pages, including those in the bin, most recent first.
    cards: Rc<Vec<PageCard>>,
    /// A counter that increases whenever any page may have changed.
    version: u32,
    failures: Failures,
    navigator: Option<Navigator>,
    /// Receives the id and title of a page that was just moved to the bin, or `None` to hide the toast about it.
    onbinned: Callback<Option<(PageId, String)>>,
}

impl ImplicitClone for JournalHandle {}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub page: Option<PageId>,
}

#[component]
pub fn JournalTab(Props { play, page }: &Props) -> Html {
    let (words, hero, version, binned) = (use_words(), play.view.id, use_state(|| 0_u32), use_state(|| None));
    let (list, pending_refresh) = (use_query(ListPages { hero }, *version), use_mut_ref(|| (0_u32, None)));
    let set_version = version.setter();
    use_events(move |event| {
        if *event == (Event::JournalChanged { hero }) || matches!(event, Event::Resumed | Event::HomebrewChanged) {
            let (next, set_version) = (pending_refresh.borrow().0.wrapping_add(1), set_version.clone());
            pending_refresh.replace((next, Some(Timeout::new(REFRESH_DELAY_MS, move || set_version.set(next)))));
        }
    });
    let refetch = list.refetch.clone();
    let onbinned = use_callback(binned.setter(), move |page, binned| {
        binned.set(page);
        refetch.emit(());
    });
    let is_lent = use_seat_context().is_some_and(|it| it.view.is_lent);
    let (cards, failures, navigator) = (use_last_good(&list), use_failures(), use_navigator());
    let Some(cards) = cards else {
        return html! { if let Some(Err(error)) = &list.result { <Caution lead={words.error(error)} /> } else { <OutOfReach /> } };
    };
    let journal = JournalHandle { hero, cards, version: *version, failures, navigator, onbinned };
    let is_empty = journal.active_cards().next().is_none();
    let (title, text) = if is_empty {
        (t!(words, "journal-empty-title"), t!(words, "journal-empty-text"))
    } else {
        (t!(words, "journal-pick-title"), t!(words, "journal-pick-text"))
    };
    let kept_where = if is_browser_seat() { t!(words, "browser-journal") } else { t!(words, "browsers-journal") };
    html! {
        <>
        if is_lent && page.is_none() { <p class="hint journal-kept" role="note" data-testid="journal-kept">{ kept_where }</p> }
        <main
            class={classes!("journal", page.map(|_| "journal-open"), is_empty.then_some("journal-blank"))}
        >
            <list::JournalPageList journal={&journal} open={*page} />
            <div class="journal-leaf">
                if let Some(id) = *page {
                    <page::PageLoader key={id.to_string()} journal={&journal} {play} {id} />
                } else {
                    <EmptyState icon="i-open-book" {title} {text} />
                }
            </div>
            <TimedToast
                text={binned.as_ref().map(|(_, title)| t!(words, "journal-deleted", title = title))}
                icon="i-trash-can"
                class="journal-toast"
                onexpire={journal.onbinned.reform(|()| None)}
            >
                if let Some((id, _)) = *binned {
                    <button onclick={journal.restores(id)}><Icon name="undo" />{ t!(words, "history-undo") }</button>
                }
            </TimedToast>
        </main>
        </>
    }
}

/// Stands in for pages that cannot be loaded while a browser is cut off.
#[component]
fn OutOfReach() -> Html {
    let (words, is_cut_off) = (use_words(), client::use_is_cut_off());
    html! { if is_cut_off { <EmptyState icon="i-open-book" title={t!(words, "browser-journal-away-title")} text={t!(words, "browser-journal-away")} /> } }
}

impl JournalHandle {
    fn active_cards(&self) -> impl Iterator<Item = &PageCard> {
        self.cards.iter().filter(|card| !card.binned && !card.damaged)
    }

    fn route(&self, page: PageId) -> Route {
        Route::JournalPage { id: self.hero, page }
    }

    fn list_route(&self) -> Route {
        Route::Hero { id: self.hero, tab: Tab::Journal }
    }

    /// Returns a callback that creates the page. The id is chosen when the button is rendered, so that a double tap
    /// creates only one page.
    fn creates<E: 'static>(&self, page: Page, opens_page: bool) -> Callback<E> {
        let (journal, id) = (self.clone(), PageId(Uuid::new_v4()));
        Callback::from(move |_| {
            let journal = journal.clone();
            client::send_with_retry(SavePage { hero: journal.hero, id, page: page.clone(), over: 0 }, move |result| {
                if let Some(navigator) =
                    journal.failures.check(result).and(journal.navigator.as_ref()).filter(|_| opens_page)
                {
                    navigator.replace(&journal.route(id));
                }
            });
        })
    }

    fn moves_to_bin<E: 'static>(&self, page: PageId, title: String) -> Callback<E> {
        self.sets_bin(page, Some(title))
    }

    fn restores<E: 'static>(&self, page: PageId) -> Callback<E> {
        self.sets_bin(page, None)
    }

    fn empties_bin(&self) -> Callback<()> {
        let journal = self.clone();
        Callback::from(move |()| {
            let pages = journal.cards.iter().filter(|card| card.binned).map(|card| card.id).collect();
            let handle = journal.clone();
            journal.failures.send(EmptyPageBin { hero: journal.hero, pages }, move |()| {
                // The page that is open may have been in the bin.
                handle.navigator.iter().for_each(|it| it.replace(&handle.list_route()));
                handle.onbinned.emit(None);
            });
        })
    }

    /// Returns a callback that moves the page to the bin if `title` is given, and otherwise restores it.
    fn sets_bin<E: 'static>(&self, page: PageId, title: Option<String>) -> Callback<E> {
        let journal = self.clone();
        Callback::from(move |_| {
            let (handle, title) = (journal.clone(), title.clone());
            journal.failures.send(BinPage { hero: journal.hero, page, binned: title.is_some() }, move |()| {
                if title.is_some() {
                    handle.navigator.iter().for_each(|it| it.replace(&handle.list_route()));
                }
                handle.onbinned.emit(title.map(|title| (page, title)));
            });
        })
    }
}

fn icon(kind: PageKind) -> &'static str {
    match kind {
        PageKind::Session => "i-open-book",
        PageKind::Npc => "i-cowled",
        PageKind::Place => "i-castle",
        PageKind::Quest => "i-treasure-map",
        PageKind::Note => "i-quill-ink",
    }
}

/// Returns the title to show for a page. An untitled note is simply labelled as a note, since notes need no title.
fn display_title(words: &Words, kind: PageKind, title: &str) -> String {
    match (title.trim(), kind) {
        ("", PageKind::Note) => t!(words, "page-note"),
        ("", _) => t!(words, "journal-untitled"),
        (title, _) => title.to_owned(),
    }
}

/// Returns whether pages of this kind describe a named person, place or quest, instead of the events of a day.
fn is_named_entity(kind: PageKind) -> bool {
    matches!(kind, PageKind::Npc | PageKind::Place | PageKind::Quest)
}
