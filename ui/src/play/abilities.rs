//! The first column of a sheet: the hero's picture, the key numbers such as AC and speed, and the six abilities.

use taverna_api::sheet::AbilityView;
use taverna_content::{stats::Skill, units::Feet};
use taverna_i18n::{Words, number, signed, t};
use yew::prelude::*;

use super::{ExplainSubject, Play};
use crate::{
    client::use_words,
    kit::{Arch, RingedIcon, hero_icon_and_style, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Whether a phone shows the abilities too. It has no room for them on every tab.
    #[prop_or_default]
    pub abilities_on_phone: bool,
}

#[component]
pub fn PortraitColumn(Props { play, abilities_on_phone }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (name, style) = hero_icon_and_style(&sheet.identity);
    let (name, portrait) =
        sheet.form.as_ref().map_or((name, sheet.identity.persona.portrait), |it| (icon_of(&it.creature), None));
    let vital = |subject: ExplainSubject, testid: &'static str, label: String, value: String, unit: Option<String>| {
        let armor = subject == ExplainSubject::ArmorClass;
        html! {
            <button class={classes!(armor.then_some("armor"))} onclick={play.explains(subject)}>
                if armor { <svg class="armor-shape" aria-hidden="true"><use href="#heater" /></svg> }
                <span class="label">{ label }</span>
                <b data-testid={testid}>{ value }if let Some(unit) = unit { <small>{ " " }{ unit }</small> }</b>
            </button>
        }
    };
    let speed = words.distance_number(Feet(sheet.speed.total()));
    let passive = number(sheet.passive_perception.total());
    let vitals = [
        vital(
            ExplainSubject::ArmorClass,
            "ac",
            t!(words, "short-armor-class"),
            number(sheet.armor_class.total()),
            None,
        ),
        vital(
            ExplainSubject::Initiative,
            "initiative",
            t!(words, "figure-initiative"),
            signed(sheet.initiative.total()),
            None,
        ),
        vital(ExplainSubject::Speed, "speed", t!(words, "short-speed"), speed, Some(words.distance_unit())),
        vital(
            ExplainSubject::Passive(Skill::Perception),
            "passive-perception",
            t!(words, "short-passive-perception"),
            passive,
            None,
        ),
        vital(
            ExplainSubject::Proficiency,
            "proficiency",
            t!(words, "short-proficiency"),
            signed(sheet.proficiency.total()),
            None,
        ),
    ];
    html! {
        <section class="portrait" {style}>
            <div class="portrait-art niche wide">
                <Arch /><RingedIcon {name} {portrait} />
            </div>
            <div class="stats vitals">{ for vitals }</div>
            <div class={classes!("abilities", (!abilities_on_phone).then_some("wide"))}>
                for view in &sheet.abilities {
                    { ability_button(&words, view, play.explains(ExplainSubject::Ability(view.ability))) }
                }
            </div>
        </section>
    }
}

pub fn ability_button(words: &Words, view: &AbilityView, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="plate" data-testid={format!("ability-{}", view.ability)} {onclick}>
            <span class="label">{ words.short_ability(view.ability) }{ " " }{ view.score.total() }</span>
            <b>{ signed(view.modifier) }</b>
        </button>
    }
}
