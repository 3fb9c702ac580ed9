//! Creatures, and what the compendium says of an entry in a line.

use taverna_api::{
    compendium::About,
    content::{CreatureAbility, CreatureType, ForcedSave, Hurt, Limit},
    creature::CreatureCard,
    stats::{Movement, Size},
    units::Feet,
};

use crate::{Words, formula, t};

impl Words {
    /// Portuguese would need the size to agree with the type, so they stand apart.
    pub fn creature_kind(&self, size: Size, kind: CreatureType) -> String {
        format!("{} · {}", self.of(kind), self.of(size))
    }

    pub fn speeds(&self, others: &[(Movement, Feet)]) -> Vec<String> {
        others.iter().map(|(how, feet)| format!("{} {}", self.of(*how), self.distance(*feet))).collect()
    }

    pub fn creature(&self, card: &CreatureCard) -> String {
        let (challenge, ac, points) = (card.challenge.to_string(), card.ac, card.hit_points);
        let figures = t!(self, "creature-figures", challenge = challenge, ac = ac, points = points);
        let walking = (card.speed > Feet(0)).then(|| self.distance(card.speed));
        [figures].into_iter().chain(walking).chain(self.speeds(&card.moves)).collect::<Vec<_>>().join(" · ")
    }

    pub fn hurt(&self, hurt: Hurt) -> String {
        let kind = hurt.kind.map(|kind| self.of(kind).to_lowercase());
        [formula(&hurt.formula())].into_iter().chain(kind).collect::<Vec<_>>().join(" ")
    }

    pub fn forced_save(&self, save: &ForcedSave) -> String {
        let dc = t!(self, "deed-save", dc = save.dc, ability = self.short(save.ability));
        let damage = save.damage.iter().map(|it| self.hurt(*it)).collect::<Vec<_>>().join(" + ");
        match (damage.is_empty(), save.half) {
            (true, _) => dc,
            (false, true) => t!(self, "creature-save-halves", save = dc, damage = damage),
            (false, false) => t!(self, "creature-save-avoids", save = dc, damage = damage),
        }
    }

    pub fn limit(&self, limit: Limit) -> String {
        match limit {
            Limit::Recharge(from) => t!(self, "creature-recharge", from = from),
            Limit::PerDay(times) => t!(self, "creature-per-day", times = times),
            Limit::Rest => t!(self, "creature-per-rest"),
        }
    }

    /// All its figures but the bonus to hit.
    pub fn ability_facts(&self, ability: &CreatureAbility) -> Vec<String> {
        let strike = ability.attack.unwrap_or_default();
        let damage = ability.damage.iter().map(|it| self.hurt(*it)).reduce(|all, next| format!("{all} + {next}"));
        let facts = [
            damage,
            strike.reach.filter(|it| *it > Feet(0)).map(|it| self.distance(it)),
            strike.range.map(|it| if it.0 == it.1 { self.distance(it.0) } else { self.range(it) }),
            ability.save.as_ref().map(|it| self.forced_save(it)),
            ability.heals.map(|it| t!(self, "deed-heals", amount = self.hurt(it))),
            ability.limit.map(|it| self.limit(it)),
            ability.points.map(|it| t!(self, "creature-points", points = it)),
        ];
        facts.into_iter().flatten().collect()
    }

    pub fn about(&self, about: &About) -> Option<String> {
        Some(match about {
            About::Nothing => return None,
            About::Spell { level, school } => {
                format!("{} · {}", t!(self, "spell-level", level = level), self.of(*school))
            }
            About::Item { category, rarity } => {
                [self.of(*category)].into_iter().chain(rarity.map(|it| self.of(it))).collect::<Vec<_>>().join(" · ")
            }
            About::Creature(card) => {
                let challenge = t!(self, "creature-challenge", challenge = card.challenge.to_string());
                format!("{} · {challenge}", self.creature_kind(card.size, card.kind))
            }
            About::Class { hit_die } => t!(self, "creator-hit-die-of", sides = hit_die),
            About::Race { size } => self.of(*size),
            About::Given { by, level } => level.map_or(self.text(by), |level| format!("{} {level}", self.text(by))),
        })
    }
}
