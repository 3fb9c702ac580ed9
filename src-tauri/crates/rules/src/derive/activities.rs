//! The figures of an activity, which is what a spell or a power does, at the level at which it is used.

use taverna_api::{
    figure::{CoreRule, Figure, FigureOwner, Source},
    sheet::{ActivityView, DamageRollView, SaveView},
};
use taverna_content::{
    Activity, AmountPart, DamageRoll, Entry, Knack, Power, Target,
    stats::{Ability, Rank},
};

use super::{
    attacks,
    build::{CastContext, SourcedEffect},
    checks::d20_test,
    fold::Fold,
    numbers::{EvalContext, Numbers, source},
    spells,
};

use crate::{hero::ActiveState, tags};

/// An activity, with the level, class and ability with which it is used.
#[derive(Clone, Copy)]
pub(crate) struct ActivityPlan<'a> {
    /// The entry that the activity belongs to.
    pub entry: &'a Entry,
    pub activity: &'a Activity,
    /// This is `entry` if that is a spell, and `None` otherwise.
    pub spell: Option<&'a Entry>,
    pub class: Option<&'a Entry>,
    pub cast: CastContext,
    /// If a power casts the spell, this holds the power's entry, such as a wand, and the DC and the attack bonus that
    /// it uses in place of the hero's.
    pub cast_by_power: Option<(&'a Entry, Option<i32>, Option<i32>)>,
}

pub(crate) fn plan_spell<'a>(
    spell: &'a Entry,
    activity: &'a Activity,
    class: Option<&'a Entry>,
    cast: CastContext,
) -> ActivityPlan<'a> {
    ActivityPlan { entry: spell, activity, spell: Some(spell), class, cast, cast_by_power: None }
}

/// Plans the spell that a power casts, or the power's own activity if it casts none.
pub(crate) fn plan_power<'a>(
    numbers: &Numbers<'a>,
    sourced: &SourcedEffect<'a>,
    power: &'a Power,
    uses: u16,
    slot: u8,
) -> ActivityPlan<'a> {
    let base_plan = plan_own_activity(numbers, sourced, power, uses, slot);
    let scroll_spell = || numbers.hero.items.get(&sourced.provenance.item?)?.spell.as_ref();
    let spell_plan = power.casts.as_ref().and_then(|casts| {
        let spell = numbers.pack.get(casts.spell.as_ref().or_else(scroll_spell)?)?;
        let facts = spell.spell()?;
        let extra_levels = u8::try_from(uses.saturating_sub(power.uses.unwrap_or(1))).unwrap_or(u8::MAX);
        let level = casts.level.unwrap_or(0).max(facts.level).saturating_add(extra_levels).max(if power.slot {
            slot
        } else {
            0
        });
        let cast =
            CastContext { level: level.min(9), base_level: facts.level, with_slot: power.slot, ..base_plan.cast };
        let reads_any = || casts.spell.is_none() && numbers.has_knack(Knack::AnyScroll);
        let cast = CastContext { ability: cast.ability.or_else(|| reads_any().then_some(Ability::Int)), ..cast };
        Some(ActivityPlan {
            cast_by_power: Some((sourced.entry, casts.dc, casts.attack)),
            ..plan_spell(spell, &facts.does, base_plan.class, cast)
        })
    });
    spell_plan.unwrap_or(base_plan)
}

pub(crate) fn plan_own_activity<'a>(
    numbers: &Numbers<'a>,
    sourced: &SourcedEffect<'a>,
    power: &'a Power,
    uses: u16,
    slot: u8,
) -> ActivityPlan<'a> {
    plan_activity(numbers, sourced, &power.does, Some(slot).filter(|_| power.slot), uses)
}

/// Plans the activity of a power or a trigger. `slot` is the level of the slot that it spends, if it spends one.
pub(super) fn plan_activity<'a>(
    numbers: &Numbers<'a>,
    sourced: &SourcedEffect<'a>,
    activity: &'a Activity,
    slot: Option<u8>,
    uses: u16,
) -> ActivityPlan<'a> {
    let caster = sourced.provenance.root.and_then(|root| numbers.caster(root)).or_else(|| spells::best_caster(numbers));
    let default_cast = CastContext { level: slot.unwrap_or(1), base_level: 1, ..CastContext::default() };
    let cast = sourced.provenance.cast.filter(|_| slot.is_none()).unwrap_or(default_cast);
    let ability = cast.ability.or_else(|| spells::origin_ability(numbers, sourced.provenance.root));
    let ability = ability.or(caster.map(|caster| caster.casting.ability));
    let weapon = sourced.provenance.item.filter(|_| sourced.entry.has_tag(tags::MASTERY));
    let weapon = weapon.and_then(|it| attacks::ability_and_damage_type(numbers, it));
    ActivityPlan {
        entry: sourced.entry,
        activity,
        spell: sourced.entry.spell().map(|_| sourced.entry),
        class: caster.filter(|caster| Some(caster.casting.ability) == ability).map(|caster| caster.class),
        cast: CastContext { ability, uses_spent: uses, weapon, ..cast },
        cast_by_power: None,
    }
}

pub(super) fn spell_dc(numbers: &Numbers, context: &EvalContext) -> Figure {
    let mut fold = Fold::from_base(Source::Rule(CoreRule::Base), 8);
    context.cast.ability.iter().for_each(|ability| fold.add(Source::Modifier(*ability), numbers.modifier(*ability)));
    numbers.add_proficiency(&mut fold, Some(Rank::Proficient));
    numbers.figure_in_context(fold, &[Target::SpellDc], context)
}

