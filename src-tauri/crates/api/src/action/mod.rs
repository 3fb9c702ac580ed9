//! What a player can do to a hero.

mod aid;
mod options;

pub use aid::{Aid, AllyCasting};
pub use options::{DamageSave, Reply, SaveResult, UsageOptions};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    ChoiceId, CompanionBond, Cost, EntryRef, Pick, Recovery, Ruleset, Target, WeaponKind, closed_set,
    stats::{Ability, DamageType, Edge, Place, Skill},
    units::{Coins, Copper, Feet},
};

use crate::{
    figure::FigureId,
    ids::{CompanionId, CounterId, FeatureId, ItemId},
    roll::Roll,
    sheet::{AttackId, PowerId},
};

/// The upper limit for the damage or healing of one action, for a stack's quantity, and for an override's absolute
/// value.
pub const MAX_AMOUNT: i32 = 9999;

/// The maximum number of item stacks in a hero's inventory.
pub const MAX_STACKS: usize = 2000;

/// The maximum length of a note on an item, in characters.
pub const MAX_NOTE: u32 = 2000;

/// The shared limit for small lists and tallies, such as a hero's counters, favourites and points of inspiration.
pub const MAX_SMALL_COUNT: u8 = 99;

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
        #[serde(default)]
        save: Option<DamageSave>,
        /// The same blow's damage of other types.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        extra: Vec<(Option<DamageType>, i32)>,
    },
    Heal {
        amount: i32,
    },
    /// Temporary hit points never add up: the hero keeps the higher amount, unless `replace` is set.
    GainTemporary {
        amount: i32,
        replace: bool,
    },
    Stabilize,
    /// Brings a dead hero back with 1 hit point.
    Revive,

    /// Rolls a test. A death save or a concentration save also takes effect, and a ranged attack spends its ammunition.
    Roll {
        test: Test,
        /// The advantage or disadvantage that the situation gives, in addition to any on the sheet.
        #[serde(default)]
        edge: Option<Edge>,
    },
    /// Rolls an attack's damage. `riders` are the powers that add to the hit.
    Hit {
        attack: AttackId,
        critical: bool,
        riders: Vec<(PowerId, UsageOptions)>,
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
    /// Uses a power to change a d20 test that has already been rolled. An amended death save or concentration save
    /// takes effect again and replaces the original, which must be the hero's last step.
    Amend {
        roll: Box<Roll>,
        power: PowerId,
    },
    /// Changes the situation of an attack whose d20 has fallen, among the rolls of the hero's latest action. No die is
    /// rolled again: advantage or disadvantage adds the second die, once.
    Reconsider {
        roll: Box<Roll>,
        edge: Option<Edge>,
        /// One of the attack's switches, which is flipped.
        switch: Option<PowerId>,
    },
    /// Takes damage together with a reaction to it, as one step.
    React {
        reaction: Box<Action>,
        damage: Box<Action>,
    },
    /// Reacts to the damage that the master has just dealt, which must be the hero's last step. That step is undone and
    /// taken again with the reaction, unless the reaction made the attack miss.
    ReactToLastDamage {
        reaction: Box<Action>,
        missed: bool,
    },

    UsePower {
        power: PowerId,
        #[serde(default)]
        with: UsageOptions,
    },
    /// Casts a spell. If the hero has the spell from two classes, `class` says which one casts it.
    Cast {
        spell: EntryRef,
        class: Option<EntryRef>,
        paying: Payment,
        with: UsageOptions,
    },
    Prepare {
        class: EntryRef,
        spell: EntryRef,
        prepared: bool,
    },
    /// Copies a spell into the spellbook, in addition to those that levels give.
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
    /// Switches on a state, a condition, or a spell that someone else cast. `level` is the spell's slot level or the
    /// condition's stage.
    SwitchOn {
        state: EntryRef,
        level: Option<u8>,
        /// The weapon that the state applies to. See [`UsageOptions::weapon`].
        #[serde(default)]
        weapon: Option<ItemId>,
        /// The spellcasting modifier of whoever cast the spell.
        #[serde(default)]
        modifier: Option<i8>,
    },
    /// Ends every instance of a state, or only the hero's own casting if the hero concentrates on it.
    SwitchOff {
        state: EntryRef,
    },
    EndInstance {
        state: EntryRef,
        number: u32,
    },
    /// Answers the question that a trigger has asked.
    Answer {
        trigger: PowerId,
        reply: Reply,
    },
    /// Takes an action that the rules forbid, since the table has the last word.
    Anyway {
        does: Box<Action>,
    },
    /// Applies an ally's spell or power to this hero.
    Receive {
        aid: Aid,
    },
    EndConcentration,
    /// Skips the next concentration save, because it was rolled outside the app or the master does not ask for it.
    WaiveSave,
    SpendUse {
        resource: SmolStr,
    },
    RegainUse {
        resource: SmolStr,
    },

    /// Transforms the hero into a creature, for an active state that gives a form. If `creature` is `None`, the action
    /// changes nothing, and its preview lists the forms to choose from.
    TakeForm {
        state: EntryRef,
        creature: Option<EntryRef>,
    },
    /// Uses the ability at index `at` of the creature whose stat block the hero has. The action makes all of the
    /// ability's rolls, and spends one of its limited uses.
    UseAbility {
        at: u8,
        #[serde(default)]
        edge: Option<Edge>,
    },
    /// Restores the creature ability at index `at`. An ability that recharges rolls its recharge die first.
    RegainAbility {
        at: u8,
    },
    /// Adds a companion. The sender chooses the id.
    AddCompanion {
        id: CompanionId,
        creature: EntryRef,
        bond: CompanionBond,
    },
    /// Sets a companion's name and bond. With an empty name, the companion uses the name of its creature.
    NameCompanion {
        id: CompanionId,
        name: String,
        bond: CompanionBond,
    },
    DismissCompanion {
        id: CompanionId,
    },
    /// Applies the action `does` to a companion. A companion can take damage or healing, switch a condition, roll a
    /// check or a save, or use an ability.
    Companion {
        id: CompanionId,
        does: Box<Action>,
    },

    /// Spends a spell slot manually, or regains it if `back` is set.
    SpendSlot {
        slot: Slot,
        back: bool,
    },
    /// Creates or updates a counter. The sender chooses the id.
    SetCounter {
        id: CounterId,
        name: String,
        max: i32,
        recovery: Recovery,
    },
    RemoveCounter {
        id: CounterId,
    },
    /// Adds `by` points of inspiration, or removes them if `by` is negative.
    Inspire {
        by: i8,
    },
    /// Adds or removes a favourite.
    Favour {
        what: Favourite,
        on: bool,
    },

    /// Advances one round, and restores the action, the bonus action, the reaction and the movement. Outside a fight,
    /// this starts one.
    NewTurn,
    /// Ends the turn, for the triggers and states that wait for that. `NewTurn` does so first if this has not.
    EndTurn,
    EndFight,
    /// Marks this turn's action, bonus action or reaction as used or unused.
    Mark {
        cost: Cost,
        used: bool,
    },
    /// Records movement in this turn. A negative distance takes movement back.
    Move {
        feet: Feet,
    },

    SpendHitDie {
        sides: u16,
    },
    ShortRest,
    /// Takes a long rest, which also restores whatever recovers at dawn.
    LongRest,
    Dawn,
    /// Advances time by rounds of 6 seconds. A whole day also restores whatever recovers at dawn.
    PassTime {
        rounds: u32,
    },

    /// Adds an item. The sender chooses `id`. `base` is the item that a magic item is made from, and `spell` is the
    /// spell that a scroll holds.
    AddItem {
        id: ItemId,
        entry: EntryRef,
        quantity: i32,
        base: Option<EntryRef>,
        spell: Option<EntryRef>,
        /// The price to pay. If this is `None`, the item is free.
        #[serde(default)]
        paying: Option<Price>,
    },
    SellItem {
        item: ItemId,
        quantity: i32,
        price: Price,
    },
    /// Moves `quantity` pieces to a new stack, `id`, next to this one.
    SplitItem {
        item: ItemId,
        id: ItemId,
        quantity: i32,
    },
    MergeItem {
        item: ItemId,
        into: ItemId,
    },
    /// Moves an item to the place or bag that holds `other`, directly before or after `other`.
    PutBeside {
        item: ItemId,
        other: ItemId,
        after: bool,
    },
    /// Puts the listed items first, in this order. No item moves to another place or bag.
    SortItems {
        order: Vec<ItemId>,
    },
    NoteItem {
        item: ItemId,
        note: String,
    },
    /// Removes pieces from a stack. The contents of a removed container stay in the place where it was.
    RemoveItem {
        item: ItemId,
        quantity: i32,
    },
    /// Moves a stack to another place. If its items are worn or held one at a time, only one piece is equipped.
    MoveItem {
        item: ItemId,
        to: Place,
    },
    /// Equips an item in the place of `worn`, which goes to the backpack. Two equipped items change places.
    EquipInstead {
        item: ItemId,
        worn: ItemId,
    },
    /// Takes the melee or the ranged set in hand, and stows the other. If `set` is `None`, both count as in hand.
    DrawWeapons {
        set: Option<WeaponKind>,
    },
    PutInside {
        item: ItemId,
        container: ItemId,
    },
    Attune {
        item: ItemId,
        attuned: bool,
    },
    /// Sets whether a versatile weapon is held in two hands.
    Grip {
        item: ItemId,
        two_hands: bool,
    },
    GainCoins {
        coins: Coins,
    },
    /// Pays a price from the purse, and makes change if needed.
    Pay {
        price: Copper,
    },
    ConsolidateCoins,
    /// Moves coins from the purse into a container, or back to the purse if `out` is set.
    StowCoins {
        container: ItemId,
        coins: Coins,
        out: bool,
    },

    LevelUp {
        class: EntryRef,
        hit_points: GainMethod,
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
    /// Grants a feat, a feature, a spell, a language, a proficiency or an expertise, outside any choice.
    Grant {
        pick: Pick,
    },
    /// Creates or updates a feature that has only text. The sender chooses the id.
    WriteFeature {
        id: FeatureId,
        name: String,
        text: String,
    },
    Revoke {
        what: ManualGrant,
    },
    /// Sets a figure manually. If `value` is `None`, the rules compute the figure again.
    Override {
        figure: FigureId,
        value: Option<i32>,
    },
}

/// Something that a hero has because the players agreed to it, and not because the rules give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ManualGrant {
    Pick(Pick),
    Feature(FeatureId),
    Adjustment(Target),
}

