//! Checks the `when` conditions of effects. These are unrelated to D&D's conditions, such as being prone.

use taverna_api::action::SaveResult;
use taverna_content::{
    ArmorCategory, CastingTime, Circumstance, Duration, Predicate, SpellAccess, SpellFacts, SpellRange, Trait,
    WeaponCategory, WeaponKind, WeaponProperty, When, stats::Ability,
};

use super::{
    build::{Build, Provenance},
    hit_points,
    numbers::{AttackContext, DamageFacts, EvalContext, Numbers},
    resources, speed,
};
use crate::Hero;

pub(super) enum ConditionResult {
    Holds,
    /// The effect does not apply, and the explanation shows this condition as the reason.
    Unmet(Circumstance),
    /// The effect does not apply, and is left out of the explanation.
    Irrelevant,
}

impl Build<'_> {
    /// Checks conditions while entries are still being collected. The pack validator keeps such conditions from
    /// depending on scores, which are not known yet.
    pub(super) fn conditions_hold_while_collecting(&self, when: &[When], provenance: Provenance) -> bool {
        when.iter().all(|condition| {
            ConditionChecker { build: self, numbers: None, provenance, context: &EvalContext::default() }
                .holds(condition)
        })
    }
}

impl Numbers<'_> {
    pub fn conditions_hold(&self, when: &[When], provenance: Provenance, context: &EvalContext) -> bool {
        matches!(self.check_conditions(when, provenance, context), ConditionResult::Holds)
    }

    pub(super) fn check_conditions(
        &self,
        when: &[When],
        provenance: Provenance,
        context: &EvalContext,
    ) -> ConditionResult {
        let checker = ConditionChecker { build: self, numbers: Some(self), provenance, context };
        let mut result = ConditionResult::Holds;
        for failed in when.iter().filter(|condition| !checker.holds(condition)) {
            match (failed, &result) {
                (When::That(_), _) => return ConditionResult::Irrelevant,
                (When::Is(condition), _) if context.attack.is_none() && condition.is_about_an_attack() => {
                    return ConditionResult::Irrelevant;
                }
                (When::Is(condition), ConditionResult::Holds) => result = ConditionResult::Unmet(*condition),
                (When::Is(_), _) => {}
            }
        }
        result
    }
}

struct ConditionChecker<'a> {
    build: &'a Build<'a>,
    numbers: Option<&'a Numbers<'a>>,
    provenance: Provenance<'a>,
    context: &'a EvalContext<'a>,
}

/// Returns the damage to the hero's form, or else to its own body.
fn damage_taken(hero: &Hero) -> i32 {
    hero.form_with_hit_points().map_or(hero.damage, |(_, form)| form.damage)
}

fn is_melee(attack: &AttackContext) -> bool {
    attack.natural_attack.is_none_or(|it| it.reach.is_some())
        && attack.weapon().is_none_or(|it| it.kind == WeaponKind::Melee)
}

