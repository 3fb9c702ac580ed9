//! Figures: numbers together with the terms that explain them.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    Circumstance, EntryRef, Target, closed_set,
    dice::Dice,
    language::Localized,
    stats::{Ability, DamageType, Edge, Rank, Skill},
};

use crate::sheet::AttackId;

/// A number with its reasons. The total and the terms are private, so that they can only change together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Figure {
    /// The sum of the values of the terms that count. It does not include their dice.
    total: i32,
    terms: Vec<Term>,
    /// The net result of `edges`, after advantage and disadvantage cancel.
    pub edge: Option<Edge>,
    pub edges: Vec<EdgeReason>,
    pub notes: Vec<FigureNote>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Term {
    pub source: Source,
    pub role: TermRole,
    pub value: i32,
    pub dice: Option<Dice>,
    /// The damage type, if it differs from that of the other terms.
    pub kind: Option<DamageType>,
    /// The reason why the term does not count. This is `None` if it counts.
    pub ignored: Option<IgnoredReason>,
}

closed_set! {
    /// The stage of the fold that a term comes from. The value of a floor, a factor or a ceiling is the difference that
    /// it makes to the total.
    pub enum TermRole { Base, PartOfBase, Bonus, Floor, Factor, Ceiling, Override }
}

/// Identifies a figure, so that the player can override it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FigureId {
    pub target: Target,
    /// The attack, entry or resource that the figure belongs to, if a sheet has several figures for the target.
    pub of: Option<FigureOwner>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FigureOwner {
    Attack(AttackId),
    /// A spellcasting class, a tool, or the spell or feature that rolls the figure.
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
        Damage, Immunity, Resistance, Vulnerability, TemporaryHitPoints, Inspiration, SavingThrow,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum IgnoredReason {
    /// The hero has no training with the shield.
    Untrained,
    /// Another base, floor or ceiling wins.
    Beaten,
    /// The same entry already counts.
    Repeated,
    Unmet(Circumstance),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EdgeReason {
    pub source: Source,
    pub edge: Edge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FigureNote {
    pub source: Source,
    pub text: Localized,
}

impl Figure {
    /// Creates a figure that has no edge and no notes.
    pub fn from_terms(terms: Vec<Term>) -> Self {
        let mut figure = Self::default();
        figure.edit_terms(|empty| *empty = terms);
        figure
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Changes the terms, and then adds them up again.
    pub fn edit_terms(&mut self, edit: impl FnOnce(&mut Vec<Term>)) {
        edit(&mut self.terms);
        self.total = self.counted().fold(0, |sum, term| sum.saturating_add(term.value));
    }

    pub fn counted(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| term.ignored.is_none())
    }

    /// Returns the figure in dice notation: `1d8+5`, `1d6-1`, `1d4` or `3`.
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
