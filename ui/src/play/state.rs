//! The state of an open hero.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    Error, Result,
    hero::{ActionResponse, HeroView},
    history::{History, Label, StepKind},
    ids::{ActionId, ItemId},
};
use taverna_content::stats::Edge;
use yew::prelude::*;

use super::{AttackRolls, SheetPanel};

/// The step that this window or another device has just made or undone, for the toast.
#[derive(Clone, PartialEq)]
pub struct ToastStep {
    pub label: Label,
    pub undone: bool,
}

impl ToastStep {
    fn is_short_rest_from_master(&self) -> bool {
        !self.undone
            && matches!(self.label, Label::From { ally: None, .. })
            && matches!(self.label.innermost(), Label::Did { what: StepKind::ShortRest, .. })
    }
}

/// The message for an action that changed nothing, which would otherwise seem to have been ignored.
#[derive(Clone, Copy, PartialEq)]
pub enum NoChange {
    Rest,
    Other,
}

#[derive(Clone, Default)]
pub struct SheetState {
    pub view: Option<Rc<HeroView>>,
    pub error: Option<Error>,
    pub panel: Option<SheetPanel>,
    /// The dialog that comes back when `panel` closes.
    pub beneath: Option<SheetPanel>,
    /// Whether the map is what shows while no dialog does.
    pub is_on_map: bool,
    /// The advantage or disadvantage that the player has chosen for the next attack.
    pub edge: Option<Edge>,
    /// The master's request that was last answered. The seat's view lists it for a moment longer.
    pub answered_request: Rc<Cell<Option<ActionId>>>,
    pub step: Option<ToastStep>,
    pub no_change: Option<NoChange>,
    /// The items that the hero has gained, until the inventory has shown them.
    pub new_items: Rc<[ItemId]>,
    /// Whether the action of a dialog's main button awaits its response.
    pub is_submitting: Rc<Cell<bool>>,
    /// How many actions await their response.
    pub pending_actions: u32,
    /// Whether inspiration will be spent on the next d20 test. This is stored nowhere else, so leaving the hero spends
    /// nothing. The cell is shared, because a queued action must see that the one before it has spent the inspiration.
    pub inspiration_armed: Rc<Cell<bool>>,
}

/// What the handling of a response needs to know about its request.
#[derive(Clone, Copy, Default)]
pub struct SentIntent {
    pub undo: bool,
    /// Whether the open dialog closes once the action has succeeded.
    pub close: bool,
    /// Whether the action changes rolls that were already made.
    pub revises: bool,
    pub no_change: Option<NoChange>,
}

pub enum SheetMessage {
    Loaded(Result<Box<HeroView>>),
    Sent,
    Answered(Option<Box<ActionResponse>>, SentIntent),
    ArmEdge(Option<Edge>),
    Show(Option<SheetPanel>),
    ShowMap(bool),
    ArmInspiration(bool),
    ToastExpired,
    NewItemsShown,
}

impl SheetState {
    pub fn shown_panel(&self) -> Option<SheetPanel> {
        self.panel.clone().or(self.is_on_map.then_some(SheetPanel::Map(None)))
    }

    /// Opens or closes a dialog. One that interrupts an attack or a short rest gives way to it again.
    fn show(&mut self, panel: Option<SheetPanel>) {
        use SheetPanel::{Attack, Faces, HitDice, Objection, Power, Rolls};
        self.is_on_map |= matches!(panel, Some(SheetPanel::Map(_)));
        self.beneath = match (&panel, std::mem::replace(&mut self.panel, panel.clone())) {
            (None, _) => return self.panel = self.beneath.take(),
            (Some(Faces { .. } | Objection { .. }), Some(Attack(rolls))) => {
                Some(Attack(AttackRolls { has_landed: true, ..rolls }))
            }
            (Some(Faces { .. } | Objection { .. } | Rolls { .. } | Power(_)), Some(HitDice)) => Some(HitDice),
            (Some(Faces { .. } | Objection { .. } | Rolls { .. }), _) => self.beneath.take(),
            _ => None,
        };
    }

