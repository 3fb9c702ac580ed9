//! Runs a change once, even if its transport resends it. A browser resends when a connection drops before the response,
//! and Tauri when its first IPC channel to the backend fails.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock},
};

use serde_json::Value;
use taverna_api::{Result, caller::Caller, ids::BrowserId};
use taverna_core::lock;

use crate::Backend;

/// A window sends one change at a time, so a resent request is always among its caller's latest few.
const MAX_RESPONSES_OF_A_CALLER: usize = 8;
const MAX_RESPONSES: usize = 128;

type Response = Arc<OnceLock<Result<Value>>>;

/// The newest is first, each with its browser, or `None` for the owner, and its key.
#[derive(Default)]
pub(crate) struct RecentResponses(Mutex<VecDeque<(Option<BrowserId>, String, Response)>>);

impl Backend {
    /// Works like [`Self::call`], but a request whose key was already seen is not run, and gets the first response.
    pub fn call_once(&self, caller: Caller, name: &str, request: Value, key: Option<&str>) -> Result<Value> {
        let Some(key) = key.filter(|_| !matches!(caller, Caller::Stranger(_))).map(|key| format!("{name} {key}"))
        else {
            return self.call(caller, name, request);
        };
        let (mut recent, browser) = (lock(&self.recent_responses.0), caller.browser());
        let response = recent.iter().find(|it| (it.0, &it.1) == (browser, &key)).map(|it| it.2.clone());
        let response = response.unwrap_or_else(|| {
            let (response, mut own_count) = (Response::default(), 0);
            recent.push_front((browser, key, response.clone()));
            recent.retain(|it| {
                own_count += usize::from(it.0 == browser);
                it.0 != browser || own_count <= MAX_RESPONSES_OF_A_CALLER
            });
            recent.truncate(MAX_RESPONSES);
            response
        });
        drop(recent);
        response.get_or_init(|| self.call(caller, name, request)).clone()
    }
}
