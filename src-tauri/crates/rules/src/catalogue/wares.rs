//! Every item, as it is offered for adding or buying.

use std::num::NonZeroU32;

use taverna_api::{
    catalogue::Ware,
    content::{EffectKind, Entry, EntryKind},
    units::Weight,
};

use crate::{
    Pack,
    items::{can_be_made_from, gist},
};

/// Homebrew that was deleted is among them, since a hero may still have it.
pub fn wares(pack: &Pack) -> Vec<Ware> {
    let items = || pack.of_kind(EntryKind::Item);
    let families: Vec<_> = items().filter_map(|it| it.item()?.magic.as_ref()?.variant_of.as_ref()).collect();
    let ware = |(entry, is_current): (&Entry, bool)| {
        let facts = entry.item()?;
        let usual = facts.made_from.as_ref().and_then(|from| pack.get(&from.usually));
        let others =
            usual.iter().flat_map(|usual| items().filter(|it| it.id != usual.id && can_be_made_from(entry, it)));
        let scroll = entry.effects.iter().find_map(|effect| match &effect.kind {
            EffectKind::Action(power) => power.casts.as_ref().filter(|it| it.spell.is_none()),
            _ => None,
        });
        let weighed = usual.and_then(Entry::item).filter(|_| facts.weight == Weight(0)).unwrap_or(facts);
        Some(Ware {
            entry: entry.named(),
            text: entry.text.clone(),
            offered: is_current && !families.iter().any(|family| entry.is(family)),
            category: facts.category,
            rarity: facts.magic.as_ref().map(|magic| magic.rarity),
            attunement: facts.magic.as_ref().is_some_and(|magic| magic.attunement),
            bundle: facts.bundle.map_or(1, NonZeroU32::get),
            weight: Weight(
                weighed.weight.0 / weighed.bundle.filter(|_| facts.bundle.is_none()).map_or(1, NonZeroU32::get),
            ),
            price: facts.price,
            gist: gist(usual.unwrap_or(entry)),
            bases: usual.into_iter().chain(others).map(Entry::reference).collect(),
            scroll: scroll.map(|casts| casts.level.unwrap_or(0)),
            has_effects: !entry.effects.is_empty(),
        })
    };
    items().map(|it| (it, true)).chain(pack.archived().map(|it| (it, false))).filter_map(ware).collect()
}
