//! The compendium: a page of its own, and a dialog over any other screen.

mod article;
mod features;
mod finder;
mod prose;

use article::{ArticleDialog, Reading};
use finder::use_finder;
use gloo_events::{EventListener, EventListenerOptions};
pub use prose::Prose;
use taverna_api::{compendium::Shelf, content::EntryRef};
use taverna_locales::t;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    kit::{Blank, Dialog, Icon, Sets, TopBar, apart, dom, use_part},
    link::use_words,
    route::Route,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub back: Route,
}

#[component]
pub fn CompendiumPage(&PageProps { back }: &PageProps) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let (controls, results) = use_finder(None, false, open.setting().reform(Some));
    html! {
        <div class="screen">
            <TopBar title={t!(words, "compendium-title")} {back} />
            <main class="compendium">
                <div class="stack"><div class="stack compendium-controls">{ controls }</div>{ results }</div>
                if dom::is_wide() {
                    <aside class="compendium-side panel">
                        if let Some(entry) = (*open).clone() {
                            <Reading key={entry.to_string()} entry={entry.clone()} />
                        } else {
                            <Blank
                                icon="i-bookmarklet"
                                title={t!(words, "compendium-invitation")}
                                text={t!(words, "compendium-invitation-hint")}
                            />
                        }
                    </aside>
                } else if let Some(entry) = (*open).clone() {
                    <ArticleDialog {entry} onclose={open.sets(None)} />
                }
            </main>
        </div>
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct DialogProps {
    /// The hero to whom a result can be added.
    #[prop_or_default]
    pub play: Option<Play>,
    #[prop_or_default]
    pub shelf: Option<Shelf>,
    pub onclose: Callback<()>,
}

#[component]
pub fn CompendiumDialog(props: &DialogProps) -> Html {
    let props = props.clone();
    use_part(async move { apart!(compendium, |props: DialogProps| <Finding ..props />) }).unwrap_or_default()
}

#[component]
fn Finding(DialogProps { play, shelf, onclose }: &DialogProps) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let (above, results) = use_finder(*shelf, false, open.setting().reform(Some));
    html! {
        <>
            <Dialog title={t!(words, "compendium-title")} testid="compendium" {above} {onclose}>{ results }</Dialog>
            if let Some(entry) = (*open).clone() {
                <ArticleDialog {entry} play={play.clone()} onclose={open.sets(None)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub shelf: Shelf,
    pub onpick: Callback<EntryRef>,
    pub onclose: Callback<()>,
}

/// It closes once an entry is picked.
#[component]
pub fn EntryPicker(PickerProps { shelf, onpick, onclose }: &PickerProps) -> Html {
    let (words, onpick, close) = (use_words(), onpick.clone(), onclose.clone());
    let pick = Callback::from(move |entry| {
        onpick.emit(entry);
        close.emit(());
    });
    let (above, results) = use_finder(Some(*shelf), true, pick);
    html! { <Dialog title={words.of(*shelf)} testid="picker" {above} {onclose}>{ results }</Dialog> }
}

#[derive(PartialEq, Properties)]
pub struct LookUpProps {
    /// Whether it is Ctrl K, and nothing to tap.
    #[prop_or_default]
    pub by_key: bool,
    /// For a top bar.
    #[prop_or_default]
    pub as_icon: bool,
}

/// Opens the compendium over a screen that has no hero.
#[component]
pub fn LookUp(&LookUpProps { by_key, as_icon }: &LookUpProps) -> Html {
    let (words, open) = (use_words(), use_state(|| false));
    let show = use_callback(open.setter(), |on, open| open.set(on));
    use_effect_with(show.clone(), move |show| {
        let show = show.clone();
        let listener = dom::document().filter(|_| by_key).map(|document| {
            EventListener::new_with_options(
                &document,
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let key = event.dyn_ref::<KeyboardEvent>().filter(|it| it.ctrl_key() || it.meta_key());
                    if let Some(key) = key.filter(|it| it.key().eq_ignore_ascii_case("k")) {
                        key.prevent_default();
                        show.emit(true);
                    }
                },
            )
        });
        move || drop(listener)
    });
    html! {
        <>
            if as_icon {
                <button
                    class="icon-btn"
                    aria-label={t!(words, "compendium-title")}
                    data-testid="look-up"
                    onclick={show.reform(|_| true)}
                >
                    <Icon name="search" />
                </button>
            } else if !by_key {
                <button class="link look-up" data-testid="look-up" onclick={show.reform(|_| true)}>
                    <Icon name="search" />{ t!(words, "compendium-title") }
                </button>
            }
            if *open { <CompendiumDialog onclose={show.reform(|()| false)} /> }
        </>
    }
}
