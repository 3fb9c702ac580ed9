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
use taverna_api::{Error, Event, caller::Caller};
use taverna_backend::Backend;

use crate::screen::caller_of;

/// The event channel of each webview, by its label, so that a reloaded page replaces the old page's channel.
#[derive(Default)]
pub struct Listeners(Mutex<HashMap<String, (Caller, Channel<Event>)>>);

impl Listeners {
    pub fn publish(&self, event: &Event) {
        let mut listeners = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        listeners.retain(|_, (caller, channel)| !caller.is_in(event.audience()) || channel.send(event.clone()).is_ok());
    }
}

#[tauri::command]
fn listen(webview: Webview, listeners: State<Listeners>, channel: Channel<Event>) {
    if let Some(caller) = caller_of(webview.app_handle(), webview.label()) {
        listeners
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(webview.label().to_owned(), (caller, channel));
    }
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
    let webview = invoke.message.webview_ref();
    let (backend, caller) =
        (Arc::clone(&webview.state::<Arc<Backend>>()), caller_of(webview.app_handle(), webview.label()));
    tauri::async_runtime::spawn_blocking(move || {
        let result = caller.ok_or(Error::Forbidden).and_then(|it| backend.call_once(it, &name, request, key.as_str()));
        invoke.resolver.respond(result.map_err(Into::into));
    });
    true
}
