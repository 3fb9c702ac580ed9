use taverna_api::{caller::BrowserRole, preferences::SetPreference};
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;
use yew_router::{
    history::{AnyHistory, MemoryHistory},
    prelude::*,
};

use crate::{
    account::AccountGate,
    browser::{android::is_android, dom, host},
    client::{self, FailureProvider, PreferencesProvider},
    compendium::{CompendiumLauncher, article_renderer},
    files::RescueGate,
    kit::{
        ArticleRenderer, FailureNotice, Loading, Scenery,
        input::{keys::SkipLink, taps::TapShield},
        use_lazy_part,
    },
    live::{BackgroundKeepAlive, OpenedLinkHandler},
    route::Route,
    screens,
};

#[wasm_bindgen]
extern "C" {
    /// Shows the path in the browser's address bar. It is defined in `page/phone.js`.
    #[wasm_bindgen(js_name = tavernaShow)]
    fn show_address(path: &str);
}

/// The router keeps its history in memory. The browser's own history only serves the Back button, which leads to the
/// parent screen rather than to the previous one.
#[component]
pub fn App() -> Html {
    let history = use_state(|| {
        let path = web_sys::window().and_then(|window| window.location().pathname().ok()).unwrap_or_default();
        AnyHistory::from(MemoryHistory::with_entries([format!("/{}", path.trim_start_matches('/'))]))
    });
    let articles = use_state(article_renderer);
    html! {
        <Router history={(*history).clone()}>
            <ContextProvider<ArticleRenderer> context={(*articles).clone()}>
                <PreferencesProvider>
                    <FailureProvider>
                        if host::role() == Some(BrowserRole::Screen) { <Tv /> } else { <Screen /> }
                        <FailureNotice />
                    </FailureProvider>
                </PreferencesProvider>
            </ContextProvider<ArticleRenderer>>
        </Router>
    }
}

#[component]
fn Screen() -> Html {
    let route = client::use_reachable_route();
    let path = use_location().map(|it| it.path().to_owned());
    // This is a memo because an effect may run well after the screen is drawn, and the address must never lag behind
    // it.
    use_memo(path, |path| path.iter().for_each(|it| show_address(it)));
    // Settings and the compendium are reached from several screens, and lead back to the one that opened them.
    let previous_route = use_mut_ref(|| Route::Home);
    let is_back_target = |route: &Route| !matches!(route, Route::Settings | Route::Compendium);
    route.into_iter().filter(is_back_target).for_each(|route| _ = previous_route.replace(route));
    let preferences = client::use_preferences();
    // A launch opens the route that is saved already, and its first screen should not wait for that to be saved again.
    let saved_route = use_mut_ref(|| preferences.last_route.clone());
    use_effect_with(route, move |route| {
        dom::scroll_to_top();
        // The backend logs a failure. Showing it would only be noise to the player, who did not request this change.
        if let Some(path) = route.map(|it| it.to_path()).filter(|path| saved_route.take().as_ref() != Some(path)) {
            client::send(SetPreference::LastRoute(path), drop);
        }
    });
    let back = *previous_route.borrow();
    let page = use_lazy_part(async move {
        match route {
            Some(route) => screens::render_route(route, back).await,
            None => html! { <screens::NotFoundPage /> },
        }
    });
    let page = page.unwrap_or_else(|| html! { <Loading class="screen" /> });
    let is_browser_seat = host::is_browser_seat();
    let page = use_lazy_part(async move {
        if is_browser_seat {
            screens::render_for_browser(page).await
        } else if route.is_some_and(screens::needs_an_account) {
            html! { <RescueGate><AccountGate>{ page }</AccountGate></RescueGate> }
        } else {
            html! { <RescueGate>{ page }</RescueGate> }
        }
    });
    // A sheet handles the search shortcut itself, so that a result can be added to its hero.
    let handles_search_key = !matches!(route, Some(Route::Hero { .. } | Route::JournalPage { .. } | Route::Compendium));
    html! {
        <>
            <SkipLink />
            <Scenery prominent={route == Some(Route::Home)} />
            <div>{ page.unwrap_or_else(|| html! { <Loading class="screen" /> }) }</div>
            if !is_browser_seat { <OpenedLinkHandler /> }
            <TapShield />
            if is_android() { <BackgroundKeepAlive /> }
            if handles_search_key && !is_browser_seat { <CompendiumLauncher shortcut_only=true /> }
        </>
    }
}

#[component]
fn Tv() -> Html {
    let page = use_lazy_part(screens::render_tv());
    html! { <><Scenery prominent=false /><div>{ page.unwrap_or_default() }</div></> }
}
