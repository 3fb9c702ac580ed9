//! Encounters, NPCs, notes, handouts and sessions, which only the master sees until one is shown.

mod editor;
mod reader;
mod session;
mod showing;

pub use editor::NoteDialog;
pub use showing::{RevealDialog, ShowDialog};
use taverna_api::{
    ids::NoteId,
    live::{
        backstage::{BackstageKind, BackstageNote},
        board::EncounterDifficulty,
        campaign::CampaignEdit,
    },
};
use taverna_i18n::{SearchTerms, Words, t};
use uuid::Uuid;
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, Spotlight, foes};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Icon, SearchField, StateCallbacks},
};

type Listed = (BackstageNote, EncounterDifficulty);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub open_note: Option<NoteId>,
}

#[component]
pub fn BackstagePanel(&Props { ref master, open_note }: &Props) -> Html {
    let (words, search, is_reordering) = (use_words(), use_state(String::new), use_state(|| false));
    let open = open_note.and_then(|id| master.view.backstage.iter().find(|(it, _)| it.id == id && !it.binned));
    let terms = SearchTerms::new(&search);
    let is_found = |(note, difficulty): &&Listed| {
        let entries = note.chronicle.iter().flat_map(|it| &it.entries).map(|it| words.chronicle_event(&it.event));
        let texts = [
            words.note_title(note),
            note.text.clone(),
            note.folder.clone(),
            note.treasure.clone(),
            note.lair.clone(),
            foe_list(&words, difficulty),
        ];
        search.is_empty() || terms.matches([&*Vec::from_iter(texts.into_iter().chain(entries)).join(" ")])
    };
    let (binned, active): (Vec<_>, Vec<_>) =
        master.view.backstage.iter().filter(is_found).partition(|(it, _)| it.binned);
    let (sessions, notes): (Vec<_>, Vec<_>) = active.into_iter().partition(|(it, _)| it.kind == BackstageKind::Session);
    let can_reorder = notes.len() > 1 && search.is_empty();
    let rows = |listed: &mut dyn Iterator<Item = &Listed>, has_arrows: bool| {
        Html::from_iter(listed.map(|it| note_row(&words, master, it, has_arrows)))
    };
    let in_folder = |folder: &str| {
        rows(&mut notes.iter().copied().filter(|(it, _)| it.folder == folder), can_reorder && *is_reordering)
    };
    let opens_new = |kind| {
        master.show_panel.reform(move |_| Some(ConsolePanel::Note(BackstageNote::blank(NoteId(Uuid::new_v4()), kind))))
    };
    let (current, new_session, show) =
        (master.view.session, master.edits_with(|note| CampaignEdit::NewSession { note }), master.spotlight.clone());
    let open_chronicle = move |_| {
        let id = current.unwrap_or_else(|| NoteId(Uuid::new_v4()));
        current.is_none().then(|| new_session.emit(id));
        show.emit(Spotlight::Note(Some(id)));
    };
    html! {
        <>
            if let Some((note, difficulty)) = open.cloned() { <reader::NoteReader key={note.id.to_string()} {master} note={note.clone()} {difficulty} /> }
            <div class="stack" hidden={open.is_some()} data-testid="backstage">
                <div class="orders">
                    for kind in [BackstageKind::Encounter, BackstageKind::Npc, BackstageKind::Note, BackstageKind::Handout] {
                        <button class="btn btn-square" data-testid={format!("new-{kind}")} onclick={opens_new(kind)}>
                            <Icon name={icon(kind)} /><small>{ "+ " }{ words.name_of(kind) }</small>
                        </button>
                    }
                    <button class="btn btn-square" data-testid="open-chronicle" onclick={open_chronicle}>
                        <Icon name={icon(BackstageKind::Session)} /><small>{ t!(words, "chronicle-title") }</small>
                    </button>
                </div>
                { showing::shown_list(&words, master) }
                if master.view.unreadable_notes > 0 { <Caution lead={t!(words, "backstage-unreadable", count = master.view.unreadable_notes)} /> }
                if master.view.backstage.is_empty() {
                    <p class="hint">{ t!(words, "backstage-hint") }</p>
                } else {
                    <div class="backstage-tools">
                        <SearchField label={t!(words, "backstage-search")} onsearch={search.set_callback()} />
                        if can_reorder {
                            <button class="link" aria-pressed={is_reordering.to_string()} data-testid="reorder" onclick={is_reordering.sets(!*is_reordering)}>
                                { if *is_reordering { t!(words, "done") } else { t!(words, "backstage-reorder") } }
                            </button>
                        }
                    </div>
                }
                if !search.is_empty() && notes.is_empty() && sessions.is_empty() { <p class="hint">{ t!(words, "backstage-not-found") }</p> }
                <div>
                    <>
                        for folder in folders(&words, notes.iter().map(|(it, _)| it)) {
                            <details key={folder.clone()} class="folder" open=true data-testid="folder"><summary>{ &folder }</summary>{ in_folder(&folder) }</details>
                        }
                    </>
                    <div>{ in_folder("") }</div>
                    if !sessions.is_empty() {
                        <details class="folder" open=true data-testid="sessions">
                            <summary>{ t!(words, "backstage-sessions") }</summary>{ rows(&mut sessions.into_iter().rev(), false) }
                        </details>
                    }
                </div>
                if !binned.is_empty() {
                    <details>
                        <summary class="link" data-testid="bin">{ t!(words, "roster-bin") }{ " · " }{ binned.len() }</summary>
                        { rows(&mut binned.into_iter(), false) }
                    </details>
                }
            </div>
        </>
    }
}

