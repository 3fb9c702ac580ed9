//! Tests of play between devices. Several backends run in one process, and connect over real iroh on loopback.

mod backstage;
mod browsers;
mod discovery;
mod fights;
mod full_disk;
mod handouts;
mod hosted;
pub mod map;
mod merging;
mod party;
mod preparation;
mod raw_peer;
mod reachability;
mod reactions;
mod reclaiming;
mod revocations;
mod rulesets;
mod sharing;
mod strikes;
pub mod sync;
mod transfers;
mod trust;
mod undoing;
mod upgrade;

use std::{
    fmt::Debug,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use taverna_api::{
    Result,
    backups::{ChooseRescue, GetRescue},
    caller::Caller,
    hero::ActionResponse,
    ids::{CampaignId, FighterId, HeroId},
    live::{
        ConnectionStatus,
        board::{FighterKind, FighterView},
        campaign::{Console, GetConsole},
        seat::{GetSeat, JoinTable, SeatView},
        sharing::{GetShare, SetShare},
    },
};
use uuid::Uuid;

use crate::app::{App, new_id};

/// The longest wait for another device. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Polls until the closure returns a value, and fails the test on a timeout.
#[track_caller]
pub fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match poll() {
            Some(value) => return value,
            None => assert!(start.elapsed() < TIMEOUT, "it never came"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Polls until the closure returns the expected value, and fails the test on a timeout.
#[track_caller]
pub fn assert_eventually<T: PartialEq + Debug>(expected: T, mut poll: impl FnMut() -> T) {
    let start = Instant::now();
    wait_for(|| (poll() == expected || start.elapsed() > TIMEOUT / 2).then_some(()));
    assert_eq!(poll(), expected);
}

pub fn share_hero(app: &App, hero: HeroId) -> String {
    app.call(SetShare { hero, on: true }).unwrap();
    wait_for(|| app.call(GetShare { hero }).unwrap().invitation).link
}

/// Returns a device whose hero has given an item to another player.
pub fn app_after_item_transfer() -> App {
    let table = Table::open();
    let (bruna, caio, offer) = transfers::seat_giver_and_receiver(&table);
    bruna.seat_action(offer);
    caio.seat_action(
        json!({"type": "answer", "offer": wait_for(|| caio.seat().scene.offers.pop()).id, "accept": true}),
    );
    assert_eventually([(1, 0), (2, 0)], || transfers::potions_and_offers([&bruna, &caio]));
    bruna.app
}

impl App {
    pub fn try_call_json(&self, name: &str, request: Value) -> Result<Value> {
        self.backend.call(Caller::Owner, name, request)
    }

    #[track_caller]
    pub fn call_json(&self, name: &str, request: Value) -> Value {
        self.try_call_json(name, request).unwrap()
    }

    #[track_caller]
    pub fn do_action(&self, hero: HeroId, action: Value) -> ActionResponse {
        serde_json::from_value(
            self.call_json("hero_act", json!({"id": new_id(), "hero": hero, "intent": {"do": action}})),
        )
        .unwrap()
    }

    pub fn hit_points(&self, hero: HeroId) -> i32 {
        self.view(hero).sheet.hit_points.current
    }

    /// Destroys the database, and resumes from its latest backup.
    pub fn rescue_from_latest_backup(&mut self) {
        self.restart();
        std::fs::write(self.folder.path().join(taverna_store::DATABASE), "").unwrap();
        let backup = self.call(GetRescue {}).unwrap().unwrap().backup.map(|it| it.id);
        self.call(ChooseRescue { backup }).unwrap();
        self.backend.resume();
    }
}

/// A master's device, with a campaign whose table is open.
pub struct Table {
    app: App,
    campaign: CampaignId,
}

/// A player's device, with one hero.
pub struct Player {
    app: App,
    hero: HeroId,
}

impl Table {
    fn open() -> Self {
        Self::open_on(App::new())
    }

    fn open_on(app: App) -> Self {
        let table = Self { app, campaign: CampaignId(Uuid::new_v4()) };
        table.app.call_json("campaign_create", json!({"campaign": table.campaign, "name": "A Torre Muda"}));
        table.edit(json!({"type": "open", "on": true}));
        table
    }

    fn console(&self) -> Console {
        self.app.call(GetConsole { campaign: self.campaign }).unwrap()
    }

    fn link(&self) -> String {
        wait_for(|| self.console().invitation).link
    }

    #[track_caller]
    fn edit(&self, edit: Value) {
        self.app.call_json("campaign_edit", json!({"campaign": self.campaign, "edit": edit}));
    }

    #[track_caller]
    fn send_intent(&self, intent: Value) {
        self.app.call_json("campaign_play", json!({"id": new_id(), "campaign": self.campaign, "intent": intent}));
    }

    #[track_caller]
    fn play(&self, board_move: Value) {
        self.send_intent(json!({"do": board_move}));
    }

    #[track_caller]
    fn quick_action(&self, target: &Player, action: Value) {
        self.play(json!({"type": "order", "targets": [target.fighter_id()], "order": action}));
    }

    fn answer_join_request(&self, admit: bool) {
        self.edit(json!({"type": "answer", "knock": wait_for(|| self.console().knocks.pop()).id, "admit": admit}));
    }

    fn admit(&self, player: Player) -> Player {
        player.join(&self.link());
        self.answer_join_request(true);
        let id = wait_for(|| player.seat().scene.you);
        wait_for(|| self.console().fighters.into_iter().find(|it| it.id == id)?.vitals);
        player
    }

    fn seat_new_player(&self, name: &str) -> Player {
        self.admit(Player::new(name))
    }

    fn change_stash(&self, change: Value) -> Result<Value> {
        self.app.try_call_json("campaign_stash", json!({"id": new_id(), "campaign": self.campaign, "change": change}))
    }

    /// Adds a creature, and returns its id.
    fn add_creature(&self, id: &str) -> FighterId {
        let before = self.console().fighters;
        self.play(json!({"type": "add", "foes": [[format!("creature:{id}"), 1]], "name": "", "hidden": false, "grouped": false}));
        self.console().fighters.into_iter().find(|it| before.iter().all(|old| old.id != it.id)).unwrap().id
    }

    /// Adds a player with a paper sheet, who has 24 hit points.
    fn add_card(&self) -> FighterId {
        let (id, card) =
            (FighterId(Uuid::new_v4()), json!({"level": 3, "armor_class": 15, "hit_points": 24, "perception": 12}));
        self.play(json!({"type": "set-card", "fighter": id, "name": "Zé", "card": card}));
        id
    }

    fn fighter(&self, id: FighterId) -> FighterView {
        self.console().fighters.into_iter().find(|it| it.id == id).unwrap()
    }

    fn points(&self, id: FighterId) -> i32 {
        self.fighter(id).vitals.unwrap().hit_points
    }

    /// Waits until the player's device has received everything that the table has sent.
    fn wait_for_delivery(&self, player: &Player) {
        assert_eventually(FighterKind::Seat { online: true, waiting: 0 }, || self.fighter(player.fighter_id()).kind);
    }

    /// Has the player step away, and waits until the table knows.
    fn wait_for_absence(&self, player: &Player) {
        self.wait_for_delivery(player);
        player.seat_action(json!({"type": "sit", "on": false}));
        assert_eventually(FighterKind::Seat { online: false, waiting: 0 }, || self.fighter(player.fighter_id()).kind);
    }

    fn hit_points_of(&self, player: &Player) -> i32 {
        self.console().fighters.into_iter().find(|it| it.id == player.fighter_id()).unwrap().vitals.unwrap().hit_points
    }
}

impl Player {
    /// Creates a device that has a fighter with 12 hit points.
    fn new(name: &str) -> Self {
        let app = App::new();
        Self { hero: app.create_fighter(name), app }
    }

    fn join(&self, link: &str) {
        self.app.call(JoinTable { hero: self.hero, link: link.into() }).unwrap();
    }

    fn seat(&self) -> SeatView {
        self.app.call(GetSeat { hero: self.hero }).unwrap().unwrap()
    }

    fn connection_status(&self) -> ConnectionStatus {
        self.seat().contact
    }

    fn fighter_id(&self) -> FighterId {
        self.seat().scene.you.unwrap()
    }

    fn hit_points(&self) -> i32 {
        self.app.hit_points(self.hero)
    }

    fn try_seat_action(&self, action: Value) -> Result<Value> {
        self.app.try_call_json("seat_act", json!({"id": new_id(), "hero": self.hero, "deed": action}))
    }

    #[track_caller]
    fn seat_action(&self, action: Value) {
        self.try_seat_action(action).unwrap();
    }

    #[track_caller]
    fn do_action(&self, action: Value) -> ActionResponse {
        self.app.do_action(self.hero, action)
    }

    fn undo(&self) {
        self.app.call_json("hero_act", json!({"id": new_id(), "hero": self.hero, "intent": "undo"}));
    }

    fn gold(&self) -> u32 {
        self.app.view(self.hero).sheet.inventory.coins.gp
    }

    fn active_states(&self) -> Vec<String> {
        self.app.view(self.hero).sheet.states.iter().map(|it| it.entry.id.id.to_string()).collect()
    }
}
