//! Runs a change once, even if its transport resends it. A browser resends when a connection drops before the response,
//! and Tauri when its first IPC channel to the backend fails.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock},
};

use serde_json::Value;
use taverna_api::{Result, caller::Caller};
use taverna_core::lock;

use crate::Backend;

/// A window sends one change at a time, so a resent request is always among the latest few.
const MAX_RESPONSES: usize = 8;

type Response = Arc<OnceLock<Result<Value>>>;

#[derive(Default)]
pub(crate) struct RecentResponses(Mutex<VecDeque<(String, Response)>>);

impl Backend {
    /// Works like [`Self::call`], but a request whose key was already seen is not run, and gets the first response.
    pub fn call_once(&self, caller: Caller, name: &str, request: Value, key: Option<&str>) -> Result<Value> {
        let Some(key) = key.map(|key| format!("{caller:?} {name} {key}")) else {
            return self.call(caller, name, request);
        };
        let mut recent = lock(&self.recent_responses.0);
        let response = recent.iter().find(|(other_key, _)| *other_key == key).map(|(_, response)| response.clone());
        let response = response.unwrap_or_else(|| {
            let response = Response::default();
            recent.truncate(MAX_RESPONSES - 1);
            recent.push_front((key, response.clone()));
            response
        });
        drop(recent);
        response.get_or_init(|| self.call(caller, name, request)).clone()
    }
}
