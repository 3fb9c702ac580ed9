//! The draft as the creator's components see it, and the handle through which they edit it.

use std::{cell::RefCell, rc::Rc};

use taverna_api::{
    Error, Event,
    creator::{
        Chapter, CreateCustomOption, CustomOptionKind, DraftKind, DraftView, Edit, EditDraft, FinishDraft, GetDraft,
    },
    ids::ActionId,
};
use taverna_content::{ChoiceId, persona::PersonalityFacet, stats::Ability};
use yew::{html::ImplicitClone, prelude::*};
use yew_router::prelude::*;

use super::choice;
use crate::{
    browser::{dom, host::is_browser_seat},
    client::{self, Failures, use_failures, use_preferences, use_query},
    route::{RevealReason, Route, Tab},
};

/// A field that the player types in. If the backend rejects its value, the error is shown at the field, and the typed
/// text stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftField {
    Name,
    Facet(PersonalityFacet),
    /// The typed result of a level's hit die, or the typed starting gold.
    HitDieOrGold,
    Score(Ability),
}

#[derive(Default)]
struct State {
    edited_view: Option<Rc<DraftView>>,
    field_errors: Vec<(DraftField, Error)>,
    /// A counter that increases when an edit overwrites the text fields, so that they drop what was typed in them.
    fields_version: u32,
    response_count: u32,
}

#[derive(Clone)]
pub struct DraftHandle {
    pub kind: DraftKind,
    pub view: Rc<DraftView>,
    response_count: u32,
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
    /// The id is the same for the whole visit, so that pressing the finish button repeatedly creates only one hero.
    action_id: ActionId,
    failures: Failures,
    navigator: Option<Navigator>,
}

impl ImplicitClone for DraftHandle {}

impl PartialEq for DraftHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) && self.response_count == other.response_count
    }
}

#[derive(PartialEq, Properties)]
pub struct DraftProps {
    pub draft: DraftHandle,
}

/// Loads the draft. Until it has loaded, this returns `Err` with the loading error, if any, and a callback that
/// retries.
#[hook]
pub fn use_draft(kind: DraftKind) -> Result<DraftHandle, (Option<Error>, Callback<()>)> {
    // The preference changes with the draft, which must not fetch the draft again.
    let ruleset = use_preferences().ruleset;
    let ruleset = *use_state(|| ruleset);
    let (query, state, redraw) =
        (use_query(GetDraft { of: kind, ruleset }, 0), use_mut_ref(State::default), use_force_update());
    let (action_id, failures, navigator) = (*use_state(client::new_action_id), use_failures(), use_navigator());
    let (shared_state, on_response) = (state.clone(), redraw.clone());
    // The master may tick homebrew while a player is choosing. The read is queued, so that it overtakes no edit.
    client::use_events(move |event| {
        if *event == Event::HomebrewChanged && is_browser_seat() {
            let (state, redraw) = (shared_state.clone(), on_response.clone());
            client::send(GetDraft { of: kind, ruleset }, move |result| {
                result.into_iter().for_each(|view| state.borrow_mut().edited_view = Some(Rc::new(view)));
                redraw.force_update();
            });
        }
    });
    let (edited_view, response_count) = (state.borrow().edited_view.clone(), state.borrow().response_count);
    let view = match (edited_view, query.result) {
        (Some(view), _) | (None, Some(Ok(view))) => view,
        (None, result) => return Err((result.and_then(Result::err), query.refetch)),
    };
    Ok(DraftHandle { kind, view, response_count, state, redraw, action_id, failures, navigator })
}

/// Returns the route that the player goes to on leaving the draft.
pub fn exit_route(kind: DraftKind) -> Route {
    kind.hero().map_or(Route::Heroes, |id| Route::Hero { id, tab: Tab::Sheet })
}

impl DraftHandle {
    pub fn is_new(&self) -> bool {
        self.kind == DraftKind::NewHero
    }

    pub fn is_levelling(&self) -> bool {
        matches!(self.kind, DraftKind::NextLevel(_))
    }

    pub fn edit(&self, edit: Edit) {
        let this = self.clone();
        let overwrites_fields = matches!(
            edit,
            Edit::Rename { .. }
                | Edit::Write { .. }
                | Edit::ChooseForMe { .. }
                | Edit::CarryIn { .. }
                | Edit::Restart
                | Edit::Undo
        );
        client::send(EditDraft { of: self.kind, edit }, move |result| {
            let Some(view) = this.failures.check(result) else { return };
            this.update_state(|state| {
                state.edited_view = Some(Rc::new(view));
                if overwrites_fields {
                    (state.fields_version, state.field_errors) = (state.fields_version.wrapping_add(1), Vec::new());
                }
            });
        });
    }

    /// Creates a homebrew option that has only a name, and picks it. `then` receives whether that succeeded.
    pub fn create_custom_option(&self, option_kind: CustomOptionKind, name: String, then: impl FnOnce(bool) + 'static) {
        let this = self.clone();
        client::send(CreateCustomOption { of: self.kind, what: option_kind, name }, move |result| {
            let view = this.failures.check(result);
            then(view.is_some());
            view.into_iter().for_each(|view| this.update_state(|state| state.edited_view = Some(Rc::new(view))));
        });
    }

