//! The attacks and other abilities of the creature that a hero is.

use smol_str::SmolStr;
use taverna_api::{
    content::{AbilityUse, CreatureAbility, Hurt, Limit, Named, Strike, Target},
    figure::{Figure, Owner, Role, Source, Term},
    sheet::{Attack, AttackId, Damage},
    stats::{Ability, DamageType},
};

use super::{
    attacks,
    build::Shape,
    fold::{Fold, term},
    numbers::{Numbers, Occasion, Swing, modifier_of, source},
};

/// With their positions. A form has no legendary actions.
pub(crate) fn abilities(shape: Shape<'_>) -> impl Iterator<Item = (u8, &CreatureAbility)> {
    (0..=u8::MAX)
        .zip(&shape.facts.abilities)
        .filter(move |(_, it)| shape.form.is_none() || it.used_as != AbilityUse::Legendary)
}

pub(super) fn attacks(numbers: &Numbers, shape: Shape) -> Vec<Attack> {
    let actions = abilities(shape).filter(|(_, it)| it.used_as == AbilityUse::Action && it.limit.is_none());
    actions.filter_map(|(at, ability)| attack(numbers, shape, at, ability)).collect()
}

pub(crate) fn attack(numbers: &Numbers, shape: Shape, at: u8, ability: &CreatureAbility) -> Option<Attack> {
    let (strike, id) = (ability.attack?, AttackId::Natural(at));
    let swing = Swing {
        kept: None,
        natural: Some(strike),
        ability: ability_behind(shape, strike, ability),
        two_hands: false,
        alone: false,
    };
    let swing = Some(&swing).filter(|_| !strike.spell);
    let on = Occasion { swing, owner: Some(Owner::Attack(id)), ..Occasion::default() };
    let damage = ability.damage.split_first().map(|(first, rest)| {
        let mut fold = Fold::default();
        fold.base(vec![Term { kind: None, ..hurt(ability, first, Role::Base) }]);
        rest.iter().for_each(|it| fold.add_term(hurt(ability, it, Role::Bonus), None));
        let amount = numbers.figure_on(fold, &[Target::Damage], &on);
        let (kind, critical) =
            (first.kind.unwrap_or(DamageType::Bludgeoning), attacks::with_dice_doubled(amount.clone()));
        Damage { kind, amount, critical, reroll_up_to: 0 }
    });
    let named = shape.entry.named();
    Some(Attack {
        id,
        weapon: Some(Named { name: ability.name.clone(), ..named }),
        hit: numbers.figure_on(Fold::from_base(source(shape.entry), strike.bonus), &[Target::Attack], &on),
        damage,
        reach: strike.reach,
        range: strike.range,
        critical_from: attacks::critical_from(numbers, &on),
        ammunition: None,
        two_hands: None,
        riders: attacks::riders(numbers, &on),
        more: (ability.save.is_some() || !ability.text.is_empty()).then(|| Box::new(ability.clone())),
    })
}

/// A stat block does not say, but its damage shows it.
fn ability_behind(shape: Shape, strike: Strike, ability: &CreatureAbility) -> Ability {
    let adds = |of| ability.damage.first().is_some_and(|it| it.plus == modifier_of(shape.facts.scores[of]));
    if adds(Ability::Str) || (strike.reach.is_some() && !adds(Ability::Dex)) { Ability::Str } else { Ability::Dex }
}

fn hurt(ability: &CreatureAbility, hurt: &Hurt, role: Role) -> Term {
    Term { dice: hurt.dice, kind: hurt.kind, ..term(Source::Entry(ability.name.clone()), role, hurt.plus) }
}

pub(crate) fn amount(ability: &CreatureAbility, of: &Hurt) -> Figure {
    let mut fold = Fold::default();
    fold.base(vec![Term { kind: None, ..hurt(ability, of, Role::Base) }]);
    fold.finish()
}

/// The id under which its uses are counted, and its limit.
pub(crate) fn limit<'a>(shape: Shape<'a>, ability: &'a CreatureAbility) -> Option<(&'a SmolStr, Limit)> {
    let shared = shape.facts.abilities.iter().find(|it| Some(&it.id) == ability.shares.as_ref());
    let owner = shared.unwrap_or(ability);
    Some((&owner.id, owner.limit?))
}

/// How many are left, and of how many.
pub(crate) fn uses(numbers: &Numbers, shape: Shape, ability: &CreatureAbility) -> Option<(u8, u8)> {
    let (id, limit) = limit(shape, ability)?;
    let most = if let Limit::PerDay(times) = limit { times } else { 1 };
    let spent = shape.form.map_or(&numbers.hero.spent, |(_, form)| &form.spent).get(id).copied().unwrap_or(0);
    Some((most.saturating_sub(spent.try_into().unwrap_or(u8::MAX)), most))
}
