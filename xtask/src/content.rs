//! `cargo xtask content`: validates the pack, and counts its entries.

use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;
use taverna_content::{Activity, EffectKind, Entry, EntryKind};
use taverna_rules::{Pack, pack::BUILT_IN};

use crate::srd;

pub fn run(list_text_only: bool, srd: Option<&Path>) -> Result<()> {
    let pack = Pack::check(BUILT_IN.iter().copied()).map_err(|(first, rest)| {
        let errors: Vec<_> = [first].iter().chain(&rest).map(ToString::to_string).collect();
        anyhow!("the pack is not valid:\n{}", errors.join("\n"))
    })?;
    if let Some(folder) = srd {
        srd::compare(&pack, folder)?;
    }
    let (automated, text_only): (Vec<_>, Vec<_>) = pack.of_kind(EntryKind::Feature).partition(|it| is_automated(it));
    for feature in text_only.iter().filter(|_| list_text_only) {
        println!("{}: {}", feature.id, feature.text.en);
    }

    let count = |kind| pack.of_kind(kind).count();
    let subraces =
        pack.of_kind(EntryKind::Race).filter(|it| it.race().is_some_and(|race| race.parent.is_some())).count();
    let magic: Vec<_> = pack.entries().filter_map(|entry| entry.item()?.magic.as_ref()).collect();
    let variants = magic.iter().filter(|magic| magic.variant_of.is_some()).count();
    // The validator refuses an empty text. This finds a text that was copied to the other language without translation.
    let untranslated = pack.entries().filter(|entry| entry.text.pt == entry.text.en).count();
    let counts = json!({
        "races": count(EntryKind::Race) - subraces,
        "subraces": subraces,
        "classes": count(EntryKind::Class),
        "subclasses": count(EntryKind::Subclass),
        "spells": count(EntryKind::Spell),
        "equipment": count(EntryKind::Item) - magic.len(),
        "magic_items": magic.len() - variants,
        "magic_item_variants": variants,
        "conditions": count(EntryKind::Condition),
        "creatures": count(EntryKind::Creature),
        "rules": count(EntryKind::Rule),
        "backgrounds": count(EntryKind::Background),
        "feats": count(EntryKind::Feat),
        "untranslated": untranslated,
        "features_automated": automated.len(),
        "features_text_only": text_only.len(),
    });
    println!("{counts}");
    Ok(())
}

/// Returns whether the feature is more than text. A note is only text, and so is a power that spends nothing and does
/// nothing.
fn is_automated(feature: &Entry) -> bool {
    feature.effects.iter().any(|effect| match &effect.kind {
        EffectKind::Note { .. } => false,
        EffectKind::Action(power) => {
            power.spends.is_some() || power.slot || power.casts.is_some() || power.does != Activity::default()
        }
        _ => true,
    })
}
