//! The journal's sessions.

use taverna_api::{
    journal::{Day, MOST_PAGES, Page, PageKind, Section},
    report::Omission,
};
use taverna_locales::t;

use crate::{json::Node, notes::Notes, pages::has_text};

/// Each section, with its keys in a session and its key in the form, which holds the session that is open.
const SECTIONS: [(Section, &[&str], &str); 4] = [
    (Section::Summary, &["diary", "notes"], "p-notas"),
    (Section::Npcs, &["npcs"], "p-npcs"),
    (Section::Quests, &["hooks"], "p-pendencias"),
    (Section::Notes, &["important"], "p-importantes"),
];

/// The oldest first. A session with no title, date or text makes no page.
pub fn read(snapshot: Node, notes: &mut Notes) -> Vec<Page> {
    let copies = ["journal.sessions", "__journal.sessions", "state.journalSessions"];
    let sessions = copies.iter().map(|path| snapshot.at(path).list()).find(|all| !all.is_empty()).unwrap_or_default();
    let mut pages = Vec::new();
    for (at, session) in sessions.iter().rev().enumerate() {
        let title = Some(session.at("title").line()).filter(|it| !it.is_empty());
        if at >= MOST_PAGES {
            notes.left_out(title.as_deref().unwrap_or("?"), Omission::OverTheLimit);
            continue;
        }
        let is_titled = title.is_some();
        let page = Page {
            kind: PageKind::Session,
            title: title.unwrap_or_else(|| t!(notes.words, "report-page-session", number = at + 1)),
            day: day(&session.at("date").line()),
            sections: SECTIONS.map(|(section, keys, _)| (section, session.first(keys).text().to_owned())).into(),
            ..Page::default()
        };
        if is_titled || page.day.is_some() || has_text(&page) {
            pages.push(page);
        }
    }
    if sessions.is_empty() {
        let sections = SECTIONS.map(|(section, _, key)| (section, snapshot.at("form").at(key).text().to_owned()));
        let title = t!(notes.words, "report-page-session", number = 1);
        pages.push(Page { kind: PageKind::Session, title, sections: sections.into(), ..Page::default() });
        pages.retain(has_text);
    }
    pages
}

/// DD/MM/YYYY.
fn day(date: &str) -> Option<Day> {
    let [day, month, year] = date.split('/').collect::<Vec<_>>()[..] else { return None };
    Day::new(year.parse().ok().filter(|year| *year >= 1000)?, month.parse().ok()?, day.parse().ok()?)
}
