//! The units that sync transfers, and how each is read and stored.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Event, Refusal, Result,
    creator::MAX_NAME,
    files::FileError,
    ids::{ActionId, CampaignId, HeroId, NoteId, PageId, PictureId, PortraitId, SceneId},
    journal::{MAX_PAGES, MAX_TITLE, Page},
    live::backstage::BackstageNote,
    map::Scene,
};
use taverna_archive::{Archive, CampaignFile, HeroFile, HomebrewFile, SceneFile, check_note, references};
use taverna_content::EntryRef;
use taverna_core::{
    AccountTx,
    documents::{self, name_with_suffix},
    files::gather,
    forge, pictures, portraits,
};
use taverna_journal::check_page;
use taverna_rules::Hero;
use taverna_store::{StoredPage, StoredRoll};
use uuid::Uuid;

use super::heroes;
use crate::{
    guest, homebrew,
    host::{import_export, map},
    records::{Records, fingerprint, part_key},
    transfers::{self, TransferRecord},
};

/// One thing that is synced with its own version vector. A journal page and a backstage note are separate units, so
/// writing on one device while playing on another causes no conflict.
///
/// The order of the variants matters. Units are requested in sorted order, so each must come after those that it needs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SyncUnit {
    Portrait(PortraitId),
    Picture(PictureId),
    Homebrew(EntryRef),
    Hero(HeroId),
    /// A hero's rolls merge by their ids, so they are never in conflict.
    Rolls(HeroId),
    Page(HeroId, PageId),
    /// The record of an item transfer.
    Pass(ActionId),
    Campaign(CampaignId),
    Note(CampaignId, NoteId),
    Scene(CampaignId, SceneId),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum UnitContent {
    /// These two are JPEGs in base 64.
    Portrait(String),
    Picture(String),
    Homebrew(HomebrewFile),
    /// The hero with the steps that the other device lacks, and without its journal.
    Hero(Box<HeroFile>),
    /// The rolls that the other device may lack.
    Rolls(Vec<StoredRoll>),
    Page {
        page: Page,
        binned: bool,
    },
    Pass(Box<TransferRecord>),
    /// Only the campaign's settings and its board.
    Campaign(Box<CampaignFile>),
    Note(BackstageNote),
    Scene(Box<Scene>),
}

/// Metadata that is sent with a unit's content, and is ignored when contents are compared.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct UnitDetails {
    /// When the unit was last changed, in milliseconds since 1970, if that is known.
    pub changed_at: Option<i64>,
    /// For a hero: the last step that both devices have, and the ids of the steps that were sent.
    pub after: Option<Uuid>,
    pub step_ids: Vec<Uuid>,
}

/// Where the duplicate goes when the other version of a conflict keeps the original id.
#[derive(Clone, Copy)]
pub(super) enum DuplicatePlacement<'a> {
    InTheBin,
    /// The duplicate stays out of the bin, and this device name is appended to its name.
    NamedAfterDevice(&'a str),
}

impl SyncUnit {
    /// Returns every unit of the account, with a revision that changes whenever the unit may have changed.
    pub(super) fn list_with_revisions(account: &AccountTx) -> Result<Vec<(Self, u32)>> {
        let (tx, owner) = (account.tx, account.owner);
        let mut units = Vec::from_iter(tx.portrait_ids(owner)?.into_iter().map(|id| (Self::Portrait(id), 0)));
        units.extend(pictures::ids(tx, owner)?.into_iter().map(|id| (Self::Picture(id), 0)));
        let entries = tx.homebrew(owner)?.into_iter().filter(|it| it.document.is_some());
        units.extend(entries.map(|it| (Self::Homebrew(it.id), it.revision)));
        for (hero, page, revision) in tx.revisions(owner)? {
            match page {
                Some(page) => units.push((Self::Page(hero, page), revision)),
                None => units.extend([(Self::Hero(hero), revision), (Self::Rolls(hero), revision)]),
            }
        }
        units.extend(account.all::<TransferRecord>()?.into_iter().map(|it| (Self::Pass(it.id), 0)));
        units.extend(
            import_export::revisions(account)?.into_iter().map(|(id, revision)| (Self::Campaign(id), revision)),
        );
        units.extend(
            import_export::note_revisions(account)?
                .into_iter()
                .map(|(campaign, id, revision)| (Self::Note(campaign, id), revision)),
        );
        units.extend(map::revisions(account)?.into_iter().map(|(campaign, id, it)| (Self::Scene(campaign, id), it)));
        Ok(units)
    }

