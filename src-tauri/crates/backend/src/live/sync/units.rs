//! The things that sync moves whole, and how each is read and stored.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Event, Refusal, Result,
    command::Caller,
    content::EntryRef,
    files::FileFault,
    ids::{ActionId, HeroId, PageId, PortraitId},
    journal::{MOST_PAGES, Page},
};
use taverna_files::{Archive, BrewFile, HeroFile, references};
use taverna_rules::Hero;
use taverna_store::StoredPage;
use uuid::Uuid;

use super::Versions;
use crate::{
    desk::Desk,
    documents,
    files::{gather, merge},
    forge,
    live::{
        homebrew,
        passes::{self, Pass},
        records::fingerprint,
    },
    portraits,
};

/// In the order in which they are fetched, so that each finds what it needs. A journal's page is one of its own, so
/// writing on one device while playing on another is no conflict.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::live) enum Unit {
    Portrait(PortraitId),
    Homebrew(EntryRef),
    Hero(HeroId),
    Page(HeroId, PageId),
    Pass(ActionId),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::live) enum Content {
    /// In base 64.
    Portrait(String),
    Homebrew(BrewFile),
    /// With its history, and without its journal.
    Hero(Box<HeroFile>),
    Page {
        page: Page,
        binned: bool,
    },
    Pass(Box<Pass>),
}

#[derive(Serialize, Deserialize)]
pub(in crate::live) struct Copy {
    pub unit: Unit,
    pub versions: Versions,
    /// Absent where it could not be read, or is too large to send.
    pub content: Option<Content>,
}

impl Unit {
    /// Each with a number that changes whenever it may have.
    pub(super) fn all(desk: &Desk) -> Result<Vec<(Self, u32)>> {
        let (tx, owner) = (desk.tx, desk.owner);
        let portraits = tx.portrait_ids(owner)?.into_iter().map(|id| (Self::Portrait(id), 0));
        let forged = tx.homebrew(owner)?.into_iter().filter(|it| it.document.is_some());
        let heroes = tx.revisions(owner)?.into_iter();
        let heroes =
            heroes.map(|(hero, page, stamp)| (page.map_or(Self::Hero(hero), |it| Self::Page(hero, it)), stamp));
        let passes = desk.all::<Pass>()?.into_iter().map(|it| (Self::Pass(it.id), 0));
        Ok(portraits.chain(forged.map(|it| (Self::Homebrew(it.id), it.revision))).chain(heroes).chain(passes).collect())
    }

