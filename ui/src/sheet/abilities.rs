//! The first column of a sheet: the lit hero, the vital numbers and the six abilities.

use taverna_api::{sheet::AbilityView, stats::Skill, units::Feet};
use taverna_locales::{Words, number, signed, t};
use yew::prelude::*;

use super::{Play, Subject};
use crate::{
    kit::{Arch, Sigil, emblem, icon_of},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// A phone has no room for the abilities on every tab.
    #[prop_or_default]
    pub abilities_on_phone: bool,
}

#[component]
pub fn Portrait(Props { play, abilities_on_phone }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (name, style) = emblem(&sheet.identity);
    let (name, portrait) =
        sheet.form.as_ref().map_or((name, sheet.identity.persona.portrait), |it| (icon_of(&it.creature), None));
    let vital = |subject: Subject, testid: &'static str, label: String, value: String, unit: Option<String>| {
        let armor = subject == Subject::ArmorClass;
        html! {
            <button class={classes!(armor.then_some("armor"))} onclick={play.explains(subject)}>
                if armor { <svg class="armor-shape" aria-hidden="true"><use href="#heater" /></svg> }
                <span class="label">{ label }</span>
                <b data-testid={testid}>{ value }if let Some(unit) = unit { <small>{ " " }{ unit }</small> }</b>
            </button>
        }
    };
    let speed = words.distance_number(Feet(sheet.speed.total));
    let passive = number(sheet.passive_perception.total);
    let vitals = [
        vital(Subject::ArmorClass, "ac", t!(words, "short-armor-class"), number(sheet.armor_class.total), None),
        vital(Subject::Initiative, "initiative", t!(words, "figure-initiative"), signed(sheet.initiative.total), None),
        vital(Subject::Speed, "speed", t!(words, "short-speed"), speed, Some(words.distance_unit())),
        vital(
            Subject::Passive(Skill::Perception),
            "passive-perception",
            t!(words, "short-passive-perception"),
            passive,
            None,
        ),
        vital(
            Subject::Proficiency,
            "proficiency",
            t!(words, "short-proficiency"),
            signed(sheet.proficiency.total),
            None,
        ),
    ];
    html! {
        <section class="portrait" {style}>
            <div class="portrait-art niche wide">
                <Arch /><Sigil {name} {portrait} />
            </div>
            <div class="stats vitals">{ for vitals }</div>
            <div class={classes!("abilities", (!abilities_on_phone).then_some("wide"))}>
                for view in &sheet.abilities { { plate(&words, view, play.explains(Subject::Ability(view.ability))) } }
            </div>
        </section>
    }
}

pub(super) fn plate(words: &Words, view: &AbilityView, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="plate" data-testid={format!("ability-{}", view.ability)} {onclick}>
            <span class="label">{ words.short(view.ability) }{ " " }{ view.score.total }</span>
            <b>{ signed(view.modifier) }</b>
        </button>
    }
}
