//! Looking things up for a sheet: spells and conditions, the tests that it could roll, and the items on offer.

mod named;
mod spells;
mod suggestions;
mod wares;
mod weapons;

pub use named::suggest;
pub use spells::spell_list;
pub(crate) use spells::{is_for_anyone, is_usually_on_self, spell_card};
pub use suggestions::tests;
use taverna_api::{
    catalogue::{Catalogue, ConditionCard},
    content::{Entry, EntryKind},
};
pub use wares::wares;
pub use weapons::weapon_attacks;

use crate::Pack;

pub fn catalogue(pack: &Pack) -> Catalogue {
    let condition = |entry: &Entry| {
        Some(ConditionCard { entry: entry.named(), text: entry.text.clone(), stages: entry.state()?.stages })
    };
    Catalogue {
        spells: pack.of_kind(EntryKind::Spell).chain(pack.archived()).filter_map(|it| spell_card(pack, it)).collect(),
        conditions: pack.of_kind(EntryKind::Condition).filter_map(condition).collect(),
    }
}
