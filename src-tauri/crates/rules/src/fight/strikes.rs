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
use taverna_text::find_entry_names;
use uuid::Uuid;

use super::{Board, MoveRunner, quick_actions::damage_order};
use crate::{Hero, Pack, ability_text, derive};

/// Past this many strikes, the oldest is dropped. Its rolls stay in the feed.
pub(super) const MAX_STRIKES: usize = 24;

pub fn hits(attack: AttackResult, armor_class: i32) -> bool {
    match attack.verdict {
        Some(RollOutcome::Critical | RollOutcome::Hit) => true,
        Some(RollOutcome::Fumble) => false,
        _ => attack.total >= armor_class,
    }
}

/// Returns the strikes in the rolls of one of a hero's actions. Their ids, striker and targets are still nil or empty.
/// `forced_save` is as in `AllyAid`.
pub fn strikes_of_hero(
    pack: &Pack,
    hero: &Hero,
    rolls: &[Roll],
    forced_save: Option<&(EntryRef, SaveView)>,
) -> Vec<Strike> {
    let pack = pack.of_hero(hero);
    let is_magical = |roll: &Roll| match roll.purpose {
        RollPurpose::Test(Test::Damage { attack, .. }) => {
            let weapon = derive(pack, hero).attacks.into_iter().find(|it| it.id == attack).and_then(|it| it.weapon);
            weapon.and_then(|it| pack.get(&it.id)?.item()).is_some_and(|it| it.magic.is_some())
        }
        _ => roll.by.is_none(),
    };
    let mut strikes = strikes_in(pack, rolls, is_magical);
    if let Some((entry, save)) = forced_save.and_then(|(entry, save)| Some((pack.get(entry)?, save))) {
        strikes.extend(strikes.is_empty().then(|| Strike { magical: true, ..blank_strike(Some(entry.name.clone())) }));
        let required = RequiredSave { ability: save.ability, dc: save.dc.total(), half: save.half };
        for stake in strikes.iter_mut().map(|it| it.save.get_or_insert_with(|| SaveStake::new(required))) {
            let named = save.inflicts.as_ref().and_then(|it| condition_named_in(pack, it));
            stake.inflicts = named.or_else(|| condition_named_in(pack, &entry.text).filter(|_| stake.amount == 0));
            stake.repeats = ability_text::repeats_its_save(&entry.text);
        }
    }
    strikes.retain(|it| !it.damage.is_empty() || it.save.is_some());
    strikes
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
                    (ability, dc, condition_named_in(pack, condition))
                }
                Consequence::Save { ability, dc, .. } => (ability, dc, None),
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
    let conditions = Vec::from_iter(pack.of_kind(EntryKind::Condition).map(|it| it.named()));
    let first_in = |language| find_entry_names(text.get(language), &conditions, language).into_iter().next();
    first_in(Language::English).or_else(|| first_in(Language::Portuguese)).map(|(_, it)| it.id.clone())
}

pub(super) fn is_plausible_strike(strike: &Strike) -> bool {
    let are_in_range = |parts: &DamageParts| {
        parts.len() <= MAX_DAMAGE_PARTS && parts.iter().all(|(_, amount)| (1..=MAX_AMOUNT).contains(amount))
    };
    let is_plausible_stake = |stake: &SaveStake| {
        are_in_range(&stake.damage())
            && stake.extra.len() < MAX_DAMAGE_PARTS
            && (0..=MAX_AMOUNT).contains(&stake.save.dc)
            && stake.ends.is_none()
            && stake.inflicts.as_ref().is_none_or(|it| it.kind == EntryKind::Condition && it.id.len() <= 200)
    };
    are_in_range(&strike.damage)
        && strike.targets.len() <= MAX_FIGHTERS
        && strike.with.as_ref().is_none_or(|it| it.pt.len() + it.en.len() <= 1000)
        && strike.save.as_ref().is_none_or(is_plausible_stake)
}

impl Board {
    /// Adds a player's strike. A revised one replaces its first version, unless the master has already dealt with that.
    pub fn receive_strike(&mut self, strike: Strike, is_revised: bool) {
        match self.strikes.iter_mut().find(|it| it.id == strike.id) {
            _ if !is_plausible_strike(&strike) => {}
            Some(waiting) => *waiting = strike,
            None if is_revised => {}
            None => {
                self.strikes.push(strike);
                self.strikes.drain(..self.strikes.len().saturating_sub(MAX_STRIKES));
            }
        }
    }

    pub(super) fn take_strike(&mut self, id: ActionId) -> Result<Strike> {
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
            // Where a hit's save halves a poison, the text names a condition only for some special case.
            stake.inflicts = condition_named_in(pack, &ability.text)
                .filter(|_| save.damage.is_empty() || !save.half || ability.attack.is_none());
            stake.repeats = ability_text::repeats_its_save(&ability.text);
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
    ) -> Result<()> {
        let (targets, strike) = (self.in_board_order(targets.iter().copied())?, self.board.take_strike(id)?);
        let (mut damage, mut stake) = (strike.damage, strike.save.map(|it| SaveStake { magical, ..it }));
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
            stake.inflicts.take_if(|it| self.pack.get(it).is_none());
            let can_save = |id: &FighterId| {
                self.board.fighter(*id).is_ok_and(|it| it.creature().is_none() || it.can_act(self.pack))
            };
            let targets = Vec::from_iter(targets.into_iter().filter(can_save));
            self.call_for_save(&targets, stake)?;
        }
        Ok(())
    }
}
