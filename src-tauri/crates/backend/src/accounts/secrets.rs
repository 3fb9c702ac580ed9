//! E-mails, passwords and recovery codes, as people type them and as they are stored.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use taverna_api::{
    Error, Result,
    account::{AccountFault, Proof, RecoveryCode, SHORTEST_PASSWORD},
};
use taverna_store::Hashes;
use unicode_normalization::UnicodeNormalization;

const LONGEST_EMAIL: usize = 254;
const LONGEST_PASSWORD: usize = 1000;

/// Crockford's base 32, which has no two signs that look alike. Twenty of them are 100 bits.
const SIGNS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 5;
const GROUP: usize = 4;

/// No mail is ever sent, so it need only look like an address.
pub(super) fn email(typed: &str) -> Result<String> {
    let typed = typed.trim();
    let is_odd = |c: char| c.is_whitespace() || c.is_control() || c == '@';
    let is_part = |part: &str| !part.is_empty() && !part.contains(is_odd);
    if typed.len() > LONGEST_EMAIL || !typed.split_once('@').is_some_and(|(user, host)| is_part(user) && is_part(host))
    {
        return Err(AccountFault::BadEmail.into());
    }
    Ok(typed.to_lowercase().nfc().collect())
}

pub(super) fn check_length(password: &str) -> Result<()> {
    match password.nfc().take(LONGEST_PASSWORD + 1).count() {
        length if length < SHORTEST_PASSWORD as usize => Err(AccountFault::ShortPassword.into()),
        length if length > LONGEST_PASSWORD => Err(AccountFault::LongPassword.into()),
        _ => Ok(()),
    }
}

/// Hashes a new password, and a new recovery code with it.
pub(super) fn issue(password: &str) -> Result<(Hashes, RecoveryCode)> {
    check_length(password)?;
    let sign = |_| char::from(SIGNS[rand::random_range(..SIGNS.len())]);
    let groups: Vec<String> = (0..GROUPS).map(|_| (0..GROUP).map(sign).collect()).collect();
    let hashes = Hashes { password: hash(&plain_password(password))?, recovery: hash(&groups.concat())? };
    Ok((hashes, RecoveryCode(groups.join("-"))))
}

pub(super) fn verify(hashes: &Hashes, proof: &Proof) -> Result<()> {
    let (typed, hash, wrong) = match proof {
        Proof::Password(password) => (plain_password(password), &hashes.password, AccountFault::WrongPassword),
        Proof::RecoveryCode(code) => (plain_code(code), &hashes.recovery, AccountFault::WrongCode),
    };
    Argon2::default().verify_password(typed.as_bytes(), hash.as_str()).map_err(|_| wrong.into())
}

/// Argon2id, with 19 MiB and two passes.
fn hash(secret: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(secret.as_bytes());
    hash.map(|hash| hash.to_string()).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// One keyboard sends "ã" as one character, and another as two.
fn plain_password(typed: &str) -> String {
    typed.nfc().take(LONGEST_PASSWORD + 1).collect()
}

fn plain_code(typed: &str) -> String {
    let signs = typed.chars().filter(char::is_ascii_alphanumeric).take(GROUPS * GROUP + 1);
    signs.collect::<String>().to_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}
