//! Accounts. They are local: a password separates the people who share a device, and encrypts nothing.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{closed_set, ids::AccountId};

/// In Unicode characters.
pub const SHORTEST_PASSWORD: u32 = 8;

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
    /// Absent from the guest.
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
    /// The new account takes over all that the guest has.
    pub adopt: bool,
}

/// Also signs in, and replaces the recovery code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetPassword {
    pub email: String,
    pub proof: Proof,
    pub password: String,
}

/// Removes the account that is signed in, with all that it has, and signs out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DeleteAccount {
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    Password(String),
    RecoveryCode(String),
}

/// Given once. Only its hash is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RecoveryCode(pub String);

closed_set! {
    pub enum AccountFault { BadEmail, EmailTaken, UnknownEmail, ShortPassword, LongPassword, WrongPassword, WrongCode }
}
