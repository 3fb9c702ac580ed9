use taverna_api::preferences::SetPreference;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;
use yew_router::{
    history::{AnyHistory, MemoryHistory},
    prelude::*,
};

use crate::{
    account::Gate,
    compendium::LookUp,
    files::Rescued,
    kit::{Loading, Scene, dom, keys::SkipLink, taps::TapShield, use_part},
    link::{self, FailureProvider, PreferencesProvider},
    live::{OpenedLinks, StayAtTheTable, is_android},
    route::Route,
    screens,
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
    let back = *before.borrow();
    let page = use_part(async move {
        match route {
            Some(route) => screens::draw(route, back).await,
            None => html! { <screens::Lost /> },
        }
    });
    let mut page = page.unwrap_or_else(|| html! { <Loading class="screen" /> });
    if route.is_some_and(screens::needs_an_account) {
        page = html! { <Gate>{ page }</Gate> };
    }
    // A sheet has the key itself, to add what is found to its hero.
    let has_the_key = !matches!(route, Some(Route::Hero { .. } | Route::Page { .. } | Route::Compendium));
    html! {
        <>
            <SkipLink />
            <Scene grand={route == Some(Route::Home)} />
            <div><Rescued>{ page }</Rescued></div>
            <OpenedLinks />
            <TapShield />
            if is_android() { <StayAtTheTable /> }
            if has_the_key { <LookUp by_key=true /> }
        </>
    }
}