impl ConditionChecker<'_> {
    fn holds(&self, when: &When) -> bool {
        match when {
            When::Is(condition) => self.condition_holds(*condition),
            When::That(fact) => self.fact_holds(fact),
        }
    }

    fn condition_holds(&self, condition: Circumstance) -> bool {
        let build = self.build;
        let first_class =
            || build.hero.levels.first().zip(self.provenance.root).is_some_and(|(first, root)| root.is(&first.class));
        let attack_is = |test: fn(&AttackContext) -> bool| self.context.attack.is_some_and(test);
        let damage_is = |test: fn(&DamageFacts) -> bool| self.context.damage.is_some_and(test);
        let spell_is =
            |test: &dyn Fn(&SpellFacts) -> bool| self.context.spell.and_then(|it| it.spell()).is_some_and(test);
        let (hero, turn) = (build.hero, &build.hero.turn);
        let lost = || damage_taken(hero);
        match condition {
            Circumstance::InFight => turn.round > 0,
            Circumstance::FirstRound => turn.round == 1,
            Circumstance::Concentrating => hero.concentration.is_some(),
            Circumstance::Idle => turn.fought_in.is_none_or(|round| round < turn.round),
            Circumstance::Bloodied => {
                self.numbers.is_some_and(|it| lost().saturating_mul(2) >= hit_points::maximum(it).total())
            }
            Circumstance::AtZero => self.numbers.is_some_and(|it| lost() >= hit_points::maximum(it).total()),
            Circumstance::Immobile => self.numbers.is_some_and(|it| speed::walking(it).total() <= 0),
            Circumstance::MundaneWeapon => attack_is(|it| it.item.is_some_and(|owned| owned.facts.magic.is_none())),
            Circumstance::SpellWithSave => spell_is(&|it| it.does.save.is_some()),
            Circumstance::SpellWithDamage => spell_is(&|it| !it.does.damage.is_empty()),
            Circumstance::SpellOnOneTarget => spell_is(&|it| {
                let beams = it.does.beams.as_ref().zip(self.numbers);
                let beams = beams.map_or(1, |(beams, numbers)| numbers.evaluate_flat(beams, self.context.cast));
                it.area.is_none() && it.range != SpellRange::Caster && beams <= 1
            }),
            Circumstance::SpellWithRange => {
                spell_is(&|it| matches!(it.range, SpellRange::Touch | SpellRange::Feet(_) | SpellRange::Miles(_)))
            }
            Circumstance::SpellOfOneAction => spell_is(&|it| it.time == CastingTime::Action),
            Circumstance::LastingSpell => {
                spell_is(&|it| !matches!(it.duration, Duration::Instant | Duration::Rounds(..10)))
            }
            Circumstance::Pressed => turn.pressed,
            Circumstance::Moved => turn.moved.0 > 0,
            Circumstance::Inspired => hero.inspiration > 0,
            Circumstance::InForm => hero.form().is_some(),
            Circumstance::Mastered => self.context.attack.and_then(|it| build.mastery_of(it.item?)).is_some(),
            Circumstance::Hurt => lost() > 0,
            Circumstance::TemporaryHitPoints => hero.temporary > 0,
            Circumstance::Critical => damage_is(|it| it.critical),
            Circumstance::Magical => damage_is(|it| it.magical),
            Circumstance::Untyped => damage_is(|it| it.kind.is_none()),
            Circumstance::WithSave => damage_is(|it| it.save.is_some()),
            Circumstance::Saved => damage_is(|it| it.save.is_some_and(|save| save.result == SaveResult::Passed)),
            Circumstance::FirstClass => first_class(),
            Circumstance::LaterClass => !first_class(),
            Circumstance::Spellcaster => {
                let is_not_item = |root: Option<&taverna_content::Entry>| root.is_none_or(|root| root.item().is_none());
                !build.casters.is_empty()
                    || build.spells.iter().any(|it| is_not_item(it.root) && it.access != [SpellAccess::List])
            }
            Circumstance::Armor => build.body_armor.is_some(),
            Circumstance::NoArmor => build.body_armor.is_none(),
            Circumstance::NoHeavyArmor => {
                build.body_armor.is_none_or(|worn| worn.armor.category != ArmorCategory::Heavy)
            }
            Circumstance::Shield => build.shield.is_some(),
            Circumstance::NoShield => build.shield.is_none(),
            Circumstance::Melee => attack_is(is_melee),
            Circumstance::Ranged => attack_is(|it| !is_melee(it)),
            Circumstance::Strength => attack_is(|it| it.ability == Ability::Str),
            Circumstance::OneWeaponOneHand => attack_is(|it| it.is_only_weapon && !it.two_hands),
            Circumstance::TwoHands => attack_is(|it| it.two_hands),
            Circumstance::Weapon => attack_is(|it| it.weapon().is_some() || it.natural_attack.is_some()),
            Circumstance::Unarmed => attack_is(|it| it.weapon().is_none() && it.natural_attack.is_none()),
            Circumstance::Simple => {
                attack_is(|it| it.weapon().is_some_and(|weapon| weapon.category == WeaponCategory::Simple))
            }
        }
    }

    fn fact_holds(&self, fact: &Predicate) -> bool {
        let (spell, owned) =
            (self.context.spell.and_then(|spell| spell.spell()), self.context.attack.and_then(|attack| attack.item));
        let has_property = |property: WeaponProperty| {
            self.context.attack.and_then(AttackContext::weapon).is_some_and(|it| it.has_property(property))
        };
        match fact {
            Predicate::Any(conditions) => conditions.iter().any(|it| self.holds(it)),
            Predicate::All(conditions) => conditions.iter().all(|it| self.holds(it)),
            Predicate::Not(condition) => !self.holds(condition),
            Predicate::Has(entry) => self.build.has_or_knows(entry),
            Predicate::On(entry) => self.build.entries.iter().any(|(other, _)| other.is(entry)),
            Predicate::Immune(entry) => self.numbers.is_some_and(|numbers| {
                numbers.traits(&EvalContext::default()).any(|it| matches!(it, Trait::ImmuneTo(other) if other == entry))
            }),
            Predicate::Trained(training) => self.build.rank(training).is_some(),
            Predicate::Score(ability, min) => self.numbers.is_some_and(|it| it.score(*ability).total() >= *min),
            Predicate::Level(min) => self.provenance.level >= i32::from(*min),
            Predicate::ClassLevel(class, min) => self.build.hero.class_level(class) >= i32::from(*min),
            Predicate::Stage(min) => self.provenance.cast.map_or(1, |cast| cast.level.max(1)) >= *min,
            Predicate::With(weapon) => owned.is_some_and(|owned| owned.base.is(weapon) || owned.entry.is(weapon)),
            Predicate::Property(property) => has_property(*property),
            Predicate::EveryWeapon(conditions) => {
                self.build.equipped().filter(|it| it.base_facts.weapon.is_some()).all(|owned| {
                    let attack = AttackContext::for_weapon(owned);
                    let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
                    conditions.iter().all(|condition| ConditionChecker { context: &context, ..*self }.holds(condition))
                })
            }
            Predicate::Spell(wanted) => self.context.spell.is_some_and(|spell| spell.is(wanted)),
            Predicate::SpellLevels(lowest, highest) => spell.is_some_and(|it| (*lowest..=*highest).contains(&it.level)),
            Predicate::SlotLevels(lowest, highest) => {
                self.context.cast.with_slot && (*lowest..=*highest).contains(&self.context.cast.level)
            }
            Predicate::Prepared(spell) => {
                self.build.has_or_knows(spell) || self.build.hero.prepared.values().any(|it| it.contains(spell))
            }
            Predicate::HitPointsAtMost(most) => self
                .numbers
                .is_some_and(|it| hit_points::maximum(it).total().saturating_sub(damage_taken(it.hero)) <= *most),
            Predicate::School(school) => spell.is_some_and(|spell| spell.school == *school),
            Predicate::Deals(kind) => {
                spell.is_some_and(|spell| spell.does.damage.iter().any(|it| it.kind == Some(*kind)))
            }
            Predicate::Damage(kind) => self.context.damage.is_some_and(|it| it.kind == Some(*kind)),
            Predicate::DamageAtLeast(min) => self.context.damage.is_some_and(|it| it.amount >= *min),
            Predicate::SaveForHalf(ability) => {
                self.context.damage.and_then(|it| it.save).is_some_and(|save| save.half && save.ability == *ability)
            }
            Predicate::OutOf(id) => self.numbers.zip(self.provenance.root).is_some_and(|(numbers, root)| {
                let id = resources::resource_id(root, self.provenance.item, id);
                // Listing the pools is slow, and seldom needed.
                numbers.hero.spent.contains_key(&id)
                    && resources::resources(numbers).iter().any(|pool| pool.id == id && pool.left == 0)
            }),
            Predicate::Spent(id) => self.provenance.root.is_some_and(|root| {
                self.build.hero.spent.contains_key(&resources::resource_id(root, self.provenance.item, id))
            }),
            Predicate::CastAs(class) => self.context.class.is_some_and(|it| it.is(class)),
        }
    }
}
