//! A backend on a temporary folder, with loaded dice, that can be restarted.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;
use taverna_api::{
    Event, Result,
    account::EnterAsGuest,
    action::Action,
    caller::Caller,
    command::Command,
    creator::{Chapter, DraftKind, DraftView, Edit, EditDraft, FinishDraft},
    files::{ExportKind, ImportDecision, ImportReview, ReviewImport, SaveFile, SaveImport, SaveOutcome, SendFilePart},
    hero::{ActOnHero, ActionResponse, GetHero, HeroView, Intent},
    ids::{ActionId, HeroId},
    roster::ListHeroes,
};
use taverna_backend::{
    Backend, Platform, Reach, WebServices,
    device::{Clock, DiceSource, EventSink, Haptics, PreferenceStore},
};
use taverna_content::language::Language;
use taverna_server::{ServedBackend, UiFiles};
use tempfile::TempDir;
use uuid::Uuid;

#[derive(Default)]
pub struct FakeDeviceState {
    pub preferences: HashMap<String, Value>,
    pub events: Vec<Event>,
    /// The results of the next dice to be rolled.
    pub faces: VecDeque<u16>,
    pub now: i64,
    pub buzzes: u32,
    has_a_network: bool,
    /// While a test holds this lock, the backup thread pauses after the backup that it is making.
    pub backup_gate: Arc<Mutex<()>>,
}

#[derive(Clone, Default)]
pub struct FakeDevice(pub Arc<Mutex<FakeDeviceState>>);

/// Stands in for the built UI.
struct FakeUi;

