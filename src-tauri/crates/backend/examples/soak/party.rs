//! The soak test of four devices: a master, two seated players who pass potions to each other, and a laptop that is
//! paired with the first player's phone.

use std::{
    collections::BTreeSet,
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags};
use serde_json::json;
use taverna_api::{
    account::EnterAsGuest,
    action::Action,
    backups::MakeBackup,
    hero::{ActOnHero, GetHero, Intent},
    ids::{ActionId, CampaignId, HeroId, ItemId},
    live::{
        ConnectionStatus,
        campaign::{CampaignEdit, EditCampaign, GetConsole, NewCampaign},
        seat::{ActOnSeat, GetSeat, JoinTable, SeatAction, SeatView},
        sync::{ConflictResolution, GetSync, SyncAction},
    },
    roster::{AddReadyHero, ListHeroes},
    sheet::Sheet,
};
use taverna_content::language::Language;
use taverna_store::DATABASE;
use tempfile::TempDir;
use uuid::Uuid;

use crate::{SoakTotals, process::BackendProcess, solo};

/// These four constants are indexes into `Party::devices`. The first two devices are the players.
const PHONE: usize = 0;
const ALLY: usize = 1;
const LAPTOP: usize = 2;
const MASTER: usize = 3;

/// No ready-made hero carries this potion, so the test knows how many there must be.
const POTION: &str = "item:potion-of-climbing";
const POTIONS_EACH: u32 = 10;

/// The longest wait before a kill. It is long enough for sync to collect changes and send them.
const MAX_RUN_MILLIS: u64 = 700;
const KILLS_BETWEEN_AUDITS: u32 = 5;
const TIMEOUT: Duration = Duration::from_secs(90);

pub struct Party {
    devices: Vec<BackendProcess>,
    folders: Vec<TempDir>,
    heroes: Vec<HeroId>,
    /// The unique number of each acknowledged roll, with the device that made the roll.
    rolls: BTreeSet<(u32, usize)>,
    last_roll_number: u32,
    /// The experience of the phone's hero, as last acknowledged.
    xp: u32,
    acknowledged: u32,
    offered: u32,
}

impl Party {
    pub fn set_up() -> Result<Self> {
        let folders = (0..4).map(|_| tempfile::tempdir()).collect::<Result<Vec<_>, _>>()?;
        let mut devices = folders.iter().map(|it| BackendProcess::start(it.path(), 0)).collect::<Result<Vec<_>>>()?;
        devices.iter_mut().try_for_each(|it| it.call(&EnterAsGuest {}))?;
        let (campaign, mut heroes) = (CampaignId(Uuid::new_v4()), Vec::new());
        devices[MASTER].call(&NewCampaign { ruleset: Default::default(), campaign, name: "Soak".to_owned() })?;
        devices[MASTER].call(&EditCampaign { campaign, edit: CampaignEdit::Open { on: true } })?;
        let link = wait_for(|| Ok(devices[MASTER].call(&GetConsole { campaign })?.invitation))?.link;
        for player in [PHONE, ALLY] {
            let ready = devices[player].call(&ListHeroes { ruleset: Default::default() })?.ready.remove(0).card.id;
            let hero = devices[player].call(&AddReadyHero { id: new_id(), ready, language: Language::default() })?;
            let potions = json!({"type": "add-item", "id": new_id(), "entry": POTION, "quantity": POTIONS_EACH});
            devices[player].call(&ActOnHero {
                id: new_id(),
                hero,
                intent: Intent::Do(serde_json::from_value(potions)?),
            })?;
            devices[player].call(&JoinTable { hero, link: link.clone() })?;
            let join_request = wait_for(|| Ok(devices[MASTER].call(&GetConsole { campaign })?.knocks.pop()))?.id;
            devices[MASTER]
                .call(&EditCampaign { campaign, edit: CampaignEdit::Answer { knock: join_request, admit: true } })?;
            wait_for(|| Ok(devices[player].call(&GetSeat { hero })?.and_then(|seat| seat.scene.you)))?;
            heroes.push(hero);
        }
        devices[PHONE].call(&SyncAction::Invite { name: "Phone".to_owned() })?;
        let link = wait_for(|| Ok(devices[PHONE].call(&GetSync {})?.pairing.and_then(|it| it.invitation)))?.link;
        devices[LAPTOP].call(&SyncAction::Accept { link, name: "Laptop".to_owned() })?;
        for device in [PHONE, LAPTOP] {
            wait_for(|| {
                Ok(devices[device]
                    .call(&GetSync {})?
                    .pairing
                    .filter(|it| matches!(it.contact, ConnectionStatus::Waiting(_))))
            })?;
            devices[device].call(&SyncAction::Confirm)?;
        }
        wait_for(|| Ok(devices[LAPTOP].call(&ListHeroes { ruleset: Default::default() })?.heroes.pop()))?;
        // The backups let the seats and the pairing survive the loss of any write-ahead log.
        devices.iter_mut().try_for_each(|it| it.call(&MakeBackup {}))?;
        let (rolls, last_roll_number, xp, acknowledged, offered) = Default::default();
        Ok(Self { devices, folders, heroes, rolls, last_roll_number, xp, acknowledged, offered })
    }

