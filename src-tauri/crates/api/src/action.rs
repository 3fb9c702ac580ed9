//! What a player can do to a hero.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    closed_set,
    content::{Bond, ChoiceId, Cost, EntryRef, Pick, Recovery, Target},
    figure::FigureId,
    ids::{CompanionId, CounterId, FeatureId, FighterId, ItemId},
    roll::Roll,
    sheet::{AttackId, PowerId},
    stats::{Ability, DamageType, Edge, Place, Skill},
    units::{Coins, Copper, Feet},
};

/// The most damage or healing in one action, the largest stack, and the furthest from 0 that an override goes.
pub const MAX_AMOUNT: i32 = 9999;

/// How many stacks a hero may have.
pub const MOST_STACKS: usize = 2000;

/// In characters.
pub const MAX_NOTE: u32 = 2000;

/// How many counters a hero may have, how many favourites, and how many points of inspiration.
pub const MOST_KEPT: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Damage {
        amount: i32,
        kind: Option<DamageType>,
        #[serde(default)]
        critical: bool,
        #[serde(default)]
        magical: bool,
    },
    Heal {
        amount: i32,
    },
    /// Temporary hit points never add up: the hero keeps the higher, unless told to `replace`.
    GainTemporary {
        amount: i32,
        replace: bool,
    },
    Stabilize,
    /// Back from death, with 1 hit point.
    Revive,

    /// A death save or a concentration save also takes effect, and a shot spends its ammunition.
    Roll {
        test: Test,
        /// From the situation, on top of the sheet's.
        #[serde(default)]
        edge: Option<Edge>,
    },
    /// An attack's damage, with the powers that add to the hit.
    Hit {
        attack: AttackId,
        critical: bool,
        riders: Vec<(PowerId, Usage)>,
    },
    RollTool {
        tool: EntryRef,
        ability: Ability,
        #[serde(default)]
        edge: Option<Edge>,
    },
    RollDice {
        expression: String,
    },
    /// Changes a d20 test that has fallen. A death save or a concentration save takes effect anew, in place of
    /// the first, which must be the hero's last step.
    Amend {
        roll: Box<Roll>,
        power: PowerId,
    },

    UsePower {
        power: PowerId,
        #[serde(default)]
        with: Usage,
    },
    /// `class` says as what, where the hero has the spell twice.
    Cast {
        spell: EntryRef,
        class: Option<EntryRef>,
        paying: Payment,
        with: Usage,
    },
    Prepare {
        class: EntryRef,
        spell: EntryRef,
        prepared: bool,
    },
    /// Copies a spell into the spellbook, beyond those that levels give.
    Scribe {
        spell: EntryRef,
    },
    /// Takes a copied spell out of the spellbook.
    Unscribe {
        spell: EntryRef,
    },
    /// Rolls the damage of one of a spell's hits, without casting it.
    RollSpellDamage {
        spell: EntryRef,
        class: Option<EntryRef>,
    },
    /// A state, a condition, or a spell that someone else cast. `level` is the slot's, or the stage.
    SwitchOn {
        state: EntryRef,
        level: Option<u8>,
        /// As in [`Usage`].
        #[serde(default)]
        weapon: Option<ItemId>,
    },
    SwitchOff {
        state: EntryRef,
    },
    /// What an ally's spell or power does to this hero.
    Receive {
        aid: Aid,
    },
    EndConcentration,
    /// The next concentration save was made away from the sheet, or is not asked for.
    WaiveSave,
    SpendUse {
        resource: SmolStr,
    },
    RegainUse {
        resource: SmolStr,
    },

    /// For a state that is on and gives a form. Without a creature it changes nothing, and its preview has the offer.
    TakeForm {
        state: EntryRef,
        creature: Option<EntryRef>,
    },
    /// Of the creature that the hero is, by its position. It rolls all that it has, and spends its limit.
    UseAbility {
        at: u8,
        #[serde(default)]
        edge: Option<Edge>,
    },
    /// One that recharges rolls for it.
    RegainAbility {
        at: u8,
    },
    /// The sender chooses the id.
    AddCompanion {
        id: CompanionId,
        creature: EntryRef,
        bond: Bond,
    },
    /// With an empty name, it goes by its creature's.
    NameCompanion {
        id: CompanionId,
        name: String,
        bond: Bond,
    },
    DismissCompanion {
        id: CompanionId,
    },
    /// It takes damage or healing, switches a condition, rolls a check or a save, or uses an ability.
    Companion {
        id: CompanionId,
        does: Box<Action>,
    },

    /// By hand: with `back` it is regained.
    SpendSlot {
        slot: Slot,
        back: bool,
    },
    /// Makes it, or changes it. The sender chooses the id.
    SetCounter {
        id: CounterId,
        name: String,
        max: i32,
        recovery: Recovery,
    },
    RemoveCounter {
        id: CounterId,
    },
    Inspire {
        by: i8,
    },
    Favour {
        what: Favourite,
        on: bool,
    },

    /// A round passes, and the action, the bonus action, the reaction and the movement come back. It starts a fight.
    NewTurn,
    EndFight,
    Mark {
        cost: Cost,
        used: bool,
    },
    /// Below 0, it takes movement back.
    Move {
        feet: Feet,
    },

    SpendHitDie {
        sides: u16,
    },
    ShortRest,
    /// It brings the dawn too.
    LongRest,
    Dawn,
    /// In rounds of 6 seconds. A whole day brings the dawn.
    PassTime {
        rounds: u32,
    },

    /// `id` is chosen by the sender. `base` is what a magic item is made from, and `spell` what a scroll holds.
    AddItem {
        id: ItemId,
        entry: EntryRef,
        quantity: i32,
        base: Option<EntryRef>,
        spell: Option<EntryRef>,
        /// Without one, it is simply taken.
        #[serde(default)]
        paying: Option<Price>,
    },
    SellItem {
        item: ItemId,
        quantity: i32,
        price: Price,
    },
    /// So many go to a new stack, `id`, beside this one.
    SplitItem {
        item: ItemId,
        id: ItemId,
        quantity: i32,
    },
    MergeItem {
        item: ItemId,
        into: ItemId,
    },
    /// To the other's place or bag, just before it or after it.
    PutBeside {
        item: ItemId,
        other: ItemId,
        after: bool,
    },
    /// These come first, in this order. Nothing changes place.
    SortItems {
        order: Vec<ItemId>,
    },
    NoteItem {
        item: ItemId,
        note: String,
    },
    /// What it held stays where it was.
    RemoveItem {
        item: ItemId,
        quantity: i32,
    },
    /// Of a stack of things that are worn or held one at a time, only one is equipped.
    MoveItem {
        item: ItemId,
        to: Place,
    },
    PutInside {
        item: ItemId,
        container: ItemId,
    },
    Attune {
        item: ItemId,
        attuned: bool,
    },
    Grip {
        item: ItemId,
        two_hands: bool,
    },
    GainCoins {
        coins: Coins,
    },
    /// With change.
    Pay {
        price: Copper,
    },
    ConsolidateCoins,
    /// From the purse into a container, or with `out` back again.
    StowCoins {
        container: ItemId,
        coins: Coins,
        out: bool,
    },

    LevelUp {
        class: EntryRef,
        hit_points: Gain,
    },
    LevelDown,
    Choose {
        choice: ChoiceId,
        picks: Vec<Pick>,
    },
    GainXp {
        amount: i32,
    },
    SetRule {
        rule: OptionalRule,
        on: bool,
    },
    /// A feat, a feature, a spell, a language, a proficiency or an expertise, outside any choice.
    Grant {
        pick: Pick,
    },
    /// Makes a feature that is only text, or changes it. The sender chooses the id.
    WriteFeature {
        id: FeatureId,
        name: String,
        text: String,
    },
    Revoke {
        what: Given,
    },
    /// Without a value, the figure is the rules' again.
    Override {
        figure: FigureId,
        value: Option<i32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    Heal(i32),
    Temporary(i32),
    /// With the caster's level and ability, and its own duration unless given one.
    State {
        state: EntryRef,
        level: u8,
        ability: Option<Ability>,
        rounds: Option<u32>,
    },
    /// One in stages loses a stage.
    End(EntryRef),
}

