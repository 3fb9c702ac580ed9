//! Encounters, NPCs and notes, which only the master sees.

use strum::VariantArray;
use taverna_api::{
    creator::MAX_NAME,
    ids::NoteId,
    live::{
        board::EncounterDifficulty,
        campaign::{BackstageKind, BackstageNote, CampaignEdit, MAX_BACKSTAGE_NOTE_CHARS, UndoNote},
    },
};
use taverna_i18n::{Words, t};
use uuid::Uuid;
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, MasterProps, foes};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Dialog, Icon, emit_both, use_debounced},
};

const SAVE_DELAY_MS: u32 = 600;

#[component]
pub fn BackstagePanel(MasterProps { master }: &MasterProps) -> Html {
    let words = use_words();
    let (binned, active): (Vec<_>, Vec<_>) = master.view.backstage.iter().partition(|(it, _)| it.binned);
    let opens_new_note = |kind| {
        master.show_panel.reform(move |_| {
            let (title, text, foes) = Default::default();
            Some(ConsolePanel::Note(BackstageNote {
                id: NoteId(Uuid::new_v4()),
                kind,
                title,
                text,
                foes,
                binned: false,
            }))
        })
    };
    html! {
        <section class="stack" data-testid="backstage">
            <h2 class="rule">{ t!(words, "backstage-title") }</h2>
            <div class="orders">
                for &kind in BackstageKind::VARIANTS {
                    <button class="btn btn-square" data-testid={format!("new-{kind}")} onclick={opens_new_note(kind)}>
                        <Icon name={icon(kind)} /><small>{ "+ " }{ words.name_of(kind) }</small>
                    </button>
                }
            </div>
            if master.view.unreadable_notes > 0 {
                <Caution lead={t!(words, "backstage-unreadable", count = master.view.unreadable_notes)} />
            }
            if active.is_empty() { <p class="hint">{ t!(words, "backstage-hint") }</p> }
            <div>for note in active { { note_row(&words, master, note) } }</div>
            if !binned.is_empty() {
                <details>
                    <summary class="link" data-testid="bin">
                        { t!(words, "roster-bin") }{ " · " }{ binned.len() }
                    </summary>
                    for note in binned { { note_row(&words, master, note) } }
                </details>
            }
        </section>
    }
}

fn note_row(words: &Words, master: &MasterHandle, (note, difficulty): &(BackstageNote, EncounterDifficulty)) -> Html {
    let foes: Vec<_> =
        difficulty.foes.iter().map(|(it, count)| format!("{count} × {}", words.text(&it.name))).collect();
    let summary = if foes.is_empty() {
        note.text.lines().next().unwrap_or_default().chars().take(80).collect()
    } else {
        foes.join(", ")
    };
    html! {
        <button
            key={note.id.to_string()}
            class="resource"
            data-testid="note"
            onclick={master.opens(ConsolePanel::Note(note.clone()))}
        >
            <Icon name={icon(note.kind)} />
            <span>
                <b>{ if note.title.is_empty() { words.name_of(note.kind) } else { note.title.clone() } }</b>
                <small>{ summary }</small>
            </span>
            if note.kind == BackstageKind::Encounter && !foes.is_empty() { { foes::threat_badge(words, difficulty) } }
        </button>
    }
}

fn icon(kind: BackstageKind) -> &'static str {
    match kind {
        BackstageKind::Encounter => "i-crossed-swords",
        BackstageKind::Npc => "i-drama-masks",
        BackstageKind::Note => "i-quill-ink",
    }
}

#[derive(PartialEq, Properties)]
pub struct NoteProps {
    pub master: MasterHandle,
    pub note: BackstageNote,
}

