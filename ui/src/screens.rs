//! The screen at each route, and the part of the wasm that holds it.

use taverna_api::{
    creator::DraftOf,
    ids::{CampaignId, HeroId, PageId, ShareId},
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    account::AccountPage,
    arena::Arena,
    compendium::CompendiumPage,
    creator::Creator,
    forge::ForgePage,
    home::Home,
    kit::{Blank, Go, apart},
    link::use_words,
    live::{ConsolePage, DevicesPage, FollowedPage, LobbyPage},
    paper::PaperPage,
    quick::QuickSheetPage,
    roster::RosterPage,
    route::{Route, Tab},
    settings::Settings,
    sheet::HeroPage,
    trivia::{Ranking, Trivia, TriviaSettings},
};

pub fn needs_an_account(route: Route) -> bool {
    use Route::{Account, Arena, Compendium, Home, QuickSheet, Ranking, Settings, Trivia, TriviaSettings};
    !matches!(route, Home | Trivia | TriviaSettings | Ranking | Arena | QuickSheet | Account | Settings | Compendium)
}

/// `back` is for the screens that several others lead to.
pub async fn draw(route: Route, back: Route) -> Html {
    let hero = |id: HeroId, tab, page: Option<PageId>| html! { <HeroPage key={id.to_string()} {id} {tab} {page} /> };
    match route {
        Route::Home => html! { <Home /> },
        Route::Account => html! { <AccountPage /> },
        Route::Hero { id, tab } => hero(id, tab, None),
        Route::Page { id, page } => hero(id, Tab::Journal, Some(page)),
        Route::Heroes => apart!(roster, <RosterPage />),
        Route::Settings => apart!(roster, |back: Route| <Settings {back} />),
        Route::Compendium => apart!(compendium, |back: Route| <CompendiumPage {back} />),
        Route::Creator => creator(DraftOf::NewHero).await,
        Route::Revise { id } => creator(DraftOf::Revision(id)).await,
        Route::LevelUp { id } => creator(DraftOf::NextLevel(id)).await,
        Route::Paper => apart!(workshop, <PaperPage />),
        Route::Forge => apart!(workshop, <ForgePage />),
        Route::HeroForge { id } => apart!(workshop, |id: HeroId| <ForgePage hero={id} />),
        Route::Lobby => apart!(live, <LobbyPage />),
        Route::Campaign { id } => apart!(live, |id: CampaignId| <ConsolePage key={id.to_string()} {id} />),
        Route::Shared { id } => apart!(live, |id: ShareId| <FollowedPage key={id.to_string()} {id} />),
        Route::Devices => apart!(live, <DevicesPage />),
        Route::Trivia => apart!(games, <Trivia />),
        Route::TriviaSettings => apart!(games, <TriviaSettings />),
        Route::Ranking => apart!(games, <Ranking />),
        Route::Arena => apart!(games, <Arena />),
        Route::QuickSheet => apart!(games, <QuickSheetPage />),
    }
}

async fn creator(of: DraftOf) -> Html {
    apart!(workshop, |of: DraftOf| <Creator key={format!("{of:?}")} {of} />)
}

/// For an address that is no route.
#[component]
pub fn Lost() -> Html {
    let words = use_words();
    html! {
        <main class="screen">
            <Blank icon="i-direction-signs" title={t!(words, "lost-title")} text={t!(words, "lost-text")}>
                <Go class="cta" to={Route::Home} up=true>{ t!(words, "lost-home") }</Go>
            </Blank>
        </main>
    }
}
