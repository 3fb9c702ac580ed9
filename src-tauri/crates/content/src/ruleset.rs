//! The two editions of the rules, and the few procedures in which they differ. Everything else that differs is content.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Type,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
pub enum Ruleset {
    /// SRD 5.1.
    #[default]
    #[serde(rename = "2014")]
    #[strum(serialize = "2014")]
    Of2014,
    /// SRD 5.2.1.
    #[serde(rename = "2024")]
    #[strum(serialize = "2024")]
    Of2024,
}

/// What a ruleset decides in the engine's procedures. The engine asks this, and never which year it is.
#[derive(Debug)]
pub struct Procedures {
    /// Whether ability score increases come from the background, and not from the race.
    pub increases_from_background: bool,
    /// Whether the spells of a race, a background or a feat use the best of Intelligence, Wisdom and Charisma.
    pub origin_spells_use_best_ability: bool,
    /// Whether a half caster has slots from level 1, and is rounded up in a multiclass.
    pub half_casters_round_up: bool,
    /// Whether a turn has room for one spell with a slot. Otherwise a bonus action spell limits the others.
    pub one_slot_a_turn: bool,
    pub max_concentration_dc: i32,
    /// Whether a long rest gives back every hit die, and not half of them.
    pub regains_all_hit_dice: bool,
    pub min_hit_die_healing: i32,
    /// Whether inspiration is one point that rerolls a die. Otherwise each point gives advantage.
    pub inspiration_rerolls: bool,
    /// Whether temporary hit points stay when the spell or the state that gave them ends.
    pub temporary_outlasts_source: bool,
    /// Whether a shield without training only gives no AC. Otherwise it hinders as armor does.
    pub shield_needs_training: bool,
    /// The Strength, or for a ranged weapon the Dexterity, that a heavy weapon needs. Without one, size decides.
    pub heavy_weapon_score: Option<i32>,
    /// Whether a light ranged weapon also allows the off hand's attack.
    pub light_ranged_weapons_pair: bool,
    /// Whether a weapon whose damage has no dice, such as a blowgun, adds the ability modifier.
    pub fixed_damage_adds_modifier: bool,
    pub weapon_mastery: bool,
    /// Whether an encounter is rated by budgets of experience, and not by thresholds with a multiplier.
    pub encounter_budgets: bool,
}

impl Ruleset {
    pub const fn procedures(self) -> &'static Procedures {
        match self {
            Self::Of2014 => &Procedures {
                increases_from_background: false,
                origin_spells_use_best_ability: false,
                half_casters_round_up: false,
                one_slot_a_turn: false,
                max_concentration_dc: i32::MAX,
                regains_all_hit_dice: false,
                min_hit_die_healing: 0,
                inspiration_rerolls: false,
                temporary_outlasts_source: false,
                shield_needs_training: false,
                heavy_weapon_score: None,
                light_ranged_weapons_pair: false,
                fixed_damage_adds_modifier: true,
                weapon_mastery: false,
                encounter_budgets: false,
            },
            Self::Of2024 => &Procedures {
                increases_from_background: true,
                origin_spells_use_best_ability: true,
                half_casters_round_up: true,
                one_slot_a_turn: true,
                max_concentration_dc: 30,
                regains_all_hit_dice: true,
                min_hit_die_healing: 1,
                inspiration_rerolls: true,
                temporary_outlasts_source: true,
                shield_needs_training: true,
                heavy_weapon_score: Some(13),
                light_ranged_weapons_pair: true,
                fixed_damage_adds_modifier: false,
                weapon_mastery: true,
                encounter_budgets: true,
            },
        }
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Of2014 => Self::Of2024,
            Self::Of2024 => Self::Of2014,
        }
    }

    /// Lets `skip_serializing_if` leave the 2014 rules out, so that what is stored for them does not change.
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
