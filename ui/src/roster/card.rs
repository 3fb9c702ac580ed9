use taverna_api::roster::HeroCard;
use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Arch, Picture, RaceAndClasses, RingedIcon, RulesetBadge, StatCell, hero_icon_and_style},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroCard,
    /// Whether this is the hero who was played last, whose card is larger.
    #[prop_or_default]
    pub is_last_played: bool,
    pub testid: AttrValue,
    /// The hero's name as a link or a button. Its clickable area covers the whole card.
    pub title: Html,
    /// The content shown under the hero's name.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RosterCard(Props { hero, is_last_played, testid, title, children }: &Props) -> Html {
    let words = use_words();
    let ((name, style), portrait) = (hero_icon_and_style(&hero.identity), hero.identity.persona.portrait);
    html! {
        <article
            class={classes!("hero-card", "panel", "tilt", is_last_played.then_some("hero-card-lead lit"))}
            {style}
            data-testid={testid}
        >
            if *is_last_played {
                <div class="hero-art"><RingedIcon {name} {portrait} /></div>
            } else {
                <div class="hero-art niche"><Arch /><Picture {name} {portrait} /></div>
            }
            <div class="hero-name">
                if *is_last_played { <p class="label">{ t!(words, "roster-last-played") }</p> }
                <h2>{ title.clone() }</h2>
                <RaceAndClasses of={hero.identity.clone()} />
                <RulesetBadge ruleset={hero.identity.ruleset} />
                if let Some(played_at) = hero.played_at {
                    <p class="hint" data-testid="played-at">
                        { t!(words, "roster-played-at", when = dom::format_date_time(&words, played_at)) }
                    </p>
                }
                { children.clone() }
            </div>
            <dl class="stats">
                <StatCell label={t!(words, "short-armor-class")}>{ hero.armor_class }</StatCell>
                <StatCell label={t!(words, "short-hit-points")}>
                    { hero.hit_points }<small>{ "/" }{ hero.max_hit_points }</small>
                </StatCell>
                <StatCell label={t!(words, "short-proficiency")}>{ signed(hero.proficiency) }</StatCell>
            </dl>
        </article>
    }
}
