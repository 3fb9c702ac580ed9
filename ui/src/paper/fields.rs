//! The page's fields, in the order of a paper sheet.

use std::{collections::BTreeMap, fmt::Display};

use strum::VariantArray;
use taverna_api::paper::{PaperCasting, PaperClass, PaperEntry, PaperFigure, PaperSheet};
use taverna_content::{
    EntryKind, EntryRef,
    stats::{Ability, Rank, Skill},
    units::Coin,
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    forge::{
        HIT_DICE,
        field::{FormField, part},
    },
    kit::{Icon, ToggleChip},
};

const BLANK_CLASS: PaperClass =
    PaperClass { class: None, subclass: None, levels: 1, hit_die: 8, casting: None, casting_ability: None };

pub fn with_at_least_one_class(mut paper: PaperSheet) -> PaperSheet {
    paper.classes.extend(paper.classes.is_empty().then_some(BLANK_CLASS));
    paper
}

pub fn render_fields(paper: &FormField<PaperSheet>) -> Html {
    let (words, scores, figures, coins) =
        (paper.words(), part!(paper, scores), part!(paper, figures), part!(paper, coins));
    let mut races = paper.entries(EntryKind::Race);
    races.retain(|race| !paper.context.index.parents.contains(race));
    let section = |title: String, hint: Option<String>, body: Html| {
        html! {
            <section class="stack">
                <h2 class="rule">{ title }</h2>
                if let Some(hint) = hint { <p class="hint">{ hint }</p> }
                { body }
            </section>
        }
    };
    let identity = html! {
        <div class="fields">
            { part!(paper, name).text_input(t!(words, "counter-name"), "") }
            { part!(paper, gender).enum_select(t!(words, "paper-gender")) }
            { entry_or_name(&part!(paper, race), words.name_of(EntryKind::Race), races) }
            { entry_or_name(
                &part!(paper, background), words.name_of(EntryKind::Background), paper.entries(EntryKind::Background),
            ) }
        </div>
    };
    let scores = html! {
        <div class="thirds">
            for &ability in Ability::VARIANTS {
                { number_input(&map_field(&scores, ability), words.name_of(ability), true) }
            }
        </div>
    };
    let figures = html! {
        <div class="thirds">
            { number_input(&map_field(&figures, PaperFigure::HitPoints), t!(words, "short-max-hit-points"), true) }
            { number_input(&map_field(&figures, PaperFigure::Ac), t!(words, "short-armor-class"), true) }
            { number_input(&map_field(&figures, PaperFigure::Initiative), t!(words, "figure-initiative"), false) }
            { number_input(&part!(paper, xp), t!(words, "progress-xp"), true) }
            for &coin in Coin::VARIANTS { { number_input(&map_field(&coins, coin), words.name_of(coin), true) } }
        </div>
    };
    let lists = html! {
        <>
            { list_input(&part!(paper, items), t!(words, "paper-items"), t!(words, "paper-items-example")) }
            { list_input(&part!(paper, spells), t!(words, "paper-spells"), t!(words, "paper-spells-example")) }
            { list_input(&part!(paper, always_prepared), t!(words, "paper-always-prepared"), t!(words, "paper-always-prepared-example")) }
            { list_input(&part!(paper, feats), t!(words, "paper-feats"), t!(words, "paper-feats-example")) }
            { list_input(&part!(paper, features), t!(words, "paper-features"), t!(words, "paper-features-example")) }
            { list_input(
                &part!(paper, proficiencies),
                t!(words, "paper-proficiencies"),
                t!(words, "paper-proficiencies-example"),
            ) }
        </>
    };
    html! {
        <>
            { section(t!(words, "paper-who"), None, identity) }
            { section(t!(words, "paper-levels"), None, render_classes(&part!(paper, classes))) }
            { section(t!(words, "paper-scores"), Some(t!(words, "paper-scores-hint")), scores) }
            { section(t!(words, "paper-figures"), Some(t!(words, "paper-figures-hint")), figures) }
            { section(
                t!(words, "chapter-skills"), Some(t!(words, "paper-skills-hint")), render_skills(&part!(paper, skills)),
            ) }
            { section(t!(words, "paper-lists"), Some(t!(words, "paper-lists-hint")), lists) }
        </>
    }
}

