//! Typed access to the records and outbox messages that the store keeps as JSON.

use std::{fmt::Display, str::FromStr};

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::{
    Error, Refusal, Result,
    ids::{ActionId, CampaignId},
};
use taverna_archive::HomebrewFile;
use taverna_core::{AccountTx, documents};
use uuid::Uuid;

use crate::messages::{MAX_OUTBOX_MESSAGE_BYTES, OutboxMessage};

/// How many messages may wait in the outbox for one peer, and how many of them may be `DropOldest` messages.
const MAX_QUEUED: u32 = 1000;
const MAX_DROPPABLE: u32 = 200;

/// How many outbox messages are sent in one batch, unless together they exceed [`MAX_OUTBOX_MESSAGE_BYTES`].
pub(super) const OUTBOX_BATCH_SIZE: u32 = 64;

/// A value that is stored as JSON, so a changed type must still read what earlier releases wrote.
pub(super) trait Record: Serialize + DeserializeOwned {
    /// The name under which records of this type are stored. A new kind must also be exported, or be listed with its
    /// reason in the test of what stays on the device.
    const KIND: &'static str;

    /// Whether the record is also kept outside the database, by [`super::ledger`].
    const IS_IN_LEDGER: bool = false;

    fn key(&self) -> String;
}

/// What happens to a new message when the outbox is full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum QueuePolicy {
    /// The oldest message with this policy is dropped.
    DropOldest,
    /// The new message is refused.
    RefuseWhenFull,
    /// The new message is queued anyway.
    AlwaysQueue,
}

/// An account's records and outboxes.
pub(super) trait Records {
    /// Returns the record. An unreadable record counts as missing, so that it blocks nothing else.
    fn find<R: Record>(&self, key: impl Display) -> Result<Option<R>>;

    /// Returns the record. Fails with `TableNotFound` if it is missing, and with the read error if it is unreadable.
    fn get<R: Record>(&self, key: impl Display) -> Result<R>;

    /// Whether the record exists, readable or not.
    fn has<R: Record>(&self, key: impl Display) -> Result<bool>;

    fn is_damaged<R: Record>(&self, key: impl Display) -> Result<bool>;

    /// Returns the readable records, the oldest first.
    fn all<R: Record>(&self) -> Result<Vec<R>>;

    /// Returns the readable records whose keys have this prefix, the oldest first, and the number of unreadable ones.
    fn all_with_prefix<R: Record>(&self, prefix: impl Display) -> Result<(Vec<R>, u32)>;

    /// Returns the key of each record, readable or not, with a number that changes whenever the record does.
    fn revisions<R: Record>(&self) -> Result<Vec<(String, u32)>>;

    fn changed_at<R: Record>(&self, key: impl Display) -> Result<Option<i64>>;

    fn put<R: Record>(&self, record: &R) -> Result<()>;

    fn remove<R: Record>(&self, key: impl Display) -> Result<()>;

    /// Adds a message to the outbox for `to`, and returns the message's id.
    fn enqueue(
        &self,
        to: Uuid,
        policy: QueuePolicy,
        body: impl Serialize,
        needs: Vec<HomebrewFile>,
    ) -> Result<ActionId>;

    /// Works like [`Self::enqueue`], for a message that already has its id.
    fn enqueue_message<T: Serialize>(&self, to: Uuid, policy: QueuePolicy, message: &OutboxMessage<T>) -> Result<()>;

    /// Returns every readable message for `to`.
    fn outbox<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>>;

    /// Returns the next batch of messages for `to`. They stay in the outbox until their receipts arrive.
    fn next_outbox_batch<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>>;

    /// Empties the outbox for `to`, and returns its readable messages.
    fn drain_outbox<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>>;

    fn requeue<T: Serialize>(&self, to: Uuid, message: &OutboxMessage<T>) -> Result<()>;

    fn remove_delivered(&self, to: Uuid, receipts: &[ActionId]) -> Result<()>;
}

