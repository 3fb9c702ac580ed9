//! The commands of the Forja, the homebrew editor.

use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    forge::{
        Homebrew, HomebrewAction, InvalidField, MAX_HOMEBREW_ENTRIES, ManageHomebrew, OpenRecipe, Recipe,
        RecipePreview, TryRecipe,
    },
    ids::AccountId,
};
use taverna_archive::references;
use taverna_content::{Entry, EntryKind, EntryRef, HOMEBREW_PREFIX, NamedEntry, PackFile};
use taverna_import::stat_block_recipe;
use taverna_rules::{forge, pack, tags};
use taverna_store::Transaction;
use uuid::Uuid;

use crate::{Core, browsers::BrowserData, documents};

/// The limit on a draft's JSON.
const MAX_DRAFT_BYTES: usize = 1_000_000;

/// Lists the account's homebrew, the newest first.
pub fn list(core: &Core, caller: Caller) -> Result<Vec<Homebrew>> {
    core.transact(caller, |tx, owner| {
        let pack = core.packs.pack_for(tx, owner)?;
        let heroes = tx.heroes(owner)?.into_iter().filter_map(|id| documents::hero(tx, owner, id).ok());
        let heroes: Vec<_> = heroes.map(|hero| (references::entry_ids_in(&hero), hero.name)).collect();
        let listings = tx.homebrew(owner)?.into_iter().rev().filter_map(|stored| {
            let draft = stored.draft.as_ref().and_then(|it| documents::read::<Recipe>(it).ok());
            let draft_name = draft.clone().map(|it| NamedEntry::new(it.id, it.name, it.icon));
            Some(Homebrew {
                entry: pack.get(&stored.id).map(Entry::named).or(draft_name)?,
                forged: stored.document.is_some(),
                has_draft: draft.is_some(),
                deleted: stored.deleted,
                pack: pack.get(&stored.id).and_then(|it| it.pack.clone()),
                text_only: pack.get(&stored.id).is_some_and(|it| it.has_tag(tags::TEXT_ONLY)),
                users: heroes
                    .iter()
                    .filter(|(ids, _)| ids.contains(stored.id.id.as_str()))
                    .map(|(_, name)| name.clone())
                    .collect(),
            })
        });
        Ok(listings.collect())
    })
}

pub fn open(core: &Core, caller: Caller, request: &OpenRecipe) -> Result<Recipe> {
    let id = new_id();
    core.transact(caller, |tx, owner| {
        let pack = core.packs.pack_for(tx, owner)?;
        let recipe = match request {
            OpenRecipe::Blank(kind) => forge::blank_recipe(&pack, EntryRef::new(*kind, id)),
            OpenRecipe::Copy(entry, ruleset) => {
                let pack = pack.of_ruleset(*ruleset);
                pack.get(entry).and_then(|entry| forge::copy_of(pack, entry, id.into()))
            }
            OpenRecipe::StatBlock(text) => {
                Some(Recipe { id: EntryRef::new(EntryKind::Creature, id), ..stat_block_recipe(&pack, text)? })
            }
            OpenRecipe::Template(kind, template) => forge::blank_recipe(&pack, EntryRef::new(*kind, id))
                .and_then(|blank| forge::with_template(blank, template, &new_key())),
            OpenRecipe::Extended(recipe, template) => forge::with_template((**recipe).clone(), template, &new_key()),
            OpenRecipe::Edit(entry) => {
                let whole = pack.entries().find(|it| entry.is_part_of(&it.id));
                let entry = &whole.map_or(entry.clone(), Entry::reference);
                match tx.homebrew_entry(owner, entry)?.ok_or(Error::EntryNotFound)?.draft {
                    Some(draft) => Some(forge::with_more_of_source(&pack, documents::read(&draft)?)),
                    None => pack.get(entry).and_then(|entry| forge::recipe_of(&pack, entry)),
                }
            }
        };
        recipe.ok_or(Error::EntryNotFound)
    })
}

pub fn preview(core: &Core, caller: Caller, TryRecipe { recipe, hero, keep }: TryRecipe) -> Result<RecipePreview> {
    let (pack, hero) = core.transact(caller, |tx, owner| {
        if keep {
            save_draft(tx, owner, &recipe)?;
        }
        let hero = hero.or(tx.heroes(owner)?.first().copied());
        let hero = hero.map(|id| documents::hero(tx, owner, id)).transpose()?;
        Ok((core.packs.pack_for(tx, owner)?, hero))
    })?;
    // Blank names get a placeholder, so that the preview works before the player has named everything.
    let mut with_placeholders = recipe.clone();
    let names = with_placeholders.features.iter_mut().map(|it| &mut it.name).chain([&mut with_placeholders.name]);
    names
        .filter(|name| name.pt.trim().is_empty())
        .for_each(|name| *name = taverna_content::language::Localized::same("…"));
    let hero_and_entries = hero.zip(forge::compile_recipe(&pack, &with_placeholders).ok());
    Ok(RecipePreview {
        compiled: forge::compiled_parts(&pack, &with_placeholders),
        mistakes: forge::compile_recipe(&pack, &recipe).err().unwrap_or_default(),
        preview: hero_and_entries.map(|(hero, entries)| (hero.name.clone(), forge::preview(&pack, &hero, &entries))),
    })
}

