//! A number with its reasons.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    closed_set,
    content::{Condition, EntryRef, Target},
    dice::Dice,
    sheet::AttackId,
    stats::{Ability, DamageType, Edge, Rank, Skill},
    text::Localized,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Figure {
    /// The sum of the values of the terms that count. Their dice come on top.
    pub total: i32,
    pub terms: Vec<Term>,
    /// What is left of `edges` once opposites cancel.
    pub edge: Option<Edge>,
    pub edges: Vec<EdgeReason>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Term {
    pub source: Source,
    pub role: Role,
    pub value: i32,
    pub dice: Option<Dice>,
    /// For damage of another type than the rest.
    pub kind: Option<DamageType>,
    /// Why the term does not count, where it does not.
    pub ignored: Option<Ignored>,
}

closed_set! {
    /// The step of the fold that a term comes from. A floor, a factor and a ceiling are worth the difference they make.
    pub enum Role { Base, PartOfBase, Bonus, Floor, Factor, Ceiling, Override }
}

/// Names a figure, to override it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FigureId {
    pub target: Target,
    /// Whose, where a sheet has several.
    pub of: Option<Owner>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    Attack(AttackId),
    /// A spellcasting class, a tool, or the spell or feature that rolls it.
    Entry(EntryRef),
    Resource(SmolStr),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Entry(Localized),
    Modifier(Ability),
    Score(Ability),
    Skill(Skill),
    Proficiency(Rank),
    /// The hit die of one level.
    HitDie {
        class: Localized,
        level: u8,
    },
    Rule(CoreRule),
}

closed_set! {
    /// A rule that holds for every hero, and so belongs to no entry.
    pub enum CoreRule {
        BaseScore, Level, Unarmored, Passive, Advantage, Disadvantage, UnarmedStrike, D20, Minimum,
        Base, Override, Granted, Size, Encumbered, HeavilyEncumbered, PooledSlots, Situation, Dice, HitDie,
        Damage, Immunity, Resistance, Vulnerability, TemporaryHitPoints, Inspiration,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Ignored {
    /// Another base, floor or ceiling wins.
    Beaten,
    /// The same entry already counts.
    Repeated,
    Unmet(Condition),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EdgeReason {
    pub source: Source,
    pub edge: Edge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Note {
    pub source: Source,
    pub text: Localized,
}

impl Figure {
    pub fn counted(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| term.ignored.is_none())
    }

    /// The figure as dice notation: `1d8+5`, `1d6-1`, `1d4` or `3`.
    pub fn formula(&self) -> String {
        let mut formula = String::new();
        let dice = self.counted().filter_map(|term| term.dice).map(|dice| dice.to_string());
        for part in dice.chain((self.total != 0).then(|| self.total.to_string())) {
            if !formula.is_empty() && !part.starts_with('-') {
                formula.push('+');
            }
            formula.push_str(&part);
        }
        if formula.is_empty() { "0".to_owned() } else { formula }
    }
}
