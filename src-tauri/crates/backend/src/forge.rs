//! The Forja.

use taverna_api::{
    Error, Refusal, Result,
    command::Caller,
    content::{Entry, EntryRef, HOMEBREW_PREFIX, Named, PackFile},
    forge::{Brew, MOST_ENTRIES, Mistake, OpenRecipe, Recipe, ShelveHomebrew, Shelving, Trial, TryRecipe},
    ids::AccountId,
};
use taverna_rules::{forge, pack};
use taverna_store::Transaction;
use uuid::Uuid;

use crate::{Backend, documents};

/// In bytes of JSON.
const LARGEST_DRAFT: usize = 1_000_000;

/// The newest first.
pub(crate) fn list(backend: &Backend, caller: Caller) -> Result<Vec<Brew>> {
    backend.transact(caller, |tx, owner| {
        let pack = backend.packs.of(tx, owner)?;
        let heroes = tx.heroes(owner)?.into_iter().filter_map(|id| tx.hero(owner, id).ok());
        let named = |json: serde_json::Value| (json["name"].as_str().unwrap_or_default().to_owned(), json.to_string());
        let heroes: Vec<_> = heroes.map(|it| named(it.document.json)).collect();
        let brews = tx.homebrew(owner)?.into_iter().rev().filter_map(|stored| {
            let draft = stored.draft.as_ref().and_then(|it| documents::read::<Recipe>(it).ok());
            let drafted = draft.clone().map(|it| Named { id: it.id, name: it.name, icon: it.icon });
            let mention = format!("\"{}\"", stored.id);
            Some(Brew {
                entry: pack.get(&stored.id).map(Entry::named).or(drafted)?,
                forged: stored.document.is_some(),
                has_draft: draft.is_some(),
                deleted: stored.deleted,
                users: heroes
                    .iter()
                    .filter(|(_, json)| json.contains(&mention))
                    .map(|(name, _)| name.clone())
                    .collect(),
            })
        });
        Ok(brews.collect())
    })
}

pub(crate) fn open(backend: &Backend, caller: Caller, request: &OpenRecipe) -> Result<Recipe> {
    let id = new_id();
    backend.transact(caller, |tx, owner| {
        let pack = backend.packs.of(tx, owner)?;
        let recipe = match request {
            OpenRecipe::Blank(kind) => forge::blank(&pack, EntryRef::new(*kind, id)),
            OpenRecipe::Copy(entry) => pack.get(entry).and_then(|entry| forge::copy_of(&pack, entry, id.into())),
            OpenRecipe::Edit(entry) => match tx.brew(owner, entry)?.ok_or(Error::EntryNotFound)?.draft {
                Some(draft) => Some(documents::read(&draft)?),
                None => pack.get(entry).and_then(|entry| forge::recipe_of(&pack, entry)),
            },
        };
        recipe.ok_or(Error::EntryNotFound)
    })
}

pub(crate) fn try_on(backend: &Backend, caller: Caller, TryRecipe { recipe, hero, keep }: TryRecipe) -> Result<Trial> {
    let (pack, hero) = backend.transact(caller, |tx, owner| {
        if keep {
            keep_draft(tx, owner, &recipe)?;
        }
        let hero = hero.or(tx.heroes(owner)?.first().copied());
        let hero = hero.map(|id| documents::hero(tx, owner, id)).transpose()?;
        Ok((backend.packs.of(tx, owner)?, hero))
    })?;
    // The figures need not wait for a name.
    let mut unnamed = recipe.clone();
    let names = unnamed.features.iter_mut().map(|it| &mut it.name).chain([&mut unnamed.name]);
    names.filter(|name| name.pt.trim().is_empty()).for_each(|name| *name = taverna_api::text::Localized::same("…"));
    let tried = hero.zip(forge::forge(&pack, &unnamed).ok());
    Ok(Trial {
        mistakes: forge::forge(&pack, &recipe).err().unwrap_or_default(),
        preview: tried.map(|(hero, entries)| (hero.name.clone(), forge::preview(&pack, &hero, &entries))),
    })
}

