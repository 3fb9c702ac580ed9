//! Origem and Caminho: a set of cards, with the chosen one lit on the stage.

use strum::VariantArray;
use taverna_api::{
    content::Tone,
    creator::{ClassCard, Edit, Invention, Lack, RaceCard},
    preview::Measure,
    stats::Ability,
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::{
    Forging, ForgingProps,
    cards::{Cards, Offer, class_offer},
    choice::Choices,
    inventing::Inventing,
    level::LevelCount,
};
use crate::{
    kit::{Caution, Chip, Radios, Relief, Sets, Sigil, Stat, icon_of, tone},
    link::use_words,
};

#[component]
pub fn Origin(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let chosen =
        view.races.iter().find(|it| view.sheet.identity.race.as_ref().is_some_and(|race| race.id == it.entry.id));
    let are_kin = |a: &RaceCard, b: &RaceCard| a == b || (a.parent.is_some() && a.parent == b.parent);
    // One card for each race: its chosen subrace, or else its first.
    let stands_for_its_kin =
        |race: &&RaceCard| chosen.into_iter().chain(&view.races).find(|it| are_kin(it, race)) == Some(race);
    let offers = view.races.iter().filter(stands_for_its_kin).map(|race| Offer {
        id: race.entry.id.clone(),
        card: race.parent.as_ref().map_or(&race.entry, |parent| &parent.entry).clone(),
        name: race.entry.name.clone(),
        tone: Tone::default(),
        motto: race.motto.clone(),
        text: words.text(race.parent.as_ref().map_or(&race.text, |parent| &parent.text)),
        gist: increases(&words, race),
        stats: [
            (t!(words, "chapter-abilities"), increases(&words, race)),
            (t!(words, "short-speed"), words.distance(race.speed)),
            (t!(words, "creator-size"), words.of(race.size)),
        ],
        changes: race.changes.iter().filter(|it| !matches!(it.of, Measure::Score(_))).cloned().collect(),
        caution: None,
        chosen: Some(race) == chosen,
        edit: Edit::Race { race: race.entry.id.clone() },
    });
    let invitation = [t!(words, "creator-race"), t!(words, "creator-race-ask"), t!(words, "creator-race-tale")];
    html! {
        <Gallery {forging} offers={offers.collect::<Vec<_>>()} {invitation} lack={Lack::Race} own={Invention::Race}>
            if let Some(chosen) = chosen.filter(|race| race.parent.is_some()) {
                <section class="choice">
                    <h2 class="rule">{ t!(words, "creator-subrace") }</h2>
                    <Radios class="options options-wide" label={t!(words, "creator-subrace")}>
                        for race in view.races.iter().filter(|race| are_kin(race, chosen)) {
                            <button
                                class="option"
                                role="radio"
                                aria-checked={(race == chosen).to_string()}
                                onclick={forging.edits(Edit::Race { race: race.entry.id.clone() })}
                            >
                                <Relief name={icon_of(&race.entry)} />
                                <span>
                                    <b>{ words.text(&race.entry.name) }</b><small>{ words.text(&race.text) }</small>
                                </span>
                            </button>
                        }
                    </Radios>
                    if let Some(parent) = &chosen.parent {
                        <Inventing
                            {forging}
                            what={Invention::Subrace(parent.entry.id.clone())}
                            label={t!(words, "creator-subrace")}
                            testid="invent-subrace"
                        />
                    }
                </section>
            }
            <Choices {forging} />
        </Gallery>
    }
}

#[component]
pub fn Path(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view, which) = (use_words(), &forging.view, use_state(|| 0));
    let taken = &view.sheet.identity.classes;
    let at = (*which).min(taken.len().saturating_sub(1));
    let replacing = taken.get(at).map(|it| it.class.id.clone());
    let offer = |class: &ClassCard| {
        let edit = Edit::Class { class: class.entry.id.clone(), replacing: replacing.clone() };
        let offer = class_offer(&words, class, replacing.as_ref() == Some(&class.entry.id), edit);
        // The cards are tried in place of the first class only.
        if at == 0 { offer } else { Offer { changes: Vec::new(), caution: None, ..offer } }
    };
    let invitation = [t!(words, "creator-class"), t!(words, "creator-class-ask"), t!(words, "creator-class-tale")];
    let above = html! {
        if taken.len() > 1 {
            <Radios class="chips chips-even" label={t!(words, "creator-replacing")}>
                for (number, it) in taken.iter().enumerate() {
                    <Chip
                        on={number == at}
                        testid={format!("replacing-{}", it.class.id.id)}
                        onclick={which.sets(number)}
                    >
                        { words.text(&it.class.name) }{ " " }{ it.levels }
                    </Chip>
                }
            </Radios>
        }
    };
    html! {
        <Gallery
            {forging}
            offers={view.classes.iter().map(offer).collect::<Vec<_>>()}
            {invitation}
            lack={Lack::Class}
            own={Invention::Class(replacing.clone())}
            {above}
        >
            // The level comes before the choices that depend on it.
            if !taken.is_empty() { <LevelCount {forging} /> }
            <Choices {forging} />
        </Gallery>
    }
}

