//! Keeps each caller's unfinished import apart from the others'.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use taverna_api::{caller::Caller, ids::BrowserId, live::campaign::MAX_SEATS};
use taverna_core::{files::importing::PendingImport, lock};

#[derive(Default)]
pub(crate) struct PendingImports {
    owner: Arc<PendingImport>,
    /// The newest is first. An abandoned import is freed once enough others have started.
    browsers: Mutex<VecDeque<(BrowserId, Arc<PendingImport>)>>,
}

impl PendingImports {
    pub fn of(&self, caller: Caller) -> Arc<PendingImport> {
        let Some(browser) = caller.browser() else { return self.owner.clone() };
        let mut browsers = lock(&self.browsers);
        browsers.iter().find(|(id, _)| *id == browser).map(|(_, pending)| pending.clone()).unwrap_or_else(|| {
            let pending = Arc::<PendingImport>::default();
            browsers.truncate(MAX_SEATS - 1);
            browsers.push_front((browser, pending.clone()));
            pending
        })
    }
}
