//! The release feed that this build was configured with, and the installation of updates from it.

/// A release takes its settings only from its build, so that nothing on a player's machine can redirect its updates.
macro_rules! setting {
    ($name:literal) => {
        std::env::var($name)
            .ok()
            .filter(|_| cfg!(debug_assertions))
            .or(option_env!($name).map(String::from))
            .filter(|value| !value.is_empty())
    };
}

pub fn feed() -> Option<String> {
    setting!("TAVERNA_RELEASE_FEED")
}

/// Returns the public key that an installer's signature must match. Without a key, a desktop offers the release's web
/// page, as a phone does.
pub fn key() -> Option<String> {
    setting!("TAVERNA_RELEASE_KEY")
}

#[cfg(desktop)]
pub fn install(app: &tauri::AppHandle, version: &str) -> Result<(), Box<dyn std::error::Error>> {
    use tauri_plugin_updater::UpdaterExt;
    let (feed, key) = feed().zip(key()).ok_or("this build has no feed")?;
    let updater = app.updater_builder().endpoints(vec![feed.parse()?])?.pubkey(key).build()?;
    tauri::async_runtime::block_on(async {
        let update = updater.check().await?.filter(|it| it.version == version).ok_or("the feed has changed")?;
        update.download_and_install(|_, _| {}, || {}).await?;
        app.request_restart();
        Ok(())
    })
}
