//! The draft as the creator's components see it, and the handle through which they edit it.

use std::{cell::RefCell, rc::Rc};

use taverna_api::{
    Error,
    creator::{Chapter, DraftView, EditDraft, Forge, GetDraft},
    ids::ActionId,
};
use yew::{html::ImplicitClone, prelude::*};
use yew_router::prelude::*;

use crate::{
    link::{self, Failures, use_failures, use_query},
    route::{Route, Tab},
};

#[derive(Clone, PartialEq)]
pub struct Forging {
    pub view: Rc<DraftView>,
    /// As typed, which the backend may have refused.
    pub name: AttrValue,
    pub name_error: Option<Error>,
    set_view: UseStateSetter<Option<Rc<DraftView>>>,
    set_name: UseStateSetter<Option<AttrValue>>,
    set_name_error: UseStateSetter<Option<Error>>,
    /// One for the whole visit, so that however often the button is pressed there is one hero.
    action: Rc<RefCell<ActionId>>,
    failures: Failures,
    navigator: Option<Navigator>,
}

impl ImplicitClone for Forging {}

#[derive(PartialEq, Properties)]
pub struct ForgingProps {
    pub forging: Forging,
}

/// Until the draft has come: why it has not, if it failed, and a way to ask again.
#[hook]
pub fn use_forging() -> Result<Forging, (Option<Error>, Callback<()>)> {
    let stored = use_query(GetDraft {}, 0);
    let (edited, name, name_error) = (use_state(|| None), use_state(|| None), use_state_eq(|| None));
    let (action, failures, navigator) = (use_mut_ref(link::new_action_id), use_failures(), use_navigator());
    let view: Rc<DraftView> = match ((*edited).clone(), stored.answer) {
        (Some(view), _) | (None, Some(Ok(view))) => view,
        (None, answer) => return Err((answer.and_then(Result::err), stored.again)),
    };
    Ok(Forging {
        name: (*name).clone().unwrap_or_else(|| view.name.clone().into()),
        name_error: (*name_error).clone(),
        view,
        set_view: edited.setter(),
        set_name: name.setter(),
        set_name_error: name_error.setter(),
        action,
        failures,
        navigator,
    })
}

impl Forging {
    pub fn edits<E: 'static>(&self, edit: EditDraft) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |_| this.edit(edit.clone()))
    }

    pub fn rename(&self, name: AttrValue) {
        self.set_name.set(Some(name.clone()));
        self.save_name(&name, |_| {});
    }

    /// The name's chapter is left only once the name is stored as typed.
    pub fn opens<E: 'static>(&self, chapter: Chapter) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |_| match this.view.chapter {
            Chapter::Identity => this.save_name(&this.name, move |this| this.edit(EditDraft::Open { chapter })),
            _ => this.edit(EditDraft::Open { chapter }),
        })
    }

    pub fn can_go_on(&self) -> bool {
        match self.view.chapter {
            Chapter::Identity => !self.name.trim().is_empty(),
            chapter => !self.view.unfinished.contains(&chapter),
        }
    }

    pub fn forges<E: 'static>(&self) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |_| {
            let Self { failures, navigator, action, .. } = this.clone();
            link::send_surely(Forge { id: *action.borrow() }, move |result| {
                if let (Some(id), Some(navigator)) = (failures.check(result), navigator) {
                    navigator.replace(&Route::Hero { id, tab: Tab::Combat });
                }
            });
        })
    }

    fn edit(&self, edit: EditDraft) {
        let this = self.clone();
        link::send(edit, move |result| {
            if let Some(view) = this.failures.check(result) {
                this.set_view.set(Some(Rc::new(view)));
            }
        });
    }

    /// A failure is shown at the field.
    fn save_name(&self, name: &str, then: impl FnOnce(&Self) + 'static) {
        let this = self.clone();
        link::send(EditDraft::Rename { name: name.to_owned() }, move |result| {
            this.set_name_error.set(result.as_ref().err().cloned());
            if let Ok(view) = result {
                this.set_view.set(Some(Rc::new(view)));
                then(&this);
            }
        });
    }
}
