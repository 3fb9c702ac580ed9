//! A transaction on behalf of one account, with the events to publish after it commits.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use taverna_api::{
    Event, Result,
    caller::Caller,
    ids::{AccountId, HeroId},
};
use taverna_rules::{Hero, Pack};
use taverna_store::Transaction;

use crate::{Core, documents};

pub struct AccountTx<'a> {
    pub core: &'a Core,
    pub tx: &'a Transaction<'a>,
    pub owner: AccountId,
    /// Whether a record was written that the `Ledger` file also holds. If so, that file is rewritten after the commit.
    ledger_changed: Cell<bool>,
    events: RefCell<Vec<Event>>,
}

impl Core {
    pub fn with_account<T>(&self, caller: Caller, work: impl FnOnce(&AccountTx) -> Result<T>) -> Result<T> {
        let (mut events, mut ledger_owner) = (Vec::new(), None);
        let result = self.transact(caller, |tx, owner| {
            let account = AccountTx::new(self, tx, owner);
            let result = work(&account);
            (events, ledger_owner) = (account.events.into_inner(), account.ledger_changed.get().then_some(owner));
            result
        });
        if let Some(owner) = ledger_owner.filter(|_| result.is_ok()) {
            drop(self.transact_as_device(|tx| {
                self.hooks.save_ledger(&AccountTx::new(self, tx, owner));
                Ok(())
            }));
        }
        match &result {
            Ok(_) => events.into_iter().for_each(|event| self.publish(event)),
            // A pack may have been built from homebrew that was then rolled back.
            Err(_) if events.contains(&Event::HomebrewChanged) => self.packs.invalidate(),
            Err(_) => {}
        }
        result
    }
}

impl<'a> AccountTx<'a> {
    pub fn new(core: &'a Core, tx: &'a Transaction<'a>, owner: AccountId) -> Self {
        Self { core, tx, owner, ledger_changed: Cell::new(false), events: RefCell::default() }
    }

    /// Queues an event to publish after the commit. It replaces an equal event, or an earlier revision of the same
    /// hero.
    pub fn notify(&self, event: Event) {
        let mut events = self.events.borrow_mut();
        events.retain(|queued| match (queued, &event) {
            (Event::HeroChanged { hero: a, .. }, Event::HeroChanged { hero: b, .. }) => a != b,
            _ => *queued != event,
        });
        events.push(event);
    }

    /// Notes that a record was written which the ledger file also holds.
    pub fn mark_ledger_changed(&self) {
        self.ledger_changed.set(true);
    }

    pub fn pack(&self) -> Result<Arc<Pack>> {
        self.core.packs.pack_for(self.tx, self.owner)
    }

    pub fn hero(&self, id: HeroId) -> Result<Hero> {
        documents::hero(self.tx, self.owner, id)
    }

    /// Queues the event for a change to homebrew. That can alter any sheet, so each hero also gets a new revision.
    pub fn homebrew_changed(&self) -> Result<()> {
        self.notify(Event::HomebrewChanged);
        let outdated = self.tx.bump_hero_revisions(self.owner)?.into_iter();
        self.events.borrow_mut().extend(outdated.map(|(hero, revision)| Event::HeroChanged { hero, revision }));
        Ok(())
    }
}
