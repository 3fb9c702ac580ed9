//! One open page. It is always editable.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    ids::PageId,
    journal::{OpenPage, PageKind, PageView, QuestState, Section},
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{
    Journal,
    day::DayField,
    heading, icon, is_record,
    links::{AppearsIn, Mentions, Relations},
    loot::Treasure,
    prose::Prose,
    writing::{Failure, Status, use_writing},
};
use crate::{
    kit::{Caution, Chip, Go, Icon, Radios, dom},
    link::{use_last_good, use_query, use_words},
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: Journal,
    pub play: Play,
    pub id: PageId,
}

#[component]
pub(super) fn Opened(Props { journal, play, id }: &Props) -> Html {
    let words = use_words();
    let request = OpenPage { hero: journal.hero, page: *id, language: words.language() };
    // Which of its treasure is taken is the hero's to say.
    let query = use_query(request.clone(), journal.version.wrapping_add(play.view.revision));
    let view = use_last_good(&query);
    html! {
        if let Some(view) = view {
            <Leaf {journal} {play} {request} {view} />
        } else if let Some(Err(error)) = &query.answer {
            <Caution lead={words.error(error)}>
                <Go class="btn" to={journal.list_route()}>{ t!(words, "back") }</Go>
            </Caution>
        }
    }
}

#[derive(PartialEq, Properties)]
struct LeafProps {
    journal: Journal,
    play: Play,
    request: OpenPage,
    view: Rc<PageView>,
}

#[component]
fn Leaf(LeafProps { journal, play, request, view }: &LeafProps) -> Html {
    let (words, id) = (use_words(), request.page);
    let (writing, title_field) = (use_writing(journal.hero, id, &view.page, view.revision), use_node_ref());
    let (page, focused) = (writing.page(), title_field.clone());
    let (kind, is_nameless) = (page.kind, page.title.is_empty());
    use_effect_with((), move |()| dom::focus(focused.cast().filter(|_| is_nameless && is_record(kind))));
    let title = if is_record(kind) { t!(words, "journal-name") } else { t!(words, "journal-title") };
    let sections = Section::VARIANTS
        .iter()
        .filter(|it| usual(kind).contains(it) || view.page.sections.contains_key(it) || page.sections.contains_key(it));
    let section = |&section: &Section| {
        html! {
            <div key={section.to_string()} class="journal-section" data-section={section.to_string()}>
                <Prose
                    label={words.of(section)}
                    hint={hint(&words, section)}
                    testid={format!("section-{section}")}
                    text={page.section(section).to_owned()}
                    cards={journal.cards.clone()}
                    onchange={writing.edits(move |page, text| _ = page.sections.insert(section, text))}
                />
                if section == Section::Treasure { <Treasure {play} from={request.clone()} loot={view.loot.clone()} /> }
            </div>
        }
    };
    html! {
        <article class="journal-page stack" data-kind={kind.to_string()} data-testid="page">
            <header>
                <Go
                    class="icon-btn phone"
                    to={journal.list_route()}
                    label={t!(words, "back")}
                    up=true
                    testid="to-pages"
                >
                    <Icon name="back" />
                </Go>
                <h2 class="label"><Icon name={icon(kind)} />{ words.of(kind) }</h2>
                <Status writing={&writing} />
                if !view.binned {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "journal-delete")}
                        data-testid="delete"
                        onclick={journal.bins(id, heading(&words, kind, &page.title))}
                    >
                        <Icon name="i-trash-can" />
                    </button>
                }
            </header>
            <Failure writing={&writing} />
            if view.binned {
                <Caution lead={t!(words, "journal-in-bin")}>
                    <button class="btn" onclick={journal.restores(id)}>{ t!(words, "roster-restore") }</button>
                </Caution>
            }
            <div class="journal-head">
                <input
                    ref={title_field}
                    class="journal-title"
                    autocomplete="off"
                    placeholder={title.clone()}
                    aria-label={title}
                    data-testid="title"
                    value={page.title.clone()}
                    oninput={writing.edits(|page, event: InputEvent| page.title = dom::typed(&event))}
                />
                if !is_record(kind) { <DayField day={page.day} onchange={writing.edits(|page, day| page.day = day)} /> }
                if kind == PageKind::Quest {
                    <Radios class="chips chips-even" label={t!(words, "journal-state")}>
                        for &state in QuestState::VARIANTS {
                            <Chip
                                on={state == page.state}
                                testid={format!("quest-{state}")}
                                onclick={writing.edits(move |page, _| page.state = state)}
                            >
                                { words.of(state) }
                            </Chip>
                        }
                    </Radios>
                }
            </div>
            <div class="journal-sections">{ for sections.map(section) }</div>
            <Mentions {journal} view={view.clone()} />
            if is_record(kind) { <Relations {journal} {id} view={view.clone()} writing={&writing} /> }
            if is_record(kind) || !view.appears_in.is_empty() { <AppearsIn {journal} view={view.clone()} /> }
        </article>
    }
}

fn usual(kind: PageKind) -> &'static [Section] {
    match kind {
        PageKind::Session => Section::VARIANTS,
        PageKind::Quest => &[Section::Summary, Section::Treasure],
        _ => &[Section::Notes],
    }
}

pub(super) fn hint(words: &Words, section: Section) -> String {
    match section {
        Section::Summary => t!(words, "journal-hint-summary"),
        Section::Npcs => t!(words, "journal-hint-npcs"),
        Section::Places => t!(words, "journal-hint-places"),
        Section::Quests => t!(words, "journal-hint-quests"),
        Section::Treasure => t!(words, "journal-hint-treasure"),
        Section::Notes => t!(words, "journal-hint-notes"),
    }
}
