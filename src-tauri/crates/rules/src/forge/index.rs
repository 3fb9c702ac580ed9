//! What a form's fields can refer to.

use taverna_api::{
    content::{Entry, EntryKind, EntryRef, Facts, ItemCategory, ItemFacts, Pool},
    forge::Index,
};

use super::{can_copy, choice};
use crate::Pack;

pub fn index(pack: &Pack) -> Index {
    let items = |wanted: fn(&ItemFacts) -> bool| {
        let plain =
            pack.of_kind(EntryKind::Item).filter(|it| it.item().is_some_and(|it| it.magic.is_none() && wanted(it)));
        plain.map(Entry::reference).collect()
    };
    let mut tags = Vec::new();
    for choice in pack.entries().flat_map(|it| &it.effects).filter_map(choice) {
        let listed = match &choice.from {
            Pool::Tagged(tag) => Some(tag),
            Pool::Entries(entries) => entries.first().and_then(|it| pack.get(it)?.tags.first()),
            _ => None,
        };
        let new = listed.filter(|tag| tags.iter().all(|(other, _)| other != *tag));
        tags.extend(new.map(|tag| (tag.clone(), choice.name.clone())));
    }
    let casts = |class: &&Entry| {
        pack.of_kind(EntryKind::Spell).filter_map(Entry::spell).any(|it| it.classes.iter().any(|it| class.is(it)))
    };
    let of_class = |it: &Entry| match &it.facts {
        Facts::Subclass { class } => Some((it.reference(), class.clone())),
        _ => None,
    };
    Index {
        tags,
        uncopied: pack.entries().filter(|it| !can_copy(it)).map(Entry::reference).collect(),
        casters: pack.of_kind(EntryKind::Class).filter(casts).map(Entry::reference).collect(),
        subclasses: pack.of_kind(EntryKind::Subclass).filter_map(of_class).collect(),
        entries: pack.entries().map(Entry::named).collect(),
        parents: parents(pack),
        trainable: items(|it| it.weapon.is_some() || it.ability.is_some()),
        ammunition: items(|it| it.category == ItemCategory::Ammunition),
    }
}

pub(super) fn parents(pack: &Pack) -> Vec<EntryRef> {
    let mut all: Vec<_> = pack.of_kind(EntryKind::Race).filter_map(|it| it.race()?.parent.clone()).collect();
    all.sort();
    all.dedup();
    all
}
