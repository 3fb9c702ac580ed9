//! From a page's treasure to the inventory.

use taverna_api::{
    Error, Refusal, Result,
    action::Action,
    command::Caller,
    content::{EntryKind, EntryRef, HOMEBREW_PREFIX},
    forge::Recipe,
    hero::{Acted, Intent},
    ids::{ItemId, LootId},
    journal::{Find, Loot, Section, TakeLoot},
    text::{Language, Localized},
};
use taverna_rules::{Hero, Pack, apply, catalogue};
use taverna_store::{Deed, StoredHero, StoredPage};
use uuid::Uuid;

use crate::{Backend, dice::Dice, documents, forge, heroes};

pub(crate) fn of(pack: &Pack, hero: &StoredHero, page: &StoredPage, language: Language) -> Result<Vec<Loot>> {
    let text = page.page.section(Section::Treasure);
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let hero: Hero = documents::read(&hero.document)?;
    let finds = taverna_journal::treasure(page.id, text, &catalogue::wares(pack), language);
    Ok(finds.into_iter().map(|(id, find)| Loot { id, find, taken: hero.looted.contains(&id) }).collect())
}

pub(crate) fn take(backend: &Backend, caller: Caller, TakeLoot { id, from, loot }: TakeLoot) -> Result<Acted> {
    let find = backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, from.hero)?;
        let page = tx.page(&hero, from.page)?.ok_or(Error::PageNotFound)?;
        let all = of(&*backend.packs.of(tx, owner)?, &hero, &page, from.language)?;
        Ok(all.into_iter().find(|it| it.id == loot).ok_or(Error::NotOffered)?.find)
    })?;
    let item = |entry, quantity: u32| {
        let (id, quantity) = (ItemId(Uuid::new_v4()), quantity as i32);
        Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
    };
    let action = match find {
        Find::Coins(coins) => Action::GainCoins { coins },
        Find::Item { entry, quantity } => item(entry.id, quantity),
        Find::Unknown { name, quantity } => item(forge_plain(backend, caller, loot, &name)?, quantity),
    };
    heroes::change(backend, caller, from.hero, id, |tx, owner, stored| {
        let mut hero: Hero = documents::read(&stored.document)?;
        if !hero.looted.insert(loot) {
            return Err(Refusal::LootTaken.into());
        }
        let outcome =
            apply(&*backend.packs.of(tx, owner)?, &hero, &action, &mut Dice::new(&*backend.fate, &[], false))?;
        Ok((Deed { intent: Some(Intent::Do(action)), ..backend.deed(caller, id) }, heroes::step(&outcome)?))
    })
}

fn forge_plain(backend: &Backend, caller: Caller, loot: LootId, name: &str) -> Result<EntryRef> {
    // The id comes from the line, so taking it again after an undo forges no second one.
    let id = format!("{HOMEBREW_PREFIX}{}", loot.0.simple());
    let (id, pack) = (EntryRef::new(EntryKind::Item, id), backend.pack(caller)?);
    if pack.get(&id).is_some() {
        return Ok(id);
    }
    let blank = taverna_rules::forge::blank(&pack, id.clone()).ok_or(Error::EntryNotFound)?;
    let mistakes = forge::save(backend, caller, &Recipe { name: Localized::same(name), ..blank })?;
    if mistakes.is_empty() { Ok(id) } else { Err(Error::NotOffered) }
}
