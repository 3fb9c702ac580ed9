//! A hero's attacks: one for each kind of weapon equipped, one for the off hand, and the unarmed strike.

use taverna_api::{
    figure::{CoreRule, Figure, FigureOwner, Source, TermRole},
    sheet::{Attack, AttackId, Damage, PowerId, Problem},
};
use taverna_content::{
    AmountPart, Cost, EffectKind, Entry, Knack, Target, Training, Trait, Weapon, WeaponKind, WeaponProperty,
    stats::{Ability, DamageType, Edge, Rank, Size},
    units::Feet,
};

use super::{
    ammunition::{self, Load},
    build::{Build, CastContext, OwnedItem},
    checks::d20_test,
    creature_abilities,
    fold::Fold,
    inventory,
    numbers::{AttackContext, EvalContext, Numbers, applies_to_attack},
    resources::power_id,
    spells,
};

#[derive(Clone, Copy)]
struct Wielded<'a> {
    owned: OwnedItem<'a>,
    weapon: &'a Weapon,
}

pub(super) fn attacks(numbers: &Numbers) -> Vec<Attack> {
    if let Some(body) = numbers.creature_body {
        return creature_abilities::attacks(numbers, body);
    }
    let wielded: Vec<_> = wielded(numbers).collect();
    let in_hand: Vec<_> = wielded.iter().copied().filter(|it| !it.owned.is_thrown_stack()).collect();
    let mut attacks = Vec::new();
    for (index, &current) in wielded.iter().enumerate() {
        // Magic weapons are listed separately, since two of a kind may differ in attunement and in their active states.
        let is_duplicate =
            |other: &Wielded| other.owned.item.entry == current.owned.item.entry && current.owned.facts.magic.is_none();
        if !wielded[..index].iter().any(is_duplicate) {
            let is_only_weapon = total_quantity(&in_hand) == 1 && !current.owned.is_thrown_stack();
            let loads = ammunition::loads(numbers, current.weapon);
            for index in 0..u8::try_from(loads.len()).unwrap_or(u8::MAX).max(1) {
                let id = if index == 0 {
                    AttackId::Weapon(current.owned.id)
                } else {
                    AttackId::Shot(current.owned.id, index)
                };
                attacks.push(attack(numbers, Some(current), id, is_only_weapon, loads.get(usize::from(index))));
            }
        }
    }
    let light: Vec<_> = wielded
        .into_iter()
        .filter(|current| {
            current.weapon.kind == WeaponKind::Melee && current.weapon.has_property(WeaponProperty::Light)
        })
        .collect();
    if let Some(&second) = light.last().filter(|_| total_quantity(&light) >= 2 && numbers.shield.is_none()) {
        attacks.push(attack(numbers, Some(second), AttackId::OffHand(second.owned.id), false, None));
    }
    attacks.push(attack(numbers, None, AttackId::Unarmed, false, None));
    attacks
}

pub(super) fn per_action(numbers: &Numbers) -> Figure {
    numbers.figure(Fold::from_base(Source::Rule(CoreRule::Base), 1), &[Target::AttacksPerAction])
}

pub(super) fn problems(numbers: &Numbers) -> Vec<Problem> {
    let mut problems = Vec::new();
    for equipped in wielded(numbers) {
        let (item, name) = (equipped.owned.id, &equipped.owned.entry.name);
        if equipped.weapon.has_property(WeaponProperty::TwoHanded) && numbers.shield.is_some() {
            problems.push(Problem::NeedsTwoHands { item, name: name.clone() });
        }
        if rank(numbers, equipped).is_none() {
            problems.push(Problem::UntrainedWeapon { item, name: name.clone() });
        }
    }
    problems
}

/// Returns the context of one of the hero's attacks, for checking a trigger's conditions.
pub(crate) fn context_of<'a>(numbers: &Numbers<'a>, id: AttackId) -> Option<AttackContext<'a>> {
    let item = match id {
        AttackId::Unarmed => return Some(build_attack_context(numbers, None, false)),
        AttackId::Natural(index) => return creature_abilities::context_of(numbers.creature_body?, index),
        AttackId::Weapon(item) | AttackId::Shot(item, _) | AttackId::OffHand(item) => item,
    };
    let in_hand: Vec<_> = wielded(numbers).filter(|it| !it.owned.is_thrown_stack()).collect();
    let used = wielded(numbers).find(|it| it.owned.id == item)?;
    Some(build_attack_context(numbers, Some(used), total_quantity(&in_hand) == 1))
}

