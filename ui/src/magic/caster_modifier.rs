//! The dialog that asks for the spellcasting modifier of whoever cast a spell on the hero.

use taverna_api::action::Action;
use taverna_content::EntryRef;
use taverna_i18n::{signed, t};
use yew::prelude::*;

use super::find_spell_card;
use crate::{
    client::{use_catalogue, use_words},
    kit::Dialog,
    play::Play,
};

const MODIFIERS: std::ops::RangeInclusive<i8> = 0..=8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub spell: EntryRef,
    pub level: u8,
}

#[component]
pub fn CasterModifierDialog(Props { play, spell, level }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let name =
        find_spell_card(catalogue.as_deref(), spell).map(|card| words.text(&card.entry.name)).unwrap_or_default();
    let switch_on = |modifier| Action::SwitchOn {
        state: spell.clone(),
        level: Some(*level),
        weapon: None,
        modifier: Some(modifier),
    };
    html! {
        <Dialog title={name} testid="caster-modifier" onclose={play.closes()}>
            <p class="hint">{ t!(words, "modifier-title") }</p>
            <div class="keys">
                for modifier in MODIFIERS {
                    <button
                        class="plate"
                        data-testid={format!("modifier-{modifier}")}
                        onclick={play.submits(switch_on(modifier))}
                    >
                        { signed(modifier.into()) }
                    </button>
                }
            </div>
        </Dialog>
    }
}
