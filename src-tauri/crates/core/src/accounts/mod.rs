//! Signing up, in and out.

mod secrets;

use taverna_api::{
    Error, Event, Result,
    account::{AccountError, DeleteAccount, IdentityProof, RecoveryCode, Session, SetPassword, SignIn, SignUp},
    ids::AccountId,
};
use taverna_store::{Backup, Hashes, Login, Transaction};
use uuid::Uuid;

use crate::{AccountTx, Core, paper, pictures};

/// The number of failed attempts that brings the first delay. Each later failure doubles the delay, up to the maximum.
const FAILURES_BEFORE_DELAY: u32 = 3;
const FIRST_DELAY_MS: i64 = 5_000;
const LONGEST_DELAY_MS: i64 = 15 * 60_000;

pub fn session(core: &Core) -> Result<Session> {
    core.transact_as_device(|tx| {
        let guest_heroes = u32::try_from(tx.heroes(tx.guest()?)?.len()).unwrap_or(u32::MAX);
        Ok(Session { account: tx.signed_in()?, guest_heroes })
    })
}

pub fn enter_as_guest(core: &Core) -> Result<()> {
    switch_account(core, |tx| Ok(Some(tx.guest()?)))
}

pub fn sign_out(core: &Core) -> Result<()> {
    switch_account(core, |_| Ok(None))
}

pub fn sign_in(core: &Core, SignIn { email, password }: SignIn) -> Result<()> {
    let id = authenticate(core, &secrets::normalize_email(&email)?, |hashes| {
        secrets::verify(hashes, &IdentityProof::Password(password))
    })?;
    switch_account(core, |_| Ok(Some(id)))
}

pub fn sign_up(core: &Core, request: SignUp) -> Result<RecoveryCode> {
    let email = secrets::normalize_email(&request.email)?;
    let (hashes, code) = secrets::create_secrets(&request.password)?;
    switch_account(core, |tx| {
        if tx.credentials(&email)?.is_some() {
            return Err(AccountError::EmailTaken.into());
        }
        let id = if request.adopt { tx.guest()? } else { AccountId(Uuid::new_v4()) };
        tx.save_account(id, &email, &hashes)?;
        Ok(Some(id))
    })?;
    Ok(code)
}

pub fn set_password(core: &Core, request: SetPassword) -> Result<RecoveryCode> {
    let email = secrets::normalize_email(&request.email)?;
    secrets::check_length(&request.password)?;
    let id = authenticate(core, &email, |hashes| secrets::verify(hashes, &request.proof))?;
    let (hashes, code) = secrets::create_secrets(&request.password)?;
    switch_account(core, |tx| Ok(tx.save_account(id, &email, &hashes).map(|()| Some(id))?))?;
    Ok(code)
}

/// Deletes the signed-in account. The guest has no password, and so cannot be deleted.
pub fn delete(core: &Core, DeleteAccount { password }: DeleteAccount) -> Result<()> {
    let account = core.transact_as_device(|tx| Ok(tx.signed_in()?))?;
    let email = account.and_then(|it| it.email).ok_or(Error::SignedOut)?;
    let id = authenticate(core, &email, |hashes| secrets::verify(hashes, &IdentityProof::Password(password)))?;
    // The account's login file is emptied only after its removal from the database has committed.
    let had = core.transact_as_device(|tx| {
        let had = pictures::ids(tx, id)?;
        tx.sign_in(None)?;
        paper::clear(tx, id)?;
        tx.remove_account(id)?;
        Ok(had)
    })?;
    core.transact_as_device(|tx| pictures::delete_unless_owned(core, tx, had))?;
    core.packs.invalidate();
    switch_account(core, |tx| {
        core.hooks.save_ledger(&AccountTx::new(core, tx, id));
        Ok(None)
    })
}

/// Checks the password or the recovery code of an account in a backup. Failed attempts delay the account that now has
/// its e-mail.
pub fn authenticate_former_account(core: &Core, Login { email, hashes, .. }: &Login, secret: String) -> Result<()> {
    let verify = |proof| secrets::verify(hashes, &proof);
    authenticate(core, email, |_| {
        verify(IdentityProof::RecoveryCode(secret.clone())).or_else(|_| verify(IdentityProof::Password(secret)))
    })
    .map(drop)
}

/// Recreates, empty, an account that exists only in backups, so that its owner can sign in and restore from them. An
/// account that its owner deleted is not recreated.
fn recreate_from_backups(core: &Core, email: &str) -> Result<()> {
    if core.transact_as_device(|tx| Ok(tx.credentials(email)?))?.is_some() {
        return Ok(());
    }
    let (backups, deleted) = (Backup::all(&core.folder)?, core.transact_as_device(|tx| Ok(tx.deleted_accounts()?))?);
    let is_wanted = |login: &Login| login.email == email && !deleted.contains(&login.id);
    let Some(Login { id: former, hashes, .. }) = backups.iter().flat_map(Backup::logins).find(is_wanted) else {
        return Ok(());
    };
    core.transact_as_device(|tx| {
        // An earlier rescue may have given its id to the guest, who keeps it.
        let id = if tx.guest()? == former { AccountId(Uuid::new_v4()) } else { former };
        tx.save_account(id, email, &hashes)?;
        Ok(tx.add_former_account(former, id)?)
    })
}

fn switch_account(core: &Core, choose_account: impl FnOnce(&Transaction) -> Result<Option<AccountId>>) -> Result<()> {
    core.transact_as_device(|tx| {
        let account = choose_account(tx)?;
        tx.sign_in(account)?;
        account.into_iter().for_each(|owner| core.hooks.save_ledger(&AccountTx::new(core, tx, owner)));
        Ok(tx.copy_logins(&core.folder)?)
    })?;
    core.publish(Event::SessionChanged);
    Ok(())
}

/// Checks a secret with `verify`, and returns the account's id. The attempt is stored as failed before it is checked,
/// so neither parallel attempts nor killing the app avoids the delay.
fn authenticate(core: &Core, email: &str, verify: impl FnOnce(&Hashes) -> Result<()>) -> Result<AccountId> {
    recreate_from_backups(core, email)?;
    let now = core.now();
    let (account, wait_ms) = core.transact_as_device(|tx| {
        let account = tx.credentials(email)?.ok_or(AccountError::UnknownEmail)?;
        // A clock that was set back starts the delay again, and does not add to it.
        let since = account.failed_at.min(now);
        let wait_ms = since.saturating_add(delay_ms(account.failures)).saturating_sub(now);
        let (failures, at) =
            if wait_ms > 0 { (account.failures, since) } else { (account.failures.saturating_add(1), now) };
        tx.set_failures(account.id, failures, at)?;
        Ok((account, wait_ms))
    })?;
    if wait_ms > 0 {
        return Err(Error::Wait { seconds: u32::try_from(wait_ms).unwrap_or(u32::MAX).div_ceil(1000) });
    }
    verify(&account.hashes)?;
    core.transact_as_device(|tx| Ok(tx.set_failures(account.id, 0, 0)?))?;
    Ok(account.id)
}

fn delay_ms(failures: u32) -> i64 {
    let doubled = |times| FIRST_DELAY_MS.saturating_mul(2_i64.saturating_pow(times)).min(LONGEST_DELAY_MS);
    failures.checked_sub(FAILURES_BEFORE_DELAY).map_or(0, doubled)
}
