use taverna_api::hero::HeroCard;
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    kit::{Arch, Go, Lineage, Relief, Sigil, Stat, emblem},
    link::use_words,
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroCard,
    /// The last played.
    pub lead: bool,
}

#[component]
pub fn Card(Props { hero, lead }: &Props) -> Html {
    let words = use_words();
    let (name, style) = emblem(&hero.identity);
    html! {
        <article
            class={classes!("hero-card", "panel", lead.then_some("hero-card-lead lit"))}
            {style}
            data-testid="hero-card"
        >
            if *lead {
                <div class="hero-art"><Sigil {name} /></div>
            } else {
                <div class="hero-art niche"><Arch /><Relief {name} /></div>
            }
            <div class="hero-name">
                if *lead { <p class="label">{ t!(words, "roster-last-played") }</p> }
                <h2><Go to={Route::Hero { id: hero.id, tab: Tab::Combat }}>{ &hero.identity.name }</Go></h2>
                <Lineage of={hero.identity.clone()} />
            </div>
            <dl class="stats">
                <Stat label={t!(words, "short-armor-class")}>{ hero.armor_class }</Stat>
                <Stat label={t!(words, "short-hit-points")}>
                    { hero.hit_points }<small>{ "/" }{ hero.max_hit_points }</small>
                </Stat>
                <Stat label={t!(words, "short-proficiency")}>{ signed(hero.proficiency) }</Stat>
            </dl>
        </article>
    }
}
