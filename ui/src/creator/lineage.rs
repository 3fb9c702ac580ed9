//! Origem and Caminho: a set of cards, with the chosen one lit on the stage.

use strum::VariantArray;
use taverna_api::{
    content::{Named, Tone},
    creator::{EditDraft, RaceCard},
    stats::Ability,
    text::Localized,
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::Forging;
use crate::{
    kit::{Radios, Relief, Sigil, Stat, dom, icon_of, tone},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    /// The choices that come with the chosen card.
    pub children: Html,
}

/// A race or a class, as a card and as the stage shows it.
struct Offer<'a> {
    entry: &'a Named,
    tone: Tone,
    motto: &'a Localized,
    text: &'a Localized,
    gist: String,
    stats: [(String, String); 3],
    edit: EditDraft,
}

#[component]
pub fn Origin(props: &Props) -> Html {
    let (words, view) = (use_words(), &props.forging.view);
    let offers = view.races.iter().map(|race| Offer {
        entry: &race.entry,
        tone: Tone::default(),
        motto: &race.motto,
        text: &race.text,
        gist: increases(&words, race),
        stats: [
            (t!(words, "chapter-abilities"), increases(&words, race)),
            (t!(words, "short-speed"), words.distance(race.speed)),
            (t!(words, "creator-size"), words.of(race.size)),
        ],
        edit: EditDraft::Race { race: race.entry.id.clone() },
    });
    let invitation = [t!(words, "creator-race"), t!(words, "creator-race-ask"), t!(words, "creator-race-tale")];
    chapter(&words, props, offers.collect(), view.sheet.identity.race.as_ref(), invitation)
}

#[component]
pub fn Path(props: &Props) -> Html {
    let (words, view) = (use_words(), &props.forging.view);
    let list = |abilities: &[Ability]| abilities.iter().map(|it| words.short(*it)).collect::<Vec<_>>().join(" · ");
    let offers = view.classes.iter().map(|class| Offer {
        entry: &class.entry,
        tone: class.tone,
        motto: &class.motto,
        text: &class.text,
        gist: t!(words, "creator-hit-die-of", sides = class.hit_die),
        stats: [
            (t!(words, "creator-hit-die"), format!("d{}", class.hit_die)),
            (t!(words, "chapter-abilities"), list(&class.key_abilities)),
            (t!(words, "creator-saves"), list(&class.saves)),
        ],
        edit: EditDraft::Class { class: class.entry.id.clone() },
    });
    let invitation = [t!(words, "creator-class"), t!(words, "creator-class-ask"), t!(words, "creator-class-tale")];
    chapter(&words, props, offers.collect(), view.sheet.identity.classes.first().map(|it| &it.class), invitation)
}

fn chapter(
    words: &Words,
    props: &Props,
    mut offers: Vec<Offer>,
    chosen: Option<&Named>,
    invitation: [String; 3],
) -> Html {
    dom::sort_by_name(words, &mut offers, |offer| words.text(&offer.entry.name));
    let [label, question, tale] = invitation;
    let lit = offers.iter().find(|offer| Some(offer.entry) == chosen);
    html! {
        <>
            <section class="stage" style={tone(lit.map(|offer| offer.tone).unwrap_or_default())}>
                <div class="stage-art">
                    <Sigil name={lit.map_or_else(|| "i-cowled".to_owned(), |it| icon_of(it.entry))} />
                </div>
                <h2 class={classes!(lit.is_none().then_some("question"))}>
                    { lit.map_or(question, |it| words.text(&it.entry.name)) }
                </h2>
                <p class="tale">{ lit.map_or(tale, |offer| words.text(offer.motto)) }</p>
                <dl class="stats stats-words">
                    for (label, value) in lit.iter().flat_map(|offer| offer.stats.clone()) {
                        <Stat {label}>{ value }</Stat>
                    }
                </dl>
            </section>
            <div class="bench bench-side">
                <Radios class={classes!("cards", (offers.len() > 9).then_some("cards-many"))} {label}>
                    for offer in &offers {
                        <button
                            class="class-card"
                            role="radio"
                            aria-checked={(Some(offer.entry) == chosen).to_string()}
                            style={tone(offer.tone)}
                            data-testid={format!("{}-{}", offer.entry.id.kind, offer.entry.id.id)}
                            onclick={props.forging.edits(offer.edit.clone())}
                        >
                            <Relief name={icon_of(offer.entry)} /><b>{ words.text(&offer.entry.name) }</b><small>{ &offer.gist }</small>
                        </button>
                    }
                </Radios>
                if let Some(offer) = lit { <p class="hint">{ words.text(offer.text) }</p> }
                { props.children.clone() }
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
