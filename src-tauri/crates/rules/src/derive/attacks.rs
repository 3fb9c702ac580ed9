//! One attack for each kind of weapon equipped, one for the off hand, and the unarmed strike.

use taverna_api::{
    content::{Cost, EffectKind, Entry, Knack, Part, Target, Training, Trait, Weapon, WeaponKind, WeaponProperty},
    figure::{CoreRule, Figure, Owner, Role, Source},
    sheet::{Attack, AttackId, Damage, PowerId, Problem},
    stats::{Ability, DamageType, Edge, Place, Rank, Size},
    units::Feet,
};

use super::{
    build::{Build, Cast, Kept},
    checks::d20_test,
    fold::Fold,
    inventory, natural,
    numbers::{Numbers, Occasion, Swing, reaches},
    resources::power_id,
    spells,
};

#[derive(Clone, Copy)]
struct Wielded<'a> {
    kept: Kept<'a>,
    weapon: &'a Weapon,
}

pub(super) fn attacks(numbers: &Numbers) -> Vec<Attack> {
    if let Some(shape) = numbers.shape {
        return natural::attacks(numbers, shape);
    }
    let wielded: Vec<_> = wielded(numbers).collect();
    let in_hand: Vec<_> = wielded.iter().copied().filter(|it| !it.kept.is_at_the_belt()).collect();
    let mut attacks = Vec::new();
    for (index, &each) in wielded.iter().enumerate() {
        // Magic weapons may differ in attunement and in what is switched on.
        let is_alike =
            |other: &Wielded| other.kept.item.entry == each.kept.item.entry && each.kept.facts.magic.is_none();
        if !wielded[..index].iter().any(is_alike) {
            let alone = count(&in_hand) == 1 && !each.kept.is_at_the_belt();
            attacks.push(attack(numbers, Some(each), AttackId::Weapon(each.kept.id), alone));
        }
    }
    let light: Vec<_> = wielded
        .into_iter()
        .filter(|each| each.weapon.kind == WeaponKind::Melee && each.weapon.is(WeaponProperty::Light))
        .collect();
    if let Some(&second) = light.last().filter(|_| count(&light) >= 2 && numbers.shield.is_none()) {
        attacks.push(attack(numbers, Some(second), AttackId::OffHand(second.kept.id), false));
    }
    attacks.push(attack(numbers, None, AttackId::Unarmed, false));
    attacks
}

pub(super) fn per_action(numbers: &Numbers) -> Figure {
    numbers.figure(Fold::from_base(Source::Rule(CoreRule::Base), 1), &[Target::AttacksPerAction])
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

/// The stacks that a weapon shoots from, the ordinary ones first.
pub(crate) fn ammunition<'a>(numbers: &Numbers<'a>, weapon: &Weapon) -> Option<Vec<Kept<'a>>> {
    let wanted = weapon.ammunition.as_ref()?;
    let carried = numbers.items.iter().copied().filter(|kept| kept.item.place != Place::Chest && kept.base.is(wanted));
    let mut stacks: Vec<_> = carried.collect();
    stacks.sort_by_key(|kept| kept.facts.magic.is_some());
    Some(stacks)
}

/// The lowest face of the d20 that is a critical hit.
pub(super) fn critical_from(numbers: &Numbers, on: &Occasion) -> i32 {
    numbers.figure_on(Fold::from_base(Source::Rule(CoreRule::Base), 20), &[Target::CriticalRange], on).total
}

/// The powers that can add to a hit.
pub(super) fn riders(numbers: &Numbers, on: &Occasion) -> Vec<PowerId> {
    let riders = numbers.powers.iter().filter_map(|held| match &held.effect.kind {
        EffectKind::Action(power) if power.cost == Cost::OnHit => {
            (reaches(held, on) && numbers.holds(&held.effect.when, held.via, on)).then(|| power_id(held, power))
        }
        _ => None,
    });
    riders.collect()
}

pub(crate) fn with_dice_doubled(mut figure: Figure) -> Figure {
    for dice in figure.terms.iter_mut().filter_map(|term| term.dice.as_mut()).filter(|dice| dice.count > 0) {
        dice.count = dice.count.saturating_mul(2);
    }
    figure
}

fn wielded<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = Wielded<'a>> {
    numbers.equipped().filter_map(|kept| Some(Wielded { kept, weapon: kept.base_facts.weapon.as_ref()? }))
}

fn count(weapons: &[Wielded]) -> u64 {
    weapons.iter().map(|each| u64::from(each.kept.item.quantity)).sum()
}

fn rank(numbers: &Numbers, Wielded { kept, weapon }: Wielded) -> Option<Rank> {
    weapon_rank(numbers, kept.base, weapon).max(numbers.rank(&Training::Item(kept.entry.reference())))
}

pub(crate) fn weapon_rank(build: &Build, entry: &Entry, weapon: &Weapon) -> Option<Rank> {
    let names = [entry.reference()].into_iter().chain(weapon.trained_as.iter().cloned());
    names.map(Training::Item).chain([Training::Weapons(weapon.category)]).filter_map(|it| build.rank(&it)).max()
}

