//! Named packs of homebrew, which a table shares and which are switched off or removed whole.

use std::collections::BTreeSet;

use taverna_api::{
    Error, Result,
    backups::BackupReason,
    caller::Caller,
    creator::MAX_NAME,
    forge::{ManagePack, PackAction},
};
use taverna_archive::{Archive, HomebrewFile, references};

use crate::{AccountTx, Core, backups, documents, files::gather, forge};

pub fn manage(core: &Core, caller: Caller, ManagePack { name, how }: &ManagePack) -> Result<()> {
    let name =
        if *how == PackAction::Gather { name.split_whitespace().collect::<Vec<_>>().join(" ") } else { name.clone() };
    if name.is_empty() {
        return Err(Error::BadRequest { detail: "a pack needs a name".to_owned() });
    } else if *how == PackAction::Gather && name.chars().nth(MAX_NAME as usize).is_some() {
        return Err(Error::TextTooLong { max: MAX_NAME });
    } else if *how == PackAction::Remove {
        backups::make(core, caller, BackupReason::Removal)?;
    }
    core.with_account(caller, |account| {
        let (tx, owner) = (account.tx, account.owner);
        account.homebrew_changed()?;
        let members = tx.homebrew_in(owner, (*how != PackAction::Gather).then_some(&name))?;
        let mut members = members.into_iter().map(gather::homebrew_file).filter(|it| !it.entries.is_empty());
        match how {
            PackAction::Gather => members.filter(|it| !it.deleted).try_for_each(|it| move_to(account, it, Some(&name))),
            PackAction::SwitchOff => {
                members.try_for_each(|it| Ok(tx.set_homebrew_deleted(owner, &it.id, Some(core.now()))?))
            }
            PackAction::SwitchOn => members.try_for_each(|it| Ok(tx.set_homebrew_deleted(owner, &it.id, None)?)),
            PackAction::Remove => remove(account, members.collect()),
        }
    })
}

fn move_to(account: &AccountTx, HomebrewFile { id, mut entries, .. }: HomebrewFile, pack: Option<&str>) -> Result<()> {
    entries.iter_mut().take(1).for_each(|it| it.pack = pack.map(Into::into));
    forge::set_entries(account.tx, account.owner, &id, entries)
}

/// An entry stays if anything else that the account has refers to it, even a step that only an undo would bring back.
fn remove(account: &AccountTx, members: Vec<HomebrewFile>) -> Result<()> {
    let mut ids: BTreeSet<_> = members.iter().map(|it| it.id.clone()).collect();
    let mut rest = Archive { portraits: Default::default(), ..gather::everything(account)? };
    rest.homebrew.retain(|it| !ids.contains(&it.id));
    let used = references::ids_in_text([&documents::write(&rest)?.json.to_string()]);
    for kept in references::referenced_homebrew(used, members) {
        account.tx.set_homebrew_deleted(account.owner, &kept.id, Some(account.core.now()))?;
        ids.remove(&kept.id);
        move_to(account, kept, None)?;
    }
    Ok(ids.iter().try_for_each(|id| account.tx.remove_homebrew(account.owner, id))?)
}
