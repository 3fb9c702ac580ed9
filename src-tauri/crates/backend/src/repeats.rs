//! A change counts once, even if its transport sends it again by itself. A browser does so when a connection drops
//! before the answer, and Tauri when its first way to the backend fails.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock},
};

use serde_json::Value;
use taverna_api::{Result, command::Caller};

use crate::{Backend, lock};

/// A window sends one change at a time, so a repeat is of one of the latest.
const REMEMBERED: usize = 8;

type Answer = Arc<OnceLock<Result<Value>>>;

#[derive(Default)]
pub(crate) struct Answered(Mutex<VecDeque<(String, Answer)>>);

impl Backend {
    /// Like [`Self::call`], but a request with a key that was seen gets the first one's answer, and is not run.
    pub fn call_once(&self, caller: Caller, name: &str, request: Value, key: Option<&str>) -> Result<Value> {
        let Some(key) = key.map(|key| format!("{name} {key}")) else { return self.call(caller, name, request) };
        let mut latest = lock(&self.answered.0);
        let answer = latest.iter().find(|(other, _)| *other == key).map(|(_, answer)| answer.clone());
        let answer = answer.unwrap_or_else(|| {
            let answer = Answer::default();
            latest.truncate(REMEMBERED - 1);
            latest.push_front((key, answer.clone()));
            answer
        });
        drop(latest);
        answer.get_or_init(|| self.call(caller, name, request)).clone()
    }
}
