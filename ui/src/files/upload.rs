//! Uploads a file to the backend one part at a time, so that the page never holds all of it in memory.

use base64::{Engine, engine::general_purpose::STANDARD};
use futures::channel::oneshot;
use taverna_api::{
    Result,
    command::Command,
    files::{FILE_HEAD_BYTES, FileError, SendFilePart},
    ids::ActionId,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::client;

const PART_BYTES: u32 = 2 << 20;

/// Uploads the file, each part in a `request`. `onprogress` receives the fraction that has been sent, from 0 to 1.
pub async fn upload<C: Command<Response = ()> + 'static>(
    file: &File,
    import: ActionId,
    request: fn(SendFilePart) -> C,
    onprogress: impl Fn(f64),
) -> Result<()> {
    // The cast saturates, and a file too large for a `u32` is over every size limit anyway.
    let (size, mut offset) = (file.size() as u32, 0_u32);
    loop {
        let end = offset.saturating_add(if offset == 0 { FILE_HEAD_BYTES } else { PART_BYTES }).min(size);
        let part = file.slice_with_f64_and_f64(offset.into(), end.into()).map_err(|_| FileError::Unreadable)?;
        let bytes = JsFuture::from(part.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
        let base64 = STANDARD.encode(js_sys::Uint8Array::new(&bytes).to_vec());
        let (sender, receiver) = oneshot::channel();
        client::send_with_retry(request(SendFilePart { import, size, offset, base64 }), move |result| {
            drop(sender.send(result))
        });
        receiver.await.map_err(|_| FileError::Stale)??;
        if end == size {
            return Ok(());
        }
        offset = end;
        onprogress(f64::from(end) / f64::from(size));
    }
}
