//! The hero list's dialogs: a hero's menu, and the bin.

use taverna_api::{
    creator::MAX_NAME,
    roster::{CopyHero, EmptyBin, HeroCard},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_failures, use_words},
    kit::{Dialog, EmptyBinButton, Icon, NavLink, Picture, RaceAndClasses, hero_icon_and_style},
    route::Route,
};

/// The number of characters reserved in a copy's name for the word that marks it as a copy.
const COPY_LABEL_CHARS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct HeroMenuProps {
    pub hero: HeroCard,
    pub onbin: Callback<()>,
    pub onexport: Callback<()>,
    pub onconvert: Callback<()>,
    pub onclose: Callback<()>,
}

#[component]
pub fn HeroMenu(HeroMenuProps { hero, onbin, onexport, onconvert, onclose }: &HeroMenuProps) -> Html {
    let (words, failures, id) = (use_words(), use_failures(), *use_state(client::new_action_id));
    let name: String = hero.identity.name.chars().take(MAX_NAME as usize - COPY_LABEL_CHARS).collect();
    let (request, close) =
        (CopyHero { id, hero: hero.id, name: t!(words, "roster-copy-name", name = name) }, onclose.clone());
    let copy = move |_| {
        let (failures, close) = (failures.clone(), close.clone());
        client::send_with_retry(request.clone(), move |result| {
            failures.check(result).into_iter().for_each(|_| close.emit(()))
        });
    };
    html! {
        <Dialog title={hero.identity.name.clone()} testid="hero-menu" {onclose}>
            <div class="stack" data-arrows="">
                <NavLink class="btn" to={Route::Revise { id: hero.id }} testid="revise">
                    <Icon name="i-quill-ink" />{ t!(words, "progress-revise") }
                </NavLink>
                <button class="btn" data-testid="copy" onclick={copy}>
                    <Icon name="i-two-shadows" />{ t!(words, "roster-copy") }
                </button>
                if hero.identity.ruleset.is_default() {
                    <button class="btn" data-testid="convert" onclick={onconvert.reform(drop)}>
                        <Icon name="i-upgrade" />{ t!(words, "convert-title") }
                    </button>
                }
                <button class="btn" data-testid="export" onclick={onexport.reform(drop)}>
                    <Icon name="i-scroll-quill" />{ t!(words, "files-export") }
                </button>
                <button
                    class="btn btn-tone"
                    style="--tone: var(--damage)"
                    data-testid="delete"
                    onclick={onbin.reform(drop)}
                >
                    <Icon name="i-trash-can" />{ t!(words, "roster-delete") }
                </button>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct BinDialogProps {
    pub heroes: Vec<HeroCard>,
    pub onrestore: Callback<HeroCard>,
    pub onemptied: Callback<()>,
    pub onclose: Callback<()>,
}

#[component]
pub fn BinDialog(BinDialogProps { heroes, onrestore, onemptied, onclose }: &BinDialogProps) -> Html {
    let (words, failures, onemptied) = (use_words(), use_failures(), onemptied.clone());
    let request = EmptyBin { heroes: heroes.iter().map(|hero| hero.id).collect() };
    let onempty = move |()| {
        let onemptied = onemptied.clone();
        failures.send(request.clone(), move |()| onemptied.emit(()));
    };
    let row = |hero: &HeroCard| {
        let ((name, style), restored) = (hero_icon_and_style(&hero.identity), hero.clone());
        html! {
            <li key={hero.id.to_string()} {style} data-testid="binned">
                <span class="medal"><Picture {name} portrait={hero.identity.persona.portrait} /></span>
                <div>
                    <h3>{ &hero.identity.name }</h3><RaceAndClasses of={hero.identity.clone()} />
                    if let Some(played_at) = hero.played_at {
                        <p class="hint">
                            { t!(words, "roster-played-at", when = dom::format_date_time(&words, played_at)) }
                        </p>
                    }
                </div>
                <button class="btn" data-testid="restore" onclick={onrestore.reform(move |_| restored.clone())}>
                    { t!(words, "roster-restore") }
                </button>
            </li>
        }
    };
    html! {
        <Dialog title={t!(words, "roster-bin")} testid="bin-dialog" {onclose}>
            <p class="hint">{ t!(words, "roster-bin-hint") }</p>
            <ul class="bin stack">{ for heroes.iter().map(row) }</ul>
            <EmptyBinButton text={t!(words, "bin-empty-heroes", count = heroes.len())} {onempty} />
        </Dialog>
    }
}
