//! The race, the background, and the features and feats, each with what gave it.

use taverna_api::{content::Target, forge::How, stats::Size};

use super::{
    Document, Items,
    classes::{Lineage, increases},
    deeds, training,
};
use crate::{
    dossier::{Dossier, Feature, Owner, Race, Thing, boon, number, trains},
    formula,
    names::key,
};

pub fn read(actor: Document, items: &Items, lineage: &Lineage, dossier: &mut Dossier) {
    // Before they were items, these were typed in. Since then the same keys hold an item's id.
    let typed = |path: &str| {
        let name = actor.system.at(path).line();
        let is_an_id = name.len() == 16
            && name.bytes().all(|it| it.is_ascii_alphanumeric())
            && name.bytes().filter(|it| !it.is_ascii_lowercase()).count() > 2;
        (!name.is_empty() && !is_an_id).then(|| Thing::named(name))
    };
    let race = items.races.first().copied();
    dossier.race = race.map(Document::thing).or_else(|| typed("details.race")).map(|mut thing| {
        let mut ranges = training::ranges(race.map_or(actor.system.at("attributes"), |it| it.system));
        if !ranges.iter().any(|(target, _)| *target == Target::Speed) {
            ranges.extend(training::ranges(actor.system.at("attributes")));
        }
        let base = |(target, feet)| boon(number(How::Base, target, formula::flat(feet)));
        thing.boons.extend(ranges.into_iter().map(base));
        let advancements = race.iter().flat_map(|it| it.advancements("AbilityScoreImprovement"));
        Race { thing, size: size(actor), increases: advancements.flat_map(increases).take(12).collect() }
    });
    let background = items.backgrounds.first().map(|item| {
        let mut thing = item.thing();
        thing.boons.extend(training::chosen_skills(*item).into_iter().map(trains));
        thing
    });
    dossier.background = background.or_else(|| typed("details.background"));

    let mut owners = Vec::new();
    for (at, ((item, subclass), class)) in lineage.iter().zip(&dossier.classes).enumerate() {
        let id = subclass.map(Document::id).unwrap_or_default();
        owners.extend(class.subclass.as_ref().map(|it| (Owner::Subclass(at), id, key(&it.name))));
        owners.push((Owner::Class(at), item.id(), key(&class.thing.name)));
    }
    let id = |all: &[Document]| all.first().map(|it| it.id()).unwrap_or_default();
    owners.extend(dossier.race.as_ref().map(|it| (Owner::Race, id(&items.races), key(&it.thing.name))));
    owners.extend(dossier.background.as_ref().map(|it| (Owner::Background, id(&items.backgrounds), key(&it.name))));
    dossier.features = items.features.iter().map(|item| feature(*item, &owners)).collect();
}

/// `owners` have their item's id and the key of their name.
fn feature(item: Document, owners: &[(Owner, String, String)]) -> Feature {
    let kind = item.system.at("type.value").text();
    let origin = item.node.at("flags.dnd5e.advancementOrigin").text().split('.').next().unwrap_or_default();
    let requires = key(&item.system.at("requirements").line());
    let by_origin = owners.iter().find(|(_, id, _)| !id.is_empty() && id == origin);
    let by_name = || owners.iter().find(|(.., name)| kind != "feat" && !name.is_empty() && requires.contains(name));
    let owner = by_origin.or_else(by_name).map(|(owner, ..)| *owner).or(match kind {
        "race" => Some(Owner::Race),
        "background" => Some(Owner::Background),
        _ => None,
    });
    let tag = match item.system.at("type.subtype").text() {
        "fightingStyle" => Some("fighting-style"),
        "eldritchInvocation" => Some("invocation"),
        "metamagic" => Some("metamagic"),
        _ => None,
    };
    let mut thing = item.thing();
    thing.boons.extend(deeds::boons(item));
    // In 2024 a fighting style is a feat.
    Feature { thing, is_feat: (!kind.is_empty()).then_some(kind == "feat" && tag.is_none()), owner, tag }
}

fn size(actor: Document) -> Size {
    match actor.system.at("traits.size").bare().text() {
        "tiny" => Size::Tiny,
        "sm" => Size::Small,
        "lg" => Size::Large,
        "huge" => Size::Huge,
        "grg" => Size::Gargantuan,
        _ => Size::Medium,
    }
}
