//! The pages, searched or sorted by kind, and the ways to a new one.

use strum::VariantArray;
use taverna_api::{
    ids::PageId,
    journal::{Page, PageCard, PageKind, SearchPages, Section},
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{Journal, day::today, heading, icon, is_record, writing::UnsavedPages};
use crate::{
    kit::{Caution, Chip, Dialog, EmptyBinButton, Go, Icon, Radios, Relief, Search, Sets, both},
    link::{use_query, use_words},
};

/// So many pages are drawn at first, and so many more each time.
const SHOWN: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    New,
    Bin,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: Journal,
    pub open: Option<PageId>,
}

#[component]
pub(super) fn List(Props { journal, open }: &Props) -> Html {
    let (words, query, only) = (use_words(), use_state(String::new), use_state(|| None));
    let (panel, drawn) = (use_state_eq(|| None), use_state(|| SHOWN));
    let found = use_query(SearchPages { hero: journal.hero, query: (*query).clone() }, journal.version);
    let show = use_callback(panel.setter(), |to: Option<Panel>, panel| panel.set(to));
    use_effect_with((*open, show.clone()), |(_, show)| show.emit(None));

    let searching = !query.trim().is_empty();
    let results = found.answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let cards: &[PageCard] = if searching { results.map_or(&[], |it| it) } else { &journal.cards };
    let shown: Vec<_> =
        cards.iter().filter(|it| !it.binned && !it.damaged && only.is_none_or(|kind| it.kind == kind)).collect();
    let binned: Vec<_> = journal.cards.iter().filter(|card| card.binned).collect();
    let chip = |kind: Option<PageKind>| {
        let testid = kind.map_or("only-all".to_owned(), |kind| format!("only-{kind}"));
        html! { <Chip on={*only == kind} {testid} onclick={only.sets(kind)}>{ plural(&words, kind) }</Chip> }
    };
    html! {
        <section class="journal-list stack">
            <div class="journal-new">
                <button
                    class="cta"
                    data-testid="new-session"
                    onclick={journal.creates(blank(&words, journal, PageKind::Session), true)}
                >
                    { t!(words, "journal-new-session") }
                </button>
                <button class="btn btn-square" data-testid="new-page" onclick={show.reform(|_| Some(Panel::New))}>
                    <Icon name="plus" /><small>{ t!(words, "journal-new-other") }</small>
                </button>
            </div>
            <UnsavedPages {journal} open={*open} />
            for card in journal.cards.iter().filter(|card| card.damaged) {
                <Caution
                    lead={t!(words, "journal-damaged", title = heading(&words, card.kind, &card.title))}
                    detail={t!(words, "journal-damaged-hint")}
                />
            }
            if journal.kept().next().is_some() {
                <Search label={t!(words, "journal-search")} onsearch={query.setting()} />
                <Radios class="chips chips-row" label={t!(words, "journal-kinds")}>
                    { chip(None) }
                    for &kind in PageKind::VARIANTS { { chip(Some(kind)) } }
                </Radios>
                if let Some(Err(error)) = &found.answer {
                    <Caution lead={words.error(error)} />
                } else if shown.is_empty() {
                    <p class="hint journal-none" role="status" data-testid="none-found">
                        { if searching { t!(words, "none-found") } else { t!(words, "journal-none-of-kind") } }
                    </p>
                }
            }
            <nav class="leaves" aria-label={t!(words, "tab-journal")} data-testid="pages">
                for card in shown.iter().take(*drawn) {
                    { row(&words, journal, card, *open == Some(card.id)) }
                }
            </nav>
            if shown.len() > *drawn {
                <button class="link" data-testid="more" onclick={drawn.sets(*drawn + SHOWN)}>
                    { t!(words, "more") }{ " · " }{ shown.len() - *drawn }
                </button>
            }
            if !binned.is_empty() {
                <button class="link" data-testid="bin" onclick={show.reform(|_| Some(Panel::Bin))}>
                    { t!(words, "roster-bin") }{ " · " }{ binned.len() }
                </button>
            }
            if *panel == Some(Panel::New) {
                <Dialog title={t!(words, "journal-new-title")} testid="new-dialog" onclose={show.reform(|()| None)}>
                    <div class="kinds journal-kinds">
                        for &kind in PageKind::VARIANTS.iter().filter(|kind| **kind != PageKind::Session) {
                            <button
                                class="plate"
                                data-testid={format!("new-{kind}")}
                                onclick={journal.creates(blank(&words, journal, kind), true)}
                            >
                                <Relief name={icon(kind)} />{ words.of(kind) }
                            </button>
                        }
                    </div>
                </Dialog>
            } else if *panel == Some(Panel::Bin) {
                <Dialog title={t!(words, "roster-bin")} testid="bin-dialog" onclose={show.reform(|()| None)}>
                    for card in &binned {
                        <div key={card.id.to_string()} class="leaf-binned">
                            { row(&words, journal, card, false) }
                            <button
                                class="btn"
                                data-testid="restore"
                                onclick={both(journal.restores(card.id), show.reform(|()| None))}
                            >
                                { t!(words, "roster-restore") }
                            </button>
                        </div>
                    }
                    <EmptyBinButton
                        text={t!(words, "bin-empty-pages", count = binned.len())}
                        onempty={both(journal.empties_bin(), show.reform(|()| None))}
                    />
                </Dialog>
            }
        </section>
    }
}

/// A link to a page, with its excerpt.
pub(super) fn row(words: &Words, journal: &Journal, card: &PageCard, current: bool) -> Html {
    let aside = match card.kind {
        PageKind::Quest => Some(words.of(card.state)),
        kind if is_record(kind) => Some(words.of(kind)),
        _ => card.day.map(|day| words.short_day(day)),
    };
    html! {
        <Go key={card.id.to_string()} class="leaf" to={journal.route(card.id)} {current} testid="page-card">
            <Icon name={icon(card.kind)} />
            <b data-testid="page-title">{ heading(words, card.kind, &card.title) }</b>
            <small data-state={(card.kind == PageKind::Quest).then(|| card.state.to_string())}>
                { aside.unwrap_or_default() }
            </small>
            if !card.excerpt.is_empty() {
                <span data-testid="excerpt">
                    for span in &card.excerpt { if span.marked { <mark>{ &span.text }</mark> } else { { &span.text } } }
                </span>
            }
        </Go>
    }
}

fn blank(words: &Words, journal: &Journal, kind: PageKind) -> Page {
    let number = journal.kept().filter(|card| card.kind == PageKind::Session).count() + 1;
    let title =
        if kind == PageKind::Session { t!(words, "journal-session-title", number = number) } else { String::new() };
    Page { kind, title, day: (!is_record(kind)).then(today), ..Page::default() }
}

fn plural(words: &Words, kind: Option<PageKind>) -> String {
    match kind {
        None => t!(words, "journal-all"),
        Some(PageKind::Session) => t!(words, "journal-sessions"),
        Some(PageKind::Npc) => words.of(Section::Npcs),
        Some(PageKind::Place) => words.of(Section::Places),
        Some(PageKind::Quest) => words.of(Section::Quests),
        Some(PageKind::Note) => words.of(Section::Notes),
    }
}
