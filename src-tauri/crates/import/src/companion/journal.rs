//! Reads the journal's sessions.

use taverna_api::{
    journal::{Day, MAX_PAGES, Page, PageKind, Section},
    report::OmissionReason,
};
use taverna_i18n::t;

use crate::{json::JsonNode, pages::has_text, reporter::Reporter};

/// Each journal section, with its keys in a saved session and its key in `form`, which holds the session that is open.
const SECTIONS: [(Section, &[&str], &str); 4] = [
    (Section::Summary, &["diary", "notes"], "p-notas"),
    (Section::Npcs, &["npcs"], "p-npcs"),
    (Section::Quests, &["hooks"], "p-pendencias"),
    (Section::Notes, &["important"], "p-importantes"),
];

/// Returns the pages, oldest first. A session with no title, date or text is skipped.
pub fn read(snapshot: JsonNode, reporter: &mut Reporter) -> Vec<Page> {
    let paths = ["journal.sessions", "__journal.sessions", "state.journalSessions"];
    let sessions = paths.iter().map(|path| snapshot.at(path).list()).find(|list| !list.is_empty()).unwrap_or_default();
    let mut pages = Vec::new();
    for (index, session) in sessions.iter().rev().enumerate() {
        let title = Some(session.at("title").one_line()).filter(|it| !it.is_empty());
        if index >= MAX_PAGES {
            reporter.left_out(title.as_deref().unwrap_or("?"), OmissionReason::OverTheLimit);
            continue;
        }
        let is_titled = title.is_some();
        let page = Page {
            kind: PageKind::Session,
            title: title.unwrap_or_else(|| t!(reporter.words, "report-page-session", number = index + 1)),
            day: parse_day(&session.at("date").one_line()),
            sections: SECTIONS.map(|(section, keys, _)| (section, session.first_of(keys).text().to_owned())).into(),
            ..Page::default()
        };
        if is_titled || page.day.is_some() || has_text(&page) {
            pages.push(page);
        }
    }
    if sessions.is_empty() {
        let sections = SECTIONS.map(|(section, _, key)| (section, snapshot.at("form").at(key).text().to_owned()));
        let title = t!(reporter.words, "report-page-session", number = 1);
        pages.push(Page { kind: PageKind::Session, title, sections: sections.into(), ..Page::default() });
        pages.retain(has_text);
    }
    pages
}

/// Parses a date in the form DD/MM/YYYY.
fn parse_day(date: &str) -> Option<Day> {
    let [day, month, year] = date.split('/').collect::<Vec<_>>()[..] else { return None };
    Day::new(year.parse().ok().filter(|year| *year >= 1000)?, month.parse().ok()?, day.parse().ok()?)
}
