//! Races and classes, as cards to choose among.

use taverna_api::{
    content::{EntryRef, Named, Tone},
    creator::{ClassCard, Edit},
    preview::{Change, Measure},
    stats::Ability,
    text::Localized,
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::Forging;
use crate::{
    kit::{Brewed, Deltas, Radios, Relief, both, dom, icon_of, tone},
    link::use_words,
};

/// A race or a class, as a card and as the stage shows it.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub id: EntryRef,
    /// A subrace's card bears its race's name.
    pub card: Named,
    pub name: Localized,
    pub tone: Tone,
    pub motto: Localized,
    pub text: String,
    pub gist: String,
    pub stats: [(String, String); 3],
    pub changes: Vec<Change>,
    pub caution: Option<String>,
    pub chosen: bool,
    pub edit: Edit,
}

pub fn class_offer(words: &Words, class: &ClassCard, chosen: bool, edit: Edit) -> Offer {
    let list = |abilities: &[Ability]| abilities.iter().map(|it| words.short(*it)).collect::<Vec<_>>().join(" · ");
    Offer {
        id: class.entry.id.clone(),
        card: class.entry.clone(),
        name: class.entry.name.clone(),
        tone: class.tone,
        motto: class.motto.clone(),
        text: words.text(&class.text),
        gist: t!(words, "creator-hit-die-of", sides = class.hit_die),
        stats: [
            (t!(words, "creator-hit-die"), format!("d{}", class.hit_die)),
            (t!(words, "chapter-abilities"), list(&class.key_abilities)),
            (t!(words, "creator-saves"), list(&class.saves)),
        ],
        changes: class.changes.clone(),
        caution: class.unmet.then(|| words.scores_asked(&class.asks)),
        chosen,
        edit,
    }
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub forging: Forging,
    pub offers: Vec<Offer>,
    pub label: AttrValue,
    #[prop_or_default]
    pub onhover: Callback<Option<EntryRef>>,
    #[prop_or_default]
    pub onchosen: Callback<()>,
}

#[component]
pub fn Cards(CardsProps { forging, offers, label, onhover, onchosen }: &CardsProps) -> Html {
    let words = use_words();
    let mut offers: Vec<_> = offers.iter().collect();
    dom::sort_by_name(&words, &mut offers, |offer| words.text(&offer.card.name));
    let card = |offer: &Offer| {
        let (id, edit, onchosen) = (offer.id.clone(), forging.edits(offer.edit.clone()), onchosen.clone());
        html! {
            <button
                class="class-card tilt"
                role="radio"
                aria-checked={offer.chosen.to_string()}
                style={tone(offer.tone)}
                data-testid={format!("{}-{}", offer.id.kind, offer.id.id)}
                onclick={both(edit, onchosen)}
                onpointerover={onhover.reform(move |pointer| hovers(&pointer).then(|| id.clone()))}
                onpointerout={onhover.reform(|_| None)}
            >
                <Relief name={icon_of(&offer.card)} /><b>{ words.text(&offer.card.name) }</b>
                <Brewed of={offer.id.clone()} />
                if let Some(asks) = &offer.caution {
                    <small class="asks">{ t!(words, "level-asks", scores = asks) }</small>
                } else {
                    <small>{ &offer.gist }</small>
                }
                <Deltas of={offer.changes.iter().filter(|it| is_vital(it)).take(2).cloned().collect::<Vec<_>>()} />
            </button>
        }
    };
    html! { <Radios class="cards" {label}>{ for offers.into_iter().map(card) }</Radios> }
}

fn hovers(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() == "mouse" && dom::is_wide()
}

/// Those whose names fit on a card.
fn is_vital(change: &Change) -> bool {
    matches!(change.of, Measure::MaxHitPoints | Measure::ArmorClass | Measure::PassivePerception)
}
