//! Reads the classes and subclasses, and what their advancements record of each level.

use strum::VariantArray;
use taverna_api::report::OmissionReason;
use taverna_content::{Progression, stats::Ability};
use taverna_i18n::t;
use taverna_rules::hero::HIGHEST_LEVEL;

use super::{ActorItems, FoundryDocument};
use crate::{
    imported_hero::{EntryInfo, ImportedClass, ImportedHero, ImportedImprovement},
    json::JsonNode,
    names::lookup_key,
    reporter::Reporter,
};

/// The Foundry item of each imported class, in the same order, together with the item of its subclass.
pub type ClassDocuments<'a> = Vec<(FoundryDocument<'a>, Option<FoundryDocument<'a>>)>;

pub fn read<'a>(
    actor: FoundryDocument,
    items: &ActorItems<'a>,
    imported: &mut ImportedHero,
    reporter: &mut Reporter,
) -> ClassDocuments<'a> {
    let starting_class_id = actor.system.at("details.originalClass").one_line();
    let (mut classes, mut subclasses, mut class_documents) =
        (items.classes.clone(), items.subclasses.clone(), Vec::new());
    classes.sort_by_key(|class| class.id() != starting_class_id);
    for item in classes {
        let (levels_left, system) = (HIGHEST_LEVEL - imported.level(), item.system);
        if levels_left == 0 {
            reporter.left_out(&item.name(), OmissionReason::OverTheLimit);
            continue;
        }
        let levels = reporter.read_number(
            system.at("levels").inner_value(),
            &t!(reporter.words, "report-level"),
            1,
            1..=levels_left,
        );
        let belongs_to_class = |it: &FoundryDocument| {
            items.classes.len() == 1 || has_identifier(item, &it.system.at("classIdentifier").one_line())
        };
        let subclass = subclasses.iter().position(belongs_to_class).map(|index| subclasses.remove(index));
        let typed_subclass =
            Some(system.at("subclass").one_line()).filter(|name| !name.is_empty()).map(EntryInfo::named);
        let die = system.first_of(&["hd.denomination", "hitDice"]).one_line();
        let mut class = ImportedClass {
            info: item.entry_info(),
            levels: levels as u8,
            hit_die: die.rsplit('d').next().and_then(|it| it.parse().ok()).filter(|sides| (2..=20).contains(sides)),
            casting: read_casting(actor, item),
            subclass: subclass.map(FoundryDocument::entry_info).or(typed_subclass),
            subclass_casting: subclass.and_then(|it| read_casting(actor, it)),
            hit_dice_spent: system.first_of(&["hd.spent", "hitDiceUsed"]).clamped_int(0, levels),
            ..ImportedClass::default()
        };
        read_advancements(item, items, &mut class);
        imported.classes.push(class);
        class_documents.push((item, subclass));
    }
    subclasses.iter().for_each(|it| reporter.left_out(&it.name(), OmissionReason::NoPlace));
    class_documents
}

pub fn has_identifier(class: FoundryDocument, identifier: &str) -> bool {
    let wanted = lookup_key(identifier);
    !wanted.is_empty()
        && [class.system.at("identifier").one_line(), class.name()].iter().any(|name| lookup_key(name) == wanted)
}

fn read_advancements(item: FoundryDocument, items: &ActorItems, class: &mut ImportedClass) {
    for (level, gain) in item.advancements("HitPoints").iter().flat_map(|it| it.at("value").entries()) {
        let face = match gain.text() {
            "avg" => Some(None),
            "max" => Some(class.hit_die),
            _ => gain.int().and_then(|face| face.try_into().ok()).map(Some),
        };
        class.hit_die_rolls.extend(level.parse().ok().zip(face));
    }
    for advancement in item.advancements("AbilityScoreImprovement") {
        let (level, value) = (advancement.at("level").clamped_int(0, HIGHEST_LEVEL) as u8, advancement.at("value"));
        let feats = value.at("feat").entries();
        let feat = feats.first().and_then(|(id, _)| items.features.iter().position(|it| it.id() == *id));
        // Under the 2024 rules, the two increases may come from a feat of their own.
        let by_feat = feat.iter().flat_map(|index| items.features[*index].advancements("AbilityScoreImprovement"));
        let by_feat: Vec<_> = by_feat.flat_map(ability_increases).collect();
        let improvement = match (feat, ability_increases(advancement)) {
            _ if by_feat.len() == 2 => ImportedImprovement::Increases(by_feat),
            (Some(feat), _) => ImportedImprovement::Feat(feat),
            (None, increases) if !increases.is_empty() => ImportedImprovement::Increases(increases),
            // The improvement is open only if the level has its hit points recorded. Otherwise the player typed the
            // level in by hand, and so typed the scores in too.
            _ if class.hit_die_rolls.contains_key(&level) && feats.is_empty() => ImportedImprovement::Open,
            _ => continue,
        };
        class.improvements.insert(level, improvement);
    }
}

/// Lists each ability once for every point that the advancement assigned to it.
pub fn ability_increases(advancement: JsonNode) -> Vec<Ability> {
    let points = |ability: &Ability| advancement.at(&format!("value.assignments.{ability}")).clamped_int(0, 4) as usize;
    Ability::VARIANTS.iter().flat_map(|ability| std::iter::repeat_n(*ability, points(ability))).collect()
}

fn read_casting(actor: FoundryDocument, item: FoundryDocument) -> Option<(Progression, Ability)> {
    let progression = match item.system.first_of(&["spellcasting.progression", "spellcasting"]).text() {
        "artificer" => Progression::Half,
        other => other.parse().ok()?,
    };
    let ability_fields = [item.system.at("spellcasting.ability"), actor.system.at("attributes.spellcasting")];
    Some((progression, ability_fields.iter().find_map(|it| it.text().parse().ok()).unwrap_or(Ability::Int)))
}
