//! Reads a list of resistances, immunities or vulnerabilities.

use lazy_regex::regex_is_match;
use taverna_content::{EntryKind, Trait, stats::DamageType};
use taverna_text::normalize_text;

use crate::names::{NameIndex, terms_in};

#[derive(Clone, Copy)]
pub enum Defence {
    Resistance,
    Immunity,
    Vulnerability,
}

impl Defence {
    pub fn named(label: &str) -> Option<Self> {
        let label = normalize_text(label);
        let stems = [
            ("resist", Self::Resistance),
            ("immun", Self::Immunity),
            ("imun", Self::Immunity),
            ("vulnera", Self::Vulnerability),
        ];
        stems.into_iter().find(|(stem, _)| label.contains(stem)).map(|(_, defence)| defence)
    }

    /// Reads "cold, fire; bludgeoning, piercing, and slashing from nonmagical attacks" or "Veneno; Enfeitiçado".
    pub fn traits(self, names: &NameIndex, list: &str) -> Vec<Trait> {
        let mut traits = Vec::new();
        for group in list.split(';') {
            let is_mundane = regex_is_match!(r"non.?magic|nao.?magic|nao sejam magic", &normalize_text(group));
            let conditions =
                group.split(',').flat_map(|it| it.split(" e ")).filter(|it| terms_in::<DamageType>(it).is_empty());
            let conditions = conditions.filter_map(|it| names.find_first(EntryKind::Condition, it));
            let conditions =
                conditions.filter(|_| matches!(self, Self::Immunity)).map(|it| Trait::ImmuneTo(it.reference()));
            for held in terms_in(group).into_iter().map(|kind| self.against(kind, is_mundane)).chain(conditions) {
                traits.extend((!traits.contains(&held)).then_some(held));
            }
        }
        traits
    }

    fn against(self, kind: DamageType, is_mundane: bool) -> Trait {
        match (self, is_mundane) {
            (Self::Resistance, false) => Trait::Resistance(kind),
            (Self::Resistance, true) => Trait::MundaneResistance(kind),
            (Self::Immunity, false) => Trait::Immunity(kind),
            (Self::Immunity, true) => Trait::MundaneImmunity(kind),
            (Self::Vulnerability, _) => Trait::Vulnerability(kind),
        }
    }
}