/// Returns the lowest face of the d20 that is a critical hit.
pub(super) fn critical_from(numbers: &Numbers, context: &EvalContext) -> i32 {
    numbers
        .figure_in_context(Fold::from_base(Source::Rule(CoreRule::Base), 20), &[Target::CriticalRange], context)
        .total()
}

/// Returns the powers that can be added to a hit.
pub(super) fn riders(numbers: &Numbers, context: &EvalContext) -> Vec<PowerId> {
    let riders = numbers.powers.iter().filter_map(|sourced| match &sourced.effect.kind {
        EffectKind::Action(power) if power.cost == Cost::OnHit => (applies_to_attack(sourced, context)
            && numbers.conditions_hold(&sourced.effect.when, sourced.provenance, context))
        .then(|| power_id(sourced, power)),
        _ => None,
    });
    riders.collect()
}

pub(crate) fn with_dice_doubled(mut figure: Figure) -> Figure {
    figure.edit_terms(|terms| {
        for dice in terms.iter_mut().filter_map(|term| term.dice.as_mut()).filter(|dice| dice.count > 0) {
            dice.count = dice.count.saturating_mul(2);
        }
    });
    figure
}

fn wielded<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = Wielded<'a>> {
    numbers.equipped().filter_map(|owned| Some(Wielded { owned, weapon: owned.base_facts.weapon.as_ref()? }))
}

fn total_quantity(weapons: &[Wielded]) -> u64 {
    weapons.iter().map(|equipped| u64::from(equipped.owned.item.quantity)).sum()
}

fn rank(numbers: &Numbers, Wielded { owned, weapon }: Wielded) -> Option<Rank> {
    weapon_rank(numbers, owned.base, weapon).max(numbers.rank(&Training::Item(owned.entry.reference())))
}

pub(crate) fn weapon_rank(build: &Build, entry: &Entry, weapon: &Weapon) -> Option<Rank> {
    let names = [entry.reference()].into_iter().chain(weapon.trained_as.iter().cloned());
    names.map(Training::Item).chain([Training::Weapons(weapon.category)]).filter_map(|it| build.rank(&it)).max()
}

/// Builds an attack's context with the best of the abilities that it may use. The usual ability wins a tie, so that
/// Rage still adds its damage.
fn build_attack_context<'a>(
    numbers: &Numbers,
    wielded: Option<Wielded<'a>>,
    is_only_weapon: bool,
) -> AttackContext<'a> {
    let has_property = |property| wielded.is_some_and(|it| it.weapon.has_property(property));
    let gripped = wielded.is_some_and(|it| it.owned.item.two_hands && it.weapon.versatile.is_some());
    let two_hands = has_property(WeaponProperty::TwoHanded) || gripped && numbers.shield.is_none();
    let ranged = wielded.is_some_and(|it| it.weapon.kind == WeaponKind::Ranged);
    let usual = if ranged { Ability::Dex } else { Ability::Str };
    let attack = AttackContext {
        item: wielded.map(|it| it.owned),
        natural_attack: None,
        ammunition: None,
        ability: usual,
        two_hands,
        is_only_weapon,
    };

    let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
    let finesse = [Ability::Str, Ability::Dex].into_iter().filter(|_| has_property(WeaponProperty::Finesse));
    let allowed = numbers.sourced_traits(&context).filter_map(|(sourced, hero_trait)| match hero_trait {
        Trait::AttackWith(ability) => Some(*ability),
        Trait::Knack(Knack::AttackWithSpellAbility) => {
            let as_cast = sourced.provenance.cast.and_then(|cast| cast.ability);
            as_cast.or_else(|| spells::best_caster(numbers).map(|it| it.casting.ability))
        }
        _ => None,
    });
    let better = |best, other| if numbers.modifier(other) > numbers.modifier(best) { other } else { best };
    AttackContext { ability: finesse.chain(allowed).fold(usual, better), ..attack }
}

