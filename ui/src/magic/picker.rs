//! The dialogs that pick from many spells: to prepare them, to copy them into a spellbook, or to switch on their
//! effects because someone else cast them.

use std::collections::BTreeSet;

use taverna_api::{
    action::Action,
    catalogue::{GetSpellList, SpellCard},
    hero::Intent,
};
use taverna_content::{EntryRef, School};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_catalogue, use_query, use_words},
    kit::{Dialog, EmbossedIcon, HomebrewBadge, SearchField, StateCallbacks, Stepper, ToggleChip, icon_of},
    play::{Play, PlayProps, SheetPanel},
};

const MAX_SLOT_LEVEL: u8 = 9;

#[derive(PartialEq, Properties)]
pub struct PrepareProps {
    pub play: Play,
    pub class: EntryRef,
    pub copying: bool,
}

#[component]
pub fn PrepareDialog(PrepareProps { play, class, copying }: &PrepareProps) -> Html {
    let words = use_words();
    let list = use_query(GetSpellList { hero: play.view.id, class: class.clone() }, play.view.revision).result;
    let list = list.and_then(Result::ok).unwrap_or_default();
    let Some(caster) = play.sheet().magic.casters.iter().find(|it| it.class.id == *class) else { return html! {} };
    let (sender, class, copying) = (play.clone(), class.clone(), *copying);
    let ontoggle = move |(spell, prepared)| {
        sender.send(Intent::Do(match (copying, prepared) {
            (true, true) => Action::Scribe { spell },
            (true, false) => Action::Unscribe { spell },
            (false, _) => Action::Prepare { class: class.clone(), spell, prepared },
        }));
    };
    let (title, offered, selected, status) = match copying {
        true => (
            t!(words, "magic-copy-title"),
            [&list.copyable[..], &list.copied].concat(),
            list.copied.clone(),
            t!(words, "magic-copy-hint"),
        ),
        false => {
            let max_prepared = caster.prepares.as_ref().map_or(0, |it| it.total());
            let status = t!(words, "creator-picked", picked = caster.prepared, count = max_prepared);
            (
                t!(words, "creator-prepared"),
                [list.preparable.clone(), list.prepared.clone()].concat(),
                list.prepared.clone(),
                status,
            )
        }
    };
    html! {
        <SpellPicker {play} {title} {offered} {selected} {ontoggle}>
            <span role="status" data-testid="progress">{ status }</span>
        </SpellPicker>
    }
}

#[component]
pub fn EffectsDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, catalogue, slot) = (use_words(), use_catalogue(), use_state(|| 1_u8));
    let cards = || catalogue.iter().flat_map(|it| &it.spells).filter(|card| card.lingers);
    let states_of = |card: &SpellCard| {
        card.modes.iter().map(|it| it.entry.id.clone()).chain([card.entry.id.clone()]).collect::<Vec<_>>()
    };
    let is_on = |state: &EntryRef| play.sheet().states.iter().any(|it| it.entry.id == *state && it.switchable);
    let selected: Vec<_> = cards().flat_map(states_of).filter(is_on).collect();
    let (sender, level) = (play.clone(), *slot);
    let with_modifier: Vec<_> = cards().filter(|it| it.uses_modifier).map(|it| it.entry.id.clone()).collect();
    let ontoggle = move |(state, on)| {
        if on && with_modifier.contains(&state) {
            return sender.show(Some(SheetPanel::CasterModifier { spell: state, level }));
        }
        sender.send(Intent::Do(if on {
            Action::SwitchOn { state, level: Some(level), weapon: None, modifier: None }
        } else {
            Action::SwitchOff { state }
        }));
    };
    let set_level =
        |new_level: u8| (1..=MAX_SLOT_LEVEL).contains(&new_level).then(|| slot.sets::<MouseEvent>(new_level));
    html! {
        <SpellPicker
            {play}
            title={t!(words, "effects-title")}
            offered={cards().map(|it| it.entry.id.clone()).collect::<Vec<_>>()}
            {selected}
            by_mode=true
            {ontoggle}
        >
            <Stepper label={t!(words, "magic-slot")} less={set_level(level - 1)} more={set_level(level + 1)}>
                <small>
                    { if level == 1 {
                        t!(words, "effects-own-level")
                    } else {
                        t!(words, "spell-level", level = level)
                    } }
                </small>
            </Stepper>
        </SpellPicker>
    }
}

/// A filter of the spell list. The filter chips are shown in the order of these variants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Filter {
    Selected,
    Level(u8),
    Ritual,
    Concentration,
    School(School),
}

