//! The wording of what happens, or would: steps, rolls and previews.

use taverna_api::{
    action::{Slot, Test},
    figure::CoreRule,
    history::{Amount, Label},
    preview::{Measure, Reading, Warning},
    roll::{Consequence, Purpose, Roll, Verdict},
    sheet::Life,
    text::Localized,
};

use crate::{Headline, Words, formula, number, signed, t};

impl Headline {
    /// With the name of whoever did it in front.
    fn by(self, who: &str) -> Self {
        Self { lead: format!("{who}: {}", self.lead), ..self }
    }
}

impl Words {
    pub fn label(&self, label: &Label) -> Headline {
        let life = |before, after| t!(self, "step-life", before = before, after = after);
        let (lead, detail) = match label {
            Label::Damaged { amount, kind: None, before, after } => {
                (t!(self, "step-damaged", amount = amount), life(before, after))
            }
            Label::Damaged { amount, kind: Some(kind), before, after } => (
                t!(self, "step-damaged-by", amount = amount, kind = self.of(*kind).to_lowercase()),
                life(before, after),
            ),
            Label::Healed { before, after } => {
                (t!(self, "step-healed", amount = after.saturating_sub(*before)), life(before, after))
            }
            Label::Moved { item, to, replaced: None } => (self.text(item), t!(self, "step-moved", to = to.to_string())),
            Label::Moved { item, replaced: Some(other), .. } => {
                (self.text(item), t!(self, "step-replaced", other = self.text(other)))
            }
            Label::Used { power } => (self.text(power), t!(self, "step-used")),
            Label::SwitchedOff { state } => (self.text(state), t!(self, "step-switched-off")),
            Label::Did { what, subject, amounts } => {
                let facts = subject.iter().map(|it| self.text(it)).chain(amounts.iter().map(|it| self.amount(*it)));
                (self.of(*what), facts.collect::<Vec<_>>().join(" · "))
            }
            Label::Of { who, step } => return self.label(step).by(&self.text(who)),
            Label::From { ally: Some(ally), step, .. } => return self.label(step).by(&self.text(ally)),
            Label::From { ally: None, step, .. } => return self.label(step).by(&t!(self, "live-master")),
            Label::Regained { resource } => (self.text(resource), t!(self, "step-regained")),
        };
        Headline { lead, detail }
    }

    fn amount(&self, amount: Amount) -> String {
        match amount {
            Amount::Items(count) => format!("×\u{a0}{}", self.large(count)),
            Amount::Experience(points) => {
                let sign = if points < 0 { '−' } else { '+' };
                format!("{sign}{}\u{a0}{}", self.large(points.unsigned_abs()), t!(self, "progress-xp"))
            }
            Amount::HitPoints(points) => format!("{}\u{a0}{}", number(points), t!(self, "short-hit-points")),
            Amount::Coins(coins) => self.coins(coins),
            Amount::Price(price) => self.price(price),
            Amount::Distance(feet) => self.distance(feet),
            Amount::Rounds(rounds) => self.rounds(rounds),
            Amount::Slot(Slot::Level(level)) => t!(self, "spell-level", level = level),
            Amount::Slot(Slot::Pact) => t!(self, "short-pact-slots"),
            Amount::Cost(cost) => self.of(cost),
            Amount::Life(life) => self.life(life),
        }
    }

    /// Where a death save has left a hero.
    fn life(&self, life: Life) -> String {
        match life {
            Life::Up => t!(self, "life-up-again"),
            Life::Dying { successes, failures } => {
                format!(
                    "{} · {}",
                    t!(self, "life-successes", count = successes),
                    t!(self, "life-failures", count = failures)
                )
            }
            Life::Stable => t!(self, "life-stable"),
            Life::Dead => t!(self, "life-dead"),
        }
    }

    pub fn consequence(&self, consequence: Consequence) -> Headline {
        let (lead, detail) = match consequence {
            Consequence::Save { ability, dc, half } => (
                t!(self, "deed-save", dc = dc, ability = self.short(ability)),
                if half { t!(self, "roll-save-halves") } else { t!(self, "roll-save-avoids") },
            ),
            Consequence::DeathSave { passed, life } => {
                let result = if passed { t!(self, "roll-success") } else { t!(self, "roll-failure") };
                if matches!(life, Life::Dying { .. }) { (result, self.life(life)) } else { (self.life(life), result) }
            }
        };
        Headline { lead, detail }
    }

    /// What was rolled and which kind of roll it was, with each type of damage and what follows from it.
    pub fn roll_in_full(&self, roll: &Roll) -> Headline {
        let by_type = roll.damage_by_type();
        let purpose = match roll.purpose {
            Purpose::Harm(_) if !by_type.is_empty() => Purpose::Harm(None),
            other => other,
        };
        let Headline { lead, detail } = self.purpose(purpose, roll.with.as_ref());
        let sums = by_type.iter().map(|(kind, sum)| format!("{}\u{a0}{}", number(*sum), self.of(*kind).to_lowercase()));
        let follows = roll
            .consequence
            .map(|it| self.consequence(it))
            .map(|it| format!("{}, {}", it.lead, it.detail.to_lowercase()));
        let facts = [detail].into_iter().chain(sums.reduce(|all, next| format!("{all} + {next}"))).chain(follows);
        Headline { lead, detail: facts.collect::<Vec<_>>().join(" · ") }
    }