    /// Returns how many changes were acknowledged, and how many of them offered an item.
    pub fn play(mut self, kills: u32, totals: &mut SoakTotals) -> Result<(u32, u32)> {
        for kill in 1..=kills {
            let victim = rand::random_range(0..self.devices.len());
            let killer = self.devices[victim].kill_after(Duration::from_millis(rand::random_range(0..MAX_RUN_MILLIS)));
            while !killer.is_finished() {
                self.act()?;
            }
            ensure!(killer.join().is_ok_and(|killed| killed.is_ok()), "the backend could not be killed");

            let reported_loss;
            (self.devices[victim], reported_loss) = totals.restart_killed(self.folders[victim].path(), 0)?;
            if reported_loss {
                self.rolls.retain(|(_, device)| *device != victim);
                self.xp = if victim == PHONE { 0 } else { self.xp };
            }
            self.devices.iter_mut().try_for_each(BackendProcess::resume)?;
            if kill % KILLS_BETWEEN_AUDITS == 0 || kill == kills {
                totals.lost += self.audit()?;
                totals.damaged +=
                    self.folders.iter().map(|it| solo::count_damaged_files(it.path())).sum::<Result<usize>>()?;
            }
        }
        Ok((self.acknowledged, self.offered))
    }

    /// Takes one random action on one device. A device that has been killed does nothing.
    fn act(&mut self) -> Result<()> {
        let (hero, number) = (self.heroes[PHONE], self.last_roll_number + 1);
        let request_for = |action| ActOnHero { id: new_id(), hero, intent: Intent::Do(action) };
        let is_acknowledged = match rand::random_range(0..6) {
            0 => {
                let response = self.devices[PHONE].try_call(&request_for(Action::GainXp { amount: 1 }))?.transpose()?;
                response.map(|it| self.xp = it.view.sheet.experience.points.unwrap_or(0)).is_some()
            }
            1 | 2 => {
                let device = if rand::random() { PHONE } else { LAPTOP };
                let roll =
                    serde_json::from_value(json!({"type": "roll-dice", "expression": format!("1d2+{}", 10 * number)}))?;
                self.last_roll_number = number;
                self.devices[device].try_call(&request_for(roll))?.transpose()?.is_some()
                    && self.rolls.insert((number, device))
            }
            _ => self.pass_potion(if rand::random() { PHONE } else { ALLY })?,
        };
        self.acknowledged += u32::from(is_acknowledged);
        Ok(())
    }

    /// Answers an offer, withdraws one, or makes one.
    fn pass_potion(&mut self, player: usize) -> Result<bool> {
        let (hero, device) = (self.heroes[player], &mut self.devices[player]);
        let Some(Ok(Some(SeatView { scene, held, .. }))) = device.try_call(&GetSeat { hero })? else {
            return Ok(false);
        };
        let Some(Ok(view)) = device.try_call(&GetHero { hero })? else { return Ok(false) };
        let offer_to_withdraw = held.iter().find(|it| !it.answered).filter(|_| rand::random_ratio(1, 4));
        let ally = scene.order.iter().map(|it| it.id).find(|id| Some(*id) != scene.you);
        let seat_action = match (scene.offers.first(), offer_to_withdraw, potion_stacks(&view.sheet).next().zip(ally)) {
            (Some(offer), ..) => SeatAction::Answer { offer: offer.id, accept: rand::random_ratio(2, 3) },
            (_, Some(offer_to_withdraw), _) => SeatAction::Answer { offer: offer_to_withdraw.id, accept: false },
            (.., Some(((item, _), to))) => SeatAction::Offer { item, quantity: 1, to },
            _ => return Ok(false),
        };
        let is_an_offer = matches!(seat_action, SeatAction::Offer { .. });
        let is_done =
            device.try_call(&ActOnSeat { id: new_id(), hero, deed: seat_action })?.is_some_and(|it| it.is_ok());
        self.offered += u32::from(is_done && is_an_offer);
        Ok(is_done)
    }

