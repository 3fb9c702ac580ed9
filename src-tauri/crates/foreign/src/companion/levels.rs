//! The one class, and what the log kept of each level.

use taverna_api::{
    content::{EntryKind, EntryRef, Target},
    stats::Ability,
};
use taverna_locales::t;
use taverna_rules::{
    Hero, Pack, derive,
    hero::{HIGHEST_LEVEL, Level},
    modifier_of,
};

use super::ability;
use crate::{
    dossier::{Class, Dossier, Feature, Improvement, Thing},
    json::Node,
    names::key,
    notes::Notes,
};

pub fn read(pack: &Pack, snapshot: Node, thing: Thing, dossier: &mut Dossier, notes: &mut Notes) {
    let state = snapshot.at("v16State");
    let levels = notes.number(snapshot.at("form.pnivel"), &t!(notes.words, "report-level"), 1, 1..=HIGHEST_LEVEL);
    let is_any = |classes: &[&str]| classes.iter().any(|it| key(it) == key(&thing.name));
    if !is_any(&["Bárbaro", "Guerreiro", "Monge"]) {
        dossier.stated.figures.extend(full_slots(pack, levels));
    }
    // It stays stored when the class is changed.
    let subclass = Some(state.at("rogueSubclass").line()).filter(|it| !it.is_empty() && is_any(&["Ladino"]));
    let dice_spent = state.at("hitDiceUsed").within(0, levels);
    let mut class =
        Class { thing, levels: levels as u8, subclass: subclass.map(Thing::named), dice_spent, ..Class::default() };

    let feat = |name: &str| Feature { thing: Thing::named(name.to_owned()), is_feat: Some(true), ..Feature::default() };
    dossier.features = state.at("feats").set().into_iter().map(feat).collect();

    // The log has each gain with the Constitution of its day, so it is walked back from today's.
    let (log, mut constitution) = (state.at("levelLog").list(), dossier.scores[Ability::Con]);
    for level in (2..=class.levels).rev() {
        let Some(step) = log.iter().rev().find(|it| it.at("to").int() == Some(level.into())) else { continue };
        let points = |it: Node| Some(vec![ability(it.at("a").text())?; it.at("n").within(0, 2) as usize]);
        let increases: Vec<_> = step.at("asiChanges").list().into_iter().take(2).filter_map(points).flatten().collect();
        constitution -= increases.iter().filter(|it| **it == Ability::Con).count() as i32;
        let face = step.at("hp").int().and_then(|gain| u16::try_from(gain - modifier_of(constitution)).ok());
        class.faces.extend(face.map(|face| (level, Some(face))));

        let name = step.at("feat").line();
        if let Some(at) = dossier.features.iter().position(|it| it.thing.name == name) {
            class.improvements.insert(level, Improvement::Feat(at));
        } else if !increases.is_empty() {
            class.improvements.insert(level, Improvement::Increases(increases));
        }
    }
    dossier.classes.push(class);
}

/// The app gives these to every class that casts, and to the rogue.
fn full_slots(pack: &Pack, levels: i32) -> Vec<(Target, i32)> {
    let levels = vec![Level::new(EntryRef::new(EntryKind::Class, "wizard")); levels as usize];
    let slots = derive(pack, &Hero { levels, ..Hero::default() }).magic.slots;
    slots.iter().map(|it| (Target::Slots(it.level), it.max.total)).collect()
}
