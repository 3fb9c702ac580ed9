//! The handle through which the components of an open hero act.

use std::rc::Rc;

use taverna_api::{
    Error,
    action::{Action, Test},
    command::Command,
    hero::{Act, Acted, HeroView, Intent, Throw},
    preferences::DiceMode,
    roll::Roll,
    sheet::Sheet,
};
use yew::{html::ImplicitClone, prelude::*};

use super::{
    Panel, Subject,
    state::{Message, State},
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
    state: UseReducerHandle<State>,
    failures: Failures,
}

impl ImplicitClone for Play {}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) && (self.armed, self.dice) == (other.armed, other.dice)
    }
}

impl Play {
    pub(super) fn new(view: Rc<HeroView>, state: &UseReducerHandle<State>, dice: DiceMode, failures: Failures) -> Self {
        Self { view, armed: state.armed.get(), dice, state: state.clone(), failures }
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
        if self.state.acting == 0 {
            self.dispatch(Intent::Do(action), true);
        }
    }

    /// Likewise, but the dialog stays open.
    pub fn once(&self, intent: Intent) {
        if self.state.acting == 0 {
            self.send(intent);
        }
    }

    /// For a change to the hero that is a command of its own. A double tap counts once.
    pub fn command(&self, request: impl Command<Response = Acted> + 'static) {
        let Self { state, failures, .. } = self.clone();
        if state.acting == 0 {
            state.dispatch(Message::Sent);
            link::send_surely(request, move |result| {
                state.dispatch(Message::Answered {
                    acted: failures.check(result).map(Box::new),
                    undo: false,
                    close: false,
                });
            });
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
            (Err(Error::FacesNeeded { sides, count }), Some(throw)) => {
                state.dispatch(Message::Answered { acted: None, undo, close });
                state.dispatch(Message::Show(Some(Panel::Faces { throw, sides, count })));
            }
            (result, _) => {
                let used = |acted: &Acted| acted.rolls.iter().any(Roll::is_inspired);
                state.armed.set(state.armed.get() && !result.as_ref().is_ok_and(used));
                state.dispatch(Message::Answered { acted: failures.check(result).map(Box::new), undo, close });
            }
        });
    }
}

/// The properties of a component that needs nothing else.
#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub play: Play,
}