    pub(super) fn key(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn is_immutable(&self) -> bool {
        matches!(self, Self::Portrait(_) | Self::Picture(_) | Self::Pass(_))
    }

    pub(super) fn fingerprint(&self, account: &AccountTx) -> Result<Uuid> {
        match *self {
            Self::Portrait(_) | Self::Picture(_) | Self::Pass(_) => Ok(Uuid::nil()),
            // A hero's fingerprint is computed without reading its history.
            Self::Hero(id) => {
                let (stored, binned) = account.tx.any_hero(account.owner, id)?;
                Ok(fingerprint(&(documents::read::<Hero>(&stored.document)?, binned)))
            }
            Self::Rolls(_) => Ok(self.marks(account)?.first().copied().unwrap_or_default()),
            _ => Ok(self.read(account, &[])?.0.fingerprint()),
        }
    }

    /// Returns the marks: a few step ids or roll digests that show another device how much of the history is already
    /// here, so that it sends only the rest.
    pub(super) fn marks(&self, account: &AccountTx) -> Result<Vec<Uuid>> {
        Ok(match *self {
            Self::Hero(id) | Self::Rolls(id) if account.tx.owner_of(id)? != Some(account.owner) => Vec::new(),
            Self::Hero(id) => account.tx.step_markers(id)?,
            Self::Rolls(id) => account.tx.roll_markers(id)?,
            _ => Vec::new(),
        })
    }

    /// Reads the unit, without the history that the other device's `marks` show it already has.
    pub(super) fn read(&self, account: &AccountTx, marks: &[Uuid]) -> Result<(UnitContent, UnitDetails)> {
        let (tx, owner) = (account.tx, account.owner);
        let (content, changed_at) = match *self {
            Self::Portrait(id) => (UnitContent::Portrait(STANDARD.encode(tx.portrait(owner, id)?)), None),
            Self::Picture(id) => (UnitContent::Picture(STANDARD.encode(pictures::read(account, id)?)), None),
            Self::Homebrew(ref id) => {
                let stored = tx.homebrew_entry(owner, id)?.ok_or(Error::EntryNotFound)?;
                let (changed_at, file) = (stored.changed_at, gather::homebrew_file(stored).without_draft());
                // A damaged entry must not be sent as if it were an edit, since it would replace the other device's
                // entry.
                if file.entries.is_empty() {
                    return Err(Error::DataDamaged { detail: format!("{id} cannot be read") });
                }
                (UnitContent::Homebrew(file), changed_at)
            }
            Self::Hero(id) => return heroes::read(account, id, marks),
            Self::Rolls(id) => (UnitContent::Rolls(tx.rolls_after_markers(id, marks)?), None),
            Self::Page(hero, id) => {
                let StoredPage { page, binned, .. } =
                    tx.page(&tx.any_hero(owner, hero)?.0, id)?.ok_or(Error::PageNotFound)?;
                (UnitContent::Page { page, binned }, tx.page_changed_at(hero, id)?)
            }
            Self::Pass(id) => (UnitContent::Pass(Box::new(account.get(id)?)), None),
            Self::Campaign(id) => (
                UnitContent::Campaign(Box::new(import_export::read_settings_and_board(account, id)?)),
                import_export::changed_at(account, id, None)?,
            ),
            Self::Note(campaign, id) => (
                UnitContent::Note(import_export::read_note(account, campaign, id)?),
                import_export::changed_at(account, campaign, Some(id))?,
            ),
            Self::Scene(campaign, id) => (
                UnitContent::Scene(Box::new(map::read(account, campaign, id)?)),
                account.changed_at::<map::SceneRecord>(part_key(campaign, id))?,
            ),
        };
        Ok((content, UnitDetails { changed_at, ..UnitDetails::default() }))
    }

    /// Checks the content against the limits for an imported file, and that its kind and id match this unit.
    pub(super) fn check(&self, content: &UnitContent) -> Result<()> {
        let is_valid = match (self, content) {
            (Self::Portrait(_), UnitContent::Portrait(_)) | (Self::Rolls(_), UnitContent::Rolls(_)) => true,
            (&Self::Picture(id), UnitContent::Picture(base64)) => pictures::from_base64(id, base64).is_some(),
            (Self::Homebrew(id), UnitContent::Homebrew(file)) => {
                file.id == *id && homebrew::check(std::slice::from_ref(file)).is_ok()
            }
            (Self::Hero(id), UnitContent::Hero(file)) => heroes::check(file).map(|()| file.id == *id)?,
            (Self::Page(..), UnitContent::Page { page, .. }) => check_page(page).is_ok(),
            (Self::Pass(id), UnitContent::Pass(transfer)) => transfer.id == *id && transfer.is_plausible(),
            (Self::Campaign(id), UnitContent::Campaign(file)) => file.check().map(|()| file.id == *id)?,
            (Self::Note(_, id), UnitContent::Note(note)) => note.id == *id && check_note(note).is_ok(),
            (Self::Scene(_, id), UnitContent::Scene(scene)) => {
                scene.id == *id && taverna_map::scene::check(scene).is_ok()
            }
            _ => false,
        };
        if is_valid { Ok(()) } else { Err(FileError::damaged(format!("{self:?}")).into()) }
    }

    /// Replaces the local version of the unit. Any refusal happens before anything is written.
    pub(super) fn store(&self, account: &AccountTx, content: UnitContent, details: &UnitDetails) -> Result<()> {
        let (tx, owner) = (account.tx, account.owner);
        match (self, content) {
            (&Self::Portrait(id), UnitContent::Portrait(base64)) => {
                let jpeg = portraits::prepare_imported(&base64).filter(|_| matches!(tx.portrait_owner(id), Ok(None)));
                Ok(tx.add_portrait(owner, id, &jpeg.ok_or_else(|| FileError::damaged("a portrait"))?)?)
            }
            (&Self::Picture(id), UnitContent::Picture(base64)) => {
                let jpeg = pictures::from_base64(id, &base64).ok_or_else(|| FileError::damaged("a picture"))?;
                pictures::store(account, &jpeg).map(drop)
            }
            (_, UnitContent::Homebrew(file)) => homebrew::store(account, &file),
            (_, UnitContent::Hero(file)) => heroes::store(account, &file, details),
            (&Self::Rolls(id), UnitContent::Rolls(rolls)) => heroes::merge_rolls(account, id, rolls),
            (&Self::Page(hero, id), UnitContent::Page { page, binned }) => {
                let (stored, _) = tx.any_hero(owner, hero)?;
                let existing = documents::if_readable(tx.page(&stored, id).map_err(Error::from))?.flatten();
                let revision = existing.map(|it| it.revision.saturating_add(1));
                if revision.is_none() && tx.page_count(&stored)? as usize >= MAX_PAGES {
                    return Err(Refusal::JournalFull.into());
                }
                account.notify(Event::JournalChanged { hero });
                Ok(tx.set_page(&stored, &StoredPage { id, page, revision: revision.unwrap_or(1), binned })?)
            }
            (_, UnitContent::Pass(transfer)) => {
                transfers::store_and_apply(account, &transfer)?;
                if transfer.is_reclaim() { guest::resend_offers(account, transfer.hero) } else { Ok(()) }
            }
            (_, UnitContent::Campaign(file)) => import_export::store_settings_and_board(account, &file),
            (&Self::Note(campaign, _), UnitContent::Note(note)) => import_export::store_note(account, campaign, note),
            (&Self::Scene(campaign, _), UnitContent::Scene(scene)) => {
                map::receive(account, campaign, SceneFile { scene: *scene, history: Default::default() })
            }
            _ => Err(FileError::damaged(format!("{self:?}")).into()),
        }
    }

    /// Stores the content under a new id, and leaves the local version alone. A duplicate hero gets a copy of the
    /// journal, and a duplicate campaign gets a copy of the notes and the scenes.
    pub(super) fn store_duplicate(
        &self,
        account: &AccountTx,
        content: UnitContent,
        details: &UnitDetails,
        placement: DuplicatePlacement,
    ) -> Result<()> {
        let to_the_bin = matches!(placement, DuplicatePlacement::InTheBin);
        let rename = |name: &str, max| {
            if let DuplicatePlacement::NamedAfterDevice(device) = placement {
                name_with_suffix(name, device, max)
            } else {
                name.to_owned()
            }
        };
        match (self, content) {
            (_, UnitContent::Hero(mut file)) => {
                (file.hero.name, file.binned) = (rename(&file.hero.name, MAX_NAME), file.binned || to_the_bin);
                heroes::store_duplicate(account, &file, details)
            }
            (&Self::Page(hero, _), UnitContent::Page { page, binned }) => {
                let (page, binned) = (Page { title: rename(&page.title, MAX_TITLE), ..page }, binned || to_the_bin);
                Self::Page(hero, PageId(Uuid::new_v4())).store(account, UnitContent::Page { page, binned }, details)
            }
            (_, UnitContent::Homebrew(mut file)) => {
                let new_ids: BTreeMap<_, _> =
                    file.entries.iter().map(|it| (it.id.to_string(), forge::new_id())).collect();
                for name in file.entries.first_mut().into_iter().flat_map(|it| [&mut it.name.pt, &mut it.name.en]) {
                    *name = rename(name, MAX_NAME).into();
                }
                let homebrew = vec![HomebrewFile { deleted: file.deleted || to_the_bin, ..file }];
                let renamed = references::replace_ids(&Archive { homebrew, ..Archive::default() }, &new_ids)?;
                renamed.homebrew.iter().try_for_each(|file| homebrew::store(account, file))
            }
            (_, UnitContent::Campaign(file)) => {
                let (notes, scenes) = import_export::read(account, file.id, &mut Vec::new())?
                    .map(|existing| (existing.notes, existing.scenes))
                    .unwrap_or_default();
                let (id, name, binned) =
                    (CampaignId(Uuid::new_v4()), rename(&file.name, MAX_NAME), file.binned || to_the_bin);
                import_export::store(account, &CampaignFile { id, name, binned, notes, scenes, ..*file })
            }
            (&Self::Note(campaign, _), UnitContent::Note(note)) => {
                let (id, title, binned) =
                    (NoteId(Uuid::new_v4()), rename(&note.title, MAX_NAME), note.binned || to_the_bin);
                import_export::store_note(account, campaign, BackstageNote { id, title, binned, ..note })
            }
            (&Self::Scene(campaign, _), UnitContent::Scene(scene)) => {
                let (id, name, binned) =
                    (SceneId(Uuid::new_v4()), rename(&scene.name, MAX_NAME), scene.binned || to_the_bin);
                Self::Scene(campaign, id).store(
                    account,
                    UnitContent::Scene(Box::new(Scene { id, name, binned, ..*scene })),
                    details,
                )
            }
            _ => Ok(()),
        }
    }
}

impl UnitContent {
    /// Returns the content's fingerprint, which ignores a hero's history.
    pub(super) fn fingerprint(&self) -> Uuid {
        match self {
            Self::Portrait(_) | Self::Picture(_) | Self::Pass(_) | Self::Rolls(_) => Uuid::nil(),
            Self::Hero(file) => fingerprint(&(&file.hero, file.binned)),
            _ => fingerprint(self),
        }
    }
}
