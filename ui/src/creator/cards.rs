//! Races and classes, as cards to choose among.

use taverna_api::{
    creator::{ClassCard, Edit},
    preview::{Change, Measure},
};
use taverna_content::{EntryRef, NamedEntry, Tone, language::Localized, stats::Ability};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::DraftHandle;
use crate::{
    browser::dom,
    client::use_words,
    kit::{ChangeSummary, EmbossedIcon, HomebrewBadge, RadioGroup, emit_both, icon_of, tone_style},
};

/// A race or a class, with all that its card and the preview panel show.
#[derive(Clone, PartialEq)]
pub struct CardOption {
    pub id: EntryRef,
    /// The entry whose name and icon are on the card. For a subrace, this is its parent race.
    pub card_entry: NamedEntry,
    pub name: Localized,
    pub tone: Tone,
    pub motto: Localized,
    pub text: String,
    pub summary: String,
    pub stats: [(String, String); 3],
    pub changes: Vec<Change>,
    pub unmet_prerequisites: Option<String>,
    pub chosen: bool,
    pub edit: Edit,
}

pub fn class_option(words: &Words, class: &ClassCard, chosen: bool, edit: Edit) -> CardOption {
    let list =
        |abilities: &[Ability]| abilities.iter().map(|it| words.short_ability(*it)).collect::<Vec<_>>().join(" · ");
    CardOption {
        id: class.entry.id.clone(),
        card_entry: class.entry.clone(),
        name: class.entry.name.clone(),
        tone: class.tone,
        motto: class.motto.clone(),
        text: words.text(&class.text),
        summary: t!(words, "creator-hit-die-of", sides = class.hit_die),
        stats: [
            (t!(words, "creator-hit-die"), format!("d{}", class.hit_die)),
            (t!(words, "chapter-abilities"), list(&class.key_abilities)),
            (t!(words, "creator-saves"), list(&class.saves)),
        ],
        changes: class.changes.clone(),
        unmet_prerequisites: class.unmet.then(|| words.required_scores(&class.asks)),
        chosen,
        edit,
    }
}

#[derive(PartialEq, Properties)]
pub struct CardGroupProps {
    pub draft: DraftHandle,
    pub options: Vec<CardOption>,
    pub label: AttrValue,
    #[prop_or_default]
    pub onhover: Callback<Option<EntryRef>>,
    #[prop_or_default]
    pub onchosen: Callback<()>,
}

#[component]
pub fn CardGroup(CardGroupProps { draft, options, label, onhover, onchosen }: &CardGroupProps) -> Html {
    let words = use_words();
    let mut options: Vec<_> = options.iter().collect();
    dom::sort_by_name(&words, &mut options, |option| words.text(&option.card_entry.name));
    let card = |option: &CardOption| {
        let (id, edit, onchosen) = (option.id.clone(), draft.edit_callback(option.edit.clone()), onchosen.clone());
        html! {
            <button
                class="class-card tilt"
                role="radio"
                aria-checked={option.chosen.to_string()}
                style={tone_style(option.tone)}
                data-testid={format!("{}-{}", option.id.kind, option.id.id)}
                onclick={emit_both(edit, onchosen)}
                onpointerover={onhover.reform(move |pointer| can_hover(&pointer).then(|| id.clone()))}
                onpointerout={onhover.reform(|_| None)}
            >
                <EmbossedIcon name={icon_of(&option.card_entry)} /><b>{ words.text(&option.card_entry.name) }</b>
                <HomebrewBadge of={option.id.clone()} />
                if let Some(prerequisites) = &option.unmet_prerequisites {
                    <small class="asks">{ t!(words, "level-asks", scores = prerequisites) }</small>
                } else {
                    <small>{ &option.summary }</small>
                }
                <ChangeSummary
                    changes={option.changes.iter().filter(|it| fits_on_card(it)).take(2).cloned().collect::<Vec<_>>()}
                />
            </button>
        }
    };
    html! { <RadioGroup class="cards" {label}>{ for options.into_iter().map(card) }</RadioGroup> }
}

fn can_hover(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() == "mouse" && dom::is_wide()
}

/// Returns whether the change is to one of the few figures whose names fit on a card.
fn fits_on_card(change: &Change) -> bool {
    matches!(change.of, Measure::MaxHitPoints | Measure::ArmorClass | Measure::PassivePerception)
}
