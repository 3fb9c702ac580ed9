//! Reading, previewing and changing one hero.

use std::sync::Arc;

use taverna_api::{
    Error, Event, Refusal, Result,
    action::{Action, Test},
    caller::Caller,
    catalogue::{GetSpellList, GetSuggestions, SpellList, Suggestion},
    hero::{ActOnHero, ActionResponse, ActionWithDice, HeroView, Intent, PreviewAction},
    history::Label,
    ids::{ActionId, HeroId},
    preview::Preview,
    roll::{Roll, RollPurpose},
    sheet::{GearHint, GetGearHints},
};
use taverna_rules::{
    ActionOutcome, AllyAid, Hero, Pack, PlayableSheet, RollContext, amendments, apply_in_context, catalogue,
    changes_hero, playable_sheet,
};
use taverna_store::{ActionReceipt, DocumentChange, LogEntry, StoredHero, Transaction};
use taverna_suggest::Suggester;
use uuid::Uuid;

use crate::{AccountTx, Core, Write, WriteKind, dice::ActionRoller, documents, reactions::LastDamage};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT_LIMIT: u32 = 30;
/// How many of a hero's latest actions tell what it uses most.
const HABIT_LIMIT: u32 = 200;
/// An attack can be reconsidered if it is among this many of its action's last rolls.
const MAX_RECONSIDERED_ROLLS: u32 = 100;

pub fn get(core: &Core, caller: Caller, id: HeroId) -> Result<HeroView> {
    core.transact(caller, |tx, owner| {
        let stored = tx.hero(owner, id)?;
        view(tx, &*core.packs.pack_for_sheet(tx, owner, &stored)?, &stored)
    })
}

pub fn preview(core: &Core, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    if let Action::ReactToLastDamage { reaction, missed } = &request.action {
        return core.transact(caller, |tx, owner| {
            let (pack, last) = (core.packs.pack_for(tx, owner)?, last_damage(tx, &tx.hero(owner, request.hero)?)?);
            taverna_rules::preview(&pack, &last.before, &last.with_reaction(&pack, reaction, *missed)?)
        });
    }
    let (pack, hero) = read(core, caller, request.hero)?;
    taverna_rules::preview(&pack, &hero, &request.action)
}

pub fn gear_hints(core: &Core, caller: Caller, request: &GetGearHints) -> Result<Vec<GearHint>> {
    let (pack, hero) = read(core, caller, request.hero)?;
    Ok(taverna_rules::gear_hints(&pack, &hero, &request.items, request.instead_of))
}

pub fn spell_list(core: &Core, caller: Caller, request: &GetSpellList) -> Result<SpellList> {
    let (pack, hero) = read(core, caller, request.hero)?;
    Ok(catalogue::spell_list(&pack, &hero, &request.class))
}

pub fn suggest(core: &Core, caller: Caller, request: &GetSuggestions) -> Result<Vec<Suggestion>> {
    let (pack, hero) = read(core, caller, request.hero)?;
    let suggester = Suggester::built_in().map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(catalogue::suggest(&pack, &hero, &request.phrase, &suggester.suggest(&request.phrase)))
}

fn read(core: &Core, caller: Caller, id: HeroId) -> Result<(Arc<Pack>, Hero)> {
    core.transact(caller, |tx, owner| Ok((core.packs.pack_for(tx, owner)?, documents::hero(tx, owner, id)?)))
}

pub fn act(core: &Core, caller: Caller, ActOnHero { id, hero, intent }: ActOnHero) -> Result<ActionResponse> {
    write(core, caller, hero, id, |account, stored| {
        let log_entry = LogEntry { intent: Some(intent.clone()), ..core.new_log_entry(caller, id) };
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
        let undo = || LogEntry { intent: Some(Intent::Undo), ..core.new_log_entry(caller, ActionId(Uuid::new_v4())) };
        let last_roll = amendable_roll(account.tx, stored, account.tx.rolls(stored, 1)?.pop())?;
        if matches!(action, Action::Amend { .. }) && last_roll.as_ref().is_some_and(changes_hero) {
            // The save's own step is undone, so that the amended save takes effect in its place.
            record_as(WriteKind::UndoToAmend, account, stored, undo(), DocumentChange::Undo, AllyAid::default())?;
        }
        let (pack, mut late) = (account.pack()?, None);
        if let Action::ReactToLastDamage { reaction, missed } = action {
            let last = last_damage(account.tx, stored)?;
            late = Some((last.with_reaction(&pack, reaction, *missed)?, last.letter));
            record(account, stored, undo(), DocumentChange::Undo, AllyAid::default())?;
        }
        let last_rolls = match action {
            Action::Reconsider { .. } => account.tx.last_action_rolls(stored, MAX_RECONSIDERED_ROLLS)?,
            _ => Vec::new(),
        };
        let (before, action) = (documents::read(&stored.document)?, late.as_ref().map_or(action, |(it, _)| it));
        let mut dice = ActionRoller::new(core.dice(), typed_faces, ask_for_more);
        let context = RollContext { inspired, last_roll: last_roll.as_ref(), last_rolls: &last_rolls };
        let mut outcome = apply_in_context(&pack, &before, action, &mut dice, context)?;
        if let Some((_, letter)) = late {
            outcome.label = outcome.label.map(|step| Label::From { ally: None, letter, step: Box::new(step) });
        }
        let change = change_from_outcome(&outcome)?;
        Ok((
            LogEntry { faces: dice.finish(&outcome.rolls)?, rolls: outcome.rolls, ..log_entry },
            change,
            outcome.ally_aid,
        ))
    })
}