    fn answer(&mut self, ActionResponse { view, step, rolls }: ActionResponse, sent: SentIntent) {
        let SentIntent { undo, close, revises, no_change } = sent;
        let is_save_due = view.sheet.magic.concentration.as_ref().is_some_and(|it| !it.saves_due.is_empty());
        let questions_changed = !undo && self.has_other_questions(&view);
        let asks = questions_changed && !view.sheet.questions.is_empty();
        let was_hurt = !undo && matches!(step.as_ref().map(Label::cause), Some(Label::Damaged { .. }));
        let is_newer = self.view.as_ref().is_none_or(|shown| shown.revision < view.revision);
        self.accept(view);
        self.no_change = no_change.filter(|_| step.is_none() && rolls.is_empty());
        let remote_step = self.step.take().filter(|_| is_newer);
        self.step = step.clone().map(|label| ToastStep { label, undone: undo }).or(remote_step);
        if !rolls.is_empty() {
            let open = [&self.panel, &self.beneath].into_iter().find_map(|panel| match panel {
                Some(SheetPanel::Attack(rolls)) => Some(rolls.clone()),
                _ => None,
            });
            let rolls = rolls.into();
            let attack = AttackRolls::after(open, &rolls, revises).map(SheetPanel::Attack);
            self.edge = self.edge.filter(|_| attack.is_none());
            self.show(attack.or(Some(SheetPanel::Rolls { rolls, fresh: true, step })));
        } else if asks && (close || self.panel.is_none()) {
            self.show(Some(SheetPanel::Questions));
        } else if is_save_due
            && (was_hurt || close && (questions_changed || self.panel == Some(SheetPanel::Concentration)))
        {
            self.show(Some(SheetPanel::Concentration));
        } else if close {
            self.show(None);
        }
    }

    fn has_other_questions(&self, view: &HeroView) -> bool {
        self.view
            .as_ref()
            .is_some_and(|shown| shown.revision < view.revision && shown.sheet.questions != view.sheet.questions)
    }

    /// Stores the view if it is the newest, since views may arrive out of order. The toast's undo applies to the newest
    /// step, so a newer view also dismisses the old toast.
    fn accept(&mut self, view: HeroView) {
        if self.view.as_ref().is_none_or(|shown| shown.revision < view.revision) {
            self.inspiration_armed.set(self.inspiration_armed.get() && view.sheet.inspiration > 0);
            self.step = self.view.as_ref().and_then(|shown| remote_step(&shown.history, &view.history));
            let gained = self.view.iter().flat_map(|shown| view.sheet.inventory.gained_since(&shown.sheet.inventory));
            (self.new_items, self.no_change) = (self.new_items.iter().copied().chain(gained).collect(), None);
            self.view = Some(Rc::new(view));
        }
    }
}

/// Returns the last step, if another device has just made or undone it. Changes of turn are left out, since the live
/// table's status strip shows them.
fn remote_step(before: &History, now: &History) -> Option<ToastStep> {
    let (label, undone) = now.redo.first().map(|it| (it, true)).or(now.undo.first().map(|it| (it, false)))?;
    let is_new = if undone { before.undo.first() == Some(label) } else { before.undo.first() != Some(label) };
    let is_worth_a_toast = match label {
        Label::From { step, .. } => {
            !matches!(step.cause(), Label::Did { what: StepKind::NewTurn | StepKind::EndFight, .. })
        }
        other => other.blocks_undo(),
    };
    (is_new && is_worth_a_toast).then(|| ToastStep { label: label.clone(), undone })
}

impl Reducible for SheetState {
    type Action = SheetMessage;

    fn reduce(self: Rc<Self>, message: SheetMessage) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match message {
            SheetMessage::Loaded(Ok(view)) => {
                let asks = state.has_other_questions(&view) && !view.sheet.questions.is_empty();
                let is_newer = state.view.as_ref().is_some_and(|shown| shown.revision < view.revision);
                state.accept(*view);
                state.panel = state.panel.or(asks.then_some(SheetPanel::Questions));
                if is_newer && state.step.as_ref().is_some_and(ToastStep::is_short_rest_from_master) {
                    *if state.panel.is_none() { &mut state.panel } else { &mut state.beneath } =
                        Some(SheetPanel::HitDice);
                }
            }
            SheetMessage::Loaded(Err(error)) => state.error = Some(error),
            SheetMessage::Sent => state.pending_actions += 1,
            SheetMessage::Answered(acted, sent) => {
                state.pending_actions = state.pending_actions.saturating_sub(1);
                acted.into_iter().for_each(|acted| state.answer(*acted, sent));
            }
            SheetMessage::Show(panel) => state.show(panel),
            SheetMessage::ShowMap(on) => (state.is_on_map, state.panel, state.beneath) = (on, None, None),
            SheetMessage::ArmEdge(edge) => state.edge = edge,
            SheetMessage::ArmInspiration(on) => state.inspiration_armed.set(on),
            SheetMessage::ToastExpired => (state.step, state.no_change) = (None, None),
            SheetMessage::NewItemsShown => state.new_items = Rc::default(),
        }
        let has_no_question = state.view.as_ref().is_none_or(|view| view.sheet.questions.is_empty());
        let has_no_reaction = state.view.as_ref().is_none_or(|view| view.late_reactions.is_empty());
        state.panel.take_if(|panel| match panel {
            SheetPanel::Questions => has_no_question,
            SheetPanel::Reactions => has_no_reaction,
            _ => false,
        });
        Rc::new(state)
    }
}
