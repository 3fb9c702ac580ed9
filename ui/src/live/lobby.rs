//! `/table`: the campaigns that this account runs, its heroes' seats, and the sheets that it follows.

use taverna_api::{
    ids::CampaignId,
    live::{
        CampaignCard, ConnectionStatus, GetLobby, SeatCard,
        campaign::{CampaignEdit, EditCampaign, NewCampaign},
        seat::{ActOnSeat, SeatAction},
    },
};
use taverna_i18n::t;
use uuid::Uuid;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{connection_status, devices::NewKeyNotice, links::LinkEntryDialog, use_live_query, use_local_network};
use crate::{
    client::{self, use_failures, use_rules, use_words},
    files::ImportButton,
    kit::{Caution, Dialog, Icon, LoadingOrError, NavLink, RingedIcon, StateCallbacks, TextForm, TopBar},
    route::{Route, Tab},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Join,
    /// The id is chosen when the dialog opens, so that a double tap creates only one campaign.
    NewCampaign(CampaignId),
}

#[component]
pub fn LobbyPage() -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (query, panel) = (use_live_query(GetLobby {}), use_state(|| None));
    let ruleset = use_rules().ruleset;
    use_local_network();
    let Some(Ok(lobby)) = query.result else {
        return html! {
            <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Home} />
        };
    };
    let navigate = Callback::from(move |to: Route| navigator.iter().for_each(|it| it.replace(&to)));
    let seat_row = |&SeatCard { hero, ref hero_name, ref table, ref contact }: &SeatCard| {
        let (failures, navigate, is_connected) =
            (failures.clone(), navigate.clone(), *contact == ConnectionStatus::Live);
        let onclick = move |_| {
            let (navigate, to) = (navigate.clone(), Route::Hero { id: hero, tab: Tab::Combat });
            let sit = ActOnSeat { id: client::new_action_id(), hero, deed: SeatAction::Sit { on: true } };
            if is_connected { navigate.emit(to) } else { failures.send(sit, move |()| navigate.emit(to)) }
        };
        html! {
            <button key={hero.to_string()} class="resource" data-testid="seat" {onclick}>
                <Icon name="i-round-table" />
                <span><b>{ table }</b><small>{ hero_name }</small></span>{ connection_status::badge(&words, contact) }
            </button>
        }
    };
    let campaign_row = |&CampaignCard { id, ref name, open, binned, players }: &CampaignCard| {
        let summary = html! {
            <>
                <Icon name={if binned { "i-trash-can" } else { "i-imperial-crown" }} />
                <span><b>{ name }</b><small>{ t!(words, "campaign-players", count = players) }</small></span>
            </>
        };
        let restore = failures.sends(EditCampaign { campaign: id, edit: CampaignEdit::Bin { binned: false } });
        html! {
            if binned {
                <div class="resource spent">
                    { summary }
                    <button class="btn" data-testid="restore" onclick={restore}>{ t!(words, "roster-restore") }</button>
                </div>
            } else {
                <NavLink class="resource" to={Route::Campaign { id }} testid="campaign">
                    { summary }if open { { connection_status::badge(&words, &ConnectionStatus::Live) } }
                </NavLink>
            }
        }
    };
    let (binned, active): (Vec<_>, Vec<_>) = lobby.campaigns.iter().partition(|it| it.binned);
    let create = |id| {
        let (failures, navigate) = (failures.clone(), navigate.clone());
        move |name| {
            let navigate = navigate.clone();
            failures.send(NewCampaign { campaign: id, name, ruleset }, move |()| navigate.emit(Route::Campaign { id }));
        }
    };
    html! {
        <div class="screen">
            <TopBar title={t!(words, "live-title")} back={Route::Home}>
                <NavLink class="icon-btn" to={Route::Settings} label={t!(words, "settings-title")}>
                    <Icon name="i-cog" />
                </NavLink>
            </TopBar>
            <NewKeyNotice />
            <super::NetworkRefusedNotice />
            <main class="lobby">
                <section class="panel">
                    <header>
                        <RingedIcon name="i-tabletop-players" />
                        <h2>{ t!(words, "lobby-play") }</h2><p class="hint">{ t!(words, "lobby-play-hint") }</p>
                    </header>
                    <div>{ for lobby.seats.iter().map(seat_row) }</div>
                    <button class="cta" data-testid="join" onclick={panel.sets(Some(Panel::Join))}>
                        { t!(words, "join-title") }
                    </button>
                </section>
                <section class="panel">
                    <header>
                        <RingedIcon name="i-imperial-crown" />
                        <h2>{ t!(words, "lobby-run") }</h2><p class="hint">{ t!(words, "lobby-run-hint") }</p>
                    </header>
                    <div>
                        if lobby.unreadable > 0 {
                            <Caution lead={t!(words, "lobby-unreadable", count = lobby.unreadable)} />
                        }
                        for card in active { { campaign_row(card) } }
                        if !binned.is_empty() {
                            <details>
                                <summary class="link" data-testid="bin">
                                    { t!(words, "roster-bin") }{ " · " }{ binned.len() }
                                </summary>
                                for card in binned { { campaign_row(card) } }
                            </details>
                        }
                    </div>
                    <div class="lobby-new">
                        <button
                            class="btn"
                            data-testid="new-campaign"
                            onclick={panel.set_callback().reform(
                                |_| Some(Panel::NewCampaign(CampaignId(Uuid::new_v4()))),
                            )}
                        >
                            <Icon name="plus" />{ t!(words, "campaign-new") }
                        </button>
                        <ImportButton class="btn btn-square" />
                    </div>
                </section>
                <div class="lobby-more">
                    for (id, name) in lobby.followed.iter().cloned() {
                        <NavLink class="resource" to={Route::Shared { id }} testid="followed">
                            <Icon name="i-scroll-unfurled" />
                            <span><b>{ name }</b><small>{ t!(words, "followed-label") }</small></span>
                        </NavLink>
                    }
                    <NavLink class="resource" to={Route::Devices} testid="to-devices">
                        <Icon name="i-smartphone" />
                        <span><b>{ t!(words, "devices-title") }</b><small>{ t!(words, "devices-short") }</small></span>
                    </NavLink>
                </div>
            </main>
            if let Some(Panel::NewCampaign(id)) = *panel {
                <Dialog title={t!(words, "campaign-new")} testid="campaign-dialog" onclose={panel.sets(None)}>
                    <TextForm
                        label={t!(words, "campaign-name")}
                        placeholder={t!(words, "campaign-example")}
                        button_label={t!(words, "campaign-create")}
                        testid="campaign-name"
                        ontext={create(id)}
                    />
                </Dialog>
            } else if *panel == Some(Panel::Join) {
                <LinkEntryDialog onclose={panel.sets(None)} />
            }
        </div>
    }
}
