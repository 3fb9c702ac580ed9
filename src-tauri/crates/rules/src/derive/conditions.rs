//! Whether an effect's conditions hold.

use taverna_api::{
    content::{Access, ArmorCategory, Condition, Fact, WeaponCategory, WeaponKind, WeaponProperty, When},
    stats::Ability,
};

use super::{
    build::{Build, Via},
    numbers::{Numbers, Occasion, Swing},
};

pub(super) enum Standing {
    Holds,
    /// It fails only for a reason worth showing.
    Unmet(Condition),
    Irrelevant,
}

impl Build<'_> {
    /// While entries are still being collected. The validator keeps these conditions from asking about scores.
    pub(super) fn holds_early(&self, when: &[When], via: Via) -> bool {
        when.iter()
            .all(|condition| Judge { build: self, numbers: None, via, on: &Occasion::default() }.holds(condition))
    }
}

impl Numbers<'_> {
    pub fn holds(&self, when: &[When], via: Via, on: &Occasion) -> bool {
        matches!(self.standing(when, via, on), Standing::Holds)
    }

    pub(super) fn standing(&self, when: &[When], via: Via, on: &Occasion) -> Standing {
        let judge = Judge { build: self, numbers: Some(self), via, on };
        let mut standing = Standing::Holds;
        for failed in when.iter().filter(|condition| !judge.holds(condition)) {
            match (failed, &standing) {
                (When::That(_), _) => return Standing::Irrelevant,
                (When::Is(condition), _) if on.swing.is_none() && *condition >= Condition::Melee => {
                    return Standing::Irrelevant;
                }
                (When::Is(condition), Standing::Holds) => standing = Standing::Unmet(*condition),
                (When::Is(_), _) => {}
            }
        }
        standing
    }
}

struct Judge<'a> {
    build: &'a Build<'a>,
    numbers: Option<&'a Numbers<'a>>,
    via: Via<'a>,
    on: &'a Occasion<'a>,
}

fn is_melee(swing: &Swing) -> bool {
    swing.natural.is_none_or(|it| it.reach.is_some()) && swing.weapon().is_none_or(|it| it.kind == WeaponKind::Melee)
}

impl Judge<'_> {
    fn holds(&self, when: &When) -> bool {
        match when {
            When::Is(condition) => self.is(*condition),
            When::That(fact) => self.that(fact),
        }
    }

    fn is(&self, condition: Condition) -> bool {
        let build = self.build;
        let first_class =
            || build.hero.levels.first().zip(self.via.root).is_some_and(|(first, root)| root.is(&first.class));
        let swing = |test: fn(&Swing) -> bool| self.on.swing.is_some_and(test);
        match condition {
            Condition::FirstClass => first_class(),
            Condition::LaterClass => !first_class(),
            Condition::Spellcaster => {
                let is_own = |root: Option<&taverna_api::content::Entry>| root.is_none_or(|root| root.item().is_none());
                !build.casters.is_empty()
                    || build.spells.iter().any(|it| is_own(it.root) && it.access != [Access::List])
            }
            Condition::Armor => build.suit.is_some(),
            Condition::NoArmor => build.suit.is_none(),
            Condition::NoHeavyArmor => build.suit.is_none_or(|suit| suit.armor.category != ArmorCategory::Heavy),
            Condition::Shield => build.shield.is_some(),
            Condition::NoShield => build.shield.is_none(),
            Condition::Melee => swing(is_melee),
            Condition::Ranged => swing(|it| !is_melee(it)),
            Condition::Strength => swing(|it| it.ability == Ability::Str),
            Condition::OneWeaponOneHand => swing(|it| it.alone && !it.two_hands),
            Condition::TwoHands => swing(|it| it.two_hands),
            Condition::Weapon => swing(|it| it.weapon().is_some() || it.natural.is_some()),
            Condition::Unarmed => swing(|it| it.weapon().is_none() && it.natural.is_none()),
            Condition::Simple => {
                swing(|it| it.weapon().is_some_and(|weapon| weapon.category == WeaponCategory::Simple))
            }
        }
    }

    fn that(&self, fact: &Fact) -> bool {
        let (spell, kept) = (self.on.spell.and_then(|spell| spell.spell()), self.on.swing.and_then(|swing| swing.kept));
        let has = |property: WeaponProperty| self.on.swing.and_then(Swing::weapon).is_some_and(|it| it.is(property));
        match fact {
            Fact::Any(conditions) => conditions.iter().any(|it| self.holds(it)),
            Fact::All(conditions) => conditions.iter().all(|it| self.holds(it)),
            Fact::Not(condition) => !self.holds(condition),
            Fact::Has(entry) => self.build.has_or_knows(entry),
            Fact::Trained(training) => self.build.rank(training).is_some(),
            Fact::Score(ability, least) => self.numbers.is_some_and(|it| it.score(*ability).total >= *least),
            Fact::Level(least) => self.via.level >= i32::from(*least),
            Fact::ClassLevel(class, least) => self.build.hero.class_level(class) >= i32::from(*least),
            Fact::Stage(least) => self.via.cast.map_or(1, |cast| cast.level.max(1)) >= *least,
            Fact::With(weapon) => kept.is_some_and(|kept| kept.base.is(weapon) || kept.entry.is(weapon)),
            Fact::Property(property) => has(*property),
            Fact::EveryWeapon(conditions) => {
                self.build.equipped().filter(|it| it.base_facts.weapon.is_some()).all(|kept| {
                    let swing = Swing::plain(kept);
                    let on = Occasion { swing: Some(&swing), ..Occasion::default() };
                    conditions.iter().all(|condition| Judge { on: &on, ..*self }.holds(condition))
                })
            }
            Fact::Spell(wanted) => self.on.spell.is_some_and(|spell| spell.is(wanted)),
            Fact::School(school) => spell.is_some_and(|spell| spell.school == *school),
            Fact::Deals(kind) => spell.is_some_and(|spell| spell.does.damage.iter().any(|it| it.kind == Some(*kind))),
            Fact::CastAs(class) => self.on.class.is_some_and(|it| it.is(class)),
        }
    }
}
