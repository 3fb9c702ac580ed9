//! The list of the player's homebrew, with buttons to create more.

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_api::{
    Event,
    files::ExportKind,
    forge::{Homebrew, HomebrewAction, KINDS, ListHomebrew, ManageHomebrew, OpenRecipe},
    ids::HeroId,
};
use taverna_content::{EntryKind, NamedEntry};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use super::{packs::PackList, pickers::StartPicker};
use crate::{
    client::{self, use_failures, use_fresh_query, use_words},
    files::use_file_saver,
    kit::{
        Caution, Dialog, EmbossedIcon, Icon, SearchField, StateCallbacks, TopBar, emit_both, icon_of, use_toast_timer,
    },
    route::{Route, Tab},
};

/// A list with more entries than this has a search field.
const MAX_ENTRIES_WITHOUT_SEARCH: usize = 8;
const PAGE_SIZE: usize = 50;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: Option<HeroId>,
    /// The entry that was just saved, and whether it already existed.
    pub just_saved: Option<(NamedEntry, bool)>,
    pub onopen: Callback<OpenRecipe>,
}

#[component]
pub fn HomebrewList(Props { hero, just_saved, onopen }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let query = use_fresh_query(ListHomebrew {}, |it| matches!(it, Event::HomebrewChanged));
    let (new_kind, confirming_delete, search) =
        (use_state(|| None), use_state(|| None::<Homebrew>), use_state(SearchTerms::default));
    let (saver, shown_pack, shown_count) = (use_file_saver(), use_state(|| None::<SmolStr>), use_state(|| PAGE_SIZE));
    // The toast shows the entry that was last saved or deleted, with the action that undoes that.
    let toast = use_state(|| {
        just_saved
            .clone()
            .map(|(entry, edited)| (entry, if edited { HomebrewAction::Revert } else { HomebrewAction::Delete }))
    });
    use_toast_timer((*toast).clone(), toast.sets(None));
    let manage = |entry: &NamedEntry, action: HomebrewAction| {
        let (entry, failures, toast) = (entry.clone(), failures.clone(), toast.setter());
        Callback::from(move |()| {
            let (failures, toast, undo) = (
                failures.clone(),
                toast.clone(),
                (action == HomebrewAction::Delete).then(|| (entry.clone(), HomebrewAction::Restore)),
            );
            client::send(ManageHomebrew { entry: entry.id.clone(), how: action }, move |result| {
                toast.set(failures.check(result).and(undo))
            });
        })
    };
    let name = |entry: &NamedEntry| {
        Some(words.text(&entry.name)).filter(|it| !it.trim().is_empty()).unwrap_or_else(|| t!(words, "forge-nameless"))
    };
    let row = |homebrew: &Homebrew| {
        let id = homebrew.entry.id.clone();
        let users =
            (!homebrew.users.is_empty()).then(|| t!(words, "forge-used-by", heroes = homebrew.users.join(", ")));
        let facts: Vec<_> = [words.name_of(id.kind)]
            .into_iter()
            .chain(homebrew.entry.unfinished.then(|| t!(words, "forge-only-named")))
            .chain(homebrew.text_only.then(|| t!(words, "forge-text-only")))
            .chain(homebrew.has_draft.then(|| t!(words, "forge-draft")))
            .chain(users)
            .collect();
        let deletes_without_asking = homebrew.users.is_empty() && !homebrew.has_draft;
        let delete = if deletes_without_asking {
            manage(&homebrew.entry, HomebrewAction::Delete).reform(drop)
        } else {
            confirming_delete.sets(Some(homebrew.clone()))
        };
        html! {
            <div key={id.to_string()} class="brew" data-testid="brew">
                <button
                    class="resource"
                    disabled={homebrew.deleted || !KINDS.contains(&id.kind)}
                    data-testid="edit"
                    onclick={onopen.reform(move |_| OpenRecipe::Edit(id.clone()))}
                >
                    <Icon name={icon_of(&homebrew.entry)} />
                    <span><b>{ name(&homebrew.entry) }</b>{ " " }<small>{ facts.join(" · ") }</small></span>
                </button>
                if homebrew.deleted {
                    <button
                        class="link"
                        data-testid="restore"
                        onclick={manage(&homebrew.entry, HomebrewAction::Restore).reform(drop)}
                    >
                        { t!(words, "forge-restore") }
                    </button>
                } else {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "forge-delete-named", name = name(&homebrew.entry))}
                        data-testid="delete"
                        onclick={delete}
                    >
                        <Icon name="i-trash-can" />
                    </button>
                }
            </div>
        }
    };
    let entries = query.result.clone().and_then(Result::ok).unwrap_or_default();
    // A search looks in every pack that is switched on.
    let packs_on: HashSet<_> = entries.iter().filter(|it| !it.deleted).map(|it| &it.pack).collect();
    let is_in_view = |it: &Homebrew| {
        if search.is_empty() || shown_pack.is_some() {
            it.pack == *shown_pack
        } else {
            it.pack.is_none() || packs_on.contains(&it.pack)
        }
    };
    let is_listed = |it: &&Homebrew| is_in_view(it) && search.matches_entry(&it.entry);
    let (deleted, active): (Vec<&Homebrew>, Vec<_>) = entries.iter().filter(is_listed).partition(|it| it.deleted);
    let remaining = active.len().max(deleted.len()).saturating_sub(*shown_count);
    let set_search = search.setter();
    html! {
        <>
            <TopBar
                title={t!(words, "forge-title")}
                back={hero.map_or(Route::Heroes, |id| Route::Hero { id, tab: Tab::Inventory })}
            />
            <main class="shelf">
                <section class="stack">
                    <div class="showcase">
                        <EmbossedIcon name="i-anvil-impact" /><p class="tale">{ t!(words, "forge-tale") }</p>
                    </div>
                    <div class="kinds">
                        for kind in KINDS {
                            <button
                                class="plate"
                                data-testid={format!("new-{kind}")}
                                onclick={new_kind.sets(Some(kind))}
                            >
                                <EmbossedIcon name={kind_icon(kind)} />{ words.name_of(kind) }
                            </button>
                        }
                    </div>
                </section>
                <section class="stack">
                    if let Some(pack) = &*shown_pack {
                        <h2 class="rule">{ pack.as_str() }</h2>
                        <button class="link" data-testid="own-entries" onclick={shown_pack.sets(None)}>{ t!(words, "forge-pack-back") }</button>
                    } else {
                        <h2 class="rule">{ t!(words, "forge-yours") }</h2>
                    }
                    if let Some(Err(error)) = &query.result { <Caution lead={words.error(error)} /> }
                    if entries.len() > MAX_ENTRIES_WITHOUT_SEARCH {
                        <SearchField
                            label={t!(words, "search")}
                            onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
                        />
                    }
                    if active.is_empty() && query.result.is_some() {
                        <p class="hint">
                            { if search.is_empty() { t!(words, "forge-empty") } else { t!(words, "none-found") } }
                        </p>
                    }
                    <div>{ for active.into_iter().take(*shown_count).map(row) }</div>
                    if remaining > 0 {
                        <button class="btn" data-testid="show-more" onclick={shown_count.sets(*shown_count + 2 * PAGE_SIZE)}>{ t!(words, "show-more", count = remaining) }</button>
                    }
                    if entries.iter().any(|homebrew| homebrew.forged && !homebrew.deleted) {
                        <button
                            class="link"
                            data-testid="export-homebrew"
                            onclick={saver.save_callback(ExportKind::Homebrew)}
                        >
                            { t!(words, "files-export-homebrew") }
                        </button>
                        { saver.render_status() }
                    }
                    <PackList entries={entries.clone()} onshow={shown_pack.set_callback()} />
                    if !deleted.is_empty() {
                        <h2 class="rule">{ t!(words, "forge-deleted-title") }</h2>
                        <div data-testid="deleted">{ for deleted.into_iter().take(*shown_count).map(row) }</div>
                    }
                </section>
            </main>
            <div role="status">
                if let Some((entry, undo)) = &*toast {
                    <div class="toast" data-testid="toast">
                        <Icon name="i-anvil-impact" />
                        <p>
                            <b>
                                { if *undo == HomebrewAction::Restore {
                                    t!(words, "forge-deleted")
                                } else {
                                    t!(words, "forge-forged")
                                } }
                            </b>
                            { " · " }{ name(entry) }
                        </p>
                        <button onclick={manage(entry, *undo).reform(drop)}>
                            <Icon name="undo" />{ t!(words, "history-undo") }
                        </button>
                    </div>
                }
            </div>
            if let Some(kind) = *new_kind { <StartPicker {kind} {onopen} onclose={new_kind.sets(None)} /> }
            if let Some(homebrew) = &*confirming_delete {
                <Dialog title={name(&homebrew.entry)} testid="delete-dialog" onclose={confirming_delete.sets(None)}>
                    if !homebrew.users.is_empty() {
                        <p>{ t!(words, "forge-in-use", heroes = homebrew.users.join(", ")) }</p>
                    }
                    if homebrew.has_draft {
                        <button
                            class="btn"
                            data-testid="drop-draft"
                            onclick={emit_both(
                                manage(&homebrew.entry, HomebrewAction::DropDraft), confirming_delete.sets(None),
                            )}
                        >
                            { t!(words, "forge-drop-draft") }
                        </button>
                    }
                    if homebrew.forged {
                        <button
                            class="cta"
                            data-testid="confirm"
                            onclick={emit_both(
                                manage(&homebrew.entry, HomebrewAction::Delete), confirming_delete.sets(None),
                            )}
                        >
                            { t!(words, "forge-delete") }
                        </button>
                    }
                </Dialog>
            }
        </>
    }
}

fn kind_icon(kind: EntryKind) -> &'static str {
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
