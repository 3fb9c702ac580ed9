//! The page's fields, in the order of a paper sheet.

use std::{collections::BTreeMap, fmt::Display};

use strum::VariantArray;
use taverna_api::{
    content::{EntryKind, EntryRef},
    paper::{PaperClass, PaperFigure, PaperSheet, Written},
    stats::{Ability, Rank, Skill},
    units::Coin,
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    forge::{
        HIT_DICE,
        field::{Field, part},
    },
    kit::{Icon, Toggle, dom},
};

const NO_CLASS: PaperClass = PaperClass { class: None, subclass: None, levels: 1, hit_die: 8 };

pub fn with_a_class(mut paper: PaperSheet) -> PaperSheet {
    paper.classes.extend(paper.classes.is_empty().then_some(NO_CLASS));
    paper
}

pub fn all(it: &Field<PaperSheet>) -> Html {
    let (words, scores, figures, coins) = (it.words(), part!(it, scores), part!(it, figures), part!(it, coins));
    let mut races = it.entries(EntryKind::Race);
    races.retain(|race| !it.context.index.parents.contains(race));
    let section = |title: String, hint: Option<String>, body: Html| {
        html! {
            <section class="stack">
                <h2 class="rule">{ title }</h2>
                if let Some(hint) = hint { <p class="hint">{ hint }</p> }
                { body }
            </section>
        }
    };
    let who = html! {
        <div class="fields">
            { part!(it, name).line(t!(words, "counter-name"), "") }
            { part!(it, gender).one_of(t!(words, "paper-gender")) }
            { written(&part!(it, race), words.of(EntryKind::Race), races) }
            { written(&part!(it, background), words.of(EntryKind::Background), it.entries(EntryKind::Background)) }
        </div>
    };
    let scores = html! {
        <div class="thirds">for &of in Ability::VARIANTS { { digits(&keyed(&scores, of), words.of(of), true) } }</div>
    };
    let figures = html! {
        <div class="thirds">
            { digits(&keyed(&figures, PaperFigure::HitPoints), t!(words, "short-max-hit-points"), true) }
            { digits(&keyed(&figures, PaperFigure::Ac), t!(words, "short-armor-class"), true) }
            { digits(&keyed(&figures, PaperFigure::Initiative), t!(words, "figure-initiative"), false) }
            { digits(&part!(it, xp), t!(words, "progress-xp"), true) }
            for &coin in Coin::VARIANTS { { digits(&keyed(&coins, coin), words.of(coin), true) } }
        </div>
    };
    let lists = html! {
        <>
            { list(&part!(it, items), t!(words, "paper-items"), t!(words, "paper-items-example")) }
            { list(&part!(it, spells), t!(words, "paper-spells"), t!(words, "paper-spells-example")) }
            { list(&part!(it, features), t!(words, "paper-features"), t!(words, "paper-features-example")) }
            { list(
                &part!(it, proficiencies),
                t!(words, "paper-proficiencies"),
                t!(words, "paper-proficiencies-example"),
            ) }
        </>
    };
    html! {
        <>
            { section(t!(words, "paper-who"), None, who) }
            { section(t!(words, "paper-levels"), None, classes(&part!(it, classes))) }
            { section(t!(words, "paper-scores"), Some(t!(words, "paper-scores-hint")), scores) }
            { section(t!(words, "paper-figures"), Some(t!(words, "paper-figures-hint")), figures) }
            { section(t!(words, "chapter-skills"), Some(t!(words, "paper-skills-hint")), skills(&part!(it, skills))) }
            { section(t!(words, "paper-lists"), Some(t!(words, "paper-lists-hint")), lists) }
        </>
    }
}

