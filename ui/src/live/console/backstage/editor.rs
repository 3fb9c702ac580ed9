//! The dialog in which a backstage note is written.

use std::rc::Rc;

use taverna_api::{
    creator::MAX_NAME,
    ids::PageId,
    journal::{PageCard, PageKind},
    live::{
        backstage::{BackstageKind, BackstageNote, MAX_BACKSTAGE_NOTE_CHARS, UndoNote},
        campaign::CampaignEdit,
        handouts::MAX_HANDOUT_CHARS,
        turns::MAX_REMINDER_CHARS,
    },
};
use taverna_i18n::t;
use yew::prelude::*;

use super::folders;
use crate::{
    browser::dom,
    client::use_words,
    journal::MentionTextArea,
    kit::{Dialog, Icon, PictureField, emit_both, use_debounced},
    live::console::{MasterHandle, Spotlight, foes},
};

const SAVE_DELAY_MS: u32 = 600;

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
    let as_typed = |it: &BackstageNote| BackstageNote {
        aliases: note.aliases.clone(),
        chronicle: note.chronicle.clone(),
        ..it.clone()
    };
    let is_unsent = master.note(note.id).is_some_and(|stored| as_typed(stored) != *note);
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
    let edits = |edit: fn(&mut BackstageNote, String)| {
        let (note, language) = (note.clone(), words.language());
        change.reform(move |typed| {
            let mut edited = note.clone();
            edit(&mut edited, typed);
            edited.language = edited.language.or(Some(language)).filter(|_| !edited.treasure.is_empty());
            edited
        })
    };
    let on_input = |edit| edits(edit).reform(|it: InputEvent| dom::input_value(&it));
    let [for_bin, for_foes, for_picture] = [(); 3].map(|()| note.clone());
    let toggle_bin = emit_both(
        change.reform(move |()| BackstageNote { binned: !for_bin.binned, ..for_bin.clone() }),
        master.closes(),
    );
    let others = master.view.backstage.iter().map(|(it, _)| it).filter(|it| !it.binned && it.id != note.id);
    let card = |it: &BackstageNote| {
        let (kind, (day, state, excerpt, binned, damaged)) =
            (if it.kind == BackstageKind::Npc { PageKind::Npc } else { PageKind::Note }, Default::default());
        PageCard { id: PageId(it.id.0), kind, title: it.title.clone(), day, state, excerpt, binned, damaged }
    };
    let (is_session, is_handout) = (note.kind == BackstageKind::Session, note.kind == BackstageKind::Handout);
    // A handout is written in order to be shown, so it opens at the button for that.
    let open = master.shows(Spotlight::Note(Some(note.id)));
    let done = if is_handout && !note.binned { emit_both(master.closes(), open) } else { master.closes() };
    let below = html! {
        <>
            <button class="link" data-testid="bin-note" onclick={toggle_bin}>
                { if note.binned { t!(words, "roster-restore") } else { t!(words, "backstage-bin") } }
            </button>
            { history }
            <button class="cta" data-testid="done" onclick={done}>{ t!(words, "done") }</button>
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
                    oninput={on_input(|it, to| it.title = to)}
                />
            </label>
            if is_handout {
                <label class="field">
                    <span class="label">{ t!(words, "handout-text") }</span>
                    <textarea rows="6" maxlength={MAX_HANDOUT_CHARS.to_string()} data-testid="note-text" value={note.text.clone()} oninput={on_input(|it, to| it.text = to)} />
                </label>
            } else {
                <MentionTextArea
                    label={if is_session { t!(words, "recap-title") } else { t!(words, "backstage-text") }}
                    hint={t!(words, "backstage-text-hint")}
                    testid="note-text"
                    text={note.text.clone()}
                    max={MAX_BACKSTAGE_NOTE_CHARS}
                    cards={Rc::new(Vec::from_iter(others.clone().map(card)))}
                    onchange={edits(|it, to| it.text = to)}
                />
            }
            if !is_session {
                <PictureField picture={note.picture} onchange={change.reform(move |picture| BackstageNote { picture, ..for_picture.clone() })} />
            }
            if matches!(note.kind, BackstageKind::Encounter | BackstageKind::Npc) {
                <foes::EncounterBuilder
                    {master}
                    foes={note.foes.clone()}
                    onchange={change.reform(move |foes| BackstageNote { foes, ..for_foes.clone() })}
                />
            }
            if note.kind == BackstageKind::Encounter {
                <label class="field">
                    <span class="label">{ t!(words, "lair-optional") }</span>
                    <textarea rows="2" maxlength={MAX_REMINDER_CHARS.to_string()} data-testid="note-lair" value={note.lair.clone()} oninput={on_input(|it, to| it.lair = to)} />
                </label>
            }
            if !is_session && !is_handout {
                <label class="field">
                    <span class="label">{ t!(words, "treasure-title") }</span>
                    <textarea
                        rows="2"
                        maxlength={MAX_BACKSTAGE_NOTE_CHARS.to_string()}
                        placeholder={t!(words, "treasure-example")}
                        data-testid="note-treasure"
                        value={note.treasure.clone()}
                        oninput={on_input(|it, to| it.treasure = to)}
                    />
                </label>
            }
            if !is_session {
                <label class="field">
                    <span class="label">{ t!(words, "backstage-folder") }</span>
                    <input autocomplete="off" maxlength={MAX_NAME.to_string()} data-testid="note-folder" value={note.folder.clone()} oninput={on_input(|it, to| it.folder = to)} />
                </label>
                <div class="any-of">
                    for (name, folder) in folders(&words, others).into_iter().map(|it| (it.clone(), it)) {
                        <button class="chip" data-testid="known-folder" onclick={edits(|it, to| it.folder = to).reform(move |_| folder.clone())}>{ name }</button>
                    }
                </div>
            }
        </Dialog>
    }
}
