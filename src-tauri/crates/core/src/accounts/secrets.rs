//! E-mails, passwords and recovery codes, as people type them and as they are stored.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use taverna_api::{
    Error, Result,
    account::{AccountError, IdentityProof, MIN_PASSWORD_CHARS, RecoveryCode},
};
use taverna_store::Hashes;
use unicode_normalization::UnicodeNormalization;

const LONGEST_EMAIL: usize = 254;
const LONGEST_PASSWORD: usize = 1000;

/// Crockford's base 32, in which no two characters look alike. A recovery code has twenty of them, which is 100 bits.
const CODE_ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_GROUPS: usize = 5;
const CODE_GROUP_LENGTH: usize = 4;

/// Validates and normalizes an e-mail address. No mail is ever sent, so it need only look like an address.
pub(super) fn normalize_email(typed: &str) -> Result<String> {
    let typed = typed.trim();
    let is_forbidden = |c: char| c.is_whitespace() || c.is_control() || c == '@';
    let is_part = |part: &str| !part.is_empty() && !part.contains(is_forbidden);
    if typed.len() > LONGEST_EMAIL || !typed.split_once('@').is_some_and(|(user, host)| is_part(user) && is_part(host))
    {
        return Err(AccountError::BadEmail.into());
    }
    Ok(typed.to_lowercase().nfc().collect())
}

pub(super) fn check_length(password: &str) -> Result<()> {
    match password.nfc().take(LONGEST_PASSWORD + 1).count() {
        length if length < MIN_PASSWORD_CHARS as usize => Err(AccountError::ShortPassword.into()),
        length if length > LONGEST_PASSWORD => Err(AccountError::LongPassword.into()),
        _ => Ok(()),
    }
}

/// Generates a recovery code, and hashes both it and the new password.
pub(super) fn create_secrets(password: &str) -> Result<(Hashes, RecoveryCode)> {
    check_length(password)?;
    let random_char = |_| char::from(CODE_ALPHABET[rand::random_range(..CODE_ALPHABET.len())]);
    let groups: Vec<String> = (0..CODE_GROUPS).map(|_| (0..CODE_GROUP_LENGTH).map(random_char).collect()).collect();
    let hashes = Hashes { password: hash(&normalize_password(password))?, recovery: hash(&groups.concat())? };
    Ok((hashes, RecoveryCode(groups.join("-"))))
}

pub(super) fn verify(hashes: &Hashes, proof: &IdentityProof) -> Result<()> {
    let (typed, hash, error) = match proof {
        IdentityProof::Password(password) => {
            (normalize_password(password), &hashes.password, AccountError::WrongPassword)
        }
        IdentityProof::RecoveryCode(code) => (normalize_code(code), &hashes.recovery, AccountError::WrongCode),
    };
    Argon2::default().verify_password(typed.as_bytes(), hash.as_str()).map_err(|_| error.into())
}

/// Hashes with Argon2id, using 19 MiB and two passes.
fn hash(secret: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(secret.as_bytes());
    hash.map(|hash| hash.to_string()).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// Normalizes to NFC, since one keyboard sends "ã" as one character, and another as two.
fn normalize_password(typed: &str) -> String {
    typed.nfc().take(LONGEST_PASSWORD + 1).collect()
}

fn normalize_code(typed: &str) -> String {
    let chars = typed.chars().filter(char::is_ascii_alphanumeric).take(CODE_GROUPS * CODE_GROUP_LENGTH + 1);
    chars.collect::<String>().to_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}
