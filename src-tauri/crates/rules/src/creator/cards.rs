//! The races and classes on offer. A card's figures come from deriving a blank hero with that entry alone.

use taverna_api::{
    content::{Entry, EntryRef},
    creator::{ClassCard, RaceCard},
    units::Feet,
};

use crate::{Hero, Pack, derive, hero::Level};

/// A race that has subraces is played only through them.
pub(super) fn races(pack: &Pack) -> impl Iterator<Item = &Entry> {
    let parents: Vec<&EntryRef> = pack.entries().filter_map(|entry| entry.race()?.parent.as_ref()).collect();
    pack.entries().filter(move |entry| entry.race().is_some() && !parents.contains(&&entry.reference()))
}

pub(super) fn classes(pack: &Pack) -> impl Iterator<Item = &Entry> {
    pack.entries().filter(|entry| entry.class().is_some())
}

pub(super) fn race_card(pack: &Pack, entry: &Entry) -> Option<RaceCard> {
    let race = entry.race()?;
    let sheet = derive(pack, &Hero { race: Some(entry.reference()), ..Hero::default() });
    let increases = sheet.abilities.iter().map(|view| (view.ability, view.score.total));
    Some(RaceCard {
        entry: entry.named(),
        motto: race.motto.clone(),
        text: entry.text.clone(),
        size: race.size,
        speed: Feet(sheet.speed.total),
        increases: increases.filter(|(_, increase)| *increase != 0).collect(),
    })
}

pub(super) fn class_card(pack: &Pack, entry: &Entry) -> Option<ClassCard> {
    let class = entry.class()?;
    let sheet = derive(pack, &Hero { levels: vec![Level::new(entry.reference())], ..Hero::default() });
    Some(ClassCard {
        entry: entry.named(),
        motto: class.motto.clone(),
        text: entry.text.clone(),
        tone: class.tone,
        hit_die: class.hit_die,
        key_abilities: class.priorities[..2].to_vec(),
        saves: sheet.abilities.iter().filter(|view| view.save_rank.is_some()).map(|view| view.ability).collect(),
    })
}