pub(super) fn spell_attack(numbers: &Numbers, context: &EvalContext) -> Figure {
    let mut fold = context.cast.ability.map_or_else(Fold::default, |ability| d20_test(numbers, ability, None));
    numbers.add_proficiency(&mut fold, Some(Rank::Proficient));
    numbers.figure_in_context(fold, &[Target::SpellAttack, Target::Attack], context)
}

impl ActivityPlan<'_> {
    /// Returns an instance with the caster's figures as they are now, which it keeps however the caster changes.
    pub fn new_instance(&self, numbers: &Numbers) -> ActiveState {
        let context = EvalContext {
            spell: self.spell,
            class: self.class,
            cast: self.cast,
            owner: self.class.map(|it| FigureOwner::Entry(it.reference())),
            ..EvalContext::default()
        };
        let (ability, item_dc) = (self.cast.ability, self.cast_by_power.and_then(|(_, dc, _)| dc));
        let dc = item_dc.or_else(|| ability.map(|_| spell_dc(numbers, &context).total()));
        ActiveState {
            ability,
            modifier: self.cast.modifier.or_else(|| numbers.modifier(ability?).try_into().ok()),
            dc: self.cast.dc.or_else(|| dc?.try_into().ok()),
            ..ActiveState::default()
        }
    }

    pub fn spell_attack(&self, numbers: &Numbers) -> Figure {
        let (owner, &Self { spell, class, cast, .. }) = (self.class.map(|it| FigureOwner::Entry(it.reference())), self);
        spell_attack(numbers, &EvalContext { spell, class, cast, owner, ..EvalContext::default() })
    }

    /// Returns the activity's figures, or `None` if it has none.
    pub fn view(&self, numbers: &Numbers) -> Option<Box<ActivityView>> {
        let &Self { entry, activity, spell, class, cast, cast_by_power } = self;
        let has_roll = !activity.damage.is_empty()
            || activity.heals.is_some()
            || activity.temporary.is_some()
            || activity.roll.is_some();
        if !(has_roll
            || activity.attack
            || activity.attack_bonus.is_some()
            || activity.save.is_some()
            || activity.backlash.is_some())
        {
            return None;
        }
        let context_for = |owner: Option<&Entry>| EvalContext {
            attack: None,
            damage: None,
            spell,
            class,
            cast,
            owner: owner.map(|it| FigureOwner::Entry(it.reference())),
        };
        let plain_figure = |amount: &Vec<AmountPart>| numbers.fold_from_amount(entry, amount, cast).finish();
        let own_context = context_for(Some(entry));
        let roll = |amount: &Vec<AmountPart>| {
            numbers.figure_without_effects(
                numbers.fold_from_amount(entry, amount, cast),
                Some(Target::Roll),
                &own_context,
            )
        };
        let spell_figure = |amount: &[AmountPart], targets: &[Target]| {
            let fold = numbers.fold_from_amount(entry, amount, cast);
            match spell {
                Some(_) => numbers.figure_in_context(fold, targets, &own_context),
                None => numbers.figure_without_effects(fold, targets.first().copied(), &own_context),
            }
        };
        let power_base = |value: Option<i32>| Some(Fold::from_base(source(cast_by_power?.0), value?));

        let own_attack = activity.attack_bonus.as_ref().map(|amount| numbers.fold_from_amount(entry, amount, cast));
        let attack = match own_attack.or_else(|| power_base(cast_by_power?.2).filter(|_| activity.attack)) {
            Some(fold) => Some(numbers.figure_in_context(fold, &[Target::Attack], &own_context)),
            None => activity.attack.then(|| spell_attack(numbers, &context_for(class))),
        };
        let save = activity.save.as_ref().map(|save| {
            let own_dc = save
                .dc
                .as_ref()
                .map(|dc| numbers.fold_from_amount(entry, dc, cast))
                .or_else(|| power_base(cast_by_power?.1));
            let own_dc = own_dc.map(|fold| numbers.figure_without_effects(fold, Some(Target::SpellDc), &own_context));
            SaveView {
                ability: save.ability,
                or: save.or,
                dc: own_dc.unwrap_or_else(|| {
                    let own = spell_dc(numbers, &context_for(class));
                    // An instance keeps the DC of its casting, which may have been an ally's.
                    cast.dc
                        .map(i32::from)
                        .filter(|dc| *dc != own.total())
                        .map_or(own, |dc| Fold::from_base(source(entry), dc).finish())
                }),
                half: save.half,
                inflicts: save.inflicts.as_ref().and_then(|it| numbers.pack.get(it)).map(|it| it.name.clone()),
            }
        });
        let damage_view = |(index, DamageRoll { amount, kind }): (usize, &DamageRoll)| DamageRollView {
            kind: kind.or(cast.weapon.and_then(|(_, kind)| kind)),
            amount: if index == 0 {
                spell_figure(amount, &[Target::SpellDamage, Target::BeamDamage])
            } else {
                plain_figure(amount)
            },
        };
        let beams = activity.beams.as_ref().map_or(1, |beams| numbers.evaluate_flat(beams, cast).clamp(1, 100));
        Some(Box::new(ActivityView {
            attack,
            save,
            damage: activity.damage.iter().enumerate().map(damage_view).collect(),
            beams,
            later_beams: activity
                .damage
                .first()
                .filter(|_| beams > 1)
                .map(|it| spell_figure(&it.amount, &[Target::BeamDamage])),
            backlash: activity
                .backlash
                .as_ref()
                .map(|it| DamageRollView { kind: it.kind, amount: plain_figure(&it.amount) }),
            heals: activity.heals.as_ref().map(|amount| spell_figure(amount, &[Target::SpellHealing])),
            temporary: activity.temporary.as_ref().map(roll),
            roll: activity.roll.as_ref().map(roll),
        }))
    }
}
