//! The handle through which the console's components act.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    ids::{CampaignId, FighterId, NoteId},
    live::{
        backstage::BackstageNote,
        board::{BoardMove, FighterView},
        campaign::{BoardIntent, CampaignEdit, Console, EditCampaign, PlayBoard},
        party::{ChangeStash, StashChange},
    },
    roll::Roll,
};
use taverna_i18n::Words;
use yew::{html::ImplicitClone, prelude::*};

use super::{aiming::Aim, quick_actions::QuickActionKind};
use crate::client::{self, Failures};

#[derive(Clone, PartialEq)]
pub enum ConsolePanel {
    Invite,
    Tv,
    Settings,
    Fighter(FighterId),
    /// A quick action, with its initial targets.
    QuickAction(QuickActionKind, Vec<FighterId>),
    /// The creatures to add, starting from those of a note.
    AddFoes(Option<BackstageNote>),
    HostHero,
    TurnBack,
    PaperPlayer(FighterId),
    Note(BackstageNote),
    Show(BackstageNote),
    Reveal(BackstageNote),
}

/// What the console can bring into view.
#[derive(Clone, Copy, PartialEq)]
pub enum Spotlight {
    Creature(FighterId),
    /// A note, or else the list of notes.
    Note(Option<NoteId>),
    Party,
    Order,
}

#[derive(Clone)]
pub struct MasterHandle {
    pub campaign_id: CampaignId,
    pub view: Rc<Console>,
    pub failures: Failures,
    pub show_panel: Callback<Option<ConsolePanel>>,
    pub spotlight: Callback<Spotlight>,
    /// The creature's attacks that are waiting for their targets.
    pub aim: UseStateHandle<Option<Aim>>,
    /// Receives the rolls of each move.
    pub onrolls: Callback<Vec<Roll>>,
    /// Whether a move sent by [`Self::submits`] is still waiting for its response.
    pub submitting: Rc<Cell<bool>>,
}

impl ImplicitClone for MasterHandle {}

impl PartialEq for MasterHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) && self.aim == other.aim
    }
}

impl MasterHandle {
    pub fn fighter(&self, id: FighterId) -> Option<&FighterView> {
        self.view.fighters.iter().find(|it| it.id == id)
    }

    pub fn name_of(&self, words: &Words, id: FighterId) -> String {
        self.fighter(id).map(|it| words.text(&it.name)).unwrap_or_default()
    }

    pub fn note(&self, id: NoteId) -> Option<&BackstageNote> {
        self.view.backstage.iter().map(|(note, _)| note).find(|it| it.id == id)
    }

    pub fn shows<E: 'static>(&self, what: Spotlight) -> Callback<E> {
        self.spotlight.reform(move |_| what)
    }

    /// Returns a callback that changes the stash, and then calls `then` if that succeeded.
    pub fn changes_stash<E: 'static>(&self, change: StashChange, then: Callback<()>) -> Callback<E> {
        let (campaign, failures) = (self.campaign_id, self.failures.clone());
        Callback::from(move |_| {
            let then = then.clone();
            failures.send(ChangeStash { id: client::new_action_id(), campaign, change: change.clone() }, move |()| {
                then.emit(())
            });
        })
    }

    /// Returns a callback that builds a campaign edit from its argument, and sends it.
    pub fn edits_with<E: 'static>(&self, make_edit: impl Fn(E) -> CampaignEdit + 'static) -> Callback<E> {
        let campaign = self.campaign_id;
        self.failures.sends_with(move |it| EditCampaign { campaign, edit: make_edit(it) })
    }

    pub fn edits<E: 'static>(&self, edit: CampaignEdit) -> Callback<E> {
        self.edits_with(move |_| edit.clone())
    }

    /// Returns a callback that sends `intent`. Unlike with [`Self::submits`], every tap is sent.
    pub fn sends<E: 'static>(&self, intent: BoardIntent) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |_| master.send(intent.clone(), false))
    }

    /// Returns a callback that builds a board move from its argument, and sends it.
    pub fn plays_with<E: 'static>(&self, make_move: impl Fn(E) -> BoardMove + 'static) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |it| master.send(BoardIntent::Do(make_move(it)), false))
    }

    pub fn plays<E: 'static>(&self, board_move: BoardMove) -> Callback<E> {
        self.sends(BoardIntent::Do(board_move))
    }

    /// Returns the callback for a dialog's main button. It closes the dialog once the move has succeeded, and a double
    /// tap counts once.
    pub fn submits<E: 'static>(&self, board_move: BoardMove) -> Callback<E> {
        let master = self.clone();
        Callback::from(move |_| {
            if !master.submitting.replace(true) {
                master.send(BoardIntent::Do(board_move.clone()), true);
            }
        })
    }

    pub fn opens<E: 'static>(&self, panel: ConsolePanel) -> Callback<E> {
        self.show_panel.reform(move |_| Some(panel.clone()))
    }

    pub fn closes<E: 'static>(&self) -> Callback<E> {
        self.show_panel.reform(|_| None)
    }

    fn send(&self, intent: BoardIntent, closes_dialog: bool) {
        let master = self.clone();
        client::send_with_retry(
            PlayBoard { id: client::new_action_id(), campaign: self.campaign_id, intent },
            move |result| {
                master.submitting.set(master.submitting.get() && !closes_dialog);
                if let Some(rolls) = master.failures.check(result) {
                    closes_dialog.then(|| master.show_panel.emit(None));
                    master.onrolls.emit(rolls);
                }
            },
        );
    }
}

#[derive(PartialEq, Properties)]
pub struct MasterProps {
    pub master: MasterHandle,
}
