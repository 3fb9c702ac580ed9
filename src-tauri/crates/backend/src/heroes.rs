//! Reading, previewing and changing one hero.

use std::sync::Arc;

use taverna_api::{
    Error, Event, Refusal, Result,
    action::Action,
    catalogue::{GetSpellList, GetSuggestions, SpellList, Suggestion},
    command::Caller,
    hero::{ActOnHero, ActionResponse, HeroView, Intent, PreviewAction},
    history::{Label, StepKind},
    ids::{AccountId, ActionId, HeroId},
    preview::Preview,
    roll::Roll,
    sheet::{GearHint, GetGearHints},
};
use taverna_rules::{ActionOutcome, AllyAid, Hero, Pack, apply_inspired, catalogue, derive};
use taverna_store::{ActionReceipt, DocumentChange, LogEntry, StoredHero, Transaction};
use taverna_suggest::Suggester;
use uuid::Uuid;

use crate::{Backend, account_tx::AccountTx, dice::ActionRoller, documents, live};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT_LIMIT: u32 = 30;

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &*backend.packs.pack_for(tx, owner)?, &tx.hero(owner, id)?))
}

pub(crate) fn preview(backend: &Backend, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    taverna_rules::preview(&pack, &hero, &request.action)
}

pub(crate) fn gear_hints(backend: &Backend, caller: Caller, request: &GetGearHints) -> Result<Vec<GearHint>> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    Ok(taverna_rules::gear_hints(&pack, &hero, &request.items))
}

pub(crate) fn spell_list(backend: &Backend, caller: Caller, request: &GetSpellList) -> Result<SpellList> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    Ok(catalogue::spell_list(&pack, &hero, &request.class))
}

pub(crate) fn suggest(backend: &Backend, caller: Caller, request: &GetSuggestions) -> Result<Vec<Suggestion>> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    let suggester = Suggester::built_in().map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(catalogue::suggest(&pack, &hero, &request.phrase, &suggester.suggest(&request.phrase)))
}

fn read(backend: &Backend, caller: Caller, id: HeroId) -> Result<(Arc<Pack>, Hero)> {
    backend.transact(caller, |tx, owner| Ok((backend.packs.pack_for(tx, owner)?, documents::hero(tx, owner, id)?)))
}

pub(crate) fn act(
    backend: &Backend,
    caller: Caller,
    ActOnHero { id, hero, intent }: ActOnHero,
) -> Result<ActionResponse> {
    write(backend, caller, hero, id, |account, stored| {
        let log_entry = LogEntry { intent: Some(intent.clone()), ..backend.new_log_entry(caller, id) };
        let (action, inspired, typed_faces, ask_for_more) = match &intent {
            Intent::Undo if last_step(account.tx, stored)?.is_some_and(|it| it.blocks_undo()) => {
                return Err(Refusal::ItemPassed.into());
            }
            Intent::Undo if last_step(account.tx, stored)? == Some(Label::UNREADABLE) => {
                return Err(Refusal::StepUnreadable.into());
            }
            Intent::Redo if account.tx.history(stored, 1)?.redo == [Label::UNREADABLE] => {
                return Err(Refusal::StepUnreadable.into());
            }
            Intent::Undo => return Ok((log_entry, DocumentChange::Undo, AllyAid::default())),
            Intent::Redo => return Ok((log_entry, DocumentChange::Redo, AllyAid::default())),
            Intent::Do(action) => (action, false, &[][..], false),
            Intent::Throw(with_dice) => {
                (&with_dice.action, with_dice.inspired, &with_dice.faces[..], with_dice.ask_for_more)
            }
        };
        if let Action::Amend { roll, .. } = action {
            undo_amended_save(account, stored, roll, backend.new_log_entry(caller, ActionId(Uuid::new_v4())))?;
        }
        let mut dice = ActionRoller::new(&*backend.fate, typed_faces, ask_for_more);
        let outcome =
            apply_inspired(&*account.pack()?, &documents::read(&stored.document)?, action, &mut dice, inspired)?;
        let change = change_from_outcome(&outcome)?;
        Ok((
            LogEntry { faces: dice.finish(&outcome.rolls)?, rolls: outcome.rolls, ..log_entry },
            change,
            outcome.ally_aid,
        ))
    })
}