    /// Waits for the table and sync to finish their work, and then counts what is missing or duplicated.
    fn audit(&mut self) -> Result<usize> {
        let mut problems = Vec::new();
        let outcome = wait_for(|| {
            problems = self.find_problems()?;
            Ok(problems.is_empty().then_some(()))
        });
        problems.iter().for_each(|problem| eprintln!("{problem}"));
        outcome.map(|()| 0).or_else(|error| if problems.is_empty() { Err(error) } else { Ok(problems.len()) })
    }

    /// Accepts each offer and resolves each conflict, and then describes whatever is still wrong.
    fn find_problems(&mut self) -> Result<Vec<String>> {
        let (mut problems, mut sheets) = (Vec::new(), Vec::new());
        for player in [PHONE, ALLY] {
            let (hero, device) = (self.heroes[player], &mut self.devices[player]);
            let seat = device.call(&GetSeat { hero })?.context("a seat is gone")?;
            for offer in &seat.scene.offers {
                let seat_action = SeatAction::Answer { offer: offer.id, accept: true };
                device.try_call(&ActOnSeat { id: new_id(), hero, deed: seat_action })?;
            }
            problems.extend(seat.held.iter().filter(|it| it.given).map(|it| format!("an item is stuck: {it:?}")));
            sheets.push(device.call(&GetHero { hero })?.sheet);
        }
        for conflict in self.devices[PHONE].call(&GetSync {})?.conflicts {
            self.devices[PHONE]
                .try_call(&SyncAction::Resolve { conflict: conflict.id, keep: ConflictResolution::Ours })?;
        }
        let potions: u32 = sheets.iter().flat_map(potion_stacks).map(|(_, quantity)| quantity).sum();
        problems.extend((potions != 2 * POTIONS_EACH).then(|| format!("there are {potions} potions")));
        problems
            .extend((sheets[PHONE].experience.points.unwrap_or(0) < self.xp).then(|| "experience is lost".to_owned()));
        let laptop_sheet = self.devices[LAPTOP].call(&GetHero { hero: self.heroes[PHONE] })?.sheet;
        problems.extend((laptop_sheet != sheets[PHONE]).then(|| "the laptop has another sheet".to_owned()));
        for device in [PHONE, LAPTOP] {
            let sql = Connection::open_with_flags(
                self.folders[device].path().join(DATABASE),
                OpenFlags::SQLITE_OPEN_READ_ONLY,
            )?;
            let mut query = sql.prepare("SELECT (roll ->> 'total') / 10 FROM roll WHERE hero = ?1")?;
            let numbers = query
                .query_map([self.heroes[PHONE].to_string()], |row| row.get(0))?
                .collect::<Result<Vec<u32>, _>>()?;
            let lost_or_doubled =
                self.rolls.iter().filter(|(number, _)| numbers.iter().filter(|it| *it == number).count() != 1);
            problems.extend(
                lost_or_doubled.map(|(number, _)| format!("device {device} has lost or doubled roll {number}")),
            );
        }
        Ok(problems)
    }
}

fn potion_stacks(sheet: &Sheet) -> impl Iterator<Item = (ItemId, u32)> {
    let items = sheet.inventory.containers.iter().flat_map(|it| &it.items);
    items.filter(|it| it.entry.id.to_string() == POTION).map(|it| (it.id, it.quantity))
}

fn wait_for<T>(mut poll: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(found) = poll()? {
            return Ok(found);
        }
        sleep(Duration::from_millis(100));
    }
    bail!("the devices never came to rest")
}

fn new_id() -> ActionId {
    ActionId(Uuid::new_v4())
}
