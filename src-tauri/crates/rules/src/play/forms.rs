//! Taking a creature's form, and using its abilities.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use taverna_api::{
    Error, Refusal, Result,
    content::{AbilityUse, Cost, CreatureAbility, Entry, EntryRef, Hurt, Limit},
    dice::Dice,
    history::{Did, Label},
    roll::{Purpose, Verdict},
    stats::Edge,
};

use super::{Turn, did_with, rolling::Throw};
use crate::{
    derive::{
        build::{Cast, Shape, forms},
        creatures, examine_in_play, hit_points, natural,
    },
    hero::Form,
};

const RECHARGE_DIE: Hurt = Hurt { dice: Some(Dice { count: 1, sides: 6 }), plus: 0, kind: None };

impl<'a> Turn<'a, '_> {
    pub(super) fn take_form(&mut self, state: &EntryRef, creature: Option<&EntryRef>) -> Result<Label> {
        let (entry, on) = (self.entry(state)?, self.hero.states.get(state).ok_or(Error::NotOnSheet)?);
        let may_change = forms(entry).ok_or(Error::NotOffered)?.changes;
        let left = on.form.as_ref().map(|_| self.sheet.hit_points.current);
        if left.is_some() && !may_change {
            return Err(Error::AlreadyOn);
        }
        self.assume(entry, creature)?;
        let Some(creature) = creature else { return Ok(did_with(Did::TakeForm, &entry.name)) };
        if let Some(left) = left {
            let most = self.form_maximum();
            self.hero.form_mut().into_iter().for_each(|form| form.damage = (most - left).max(0));
            self.take_up(Cost::Action);
        }
        Ok(did_with(Did::TakeForm, &self.entry(creature)?.name))
    }

    /// For a state that has just been put on. Without a creature, the form is left to choose.
    pub(super) fn assume(&mut self, state: &Entry, creature: Option<&EntryRef>) -> Result<()> {
        let Some(forms) = forms(state) else { return Ok(()) };
        let order = self.hero.form().map_or(0, |(_, form)| form.order.saturating_add(1));
        let on = self.hero.states.get_mut(&state.reference()).ok_or(Error::NotOnSheet)?;
        let offer = creatures::offer(self.numbers, None, &forms.from, Cast { level: on.level, ..Cast::default() });
        if let Some(creature) = creature.cloned() {
            offer.options.iter().find(|(card, _)| card.entry.id == creature).ok_or(Error::NotOffered)?;
            let (damage, spent, overrides) = Default::default();
            on.form = Some(Form { creature, order, damage, spent, overrides });
        }
        self.offer = Some(offer);
        Ok(())
    }

    pub(super) fn form_maximum(&self) -> i32 {
        examine_in_play(self.numbers.pack, &self.hero, hit_points::maximum).total
    }

    /// Whether an attack hits is the game master's to say, so its damage is rolled unless the d20 alone rules it out.
    pub(super) fn use_ability(&mut self, at: u8, edge: Option<Edge>) -> Result<Label> {
        let (shape, ability) = self.ability(at)?;
        if let Some((id, _)) = natural::limit(shape, ability) {
            natural::uses(self.numbers, shape, ability).filter(|(left, _)| *left > 0).ok_or(Error::NoUsesLeft)?;
            *self.ability_uses().entry(id.clone()).or_default() += 1;
        }
        match ability.used_as {
            AbilityUse::Action => self.take_up(Cost::Action),
            AbilityUse::Reaction => self.take_up(Cost::Reaction),
            AbilityUse::Trait | AbilityUse::Legendary => {}
        }
        let (name, used) = (Some(&ability.name), Label::Used { power: ability.name.clone() });
        let mut plain = &ability.damage[..];
        if let Some(attack) = natural::attack(self.numbers, shape, at, ability) {
            let throw = Throw::attack(Purpose::SpellAttack, name, &attack.hit, attack.critical_from);
            let (_, verdict) = self.d20(Throw { edge, ..throw });
            if verdict == Some(Verdict::Fumble) {
                return Ok(used);
            }
            if let Some(damage) = &attack.damage {
                let amount = if verdict == Some(Verdict::Critical) { &damage.critical } else { &damage.amount };
                self.roll_amount(Purpose::Harm(Some(damage.kind)), name, amount, 0);
            }
            plain = &[];
        }
        let first_of_the_save = self.rolls.len() + plain.len();
        for hurt in plain.iter().chain(ability.save.iter().flat_map(|save| &save.damage)) {
            self.roll_amount(Purpose::Harm(hurt.kind), name, &natural::amount(ability, hurt), 0);
        }
        if let Some(save) = &ability.save {
            self.call_for_a_save(first_of_the_save, save.ability, save.dc, save.half);
        }
        if let Some(heals) = &ability.heals {
            self.roll_amount(Purpose::Healing, name, &natural::amount(ability, heals), 0);
        }
        Ok(used)
    }

    pub(super) fn regain_ability(&mut self, at: u8) -> Result<Label> {
        let (shape, ability) = self.ability(at)?;
        let (id, limit) = natural::limit(shape, ability).ok_or(Error::NotOffered)?;
        let spent = *self.ability_uses().get(id).ok_or(Refusal::NothingToRecover)?;
        let comes_back = match limit {
            Limit::Recharge(from) => {
                let die = natural::amount(ability, &RECHARGE_DIE);
                self.roll_amount(Purpose::Recharge, Some(&ability.name), &die, 0) >= from.into()
            }
            Limit::PerDay(_) | Limit::Rest => true,
        };
        self.ability_uses().insert(id.clone(), spent.saturating_sub(comes_back.into()));
        self.ability_uses().retain(|_, spent| *spent > 0);
        Ok(Label::Regained { resource: ability.name.clone() })
    }

    fn ability(&self, wanted: u8) -> Result<(Shape<'a>, &'a CreatureAbility)> {
        let shape = self.numbers.shape.ok_or(Error::NotOnSheet)?;
        natural::abilities(shape).find(|(at, _)| *at == wanted).map(|(_, it)| (shape, it)).ok_or(Error::NotOnSheet)
    }

    fn ability_uses(&mut self) -> &mut BTreeMap<SmolStr, i32> {
        let form = self.hero.states.values_mut().filter_map(|on| on.form.as_mut()).max_by_key(|it| it.order);
        form.map_or(&mut self.hero.spent, |form| &mut form.spent)
    }
}
