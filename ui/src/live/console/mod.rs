//! The master's console.

mod admission;
mod backstage;
mod fighter;
mod foes;
mod master;
mod paper_player;
mod quick_actions;
mod reclaimed;
mod settings;
mod tracker;

use std::{cell::Cell, rc::Rc};

use master::{ConsolePanel, MasterHandle, MasterProps};
use taverna_api::{
    ids::CampaignId,
    live::{
        board::BoardMove,
        campaign::{BoardIntent, CampaignEdit, GetConsole},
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
        Checkbox, Chip, Icon, LoadingOrError, RadioGroup, StateCallbacks, TextForm, TimedToast, TopBar, use_wake_lock,
    },
    route::Route,
};

/// One of the console's columns. A phone shows one at a time, and a desktop shows all three.
#[derive(Clone, Copy, PartialEq)]
enum ConsoleColumn {
    Board,
    Backstage,
    Feed,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: CampaignId,
}

#[component]
pub fn ConsolePage(&Props { id }: &Props) -> Html {
    let (words, failures, query) = (use_words(), use_failures(), use_live_query(GetConsole { campaign: id }));
    let (panel, rolls, selected_column) =
        (use_state(|| None), use_state(Vec::<Roll>::new), use_state(|| ConsoleColumn::Board));
    let (submitting, preferences) = (use_memo((), |()| Cell::new(false)), use_preferences());
    use_local_network();
    // The screen stays on while the table is open, because a phone that sleeps stops serving it.
    use_wake_lock(preferences.stay_awake || query.result.iter().flatten().any(|it| it.open));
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
    let master = &MasterHandle {
        campaign_id: id,
        view: Rc::clone(&view),
        failures,
        show_panel,
        onrolls: rolls.set_callback(),
        submitting,
    };
    let column_tabs = [
        (ConsoleColumn::Board, "side-board", t!(words, "console-board")),
        (ConsoleColumn::Backstage, "side-backstage", t!(words, "backstage-title")),
        (ConsoleColumn::Feed, "side-feed", t!(words, "feed-title")),
    ];
    let column_class = |column: ConsoleColumn| classes!("column", (*selected_column != column).then_some("wide"));
    // The toast shows the last move's rolls, except for initiative rolls, which the tracker already shows.
    let totals = rolls
        .iter()
        .take(3)
        .map(|it| format!("{} {}", words.roll_headline(it).lead, number(it.total)))
        .collect::<Vec<_>>();
    let toast_text = (panel.is_none() && !totals.is_empty() && view.round != Some(0)).then(|| totals.join(" · "));
    let dialog = (*panel).clone().map(|panel| match panel {
        ConsolePanel::Invite => html! { <admission::InviteDialog {master} /> },
        ConsolePanel::Settings => html! { <settings::CampaignSettingsDialog {master} /> },
        ConsolePanel::Fighter(id) => html! { <fighter::FighterDialog {master} {id} rolls={(*rolls).clone()} /> },
        ConsolePanel::QuickAction(kind, target) => {
            html! { <quick_actions::QuickActionDialog {master} {kind} {target} /> }
        }
        ConsolePanel::AddFoes(foes, name) => html! { <foes::AddFoesDialog {master} {foes} {name} /> },
        ConsolePanel::PaperPlayer(id) => html! { <paper_player::PaperPlayerDialog {master} {id} /> },
        ConsolePanel::Note(note) => html! { <backstage::NoteDialog {master} {note} /> },
    });
    html! {
        <WithRules ruleset={view.ruleset}>
        <div class="screen console">
            <TopBar title={view.name.clone()} back={Route::Lobby} testid="campaign-title">
                <nav class="roster-links" aria-label={t!(words, "console-tools")}>
                    <CompendiumLauncher as_icon=true />
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "history-undo")}
                        disabled={!view.can_undo}
                        data-repeats=""
                        data-testid="undo"
                        onclick={master.sends(BoardIntent::Undo)}
                    >
                        <Icon name="undo" />
                    </button>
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
            <RadioGroup class="chips chips-even phone console-sides" label={view.name.clone()}>
                for (column, testid, name) in column_tabs {
                    <Chip on={*selected_column == column} {testid} onclick={selected_column.sets(column)}>
                        { name }
                    </Chip>
                }
            </RadioGroup>
            <reclaimed::ReclaimedNotices {master} />
            <main class="console-columns">
                <div class={column_class(ConsoleColumn::Backstage)}><backstage::BackstagePanel {master} /></div>
                <div class={column_class(ConsoleColumn::Board)}>
                    <admission::AdmissionPanel {master} shows_join_requests={*panel != Some(ConsolePanel::Invite)} />
                    <tracker::InitiativeTracker {master} />
                </div>
                <div class={column_class(ConsoleColumn::Feed)}>
                    <section class="stack">
                        <h2 class="rule">{ t!(words, "feed-title") }</h2>
                        <TextForm
                            label={t!(words, "tray-expression")}
                            initial="1d20"
                            button_label={t!(words, "explain-roll")}
                            testid="expression"
                            ontext={master.plays_with(|expression| BoardMove::Roll { expression })}
                        />
                        <Checkbox
                            on={view.secret_rolls}
                            testid="secret-rolls"
                            onchange={master.edits_with(|on| CampaignEdit::SecretRolls { on })}
                        >
                            { t!(words, "console-secret") }
                        </Checkbox>
                        <Feed lines={view.feed.clone()} />
                    </section>
                </div>
            </main>
            <tracker::TurnBar {master} />
            <TimedToast text={toast_text} icon="die" class="toast-high" onexpire={rolls.sets(Vec::new())} />
            if let Some(dialog) = dialog { { dialog } }
        </div>
        </WithRules>
    }
}
