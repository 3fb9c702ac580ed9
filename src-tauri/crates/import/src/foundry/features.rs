//! Reads the race, the background, and the features and feats, each with its owner.

use crate::effects::{base_effect, proficiency_effect};
use taverna_content::{Target, stats::Size};

use super::{
    ActorItems, FoundryDocument, activities,
    classes::{ClassDocuments, ability_increases},
    effects, training,
};
use crate::{
    imported_hero::{EntryInfo, FeatureOwner, ImportedFeature, ImportedHero, ImportedRace},
    names::lookup_key,
};

pub fn read(actor: FoundryDocument, items: &ActorItems, class_documents: &ClassDocuments, imported: &mut ImportedHero) {
    // Older files have the names of the race and the background typed into these keys. Newer files put an item's id
    // there.
    let entry_named_at = |path: &str| {
        let name = actor.system.at(path).one_line();
        let is_an_id = name.len() == 16
            && name.bytes().all(|it| it.is_ascii_alphanumeric())
            && name.bytes().filter(|it| !it.is_ascii_lowercase()).count() > 2;
        (!name.is_empty() && !is_an_id).then(|| EntryInfo::named(name))
    };
    let race = items.races.first().copied();
    imported.race = race.map(FoundryDocument::entry_info).or_else(|| entry_named_at("details.race")).map(|mut info| {
        let mut distances = training::speeds_and_senses(race.map_or(actor.system.at("attributes"), |it| it.system));
        if !distances.iter().any(|(target, _)| *target == Target::Speed) {
            distances.extend(training::speeds_and_senses(actor.system.at("attributes")));
        }
        info.effects.extend(distances.into_iter().map(|(target, feet)| base_effect(target, feet)));
        let advancements = race.iter().flat_map(|it| it.advancements("AbilityScoreImprovement"));
        ImportedRace {
            info,
            size: read_size(actor),
            increases: advancements.flat_map(ability_increases).take(12).collect(),
        }
    });
    let background = items.backgrounds.first().map(|item| {
        let mut info = item.entry_info();
        info.effects.extend(training::chosen_skills(*item).into_iter().map(proficiency_effect));
        info
    });
    imported.background = background.or_else(|| entry_named_at("details.background"));

    let mut owners = Vec::new();
    for (index, ((item, subclass), class)) in class_documents.iter().zip(&imported.classes).enumerate() {
        let id = subclass.map(FoundryDocument::id).unwrap_or_default();
        owners.extend(class.subclass.as_ref().map(|it| (FeatureOwner::Subclass(index), id, lookup_key(&it.name))));
        owners.push((FeatureOwner::Class(index), item.id(), lookup_key(&class.info.name)));
    }
    let id = |documents: &[FoundryDocument]| documents.first().map(|it| it.id()).unwrap_or_default();
    owners.extend(imported.race.as_ref().map(|it| (FeatureOwner::Race, id(&items.races), lookup_key(&it.info.name))));
    owners.extend(
        imported.background.as_ref().map(|it| (FeatureOwner::Background, id(&items.backgrounds), lookup_key(&it.name))),
    );
    imported.features = items.features.iter().map(|item| read_feature(*item, &owners)).collect();
    for (effect, effects) in effects::own_effects(actor) {
        let name = Some(effect.first_of(&["name", "label"]).one_line()).filter(|it| !it.is_empty());
        let info = EntryInfo { effects, ..EntryInfo::named(name.unwrap_or("?".to_owned())) };
        imported.features.push(ImportedFeature { info, is_feat: Some(false), ..ImportedFeature::default() });
    }
    let increases = items.backgrounds.iter().flat_map(|it| it.advancements("AbilityScoreImprovement"));
    imported.increases = increases.flat_map(ability_increases).take(12).collect();
}

/// Each of `owners` comes with its item's id and the lookup key of its name.
fn read_feature(item: FoundryDocument, owners: &[(FeatureOwner, String, String)]) -> ImportedFeature {
    let kind = item.system.at("type.value").text();
    let origin = item.node.at("flags.dnd5e.advancementOrigin").text().split('.').next().unwrap_or_default();
    let requirements = lookup_key(&item.system.at("requirements").one_line());
    let by_origin = owners.iter().find(|(_, id, _)| !id.is_empty() && id == origin);
    let by_name = || owners.iter().find(|(.., name)| kind != "feat" && !name.is_empty() && requirements.contains(name));
    let owner = by_origin.or_else(by_name).map(|(owner, ..)| *owner).or(match kind {
        "race" => Some(FeatureOwner::Race),
        "background" => Some(FeatureOwner::Background),
        _ => None,
    });
    let tag = match item.system.at("type.subtype").text() {
        "fightingStyle" => Some("fighting-style"),
        "eldritchInvocation" => Some("invocation"),
        "metamagic" => Some("metamagic"),
        _ => None,
    };
    let mut info = item.entry_info();
    info.effects.extend(activities::pool_and_power(item));
    // A fighting style is a feature in one ruleset and a feat in the other, so its tag decides.
    ImportedFeature { info, is_feat: (!kind.is_empty()).then_some(kind == "feat" && tag.is_none()), owner, tag }
}

fn read_size(actor: FoundryDocument) -> Size {
    match actor.system.at("traits.size").inner_value().text() {
        "tiny" => Size::Tiny,
        "sm" => Size::Small,
        "lg" => Size::Large,
        "huge" => Size::Huge,
        "grg" => Size::Gargantuan,
        _ => Size::Medium,
    }
}
