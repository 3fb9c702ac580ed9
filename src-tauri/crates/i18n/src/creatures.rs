//! The wording of creatures, and of the compendium's one-line summaries.

use taverna_api::{compendium::EntrySummary, creature::CreatureCard};
use taverna_content::{
    AbilityLimit, CreatureAbility, CreatureType, FlatDamage, ForcedSave,
    stats::{Movement, Size},
    units::Feet,
};

use crate::{Words, formula, t};

impl Words {
    /// Returns the type and the size with a dot between them. As one phrase, Portuguese would need the size to agree
    /// with the type's gender.
    pub fn creature_kind(&self, size: Size, kind: CreatureType) -> String {
        format!("{} · {}", self.name_of(kind), self.name_of(size))
    }

    pub fn speeds(&self, others: &[(Movement, Feet)]) -> Vec<String> {
        others.iter().map(|(movement, feet)| format!("{} {}", self.name_of(*movement), self.distance(*feet))).collect()
    }

    pub fn creature_summary(&self, card: &CreatureCard) -> String {
        let (challenge, ac, points) = (card.challenge.to_string(), card.ac, card.hit_points);
        let figures = t!(self, "creature-figures", challenge = challenge, ac = ac, points = points);
        let walking = (card.speed > Feet(0)).then(|| self.distance(card.speed));
        [figures].into_iter().chain(walking).chain(self.speeds(&card.moves)).collect::<Vec<_>>().join(" · ")
    }

    pub fn flat_damage(&self, damage: FlatDamage) -> String {
        let kind = damage.kind.map(|kind| self.name_of(kind).to_lowercase());
        [formula(&damage.formula())].into_iter().chain(kind).collect::<Vec<_>>().join(" ")
    }

    pub fn forced_save(&self, save: &ForcedSave) -> String {
        let dc = t!(self, "deed-save", dc = save.dc, ability = self.short_ability(save.ability));
        let damage = save.damage.iter().map(|it| self.flat_damage(*it)).collect::<Vec<_>>().join(" + ");
        match (damage.is_empty(), save.half) {
            (true, _) => dc,
            (false, true) => t!(self, "creature-save-halves", save = dc, damage = damage),
            (false, false) => t!(self, "creature-save-avoids", save = dc, damage = damage),
        }
    }

    pub fn usage_limit(&self, limit: AbilityLimit) -> String {
        match limit {
            AbilityLimit::Recharge(from) => t!(self, "creature-recharge", from = from),
            AbilityLimit::PerDay(times) => t!(self, "creature-per-day", times = times),
            AbilityLimit::Rest => t!(self, "creature-per-rest"),
        }
    }

    /// Returns all of the ability's figures except its attack bonus.
    pub fn ability_facts(&self, ability: &CreatureAbility) -> Vec<String> {
        let attack = ability.attack.unwrap_or_default();
        let damage =
            ability.damage.iter().map(|it| self.flat_damage(*it)).reduce(|all, next| format!("{all} + {next}"));
        let facts = [
            damage,
            attack.reach.filter(|it| *it > Feet(0)).map(|it| self.distance(it)),
            attack.range.map(|it| if it.0 == it.1 { self.distance(it.0) } else { self.range(it) }),
            ability.save.as_ref().map(|it| self.forced_save(it)),
            ability.heals.map(|it| t!(self, "deed-heals", amount = self.flat_damage(it))),
            ability.limit.map(|it| self.usage_limit(it)),
            ability.points.map(|it| t!(self, "creature-points", points = it)),
        ];
        facts.into_iter().flatten().collect()
    }

    pub fn entry_summary(&self, summary: &EntrySummary) -> Option<String> {
        Some(match summary {
            EntrySummary::Nothing => return None,
            EntrySummary::Spell { level, school } => {
                format!("{} · {}", t!(self, "spell-level", level = level), self.name_of(*school))
            }
            EntrySummary::Item { category, rarity } => [self.name_of(*category)]
                .into_iter()
                .chain(rarity.map(|it| self.name_of(it)))
                .collect::<Vec<_>>()
                .join(" · "),
            EntrySummary::Creature(card) => {
                let challenge = t!(self, "creature-challenge", challenge = card.challenge.to_string());
                format!("{} · {challenge}", self.creature_kind(card.size, card.kind))
            }
            EntrySummary::Class { hit_die } => t!(self, "creator-hit-die-of", sides = hit_die),
            EntrySummary::Race { size } => self.name_of(*size),
            EntrySummary::Given { by, level } => {
                level.map_or(self.text(by), |level| format!("{} {level}", self.text(by)))
            }
        })
    }
}
