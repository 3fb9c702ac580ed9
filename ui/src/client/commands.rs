//! Calls the backend's commands. `page/host.js` is the transport.

use std::cell::LazyCell;

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{UnboundedSender, unbounded},
    future::LocalBoxFuture,
};
use taverna_api::{Error, Result, command::Command, ids::ActionId};
use uuid::Uuid;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::flush::run_and_flush;

#[wasm_bindgen(js_namespace = tavernaHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn call(command: &str, request: &str, key: Option<String>) -> std::result::Result<JsValue, JsValue>;
}

thread_local! {
    static QUEUE: LazyCell<UnboundedSender<LocalBoxFuture<'static, ()>>> = LazyCell::new(|| {
        let (sender, receiver) = unbounded();
        spawn_local(receiver.for_each(run_and_flush));
        sender
    });
}

pub fn new_action_id() -> ActionId {
    ActionId(Uuid::new_v4())
}

/// Sends a command that only reads. Reads are not queued, since they need not wait for one another.
pub fn send_query<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    spawn_local(run_and_flush(async move { then(call_command(&request).await) }));
}

/// Sends a command that changes something. Changes reach the backend one at a time, in the order they were made. Each
/// has a key, by which the backend recognises a request that the transport has repeated.
pub fn send<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    enqueue(async move { then(call_with_key(&request, Some(Uuid::new_v4())).await) }.boxed_local());
}

/// Like [`send`], for a request with an action id. The backend applies an id only once, so the request is safely sent
/// once more if it or its response is lost.
pub fn send_with_retry<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    send_deferred(|| request, then);
}

/// Like [`send_with_retry`], for a request that depends on earlier responses. The request is built only when it reaches
/// the front of the queue.
pub fn send_deferred<C: Command + 'static>(
    make_request: impl FnOnce() -> C + 'static,
    then: impl FnOnce(Result<C::Response>) + 'static,
) {
    let job = async move {
        let request = make_request();
        then(match call_command(&request).await {
            Err(Error::Unreachable { .. }) => call_command(&request).await,
            response => response,
        });
    };
    enqueue(job.boxed_local());
}

/// Runs `then` once the backend has responded to every change sent so far.
pub fn after_changes(then: impl FnOnce() + 'static) {
    enqueue(async move { then() }.boxed_local());
}

fn enqueue(job: LocalBoxFuture<'static, ()>) {
    // The receiver lives as long as the page.
    QUEUE.with(|queue| drop(queue.unbounded_send(job)));
}

/// The async form of [`send_query`].
pub async fn call_command<C: Command>(request: &C) -> Result<C::Response> {
    call_with_key(request, None).await
}

async fn call_with_key<C: Command>(request: &C, key: Option<Uuid>) -> Result<C::Response> {
    let request = serde_json::to_string(request).map_err(|error| Error::Internal { detail: error.to_string() })?;
    let response = call(C::NAME, &request, key.map(|it| it.to_string())).await.map_err(|thrown| {
        let message = thrown.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
        Error::Unreachable { detail: message.or_else(|| thrown.as_string()).unwrap_or_default() }
    })?;
    // The browser has parsed the JSON. Reading its objects takes far less wasm than parsing the text again would.
    serde_wasm_bindgen::from_value(response).map_err(|error| Error::Internal { detail: error.to_string() })?
}
