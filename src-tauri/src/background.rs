//! The window's background colour, which shows until the page is painted.

use tauri::window::Color;
use taverna_api::preferences::{ColourMode, Preferences};

const THEMES: &str = include_str!("../../ui/look/themes.css");

/// Returns the `--bg` colour of the theme that the page will have.
pub fn colour(preferences: &Preferences, system: tauri::Theme) -> Option<Color> {
    let mode = match (preferences.mode, system) {
        (ColourMode::System, tauri::Theme::Light) => ColourMode::Light,
        (ColourMode::System, _) => ColourMode::Dark,
        (chosen, _) => chosen,
    };
    let (_, rules) = THEMES.split_once(&format!(r#"[data-theme="{}"][data-mode="{mode}"]"#, preferences.theme))?;
    let mut channels = rules.split_once("--bg: ")?.1.split([' ', ';']).map_while(|channel| channel.parse().ok());
    Some(Color(channels.next()?, channels.next()?, channels.next()?, u8::MAX))
}
