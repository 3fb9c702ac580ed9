//! Maps each route to its screen, and to the lazily loaded part of the wasm that holds the screen.

use taverna_api::{
    creator::DraftKind,
    ids::{CampaignId, HeroId, PageId, ShareId},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    account::AccountPage,
    arena::ArenaPage,
    browser::host::is_browser_seat,
    client::use_words,
    compendium::CompendiumPage,
    creator::Creator,
    forge::{ForgePage, HeroForgePage},
    home::Home,
    kit::{EmptyState, NavLink, lazy},
    live::{BrowserGate, ConsolePage, DevicesPage, FollowedPage, LobbyPage, TvPage},
    paper::PaperPage,
    quick::QuickSheetPage,
    roster::{BrowserSeatPage, RosterPage},
    route::{Route, Tab},
    settings::SettingsPage,
    sheet::HeroPage,
    trivia::{RankingPage, TriviaPage, TriviaSettingsPage},
};

pub fn needs_an_account(route: Route) -> bool {
    use Route::{Account, Arena, Compendium, Home, QuickSheet, Ranking, Settings, Trivia, TriviaSettings};
    !matches!(route, Home | Trivia | TriviaSettings | Ranking | Arena | QuickSheet | Account | Settings | Compendium)
}

/// Renders the route's screen. `back` is the route to return to from a screen that several others lead to.
pub async fn render_route(route: Route, back: Route) -> Html {
    let hero = |id: HeroId, tab, page: Option<PageId>| html! { <HeroPage key={id.to_string()} {id} {tab} {page} /> };
    match route {
        // The gate leads a browser on from here.
        Route::Home if is_browser_seat() => Html::default(),
        Route::Heroes if is_browser_seat() => lazy!(browser_seat, <BrowserSeatPage />),
        Route::Home => lazy!(home, <Home />),
        Route::Account => lazy!(roster, <AccountPage />),
        Route::Hero { id, tab } => hero(id, tab, None),
        Route::JournalPage { id, page } => hero(id, Tab::Journal, Some(page)),
        Route::Heroes => lazy!(roster, <RosterPage />),
        Route::Settings => lazy!(roster, |back: Route| <SettingsPage {back} />),
        Route::Compendium => lazy!(compendium, |back: Route| <CompendiumPage {back} />),
        Route::Creator => render_creator(DraftKind::NewHero).await,
        Route::Revise { id } => render_creator(DraftKind::Revision(id)).await,
        Route::LevelUp { id } => render_creator(DraftKind::NextLevel(id)).await,
        Route::Paper => lazy!(workshop, <PaperPage />),
        Route::Forge => lazy!(workshop, <ForgePage />),
        Route::HeroForge { id } => lazy!(workshop, |id: HeroId| <HeroForgePage hero={id} />),
        Route::Lobby => lazy!(live, <LobbyPage />),
        Route::Campaign { id } => lazy!(live, |id: CampaignId| <ConsolePage key={id.to_string()} {id} />),
        Route::Shared { id } => lazy!(live, |id: ShareId| <FollowedPage key={id.to_string()} {id} />),
        Route::Devices => lazy!(live, <DevicesPage />),
        Route::Trivia => lazy!(games, <TriviaPage />),
        Route::TriviaSettings => lazy!(games, <TriviaSettingsPage />),
        Route::Ranking => lazy!(games, <RankingPage />),
        Route::Arena => lazy!(games, <ArenaPage />),
        Route::QuickSheet => lazy!(games, <QuickSheetPage />),
    }
}

pub async fn render_for_browser(page: Html) -> Html {
    lazy!(gate, |page: Html| <BrowserGate>{ page }</BrowserGate>)
}

pub async fn render_tv() -> Html {
    render_for_browser(lazy!(tv, <TvPage />)).await
}

async fn render_creator(of: DraftKind) -> Html {
    lazy!(workshop, |of: DraftKind| <Creator key={format!("{of:?}")} kind={of} />)
}

/// The screen for an address that matches no route.
#[component]
pub fn NotFoundPage() -> Html {
    let words = use_words();
    html! {
        <main class="screen">
            <EmptyState icon="i-direction-signs" title={t!(words, "lost-title")} text={t!(words, "lost-text")}>
                <NavLink class="cta" to={Route::Home} is_back=true>{ t!(words, "lost-home") }</NavLink>
            </EmptyState>
        </main>
    }
}
