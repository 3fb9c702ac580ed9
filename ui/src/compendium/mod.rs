//! The compendium, which is shown as a page of its own or as a dialog over any other screen.

mod article;
mod features;
mod search;

use article::{ArticleDialog, ArticlePanel};
use gloo_events::{EventListener, EventListenerOptions};
use search::use_compendium_search;
use taverna_api::compendium::CompendiumSection;
use taverna_content::EntryRef;
use taverna_i18n::t;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Dialog, EmptyState, Icon, StateCallbacks, TopBar, lazy, use_lazy_part},
    play::Play,
    route::Route,
};

pub use article::article_renderer;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub back: Route,
}

#[component]
pub fn CompendiumPage(&PageProps { back }: &PageProps) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let (controls, results, ruleset) = use_compendium_search(None, false, open.set_callback().reform(Some));
    html! {
        <div class="screen">
            <TopBar title={t!(words, "compendium-title")} {back} />
            <main class="compendium">
                <div class="stack"><div class="stack compendium-controls">{ controls }</div>{ results }</div>
                if dom::is_wide() {
                    <aside class="compendium-side panel">
                        if let Some(entry) = (*open).clone() {
                            <ArticlePanel key={format!("{ruleset}/{entry}")} entry={entry.clone()} {ruleset} />
                        } else {
                            <EmptyState
                                icon="i-bookmarklet"
                                title={t!(words, "compendium-invitation")}
                                text={t!(words, "compendium-invitation-hint")}
                            />
                        }
                    </aside>
                } else if let Some(entry) = (*open).clone() {
                    <ArticleDialog {entry} {ruleset} onclose={open.sets(None)} />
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
    pub section: Option<CompendiumSection>,
    pub onclose: Callback<()>,
}

#[component]
pub fn CompendiumDialog(props: &DialogProps) -> Html {
    let props = props.clone();
    use_lazy_part(async move { lazy!(compendium, |props: DialogProps| <SearchDialog ..props />) }).unwrap_or_default()
}

#[component]
fn SearchDialog(DialogProps { play, section, onclose }: &DialogProps) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let (above, results, ruleset) = use_compendium_search(*section, false, open.set_callback().reform(Some));
    html! {
        <>
            <Dialog title={t!(words, "compendium-title")} testid="compendium" {above} {onclose}>{ results }</Dialog>
            if let Some(entry) = (*open).clone() {
                <ArticleDialog {entry} {ruleset} play={play.clone()} onclose={open.sets(None)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub section: CompendiumSection,
    pub onpick: Callback<EntryRef>,
    pub onclose: Callback<()>,
}

/// A dialog that picks an entry from one section of the compendium, and then closes.
#[component]
pub fn EntryPicker(PickerProps { section, onpick, onclose }: &PickerProps) -> Html {
    let (words, onpick, close) = (use_words(), onpick.clone(), onclose.clone());
    let pick = Callback::from(move |entry| {
        onpick.emit(entry);
        close.emit(());
    });
    let (above, results, _) = use_compendium_search(Some(*section), true, pick);
    html! { <Dialog title={words.name_of(*section)} testid="picker" {above} {onclose}>{ results }</Dialog> }
}

#[derive(PartialEq, Properties)]
pub struct LauncherProps {
    /// Whether the launcher listens for Ctrl+K or Cmd+K instead of showing a button.
    #[prop_or_default]
    pub shortcut_only: bool,
    /// Whether the button is only an icon, for use in a top bar.
    #[prop_or_default]
    pub as_icon: bool,
}

/// Opens the compendium over a screen that has no hero.
#[component]
pub fn CompendiumLauncher(&LauncherProps { shortcut_only, as_icon }: &LauncherProps) -> Html {
    let (words, open) = (use_words(), use_state(|| false));
    let set_open = use_callback(open.setter(), |on, open| open.set(on));
    use_effect_with(set_open.clone(), move |set_open| {
        let set_open = set_open.clone();
        let listener = dom::document().filter(|_| shortcut_only).map(|document| {
            EventListener::new_with_options(
                &document,
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let key = event.dyn_ref::<KeyboardEvent>().filter(|it| it.ctrl_key() || it.meta_key());
                    if let Some(key) = key.filter(|it| it.key().eq_ignore_ascii_case("k")) {
                        key.prevent_default();
                        set_open.emit(true);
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
                    onclick={set_open.reform(|_| true)}
                >
                    <Icon name="search" />
                </button>
            } else if !shortcut_only {
                <button class="link look-up" data-testid="look-up" onclick={set_open.reform(|_| true)}>
                    <Icon name="search" />{ t!(words, "compendium-title") }
                </button>
            }
            if *open { <CompendiumDialog onclose={set_open.reform(|()| false)} /> }
        </>
    }
}