fn render_classes(list: &FormField<Vec<PaperClass>>) -> Html {
    let words = list.words();
    let render_class = |(index, class): (usize, &PaperClass)| {
        let field = list.item(index, class.clone());
        let chosen = field.part("class", class.class.clone(), |row, class: Option<PaperEntry>| {
            // A known subclass belongs to the previous class, so it is cleared. One that the player named is kept.
            row.subclass.take_if(|it| matches!(it, PaperEntry::Known(_)));
            row.class = class;
        });
        let subclasses = field
            .context
            .index
            .subclasses
            .iter()
            .filter(|(_, parent)| class.class == Some(PaperEntry::Known(parent.clone())));
        let has_casting_class =
            matches!(&class.class, Some(PaperEntry::Known(it)) if field.context.index.casters.contains(it));
        let subclasses: Vec<_> = subclasses.map(|(it, _)| it.clone()).collect();
        html! {
            <div class="fields feature-form panel paper-class">
                { entry_or_name(&chosen, words.name_of(EntryKind::Class), field.entries(EntryKind::Class)) }
                { part!(field, levels).select(t!(words, "paper-levels"), 1..=20, u8::to_string) }
                { entry_or_name(&part!(field, subclass), words.name_of(EntryKind::Subclass), subclasses) }
                if matches!(class.class, Some(PaperEntry::Own(_))) {
                    { part!(field, hit_die)
                        .select(t!(words, "creator-hit-die"), HIT_DICE, |sides| format!("d{sides}")) }
                }
                if [&class.class, &class.subclass].iter().any(|it| matches!(it, Some(PaperEntry::Own(_)))) && !has_casting_class {
                    { part!(field, casting).optional_enum_select(t!(words, "paper-casting"), t!(words, "paper-casting-unknown")) }
                    if class.casting != Some(PaperCasting::NoSpells) {
                        { part!(field, casting_ability).optional_enum_select(t!(words, "paper-casting-ability"), t!(words, "paper-casting-best")) }
                    }
                }
                if list.value.len() > 1 {
                    <button class="link whole" onclick={list.edit_callback(move |list| drop(list.remove(index)))}>
                        { t!(words, "paper-remove-class") }
                    </button>
                }
            </div>
        }
    };
    html! {
        <>
            for (index, class) in list.value.iter().enumerate() {
                <div key={index}>{ render_class((index, class)) }</div>
            }
            { list.error_message() }
            <button class="btn" data-testid="add-class" onclick={list.edit_callback(|list| list.push(BLANK_CLASS))}>
                <Icon name="plus" />{ t!(words, "paper-add-class") }
            </button>
        </>
    }
}

/// Renders a drop-down list of known entries, whose last option lets the player type a name instead.
fn entry_or_name(field: &FormField<Option<PaperEntry>>, label: String, known: Vec<EntryRef>) -> Html {
    let (words, custom_name) =
        (field.words(), if let Some(PaperEntry::Own(name)) = &field.value { Some(name.clone()) } else { None });
    let options = known
        .into_iter()
        .map(PaperEntry::Known)
        .chain([PaperEntry::Own(custom_name.clone().unwrap_or_default())])
        .map(Some);
    let name = |option: &Option<PaperEntry>| match option {
        None => t!(words, "form-pick"),
        Some(PaperEntry::Known(entry)) => field.name_of(entry),
        Some(PaperEntry::Own(_)) => t!(words, "invent-open"),
    };
    html! {
        <div class="stack">
            { field.select(label, [None].into_iter().chain(options), name) }
            if let Some(custom_name) = custom_name {
                { field.part("name", custom_name, |it, name| *it = Some(PaperEntry::Own(name)))
                    .text_input(t!(words, "paper-own-name"), "") }
            }
        </div>
    }
}

fn render_skills(ranks: &FormField<BTreeMap<Skill, Rank>>) -> Html {
    let (words, mut skills) = (ranks.words(), Skill::VARIANTS.to_vec());
    dom::sort_by_name(words, &mut skills, |it| words.name_of(*it));
    let chip = |skill: Skill| {
        let rank = ranks.value.get(&skill).copied();
        let onclick = ranks.edit_callback(move |ranks| match rank {
            None => drop(ranks.insert(skill, Rank::Proficient)),
            Some(Rank::Proficient) => drop(ranks.insert(skill, Rank::Expert)),
            Some(_) => drop(ranks.remove(&skill)),
        });
        html! {
            <ToggleChip on={rank.is_some()} testid={format!("skill-{skill}")} {onclick}>
                { words.name_of(skill) }
                if rank == Some(Rank::Expert) { <span aria-label={words.name_of(Rank::Expert)}>{ "\u{a0}×2" }</span> }
            </ToggleChip>
        }
    };
    html! { <div class="any-of">for skill in skills { { chip(skill) } }</div> }
}

fn map_field<K: Copy + Ord + Display + 'static>(map: &FormField<BTreeMap<K, String>>, key: K) -> FormField<String> {
    map.part(key, map.value.get(&key).cloned().unwrap_or_default(), move |map, typed| drop(map.insert(key, typed)))
}

/// Renders a number input. A phone's numeric keyboard has no minus sign, so it is used only if `unsigned` is set.
fn number_input(field: &FormField<String>, label: String, unsigned: bool) -> Html {
    let input = html! {
        <input
            inputmode={unsigned.then_some("numeric")}
            autocomplete="off"
            aria-invalid={field.is_invalid().then_some("true")}
            data-testid={field.testid()}
            value={field.value.clone()}
            oninput={field.set.reform(|it: InputEvent| dom::input_value(&it))}
        />
    };
    field.labelled(label, input)
}

fn list_input(field: &FormField<String>, label: String, example: String) -> Html {
    let text_area = html! {
        <textarea
            rows={field.value.lines().count().clamp(4, 16).to_string()}
            spellcheck="false"
            placeholder={example}
            aria-invalid={field.is_invalid().then_some("true")}
            data-testid={field.testid()}
            value={field.value.clone()}
            oninput={field.set.reform(|it: InputEvent| dom::input_value(&it))}
        />
    };
    field.labelled(label, text_area)
}
