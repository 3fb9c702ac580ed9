//! Turns rolls into strikes, which wait on the board until the master applies them.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, MAX_AMOUNT, Test},
    ids::{ActionId, FighterId},
    live::{
        board::{MAX_FIGHTERS, RequiredSave},
        strikes::{AttackResult, DamageParts, MAX_DAMAGE_PARTS, SaveStake, Strike, total_damage},
    },
    roll::{Consequence, Roll, RollOutcome, RollPurpose},
    sheet::SaveView,
};
use taverna_content::{
    AbilityUse, EntryKind, EntryRef,
    language::{Language, Localized},
    stats::{DamageType, Edge},
};
use uuid::Uuid;

use super::{Board, MoveRunner, inflictions, quick_actions::damage_order};
use crate::{Hero, Pack, ability_text, derive};

/// Past this many strikes, the oldest is dropped. Its rolls stay in the feed.
pub(super) const MAX_STRIKES: usize = 24;

/// A failed save gives no more conditions than this.
const MAX_CONDITIONS: usize = 16;

pub fn hits(attack: AttackResult, armor_class: i32) -> bool {
    match attack.verdict {
        Some(RollOutcome::Critical | RollOutcome::Hit) => true,
        Some(RollOutcome::Fumble) => false,
        _ => attack.total >= armor_class,
    }
}

/// Returns the strikes in the rolls of one of a hero's actions. Their ids, striker and targets are still nil or empty.
/// `forced_save` is as in `AllyAid`. With `spreads`, each dart of a spell such as Magic Missile is a strike of its own.
pub fn strikes_of_hero(
    pack: &Pack,
    hero: &Hero,
    rolls: &[Roll],
    forced_save: Option<&(EntryRef, SaveView)>,
    spreads: bool,
) -> Vec<Strike> {
    let pack = pack.of_hero(hero);
    let is_magical = |roll: &Roll| match roll.purpose {
        RollPurpose::Test(Test::Damage { attack, .. }) => {
            let weapon = derive(pack, hero).attacks.into_iter().find(|it| it.id == attack).and_then(|it| it.weapon);
            weapon.and_then(|it| pack.get(&it.id)?.item()).is_some_and(|it| it.magic.is_some())
        }
        _ => roll.by.is_none(),
    };
    let is_dart = |it: &Roll| {
        it.is_damage() && it.consequence.is_none() && (&it.with, it.purpose) == (&rolls[0].with, rolls[0].purpose)
    };
    let are_darts = spreads && forced_save.is_none() && rolls.iter().all(is_dart);
    let groups = rolls.chunks(if are_darts { 1 } else { rolls.len().max(1) });
    let mut strikes = Vec::from_iter(groups.flat_map(|it| strikes_in(pack, it, is_magical)));
    if let Some((entry, save)) = forced_save.and_then(|(entry, save)| Some((pack.get(entry)?, save))) {
        strikes.extend(strikes.is_empty().then(|| Strike { magical: true, ..blank_strike(Some(entry.name.clone())) }));
        let required = RequiredSave { ability: save.ability, dc: save.dc.total(), half: save.half };
        for stake in strikes.iter_mut().map(|it| it.save.get_or_insert_with(|| SaveStake::new(required))) {
            let named = save.inflicts.as_ref().and_then(|it| condition_named_in(pack, it));
            inflictions::read_into(stake, pack, &entry.text, named);
            stake.sustained = entry.spell().is_some_and(|it| it.concentration);
        }
    }
    strikes.retain(|it| !it.damage.is_empty() || it.save.is_some());
    strikes
}

/// Gives the strikes of one action their targets. A save is for all of them. An attack or a dart is for one, in turn.
pub fn aim_strikes(strikes: &mut [Strike], targets: &[FighterId]) {
    let is_one_of_several = strikes.len() > 1;
    for (strike, target) in
        strikes.iter_mut().zip(targets.iter().copied().map(Some).cycle().chain(std::iter::repeat(None)))
    {
        let is_for_one = strike.attack.is_some() || is_one_of_several;
        strike.targets = if is_for_one { Vec::from_iter(target) } else { targets.to_vec() };
    }
}

