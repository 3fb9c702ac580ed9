//! Calling the command table. `page/host.js` is the transport.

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

use crate::kit::prompt::drawn;

#[wasm_bindgen(js_namespace = tavernaHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn call(command: &str, request: &str, key: Option<String>) -> std::result::Result<JsValue, JsValue>;
}

thread_local! {
    static QUEUE: LazyCell<UnboundedSender<LocalBoxFuture<'static, ()>>> = LazyCell::new(|| {
        let (sender, receiver) = unbounded();
        spawn_local(receiver.for_each(drawn));
        sender
    });
}

pub fn new_action_id() -> ActionId {
    ActionId(Uuid::new_v4())
}

/// For reads, which need not wait for one another.
pub fn ask<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    spawn_local(drawn(async move { then(exchange(&request).await) }));
}

/// For changes: they reach the backend one at a time, in the order tapped. Each has a key, by which the backend
/// knows one that the transport has repeated.
pub fn send<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    enqueue(async move { then(exchange_as(&request, Some(Uuid::new_v4())).await) }.boxed_local());
}

/// Like [`send`], for a request with an action id. The backend applies an id once, so one that is lost on the way
/// there or back can safely be sent again.
pub fn send_surely<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Response>) + 'static) {
    send_in_turn(|| request, then);
}

/// Likewise, for a request that hangs on the answers before it, and so is made only when its turn comes.
pub fn send_in_turn<C: Command + 'static>(
    make: impl FnOnce() -> C + 'static,
    then: impl FnOnce(Result<C::Response>) + 'static,
) {
    let job = async move {
        let request = make();
        then(match exchange(&request).await {
            Err(Error::Unreachable { .. }) => exchange(&request).await,
            answer => answer,
        });
    };
    enqueue(job.boxed_local());
}

/// Runs once every change sent so far has been answered.
pub fn after_changes(then: impl FnOnce() + 'static) {
    enqueue(async move { then() }.boxed_local());
}

fn enqueue(job: LocalBoxFuture<'static, ()>) {
    // The receiver lives as long as the page.
    QUEUE.with(|queue| drop(queue.unbounded_send(job)));
}

/// [`ask`], for what is already asynchronous.
pub async fn exchange<C: Command>(request: &C) -> Result<C::Response> {
    exchange_as(request, None).await
}

async fn exchange_as<C: Command>(request: &C, key: Option<Uuid>) -> Result<C::Response> {
    let garbled = |error: serde_json::Error| Error::Internal { detail: error.to_string() };
    let request = serde_json::to_string(request).map_err(garbled)?;
    let answer = call(C::NAME, &request, key.map(|it| it.to_string())).await.map_err(|thrown| {
        let message = thrown.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
        Error::Unreachable { detail: message.or_else(|| thrown.as_string()).unwrap_or_default() }
    })?;
    serde_json::from_str(&answer.as_string().unwrap_or_default()).map_err(garbled)?
}
