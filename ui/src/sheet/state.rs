//! The state of an open hero.

use std::{cell::Cell, rc::Rc};

use taverna_api::{
    Error, Result,
    compendium::Shelf,
    content::EntryRef,
    hero::{Acted, HeroView, Throw},
    history::{Did, History, Label},
    ids::{CompanionId, CounterId, FeatureId, ItemId},
    roll::{Purpose, Roll},
    sheet::PowerId,
    text::Localized,
};
use yew::prelude::*;

use super::{Arrival, Subject};

/// The dialog that is open. It names what it shows, and draws that from the latest view.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Explain(Subject),
    Keypad {
        healing: bool,
    },
    CompanionKeypad {
        id: CompanionId,
        healing: bool,
    },
    Companion(CompanionId),
    Form,
    /// Those that this state offers.
    Forms(EntryRef),
    Compendium(Option<Shelf>),
    Grant,
    Write(FeatureId),
    Movement,
    Concentration,
    Effects,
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
    Wares,
    /// Or the coins in this bag.
    Purse(Option<ItemId>),
    Attunement,
    Sort,
    /// Just rolled, with the step that they made, or else looked up in the history.
    Rolls {
        rolls: Rc<[Roll]>,
        fresh: bool,
        step: Option<Label>,
    },
    /// An action that waits for so many real dice.
    Faces {
        throw: Box<Throw>,
        sides: u16,
        count: u16,
        purpose: Purpose,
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
    Reveal(Arrival),
}

/// What this window or the table has just done, for the toast.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub label: Label,
    pub undone: bool,
}

/// An action that changed nothing, and would otherwise seem not to have been heard.
#[derive(Clone, Copy, PartialEq)]
pub enum Idle {
    Rest,
    Other,
}

#[derive(Clone, Default)]
pub struct State {
    pub view: Option<Rc<HeroView>>,
    pub error: Option<Error>,
    pub panel: Option<Panel>,
    pub step: Option<Step>,
    pub idle: Option<Idle>,
    /// The items that the hero has gained, until the inventory has shown them.
    pub arrived: Rc<[ItemId]>,
    /// Whether a main button's action awaits its answer.
    pub is_submitting: Rc<Cell<bool>>,
    /// How many actions await their answer.
    pub acting: u32,
    /// Whether inspiration is armed. It is kept nowhere else, so leaving the hero spends nothing. Shared, because an
    /// action in the queue must see that the one before it has used it.
    pub armed: Rc<Cell<bool>>,
}

pub enum Message {
    Loaded(Result<Box<HeroView>>),
    Sent,
    Answered { acted: Option<Box<Acted>>, undo: bool, close: bool, idle: Option<Idle> },
    Show(Option<Panel>),
    Arm(bool),
    ToastOver,
    ArrivalsShown,
}

impl State {
    /// Views may arrive out of order. The toast's undo is for the newest step, so it goes when anything newer comes.
    fn accept(&mut self, view: HeroView) {
        if self.view.as_ref().is_none_or(|shown| shown.revision < view.revision) {
            self.armed.set(self.armed.get() && view.sheet.inspiration > 0);
            self.step = self.view.as_ref().and_then(|shown| from_the_table(&shown.history, &view.history));
            let gained = self.view.iter().flat_map(|shown| view.sheet.inventory.gained_since(&shown.sheet.inventory));
            (self.arrived, self.idle) = (self.arrived.iter().copied().chain(gained).collect(), None);
            self.view = Some(Rc::new(view));
        }
    }
}

/// The last step, if it has just come from another device or been taken back there. The strip tells of turns.
fn from_the_table(before: &History, now: &History) -> Option<Step> {
    let (label, undone) = now.redo.first().map(|it| (it, true)).or(now.undo.first().map(|it| (it, false)))?;
    let is_new = if undone { before.undo.first() == Some(label) } else { before.undo.first() != Some(label) };
    let is_news = match label {
        Label::From { step, .. } => !matches!(**step, Label::Did { what: Did::NewTurn | Did::EndFight, .. }),
        other => other.is_sealed(),
    };
    (is_new && is_news).then(|| Step { label: label.clone(), undone })
}

impl Reducible for State {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match message {
            Message::Loaded(Ok(view)) => state.accept(*view),
            Message::Loaded(Err(error)) => state.error = Some(error),
            Message::Sent => state.acting += 1,
            Message::Answered { acted, undo, close, idle } => {
                state.acting = state.acting.saturating_sub(1);
                if let Some(Acted { view, step, rolls }) = acted.map(|acted| *acted) {
                    let is_due = view.sheet.magic.concentration.as_ref().is_some_and(|it| !it.saves_due.is_empty());
                    let asks = is_due && !undo && matches!(step, Some(Label::Damaged { .. }));
                    let is_newer = state.view.as_ref().is_none_or(|shown| shown.revision < view.revision);
                    state.accept(view);
                    state.idle = idle.filter(|_| step.is_none() && rolls.is_empty());
                    let from_the_table = state.step.take().filter(|_| is_newer);
                    state.step = step.clone().map(|label| Step { label, undone: undo }).or(from_the_table);
                    let rolled = (!rolls.is_empty()).then(|| Panel::Rolls { rolls: rolls.into(), fresh: true, step });
                    state.panel = rolled.or(asks.then_some(Panel::Concentration)).or(state.panel.filter(|_| !close));
                }
            }
            Message::Show(panel) => state.panel = panel,
            Message::Arm(on) => state.armed.set(on),
            Message::ToastOver => (state.step, state.idle) = (None, None),
            Message::ArrivalsShown => state.arrived = Rc::default(),
        }
        Rc::new(state)
    }
}
