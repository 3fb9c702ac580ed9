//! The ability scores, proficiency bonus and carried weight, from which every other figure is computed.

use std::ops::Deref;

use strum::VariantArray;
use taverna_api::{
    action::DamageSave,
    figure::{CoreRule, Figure, FigureOwner, Source, TermRole},
    ids::ItemId,
};
use taverna_content::{
    CreatureAttack, EffectKind, Entry, Knack, Target, Trait, Weapon,
    stats::{Ability, DamageType, Rank},
};

use super::{
    build::{Build, CastContext, OwnedItem, SourcedEffect},
    fold::{Fold, term},
    inventory::InventoryWeights,
};

/// The score above which chosen increases have no effect.
pub(crate) const SCORE_LIMIT: i32 = 20;

/// A [`Build`] together with the numbers that every other figure depends on.
pub(crate) struct Numbers<'a> {
    build: &'a Build<'a>,
    scores: [Figure; 6],
    pub proficiency: Figure,
    pub load: InventoryWeights,
}

/// The attack, spell or other subject for which a figure is computed. The default is for a figure of the hero alone.
#[derive(Clone, Default)]
pub(crate) struct EvalContext<'a> {
    pub attack: Option<&'a AttackContext<'a>>,
    pub spell: Option<&'a Entry>,
    /// The class as which the spell is cast.
    pub class: Option<&'a Entry>,
    pub cast: CastContext,
    pub owner: Option<FigureOwner>,
    /// The damage of a trigger's moment.
    pub damage: Option<&'a DamageFacts>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct DamageFacts {
    pub amount: i32,
    pub kind: Option<DamageType>,
    pub critical: bool,
    pub magical: bool,
    pub save: Option<DamageSave>,
}

/// One weapon attack or unarmed strike.
#[derive(Clone, Copy)]
pub(crate) struct AttackContext<'a> {
    pub item: Option<OwnedItem<'a>>,
    /// A creature's natural attack, which counts as a weapon attack although it has no weapon.
    pub natural_attack: Option<CreatureAttack>,
    /// The stack of ammunition that is shot.
    pub ammunition: Option<ItemId>,
    pub ability: Ability,
    pub two_hands: bool,
    /// Whether the weapon is the only one in hand.
    pub is_only_weapon: bool,
}

impl<'a> AttackContext<'a> {
    /// Returns a context for checking conditions on the weapon itself, regardless of how it is wielded.
    pub fn for_weapon(item: OwnedItem<'a>) -> Self {
        Self {
            item: Some(item),
            natural_attack: None,
            ammunition: None,
            ability: Ability::Str,
            two_hands: false,
            is_only_weapon: false,
        }
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.item?.base_facts.weapon.as_ref()
    }
}

impl<'a> Deref for Numbers<'a> {
    type Target = Build<'a>;

    fn deref(&self) -> &Build<'a> {
        self.build
    }
}

pub fn modifier_of(score: i32) -> i32 {
    score.div_euclid(2) - 5
}

pub(crate) fn source(entry: &Entry) -> Source {
    Source::Entry(entry.name.clone())
}

impl<'a> Numbers<'a> {
    pub fn new(build: &'a Build<'a>) -> Self {
        // The pack validator keeps scores and proficiency from depending on each other, so nothing reads these
        // placeholders.
        let mut numbers = Self {
            build,
            scores: Default::default(),
            proficiency: Figure::default(),
            load: InventoryWeights::compute(build),
        };
        for &ability in Ability::VARIANTS {
            let mut fold = match build.creature_body.filter(|body| body.replaces_score(ability)) {
                Some(body) => Fold::from_base(source(body.entry), body.facts.scores[ability]),
                None => Fold::from_base(Source::Rule(CoreRule::BaseScore), build.hero.scores[ability]),
            };
            let increases: Vec<_> = build.increases.iter().filter(|it| it.ability == ability).collect();
            for same_origin in
                increases.chunk_by(|a, b| a.origin.map(std::ptr::from_ref) == b.origin.map(std::ptr::from_ref))
            {
                let origin = same_origin[0].origin.map_or(Source::Rule(CoreRule::Granted), source);
                fold.add_term(term(origin, TermRole::Bonus, same_origin.len() as i32), Some(same_origin[0].up_to));
            }
            numbers.scores[ability as usize] = numbers.figure(fold, &[Target::Score(ability)]);
        }
        let by_level = 2 + (build.hero.level().max(1) - 1) / 4;
        numbers.proficiency =
            numbers.figure(Fold::from_base(Source::Rule(CoreRule::Level), by_level), &[Target::Proficiency]);
        numbers
    }