/// Undoes the step that a death save or a concentration save made, so that the amended roll can apply in its place.
fn undo_amended_save(account: &AccountTx, stored: &mut StoredHero, roll: &Roll, log_entry: LogEntry) -> Result<()> {
    if !roll.affects_sheet() {
        return Ok(());
    }
    let is_save_step = |label: Label| {
        matches!(
            label,
            Label::Did { what: StepKind::DeathSave | StepKind::KeepConcentration | StepKind::EndConcentration, .. }
        )
    };
    if account.tx.rolls(stored, 1)?.first() != Some(roll) || !last_step(account.tx, stored)?.is_some_and(is_save_step) {
        return Err(Refusal::TooLate.into());
    }
    Ok(account
        .tx
        .record(stored, LogEntry { intent: Some(Intent::Undo), ..log_entry }, DocumentChange::Undo)
        .map(drop)?)
}

pub(crate) fn last_step(tx: &Transaction, stored: &StoredHero) -> Result<Option<Label>> {
    Ok(tx.history(stored, 1)?.undo.pop())
}

pub(crate) fn change(
    backend: &Backend,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&Transaction, AccountId, &StoredHero) -> Result<(LogEntry, DocumentChange)>,
) -> Result<ActionResponse> {
    write(backend, caller, hero, action, |account, stored| {
        decide(account.tx, account.owner, stored).map(|(log_entry, change)| (log_entry, change, AllyAid::default()))
    })
}

/// Records the change that `decide` returns. An action that is sent again is not recorded a second time.
fn write(
    backend: &Backend,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&AccountTx, &mut StoredHero) -> Result<(LogEntry, DocumentChange, AllyAid)>,
) -> Result<ActionResponse> {
    backend.with_account(caller, |account| {
        let mut stored = account.tx.hero(account.owner, hero)?;
        let receipt = match account.tx.receipt(account.owner, action)? {
            Some(receipt) if receipt.hero == hero => receipt,
            Some(_) => return Err(Error::BadRequest { detail: "this action id belongs to another hero".to_owned() }),
            None => {
                let (log_entry, change, ally_aid) = decide(account, &mut stored)?;
                record(account, &mut stored, log_entry, change, ally_aid)?
            }
        };
        account.notify(Event::HeroChanged { hero, revision: stored.revision });
        Ok(ActionResponse {
            view: view(account.tx, &*account.pack()?, &stored)?,
            step: receipt.label,
            rolls: receipt.rolls,
        })
    })
}

/// Records an action. This is the one write path of a hero. The messages that report the action to the hero's table are
/// queued in the same transaction.
pub(crate) fn record(
    account: &AccountTx,
    stored: &mut StoredHero,
    log_entry: LogEntry,
    change: DocumentChange,
    ally_aid: AllyAid,
) -> Result<ActionReceipt> {
    let undone = matches!(change, DocumentChange::Undo);
    let receipt = account.tx.record(stored, log_entry, change)?;
    live::guest::report_action(account, stored, &receipt, undone, ally_aid)?;
    account.notify(Event::HeroChanged { hero: stored.id, revision: stored.revision });
    Ok(receipt)
}

pub(crate) fn change_from_outcome(outcome: &ActionOutcome) -> Result<DocumentChange> {
    Ok(match outcome.label.clone() {
        Some(label) => DocumentChange::Step { document: documents::write(&outcome.hero)?, label },
        None => DocumentChange::Nothing,
    })
}

fn view(tx: &Transaction, pack: &Pack, stored: &StoredHero) -> Result<HeroView> {
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        sheet: derive(pack, &documents::read(&stored.document)?),
        history: tx.history(stored, RECENT_LIMIT)?,
        rolls: tx.rolls(stored, RECENT_LIMIT)?,
    })
}
