use taverna_api::{
    creator::DraftOf,
    ids::{HeroId, PageId},
    preferences::SetPreference,
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    account::{AccountPage, Gate},
    arena::Arena,
    creator::Creator,
    files::Rescued,
    forge::ForgePage,
    home::Home,
    kit::{Blank, Go, Scene, dom},
    link::{self, FailureProvider, PreferencesProvider, use_words},
    quick::QuickSheetPage,
    roster::RosterPage,
    route::{Route, Tab},
    settings::Settings,
    sheet::HeroPage,
    trivia::{Ranking, Trivia, TriviaSettings},
};

#[component]
pub fn App() -> Html {
    html! {
        <BrowserRouter>
            <PreferencesProvider><FailureProvider><Screen /></FailureProvider></PreferencesProvider>
        </BrowserRouter>
    }
}

#[component]
fn Screen() -> Html {
    let words = use_words();
    let route = use_route::<Route>();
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
        Some(Route::Trivia) => html! { <Trivia /> },
        Some(Route::TriviaSettings) => html! { <TriviaSettings /> },
        Some(Route::Ranking) => html! { <Ranking /> },
        Some(Route::Arena) => html! { <Arena /> },
        Some(Route::QuickSheet) => html! { <QuickSheetPage /> },
        Some(Route::Account) => html! { <AccountPage /> },
        Some(Route::Settings) => html! { <Settings /> },
        None => html! {
            <main class="screen">
                <Blank icon="i-direction-signs" title={t!(words, "lost-title")} text={t!(words, "lost-text")}>
                    <Go class="cta" to={Route::Home}>{ t!(words, "lost-home") }</Go>
                </Blank>
            </main>
        },
    };
    html! { <><Scene grand={route == Some(Route::Home)} /><div><Rescued>{ page }</Rescued></div></> }
}
