//! The hero creator's commands: reading, editing and finishing a draft.

use taverna_api::{
    Event, Result,
    caller::Caller,
    creator::{CreateCustomOption, DraftKind, DraftView, Edit, EditDraft, FinishDraft, GetDraft},
    ids::{AccountId, HeroId},
};
use taverna_rules::{
    Pack,
    creator::{Draft, DraftEditor},
};
use taverna_store::{LogEntry, Transaction};

use crate::{Core, documents, heroes, portraits, roster};

pub fn get(core: &Core, caller: Caller, GetDraft { of, ruleset }: GetDraft) -> Result<DraftView> {
    let pack = core.pack(caller)?;
    let editor = core.transact(caller, |tx, owner| {
        let mut editor = open(&pack, tx, owner, of)?;
        if editor.adopt_ruleset_if_untouched(ruleset) {
            tx.save_draft(owner, of, &documents::write(editor.draft())?)?;
        }
        Ok(editor)
    })?;
    Ok(editor.view())
}

pub fn edit(core: &Core, caller: Caller, EditDraft { of, edit }: EditDraft) -> Result<DraftView> {
    let pack = core.pack(caller)?;
    let (editor, lost) = core.transact(caller, |tx, owner| {
        if let Edit::Portrait { portrait: Some(portrait) } = edit {
            portraits::read(tx, owner, portrait)?;
        }
        let mut editor = open(&pack, tx, owner, of)?;
        let lost = editor.edit(edit, &mut |sides| core.dice().roll(sides))?;
        tx.save_draft(owner, of, &documents::write(editor.draft())?)?;
        Ok((editor, lost))
    })?;
    Ok(DraftView { lost, ..editor.view() })
}

/// Creates a homebrew entry and picks it in the draft. If the pick is refused, the entry is not stored either.
pub fn create_custom_option(
    core: &Core,
    caller: Caller,
    CreateCustomOption { of, what, name }: &CreateCustomOption,
) -> Result<DraftView> {
    let view = core.transact(caller, |tx, owner| {
        let before = core.packs.pack_for(tx, owner)?;
        let (entries, edit) = open(&before, tx, owner, *of)?.invent(what, name, &crate::forge::new_id())?;
        let (pack, _) = before.with_homebrew(entries.iter().map(|entry| (entry.clone(), false)).collect());
        let mut editor = open(&pack, tx, owner, *of)?;
        let lost = editor.edit(edit, &mut |sides| core.dice().roll(sides))?;
        crate::forge::store_if_new(tx, owner, entries)?;
        tx.save_draft(owner, *of, &documents::write(editor.draft())?)?;
        Ok(DraftView { lost, ..editor.view() })
    })?;
    core.publish(Event::HomebrewChanged);
    Ok(view)
}

pub fn finish_draft(core: &Core, caller: Caller, FinishDraft { id: action, of }: FinishDraft) -> Result<HeroId> {
    let finish = |tx: &Transaction, owner, hero| {
        let outcome = open(&*core.packs.pack_for(tx, owner)?, tx, owner, of)?.finish(hero)?;
        tx.discard_draft(owner, of)?;
        Result::<_>::Ok(outcome)
    };
    let Some(hero) = of.hero() else {
        return roster::add(core, caller, action, |tx, owner, id| Ok(finish(tx, owner, id)?.hero));
    };
    heroes::change(core, caller, hero, action, |account, _| {
        let outcome = finish(account.tx, account.owner, hero)?;
        let change = heroes::change_from_outcome(&outcome)?;
        Ok((LogEntry { rolls: outcome.rolls, ..core.new_log_entry(caller, action) }, change))
    })?;
    Ok(hero)
}

pub fn stored_draft(tx: &Transaction, owner: AccountId, of: DraftKind) -> Result<Option<Draft>> {
    tx.draft(owner, of)?.as_ref().map(documents::read).transpose()
}

/// Opens the stored draft, or a new one if that is missing or damaged. A new draft is stored at once, so that its
/// random suggestions stay as they were first shown.
fn open<'a>(pack: &'a Pack, tx: &Transaction, owner: AccountId, of: DraftKind) -> Result<DraftEditor<'a>> {
    let hero = of.hero().map(|hero| documents::hero(tx, owner, hero)).transpose()?;
    let stored = documents::if_readable(stored_draft(tx, owner, of))?.flatten();
    let editor = DraftEditor::open(pack, of, hero, stored.clone(), rand::random())?;
    if stored.as_ref() != Some(editor.draft()) {
        tx.save_draft(owner, of, &documents::write(editor.draft())?)?;
    }
    Ok(editor)
}
