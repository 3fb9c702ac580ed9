//! A hero at the table: small to set up, and read back as named figures.

use std::sync::LazyLock;

use taverna_api::{
    Result,
    action::Action,
    content::{ChoiceId, Pick},
    ids::ItemId,
    roll::Roll,
    sheet::{Attack, AttackId, Sheet},
    stats::{Place, Scores},
};
use taverna_rules::{
    Hero, Pack, apply, derive,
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

impl Seat {
    pub fn levels(mut self, class: &str, count: usize) -> Self {
        self.hero.levels.extend(vec![Level { class: format!("class:{class}").parse().unwrap() }; count]);
        self
    }

    pub fn style(mut self, style: &str) -> Self {
        let pick = Pick::Entry(format!("feature:fighting-style-{style}").parse().unwrap());
        self.hero.choices.insert(ChoiceId::new("feature:fighter-fighting-style", "style"), vec![pick]);
        self
    }

    pub fn with(mut self, place: Place, id: &str, quantity: u32) -> Self {
        let order = self.hero.next_order();
        let item = Item { entry: format!("item:{id}").parse().unwrap(), quantity, place, order };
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

    pub fn using(&self, feature: &str) -> Action {
        Action::UsePower { power: self.sheet().powers.into_iter().find(|it| it.id.entry.id == feature).unwrap().id }
    }

    /// Applies an action with exactly these faces.
    pub fn play(&mut self, action: Action, faces: &[u16]) -> Result<Vec<Roll>> {
        let mut faces = faces.iter().copied();
        let outcome = apply(&PACK, &self.hero, &action, &mut |_| faces.next().expect("more dice than faces"))?;
        assert_eq!(faces.next(), None, "more faces than dice");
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

fn figure(sheet: &Sheet, name: &str) -> String {
    let (group, id) = name.split_once('.').unwrap_or((name, ""));
    let ability = || sheet.abilities.iter().find(|view| view.ability.to_string() == id).unwrap();
    let attack = || sheet.attacks.iter().find(|attack| attack_name(attack) == id);
    let total = match (group, id) {
        ("ac", _) => sheet.armor_class.total,
        ("hp", "max") => sheet.hit_points.max.total,
        ("hp", _) => sheet.hit_points.current,
        ("speed", _) => sheet.speed.total,
        ("initiative", _) => sheet.initiative.total,
        ("proficiency", _) => sheet.proficiency.total,
        ("capacity", _) => sheet.inventory.capacity.total,
        ("passive", _) => sheet.passive_perception.total,
        ("score", _) => ability().score.total,
        ("save", _) => ability().save.total,
        ("skill", _) => sheet.skills.iter().find(|view| view.skill.to_string() == id).unwrap().bonus.total,
        ("uses", _) => sheet.resources.iter().find(|pool| pool.id == id).unwrap().left,
        ("attack", _) => attack().unwrap().hit.total,
        ("damage", _) => return attack().map_or("none".into(), |it| it.damage.as_ref().unwrap().amount.formula()),
        ("load", _) => return (f64::from(sheet.inventory.load.0) / 1000.0).to_string(),
        _ => panic!("no figure called {name}"),
    };
    total.to_string()
}

fn attack_name(attack: &Attack) -> &str {
    match (attack.id, &attack.weapon) {
        (AttackId::Weapon(_), Some(weapon)) => &weapon.id.id,
        (AttackId::OffHand(_), _) => "off-hand",
        _ => "unarmed",
    }
}
