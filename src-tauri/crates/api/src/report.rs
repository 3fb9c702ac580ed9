//! What reading another app's hero came to, shown before anything is saved.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Report {
    pub rules_2024: bool,
}
