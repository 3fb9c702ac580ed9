//! The list of pages, with its search, its filter by kind, and the buttons that create a page.

use strum::VariantArray;
use taverna_api::{
    ids::PageId,
    journal::{Page, PageCard, PageKind, SearchPages, Section},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{JournalHandle, autosave::UnsavedPages, day::today, display_title, icon, is_named_entity};
use crate::{
    client::{use_query, use_words},
    kit::{
        Caution, Chip, Dialog, EmbossedIcon, EmptyBinButton, Icon, NavLink, RadioGroup, SearchField, StateCallbacks,
        emit_both,
    },
};

/// The number of pages that are listed at first, and that each press of "More" adds.
const ROWS_PER_BATCH: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    New,
    Bin,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: JournalHandle,
    pub open: Option<PageId>,
}

#[component]
pub(super) fn JournalPageList(Props { journal, open }: &Props) -> Html {
    let (words, query, kind_filter) = (use_words(), use_state(String::new), use_state(|| None));
    let (panel, row_limit) = (use_state_eq(|| None), use_state(|| ROWS_PER_BATCH));
    let search = use_query(SearchPages { hero: journal.hero, query: (*query).clone() }, journal.version);
    let show = use_callback(panel.setter(), |next_panel: Option<Panel>, panel| panel.set(next_panel));
    use_effect_with((*open, show.clone()), |(_, show)| show.emit(None));

    let searching = !query.trim().is_empty();
    let results = search.result.as_ref().and_then(|result| result.as_ref().ok());
    let cards: &[PageCard] = if searching { results.map_or(&[], |it| it) } else { &journal.cards };
    let matching: Vec<_> =
        cards.iter().filter(|it| !it.binned && !it.damaged && kind_filter.is_none_or(|kind| it.kind == kind)).collect();
    let binned: Vec<_> = journal.cards.iter().filter(|card| card.binned).collect();
    let chip = |kind: Option<PageKind>| {
        let testid = kind.map_or("only-all".to_owned(), |kind| format!("only-{kind}"));
        html! {
            <Chip on={*kind_filter == kind} {testid} onclick={kind_filter.sets(kind)}>
                { filter_label(&words, kind) }
            </Chip>
        }
    };
    html! {
        <section class="journal-list stack">
            <div class="journal-new">
                <button
                    class="cta"
                    data-testid="new-session"
                    onclick={journal.creates(blank_page(&words, journal, PageKind::Session), true)}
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
                    lead={t!(words, "journal-damaged", title = display_title(&words, card.kind, &card.title))}
                    detail={t!(words, "journal-damaged-hint")}
                />
            }
            if journal.active_cards().next().is_some() {
                <SearchField label={t!(words, "journal-search")} onsearch={query.set_callback()} />
                <RadioGroup class="chips chips-row" label={t!(words, "journal-kinds")}>
                    { chip(None) }
                    for &kind in PageKind::VARIANTS { { chip(Some(kind)) } }
                </RadioGroup>
                if let Some(Err(error)) = &search.result {
                    <Caution lead={words.error(error)} />
                } else if matching.is_empty() {
                    <p class="hint journal-none" role="status" data-testid="none-found">
                        { if searching { t!(words, "none-found") } else { t!(words, "journal-none-of-kind") } }
                    </p>
                }
            }
            <nav class="leaves" aria-label={t!(words, "tab-journal")} data-testid="pages">
                for card in matching.iter().take(*row_limit) {
                    { page_row(&words, journal, card, *open == Some(card.id)) }
                }
            </nav>
            if matching.len() > *row_limit {
                <button class="link" data-testid="more" onclick={row_limit.sets(*row_limit + ROWS_PER_BATCH)}>
                    { t!(words, "more") }{ " · " }{ matching.len() - *row_limit }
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
                                onclick={journal.creates(blank_page(&words, journal, kind), true)}
                            >
                                <EmbossedIcon name={icon(kind)} />{ words.name_of(kind) }
                            </button>
                        }
                    </div>
                </Dialog>
            } else if *panel == Some(Panel::Bin) {
                <Dialog title={t!(words, "roster-bin")} testid="bin-dialog" onclose={show.reform(|()| None)}>
                    for card in &binned {
                        <div key={card.id.to_string()} class="leaf-binned">
                            { page_row(&words, journal, card, false) }
                            <button
                                class="btn"
                                data-testid="restore"
                                onclick={emit_both(journal.restores(card.id), show.reform(|()| None))}
                            >
                                { t!(words, "roster-restore") }
                            </button>
                        </div>
                    }
                    <EmptyBinButton
                        text={t!(words, "bin-empty-pages", count = binned.len())}
                        onempty={emit_both(journal.empties_bin(), show.reform(|()| None))}
                    />
                </Dialog>
            }
        </section>
    }
}

/// Renders a link to a page, with the page's excerpt.
pub(super) fn page_row(words: &Words, journal: &JournalHandle, card: &PageCard, current: bool) -> Html {
    let detail = match card.kind {
        PageKind::Quest => Some(words.name_of(card.state)),
        kind if is_named_entity(kind) => Some(words.name_of(kind)),
        _ => card.day.map(|day| words.short_day(day)),
    };
    let class = classes!("leaf", card.excerpt.is_empty().then_some("leaf-short"));
    html! {
        <NavLink key={card.id.to_string()} {class} to={journal.route(card.id)} {current} testid="page-card">
            <Icon name={icon(card.kind)} />
            <b data-testid="page-title">{ display_title(words, card.kind, &card.title) }</b>
            <small data-state={(card.kind == PageKind::Quest).then(|| card.state.to_string())}>
                { detail.unwrap_or_default() }
            </small>
            if !card.excerpt.is_empty() {
                <span data-testid="excerpt">
                    for span in &card.excerpt { if span.marked { <mark>{ &span.text }</mark> } else { { &span.text } } }
                </span>
            }
        </NavLink>
    }
}

fn blank_page(words: &Words, journal: &JournalHandle, kind: PageKind) -> Page {
    let number = journal.active_cards().filter(|card| card.kind == PageKind::Session).count() + 1;
    let title =
        if kind == PageKind::Session { t!(words, "journal-session-title", number = number) } else { String::new() };
    Page { kind, title, day: (!is_named_entity(kind)).then(today), ..Page::default() }
}

fn filter_label(words: &Words, kind: Option<PageKind>) -> String {
    match kind {
        None => t!(words, "journal-all"),
        Some(PageKind::Session) => t!(words, "journal-sessions"),
        Some(PageKind::Npc) => words.name_of(Section::Npcs),
        Some(PageKind::Place) => words.name_of(Section::Places),
        Some(PageKind::Quest) => words.name_of(Section::Quests),
        Some(PageKind::Note) => words.name_of(Section::Notes),
    }
}
