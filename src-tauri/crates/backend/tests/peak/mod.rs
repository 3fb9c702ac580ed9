//! Measures the peak memory of a command. Linux reports the peak of a whole process, and the allocator keeps much of what
//! was freed, so each test that uses this has a binary of its own.
#![allow(dead_code, reason = "each binary uses a part of this")]

use std::{fs, path::Path, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use taverna_api::{Event, Result, caller::Caller};
use taverna_backend::{
    Backend, Platform,
    device::{EventSink, PreferenceStore},
};
use uuid::Uuid;

const MAX_MEGABYTES: u64 = 250;

struct StubPlatform;

impl PreferenceStore for StubPlatform {
    fn preference(&self, _: &str) -> Option<Value> {
        None
    }

    fn set_preference(&self, _: &str, _: Value) -> Result<()> {
        Ok(())
    }
}

impl EventSink for StubPlatform {
    fn publish(&self, _: Event) {}
}

/// Runs a command, and asserts that the process's peak memory during it is under the limit.
pub fn call_measured(backend: &Backend, case: &str, name: &str, request: Value) -> Result<Value> {
    call_within(MAX_MEGABYTES, backend, case, name, request)
}

pub fn call_within(megabytes: u64, backend: &Backend, case: &str, name: &str, request: Value) -> Result<Value> {
    fs::write("/proc/self/clear_refs", "5").unwrap();
    let response = backend.call(Caller::Owner, name, request);
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak: u64 = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    println!("{case}: {} MB", peak / 1024);
    assert!(peak / 1024 < megabytes, "{case} took {} MB", peak / 1024);
    response
}

/// Uploads a file, frees it, and returns the id of its import.
pub fn send_parts(backend: &Backend, command: &str, file: Vec<u8>) -> Uuid {
    const PART_BYTES: usize = 2 << 20;
    let import = Uuid::new_v4();
    for (index, part) in file.chunks(PART_BYTES).enumerate() {
        let part = json!({
            "import": import, "size": file.len(), "offset": index * PART_BYTES, "base64": STANDARD.encode(part),
        });
        backend.call(Caller::Owner, command, part).unwrap();
    }
    import
}

pub fn review(backend: &Backend, case: &str, file: Vec<u8>) -> Result<Value> {
    let import = send_parts(backend, "import_send", file);
    call_measured(backend, case, "import_review", json!({"import": import, "backup": null, "language": "en"}))
}

pub fn guest_backend(folder: &Path) -> Backend {
    let backend = Backend::new(folder.into(), Platform::new(Arc::new(StubPlatform)));
    backend.call(Caller::Owner, "session_guest", json!({})).unwrap();
    backend
}
