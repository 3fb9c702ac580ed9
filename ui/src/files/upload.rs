//! Handing a file to the backend, a part at a time, so that the page never holds it whole.

use base64::{Engine, engine::general_purpose::STANDARD};
use futures::channel::oneshot;
use taverna_api::{
    Result,
    files::{FILE_START, FileFault, SendPart},
    ids::ActionId,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::link;

const PART: u32 = 2 << 20;

/// `sent` is told the share that has gone, from 0 to 1.
pub(super) async fn upload(file: &File, import: ActionId, sent: impl Fn(f64)) -> Result<()> {
    // A file past what this can count is past every limit too.
    let (size, mut offset) = (file.size() as u32, 0_u32);
    loop {
        let end = offset.saturating_add(if offset == 0 { FILE_START } else { PART }).min(size);
        let part = file.slice_with_f64_and_f64(offset.into(), end.into()).map_err(|_| FileFault::Unreadable)?;
        let bytes = JsFuture::from(part.array_buffer()).await.map_err(|_| FileFault::Unreadable)?;
        let base64 = STANDARD.encode(js_sys::Uint8Array::new(&bytes).to_vec());
        let (answer, answered) = oneshot::channel();
        link::send_surely(SendPart { import, size, offset, base64 }, move |result| drop(answer.send(result)));
        answered.await.map_err(|_| FileFault::Stale)??;
        if end == size {
            return Ok(());
        }
        offset = end;
        sent(f64::from(end) / f64::from(size));
    }
}
