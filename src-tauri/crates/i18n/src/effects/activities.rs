//! The wording of powers and triggers: when they happen, what they spend, and what they do.

use taverna_content::{
    Activity, ActivitySave, Amount, Cost, DamageRoll, Moment, Power, PowerTrigger, RollAmendment, Trigger,
    language::Localized,
};

use super::{EffectWording, join};
use crate::t;

impl EffectWording<'_> {
    pub(super) fn power(&self, power: &Power) -> String {
        let words = self.words;
        let (moment, amendment) = match &power.at {
            None => (words.name_of(power.cost), None),
            Some(PowerTrigger::Roll { of, how }) => {
                (t!(words, "say-after-roll", tests = self.either(of.iter().map(|it| words.name_of(*it)))), Some(*how))
            }
            Some(PowerTrigger::Initiative) => (words.name_of(Moment::Initiative), None),
            Some(PowerTrigger::Fall { .. }) => (words.name_of(Moment::WouldDrop), None),
        };
        let does = match (amendment, &power.does.roll) {
            (Some(RollAmendment::Add), Some(amount)) => {
                format!("+{} {}", self.amount(amount), t!(words, "say-on-roll"))
            }
            (Some(how), _) => words.name_of(how).to_lowercase(),
            (None, _) => self.activity(&power.does, power.cost == Cost::OnHit),
        };
        let price = [
            self.spending(power.spends.as_deref(), power.uses.unwrap_or(1)),
            power.slot.then(|| self.labelled("slot", "")),
            power.consumes.then(|| self.labelled("consumes", "")),
        ];
        let casts = power
            .casts
            .as_ref()
            .map(|it| it.spell.as_ref().map_or_else(|| self.labelled("casts", ""), self.entry_name));
        let shapes = power.shapes.map(|it| words.name_of(it).to_lowercase());
        let lead = join([moment].into_iter().chain(price.into_iter().flatten()), ", ");
        self.sentence(power.name.as_ref(), lead, join(casts.into_iter().chain(shapes).chain([does]), ", "))
    }

    pub(super) fn trigger(&self, trigger: &Trigger) -> String {
        let words = self.words;
        let moments = trigger.on.iter().enumerate().map(|(index, it)| match words.name_of(*it) {
            name if index == 0 => name,
            name => name.to_lowercase(),
        });
        let lead = [
            Some(self.either(moments)),
            trigger.asks.then(|| t!(words, "say-asks")),
            (trigger.cost != Cost::Free).then(|| words.name_of(trigger.cost).to_lowercase()),
            self.spending(trigger.spends.as_deref(), 1),
        ];
        self.sentence(
            trigger.name.as_ref(),
            join(lead.into_iter().flatten(), ", "),
            self.activity(&trigger.does, false),
        )
    }

    fn sentence(&self, name: Option<&Localized>, lead: String, does: String) -> String {
        join([name.map(|it| self.words.text(it)).unwrap_or_default(), join([lead, does], ": ")], " · ")
    }

    fn spending(&self, pool: Option<&str>, count: u16) -> Option<String> {
        Some(t!(self.words, "say-spend", count = count, pool = self.pool_name(pool?, count)))
    }

    /// `adds` says whether the damage is added to a hit.
    fn activity(&self, does: &Activity, adds: bool) -> String {
        let words = self.words;
        let flags = |flags: &[(bool, &str)]| {
            join(flags.iter().filter(|(on, _)| *on).map(|(_, label)| self.labelled(label, "")), ", ")
        };
        let amount = |label, amount: &Option<Amount>| amount.as_ref().map(|it| self.labelled(label, &self.amount(it)));
        let outcome = |label, outcome| {
            Some(self.activity(outcome, false))
                .filter(|it| !it.is_empty())
                .map(|it| format!("{}: {it}", self.labelled(label, "")))
        };
        let damage = does.damage.iter().map(|it| format!("{}{}", if adds { "+" } else { "" }, self.damage(it, adds)));
        let parts = [
            Some(flags(&[
                (does.weapon_attack, "weapon_attack"),
                (does.attack || does.attack_bonus.is_some(), "attack"),
            ])),
            Some(join(damage, " + ")),
            does.save.as_ref().map(|it| self.save(it)),
            does.heals.as_ref().map(|it| t!(words, "deed-heals", amount = self.amount(it))),
            does.temporary.as_ref().map(|it| format!("{} {}", self.amount(it), t!(words, "rule-temporary-hit-points"))),
            amount("roll", &does.roll),
            amount("reduces", &does.reduces),
            does.backlash.as_ref().map(|it| self.labelled("backlash", &format!("({})", self.damage(it, true)))),
            does.switches_on.as_ref().map(|it| self.labelled("switches_on", &(self.entry_name)(it))),
            does.lends.first().map(|(_, it)| self.labelled("lends", &(self.entry_name)(it))),
            (!does.ends.is_empty()).then(|| self.labelled("ends", &self.names(&does.ends))),
            does.summons.as_ref().map(|it| self.labelled("summons", &format!("({})", self.creatures(&it.from)))),
            does.restores.as_ref().map(|it| self.labelled("restores", &format!("({})", self.amount(&it.amount)))),
            does.creates_slot.map(|it| self.labelled("creates_slot", &it.to_string())),
            does.frees.map(|it| self.labelled("frees", &words.name_of(it).to_lowercase())),
            does.bestows.as_ref().map(|it| self.labelled("bestows", &(self.entry_name)(it))),
            does.expert_check.map(|it| self.labelled("expert_check", &format!("({})", words.name_of(it)))),
            (!does.skill_check.is_empty()).then(|| {
                self.labelled(
                    "skill_check",
                    &format!("({})", self.either(does.skill_check.iter().map(|it| words.name_of(*it)))),
                )
            }),
            does.extra_attacks.as_ref().map(|it| self.labelled("extra_attacks", &format!("({})", self.amount(it)))),
            does.own_save.as_ref().map(|it| t!(words, "say-own-save", ability = words.short_ability(it.ability))),
            does.own_save.as_ref().and_then(|it| outcome("passed", &it.passed)),
            does.own_save.as_ref().and_then(|it| outcome("failed", &it.failed)),
            does.chance
                .as_ref()
                .map(|it| format!("{} {}–{}: {}", it.die, it.from.max(1), it.up_to, self.activity(&it.then, false))),
            Some(flags(&[
                (does.dashes, "dashes"),
                (does.replaces_attack, "replaces_attack"),
                (does.halves, "halves"),
                (does.negates, "negates"),
                (does.stays_up, "stays_up"),
                (does.stabilizes, "stabilizes"),
                (does.revives, "revives"),
                (does.kills, "kills"),
                (does.recovers_slots.is_some(), "recovers_slots"),
                (does.recovers_pact_slots, "recovers_pact_slots"),
                (does.ends_concentration, "ends_concentration"),
                (does.destroys_item, "destroys_item"),
                (does.ends_this, "ends_this"),
            ])),
        ];
        join(parts.into_iter().flatten(), ", ")
    }

    /// Damage without a type is called damage, unless `is_evident` says that the sentence does so already.
    fn damage(&self, DamageRoll { amount, kind }: &DamageRoll, is_evident: bool) -> String {
        let kind =
            kind.map(|it| self.words.name_of(it)).or_else(|| (!is_evident).then(|| t!(self.words, "figure-damage")));
        join([self.amount(amount), kind.unwrap_or_default().to_lowercase()], " ")
    }

    fn save(&self, save: &ActivitySave) -> String {
        let (words, ability) = (self.words, self.words.short_ability(save.ability));
        match &save.inflicts {
            Some(it) => t!(words, "say-save-or", ability = ability, condition = (self.entry_name)(it).to_lowercase()),
            None if save.half => t!(words, "say-save-half", ability = ability),
            None => t!(words, "say-save", ability = ability),
        }
    }
}
