//! `cargo xtask content`: validates the pack, and counts its entries.

use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;
use taverna_content::{Activity, EffectKind, Entry, EntryKind, Facts, Origin, Ruleset};
use taverna_rules::{
    Pack,
    pack::{BUILT_IN, BUILT_IN_2024},
    tags,
};

use crate::srd;

pub fn run(ruleset: Ruleset, list_text_only: bool, srd: Option<&Path>) -> Result<()> {
    let revised =
        |pack: Pack| if ruleset.is_default() { Ok(pack) } else { pack.check_revision(BUILT_IN_2024.iter().copied()) };
    let pack = Pack::check(BUILT_IN.iter().copied()).and_then(revised).map_err(|(first, rest)| {
        let errors: Vec<_> = [first].iter().chain(&rest).map(ToString::to_string).collect();
        anyhow!("the pack is not valid:\n{}", errors.join("\n"))
    })?;
    if let Some(folder) = srd {
        srd::compare(&pack, folder)?;
    }
    let all_effects = json!(pack.entries().map(|it| &it.effects).collect::<Vec<_>>()).to_string();
    let is_a_condition_of_another = |entry: &Entry| {
        ["has", "on"].iter().any(|key| all_effects.contains(&format!("\"{key}\":\"{}\"", entry.reference())))
    };
    let (automated, text_only): (Vec<_>, Vec<_>) = pack
        .entries()
        .filter(|it| has_rules(&pack, it) && !it.reference().is_older())
        .partition(|it| is_automated(it) || is_a_condition_of_another(it));
    for entry in text_only.iter().filter(|_| list_text_only) {
        println!("{}: {}", entry.reference(), entry.text.en);
    }
    // Copies are not counted: those of 2014 entries, and those that let a feat be taken again.
    let of_kind = |kind| pack.of_kind(kind).filter(|it| !it.reference().is_older() && !it.has_tag(tags::REPEAT));
    let count = |kind| of_kind(kind).count();
    let subraces = of_kind(EntryKind::Race).filter(|it| it.race().is_some_and(|race| race.parent.is_some())).count();
    let magic: Vec<_> = pack.entries().filter_map(|entry| entry.item()?.magic.as_ref()).collect();
    let variants = magic.iter().filter(|magic| magic.variant_of.is_some()).count();
    // The validator refuses an empty text. This finds a text that was copied to the other language without translation.
    let untranslated = pack.entries().filter(|entry| entry.text.pt == entry.text.en).count();
    let count_features = |entries: &[&Entry]| entries.iter().filter(|it| it.kind() == EntryKind::Feature).count();
    let counts = json!({
        "races": count(EntryKind::Race) - subraces,
        "subraces": subraces,
        "classes": count(EntryKind::Class),
        "subclasses": count(EntryKind::Subclass),
        "spells": count(EntryKind::Spell),
        "equipment": count(EntryKind::Item) - magic.len(),
        "magic_items": magic.len() - variants,
        "magic_item_variants": variants,
        "conditions": of_kind(EntryKind::Condition).filter(|it| it.origin == Origin::Srd).count(),
        "creatures": of_kind(EntryKind::Creature).filter(|it| !it.has_tag(tags::SUMMONED)).count(),
        "rules": count(EntryKind::Rule),
        "backgrounds": count(EntryKind::Background),
        "feats": count(EntryKind::Feat),
        "untranslated": untranslated,
        "features_automated": count_features(&automated),
        "features_text_only": count_features(&text_only),
        "text_only": text_only.len(),
    });
    println!("{counts}");
    Ok(())
}

/// Returns whether the entry's text has rules for a hero. A magic item that only groups its variants has none.
fn has_rules(pack: &Pack, entry: &Entry) -> bool {
    let is_its_variant = |other: &Entry| {
        other.item().and_then(|it| it.magic.as_ref()?.variant_of.as_ref()).is_some_and(|it| entry.is(it))
    };
    match &entry.facts {
        Facts::Item(item) => item.magic.is_some() && !pack.of_kind(EntryKind::Item).any(is_its_variant),
        Facts::Language {} | Facts::Creature(_) | Facts::Rule {} => false,
        _ => true,
    }
}

/// Returns whether the entry is more than text. A note is only text, and so is a power that spends nothing and does
/// nothing. A spell's slot, duration and concentration are always tracked, and do not count.
fn is_automated(entry: &Entry) -> bool {
    let has_figures = match &entry.facts {
        Facts::Spell(spell) => spell.does != Activity::default() || !spell.modes.is_empty(),
        Facts::Item(item) => item.holds.is_some(),
        Facts::State(state) => state.duration.is_some(),
        _ => false,
    };
    has_figures
        || entry.effects.iter().any(|effect| match &effect.kind {
            EffectKind::Note { .. } => false,
            EffectKind::Action(power) => {
                power.spends.is_some()
                    || power.slot
                    || power.consumes
                    || power.casts.is_some()
                    || power.does != Activity::default()
            }
            _ => true,
        })
}
