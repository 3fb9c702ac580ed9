//! What the board shows of a sheet.

use taverna_api::{
    live::board::{SlotTally, Vitals},
    map::Body,
    sheet::Sheet,
};
use taverna_content::{stats::Sense, units::Feet};

pub fn vitals(sheet: &Sheet) -> Vitals {
    let (identity, concentration) = (&sheet.identity, sheet.magic.concentration.as_ref());
    let class = identity.classes.first();
    let slots = sheet.magic.slots.iter().chain(&sheet.magic.pact).filter(|it| it.max.total() > 0);
    let passives = [&sheet.passive_perception, &sheet.passive_insight, &sheet.passive_investigation];
    let seeing_senses = sheet.senses.iter().filter(|(sense, _)| *sense != Sense::Tremorsense);
    let darkvision = Feet(seeing_senses.map(|(_, range)| range.total()).max().unwrap_or(0));
    Vitals {
        icon: class.map(|it| &it.class).or(identity.race.as_ref()).map(|it| it.icon.to_string()),
        tone: class.map(|it| it.tone).unwrap_or_default(),
        level: identity.level().try_into().unwrap_or(u8::MAX),
        hit_points: sheet.hit_points.current,
        max: sheet.hit_points.max.total(),
        temporary: sheet.hit_points.temporary,
        life: sheet.hit_points.life,
        armor_class: sheet.armor_class.total(),
        passives: passives.map(|it| it.total()).into(),
        states: sheet
            .states
            .iter()
            .filter(|it| it.dormant.is_none())
            .map(|it| (it.entry.clone(), it.rounds_left))
            .collect(),
        slots: slots.map(|it| SlotTally { level: it.level, left: it.left, max: it.max.total() }).collect(),
        concentration: concentration.map(|it| it.on.name.clone()),
        saves_due: concentration.map(|it| it.saves_due.clone()).unwrap_or_default(),
        legendary: None,
        resistances: None,
        stages: sheet.states.iter().filter_map(|it| Some((it.entry.id.clone(), it.stage?))).collect(),
        used: Vec::new(),
        experience: 0,
        body: Some(Body { size: sheet.size, speed: sheet.turn.movement(Feet(sheet.speed.total())), darkvision }),
    }
}
