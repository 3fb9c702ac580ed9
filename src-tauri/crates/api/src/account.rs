//! Accounts. They are local: a password separates the people who share a device, and encrypts nothing.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::closed_set;

use crate::ids::AccountId;

/// The minimum length of a password, in Unicode characters.
pub const MIN_PASSWORD_CHARS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSession {}

/// Who is playing on this device. It is remembered across restarts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Session {
    pub account: Option<Account>,
    /// How many heroes a new account could take over from the guest.
    pub guest_heroes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Account {
    pub id: AccountId,
    /// This is `None` for the guest account.
    pub email: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EnterAsGuest {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SignOut {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SignIn {
    pub email: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SignUp {
    pub email: String,
    pub password: String,
    /// Whether the new account takes over all of the guest's data.
    pub adopt: bool,
}

/// Sets a new password, signs in, and replaces the recovery code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetPassword {
    pub email: String,
    pub proof: IdentityProof,
    pub password: String,
}

/// Removes the signed-in account with all of its data, and signs out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DeleteAccount {
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum IdentityProof {
    Password(String),
    RecoveryCode(String),
}

/// A code that can reset the password. The player sees it once, and only its hash is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RecoveryCode(pub String);

closed_set! {
    pub enum AccountError { BadEmail, EmailTaken, UnknownEmail, ShortPassword, LongPassword, WrongPassword, WrongCode }
}
