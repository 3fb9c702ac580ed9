//! The hero list.

mod browser_seat;
mod card;
mod conversion;
mod dialogs;
mod ready;

pub use browser_seat::BrowserSeatPage;
use card::RosterCard;
use ready::ReadyHeroes;
use taverna_api::{
    Event,
    roster::{BinHero, HeroCard, ListHeroes},
};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use crate::{
    client::{use_failures, use_fresh_query, use_rules, use_words},
    files::{ExportDialog, ImportButton, ImportGuide},
    kit::{
        Caution, Dialog, Icon, LoadingOrError, NavLink, PagedList, SearchField, StateCallbacks, TimedToast, TopBar,
        emit_both,
    },
    live::ConflictNotice,
    route::{Route, Tab},
    settings::UpdateOffer,
};

#[derive(Clone, PartialEq)]
enum Panel {
    Menu(Box<HeroCard>),
    Export(Box<HeroCard>),
    Convert(Box<HeroCard>),
    Bin,
    Ready,
}

#[component]
pub fn RosterPage() -> Html {
    let (words, failures) = (use_words(), use_failures());
    let ruleset = use_rules().ruleset;
    let query = use_fresh_query(ListHeroes { ruleset }, |it| matches!(it, Event::HeroChanged { .. }));
    let (search, panel, binned) = (use_state(SearchTerms::default), use_state(|| None), use_state(|| None::<HeroCard>));

    let show = use_callback(panel.setter(), |next: Option<Panel>, panel| panel.set(next));
    let Some(Ok(roster)) = query.result else {
        return html! {
            <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Home} />
        };
    };

    let (set_binned, close) = (binned.setter(), show.clone());
    let set_in_bin = Callback::from(move |(hero, binned): (HeroCard, bool)| {
        let (set_binned, close) = (set_binned.clone(), close.clone());
        failures.send(BinHero { hero: hero.id, binned }, move |()| {
            set_binned.set(binned.then_some(hero));
            close.emit(None);
        });
    });
    let has_search = roster.heroes.len() > 1;
    let is_found = |(_, hero): &(usize, &HeroCard)| !has_search || matches_search(&search, hero);
    let found: Vec<_> = roster.heroes.iter().enumerate().filter(is_found).map(|(index, _)| index).collect();
    let (count, is_unfiltered, card_roster) = (found.len(), search.is_empty(), roster.clone());
    let (card_words, card_show) = (words.clone(), show.clone());
    let row = Callback::from(move |position: usize| {
        let (words, show) = (&card_words, &card_show);
        let Some((index, hero)) = found.get(position).and_then(|&index| Some((index, card_roster.heroes.get(index)?)))
        else {
            return Html::default();
        };
        let title =
            html! { <NavLink to={Route::Hero { id: hero.id, tab: Tab::Combat }}>{ &hero.identity.name }</NavLink> };
        let menu = Panel::Menu(Box::new(hero.clone()));
        html! {
            <RosterCard
                key={hero.id.to_string()}
                hero={hero.clone()}
                is_last_played={index == 0 && is_unfiltered}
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
            </RosterCard>
        }
    });
    let onclose = show.reform(|()| None);
    let dialog = (*panel).clone().map(|panel| match panel {
        Panel::Menu(hero) => {
            let (binned, export) = ((*hero).clone(), Panel::Export(hero.clone()));
            let (onbin, onexport) =
                (set_in_bin.reform(move |()| (binned.clone(), true)), show.reform(move |()| Some(export.clone())));
            let convert = Panel::Convert(hero.clone());
            let onconvert = show.reform(move |()| Some(convert.clone()));
            html! { <dialogs::HeroMenu hero={*hero} {onbin} {onexport} {onconvert} {onclose} /> }
        }
        Panel::Export(hero) => html! { <ExportDialog hero={hero.id} name={hero.identity.name} {onclose} /> },
        Panel::Convert(hero) => html! { <conversion::ConversionDialog hero={*hero} {onclose} /> },
        Panel::Bin => html! {
            <dialogs::BinDialog
                heroes={roster.bin.clone()}
                onrestore={set_in_bin.reform(|it| (it, false))}
                onemptied={emit_both(binned.sets(None), onclose.clone())}
                {onclose}
            />
        },
        Panel::Ready => html! {
            <Dialog title={t!(words, "roster-ready")} testid="ready-dialog" {onclose}>
                <ReadyHeroes heroes={roster.ready.clone()} />
            </Dialog>
        },
    });
    let (set_search, set_binned) = (search.setter(), binned.setter());
    let other_links = html! {
        <div class="pair roster-more">
            <NavLink class="btn" to={Route::Paper} testid="from-paper">{ t!(words, "paper-title") }</NavLink>
            <NavLink class="btn" to={Route::Compendium} testid="to-compendium">
                <Icon name="search" />{ t!(words, "compendium-title") }
            </NavLink>
        </div>
    };
    html! {
        <div class="screen">
            <TopBar title={t!(words, "roster-title")} back={Route::Home}>
                <nav class="roster-links">
                    <NavLink class="icon-btn" to={Route::Forge} label={t!(words, "forge-title")} testid="to-forge">
                        <Icon name="i-anvil-impact" />
                    </NavLink>
                    <NavLink class="icon-btn" to={Route::Account} label={t!(words, "account-title")} testid="account">
                        <Icon name="i-key" />
                    </NavLink>
                    <NavLink class="icon-btn" to={Route::Settings} label={t!(words, "settings-title")}>
                        <Icon name="i-cog" />
                    </NavLink>
                </nav>
            </TopBar>
            if roster.unreadable > 0 { <Caution lead={t!(words, "roster-unreadable", count = roster.unreadable)} /> }
            <ConflictNotice />
            <main class="roster-page">
                if has_search {
                    <SearchField
                        label={t!(words, "roster-search")}
                        onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
                    />
                }
                if roster.heroes.is_empty() {
                    <header class="roster-welcome">
                        <h2>{ t!(words, "roster-empty-title") }</h2>
                        <p class="tale">{ t!(words, "roster-empty-text") }</p>
                    </header>
                    { other_links.clone() }
                    <ReadyHeroes heroes={roster.ready.clone()} />
                } else if count == 0 {
                    <p class="tale roster-welcome" role="status">{ t!(words, "roster-none-found") }</p>
                } else {
                    <PagedList class="roster" {count} {row} />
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
                if !roster.heroes.is_empty() { { other_links } }
                <ImportGuide />
            </main>
            <footer class="actionbar actionbar-held">
                <ImportButton class="btn btn-square" />
                <NavLink class="cta" to={Route::Creator} testid="new-hero">{ t!(words, "roster-forge") }</NavLink>
            </footer>
            <TimedToast
                text={binned.as_ref().map(|hero| t!(words, "roster-deleted", name = &hero.identity.name))}
                icon="i-trash-can"
                class="toast-high"
                onexpire={move |()| set_binned.set(None)}
            >
                if let Some(hero) = (*binned).clone() {
                    <button onclick={set_in_bin.reform(move |_| (hero.clone(), false))}>
                        <Icon name="undo" />{ t!(words, "history-undo") }
                    </button>
                }
            </TimedToast>
            if let Some(dialog) = dialog { { dialog } }
        </div>
    }
}

/// Returns whether the search matches the name, race, background or a class of the hero, in either language.
fn matches_search(search: &SearchTerms, HeroCard { identity, .. }: &HeroCard) -> bool {
    let entries = identity.race.iter().chain(&identity.background).chain(identity.classes.iter().map(|it| &it.class));
    search.matches(entries.flat_map(|entry| [&*entry.name.pt, &*entry.name.en]).chain([&*identity.name]))
}
