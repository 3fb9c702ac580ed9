//! Reads a Foundry VTT actor of the dnd5e system, from version 1 (with fields under `data`) to version 6 (under
//! `system`).

mod activities;
mod armor_class;
mod class_tables;
mod classes;
mod effects;
mod features;
mod flags;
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
    report::{ImportRemark, OmissionReason, SourceApp},
};
use taverna_content::{
    Ruleset, Target,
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

pub use class_tables::resolve_class_tables;

/// The newest major version of the dnd5e system that this reader was written for.
const NEWEST_VERSION: u32 = 6;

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
    let outer_system = file.at("systemId").text();
    let file = if file.at("actor").is_object() { file.at("actor") } else { file };
    let actor = FoundryDocument::new(file);
    let game_system = file.first_of(&["_stats.systemId", "flags.exportSource.system"]).text();
    let has_scores = actor.system.at("abilities").is_object();
    let is_document = actor.system.is_object() && (has_scores || !(actor.kind().is_empty() || actor.name().is_empty()));
    if !is_document || [game_system, outer_system].iter().any(|it| !matches!(*it, "" | "dnd5e")) {
        return Err(FileError::OtherJson);
    }
    if !matches!(actor.kind(), "character" | "") {
        return Err(FileError::NotACharacter);
    }
    if Ability::VARIANTS.iter().all(|it| actor.system.at(&format!("abilities.{it}")).inner_value().int().is_none()) {
        return Err(missing_key_error("abilities"));
    }
    let items = ActorItems::from_actor(actor, reporter);
    reporter.report.app = SourceApp::Foundry;
    let version = file.first_of(&["_stats.systemVersion", "flags.exportSource.systemVersion"]).text();
    if let Some(version) = version.split('.').next().and_then(|it| it.parse().ok()).filter(|it| *it > NEWEST_VERSION) {
        reporter.remark(ImportRemark::NewerVersion { version });
    }

    let xp = reporter.read_number(
        actor.system.at("details.xp").inner_value(),
        &t!(reporter.words, "report-experience"),
        0,
        0..=MAX_XP,
    );
    let mut imported = ImportedHero { name: actor.name(), xp: xp.unsigned_abs(), ..ImportedHero::default() };
    imported.coins = read_coins(actor.system.at("currency"), reporter);
    let class_documents = classes::read(actor, &items, &mut imported, reporter);
    imported.ruleset = read_ruleset(actor, &imported);
    features::read(actor, &items, &class_documents, &mut imported);
    imported.gear = gear::read(&items.gear, reporter);
    spells::read(&items, &class_documents, &mut imported);
    read_scores(actor, &mut imported, reporter);
    training::read(actor, &items, &mut imported, reporter);
    imported.play_state = play_state::read(actor, reporter);
    stated::read(actor, &items, &mut imported);
    flags::read(actor, &mut imported);
    persona::read(actor, &mut imported, reporter);
    Ok(imported)
}

/// A stored score includes racial increases and ability score improvements, but not what a feature's effect adds, so
/// that is added here.
fn read_scores(actor: FoundryDocument, imported: &mut ImportedHero, reporter: &mut Reporter) {
    for &ability in Ability::VARIANTS {
        let stored = actor.system.at(&format!("abilities.{ability}")).inner_value();
        let effects = imported.innate_effects();
        let added = effects.filter_map(|effect| match &effect.gift {
            EffectFormKind::Number(number)
                if (number.how, number.target) == (NumberOperation::Add, Target::Score(ability)) =>
            {
                number.amount.typed.parse::<i32>().ok()
            }
            _ => None,
        });
        let added = added.fold(0, i32::saturating_add);
        let score = reporter.read_number(stored, &reporter.words.name_of(ability), 10, 1..=30);
        imported.scores[ability] = score.saturating_add(added).clamp(1, 30);
    }
}

/// The ruleset is that of the starting class. An item that does not say is older than the 2024 rules.
fn read_ruleset(actor: FoundryDocument, imported: &ImportedHero) -> Ruleset {
    let has_masteries = !actor.system.at("traits.weaponProf.mastery.value").string_set().is_empty();
    let of_class = imported.classes.first().and_then(|it| it.info.ruleset);
    of_class.unwrap_or(if has_masteries { Ruleset::Of2024 } else { Ruleset::Of2014 })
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
        const KINDS: [&str; 13] = [
            "feat",
            "spell",
            "weapon",
            "equipment",
            "consumable",
            "tool",
            "loot",
            "container",
            "backpack",
            "race",
            "background",
            "class",
            "subclass",
        ];
        self.node.at("type").keyword(&KINDS)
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

    fn ruleset(self) -> Option<Ruleset> {
        let source = self.system.at("source");
        let names_2024 = [source, source.at("book")].iter().any(|it| it.one_line().contains("2024"));
        match source.at("rules").int() {
            Some(2014) => Some(Ruleset::Of2014),
            year => (year == Some(2024) || names_2024).then_some(Ruleset::Of2024),
        }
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
            ruleset: self.ruleset(),
        }
    }
}
