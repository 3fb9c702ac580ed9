//! The compendium's search field, its filter by section, and its results.

use strum::VariantArray;
use taverna_api::compendium::{CompendiumSection, CreatureSearch, EntrySummary, SearchCompendium, SearchResult};
use taverna_content::{ChallengeRating, CreatureType, EntryRef, NamedEntry, Ruleset, stats::Size};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_query, use_rules, use_words},
    kit::{
        Caution, Chip, EmptyState, HomebrewBadge, Icon, RadioGroup, RulesetSwitch, SearchField, Select, StateCallbacks,
        icon_of,
    },
};

const PAGE_SIZE: u16 = 40;

/// Returns the search controls, the results, and the rules that are searched. The search starts in `section`, and
/// cannot leave it if `is_section_fixed` is true.
#[hook]
pub fn use_compendium_search(
    section: Option<CompendiumSection>,
    is_section_fixed: bool,
    onopen: Callback<EntryRef>,
) -> (Html, Html, Ruleset) {
    let (words, ruleset) = (use_words(), use_rules().ruleset);
    let request = use_state(|| SearchCompendium {
        ruleset,
        phrase: String::new(),
        shelf: section,
        language: words.language(),
        most: PAGE_SIZE,
        creatures: CreatureSearch::default(),
    });
    let (response, query) = (use_query((*request).clone(), 0).result, (*request).clone());
    let (set_request, previous) = (request.setter(), query.clone());
    let onsearch = move |phrase| set_request.set(SearchCompendium { phrase, most: PAGE_SIZE, ..previous.clone() });
    let (set_request, previous) = (request.setter(), query.clone());
    let switch_rules = move |ruleset| set_request.set(SearchCompendium { ruleset, ..previous.clone() });
    let counts = response.iter().flatten().flat_map(|it| it.counts.clone());
    let sections: Vec<_> = counts.filter(|(section, count)| *count > 0 || query.shelf == Some(*section)).collect();
    let total: u32 =
        sections.iter().filter(|(it, _)| query.shelf.is_none_or(|section| section == *it)).map(|it| it.1).sum();
    let chip = |section: Option<CompendiumSection>, name: String| {
        html! {
            <Chip
                key={name.clone()}
                on={query.shelf == section}
                testid={section.map_or("shelf-all".to_owned(), |it| format!("shelf-{it}"))}
                onclick={request.sets(SearchCompendium { shelf: section, most: PAGE_SIZE, creatures: CreatureSearch::default(), ..query.clone() })}
            >
                { name.clone() }
            </Chip>
        }
    };
    let chips = [(None, t!(words, "compendium-all"))]
        .into_iter()
        .chain(sections.iter().map(|(it, _)| (Some(*it), words.name_of(*it))));
    let mut creature_types = Vec::from_iter(CreatureType::VARIANTS.iter().map(|it| (*it, words.name_of(*it))));
    dom::sort_by_name(&words, &mut creature_types, |(_, name)| name.clone());
    let controls = html! {
        <>
            <SearchField label={t!(words, "compendium-search")} focused={dom::is_wide()} {onsearch} />
            if !is_section_fixed {
                <RulesetSwitch chosen={query.ruleset} onchoose={switch_rules} />
                <RadioGroup class="chips chips-row" label={t!(words, "compendium-shelves")}>
                    for (section, name) in chips { { chip(section, name) } }
                </RadioGroup>
            }
            if query.shelf == Some(CompendiumSection::Creatures) {
                <div class="creature-filters">
                    { filter(&request, t!(words, "filter-challenge"), "filter-challenge", ChallengeRating::all().map(|it| (it, t!(words, "filter-rating", rating = it.to_string()))), |it| &mut it.challenge) }
                    { filter(&request, t!(words, "form-creature-type"), "filter-type", creature_types.into_iter(), |it| &mut it.kind) }
                    { filter(&request, t!(words, "filter-size"), "filter-size", Size::VARIANTS.iter().map(|it| (*it, words.name_of(*it))), |it| &mut it.size) }
                </div>
            }
        </>
    };
    let results = match response {
        None => html! { <p class="label loading" role="status">{ t!(words, "loading") }</p> },
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(page)) if page.found.is_empty() => html! {
            <>
                if let Some(NamedEntry { id, name, .. }) = page.meant.clone() {
                    <button class="btn" data-testid="meant" onclick={onopen.reform(move |_| id.clone())}>
                        { t!(words, "did-you-mean", name = words.text(&name)) }
                    </button>
                }
                <EmptyState icon="i-bookmarklet" title={t!(words, "compendium-none")} text={t!(words, "compendium-none-hint")} />
            </>
        },
        Some(Ok(page)) => {
            let remaining = total.saturating_sub(page.found.len() as u32);
            html! {
                <>
                    <div>for result in &page.found { { result_row(&words, result, &onopen) } }</div>
                    if remaining > 0 {
                        <button
                            class="btn"
                            data-testid="show-more"
                            onclick={request.sets(SearchCompendium {
                                most: query.most.saturating_add(2 * PAGE_SIZE),
                                ..query.clone()
                            })}
                        >
                            { t!(words, "show-more", count = remaining) }
                        </button>
                    }
                </>
            }
        }
    };
    (controls, results, query.ruleset)
}

/// Renders one filter of creatures. Its first option, which is its name, lets every creature through.
fn filter<T: Copy + PartialEq + 'static>(
    request: &UseStateHandle<SearchCompendium>,
    name: String,
    testid: &'static str,
    choices: impl Iterator<Item = (T, String)>,
    field: fn(&mut CreatureSearch) -> &mut Option<T>,
) -> Html {
    let (values, options): (Vec<_>, Vec<_>) =
        [(None, name.clone())].into_iter().chain(choices.map(|(it, name)| (Some(it), name))).unzip();
    let chosen = values.iter().position(|it| it == field(&mut request.creatures.clone()));
    let onchoose = request.edits(move |it, index: usize| {
        (*field(&mut it.creatures), it.most) = (values.get(index).copied().flatten(), PAGE_SIZE)
    });
    html! { <label class="field"><span class="unseen">{ name }</span><Select {options} {chosen} {testid} {onchoose} /></label> }
}

fn result_row(
    words: &Words,
    SearchResult { entry, about: summary }: &SearchResult,
    onopen: &Callback<EntryRef>,
) -> Html {
    let id = entry.id.clone();
    // The summary of an item has its category, and that of a creature its type, so neither needs the entry's kind.
    let kind =
        (!matches!(summary, EntrySummary::Item { .. } | EntrySummary::Creature(_))).then(|| words.name_of(id.kind));
    let facts: Vec<_> = kind.into_iter().chain(words.entry_summary(summary)).collect();
    html! {
        <button
            key={entry.id.to_string()}
            class="resource"
            data-testid={format!("found-{}-{}", entry.id.kind, entry.id.id)}
            onclick={onopen.reform(move |_| id.clone())}
        >
            <Icon name={icon_of(entry)} />
            <span>
                <b>{ words.text(&entry.name) }<HomebrewBadge of={entry.id.clone()} /></b>
                <small>{ facts.join(" · ") }</small>
            </span>
        </button>
    }
}
