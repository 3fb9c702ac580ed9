//! Reads a Foundry VTT actor of the dnd5e system, from version 1 (with fields under `data`) to version 5 (under
//! `system`).

mod activities;
mod classes;
mod effects;
mod features;
mod gear;
mod persona;
mod play_state;
mod spells;
mod stated;
mod training;

use strum::VariantArray;
use taverna_api::{
    action::MAX_STACKS,
    files::FileError,
    forge::{EffectFormKind, NumberOperation},
    report::{OmissionReason, SourceApp},
};
use taverna_content::{
    Target,
    stats::Ability,
    units::{Coins, Feet},
};
use taverna_i18n::t;

use crate::{
    imported_hero::{EntryInfo, ImportedHero, MAX_COINS, MAX_FEATURES, MAX_SPELLS, MAX_XP},
    json::JsonNode,
    missing_key_error,
    reporter::Reporter,
};

/// A Foundry document, which here is an actor or one of its items.
#[derive(Clone, Copy)]
struct FoundryDocument<'a> {
    node: JsonNode<'a>,
    system: JsonNode<'a>,
}

/// An actor's items, grouped by type. In Foundry, races, classes, features and spells are items too.
#[derive(Default)]
struct ActorItems<'a> {
    races: Vec<FoundryDocument<'a>>,
    backgrounds: Vec<FoundryDocument<'a>>,
    classes: Vec<FoundryDocument<'a>>,
    subclasses: Vec<FoundryDocument<'a>>,
    features: Vec<FoundryDocument<'a>>,
    spells: Vec<FoundryDocument<'a>>,
    gear: Vec<FoundryDocument<'a>>,
}

pub fn read(file: JsonNode, reporter: &mut Reporter) -> Result<ImportedHero, FileError> {
    let actor = FoundryDocument::new(file);
    let game_system = file.first_of(&["_stats.systemId", "flags.exportSource.system"]).text();
    let has_scores = actor.system.at("abilities").is_object();
    let is_document = actor.system.is_object() && (has_scores || !(actor.kind().is_empty() || actor.name().is_empty()));
    if !is_document || !matches!(game_system, "" | "dnd5e") {
        return Err(FileError::OtherJson);
    }
    if !matches!(actor.kind(), "character" | "") {
        return Err(FileError::NotACharacter);
    }
    if Ability::VARIANTS.iter().all(|it| actor.system.at(&format!("abilities.{it}")).inner_value().int().is_none()) {
        return Err(missing_key_error("abilities"));
    }
    let items = ActorItems::from_actor(actor, reporter);
    if items.classes.is_empty() {
        return Err(missing_key_error("items: class"));
    }
    reporter.report.app = SourceApp::Foundry;
    reporter.report.rules_2024 = uses_2024_rules(actor, &items);

    let xp = reporter.read_number(
        actor.system.at("details.xp").inner_value(),
        &t!(reporter.words, "report-experience"),
        0,
        0..=MAX_XP,
    );
    let mut imported = ImportedHero { name: actor.name(), xp: xp.unsigned_abs(), ..ImportedHero::default() };
    imported.coins = read_coins(actor.system.at("currency"), reporter);
    let class_documents = classes::read(actor, &items, &mut imported, reporter);
    features::read(actor, &items, &class_documents, &mut imported);
    imported.spells = items.spells.iter().map(|spell| spells::read(*spell, &class_documents)).collect();
    imported.gear = gear::read(&items.gear, reporter);
    read_scores(actor, &mut imported, reporter);
    training::read(actor, &items, &mut imported, reporter);
    imported.play_state = play_state::read(actor, reporter);
    imported.stated = stated::read(actor, &items, imported.level());
    persona::read(actor, &mut imported, reporter);
    Ok(imported)
}

/// A stored score includes racial increases and ability score improvements, but not what a feature's effect adds, so
/// that is added here.
fn read_scores(actor: FoundryDocument, imported: &mut ImportedHero, reporter: &mut Reporter) {
    for &ability in Ability::VARIANTS {
        let stored = actor.system.at(&format!("abilities.{ability}")).inner_value();
        let effects = imported.features.iter().flat_map(|it| &it.info.effects);
        let added = effects.filter_map(|effect| match &effect.gift {
            EffectFormKind::Number(number)
                if (number.how, number.target) == (NumberOperation::Add, Target::Score(ability)) =>
            {
                number.amount.typed.parse::<i32>().ok()
            }
            _ => None,
        });
        let score = reporter.read_number(stored, &reporter.words.name_of(ability), 10, 1..=30);
        imported.scores[ability] = (score + added.sum::<i32>()).clamp(1, 30);
    }
}

