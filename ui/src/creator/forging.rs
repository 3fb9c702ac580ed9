//! The draft as the creator's components see it, and the handle through which they edit it.

use std::{cell::RefCell, rc::Rc};

use taverna_api::{
    Error,
    content::ChoiceId,
    creator::{Chapter, DraftOf, DraftView, Edit, EditDraft, Forge, GetDraft, Invent, Invention},
    ids::ActionId,
    persona::Facet,
    stats::Ability,
};
use yew::{html::ImplicitClone, prelude::*};
use yew_router::prelude::*;

use super::choice;
use crate::{
    kit::dom,
    link::{self, Failures, use_failures, use_query},
    route::{Route, Tab},
    sheet::Arrival,
};

/// Where the player types. A refusal is shown there, and what was typed stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name,
    Facet(Facet),
    /// A hit die, or the starting gold.
    Gain,
    Score(Ability),
}

#[derive(Default)]
struct State {
    edited: Option<Rc<DraftView>>,
    refused: Vec<(Field, Error)>,
    /// Rises when an edit writes in the fields, which then start afresh.
    rewrites: u32,
    answers: u32,
}

#[derive(Clone)]
pub struct Forging {
    pub of: DraftOf,
    pub view: Rc<DraftView>,
    answers: u32,
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
    /// One for the whole visit, so that however often the button is pressed there is one hero.
    action: ActionId,
    failures: Failures,
    navigator: Option<Navigator>,
}

impl ImplicitClone for Forging {}

impl PartialEq for Forging {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) && self.answers == other.answers
    }
}

#[derive(PartialEq, Properties)]
pub struct ForgingProps {
    pub forging: Forging,
}

/// Until the draft has come: why it has not, if it failed, and a way to ask again.
#[hook]
pub fn use_forging(of: DraftOf) -> Result<Forging, (Option<Error>, Callback<()>)> {
    let (stored, state, redraw) = (use_query(GetDraft { of }, 0), use_mut_ref(State::default), use_force_update());
    let (action, failures, navigator) = (*use_state(link::new_action_id), use_failures(), use_navigator());
    let (edited, answers) = (state.borrow().edited.clone(), state.borrow().answers);
    let view = match (edited, stored.answer) {
        (Some(view), _) | (None, Some(Ok(view))) => view,
        (None, answer) => return Err((answer.and_then(Result::err), stored.again)),
    };
    Ok(Forging { of, view, answers, state, redraw, action, failures, navigator })
}

/// Where leaving the draft leads.
pub fn way_out(of: DraftOf) -> Route {
    of.hero().map_or(Route::Heroes, |id| Route::Hero { id, tab: Tab::Sheet })
}

impl Forging {
    pub fn is_new(&self) -> bool {
        self.of == DraftOf::NewHero
    }

    pub fn is_levelling(&self) -> bool {
        matches!(self.of, DraftOf::NextLevel(_))
    }

    pub fn edit(&self, edit: Edit) {
        let this = self.clone();
        let rewrites = matches!(
            edit,
            Edit::Rename { .. }
                | Edit::Write { .. }
                | Edit::ChooseForMe { .. }
                | Edit::CarryIn { .. }
                | Edit::Restart
                | Edit::Undo
        );
        link::send(EditDraft { of: self.of, edit }, move |result| {
            let Some(view) = this.failures.check(result) else { return };
            this.answered(|state| {
                state.edited = Some(Rc::new(view));
                if rewrites {
                    (state.rewrites, state.refused) = (state.rewrites.wrapping_add(1), Vec::new());
                }
            });
        });
    }

    /// `then` is told whether it was made.
    pub fn invent(&self, what: Invention, name: String, then: impl FnOnce(bool) + 'static) {
        let this = self.clone();
        link::send(Invent { of: self.of, what, name }, move |result| {
            let view = this.failures.check(result);
            then(view.is_some());
            view.into_iter().for_each(|view| this.answered(|state| state.edited = Some(Rc::new(view))));
        });
    }

