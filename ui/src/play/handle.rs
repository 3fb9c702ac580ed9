//! `Play`, the handle through which the components of an open hero read the sheet, send actions and open dialogs.
//!
//! A method named in the third person, such as `sends`, `does` or `opens`, returns a callback for an event handler.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    Error, Refusal,
    action::{Action, Test},
    command::Command,
    hero::{ActOnHero, ActionResponse, ActionWithDice, HeroView, Intent},
    ids::{ActionId, ItemId},
    preferences::DiceMode,
    roll::Roll,
    sheet::Sheet,
};
use taverna_content::stats::Edge;
use yew::{html::ImplicitClone, prelude::*};

use super::{
    ExplainSubject, SheetPanel,
    state::{NoChange, SentIntent, SheetMessage, SheetState},
};
use crate::{
    browser::host::is_cut_off,
    client::{self, Failures},
    kit::ActionPreview,
};

#[derive(Clone)]
pub struct Play {
    pub view: Rc<HeroView>,
    /// Whether the player has chosen to spend inspiration on the next d20 test.
    pub inspiration_armed: bool,
    /// The advantage or disadvantage that the player has chosen for the next attack.
    pub edge: Option<Edge>,
    pub dice: DiceMode,
    /// The newly gained items that the inventory should highlight. This is empty while a dialog covers the inventory.
    pub new_items: Rc<[ItemId]>,
    state: UseReducerHandle<SheetState>,
    failures: Failures,
}

impl ImplicitClone for Play {}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) && self.has_same_choices(other)
    }
}

impl Play {
    pub fn new(view: Rc<HeroView>, state: &UseReducerHandle<SheetState>, dice: DiceMode, failures: Failures) -> Self {
        let new_items = if state.panel.is_none() { state.new_items.clone() } else { Rc::default() };
        Self {
            view,
            inspiration_armed: state.inspiration_armed.get(),
            edge: state.edge,
            dice,
            new_items,
            state: state.clone(),
            failures,
        }
    }

    /// Returns whether two handles differ only in their views.
    pub(super) fn has_same_choices(&self, other: &Self) -> bool {
        (self.inspiration_armed, self.edge, self.dice, &self.new_items)
            == (other.inspiration_armed, other.edge, other.dice, &other.new_items)
    }

    pub fn sheet(&self) -> &Sheet {
        &self.view.sheet
    }

    /// Sends an intent. Every call counts, however quickly it follows the last.
    pub fn send(&self, intent: Intent) {
        self.dispatch(intent, false);
    }

