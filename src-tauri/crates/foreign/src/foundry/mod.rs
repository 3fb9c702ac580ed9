//! A Foundry VTT actor of the dnd5e system, from version 1 (`data`) to version 5 (`system`).

mod classes;
mod deeds;
mod effects;
mod features;
mod gear;
mod persona;
mod play;
mod spells;
mod stated;
mod training;

use strum::VariantArray;
use taverna_api::{
    action::MOST_STACKS,
    content::Target,
    files::FileFault,
    forge::{Gift, How},
    report::{Omission, SourceApp},
    stats::Ability,
    units::{Coins, Feet},
};
use taverna_locales::t;

use crate::{
    dossier::{Dossier, MOST_COINS, MOST_FEATURES, MOST_SPELLS, MOST_XP, Thing},
    json::Node,
    lacks,
    notes::Notes,
};

/// An actor, or one of its items.
#[derive(Clone, Copy)]
struct Document<'a> {
    node: Node<'a>,
    system: Node<'a>,
}

/// An actor's items, by what they are to a hero.
#[derive(Default)]
struct Items<'a> {
    races: Vec<Document<'a>>,
    backgrounds: Vec<Document<'a>>,
    classes: Vec<Document<'a>>,
    subclasses: Vec<Document<'a>>,
    features: Vec<Document<'a>>,
    spells: Vec<Document<'a>>,
    gear: Vec<Document<'a>>,
}

pub fn read(file: Node, notes: &mut Notes) -> Result<Dossier, FileFault> {
    let actor = Document::new(file);
    let game = file.first(&["_stats.systemId", "flags.exportSource.system"]).text();
    let has_scores = actor.system.at("abilities").is_object();
    let is_document = actor.system.is_object() && (has_scores || !(actor.kind().is_empty() || actor.name().is_empty()));
    if !is_document || !matches!(game, "" | "dnd5e") {
        return Err(FileFault::OtherJson);
    }
    if !matches!(actor.kind(), "character" | "") {
        return Err(FileFault::NotACharacter);
    }
    if Ability::VARIANTS.iter().all(|it| actor.system.at(&format!("abilities.{it}")).bare().int().is_none()) {
        return Err(lacks("abilities"));
    }
    let items = Items::of(actor, notes);
    if items.classes.is_empty() {
        return Err(lacks("items: class"));
    }
    notes.report.app = SourceApp::Foundry;
    notes.report.rules_2024 = is_of_2024(actor, &items);

    let xp = notes.number(actor.system.at("details.xp").bare(), &t!(notes.words, "report-experience"), 0, 0..=MOST_XP);
    let mut dossier = Dossier { name: actor.name(), xp: xp.unsigned_abs(), ..Dossier::default() };
    dossier.coins = coins(actor.system.at("currency"), notes);
    let lineage = classes::read(actor, &items, &mut dossier, notes);
    features::read(actor, &items, &lineage, &mut dossier);
    dossier.spells = items.spells.iter().map(|spell| spells::read(*spell, &lineage)).collect();
    dossier.gear = gear::read(&items.gear, notes);
    scores(actor, &mut dossier, notes);
    training::read(actor, &items, &mut dossier, notes);
    dossier.play = play::read(actor, notes);
    dossier.stated = stated::read(actor, &items, dossier.level());
    persona::read(actor, &mut dossier, notes);
    Ok(dossier)
}

/// A stored score has the race's increases and the improvements, and not what a feature's effect adds.
fn scores(actor: Document, dossier: &mut Dossier, notes: &mut Notes) {
    for &ability in Ability::VARIANTS {
        let stored = actor.system.at(&format!("abilities.{ability}")).bare();
        let boons = dossier.features.iter().flat_map(|it| &it.thing.boons);
        let added = boons.filter_map(|boon| match &boon.gift {
            Gift::Number(it) if (it.how, it.target) == (How::Add, Target::Score(ability)) => {
                it.amount.typed.parse::<i32>().ok()
            }
            _ => None,
        });
        let score = notes.number(stored, &notes.words.of(ability), 10, 1..=30);
        dossier.scores[ability] = (score + added.sum::<i32>()).clamp(1, 30);
    }
}

/// Gear is no evidence: whatever is made in a world takes that world's edition.
fn is_of_2024(actor: Document, items: &Items) -> bool {
    let Items { races, backgrounds, classes, subclasses, features, spells, .. } = items;
    let says_so = |item: &Document| {
        let source = item.system.at("source");
        source.at("rules").int() == Some(2024)
            || [source, source.at("book")].iter().any(|it| it.line().contains("2024"))
    };
    [races, backgrounds, classes, subclasses, features, spells].into_iter().flatten().any(says_so)
        || !actor.system.at("traits.weaponProf.mastery.value").set().is_empty()
}

fn coins(purse: Node, notes: &mut Notes) -> Coins {
    let name = t!(notes.words, "report-coins");
    let [cp, sp, ep, gp, pp] = ["cp", "sp", "ep", "gp", "pp"]
        .map(|coin| notes.number(purse.at(coin).bare(), &name, 0, 0..=MOST_COINS).unsigned_abs());
    Coins { cp, sp, ep, gp, pp }
}

/// Tables play 1.5 m as 5 ft.
fn feet(distance: Node, units: Node) -> Option<Feet> {
    let feet = distance.number()? * if units.text() == "m" { 10.0 / 3.0 } else { 1.0 };
    Some(Feet(feet.round().clamp(0.0, 9999.0) as i32))
}

impl<'a> Items<'a> {
    fn of(actor: Document<'a>, notes: &mut Notes) -> Self {
        let mut items = Self::default();
        for item in actor.node.at("items").list().into_iter().map(Document::new) {
            let list = match item.kind() {
                "race" => Some((&mut items.races, 1)),
                "background" => Some((&mut items.backgrounds, 1)),
                "class" => Some((&mut items.classes, 20)),
                "subclass" => Some((&mut items.subclasses, 20)),
                "feat" => Some((&mut items.features, MOST_FEATURES)),
                "spell" => Some((&mut items.spells, MOST_SPELLS)),
                "weapon" | "equipment" | "consumable" | "tool" | "loot" | "container" | "backpack" => {
                    Some((&mut items.gear, MOST_STACKS))
                }
                _ => None,
            };
            match (list, item.name()) {
                (_, name) if name.is_empty() => notes.left_out("?", Omission::Unreadable),
                (Some((list, most)), _) if list.len() < most => list.push(item),
                (Some(_), name) => notes.left_out(&name, Omission::OverTheLimit),
                (None, name) => notes.left_out(&name, Omission::NoPlace),
            }
        }
        items
    }
}

impl<'a> Document<'a> {
    fn new(node: Node<'a>) -> Self {
        Self { node, system: node.at(if node.at("system").is_object() { "system" } else { "data" }) }
    }

    fn kind(self) -> &'a str {
        self.node.at("type").text()
    }

    fn name(self) -> String {
        self.node.at("name").line()
    }

    fn id(self) -> String {
        self.node.first(&["_id", "id"]).line()
    }

    fn advancements(self, kind: &str) -> Vec<Node<'a>> {
        self.system.at("advancement").list().into_iter().filter(|it| it.at("type").text() == kind).take(100).collect()
    }

    fn thing(self) -> Thing {
        let original = ["flags.babele.originalName", "originalName", "flags.ddbimporter.originalName"];
        Thing {
            name: self.name(),
            original: self.node.first(&original).line(),
            identifier: self.system.at("identifier").line(),
            text: self.system.at("description").bare().text().to_owned(),
            is_html: true,
            boons: effects::boons(self),
            uses: deeds::uses(self),
        }
    }
}
