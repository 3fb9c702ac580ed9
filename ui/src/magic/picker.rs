//! Picking among many spells: to prepare, to copy into the book, or to switch on because someone else cast them.

use std::collections::BTreeSet;

use taverna_api::{
    action::Action,
    catalogue::{GetSpellList, SpellCard},
    content::{EntryRef, School},
    hero::Intent,
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use crate::{
    kit::{Brewed, Dialog, Relief, Search, Sets, Stepper, Toggle, dom, icon_of},
    link::{use_catalogue, use_query, use_words},
    sheet::{Play, PlayProps},
};

const HIGHEST_SLOT: u8 = 9;

#[derive(PartialEq, Properties)]
pub struct PrepareProps {
    pub play: Play,
    pub class: EntryRef,
    pub copying: bool,
}

#[component]
pub fn PrepareDialog(PrepareProps { play, class, copying }: &PrepareProps) -> Html {
    let words = use_words();
    let list = use_query(GetSpellList { hero: play.view.id, class: class.clone() }, play.view.revision).answer;
    let list = list.and_then(Result::ok).unwrap_or_default();
    let Some(caster) = play.sheet().magic.casters.iter().find(|it| it.class.id == *class) else { return html! {} };
    let (playing, class, copying) = (play.clone(), class.clone(), *copying);
    let ontoggle = move |(spell, prepared)| {
        playing.send(Intent::Do(match (copying, prepared) {
            (true, true) => Action::Scribe { spell },
            (true, false) => Action::Unscribe { spell },
            (false, _) => Action::Prepare { class: class.clone(), spell, prepared },
        }));
    };
    let (title, offered, on, status) = match copying {
        true => (
            t!(words, "magic-copy-title"),
            [&list.copyable[..], &list.copied].concat(),
            list.copied.clone(),
            t!(words, "magic-copy-hint"),
        ),
        false => {
            let most = caster.prepares.as_ref().map_or(0, |it| it.total);
            let status = t!(words, "creator-picked", picked = caster.prepared, count = most);
            (
                t!(words, "creator-prepared"),
                [list.preparable.clone(), list.prepared.clone()].concat(),
                list.prepared.clone(),
                status,
            )
        }
    };
    html! {
        <Picker {play} {title} {offered} {on} {ontoggle}>
            <span role="status" data-testid="progress">{ status }</span>
        </Picker>
    }
}

#[component]
pub fn EffectsDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, catalogue, slot) = (use_words(), use_catalogue(), use_state(|| 1_u8));
    let cards = || catalogue.iter().flat_map(|it| &it.spells).filter(|card| card.lingers);
    let states = |card: &SpellCard| {
        card.modes.iter().map(|it| it.entry.id.clone()).chain([card.entry.id.clone()]).collect::<Vec<_>>()
    };
    let is_on = |state: &EntryRef| play.sheet().states.iter().any(|on| on.entry.id == *state && on.switchable);
    let on: Vec<_> = cards().flat_map(states).filter(is_on).collect();
    let (playing, level) = (play.clone(), *slot);
    let ontoggle = move |(state, on)| {
        playing.send(Intent::Do(if on {
            Action::SwitchOn { state, level: Some(level), weapon: None }
        } else {
            Action::SwitchOff { state }
        }));
    };
    let step = |to: u8| (1..=HIGHEST_SLOT).contains(&to).then(|| slot.sets::<MouseEvent>(to));
    html! {
        <Picker
            {play}
            title={t!(words, "effects-title")}
            offered={cards().map(|it| it.entry.id.clone()).collect::<Vec<_>>()}
            {on}
            by_mode=true
            {ontoggle}
        >
            <Stepper label={t!(words, "magic-slot")} less={step(level - 1)} more={step(level + 1)}>
                <small>
                    { if level == 1 {
                        t!(words, "effects-own-level")
                    } else {
                        t!(words, "spell-level", level = level)
                    } }
                </small>
            </Stepper>
        </Picker>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Filter {
    On,
    Level(u8),
    Ritual,
    Concentration,
    School(School),
}

impl Filter {
    fn passes(self, card: &SpellCard, on: bool) -> bool {
        match self {
            Self::On => on,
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
    on: Vec<EntryRef>,
    /// A spell with modes is listed as each of them.
    #[prop_or_default]
    by_mode: bool,
    ontoggle: Callback<(EntryRef, bool)>,
    /// At the foot.
    children: Html,
}

/// Filters of one kind widen the list, and filters of different kinds narrow it.
#[component]
fn Picker(Props { play, title, offered, on, by_mode, ontoggle, children }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let (wanted, filters) = (use_state(Wanted::default), use_state(BTreeSet::<Filter>::new));
    let cards: Vec<_> =
        catalogue.iter().flat_map(|it| &it.spells).filter(|card| offered.contains(&card.entry.id)).collect();
    let possible = cards.iter().flat_map(|card| {
        [Filter::Level(card.level), Filter::School(card.school), Filter::Ritual, Filter::Concentration]
    });
    let possible: BTreeSet<_> =
        possible.chain((!on.is_empty()).then_some(Filter::On)).chain(filters.iter().copied()).collect();

    let mut rows = Vec::new();
    for card in cards {
        let modes = card.modes.iter().filter(|_| *by_mode).map(|mode| (&mode.entry, &mode.text));
        let own = (!by_mode || card.modes.is_empty()).then_some((&card.entry, &card.text));
        rows.extend(modes.chain(own).map(|(entry, text)| (card, entry, text, on.contains(&entry.id))));
    }
    rows.retain(|(card, entry, _, on)| {
        let same_kind = |a: &Filter, b: &Filter| std::mem::discriminant(a) == std::mem::discriminant(b);
        wanted.finds([&*entry.name.pt, &*entry.name.en, &*card.entry.name.pt, &*card.entry.name.en])
            && filters.iter().all(|kind| filters.iter().any(|it| same_kind(it, kind) && it.passes(card, *on)))
    });
    dom::sort_by_name(&words, &mut rows, |(_, entry, ..)| words.text(&entry.name));
    rows.sort_by_key(|(card, ..)| card.level);

    let chip = |filter: Filter| {
        let (name, testid) = match filter {
            Filter::On => (t!(words, "magic-filter-on"), "on".to_owned()),
            Filter::Level(level) => (t!(words, "spell-level", level = level), level.to_string()),
            Filter::Ritual => (t!(words, "spell-ritual"), "ritual".to_owned()),
            Filter::Concentration => (t!(words, "spell-concentration"), "concentration".to_owned()),
            Filter::School(school) => (words.of(school), school.to_string()),
        };
        let onclick: Callback<MouseEvent> = filters.sets(&*filters ^ &BTreeSet::from([filter]));
        html! { <Toggle on={filters.contains(&filter)} testid={format!("filter-{testid}")} {onclick}>{ name }</Toggle> }
    };
    let set_wanted = wanted.setter();
    let above = html! {
        <>
            <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
            <div class="chips chips-row" role="group" aria-label={t!(words, "magic-filters")}>
                for filter in possible { { chip(filter) } }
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
    let rows = rows.into_iter().map(|(card, entry, text, on)| (card, entry, text, on, entry.id.clone()));
    html! {
        <Dialog {title} testid="picker" {above} {below} onclose={play.closes()}>
            if is_empty { <p class="hint">{ t!(words, "none-found") }</p> }
            <div class="options options-wide">
                for (card, entry, text, on, id) in rows {
                    <button
                        key={entry.id.to_string()}
                        class="option"
                        role="checkbox"
                        aria-checked={on.to_string()}
                        data-testid={format!("option-{}", entry.id.id)}
                        onclick={ontoggle.reform(move |_| (id.clone(), !on))}
                    >
                        <Relief name={icon_of(entry)} />
                        <span>
                            <b>{ words.text(&entry.name) }<Brewed of={entry.id.clone()} /></b>
                            <small>
                                { [
                                    t!(words, "spell-level", level = card.level),
                                    words.casting_time(card.time),
                                    words.duration(card.duration),
                                ].join(" · ") }
                            </small>
                            <small class="prose">{ words.text(text) }</small>
                        </span>
                    </button>
                }
            </div>
        </Dialog>
    }
}
