//! Look-ups for a sheet: spells and conditions, the tests that the hero could roll, and the items on offer.

mod listings;
mod phrase;
mod spells;
mod suggestions;
mod weapons;

pub use listings::item_listings;
pub use phrase::suggest;
pub use spells::spell_list;
pub(crate) use spells::{can_target_self_or_ally, ends_one_of, is_usually_on_self, spell_card};
pub use suggestions::test_suggestions;
use taverna_api::catalogue::{Catalogue, ConditionCard};
use taverna_content::{Entry, EntryKind};

use crate::Pack;
pub use weapons::weapon_attacks;

/// With `mixed`, this also has the spells that only the other ruleset has.
pub fn catalogue(pack: &Pack, mixed: bool) -> Catalogue {
    let condition = |entry: &Entry| {
        Some(ConditionCard { entry: entry.named(), text: entry.text.clone(), stages: entry.state()?.stages })
    };
    Catalogue {
        spells: pack
            .of_kind(EntryKind::Spell)
            .chain(pack.unoffered(mixed))
            .filter_map(|it| spell_card(pack, it))
            .collect(),
        conditions: pack.of_kind(EntryKind::Condition).filter_map(condition).collect(),
    }
}
