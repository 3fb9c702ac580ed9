//! What is always in view at the console: the round, whoever is up, undo and redo, and the next turn.

use taverna_api::live::{board::BoardMove, campaign::BoardIntent};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, MasterProps, foes};
use crate::{
    client::use_words,
    kit::{ConfirmDialog, Icon, StateCallbacks, emit_both},
};

#[component]
pub fn RoundHeading(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let up = Vec::from_iter(view.fighters.iter().filter(|it| it.up).map(|it| words.text(&it.name))).join(", ");
    html! {
        <div class="console-round">
            <h2 role="status" data-testid="round">
                { match view.round {
                    None => t!(words, "console-party"),
                    Some(0) => t!(words, "fight-rolling"),
                    Some(round) => t!(words, "turn-round", round = round),
                } }
                if !up.is_empty() { { ": " }<b>{ up }</b> }
            </h2>
            if !view.weighing.foes.is_empty() && view.round.unwrap_or(0) == 0 { { foes::threat_badge(&words, &view.weighing) } }
            if !view.turn_back.is_empty() {
                <button class="icon-btn" aria-label={t!(words, "fight-turn-back")} data-testid="turn-back" onclick={master.opens(ConsolePanel::TurnBack)}>
                    <Icon name="history" />
                </button>
            }
            if view.round.is_some() {
                <button class="link" data-testid="end-fight" onclick={master.plays(BoardMove::End)}>{ t!(words, "turn-end-fight") }</button>
            }
        </div>
    }
}

#[component]
pub fn TurnBar(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let [undo, redo] = [&view.undo, &view.redo].map(|it| it.as_ref().map(|label| words.move_label(label)));
    let undone = view.undo.clone();
    let step_aim_back =
        master.aim.edits(move |aim, _| aim.iter_mut().zip(&undone).for_each(|(aim, undone)| aim.follow_undo(undone)));
    html! {
        <footer class="turn-bar">
            <button
                class="btn turn-undo"
                title={undo.as_ref().map(|what| t!(words, "move-undo", what = what))}
                disabled={undo.is_none()}
                data-repeats=""
                data-testid="undo"
                onclick={emit_both(master.sends(BoardIntent::Undo), step_aim_back)}
            >
                <span><Icon name="undo" />{ t!(words, "history-undo") }</span>
                if let Some(what) = undo { { " " }<small data-testid="undo-what">{ what }</small> }
            </button>
            <button
                class="btn turn-redo"
                aria-label={redo.as_ref().map_or_else(|| t!(words, "history-redo"), |what| t!(words, "move-redo", what = what))}
                title={redo.as_ref().map(|what| t!(words, "move-redo", what = what))}
                disabled={redo.is_none()}
                data-repeats=""
                data-testid="redo"
                onclick={master.sends(BoardIntent::Redo)}
            >
                <Icon name="redo" />
            </button>
            if let Some(round) = view.round {
                <button class="cta" data-testid="next-turn" onclick={master.plays(BoardMove::Next)}>
                    { if round == 0 { t!(words, "fight-first") } else { t!(words, "fight-next") } }
                </button>
            } else {
                <button class="cta" disabled={view.fighters.is_empty()} data-testid="start-fight" onclick={master.submits(BoardMove::Start)}>
                    { t!(words, "fight-start") }
                </button>
            }
        </footer>
    }
}

pub fn turn_back_dialog(words: &Words, master: &MasterHandle) -> Html {
    let moves = Vec::from_iter(master.view.turn_back.iter().map(|it| words.move_label(it))).join("; ");
    html! {
        <ConfirmDialog
            title={t!(words, "turn-back-title")}
            text={t!(words, "turn-back-hint", moves = moves)}
            confirm_label={t!(words, "fight-turn-back")}
            onconfirm={emit_both(master.sends(BoardIntent::TakeTurnBack), master.closes())}
            onclose={master.closes()}
        />
    }
}
