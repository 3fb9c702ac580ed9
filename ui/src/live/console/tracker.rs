//! The initiative tracker, which lists every fighter on the board in turn order.

use taverna_api::ids::FighterId;
use taverna_i18n::t;
use uuid::Uuid;
use yew::prelude::*;

use super::{
    ConsolePanel, MasterHandle, admission::AdmissionPanel, fighter_row::fighter_row, quick_actions, reclaimed, spoils,
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{EmptyState, Icon},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub shows_join_requests: bool,
}

#[component]
pub fn InitiativeTracker(&Props { ref master, shows_join_requests }: &Props) -> Html {
    let (words, view) = (use_words(), &master.view);
    use_effect_with((view.fighters.iter().find(|it| it.up).map(|it| it.id), view.spoils.is_some()), |(acting, _)| {
        dom::scroll_vertically_to(
            if acting.is_some() { ".fighter[aria-current]" } else { ".spoils" },
            ".fighters-scroll, .pane-board",
        )
    });
    let new_card = master.show_panel.reform(|_| Some(ConsolePanel::PaperPlayer(FighterId(Uuid::new_v4()))));
    // In a fight the door makes way for the order, unless somebody is knocking.
    let is_door_first = view.round.is_none() || !view.knocks.is_empty() || !view.browsers.requests.is_empty();
    html! {
        <>
            if !view.fighters.is_empty() { { quick_actions::buttons(&words, master, None) } }
            <div class="fighters-scroll">
                <reclaimed::ReclaimedNotices {master} />
                if let Some(spoils) = view.spoils.clone().filter(|_| view.round.is_none()) { <spoils::SpoilsPanel {master} {spoils} /> }
                if is_door_first { <AdmissionPanel {master} {shows_join_requests} /> }
                if view.fighters.is_empty() {
                    <EmptyState icon="i-round-table" title={t!(words, "console-empty")} text={t!(words, "console-empty-hint")} />
                }
                <ol class="fighters">for fighter in &view.fighters { { fighter_row(&words, master, fighter) } }</ol>
                <div class="orders">
                    <button class="btn btn-square" data-testid="add-foes" onclick={master.opens(ConsolePanel::AddFoes(None))}>
                        <Icon name="i-wolf-head" /><small>{ "+ " }{ t!(words, "foes-title") }</small>
                    </button>
                    <button class="btn btn-square" data-testid="host-hero" onclick={master.opens(ConsolePanel::HostHero)}>
                        <Icon name="i-breastplate" /><small>{ "+ " }{ t!(words, "host-new") }</small>
                    </button>
                    <button class="btn btn-square" data-testid="add-card" onclick={new_card}>
                        <Icon name="i-scroll-quill" /><small>{ "+ " }{ t!(words, "card-new") }</small>
                    </button>
                </div>
                if !is_door_first { <AdmissionPanel {master} {shows_join_requests} /> }
            </div>
        </>
    }
}
