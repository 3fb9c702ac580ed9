//! The dialogs that can be open over a sheet.

use std::rc::Rc;

use taverna_api::{
    Objection,
    action::Action,
    compendium::CompendiumSection,
    hero::ActionWithDice,
    history::Label,
    ids::{ActionId, CompanionId, CounterId, FeatureId, ItemId},
    roll::{Roll, RollPurpose},
    sheet::{DollSlot, PowerId},
};
use taverna_content::{EntryRef, language::Localized};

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
    /// What could go into an empty slot of the paper doll.
    Slot(DollSlot),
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
    Attack(AttackRolls),
    /// The reactions to the damage that the master has just dealt.
    Reactions,
    HitDice,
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
    /// The table's map, with the casting that is to be aimed on it.
    Map(Option<Box<Action>>),
    Handout(ActionId),
    Menu,
    Shortcuts,
    Tour,
    Progress,
    LevelDown,
    Reveal(RevealReason),
}

/// The rolls of the attack that the attack panel shows.
#[derive(Clone, PartialEq)]
pub struct AttackRolls {
    /// The rolls of the attacking action, which start with its first d20.
    pub attack: Rc<[Roll]>,
    /// What was rolled after it, such as a weapon's damage.
    pub later: Rc<[Roll]>,
    /// How many attacks the panel has shown, counting this one.
    pub number: u32,
    /// Whether the dice have landed before, as when the panel comes back from under another dialog.
    pub has_landed: bool,
}

impl AttackRolls {
    /// Adds an action's rolls to the open panel's, or starts a new attack. `revises` says whether they replace earlier
    /// ones. The result is `None` if they have nothing to do with an attack.
    pub(super) fn after(open: Option<Self>, rolls: &Rc<[Roll]>, revises: bool) -> Option<Self> {
        if rolls.first().is_some_and(|first| first.is_attack() && first.by.is_none()) {
            let number = open.map_or(1, |it| it.number + u32::from(!revises));
            return Some(Self { attack: rolls.clone(), later: Rc::default(), number, has_landed: revises });
        }
        let open = open?;
        let kept = if revises { &[][..] } else { &open.later };
        Some(Self { later: kept.iter().chain(rolls.iter()).cloned().collect(), has_landed: false, ..open })
    }
}