/// Edits a backstage note. The note is saved at each pause in typing, and when the dialog is closed.
#[component]
pub fn NoteDialog(NoteProps { master, note }: &NoteProps) -> Html {
    let (words, draft) = (use_words(), use_state(|| note.clone()));
    let debounced_save = use_debounced(SAVE_DELAY_MS, master.edits_with(|note| CampaignEdit::Note { note }));
    let (note, set_draft) = (&*draft, draft.setter());
    let stored = master.view.backstage.iter().map(|(it, _)| it).find(|it| it.id == note.id);
    let is_unsent = stored.is_some_and(|stored| stored != note);
    let history_button = |redo: bool, is_possible: bool, label: String| {
        let (request, icon) =
            (UndoNote { campaign: master.campaign_id, note: note.id, redo }, if redo { "redo" } else { "undo" });
        let (flush_save, failures, set_draft) = (debounced_save.flush.clone(), master.failures.clone(), draft.setter());
        let onclick = move |_| {
            let set_draft = set_draft.clone();
            flush_save.emit(());
            failures.send(request.clone(), move |note| set_draft.set(note));
        };
        html! {
            <button
                class="icon-btn"
                aria-label={label}
                disabled={!is_possible}
                data-repeats=""
                data-testid={format!("{icon}-note")}
                {onclick}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let history = html! {
        <div class="note-history">
            { history_button(
                false, is_unsent || master.view.undoable_notes.contains(&note.id), t!(words, "history-undo"),
            ) }
            { history_button(
                true, !is_unsent && master.view.redoable_notes.contains(&note.id), t!(words, "history-redo"),
            ) }
        </div>
    };
    let change = Callback::from(move |note: BackstageNote| {
        debounced_save.schedule.emit(note.clone());
        set_draft.set(note);
    });
    let [for_title, for_text, for_bin, for_foes] = [(); 4].map(|()| note.clone());
    let ontitle =
        change.reform(move |it: InputEvent| BackstageNote { title: dom::input_value(&it), ..for_title.clone() });
    let ontext = change.reform(move |it: InputEvent| BackstageNote { text: dom::input_value(&it), ..for_text.clone() });
    let toggle_bin = emit_both(
        change.reform(move |()| BackstageNote { binned: !for_bin.binned, ..for_bin.clone() }),
        master.closes(),
    );
    let name = if note.kind == BackstageKind::Npc { note.title.clone() } else { String::new() };
    let below = html! {
        <>
            <button class="link" data-testid="bin-note" onclick={toggle_bin}>
                { if note.binned { t!(words, "roster-restore") } else { t!(words, "backstage-bin") } }
            </button>
            { history }
            if note.foes.is_empty() {
                <button class="cta" data-testid="done" onclick={master.closes()}>{ t!(words, "done") }</button>
            } else {
                <button
                    class="cta"
                    data-testid="bring-on"
                    onclick={master.opens(ConsolePanel::AddFoes(note.foes.clone(), name))}
                >
                    { t!(words, "backstage-use") }
                </button>
            }
        </>
    };
    html! {
        <Dialog
            title={words.name_of(note.kind)}
            label={t!(words, "backstage-title")}
            testid="note-dialog"
            {below}
            onclose={master.closes()}
        >
            <label class="field">
                <span class="label">{ t!(words, "counter-name") }</span>
                <input
                    autocomplete="off"
                    maxlength={MAX_NAME.to_string()}
                    data-testid="note-title"
                    value={note.title.clone()}
                    oninput={ontitle}
                />
            </label>
            <label class="field">
                <span class="label">{ t!(words, "backstage-text") }</span>
                <textarea
                    rows={if note.kind == BackstageKind::Note { "10" } else { "3" }}
                    maxlength={MAX_BACKSTAGE_NOTE_CHARS.to_string()}
                    data-testid="note-text"
                    value={note.text.clone()}
                    oninput={ontext}
                />
            </label>
            if note.kind != BackstageKind::Note {
                <foes::EncounterBuilder
                    {master}
                    foes={note.foes.clone()}
                    onchange={change.reform(move |foes| BackstageNote { foes, ..for_foes.clone() })}
                />
            }
        </Dialog>
    }
}
