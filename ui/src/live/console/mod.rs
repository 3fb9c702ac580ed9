//! The master's console.

mod backstage;
mod card;
mod door;
mod fighter;
mod foes;
mod master;
mod orders;
mod reclaimed;
mod settings;
mod tracker;

use std::{cell::Cell, rc::Rc};

use master::{Master, MasterProps, Panel};
use taverna_api::{
    ids::CampaignId,
    live::{
        board::BoardMove,
        campaign::{BoardIntent, CampaignEdit, GetConsole},
    },
    roll::Roll,
};
use taverna_locales::{number, t};
use yew::prelude::*;

use super::{feed::Feed, use_live, use_local_network};
use crate::{
    compendium::LookUp,
    kit::{Answer, Check, Chip, Icon, Notice, Radios, Sets, TopBar, Unanswered},
    link::{use_failures, use_preferences, use_words},
    route::Route,
    sheet::use_awake,
};

/// A desktop shows all three.
#[derive(Clone, Copy, PartialEq)]
enum Side {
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
    let (words, failures, query) = (use_words(), use_failures(), use_live(GetConsole { campaign: id }));
    let (panel, rolls, side) = (use_state(|| None), use_state(Vec::<Roll>::new), use_state(|| Side::Board));
    let (submitting, preferences) = (use_memo((), |()| Cell::new(false)), use_preferences());
    use_local_network();
    // A phone that sleeps stops serving its table.
    use_awake(preferences.stay_awake || query.answer.iter().flatten().any(|it| it.open));
    let Some(Ok(view)) = query.answer else {
        return html! {
            <Unanswered error={query.answer.and_then(Result::err)} retry={query.again} back={Route::Lobby} />
        };
    };
    let (set_panel, forget) = (panel.setter(), rolls.setter());
    let show = Callback::from(move |to| {
        forget.set(Vec::new());
        set_panel.set(to);
    });
    let master = &Master { id, view: Rc::clone(&view), failures, show, rolled: rolls.setting(), submitting };
    let sides = [
        (Side::Board, "side-board", t!(words, "console-board")),
        (Side::Backstage, "side-backstage", t!(words, "backstage-title")),
        (Side::Feed, "side-feed", t!(words, "feed-title")),
    ];
    let column = |of: Side| classes!("column", (*side != of).then_some("wide"));
    // Initiative shows in the order itself.
    let told =
        rolls.iter().take(3).map(|it| format!("{} {}", words.roll(it).lead, number(it.total))).collect::<Vec<_>>();
    let told = (panel.is_none() && !told.is_empty() && view.round != Some(0)).then(|| told.join(" · "));
    let dialog = (*panel).clone().map(|panel| match panel {
        Panel::Invite => html! { <door::InviteDialog {master} /> },
        Panel::Settings => html! { <settings::SettingsDialog {master} /> },
        Panel::Fighter(id) => html! { <fighter::FighterDialog {master} {id} rolls={(*rolls).clone()} /> },
        Panel::Order(quick, at) => html! { <orders::OrderDialog {master} {quick} {at} /> },
        Panel::Add(foes, name) => html! { <foes::AddDialog {master} {foes} {name} /> },
        Panel::Card(id) => html! { <card::CardDialog {master} {id} /> },
        Panel::Note(note) => html! { <backstage::NoteDialog {master} {note} /> },
    });
    html! {
        <div class="screen console">
            <TopBar title={view.name.clone()} back={Route::Lobby} testid="campaign-title">
                <nav class="roster-links" aria-label={t!(words, "console-tools")}>
                    <LookUp as_icon=true />
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "history-undo")}
                        disabled={!view.can_undo}
                        data-repeats=""
                        data-testid="undo"
                        onclick={master.intends(BoardIntent::Undo)}
                    >
                        <Icon name="undo" />
                    </button>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "campaign-settings")}
                        data-testid="campaign-settings"
                        onclick={master.opens(Panel::Settings)}
                    >
                        <Icon name="i-cog" />
                    </button>
                </nav>
            </TopBar>
            <Radios class="chips chips-even phone console-sides" label={view.name.clone()}>
                for (it, testid, name) in sides {
                    <Chip on={*side == it} {testid} onclick={side.sets(it)}>{ name }</Chip>
                }
            </Radios>
            <reclaimed::Notices {master} />
            <main class="console-columns">
                <div class={column(Side::Backstage)}><backstage::Backstage {master} /></div>
                <div class={column(Side::Board)}>
                    <door::Door {master} knocks={*panel != Some(Panel::Invite)} />
                    <tracker::Tracker {master} />
                </div>
                <div class={column(Side::Feed)}>
                    <section class="stack">
                        <h2 class="rule">{ t!(words, "feed-title") }</h2>
                        <Answer
                            label={t!(words, "tray-expression")}
                            first="1d20"
                            verb={t!(words, "explain-roll")}
                            testid="expression"
                            onanswer={master.playing(|expression| BoardMove::Roll { expression })}
                        />
                        <Check
                            on={view.secret_rolls}
                            testid="secret-rolls"
                            onchange={master.editing(|on| CampaignEdit::SecretRolls { on })}
                        >
                            { t!(words, "console-secret") }
                        </Check>
                        <Feed lines={view.feed.clone()} />
                    </section>
                </div>
            </main>
            <tracker::TurnBar {master} />
            <Notice text={told} icon="die" class="toast-high" onover={rolls.sets(Vec::new())} />
            if let Some(dialog) = dialog { { dialog } }
        </div>
    }
}