/// Gear is ignored, because any item that is created in a Foundry world is marked with that world's edition.
fn uses_2024_rules(actor: FoundryDocument, items: &ActorItems) -> bool {
    let ActorItems { races, backgrounds, classes, subclasses, features, spells, .. } = items;
    let is_marked_2024 = |item: &FoundryDocument| {
        let source = item.system.at("source");
        source.at("rules").int() == Some(2024)
            || [source, source.at("book")].iter().any(|it| it.one_line().contains("2024"))
    };
    [races, backgrounds, classes, subclasses, features, spells].into_iter().flatten().any(is_marked_2024)
        || !actor.system.at("traits.weaponProf.mastery.value").string_set().is_empty()
}

fn read_coins(purse: JsonNode, reporter: &mut Reporter) -> Coins {
    let name = t!(reporter.words, "report-coins");
    let [cp, sp, ep, gp, pp] = ["cp", "sp", "ep", "gp", "pp"]
        .map(|coin| reporter.read_number(purse.at(coin).inner_value(), &name, 0, 0..=MAX_COINS).unsigned_abs());
    Coins { cp, sp, ep, gp, pp }
}

/// Reads a distance in feet. Metres are converted at the game's rate of 1.5 m to 5 ft.
fn read_feet(distance: JsonNode, units: JsonNode) -> Option<Feet> {
    let feet = distance.number()? * if units.text() == "m" { 10.0 / 3.0 } else { 1.0 };
    Some(Feet(feet.round().clamp(0.0, 9999.0) as i32))
}

impl<'a> ActorItems<'a> {
    fn from_actor(actor: FoundryDocument<'a>, reporter: &mut Reporter) -> Self {
        let mut items = Self::default();
        for item in actor.node.at("items").list().into_iter().map(FoundryDocument::new) {
            let list = match item.kind() {
                "race" => Some((&mut items.races, 1)),
                "background" => Some((&mut items.backgrounds, 1)),
                "class" => Some((&mut items.classes, 20)),
                "subclass" => Some((&mut items.subclasses, 20)),
                "feat" => Some((&mut items.features, MAX_FEATURES)),
                "spell" => Some((&mut items.spells, MAX_SPELLS)),
                "weapon" | "equipment" | "consumable" | "tool" | "loot" | "container" | "backpack" => {
                    Some((&mut items.gear, MAX_STACKS))
                }
                _ => None,
            };
            match (list, item.name()) {
                (_, name) if name.is_empty() => reporter.left_out("?", OmissionReason::Unreadable),
                (Some((list, max)), _) if list.len() < max => list.push(item),
                (Some(_), name) => reporter.left_out(&name, OmissionReason::OverTheLimit),
                (None, name) => reporter.left_out(&name, OmissionReason::NoPlace),
            }
        }
        items
    }
}

impl<'a> FoundryDocument<'a> {
    fn new(node: JsonNode<'a>) -> Self {
        Self { node, system: node.at(if node.at("system").is_object() { "system" } else { "data" }) }
    }

    fn kind(self) -> &'a str {
        self.node.at("type").text()
    }

    fn name(self) -> String {
        self.node.at("name").one_line()
    }

    fn id(self) -> String {
        self.node.first_of(&["_id", "id"]).one_line()
    }

    fn advancements(self, kind: &str) -> Vec<JsonNode<'a>> {
        self.system.at("advancement").list().into_iter().filter(|it| it.at("type").text() == kind).take(100).collect()
    }

    fn entry_info(self) -> EntryInfo {
        let original_name_paths = ["flags.babele.originalName", "originalName", "flags.ddbimporter.originalName"];
        EntryInfo {
            name: self.name(),
            original_name: self.node.first_of(&original_name_paths).one_line(),
            identifier: self.system.at("identifier").one_line(),
            text: self.system.at("description").inner_value().text().to_owned(),
            is_html: true,
            effects: effects::effect_forms(self),
            uses: activities::uses(self),
        }
    }
}