/// Returns whether the hero's last step is the result of a concentration save.
pub fn ends_with_concentration_save(tx: &Transaction, stored: &StoredHero) -> Result<bool> {
    let latest = amendable_roll(tx, stored, tx.rolls(stored, 1)?.pop())?;
    Ok(latest.is_some_and(|it| it.purpose == RollPurpose::Test(Test::Concentration)))
}

/// Returns the hero's latest roll, unless it changed the hero and its step is no longer the one that undo would revert.
fn amendable_roll(tx: &Transaction, stored: &StoredHero, latest: Option<Roll>) -> Result<Option<Roll>> {
    if !latest.as_ref().is_some_and(changes_hero) {
        return Ok(latest);
    }
    // A save that was already amended has the power's label, and undoing that step would refund the power.
    let step =
        tx.last_roll_step(stored)?.filter(|step| matches!(step.cause(), Label::Did { .. } | Label::Damaged { .. }));
    Ok(if step.is_some() && step == last_step(tx, stored)? { latest } else { None })
}

fn last_damage(tx: &Transaction, stored: &StoredHero) -> Result<LastDamage> {
    Ok(LastDamage::find(tx, stored, last_step(tx, stored)?.as_ref())?.ok_or(Refusal::TooLate)?)
}

pub fn last_step(tx: &Transaction, stored: &StoredHero) -> Result<Option<Label>> {
    Ok(tx.history(stored, 1)?.undo.pop())
}

pub fn change(
    core: &Core,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&AccountTx, &StoredHero) -> Result<(LogEntry, DocumentChange)>,
) -> Result<ActionResponse> {
    write(core, caller, hero, action, |account, stored| {
        decide(account, stored).map(|(log_entry, change)| (log_entry, change, AllyAid::default()))
    })
}

/// Records the change that `decide` returns. An action that is sent again is not recorded a second time.
fn write(
    core: &Core,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&AccountTx, &mut StoredHero) -> Result<(LogEntry, DocumentChange, AllyAid)>,
) -> Result<ActionResponse> {
    core.with_account(caller, |account| {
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
pub fn record(
    account: &AccountTx,
    stored: &mut StoredHero,
    log_entry: LogEntry,
    change: DocumentChange,
    ally_aid: AllyAid,
) -> Result<ActionReceipt> {
    let kind = if matches!(change, DocumentChange::Undo) { WriteKind::Undo } else { WriteKind::Action };
    record_as(kind, account, stored, log_entry, change, ally_aid)
}

/// Works like [`record`], and tells the hooks what kind of write it is.
pub fn record_as(
    kind: WriteKind,
    account: &AccountTx,
    stored: &mut StoredHero,
    log_entry: LogEntry,
    change: DocumentChange,
    ally_aid: AllyAid,
) -> Result<ActionReceipt> {
    let intent = log_entry.intent.clone();
    let receipt = account.tx.record(stored, log_entry, change)?;
    account.core.hooks.after_write(
        account,
        stored,
        Write { receipt: &receipt, intent: intent.as_ref(), kind, ally_aid },
    )?;
    account.notify(Event::HeroChanged { hero: stored.id, revision: stored.revision });
    Ok(receipt)
}

pub fn change_from_outcome(outcome: &ActionOutcome) -> Result<DocumentChange> {
    Ok(match outcome.label.clone() {
        Some(label) => DocumentChange::Step { document: documents::write(&outcome.hero)?, label },
        None => DocumentChange::Nothing,
    })
}

fn view(tx: &Transaction, pack: &Pack, stored: &StoredHero) -> Result<HeroView> {
    let action = |intent| match intent {
        Intent::Do(action) | Intent::Throw(ActionWithDice { action, .. }) => Some(action),
        Intent::Undo | Intent::Redo => None,
    };
    let recent: Vec<_> = tx.recent_intents(stored.id, HABIT_LIMIT)?.into_iter().filter_map(action).collect();
    let PlayableSheet { sheet, options, reactions } =
        playable_sheet(pack, &documents::read(&stored.document)?, &recent);
    let (rolls, history) = (tx.rolls(stored, RECENT_LIMIT)?, tx.history(stored, RECENT_LIMIT)?);
    let amendable = amendable_roll(tx, stored, rolls.first().cloned())?;
    // A step that cannot be read costs only its reactions.
    let last_damage = LastDamage::find(tx, stored, history.undo.first()).ok().flatten();
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        amendments: amendable.map(|roll| amendments(&sheet, &roll)).unwrap_or_default(),
        late_reactions: last_damage.map(|it| it.reactions(pack)).unwrap_or_default(),
        sheet,
        history,
        rolls,
        options,
        reactions,
    })
}
