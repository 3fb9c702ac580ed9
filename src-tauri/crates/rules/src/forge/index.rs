//! Lists the entries and tags that a form's fields can refer to.

use std::collections::BTreeSet;

use taverna_api::forge::ForgeIndex;
use taverna_content::{ChoicePool, EffectKind, Entry, EntryKind, EntryRef, Facts, ItemCategory, ItemFacts};

use super::{as_choice, can_copy};
use crate::Pack;

pub fn index(pack: &Pack) -> ForgeIndex {
    let items = |wanted: fn(&ItemFacts) -> bool| {
        let mundane =
            pack.of_kind(EntryKind::Item).filter(|it| it.item().is_some_and(|it| it.magic.is_none() && wanted(it)));
        mundane.map(Entry::reference).collect()
    };
    let mut tags = Vec::new();
    for choice in pack.entries().flat_map(|it| &it.effects).filter_map(as_choice) {
        let choice_tag = match &choice.from {
            ChoicePool::Tagged(tag) => Some(tag),
            ChoicePool::Entries(entries) => entries.first().and_then(|it| pack.get(it)?.tags.first()),
            _ => None,
        };
        let new_tag = choice_tag.filter(|tag| tags.iter().all(|(other, _)| other != *tag));
        tags.extend(new_tag.map(|tag| (tag.clone(), choice.name.clone())));
    }
    let has_spell_list = |class: &&Entry| {
        pack.of_kind(EntryKind::Spell).filter_map(Entry::spell).any(|it| it.classes.iter().any(|it| class.is(it)))
    };
    let subclass_with_class = |entry: &Entry| match &entry.facts {
        Facts::Subclass { class } => Some((entry.reference(), class.clone())),
        _ => None,
    };
    let mut resources = Vec::new();
    for entry in pack.entries().filter(|it| it.item().is_none()) {
        for effect in &entry.effects {
            if let EffectKind::Resource { id, name, .. } = &effect.kind
                && resources.iter().all(|(other, _)| other != id)
            {
                resources.push((id.clone(), name.as_ref().unwrap_or(&entry.name).clone()));
            }
        }
    }
    let weapons = pack.of_kind(EntryKind::Item).filter_map(|it| it.item()?.weapon.as_ref());
    let masteries: BTreeSet<_> = weapons.filter_map(|it| it.mastery.clone()).collect();
    ForgeIndex {
        masteries: masteries.into_iter().collect(),
        tags,
        resources,
        templates: super::templates::cards(),
        uncopied: pack.entries().filter(|it| !can_copy(it)).map(Entry::reference).collect(),
        casters: pack.of_kind(EntryKind::Class).filter(has_spell_list).map(Entry::reference).collect(),
        subclasses: pack.of_kind(EntryKind::Subclass).filter_map(subclass_with_class).collect(),
        entries: pack.entries().map(Entry::named).collect(),
        parents: parent_races(pack),
        trainable: items(|it| it.weapon.is_some() || it.ability.is_some()),
        ammunition: items(|it| it.category == ItemCategory::Ammunition),
    }
}

pub(super) fn parent_races(pack: &Pack) -> Vec<EntryRef> {
    let mut races: Vec<_> = pack.of_kind(EntryKind::Race).filter_map(|it| it.race()?.parent.clone()).collect();
    races.sort();
    races.dedup();
    races
}
