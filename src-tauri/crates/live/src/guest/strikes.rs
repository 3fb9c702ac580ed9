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
use taverna_rules::{Hero, fight::strikes_of_hero};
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
    /// The attack roll that the next damage belongs to.
    attack: Option<AttackResult>,
    /// The last action that made strikes, which a power may still change.
    last: Option<StrikingAction>,
}

#[derive(Serialize, Deserialize)]
struct StrikingAction {
    id: ActionId,
    attack: Option<AttackResult>,
    rolls: Vec<Roll>,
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
            sent: 0,
        },
    };
    let strikes = strikes_of_hero(&*account.pack()?, hero, &current.rolls, forced_save);
    if strikes.is_empty() {
        let rolled =
            rolls.iter().rfind(|it| it.is_attack()).map(|it| AttackResult { total: it.total, verdict: it.verdict });
        striking.attack = rolled.or(current.attack);
    }
    let (count, is_hit) = (
        strikes.len(),
        current.rolls.first().is_some_and(|it| matches!(it.purpose, RollPurpose::Test(Test::Damage { .. }))),
    );
    for (index, strike) in strikes.into_iter().enumerate() {
        let (id, attack) =
            (derive_id(current.id.0, index.to_string()), strike.attack.or(current.attack.filter(|_| is_hit)));
        let strike = Box::new(Strike { id, attack, targets: seat.targets(), ..strike });
        seat.send(account, QueuePolicy::DropOldest, PlayerMessage::Strike { strike, revised: index < current.sent })?;
    }
    current.sent = current.sent.max(count);
    seat.striking.last = Some(current).filter(|it| it.sent > 0 || it.rolls.iter().any(Roll::is_attack));
    Ok(())
}
