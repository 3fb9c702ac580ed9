//! What the player has made, and the ways to make more.

use taverna_api::{
    Event,
    content::{EntryKind, Named},
    files::Exported,
    forge::{Brew, KINDS, ListHomebrew, OpenRecipe, ShelveHomebrew, Shelving},
    ids::HeroId,
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use super::pickers::StartPicker;
use crate::{
    files::use_saver,
    kit::{Caution, Dialog, Icon, Relief, Search, Sets, TopBar, both, icon_of, use_toast_timer},
    link::{self, use_failures, use_fresh_query, use_words},
    route::{Route, Tab},
};

/// A longer shelf has a search.
const MOST_UNSEARCHED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: Option<HeroId>,
    /// Just now, and whether that was an edit.
    pub forged: Option<(Named, bool)>,
    pub onopen: Callback<OpenRecipe>,
}

#[component]
pub fn Shelf(Props { hero, forged, onopen }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let list = use_fresh_query(ListHomebrew {}, |it| matches!(it, Event::HomebrewChanged));
    let (starting, asking, wanted) = (use_state(|| None), use_state(|| None::<Brew>), use_state(Wanted::default));
    let saver = use_saver();
    // The last step, with what undoes it.
    let last = use_state(|| {
        forged.clone().map(|(entry, edited)| (entry, if edited { Shelving::Revert } else { Shelving::Delete }))
    });
    use_toast_timer((*last).clone(), last.sets(None));
    let shelve = |entry: &Named, how: Shelving| {
        let (entry, failures, last) = (entry.clone(), failures.clone(), last.setter());
        Callback::from(move |()| {
            let (failures, last, undo) =
                (failures.clone(), last.clone(), (how == Shelving::Delete).then(|| (entry.clone(), Shelving::Restore)));
            link::send(ShelveHomebrew { entry: entry.id.clone(), how }, move |result| {
                last.set(failures.check(result).and(undo))
            });
        })
    };
    let name = |entry: &Named| {
        Some(words.text(&entry.name)).filter(|it| !it.trim().is_empty()).unwrap_or_else(|| t!(words, "forge-nameless"))
    };
    let row = |brew: &Brew| {
        let id = brew.entry.id.clone();
        let users = (!brew.users.is_empty()).then(|| t!(words, "forge-used-by", heroes = brew.users.join(", ")));
        let facts: Vec<_> = [words.of(id.kind)]
            .into_iter()
            .chain(brew.has_draft.then(|| t!(words, "forge-draft")))
            .chain(users)
            .collect();
        let is_safe = brew.users.is_empty() && !brew.has_draft;
        let delete =
            if is_safe { shelve(&brew.entry, Shelving::Delete).reform(drop) } else { asking.sets(Some(brew.clone())) };
        html! {
            <div key={id.to_string()} class="brew" data-testid="brew">
                <button
                    class="resource"
                    disabled={brew.deleted || !KINDS.contains(&id.kind)}
                    data-testid="edit"
                    onclick={onopen.reform(move |_| OpenRecipe::Edit(id.clone()))}
                >
                    <Icon name={icon_of(&brew.entry)} />
                    <span><b>{ name(&brew.entry) }</b>{ " " }<small>{ facts.join(" · ") }</small></span>
                </button>
                if brew.deleted {
                    <button
                        class="link"
                        data-testid="restore"
                        onclick={shelve(&brew.entry, Shelving::Restore).reform(drop)}
                    >
                        { t!(words, "forge-restore") }
                    </button>
                } else {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "forge-delete-named", name = name(&brew.entry))}
                        data-testid="delete"
                        onclick={delete}
                    >
                        <Icon name="i-trash-can" />
                    </button>
                }
            </div>
        }
    };
    let all = list.answer.clone().and_then(Result::ok).unwrap_or_default();
    let (deleted, kept): (Vec<&Brew>, Vec<_>) =
        all.iter().filter(|it| wanted.finds([&*it.entry.name.pt, &*it.entry.name.en])).partition(|it| it.deleted);
    let set_wanted = wanted.setter();
    html! {
        <>
            <TopBar
                title={t!(words, "forge-title")}
                back={hero.map_or(Route::Heroes, |id| Route::Hero { id, tab: Tab::Inventory })}
            />
            <main class="shelf">
                <section class="stack">
                    <div class="showcase">
                        <Relief name="i-anvil-impact" /><p class="tale">{ t!(words, "forge-tale") }</p>
                    </div>
                    <div class="kinds">
                        for kind in KINDS {
                            <button
                                class="plate"
                                data-testid={format!("new-{kind}")}
                                onclick={starting.sets(Some(kind))}
                            >
                                <Relief name={icon(kind)} />{ words.of(kind) }
                            </button>
                        }
                    </div>
                </section>
                <section class="stack">
                    <h2 class="rule">{ t!(words, "forge-yours") }</h2>
                    if let Some(Err(error)) = &list.answer { <Caution lead={words.error(error)} /> }
                    if all.len() > MOST_UNSEARCHED {
                        <Search
                            label={t!(words, "search")}
                            onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))}
                        />
                    }
                    if kept.is_empty() && list.answer.is_some() {
                        <p class="hint">
                            { if wanted.is_empty() { t!(words, "forge-empty") } else { t!(words, "none-found") } }
                        </p>
                    }
                    <div>{ for kept.into_iter().map(row) }</div>
                    if all.iter().any(|brew| brew.forged && !brew.deleted) {
                        <button class="link" data-testid="export-homebrew" onclick={saver.saves(Exported::Homebrew)}>
                            { t!(words, "files-export-homebrew") }
                        </button>
                        { saver.status() }
                    }
                    if !deleted.is_empty() {
                        <h2 class="rule">{ t!(words, "forge-deleted-title") }</h2>
                        <div data-testid="deleted">{ for deleted.into_iter().map(row) }</div>
                    }
                </section>
            </main>
            <div role="status">
                if let Some((entry, undo)) = &*last {
                    <div class="toast" data-testid="toast">
                        <Icon name="i-anvil-impact" />
                        <p>
                            <b>
                                { if *undo == Shelving::Restore {
                                    t!(words, "forge-deleted")
                                } else {
                                    t!(words, "forge-forged")
                                } }
                            </b>
                            { " · " }{ name(entry) }
                        </p>
                        <button onclick={shelve(entry, *undo).reform(drop)}>
                            <Icon name="undo" />{ t!(words, "history-undo") }
                        </button>
                    </div>
                }
            </div>
            if let Some(kind) = *starting { <StartPicker {kind} {onopen} onclose={starting.sets(None)} /> }
            if let Some(brew) = &*asking {
                <Dialog title={name(&brew.entry)} testid="delete-dialog" onclose={asking.sets(None)}>
                    if !brew.users.is_empty() { <p>{ t!(words, "forge-in-use", heroes = brew.users.join(", ")) }</p> }
                    if brew.has_draft {
                        <button
                            class="btn"
                            data-testid="drop-draft"
                            onclick={both(shelve(&brew.entry, Shelving::DropDraft), asking.sets(None))}
                        >
                            { t!(words, "forge-drop-draft") }
                        </button>
                    }
                    if brew.forged {
                        <button
                            class="cta"
                            data-testid="confirm"
                            onclick={both(shelve(&brew.entry, Shelving::Delete), asking.sets(None))}
                        >
                            { t!(words, "forge-delete") }
                        </button>
                    }
                </Dialog>
            }
        </>
    }
}

fn icon(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::Item => "i-sword-smithing",
        EntryKind::Spell => "i-spell-book",
        EntryKind::Feat => "i-round-star",
        EntryKind::Background => "i-scroll-unfurled",
        EntryKind::Race => "i-cowled",
        EntryKind::Class => "i-barbute",
        EntryKind::Feature => "i-magic-palm",
        EntryKind::Creature => "i-wolf-head",
        _ => "i-upgrade",
    }
}
