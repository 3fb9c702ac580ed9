//! A sheet's keyboard shortcuts. They do nothing while a dialog is open or a field has the focus.

use gloo_events::{EventListener, EventListenerOptions};
use strum::VariantArray;
use taverna_api::{
    action::{Action, Test},
    hero::Intent,
};
use taverna_i18n::t;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Dialog, StatCell},
    play::{Play, PlayProps, SheetPanel},
    route::{Route, Tab},
};

#[hook]
pub fn use_shortcuts(play: Option<Play>) {
    let navigator = use_navigator();
    use_effect_with(play, move |play| {
        let listener = dom::document().zip(play.clone()).zip(navigator).map(|((document, play), navigator)| {
            EventListener::new_with_options(
                &document.clone(),
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key()) else { return };
                    let typing = key
                        .target_dyn_into::<Element>()
                        .is_some_and(|it| it.matches("input, textarea, select") == Ok(true));
                    let covered = document.query_selector("dialog[open]").is_ok_and(|it| it.is_some());
                    if !typing && !covered && handle_key(&play, &navigator, key).is_some() {
                        key.prevent_default();
                    }
                },
            )
        });
        move || drop(listener)
    });
}

fn handle_key(play: &Play, navigator: &Navigator, key: &KeyboardEvent) -> Option<()> {
    let roll = |test| play.send(Intent::Do(Action::Roll { test, edge: play.edge }));
    match (key.ctrl_key() || key.meta_key(), &*key.key().to_lowercase()) {
        (true, "z") if !key.shift_key() => play.send(Intent::Undo),
        (true, "z" | "y") => play.send(Intent::Redo),
        (true, "k") => play.show(Some(SheetPanel::Compendium(None))),
        (true, _) => return None,
        _ if key.repeat() => return None,
        (_, "a") => roll(Test::Attack(play.sheet().attacks.first()?.id)),
        (_, "d") => play.show(Some(SheetPanel::Keypad { healing: false })),
        (_, "c") => play.show(Some(SheetPanel::Keypad { healing: true })),
        (_, "n") => play.send(Intent::Do(Action::NewTurn)),
        (_, "i") => play.toggle_inspiration(),
        (_, "h") => play.show(Some(SheetPanel::History)),
        (_, "j") => play.show(Some(SheetPanel::QuickNote)),
        (_, "f") => dom::toggle_full_screen(),
        (_, "?") => play.show(Some(SheetPanel::Shortcuts)),
        (_, digit) => {
            let tab = *Tab::VARIANTS.get(digit.parse::<usize>().ok()?.checked_sub(1)?)?;
            navigator.replace(&Route::Hero { id: play.view.id, tab });
        }
    }
    Some(())
}

#[component]
pub fn ShortcutsDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, tabs) = (use_words(), format!("1–{}", Tab::VARIANTS.len()));
    let keys = [
        (&*tabs, t!(words, "sheet-tabs")),
        ("A", t!(words, "shortcuts-attack")),
        ("D", t!(words, "life-damage")),
        ("C", t!(words, "life-heal")),
        ("N", t!(words, "turn-new")),
        ("I", t!(words, "rule-inspiration")),
        ("H", t!(words, "history-title")),
        ("J", t!(words, "journal-quick-note")),
        ("F", t!(words, "menu-full-screen")),
        ("Ctrl K", t!(words, "compendium-title")),
        ("Ctrl Z", t!(words, "history-undo")),
        ("Ctrl Y", t!(words, "history-redo")),
        ("?", t!(words, "shortcuts-title")),
    ];
    html! {
        <Dialog title={t!(words, "shortcuts-title")} testid="shortcuts-dialog" onclose={play.closes()}>
            <dl class="ledger">
                for (key, label) in keys { <StatCell {label}><kbd class="plate">{ key }</kbd></StatCell> }
            </dl>
        </Dialog>
    }
}