impl Records for AccountTx<'_> {
    fn find<R: Record>(&self, key: impl Display) -> Result<Option<R>> {
        Ok(documents::if_readable(read(self, key))?.flatten())
    }

    fn get<R: Record>(&self, key: impl Display) -> Result<R> {
        read(self, key)?.ok_or(Error::TableNotFound)
    }

    fn has<R: Record>(&self, key: impl Display) -> Result<bool> {
        Ok(self.tx.has_live_document(self.owner, R::KIND, &key.to_string())?)
    }

    fn is_damaged<R: Record>(&self, key: impl Display) -> Result<bool> {
        Ok(documents::if_readable(read::<R>(self, key))?.is_none())
    }

    fn all<R: Record>(&self) -> Result<Vec<R>> {
        Ok(self.all_with_prefix("")?.0)
    }

    fn all_with_prefix<R: Record>(&self, prefix: impl Display) -> Result<(Vec<R>, u32)> {
        let stored = self.tx.live_documents(self.owner, R::KIND, &prefix.to_string())?;
        let records: Vec<R> = stored.iter().flatten().filter_map(|it| documents::read(it).ok()).collect();
        let unreadable = (stored.len() - records.len()) as u32;
        Ok((records, unreadable))
    }

    fn revisions<R: Record>(&self) -> Result<Vec<(String, u32)>> {
        Ok(self.tx.live_revisions(self.owner, R::KIND)?)
    }

    fn changed_at<R: Record>(&self, key: impl Display) -> Result<Option<i64>> {
        Ok(self.tx.live_changed_at(self.owner, R::KIND, &key.to_string())?)
    }

    fn put<R: Record>(&self, record: &R) -> Result<()> {
        if R::IS_IN_LEDGER {
            self.mark_ledger_changed();
        }
        Ok(self.tx.set_live_document(self.owner, R::KIND, &record.key(), Some(&documents::write(record)?))?)
    }

    fn remove<R: Record>(&self, key: impl Display) -> Result<()> {
        Ok(self.tx.set_live_document(self.owner, R::KIND, &key.to_string(), None)?)
    }

    fn enqueue(
        &self,
        to: Uuid,
        policy: QueuePolicy,
        body: impl Serialize,
        needs: Vec<HomebrewFile>,
    ) -> Result<ActionId> {
        let id = ActionId(Uuid::new_v4());
        self.enqueue_message(to, policy, &OutboxMessage { id, body, needs }).map(|()| id)
    }

    fn enqueue_message<T: Serialize>(&self, to: Uuid, policy: QueuePolicy, message: &OutboxMessage<T>) -> Result<()> {
        let text = documents::write(message)?.json.to_string();
        if text.len() > MAX_OUTBOX_MESSAGE_BYTES as usize {
            return Err(Error::TextTooLong { max: MAX_OUTBOX_MESSAGE_BYTES });
        } else if policy == QueuePolicy::RefuseWhenFull && self.tx.outbox_count(to)? >= MAX_QUEUED {
            return Err(Refusal::TooMuchWaiting.into());
        }
        Ok(self.tx.enqueue_message(to, message.id, &text, policy == QueuePolicy::DropOldest, MAX_DROPPABLE)?)
    }

    fn outbox<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>> {
        Ok(self.tx.outbox_messages(to, u32::MAX)?.iter().filter_map(|it| parse_message(it)).collect())
    }

    fn next_outbox_batch<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>> {
        let mut size = 0;
        let fits = |text: &String| {
            size += text.len();
            size <= MAX_OUTBOX_MESSAGE_BYTES as usize
        };
        Ok(self
            .tx
            .outbox_messages(to, OUTBOX_BATCH_SIZE)?
            .into_iter()
            .take_while(fits)
            .filter_map(|it| parse_message(&it))
            .collect())
    }

    fn drain_outbox<T: DeserializeOwned>(&self, to: Uuid) -> Result<Vec<OutboxMessage<T>>> {
        let messages = self.outbox(to)?;
        self.tx.clear_outbox(to)?;
        Ok(messages)
    }

    fn requeue<T: Serialize>(&self, to: Uuid, message: &OutboxMessage<T>) -> Result<()> {
        self.enqueue_message(to, QueuePolicy::AlwaysQueue, message)
    }

    fn remove_delivered(&self, to: Uuid, receipts: &[ActionId]) -> Result<()> {
        Ok(receipts.iter().take(OUTBOX_BATCH_SIZE as usize).try_for_each(|id| self.tx.remove_message(to, *id))?)
    }
}

fn read<R: Record>(account: &AccountTx, key: impl Display) -> Result<Option<R>> {
    account.tx.live_document(account.owner, R::KIND, &key.to_string())?.as_ref().map(documents::read).transpose()
}

/// Returns `None` for an unreadable message, which must not block the messages behind it.
fn parse_message<T: DeserializeOwned>(text: &str) -> Option<OutboxMessage<T>> {
    serde_json::from_str(text).ok()
}

/// Returns the key of a record that is part of a campaign, such as a note or a scene.
pub(super) fn part_key(campaign: CampaignId, part: impl Display) -> String {
    format!("{campaign}/{part}")
}

/// Returns the ids in each record's [`part_key`], with a revision that changes whenever the record may have changed.
pub(super) fn part_revisions<R: Record, Id: FromStr>(account: &AccountTx) -> Result<Vec<(CampaignId, Id, u32)>> {
    let parse = |(key, revision): (String, u32)| {
        let (campaign, part) = key.split_once('/')?;
        Some((campaign.parse().ok()?, part.parse().ok()?, revision))
    };
    Ok(account.revisions::<R>()?.into_iter().filter_map(parse).collect())
}

/// Derives an id from another id and a label, so that every retry gets the same id.
pub(super) fn derive_id(from: Uuid, label: impl AsRef<[u8]>) -> ActionId {
    ActionId(Uuid::new_v5(&from, label.as_ref()))
}

/// Returns a hash of the value's JSON, so equal values have equal fingerprints.
pub(super) fn fingerprint(value: &impl Serialize) -> Uuid {
    derive_id(Uuid::nil(), serde_json::to_vec(value).unwrap_or_default()).0
}
