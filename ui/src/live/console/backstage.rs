//! Encounters, NPCs and notes, which only the master sees.

use strum::VariantArray;
use taverna_api::{
    creator::MAX_NAME,
    ids::NoteId,
    live::{
        board::Weighing,
        campaign::{BackstageKind, BackstageNote, CampaignEdit, LONGEST_NOTE, UndoNote},
    },
};
use taverna_locales::{Words, t};
use uuid::Uuid;
use yew::prelude::*;

use super::{Master, MasterProps, Panel, foes};
use crate::{
    kit::{Caution, Dialog, Icon, both, dom, use_unhurried},
    link::use_words,
};

const PAUSE_MS: u32 = 600;

#[component]
pub fn Backstage(MasterProps { master }: &MasterProps) -> Html {
    let words = use_words();
    let (binned, kept): (Vec<_>, Vec<_>) = master.view.backstage.iter().partition(|(it, _)| it.binned);
    let new = |kind| {
        master.show.reform(move |_| {
            let (title, text, foes) = Default::default();
            Some(Panel::Note(BackstageNote { id: NoteId(Uuid::new_v4()), kind, title, text, foes, binned: false }))
        })
    };
    html! {
        <section class="stack" data-testid="backstage">
            <h2 class="rule">{ t!(words, "backstage-title") }</h2>
            <div class="orders">
                for &kind in BackstageKind::VARIANTS {
                    <button class="btn btn-square" data-testid={format!("new-{kind}")} onclick={new(kind)}>
                        <Icon name={icon(kind)} /><small>{ "+ " }{ words.of(kind) }</small>
                    </button>
                }
            </div>
            if master.view.unreadable_notes > 0 {
                <Caution lead={t!(words, "backstage-unreadable", count = master.view.unreadable_notes)} />
            }
            if kept.is_empty() { <p class="hint">{ t!(words, "backstage-hint") }</p> }
            <div>for it in kept { { row(&words, master, it) } }</div>
            if !binned.is_empty() {
                <details>
                    <summary class="link" data-testid="bin">
                        { t!(words, "roster-bin") }{ " · " }{ binned.len() }
                    </summary>
                    for it in binned { { row(&words, master, it) } }
                </details>
            }
        </section>
    }
}

fn row(words: &Words, master: &Master, (note, weighing): &(BackstageNote, Weighing)) -> Html {
    let foes: Vec<_> = weighing.foes.iter().map(|(it, count)| format!("{count} × {}", words.text(&it.name))).collect();
    let gist = if foes.is_empty() {
        note.text.lines().next().unwrap_or_default().chars().take(80).collect()
    } else {
        foes.join(", ")
    };
    html! {
        <button
            key={note.id.to_string()}
            class="resource"
            data-testid="note"
            onclick={master.opens(Panel::Note(note.clone()))}
        >
            <Icon name={icon(note.kind)} />
            <span>
                <b>{ if note.title.is_empty() { words.of(note.kind) } else { note.title.clone() } }</b>
                <small>{ gist }</small>
            </span>
            if note.kind == BackstageKind::Encounter && !foes.is_empty() { { foes::threat(words, weighing) } }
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
    pub master: Master,
    pub note: BackstageNote,
}

/// It is stored at each pause, and when it is closed.
#[component]
pub fn NoteDialog(NoteProps { master, note }: &NoteProps) -> Html {
    let (words, shown) = (use_words(), use_state(|| note.clone()));
    let store = use_unhurried(PAUSE_MS, master.editing(|note| CampaignEdit::Note { note }));
    let (note, setter) = (&*shown, shown.setter());
    let stored = master.view.backstage.iter().map(|(it, _)| it).find(|it| it.id == note.id);
    let is_unsent = stored.is_some_and(|stored| stored != note);
    let history_button = |redo: bool, is_possible: bool, label: String| {
        let (request, icon) =
            (UndoNote { campaign: master.id, note: note.id, redo }, if redo { "redo" } else { "undo" });
        let (send_typed, failures, setter) = (store.now.clone(), master.failures.clone(), shown.setter());
        let onclick = move |_| {
            let setter = setter.clone();
            send_typed.emit(());
            failures.send(request.clone(), move |note| setter.set(note));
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
            { history_button(false, is_unsent || master.view.undoable_notes.contains(&note.id), t!(words, "history-undo")) }
            { history_button(true, !is_unsent && master.view.redoable_notes.contains(&note.id), t!(words, "history-redo")) }
        </div>
    };
    let change = Callback::from(move |note: BackstageNote| {
        store.later.emit(note.clone());
        setter.set(note);
    });
    let [a, b, c, d] = [(); 4].map(|()| note.clone());
    let ontitle = change.reform(move |it: InputEvent| BackstageNote { title: dom::typed(&it), ..a.clone() });
    let ontext = change.reform(move |it: InputEvent| BackstageNote { text: dom::typed(&it), ..b.clone() });
    let bin = both(change.reform(move |()| BackstageNote { binned: !c.binned, ..c.clone() }), master.closes());
    let name = if note.kind == BackstageKind::Npc { note.title.clone() } else { String::new() };
    let below = html! {
        <>
            <button class="link" data-testid="bin-note" onclick={bin}>
                { if note.binned { t!(words, "roster-restore") } else { t!(words, "backstage-bin") } }
            </button>
            { history }
            if note.foes.is_empty() {
                <button class="cta" data-testid="done" onclick={master.closes()}>{ t!(words, "done") }</button>
            } else {
                <button class="cta" data-testid="bring-on" onclick={master.opens(Panel::Add(note.foes.clone(), name))}>
                    { t!(words, "backstage-use") }
                </button>
            }
        </>
    };
    html! {
        <Dialog
            title={words.of(note.kind)}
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
                    maxlength={LONGEST_NOTE.to_string()}
                    data-testid="note-text"
                    value={note.text.clone()}
                    oninput={ontext}
                />
            </label>
            if note.kind != BackstageKind::Note {
                <foes::Builder
                    {master}
                    foes={note.foes.clone()}
                    onchange={change.reform(move |foes| BackstageNote { foes, ..d.clone() })}
                />
            }
        </Dialog>
    }
}
