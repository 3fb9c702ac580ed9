//! The sheet's menu, which holds the commands that do not fit in the header.

use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::{dom, host::is_browser_seat},
    client::use_words,
    kit::{Dialog, Icon, NavLink},
    play::{PlayProps, SheetPanel},
    route::Route,
    settings::PlaySettings,
};

#[component]
pub fn SheetMenu(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let experience = play.sheet().experience;
    let level_earned = experience.points.is_some() && experience.can_level_up;
    let button = |panel, class: &'static str, testid: &'static str, icon: &'static str, text: String| {
        html! { <button {class} data-testid={testid} onclick={play.opens(panel)}><Icon name={icon} />{ text }</button> }
    };
    let full_screen = play.callback(|play| {
        play.show(None);
        dom::toggle_full_screen();
    });
    let level = if level_earned { t!(words, "progress-level-up") } else { t!(words, "menu-level") };
    let level_class = if level_earned { "btn btn-tone" } else { "btn" };
    html! {
        <Dialog title={t!(words, "menu-title")} testid="menu-dialog" onclose={play.closes()}>
            <div class="pair" data-arrows="">
                { button(SheetPanel::History, "btn", "history", "history", t!(words, "history-title")) }
                { button(SheetPanel::Progress, level_class, "progress", "i-upgrade", level) }
                { button(
                    SheetPanel::Compendium(None), "btn", "menu-compendium", "search", t!(words, "compendium-title"),
                ) }
                { button(SheetPanel::Grant, "btn", "menu-grant", "i-round-star", t!(words, "grant-title")) }
                { button(SheetPanel::Tour, "btn", "tour", "i-compass", t!(words, "tour-replay")) }
                if !is_browser_seat() {
                    <NavLink class="btn" to={Route::HeroForge { id: play.view.id }} testid="menu-forge">
                        <Icon name="i-anvil-impact" />{ t!(words, "forge-title") }
                    </NavLink>
                }
                { button(SheetPanel::Export, "btn", "export", "i-scroll-quill", t!(words, "files-export")) }
                if is_browser_seat() {
                    <NavLink class="btn" to={Route::Heroes} testid="menu-table">
                        <Icon name="i-round-table" />{ t!(words, "browser-place") }
                    </NavLink>
                } else {
                    { button(SheetPanel::Share, "btn", "share", "i-share", t!(words, "share-title")) }
                    <NavLink class="btn" to={Route::Lobby} testid="menu-table">
                        <Icon name="i-round-table" />{ t!(words, "live-title") }
                    </NavLink>
                }
                <NavLink class="btn" to={Route::Settings}><Icon name="i-cog" />{ t!(words, "settings-title") }</NavLink>
                if dom::supports_full_screen() {
                    <button class="btn" data-testid="full-screen" onclick={full_screen}>
                        <Icon name="i-expand" />{ t!(words, "menu-full-screen") }
                    </button>
                }
                { button(SheetPanel::Shortcuts, "btn wide", "shortcuts", "i-keyboard", t!(words, "shortcuts-title")) }
            </div>
            <PlaySettings />
        </Dialog>
    }
}
