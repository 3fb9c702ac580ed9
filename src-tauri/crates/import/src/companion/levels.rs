//! Reads the hero's only class, and what the app's level log recorded of each level.

use taverna_content::{EntryKind, EntryRef, Target, stats::Ability};
use taverna_i18n::t;
use taverna_rules::{
    Hero, Pack, derive,
    hero::{HIGHEST_LEVEL, Level},
    modifier_of,
};

use super::ability;
use crate::{
    imported_hero::{EntryInfo, ImportedClass, ImportedFeature, ImportedHero, ImportedImprovement},
    json::JsonNode,
    names::lookup_key,
    reporter::Reporter,
};

pub fn read(pack: &Pack, snapshot: JsonNode, info: EntryInfo, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let state = snapshot.at("v16State");
    let levels =
        reporter.read_number(snapshot.at("form.pnivel"), &t!(reporter.words, "report-level"), 1, 1..=HIGHEST_LEVEL);
    let is_class_among = |classes: &[&str]| classes.iter().any(|it| lookup_key(it) == lookup_key(&info.name));
    if !is_class_among(&["Bárbaro", "Guerreiro", "Monge"]) {
        imported.stated.figures.extend(full_caster_slots(pack, levels));
    }
    // The app keeps the rogue's subclass in the file even after the class is changed.
    let subclass =
        Some(state.at("rogueSubclass").one_line()).filter(|it| !it.is_empty() && is_class_among(&["Ladino"]));
    let hit_dice_spent = state.at("hitDiceUsed").clamped_int(0, levels);
    let mut class = ImportedClass {
        info,
        levels: levels as u8,
        subclass: subclass.map(EntryInfo::named),
        hit_dice_spent,
        ..ImportedClass::default()
    };

    let feat = |name: &str| ImportedFeature {
        info: EntryInfo::named(name.to_owned()),
        is_feat: Some(true),
        ..ImportedFeature::default()
    };
    imported.features = state.at("feats").string_set().into_iter().map(feat).collect();

    // Each logged hit point gain includes the Constitution modifier of that time, so the log is read backwards from the
    // current score.
    let (log, mut constitution) = (state.at("levelLog").list(), imported.scores[Ability::Con]);
    for level in (2..=class.levels).rev() {
        let Some(log_entry) = log.iter().rev().find(|it| it.at("to").int() == Some(level.into())) else { continue };
        let points = |it: JsonNode| Some(vec![ability(it.at("a").text())?; it.at("n").clamped_int(0, 2) as usize]);
        let increases: Vec<_> =
            log_entry.at("asiChanges").list().into_iter().take(2).filter_map(points).flatten().collect();
        constitution -= increases.iter().filter(|it| **it == Ability::Con).count() as i32;
        let face = log_entry.at("hp").int().and_then(|gain| u16::try_from(gain - modifier_of(constitution)).ok());
        class.hit_die_rolls.extend(face.map(|face| (level, Some(face))));

        let name = log_entry.at("feat").one_line();
        if let Some(index) = imported.features.iter().position(|it| it.info.name == name) {
            class.improvements.insert(level, ImportedImprovement::Feat(index));
        } else if !increases.is_empty() {
            class.improvements.insert(level, ImportedImprovement::Increases(increases));
        }
    }
    imported.classes.push(class);
}

/// Returns a full caster's spell slots, which the app gives to every class that casts, and also to the rogue.
fn full_caster_slots(pack: &Pack, levels: i32) -> Vec<(Target, i32)> {
    let levels = vec![Level::new(EntryRef::new(EntryKind::Class, "wizard")); levels as usize];
    let slots = derive(pack, &Hero { levels, ..Hero::default() }).magic.slots;
    slots.iter().map(|it| (Target::Slots(it.level), it.max.total())).collect()
}
