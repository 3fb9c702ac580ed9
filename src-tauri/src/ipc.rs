//! Passes commands from the webview to the backend, and events from the backend to the webview.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use serde_json::Value;
use tauri::{
    Manager, State, Webview,
    ipc::{Channel, Invoke, InvokeBody},
};
use taverna_api::{Event, caller::Caller};
use taverna_backend::Backend;

/// The event channel of each webview, by its label, so that a reloaded page replaces the old page's channel.
#[derive(Default)]
pub struct Listeners(Mutex<HashMap<String, Channel<Event>>>);

impl Listeners {
    pub fn publish(&self, event: &Event) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, channel| channel.send(event.clone()).is_ok());
    }
}

#[tauri::command]
fn listen(webview: Webview, listeners: State<Listeners>, channel: Channel<Event>) {
    listeners.0.lock().unwrap_or_else(PoisonError::into_inner).insert(webview.label().to_owned(), channel);
}

/// Each row of the command table is a Tauri command of the same name, whose arguments are `request` and, for a
/// change, `key`. Tauri has checked the name against the capability by now.
pub fn handle(invoke: Invoke) -> bool {
    let name = invoke.message.command().to_owned();
    if name == "listen" {
        let handler: fn(Invoke) -> bool = tauri::generate_handler![listen];
        return handler(invoke);
    }
    let argument = |name: &str| match invoke.message.payload() {
        InvokeBody::Json(arguments) => arguments.get(name).cloned().unwrap_or_default(),
        InvokeBody::Raw(_) => Value::Null,
    };
    let (request, key) = (argument("request"), argument("key"));
    let backend = Arc::clone(&invoke.message.webview_ref().state::<Arc<Backend>>());
    tauri::async_runtime::spawn_blocking(move || {
        invoke.resolver.respond(backend.call_once(Caller::Owner, &name, request, key.as_str()).map_err(Into::into));
    });
    true
}