#[derive(PartialEq, Properties)]
struct GalleryProps {
    forging: Forging,
    offers: Vec<Offer>,
    /// The name of the set, and the question and the line on an empty stage.
    invitation: [String; 3],
    lack: Lack,
    own: Invention,
    #[prop_or_default]
    above: Html,
    children: Html,
}

/// Under a mouse, the stage beside the cards shows a card before it is chosen.
#[component]
fn Gallery(GalleryProps { forging, offers, invitation, lack, own, above, children }: &GalleryProps) -> Html {
    let (words, hovered) = (use_words(), use_state_eq(|| None));
    let [label, question, tale] = invitation.clone();
    let chosen = offers.iter().find(|offer| offer.chosen);
    let lit = offers.iter().find(|offer| Some(&offer.id) == hovered.as_ref()).or(chosen);
    let onhover = use_callback(hovered.setter(), |id, hovered| hovered.set(id));
    html! {
        <>
            <section class="stage" style={tone(lit.map(|offer| offer.tone).unwrap_or_default())}>
                <div class="stage-art">
                    <Sigil name={lit.map_or_else(|| "i-cowled".to_owned(), |it| icon_of(&it.card))} />
                </div>
                <h2 class={classes!(lit.is_none_or(|it| it.name != it.card.name).then_some("question"))}>
                    { lit.map_or(question, |it| words.text(&it.name)) }
                </h2>
                <p class="tale">{ lit.map_or(tale, |offer| words.text(&offer.motto)) }</p>
                <dl class="stats stats-words">
                    for (label, value) in lit.iter().flat_map(|offer| offer.stats.clone()) {
                        <Stat {label}>{ value }</Stat>
                    }
                </dl>
                <p class="hint stage-text" data-testid="about">if let Some(offer) = lit { { &offer.text } }</p>
            </section>
            <div class="bench bench-side">
                { above.clone() }
                <div data-lacks={forging.lacks(lack)}>
                    <Cards {forging} offers={offers.clone()} label={label.clone()} {onhover} />
                    <Inventing {forging} what={own.clone()} {label} />
                </div>
                if chosen.is_some_and(|offer| offer.caution.is_some()) { <Caution lead={t!(words, "level-unmet")} /> }
                { children.clone() }
            </div>
        </>
    }
}

fn increases(words: &Words, race: &RaceCard) -> String {
    match &race.increases[..] {
        all @ [(_, first), ..] if all.len() == Ability::VARIANTS.len() && all.iter().all(|(_, by)| by == first) => {
            t!(words, "creator-all-abilities", bonus = signed(*first))
        }
        some => {
            some.iter().map(|(of, by)| format!("{} {}", words.short(*of), signed(*by))).collect::<Vec<_>>().join(" · ")
        }
    }
}