fn classes(all: &Field<Vec<PaperClass>>) -> Html {
    let words = all.words();
    let one = |(at, class): (usize, &PaperClass)| {
        let it = all.item(at, class.clone());
        let chosen = it.part("class", class.class.clone(), |it, class: Option<Written>| {
            // A subclass of the list is of the class that it was listed for.
            it.subclass.take_if(|it| matches!(it, Written::Known(_)));
            it.class = class;
        });
        let subclasses =
            it.context.index.subclasses.iter().filter(|(_, of)| class.class == Some(Written::Known(of.clone())));
        let subclasses: Vec<_> = subclasses.map(|(it, _)| it.clone()).collect();
        html! {
            <div class="fields feature-form panel paper-class">
                { written(&chosen, words.of(EntryKind::Class), it.entries(EntryKind::Class)) }
                { part!(it, levels).select(t!(words, "paper-levels"), 1..=20, u8::to_string) }
                { written(&part!(it, subclass), words.of(EntryKind::Subclass), subclasses) }
                if matches!(class.class, Some(Written::Own(_))) {
                    { part!(it, hit_die).select(t!(words, "creator-hit-die"), HIT_DICE, |sides| format!("d{sides}")) }
                }
                if all.value.len() > 1 {
                    <button class="link whole" onclick={all.changes(move |all| drop(all.remove(at)))}>
                        { t!(words, "paper-remove-class") }
                    </button>
                }
            </div>
        }
    };
    html! {
        <>
            for (at, class) in all.value.iter().enumerate() { <div key={at}>{ one((at, class)) }</div> }
            { all.mistake() }
            <button class="btn" data-testid="add-class" onclick={all.changes(|all| all.push(NO_CLASS))}>
                <Icon name="plus" />{ t!(words, "paper-add-class") }
            </button>
        </>
    }
}

/// One of a list, or a name of the player's own.
fn written(it: &Field<Option<Written>>, label: String, known: Vec<EntryRef>) -> Html {
    let (words, own) = (it.words(), if let Some(Written::Own(name)) = &it.value { Some(name.clone()) } else { None });
    let options =
        known.into_iter().map(Written::Known).chain([Written::Own(own.clone().unwrap_or_default())]).map(Some);
    let name = |option: &Option<Written>| match option {
        None => t!(words, "form-pick"),
        Some(Written::Known(entry)) => it.name_of(entry),
        Some(Written::Own(_)) => t!(words, "invent-open"),
    };
    html! {
        <div class="stack">
            { it.select(label, [None].into_iter().chain(options), name) }
            if let Some(own) = own {
                { it.part("name", own, |it, name| *it = Some(Written::Own(name)))
                    .line(t!(words, "paper-own-name"), "") }
            }
        </div>
    }
}

fn skills(all: &Field<BTreeMap<Skill, Rank>>) -> Html {
    let (words, mut skills) = (all.words(), Skill::VARIANTS.to_vec());
    dom::sort_by_name(words, &mut skills, |it| words.of(*it));
    let chip = |skill: Skill| {
        let rank = all.value.get(&skill).copied();
        let onclick = all.changes(move |all| match rank {
            None => drop(all.insert(skill, Rank::Proficient)),
            Some(Rank::Proficient) => drop(all.insert(skill, Rank::Expert)),
            Some(_) => drop(all.remove(&skill)),
        });
        html! {
            <Toggle on={rank.is_some()} testid={format!("skill-{skill}")} {onclick}>
                { words.of(skill) }
                if rank == Some(Rank::Expert) { <span aria-label={words.of(Rank::Expert)}>{ "\u{a0}×2" }</span> }
            </Toggle>
        }
    };
    html! { <div class="any-of">for skill in skills { { chip(skill) } }</div> }
}

fn keyed<K: Copy + Ord + Display + 'static>(all: &Field<BTreeMap<K, String>>, key: K) -> Field<String> {
    all.part(key, all.value.get(&key).cloned().unwrap_or_default(), move |all, typed| drop(all.insert(key, typed)))
}

/// A phone's keys for whole numbers have no sign.
fn digits(it: &Field<String>, label: String, unsigned: bool) -> Html {
    let input = html! {
        <input
            inputmode={unsigned.then_some("numeric")}
            autocomplete="off"
            aria-invalid={it.is_wrong().then_some("true")}
            data-testid={it.testid()}
            value={it.value.clone()}
            oninput={it.set.reform(|it: InputEvent| dom::typed(&it))}
        />
    };
    it.labelled(label, input)
}

fn list(it: &Field<String>, label: String, example: String) -> Html {
    let area = html! {
        <textarea
            rows={it.value.lines().count().clamp(4, 16).to_string()}
            spellcheck="false"
            placeholder={example}
            aria-invalid={it.is_wrong().then_some("true")}
            data-testid={it.testid()}
            value={it.value.clone()}
            oninput={it.set.reform(|it: InputEvent| dom::typed(&it))}
        />
    };
    it.labelled(label, area)
}
