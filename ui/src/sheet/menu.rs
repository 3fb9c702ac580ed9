//! What does not fit in the header.

use taverna_locales::t;
use yew::prelude::*;

use super::{Panel, PlayProps};
use crate::{
    kit::{Dialog, Go, Icon, dom},
    link::use_words,
    route::Route,
    settings::PlaySettings,
};

#[component]
pub fn Menu(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let experience = play.sheet().experience;
    let earned = experience.points.is_some() && experience.can_level_up;
    let opens = |panel, class: &'static str, testid: &'static str, icon: &'static str, text: String| {
        html! { <button {class} data-testid={testid} onclick={play.opens(panel)}><Icon name={icon} />{ text }</button> }
    };
    let full_screen = play.callback(|play| {
        play.show(None);
        dom::toggle_full_screen();
    });
    let level = if earned { t!(words, "progress-level-up") } else { t!(words, "menu-level") };
    html! {
        <Dialog title={t!(words, "menu-title")} testid="menu-dialog" onclose={play.closes()}>
            <div class="pair" data-arrows="">
                { opens(Panel::History, "btn", "history", "history", t!(words, "history-title")) }
                { opens(Panel::Progress, if earned { "btn btn-tone" } else { "btn" }, "progress", "i-upgrade", level) }
                { opens(Panel::Compendium(None), "btn", "menu-compendium", "search", t!(words, "compendium-title")) }
                { opens(Panel::Grant, "btn", "menu-grant", "i-round-star", t!(words, "grant-title")) }
                { opens(Panel::Tour, "btn", "tour", "i-compass", t!(words, "tour-replay")) }
                <Go class="btn" to={Route::HeroForge { id: play.view.id }} testid="menu-forge">
                    <Icon name="i-anvil-impact" />{ t!(words, "forge-title") }
                </Go>
                { opens(Panel::Export, "btn", "export", "i-scroll-quill", t!(words, "files-export")) }
                { opens(Panel::Share, "btn", "share", "i-share", t!(words, "share-title")) }
                <Go class="btn" to={Route::Lobby} testid="menu-table">
                    <Icon name="i-round-table" />{ t!(words, "live-title") }
                </Go>
                <Go class="btn" to={Route::Settings}><Icon name="i-cog" />{ t!(words, "settings-title") }</Go>
                if dom::can_fill_screen() {
                    <button class="btn" data-testid="full-screen" onclick={full_screen}>
                        <Icon name="i-expand" />{ t!(words, "menu-full-screen") }
                    </button>
                }
                { opens(Panel::Shortcuts, "btn wide", "shortcuts", "i-keyboard", t!(words, "shortcuts-title")) }
            </div>
            <PlaySettings />
        </Dialog>
    }
}