/// Each attack roll starts a strike, which takes the damage that follows it.
fn strikes_in(pack: &Pack, rolls: &[Roll], is_magical: impl Fn(&Roll) -> bool) -> Vec<Strike> {
    let mut strikes = Vec::<Strike>::new();
    for roll in rolls.iter().filter(|it| it.is_attack() || it.is_damage()) {
        strikes.extend((roll.is_attack() || strikes.is_empty()).then(|| blank_strike(roll.with.clone())));
        let Some(strike) = strikes.last_mut() else { continue };
        if roll.is_attack() {
            strike.attack = Some(AttackResult { total: roll.total, verdict: roll.verdict });
            continue;
        } else if strike.damage.is_empty() && strike.save.is_none() {
            strike.magical = is_magical(roll);
        }
        let parts = Some(roll.damage_by_type()).filter(|it| !it.is_empty()).map_or_else(
            || vec![(roll.parts.iter().find_map(|it| it.kind), roll.total)],
            |by_type| by_type.into_iter().map(|(kind, amount)| (Some(kind), amount)).collect(),
        );
        if let Some(Consequence::Save { ability, dc, half }) = roll.consequence {
            let stake = strike.save.get_or_insert(SaveStake::new(RequiredSave { ability, dc, half }));
            let mut damage = stake.damage();
            parts.into_iter().for_each(|part| add_damage(&mut damage, part));
            set_damage(stake, damage);
            continue;
        }
        parts.into_iter().for_each(|part| add_damage(&mut strike.damage, part));
        for save in roll.consequence.iter().chain(roll.effects.iter().filter_map(|it| it.save.as_ref())) {
            let (ability, dc, inflicts) = match *save {
                Consequence::SaveOr { ability, dc, ref condition } => {
                    (ability, dc, Vec::from_iter(condition_named_in(pack, condition)))
                }
                Consequence::Save { ability, dc, .. } => (ability, dc, Vec::new()),
                _ => continue,
            };
            strike
                .save
                .get_or_insert(SaveStake { inflicts, ..SaveStake::new(RequiredSave { ability, dc, half: false }) });
        }
    }
    strikes
}

fn blank_strike(with: Option<Localized>) -> Strike {
    let (id, by, (targets, attack, damage, magical, save)) =
        (ActionId(Uuid::nil()), FighterId(Uuid::nil()), Default::default());
    Strike { id, by, with, targets, attack, damage, magical, save }
}

fn add_damage(damage: &mut DamageParts, (kind, amount): (Option<DamageType>, i32)) {
    match damage.iter_mut().find(|(own, _)| *own == kind) {
        Some((_, sum)) => *sum = sum.saturating_add(amount).clamp(1, MAX_AMOUNT),
        None => damage.extend((amount > 0).then_some((kind, amount.min(MAX_AMOUNT)))),
    }
}

fn set_damage(stake: &mut SaveStake, mut damage: DamageParts) {
    (stake.kind, stake.amount) = if damage.is_empty() { (None, 0) } else { damage.remove(0) };
    stake.extra = damage;
}

fn condition_named_in(pack: &Pack, text: &Localized) -> Option<EntryRef> {
    inflictions::conditions_in(pack, &text.en, Language::English).into_iter().next()
}

pub(super) fn is_plausible_strike(strike: &Strike) -> bool {
    let are_in_range = |parts: &DamageParts| {
        parts.len() <= MAX_DAMAGE_PARTS && parts.iter().all(|(_, amount)| (1..=MAX_AMOUNT).contains(amount))
    };
    let is_plausible_stake = |stake: &SaveStake| {
        are_in_range(&stake.damage())
            && stake.extra.len() < MAX_DAMAGE_PARTS
            && (0..=MAX_AMOUNT).contains(&stake.save.dc)
            && stake.ends.is_empty()
            && stake.rounds.is_none_or(|it| it <= MAX_AMOUNT.unsigned_abs())
            && stake.inflicts.len() <= MAX_CONDITIONS
            && stake.inflicts.iter().all(|it| it.kind == EntryKind::Condition && it.id.len() <= 200)
    };
    are_in_range(&strike.damage)
        && strike.targets.len() <= MAX_FIGHTERS
        && strike.with.as_ref().is_none_or(|it| it.pt.len() + it.en.len() <= 1000)
        && strike.save.as_ref().is_none_or(is_plausible_stake)
}

impl Board {
    /// Adds a player's strike. A revised one replaces its first version, unless the master has already dealt with that.
    /// A discarded attack comes back if its roll has changed.
    pub fn receive_strike(&mut self, strike: Strike, is_revised: bool) {
        let was_rerolled = self
            .fight
            .discarded
            .extract_if(.., |(id, attack)| *id == strike.id && Some(*attack) != strike.attack)
            .count()
            > 0;
        match self.strikes.iter_mut().find(|it| it.id == strike.id) {
            _ if !is_plausible_strike(&strike) => {}
            Some(waiting) => *waiting = strike,
            None if is_revised && !was_rerolled => {}
            None => {
                self.strikes.push(strike);
                self.strikes.drain(..self.strikes.len().saturating_sub(MAX_STRIKES));
            }
        }
    }

