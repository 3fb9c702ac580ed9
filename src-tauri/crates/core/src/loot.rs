//! Moves the treasure that a journal page lists into the hero's inventory.

use taverna_api::{
    Error, Event, Result,
    action::Action,
    caller::Caller,
    forge::Recipe,
    hero::{ActionResponse, Intent},
    ids::{ItemId, LootId},
    journal::{Loot, LootKind, Section, TakeLoot},
};
use taverna_content::{
    EntryKind, EntryRef, HOMEBREW_PREFIX,
    language::{Language, Localized},
};
use taverna_import::Treasure;
use taverna_rules::{
    Hero, Pack,
    forge::{blank_recipe, compile_recipe},
    take_loot,
};
use taverna_store::{LogEntry, StoredHero, StoredPage};
use uuid::Uuid;

pub use taverna_import::{read_item as read, read_treasure};

use crate::{AccountTx, Core, documents, forge, heroes, journal};

pub fn list(pack: &Pack, hero: &StoredHero, page: &StoredPage, language: Language) -> Result<Vec<Loot>> {
    let text = page.page.section(Section::Treasure);
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let hero: Hero = documents::read(&hero.document)?;
    let finds = read_treasure(pack.of_hero(&hero), page.id, text, page.page.language, language).into_iter();
    let is_taken = |it: &Treasure| [it.id, it.within].iter().any(|id| hero.looted.contains(id));
    Ok(finds.map(|it| Loot { id: it.id, taken: is_taken(&it), find: it.find }).collect())
}

pub fn take(core: &Core, caller: Caller, TakeLoot { id, from, loot, as_meant }: TakeLoot) -> Result<ActionResponse> {
    heroes::change(core, caller, from.hero, id, |account, stored| {
        let page = journal::page_for(account.tx, caller, stored, from.page)?.ok_or(Error::PageNotFound)?;
        let lines = list(&*account.pack()?, stored, &page, from.language)?;
        let add_item = |entry, quantity: u32, base, spell| {
            let (id, quantity) = (ItemId(Uuid::new_v4()), quantity as i32);
            Action::AddItem { id, entry, quantity, base, spell, paying: None }
        };
        let action = match lines.into_iter().find(|it| it.id == loot).ok_or(Error::NotOffered)?.find {
            LootKind::Coins(coins) => Action::GainCoins { coins },
            LootKind::Item { entry, quantity, base, spell } => add_item(entry.id, quantity, base, spell),
            LootKind::Unknown { quantity, meant: Some(meant), .. } if as_meant => {
                add_item(meant.id, quantity, None, None)
            }
            LootKind::Unknown { name, quantity, .. } => {
                add_item(create_plain_item(account, loot, &name)?, quantity, None, None)
            }
        };
        let outcome = take_loot(&*account.pack()?, &documents::read(&stored.document)?, loot, &action)?;
        let log_entry = LogEntry { intent: Some(Intent::Do(action)), ..core.new_log_entry(caller, id) };
        Ok((log_entry, heroes::change_from_outcome(&outcome)?))
    })
}

/// Creates a homebrew item with nothing but a name, for a piece of treasure that no pack has.
pub fn create_plain_item(account: &AccountTx, loot: LootId, name: &str) -> Result<EntryRef> {
    // The id derives from the line of treasure, so taking it again after an undo creates no second entry.
    let id = EntryRef::new(EntryKind::Item, format!("{HOMEBREW_PREFIX}{}", loot.0.simple()));
    let pack = account.pack()?;
    if pack.get(&id).is_none() {
        let blank = blank_recipe(&pack, id.clone()).ok_or(Error::EntryNotFound)?;
        let entries = compile_recipe(&pack, &Recipe { name: Localized::same(name), ..blank });
        forge::store_if_new(account.tx, account.owner, entries.map_err(|_| Error::NotOffered)?)?;
        // No sheet uses a new entry yet, so no other hero needs a new revision.
        account.notify(Event::HomebrewChanged);
    }
    Ok(id)
}
