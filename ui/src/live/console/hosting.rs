//! The heroes whose sheets the master plays: the master's own, and those of absent players.

use taverna_api::{
    ids::{FighterId, HeroId},
    live::{
        board::{FighterKind, SeatControl},
        campaign::{CampaignEdit, EditCampaign},
    },
    roster::{AddReadyHero, HeroCard, ListHeroes},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{MasterHandle, MasterProps};
use crate::{
    client::{self, use_query, use_words},
    kit::{Dialog, Icon, NavLink, RaceAndClasses, hero_icon_and_style},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub master: MasterHandle,
    pub id: FighterId,
}

/// Opens the hero's whole sheet, or first takes the hero over from its absent player.
#[component]
pub fn PlayButton(&PlayProps { ref master, id }: &PlayProps) -> Html {
    let words = use_words();
    match master.fighter(id).and_then(|it| Some((it.control?, &it.kind))) {
        Some(
            (SeatControl::Hosted(id) | SeatControl::StandIn(id), _)
            | (SeatControl::Lent(id), FighterKind::Seat { online: false, .. }),
        ) => html! {
            <NavLink class="btn fighter-play" to={Route::Hero { id, tab: Tab::Combat }} testid="play-hero">{ t!(words, "host-play") }</NavLink>
        },
        Some((SeatControl::MayStandIn, FighterKind::Seat { online: false, .. })) => html! {
            <button class="btn fighter-play" data-testid="stand-in" onclick={master.edits(CampaignEdit::StandIn { fighter: id })}>
                { t!(words, "host-stand-in") }
            </button>
        },
        _ => html! {},
    }
}

#[component]
pub fn HostHeroDialog(MasterProps { master }: &MasterProps) -> Html {
    let (words, roster) =
        (use_words(), use_query(ListHeroes { ruleset: master.view.ruleset }, 0).result.and_then(Result::ok));
    // A ready hero keeps one id while the dialog is open, so that a double tap makes only one.
    let id = *use_state(client::new_action_id);
    let (failures, campaign, close) = (master.failures.clone(), master.campaign_id, master.closes::<()>());
    let host = Callback::from(move |hero: HeroId| {
        let close = close.clone();
        failures.send(EditCampaign { campaign, edit: CampaignEdit::Host { hero } }, move |()| close.emit(()));
    });
    let is_seated = |hero| {
        master
            .view
            .fighters
            .iter()
            .any(|it| matches!(it.control, Some(SeatControl::Hosted(id) | SeatControl::Lent(id) | SeatControl::StandIn(id)) if id == hero))
    };
    let own = Vec::from_iter(roster.iter().flat_map(|it| &it.heroes).filter(|it| !is_seated(it.id)));
    let row = |card: &HeroCard, testid: &'static str, onclick: Callback<MouseEvent>| {
        let (icon, style) = hero_icon_and_style(&card.identity);
        html! {
            <button class="resource" {style} data-testid={testid} {onclick}>
                <Icon name={icon} />
                <span><b>{ &card.identity.name }</b><small><RaceAndClasses of={card.identity.clone()} /></small></span>
            </button>
        }
    };
    let takes_ready = |ready| {
        let (failures, host, language) = (master.failures.clone(), host.clone(), words.language());
        Callback::from(move |_| {
            let host = host.clone();
            failures.send(AddReadyHero { id, ready, language }, move |hero| host.emit(hero));
        })
    };
    html! {
        <Dialog title={t!(words, "host-title")} testid="host-dialog" onclose={master.closes()}>
            <p class="hint">{ t!(words, "host-hint") }</p>
            if !own.is_empty() {
                <h3 class="rule">{ t!(words, "host-own") }</h3>
                <div>for (card, hero) in own.into_iter().map(|it| (it, it.id)) { { row(card, "own-hero", host.reform(move |_| hero)) } }</div>
            }
            <h3 class="rule">{ t!(words, "host-ready") }</h3>
            <div>for ready in roster.iter().flat_map(|it| &it.ready) { { row(&ready.card, "ready-hero", takes_ready(ready.card.id)) } }</div>
            <NavLink class="link" to={Route::Heroes}>{ t!(words, "host-import") }</NavLink>
        </Dialog>
    }
}
