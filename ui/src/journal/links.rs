//! The links between a page and the others: the pages it mentions, the pages that mention it, and its relations.

use std::rc::Rc;

use taverna_api::{
    ids::PageId,
    journal::{Page, PageCard, PageKind, PageView, Relation},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{JournalHandle, autosave::Autosave, display_title, icon, is_named_entity, list::page_row};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Dialog, EmbossedIcon, Icon, NavLink, Select, StateCallbacks, emit_both},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: JournalHandle,
    pub view: Rc<PageView>,
}

#[component]
pub(super) fn Mentions(Props { journal, view }: &Props) -> Html {
    let (words, creating) = (use_words(), use_state(|| None::<(String, PageKind)>));
    if view.mentions.is_empty() && view.strangers.is_empty() {
        return html! {};
    }
    let kind_button = |name: &String, kind: PageKind, suggested_kind: PageKind| {
        let page = Page { kind, title: name.clone(), ..Page::default() };
        html! {
            <button
                class="plate"
                data-focus={(kind == suggested_kind).then_some("")}
                data-testid={format!("new-{kind}")}
                onclick={emit_both(journal.creates(page, false), creating.sets(None))}
            >
                <EmbossedIcon name={icon(kind)} />{ words.name_of(kind) }
            </button>
        }
    };
    html! {
        <section data-testid="mentions">
            <h3 class="rule">{ t!(words, "journal-mentions") }</h3>
            <div class="chips chips-icons">
                for card in &view.mentions { { page_chip(&words, journal, card) } }
                for unknown_name in view.strangers.clone() {
                    <button
                        class="chip journal-stranger"
                        aria-label={t!(words, "journal-create", name = &unknown_name.0)}
                        data-testid="stranger"
                        onclick={creating.sets(Some(unknown_name.clone()))}
                    >
                        <Icon name="plus" />{ &unknown_name.0 }
                    </button>
                }
            </div>
            if let Some((name, suggested_kind)) = &*creating {
                <Dialog
                    title={t!(words, "journal-create", name = name)}
                    testid="new-dialog"
                    onclose={creating.sets(None)}
                >
                    <div class="kinds">
                        for kind in [PageKind::Npc, PageKind::Place, PageKind::Quest] {
                            { kind_button(name, kind, *suggested_kind) }
                        }
                    </div>
                </Dialog>
            }
        </section>
    }
}

#[component]
pub(super) fn AppearsIn(Props { journal, view }: &Props) -> Html {
    let words = use_words();
    let name = Some(view.page.title.trim().to_owned())
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| t!(words, "journal-name"));
    html! {
        <section data-testid="appears-in">
            <h3 class="rule">{ t!(words, "journal-appears-in") }</h3>
            if view.appears_in.is_empty() { <p class="hint">{ t!(words, "journal-appears-nowhere", name = name) }</p> }
            <div class="leaves">for card in &view.appears_in { { page_row(&words, journal, card, false) } }</div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RelationsProps {
    pub journal: JournalHandle,
    pub id: PageId,
    pub view: Rc<PageView>,
    pub autosave: Autosave,
}

#[component]
pub(super) fn Relations(RelationsProps { journal, id, view, autosave }: &RelationsProps) -> Html {
    let (words, how, target, page) = (use_words(), use_state(String::new), use_state(|| None), autosave.page());
    let name = |card: &PageCard| display_title(&words, card.kind, &card.title);
    let mut others: Vec<_> =
        journal.active_cards().filter(|card| is_named_entity(card.kind) && card.id != *id).collect();
    dom::sort_by_name(&words, &mut others, |card| name(card));
    let ids: Vec<_> = others.iter().map(|card| card.id).collect();
    let chosen = ids.iter().position(|id| Some(*id) == *target).unwrap_or(0);
    let relation =
        ids.get(chosen).map(|&to| Relation { how: how.trim().to_owned(), to }).filter(|it| !it.how.is_empty());

    let (add, set_how, new_relation) =
        (autosave.edits(|page, it| page.relations.push(it)), how.setter(), relation.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        new_relation.iter().for_each(|relation| add.emit(relation.clone()));
        set_how.set(String::new());
    };
    let relation_rows = page.relations.iter().filter_map(|relation| {
        let (card, removed) = (journal.active_cards().find(|card| card.id == relation.to)?, relation.clone());
        Some(html! {
            <li data-testid="relation">
                <span>{ &relation.how }</span>{ " " }{ page_chip(&words, journal, card) }
                <button
                    class="icon-btn"
                    aria-label={t!(words, "journal-relation-remove", name = name(card))}
                    data-testid="unrelate"
                    onclick={autosave.edits(move |page, _| page.relations.retain(|it| *it != removed))}
                >
                    <Icon name="close" />
                </button>
            </li>
        })
    });
    let (set_how, set_target) = (how.setter(), target.setter());
    html! {
        <section class="relations">
            <h3 class="rule">{ t!(words, "journal-relations") }</h3>
            <ul>
                { for relation_rows }
                for (card, how) in &view.related {
                    <li data-testid="relation">
                        { page_chip(&words, journal, card) }{ " " }
                        <span>{ how }{ " " }<b>{ display_title(&words, page.kind, &page.title) }</b></span>
                    </li>
                }
            </ul>
            if others.is_empty() {
                <p class="hint">{ t!(words, "journal-relation-needs") }</p>
            } else {
                <form {onsubmit}>
                    <label class="field">
                        <span class="label">{ t!(words, "journal-relation-how") }</span>
                        <input
                            autocomplete="off"
                            autocapitalize="none"
                            placeholder={t!(words, "journal-relation-hint")}
                            data-testid="relation-how"
                            value={(*how).clone()}
                            oninput={move |event: InputEvent| set_how.set(dom::input_value(&event))}
                        />
                    </label>
                    <label class="field">
                        <span class="label">{ t!(words, "journal-relation-with") }</span>
                        <Select
                            options={others.iter().map(|card| name(card)).collect::<Vec<_>>()}
                            {chosen}
                            testid="relation-with"
                            onchoose={move |index: usize| set_target.set(ids.get(index).copied())}
                        />
                    </label>
                    <button class="btn" type="submit" disabled={relation.is_none()} data-testid="relate">
                        { t!(words, "journal-relation-add") }
                    </button>
                </form>
            }
        </section>
    }
}

fn page_chip(words: &Words, journal: &JournalHandle, card: &PageCard) -> Html {
    html! {
        <NavLink class="chip journal-link" to={journal.route(card.id)} testid="page-link">
            <Icon name={icon(card.kind)} />{ display_title(words, card.kind, &card.title) }
        </NavLink>
    }
}