pub(crate) fn save(backend: &Backend, caller: Caller, recipe: &Recipe) -> Result<Vec<Mistake>> {
    change(backend, caller, |tx, owner| {
        keep_draft(tx, owner, recipe)?;
        let entries = match forge::forge(&*backend.packs.of(tx, owner)?, recipe) {
            Ok(entries) => entries,
            Err(mistakes) => return Ok(mistakes),
        };
        set_entries(tx, owner, &recipe.id, entries)?;
        tx.set_brew_draft(owner, &recipe.id, None)?;
        Ok(Vec::new())
    })
}

pub(crate) fn shelve(backend: &Backend, caller: Caller, ShelveHomebrew { entry, how }: &ShelveHomebrew) -> Result<()> {
    change(backend, caller, |tx, owner| {
        let stored = tx.brew(owner, entry)?.filter(|it| it.document.is_some() || *how == Shelving::DropDraft);
        let stored = stored.ok_or(Error::EntryNotFound)?;
        Ok(match how {
            Shelving::Delete => tx.set_brew_deleted(owner, entry, Some(backend.fate.now())),
            Shelving::Restore => tx.set_brew_deleted(owner, entry, None),
            Shelving::DropDraft => tx.set_brew_draft(owner, entry, None),
            Shelving::Revert => {
                // It may since have come to close a circle of grants.
                let previous = stored.previous.ok_or(Error::NothingToUndo)?;
                let entries = pack::read("", &previous).map_err(|it| Error::DataDamaged { detail: it.to_string() })?;
                let (_, faults) =
                    backend.packs.of(tx, owner)?.with_homebrew(entries.into_iter().map(|it| (it, false)).collect());
                faults.is_empty().then_some(()).ok_or(Error::NothingToUndo)?;
                tx.set_brew(owner, entry, &previous)
            }
        }?)
    })
}

/// Stores an entry and its features that were made outside the form. One that is there already stays as it is.
pub(crate) fn keep_new(tx: &Transaction, owner: AccountId, entries: Vec<Entry>) -> Result<()> {
    let id = entries.first().ok_or(Error::EntryNotFound)?.reference();
    if tx.brew(owner, &id)?.is_some() {
        return Ok(());
    } else if !has_room(tx, owner)? {
        return Err(Refusal::ForgeFull.into());
    }
    set_entries(tx, owner, &id, entries)
}

/// Stores an entry and its features as a pack file. What they replace stays as the previous version.
pub(crate) fn set_entries(tx: &Transaction, owner: AccountId, id: &EntryRef, entries: Vec<Entry>) -> Result<()> {
    let file = documents::write(&PackFile { format: pack::FORMAT, entries })?;
    Ok(tx.set_brew(owner, id, &file.json.to_string())?)
}

/// For one more entry or draft.
pub(crate) fn has_room(tx: &Transaction, owner: AccountId) -> Result<bool> {
    Ok((tx.homebrew_stamp(owner)?.0 as usize) < MOST_ENTRIES)
}

pub(crate) fn new_id() -> String {
    format!("{HOMEBREW_PREFIX}{}", Uuid::new_v4().simple())
}

fn keep_draft(tx: &Transaction, owner: AccountId, recipe: &Recipe) -> Result<()> {
    let draft = documents::write(recipe)?;
    if !recipe.id.is_homebrew() {
        return Err(Error::EntryNotFound);
    } else if draft.json.to_string().len() > LARGEST_DRAFT {
        return Err(Error::TextTooLong { max: taverna_api::forge::MAX_TEXT });
    } else if !has_room(tx, owner)? && tx.brew(owner, &recipe.id)?.is_none() {
        return Err(Refusal::ForgeFull.into());
    }
    Ok(tx.set_brew_draft(owner, &recipe.id, Some(&draft))?)
}

fn change<T>(backend: &Backend, caller: Caller, work: impl FnOnce(&Transaction, AccountId) -> Result<T>) -> Result<T> {
    backend.at_desk(caller, |desk| work(desk.tx, desk.owner).and_then(|value| desk.homebrew_changed().map(|()| value)))
}
