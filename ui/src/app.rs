use taverna_api::preferences::SetPreference;
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    creator::Creator,
    home::Home,
    kit::{Blank, Go, Scene},
    link::{self, FailureProvider, PreferencesProvider, use_words},
    roster::RosterPage,
    route::Route,
    settings::Settings,
    sheet::HeroPage,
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
        if let Some(window) = web_sys::window() {
            window.scroll_to_with_x_and_y(0.0, 0.0);
        }
        // The backend logs a failure. It would only be noise to the player, who asked for nothing.
        if let Some(route) = route {
            link::send(SetPreference::LastRoute(route.to_path()), drop);
        }
    });
    let page = match route {
        Some(Route::Home) => html! { <Home /> },
        Some(Route::Heroes) => html! { <RosterPage /> },
        Some(Route::Creator) => html! { <Creator /> },
        Some(Route::Hero { id, tab }) => html! { <HeroPage key={id.to_string()} {id} {tab} /> },
        Some(Route::Settings) => html! { <Settings /> },
        None => html! {
            <main class="screen">
                <Blank icon="i-direction-signs" title={t!(words, "lost-title")} text={t!(words, "lost-text")}>
                    <Go class="cta" to={Route::Home}>{ t!(words, "lost-home") }</Go>
                </Blank>
            </main>
        },
    };
    html! { <><Scene grand={route == Some(Route::Home)} /><div>{ page }</div></> }
}