fn attack(
    numbers: &Numbers,
    wielded: Option<Wielded>,
    id: AttackId,
    is_only_weapon: bool,
    load: Option<&Load>,
) -> Attack {
    let attack_context =
        AttackContext { ammunition: load.map(|it| it.stack), ..build_attack_context(numbers, wielded, is_only_weapon) };
    let context =
        EvalContext { attack: Some(&attack_context), owner: Some(FigureOwner::Attack(id)), ..EvalContext::default() };
    let weapon = wielded.map(|it| it.weapon);
    let has_property = |property| weapon.is_some_and(|weapon| weapon.has_property(property));

    let mut hit =
        d20_test(numbers, attack_context.ability, wielded.map_or(Some(Rank::Proficient), |it| rank(numbers, it)));
    if has_property(WeaponProperty::Heavy) && inventory::size(numbers) <= Size::Small {
        hit.add_edge(Source::Rule(CoreRule::Size), Edge::Disadvantage);
    }
    let melee = weapon.is_none_or(|weapon| weapon.kind == WeaponKind::Melee);
    let named = wielded.map(|it| it.owned.named(numbers.pack));
    Attack {
        id,
        weapon: named.map(|weapon| load.into_iter().fold(weapon, |weapon, load| load.added_to_name(weapon))),
        hit: numbers.figure_in_context(hit, &[Target::Attack], &context),
        damage: damage(numbers, wielded, id, &attack_context, &context),
        reach: melee.then(|| Feet(if has_property(WeaponProperty::Reach) { 10 } else { 5 })),
        range: weapon.and_then(|weapon| weapon.range),
        critical_from: critical_from(numbers, &context),
        ammunition: weapon.and_then(|it| it.ammunition.as_ref()).map(|_| load.map_or(0, |it| it.count)),
        two_hands: weapon
            .and_then(|it| it.versatile)
            .filter(|_| is_only_weapon && numbers.shield.is_none())
            .map(|_| attack_context.two_hands),
        riders: riders(numbers, &context),
        more: None,
    }
}

fn damage(
    numbers: &Numbers,
    wielded: Option<Wielded>,
    id: AttackId,
    attack: &AttackContext,
    context: &EvalContext,
) -> Option<Damage> {
    let (mut fold, kind) = match wielded {
        None => (Fold::from_base(Source::Rule(CoreRule::UnarmedStrike), 1), DamageType::Bludgeoning),
        Some(Wielded { owned, weapon }) => {
            let (amount, kind) = weapon.damage.as_ref()?;
            let versatile = weapon.versatile.filter(|_| attack.two_hands).map(|dice| [AmountPart::Dice(dice)]);
            (
                numbers.fold_from_amount(
                    owned.base,
                    versatile.as_ref().map_or(&amount[..], |dice| dice),
                    CastContext::default(),
                ),
                *kind,
            )
        }
    };
    let traits: Vec<_> = numbers.traits(context).collect();
    let has = |knack| traits.contains(&&Trait::Knack(knack));
    // The off hand adds its modifier only when that is a penalty.
    let modifier = numbers.modifier(attack.ability);
    if !matches!(id, AttackId::OffHand(_)) || modifier < 0 || has(Knack::OffHandModifier) {
        fold.add(Source::Modifier(attack.ability), modifier);
    }
    let mut amount = numbers.figure_in_context(fold, &[Target::Damage], context);
    if amount.total() < 0 && amount.counted().all(|term| term.dice.is_none()) {
        let floor = super::fold::term(Source::Rule(CoreRule::Minimum), TermRole::Floor, -amount.total());
        amount.edit_terms(|terms| terms.push(floor));
    }

    let mut critical = with_dice_doubled(amount.clone());
    critical.edit_terms(|terms| {
        if let Some(dice) = terms.first_mut().and_then(|base| base.dice.as_mut()) {
            let extra_dice = numbers.figure_in_context(Fold::default(), &[Target::CriticalDice], context).total();
            dice.count = dice.count.saturating_add(extra_dice.clamp(0, 100) as i16);
        }
    });
    let changed_kind =
        traits.iter().find_map(|hero_trait| if let Trait::DamageAs(kind) = hero_trait { Some(*kind) } else { None });
    let reroll_up_to = if has(Knack::RerollLowDamage) { 2 } else { 0 };
    Some(Damage { kind: changed_kind.unwrap_or(kind), amount, critical, reroll_up_to })
}
