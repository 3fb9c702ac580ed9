//! Undo and redo: the toast after each step, and the list of steps.

use taverna_api::{hero::Intent, history::Label};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{
    Play, PlayProps,
    state::{Idle, Step},
};
use crate::{
    kit::{Dialog, Icon, headline, use_toast_timer},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub play: Play,
    pub step: Option<Step>,
    pub idle: Option<Idle>,
}

#[component]
pub fn Toast(ToastProps { play, step, idle }: &ToastProps) -> Html {
    let words = use_words();
    use_toast_timer((step.is_some() || idle.is_some()).then(|| play.clone()), play.callback(Play::end_toast));
    let toast = step.as_ref().map(|Step { label, undone }| {
        let (intent, icon, verb) = match undone {
            true => (Intent::Redo, "redo", t!(words, "history-redo")),
            false => (Intent::Undo, "undo", t!(words, "history-undo")),
        };
        html! {
            <div class="toast" style={look(label).1} data-testid="toast">
                { step_line(&words, label, *undone) }
                if !label.is_sealed() { <button onclick={play.sends(intent)}><Icon name={icon} />{ verb }</button> }
            </div>
        }
    });
    let idle = idle.map(|idle| {
        let text = match idle {
            Idle::Rest => t!(words, "history-nothing-regained"),
            Idle::Other => t!(words, "history-nothing-changed"),
        };
        html! {
            <div class="toast toast-idle" style="--tone: var(--metal)" data-testid="toast">
                <Icon name="check" /><p>{ text }</p>
            </div>
        }
    });
    // A live region is announced only if it was there before its text.
    html! { <div role="status">{ idle.or(toast) }</div> }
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
                    <li class={classes!(undone.then_some("undone"))} style={look(label).1} data-testid="step">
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
    let mut step = words.label(label);
    if undone && matches!(label.innermost(), Label::Damaged { .. } | Label::Healed { .. }) {
        // Their detail is where the hit points went, which is no longer true.
        step.detail.clear();
    }
    html! {
        <>
            <Icon name={look(label).0} />
            <p>
                if undone { { t!(words, "history-undone") }{ " · " } }
                { headline(step) }
            </p>
        </>
    }
}

/// A step's icon and tone.
fn look(label: &Label) -> (&'static str, &'static str) {
    match label {
        Label::Damaged { .. } => ("i-heart-drop", "--tone: var(--damage)"),
        Label::Healed { .. } => ("i-heart-plus", "--tone: var(--heal)"),
        Label::Of { step, .. } | Label::From { step, .. } => look(step),
        Label::Moved { .. } => ("i-knapsack", "--tone: var(--metal)"),
        Label::Used { .. } | Label::SwitchedOff { .. } | Label::Regained { .. } | Label::Did { .. } => {
            ("star", "--tone: var(--accent)")
        }
    }
}
