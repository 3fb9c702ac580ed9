//! The hero list.

mod card;
mod dialogs;
mod ready;

use card::Card;
use ready::ReadyHeroes;
use taverna_api::{
    Event,
    roster::{BinHero, HeroCard, ListHeroes},
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use crate::{
    files::{ExportDialog, Import},
    kit::{Caution, Dialog, Go, Icon, Listing, Notice, Search, Sets, TopBar, Unanswered, both},
    link::{use_failures, use_fresh_query, use_words},
    live::ConflictNotice,
    route::{Route, Tab},
    settings::UpdateOffer,
};

#[derive(Clone, PartialEq)]
enum Panel {
    Menu(Box<HeroCard>),
    Export(Box<HeroCard>),
    Bin,
    Ready,
}

#[component]
pub fn RosterPage() -> Html {
    let (words, failures) = (use_words(), use_failures());
    let query = use_fresh_query(ListHeroes {}, |it| matches!(it, Event::HeroChanged { .. }));
    let (wanted, panel, binned) = (use_state(Wanted::default), use_state(|| None), use_state(|| None::<HeroCard>));

    let show = use_callback(panel.setter(), |to: Option<Panel>, panel| panel.set(to));
    let Some(Ok(roster)) = query.answer else {
        return html! {
            <Unanswered error={query.answer.and_then(Result::err)} retry={query.again} back={Route::Home} />
        };
    };

    let (set_binned, close) = (binned.setter(), show.clone());
    let set_bin = Callback::from(move |(hero, binned): (HeroCard, bool)| {
        let (set_binned, close) = (set_binned.clone(), close.clone());
        failures.send(BinHero { hero: hero.id, binned }, move |()| {
            set_binned.set(binned.then_some(hero));
            close.emit(None);
        });
    });
    let searches = roster.heroes.len() > 1;
    let is_found = |(_, hero): &(usize, &HeroCard)| !searches || is_wanted(&wanted, hero);
    let found: Vec<_> = roster.heroes.iter().enumerate().filter(is_found).map(|(at, _)| at).collect();
    let (count, is_whole, all) = (found.len(), wanted.is_empty(), roster.clone());
    let (card_words, card_show) = (words.clone(), show.clone());
    let row = Callback::from(move |place: usize| {
        let (words, show) = (&card_words, &card_show);
        let Some((at, hero)) = found.get(place).and_then(|&at| Some((at, all.heroes.get(at)?))) else {
            return Html::default();
        };
        let title = html! { <Go to={Route::Hero { id: hero.id, tab: Tab::Combat }}>{ &hero.identity.name }</Go> };
        let menu = Panel::Menu(Box::new(hero.clone()));
        html! {
            <Card
                key={hero.id.to_string()}
                hero={hero.clone()}
                lead={at == 0 && is_whole}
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
    });
    let onclose = show.reform(|()| None);
    let dialog = (*panel).clone().map(|panel| match panel {
        Panel::Menu(hero) => {
            let (binned, export) = ((*hero).clone(), Panel::Export(hero.clone()));
            let (onbin, onexport) =
                (set_bin.reform(move |()| (binned.clone(), true)), show.reform(move |()| Some(export.clone())));
            html! { <dialogs::Menu hero={*hero} {onbin} {onexport} {onclose} /> }
        }
        Panel::Export(hero) => html! { <ExportDialog hero={hero.id} name={hero.identity.name} {onclose} /> },
        Panel::Bin => html! {
            <dialogs::Bin
                heroes={roster.bin.clone()}
                onrestore={set_bin.reform(|it| (it, false))}
                onemptied={both(binned.sets(None), onclose.clone())}
                {onclose}
            />
        },
        Panel::Ready => html! {
            <Dialog title={t!(words, "roster-ready")} testid="ready-dialog" {onclose}>
                <ReadyHeroes heroes={roster.ready.clone()} />
            </Dialog>
        },
    });
    let (set_wanted, set_binned) = (wanted.setter(), binned.setter());
    let other_ways = html! {
        <div class="pair roster-more">
            <Go class="btn" to={Route::Paper} testid="from-paper">{ t!(words, "paper-title") }</Go>
            <Go class="btn" to={Route::Compendium} testid="to-compendium">
                <Icon name="search" />{ t!(words, "compendium-title") }
            </Go>
        </div>
    };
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
            <ConflictNotice />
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
                    { other_ways.clone() }
                    <ReadyHeroes heroes={roster.ready.clone()} />
                } else if count == 0 {
                    <p class="tale roster-welcome" role="status">{ t!(words, "roster-none-found") }</p>
                } else {
                    <Listing class="roster" {count} {row} />
                }
                <UpdateOffer />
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
                if !roster.heroes.is_empty() { { other_ways } }
            </main>
            <footer class="actionbar actionbar-held">
                <Import class="btn btn-square" />
                <Go class="cta" to={Route::Creator} testid="new-hero">{ t!(words, "roster-forge") }</Go>
            </footer>
            <Notice
                text={binned.as_ref().map(|hero| t!(words, "roster-deleted", name = &hero.identity.name))}
                icon="i-trash-can"
                class="toast-high"
                onover={move |()| set_binned.set(None)}
            >
                if let Some(hero) = (*binned).clone() {
                    <button onclick={set_bin.reform(move |_| (hero.clone(), false))}>
                        <Icon name="undo" />{ t!(words, "history-undo") }
                    </button>
                }
            </Notice>
            if let Some(dialog) = dialog { { dialog } }
        </div>
    }
}

/// By name, race, background or class, in either language.
fn is_wanted(wanted: &Wanted, HeroCard { identity, .. }: &HeroCard) -> bool {
    let titles = identity.race.iter().chain(&identity.background).chain(identity.classes.iter().map(|it| &it.class));
    wanted.finds(titles.flat_map(|title| [&*title.name.pt, &*title.name.en]).chain([&*identity.name]))
}
