use strum::VariantArray;
use taverna_api::hero::Intent;
use taverna_i18n::{Words, t};
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, LifeBar, NavLink, Picture, RaceAndClasses, RulesetBadge, hero_icon_and_style},
    play::{Play, SheetPanel},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub tab: Tab,
}

#[component]
pub fn Hud(Props { play, tab }: &Props) -> Html {
    let (words, navigator, sheet, id) = (use_words(), use_navigator(), play.sheet(), play.view.id);
    let (identity, (name, style)) = (&sheet.identity, hero_icon_and_style(&sheet.identity));
    let level_earned = sheet.experience.points.is_some() && sheet.experience.can_level_up;
    let points = &sheet.hit_points;
    // The Combat tab's link shows the hit points, so they are in sight on every tab.
    let life = html! {
        <div class="tab-life">
            <b data-testid="tab-hp">
                <span class="unseen">{ t!(words, "short-hit-points") }{ " " }</span>
                { points.current }if points.temporary > 0 { <i>{ "+" }{ points.temporary }</i> }
                <small>{ "/" }{ points.max.total() }</small>
            </b>
            <div aria-hidden="true"><LifeBar now={points.current} max={points.max.total()} temporary=0 /></div>
        </div>
    };
    let link = |&to: &Tab| {
        let (icon, title) = tab_icon_and_title(&words, to);
        html! {
            <NavLink to={Route::Hero { id, tab: to }} current={to == *tab} testid={format!("tab-{to}")}>
                if to == Tab::Combat { { life.clone() } } else { <Icon name={icon} /> }
                <span>{ title }</span>
            </NavLink>
        }
    };
    // With no inspiration to arm, the button leads to the Dice tab, where points are added and explained.
    let inspire = play.callback(move |play| match play.sheet().inspiration {
        points if points == 0 || play.sheet().inspiration_rerolls => {
            navigator.iter().for_each(|navigator| navigator.replace(&Route::Hero { id, tab: Tab::Table }))
        }
        _ => play.toggle_inspiration(),
    });
    html! {
        <header class={classes!("hud", matches!(tab, Tab::Combat | Tab::Inventory).then_some("hud-folded"))} {style}>
            <NavLink class="hud-back" to={Route::Heroes} is_back=true label={t!(words, "sheet-switch")} testid="back">
                <Icon name="back" /><span class="medal"><Picture {name} portrait={identity.persona.portrait} /></span>
            </NavLink>
            <div class="hud-name">
                <h1 data-testid="hero-name">{ &identity.name }</h1>
                <div class="hud-what">
                    <RulesetBadge ruleset={identity.ruleset} />
                    if let Some(form) = &sheet.form {
                        <b class="toned" style="--tone: var(--tone-leaf)">{ words.text(&form.creature.name) }</b>
                        { " · " }
                    }
                    <RaceAndClasses of={identity.clone()} />
                    if let Some(background) = &identity.background { { " · " }{ words.text(&background.name) } }
                </div>
            </div>
            <nav class="tabs" aria-label={t!(words, "sheet-tabs")}>{ for Tab::VARIANTS.iter().map(link) }</nav>
            <button
                class={classes!("hud-inspiration", (sheet.inspiration == 0).then_some("spent"))}
                aria-label={t!(words, "inspiration-points", count = sheet.inspiration)}
                aria-pressed={play.inspiration_armed.to_string()}
                data-testid="hud-inspiration"
                onclick={inspire}
            >
                <Icon name="star" />{ sheet.inspiration }
            </button>
            <button
                class="icon-btn"
                aria-label={t!(words, "journal-quick-note")}
                data-testid="quick-note"
                onclick={play.opens(SheetPanel::QuickNote)}
            >
                <Icon name="i-quill-ink" />
            </button>
            <button
                class="icon-btn"
                aria-label={t!(words, "history-undo")}
                data-repeats=""
                data-testid="undo"
                disabled={play.view.history.undo.is_empty()}
                onclick={play.sends(Intent::Undo)}
            >
                <Icon name="undo" />
            </button>
            <button
                class={classes!("icon-btn", level_earned.then_some("level-ready"))}
                aria-label={if level_earned { t!(words, "menu-with-level") } else { t!(words, "menu-title") }}
                data-testid="menu"
                onclick={play.opens(SheetPanel::Menu)}
            >
                <Icon name={if level_earned { "i-upgrade" } else { "more" }} />
            </button>
        </header>
    }
}

/// Returns a tab's icon and title.
pub fn tab_icon_and_title(words: &Words, tab: Tab) -> (&'static str, String) {
    match tab {
        Tab::Table => ("i-dice-twenty-faces-twenty", t!(words, "tab-table")),
        Tab::Sheet => ("i-scroll-unfurled", t!(words, "tab-sheet")),
        Tab::Combat => ("i-crossed-swords", t!(words, "tab-combat")),
        Tab::Inventory => ("i-knapsack", t!(words, "tab-inventory")),
        Tab::Spells => ("i-spell-book", t!(words, "tab-spells")),
        Tab::Rest => ("i-campfire", t!(words, "tab-rest")),
        Tab::Journal => ("i-open-book", t!(words, "tab-journal")),
    }
}
