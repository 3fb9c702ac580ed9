//! What ties a page to the others: its mentions, where it appears, and its relations.

use std::rc::Rc;

use taverna_api::{
    ids::PageId,
    journal::{Page, PageCard, PageKind, PageView, Relation},
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{Journal, heading, icon, is_record, list::row, writing::Writing};
use crate::{
    kit::{Dialog, Go, Icon, Relief, Select, Sets, both, dom},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub journal: Journal,
    pub view: Rc<PageView>,
}

#[component]
pub(super) fn Mentions(Props { journal, view }: &Props) -> Html {
    let (words, creating) = (use_words(), use_state(|| None::<(String, PageKind)>));
    if view.mentions.is_empty() && view.strangers.is_empty() {
        return html! {};
    }
    let kind = |name: &String, kind: PageKind, likely: PageKind| {
        let page = Page { kind, title: name.clone(), ..Page::default() };
        html! {
            <button
                class="plate"
                data-focus={(kind == likely).then_some("")}
                data-testid={format!("new-{kind}")}
                onclick={both(journal.creates(page, false), creating.sets(None))}
            >
                <Relief name={icon(kind)} />{ words.of(kind) }
            </button>
        }
    };
    html! {
        <section data-testid="mentions">
            <h3 class="rule">{ t!(words, "journal-mentions") }</h3>
            <div class="chips chips-icons">
                for card in &view.mentions { { link(&words, journal, card) } }
                for stranger in view.strangers.clone() {
                    <button
                        class="chip journal-stranger"
                        aria-label={t!(words, "journal-create", name = &stranger.0)}
                        data-testid="stranger"
                        onclick={creating.sets(Some(stranger.clone()))}
                    >
                        <Icon name="plus" />{ &stranger.0 }
                    </button>
                }
            </div>
            if let Some((name, likely)) = &*creating {
                <Dialog
                    title={t!(words, "journal-create", name = name)}
                    testid="new-dialog"
                    onclose={creating.sets(None)}
                >
                    <div class="kinds">
                        for it in [PageKind::Npc, PageKind::Place, PageKind::Quest] { { kind(name, it, *likely) } }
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
            <div class="leaves">for card in &view.appears_in { { row(&words, journal, card, false) } }</div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RelationsProps {
    pub journal: Journal,
    pub id: PageId,
    pub view: Rc<PageView>,
    pub writing: Writing,
}

#[component]
pub(super) fn Relations(RelationsProps { journal, id, view, writing }: &RelationsProps) -> Html {
    let (words, how, with, page) = (use_words(), use_state(String::new), use_state(|| None), writing.page());
    let name = |card: &PageCard| heading(&words, card.kind, &card.title);
    let mut others: Vec<_> = journal.kept().filter(|card| is_record(card.kind) && card.id != *id).collect();
    dom::sort_by_name(&words, &mut others, |card| name(card));
    let ids: Vec<_> = others.iter().map(|card| card.id).collect();
    let chosen = ids.iter().position(|id| Some(*id) == *with).unwrap_or(0);
    let relation =
        ids.get(chosen).map(|&to| Relation { how: how.trim().to_owned(), to }).filter(|it| !it.how.is_empty());

    let (add, set_how, made) = (writing.edits(|page, it| page.relations.push(it)), how.setter(), relation.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        made.iter().for_each(|relation| add.emit(relation.clone()));
        set_how.set(String::new());
    };
    let own = page.relations.iter().filter_map(|relation| {
        let (card, removed) = (journal.kept().find(|card| card.id == relation.to)?, relation.clone());
        Some(html! {
            <li data-testid="relation">
                <span>{ &relation.how }</span>{ " " }{ link(&words, journal, card) }
                <button
                    class="icon-btn"
                    aria-label={t!(words, "journal-relation-remove", name = name(card))}
                    data-testid="unrelate"
                    onclick={writing.edits(move |page, _| page.relations.retain(|it| *it != removed))}
                >
                    <Icon name="close" />
                </button>
            </li>
        })
    });
    let (set_how, set_with) = (how.setter(), with.setter());
    html! {
        <section class="relations">
            <h3 class="rule">{ t!(words, "journal-relations") }</h3>
            <ul>
                { for own }
                for (card, how) in &view.related {
                    <li data-testid="relation">
                        { link(&words, journal, card) }{ " " }
                        <span>{ how }{ " " }<b>{ heading(&words, page.kind, &page.title) }</b></span>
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
                            oninput={move |event: InputEvent| set_how.set(dom::typed(&event))}
                        />
                    </label>
                    <label class="field">
                        <span class="label">{ t!(words, "journal-relation-with") }</span>
                        <Select
                            options={others.iter().map(|card| name(card)).collect::<Vec<_>>()}
                            {chosen}
                            testid="relation-with"
                            onchoose={move |at: usize| set_with.set(ids.get(at).copied())}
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

fn link(words: &Words, journal: &Journal, card: &PageCard) -> Html {
    html! {
        <Go class="chip journal-link" to={journal.route(card.id)} testid="page-link">
            <Icon name={icon(card.kind)} />{ heading(words, card.kind, &card.title) }
        </Go>
    }
}
