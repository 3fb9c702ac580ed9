//! Gives the table's server the UI that is embedded in the program.

use tauri::AppHandle;
use taverna_server::UiFiles;

pub struct EmbeddedUi(pub AppHandle);

impl UiFiles for EmbeddedUi {
    fn names(&self) -> Vec<String> {
        self.0.asset_resolver().iter().map(|(path, _)| path.trim_start_matches('/').to_owned()).collect()
    }

    /// The resolver's `get` would change the page for the webview, so the file is found in its list.
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let resolver = self.0.asset_resolver();
        let found = resolver.iter().find(|(path, _)| path.trim_start_matches('/') == name);
        found.map(|(_, bytes)| bytes.into_owned())
    }
}
