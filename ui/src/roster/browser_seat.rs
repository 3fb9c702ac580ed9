//! What a player in a browser has in place of the hero list: the choice of a hero, and the ways to keep it.

use taverna_api::{
    Event, Refusal,
    ids::HeroId,
    live::browsers::{BrowserAction, BrowserStatus, GetBrowser, ListOffered, MAX_HEROES_OF_A_BROWSER},
    roster::{HeroCard, ListHeroes},
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{ReadyHeroes, RosterCard};
use crate::{
    client::{use_failures, use_fresh_query, use_rules, use_words},
    files::{ExportDialog, ImportButton},
    kit::{Caution, ConfirmDialog, Icon, LoadingOrError, NavLink, StateCallbacks, lazy, use_lazy_part},
    live::HandoverDialog,
    route::{Route, Tab},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Export,
    Handover,
    Leave,
}

#[component]
pub fn BrowserSeatPage() -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (panel, is_switching, ruleset) = (use_state(|| None), use_state(|| false), use_rules().ruleset);
    let status = use_fresh_query(GetBrowser {}, |it| matches!(it, Event::BrowserChanged { .. })).result;
    let offered = use_fresh_query(ListOffered {}, |it| matches!(it, Event::BrowserChanged { .. })).result;
    let query = use_fresh_query(ListHeroes { ruleset }, |it| matches!(it, Event::HeroChanged { .. }));
    let (Some(Ok(roster)), Some(Ok(offered)), Some(Ok(BrowserStatus::Player { table, hero, code, seated, .. }))) =
        (&query.result, &offered, status.as_ref().map(|it| it.as_deref()))
    else {
        return html! { <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Home} /> };
    };
    let played = roster.heroes.iter().find(|it| Some(it.id) == *hero);
    let leave = failures.sends(BrowserAction::Leave);
    let take = Callback::from(move |id| {
        let navigator = navigator.clone();
        let open = move |()| navigator.iter().for_each(|it| it.replace(&Route::Hero { id, tab: Tab::Combat }));
        failures.send(BrowserAction::Take { hero: id }, open);
    });
    let cards = |heading: String, testid: &'static str, cards: Vec<&HeroCard>| {
        let card = |hero: &HeroCard| {
            let id = hero.id;
            let title = html! { <button onclick={take.reform(move |_| id)}>{ &hero.identity.name }</button> };
            html! { <RosterCard key={id.to_string()} hero={hero.clone()} {testid} {title} /> }
        };
        html! {
            if !cards.is_empty() { <h2 class="rule">{ heading }</h2><div class="roster">{ for cards.into_iter().map(card) }</div> }
        }
    };
    let (is_choosing, onclose) = (played.is_none() || *is_switching, panel.sets(None));
    let is_full = roster.heroes.len() >= MAX_HEROES_OF_A_BROWSER;
    let dialog =
        html! { if let Some(panel) = *panel { <SeatDialog {panel} hero={played.cloned()} {leave} {onclose} /> } };
    html! {
        <div class="screen">
            <header class="topbar">
                if let Some(id) = *hero {
                    <NavLink class="icon-btn" to={Route::Hero { id, tab: Tab::Combat }} is_back=true label={t!(words, "back")} testid="back"><Icon name="back" /></NavLink>
                } else {
                    <span />
                }
                <h1 data-testid="table-name">{ table }</h1>
                <NavLink class="icon-btn" to={Route::Settings} label={t!(words, "settings-title")} testid="to-settings"><Icon name="i-cog" /></NavLink>
            </header>
            <main class="roster-page browser-seat">
                if let Some(hero) = played {
                    <div class="roster">
                        <RosterCard
                            hero={hero.clone()}
                            testid="hero-card"
                            title={html! { <NavLink to={Route::Hero { id: hero.id, tab: Tab::Combat }}>{ &hero.identity.name }</NavLink> }}
                        />
                    </div>
                    <div class="stack">
                        <p data-testid="kept-where">{ t!(words, "browser-kept") }{ " " }{ t!(words, "browser-code", code = code) }</p>
                        <button class="btn" data-testid="export" onclick={panel.sets(Some(Panel::Export))}>
                            <Icon name="i-scroll-quill" />{ t!(words, "browser-save") }
                        </button>
                        <button class="btn" data-testid="take-home" onclick={panel.sets(Some(Panel::Handover))}>
                            <Icon name="i-knapsack" />{ t!(words, "handover-title") }
                        </button>
                    </div>
                } else {
                    <header class="roster-welcome">
                        <h2>{ t!(words, "browser-choose-title") }</h2>
                        <p class="tale">{ t!(words, "browser-choose-text") }</p>
                    </header>
                }
                if is_choosing {
                    if played.is_some() { <Caution lead={t!(words, "browser-switch-hint")} /> }
                    { cards(t!(words, "browser-offered"), "offered-hero", offered.iter().collect()) }
                    { cards(t!(words, "browser-own"), "own-hero", roster.heroes.iter().filter(|it| Some(it.id) != *hero).collect()) }
                    if is_full {
                        <p class="hint" data-testid="full">{ words.error(&Refusal::TooManyHeroes.into()) }</p>
                    } else {
                        <h2 class="rule">{ t!(words, "roster-ready") }</h2>
                        <ReadyHeroes heroes={roster.ready.clone()} seated={seated.clone()} />
                        <NavLink class="btn" to={Route::Paper} testid="from-paper">{ t!(words, "paper-title") }</NavLink>
                    }
                }
                <div class="roster-links">
                    if !is_choosing {
                        <button class="link" data-testid="switch-hero" onclick={is_switching.sets(true)}>{ t!(words, "sheet-switch") }</button>
                    }
                    <button class="link" data-testid="leave" onclick={panel.sets(Some(Panel::Leave))}>{ t!(words, "seat-leave") }</button>
                </div>
            </main>
            if is_choosing && !is_full {
                <footer class="actionbar actionbar-held">
                    <ImportButton class="btn btn-square" />
                    <NavLink class="cta" to={Route::Creator} testid="new-hero">{ t!(words, "roster-forge") }</NavLink>
                </footer>
            }
            { dialog }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    panel: Panel,
    hero: Option<HeroCard>,
    leave: Callback<()>,
    onclose: Callback<()>,
}

/// The larger dialogs are in other parts, which a first visit does not wait for.
#[component]
fn SeatDialog(DialogProps { panel, hero, leave, onclose }: &DialogProps) -> Html {
    let (words, panel, leave, onclose) = (use_words(), *panel, leave.clone(), onclose.clone());
    let hero = hero.as_ref().map(|it| (it.id, it.identity.name.clone()));
    let dialog = use_lazy_part(async move {
        match (panel, hero) {
            (Panel::Export, Some((hero, name))) => {
                lazy!(roster, |hero: HeroId, name: String, onclose: Callback<()>| <ExportDialog {hero} {name} {onclose} />)
            }
            (Panel::Handover, Some((_, name))) => {
                lazy!(live, |name: String, onclose: Callback<()>| <HandoverDialog {name} {onclose} />)
            }
            (Panel::Leave, _) => html! {
                <ConfirmDialog
                    title={t!(words, "seat-leave")}
                    text={t!(words, "browser-leave-hint")}
                    confirm_label={t!(words, "seat-leave")}
                    onconfirm={leave}
                    {onclose}
                />
            },
            (_, None) => html! {},
        }
    });
    dialog.unwrap_or_default()
}
