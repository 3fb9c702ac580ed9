//! A hero's attacks: one for each kind of weapon equipped, one for the off hand, and the unarmed strike.

use taverna_api::{
    figure::{CoreRule, Figure, FigureOwner, Source, TermRole},
    ids::ItemId,
    sheet::{Attack, AttackId, AttackSwitch, Damage, PowerId, Problem},
};
use taverna_content::{
    Amount, AmountPart, Cost, Effect, EffectKind, Entry, Knack, Target, Training, Trait, Weapon, WeaponKind,
    WeaponProperty,
    stats::{Ability, DamageType, Edge, Rank, Size},
    units::Feet,
};

use super::{
    ammunition::{self, Load},
    build::{Build, CastContext, OwnedItem, SourcedEffect},
    checks::d20_test,
    creature_abilities, features,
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
            let loads = ammunition::loads(numbers, current.owned);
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
    let ranged_pair = numbers.pack.procedures().light_ranged_weapons_pair;
    let is_light = |it: &Wielded| {
        (ranged_pair || it.weapon.kind == WeaponKind::Melee) && it.weapon.has_property(WeaponProperty::Light)
    };
    let light: Vec<_> = wielded.into_iter().filter(is_light).collect();
    // The off hand holds the last light weapon, unless an earlier one attacks for free.
    let second = light.iter().max_by_key(|it| attacks_for_free(numbers, it.owned));
    if let Some(&second) = second.filter(|_| total_quantity(&light) >= 2 && numbers.shield.is_none()) {
        let load = ammunition::loads(numbers, second.owned).into_iter().next();
        attacks.push(attack(numbers, Some(second), AttackId::OffHand(second.owned.id), false, load.as_ref()));
    }
    attacks.push(attack(numbers, None, AttackId::Unarmed, false, None));
    attacks
}

fn attacks_for_free(numbers: &Numbers, weapon: OwnedItem) -> bool {
    let attack = AttackContext::for_weapon(weapon);
    let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
    numbers.traits(&context).any(|it| *it == Trait::Knack(Knack::FreeOffHand))
}

/// Returns what an attack takes.
pub(crate) fn cost_of(numbers: &Numbers, id: AttackId) -> Cost {
    match id {
        AttackId::OffHand(item) if numbers.owned_item(item).is_some_and(|it| attacks_for_free(numbers, it)) => {
            Cost::Free
        }
        AttackId::OffHand(_) => Cost::BonusAction,
        _ => Cost::Action,
    }
}

/// Returns the ability of the attack that a power belongs to: that of a mastery's weapon, or else the unarmed strike's.
pub(super) fn attack_ability(numbers: &Numbers, cast: CastContext) -> Ability {
    cast.weapon.map_or_else(|| build_attack_context(numbers, None, false).ability, |(ability, _)| ability)
}

