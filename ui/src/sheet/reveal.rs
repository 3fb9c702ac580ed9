//! The overlay that celebrates a new hero, or a new level.

use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Flourish, Modal, RaceAndClasses, RingedIcon, StatCell, hero_icon_and_style},
    play::Play,
    route::RevealReason,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub reason: RevealReason,
}

#[component]
pub fn RevealOverlay(Props { play, reason }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (identity, (name, style)) = (&sheet.identity, hero_icon_and_style(&sheet.identity));
    let (label, title, button_label) = match reason {
        RevealReason::Created => (t!(words, "reveal-woke"), identity.name.clone(), t!(words, "reveal-play")),
        RevealReason::LevelledUp => {
            (identity.name.clone(), t!(words, "level-title", level = identity.level()), t!(words, "roll-done"))
        }
    };
    html! {
        <Modal class="overlay" name={title.clone()} testid="reveal" onclose={play.closes()}>
            <div class="overlay-stage reveal" {style}>
                <svg class="reveal-embers" aria-hidden="true"><use href="#embers" /></svg>
                <div class="reveal-art">
                    <i class="reveal-wave" /><i class="reveal-wave" />
                    <RingedIcon {name} portrait={identity.persona.portrait} />
                </div>
                <p class="label">{ label }</p>
                <h2 class="verdict">{ title }</h2>
                <div><Flourish /><RaceAndClasses of={identity.clone()} /></div>
                <dl class="stats">
                    <StatCell label={t!(words, "short-armor-class")}>{ sheet.armor_class.total() }</StatCell>
                    <StatCell label={t!(words, "short-hit-points")}>{ sheet.hit_points.max.total() }</StatCell>
                    <StatCell label={t!(words, "short-proficiency")}>{ signed(sheet.proficiency.total()) }</StatCell>
                </dl>
                <footer>
                    <button class="cta" data-testid="play" onclick={play.closes()}>
                        <i class="cta-halo" />{ button_label }
                    </button>
                </footer>
            </div>
        </Modal>
    }
}
