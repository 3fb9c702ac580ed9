//! Moving items between places.

use taverna_api::{
    Error, Result,
    content::{ArmorCategory, Entry},
    history::Label,
    ids::ItemId,
    stats::Place,
};

use crate::{Hero, Pack, derive::Build};

/// A hero wears one suit and carries one shield, so equipping another sends the first to the backpack.
pub(super) fn move_item(pack: &Pack, hero: &mut Hero, id: ItemId, to: Place) -> Result<Label> {
    let entry = hero.items.get(&id).and_then(|item| pack.get(&item.entry)).ok_or(Error::NotOnSheet)?;
    let replaced = in_the_way(pack, hero, entry).filter(|worn| to == Place::Equipped && *worn != id);
    if let Some(worn) = replaced {
        put(hero, worn, Place::Backpack);
    }
    put(hero, id, to);
    let replaced = replaced.and_then(|worn| pack.get(&hero.items.get(&worn)?.entry));
    Ok(Label::Moved { item: entry.name.clone(), to, replaced: replaced.map(|entry| entry.name.clone()) })
}

fn in_the_way(pack: &Pack, hero: &Hero, of: &Entry) -> Option<ItemId> {
    let category = of.item()?.armor.as_ref()?.category;
    let build = Build::collect(pack, hero);
    Some(if category == ArmorCategory::Shield { build.shield } else { build.suit }?.id)
}

fn put(hero: &mut Hero, id: ItemId, place: Place) {
    let order = hero.next_order();
    if let Some(item) = hero.items.get_mut(&id).filter(|item| item.place != place) {
        (item.place, item.order) = (place, order);
    }
}