/// Returns the ability that a weapon in hand attacks with, and the type of its damage.
pub(super) fn ability_and_damage_type(numbers: &Numbers, weapon: ItemId) -> Option<(Ability, Option<DamageType>)> {
    let attack = context_of(numbers, AttackId::Weapon(weapon))?;
    let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
    let changed =
        numbers.traits(&context).find_map(|it| if let Trait::DamageAs(kind) = it { Some(*kind) } else { None });
    Some((attack.ability, changed.or(attack.weapon()?.damage.as_ref().map(|(_, kind)| *kind))))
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

/// Returns the powers that can follow this attack, on a hit or on a miss, as `cost` says.
pub(super) fn powers_after(numbers: &Numbers, context: &EvalContext, cost: Cost) -> Vec<PowerId> {
    let riders = numbers.powers.iter().filter_map(|sourced| match &sourced.effect.kind {
        EffectKind::Action(power) if power.cost == cost => (applies_to_attack(sourced, context)
            && numbers.conditions_hold(&sourced.effect.when, sourced.provenance, context))
        .then(|| power_id(sourced, power)),
        _ => None,
    });
    riders.collect()
}

/// Returns the free powers whose state changes this attack's roll or its damage.
pub(super) fn switches(numbers: &Numbers, context: &EvalContext) -> Vec<AttackSwitch> {
    let switch = |sourced: &SourcedEffect| {
        let EffectKind::Action(power) = &sourced.effect.kind else { return None };
        let is_free = power.cost == Cost::Free && power.spends.is_none() && !power.slot && !power.consumes;
        let id = power.does.switches_on.as_ref().filter(|_| is_free && power.at.is_none())?;
        let (state, holds) = (numbers.pack.get(id)?, |when| numbers.conditions_hold(when, sourced.provenance, context));
        let changes_attack = |effect: &&Effect| {
            matches!(
                effect.kind,
                EffectKind::Add { target: Target::Attack | Target::Damage, .. }
                    | EffectKind::Edge { target: Target::Attack, .. }
            )
        };
        let applies = applies_to_attack(sourced, context)
            && holds(&sourced.effect.when)
            && state.effects.iter().filter(changes_attack).any(|effect| holds(&effect.when));
        applies.then(|| AttackSwitch {
            power: power_id(sourced, power),
            name: power.name.as_ref().unwrap_or(&sourced.entry.name).clone(),
            state: id.clone(),
            on: numbers.has(state),
        })
    };
    numbers.powers.iter().filter_map(switch).collect()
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
    let required = numbers.sourced_traits(&context).find_map(|(sourced, it)| {
        sourced.provenance.cast?.ability.filter(|_| *it == Trait::Knack(Knack::AttackOnlyWithSpellAbility))
    });
    let better = |best, other| if numbers.modifier(other) > numbers.modifier(best) { other } else { best };
    AttackContext { ability: required.unwrap_or_else(|| finesse.chain(allowed).fold(usual, better)), ..attack }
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
    let melee = weapon.is_none_or(|weapon| weapon.kind == WeaponKind::Melee);
    if has_property(WeaponProperty::Heavy) {
        let ability = if melee { Ability::Str } else { Ability::Dex };
        let too_heavy = match numbers.pack.procedures().heavy_weapon_score {
            Some(score) => (numbers.score(ability).total() < score).then_some(Source::Score(ability)),
            None => (inventory::size(numbers) <= Size::Small).then_some(Source::Rule(CoreRule::Size)),
        };
        too_heavy.into_iter().for_each(|source| hit.add_edge(source, Edge::Disadvantage));
    }
    let named = wielded.map(|it| it.owned.named(numbers.pack));
    Attack {
        id,
        weapon: named.map(|weapon| load.into_iter().fold(weapon, |weapon, load| load.added_to_name(weapon))),
        hit: numbers.figure_in_context(hit, &[Target::Attack], &context),
        damage: damage(numbers, wielded, id, &attack_context, &context),
        reach: melee.then(|| Feet(if has_property(WeaponProperty::Reach) { 10 } else { 5 })),
        range: weapon.and_then(|weapon| weapon.range),
        critical_from: critical_from(numbers, &context),
        ammunition: wielded.and_then(|it| ammunition::needed_by(it.owned)).map(|_| load.map_or(0, |it| it.count)),
        needs_loading: has_property(WeaponProperty::Loading),
        two_hands: weapon
            .and_then(|it| it.versatile)
            .filter(|_| is_only_weapon && numbers.shield.is_none())
            .map(|_| attack_context.two_hands),
        riders: powers_after(numbers, &context, Cost::OnHit),
        after_a_miss: powers_after(numbers, &context, Cost::OnMiss),
        switches: switches(numbers, &context),
        cost: cost_of(numbers, id),
        mastery: wielded.and_then(|it| numbers.mastery_of(it.owned)).map(|it| Box::new(features::described(it))),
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
    let is_fixed = |(amount, _): &(Amount, _)| matches!(amount[..], [AmountPart::Flat(_)]);
    let takes_modifier = numbers.pack.procedures().fixed_damage_adds_modifier
        || !wielded.and_then(|it| it.weapon.damage.as_ref()).is_some_and(is_fixed);
    if takes_modifier && (!matches!(id, AttackId::OffHand(_)) || modifier < 0 || has(Knack::OffHandModifier)) {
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
    Some(Damage {
        kind: changed_kind.unwrap_or(kind),
        amount,
        critical,
        reroll_up_to,
        least_face: if has(Knack::DamageDiceAtLeastThree) { 3 } else { 0 },
    })
}