    pub fn sends<E: 'static>(&self, intent: Intent) -> Callback<E> {
        self.callback(move |play| play.send(intent.clone()))
    }

    pub fn does<E: 'static>(&self, action: Action) -> Callback<E> {
        self.sends(Intent::Do(action))
    }

    pub fn action_callback(&self) -> Callback<Action> {
        let play = self.clone();
        Callback::from(move |action| play.send(Intent::Do(action)))
    }

    pub fn toggle_inspiration(&self) {
        self.state.dispatch(SheetMessage::ArmInspiration(
            !self.state.inspiration_armed.get() && self.sheet().inspiration > 0 && !self.sheet().inspiration_rerolls,
        ));
    }

    pub fn arms_edge(&self) -> Callback<Option<Edge>> {
        let state = self.state.clone();
        Callback::from(move |edge| state.dispatch(SheetMessage::ArmEdge(edge)))
    }

    pub(super) fn answered_request(&self) -> &Cell<Option<ActionId>> {
        &self.state.answered_request
    }

    /// Resumes an action that was waiting for the faces of real dice.
    pub fn resume_with_real_dice(&self, throw: ActionWithDice) {
        self.dispatch(Intent::Throw(throw), true);
    }

    /// Sends the action of a dialog's main button, and closes the dialog once it has succeeded. A double tap counts
    /// once.
    pub fn submit(&self, action: Action) {
        self.unless_submitting(|| self.dispatch(Intent::Do(action), true));
    }

    /// Like [`Self::submit`], but the dialog stays open.
    pub fn submit_without_closing(&self, intent: Intent) {
        self.unless_submitting(|| self.send(intent));
    }

    /// Sends a change to the hero that has a command of its own, instead of being an action. A double tap counts once.
    pub fn submit_command(&self, request: impl Command<Response = ActionResponse> + 'static) {
        let Self { state, failures, .. } = self.clone();
        self.unless_submitting(|| {
            state.dispatch(SheetMessage::Sent);
            client::send_with_retry(request, move |result| {
                let acted = failures.check(result).map(Box::new);
                state.dispatch(SheetMessage::Answered(acted, SentIntent::default()));
            });
        });
    }

    /// Calls `send` unless another submission is pending. Any other pending action, such as a note that was just typed,
    /// does not block it, and is simply applied first.
    fn unless_submitting(&self, send: impl FnOnce()) {
        let is_submitting = self.state.is_submitting.clone();
        if !is_submitting.replace(true) {
            send();
            client::after_changes(move || is_submitting.set(false));
        }
    }

    pub fn submits<E: 'static>(&self, action: Action) -> Callback<E> {
        self.callback(move |play| play.submit(action.clone()))
    }

    pub fn rolls<E: 'static>(&self, test: Test) -> Callback<E> {
        self.does(Action::Roll { test, edge: None })
    }

    pub fn show(&self, panel: Option<SheetPanel>) {
        self.state.dispatch(SheetMessage::Show(panel));
    }

    pub fn shows_map<E: 'static>(&self, on: bool) -> Callback<E> {
        self.callback(move |play| play.state.dispatch(SheetMessage::ShowMap(on)))
    }

    pub fn opens<E: 'static>(&self, panel: SheetPanel) -> Callback<E> {
        self.callback(move |play| play.show(Some(panel.clone())))
    }

    pub fn explains<E: 'static>(&self, subject: ExplainSubject) -> Callback<E> {
        self.opens(SheetPanel::Explain(subject))
    }

    pub fn closes<E: 'static>(&self) -> Callback<E> {
        self.callback(|play| play.show(None))
    }

    pub fn preview(&self, action: Action, label: Option<String>) -> Html {
        html! { <ActionPreview hero={self.view.id} revision={self.view.revision} {action} {label} /> }
    }

    pub fn clear_new_items(&self) {
        self.state.dispatch(SheetMessage::NewItemsShown);
    }

    pub fn end_toast(&self) {
        self.state.dispatch(SheetMessage::ToastExpired);
    }

    pub fn callback<E: 'static>(&self, run: impl Fn(&Self) + 'static) -> Callback<E> {
        let play = self.clone();
        Callback::from(move |_| run(&play))
    }

    fn dispatch(&self, intent: Intent, close: bool) {
        let (Self { state, failures, view, dice, .. }, undo) = (self.clone(), intent == Intent::Undo);
        state.dispatch(SheetMessage::Sent);
        let no_change = if let Intent::Do(action) = &intent { no_change_message(action) } else { None };
        let (armed, sent) = (state.inspiration_armed.clone(), Rc::new(std::cell::RefCell::new(None)));
        let action = match &intent {
            Intent::Do(action) | Intent::Throw(ActionWithDice { action, .. }) => Some(Box::new(action.clone())),
            Intent::Undo | Intent::Redo => None,
        };
        let revises = matches!(action.as_deref(), Some(Action::Amend { .. } | Action::Reconsider { .. }));
        let about = SentIntent { undo, close, revises, no_change };
        let record_sent = sent.clone();
        let make_request = move || {
            let intent = match intent {
                Intent::Do(action) if armed.get() || dice == DiceMode::Real => Intent::Throw(ActionWithDice {
                    action,
                    inspired: armed.get(),
                    faces: Vec::new(),
                    ask_for_more: dice == DiceMode::Real,
                }),
                other => other,
            };
            if let Intent::Throw(throw) = &intent {
                record_sent.replace(Some(Box::new(throw.clone())));
            }
            ActOnHero { id: client::new_action_id(), hero: view.id, intent }
        };
        let on_response = move |result: Result<ActionResponse, Error>| match (result, sent.take()) {
            (Err(Error::FacesNeeded { sides, count, purpose, with }), Some(throw)) => {
                state.dispatch(SheetMessage::Answered(None, about));
                state.dispatch(SheetMessage::Show(Some(SheetPanel::Faces { throw, sides, count, purpose, with })));
            }
            (Err(Error::AgainstTheRules { why, by }), _) => {
                state.dispatch(SheetMessage::Answered(None, about));
                state.dispatch(SheetMessage::Show(action.map(|action| SheetPanel::Objection { action, why, by })));
            }
            (result, _) => {
                let spent_inspiration = |acted: &ActionResponse| acted.rolls.iter().any(Roll::is_inspired);
                state
                    .inspiration_armed
                    .set(state.inspiration_armed.get() && !result.as_ref().is_ok_and(spent_inspiration));
                state.dispatch(SheetMessage::Answered(failures.check(result).map(Box::new), about));
            }
        };
        // Taps that seem to do nothing are repeated, so none may pile up until the table is back.
        if is_cut_off() {
            on_response(Err(Refusal::CutOff.into()))
        } else {
            client::send_deferred(make_request, on_response)
        }
    }
}

/// Returns which message to show if the action changes nothing.
fn no_change_message(action: &Action) -> Option<NoChange> {
    match action {
        Action::ShortRest | Action::LongRest => Some(NoChange::Rest),
        Action::Dawn | Action::PassTime { .. } | Action::SortItems { .. } | Action::ConsolidateCoins => {
            Some(NoChange::Other)
        }
        Action::Heal { .. } | Action::GainTemporary { .. } => Some(NoChange::Other),
        _ => None,
    }
}

/// The properties of a component that needs only the `Play` handle.
#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub play: Play,
}
