//! Play between devices: several backends in one process, over real iroh on loopback.

mod backstage;
mod discovery;
mod farewells;
mod fights;
mod full_disk;
mod merging;
mod passing;
mod raw;
mod reaching;
mod reclaiming;
mod sharing;
pub mod sync;
mod trust;
mod upgrade;

use std::{
    fmt::Debug,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use taverna_api::{
    Result,
    backups::{ChooseRescue, GetRescue},
    command::Caller,
    hero::Acted,
    ids::{CampaignId, FighterId, HeroId},
    live::{
        Contact,
        campaign::{Console, GetConsole},
        seat::{GetSeat, Join, SeatView},
        sharing::{GetShare, SetShare},
    },
};
use uuid::Uuid;

use crate::app::{App, new_id};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn once<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Some(it) => return it,
            None => assert!(start.elapsed() < PATIENCE, "it never came"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn becomes<T: PartialEq + Debug>(expected: T, mut look: impl FnMut() -> T) {
    let start = Instant::now();
    once(|| (look() == expected || start.elapsed() > PATIENCE / 2).then_some(()));
    assert_eq!(look(), expected);
}

pub fn share(app: &App, hero: HeroId) -> String {
    app.call(SetShare { hero, on: true }).unwrap();
    once(|| app.call(GetShare { hero }).unwrap().invitation).link
}

/// A device whose hero has given an item away.
pub fn with_a_passed_item() -> App {
    let table = Table::open();
    let (bruna, caio, offer) = passing::two_friends(&table);
    bruna.deed(offer);
    caio.deed(json!({"type": "answer", "offer": once(|| caio.seat().scene.offers.pop()).id, "accept": true}));
    becomes([(1, 0), (2, 0)], || passing::counts([&bruna, &caio]));
    bruna.app
}

impl App {
    pub fn try_ask(&self, name: &str, request: Value) -> Result<Value> {
        self.backend.call(Caller::Local, name, request)
    }

    #[track_caller]
    pub fn ask(&self, name: &str, request: Value) -> Value {
        self.try_ask(name, request).unwrap()
    }

    #[track_caller]
    pub fn does(&self, hero: HeroId, action: Value) -> Acted {
        serde_json::from_value(self.ask("hero_act", json!({"id": new_id(), "hero": hero, "intent": {"do": action}})))
            .unwrap()
    }

    pub fn points(&self, hero: HeroId) -> i32 {
        self.view(hero).sheet.hit_points.current
    }

    /// Loses the database, and goes on from its latest backup.
    pub fn go_back_to_the_backup(&mut self) {
        self.restart();
        std::fs::write(self.folder.path().join(taverna_store::DATABASE), "").unwrap();
        let backup = self.call(GetRescue {}).unwrap().unwrap().backup.map(|it| it.id);
        self.call(ChooseRescue { backup }).unwrap();
        self.backend.resume();
    }
}

pub struct Table {
    app: App,
    campaign: CampaignId,
}

pub struct Player {
    app: App,
    hero: HeroId,
}

impl Table {
    fn open() -> Self {
        Self::on(App::new())
    }

    fn on(app: App) -> Self {
        let it = Self { app, campaign: CampaignId(Uuid::new_v4()) };
        it.app.ask("campaign_create", json!({"campaign": it.campaign, "name": "A Torre Muda"}));
        it.edit(json!({"type": "open", "on": true}));
        it
    }

    fn console(&self) -> Console {
        self.app.call(GetConsole { campaign: self.campaign }).unwrap()
    }

    fn link(&self) -> String {
        once(|| self.console().invitation).link
    }

    #[track_caller]
    fn edit(&self, edit: Value) {
        self.app.ask("campaign_edit", json!({"campaign": self.campaign, "edit": edit}));
    }

    #[track_caller]
    fn intend(&self, intent: Value) {
        self.app.ask("campaign_play", json!({"id": new_id(), "campaign": self.campaign, "intent": intent}));
    }

    #[track_caller]
    fn play(&self, what: Value) {
        self.intend(json!({"do": what}));
    }

    #[track_caller]
    fn order(&self, to: &Player, order: Value) {
        self.play(json!({"type": "order", "targets": [to.id()], "order": order}));
    }

    fn answer(&self, admit: bool) {
        self.edit(json!({"type": "answer", "knock": once(|| self.console().knocks.pop()).id, "admit": admit}));
    }

    fn admit(&self, player: Player) -> Player {
        player.join(&self.link());
        self.answer(true);
        let id = once(|| player.seat().scene.you);
        once(|| self.console().fighters.into_iter().find(|it| it.id == id)?.vitals);
        player
    }

    fn seat(&self, name: &str) -> Player {
        self.admit(Player::new(name))
    }

    fn points_of(&self, player: &Player) -> i32 {
        self.console().fighters.into_iter().find(|it| it.id == player.id()).unwrap().vitals.unwrap().hit_points
    }
}

impl Player {
    /// A fighter with 12 hit points.
    fn new(name: &str) -> Self {
        let app = App::new();
        Self { hero: app.forge(name), app }
    }

    fn join(&self, link: &str) {
        self.app.call(Join { hero: self.hero, link: link.into() }).unwrap();
    }

    fn seat(&self) -> SeatView {
        self.app.call(GetSeat { hero: self.hero }).unwrap().unwrap()
    }

    fn contact(&self) -> Contact {
        self.seat().contact
    }

    fn id(&self) -> FighterId {
        self.seat().scene.you.unwrap()
    }

    fn points(&self) -> i32 {
        self.app.points(self.hero)
    }

    fn try_deed(&self, deed: Value) -> Result<Value> {
        self.app.try_ask("seat_act", json!({"id": new_id(), "hero": self.hero, "deed": deed}))
    }

    #[track_caller]
    fn deed(&self, deed: Value) {
        self.try_deed(deed).unwrap();
    }

    #[track_caller]
    fn does(&self, action: Value) -> Acted {
        self.app.does(self.hero, action)
    }

    fn states(&self) -> Vec<String> {
        self.app.view(self.hero).sheet.states.iter().map(|it| it.entry.id.id.to_string()).collect()
    }
}
