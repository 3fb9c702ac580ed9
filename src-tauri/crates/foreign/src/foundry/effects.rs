//! An item's active effects, as far as the Forja has a form for them.

use taverna_api::{
    content::{Condition, Target},
    forge::{Boon, Gift, How, Stat},
};

use super::{Document, training};
use crate::{
    dossier::{boon, number},
    formula,
    json::Node,
};

const MOST_CHANGES: usize = 30;

pub fn boons(item: Document) -> Vec<Boon> {
    lasting(item).into_iter().filter_map(|it| change(item, it)).collect()
}

/// The figures that it changes in a way that is not understood here, as by a class's table.
pub fn obscured(item: Document) -> Vec<Target> {
    let unread = lasting(item).into_iter().filter(|it| change(item, *it).is_none());
    unread.filter_map(|it| Some(target(&path(it)?)?.0)).collect()
}

/// The way to compute Armor Class that it switches on.
pub fn armor_rule(item: Document) -> Option<String> {
    let change = lasting(item).into_iter().find(|it| path(*it).is_some_and(|it| it == "attributes.ac.calc"));
    change.map(|it| it.at("value").line())
}

/// What the enchantments on an item change of its own data. Those that it hands out are not on it.
pub fn enchantments<'a>(item: Document<'a>) -> Vec<Node<'a>> {
    let enchanting = item.system.at("activities").list().into_iter().filter(|it| it.at("type").text() == "enchant");
    let offered = enchanting.flat_map(|it| it.at("effects").list()).take(MOST_CHANGES);
    let offered: Vec<_> = offered.map(|it| it.at("_id").text()).collect();
    changes(item, |it| it.at("type").text() == "enchantment" && !offered.contains(&it.at("_id").text()))
}

/// It wears off, as a rage or a spell on a weapon does.
pub fn is_passing(effect: Node) -> bool {
    ["seconds", "rounds", "turns", "value"].iter().any(|it| effect.at("duration").at(it).flag())
}

/// The changes that always work on the owner.
fn lasting<'a>(item: Document<'a>) -> Vec<Node<'a>> {
    let transfers = |it: &Node| it.at("transfer").is_blank() || it.at("transfer").flag();
    changes(item, |it| item.kind() != "spell" && it.at("type").text() != "enchantment" && transfers(it))
}

fn changes<'a>(item: Document<'a>, counts: impl Fn(&Node) -> bool) -> Vec<Node<'a>> {
    let stays = |it: &Node| !it.at("disabled").flag() && !is_passing(*it);
    let effects = item.node.at("effects").list().into_iter().filter(|it| stays(it) && counts(it));
    effects.flat_map(|it| it.first(&["changes", "system.changes"]).list()).take(MOST_CHANGES).collect()
}

fn path(change: Node) -> Option<String> {
    let key = change.at("key").line();
    key.strip_prefix("system.").or(key.strip_prefix("data.")).map(str::to_owned)
}

fn change(item: Document, change: Node) -> Option<Boon> {
    let (path, value) = (path(change)?, change.at("value").line());
    if let Some(list) = path.strip_prefix("traits.").and_then(|it| it.strip_suffix(".value")) {
        return training::defence(list, &value, false).filter(|_| list != "ci").map(|it| boon(Gift::Trait(it)));
    }
    let (target, when) = target(&path)?;
    let mut amount = formula::sum(&value).filter(|it| !formula::is_empty(it) && !it.plus.contains(&Stat::SpellMod))?;
    let is_a_score = matches!(target, Target::Score(_));
    let how = match &change.first(&["mode", "type"]).line()[..] {
        "2" | "add" => How::Add,
        "4" | "5" | "upgrade" | "override" if is_a_score && item.kind() != "feat" => How::AtLeast,
        "4" | "5" | "upgrade" | "override" if matches!(target, Target::Speed | Target::Move(_) | Target::Sense(_)) => {
            How::Base
        }
        _ => return None,
    };
    if path.ends_with("hp.bonuses.level") {
        let each = amount.typed.parse().ok().filter(|each| (1..=5).contains(each))?;
        (amount.typed, amount.plus) = (String::new(), vec![Stat::Level; each]);
    }
    Some(Boon { level: 0, when, gift: number(how, target, amount) })
}

/// What a path in an actor's data is the figure of, or the bonus to.
pub fn target(path: &str) -> Option<(Target, Option<Condition>)> {
    let skill = |code: &str| training::skills().find(|(it, _)| *it == code).map(|(_, skill)| skill);
    let target = match path.split('.').collect::<Vec<_>>()[..] {
        ["bonuses", kind @ ("mwak" | "rwak"), roll @ ("attack" | "damage")] => {
            let when = if kind == "mwak" { Condition::Melee } else { Condition::Ranged };
            return Some((if roll == "attack" { Target::Attack } else { Target::Damage }, Some(when)));
        }
        ["attributes", "ac", "bonus" | "value"] => Target::Ac,
        ["attributes", "hp", "max"] | ["attributes", "hp", "bonuses", "overall" | "level"] => Target::HitPoints,
        ["attributes", "init", "bonus" | "value"] => Target::Initiative,
        ["attributes", "movement", "walk"] => Target::Speed,
        ["attributes", "movement", kind] => Target::Move(kind.parse().ok()?),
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
