//! The wording of the Forja's form.

use taverna_api::{
    content::Target,
    forge::{Slip, Stat},
};

use crate::{Words, t};

impl Words {
    pub fn slip(&self, why: Slip) -> String {
        match why {
            Slip::Missing => t!(self, "slip-missing"),
            Slip::TooLong(max) => t!(self, "slip-too-long", max = self.large(max)),
            Slip::TooMany(max) => t!(self, "slip-too-many", max = max),
            Slip::OutOfRange => t!(self, "slip-out-of-range"),
            Slip::NoAmount => t!(self, "slip-no-amount"),
            Slip::DiceNotRolled => t!(self, "slip-dice-not-rolled"),
            Slip::Circular => t!(self, "slip-circular"),
            Slip::Repeated => t!(self, "slip-repeated"),
            Slip::NoCharges => t!(self, "slip-no-charges"),
            Slip::BadReference => t!(self, "slip-bad-reference"),
        }
    }

    pub fn stat(&self, stat: Stat) -> String {
        match stat {
            Stat::Mod(ability) => self.short(ability),
            Stat::Proficiency => t!(self, "rank-proficient"),
            Stat::Level => t!(self, "form-level"),
            Stat::SpellMod => t!(self, "stat-spell-mod"),
        }
    }

    pub fn target(&self, target: Target) -> String {
        match target {
            Target::Score(ability) => self.of(ability),
            Target::Proficiency => t!(self, "figure-proficiency"),
            Target::Ac => t!(self, "figure-armor-class"),
            Target::HitPoints => t!(self, "figure-max-hit-points"),
            Target::Speed => t!(self, "figure-speed"),
            Target::Move(movement) => self.of(movement),
            Target::Speeds => t!(self, "target-speeds"),
            Target::Sense(sense) => self.of(sense),
            Target::Capacity => t!(self, "target-capacity"),
            Target::Initiative => t!(self, "figure-initiative"),
            Target::Save(ability) => t!(self, "short-save", ability = self.of(ability)),
            Target::Saves => t!(self, "target-saves"),
            Target::DeathSave => t!(self, "did-death-save"),
            Target::Concentration => t!(self, "spell-concentration"),
            Target::Check(ability) => t!(self, "target-check", ability = self.of(ability)),
            Target::Checks => t!(self, "target-checks"),
            Target::Skill(skill) => self.of(skill),
            Target::Passive(skill) => t!(self, "figure-passive", skill = self.of(skill)),
            Target::Attack => t!(self, "target-attack"),
            Target::Damage => t!(self, "target-damage"),
            Target::AttacksPerAction => t!(self, "short-attacks"),
            Target::CriticalRange => t!(self, "target-critical-range"),
            Target::CriticalDice => t!(self, "target-critical-dice"),
            Target::SpellAttack => t!(self, "magic-attack"),
            Target::SpellRange => t!(self, "spell-range"),
            Target::SpellDc => t!(self, "magic-dc"),
            Target::SpellDamage => t!(self, "target-spell-damage"),
            Target::BeamDamage => t!(self, "target-beam-damage"),
            Target::SpellHealing => t!(self, "target-spell-healing"),
            Target::Slots(level) => t!(self, "short-slots", level = level),
            Target::Prepared => t!(self, "creator-prepared"),
            Target::HitDieHealing => t!(self, "target-hit-die-healing"),
            Target::Uses => t!(self, "figure-uses"),
            Target::Roll => t!(self, "roll-other"),
        }
    }
}
