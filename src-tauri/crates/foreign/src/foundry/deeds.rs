//! What using an item does, and how often it can be used: from its activities, or from the fields before them.

use taverna_api::{
    action::MAX_AMOUNT,
    content::{Cost, Recovery},
    forge::{Boon, DeedForm, Gift, PoolGift, PowerGift, Roll, Stat, Sum},
    text::Localized,
};
use uuid::Uuid;

use super::Document;
use crate::{
    dossier::{Uses, boon},
    formula,
    json::Node,
};

/// A formula, and its type of damage or of healing.
pub type Part = (Sum, String);

/// Its uses, and the power that spends them.
pub fn boons(item: Document) -> Vec<Boon> {
    let consumes = item.kind() == "consumable" && item.system.at("uses.max").int().is_none_or(|max| max <= 1);
    let pool = pool(item).filter(|_| !consumes);
    let cost = match activity(item).unwrap_or(item.system).at("activation.type").text() {
        "action" => Cost::Action,
        "bonus" => Cost::BonusAction,
        "reaction" => Cost::Reaction,
        "minute" | "hour" | "day" => Cost::Longer,
        _ => Cost::Free,
    };
    let mut deed = if item.kind() == "weapon" { DeedForm::default() } else { deed(item) };
    for sum in [&mut deed.damage, &mut deed.heals, &mut deed.temporary] {
        sum.plus.retain(|it| *it != Stat::SpellMod);
    }
    (deed.per_slot, deed.grows) = (String::new(), false);
    let power = (pool.is_some() || deed != DeedForm::default()).then(|| {
        let (key, name, uses) = ("use".into(), Localized::default(), pool.is_some().into());
        Gift::Power(Box::new(PowerGift { key, name, cost, uses, consumes, casts: None, deed }))
    });
    pool.map(Gift::Pool).into_iter().chain(power).map(boon).collect()
}

pub fn uses(item: Document) -> Uses {
    let uses = item.system.at("uses");
    let by_what_is_left = || Some(uses.at("max").int()? - uses.at("value").int()?);
    let is_limited = !uses.at("max").is_blank() && !uses.at("per").is_blank();
    match (uses.at("spent").int().or_else(by_what_is_left), uses.at("value").int()) {
        (Some(spent @ 1..), _) => Uses::Spent(spent.min(MAX_AMOUNT)),
        (None, Some(left)) if is_limited => Uses::Left(left.clamp(0, MAX_AMOUNT)),
        _ => Uses::Untouched,
    }
}

fn pool(item: Document) -> Option<PoolGift> {
    let uses = item.system.at("uses");
    let is_a_count = |it: &Sum| !formula::is_empty(it) && !it.typed.contains('d') && !it.plus.contains(&Stat::SpellMod);
    let max = formula::sum(&uses.at("max").line()).filter(is_a_count)?;
    let recovery = match uses.first(&["recovery.0.period", "per"]).text() {
        "sr" => Recovery::ShortRest,
        "lr" => Recovery::LongRest,
        "day" | "dawn" | "dusk" => Recovery::Dawn,
        "turn" | "turnStart" | "turnEnd" => Recovery::Turn,
        _ => Recovery::Never,
    };
    let regains = formula::sum(&uses.first(&["recovery.0.formula", "recovery"]).line()).unwrap_or_default().typed;
    // Features share a pool that has the same key.
    let key = Uuid::new_v5(&Uuid::NAMESPACE_OID, item.name().as_bytes()).simple().to_string();
    Some(PoolGift { key: key.into(), max, recovery, regains })
}

/// The first that rolls something, or else the first.
pub fn activity<'a>(item: Document<'a>) -> Option<Node<'a>> {
    let all = item.system.at("activities").list();
    let rolls = |it: &&Node| matches!(it.at("type").text(), "attack" | "save" | "damage" | "heal");
    all.iter().find(rolls).or(all.first()).copied()
}

pub fn deed(item: Document) -> DeedForm {
    let of = activity(item).unwrap_or(item.system);
    let mut deed = DeedForm::default();
    let save = of.at("save.ability").set().first().and_then(|it| it.parse().ok());
    if matches!(of.first(&["actionType", "type"]).text(), "attack" | "msak" | "rsak") {
        deed.roll = Roll::Attack;
    } else if let Some(ability) = save {
        (deed.roll, deed.half) = (Roll::Save(ability), of.at("damage.onSave").text() == "half");
        let by = of.first(&["save.dc.calculation", "save.scaling"]).text();
        deed.dc = match (by.parse(), of.first(&["save.dc.formula", "save.dc"]).int()) {
            (Ok(ability), _) => Sum { typed: "8".to_owned(), plus: vec![Stat::Proficiency, Stat::Mod(ability)] },
            (_, Some(dc)) if matches!(by, "" | "flat") => formula::flat(dc),
            _ => Sum::default(),
        };
    }
    let first = of.first(&["healing", "damage.parts.0"]);
    match part(first) {
        Some((amount, kind)) if kind == "healing" => deed.heals = amount,
        Some((amount, kind)) if kind == "temphp" => deed.temporary = amount,
        Some((amount, kind)) => (deed.damage, deed.deals) = (amount, kind.parse().ok()),
        None => return deed,
    }
    let scales = matches!(first.at("scaling.mode").text(), "whole")
        || matches!(of.at("scaling.mode").text(), "level" | "cantrip");
    if scales && item.system.at("level").int() == Some(0) {
        deed.grows = true;
    } else if scales {
        let more =
            dice(first.at("scaling.number"), first.at("denomination")).unwrap_or(of.at("scaling.formula").line());
        deed.per_slot =
            formula::sum(&more).map(|it| it.typed).filter(|it| !it.contains(['+', '-'])).unwrap_or_default();
    }
    deed
}

/// A pair of a formula and a type in the older layouts, and an object in the newer.
pub fn part(part: Node) -> Option<Part> {
    let formula = if !part.is_object() {
        part.at("0").line()
    } else if part.at("custom.enabled").flag() {
        part.at("custom.formula").line()
    } else {
        format!("{}+{}", dice(part.at("number"), part.at("denomination")).unwrap_or_default(), part.at("bonus").line())
    };
    let sum = formula::sum(&formula).filter(|it| !formula::is_empty(it))?;
    Some((sum, part.first(&["types.0", "1"]).line()))
}

fn dice(count: Node, sides: Node) -> Option<String> {
    let sides = sides.int().filter(|sides| *sides > 0)?;
    Some(format!("{}d{sides}", count.int().unwrap_or(1)))
}
