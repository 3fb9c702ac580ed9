//! The moment in which a hero wakes, or rises a level.

use taverna_locales::{signed, t};
use yew::prelude::*;

use super::Play;
use crate::{
    kit::{Flourish, Lineage, Modal, Sigil, Stat, emblem},
    link::use_words,
};

/// Why the sheet was just opened. It rides in the history's state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Woke,
    Rose,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub arrival: Arrival,
}

#[component]
pub fn Reveal(Props { play, arrival }: &Props) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let (identity, (name, style)) = (&sheet.identity, emblem(&sheet.identity));
    let (label, title, verb) = match arrival {
        Arrival::Woke => (t!(words, "reveal-woke"), identity.name.clone(), t!(words, "reveal-play")),
        Arrival::Rose => {
            (identity.name.clone(), t!(words, "level-title", level = identity.level()), t!(words, "roll-done"))
        }
    };
    html! {
        <Modal class="overlay" name={title.clone()} testid="reveal" onclose={play.closes()}>
            <div class="overlay-stage reveal" {style}>
                <svg class="reveal-embers" aria-hidden="true"><use href="#embers" /></svg>
                <div class="reveal-art">
                    <i class="reveal-wave" /><i class="reveal-wave" />
                    <Sigil {name} portrait={identity.persona.portrait} />
                </div>
                <p class="label">{ label }</p>
                <h2 class="verdict">{ title }</h2>
                <div><Flourish /><Lineage of={identity.clone()} /></div>
                <dl class="stats">
                    <Stat label={t!(words, "short-armor-class")}>{ sheet.armor_class.total }</Stat>
                    <Stat label={t!(words, "short-hit-points")}>{ sheet.hit_points.max.total }</Stat>
                    <Stat label={t!(words, "short-proficiency")}>{ signed(sheet.proficiency.total) }</Stat>
                </dl>
                <footer>
                    <button class="cta" data-testid="play" onclick={play.closes()}>
                        <i class="cta-halo" />{ verb }
                    </button>
                </footer>
            </div>
        </Modal>
    }
}
