//! The wording of history steps, rolls and previews.

use taverna_api::{
    action::{Slot, Test},
    figure::CoreRule,
    history::{Label, StepAmount, StepKind},
    preview::{Measure, MeasureValue, Warning},
    roll::HitEffect,
    roll::{Consequence, Roll, RollOutcome, RollPurpose},
    sheet::LifeState,
    sheet::Resource,
};
use taverna_content::language::Localized;

use crate::{Headline, Words, formula, number, signed, t};

impl Headline {
    /// Puts the name of whoever acted in front of the headline.
    fn prefixed_with(self, actor: &str) -> Self {
        Self { lead: format!("{actor}: {}", self.lead), ..self }
    }
}

impl Words {
    pub fn step_label(&self, label: &Label) -> Headline {
        let hit_point_change = |before, after| t!(self, "step-life", before = before, after = after);
        let (lead, detail) = match label {
            Label::Damaged { amount, kind: None, before, after } => {
                (t!(self, "step-damaged", amount = amount), hit_point_change(before, after))
            }
            Label::Damaged { amount, kind: Some(kind), before, after } => (
                t!(self, "step-damaged-by", amount = amount, kind = self.name_of(*kind).to_lowercase()),
                hit_point_change(before, after),
            ),
            Label::Healed { before, after } => {
                (t!(self, "step-healed", amount = after.saturating_sub(*before)), hit_point_change(before, after))
            }
            Label::Moved { item, to, replaced: None } => (self.text(item), t!(self, "step-moved", to = to.to_string())),
            Label::Moved { item, replaced: Some(other), .. } => {
                (self.text(item), t!(self, "step-replaced", other = self.text(other)))
            }
            Label::Used { power } => (self.text(power), t!(self, "step-used")),
            Label::SwitchedOff { state } => (self.text(state), t!(self, "step-switched-off")),
            Label::Did { what, subject, amounts } => {
                let facts = subject.iter().map(|it| self.text(it)).chain(amounts.iter().map(|it| self.amount(*it)));
                (self.name_of(*what), facts.collect::<Vec<_>>().join(" · "))
            }
            Label::Of { who: actor, step } => return self.step_label(step).prefixed_with(&self.text(actor)),
            Label::From { ally: Some(ally), step, .. } => return self.step_label(step).prefixed_with(&self.text(ally)),
            Label::From { ally: None, step, .. } => {
                return self.step_label(step).prefixed_with(&t!(self, "live-master"));
            }
            Label::TakenBack { step } => return self.step_label(step).prefixed_with(&t!(self, "step-taken-back")),
            Label::Then { step, lines } => {
                let Headline { lead, detail } = self.step_label(step);
                let facts = [detail].into_iter().chain(lines.iter().map(|line| self.step_line(line)));
                (lead, facts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · "))
            }
            Label::Regained { resource } => (self.text(resource), t!(self, "step-regained")),
        };
        Headline { lead, detail }
    }

    /// Describes one thing that followed from a step, in a few words.
    pub fn step_line(&self, line: &Label) -> String {
        match line {
            Label::Of { who, step } => format!("{}: {}", self.text(who), self.step_line(step)),
            Label::SwitchedOff { state } => t!(self, "line-ended", state = self.text(state)),
            Label::Did { what: StepKind::SwitchOn, subject: Some(state), .. } => self.text(state),
            Label::Did { what: StepKind::GainTemporary, amounts, .. } => {
                let points =
                    amounts.iter().find_map(|it| if let StepAmount::HitPoints(it) = it { Some(*it) } else { None });
                format!("{} {}", points.unwrap_or(0), t!(self, "rule-temporary-hit-points"))
            }
            Label::Used { power } => self.text(power),
            Label::Damaged { .. } | Label::Healed { .. } => self.step_label(line).lead,
            _ => {
                let Headline { lead, detail } = self.step_label(line);
                if detail.is_empty() { lead } else { format!("{lead} ({detail})") }
            }
        }
    }

    fn amount(&self, amount: StepAmount) -> String {
        match amount {
            StepAmount::Items(count) => format!("×\u{a0}{}", self.grouped_number(count)),
            StepAmount::Experience(points) => {
                let sign = if points < 0 { '−' } else { '+' };
                format!("{sign}{}\u{a0}{}", self.grouped_number(points.unsigned_abs()), t!(self, "progress-xp"))
            }
            StepAmount::HitPoints(points) => format!("{}\u{a0}{}", number(points), t!(self, "short-hit-points")),
            StepAmount::Coins(coins) => self.coins(coins),
            StepAmount::Price(price) => self.price(price),
            StepAmount::Distance(feet) => self.distance(feet),
            StepAmount::Rounds(rounds) => self.rounds(rounds),
            StepAmount::Slot(Slot::Level(level)) => t!(self, "spell-level", level = level),
            StepAmount::Slot(Slot::Pact) => t!(self, "short-pact-slots"),
            StepAmount::Cost(cost) => self.name_of(cost),
            StepAmount::Life(life) => self.life(life),
        }
    }

    /// Describes the hero's state after a death save.
    fn life(&self, life: LifeState) -> String {
        match life {
            LifeState::Up => t!(self, "life-up-again"),
            LifeState::Dying { successes, failures } => {
                format!(
                    "{} · {}",
                    t!(self, "life-successes", count = successes),
                    t!(self, "life-failures", count = failures)
                )
            }
            LifeState::Stable => t!(self, "life-stable"),
            LifeState::Dead => t!(self, "life-dead"),
        }
    }

    pub fn consequence(&self, consequence: &Consequence) -> Headline {
        let (lead, detail) = match *consequence {
            Consequence::SaveOr { ability, dc, ref condition } => (
                t!(self, "deed-save", dc = dc, ability = self.short_ability(ability)),
                t!(self, "roll-save-or", condition = self.text(condition).to_lowercase()),
            ),
            Consequence::DamageSave { passed, against } => (
                if passed { t!(self, "roll-success") } else { t!(self, "roll-failure") },
                t!(self, "roll-against", dc = against.save.dc),
            ),
            Consequence::Save { ability, dc, half } => (
                t!(self, "deed-save", dc = dc, ability = self.short_ability(ability)),
                if half { t!(self, "roll-save-halves") } else { t!(self, "roll-save-avoids") },
            ),
            Consequence::DeathSave { passed, life } => {
                let result = if passed { t!(self, "roll-success") } else { t!(self, "roll-failure") };
                if matches!(life, LifeState::Dying { .. }) {
                    (result, self.life(life))
                } else {
                    (self.life(life), result)
                }
            }
        };
        Headline { lead, detail }
    }

    /// Describes what was rolled and the kind of roll, with the total of each damage type and the roll's consequence.
    pub fn roll_description(&self, roll: &Roll) -> Headline {
        let by_type = roll.damage_by_type();
        let purpose = match roll.purpose {
            RollPurpose::Harm(_) if !by_type.is_empty() => RollPurpose::Harm(None),
            other => other,
        };
        let Headline { lead, detail } = self.roll_purpose(purpose, roll.with.as_ref());
        let sums =
            by_type.iter().map(|(kind, sum)| format!("{}\u{a0}{}", number(*sum), self.name_of(*kind).to_lowercase()));
        let consequence = roll
            .consequence
            .as_ref()
            .map(|it| self.consequence(it))
            .map(|it| format!("{}, {}", it.lead, it.detail.to_lowercase()));
        let facts = [detail].into_iter().chain(sums.reduce(|all, next| format!("{all} + {next}"))).chain(consequence);
        Headline { lead, detail: facts.collect::<Vec<_>>().join(" · ") }
    }

    pub fn hit_effect(&self, effect: &HitEffect) -> String {
        let save = effect.save.as_ref().map(|it| self.consequence(it));
        let facts = save.into_iter().flat_map(|it| [it.lead, it.detail]);
        [self.text(&effect.name)].into_iter().chain(facts).collect::<Vec<_>>().join(" · ")
    }

    /// Says when a pool's uses come back.
    pub fn recovery(&self, pool: &Resource) -> String {
        let when = self.name_of(pool.recovery);
        pool.regains
            .map_or(when.clone(), |count| t!(self, "recovery-partly", count = count, when = when.to_lowercase()))
    }

    /// Extends `roll_description` with who rolled, and whether the roll was critical or used inspiration.
    pub fn roll_headline(&self, roll: &Roll) -> Headline {
        let mut headline = self.roll_description(roll);
        if let Some(roller) = &roll.by {
            headline = headline.prefixed_with(&self.text(roller));
        }
        if roll.verdict == Some(RollOutcome::Critical) {
            headline.detail = t!(self, "roll-critical");
        }
        for effect in &roll.effects {
            headline.detail = format!("{} · {}", headline.detail, self.hit_effect(effect));
        }
        if roll.is_inspired() {
            headline.detail = format!("{} · {}", headline.detail, self.name_of(CoreRule::Inspiration));
        }
        headline
    }

    /// Describes what a roll is for. `source_name` names the weapon, the tool or the feature that is rolled with.
    pub fn roll_purpose(&self, purpose: RollPurpose, source_name: Option<&Localized>) -> Headline {
        let source = || self.weapon(source_name);
        let (lead, detail) = match purpose {
            RollPurpose::Test(Test::Initiative) => (t!(self, "figure-initiative"), t!(self, "roll-check")),
            RollPurpose::Test(Test::Check(ability)) => (self.name_of(ability), t!(self, "roll-check")),
            RollPurpose::Test(Test::Save(ability)) => (self.name_of(ability), t!(self, "roll-save")),
            RollPurpose::Test(Test::Skill(skill)) => (self.name_of(skill), t!(self, "roll-skill")),
            RollPurpose::Test(Test::Attack(_)) => (source(), t!(self, "roll-attack")),
            RollPurpose::Test(Test::Damage { critical: false, .. }) => (source(), t!(self, "roll-damage")),
            RollPurpose::Test(Test::Damage { critical: true, .. }) => (source(), t!(self, "roll-critical-damage")),
            RollPurpose::Test(Test::SpellAttack(_)) => (t!(self, "magic-attack"), t!(self, "roll-attack")),
            RollPurpose::Test(Test::DeathSave) => (t!(self, "did-death-save"), t!(self, "roll-save")),
            RollPurpose::Test(Test::Concentration) => (source(), t!(self, "roll-concentration")),
            RollPurpose::Healing if source_name.is_none() => (t!(self, "rule-hit-die"), t!(self, "roll-healing")),
            RollPurpose::Healing => (source(), t!(self, "roll-healing")),
            RollPurpose::Tool => (source(), t!(self, "roll-tool")),
            RollPurpose::SpellAttack => (source(), t!(self, "roll-attack")),
            RollPurpose::Harm(None) => (source(), t!(self, "roll-damage")),
            RollPurpose::Harm(Some(kind)) => {
                (source(), format!("{} · {}", t!(self, "roll-damage"), self.name_of(kind)))
            }
            RollPurpose::TemporaryHitPoints => (source(), t!(self, "rule-temporary-hit-points")),
            RollPurpose::Recharge => (source(), t!(self, "roll-recharge")),
            RollPurpose::Waking => (t!(self, "life-stable"), t!(self, "roll-waking")),
            RollPurpose::Level => (source(), t!(self, "rule-hit-die")),
            RollPurpose::Other => (source(), t!(self, "roll-other")),
        };
        Headline { lead, detail }
    }

    /// Returns the figure's short name. If a sheet can have several such figures, it also returns the name of the
    /// weapon, class, resource or creature that this one belongs to.
    pub fn measure_name(&self, measure: &Measure) -> (String, Option<String>) {
        match measure {
            Measure::HitPoints => (t!(self, "short-hit-points"), None),
            Measure::HitPointsOf(creature) => (t!(self, "short-hit-points"), Some(self.text(creature))),
            Measure::ArmorClass => (t!(self, "short-armor-class"), None),
            Measure::Speed => (t!(self, "short-speed"), None),
            Measure::Initiative => (t!(self, "figure-initiative"), None),
            Measure::PassivePerception => (t!(self, "short-passive-perception"), None),
            Measure::Hit(weapon) => (t!(self, "figure-hit"), Some(self.weapon(weapon.as_ref()))),
            Measure::Damage(weapon) => (t!(self, "figure-damage"), Some(self.weapon(weapon.as_ref()))),
            Measure::Uses(name) => (t!(self, "figure-uses"), Some(self.text(name))),
            Measure::Stage(name) => (self.text(name), None),
            Measure::MaxHitPoints => (t!(self, "short-max-hit-points"), None),
            Measure::TemporaryHitPoints => (t!(self, "rule-temporary-hit-points"), None),
            Measure::HitDice(sides) => (t!(self, "short-hit-dice", sides = sides), None),
            Measure::Proficiency => (t!(self, "short-proficiency"), None),
            Measure::Score(ability) => (self.short_ability(*ability), None),
            Measure::Save(ability) => (t!(self, "short-save", ability = self.short_ability(*ability)), None),
            Measure::Skill(skill) => (self.name_of(*skill), None),
            Measure::AttacksPerAction => (t!(self, "short-attacks"), None),
            Measure::Slots(level) => (t!(self, "short-slots", level = level), None),
            Measure::PactSlots => (t!(self, "short-pact-slots"), None),
            Measure::SpellDc(class) => (t!(self, "short-dc"), Some(self.text(class))),
            Measure::Coins(coin) => (self.name_of(*coin), None),
            Measure::Attuned => (t!(self, "item-attunement"), None),
            Measure::DeathSaveFailures => (t!(self, "print-failures"), Some(t!(self, "print-death-saves"))),
            Measure::Load => (t!(self, "figure-load"), None),
        }
    }

    pub fn measure_value(&self, measure_value: &MeasureValue) -> String {
        match measure_value {
            MeasureValue::Number(value) => number(*value),
            MeasureValue::Between(low, high) => t!(self, "reading-between", low = number(*low), high = number(*high)),
            MeasureValue::Bonus(value) => signed(*value),
            MeasureValue::Formula(plain) => formula(plain),
            MeasureValue::Distance(feet) => self.distance(*feet),
            MeasureValue::Weight(weight) => self.weight(*weight),
        }
    }

    pub fn warning(&self, warning: &Warning) -> Headline {
        let lead = match warning {
            Warning::Problem(problem) => return self.problem(problem),
            Warning::EndsConcentration(spell) => t!(self, "warning-ends-concentration", spell = self.text(spell)),
            Warning::Ends(state) => t!(self, "warning-ends", state = self.text(state)),
            Warning::ConcentrationSave(dc) => t!(self, "warning-concentration-save", dc = dc),
            Warning::Vanishes(creature) => t!(self, "warning-vanishes", creature = self.text(creature)),
            Warning::Starts(state) => t!(self, "warning-starts", state = self.text(state)),
            Warning::Asks(trigger) => t!(self, "warning-asks", name = self.text(trigger)),
            Warning::TakesTime(rounds) => t!(self, "warning-takes-time", time = self.rounds(*rounds)),
            Warning::AgainstTheRules { why, by } => self.objection(*why, by),
            Warning::Falls => t!(self, "warning-falls"),
            Warning::Dies => t!(self, "warning-dies"),
            Warning::Rift => {
                return Headline { lead: t!(self, "warning-rift"), detail: t!(self, "warning-rift-detail") };
            }
            Warning::NeedsAttunement(item) => t!(self, "warning-needs-attunement", item = self.text(item)),
            Warning::Replaces(item) => t!(self, "warning-replaces", item = self.text(item)),
            Warning::Disadvantage(skill) => t!(self, "warning-disadvantage", skill = self.name_of(*skill)),
        };
        Headline { lead, detail: String::new() }
    }
}
