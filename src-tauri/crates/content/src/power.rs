use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{Activity, EntryRef, closed_set, is_default, language::Localized, stats::Ability};

/// Something that an entry lets the hero do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// This is unique within the entry.
    pub id: SmolStr,
    /// The power's name. The default is the name of the entry, or of the spell that the power casts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Localized>,
    pub cost: Cost,
    /// The id of the resource that the power spends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spends: Option<SmolStr>,
    /// The number of uses that the power spends. The default is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<u16>,
    /// The most uses that the player may choose to spend. Each extra use raises the level of a spell that the power
    /// casts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up_to: Option<u16>,
    /// Whether the power spends a spell slot of the player's choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: bool,
    /// The lowest level that the slot may have, if it is not 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot_from: Option<u8>,
    /// Whether the slot must be a pact slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pact_slot: bool,
    /// Whether the power uses up one piece of its item. Such a power also works from the backpack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub consumes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub casts: Option<PowerSpell>,
    /// The way in which the power modifies a spell. Such a power is used as part of a casting, and never on its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shapes: Option<SpellShaping>,
    /// The trigger, for a power that can be used only at one particular moment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<PowerTrigger>,
    /// Whether an `on-hit` power also adds to the hits of spell attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell_attacks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub does: Activity,
}

closed_set! {
    /// The part of a turn that a power takes. An `OnHit` power is offered with each attack that meets its effect's
    /// conditions, as an `OnMiss` power is after a miss. A `Longer` power takes minutes or more.
    #[derive(Default)]
    pub enum Cost { Action, BonusAction, Reaction, #[default] Free, OnHit, OnMiss, Longer }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum PowerTrigger {
    /// The power is used after a d20 test of one of these kinds has been rolled.
    Roll { of: Vec<TestKind>, how: RollAmendment },
    /// Short for a trigger at `initiative`, if the pool that the power restores is empty.
    Initiative,
    /// Short for a trigger at `would-drop` while the state `during` is on, with a save whose DC goes up by `rises` for
    /// each use spent.
    Fall { during: EntryRef, save: Ability, dc: i32, rises: i32 },
}

closed_set! {
    /// The rolls that a power can change. `Attack` includes a spell attack.
    pub enum TestKind { Attack, Check, Save, SpellAttack, Damage }
}

closed_set! {
    pub enum RollAmendment {
        /// The d20 is rolled again with the same edge, and the new result must be used. The power's own roll is added.
        Reroll,
        /// This is like `Reroll`, with advantage.
        RerollWithAdvantage,
        /// The lowest die alone is rolled again, and the new face must be used.
        RerollOne,
        /// The d20 counts as a 20.
        Twenty,
        /// The power's own roll is added.
        Add,
        /// An attack hits, a save succeeds, and the d20 of a check counts as a 20.
        Succeed,
    }
}

closed_set! {
    /// What a power does to the casting that it is part of.
    pub enum SpellShaping {
        /// The power changes nothing that the sheet tracks.
        Plain,
        /// The spell needs no voice.
        Silences,
        /// The duration is doubled, up to one day.
        Extends,
        /// The spell takes a bonus action instead of an action.
        Quickens,
        /// The spell gets a second target. The power spends as many uses as the spell's level.
        Twins,
        /// The spell counts as cast one level higher.
        Upcasts,
        /// The spell's damage dice show their maximum.
        Maximizes,
        /// In the spell's first damage roll, the lowest dice that are below average are rolled again. Their number is
        /// the spellcasting modifier, and at least one.
        Rerolls,
    }
}

/// The spell that a power casts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerSpell {
    /// This is `None` for a scroll, because each scroll in an inventory stores its own spell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u8>,
    /// The item's own save DC, which replaces the hero's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: Option<i32>,
}

impl Cost {
    /// Returns whether a power with this cost is used as part of an attack, and never on its own.
    pub fn follows_an_attack(self) -> bool {
        matches!(self, Self::OnHit | Self::OnMiss)
    }
}