    pub(super) fn discard_strike(&mut self, id: ActionId) -> Result<()> {
        let attack = self.take_strike(id)?.attack.filter(|_| self.round.is_some());
        let discarded = &mut self.fight.discarded;
        discarded.extend(attack.map(|it| (id, it)));
        discarded.drain(..discarded.len().saturating_sub(MAX_STRIKES));
        Ok(())
    }

    fn take_strike(&mut self, id: ActionId) -> Result<Strike> {
        Ok(self.strikes.remove(self.strikes.iter().position(|it| it.id == id).ok_or(Refusal::AlreadySettled)?))
    }
}

impl MoveRunner<'_> {
    pub(super) fn attack(&mut self, id: FighterId, at: u8, edge: Option<Edge>, targets: &[FighterId]) -> Result<()> {
        let (targets, pack) = (self.in_board_order(targets.iter().copied())?, self.pack);
        let facts = self.board.fighter(id)?.facts(pack).ok_or(Error::NotOffered)?;
        let ability = facts.abilities.get(usize::from(at)).ok_or(Error::NotOffered)?;
        let rolls = self.use_stat_block(id, &Action::UseAbility { at, edge })?;
        let is_weapon = ability.attack.map_or(ability.used_as != AbilityUse::Trait, |it| !it.spell);
        let magical = !is_weapon || ability_text::has_magic_weapons(facts);
        let mut strike =
            strikes_in(pack, &rolls, |_| magical).pop().unwrap_or(blank_strike(Some(ability.name.clone())));
        if let Some(save) = &ability.save {
            let required = RequiredSave { ability: save.ability, dc: save.dc, half: save.half };
            let stake = strike.save.get_or_insert(SaveStake::new(required));
            // Damage that is not dice makes no roll.
            if stake.amount == 0 && save.damage.iter().all(|it| it.dice.is_none()) {
                set_damage(stake, save.damage.iter().filter(|it| it.plus > 0).map(|it| (it.kind, it.plus)).collect());
            }
            inflictions::read_into(stake, pack, &ability.text, None);
        }
        let strike = Strike { id: ActionId(self.new_id()), by: id, targets, ..strike };
        self.board.receive_strike(strike, false);
        Ok(())
    }

    pub(super) fn apply_strike(
        &mut self,
        id: ActionId,
        targets: &[FighterId],
        half: bool,
        magical: bool,
        spares: bool,
    ) -> Result<()> {
        let (targets, strike) = (self.in_board_order(targets.iter().copied())?, self.board.take_strike(id)?);
        let (by, after_hit) = (Some(strike.by), strike.attack.is_some());
        let (mut damage, mut stake) = (strike.damage, strike.save.map(|it| SaveStake { magical, by, after_hit, ..it }));
        if half {
            stake.take().iter().flat_map(SaveStake::damage).for_each(|part| add_damage(&mut damage, part));
            // The whole is halved and rounded down once, and the first type takes up the difference.
            let total = total_damage(&damage) / 2;
            damage.iter_mut().for_each(|(_, amount)| *amount /= 2);
            let lost_to_rounding = total - total_damage(&damage);
            damage.iter_mut().take(1).for_each(|(_, amount)| *amount += lost_to_rounding);
            damage.retain(|(_, amount)| *amount > 0);
        }
        let staked = stake.as_ref().map_or(0, |it| total_damage(&it.damage()));
        self.outcome.amount = Some(total_damage(&damage) + staked).filter(|it| *it > 0);
        let critical = strike.attack.is_some_and(|it| it.verdict == Some(RollOutcome::Critical));
        if let Some(order) = damage_order(&damage, magical, critical, None) {
            self.apply_quick_action(&targets, &order)?;
        }
        if let Some(mut stake) = stake {
            stake.inflicts.retain(|it| !spares && self.pack.get(it).is_some());
            let can_save = |id: &FighterId| {
                self.board.fighter(*id).is_ok_and(|it| it.creature().is_none() || it.can_act(self.pack))
            };
            let targets = Vec::from_iter(targets.into_iter().filter(can_save));
            self.call_for_save(&targets, stake)?;
        }
        Ok(())
    }
}
