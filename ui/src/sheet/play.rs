//! The handle through which the components of an open hero act.

use std::rc::Rc;

use taverna_api::{
    Error,
    action::{Action, Test},
    command::Command,
    hero::{Act, Acted, HeroView, Intent, Throw},
    ids::ItemId,
    preferences::DiceMode,
    roll::Roll,
    sheet::Sheet,
};
use yew::{html::ImplicitClone, prelude::*};

use super::{
    Panel, Subject,
    state::{Idle, Message, State},
};
use crate::{
    kit::Changes,
    link::{self, Failures},
};

#[derive(Clone)]
pub struct Play {
    pub view: Rc<HeroView>,
    /// Inspiration is armed.
    pub armed: bool,
    pub dice: DiceMode,
    /// The items that the inventory is to point out. They wait while a dialog covers it.
    pub arrived: Rc<[ItemId]>,
    state: UseReducerHandle<State>,
    failures: Failures,
}

impl ImplicitClone for Play {}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
            && (self.armed, self.dice, &self.arrived) == (other.armed, other.dice, &other.arrived)
    }
}

impl Play {
    pub(super) fn new(view: Rc<HeroView>, state: &UseReducerHandle<State>, dice: DiceMode, failures: Failures) -> Self {
        let arrived = if state.panel.is_none() { state.arrived.clone() } else { Rc::default() };
        Self { view, armed: state.armed.get(), dice, arrived, state: state.clone(), failures }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.view.sheet
    }

    /// Every tap counts, however fast.
    pub fn send(&self, intent: Intent) {
        self.dispatch(intent, false);
    }

    pub fn sends<E: 'static>(&self, intent: Intent) -> Callback<E> {
        self.callback(move |play| play.send(intent.clone()))
    }

    pub fn does<E: 'static>(&self, action: Action) -> Callback<E> {
        self.sends(Intent::Do(action))
    }

    pub fn acts(&self) -> Callback<Action> {
        let play = self.clone();
        Callback::from(move |action| play.send(Intent::Do(action)))
    }

    pub fn toggle_inspiration(&self) {
        self.state.dispatch(Message::Arm(!self.state.armed.get() && self.sheet().inspiration > 0));
    }

    /// Goes on with an action that asked for real dice.
    pub fn resume(&self, throw: Throw) {
        self.dispatch(Intent::Throw(throw), true);
    }

    /// For a dialog's main button: it closes the dialog once the action has succeeded, and a double tap counts once.
    pub fn submit(&self, action: Action) {
        self.unless_submitting(|| self.dispatch(Intent::Do(action), true));
    }

    /// Likewise, but the dialog stays open.
    pub fn once(&self, intent: Intent) {
        self.unless_submitting(|| self.send(intent));
    }

    /// For a change to the hero that is a command of its own. A double tap counts once.
    pub fn command(&self, request: impl Command<Response = Acted> + 'static) {
        let Self { state, failures, .. } = self.clone();
        self.unless_submitting(|| {
            state.dispatch(Message::Sent);
            link::send_surely(request, move |result| {
                let acted = failures.check(result).map(Box::new);
                state.dispatch(Message::Answered { acted, undo: false, close: false, idle: None });
            });
        });
    }

    /// Any other action that is on its way, such as a note that was just typed, only goes first.
    fn unless_submitting(&self, send: impl FnOnce()) {
        let is_submitting = self.state.is_submitting.clone();
        if !is_submitting.replace(true) {
            send();
            link::after_changes(move || is_submitting.set(false));
        }
    }

    pub fn submits<E: 'static>(&self, action: Action) -> Callback<E> {
        self.callback(move |play| play.submit(action.clone()))
    }

    pub fn rolls<E: 'static>(&self, test: Test) -> Callback<E> {
        self.does(Action::Roll { test, edge: None })
    }

    pub fn show(&self, panel: Option<Panel>) {
        self.state.dispatch(Message::Show(panel));
    }

    pub fn opens<E: 'static>(&self, panel: Panel) -> Callback<E> {
        self.callback(move |play| play.show(Some(panel.clone())))
    }

    pub fn explains<E: 'static>(&self, subject: Subject) -> Callback<E> {
        self.opens(Panel::Explain(subject))
    }

    pub fn closes<E: 'static>(&self) -> Callback<E> {
        self.callback(|play| play.show(None))
    }

    pub fn preview(&self, action: Action, label: Option<String>) -> Html {
        html! { <Changes hero={self.view.id} revision={self.view.revision} {action} {label} /> }
    }

    pub fn forget_arrivals(&self) {
        self.state.dispatch(Message::ArrivalsShown);
    }

    pub(super) fn end_toast(&self) {
        self.state.dispatch(Message::ToastOver);
    }

    pub fn callback<E: 'static>(&self, run: impl Fn(&Self) + 'static) -> Callback<E> {
        let play = self.clone();
        Callback::from(move |_| run(&play))
    }

    fn dispatch(&self, intent: Intent, close: bool) {
        let (Self { state, failures, view, dice, .. }, undo) = (self.clone(), intent == Intent::Undo);
        state.dispatch(Message::Sent);
        let idle = if let Intent::Do(action) = &intent { if_idle(action) } else { None };
        let (armed, sent) = (state.armed.clone(), Rc::new(std::cell::RefCell::new(None)));
        let keep = sent.clone();
        let make = move || {
            let intent = match intent {
                Intent::Do(action) if armed.get() || dice == DiceMode::Real => Intent::Throw(Throw {
                    action,
                    inspired: armed.get(),
                    faces: Vec::new(),
                    ask_for_more: dice == DiceMode::Real,
                }),
                other => other,
            };
            if let Intent::Throw(throw) = &intent {
                keep.replace(Some(Box::new(throw.clone())));
            }
            Act { id: link::new_action_id(), hero: view.id, intent }
        };
        link::send_in_turn(make, move |result| match (result, sent.take()) {
            (Err(Error::FacesNeeded { sides, count, purpose, with }), Some(throw)) => {
                state.dispatch(Message::Answered { acted: None, undo, close, idle });
                state.dispatch(Message::Show(Some(Panel::Faces { throw, sides, count, purpose, with })));
            }
            (result, _) => {
                let used = |acted: &Acted| acted.rolls.iter().any(Roll::is_inspired);
                state.armed.set(state.armed.get() && !result.as_ref().is_ok_and(used));
                state.dispatch(Message::Answered { acted: failures.check(result).map(Box::new), undo, close, idle });
            }
        });
    }
}

/// What to say if the action changes nothing.
fn if_idle(action: &Action) -> Option<Idle> {
    match action {
        Action::ShortRest | Action::LongRest => Some(Idle::Rest),
        Action::Dawn | Action::PassTime { .. } | Action::SortItems { .. } | Action::ConsolidateCoins => {
            Some(Idle::Other)
        }
        Action::Heal { .. } | Action::GainTemporary { .. } => Some(Idle::Other),
        _ => None,
    }
}

/// The properties of a component that needs nothing else.
#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub play: Play,
}
