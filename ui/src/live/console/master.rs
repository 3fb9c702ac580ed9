//! The handle through which the console's components act.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    ids::{CampaignId, FighterId},
    live::{
        board::{BoardMove, FighterView, Foes},
        campaign::{BackstageNote, BoardIntent, CampaignEdit, Console, EditCampaign, PlayBoard},
    },
    roll::Roll,
};
use yew::{html::ImplicitClone, prelude::*};

use super::orders::Quick;
use crate::link::{self, Failures};

#[derive(Clone, PartialEq)]
pub enum Panel {
    Invite,
    Settings,
    Fighter(FighterId),
    /// With whoever it starts aimed at.
    Order(Quick, Option<FighterId>),
    /// With what they are called, where not by their kind.
    Add(Foes, String),
    Card(FighterId),
    Note(BackstageNote),
}

#[derive(Clone)]
pub struct Master {
    pub id: CampaignId,
    pub view: Rc<Console>,
    pub failures: Failures,
    pub show: Callback<Option<Panel>>,
    /// Is told what each move rolled.
    pub rolled: Callback<Vec<Roll>>,
    pub submitting: Rc<Cell<bool>>,
}

impl ImplicitClone for Master {}

impl PartialEq for Master {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

impl Master {
    pub fn fighter(&self, id: FighterId) -> Option<&FighterView> {
        self.view.fighters.iter().find(|it| it.id == id)
    }

    pub fn editing<E: 'static>(&self, edit: impl Fn(E) -> CampaignEdit + 'static) -> Callback<E> {
        let campaign = self.id;
        self.failures.sending(move |it| EditCampaign { campaign, edit: edit(it) })
    }

    pub fn edits<E: 'static>(&self, edit: CampaignEdit) -> Callback<E> {
        self.editing(move |_| edit.clone())
    }

    /// Every tap counts.
    pub fn intends<E: 'static>(&self, intent: BoardIntent) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |_| master.send(intent.clone(), false))
    }

    pub fn playing<E: 'static>(&self, what: impl Fn(E) -> BoardMove + 'static) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |it| master.send(BoardIntent::Do(what(it)), false))
    }

    pub fn plays<E: 'static>(&self, what: BoardMove) -> Callback<E> {
        self.intends(BoardIntent::Do(what))
    }

    /// For a dialog's main button: it closes the dialog once the move has succeeded, and a double tap counts once.
    pub fn submits<E: 'static>(&self, what: BoardMove) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |_| {
            if !master.submitting.replace(true) {
                master.send(BoardIntent::Do(what.clone()), true);
            }
        })
    }

    pub fn opens<E: 'static>(&self, panel: Panel) -> Callback<E> {
        self.show.reform(move |_| Some(panel.clone()))
    }

    pub fn closes<E: 'static>(&self) -> Callback<E> {
        self.show.reform(|_| None)
    }

    fn send(&self, intent: BoardIntent, close: bool) {
        let master = self.clone();
        link::send_surely(PlayBoard { id: link::new_action_id(), campaign: self.id, intent }, move |result| {
            master.submitting.set(master.submitting.get() && !close);
            if let Some(rolls) = master.failures.check(result) {
                close.then(|| master.show.emit(None));
                master.rolled.emit(rolls);
            }
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct MasterProps {
    pub master: Master,
}
