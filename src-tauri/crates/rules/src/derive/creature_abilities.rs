//! The attacks and other abilities in a stat block, for a creature or for a hero in a creature's form.

use smol_str::SmolStr;
use taverna_api::{
    figure::{Figure, FigureOwner, Source, Term, TermRole},
    sheet::{Attack, AttackId, Damage},
};
use taverna_content::{
    AbilityLimit, AbilityUse, Cost, CreatureAbility, CreatureAttack, FlatDamage, ForcedSave, NamedEntry, Target,
    stats::{Ability, DamageType},
};

use super::{
    attacks,
    build::CreatureBody,
    fold::{Fold, term},
    numbers::{AttackContext, EvalContext, Numbers, modifier_of, source},
};

/// Returns the abilities with their indices in the stat block. A hero in a form gets no legendary actions.
pub(crate) fn abilities(body: CreatureBody<'_>) -> impl Iterator<Item = (u8, &CreatureAbility)> {
    (0..=u8::MAX)
        .zip(&body.facts.abilities)
        .filter(move |(_, it)| body.form.is_none() || it.used_as != AbilityUse::Legendary)
}

pub(super) fn attacks(numbers: &Numbers, body: CreatureBody) -> Vec<Attack> {
    let actions = abilities(body).filter(|(_, it)| it.used_as == AbilityUse::Action && it.limit.is_none());
    actions.filter_map(|(index, ability)| attack(numbers, body, index, ability)).collect()
}

pub(crate) fn attack(numbers: &Numbers, body: CreatureBody, index: u8, ability: &CreatureAbility) -> Option<Attack> {
    let (strike, id) = (ability.attack?, AttackId::Natural(index));
    let attack_context = context_of(body, index)?;
    let attack_context = Some(&attack_context).filter(|_| !strike.spell);
    let context =
        EvalContext { attack: attack_context, owner: Some(FigureOwner::Attack(id)), ..EvalContext::default() };
    let damage = ability.damage.split_first().map(|(first, rest)| {
        let mut fold = Fold::default();
        fold.add_base(vec![Term { kind: None, ..damage_term(ability, first, TermRole::Base) }]);
        rest.iter().for_each(|it| fold.add_term(damage_term(ability, it, TermRole::Bonus), None));
        let amount = numbers.figure_in_context(fold, &[Target::Damage], &context);
        let (kind, critical) =
            (first.kind.unwrap_or(DamageType::Bludgeoning), attacks::with_dice_doubled(amount.clone()));
        Damage { kind, amount, critical, reroll_up_to: 0, least_face: 0 }
    });
    let named = body.entry.named();
    Some(Attack {
        id,
        weapon: Some(NamedEntry { name: ability.name.clone(), ..named }),
        hit: numbers.figure_in_context(Fold::from_base(source(body.entry), strike.bonus), &[Target::Attack], &context),
        damage,
        reach: strike.reach,
        range: strike.range,
        critical_from: attacks::critical_from(numbers, &context),
        ammunition: None,
        needs_loading: false,
        two_hands: None,
        riders: attacks::powers_after(numbers, &context, Cost::OnHit),
        switches: attacks::switches(numbers, &context),
        after_a_miss: attacks::powers_after(numbers, &context, Cost::OnMiss),
        cost: Cost::Action,
        mastery: None,
        more: (ability.save.is_some() || !ability.text.is_empty()).then(|| Box::new(ability.clone())),
    })
}

pub(super) fn context_of<'a>(body: CreatureBody, index: u8) -> Option<AttackContext<'a>> {
    let ability = body.facts.abilities.get(usize::from(index))?;
    let strike = ability.attack?;
    Some(AttackContext {
        item: None,
        natural_attack: Some(strike),
        ammunition: None,
        ability: infer_attack_ability(body, strike, ability),
        two_hands: false,
        is_only_weapon: false,
    })
}

/// Infers whether an attack uses Strength or Dexterity. A stat block does not say, but the damage bonus shows it.
fn infer_attack_ability(body: CreatureBody, strike: CreatureAttack, ability: &CreatureAbility) -> Ability {
    let adds_modifier_of =
        |score| ability.damage.first().is_some_and(|it| it.plus == modifier_of(body.facts.scores[score]));
    if adds_modifier_of(Ability::Str) || (strike.reach.is_some() && !adds_modifier_of(Ability::Dex)) {
        Ability::Str
    } else {
        Ability::Dex
    }
}

fn damage_term(ability: &CreatureAbility, damage: &FlatDamage, role: TermRole) -> Term {
    Term { dice: damage.dice, kind: damage.kind, ..term(Source::Entry(ability.name.clone()), role, damage.plus) }
}

pub(crate) fn amount_figure(ability: &CreatureAbility, amount: &FlatDamage) -> Figure {
    let mut fold = Fold::default();
    fold.add_base(vec![Term { kind: None, ..damage_term(ability, amount, TermRole::Base) }]);
    fold.finish()
}

/// Returns the id under which an ability's uses are counted, and its limit. Several abilities may share both.
pub(crate) fn usage_limit<'a>(
    body: CreatureBody<'a>,
    ability: &'a CreatureAbility,
) -> Option<(&'a SmolStr, AbilityLimit)> {
    let shared = body.facts.abilities.iter().find(|it| Some(&it.id) == ability.shares.as_ref());
    let owner = shared.unwrap_or(ability);
    Some((&owner.id, owner.limit?))
}

/// Returns how many uses of an ability are left, and the maximum.
pub(crate) fn uses_left(numbers: &Numbers, body: CreatureBody, ability: &CreatureAbility) -> Option<(u8, u8)> {
    let (id, limit) = usage_limit(body, ability)?;
    let max = if let AbilityLimit::PerDay(times) = limit { times } else { 1 };
    let spent = body.form.map_or(&numbers.hero.spent, |(_, form)| &form.spent).get(id).copied().unwrap_or(0);
    Some((max.saturating_sub(spent.try_into().unwrap_or(u8::MAX)), max))
}

/// Returns the DC of a creature's save. A creature that depends on its summoner uses the summoner's.
pub(crate) fn save_dc(numbers: &Numbers, save: &ForcedSave) -> i32 {
    numbers.hero.summoning.and_then(|it| it.dc).map_or(save.dc, i32::from)
}
