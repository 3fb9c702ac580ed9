//! The hero list.

mod card;
mod dialogs;
mod ready;

use card::Card;
use gloo_timers::callback::Timeout;
use ready::ReadyHeroes;
use taverna_api::{
    Event,
    roster::{BinHero, HeroCard, ListHeroes},
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use crate::{
    kit::{Caution, Dialog, Go, Icon, Search, TOAST_MS, TopBar, Unanswered},
    link::{self, use_events, use_failures, use_query, use_words},
    route::{Route, Tab},
};

#[derive(Clone, PartialEq)]
enum Panel {
    Menu(Box<HeroCard>),
    Bin,
    Ready,
}

#[component]
pub fn RosterPage() -> Html {
    let (words, failures, query) = (use_words(), use_failures(), use_query(ListHeroes {}, 0));
    let (wanted, panel, binned) = (use_state(Wanted::default), use_state(|| None), use_state(|| None::<HeroCard>));
    let again = query.again.clone();
    use_events(move |event| {
        if matches!(event, Event::HeroChanged { .. } | Event::Resumed) {
            again.emit(());
        }
    });
    let set_binned = binned.setter();
    use_effect_with(binned.as_ref().map(|hero| hero.id), move |hero| {
        let timer = hero.map(|_| Timeout::new(TOAST_MS, move || set_binned.set(None)));
        move || drop(timer)
    });
    let show = use_callback(panel.setter(), |to: Option<Panel>, panel| panel.set(to));
    let Some(Ok(roster)) = query.answer else {
        return html! {
            <Unanswered error={query.answer.and_then(Result::err)} retry={query.again} back={Route::Home} />
        };
    };

    let (set_binned, close) = (binned.setter(), show.clone());
    let set_bin = Callback::from(move |(hero, binned): (HeroCard, bool)| {
        let (failures, set_binned, close) = (failures.clone(), set_binned.clone(), close.clone());
        link::send(BinHero { hero: hero.id, binned }, move |result| {
            if failures.check(result).is_some() {
                set_binned.set(binned.then_some(hero));
                close.emit(None);
            }
        });
    });
    let searches = roster.heroes.len() > 1;
    let found: Vec<_> =
        roster.heroes.iter().enumerate().filter(|(_, hero)| !searches || is_wanted(&wanted, hero)).collect();
    let card = |&(at, hero): &(usize, &HeroCard)| {
        let title = html! { <Go to={Route::Hero { id: hero.id, tab: Tab::Combat }}>{ &hero.identity.name }</Go> };
        let menu = Panel::Menu(Box::new(hero.clone()));
        html! {
            <Card
                key={hero.id.to_string()}
                hero={hero.clone()}
                lead={at == 0 && wanted.is_empty()}
                testid="hero-card"
                {title}
            >
                <button
                    class="icon-btn hero-menu"
                    aria-label={t!(words, "roster-menu", name = &hero.identity.name)}
                    data-testid="menu"
                    onclick={show.reform(move |_| Some(menu.clone()))}
                >
                    <Icon name="more" />
                </button>
            </Card>
        }
    };
    let onclose = show.reform(|()| None);
    let dialog = (*panel).clone().map(|panel| match panel {
        Panel::Menu(hero) => {
            let binned = (*hero).clone();
            html! { <dialogs::Menu hero={*hero} onbin={set_bin.reform(move |()| (binned.clone(), true))} {onclose} /> }
        }
        Panel::Bin => html! {
            <dialogs::Bin heroes={roster.bin.clone()} onrestore={set_bin.reform(|it| (it, false))} {onclose} />
        },
        Panel::Ready => html! {
            <Dialog title={t!(words, "roster-ready")} testid="ready-dialog" {onclose}>
                <ReadyHeroes heroes={roster.ready.clone()} />
            </Dialog>
        },
    });
    let set_wanted = wanted.setter();
    html! {
        <div class="screen">
            <TopBar title={t!(words, "roster-title")} back={Route::Home}>
                <nav class="roster-links">
                    <Go class="icon-btn" to={Route::Forge} label={t!(words, "forge-title")} testid="to-forge">
                        <Icon name="i-anvil-impact" />
                    </Go>
                    <Go class="icon-btn" to={Route::Account} label={t!(words, "account-title")} testid="account">
                        <Icon name="i-key" />
                    </Go>
                    <Go class="icon-btn" to={Route::Settings} label={t!(words, "settings-title")}>
                        <Icon name="i-cog" />
                    </Go>
                </nav>
            </TopBar>
            if roster.unreadable > 0 { <Caution lead={t!(words, "roster-unreadable", count = roster.unreadable)} /> }
            <main class="roster-page">
                if searches {
                    <Search
                        label={t!(words, "roster-search")}
                        onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))}
                    />
                }
                if roster.heroes.is_empty() {
                    <header class="roster-welcome">
                        <h2>{ t!(words, "roster-empty-title") }</h2>
                        <p class="tale">{ t!(words, "roster-empty-text") }</p>
                    </header>
                    <ReadyHeroes heroes={roster.ready.clone()} />
                } else if found.is_empty() {
                    <p class="tale roster-welcome" role="status">{ t!(words, "roster-none-found") }</p>
                } else {
                    <div class="roster">{ for found.iter().map(card) }</div>
                }
                <div class="roster-links">
                    if !roster.heroes.is_empty() {
                        <button class="link" data-testid="ready" onclick={show.reform(|_| Some(Panel::Ready))}>
                            { t!(words, "roster-ready") }
                        </button>
                    }
                    if !roster.bin.is_empty() {
                        <button class="link" data-testid="bin" onclick={show.reform(|_| Some(Panel::Bin))}>
                            { t!(words, "roster-bin") }{ " · " }{ roster.bin.len() }
                        </button>
                    }
                </div>
            </main>
            <footer class="actionbar actionbar-held">
                <Go class="cta" to={Route::Creator} testid="new-hero">{ t!(words, "roster-forge") }</Go>
            </footer>
            <div role="status">
                if let Some(hero) = (*binned).clone() {
                    <div class="toast toast-high" data-testid="toast">
                        <Icon name="i-trash-can" /><p>{ t!(words, "roster-deleted", name = &hero.identity.name) }</p>
                        <button onclick={set_bin.reform(move |_| (hero.clone(), false))}>
                            <Icon name="undo" />{ t!(words, "history-undo") }
                        </button>
                    </div>
                }
            </div>
            if let Some(dialog) = dialog { { dialog } }
        </div>
    }
}

/// By name, race, background or class, in either language.
fn is_wanted(wanted: &Wanted, HeroCard { identity, .. }: &HeroCard) -> bool {
    let titles = identity.race.iter().chain(&identity.background).chain(identity.classes.iter().map(|it| &it.class));
    wanted.finds(titles.flat_map(|title| [&*title.name.pt, &*title.name.en]).chain([&*identity.name]))
}
