//! The game's fixed sets: abilities, skills, damage types and the like.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::closed_set;

closed_set! {
    /// The order of the variants matters, because [`Scores`] uses it as an index.
    pub enum Ability { Str, Dex, Con, Int, Wis, Cha }
}

closed_set! {
    pub enum Skill {
        Acrobatics, AnimalHandling, Arcana, Athletics, Deception, History, Insight, Intimidation, Investigation,
        Medicine, Nature, Perception, Performance, Persuasion, Religion, SleightOfHand, Stealth, Survival,
    }
}

closed_set! {
    pub enum DamageType {
        Acid, Bludgeoning, Cold, Fire, Force, Lightning, Necrotic, Piercing, Poison, Psychic, Radiant, Slashing,
        Thunder,
    }
}

closed_set! {
    /// How much of the proficiency bonus applies. The rules compare ranks, so the variants must go from least to most.
    #[derive(Default)]
    pub enum Rank { Half, HalfUp, #[default] Proficient, Expert }
}

closed_set! {
    /// Advantage, disadvantage or automatic failure on a d20 test. An automatic failure wins over both of the others.
    pub enum Edge { Advantage, Disadvantage, Failure }
}

closed_set! {
    /// The speeds other than walking.
    pub enum Movement { Climb, Fly, Swim, Burrow }
}

closed_set! {
    pub enum Sense { Blindsight, Darkvision, Tremorsense, Truesight }
}

closed_set! {
    /// The rules compare sizes, so the variants must go from smallest to largest.
    pub enum Size { Tiny, Small, Medium, Large, Huge, Gargantuan }
}

closed_set! {
    /// The place where an item is kept. The chest is left behind, so its contents add nothing to the hero's load.
    pub enum Place { Equipped, Backpack, Chest }
}

/// One number for each ability, in the order STR, DEX, CON, INT, WIS, CHA.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Scores(pub [i32; 6]);

impl Index<Ability> for Scores {
    type Output = i32;

    fn index(&self, ability: Ability) -> &i32 {
        &self.0[ability as usize]
    }
}

impl IndexMut<Ability> for Scores {
    fn index_mut(&mut self, ability: Ability) -> &mut i32 {
        &mut self.0[ability as usize]
    }
}
