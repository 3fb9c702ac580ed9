//! Classes and subclasses, with what their advancements record of each level.

use strum::VariantArray;
use taverna_api::{content::Progression, report::Omission, stats::Ability};
use taverna_locales::t;
use taverna_rules::hero::HIGHEST_LEVEL;

use super::{Document, Items};
use crate::{
    dossier::{Class, Dossier, Improvement, Thing},
    json::Node,
    names::key,
    notes::Notes,
};

/// The items of the dossier's classes, in its order, each with that of its subclass.
pub type Lineage<'a> = Vec<(Document<'a>, Option<Document<'a>>)>;

pub fn read<'a>(actor: Document, items: &Items<'a>, dossier: &mut Dossier, notes: &mut Notes) -> Lineage<'a> {
    let first = actor.system.at("details.originalClass").line();
    let (mut classes, mut subclasses, mut lineage) = (items.classes.clone(), items.subclasses.clone(), Vec::new());
    classes.sort_by_key(|class| class.id() != first);
    for item in classes {
        let (room, system) = (HIGHEST_LEVEL - dossier.level(), item.system);
        if room == 0 {
            notes.left_out(&item.name(), Omission::OverTheLimit);
            continue;
        }
        let levels = notes.number(system.at("levels").bare(), &t!(notes.words, "report-level"), 1, 1..=room);
        let is_its =
            |it: &Document| items.classes.len() == 1 || is_called(item, &it.system.at("classIdentifier").line());
        let subclass = subclasses.iter().position(is_its).map(|at| subclasses.remove(at));
        let typed = Some(system.at("subclass").line()).filter(|name| !name.is_empty()).map(Thing::named);
        let die = system.first(&["hd.denomination", "hitDice"]).line();
        let mut class = Class {
            thing: item.thing(),
            levels: levels as u8,
            hit_die: die.rsplit('d').next().and_then(|it| it.parse().ok()).filter(|sides| (2..=20).contains(sides)),
            casting: casting(actor, item),
            subclass: subclass.map(Document::thing).or(typed),
            subclass_casting: subclass.and_then(|it| casting(actor, it)),
            dice_spent: system.first(&["hd.spent", "hitDiceUsed"]).within(0, levels),
            ..Class::default()
        };
        advance(item, items, &mut class);
        dossier.classes.push(class);
        lineage.push((item, subclass));
    }
    subclasses.iter().for_each(|it| notes.left_out(&it.name(), Omission::NoPlace));
    lineage
}

pub fn is_called(class: Document, identifier: &str) -> bool {
    let wanted = key(identifier);
    !wanted.is_empty() && [class.system.at("identifier").line(), class.name()].iter().any(|name| key(name) == wanted)
}

fn advance(item: Document, items: &Items, class: &mut Class) {
    for (level, gain) in item.advancements("HitPoints").iter().flat_map(|it| it.at("value").entries()) {
        let face = match gain.text() {
            "avg" => Some(None),
            "max" => Some(class.hit_die),
            _ => gain.int().and_then(|face| face.try_into().ok()).map(Some),
        };
        class.faces.extend(level.parse().ok().zip(face));
    }
    for advancement in item.advancements("AbilityScoreImprovement") {
        let (level, value) = (advancement.at("level").within(0, HIGHEST_LEVEL) as u8, advancement.at("value"));
        let feats = value.at("feat").entries();
        let feat = feats.first().and_then(|(id, _)| items.features.iter().position(|it| it.id() == *id));
        // In 2024 the two increases may come as a feat of their own.
        let by_feat = feat.iter().flat_map(|at| items.features[*at].advancements("AbilityScoreImprovement"));
        let by_feat: Vec<_> = by_feat.flat_map(increases).collect();
        let improvement = match (feat, increases(advancement)) {
            _ if by_feat.len() == 2 => Improvement::Increases(by_feat),
            (Some(feat), _) => Improvement::Feat(feat),
            (None, increases) if !increases.is_empty() => Improvement::Increases(increases),
            // A level without its hit points was typed in, and then so were the scores.
            _ if class.faces.contains_key(&level) && feats.is_empty() => Improvement::Open,
            _ => continue,
        };
        class.improvements.insert(level, improvement);
    }
}

/// One for each point that was assigned.
pub fn increases(advancement: Node) -> Vec<Ability> {
    let points = |ability: &Ability| advancement.at(&format!("value.assignments.{ability}")).within(0, 4) as usize;
    Ability::VARIANTS.iter().flat_map(|ability| std::iter::repeat_n(*ability, points(ability))).collect()
}

fn casting(actor: Document, item: Document) -> Option<(Progression, Ability)> {
    let progression = match item.system.first(&["spellcasting.progression", "spellcasting"]).text() {
        "artificer" => Progression::Half,
        other => other.parse().ok()?,
    };
    let named = [item.system.at("spellcasting.ability"), actor.system.at("attributes.spellcasting")];
    Some((progression, named.iter().find_map(|it| it.text().parse().ok()).unwrap_or(Ability::Int)))
}
