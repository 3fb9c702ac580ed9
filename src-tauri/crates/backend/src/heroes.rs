//! Reading, previewing and changing one hero.

use std::sync::Arc;

use taverna_api::{
    Error, Event, Refusal, Result,
    action::Action,
    catalogue::{Ask, GetSpellList, SpellList, Suggestion},
    command::Caller,
    hero::{Act, Acted, HeroView, Intent, PreviewAction},
    history::{Did, Label},
    ids::{AccountId, ActionId, HeroId},
    preview::Preview,
    roll::Roll,
    sheet::{GearHint, GetGearHints},
};
use taverna_rules::{Hero, Lent, Outcome, Pack, apply_inspired, catalogue, derive};
use taverna_sage::Sage;
use taverna_store::{Change, Deed, Receipt, StoredHero, Transaction};
use uuid::Uuid;

use crate::{Backend, desk::Desk, dice::Dice, documents, live};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT: u32 = 30;

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &*backend.packs.of(tx, owner)?, &tx.hero(owner, id)?))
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

pub(crate) fn ask(backend: &Backend, caller: Caller, request: &Ask) -> Result<Vec<Suggestion>> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    let sage = Sage::built_in().map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(catalogue::suggest(&pack, &hero, &request.phrase, &sage.suggest(&request.phrase)))
}

fn read(backend: &Backend, caller: Caller, id: HeroId) -> Result<(Arc<Pack>, Hero)> {
    backend.transact(caller, |tx, owner| Ok((backend.packs.of(tx, owner)?, documents::hero(tx, owner, id)?)))
}

pub(crate) fn act(backend: &Backend, caller: Caller, Act { id, hero, intent }: Act) -> Result<Acted> {
    write(backend, caller, hero, id, |desk, stored| {
        let deed = Deed { intent: Some(intent.clone()), ..backend.deed(caller, id) };
        let (action, inspired, typed, ask_for_more) = match &intent {
            Intent::Undo if last_step(desk.tx, stored)?.is_some_and(|it| it.is_sealed()) => {
                return Err(Refusal::ItemPassed.into());
            }
            Intent::Undo if last_step(desk.tx, stored)? == Some(Label::GAP) => {
                return Err(Refusal::StepUnreadable.into());
            }
            Intent::Redo if desk.tx.history(stored, 1)?.redo == [Label::GAP] => {
                return Err(Refusal::StepUnreadable.into());
            }
            Intent::Undo => return Ok((deed, Change::Undo, Lent::default())),
            Intent::Redo => return Ok((deed, Change::Redo, Lent::default())),
            Intent::Do(action) => (action, false, &[][..], false),
            Intent::Throw(throw) => (&throw.action, throw.inspired, &throw.faces[..], throw.ask_for_more),
        };
        if let Action::Amend { roll, .. } = action {
            take_back(desk, stored, roll, backend.deed(caller, ActionId(Uuid::new_v4())))?;
        }
        let mut dice = Dice::new(&*backend.fate, typed, ask_for_more);
        let outcome = apply_inspired(&*desk.pack()?, &documents::read(&stored.document)?, action, &mut dice, inspired)?;
        let change = step(&outcome)?;
        Ok((Deed { faces: dice.settle(&outcome.rolls)?, rolls: outcome.rolls, ..deed }, change, outcome.lent))
    })
}

/// Undoes the step of a save that took effect, so that the amended one can in its place.
fn take_back(desk: &Desk, stored: &mut StoredHero, roll: &Roll, deed: Deed) -> Result<()> {
    if !roll.took_effect() {
        return Ok(());
    }
    let is_its_step = |label: Label| {
        matches!(label, Label::Did { what: Did::DeathSave | Did::KeepConcentration | Did::EndConcentration, .. })
    };
    if desk.tx.rolls(stored, 1)?.first() != Some(roll) || !last_step(desk.tx, stored)?.is_some_and(is_its_step) {
        return Err(Refusal::TooLate.into());
    }
    Ok(desk.tx.record(stored, Deed { intent: Some(Intent::Undo), ..deed }, Change::Undo).map(drop)?)
}

pub(crate) fn last_step(tx: &Transaction, stored: &StoredHero) -> Result<Option<Label>> {
    Ok(tx.history(stored, 1)?.undo.pop())
}

pub(crate) fn change(
    backend: &Backend,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&Transaction, AccountId, &StoredHero) -> Result<(Deed, Change)>,
) -> Result<Acted> {
    write(backend, caller, hero, action, |desk, stored| {
        decide(desk.tx, desk.owner, stored).map(|(deed, change)| (deed, change, Lent::default()))
    })
}

/// What `decide` gives is recorded, once however often the action is sent.
fn write(
    backend: &Backend,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&Desk, &mut StoredHero) -> Result<(Deed, Change, Lent)>,
) -> Result<Acted> {
    backend.at_desk(caller, |desk| {
        let mut stored = desk.tx.hero(desk.owner, hero)?;
        let receipt = match desk.tx.receipt(desk.owner, action)? {
            Some(receipt) if receipt.hero == hero => receipt,
            Some(_) => return Err(Error::BadRequest { detail: "this action id belongs to another hero".to_owned() }),
            None => {
                let (deed, change, lent) = decide(desk, &mut stored)?;
                record(desk, &mut stored, deed, change, lent)?
            }
        };
        desk.tell(Event::HeroChanged { hero, revision: stored.revision });
        Ok(Acted { view: view(desk.tx, &*desk.pack()?, &stored)?, step: receipt.label, rolls: receipt.rolls })
    })
}

/// The one write path. What the hero's table is to hear of it is posted in the same transaction.
pub(crate) fn record(desk: &Desk, stored: &mut StoredHero, deed: Deed, change: Change, lent: Lent) -> Result<Receipt> {
    let undone = matches!(change, Change::Undo);
    let receipt = desk.tx.record(stored, deed, change)?;
    live::guest::follow_up(desk, stored, &receipt, undone, lent)?;
    desk.tell(Event::HeroChanged { hero: stored.id, revision: stored.revision });
    Ok(receipt)
}

pub(crate) fn step(outcome: &Outcome) -> Result<Change> {
    Ok(match outcome.label.clone() {
        Some(label) => Change::Step { document: documents::write(&outcome.hero)?, label },
        None => Change::Nothing,
    })
}

fn view(tx: &Transaction, pack: &Pack, stored: &StoredHero) -> Result<HeroView> {
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        sheet: derive(pack, &documents::read(&stored.document)?),
        history: tx.history(stored, RECENT)?,
        rolls: tx.rolls(stored, RECENT)?,
    })
}
