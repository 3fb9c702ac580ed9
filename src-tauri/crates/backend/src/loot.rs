//! Moves the treasure that a journal page lists into the hero's inventory.

use taverna_api::{
    Error, Refusal, Result,
    action::Action,
    command::Caller,
    content::{EntryKind, EntryRef, HOMEBREW_PREFIX},
    forge::Recipe,
    hero::{ActionResponse, Intent},
    ids::{ItemId, LootId},
    journal::{Loot, LootKind, Section, TakeLoot},
    text::{Language, Localized},
};
use taverna_rules::{Hero, Pack, apply, catalogue};
use taverna_store::{LogEntry, StoredHero, StoredPage};
use uuid::Uuid;

use crate::{Backend, dice::ActionRoller, documents, forge, heroes};

pub(crate) fn list(pack: &Pack, hero: &StoredHero, page: &StoredPage, language: Language) -> Result<Vec<Loot>> {
    let text = page.page.section(Section::Treasure);
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let hero: Hero = documents::read(&hero.document)?;
    let finds = taverna_journal::parse_treasure(page.id, text, &catalogue::item_listings(pack), language);
    Ok(finds.into_iter().map(|(id, find)| Loot { id, find, taken: hero.looted.contains(&id) }).collect())
}

pub(crate) fn take(backend: &Backend, caller: Caller, TakeLoot { id, from, loot }: TakeLoot) -> Result<ActionResponse> {
    let find = backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, from.hero)?;
        let page = tx.page(&hero, from.page)?.ok_or(Error::PageNotFound)?;
        let all = list(&*backend.packs.pack_for(tx, owner)?, &hero, &page, from.language)?;
        Ok(all.into_iter().find(|it| it.id == loot).ok_or(Error::NotOffered)?.find)
    })?;
    let item = |entry, quantity: u32| {
        let (id, quantity) = (ItemId(Uuid::new_v4()), quantity as i32);
        Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
    };
    let action = match find {
        LootKind::Coins(coins) => Action::GainCoins { coins },
        LootKind::Item { entry, quantity } => item(entry.id, quantity),
        LootKind::Unknown { name, quantity } => item(create_plain_item(backend, caller, loot, &name)?, quantity),
    };
    heroes::change(backend, caller, from.hero, id, |tx, owner, stored| {
        let mut hero: Hero = documents::read(&stored.document)?;
        if !hero.looted.insert(loot) {
            return Err(Refusal::LootTaken.into());
        }
        let outcome = apply(
            &*backend.packs.pack_for(tx, owner)?,
            &hero,
            &action,
            &mut ActionRoller::new(&*backend.fate, &[], false),
        )?;
        Ok((
            LogEntry { intent: Some(Intent::Do(action)), ..backend.new_log_entry(caller, id) },
            heroes::change_from_outcome(&outcome)?,
        ))
    })
}

fn create_plain_item(backend: &Backend, caller: Caller, loot: LootId, name: &str) -> Result<EntryRef> {
    // The id derives from the line of treasure, so taking it again after an undo creates no second entry.
    let id = format!("{HOMEBREW_PREFIX}{}", loot.0.simple());
    let (id, pack) = (EntryRef::new(EntryKind::Item, id), backend.pack(caller)?);
    if pack.get(&id).is_some() {
        return Ok(id);
    }
    let blank = taverna_rules::forge::blank_recipe(&pack, id.clone()).ok_or(Error::EntryNotFound)?;
    let invalid_fields = forge::save(backend, caller, &Recipe { name: Localized::same(name), ..blank })?;
    if invalid_fields.is_empty() { Ok(id) } else { Err(Error::NotOffered) }
}