    /// Likewise, with who rolled it, and whether it was critical or inspired.
    pub fn roll(&self, roll: &Roll) -> Headline {
        let mut headline = self.roll_in_full(roll);
        if let Some(who) = &roll.by {
            headline = headline.by(&self.text(who));
        }
        if roll.verdict == Some(Verdict::Critical) {
            headline.detail = t!(self, "roll-critical");
        }
        if roll.is_inspired() {
            headline.detail = format!("{} · {}", headline.detail, self.of(CoreRule::Inspiration));
        }
        headline
    }

    /// `named` is the weapon, the tool or the feature behind it.
    pub fn purpose(&self, purpose: Purpose, named: Option<&Localized>) -> Headline {
        let with = || self.weapon(named);
        let (lead, detail) = match purpose {
            Purpose::Test(Test::Initiative) => (t!(self, "figure-initiative"), t!(self, "roll-check")),
            Purpose::Test(Test::Check(ability)) => (self.of(ability), t!(self, "roll-check")),
            Purpose::Test(Test::Save(ability)) => (self.of(ability), t!(self, "roll-save")),
            Purpose::Test(Test::Skill(skill)) => (self.of(skill), t!(self, "roll-skill")),
            Purpose::Test(Test::Attack(_)) => (with(), t!(self, "roll-attack")),
            Purpose::Test(Test::Damage { critical: false, .. }) => (with(), t!(self, "roll-damage")),
            Purpose::Test(Test::Damage { critical: true, .. }) => (with(), t!(self, "roll-critical-damage")),
            Purpose::Test(Test::SpellAttack(_)) => (t!(self, "magic-attack"), t!(self, "roll-attack")),
            Purpose::Test(Test::DeathSave) => (t!(self, "did-death-save"), t!(self, "roll-save")),
            Purpose::Test(Test::Concentration) => (with(), t!(self, "roll-concentration")),
            Purpose::Healing if named.is_none() => (t!(self, "rule-hit-die"), t!(self, "roll-healing")),
            Purpose::Healing => (with(), t!(self, "roll-healing")),
            Purpose::Tool => (with(), t!(self, "roll-tool")),
            Purpose::SpellAttack => (with(), t!(self, "roll-attack")),
            Purpose::Harm(None) => (with(), t!(self, "roll-damage")),
            Purpose::Harm(Some(kind)) => (with(), format!("{} · {}", t!(self, "roll-damage"), self.of(kind))),
            Purpose::TemporaryHitPoints => (with(), t!(self, "rule-temporary-hit-points")),
            Purpose::Recharge => (with(), t!(self, "roll-recharge")),
            Purpose::Level => (with(), t!(self, "rule-hit-die")),
            Purpose::Other => (with(), t!(self, "roll-other")),
        };
        Headline { lead, detail }
    }

    /// The figure's short name, and whose it is where there could be several.
    pub fn measure(&self, measure: &Measure) -> (String, Option<String>) {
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
            Measure::Score(ability) => (self.short(*ability), None),
            Measure::Save(ability) => (t!(self, "short-save", ability = self.short(*ability)), None),
            Measure::Skill(skill) => (self.of(*skill), None),
            Measure::AttacksPerAction => (t!(self, "short-attacks"), None),
            Measure::Slots(level) => (t!(self, "short-slots", level = level), None),
            Measure::PactSlots => (t!(self, "short-pact-slots"), None),
            Measure::SpellDc(class) => (t!(self, "short-dc"), Some(self.text(class))),
            Measure::Coins(coin) => (self.of(*coin), None),
            Measure::Attuned => (t!(self, "item-attunement"), None),
            Measure::DeathSaveFailures => (t!(self, "print-failures"), Some(t!(self, "print-death-saves"))),
            Measure::Load => (t!(self, "figure-load"), None),
        }
    }

    pub fn reading(&self, reading: &Reading) -> String {
        match reading {
            Reading::Number(value) => number(*value),
            Reading::Between(low, high) => t!(self, "reading-between", low = number(*low), high = number(*high)),
            Reading::Bonus(value) => signed(*value),
            Reading::Formula(plain) => formula(plain),
            Reading::Distance(feet) => self.distance(*feet),
            Reading::Weight(weight) => self.weight(*weight),
        }
    }

    pub fn warning(&self, warning: &Warning) -> Headline {
        let lead = match warning {
            Warning::Problem(problem) => return self.problem(problem),
            Warning::EndsConcentration(spell) => t!(self, "warning-ends-concentration", spell = self.text(spell)),
            Warning::Ends(state) => t!(self, "warning-ends", state = self.text(state)),
            Warning::ConcentrationSave(dc) => t!(self, "warning-concentration-save", dc = dc),
            Warning::Vanishes(creature) => t!(self, "warning-vanishes", creature = self.text(creature)),
            Warning::Falls => t!(self, "warning-falls"),
            Warning::Dies => t!(self, "warning-dies"),
            Warning::Rift => {
                return Headline { lead: t!(self, "warning-rift"), detail: t!(self, "warning-rift-detail") };
            }
            Warning::NeedsAttunement(item) => t!(self, "warning-needs-attunement", item = self.text(item)),
            Warning::Replaces(item) => t!(self, "warning-replaces", item = self.text(item)),
            Warning::Disadvantage(skill) => t!(self, "warning-disadvantage", skill = self.of(*skill)),
        };
        Headline { lead, detail: String::new() }
    }
}
