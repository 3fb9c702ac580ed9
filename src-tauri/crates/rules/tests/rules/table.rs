//! A hero at the table: small to set up, and read back as named figures.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use taverna_api::{
    Result,
    action::{Action, Payment, Test, Usage},
    content::{ChoiceId, Entry, EntryRef, Pick},
    ids::ItemId,
    roll::Roll,
    sheet::{Attack, AttackId, PowerId, Sheet},
    stats::{DamageType, Place, Scores},
};
use taverna_rules::{
    Hero, Pack, Roller, apply, choices, derive, figures,
    hero::{Item, Level},
    pack::BUILT_IN,
};
use uuid::Uuid;

/// The built-in pack, and homebrew that uses the effects which it does not.
pub static PACK: LazyLock<Pack> = LazyLock::new(|| {
    Pack::load(BUILT_IN.iter().copied().chain([("homebrew.json", include_str!("homebrew.json"))])).unwrap()
});

#[derive(Clone, Debug)]
pub struct Seat {
    pub hero: Hero,
}

/// [`PACK`] with these entries, none of which may have a fault.
pub fn pack_with(entries: &[Entry]) -> Pack {
    let (pack, faults) = PACK.with_homebrew(entries.iter().map(|it| (it.clone(), false)).collect());
    assert_eq!(faults, []);
    pack
}

/// Unless it fails, `run` must roll exactly these faces.
pub fn with_faces<T>(faces: &[u16], run: impl FnOnce(&mut dyn Roller) -> Result<T>) -> Result<T> {
    let mut faces = faces.iter().copied();
    let done = run(&mut |_| faces.next().expect("more dice than faces"))?;
    assert_eq!(faces.next(), None, "more faces than dice");
    Ok(done)
}

/// A property's cases, the same on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

pub fn hero(race: &str, class: &str, scores: [i32; 6]) -> Seat {
    let race = Some(format!("race:{race}").parse().unwrap());
    Seat { hero: Hero { race, scores: Scores(scores), ..Hero::default() } }.levels(class, 1)
}

/// A human fighter with Dueling: STR 16, DEX 8, CON 14, INT 11, WIS 13, CHA 10, and 12 hit points.
pub fn fighter() -> Seat {
    hero("human", "fighter", [15, 7, 13, 10, 12, 9]).style("dueling")
}

/// A hill dwarf barbarian: STR 15, DEX 13, CON 16, INT 8, WIS 13, CHA 10, and 16 hit points.
pub fn barbarian() -> Seat {
    hero("hill-dwarf", "barbarian", [15, 13, 14, 8, 12, 10])
}

pub fn entry(id: &str) -> EntryRef {
    id.parse().unwrap()
}

pub fn blow(amount: i32, kind: Option<DamageType>) -> Action {
    Action::Damage { amount, kind, critical: false, magical: false }
}

pub fn rolling(test: Test) -> Action {
    Action::Roll { test, edge: None }
}

pub fn switching_on(state: &str) -> Action {
    Action::SwitchOn { state: entry(state), level: None, weapon: None }
}

pub fn casting(spell: &str, paying: Payment) -> Action {
    casting_with(spell, paying, Usage::default())
}

pub fn casting_with(spell: &str, paying: Payment, with: Usage) -> Action {
    Action::Cast { spell: entry(&format!("spell:{spell}")), class: None, paying, with }
}

impl Seat {
    pub fn levels(mut self, class: &str, count: usize) -> Self {
        self.hero.levels.extend(vec![Level::new(entry(&format!("class:{class}"))); count]);
        self
    }

    pub fn style(mut self, style: &str) -> Self {
        let pick = Pick::Entry(format!("feature:fighting-style-{style}").parse().unwrap());
        self.hero.choices.insert(ChoiceId::new("feature:fighter-fighting-style", "style"), vec![pick]);
        self
    }

    pub fn with(mut self, place: Place, id: &str, quantity: u32) -> Self {
        let order = self.hero.next_order();
        let entry = entry(&format!("item:{id}"));
        let magic = PACK.get(&entry).and_then(|it| it.item()?.magic.as_ref());
        let attuned = place == Place::Equipped && magic.is_some_and(|magic| magic.attunement);
        let item = Item { attuned, ..Item::new(entry, quantity, place, order) };
        self.hero.items.insert(ItemId(Uuid::from_u128(order.into())), item);
        self
    }

    pub fn equipped(self, ids: &[&str]) -> Self {
        ids.iter().fold(self, |seat, id| seat.with(Place::Equipped, id, 1))
    }

    pub fn packed(self, ids: &[&str]) -> Self {
        ids.iter().fold(self, |seat, id| seat.with(Place::Backpack, id, 1))
    }

    pub fn sheet(&self) -> Sheet {
        derive(&PACK, &self.hero)
    }

