//! Reads an item's active effects, where the Forja has an effect form that can express them.

use crate::effects::{edge_effect, effect_form, number_effect, proficiency_effect, training_effect};
use taverna_api::forge::{AmountStat, EffectForm, EffectFormKind, NumberOperation};
use taverna_content::{
    Circumstance, Target, Training,
    stats::{Edge, Skill},
};

use super::{FoundryDocument, flags, training};
use crate::{formula, json::JsonNode};

const MAX_CHANGES: usize = 30;

pub fn effect_forms(item: FoundryDocument) -> Vec<EffectForm> {
    forms_of_changes(item, permanent_changes(item))
}

/// Returns the effects that were made on the actor itself, and that last. Any other is a passing state, or an item's.
pub fn own_effects<'a>(actor: FoundryDocument<'a>) -> Vec<(JsonNode<'a>, Vec<EffectForm>)> {
    let is_lasting = |it: &JsonNode| {
        let has_status = !it.first_of(&["statuses", "flags.core.statusId"]).string_set().is_empty();
        !it.at("disabled").is_true() && !is_temporary(*it) && !has_status && !it.at("origin").text().contains("Item.")
    };
    let lasting = actor.node.at("effects").list().into_iter().filter(is_lasting).take(MAX_CHANGES);
    lasting.map(|it| (it, forms_of_changes(actor, changes_of(it)))).filter(|(_, forms)| !forms.is_empty()).collect()
}

/// Returns the values that the item's effects add to a list of the actor's, such as its languages.
pub fn added_to(item: FoundryDocument, path: &str) -> Vec<String> {
    let changes = permanent_changes(item).into_iter().filter(|it| change_path(*it).is_some_and(|it| it == path));
    changes.map(|it| it.at("value").one_line()).collect()
}

pub fn sets_flag(item: FoundryDocument, flag: &str) -> bool {
    permanent_changes(item).iter().any(|it| it.at("key").text() == flag && it.at("value").is_true())
}

fn forms_of_changes(owner: FoundryDocument, changes: Vec<JsonNode>) -> Vec<EffectForm> {
    let forms = |change: JsonNode| match change.at("key").text().strip_prefix("flags.dnd5e.") {
        Some(flag) => flags::effects_of_flag(flag, change.at("value"), owner.ruleset().unwrap_or_default()),
        None => effect_from_change(owner, change).into_iter().collect(),
    };
    changes.into_iter().flat_map(forms).collect()
}

fn changes_of(effect: JsonNode) -> Vec<JsonNode> {
    effect.first_of(&["changes", "system.changes"]).list().into_iter().take(MAX_CHANGES).collect()
}

/// Returns the figures that the item changes in a way that this reader cannot compute, such as by a class's table.
pub fn incomparable_figures(item: FoundryDocument) -> Vec<Target> {
    let unsupported = permanent_changes(item).into_iter().filter(|it| effect_from_change(item, *it).is_none());
    unsupported.filter_map(|it| Some(target_of_path(&change_path(it)?)?.0)).collect()
}

/// Returns the changes that an item's enchantments make to the item itself. Enchantments that the item applies to other
/// items are left out.
pub fn enchantments<'a>(item: FoundryDocument<'a>) -> Vec<JsonNode<'a>> {
    let enchanting = item.system.at("activities").list().into_iter().filter(|it| it.at("type").text() == "enchant");
    let offered = enchanting.flat_map(|it| it.at("effects").list()).take(MAX_CHANGES);
    let offered: Vec<_> = offered.map(|it| it.at("_id").text()).collect();
    changes(item, |it| it.at("type").text() == "enchantment" && !offered.contains(&it.at("_id").text()))
}

/// Returns whether the effect wears off, as a rage or a spell on a weapon does.
pub fn is_temporary(effect: JsonNode) -> bool {
    ["seconds", "rounds", "turns", "value"].iter().any(|it| effect.at("duration").at(it).is_true())
}

/// Returns the changes that always apply to the item's owner.
fn permanent_changes<'a>(item: FoundryDocument<'a>) -> Vec<JsonNode<'a>> {
    let transfers = |it: &JsonNode| it.at("transfer").is_blank() || it.at("transfer").is_true();
    changes(item, |it| item.kind() != "spell" && it.at("type").text() != "enchantment" && transfers(it))
}

fn changes<'a>(item: FoundryDocument<'a>, is_wanted: impl Fn(&JsonNode) -> bool) -> Vec<JsonNode<'a>> {
    let is_permanent = |it: &JsonNode| !it.at("disabled").is_true() && !is_temporary(*it);
    let effects = item.node.at("effects").list().into_iter().filter(|it| is_permanent(it) && is_wanted(it));
    effects.flat_map(changes_of).take(MAX_CHANGES).collect()
}

