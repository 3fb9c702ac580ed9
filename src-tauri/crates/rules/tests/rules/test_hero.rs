//! A hero for tests, which is quick to set up and is read back as named figures.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use taverna_api::{
    Error, Objection, Result,
    action::{Action, Payment, Reply, Slot, Test, UsageOptions},
    ids::ItemId,
    roll::Roll,
    sheet::{Attack, AttackId, PowerId, Sheet},
};
use taverna_content::{
    ChoiceId, Entry, EntryRef, Pick, Ruleset,
    stats::{DamageType, Place, Scores},
};
use taverna_rules::{
    Hero, Pack, RollContext, Roller, apply_in_context, choices, derive, figures,
    hero::{Item, Level},
    pack::BUILT_IN,
};
use uuid::Uuid;

/// The built-in pack, plus test homebrew that uses the effects that no built-in entry uses.
pub static PACK: LazyLock<Pack> = LazyLock::new(|| {
    Pack::load(BUILT_IN.iter().copied().chain([("homebrew.json", include_str!("homebrew.json"))])).unwrap()
});

#[derive(Clone, Debug)]
pub struct TestHero {
    pub stored: Hero,
}

/// Returns [`PACK`] with these entries added. All of them must be valid.
pub fn pack_with_homebrew(entries: &[Entry]) -> Pack {
    let (pack, errors) = PACK.with_homebrew(entries.iter().map(|it| (it.clone(), false)).collect());
    assert_eq!(errors, []);
    pack
}

/// Calls `run` with dice that show these faces in order. Unless it fails, `run` must use every face and no more.
pub fn with_faces<T>(faces: &[u16], run: impl FnOnce(&mut dyn Roller) -> Result<T>) -> Result<T> {
    let mut faces = faces.iter().copied();
    let result = run(&mut |_| faces.next().expect("more dice than faces"))?;
    assert_eq!(faces.next(), None, "more faces than dice");
    Ok(result)
}

/// Returns a context in which the roll that the action changes, if it changes one, is the hero's latest.
pub fn context_for(action: &Action) -> RollContext<'_> {
    match action {
        Action::Amend { roll, .. } => RollContext { last_roll: Some(roll), ..RollContext::default() },
        Action::Reconsider { roll, .. } => {
            RollContext { last_rolls: std::slice::from_ref(roll), ..RollContext::default() }
        }
        _ => RollContext::default(),
    }
}

/// Returns a proptest configuration that generates the same cases on every run.
pub fn seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

pub fn new_hero(race: &str, class: &str, scores: [i32; 6]) -> TestHero {
    let race = Some(format!("race:{race}").parse().unwrap());
    TestHero { stored: Hero { race, scores: Scores(scores), ..Hero::default() } }.add_levels(class, 1)
}

/// Returns a human fighter with Dueling: STR 16, DEX 8, CON 14, INT 11, WIS 13, CHA 10, and 12 hit points.
pub fn fighter() -> TestHero {
    new_hero("human", "fighter", [15, 7, 13, 10, 12, 9]).with_fighting_style("dueling")
}

/// Returns a hill dwarf barbarian: STR 15, DEX 13, CON 16, INT 8, WIS 13, CHA 10, and 16 hit points.
pub fn barbarian() -> TestHero {
    new_hero("hill-dwarf", "barbarian", [15, 13, 14, 8, 12, 10])
}

/// Returns the pack of each ruleset.
pub fn both_packs() -> [&'static Pack; 2] {
    [&PACK, PACK.of_ruleset(Ruleset::Of2024)]
}

/// Returns an orc of this class and level under the 2024 rules, with no background, so with exactly these scores.
pub fn hero_2024(class: &str, level: usize, scores: [i32; 6]) -> TestHero {
    new_hero("orc", class, scores).add_levels(class, level - 1).under(Ruleset::Of2024)
}

pub fn entry(id: &str) -> EntryRef {
    id.parse().unwrap()
}

pub fn damage_action(amount: i32, kind: Option<DamageType>) -> Action {
    Action::Damage { amount, kind, critical: false, magical: false, save: None, extra: Vec::new() }
}

pub fn roll_action(test: Test) -> Action {
    Action::Roll { test, edge: None }
}

