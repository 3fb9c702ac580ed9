//! The Diário: a list of pages, beside the open one on a desktop and in turn with it on a phone.

mod day;
mod links;
mod list;
mod loot;
mod page;
mod prose;
mod quick;
mod writing;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
pub use quick::QuickNote;
use taverna_api::{
    Event,
    ids::{HeroId, PageId},
    journal::{BinPage, EmptyPageBin, ListPages, Page, PageCard, PageKind, SavePage},
};
use taverna_locales::{Words, t};
use uuid::Uuid;
use yew::{html::ImplicitClone, prelude::*};
use yew_router::prelude::*;

use crate::{
    kit::{Blank, Caution, Icon, Notice},
    link::{self, Failures, use_events, use_failures, use_last_good, use_query, use_words},
    route::{Route, Tab},
    sheet::Play,
};

/// Every key typed is a change, so what follows from the text is asked for at a pause.
const PAUSE_MS: u32 = 300;

/// The handle through which the journal's components act.
#[derive(Clone, PartialEq)]
struct Journal {
    hero: HeroId,
    /// The latest first, with those in the bin.
    cards: Rc<Vec<PageCard>>,
    /// Rises when any page may have changed.
    version: u32,
    failures: Failures,
    navigator: Option<Navigator>,
    /// With the page that has just gone to the bin.
    onbinned: Callback<Option<(PageId, String)>>,
}

impl ImplicitClone for Journal {}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub page: Option<PageId>,
}

#[component]
pub fn JournalTab(Props { play, page }: &Props) -> Html {
    let (words, hero, version, binned) = (use_words(), play.view.id, use_state(|| 0_u32), use_state(|| None));
    let (list, pause) = (use_query(ListPages { hero }, *version), use_mut_ref(|| (0_u32, None)));
    let outdate = version.setter();
    use_events(move |event| {
        if *event == (Event::JournalChanged { hero }) || matches!(event, Event::Resumed | Event::HomebrewChanged) {
            let (next, outdate) = (pause.borrow().0.wrapping_add(1), outdate.clone());
            pause.replace((next, Some(Timeout::new(PAUSE_MS, move || outdate.set(next)))));
        }
    });
    let again = list.again.clone();
    let onbinned = use_callback(binned.setter(), move |page, binned| {
        binned.set(page);
        again.emit(());
    });
    let (cards, failures, navigator) = (use_last_good(&list), use_failures(), use_navigator());
    let Some(cards) = cards else {
        return html! { if let Some(Err(error)) = &list.answer { <Caution lead={words.error(error)} /> } };
    };
    let journal = Journal { hero, cards, version: *version, failures, navigator, onbinned };
    let is_blank = journal.kept().next().is_none();
    let (title, text) = if is_blank {
        (t!(words, "journal-empty-title"), t!(words, "journal-empty-text"))
    } else {
        (t!(words, "journal-pick-title"), t!(words, "journal-pick-text"))
    };
    html! {
        <main
            class={classes!("journal", page.map(|_| "journal-open"), is_blank.then_some("journal-blank"))}
        >
            <list::List journal={&journal} open={*page} />
            <div class="journal-leaf">
                if let Some(id) = *page {
                    <page::Opened key={id.to_string()} journal={&journal} {play} {id} />
                } else {
                    <Blank icon="i-open-book" {title} {text} />
                }
            </div>
            <Notice
                text={binned.as_ref().map(|(_, title)| t!(words, "journal-deleted", title = title))}
                icon="i-trash-can"
                class="journal-toast"
                onover={journal.onbinned.reform(|()| None)}
            >
                if let Some((id, _)) = *binned {
                    <button onclick={journal.restores(id)}><Icon name="undo" />{ t!(words, "history-undo") }</button>
                }
            </Notice>
        </main>
    }
}

impl Journal {
    fn kept(&self) -> impl Iterator<Item = &PageCard> {
        self.cards.iter().filter(|card| !card.binned && !card.damaged)
    }

    fn route(&self, page: PageId) -> Route {
        Route::Page { id: self.hero, page }
    }

    fn list_route(&self) -> Route {
        Route::Hero { id: self.hero, tab: Tab::Journal }
    }

    /// The id is chosen as the button is drawn, so that a double tap makes one page.
    fn creates<E: 'static>(&self, page: Page, opens: bool) -> Callback<E> {
        let (journal, id) = (self.clone(), PageId(Uuid::new_v4()));
        Callback::from(move |_| {
            let journal = journal.clone();
            link::send_surely(SavePage { hero: journal.hero, id, page: page.clone(), over: 0 }, move |result| {
                if let Some(navigator) =
                    journal.failures.check(result).and(journal.navigator.as_ref()).filter(|_| opens)
                {
                    navigator.replace(&journal.route(id));
                }
            });
        })
    }

    fn bins<E: 'static>(&self, page: PageId, title: String) -> Callback<E> {
        self.sets_bin(page, Some(title))
    }

    fn restores<E: 'static>(&self, page: PageId) -> Callback<E> {
        self.sets_bin(page, None)
    }

    fn empties_bin(&self) -> Callback<()> {
        let journal = self.clone();
        Callback::from(move |()| {
            let pages = journal.cards.iter().filter(|card| card.binned).map(|card| card.id).collect();
            let after = journal.clone();
            journal.failures.send(EmptyPageBin { hero: journal.hero, pages }, move |()| {
                // The page that is open may have been in the bin.
                after.navigator.iter().for_each(|it| it.replace(&after.list_route()));
                after.onbinned.emit(None);
            });
        })
    }

    fn sets_bin<E: 'static>(&self, page: PageId, title: Option<String>) -> Callback<E> {
        let journal = self.clone();
        Callback::from(move |_| {
            let (after, title) = (journal.clone(), title.clone());
            journal.failures.send(BinPage { hero: journal.hero, page, binned: title.is_some() }, move |()| {
                if title.is_some() {
                    after.navigator.iter().for_each(|it| it.replace(&after.list_route()));
                }
                after.onbinned.emit(title.map(|title| (page, title)));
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

/// A note needs no title.
fn heading(words: &Words, kind: PageKind, title: &str) -> String {
    match (title.trim(), kind) {
        ("", PageKind::Note) => t!(words, "page-note"),
        ("", _) => t!(words, "journal-untitled"),
        (title, _) => title.to_owned(),
    }
}

/// Whether it is of someone or something, and not of a day.
fn is_record(kind: PageKind) -> bool {
    matches!(kind, PageKind::Npc | PageKind::Place | PageKind::Quest)
}
