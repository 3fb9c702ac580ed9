use strum::VariantArray;
use taverna_api::hero::Intent;
use taverna_locales::t;
use yew::prelude::*;

use super::{Panel, Play};
use crate::{
    kit::{Go, Icon, Lineage, Picture, emblem},
    link::use_words,
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub tab: Tab,
}

#[component]
pub fn Hud(Props { play, tab }: &Props) -> Html {
    let words = use_words();
    let identity = &play.sheet().identity;
    let (name, style) = emblem(identity);
    let experience = play.sheet().experience;
    let earned = experience.points.is_some() && experience.can_level_up;
    let link = |&to: &Tab| {
        let (icon, title) = match to {
            Tab::Sheet => ("i-scroll-unfurled", t!(words, "tab-sheet")),
            Tab::Combat => ("i-crossed-swords", t!(words, "tab-combat")),
            Tab::Inventory => ("i-knapsack", t!(words, "tab-inventory")),
        };
        html! {
            <Go
                to={Route::Hero { id: play.view.id, tab: to }}
                current={to == *tab}
                replace=true
                testid={format!("tab-{to}")}
            >
                <Icon name={icon} />{ title }
            </Go>
        }
    };
    html! {
        <header class="hud" {style}>
            <Go class="hud-back" to={Route::Heroes} label={t!(words, "sheet-switch")} testid="back">
                <Icon name="back" /><span class="medal"><Picture {name} portrait={identity.persona.portrait} /></span>
            </Go>
            <div class="hud-name">
                <h1 data-testid="hero-name">{ &identity.name }</h1><Lineage of={identity.clone()} />
            </div>
            <nav class="tabs" aria-label={t!(words, "sheet-tabs")}>{ for Tab::VARIANTS.iter().map(link) }</nav>
            <button
                class={classes!("icon-btn", earned.then_some("level-ready"))}
                aria-label={if earned { t!(words, "progress-level-up") } else { t!(words, "progress-title") }}
                data-testid="progress"
                onclick={play.opens(Panel::Progress)}
            >
                <Icon name="i-upgrade" />
            </button>
            <button
                class="icon-btn"
                aria-label={t!(words, "history-undo")}
                data-testid="undo"
                disabled={play.view.history.undo.is_empty()}
                onclick={play.sends(Intent::Undo)}
            >
                <Icon name="undo" />
            </button>
            <button
                class="icon-btn"
                aria-label={t!(words, "history-title")}
                data-testid="history"
                onclick={play.opens(Panel::History)}
            >
                <Icon name="history" />
            </button>
        </header>
    }
}
