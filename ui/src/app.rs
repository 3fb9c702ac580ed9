use taverna_api::{
    creator::DraftOf,
    ids::{HeroId, PageId},
    preferences::SetPreference,
};
use taverna_locales::t;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;
use yew_router::{
    history::{AnyHistory, MemoryHistory},
    prelude::*,
};

use crate::{
    account::{AccountPage, Gate},
    arena::Arena,
    compendium::{CompendiumPage, LookUp},
    creator::Creator,
    files::Rescued,
    forge::ForgePage,
    home::Home,
    kit::{Blank, Go, Scene, dom, keys::SkipLink},
    link::{self, FailureProvider, PreferencesProvider, use_words},
    live::{ConsolePage, DevicesPage, FollowedPage, LobbyPage, OpenedLinks},
    paper::PaperPage,
    quick::QuickSheetPage,
    roster::RosterPage,
    route::{Route, Tab},
    settings::Settings,
    sheet::HeroPage,
    trivia::{Ranking, Trivia, TriviaSettings},
};

#[wasm_bindgen]
extern "C" {
    /// In `page/phone.js`.
    #[wasm_bindgen(js_name = tavernaShow)]
    fn show_address(path: &str);
}

/// The browser's history is left to Back, which goes up and not to wherever the player was before.
#[component]
pub fn App() -> Html {
    let history = use_state(|| {
        let path = web_sys::window().and_then(|window| window.location().pathname().ok()).unwrap_or_default();
        AnyHistory::from(MemoryHistory::with_entries([format!("/{}", path.trim_start_matches('/'))]))
    });
    html! {
        <Router history={(*history).clone()}>
            <PreferencesProvider><FailureProvider><Screen /></FailureProvider></PreferencesProvider>
        </Router>
    }
}

#[component]
fn Screen() -> Html {
    let words = use_words();
    let route = use_route::<Route>();
    let path = use_location().map(|it| it.path().to_owned());
    // Not as an effect, which may run well after the screen is drawn: the address is never behind what is shown.
    use_memo(path, |path| path.iter().for_each(|it| show_address(it)));
    // These two are reached from several screens, and lead back to that one.
    let before = use_mut_ref(|| Route::Home);
    let leads_on = |route: &Route| !matches!(route, Route::Settings | Route::Compendium);
    route.into_iter().filter(leads_on).for_each(|route| _ = before.replace(route));
    use_effect_with(route, |route| {
        dom::scroll_to_top();
        // The backend logs a failure. It would only be noise to the player, who asked for nothing.
        if let Some(route) = route {
            link::send(SetPreference::LastRoute(route.to_path()), drop);
        }
    });
    let drafting = |of: DraftOf| html! { <Gate><Creator key={format!("{of:?}")} {of} /></Gate> };
    let hero = |id: HeroId, tab, page: Option<PageId>| {
        html! {
            <Gate><HeroPage key={id.to_string()} {id} {tab} {page} /></Gate>
        }
    };
    let page = match route {
        Some(Route::Home) => html! { <Home /> },
        Some(Route::Heroes) => html! { <Gate><RosterPage /></Gate> },
        Some(Route::Creator) => drafting(DraftOf::NewHero),
        Some(Route::Revise { id }) => drafting(DraftOf::Revision(id)),
        Some(Route::LevelUp { id }) => drafting(DraftOf::NextLevel(id)),
        Some(Route::Hero { id, tab }) => hero(id, tab, None),
        Some(Route::Page { id, page }) => hero(id, Tab::Journal, Some(page)),
        Some(Route::Forge) => html! { <Gate><ForgePage /></Gate> },
        Some(Route::HeroForge { id }) => html! { <Gate><ForgePage hero={id} /></Gate> },
        Some(Route::Lobby) => html! { <Gate><LobbyPage /></Gate> },
        Some(Route::Campaign { id }) => html! { <Gate><ConsolePage key={id.to_string()} {id} /></Gate> },
        Some(Route::Shared { id }) => html! { <Gate><FollowedPage key={id.to_string()} {id} /></Gate> },
        Some(Route::Devices) => html! { <Gate><DevicesPage /></Gate> },
        Some(Route::Trivia) => html! { <Trivia /> },
        Some(Route::TriviaSettings) => html! { <TriviaSettings /> },
        Some(Route::Ranking) => html! { <Ranking /> },
        Some(Route::Arena) => html! { <Arena /> },
        Some(Route::QuickSheet) => html! { <QuickSheetPage /> },
        Some(Route::Account) => html! { <AccountPage /> },
        Some(Route::Settings) => html! { <Settings back={*before.borrow()} /> },
        Some(Route::Compendium) => html! { <CompendiumPage back={*before.borrow()} /> },
        Some(Route::Paper) => html! { <Gate><PaperPage /></Gate> },
        None => html! {
            <main class="screen">
                <Blank icon="i-direction-signs" title={t!(words, "lost-title")} text={t!(words, "lost-text")}>
                    <Go class="cta" to={Route::Home} up=true>{ t!(words, "lost-home") }</Go>
                </Blank>
            </main>
        },
    };
    // A sheet has the key itself, to add what is found to its hero.
    let has_the_key = !matches!(route, Some(Route::Hero { .. } | Route::Page { .. } | Route::Compendium));
    html! {
        <>
            <SkipLink />
            <Scene grand={route == Some(Route::Home)} />
            <div><Rescued>{ page }</Rescued></div>
            <OpenedLinks />
            if has_the_key { <LookUp by_key=true /> }
        </>
    }
}