/// Of the abilities that the attack may use, the best. The usual one wins a tie, so a rage still adds.
fn swing<'a>(numbers: &Numbers, wielded: Option<Wielded<'a>>, alone: bool) -> Swing<'a> {
    let is = |property| wielded.is_some_and(|it| it.weapon.is(property));
    let gripped = wielded.is_some_and(|it| it.kept.item.two_hands && it.weapon.versatile.is_some());
    let two_hands = is(WeaponProperty::TwoHanded) || gripped && numbers.shield.is_none();
    let ranged = wielded.is_some_and(|it| it.weapon.kind == WeaponKind::Ranged);
    let usual = if ranged { Ability::Dex } else { Ability::Str };
    let swing = Swing { kept: wielded.map(|it| it.kept), natural: None, ability: usual, two_hands, alone };

    let on = Occasion { swing: Some(&swing), ..Occasion::default() };
    let finesse = [Ability::Str, Ability::Dex].into_iter().filter(|_| is(WeaponProperty::Finesse));
    let allowed = numbers.traits(&on).filter_map(|held| match held {
        Trait::AttackWith(ability) => Some(*ability),
        Trait::Knack(Knack::AttackWithSpellAbility) => spells::best_caster(numbers).map(|it| it.casting.ability),
        _ => None,
    });
    let better = |best, other| if numbers.modifier(other) > numbers.modifier(best) { other } else { best };
    Swing { ability: finesse.chain(allowed).fold(usual, better), ..swing }
}

fn attack(numbers: &Numbers, wielded: Option<Wielded>, id: AttackId, alone: bool) -> Attack {
    let swing = swing(numbers, wielded, alone);
    let on = Occasion { swing: Some(&swing), owner: Some(Owner::Attack(id)), ..Occasion::default() };
    let weapon = wielded.map(|it| it.weapon);
    let is = |property| weapon.is_some_and(|weapon| weapon.is(property));

    let mut hit = d20_test(numbers, swing.ability, wielded.map_or(Some(Rank::Proficient), |it| rank(numbers, it)));
    if is(WeaponProperty::Heavy) && inventory::size(numbers) <= Size::Small {
        hit.edge(Source::Rule(CoreRule::Size), Edge::Disadvantage);
    }
    let melee = weapon.is_none_or(|weapon| weapon.kind == WeaponKind::Melee);
    let stacks = weapon.and_then(|weapon| ammunition(numbers, weapon));
    Attack {
        id,
        weapon: wielded.map(|it| it.kept.named(numbers.pack)),
        hit: numbers.figure_on(hit, &[Target::Attack], &on),
        damage: damage(numbers, wielded, id, &swing, &on),
        reach: melee.then(|| Feet(if is(WeaponProperty::Reach) { 10 } else { 5 })),
        range: weapon.and_then(|weapon| weapon.range),
        critical_from: critical_from(numbers, &on),
        ammunition: stacks.map(|stacks| stacks.iter().fold(0, |sum: u32, kept| sum.saturating_add(kept.item.quantity))),
        two_hands: weapon
            .and_then(|it| it.versatile)
            .filter(|_| alone && numbers.shield.is_none())
            .map(|_| swing.two_hands),
        riders: riders(numbers, &on),
        more: None,
    }
}

fn damage(numbers: &Numbers, wielded: Option<Wielded>, id: AttackId, swing: &Swing, on: &Occasion) -> Option<Damage> {
    let (mut fold, kind) = match wielded {
        None => (Fold::from_base(Source::Rule(CoreRule::UnarmedStrike), 1), DamageType::Bludgeoning),
        Some(Wielded { kept, weapon }) => {
            let (amount, kind) = weapon.damage.as_ref()?;
            let versatile = weapon.versatile.filter(|_| swing.two_hands).map(|dice| [Part::Dice(dice)]);
            (numbers.fold_of(kept.base, versatile.as_ref().map_or(&amount[..], |dice| dice), Cast::default()), *kind)
        }
    };
    let traits: Vec<_> = numbers.traits(on).collect();
    let has = |knack| traits.contains(&&Trait::Knack(knack));
    // The off hand adds its modifier only when that is a penalty.
    let modifier = numbers.modifier(swing.ability);
    if !matches!(id, AttackId::OffHand(_)) || modifier < 0 || has(Knack::OffHandModifier) {
        fold.add(Source::Modifier(swing.ability), modifier);
    }
    let mut amount = numbers.figure_on(fold, &[Target::Damage], on);
    if amount.total < 0 && amount.counted().all(|term| term.dice.is_none()) {
        amount.terms.push(super::fold::term(Source::Rule(CoreRule::Minimum), Role::Floor, -amount.total));
        amount.total = 0;
    }

    let mut critical = with_dice_doubled(amount.clone());
    if let Some(dice) = critical.terms.first_mut().and_then(|base| base.dice.as_mut()) {
        let more = numbers.figure_on(Fold::default(), &[Target::CriticalDice], on).total;
        dice.count = dice.count.saturating_add(more.clamp(0, 100) as i16);
    }
    let changed = traits.iter().find_map(|held| if let Trait::DamageAs(kind) = held { Some(*kind) } else { None });
    let reroll_up_to = if has(Knack::RerollLowDamage) { 2 } else { 0 };
    Some(Damage { kind: changed.unwrap_or(kind), amount, critical, reroll_up_to })
}