/// Lists the folders that these notes are in, by name.
fn folders<'a>(words: &Words, notes: impl Iterator<Item = &'a BackstageNote>) -> Vec<String> {
    let mut names = Vec::from_iter(notes.map(|it| it.folder.clone()).filter(|it| !it.is_empty()));
    dom::sort_by_name(words, &mut names, String::clone);
    names.dedup();
    names
}

fn foe_list(words: &Words, difficulty: &EncounterDifficulty) -> String {
    Vec::from_iter(difficulty.foes.iter().map(|(it, count)| format!("{count} × {}", words.text(&it.name)))).join(", ")
}

fn note_row(words: &Words, master: &MasterHandle, (note, difficulty): &Listed, has_arrows: bool) -> Html {
    let first_line =
        || note.text.lines().map(|it| it.replace(['#', '*', '>', '@'], "")).find(|it| !it.trim().is_empty());
    let summary = match &note.chronicle {
        Some(chronicle) => dom::format_date_time(words, chronicle.last_at),
        None if note.foes.is_empty() => first_line().unwrap_or_default().chars().take(80).collect(),
        None => foe_list(words, difficulty),
    };
    let open = if note.binned {
        master.opens(ConsolePanel::Note(note.clone()))
    } else {
        master.shows(Spotlight::Note(Some(note.id)))
    };
    let arrows = [(false, "note-earlier", t!(words, "fight-earlier")), (true, "note-later", t!(words, "fight-later"))];
    html! {
        <div key={note.id.to_string()} class="note-row">
            <button class="resource" data-testid="note" onclick={open}>
                <Icon name={icon(note.kind)} />
                <span><b>{ words.note_title(note) }</b><small>{ summary }</small></span>
                if note.kind == BackstageKind::Encounter && !note.foes.is_empty() && !has_arrows { { foes::threat_badge(words, difficulty) } }
            </button>
            for (later, testid, label) in arrows.into_iter().filter(|_| has_arrows) {
                <button class={classes!("icon-btn", testid)} aria-label={label} data-testid={testid} onclick={master.edits(CampaignEdit::MoveNote { note: note.id, later })}>
                    <Icon name="down" />
                </button>
            }
        </div>
    }
}

fn icon(kind: BackstageKind) -> &'static str {
    match kind {
        BackstageKind::Encounter => "i-crossed-swords",
        BackstageKind::Npc => "i-drama-masks",
        BackstageKind::Note => "i-quill-ink",
        BackstageKind::Handout => "i-wax-seal",
        BackstageKind::Session => "i-scroll-unfurled",
    }
}