fn change_path(change: JsonNode) -> Option<String> {
    let key = change.at("key").one_line();
    key.strip_prefix("system.").or(key.strip_prefix("data.")).map(str::to_owned)
}

fn effect_from_change(item: FoundryDocument, change: JsonNode) -> Option<EffectForm> {
    let (path, value) = (change_path(change)?, change.at("value").one_line());
    if let Some(effect) = proficiency_or_edge(&path, change.at("value")) {
        return Some(effect);
    }
    if let Some(list) = path.strip_prefix("traits.").and_then(|it| it.strip_suffix(".value")) {
        return training::defence(list, &value, false).map(|it| effect_form(EffectFormKind::Trait(it)));
    }
    let (target, when) = target_of_path(&path)?;
    let mut amount =
        formula::parse_sum(&value).filter(|it| !formula::is_empty(it) && !it.plus.contains(&AmountStat::SpellMod))?;
    let is_a_score = matches!(target, Target::Score(_));
    let how = match &change.first_of(&["mode", "type"]).one_line()[..] {
        "2" | "add" => NumberOperation::Add,
        "4" | "5" | "upgrade" | "override" if is_a_score && item.kind() != "feat" || target == Target::Speed => {
            NumberOperation::AtLeast
        }
        "4" | "5" | "upgrade" | "override" if matches!(target, Target::Move(_) | Target::Sense(_)) => {
            NumberOperation::Base
        }
        _ => return None,
    };
    if path.ends_with("hp.bonuses.level") {
        let per_level = amount.typed.parse().ok().filter(|per_level| (1..=5).contains(per_level))?;
        (amount.typed, amount.plus) = (String::new(), vec![AmountStat::Level; per_level]);
    }
    Some(EffectForm { level: 0, when, gift: number_effect(how, target, amount) })
}

fn proficiency_or_edge(path: &str, value: JsonNode) -> Option<EffectForm> {
    let edge = |target| {
        Some(edge_effect(
            target,
            if value.int().filter(|it| *it != 0)? > 0 { Edge::Advantage } else { Edge::Disadvantage },
        ))
    };
    match path.split('.').collect::<Vec<_>>()[..] {
        ["skills", code, "value"] => Some(training_effect(Training::Skill(skill(code)?), training::rank(value)?)),
        ["abilities", ability, "proficient"] => {
            Some(training_effect(Training::Save(ability.parse().ok()?), training::rank(value)?))
        }
        ["traits", "armorProf" | "weaponProf", "value"] => {
            training::category_training(value.text()).map(proficiency_effect)
        }
        ["skills", code, "roll", "mode"] => edge(Target::Skill(skill(code)?)),
        ["abilities", ability, "save", "roll", "mode"] => edge(Target::Save(ability.parse().ok()?)),
        ["attributes", "init", "roll", "mode"] => edge(Target::Initiative),
        _ => None,
    }
}

fn skill(code: &str) -> Option<Skill> {
    training::skills().find(|(it, _)| *it == code).map(|(_, skill)| skill)
}

/// Returns the figure that a path in an actor's data holds or adds to, with the condition under which it applies.
pub fn target_of_path(path: &str) -> Option<(Target, Option<Circumstance>)> {
    let target = match path.split('.').collect::<Vec<_>>()[..] {
        ["bonuses", kind @ ("mwak" | "rwak"), roll @ ("attack" | "damage")] => {
            let when = if kind == "mwak" { Circumstance::Melee } else { Circumstance::Ranged };
            return Some((if roll == "attack" { Target::Attack } else { Target::Damage }, Some(when)));
        }
        ["attributes", "ac", "bonus" | "value"] => Target::Ac,
        ["attributes", "hp", "max"] | ["attributes", "hp", "bonuses", "overall" | "level"] => Target::HitPoints,
        ["attributes", "init", "bonus" | "value"] => Target::Initiative,
        ["attributes", "movement", .., "walk" | "bonus"] => Target::Speed,
        ["attributes", "movement", .., kind] => Target::Move(kind.parse().ok()?),
        ["attributes", "senses", .., sense] => Target::Sense(sense.parse().ok()?),
        ["abilities", ability, "value"] => Target::Score(ability.parse().ok()?),
        ["abilities", ability, "bonuses", "save"] => Target::Save(ability.parse().ok()?),
        ["abilities", ability, "bonuses", "check"] => Target::Check(ability.parse().ok()?),
        ["skills", code, "bonuses", "check"] => Target::Skill(skill(code)?),
        ["skills", code, "bonuses", "passive"] => Target::Passive(skill(code)?),
        ["bonuses", "abilities", "save"] => Target::Saves,
        ["bonuses", "abilities", "check"] => Target::Checks,
        ["bonuses", "spell", "dc"] => Target::SpellDc,
        ["bonuses", "rsak", "attack"] => Target::SpellAttack,
        _ => return None,
    };
    Some((target, None))
}
