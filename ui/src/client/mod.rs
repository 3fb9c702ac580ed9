//! The client for the backend: typed commands, events, and the app-wide state that is built from them.

mod cache;
mod commands;
mod connection;
mod events;
mod failures;
mod preferences;
mod query;
mod rules;
mod stored;

pub use cache::{use_catalogue, use_index, use_index_of, use_item_listings};
pub use commands::{after_changes, call_command, new_action_id, send, send_deferred, send_query, send_with_retry};
pub use connection::{use_is_cut_off, use_reachable_route};
pub use events::use_events;
pub use failures::{FailureProvider, Failures, use_failures, use_last_failure};
pub use preferences::{PreferencesProvider, use_preferences, use_set_preference, use_words};
pub use query::{Query, use_fresh_query, use_last_good, use_optional_query, use_query};
pub use rules::{WithRules, use_rules};
pub use stored::{Stored, use_stored};
