//! Reads a character of D&D Beyond, in the JSON that its site serves. That holds choices and modifiers, and no final
//! figure. It also names the player and the campaign, so every key is read by name.

mod features;
mod gear;
mod modifiers;
mod spells;
mod stated;

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    report::{ImportRemark, OmissionReason, SourceApp},
};
use taverna_content::{Ruleset, persona::PersonalityFacet, stats::Ability, units::Coins};
use taverna_i18n::t;

use crate::{
    imported_hero::{EntryInfo, ImportedHero, ImportedPlayState, MAX_COINS, MAX_XP},
    json::JsonNode,
    names, pages,
    reporter::Reporter,
};

pub use features::is_a_detail;

/// The ids of the 2024 Player's Handbook and of its free rules, and those of their 2014 counterparts.
const SOURCES: [(Ruleset, [i32; 2]); 2] = [(Ruleset::Of2024, [145, 148]), (Ruleset::Of2014, [1, 2])];
/// These lists are in the order of D&D Beyond's ids, which start at 1.
const CONDITIONS: [&str; 15] = [
    "blinded",
    "charmed",
    "deafened",
    "exhaustion",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
];
const ALIGNMENTS: [&str; 9] = [
    "lawful good",
    "neutral good",
    "chaotic good",
    "lawful neutral",
    "neutral",
    "chaotic neutral",
    "lawful evil",
    "neutral evil",
    "chaotic evil",
];
/// The most elements that are read from one of the character's short lists.
const MAX_LISTED: usize = 300;

/// Finds the character in the service's reply, in a proxy's, or at the root of the file.
pub fn find_character(file: JsonNode) -> Option<JsonNode> {
    let is_character = |it: &JsonNode| !it.at("stats.0").is_blank() && it.at("modifiers").is_object();
    [file, file.at("data"), file.at("ddb.character"), file.at("character"), file.at("data.character")]
        .into_iter()
        .find(is_character)
}

pub fn read(character: JsonNode, reporter: &mut Reporter) -> ImportedHero {
    reporter.report.app = SourceApp::DndBeyond;
    let xp = reporter.read_number(character.at("currentXp"), &t!(reporter.words, "report-experience"), 0, 0..=MAX_XP);
    let mut imported =
        ImportedHero { name: character.at("name").one_line(), xp: xp.unsigned_abs(), ..ImportedHero::default() };
    imported.coins = read_coins(character.at("currencies"), reporter);
    let components = features::read(character, &mut imported, reporter);
    imported.ruleset = imported.classes.first().and_then(|it| it.info.ruleset).unwrap_or_default();
    let item_ids = gear::read(character, &mut imported, reporter);
    spells::read(character, &components, &item_ids, &mut imported, reporter);
    modifiers::read(character, &components, &mut imported, reporter);
    stated::read(character, &mut imported);
    imported.play_state = read_play_state(character);
    read_persona(character, &mut imported, reporter);
    for key in ["creatures", "customActions", "customDefenseAdjustments"] {
        for extra in listed(character.at(key)) {
            let name =
                Some(extra.first_of(&["name", "definition.name", "source"]).one_line()).filter(|it| !it.is_empty());
            reporter
                .left_out(&name.unwrap_or_else(|| t!(reporter.words, "report-custom-entry")), OmissionReason::NoPlace);
        }
    }
    imported
}

fn listed(list: JsonNode) -> impl Iterator<Item = JsonNode> {
    list.list().into_iter().take(MAX_LISTED)
}

fn by_id<T: Copy>(values: &[T], id: JsonNode) -> Option<T> {
    values.get(usize::try_from(id.int()?).ok()?.checked_sub(1)?).copied()
}

fn ability(id: JsonNode) -> Option<Ability> {
    by_id(Ability::VARIANTS, id)
}

/// Returns the value of the player's edit of this type, to the thing with this id.
fn edit<'a>(character: JsonNode<'a>, type_id: i32, value_id: &str) -> Option<JsonNode<'a>> {
    let is_wanted = |it: &JsonNode| it.at("typeId").int() == Some(type_id) && it.at("valueId").one_line() == value_id;
    listed(character.at("characterValues")).find(is_wanted).map(|it| it.at("value")).filter(|it| !it.is_blank())
}