    pub(super) fn key(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn is_fixed(&self) -> bool {
        matches!(self, Self::Portrait(_) | Self::Pass(_))
    }

    pub(super) fn print(&self, desk: &Desk) -> Result<Uuid> {
        match *self {
            Self::Portrait(_) | Self::Pass(_) => Ok(Uuid::nil()),
            // Without reading its history.
            Self::Hero(id) => {
                let (stored, binned) = desk.tx.any_hero(desk.owner, id)?;
                Ok(fingerprint(&(documents::read::<Hero>(&stored.document)?, binned)))
            }
            _ => Ok(self.read(desk)?.print()),
        }
    }

    pub(super) fn read(&self, desk: &Desk) -> Result<Content> {
        let (tx, owner) = (desk.tx, desk.owner);
        Ok(match *self {
            Self::Portrait(id) => Content::Portrait(STANDARD.encode(tx.portrait(owner, id)?)),
            Self::Homebrew(ref id) => {
                Content::Homebrew(gather::brew_file(tx.brew(owner, id)?.ok_or(Error::EntryNotFound)?).without_draft())
            }
            Self::Hero(id) => {
                let file = gather::hero_file(tx, owner, id)?.ok_or(Error::HeroNotFound)?;
                Content::Hero(Box::new(HeroFile { journal: Vec::new(), ..file }))
            }
            Self::Page(hero, id) => {
                let StoredPage { page, binned, .. } =
                    tx.page(&tx.any_hero(owner, hero)?.0, id)?.ok_or(Error::PageNotFound)?;
                Content::Page { page, binned }
            }
            Self::Pass(id) => Content::Pass(Box::new(desk.get(id)?)),
        })
    }

    /// It is held to the limits of an imported file, and must be what it is said to be.
    pub(super) fn check(&self, content: &Content) -> Result<()> {
        let is_sound = match (self, content) {
            (Self::Portrait(_), Content::Portrait(_)) => true,
            (Self::Homebrew(id), Content::Homebrew(file)) => {
                file.id == *id && homebrew::check(std::slice::from_ref(file)).is_ok()
            }
            (Self::Hero(id), Content::Hero(file)) => {
                Archive { heroes: vec![(**file).clone()], ..Archive::default() }.check()?;
                merge::whole(file)?;
                file.id == *id
            }
            (Self::Page(..), Content::Page { page, .. }) => page.check().is_ok(),
            (Self::Pass(id), Content::Pass(pass)) => {
                pass.id == *id && pass.passing.lot().is_plausible() && homebrew::check(&pass.needs).is_ok()
            }
            _ => false,
        };
        if is_sound { Ok(()) } else { Err(FileFault::damaged(format!("{self:?}")).into()) }
    }

    /// In place of what is here. A refusal comes before anything is written.
    pub(super) fn store(&self, desk: &Desk, content: &Content) -> Result<()> {
        let (tx, owner) = (desk.tx, desk.owner);
        match (self, content) {
            (&Self::Portrait(id), Content::Portrait(base64)) => {
                let jpeg = portraits::as_stored(base64).filter(|_| matches!(tx.portrait_owner(id), Ok(None)));
                Ok(tx.add_portrait(owner, id, &jpeg.ok_or_else(|| FileFault::damaged("a portrait"))?)?)
            }
            (_, Content::Homebrew(file)) => homebrew::store(desk, file),
            (&Self::Hero(id), Content::Hero(file)) => store_hero(desk, id, file),
            (&Self::Page(hero, id), &Content::Page { ref page, binned }) => {
                let (stored, _) = tx.any_hero(owner, hero)?;
                let revision = tx.page(&stored, id)?.map(|it| it.revision.saturating_add(1));
                if revision.is_none() && tx.page_count(&stored)? as usize >= MOST_PAGES {
                    return Err(Refusal::JournalFull.into());
                }
                desk.tell(Event::JournalChanged { hero });
                Ok(tx.set_page(
                    &stored,
                    &StoredPage { id, page: page.clone(), revision: revision.unwrap_or(1), binned },
                )?)
            }
            (_, Content::Pass(pass)) => passes::keep(desk, pass),
            _ => Err(FileFault::damaged(format!("{self:?}")).into()),
        }
    }

    /// Under a new id, beside what is here.
    pub(super) fn store_beside(&self, desk: &Desk, content: Content, to_the_bin: bool) -> Result<()> {
        match (self, content) {
            (_, Content::Hero(file)) => {
                store_hero(desk, HeroId(Uuid::new_v4()), &HeroFile { binned: file.binned || to_the_bin, ..*file })
            }
            (&Self::Page(hero, _), Content::Page { page, binned }) => Self::Page(hero, PageId(Uuid::new_v4()))
                .store(desk, &Content::Page { page, binned: binned || to_the_bin }),
            (_, Content::Homebrew(file)) => {
                let names: BTreeMap<_, _> =
                    file.entries.iter().map(|it| (it.id.to_string(), forge::new_id())).collect();
                let homebrew = vec![BrewFile { deleted: file.deleted || to_the_bin, ..file }];
                let renamed = references::renamed(&Archive { homebrew, ..Archive::default() }, &names)?;
                renamed.homebrew.iter().try_for_each(|file| homebrew::store(desk, file))
            }
            _ => Ok(()),
        }
    }
}

impl Content {
    /// A hero's history is no part of it.
    pub(super) fn print(&self) -> Uuid {
        match self {
            Self::Portrait(_) | Self::Pass(_) => Uuid::nil(),
            Self::Hero(file) => fingerprint(&(&file.hero, file.binned)),
            _ => fingerprint(self),
        }
    }
}

/// An id that another account of this device has is not found.
fn store_hero(desk: &Desk, id: HeroId, file: &HeroFile) -> Result<()> {
    let deed = desk.backend.deed(Caller::Peer, ActionId(Uuid::new_v4()));
    let revision = desk.tx.set_hero_but_its_journal(desk.owner, id, merge::whole(file)?, deed)?;
    desk.tell(Event::HeroChanged { hero: id, revision });
    passes::settle(desk, id, file.id)
}
