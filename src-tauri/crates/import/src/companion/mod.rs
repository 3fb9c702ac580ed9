//! Reads a backup from the app dnd-companion. The file may hold a password and a token, so every key is read by name:
//! nothing iterates over `form`, and the file's dumps of browser storage are never opened.

mod gear;
mod journal;
mod levels;
mod spells;
mod training;

use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MAX_SMALL_COUNT},
    files::FileError,
    report::{ImportRemark, OmissionReason, SourceApp},
};
use taverna_content::{
    Ruleset, Target,
    persona::PersonalityFacet,
    stats::{Ability, Size},
    units::Coins,
};
use taverna_i18n::t;
use taverna_rules::Pack;

use crate::{
    imported_hero::{EntryInfo, ImportedAcFormula, ImportedHero, ImportedPlayState, ImportedRace, MAX_COINS, MAX_XP},
    json::JsonNode,
    missing_key_error, names,
    reporter::Reporter,
};

/// The app's codes for the abilities, in the order of [`Ability`]'s variants.
const ABILITY_CODES: [&str; 6] = ["for", "des", "con", "int", "sab", "car"];

/// Finds the hero's data in a full backup, a cloud save, or a file that holds only that data.
pub fn find_snapshot(file: JsonNode) -> Option<JsonNode> {
    let is_snapshot =
        |it: &JsonNode| it.at("form").is_object() && !it.first_of(&["form.pclasse", "form.attr-for"]).is_blank();
    let is_a_backup = file.at("kind").text() == "dnd-companion-full-backup";
    [file.at("snapshot"), file.at("data"), file]
        .into_iter()
        .find(is_snapshot)
        .or(is_a_backup.then(|| file.at("snapshot")))
}

pub fn read(pack: &Pack, snapshot: JsonNode, reporter: &mut Reporter) -> Result<ImportedHero, FileError> {
    let form = snapshot.at("form");
    let entry_named_at = |key| Some(form.at(key).one_line()).filter(|it| !it.is_empty()).map(EntryInfo::named);
    let class = entry_named_at("pclasse").ok_or(missing_key_error("snapshot.form.pclasse"))?;
    reporter.report.app = SourceApp::DndCompanion;

    let mut imported = ImportedHero {
        name: form.at("pname").one_line(),
        background: entry_named_at("pback"),
        ..ImportedHero::default()
    };
    imported.race =
        entry_named_at("praca").map(|info| ImportedRace { info, size: Size::Medium, increases: Vec::new() });
    imported.xp =
        reporter.read_number(form.at("pxp"), &t!(reporter.words, "report-experience"), 0, 0..=MAX_XP).unsigned_abs();
    let coins = t!(reporter.words, "report-coins");
    let [gp, sp, cp] = ["gold", "silver", "copper"]
        .map(|key| reporter.read_number(form.at(key), &coins, 0, 0..=MAX_COINS).unsigned_abs());
    imported.coins = Coins { gp, sp, cp, ..Coins::default() };
    imported.persona.alignment = names::alignment(&form.at("palign").one_line());
    // These keys must be in the order of `Facet`'s variants.
    let facets = PersonalityFacet::VARIANTS.iter().zip(["p-tracos", "p-ideais", "p-vinculos", "p-falhas"]);
    imported.persona.personality = facets.map(|(facet, key)| (*facet, form.at(key).text().to_owned())).collect();

    read_scores(snapshot, &mut imported, reporter);
    training::read(snapshot.at("state"), &mut imported);
    imported.gear = gear::read(snapshot.at("state"), reporter);
    imported.spells = spells::read(snapshot.at("state.spells"), reporter);
    imported.journal = journal::read(snapshot, reporter);
    imported.play_state = read_play_state(snapshot, reporter);
    levels::read(pack.of_ruleset(imported.ruleset), snapshot, class, &mut imported, reporter);

    let stated = &mut imported.stated;
    stated.figures.extend(form.at("hp-max").int().filter(|max| *max > 0).map(|max| (Target::HitPoints, max)));
    (stated.ac_formulas, stated.casting_ability) =
        (vec![ImportedAcFormula::Armor], ability(form.at("spell-attr").text()));
    (stated.implies_saves, stated.omits_feature_hit_points) = (true, true);
    Ok(imported)
}

fn abilities() -> impl Iterator<Item = (&'static str, Ability)> {
    ABILITY_CODES.into_iter().zip(Ability::VARIANTS.iter().copied())
}

fn ability(code: &str) -> Option<Ability> {
    abilities().find(|(it, _)| *it == code).map(|(_, ability)| ability)
}

/// Reads the scores that the app uses in play: the typed scores plus the background's increases, which are a 2024 rule.
fn read_scores(snapshot: JsonNode, imported: &mut ImportedHero, reporter: &mut Reporter) {
    reporter.remark(ImportRemark::ScoresAsShown);
    for (code, ability) in abilities() {
        let typed = reporter.read_number(
            snapshot.at(&format!("form.attr-{code}")),
            &reporter.words.name_of(ability),
            10,
            1..=30,
        );
        let bonus = snapshot.at("__legacy.originBonuses").at(code).clamped_int(0, 3);
        imported.scores[ability] = (typed + bonus).min(30);
        if bonus > 0 {
            imported.ruleset = Ruleset::Of2024;
            reporter.remark(ImportRemark::OriginBonuses);
        }
    }
}

fn read_play_state(snapshot: JsonNode, reporter: &mut Reporter) -> ImportedPlayState {
    let (form, state) = (snapshot.at("form"), snapshot.at("state"));
    let count_ticked = |key| state.at(key).list().iter().take(3).filter(|it| it.is_true()).count() as u8;
    // The file does not say which spell the hero is concentrating on.
    if snapshot.at("v16State.concentration").is_true() {
        reporter.left_out(&reporter.words.target(Target::Concentration), OmissionReason::NoPlace);
    }
    ImportedPlayState {
        hit_points: form.at("hp-atual").int(),
        temporary_hit_points: form.at("hp-temp").clamped_int(0, MAX_AMOUNT),
        death_saves: (count_ticked("dsState"), count_ticked("dfState")),
        slots_left: std::array::from_fn(|index| state.at("slotState").at(&index.to_string()).int()),
        inspiration: form.at("pinspiration").clamped_int(0, MAX_SMALL_COUNT.into()) as u8,
        conditions: snapshot.at("v16State.conditions").string_set().into_iter().map(str::to_owned).collect(),
        ..ImportedPlayState::default()
    }
}
