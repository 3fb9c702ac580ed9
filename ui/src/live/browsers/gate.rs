//! Asks the master to admit this browser, and then keeps it to the screens that it may use.

use gloo_timers::callback::Interval;
use taverna_api::{
    Event,
    caller::BrowserRole,
    ids::HeroId,
    live::browsers::{AskToJoin, BrowserStatus, GetBrowser},
    preferences::SetPreference,
};
use taverna_i18n::t;
use yew::{html::ChildrenProps, prelude::*};
use yew_router::prelude::*;

use crate::{
    browser::host,
    client::{self, use_failures, use_fresh_query, use_is_cut_off, use_last_good, use_words},
    kit::{EmptyState, Icon, Loading, LoadingOrError},
    live::connection_status::VerificationCode,
    route::{Route, Tab},
};

/// A browser gets no events until it is admitted, so it asks this often.
const POLL_MS: u32 = 500;

#[component]
pub fn BrowserGate(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (words, failures, is_cut_off) = (use_words(), use_failures(), use_is_cut_off());
    let query = use_fresh_query(GetBrowser {}, |it| matches!(it, Event::BrowserChanged { .. }));
    let (status, is_tv) = (use_last_good(&query), host::role() == Some(BrowserRole::Screen));
    // This is `None` until the first request to join has been answered, or turns out not to be needed.
    let (was_admitted, is_asking) = (use_mut_ref(|| None), use_state(|| false));
    let (refetch, set_asking) = (query.refetch.clone(), is_asking.setter());
    let ask = use_callback((), move |(), ()| {
        let (failures, refetch, set_asking) = (failures.clone(), refetch.clone(), set_asking.clone());
        set_asking.set(true);
        client::send_query(AskToJoin {}, move |result| {
            failures.check(result);
            // A browser that keeps no cookie is still outside, and must not be left waiting.
            client::send_query(GetBrowser {}, move |status| {
                set_asking.set(status.is_ok_and(|it| it != BrowserStatus::Outside));
                refetch.emit(());
            });
        });
    });
    let (ask_at_once, memory, set_asking) = (ask.clone(), was_admitted.clone(), is_asking.setter());
    use_effect_with((status.clone(), query.refetch.clone()), move |(status, refetch)| {
        let (refetch, is_waiting) = (refetch.clone(), matches!(status.as_deref(), Some(BrowserStatus::Waiting(_))));
        match status.as_deref() {
            Some(BrowserStatus::Outside) if memory.borrow().is_none() => {
                memory.replace(Some(false));
                ask_at_once.emit(());
            }
            None | Some(BrowserStatus::Outside) => {}
            Some(status) => {
                // A player who has just been admitted starts from the table's book.
                if let (&BrowserStatus::Player { ruleset, .. }, Some(false)) = (status, *memory.borrow()) {
                    client::send(SetPreference::Ruleset(ruleset), drop);
                }
                memory.replace(Some(!is_waiting));
                set_asking.set(false);
            }
        }
        let poll = move || _ = (!host::is_cut_off()).then(|| refetch.emit(()));
        let interval = is_waiting.then(|| Interval::new(POLL_MS, poll));
        move || drop(interval)
    });
    let icon = if is_tv { "i-tv" } else { "i-round-table" };
    let door = |testid: &'static str, title: String, text: String, content: Html| {
        html! {
            <main class={classes!("screen", "browser-door", is_tv.then_some("browser-door-tv"))} data-testid={testid}>
                <EmptyState {icon} {title} {text}>{ content }</EmptyState>
            </main>
        }
    };
    let page = match (status.as_deref(), *was_admitted.borrow()) {
        (None, _) => {
            html! { <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Home} /> }
        }
        (Some(BrowserStatus::Outside), None) => html! { <Loading class="screen" /> },
        (Some(BrowserStatus::Outside), Some(was_admitted)) => {
            let text =
                if was_admitted && !is_tv { t!(words, "browser-left-text") } else { t!(words, "browser-outside-text") };
            let button = html! { <button class="cta" data-testid="ask-again" onclick={ask.reform(drop)}>{ t!(words, "join-ask") }</button> };
            if *is_asking {
                html! { <Loading class="screen" /> }
            } else {
                door("outside", t!(words, "browser-outside-title"), text, button)
            }
        }
        (Some(BrowserStatus::Waiting(code)), _) => door(
            "waiting",
            t!(words, "browser-waiting-title"),
            t!(words, "browser-waiting-text"),
            html! { <VerificationCode code={code.clone()} /> },
        ),
        (Some(&BrowserStatus::Player { hero, .. }), _) => html! { <OwnRoutes {hero}>{ children.clone() }</OwnRoutes> },
        (Some(BrowserStatus::Screen), _) => children.clone(),
    };
    html! {
        <>
            { page }
            <div role="status">
                if is_cut_off { <p class="cut-off" data-testid="cut-off"><Icon name="alert" />{ t!(words, "browser-cut-off") }</p> }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnRoutesProps {
    hero: Option<HeroId>,
    children: Html,
}

/// Leads from any other route to the player's sheet, or to the choice of a hero.
#[component]
fn OwnRoutes(&OwnRoutesProps { hero, ref children }: &OwnRoutesProps) -> Html {
    let (route, navigator, confirmed) = (use_route::<Route>(), use_navigator(), use_state(|| None));
    let (is_open, confirm) = (is_open_to(route, hero) || *confirmed == Some((route, hero)), confirmed.setter());
    // The hero may have been taken a moment ago, so the table is asked again before the route is left.
    use_effect_with((is_open, route), move |_| {
        if !is_open {
            client::send_query(GetBrowser {}, move |status| match status {
                Ok(BrowserStatus::Player { hero: taken, .. }) if is_open_to(route, taken) => {
                    confirm.set(Some((route, hero)))
                }
                Ok(BrowserStatus::Player { hero, .. }) => {
                    let home = hero.map_or(Route::Heroes, |id| Route::Hero { id, tab: Tab::Combat });
                    navigator.iter().for_each(|it| it.replace(&home));
                }
                _ => {}
            });
        }
    });
    if is_open {
        children.clone()
    } else {
        html! { <Loading class="screen" /> }
    }
}

fn is_open_to(route: Option<Route>, hero: Option<HeroId>) -> bool {
    match route {
        Some(Route::Heroes | Route::Creator | Route::Paper | Route::Compendium | Route::Settings) => true,
        Some(Route::Hero { id, .. } | Route::JournalPage { id, .. } | Route::Revise { id } | Route::LevelUp { id }) => {
            hero == Some(id)
        }
        _ => false,
    }
}