fn entry_info(definition: JsonNode) -> EntryInfo {
    let sources: Vec<_> = listed(definition.at("sources")).filter_map(|it| it.at("sourceId").int()).collect();
    EntryInfo {
        text: definition.first_of(&["description", "snippet"]).text().to_owned(),
        is_html: true,
        ruleset: SOURCES.iter().find(|(_, ids)| ids.iter().any(|it| sources.contains(it))).map(|(ruleset, _)| *ruleset),
        ..EntryInfo::named(definition.at("name").one_line())
    }
}

fn read_coins(purse: JsonNode, reporter: &mut Reporter) -> Coins {
    let name = t!(reporter.words, "report-coins");
    let [cp, sp, ep, gp, pp] = ["cp", "sp", "ep", "gp", "pp"]
        .map(|coin| reporter.read_number(purse.at(coin), &name, 0, 0..=MAX_COINS).unsigned_abs());
    Coins { cp, sp, ep, gp, pp }
}

fn read_play_state(character: JsonNode) -> ImportedPlayState {
    let used = |list: &str, level: Option<usize>| {
        let rows = listed(character.at(list))
            .filter(|it| level.is_none_or(|level| it.at("level").int() == Some(level as i32)));
        rows.map(|it| it.at("used").clamped_int(0, 99)).sum()
    };
    let saves = |key| character.at("deathSaves").at(key).clamped_int(0, 3) as u8;
    let conditions: Vec<_> =
        listed(character.at("conditions")).filter_map(|it| Some((by_id(&CONDITIONS, it.at("id"))?, it))).collect();
    let exhaustion = conditions.iter().find(|(name, _)| *name == "exhaustion");
    ImportedPlayState {
        damage: Some(character.at("removedHitPoints").clamped_int(0, MAX_AMOUNT)),
        temporary_hit_points: character.at("temporaryHitPoints").clamped_int(0, MAX_AMOUNT),
        death_saves: (saves("successCount"), saves("failCount")),
        slots_spent: std::array::from_fn(|index| used("spellSlots", Some(index + 1))),
        pact_slots_spent: used("pactMagic", None),
        inspiration: character.at("inspiration").is_true().into(),
        exhaustion: exhaustion.map_or(0, |(_, it)| it.at("level").clamped_int(1, 6) as u8),
        conditions: conditions.iter().map(|(name, _)| (*name).to_owned()).collect(),
        ..ImportedPlayState::default()
    }
}

fn read_persona(character: JsonNode, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let (words, traits, notes) = (reporter.words, character.at("traits"), character.at("notes"));
    // These keys must be in the order of `PersonalityFacet`'s variants.
    let facets = PersonalityFacet::VARIANTS.iter().zip(["personalityTraits", "ideals", "bonds", "flaws"]);
    imported.persona.personality = facets.map(|(facet, key)| (*facet, traits.at(key).text().to_owned())).collect();
    imported.persona.alignment = by_id(&ALIGNMENTS, character.at("alignmentId")).and_then(names::alignment);
    imported.persona.gender = names::gender(&character.at("gender").one_line());
    let details = pages::appearance_details(words, |key| character.at(key).one_line());
    let texts = |keys: &[&str]| keys.iter().map(|key| notes.at(key).text()).collect();
    imported.journal = pages::note_pages([
        (t!(words, "report-page-biography"), texts(&["backstory"])),
        (t!(words, "report-page-appearance"), vec![traits.at("appearance").text(), &details]),
        (t!(words, "report-page-allies"), texts(&["allies", "organizations"])),
        (t!(words, "report-page-enemies"), texts(&["enemies"])),
        (t!(words, "report-page-possessions"), texts(&["personalPossessions", "otherHoldings"])),
        (t!(words, "report-page-notes"), texts(&["otherNotes"])),
    ]);
    if !character.first_of(&["decorations.avatarUrl", "avatarUrl"]).is_blank() {
        reporter.remark(ImportRemark::PictureElsewhere);
    }
}

fn modifier_type<'a>(modifier: JsonNode<'a>) -> &'a str {
    const TYPES: [&str; 18] = [
        "bonus",
        "stacking-bonus",
        "set",
        "set-base",
        "sense",
        "damage",
        "proficiency",
        "expertise",
        "half-proficiency",
        "half-proficiency-round-up",
        "language",
        "weapon-mastery",
        "resistance",
        "immunity",
        "vulnerability",
        "advantage",
        "disadvantage",
        "ignore",
    ];
    modifier.at("type").keyword(&TYPES)
}
