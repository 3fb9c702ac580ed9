//! The state of an open hero, and the handle through which its components act.

use std::rc::Rc;

use taverna_api::{
    Error, Result,
    action::{Action, Test},
    hero::{Act, Acted, HeroView, Intent},
    history::Label,
    ids::ItemId,
    roll::Roll,
    sheet::Sheet,
};
use yew::{html::ImplicitClone, prelude::*};

use super::{Arrival, Subject};
use crate::{
    kit::Changes,
    link::{self, Failures},
};

/// The dialog that is open. It names what it shows, and draws that from the latest view.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Explain(Subject),
    Keypad { healing: bool },
    Resource(String),
    Item(ItemId),
    Roll(Rc<Roll>),
    History,
    Progress,
    LevelDown,
    Reveal(Arrival),
}

/// What this window has just done, for the toast.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub label: Label,
    pub undone: bool,
}

#[derive(Clone, Default)]
pub struct State {
    pub view: Option<Rc<HeroView>>,
    pub error: Option<Error>,
    pub panel: Option<Panel>,
    pub step: Option<Step>,
    /// How many actions await their answer.
    pub acting: u32,
}

pub enum Message {
    Loaded(Result<Box<HeroView>>),
    Sent,
    Answered { acted: Option<Box<Acted>>, undo: bool, close: bool },
    Show(Option<Panel>),
    ToastOver,
}

impl State {
    /// Views may arrive out of order. The toast's undo is for the newest step, so it goes when anything newer comes.
    fn accept(&mut self, view: HeroView) {
        if self.view.as_ref().is_none_or(|shown| shown.revision < view.revision) {
            (self.view, self.step) = (Some(Rc::new(view)), None);
        }
    }
}

impl Reducible for State {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match message {
            Message::Loaded(Ok(view)) => state.accept(*view),
            Message::Loaded(Err(error)) => state.error = Some(error),
            Message::Sent => state.acting += 1,
            Message::Answered { acted, undo, close } => {
                state.acting = state.acting.saturating_sub(1);
                if let Some(Acted { view, step, mut rolls }) = acted.map(|acted| *acted) {
                    state.accept(view);
                    state.step = step.map(|label| Step { label, undone: undo });
                    let rolled = rolls.pop().map(|roll| Panel::Roll(Rc::new(roll)));
                    state.panel = rolled.or(state.panel.filter(|_| !close));
                }
            }
            Message::Show(panel) => state.panel = panel,
            Message::ToastOver => state.step = None,
        }
        Rc::new(state)
    }
}

#[derive(Clone)]
pub struct Play {
    pub view: Rc<HeroView>,
    state: UseReducerHandle<State>,
    failures: Failures,
}

impl ImplicitClone for Play {}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

impl Play {
    pub(super) fn new(view: Rc<HeroView>, state: &UseReducerHandle<State>, failures: Failures) -> Self {
        Self { view, state: state.clone(), failures }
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

    /// For a dialog's main button: it closes the dialog once the action has succeeded, and a double tap counts once.
    pub fn submit(&self, action: Action) {
        if self.state.acting == 0 {
            self.dispatch(Intent::Do(action), true);
        }
    }

    pub fn submits<E: 'static>(&self, action: Action) -> Callback<E> {
        self.callback(move |play| play.submit(action.clone()))
    }

    pub fn rolls<E: 'static>(&self, test: Test) -> Callback<E> {
        self.sends(Intent::Do(Action::Roll { test, edge: None }))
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

    fn callback<E: 'static>(&self, run: impl Fn(&Self) + 'static) -> Callback<E> {
        let play = self.clone();
        Callback::from(move |_| run(&play))
    }

    fn dispatch(&self, intent: Intent, close: bool) {
        let (Self { state, failures, view }, undo) = (self.clone(), intent == Intent::Undo);
        state.dispatch(Message::Sent);
        link::send_surely(Act { id: link::new_action_id(), hero: view.id, intent }, move |result| {
            state.dispatch(Message::Answered { acted: failures.check(result).map(Box::new), undo, close });
        });
    }
}

/// The properties of a component that needs nothing else.
#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub play: Play,
}
