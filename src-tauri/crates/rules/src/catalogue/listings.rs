//! The listing of every item, as it is offered for adding or buying.

use std::num::NonZeroU32;

use taverna_api::catalogue::ItemListing;
use taverna_content::{EffectKind, Entry, EntryKind, units::Weight};

use crate::{
    Pack,
    items::{can_be_made_from, item_summary},
};

/// The list includes archived homebrew, since a hero may still have it, and with `mixed` the other ruleset's items.
pub fn item_listings(pack: &Pack, mixed: bool) -> Vec<ItemListing> {
    let items = || pack.of_kind(EntryKind::Item);
    let generic_items: Vec<_> = items().filter_map(|it| it.item()?.magic.as_ref()?.variant_of.as_ref()).collect();
    let listing = |(entry, is_current): (&Entry, bool)| {
        let facts = entry.item()?;
        let usual_base = facts.made_from.as_ref().and_then(|from| pack.get(&from.usually));
        let other_bases = usual_base
            .iter()
            .flat_map(|usual_base| items().filter(|it| it.id != usual_base.id && can_be_made_from(entry, it)));
        let scroll = entry.effects.iter().find_map(|effect| match &effect.kind {
            EffectKind::Action(power) => power.casts.as_ref().filter(|it| it.spell.is_none()),
            _ => None,
        });
        let weight_source = usual_base.and_then(Entry::item).filter(|_| facts.weight == Weight(0)).unwrap_or(facts);
        Some(ItemListing {
            entry: entry.named(),
            text: entry.text.clone(),
            offered: is_current && !generic_items.iter().any(|generic| entry.is(generic)),
            category: facts.category,
            rarity: facts.magic.as_ref().map(|magic| magic.rarity),
            attunement: facts.magic.as_ref().is_some_and(|magic| magic.attunement),
            bundle: facts.bundle.map_or(1, NonZeroU32::get),
            weight: Weight(
                weight_source.weight.0
                    / weight_source.bundle.filter(|_| facts.bundle.is_none()).map_or(1, NonZeroU32::get),
            ),
            price: facts.price,
            gist: item_summary(usual_base.unwrap_or(entry)),
            bases: usual_base.into_iter().chain(other_bases).map(Entry::reference).collect(),
            scroll: scroll.map(|casts| casts.level.unwrap_or(0)),
            has_effects: !entry.effects.is_empty(),
        })
    };
    items().map(|it| (it, true)).chain(pack.unoffered(mixed).map(|it| (it, false))).filter_map(listing).collect()
}
