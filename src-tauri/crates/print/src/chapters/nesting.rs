//! The order in which the items of one place are listed: each container, and then what it holds.

use std::collections::{BTreeMap, BTreeSet};

use taverna_api::{ids::ItemId, sheet::ItemView};

pub enum NestedRow<'a> {
    Item {
        item: &'a ItemView,
        depth: usize,
    },
    /// A heading for the contents of a container that is in another place. For example, a worn bag is equipped, but its
    /// contents are not.
    ContainerHeading(ItemId),
}

pub fn nested_rows(items: &[ItemView]) -> Vec<NestedRow<'_>> {
    let ids_in_place: BTreeSet<_> = items.iter().map(|item| item.id).collect();
    let mut contents = BTreeMap::<_, Vec<_>>::new();
    items.iter().for_each(|item| contents.entry(item.inside).or_default().push(item));

    // Loose items come first. Containers that hold each other come last, and only a damaged hero has those.
    let mut holders: Vec<_> = contents.keys().copied().collect();
    holders.sort_by_key(|holder| holder.is_some_and(|id| ids_in_place.contains(&id)));
    let mut rows = Vec::new();
    for holder in holders {
        let Some(held) = contents.remove(&holder) else { continue };
        rows.extend(holder.map(NestedRow::ContainerHeading));
        let mut stack: Vec<_> = held.into_iter().rev().map(|item| (item, usize::from(holder.is_some()))).collect();
        while let Some((item, depth)) = stack.pop() {
            rows.push(NestedRow::Item { item, depth });
            stack.extend(contents.remove(&Some(item.id)).into_iter().flatten().rev().map(|it| (it, depth + 1)));
        }
    }
    rows
}