    pub fn score(&self, ability: Ability) -> &Figure {
        &self.scores[ability as usize]
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier_of(self.score(ability).total())
    }

    /// Returns the ability with the highest modifier. The first one wins a tie.
    pub fn best_ability(&self, abilities: &[Ability]) -> Option<Ability> {
        abilities.iter().copied().rev().max_by_key(|it| self.modifier(*it))
    }

    pub fn add_proficiency(&self, fold: &mut Fold, rank: Option<Rank>) {
        let Some(rank) = rank else { return };
        let bonus = self.proficiency.total();
        let value = match rank {
            Rank::Half => bonus / 2,
            Rank::HalfUp => bonus - bonus / 2,
            Rank::Proficient => bonus,
            Rank::Expert => bonus.saturating_mul(2),
        };
        fold.add(Source::Proficiency(rank), value);
    }

    /// Returns the traits whose conditions hold.
    pub fn traits(&self, context: &EvalContext) -> impl Iterator<Item = &'a Trait> {
        self.sourced_traits(context).map(|(_, granted)| granted)
    }

    pub fn sourced_traits(&self, context: &EvalContext) -> impl Iterator<Item = (&'a SourcedEffect<'a>, &'a Trait)> {
        let holds = |sourced: &&SourcedEffect| self.conditions_hold(&sourced.effect.when, sourced.provenance, context);
        self.build.traits.iter().filter(holds).flat_map(move |sourced| {
            let traits = if let EffectKind::Trait { traits } = &sourced.effect.kind { &traits[..] } else { &[] };
            let applying = traits.iter().filter(move |it| !is_about_attacks(it) || applies_to_attack(sourced, context));
            applying.map(move |granted| (sourced, granted))
        })
    }

    pub fn has_knack(&self, knack: Knack) -> bool {
        self.knack_source(knack).is_some()
    }

    /// Returns the effect that gives the hero a knack.
    pub fn knack_source(&self, knack: Knack) -> Option<&'a SourcedEffect<'a>> {
        let context = EvalContext::default();
        self.sourced_traits(&context).find(|(_, granted)| **granted == Trait::Knack(knack)).map(|(sourced, _)| sourced)
    }
}

/// Returns whether an effect applies to the attack in `context`. The effects of a weapon or of
/// ammunition apply only to the attacks that use it.
pub(crate) fn applies_to_attack(sourced: &SourcedEffect, context: &EvalContext) -> bool {
    let is_used_in =
        |attack: &AttackContext| [attack.item.map(|it| it.id), attack.ammunition].contains(&sourced.provenance.item);
    !sourced.provenance.is_weapon || context.attack.is_some_and(is_used_in)
}

fn is_about_attacks(hero_trait: &Trait) -> bool {
    use Knack::{AttackWithSpellAbility, DamageDiceAtLeastThree, FreeOffHand, OffHandModifier, RerollLowDamage};
    matches!(hero_trait, Trait::AttackWith(_) | Trait::DamageAs(_))
        || matches!(hero_trait, Trait::Knack(RerollLowDamage | OffHandModifier | AttackWithSpellAbility))
        || matches!(hero_trait, Trait::Knack(DamageDiceAtLeastThree | FreeOffHand | Knack::AttackOnlyWithSpellAbility))
}