    pub fn edits<E: 'static>(&self, edit: Edit) -> Callback<E> {
        self.callback(move |this| this.edit(edit.clone()))
    }

    /// For the edit that a field's text makes.
    pub fn types(&self, field: Field, edit: Edit) {
        let this = self.clone();
        link::send(EditDraft { of: self.of, edit }, move |result| {
            this.answered(|state| {
                state.refused.retain(|(other, _)| *other != field);
                match result {
                    Ok(view) => state.edited = Some(Rc::new(view)),
                    Err(error) => state.refused.push((field, error)),
                }
            });
        });
    }

    /// For an edit that builds on those before it, and so is made only when its turn comes.
    pub fn edit_in_turn(&self, make: impl FnOnce(&DraftView) -> Edit + 'static) {
        let (this, latest) = (self.clone(), self.clone());
        link::send_in_turn(
            move || EditDraft { of: latest.of, edit: make(&latest.latest_view()) },
            move |result| {
                this.failures
                    .check(result)
                    .into_iter()
                    .for_each(|it| this.answered(|state| state.edited = Some(it.into())))
            },
        );
    }

    /// For a field that leaves the screen. Its refusal could otherwise never be put right.
    pub fn forget_refusal(&self, field: Field) {
        let this = self.clone();
        link::after_changes(move || this.state.borrow_mut().refused.retain(|(other, _)| *other != field));
    }

    pub fn refusal(&self, field: Field) -> Option<Error> {
        self.state.borrow().refused.iter().find(|(its, _)| *its == field).map(|(_, error)| error.clone())
    }

    pub fn rewrites(&self) -> u32 {
        self.state.borrow().rewrites
    }

    pub fn opens<E: 'static>(&self, chapter: Chapter) -> Callback<E> {
        self.once_stored(move |this, _| this.edit(Edit::Open { chapter }))
    }

    pub fn open_choice(&self, choice: ChoiceId) {
        let selector = format!("[data-testid='choice-{choice}']");
        self.edit(Edit::OpenChoice { choice });
        link::after_changes(move || choice::show(&selector));
    }

    /// Goes back to the hero or the list, unless that would leave an edit of a stored hero behind. Then it `asks`.
    pub fn leaves<E: 'static>(&self, asks: Callback<()>) -> Callback<E> {
        self.callback(move |this| {
            let (this, asks) = (this.clone(), asks.clone());
            link::after_changes(move || {
                let is_touched = this.latest_view().is_touched;
                if is_touched && matches!(this.of, DraftOf::Revision(_)) { asks.emit(()) } else { this.leave() }
            });
        })
    }

    pub fn leave(&self) {
        self.navigator.iter().for_each(|navigator| navigator.replace(&way_out(self.of)));
    }

    pub fn discard_and_leave(&self) {
        let this = self.clone();
        self.failures.send(EditDraft { of: self.of, edit: Edit::Restart }, move |_| this.leave());
    }

    /// On to the next chapter, or else to what this one lacks.
    pub fn goes_on<E: 'static>(&self, chapter: Chapter) -> Callback<E> {
        self.once_stored(move |this, view| match view.lacks.iter().any(|(its, _)| *its == view.chapter) {
            true => choice::show("[data-lacks=true]"),
            false => this.edit(Edit::Open { chapter }),
        })
    }

    pub fn forges<E: 'static>(&self) -> Callback<E> {
        self.once_stored(|this, _| {
            let Self { of, action, failures, navigator, .. } = this.clone();
            link::send_surely(Forge { id: action, of }, move |result| {
                let Some((id, navigator)) = failures.check(result).zip(navigator) else { return };
                match of {
                    DraftOf::NewHero => {
                        navigator.replace_with_state(&Route::Hero { id, tab: Tab::Combat }, Arrival::Woke)
                    }
                    DraftOf::NextLevel(_) => navigator.replace_with_state(&way_out(of), Arrival::Rose),
                    DraftOf::Revision(_) => navigator.replace(&way_out(of)),
                }
            });
        })
    }

    /// The fields are left only once they are stored as typed.
    pub fn once_stored<E: 'static>(&self, then: impl Fn(&Self, &DraftView) + Clone + 'static) -> Callback<E> {
        self.callback(move |this| {
            let (this, then) = (this.clone(), then.clone());
            link::after_changes(move || {
                let refused = !this.state.borrow().refused.is_empty();
                if refused { dom::point_at("[aria-invalid=true]") } else { then(&this, &this.latest_view()) }
            });
        })
    }

    pub fn callback<E: 'static>(&self, run: impl Fn(&Self) + 'static) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |_| run(&this))
    }

    fn latest_view(&self) -> Rc<DraftView> {
        self.state.borrow().edited.as_ref().unwrap_or(&self.view).clone()
    }

    fn answered(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.state.borrow_mut().answers += 1;
        self.redraw.force_update();
    }
}
