//! Sends the master the damage and the saves that a seated hero's rolls come to.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    action::{Action, Test},
    ids::{ActionId, FighterId},
    live::{
        seat::{FighterSide, VisibleFighter},
        strikes::{AttackResult, Strike},
    },
    roll::{Roll, RollPurpose},
    sheet::SaveView,
};
use taverna_content::EntryRef;
use taverna_core::AccountTx;
use taverna_rules::{
    Hero,
    fight::{aim_strikes, strikes_of_hero},
};
use uuid::Uuid;

use super::GuestSeat;
use crate::{
    messages::PlayerMessage,
    records::{QueuePolicy, derive_id},
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Striking {
    targets: Vec<FighterId>,
    /// The attack roll that the next damage belongs to, if that is the same weapon's in the same round.
    attack: Option<WeaponRoll>,
    /// The last action that made strikes, which a power may still change.
    last: Option<StrikingAction>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct WeaponRoll {
    purpose: RollPurpose,
    round: Option<u32>,
    result: AttackResult,
}

#[derive(Serialize, Deserialize)]
struct StrikingAction {
    id: ActionId,
    attack: Option<WeaponRoll>,
    rolls: Vec<Roll>,
    strikes: Vec<Strike>,
    /// The index of each strike that was sent is below this count.
    sent: usize,
}

impl GuestSeat {
    /// Returns the named targets that are still in sight and standing.
    pub(super) fn targets(&self) -> Vec<FighterId> {
        self.foes().filter(|it| self.striking.targets.contains(&it.id)).map(|it| it.id).collect()
    }

    pub(super) fn aim(&mut self, targets: &[FighterId]) {
        self.striking.targets = self.foes().map(|it| it.id).filter(|id| targets.contains(id)).collect();
    }

    /// Sends the last action's strikes at the named targets. Those that were sent before go as revisions.
    pub(super) fn send_last_strikes(&mut self, account: &AccountTx) -> Result<()> {
        let Some(last) = &mut self.striking.last else { return Ok(()) };
        let (mut strikes, sent) = (last.strikes.clone(), last.sent);
        last.sent = sent.max(strikes.len());
        aim_strikes(&mut strikes, &self.targets());
        strikes.into_iter().enumerate().try_for_each(|(index, strike)| {
            self.send(
                account,
                QueuePolicy::DropOldest,
                PlayerMessage::Strike { strike: Box::new(strike), revised: index < sent },
            )
        })
    }

    fn foes(&self) -> impl Iterator<Item = &VisibleFighter> {
        self.scene.order.iter().filter(|it| it.side == FighterSide::Foe && !it.down)
    }
}

pub(super) fn report(
    account: &AccountTx,
    seat: &mut GuestSeat,
    hero: &Hero,
    action: &Action,
    rolls: &[Roll],
    forced_save: Option<&(EntryRef, SaveView)>,
) -> Result<()> {
    if rolls.is_empty() && forced_save.is_none() {
        return Ok(());
    }
    let (spreads, round) = (seat.targets().len() > 1, seat.scene.round);
    let striking = &mut seat.striking;
    let revised = match action {
        Action::Amend { roll, .. } | Action::Reconsider { roll, .. } => {
            striking.last.take_if(|it| it.rolls.contains(roll)).zip(Some(roll))
        }
        _ => None,
    };
    let mut current = match revised {
        Some((last, _)) if matches!(action, Action::Reconsider { .. }) => {
            StrikingAction { rolls: rolls.to_vec(), ..last }
        }
        Some((mut last, original)) => {
            last.rolls.iter_mut().filter(|it| **it == **original).zip(rolls).for_each(|(old, new)| *old = new.clone());
            last
        }
        None => StrikingAction {
            id: ActionId(Uuid::new_v4()),
            attack: striking.attack.take(),
            rolls: rolls.to_vec(),
            strikes: Vec::new(),
            sent: 0,
        },
    };
    let strikes = strikes_of_hero(&*account.pack()?, hero, &current.rolls, forced_save, spreads);
    if strikes.is_empty() {
        let rolled = rolls.iter().rfind(|it| it.is_attack()).map(|it| WeaponRoll {
            purpose: it.purpose,
            round,
            result: AttackResult { total: it.total, verdict: it.verdict },
        });
        striking.attack = rolled.or(current.attack);
    }
    let is_its_damage = |rolled: &WeaponRoll| match current.rolls.first().map(|it| it.purpose) {
        Some(RollPurpose::Test(Test::Damage { attack, .. })) => {
            (rolled.purpose, rolled.round) == (RollPurpose::Test(Test::Attack(attack)), round)
        }
        _ => false,
    };
    let hit = current.attack.filter(is_its_damage).map(|it| it.result);
    let complete = |(index, strike): (usize, Strike)| Strike {
        id: derive_id(current.id.0, index.to_string()),
        attack: strike.attack.or(hit),
        ..strike
    };
    current.strikes = strikes.into_iter().enumerate().map(complete).collect();
    let may_change = current.sent > 0 || !current.strikes.is_empty() || current.rolls.iter().any(Roll::is_attack);
    striking.last = may_change.then_some(current);
    seat.send_last_strikes(account)
}
