//! The window's own colour, which shows until the page is painted.

use tauri::window::Color;
use taverna_api::preferences::{Mode, Preferences};

const THEMES: &str = include_str!("../../ui/look/themes.css");

/// The `--bg` of the theme that the page will have.
pub fn colour(preferences: &Preferences, system: tauri::Theme) -> Option<Color> {
    let mode = match (preferences.mode, system) {
        (Mode::System, tauri::Theme::Light) => Mode::Light,
        (Mode::System, _) => Mode::Dark,
        (chosen, _) => chosen,
    };
    let (_, rules) = THEMES.split_once(&format!(r#"[data-theme="{}"][data-mode="{mode}"]"#, preferences.theme))?;
    let mut channels = rules.split_once("--bg: ")?.1.split([' ', ';']).map_while(|channel| channel.parse().ok());
    Some(Color(channels.next()?, channels.next()?, channels.next()?, u8::MAX))
}