pub fn switch_on_action(state: &str) -> Action {
    Action::SwitchOn { state: entry(state), level: None, weapon: None, modifier: None }
}

pub fn cast_action(spell: &str, paying: Payment) -> Action {
    cast_action_with(spell, paying, UsageOptions::default())
}

pub fn cast_with_slot(spell: &str, level: u8) -> Action {
    cast_action(spell, Payment::Slot(Slot::Level(level)))
}

/// Returns a human of this class and level, with 14 in every score.
pub fn hero_of(class: &str, level: usize) -> TestHero {
    new_hero("human", class, [13; 6]).add_levels(class, level - 1)
}

pub fn cast_action_with(spell: &str, paying: Payment, with: UsageOptions) -> Action {
    Action::Cast { spell: entry(&format!("spell:{spell}")), class: None, paying, with }
}

impl TestHero {
    pub fn under(mut self, ruleset: Ruleset) -> Self {
        self.stored.ruleset = ruleset;
        self
    }

    pub fn add_levels(mut self, class: &str, count: usize) -> Self {
        self.stored.levels.extend(vec![Level::new(entry(&format!("class:{class}"))); count]);
        self
    }

    pub fn with_fighting_style(mut self, style: &str) -> Self {
        let pick = Pick::Entry(format!("feature:fighting-style-{style}").parse().unwrap());
        self.stored.choices.insert(ChoiceId::new("feature:fighter-fighting-style", "style"), vec![pick]);
        self
    }

    pub fn with_item(mut self, place: Place, id: &str, quantity: u32) -> Self {
        let order = self.stored.next_item_order();
        let entry = entry(&format!("item:{id}"));
        let magic = PACK.of_hero(&self.stored).get(&entry).and_then(|it| it.item()?.magic.as_ref());
        let attuned = place == Place::Equipped && magic.is_some_and(|magic| magic.attunement);
        let item = Item { attuned, ..Item::new(entry, quantity, place, order) };
        self.stored.items.insert(ItemId(Uuid::from_u128(order.into())), item);
        self
    }

    pub fn with_equipped(self, ids: &[&str]) -> Self {
        ids.iter().fold(self, |hero, id| hero.with_item(Place::Equipped, id, 1))
    }

    pub fn with_packed(self, ids: &[&str]) -> Self {
        ids.iter().fold(self, |hero, id| hero.with_item(Place::Backpack, id, 1))
    }

    pub fn sheet(&self) -> Sheet {
        derive(&PACK, &self.stored)
    }

    pub fn item_id(&self, id: &str) -> ItemId {
        *self.stored.items.iter().find(|(_, item)| item.entry.id == id).unwrap().0
    }

    pub fn move_action(&self, id: &str, to: Place) -> Action {
        Action::MoveItem { item: self.item_id(id), to }
    }

    pub fn power_id(&self, feature: &str) -> PowerId {
        self.sheet().powers.into_iter().find(|it| it.id.entry.id == feature).unwrap().id
    }

    pub fn use_action(&self, feature: &str) -> Action {
        self.use_action_with(feature, UsageOptions::default())
    }

    pub fn use_action_with(&self, feature: &str, with: UsageOptions) -> Action {
        Action::UsePower { power: self.power_id(feature), with }
    }

    /// Adds each option to the first open choice that offers it.
    pub fn with_picks(mut self, keys: &[&str]) -> Self {
        for key in keys {
            let (choice, pick) = choices(&PACK, &self.stored)
                .into_iter()
                .filter(|choice| self.stored.choices.get(&choice.id).map_or(0, Vec::len) < choice.count.into())
                .find_map(|choice| Some((choice.id, choice.options.into_iter().find(|it| it.key == *key)?.pick)))
                .unwrap_or_else(|| panic!("nothing offers {key}"));
            let picks = self.stored.choices.get(&choice).into_iter().flatten().cloned().chain([pick]).collect();
            self.act(Action::Choose { choice, picks });
        }
        self
    }

    pub fn with_granted(mut self, ids: &[&str]) -> Self {
        self.stored.granted.extend(ids.iter().map(|id| Pick::Entry(entry(id))));
        self
    }