const UI_FILES: [(&str, &str); 3] = [
    ("index.html", r#"<script src="/host.js"></script>"#),
    ("app_bg.wasm", "wasm"),
    ("content-icons.svg", "<svg>\n<symbol id=\"i-owl\"/>\n</svg>"),
];

impl UiFiles for FakeUi {
    fn names(&self) -> Vec<String> {
        UI_FILES.map(|(name, _)| name.to_owned()).into()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        UI_FILES.iter().find(|it| it.0 == name).map(|it| it.1.into())
    }
}

impl FakeDevice {
    fn launch(&self, folder: &TempDir) -> Arc<Backend> {
        ServedBackend::new(folder.path().into(), self.platform(), Arc::new(FakeUi)).backend
    }

    fn platform(&self) -> Platform {
        let device = Arc::new(self.clone());
        Platform {
            dice: device.clone(),
            clock: device.clone(),
            haptics: device.clone(),
            // The services have no address, so every request to one fails as if the device were offline.
            web: WebServices::with_urls("", ""),
            reach: if self.0.lock().unwrap().has_a_network { Reach::Network } else { Reach::Loopback },
            ..Platform::new(device)
        }
    }
}

impl PreferenceStore for FakeDevice {
    fn preference(&self, key: &str) -> Option<Value> {
        self.0.lock().unwrap().preferences.get(key).cloned()
    }

    fn set_preference(&self, key: &str, value: Value) -> Result<()> {
        self.0.lock().unwrap().preferences.insert(key.into(), value);
        Ok(())
    }
}

impl Haptics for FakeDevice {
    fn buzz(&self) {
        self.0.lock().unwrap().buzzes += 1;
    }
}

impl EventSink for FakeDevice {
    fn publish(&self, event: Event) {
        if event == Event::BackupsChanged {
            let gate = self.0.lock().unwrap().backup_gate.clone();
            return drop(gate.lock());
        }
        self.0.lock().unwrap().events.push(event);
    }
}

impl DiceSource for FakeDevice {
    fn roll(&self, _: u16) -> u16 {
        let face = self.0.lock().unwrap().faces.pop_front();
        face.expect("a die was rolled that the test did not load")
    }
}

impl Clock for FakeDevice {
    fn now(&self) -> i64 {
        let mut state = self.0.lock().unwrap();
        state.now += 1;
        state.now
    }
}

pub struct App {
    pub backend: Arc<Backend>,
    pub device: FakeDevice,
    pub folder: TempDir,
}

pub fn new_id() -> ActionId {
    ActionId(Uuid::new_v4())
}

pub fn damage(amount: i32) -> Intent {
    Intent::Do(Action::Damage { amount, kind: None, critical: false, magical: false, save: None, extra: Vec::new() })
}

impl App {
    /// Returns an app that is signed in as the guest.
    pub fn new() -> Self {
        let app = Self::signed_out();
        app.call(EnterAsGuest {}).unwrap();
        app.take_events();
        app
    }

    pub fn signed_out() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: TempDir) -> Self {
        let device = FakeDevice::default();
        Self { backend: device.launch(&folder), device, folder }
    }

    /// Creates a second backend on the same folder, as a second launch of the app would.
    pub fn another_process(&self) -> Arc<Backend> {
        self.device.launch(&self.folder)
    }

    pub fn restart(&mut self) {
        let mut old = std::mem::replace(&mut self.backend, self.device.launch(&self.folder));
        // A browser's request may be using the old backend, which must have stopped before the new one is used.
        while let Err(shared) = Arc::try_unwrap(old) {
            old = shared;
        }
    }

    /// Restarts the backend with access to the network. Call this only in a network namespace that the test created.
    pub fn restart_with_a_network(&mut self) {
        self.device.0.lock().unwrap().has_a_network = true;
        self.restart();
    }

    /// Restarts the backend and changes the database directly, to simulate damage to one row.
    pub fn tamper(&mut self, statement: &str) {
        self.restart();
        assert_ne!(self.sql().execute(statement, []).unwrap(), 0, "{statement}");
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join(taverna_store::DATABASE)).unwrap()
    }

    pub fn call<C: Command>(&self, request: C) -> Result<C::Response> {
        let response = self.backend.call(Caller::Owner, C::NAME, serde_json::to_value(request).unwrap())?;
        Ok(serde_json::from_value(response).unwrap())
    }

    pub fn load_dice(&self, faces: &[u16]) {
        self.device.0.lock().unwrap().faces.extend(faces);
    }

    pub fn take_events(&self) -> Vec<Event> {
        std::mem::take(&mut self.device.0.lock().unwrap().events)
    }

    pub fn edit_draft(&self, edit: Edit) -> Result<DraftView> {
        self.call(EditDraft { of: DraftKind::NewHero, edit })
    }

    pub fn draft_fighter(&self, name: &str) {
        for edit in [
            Edit::Open { chapter: Chapter::Abilities },
            Edit::Rename { name: name.into() },
            Edit::Background { background: "background:acolyte".parse().unwrap() },
            Edit::Race { race: "race:human".parse().unwrap() },
            Edit::Class { class: "class:fighter".parse().unwrap(), replacing: None },
        ] {
            self.edit_draft(edit).unwrap();
        }
    }

    /// Creates a human fighter with 12 hit points, chain mail and a shield.
    pub fn create_fighter(&self, name: &str) -> HeroId {
        self.draft_fighter(name);
        self.call(FinishDraft { id: new_id(), of: DraftKind::NewHero }).unwrap()
    }

    pub fn hero_names(&self) -> Vec<String> {
        self.call(ListHeroes { ruleset: Default::default() })
            .unwrap()
            .heroes
            .into_iter()
            .map(|card| card.identity.name)
            .collect()
    }

    pub fn act(&self, hero: HeroId, intent: Intent) -> Result<ActionResponse> {
        self.call(ActOnHero { id: new_id(), hero, intent })
    }

    pub fn export(&self, what: ExportKind) -> Vec<u8> {
        match self.call(SaveFile { pack: None, what, language: Language::Portuguese }).unwrap() {
            SaveOutcome::Download { base64, .. } => STANDARD.decode(base64).unwrap(),
            other => panic!("{other:?}"),
        }
    }

    /// Sends the file in two parts, and returns the import's id and its review.
    pub fn review_import(&self, file: &[u8]) -> Result<(ActionId, ImportReview)> {
        let (import, size, cut) = (new_id(), file.len() as u32, file.len().min(1500));
        self.call(SendFilePart { import, size, offset: 0, base64: STANDARD.encode(&file[..cut]) })?;
        self.call(SendFilePart { import, size, offset: cut as u32, base64: STANDARD.encode(&file[cut..]) })?;
        Ok((import, self.call(ReviewImport { import, backup: None, language: Language::Portuguese })?))
    }

    pub fn import(&self, file: &[u8], heroes: &[ImportDecision], homebrew: &[ImportDecision]) -> Result<Vec<HeroId>> {
        let (import, heroes, homebrew) = (self.review_import(file)?.0, heroes.into(), homebrew.into());
        self.call(SaveImport { import, heroes, homebrew, campaigns: vec![], keepsakes: vec![], declined: vec![] })
    }

    pub fn advance_days(&self, days: i64) {
        self.device.0.lock().unwrap().now += days * 24 * 60 * 60 * 1000;
    }

    pub fn view(&self, hero: HeroId) -> HeroView {
        self.call(GetHero { hero }).unwrap()
    }
}
