//! Identidade: the name and the face, the background, and what the hero is like.

use strum::VariantArray;
use taverna_api::{
    content::Origin,
    creator::{BackgroundCard, Chapter, Edit, Invention, Lack},
    persona::{Alignment, Facet, Gender},
    preview::{Change, Measure},
    stats::Skill,
};
use taverna_locales::t;
use yew::prelude::*;

use super::{ForgingProps, choice::Choices, inventing::Inventing, portrait::Portrait, typing::Typing};
use crate::{
    kit::{Brewed, Chip, Deltas, Icon, Radios, Relief, dom, icon_of},
    link::use_words,
};

#[component]
pub fn Identity(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let persona = &view.sheet.identity.persona;
    let onsubmit = forging.goes_on(Chapter::Origin).reform(|event: SubmitEvent| event.prevent_default());
    let alignment = |&alignment: &Alignment| {
        let on = persona.alignment == Some(alignment);
        let onclick = forging.edits(Edit::Alignment { alignment: (!on).then_some(alignment) });
        html! {
            <Chip {on} testid={format!("alignment-{alignment}")} {onclick}>
                { words.alignment(alignment, persona.gender) }
            </Chip>
        }
    };
    let facet = |&facet: &Facet| {
        let ideas: Vec<_> =
            view.prompts.iter().filter(|(its, _)| *its == facet).map(|(_, it)| words.text(it)).collect();
        // An idea takes the place of an idea, and never of the player's own words.
        let next = match persona.personality.get(&facet) {
            Some(text) => ideas.iter().position(|idea| idea == text).and_then(|at| ideas.get((at + 1) % ideas.len())),
            None => ideas.first(),
        };
        html! {
            <div class="facet">
                <Typing {forging} {facet} />
                if let Some(text) = next.cloned() {
                    <button
                        class="link"
                        data-testid={format!("idea-{facet}")}
                        onclick={forging.edits(Edit::Write { facet, text })}
                    >
                        { t!(words, "creator-idea") }
                    </button>
                }
            </div>
        }
    };
    html! {
        <>
            <section class="stage naming">
                <Portrait {forging} />
                <form data-lacks={forging.lacks(&Lack::Name)} {onsubmit}><Typing {forging} /></form>
                <div class="names">
                    for name in &view.names {
                        <button
                            class="chip"
                            data-testid="name-idea"
                            onclick={forging.edits(Edit::Rename { name: name.clone() })}
                        >
                            { name }
                        </button>
                    }
                    <button
                        class="chip"
                        aria-label={t!(words, "creator-more-names")}
                        data-repeats=""
                        data-testid="more-names"
                        onclick={forging.edits(Edit::MoreNames)}
                    >
                        <Icon name="redo" />
                    </button>
                </div>
                <Radios class="chips chips-even" label={t!(words, "creator-gender")}>
                    for &gender in Gender::VARIANTS {
                        <Chip
                            on={persona.gender == gender}
                            testid={format!("gender-{gender}")}
                            onclick={forging.edits(Edit::Gender { gender })}
                        >
                            { words.of(gender) }
                        </Chip>
                    }
                </Radios>
                if forging.is_new() {
                    <button
                        class="btn btn-tone"
                        data-testid="choose-all"
                        onclick={forging.edits(Edit::ChooseForMe { chapter: None, language: words.language() })}
                    >
                        <Icon name="die" />{ t!(words, "whims-all") }
                    </button>
                }
                <p class="hint">{ t!(words, "creator-rules") }</p>
            </section>
            <div class="bench bench-side">
                <Backgrounds {forging} />
                <Choices {forging} />
                <section>
                    <h2 class="rule">
                        { t!(words, "creator-alignment") }<small>{ t!(words, "creator-optional") }</small>
                    </h2>
                    <Radios class="alignments" label={t!(words, "creator-alignment")}>
                        { for Alignment::VARIANTS.iter().map(alignment) }
                    </Radios>
                </section>
                <section class="stack">
                    <h2 class="rule">
                        { t!(words, "creator-personality") }<small>{ t!(words, "creator-optional") }</small>
                    </h2>
                    for each in Facet::VARIANTS { { facet(each) } }
                </section>
            </div>
        </>
    }
}

#[component]
fn Backgrounds(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let chosen = view.sheet.identity.background.as_ref().map(|it| &it.id);
    let mut cards: Vec<_> = view.backgrounds.iter().collect();
    dom::sort_by_name(&words, &mut cards, |card| words.text(&card.entry.name));
    let card = |card: &&BackgroundCard| {
        let skill = |&skill: &Skill| {
            let change = card.changes.iter().find(|it| it.of == Measure::Skill(skill));
            match change {
                Some(change) => html! { <Deltas of={vec![Change { before: None, ..change.clone() }]} /> },
                None => html! { <span class="small-deltas">{ words.of(skill) }</span> },
            }
        };
        html! {
            <button
                class="option"
                role="radio"
                aria-checked={(Some(&card.entry.id) == chosen).to_string()}
                data-testid={format!("background-{}", card.entry.id.id)}
                onclick={forging.edits(Edit::Background { background: card.entry.id.clone() })}
            >
                <Relief name={icon_of(&card.entry)} />
                <span>
                    <b>{ words.text(&card.entry.name) }<Brewed of={card.entry.id.clone()} /></b>
                    if card.skills.is_empty() && !card.entry.id.is_homebrew() {
                        <span class="small-deltas">{ t!(words, "creator-any-skills") }</span>
                    }
                    for each in &card.skills { { skill(each) } }
                </span>
            </button>
        }
    };
    let lit = cards.iter().find(|card| Some(&card.entry.id) == chosen);
    html! {
        <section class="choice" data-lacks={forging.lacks(&Lack::Background)}>
            <h2 class="rule">
                { t!(words, "creator-background") }<small>{ t!(words, "creator-background-hint") }</small>
            </h2>
            <Radios class="options" label={t!(words, "creator-background")}>{ for cards.iter().map(card) }</Radios>
            <Inventing {forging} what={Invention::Background} label={t!(words, "creator-background")} />
            if let Some(card) = lit {
                <p class="hint">
                    { words.text(&card.text) }
                    if card.origin == Origin::Taverna { { " " }<em class="toned">{ t!(words, "creator-ours") }</em> }
                </p>
            }
        </section>
    }
}
