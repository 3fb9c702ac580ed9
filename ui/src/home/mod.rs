use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Arch, EmbossedIcon, Flourish, Icon, NavLink, RingedIcon},
    route::Route,
    settings::UpdateOffer,
};

#[component]
pub fn Home() -> Html {
    let words = use_words();
    let links = [
        (Route::Heroes, "door-heroes", "i-barbute", t!(words, "roster-title"), t!(words, "door-heroes-hint")),
        (Route::Creator, "door-forge", "i-anvil-impact", t!(words, "door-forge"), t!(words, "door-forge-hint")),
        (Route::Lobby, "door-table", "i-round-table", t!(words, "live-title"), t!(words, "door-table-hint")),
        (
            Route::QuickSheet,
            "door-quick-sheet",
            "i-scroll-quill",
            t!(words, "quick-title"),
            t!(words, "door-quick-hint"),
        ),
        (Route::Trivia, "door-trivia", "i-greek-sphinx", t!(words, "trivia-title"), t!(words, "door-trivia-hint")),
        (Route::Arena, "door-arena", "i-crossed-swords", t!(words, "arena-title"), t!(words, "door-arena-hint")),
    ];
    html! {
        <main class="home">
            <RingedIcon name="i-beer-stein" />
            <h1 class="wordmark">{ t!(words, "app-name") }</h1>
            <Flourish />
            <p class="tale">{ t!(words, "home-tale") }</p>
            <NavLink class="cta" to={Route::Heroes} testid="enter">
                <i class="cta-halo" />{ t!(words, "home-enter") }
            </NavLink>
            <nav class="doors" aria-label={t!(words, "home-doors")}>
                for (to, testid, name, title, hint) in links {
                    <NavLink class="door niche tilt" {to} {testid}>
                        <Arch /><EmbossedIcon {name} /><b>{ title }</b><span>{ hint }</span>
                    </NavLink>
                }
            </nav>
            <NavLink class="search home-search" to={Route::Compendium} testid="door-compendium">
                <Icon name="search" /><b>{ t!(words, "compendium-title") }</b>
                <span>{ t!(words, "door-compendium-hint") }</span>
            </NavLink>
            <NavLink
                class="icon-btn home-settings"
                to={Route::Settings}
                label={t!(words, "settings-title")}
                testid="door-settings"
            >
                <Icon name="i-cog" />
            </NavLink>
            <UpdateOffer />
        </main>
    }
}
