//! A long list of options, with a search.

use std::collections::BTreeSet;

use taverna_api::creator::{ChoiceView, OptionFace, OptionView};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use super::{
    Forging,
    choice::{progress, title},
    option::{Options, name},
};
use crate::{
    kit::{Chip, Dialog, Radios, Search, Sets},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    pub choice: ChoiceView,
    pub options: Vec<OptionView>,
    pub onclose: Callback<()>,
}

/// Spells are shown a level at a time, the highest first, unless one is searched for.
#[component]
pub fn Picker(Props { forging, choice, options, onclose }: &Props) -> Html {
    let (words, wanted) = (use_words(), use_state(Wanted::default));
    let levels: BTreeSet<_> = options.iter().filter_map(level).collect();
    let shown = use_state(|| levels.last().copied());
    let is_found = |option: &&OptionView| {
        let other = match &option.face {
            OptionFace::Card { name, .. } | OptionFace::Word(name) => Some(name),
            OptionFace::Spell { entry, .. } => Some(&entry.name),
            _ => None,
        };
        let own = name(&words, &option.face);
        wanted.finds(other.into_iter().flat_map(|it| [&*it.pt, &*it.en]).chain([&*own]))
            && (!wanted.is_empty() || level(option).is_none_or(|level| Some(level) == *shown))
    };
    let found: Vec<_> = options.iter().filter(is_found).cloned().collect();
    let set_wanted = wanted.setter();
    let above = html! {
        <>
            <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
            if levels.len() > 1 && wanted.is_empty() {
                <Radios class="chips chips-even chips-levels" label={t!(words, "spell-levels")}>
                    for &each in &levels {
                        <Chip
                            on={Some(each) == *shown}
                            testid={format!("spell-level-{each}")}
                            onclick={shown.sets(Some(each))}
                        >
                            { t!(words, "spell-level-short", level = each) }
                        </Chip>
                    }
                </Radios>
            }
        </>
    };
    // In a full list a pick takes another's place, which may be out of sight.
    let picked: Vec<_> = choice.picked().map(|option| name(&words, &option.face)).collect();
    let last = use_mut_ref(Vec::<String>::new);
    let dropped = use_memo(picked, |now| {
        let before = last.replace(now.clone());
        before.iter().find(|it| !now.contains(it) && before.len() == now.len()).cloned()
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
                <Options {forging} choice={choice.clone()} options={found} onpicked={onclose} />
            }
        </Dialog>
    }
}

fn level(option: &OptionView) -> Option<u8> {
    if let OptionFace::Spell { level, .. } = option.face { Some(level) } else { None }
}
