//! The master's console.

mod admission;
mod aiming;
mod backstage;
mod browsers;
mod fighter;
mod fighter_row;
mod foes;
mod hosting;
mod map;
mod master;
mod panes;
mod paper_player;
mod party;
mod quick_actions;
mod reclaimed;
mod roll_calls;
mod settings;
mod spoils;
mod stage;
mod strikes;
mod tracker;
mod treasure;
mod turn_bar;
mod waiting;

use std::{cell::Cell, rc::Rc};

use master::{ConsolePanel, MasterHandle, MasterProps, Spotlight};
use panes::Pane;
use taverna_api::{
    ids::CampaignId,
    live::{
        board::{BoardMove, FighterKind},
        campaign::{CampaignEdit, GetConsole},
    },
    roll::Roll,
};
use taverna_i18n::{number, t};
use yew::prelude::*;

use super::{feed::Feed, use_live_query, use_local_network};
use crate::{
    client::{WithRules, use_failures, use_preferences, use_words},
    compendium::CompendiumLauncher,
    kit::{
        Checkbox, Icon, LoadingOrError, StateCallbacks, TextForm, TimedToast, TopBar, lazy, use_lazy_part,
        use_wake_lock,
    },
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: CampaignId,
}

#[component]
pub fn ConsolePage(&Props { id }: &Props) -> Html {
    let (words, failures, query) = (use_words(), use_failures(), use_live_query(GetConsole { campaign: id }));
    let (panel, rolls, aim) = (use_state(|| None), use_state(Vec::<Roll>::new), use_state(|| None));
    let (submitting, preferences, panes) = (use_memo((), |()| Cell::new(false)), use_preferences(), panes::use_panes());
    let (staged, open_note) = (use_state(|| None), use_state(|| None));
    use_local_network();
    let loaded = query.result.as_ref().and_then(|it| it.as_ref().ok());
    // The screen stays on while the table is open, because a phone that sleeps stops serving it.
    use_wake_lock(preferences.stay_awake || loaded.is_some_and(|it| it.open));
    // The stat block follows the turn, and an attack does not outlive it.
    let up = loaded.and_then(|view| Some((view.round?, view.fighters.iter().find(|it| it.up).map(|it| it.group))));
    let (set_staged, set_aim, follow_fight) = (staged.setter(), aim.setter(), panes.follow_fight.clone());
    use_effect_with(up, move |up| {
        set_staged.set(None);
        set_aim.set(None);
        follow_fight.emit(up.is_some());
    });
    let Some(Ok(view)) = query.result else {
        return html! {
            <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Lobby} />
        };
    };
    let (set_panel, set_rolls) = (panel.setter(), rolls.setter());
    let show_panel = Callback::from(move |next_panel| {
        set_rolls.set(Vec::new());
        set_panel.set(next_panel);
    });
    let (set_staged, set_note) = (staged.setter(), open_note.setter());
    let spotlight = panes.show.reform(move |what| match what {
        Spotlight::Creature(id) => (set_staged.set(Some(id)), Pane::Stage).1,
        Spotlight::Note(id) => (set_note.set(id), Pane::Backstage).1,
        Spotlight::Party => Pane::Party,
        Spotlight::Order => Pane::Board,
    });
    let onrolls = rolls.set_callback();
    let master = &MasterHandle {
        campaign_id: id,
        view: Rc::clone(&view),
        failures,
        show_panel,
        spotlight,
        aim,
        onrolls,
        submitting,
    };
    // The toast shows the last move's rolls, unless the tracker, a strike or a roll call already does.
    let totals =
        Vec::from_iter(rolls.iter().take(3).map(|it| format!("{} {}", words.roll_headline(it).lead, number(it.total))));
    let is_shown_elsewhere =
        view.round == Some(0) || rolls.iter().any(|it| it.is_attack() || (it.by.is_some() && it.is_damage()));
    let toast_text = (panel.is_none() && !totals.is_empty() && !is_shown_elsewhere).then(|| totals.join(" · "));
    let dialog = (*panel).clone().map(|panel| match panel {
        ConsolePanel::Invite => html! { <admission::InviteDialog {master} /> },
        ConsolePanel::Tv => html! { <browsers::TvDialog {master} /> },
        ConsolePanel::Settings => html! { <settings::CampaignSettingsDialog {master} /> },
        ConsolePanel::Fighter(id) => html! { <fighter::FighterDialog {master} {id} rolls={(*rolls).clone()} /> },
        ConsolePanel::QuickAction(kind, first_targets) => {
            html! { <quick_actions::QuickActionDialog {master} {kind} {first_targets} /> }
        }
        ConsolePanel::AddFoes(note) => html! { <foes::AddFoesDialog {master} {note} /> },
        ConsolePanel::HostHero => html! { <hosting::HostHeroDialog {master} /> },
        ConsolePanel::TurnBack => turn_bar::turn_back_dialog(&words, master),
        ConsolePanel::PaperPlayer(id) => html! { <paper_player::PaperPlayerDialog {master} {id} /> },
        ConsolePanel::Show(note) => html! { <backstage::ShowDialog {master} {note} /> },
        ConsolePanel::Reveal(note) => html! { <backstage::RevealDialog {master} {note} /> },
        ConsolePanel::Note(note) => html! { <backstage::NoteDialog {master} {note} /> },
    });
    let staged = staged.filter(|id| {
        master.fighter(*id).is_some_and(|it| matches!(it.kind, FighterKind::Creature(_) | FighterKind::Lair(_)))
    });
    let unread = view.whispers.iter().filter(|it| !it.read && !it.from_master).count();
    let content = |pane| match pane {
        Pane::Board => {
            html! { <tracker::InitiativeTracker {master} shows_join_requests={!matches!(*panel, Some(ConsolePanel::Invite | ConsolePanel::Tv))} /> }
        }
        Pane::Stage => html! { <stage::Stage {master} {staged} /> },
        Pane::Backstage => html! { <backstage::BackstagePanel {master} open_note={*open_note} /> },
        Pane::Party => html! { <party::PartyPanel {master} /> },
        Pane::Feed => html! { <RollsPanel {master} /> },
        Pane::Map => html! { if panes.has_shown_map { <LazyMap {master} /> } },
    };
    html! {
        <WithRules ruleset={view.ruleset}>
        <div class="screen console">
            <TopBar title={view.name.clone()} back={Route::Lobby} testid="campaign-title">
                <nav class="roster-links" aria-label={t!(words, "console-tools")}>
                    <CompendiumLauncher as_icon=true />
                    { browsers::tv_button(&words, master) }
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "campaign-settings")}
                        data-testid="campaign-settings"
                        onclick={master.opens(ConsolePanel::Settings)}
                    >
                        <Icon name="i-cog" />
                    </button>
                </nav>
            </TopBar>
            <main class={classes!("console-main", panes.is_map_in_front().then_some("console-with-map"), panes.is_swiped_to_map().then_some("console-on-map"))}>
                <turn_bar::RoundHeading {master} />
                { panes.render(&words, unread, content) }
                <waiting::WaitingTray {master} />
                <turn_bar::TurnBar {master} />
            </main>
            <TimedToast text={toast_text} icon="die" class="console-toast" onexpire={rolls.sets(Vec::new())} />
            if let Some(dialog) = dialog { { dialog } }
        </div>
        </WithRules>
    }
}

#[component]
fn LazyMap(MasterProps { master }: &MasterProps) -> Html {
    let master = master.clone();
    use_lazy_part(async move { lazy!(map, |master: MasterHandle| <map::MapPane {master} />) }).unwrap_or_default()
}

#[component]
fn RollsPanel(MasterProps { master }: &MasterProps) -> Html {
    let words = use_words();
    html! {
        <div class="stack">
            <TextForm
                label={t!(words, "tray-expression")}
                initial="1d20"
                button_label={t!(words, "explain-roll")}
                testid="expression"
                ontext={master.plays_with(|expression| BoardMove::Roll { expression })}
            />
            <Checkbox on={master.view.secret_rolls} testid="secret-rolls" onchange={master.edits_with(|on| CampaignEdit::SecretRolls { on })}>
                { t!(words, "console-secret") }
            </Checkbox>
            <Feed lines={master.view.feed.clone()} />
        </div>
    }
}
