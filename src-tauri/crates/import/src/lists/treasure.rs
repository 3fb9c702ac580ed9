//! Reads the treasure on a journal's page, and an item that is typed into a search.

use std::collections::HashMap;

use taverna_api::{
    ids::{LootId, PageId},
    journal::LootKind,
};
use taverna_content::{Entry, EntryKind, language::Language};
use taverna_rules::{Pack, adopt::item_name};
use taverna_text::normalize_text;
use uuid::Uuid;

use super::{Find, ItemReader, amounts, strip_list_marks};
use crate::names::NameIndex;

/// The most pieces of treasure that are read from one page.
const MAX_PIECES: usize = 200;

pub struct Treasure {
    pub id: LootId,
    /// The id of the text around the piece. A hero who took that text as one unknown item has taken the piece.
    pub within: LootId,
    pub find: LootKind,
}

/// Each piece keeps its id when the lines around it are edited. Text that is too long to be a name is ignored as prose.
/// The coins are read in the language that they were `written_in`, or else that of the other coins, or else `fallback`.
pub fn read_treasure(
    pack: &Pack,
    page: PageId,
    text: &str,
    written_in: Option<Language>,
    fallback: Language,
) -> Vec<Treasure> {
    let names = NameIndex::of_items(pack);
    let reader =
        ItemReader { names: &names, language: written_in.or(amounts::language_of_coins(text)).unwrap_or(fallback) };
    let mut seen = HashMap::<String, u32>::new();
    let id = |repeats: u32, written: &str| LootId(Uuid::new_v5(&page.0, format!("{repeats} {written}").as_bytes()));
    let treasure = reader.read(text).filter_map(|piece| {
        let (find, written) = (loot(pack, &names, piece.find)?, normalize_text(piece.written));
        let repeats = *seen.entry(written.clone()).and_modify(|count| *count += 1).or_default();
        Some(Treasure { id: id(repeats, &written), within: id(repeats, &normalize_text(piece.within)), find })
    });
    treasure.take(MAX_PIECES).collect()
}

pub fn read_item(pack: &Pack, text: &str) -> Option<LootKind> {
    let names = NameIndex::of_items(pack);
    loot(pack, &names, ItemReader { names: &names, language: Language::Portuguese }.find(strip_list_marks(text))?)
}

fn loot(pack: &Pack, names: &NameIndex, find: Find) -> Option<LootKind> {
    Some(match find {
        Find::Coins(coins) => LootKind::Coins(coins),
        // A scroll is useless unless its spell is known.
        Find::Item { name, found, quantity } if found.spell.is_none() && is_a_blank_scroll(found.entry) => {
            LootKind::Unknown { name: capitalised(name), quantity, meant: None }
        }
        Find::Item { found, quantity, .. } => {
            let (base, spell) = (found.base.map(Entry::reference), found.spell.map(Entry::reference));
            LootKind::Item {
                entry: item_name(pack, found.entry, base.as_ref().or(spell.as_ref())),
                quantity,
                base,
                spell,
            }
        }
        Find::Unknown { name, quantity } => {
            // Taking the entry that was meant would lose a magic bonus, or a scroll's spell.
            let meant =
                names.near_miss(&[EntryKind::Item], name).filter(|it| !name.contains('+') && !is_a_blank_scroll(it));
            LootKind::Unknown { name: capitalised(name), quantity, meant: meant.map(Entry::named) }
        }
        Find::Unreadable => return None,
    })
}

fn is_a_blank_scroll(item: &Entry) -> bool {
    item.id.starts_with("spell-scroll")
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