impl Filter {
    fn passes(self, card: &SpellCard, is_selected: bool) -> bool {
        match self {
            Self::Selected => is_selected,
            Self::Level(level) => card.level == level,
            Self::Ritual => card.ritual,
            Self::Concentration => card.concentration,
            Self::School(school) => card.school == school,
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    play: Play,
    title: AttrValue,
    offered: Vec<EntryRef>,
    selected: Vec<EntryRef>,
    /// Whether a spell with modes gets one row for each mode, instead of a row of its own.
    #[prop_or_default]
    by_mode: bool,
    ontoggle: Callback<(EntryRef, bool)>,
    /// The content of the dialog's footer.
    children: Html,
}

/// Lists spells to switch on or off. A spell is shown if it passes at least one active filter of each kind.
#[component]
fn SpellPicker(Props { play, title, offered, selected, by_mode, ontoggle, children }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let (search, filters) = (use_state(SearchTerms::default), use_state(BTreeSet::<Filter>::new));
    let cards: Vec<_> =
        catalogue.iter().flat_map(|it| &it.spells).filter(|card| offered.contains(&card.entry.id)).collect();
    let offered_filters = cards.iter().flat_map(|card| {
        [Filter::Level(card.level), Filter::School(card.school), Filter::Ritual, Filter::Concentration]
    });
    let offered_filters: BTreeSet<_> = offered_filters
        .chain((!selected.is_empty()).then_some(Filter::Selected))
        .chain(filters.iter().copied())
        .collect();

    let mut rows = Vec::new();
    for card in cards {
        let modes = card.modes.iter().filter(|_| *by_mode).map(|mode| (&mode.entry, &mode.text));
        let spell_itself = (!by_mode || card.modes.is_empty()).then_some((&card.entry, &card.text));
        rows.extend(modes.chain(spell_itself).map(|(entry, text)| (card, entry, text, selected.contains(&entry.id))));
    }
    rows.retain(|(card, entry, _, is_selected)| {
        let same_kind = |a: &Filter, b: &Filter| std::mem::discriminant(a) == std::mem::discriminant(b);
        (search.matches_entry(entry) || search.matches_entry(&card.entry))
            && filters.iter().all(|kind| filters.iter().any(|it| same_kind(it, kind) && it.passes(card, *is_selected)))
    });
    dom::sort_by_name(&words, &mut rows, |(_, entry, ..)| words.text(&entry.name));
    rows.sort_by_key(|(card, ..)| card.level);

    let chip = |filter: Filter| {
        let (name, testid) = match filter {
            Filter::Selected => (t!(words, "magic-filter-on"), "on".to_owned()),
            Filter::Level(level) => (t!(words, "spell-level", level = level), level.to_string()),
            Filter::Ritual => (t!(words, "spell-ritual"), "ritual".to_owned()),
            Filter::Concentration => (t!(words, "spell-concentration"), "concentration".to_owned()),
            Filter::School(school) => (words.name_of(school), school.to_string()),
        };
        let onclick: Callback<MouseEvent> = filters.sets(&*filters ^ &BTreeSet::from([filter]));
        html! {
            <ToggleChip on={filters.contains(&filter)} testid={format!("filter-{testid}")} {onclick}>
                { name }
            </ToggleChip>
        }
    };
    let set_search = search.setter();
    let above = html! {
        <>
            <SearchField
                label={t!(words, "search")}
                onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
            />
            <div class="chips chips-row" role="group" aria-label={t!(words, "magic-filters")}>
                for filter in offered_filters { { chip(filter) } }
            </div>
        </>
    };
    let below = html! {
        <>
            { children.clone() }
            <button class="btn" data-testid="done" onclick={play.closes()}>{ t!(words, "done") }</button>
        </>
    };
    let is_empty = rows.is_empty();
    let rows =
        rows.into_iter().map(|(card, entry, text, is_selected)| (card, entry, text, is_selected, entry.id.clone()));
    html! {
            <Dialog {title} testid="picker" {above} {below} onclose={play.closes()}>
                if is_empty { <p class="hint">{ t!(words, "none-found") }</p> }
                <div class="options options-wide">
                    for (card, entry, text, is_selected, id) in rows {
                        <button
                            key={entry.id.to_string()}
                            class="option"
                            role="checkbox"
                            aria-checked={is_selected.to_string()}
                            data-testid={format!("option-{}", entry.id.id)}
                            onclick={ontoggle.reform(move |_| (id.clone(), !is_selected))}
                        >
                            <EmbossedIcon name={icon_of(entry)} />
                            <span>
                                <b>{ words.text(&entry.name) }<HomebrewBadge of={entry.id.clone()} /></b>
                                if !card.entry.unfinished {
    <small>
                                    { [
                                        t!(words, "spell-level", level = card.level),
                                        words.casting_time(card.time),
                                        words.duration(card.duration),
                                    ].join(" · ") }
                                </small>
    }
                                <small class="prose">{ words.text(text) }</small>
                            </span>
                        </button>
                    }
                </div>
            </Dialog>
        }
}
