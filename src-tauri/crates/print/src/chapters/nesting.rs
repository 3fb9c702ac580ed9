//! The order in which the items of one place are listed: each container, and then what it holds.

use std::collections::{BTreeMap, BTreeSet};

use taverna_api::{ids::ItemId, sheet::ItemView};

pub enum Listed<'a> {
    Item {
        item: &'a ItemView,
        depth: usize,
    },
    /// Heads what is in a container kept in another place: a worn bag is equipped, and its contents are not.
    Inside(ItemId),
}

pub fn listed(items: &[ItemView]) -> Vec<Listed<'_>> {
    let here: BTreeSet<_> = items.iter().map(|item| item.id).collect();
    let mut contents = BTreeMap::<_, Vec<_>>::new();
    items.iter().for_each(|item| contents.entry(item.inside).or_default().push(item));

    // Loose items first. Last come containers that hold each other, which only a damaged hero has.
    let mut holders: Vec<_> = contents.keys().copied().collect();
    holders.sort_by_key(|holder| holder.is_some_and(|id| here.contains(&id)));
    let mut listed = Vec::new();
    for holder in holders {
        let Some(held) = contents.remove(&holder) else { continue };
        listed.extend(holder.map(Listed::Inside));
        let mut waiting: Vec<_> = held.into_iter().rev().map(|item| (item, usize::from(holder.is_some()))).collect();
        while let Some((item, depth)) = waiting.pop() {
            listed.push(Listed::Item { item, depth });
            waiting.extend(contents.remove(&Some(item.id)).into_iter().flatten().rev().map(|it| (it, depth + 1)));
        }
    }
    listed
}