    pub fn edit_callback<E: 'static>(&self, edit: Edit) -> Callback<E> {
        self.callback(move |this| this.edit(edit.clone()))
    }

    /// Sends the edit that results from a field's text. An error is kept for that field, until its next edit succeeds.
    pub fn edit_field(&self, field: DraftField, edit: Edit) {
        let this = self.clone();
        client::send(EditDraft { of: self.kind, edit }, move |result| {
            this.update_state(|state| {
                state.field_errors.retain(|(other, _)| *other != field);
                match result {
                    Ok(view) => state.edited_view = Some(Rc::new(view)),
                    Err(error) => state.field_errors.push((field, error)),
                }
            });
        });
    }

    /// Sends an edit that depends on earlier edits. It is built from the latest view when it reaches the front of the
    /// queue.
    pub fn edit_deferred(&self, make_edit: impl FnOnce(&DraftView) -> Edit + 'static) {
        let (this, latest) = (self.clone(), self.clone());
        client::send_deferred(
            move || EditDraft { of: latest.kind, edit: make_edit(&latest.latest_view()) },
            move |result| {
                this.failures
                    .check(result)
                    .into_iter()
                    .for_each(|it| this.update_state(|state| state.edited_view = Some(it.into())))
            },
        );
    }

    /// Clears the error of a field that is leaving the screen, since the player could otherwise never correct it.
    pub fn clear_field_error(&self, field: DraftField) {
        let this = self.clone();
        client::after_changes(move || this.state.borrow_mut().field_errors.retain(|(other, _)| *other != field));
    }

    pub fn field_error(&self, field: DraftField) -> Option<Error> {
        self.state.borrow().field_errors.iter().find(|(other, _)| *other == field).map(|(_, error)| error.clone())
    }

    pub fn fields_version(&self) -> u32 {
        self.state.borrow().fields_version
    }

    pub fn open_chapter_callback<E: 'static>(&self, chapter: Chapter) -> Callback<E> {
        self.after_fields_saved_callback(move |this, _| this.edit(Edit::Open { chapter }))
    }

    pub fn open_choice(&self, choice: ChoiceId) {
        let selector = format!("[data-testid='choice-{choice}']");
        self.edit(Edit::OpenChoice { choice });
        client::after_changes(move || choice::focus_section(&selector));
    }

    /// Returns a callback that goes back to the hero or to the hero list. If that would leave unsaved edits to a stored
    /// hero, it emits `onunsaved` instead.
    pub fn leave_callback<E: 'static>(&self, onunsaved: Callback<()>) -> Callback<E> {
        self.callback(move |this| {
            let (this, onunsaved) = (this.clone(), onunsaved.clone());
            client::after_changes(move || {
                let is_touched = this.latest_view().is_touched;
                if is_touched && matches!(this.kind, DraftKind::Revision(_)) {
                    onunsaved.emit(())
                } else {
                    this.leave()
                }
            });
        })
    }

    pub fn leave(&self) {
        self.navigator.iter().for_each(|navigator| navigator.replace(&exit_route(self.kind)));
    }

    pub fn discard_and_leave(&self) {
        let this = self.clone();
        self.failures.send(EditDraft { of: self.kind, edit: Edit::Restart }, move |_| this.leave());
    }

    /// Returns a callback that opens `chapter`, or scrolls to what is missing if the current chapter is incomplete.
    pub fn next_chapter_callback<E: 'static>(&self, chapter: Chapter) -> Callback<E> {
        self.after_fields_saved_callback(move |this, view| {
            match view.lacks.iter().any(|(other, _)| *other == view.chapter) {
                true => choice::focus_section("[data-lacks=true]"),
                false => this.edit(Edit::Open { chapter }),
            }
        })
    }

    pub fn finish_callback<E: 'static>(&self) -> Callback<E> {
        self.after_fields_saved_callback(|this, _| {
            let Self { kind, action_id, failures, navigator, .. } = this.clone();
            client::send_with_retry(FinishDraft { id: action_id, of: kind }, move |result| {
                let Some((id, navigator)) = failures.check(result).zip(navigator) else { return };
                match kind {
                    DraftKind::NewHero => {
                        navigator.replace_with_state(&Route::Hero { id, tab: Tab::Combat }, RevealReason::Created)
                    }
                    DraftKind::NextLevel(_) => {
                        navigator.replace_with_state(&exit_route(kind), RevealReason::LevelledUp)
                    }
                    DraftKind::Revision(_) => navigator.replace(&exit_route(kind)),
                }
            });
        })
    }

    /// Returns a callback that runs `then` once all pending edits are stored. If a field has an error, it focuses that
    /// field instead, so that the player never leaves text that was not stored.
    pub fn after_fields_saved_callback<E: 'static>(
        &self,
        then: impl Fn(&Self, &DraftView) + Clone + 'static,
    ) -> Callback<E> {
        self.callback(move |this| {
            let (this, then) = (this.clone(), then.clone());
            client::after_changes(move || {
                let has_errors = !this.state.borrow().field_errors.is_empty();
                if has_errors { dom::scroll_and_focus("[aria-invalid=true]") } else { then(&this, &this.latest_view()) }
            });
        })
    }

    pub fn callback<E: 'static>(&self, run: impl Fn(&Self) + 'static) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |_| run(&this))
    }

    fn latest_view(&self) -> Rc<DraftView> {
        self.state.borrow().edited_view.as_ref().unwrap_or(&self.view).clone()
    }

    fn update_state(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.state.borrow_mut().response_count += 1;
        self.redraw.force_update();
    }
}
