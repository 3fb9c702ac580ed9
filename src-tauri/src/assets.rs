//! Serves the UI's embedded files without keeping them in the process's memory. The webview has its own copy of each,
//! and Linux would otherwise leave some 10 MB of the program mapped for as long as it runs.

use std::borrow::Cow;

use tauri::{
    Assets, Context, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

/// A multiple of every page size that Linux uses.
const PAGE_BYTES: usize = 64 << 10;

struct ReleasedAssets(Box<dyn Assets<Wry>>);

pub fn release_after_serving(mut context: Context) -> Context {
    context.assets = Box::new(ReleasedAssets(context.assets));
    context
}

impl Assets<Wry> for ReleasedAssets {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let copy = self.0.get(key)?.into_owned();
        // Reading one file also maps its neighbours.
        for (_, bytes) in self.0.iter() {
            if let Cow::Borrowed(embedded) = bytes {
                unmap(embedded);
            }
        }
        Some(copy.into())
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        self.0.iter()
    }

    fn csp_hashes(&self, html_path: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        self.0.csp_hashes(html_path)
    }
}

#[expect(unsafe_code, reason = "madvise has no safe wrapper")]
fn unmap(embedded: &[u8]) {
    let aligned = embedded.get(embedded.as_ptr().align_offset(PAGE_BYTES)..).unwrap_or_default();
    let length = aligned.len() / PAGE_BYTES * PAGE_BYTES;
    if length > 0 {
        // SAFETY: The range lies within one file that `include_bytes!` put in the program's read-only data. The kernel
        // reads such pages from the program's file again when they are next touched, so their content does not change.
        unsafe { libc::madvise(aligned.as_ptr().cast_mut().cast(), length, libc::MADV_DONTNEED) };
    }
}
