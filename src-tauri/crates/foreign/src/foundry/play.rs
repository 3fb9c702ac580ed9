//! How the hero stands: wounds, slots, conditions and counters.

use taverna_api::{action::MAX_AMOUNT, content::Recovery, report::Omission};

use super::{Document, effects};
use crate::{
    dossier::{Counter, Play},
    json::Node,
    notes::Notes,
    pages,
};

const MOST_EFFECTS: usize = 100;
/// Foundry sets these by itself, from the load and the hit points.
const DERIVED_STATUSES: [&str; 4] = ["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity", "bloodied"];

pub fn read(actor: Document, notes: &mut Notes) -> Play {
    let (attributes, slots) = (actor.system.at("attributes"), actor.system.at("spells"));
    let saves = |key| attributes.at("death").at(key).within(0, 3) as u8;
    Play {
        hit_points: attributes.at("hp.value").int(),
        temporary: attributes.at("hp.temp").within(0, MAX_AMOUNT),
        death_saves: (saves("success"), saves("failure")),
        slots_left: std::array::from_fn(|at| slots.at(&format!("spell{}.value", at + 1)).int()),
        pact_slots_left: slots.at("pact.value").int(),
        inspiration: attributes.at("inspiration").flag().into(),
        exhaustion: attributes.at("exhaustion").within(0, 6) as u8,
        conditions: conditions(actor, notes),
        counters: ["primary", "secondary", "tertiary"]
            .into_iter()
            .filter_map(|key| counter(actor.system.at("resources").at(key)))
            .collect(),
    }
}

/// An effect that an item passes on is read with that item.
fn conditions(actor: Document, notes: &mut Notes) -> Vec<String> {
    let mut conditions = Vec::new();
    for effect in actor.node.at("effects").list().into_iter().filter(|it| !it.at("disabled").flag()) {
        let statuses = [effect.at("statuses").set(), effect.at("flags.core.statusId").set()].concat();
        let is_passing = effects::is_passing(effect);
        let name = effect.first(&["name", "label"]).line();
        if statuses.is_empty() && !name.is_empty() && (is_passing || !effect.at("origin").text().contains("Item.")) {
            notes.left_out(&name, Omission::NoPlace);
        }
        let statuses = statuses.into_iter().filter(|it| !DERIVED_STATUSES.contains(it));
        conditions.extend(statuses.take(MOST_EFFECTS.saturating_sub(conditions.len())).map(str::to_owned));
    }
    conditions
}

fn counter(resource: Node) -> Option<Counter> {
    let name = Some(pages::name(&resource.at("label").line())).filter(|name| !name.is_empty())?;
    let max = Some(resource.at("max").within(0, MAX_AMOUNT)).filter(|max| *max > 0)?;
    let recovery =
        [("sr", Recovery::ShortRest), ("lr", Recovery::LongRest)].into_iter().find(|(key, _)| resource.at(key).flag());
    Some(Counter {
        name,
        max,
        left: resource.at("value").within(0, max),
        recovery: recovery.map_or(Recovery::Never, |it| it.1),
    })
}