impl Aid {
    /// Only the master may put a condition on another's hero.
    pub fn is_friendly(&self) -> bool {
        !matches!(self, Self::State { state, .. } if state.kind == crate::content::EntryKind::Condition)
    }
}

/// What a hero has by the table's say, and not by the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    Pick(Pick),
    Feature(FeatureId),
    Adjustment(Target),
}

/// Something on the sheet that rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Initiative,
    Check(Ability),
    Save(Ability),
    Skill(Skill),
    DeathSave,
    Concentration,
    Attack(AttackId),
    /// On its own, as the first class that casts with this ability.
    SpellAttack(Ability),
    Damage {
        attack: AttackId,
        critical: bool,
    },
}

/// What a spell or a power leaves to the player. Each matters to some only.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Usage {
    /// Whether healing and effects go to the hero. Unless told, they do, but for a spell that is aimed at a foe.
    pub on_self: Option<bool>,
    /// How many uses to spend, where that varies.
    pub uses: Option<u16>,
    /// The slot that a power spends. Without one, the lowest there is.
    pub slot: Option<Slot>,
    /// The levels of the slots to recover. Without any, the highest that fit.
    pub recover: Vec<u8>,
    /// The hit that it adds to was critical.
    pub critical: bool,
    pub mode: Option<EntryRef>,
    /// For what is put on one weapon. Without one, the first in hand that fits.
    pub weapon: Option<ItemId>,
    /// On its attack rolls, from the situation.
    pub edge: Option<Edge>,
    /// The powers that shape a casting.
    pub shaped_by: Vec<PowerId>,
    /// The form to take, or what to summon.
    pub creature: Option<EntryRef>,
    /// An id for each that is summoned.
    pub summoned: Vec<CompanionId>,
    /// Those at the table who get its healing and its effects.
    pub allies: Vec<FighterId>,
}

/// Something that the player wants at hand. Heroes store this shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Favourite {
    Test(Test),
    Spell(EntryRef),
    Power(PowerId),
    Dice(String),
    Item(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Price {
    /// The list's, of which a seller gets half.
    Listed,
    /// For the whole lot.
    Agreed(Copper),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Level(u8),
    Pact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Payment {
    Slot(Slot),
    /// A cantrip, or a spell cast at will.
    Free,
    Ritual,
    /// The spell's own use between rests.
    Use,
}

/// How a number that dice could give is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Gain {
    Fixed,
    Rolled,
    Typed(u16),
}

closed_set! {
    pub enum OptionalRule { VariantEncumbrance, Milestones, FirstLevelFeat, FreeIncreases }
}

impl OptionalRule {
    /// Those that bring choices, and so are part of a draft.
    pub const OF_BUILDING: [Self; 2] = [Self::FirstLevelFeat, Self::FreeIncreases];
}
