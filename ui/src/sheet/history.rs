//! Undo and redo: the toast after each step, and the list of steps.

use taverna_api::{hero::Intent, history::Label};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, Icon, headline, use_toast_timer},
    play::{
        Play, PlayProps,
        state::{NoChange, ToastStep},
    },
};

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub play: Play,
    pub step: Option<ToastStep>,
    pub no_change: Option<NoChange>,
}

#[component]
pub fn StepToast(ToastProps { play, step, no_change }: &ToastProps) -> Html {
    let words = use_words();
    use_toast_timer((step.is_some() || no_change.is_some()).then(|| play.clone()), play.callback(Play::end_toast));
    let toast = step.as_ref().map(|ToastStep { label, undone }| {
        let (intent, icon, button_label) = match undone {
            true => (Intent::Redo, "redo", t!(words, "history-redo")),
            false => (Intent::Undo, "undo", t!(words, "history-undo")),
        };
        html! {
            <div class="toast" style={icon_and_style(label).1} data-testid="toast">
                { step_line(&words, label, *undone) }
                if !label.blocks_undo() {
                    <button onclick={play.sends(intent)}><Icon name={icon} />{ button_label }</button>
                }
            </div>
        }
    });
    let no_change = no_change.map(|no_change| {
        let text = match no_change {
            NoChange::Rest => t!(words, "history-nothing-regained"),
            NoChange::Other => t!(words, "history-nothing-changed"),
        };
        html! {
            <div class="toast toast-idle" style="--tone: var(--metal)" data-testid="toast">
                <Icon name="check" /><p>{ text }</p>
            </div>
        }
    });
    // A live region is announced only if it was there before its text.
    html! { <div role="status">{ no_change.or(toast) }</div> }
}

#[component]
pub fn HistoryDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let history = &play.view.history;
    let steps = history.redo.iter().rev().map(|label| (label, true)).chain(history.undo.iter().map(|it| (it, false)));
    html! {
        <Dialog title={t!(words, "history-title")} testid="history-dialog" onclose={play.closes()}>
            if history.undo.is_empty() && history.redo.is_empty() {
                <p class="hint">{ t!(words, "history-empty") }</p>
            }
            <ol class="steps">
                for (label, undone) in steps {
                    <li class={classes!(undone.then_some("undone"))} style={icon_and_style(label).1} data-testid="step">
                        { step_line(&words, label, undone) }
                    </li>
                }
            </ol>
            <footer class="pair">
                <button
                    class="btn"
                    disabled={history.undo.is_empty()}
                    data-repeats=""
                    data-testid="history-undo"
                    onclick={play.sends(Intent::Undo)}
                >
                    <Icon name="undo" />{ t!(words, "history-undo") }
                </button>
                <button
                    class="btn"
                    disabled={history.redo.is_empty()}
                    data-repeats=""
                    data-testid="history-redo"
                    onclick={play.sends(Intent::Redo)}
                >
                    <Icon name="redo" />{ t!(words, "history-redo") }
                </button>
            </footer>
        </Dialog>
    }
}

fn step_line(words: &Words, label: &Label, undone: bool) -> Html {
    let mut step = words.step_label(label);
    if undone && matches!(label.innermost(), Label::Damaged { .. } | Label::Healed { .. }) {
        // The detail of these labels gives the resulting hit points, which is no longer true after an undo.
        step.detail.clear();
    }
    html! {
        <>
            <Icon name={icon_and_style(label).0} />
            <p>
                if undone { { t!(words, "history-undone") }{ " · " } }
                { headline(step) }
            </p>
        </>
    }
}

/// Returns a step's icon and its tone style.
fn icon_and_style(label: &Label) -> (&'static str, &'static str) {
    match label {
        Label::Damaged { .. } => ("i-heart-drop", "--tone: var(--damage)"),
        Label::Healed { .. } => ("i-heart-plus", "--tone: var(--heal)"),
        Label::Of { step, .. } | Label::From { step, .. } | Label::TakenBack { step } | Label::Then { step, .. } => {
            icon_and_style(step)
        }
        Label::Moved { .. } => ("i-knapsack", "--tone: var(--metal)"),
        Label::Used { .. } | Label::SwitchedOff { .. } | Label::Regained { .. } | Label::Did { .. } => {
            ("star", "--tone: var(--accent)")
        }
    }
}
