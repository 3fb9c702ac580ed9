//! The journal page that is open. It is always editable.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    ids::PageId,
    journal::{OpenPage, PageKind, PageView, QuestState, Section},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{
    JournalHandle,
    autosave::{SaveFailure, SaveStatus, use_autosave},
    day::DayField,
    display_title, icon, is_named_entity,
    links::{AppearsIn, Mentions, Relations},
    loot::LootList,
    mention_text_area::MentionTextArea,
    pictures::PagePictures,
};
use crate::{
    browser::dom,
    client::{use_last_good, use_query, use_words},
    kit::{Caution, Chip, Icon, NavLink, RadioGroup},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: JournalHandle,
    pub play: Play,
    pub id: PageId,
}

#[component]
pub(super) fn PageLoader(Props { journal, play, id }: &Props) -> Html {
    let words = use_words();
    let request = OpenPage { hero: journal.hero, page: *id, language: words.language() };
    // The hero records which of the page's treasure has been taken, so the query also depends on the hero's revision.
    let query = use_query(request.clone(), journal.version.wrapping_add(play.view.revision));
    let view = use_last_good(&query);
    html! {
        if let Some(view) = view {
            <PageEditor {journal} {play} {request} {view} />
        } else if let Some(Err(error)) = &query.result {
            <Caution lead={words.error(error)}>
                <NavLink class="btn" to={journal.list_route()}>{ t!(words, "back") }</NavLink>
            </Caution>
        } else {
            <super::OutOfReach />
        }
    }
}

#[derive(PartialEq, Properties)]
struct PageEditorProps {
    journal: JournalHandle,
    play: Play,
    request: OpenPage,
    view: Rc<PageView>,
}

#[component]
fn PageEditor(PageEditorProps { journal, play, request, view }: &PageEditorProps) -> Html {
    let (words, id) = (use_words(), request.page);
    let (autosave, title_field) = (use_autosave(journal.hero, id, &view.page, view.revision), use_node_ref());
    let (page, field_to_focus) = (autosave.page(), title_field.clone());
    let (kind, is_untitled) = (page.kind, page.title.is_empty());
    use_effect_with((), move |()| dom::focus(field_to_focus.cast().filter(|_| is_untitled && is_named_entity(kind))));
    let title_label = if is_named_entity(kind) { t!(words, "journal-name") } else { t!(words, "journal-title") };
    let language = words.language();
    let sections = Section::VARIANTS.iter().filter(|it| {
        default_sections(kind).contains(it) || view.page.sections.contains_key(it) || page.sections.contains_key(it)
    });
    let render_section = |&section: &Section| {
        html! {
            <div key={section.to_string()} class="journal-section" data-section={section.to_string()}>
                <MentionTextArea
                    label={words.name_of(section)}
                    hint={section_placeholder(&words, section)}
                    testid={format!("section-{section}")}
                    text={page.section(section).to_owned()}
                    cards={journal.cards.clone()}
                    onchange={autosave.edits(move |page, text| {
                        page.language = page.language.or((section == Section::Treasure).then_some(language));
                        page.sections.insert(section, text);
                    })}
                />
                if section == Section::Treasure {
                    <LootList {play} page_request={request.clone()} loot={view.loot.clone()} />
                }
            </div>
        }
    };
    html! {
        <article class="journal-page stack" data-kind={kind.to_string()} data-testid="page">
            <header>
                <NavLink
                    class="icon-btn phone"
                    to={journal.list_route()}
                    label={t!(words, "back")}
                    is_back=true
                    testid="to-pages"
                >
                    <Icon name="back" />
                </NavLink>
                <h2 class="label"><Icon name={icon(kind)} />{ words.name_of(kind) }</h2>
                <SaveStatus autosave={&autosave} />
                if !view.binned {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "journal-delete")}
                        data-testid="delete"
                        onclick={journal.moves_to_bin(id, display_title(&words, kind, &page.title))}
                    >
                        <Icon name="i-trash-can" />
                    </button>
                }
            </header>
            <SaveFailure autosave={&autosave} />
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
                    placeholder={title_label.clone()}
                    aria-label={title_label}
                    data-testid="title"
                    value={page.title.clone()}
                    oninput={autosave.edits(|page, event: InputEvent| page.title = dom::input_value(&event))}
                />
                if !is_named_entity(kind) {
                    <DayField day={page.day} onchange={autosave.edits(|page, day| page.day = day)} />
                }
                if kind == PageKind::Quest {
                    <RadioGroup class="chips chips-even" label={t!(words, "journal-state")}>
                        for &state in QuestState::VARIANTS {
                            <Chip
                                on={state == page.state}
                                testid={format!("quest-{state}")}
                                onclick={autosave.edits(move |page, _| page.state = state)}
                            >
                                { words.name_of(state) }
                            </Chip>
                        }
                    </RadioGroup>
                }
            </div>
            <div class="journal-sections">{ for sections.map(render_section) }</div>
            <PagePictures
                pictures={page.pictures.clone()}
                onadd={autosave.edits(|page, id| page.pictures.extend((!page.pictures.contains(&id)).then_some(id)))}
                onremove={autosave.edits(|page, id| page.pictures.retain(|it| *it != id))}
            />
            <Mentions {journal} view={view.clone()} />
            if is_named_entity(kind) { <Relations {journal} {id} view={view.clone()} autosave={&autosave} /> }
            if is_named_entity(kind) || !view.appears_in.is_empty() { <AppearsIn {journal} view={view.clone()} /> }
        </article>
    }
}

fn default_sections(kind: PageKind) -> &'static [Section] {
    match kind {
        PageKind::Session => Section::VARIANTS,
        PageKind::Quest => &[Section::Summary, Section::Treasure],
        _ => &[Section::Notes],
    }
}

pub(super) fn section_placeholder(words: &Words, section: Section) -> String {
    match section {
        Section::Summary => t!(words, "journal-hint-summary"),
        Section::Npcs => t!(words, "journal-hint-npcs"),
        Section::Places => t!(words, "journal-hint-places"),
        Section::Quests => t!(words, "journal-hint-quests"),
        Section::Treasure => t!(words, "journal-hint-treasure"),
        Section::Notes => t!(words, "journal-hint-notes"),
    }
}
