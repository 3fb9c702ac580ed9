//! Reads what using an item does, and how often it can be used. Newer files keep this in activities, and older files in
//! fields of the item itself.

use crate::effects::{effect_form, pool_effect};
use taverna_api::{
    action::MAX_AMOUNT,
    forge::{ActivityForm, ActivityRoll, AmountForm, AmountStat, EffectForm, EffectFormKind, PowerEffectForm},
};
use taverna_content::{Cost, Recovery, language::Localized};

use super::FoundryDocument;
use crate::{formula, imported_hero::ImportedUses, json::JsonNode};

/// A formula, with its type of damage or healing.
pub type DamagePart = (AmountForm, String);

/// Returns the effects for an item's pool of uses and for the power that spends them.
pub fn pool_and_power(item: FoundryDocument) -> Vec<EffectForm> {
    let consumes = item.kind() == "consumable" && item.system.at("uses.max").int().is_none_or(|max| max <= 1);
    let pool = read_pool(item).filter(|_| !consumes);
    let cost = match main_activity(item).unwrap_or(item.system).at("activation.type").text() {
        "action" => Cost::Action,
        "bonus" => Cost::BonusAction,
        "reaction" => Cost::Reaction,
        "minute" | "hour" | "day" => Cost::Longer,
        _ => Cost::Free,
    };
    let mut form = if item.kind() == "weapon" { ActivityForm::default() } else { activity_form(item) };
    for sum in [&mut form.damage, &mut form.heals, &mut form.temporary] {
        sum.plus.retain(|it| *it != AmountStat::SpellMod);
    }
    (form.per_slot, form.grows) = (String::new(), false);
    let power = (pool.is_some() || form != ActivityForm::default()).then(|| {
        let (key, name, uses) = ("use".into(), Localized::default(), pool.is_some().into());
        EffectFormKind::Power(Box::new(PowerEffectForm { key, name, cost, uses, consumes, casts: None, deed: form }))
    });
    pool.into_iter().chain(power.map(effect_form)).collect()
}

pub fn uses(item: FoundryDocument) -> ImportedUses {
    let uses = item.system.at("uses");
    let spent_from_remaining = || Some(uses.at("max").int()? - uses.at("value").int()?);
    let is_limited = !uses.at("max").is_blank() && !uses.at("per").is_blank();
    match (uses.at("spent").int().or_else(spent_from_remaining), uses.at("value").int()) {
        (Some(spent @ 1..), _) => ImportedUses::Spent(spent.min(MAX_AMOUNT)),
        (None, Some(left)) if is_limited => ImportedUses::Left(left.clamp(0, MAX_AMOUNT)),
        _ => ImportedUses::Untouched,
    }
}

fn read_pool(item: FoundryDocument) -> Option<EffectForm> {
    let uses = item.system.at("uses");
    let is_a_count =
        |it: &AmountForm| !formula::is_empty(it) && !it.typed.contains('d') && !it.plus.contains(&AmountStat::SpellMod);
    let max = formula::parse_sum(&uses.at("max").one_line()).filter(is_a_count)?;
    let recovery = match uses.first_of(&["recovery.0.period", "per"]).text() {
        "sr" => Recovery::ShortRest,
        "lr" => Recovery::LongRest,
        "day" | "dawn" | "dusk" => Recovery::Dawn,
        "turn" | "turnStart" | "turnEnd" => Recovery::Turn,
        _ => Recovery::Never,
    };
    let regains =
        formula::parse_sum(&uses.first_of(&["recovery.0.formula", "recovery"]).one_line()).unwrap_or_default().typed;
    Some(pool_effect(&item.name(), max, recovery, regains))
}

/// Returns the item's first activity that rolls dice, or else its first activity.
pub fn main_activity<'a>(item: FoundryDocument<'a>) -> Option<JsonNode<'a>> {
    let activities = item.system.at("activities").list();
    let rolls = |it: &&JsonNode| matches!(it.at("type").text(), "attack" | "save" | "damage" | "heal");
    activities.iter().find(rolls).or(activities.first()).copied()
}

pub fn activity_form(item: FoundryDocument) -> ActivityForm {
    let source = main_activity(item).unwrap_or(item.system);
    let mut form = ActivityForm::default();
    let save = source.at("save.ability").string_set().first().and_then(|it| it.parse().ok());
    if matches!(source.first_of(&["actionType", "type"]).text(), "attack" | "msak" | "rsak") {
        form.roll = ActivityRoll::Attack;
    } else if let Some(ability) = save {
        (form.roll, form.half) = (ActivityRoll::Save(ability), source.at("damage.onSave").text() == "half");
        let dc_calculation = source.first_of(&["save.dc.calculation", "save.scaling"]).text();
        form.dc = match (dc_calculation.parse(), source.first_of(&["save.dc.formula", "save.dc"]).int()) {
            (Ok(ability), _) => {
                AmountForm { typed: "8".to_owned(), plus: vec![AmountStat::Proficiency, AmountStat::Mod(ability)] }
            }
            (_, Some(dc)) if matches!(dc_calculation, "" | "flat") => formula::flat(dc),
            _ => AmountForm::default(),
        };
    }
    let first_part = source.first_of(&["healing", "damage.parts.0"]);
    match damage_part(first_part) {
        Some((amount, kind)) if kind == "healing" => form.heals = amount,
        Some((amount, kind)) if kind == "temphp" => form.temporary = amount,
        Some((amount, kind)) => (form.damage, form.deals) = (amount, kind.parse().ok()),
        None => return form,
    }
    let scales = matches!(first_part.at("scaling.mode").text(), "whole")
        || matches!(source.at("scaling.mode").text(), "level" | "cantrip");
    if scales && item.system.at("level").int() == Some(0) {
        form.grows = true;
    } else if scales {
        let extra_dice = dice_formula(first_part.at("scaling.number"), first_part.at("denomination"))
            .unwrap_or(source.at("scaling.formula").one_line());
        form.per_slot = formula::parse_sum(&extra_dice)
            .map(|it| it.typed)
            .filter(|it| !it.contains(['+', '-']))
            .unwrap_or_default();
    }
    form
}

/// Reads one damage or healing part. Older files store it as a `[formula, type]` pair, and newer files as an object.
pub fn damage_part(part: JsonNode) -> Option<DamagePart> {
    let formula = if !part.is_object() {
        part.at("0").one_line()
    } else if part.at("custom.enabled").is_true() {
        part.at("custom.formula").one_line()
    } else {
        format!(
            "{}+{}",
            dice_formula(part.at("number"), part.at("denomination")).unwrap_or_default(),
            part.at("bonus").one_line()
        )
    };
    let sum = formula::parse_sum(&formula).filter(|it| !formula::is_empty(it))?;
    Some((sum, part.first_of(&["types.0", "1"]).one_line()))
}

fn dice_formula(count: JsonNode, sides: JsonNode) -> Option<String> {
    let sides = sides.int().filter(|sides| *sides > 0)?;
    Some(format!("{}d{sides}", count.int().unwrap_or(1)))
}