    pub fn with_prepared(mut self, class: &str, spells: &[&str]) -> Self {
        for spell in spells {
            let (class, spell) = (entry(&format!("class:{class}")), entry(&format!("spell:{spell}")));
            self.act(Action::Prepare { class, spell, prepared: true });
        }
        self
    }

    /// Applies an action that must succeed and must roll no dice.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.try_act(action, &[]).unwrap();
    }

    /// Applies an action that must succeed, and returns the total of each roll that it makes.
    #[track_caller]
    pub fn roll_totals(&mut self, action: Action, faces: &[u16]) -> Vec<i32> {
        self.try_act(action, faces).unwrap().iter().map(|roll| roll.total).collect()
    }

    /// Applies an action, which must roll exactly these die faces.
    pub fn try_act(&mut self, action: Action, faces: &[u16]) -> Result<Vec<Roll>> {
        let outcome =
            with_faces(faces, |dice| apply_in_context(&PACK, &self.stored, &action, dice, context_for(&action)))?;
        self.stored = outcome.hero;
        Ok(outcome.rolls)
    }

    /// Returns why the rules forbid an action, and the English name of the cause.
    #[track_caller]
    pub fn objection_to(&mut self, action: Action) -> (Objection, String) {
        let Err(Error::AgainstTheRules { why, by }) = self.try_act(action, &[]) else { panic!("the rules allow it") };
        (why, by.en.to_string())
    }

    /// Returns the action that answers the question of this entry's trigger.
    #[track_caller]
    pub fn answer_action(&self, id: &str, reply: Reply) -> Action {
        let question = self.sheet().questions.into_iter().find(|it| it.trigger.entry.id == id);
        Action::Answer { trigger: question.unwrap_or_else(|| panic!("{id} asks nothing")).trigger, reply }
    }

    /// Asserts that the sheet has these figures, which are written as `ac 18, damage.longsword 1d8+5`.
    #[track_caller]
    pub fn assert_figures(&self, expected: &str) {
        let sheet = self.sheet();
        let names = expected.split(", ").map(|pair| pair.split_once(' ').unwrap().0);
        let actual: Vec<_> = names.map(|name| format!("{name} {}", figure_text(&sheet, name))).collect();
        assert_eq!(actual.join(", "), expected);
    }
}

/// Formats a figure by its name. This knows the engine's named figures, and a few more about the state of play.
fn figure_text(sheet: &Sheet, name: &str) -> String {
    let (group, id) = name.split_once('.').unwrap_or((name, ""));
    let is_named_attack = |attack: &&Attack| match id {
        "off-hand" => matches!(attack.id, AttackId::OffHand(_)),
        _ => attack.id == AttackId::Unarmed,
    };
    let attack = sheet.attacks.iter().find(is_named_attack);
    let value = match (group, id) {
        ("hp", "") => json!(sheet.hit_points.current),
        ("temporary", _) => json!(sheet.hit_points.temporary),
        ("hit-dice", _) => json!(sheet.hit_points.dice.iter().map(|dice| dice.left).sum::<i32>()),
        ("attacks", _) => json!(sheet.attacks_per_action.total()),
        ("slots", "left") => sheet.magic.slots.iter().map(|slots| slots.left).collect(),
        ("pact", "left") => json!(sheet.magic.pact.as_ref().map(|slots| slots.left)),
        ("uses", _) => {
            json!(sheet.resources.iter().find(|pool| pool.id.rsplit('/').next() == Some(id)).map(|it| it.left))
        }
        ("on", _) => json!(sheet.states.iter().any(|state| state.entry.id.id == id)),
        ("move", _) => json!(sheet.other_speeds.iter().find(|(it, _)| it.to_string() == id).map(|(_, it)| it.total())),
        ("sense", _) => json!(sheet.senses.iter().find(|(it, _)| it.to_string() == id).map(|(_, it)| it.total())),
        ("attack", "off-hand" | "unarmed") => json!(attack.map(|it| it.hit.total())),
        ("damage", "off-hand" | "unarmed") => json!(attack.map(|it| it.damage.as_ref().unwrap().amount.formula())),
        ("load", _) => json!((f64::from(sheet.inventory.load.0) / 1000.0).to_string()),
        _ => figures(sheet).remove(name).unwrap_or_default(),
    };
    value.to_string().replace('"', "").replace("null", "none")
}
