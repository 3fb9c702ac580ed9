//! A long list of options, with a search.

use std::collections::BTreeSet;
use taverna_content::{Pick, Training};

use taverna_api::creator::{ChoiceView, OptionDisplay, OptionView};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use super::{
    DraftHandle,
    choice::{progress, title},
    option::{OptionButtons, option_name},
};
use crate::{
    client::use_words,
    kit::{Chip, Dialog, RadioGroup, SearchField, StateCallbacks},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: DraftHandle,
    pub choice: ChoiceView,
    pub options: Vec<OptionView>,
    pub onclose: Callback<()>,
}

/// A dialog that lists the options. Spells are shown one level at a time, starting with the highest, unless the player
/// is searching.
#[component]
pub fn OptionPicker(Props { draft, choice, options, onclose }: &Props) -> Html {
    let (words, search) = (use_words(), use_state(SearchTerms::default));
    let levels: BTreeSet<_> = options.iter().filter_map(spell_level).collect();
    let shown_level = use_state(|| levels.last().copied());
    let is_found = |option: &&OptionView| {
        let localized_name = match &option.face {
            OptionDisplay::Card { name, .. } | OptionDisplay::Word(name) => Some(name),
            OptionDisplay::Spell { entry, .. } => Some(&entry.name),
            _ => None,
        };
        let shown_name = option_name(&words, &option.face);
        let has_alias = matches!(&option.pick, Pick::Entry(it) | Pick::Mastery(it) | Pick::Training(Training::Item(it)) if search.matches_alias(it));
        (has_alias
            || search.matches(localized_name.into_iter().flat_map(|it| [&*it.pt, &*it.en]).chain([&*shown_name])))
            && (!search.is_empty() || spell_level(option).is_none_or(|level| Some(level) == *shown_level))
    };
    let found: Vec<_> = options.iter().filter(is_found).cloned().collect();
    let set_search = search.setter();
    let above = html! {
        <>
            <SearchField
                label={t!(words, "search")}
                onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
            />
            if levels.len() > 1 && search.is_empty() {
                <RadioGroup class="chips chips-even chips-levels" label={t!(words, "spell-levels")}>
                    for &level in &levels {
                        <Chip
                            on={Some(level) == *shown_level}
                            testid={format!("spell-level-{level}")}
                            onclick={shown_level.sets(Some(level))}
                        >
                            { t!(words, "spell-level-short", level = level) }
                        </Chip>
                    }
                </RadioGroup>
            }
        </>
    };
    // When the choice is full, a new pick replaces another that may be out of sight, so the replaced one is named.
    let picked: Vec<_> = choice.picked().map(|option| option_name(&words, &option.face)).collect();
    let last_picked = use_mut_ref(Vec::<String>::new);
    let dropped = use_memo(picked, |current| {
        let before = last_picked.replace(current.clone());
        before.iter().find(|it| !current.contains(it) && before.len() == current.len()).cloned()
    });
    let below = html! {
        <>
            <p role="status">
                <span data-testid="progress">{ progress(&words, choice) }</span>
                if let Some(dropped) = &*dropped {
                    <br />
                    <small class="hint" data-testid="dropped">{ t!(words, "creator-lost") }{ " " }{ dropped }</small>
                }
            </p>
            <button class="btn" data-testid="done" onclick={onclose.reform(drop)}>{ t!(words, "done") }</button>
        </>
    };
    html! {
        <Dialog
            title={title(&words, choice)}
            label={words.text(&choice.source)}
            testid="picker"
            {above} {below}
            {onclose}
        >
            if found.is_empty() {
                <p class="hint">{ t!(words, "none-found") }</p>
            } else {
                <OptionButtons {draft} choice={choice.clone()} options={found} onpicked={onclose} />
            }
        </Dialog>
    }
}

fn spell_level(option: &OptionView) -> Option<u8> {
    if let OptionDisplay::Spell { level, .. } = option.face { Some(level) } else { None }
}
