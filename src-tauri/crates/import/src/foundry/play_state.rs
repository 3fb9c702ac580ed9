//! Reads the hero's state in play: hit points, spell slots, conditions and counters.

use taverna_api::{action::MAX_AMOUNT, report::OmissionReason};
use taverna_content::Recovery;

use super::{FoundryDocument, effects};
use crate::{
    imported_hero::{ImportedCounter, ImportedPlayState},
    json::JsonNode,
    pages,
    reporter::Reporter,
};

const MAX_CONDITIONS: usize = 100;
/// Foundry derives these statuses from the weight carried and the hit points.
const DERIVED_STATUSES: [&str; 4] = ["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity", "bloodied"];

pub fn read(actor: FoundryDocument, reporter: &mut Reporter) -> ImportedPlayState {
    let (attributes, slots) = (actor.system.at("attributes"), actor.system.at("spells"));
    let saves = |key| attributes.at("death").at(key).clamped_int(0, 3) as u8;
    ImportedPlayState {
        hit_points: attributes.at("hp.value").int(),
        temporary_hit_points: attributes.at("hp.temp").clamped_int(0, MAX_AMOUNT),
        death_saves: (saves("success"), saves("failure")),
        slots_left: std::array::from_fn(|index| slots.at(&format!("spell{}.value", index + 1)).int()),
        pact_slots_left: slots.at("pact.value").int(),
        inspiration: attributes.at("inspiration").is_true().into(),
        exhaustion: attributes.at("exhaustion").clamped_int(0, 6) as u8,
        conditions: read_conditions(actor, reporter),
        counters: ["primary", "secondary", "tertiary"]
            .into_iter()
            .filter_map(|key| read_counter(actor.system.at("resources").at(key)))
            .collect(),
        extra_maximum: attributes.at("hp.tempmax").clamped_int(-MAX_AMOUNT, MAX_AMOUNT),
        ..ImportedPlayState::default()
    }
}

/// A permanent effect that comes from an item is read with that item, and the actor's own is read as a feature.
fn read_conditions(actor: FoundryDocument, reporter: &mut Reporter) -> Vec<String> {
    let mut conditions = Vec::new();
    let lasting: Vec<_> =
        effects::own_effects(actor).iter().map(|(it, _)| it.first_of(&["name", "label"]).one_line()).collect();
    for effect in actor.node.at("effects").list().into_iter().filter(|it| !it.at("disabled").is_true()) {
        let statuses = [effect.at("statuses").string_set(), effect.at("flags.core.statusId").string_set()].concat();
        let is_temporary = effects::is_temporary(effect);
        let name = effect.first_of(&["name", "label"]).one_line();
        if statuses.is_empty()
            && !name.is_empty()
            && !lasting.contains(&name)
            && (is_temporary || !effect.at("origin").text().contains("Item."))
        {
            reporter.left_out(&name, OmissionReason::NoPlace);
        }
        let statuses = statuses.into_iter().filter(|it| !DERIVED_STATUSES.contains(it));
        conditions.extend(statuses.take(MAX_CONDITIONS.saturating_sub(conditions.len())).map(str::to_owned));
    }
    conditions
}

fn read_counter(resource: JsonNode) -> Option<ImportedCounter> {
    let name = Some(pages::truncate_name(&resource.at("label").one_line())).filter(|name| !name.is_empty())?;
    let max = Some(resource.at("max").clamped_int(0, MAX_AMOUNT)).filter(|max| *max > 0)?;
    let recovery = [("sr", Recovery::ShortRest), ("lr", Recovery::LongRest)]
        .into_iter()
        .find(|(key, _)| resource.at(key).is_true());
    Some(ImportedCounter {
        name,
        max,
        left: resource.at("value").clamped_int(0, max),
        recovery: recovery.map_or(Recovery::Never, |it| it.1),
    })
}
