//! The search box, the filter by kind, and what they find.

use taverna_api::{
    compendium::{About, Finding, Search as Searching, Shelf},
    content::EntryRef,
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use crate::{
    kit::{Blank, Brewed, Caution, Chip, Icon, Radios, Search, Sets, dom, icon_of},
    link::{use_query, use_words},
};

const PAGE: u16 = 40;

/// The controls, and the results. If it is `fixed`, no other shelf is offered.
#[hook]
pub fn use_finder(shelf: Option<Shelf>, fixed: bool, onopen: Callback<EntryRef>) -> (Html, Html) {
    let words = use_words();
    let asked = use_state(|| Searching { phrase: String::new(), shelf, language: words.language(), most: PAGE });
    let (answer, now) = (use_query((*asked).clone(), 0).answer, (*asked).clone());
    let (typing, before) = (asked.setter(), now.clone());
    let onsearch = move |phrase| typing.set(Searching { phrase, most: PAGE, ..before.clone() });
    let counts = answer.iter().flatten().flat_map(|it| it.counts.clone());
    let shelves: Vec<_> = counts.filter(|(shelf, count)| *count > 0 || now.shelf == Some(*shelf)).collect();
    let total: u32 = shelves.iter().filter(|(it, _)| now.shelf.is_none_or(|shelf| shelf == *it)).map(|it| it.1).sum();
    let chip = |shelf: Option<Shelf>, name: String| {
        html! {
            <Chip
                key={name.clone()}
                on={now.shelf == shelf}
                testid={shelf.map_or("shelf-all".to_owned(), |it| format!("shelf-{it}"))}
                onclick={asked.sets(Searching { shelf, most: PAGE, ..now.clone() })}
            >
                { name.clone() }
            </Chip>
        }
    };
    let chips = [(None, t!(words, "compendium-all"))]
        .into_iter()
        .chain(shelves.iter().map(|(it, _)| (Some(*it), words.of(*it))));
    let controls = html! {
        <>
            <Search label={t!(words, "compendium-search")} focused={dom::is_wide()} {onsearch} />
            if !fixed {
                <Radios class="chips chips-row" label={t!(words, "compendium-shelves")}>
                    for (shelf, name) in chips { { chip(shelf, name) } }
                </Radios>
            }
        </>
    };
    let results = match answer {
        None => html! { <p class="label loading" role="status">{ t!(words, "loading") }</p> },
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(findings)) if findings.found.is_empty() => html! {
            <Blank icon="i-bookmarklet" title={t!(words, "compendium-none")} text={t!(words, "compendium-none-hint")} />
        },
        Some(Ok(findings)) => {
            let more = total.saturating_sub(findings.found.len() as u32);
            html! {
                <>
                    <div>for it in &findings.found { { line(&words, it, &onopen) } }</div>
                    if more > 0 {
                        <button
                            class="btn"
                            data-testid="show-more"
                            onclick={asked.sets(Searching { most: now.most.saturating_add(2 * PAGE), ..now.clone() })}
                        >
                            { t!(words, "show-more", count = more) }
                        </button>
                    }
                </>
            }
        }
    };
    (controls, results)
}

fn line(words: &Words, Finding { entry, about }: &Finding, onopen: &Callback<EntryRef>) -> Html {
    let id = entry.id.clone();
    // An item's category and a creature's type say what it is.
    let kind = (!matches!(about, About::Item { .. } | About::Creature(_))).then(|| words.of(id.kind));
    let facts: Vec<_> = kind.into_iter().chain(words.about(about)).collect();
    html! {
        <button
            key={entry.id.to_string()}
            class="resource"
            data-testid={format!("found-{}-{}", entry.id.kind, entry.id.id)}
            onclick={onopen.reform(move |_| id.clone())}
        >
            <Icon name={icon_of(entry)} />
            <span>
                <b>{ words.text(&entry.name) }<Brewed of={entry.id.clone()} /></b><small>{ facts.join(" · ") }</small>
            </span>
        </button>
    }
}
