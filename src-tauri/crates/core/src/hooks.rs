//! The only way in which the core reaches the features that involve other devices.

use taverna_api::{
    Result,
    files::{ImportDecision, IncomingCampaign},
    hero::Intent,
    ids::{CampaignId, HeroId},
};
use taverna_archive::Archive;
use taverna_rules::AllyAid;
use taverna_store::{ActionReceipt, Backup, Store, StoredHero};

use crate::{AccountTx, Core};

/// A hook that takes an [`AccountTx`] runs inside that transaction, so an error from it rolls everything back.
pub trait Hooks: Send + Sync {
    /// Runs after an action on a hero has been recorded. It may record further actions.
    fn after_write(&self, account: &AccountTx, hero: &mut StoredHero, write: Write) -> Result<()>;

    /// Runs before a hero is deleted for good.
    fn before_removal(&self, account: &AccountTx, hero: HeroId) -> Result<()>;

    /// Runs when the database has been opened, at launch or after a rescue, and before any command uses it.
    fn after_open(&self, core: &Core, store: &mut Store) -> Result<()>;

    /// Copies to a file the account's records that must outlive a rescue. It runs when an account signs in or is
    /// deleted, and after a commit that [changed them](AccountTx::mark_ledger_changed).
    fn save_ledger(&self, account: &AccountTx);

    /// Returns whether a rescue from this backup would revoke links that may still be valid.
    fn rescue_revokes_links(&self, core: &Core, backup: &Backup) -> bool;

    /// Adds campaigns and item transfers to an export.
    fn export(&self, account: &AccountTx, scope: ExportScope, archive: &mut Archive) -> Result<()>;

    /// Checks an archive's campaigns and item transfers, and compares them with the account's.
    fn review_import(&self, account: &AccountTx, archive: &Archive) -> Result<CampaignReview>;

    /// Stores an archive's campaigns and item transfers, after its heroes have been added or have replaced others.
    fn after_import(
        &self,
        account: &AccountTx,
        archive: &Archive,
        campaigns: &[ImportDecision],
        heroes: &[ImportedHeroId],
    ) -> Result<()>;

    /// Runs after each event. It must not block.
    fn wake(&self);
}

/// An action that has just been recorded.
pub struct Write<'a> {
    pub receipt: &'a ActionReceipt,
    pub intent: Option<&'a Intent>,
    pub kind: WriteKind,
    pub ally_aid: AllyAid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteKind {
    Action,
    Undo,
    /// The undo of a save that is about to be amended. The player did not ask for it.
    UndoToAmend,
    /// A step that the master took for an absent player, and that the table has therefore already seen.
    Replay,
}

#[derive(Clone, Copy)]
pub enum ExportScope<'a> {
    Hero(HeroId),
    Campaign(CampaignId),
    /// The whole account, which has these heroes.
    Everything(&'a [HeroId]),
}

pub struct CampaignReview {
    pub campaigns: Vec<IncomingCampaign>,
    /// How many damaged records the import would repair.
    pub repairs: usize,
}

/// A hero that an import stored. The two ids differ if it was stored as a copy.
#[derive(Clone, Copy)]
pub struct ImportedHeroId {
    pub stored: HeroId,
    pub in_file: HeroId,
}
