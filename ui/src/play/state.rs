//! The state of an open hero.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    Error, Objection, Result,
    action::Action,
    compendium::CompendiumSection,
    hero::{ActionResponse, ActionWithDice, HeroView},
    history::{History, Label, StepKind},
    ids::{CompanionId, CounterId, FeatureId, ItemId},
    roll::{Roll, RollPurpose},
    sheet::PowerId,
};
use taverna_content::{EntryRef, language::Localized};
use yew::prelude::*;

use super::ExplainSubject;
use crate::route::RevealReason;

/// The dialog that is open. A variant only identifies what to show, and the dialog reads it from the latest view.
#[derive(Clone, PartialEq)]
pub enum SheetPanel {
    Explain(ExplainSubject),
    Keypad {
        healing: bool,
    },
    CompanionKeypad {
        id: CompanionId,
        healing: bool,
    },
    Companion(CompanionId),
    CreatureForm,
    /// The choice among the creature forms that this state, such as Wild Shape, offers.
    FormPicker(EntryRef),
    Compendium(Option<CompendiumSection>),
    Grant,
    WriteFeature(FeatureId),
    Movement,
    Concentration,
    Effects,
    /// The question of the caster's modifier, for a spell that someone else cast at this level.
    CasterModifier {
        spell: EntryRef,
        level: u8,
    },
    /// An action that the rules forbid, which the player may take anyway.
    Objection {
        action: Box<Action>,
        why: Objection,
        by: Localized,
    },
    Questions,
    Resource(String),
    Power(PowerId),
    Counter(Option<CounterId>),
    Spell {
        spell: EntryRef,
        class: Option<EntryRef>,
    },
    Prepare {
        class: EntryRef,
        copying: bool,
    },
    Item(ItemId),
    ItemCatalogue,
    /// The coins in this bag, or in the hero's purse if it is `None`.
    Purse(Option<ItemId>),
    Attunement,
    Sort,
    /// The roll overlay. If `fresh`, the rolls were just made and `step` is the step they caused. Otherwise they come
    /// from the history.
    Rolls {
        rolls: Rc<[Roll]>,
        fresh: bool,
        step: Option<Label>,
    },
    /// An action that waits for the player to enter the faces of `count` real dice.
    Faces {
        throw: Box<ActionWithDice>,
        sides: u16,
        count: u16,
        purpose: RollPurpose,
        with: Option<Localized>,
    },
    History,
    QuickNote,
    Export,
    Share,
    Seat,
    Menu,
    Shortcuts,
    Tour,
    Progress,
    LevelDown,
    Reveal(RevealReason),
}

/// The step that this window or another device has just made or undone, for the toast.
#[derive(Clone, PartialEq)]
pub struct ToastStep {
    pub label: Label,
    pub undone: bool,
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

pub enum SheetMessage {
    Loaded(Result<Box<HeroView>>),
    Sent,
    Answered { acted: Option<Box<ActionResponse>>, undo: bool, close: bool, no_change: Option<NoChange> },
    Show(Option<SheetPanel>),
    ArmInspiration(bool),
    ToastExpired,
    NewItemsShown,
}

impl SheetState {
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
                state.accept(*view);
                state.panel = state.panel.or(asks.then_some(SheetPanel::Questions));
            }
            SheetMessage::Loaded(Err(error)) => state.error = Some(error),
            SheetMessage::Sent => state.pending_actions += 1,
            SheetMessage::Answered { acted, undo, close, no_change } => {
                state.pending_actions = state.pending_actions.saturating_sub(1);
                if let Some(ActionResponse { view, step, rolls }) = acted.map(|acted| *acted) {
                    let is_save_due =
                        view.sheet.magic.concentration.as_ref().is_some_and(|it| !it.saves_due.is_empty());
                    let questions_changed = !undo && state.has_other_questions(&view);
                    let asks = questions_changed && !view.sheet.questions.is_empty();
                    let was_hurt = !undo && matches!(step.as_ref().map(Label::cause), Some(Label::Damaged { .. }));
                    let prompts_for_save = is_save_due && (was_hurt || close && questions_changed);
                    let is_newer = state.view.as_ref().is_none_or(|shown| shown.revision < view.revision);
                    state.accept(view);
                    state.no_change = no_change.filter(|_| step.is_none() && rolls.is_empty());
                    let remote_step = state.step.take().filter(|_| is_newer);
                    state.step = step.clone().map(|label| ToastStep { label, undone: undo }).or(remote_step);
                    let rolled =
                        (!rolls.is_empty()).then(|| SheetPanel::Rolls { rolls: rolls.into(), fresh: true, step });
                    state.panel = rolled
                        .or(asks.then_some(SheetPanel::Questions).filter(|_| close || state.panel.is_none()))
                        .or(prompts_for_save.then_some(SheetPanel::Concentration))
                        .or(state.panel.filter(|_| !close));
                }
            }
            SheetMessage::Show(panel) => state.panel = panel,
            SheetMessage::ArmInspiration(on) => state.inspiration_armed.set(on),
            SheetMessage::ToastExpired => (state.step, state.no_change) = (None, None),
            SheetMessage::NewItemsShown => state.new_items = Rc::default(),
        }
        let has_no_question = state.view.as_ref().is_none_or(|view| view.sheet.questions.is_empty());
        state.panel.take_if(|panel| has_no_question && *panel == SheetPanel::Questions);
        Rc::new(state)
    }
}
