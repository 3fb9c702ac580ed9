//! How the live features take part in what the core does.

use taverna_api::{Result, files::ImportDecision, ids::HeroId};
use taverna_archive::Archive;
use taverna_core::{AccountTx, CampaignReview, Core, ExportScope, Hooks, ImportedHeroId, Write};
use taverna_store::{Backup, Store, StoredHero};

use crate::{archiving, guest, ledger, network_loop::LoopSlot, sharing, sync};

/// The core is made with a clone of this, and then [`crate::Live`] is made with the core and the original.
#[derive(Clone, Default)]
pub struct LiveHooks {
    pub(crate) network_loop: LoopSlot,
}

impl Hooks for LiveHooks {
    fn after_write(&self, account: &AccountTx, hero: &mut StoredHero, write: Write) -> Result<()> {
        guest::report_action(account, hero, write)
    }

    fn before_removal(&self, account: &AccountTx, hero: HeroId) -> Result<()> {
        sharing::forget_hero(account, hero)?;
        guest::forget_hero(account, hero)?;
        sync::forget_hero(account, hero)
    }

    fn after_open(&self, core: &Core, store: &mut Store) -> Result<()> {
        ledger::reconcile(core, store)?;
        // Pruning can wait for a later launch, so a full disk must not stop the database from opening.
        if let Err(error) = store.transact(core.now(), |tx| tx.prune_processed()) {
            log::warn!("old message ids were not pruned: {error}");
        }
        Ok(())
    }

    fn save_ledger(&self, account: &AccountTx) {
        ledger::write_file(account);
    }

    fn rescue_revokes_links(&self, core: &Core, backup: &Backup) -> bool {
        ledger::would_close_links(core, backup)
    }

    fn export(&self, account: &AccountTx, scope: ExportScope, archive: &mut Archive) -> Result<()> {
        archiving::export(account, scope, archive)
    }

    fn review_import(&self, account: &AccountTx, archive: &Archive) -> Result<CampaignReview> {
        archiving::review(account, archive)
    }

    fn after_import(
        &self,
        account: &AccountTx,
        archive: &Archive,
        campaigns: &[ImportDecision],
        heroes: &[ImportedHeroId],
    ) -> Result<()> {
        archiving::import(account, archive, campaigns, heroes)
    }

    fn wake(&self) {
        self.network_loop.wake();
    }
}
