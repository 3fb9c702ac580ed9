//! One attack for each kind of weapon equipped, one for the off hand, and the unarmed strike.

use taverna_api::{
    content::{Condition, Knack, Target, Training, Weapon, WeaponKind, WeaponProperty},
    figure::{CoreRule, Figure, Source},
    sheet::{Attack, AttackId, Damage, Problem},
    stats::{Ability, DamageType, Rank},
    units::Feet,
};

use super::{
    build::{Kept, Swing},
    checks::d20_test,
    fold::Fold,
    numbers::Numbers,
};

#[derive(Clone, Copy)]
struct Wielded<'a> {
    kept: Kept<'a>,
    weapon: &'a Weapon,
}

pub(super) fn attacks(numbers: &Numbers) -> Vec<Attack> {
    let wielded: Vec<_> = wielded(numbers).collect();
    let alone = count(&wielded) == 1;
    let mut attacks = Vec::new();
    for (index, &each) in wielded.iter().enumerate() {
        if !wielded[..index].iter().any(|earlier| earlier.kept.item.entry == each.kept.item.entry) {
            attacks.push(with_weapon(numbers, each, AttackId::Weapon(each.kept.id), alone));
        }
    }
    let light: Vec<_> = wielded
        .into_iter()
        .filter(|each| each.weapon.kind == WeaponKind::Melee && each.weapon.is(WeaponProperty::Light))
        .collect();
    if let Some(&second) = light.last().filter(|_| count(&light) >= 2 && numbers.shield.is_none()) {
        attacks.push(with_weapon(numbers, second, AttackId::OffHand(second.kept.id), false));
    }
    attacks.push(unarmed(numbers));
    attacks
}

pub(super) fn problems(numbers: &Numbers) -> Vec<Problem> {
    let mut problems = Vec::new();
    for each in wielded(numbers) {
        let (item, name) = (each.kept.id, &each.kept.entry.name);
        if each.weapon.is(WeaponProperty::TwoHanded) && numbers.shield.is_some() {
            problems.push(Problem::NeedsTwoHands { item, name: name.clone() });
        }
        if rank(numbers, each).is_none() {
            problems.push(Problem::UntrainedWeapon { item, name: name.clone() });
        }
    }
    problems
}

fn wielded<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = Wielded<'a>> {
    numbers.equipped().filter_map(|kept| Some(Wielded { kept, weapon: kept.entry.item()?.weapon.as_ref()? }))
}

fn count(weapons: &[Wielded]) -> u64 {
    weapons.iter().map(|each| u64::from(each.kept.item.quantity)).sum()
}

fn rank(numbers: &Numbers, Wielded { kept, weapon }: Wielded) -> Option<Rank> {
    numbers.rank(&Training::Weapons(weapon.category)).max(numbers.rank(&Training::Item(kept.item.entry.clone())))
}

fn with_weapon(numbers: &Numbers, wielded: Wielded, id: AttackId, alone: bool) -> Attack {
    let Wielded { kept, weapon } = wielded;
    let melee = weapon.kind == WeaponKind::Melee;
    let two_hands = weapon.is(WeaponProperty::TwoHanded);
    let dexterous = if weapon.is(WeaponProperty::Finesse) {
        numbers.modifier(Ability::Dex) > numbers.modifier(Ability::Str)
    } else {
        !melee
    };
    let ability = if dexterous { Ability::Dex } else { Ability::Str };
    let met = [
        (melee, Condition::Melee),
        (!melee, Condition::Ranged),
        (!dexterous, Condition::Strength),
        (two_hands, Condition::TwoHands),
        (alone && !two_hands, Condition::OneWeaponOneHand),
    ];
    let swing: Vec<_> = met.into_iter().filter_map(|(holds, condition)| holds.then_some(condition)).collect();

    let damage = weapon.damage.as_ref().map(|(amount, kind)| {
        let mut fold = Fold::default();
        fold.base(numbers.base_terms(kept.entry, amount));
        // The off hand adds its modifier only when that is a penalty.
        let modifier = numbers.modifier(ability);
        if !matches!(id, AttackId::OffHand(_)) || modifier < 0 || numbers.has_knack(Knack::OffHandModifier, &swing) {
            fold.add(Source::Modifier(ability), modifier);
        }
        damage(numbers, fold, *kind, &swing)
    });
    Attack {
        id,
        weapon: Some(kept.entry.named()),
        hit: numbers.figure_of_swing(d20_test(numbers, ability, rank(numbers, wielded)), &[Target::Attack], &swing),
        damage,
        reach: melee.then(|| Feet(if weapon.is(WeaponProperty::Reach) { 10 } else { 5 })),
        range: weapon.range,
    }
}

fn unarmed(numbers: &Numbers) -> Attack {
    let swing = &[Condition::Melee, Condition::Strength];
    let mut fold = Fold::from_base(Source::Rule(CoreRule::UnarmedStrike), 1);
    fold.add(Source::Modifier(Ability::Str), numbers.modifier(Ability::Str));
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    Attack {
        id: AttackId::Unarmed,
        weapon: None,
        hit: numbers.figure_of_swing(d20_test(numbers, Ability::Str, Some(Rank::Proficient)), &[Target::Attack], swing),
        damage: Some(damage(numbers, fold, DamageType::Bludgeoning, swing)),
        reach: Some(Feet(5)),
        range: None,
    }
}

fn damage(numbers: &Numbers, fold: Fold, kind: DamageType, swing: Swing) -> Damage {
    let amount = numbers.figure_of_swing(fold, &[Target::Damage], swing);
    let reroll_up_to = if numbers.has_knack(Knack::RerollLowDamage, swing) { 2 } else { 0 };
    Damage { kind, critical: with_dice_doubled(amount.clone()), amount, reroll_up_to }
}

fn with_dice_doubled(mut figure: Figure) -> Figure {
    for dice in figure.terms.iter_mut().filter_map(|term| term.dice.as_mut()).filter(|dice| dice.count > 0) {
        dice.count = dice.count.saturating_mul(2);
    }
    figure
}
