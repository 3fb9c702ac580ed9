//! Reads the PDF that D&D Beyond exports. Its figures are final. It also names the player, which is never read.

mod features;
mod gear;
mod spells;

use strum::VariantArray;
use taverna_api::{action::MAX_AMOUNT, report::SourceApp};
use taverna_content::{
    Ruleset, Target, Training,
    persona::PersonalityFacet,
    stats::{Ability, Rank, Skill},
    units::Coins,
};
use taverna_i18n::t;
use taverna_rules::Pack;

use super::{
    form::Form,
    layout::{SAVES, SKILL_ROWS},
};
use crate::{
    effects::{base_effect, trait_effect},
    imported_hero::{ImportedHero, MAX_COINS, MAX_FEATURES, MAX_XP},
    lists,
    measures::named_distances,
    names::{self, NameIndex},
    pages,
    paper::add_proficiency,
    reporter::Reporter,
    stat_block::Defence,
};

const FIGURES: [(&str, Target); 6] = [
    ("AC", Target::Ac),
    ("MaxHP", Target::HitPoints),
    ("Init", Target::Initiative),
    ("Passive1", Target::Passive(Skill::Perception)),
    ("Passive2", Target::Passive(Skill::Insight)),
    ("Passive3", Target::Passive(Skill::Investigation)),
];

pub fn is_from_beyond(form: &Form) -> bool {
    ["StrProf", "Passive1", "FeaturesTraits1"].iter().all(|it| form.field(it).is_some())
}

pub fn read(pack: &Pack, form: &Form, reporter: &mut Reporter) -> ImportedHero {
    reporter.report.app = SourceApp::DndBeyond;
    let count = |name: &str, max: i32| form.number(&[name]).unwrap_or(0).clamp(0, max);
    let [cp, sp, ep, gp, pp] = ["CP", "SP", "EP", "GP", "PP"].map(|it| count(it, MAX_COINS).unsigned_abs());
    let (name, xp) = (form.line(&["CharacterName"]), count("EXPERIENCE POINTS", MAX_XP).unsigned_abs());
    let mut imported = ImportedHero { name, xp, coins: Coins { cp, sp, ep, gp, pp }, ..ImportedHero::default() };
    (imported.stated.is_printed, imported.stated.separates_pact_slots) = (true, true);
    imported.play_state.hit_points = form.number(&["CurrentHP"]);
    imported.play_state.temporary_hit_points = count("TempHP", MAX_AMOUNT);
    imported.play_state.inspiration = (!form.text("Inspiration").is_empty()).into();
    features::read(&NameIndex::new(pack), form, &mut imported, reporter);
    let names = NameIndex::new(pack.of_ruleset(imported.ruleset));
    read_figures(form, &mut imported);
    read_traits(&names, form, &mut imported);
    gear::read(&names, form, &mut imported, reporter);
    spells::read(&names, form, &mut imported, reporter);
    read_persona(form, &mut imported, reporter);
    imported
}

/// Returns the rules of a page reference such as "PHB-2024 185", if the book is a core one.
fn ruleset_of(reference: &str) -> Option<Ruleset> {
    match reference.split_whitespace().next()? {
        book if book.contains("2024") || book.eq_ignore_ascii_case("free-rules") => Some(Ruleset::Of2024),
        "PHB" | "BR" => Some(Ruleset::Of2014),
        _ => None,
    }
}

fn read_figures(form: &Form, imported: &mut ImportedHero) {
    let saves = SAVES.into_iter().zip(Ability::VARIANTS.iter().map(|it| Target::Save(*it)));
    let skills = SKILL_ROWS.into_iter().zip(Skill::VARIANTS.iter().map(|it| Target::Skill(*it)));
    for (name, target) in FIGURES.into_iter().chain(saves).chain(skills) {
        imported.stated.figures.extend(form.number(&[name]).map(|it| (target, it.clamp(-MAX_AMOUNT, MAX_AMOUNT))));
    }
    for &ability in Ability::VARIANTS {
        imported.scores[ability] = form.number(&[ability.into()]).unwrap_or(10).clamp(1, 30);
        imported.stated.figures.push((Target::Score(ability), imported.scores[ability]));
        let is_proficient = !form.text(&format!("{ability}Prof")).is_empty();
        imported.trainings.extend(is_proficient.then_some((Training::Save(ability), Rank::Proficient)));
    }
    for &skill in Skill::VARIANTS {
        match form.text(&format!("{skill}Prof")) {
            "P" => imported.trainings.push((Training::Skill(skill), Rank::Proficient)),
            "E" => imported.trainings.push((Training::Skill(skill), Rank::Expert)),
            _ => {}
        }
    }
}

fn read_traits(names: &NameIndex, form: &Form, imported: &mut ImportedHero) {
    let speeds = named_distances(form.text("Speed"));
    imported
        .stated
        .figures
        .extend(speeds.iter().find(|it| it.0 == Target::Speed).map(|(target, feet)| (*target, feet.0)));
    let others =
        speeds.into_iter().chain(named_distances(form.text("AdditionalSenses"))).filter(|it| it.0 != Target::Speed);
    imported.traits.extend(others.map(|(target, feet)| base_effect(target, feet.0)));
    for (label, list) in form.text("Defenses").lines().filter_map(|line| line.split_once(" - ")) {
        imported
            .traits
            .extend(Defence::named(label).into_iter().flat_map(|it| it.traits(names, list)).map(trait_effect));
    }
    let lines = form.text("ProficienciesLang").lines().filter(|line| !line.starts_with('='));
    let is_an_item = |name: &str| names.find_first(taverna_content::EntryKind::Item, name).is_some();
    for name in lines.flat_map(|line| lists::split_at_commas(line, &is_an_item)).take(MAX_FEATURES) {
        add_proficiency(names, name, imported);
    }
}

fn read_persona(form: &Form, imported: &mut ImportedHero, reporter: &Reporter) {
    let words = reporter.words;
    let facets = PersonalityFacet::VARIANTS.iter().zip(["PersonalityTraits", "Ideals", "Bonds", "Flaws"]);
    imported.persona.personality = facets.map(|(facet, name)| (*facet, form.text(name).to_owned())).collect();
    imported.persona.alignment = names::alignment(form.text("ALIGNMENT"));
    imported.persona.gender = names::gender(form.text("GENDER"));
    let (details, notes) = (pages::appearance_details(words, |key| form.line(&[key])), form.joined("AdditionalNotes"));
    let custom_skills = form
        .numbered("CustomSkill")
        .map(|(number, it)| format!("{} {}", it.value, form.text(&format!("Custom Skill Bonus {number}"))));
    let custom_skills = custom_skills.collect::<Vec<_>>().join("\n");
    imported.journal = pages::note_pages([
        (t!(words, "report-page-biography"), vec![form.text("Backstory")]),
        (t!(words, "report-page-appearance"), vec![form.text("Appearance"), &details]),
        (t!(words, "report-page-allies"), vec![form.text("AlliesOrganizations")]),
        (t!(words, "report-page-notes"), vec![&*notes]),
        (
            t!(words, "report-page-other-fields"),
            vec![form.text("Defenses"), form.text("SaveModifiers"), &custom_skills],
        ),
    ]);
}