/// A roll that can be made from the sheet.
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
    /// A spell attack without a spell. It uses the first class that casts with this ability.
    SpellAttack(Ability),
    Damage {
        attack: AttackId,
        critical: bool,
    },
}

/// A shortcut that the player has marked as a favourite. Stored heroes use this format.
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
    /// The list price. A hero who sells the item gets half of it.
    Listed,
    /// A total price for all of the pieces.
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
    /// The casting costs nothing, because the spell is a cantrip or is cast at will.
    Free,
    Ritual,
    /// The casting spends the spell's own limited use, which comes back with a rest.
    Use,
}

/// The way to get a number that could be rolled, such as a level's hit points or the starting gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum GainMethod {
    Fixed,
    Rolled,
    Typed(u16),
}

closed_set! {
    pub enum OptionalRule { VariantEncumbrance, Milestones, FirstLevelFeat, FreeIncreases }
}

impl OptionalRule {
    /// Returns whether the rule changes anything under a ruleset. A race's increases cannot move where it has none.
    pub fn applies_to(self, ruleset: Ruleset) -> bool {
        self != Self::FreeIncreases || !ruleset.procedures().increases_from_background
    }

    /// The optional rules that add choices to a hero, and so are part of a draft.
    pub const WITH_CHOICES: [Self; 2] = [Self::FirstLevelFeat, Self::FreeIncreases];
}