pub fn save(core: &Core, caller: Caller, recipe: &Recipe) -> Result<Vec<InvalidField>> {
    change_homebrew(core, caller, |tx, owner| {
        save_draft(tx, owner, recipe)?;
        let mut entries = match forge::compile_recipe(&*core.packs.pack_for(tx, owner)?, recipe) {
            Ok(entries) => entries,
            Err(invalid_fields) => return Ok(invalid_fields),
        };
        entries.iter_mut().for_each(|it| it.tags.retain(|tag| tag != tags::TEXT_ONLY));
        set_entries(tx, owner, &recipe.id, entries)?;
        tx.set_homebrew_draft(owner, &recipe.id, None)?;
        Ok(Vec::new())
    })
}

pub fn manage(core: &Core, caller: Caller, ManageHomebrew { entry, how }: &ManageHomebrew) -> Result<()> {
    change_homebrew(core, caller, |tx, owner| {
        let stored =
            tx.homebrew_entry(owner, entry)?.filter(|it| it.document.is_some() || *how == HomebrewAction::DropDraft);
        let stored = stored.ok_or(Error::EntryNotFound)?;
        Ok(match how {
            HomebrewAction::Delete => tx.set_homebrew_deleted(owner, entry, Some(core.now())),
            HomebrewAction::Restore => tx.set_homebrew_deleted(owner, entry, None),
            HomebrewAction::DropDraft => tx.set_homebrew_draft(owner, entry, None),
            HomebrewAction::Revert => {
                // The previous version is checked again, since it may now form a cycle of grants with other entries.
                let previous = stored.previous.ok_or(Error::NothingToUndo)?;
                let entries = pack::read("", &previous).map_err(|it| Error::DataDamaged { detail: it.to_string() })?;
                let (_, errors) =
                    core.packs.pack_for(tx, owner)?.with_homebrew(entries.into_iter().map(|it| (it, false)).collect());
                errors.is_empty().then_some(()).ok_or(Error::NothingToUndo)?;
                tx.set_homebrew(owner, entry, &previous)
            }
        }?)
    })
}

/// Stores an entry and its features that were made outside the Forja. An entry that is already stored is unchanged.
pub fn store_if_new(tx: &Transaction, owner: AccountId, entries: Vec<Entry>) -> Result<()> {
    let id = entries.first().ok_or(Error::EntryNotFound)?.reference();
    BrowserData::edit_for_caller(tx, owner, |data| data.add_entry(&id.id))?;
    if tx.homebrew_entry(owner, &id)?.is_some() {
        return Ok(());
    } else if !has_room(tx, owner)? {
        return Err(Refusal::ForgeFull.into());
    }
    set_entries(tx, owner, &id, entries)
}

/// Stores an entry and its features as a pack file. The file that it replaces is kept as the previous version.
pub fn set_entries(tx: &Transaction, owner: AccountId, id: &EntryRef, entries: Vec<Entry>) -> Result<()> {
    let file = documents::write(&PackFile { format: pack::FORMAT, entries })?;
    Ok(tx.set_homebrew(owner, id, &file.json.to_string())?)
}

/// Returns whether the account can store one more entry or draft.
pub fn has_room(tx: &Transaction, owner: AccountId) -> Result<bool> {
    Ok(tx.homebrew_count(owner)? < MAX_HOMEBREW_ENTRIES)
}

pub fn new_id() -> String {
    format!("{HOMEBREW_PREFIX}{}", Uuid::new_v4().simple())
}

/// Returns a key for a feature or a resource, which must differ from those of any other entry that a hero may have.
fn new_key() -> String {
    format!("{:08x}", Uuid::new_v4().as_fields().0)
}

fn save_draft(tx: &Transaction, owner: AccountId, recipe: &Recipe) -> Result<()> {
    let draft = documents::write(recipe)?;
    if !recipe.id.is_homebrew() {
        return Err(Error::EntryNotFound);
    } else if draft.json.to_string().len() > MAX_DRAFT_BYTES {
        return Err(Error::TextTooLong { max: taverna_api::forge::MAX_TEXT });
    } else if !has_room(tx, owner)? && tx.homebrew_entry(owner, &recipe.id)?.is_none() {
        return Err(Refusal::ForgeFull.into());
    }
    Ok(tx.set_homebrew_draft(owner, &recipe.id, Some(&draft))?)
}

fn change_homebrew<T>(
    core: &Core,
    caller: Caller,
    work: impl FnOnce(&Transaction, AccountId) -> Result<T>,
) -> Result<T> {
    core.with_account(caller, |account| {
        work(account.tx, account.owner).and_then(|value| account.homebrew_changed().map(|()| value))
    })
}