    pub fn item(&self, id: &str) -> ItemId {
        *self.hero.items.iter().find(|(_, item)| item.entry.id == id).unwrap().0
    }

    pub fn moving(&self, id: &str, to: Place) -> Action {
        Action::MoveItem { item: self.item(id), to }
    }

    pub fn power(&self, feature: &str) -> PowerId {
        self.sheet().powers.into_iter().find(|it| it.id.entry.id == feature).unwrap().id
    }

    pub fn using(&self, feature: &str) -> Action {
        self.using_with(feature, Usage::default())
    }

    pub fn using_with(&self, feature: &str, with: Usage) -> Action {
        Action::UsePower { power: self.power(feature), with }
    }

    /// Adds each option to the first open choice that offers it.
    pub fn picks(mut self, keys: &[&str]) -> Self {
        for key in keys {
            let (choice, pick) = choices(&PACK, &self.hero)
                .into_iter()
                .filter(|choice| self.hero.choices.get(&choice.id).map_or(0, Vec::len) < choice.count.into())
                .find_map(|choice| Some((choice.id, choice.options.into_iter().find(|it| it.key == *key)?.pick)))
                .unwrap_or_else(|| panic!("nothing offers {key}"));
            let picks = self.hero.choices.get(&choice).into_iter().flatten().cloned().chain([pick]).collect();
            self.act(Action::Choose { choice, picks });
        }
        self
    }

    pub fn prepares(mut self, class: &str, spells: &[&str]) -> Self {
        for spell in spells {
            let (class, spell) = (entry(&format!("class:{class}")), entry(&format!("spell:{spell}")));
            self.act(Action::Prepare { class, spell, prepared: true });
        }
        self
    }

    /// An action that rolls no dice and must succeed.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.play(action, &[]).unwrap();
    }

    /// The total of each roll that an action makes.
    #[track_caller]
    pub fn totals(&mut self, action: Action, faces: &[u16]) -> Vec<i32> {
        self.play(action, faces).unwrap().iter().map(|roll| roll.total).collect()
    }

    /// Applies an action with exactly these faces.
    pub fn play(&mut self, action: Action, faces: &[u16]) -> Result<Vec<Roll>> {
        let outcome = with_faces(faces, |dice| apply(&PACK, &self.hero, &action, dice))?;
        self.hero = outcome.hero;
        Ok(outcome.rolls)
    }

    /// Compares figures written as `ac 18, damage.longsword 1d8+5`.
    #[track_caller]
    pub fn check(&self, expected: &str) {
        let sheet = self.sheet();
        let names = expected.split(", ").map(|pair| pair.split_once(' ').unwrap().0);
        let actual: Vec<_> = names.map(|name| format!("{name} {}", figure(&sheet, name))).collect();
        assert_eq!(actual.join(", "), expected);
    }
}

/// The engine's named figures, and a few about the state of play.
fn figure(sheet: &Sheet, name: &str) -> String {
    let (group, id) = name.split_once('.').unwrap_or((name, ""));
    let wanted = |attack: &&Attack| match id {
        "off-hand" => matches!(attack.id, AttackId::OffHand(_)),
        _ => attack.id == AttackId::Unarmed,
    };
    let attack = sheet.attacks.iter().find(wanted);
    let value = match (group, id) {
        ("hp", "") => json!(sheet.hit_points.current),
        ("temporary", _) => json!(sheet.hit_points.temporary),
        ("hit-dice", _) => json!(sheet.hit_points.dice.iter().map(|dice| dice.left).sum::<i32>()),
        ("attacks", _) => json!(sheet.attacks_per_action.total),
        ("slots", "left") => sheet.magic.slots.iter().map(|slots| slots.left).collect(),
        ("pact", "left") => json!(sheet.magic.pact.as_ref().map(|slots| slots.left)),
        ("uses", _) => {
            json!(sheet.resources.iter().find(|pool| pool.id.rsplit('/').next() == Some(id)).map(|it| it.left))
        }
        ("on", _) => json!(sheet.states.iter().any(|state| state.entry.id.id == id)),
        ("move", _) => json!(sheet.other_speeds.iter().find(|(it, _)| it.to_string() == id).map(|(_, it)| it.total)),
        ("sense", _) => json!(sheet.senses.iter().find(|(it, _)| it.to_string() == id).map(|(_, it)| it.total)),
        ("attack", "off-hand" | "unarmed") => json!(attack.map(|it| it.hit.total)),
        ("damage", "off-hand" | "unarmed") => json!(attack.map(|it| it.damage.as_ref().unwrap().amount.formula())),
        ("load", _) => json!((f64::from(sheet.inventory.load.0) / 1000.0).to_string()),
        _ => figures(sheet).remove(name).unwrap_or_default(),
    };
    value.to_string().replace('"', "").replace("null", "none")
}
