//! A session's chronicle, and the recap that the master makes of it.

use taverna_api::{
    files::ExportKind,
    ids::NoteId,
    live::{
        backstage::{BackstageNote, MAX_CHRONICLE_LINE_CHARS},
        board::FighterKind,
        campaign::{CampaignEdit, EditCampaign},
    },
};
use taverna_i18n::t;
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    client::{self, use_words},
    files::use_file_saver,
    journal::today,
    kit::{Icon, LineForm, emit_both},
    live::console::{ConsolePanel, MasterHandle, Spotlight},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub note: BackstageNote,
    /// The recap's text, as it is read.
    pub children: Html,
}

#[component]
pub fn SessionPage(Props { master, note, children }: &Props) -> Html {
    let (words, saver, sent_text) = (use_words(), use_file_saver(), use_state(|| None));
    let (entries, is_current) =
        (note.chronicle.as_ref().map_or(&[][..], |it| &it.entries), master.view.session == Some(note.id));
    let lines = entries.iter().filter(|it| !it.undone).map(|it| words.chronicle_event(&it.event));
    let new_lines = Vec::from_iter(lines.filter(|it| !note.text.contains(it)).map(|it| format!("- {it}")));
    let drafted = BackstageNote {
        text: format!("{}\n{}", note.text.trim_end(), new_lines.join("\n")).trim_start().to_owned(),
        ..note.clone()
    };
    let draft = emit_both(
        master.edits(CampaignEdit::Note { note: drafted.clone() }),
        master.opens(ConsolePanel::Note(drafted)),
    );
    let (failures, campaign, set_sent, text) =
        (master.failures.clone(), master.campaign_id, sent_text.setter(), note.text.clone());
    let edit = CampaignEdit::SendRecap { note: note.id, title: words.note_title(note), day: is_current.then(today) };
    let send = move |_| {
        let (set_sent, text) = (set_sent.clone(), text.clone());
        failures.send(EditCampaign { campaign, edit: edit.clone() }, move |()| set_sent.set(Some(text)));
    };
    let (start, show) = (master.edits_with(|note| CampaignEdit::NewSession { note }), master.spotlight.clone());
    let new_session = move |_| {
        let id = NoteId(Uuid::new_v4());
        start.emit(id);
        show.emit(Spotlight::Note(Some(id)));
    };
    let seats = master.view.fighters.iter().filter(|it| matches!(it.kind, FighterKind::Seat { .. })).count();
    html! {
        <>
            <h4 class="rule">{ t!(words, "chronicle-title") }</h4>
            if entries.is_empty() { <p class="hint">{ t!(words, "chronicle-empty") }</p> }
            <ol class="chronicle">
                for entry in entries {
                    <li key={entry.id.to_string()} class={classes!(entry.undone.then_some("undone"))} data-testid="entry">
                        <span>{ words.chronicle_event(&entry.event) }</span>
                        <button
                            class="icon-btn"
                            aria-label={if entry.undone { t!(words, "roster-restore") } else { t!(words, "chronicle-strike") }}
                            data-testid="strike-line"
                            onclick={master.edits(CampaignEdit::StrikeLine { id: entry.id, on: !entry.undone })}
                        >
                            <Icon name={if entry.undone { "undo" } else { "close" }} />
                        </button>
                    </li>
                }
            </ol>
            if is_current {
                <LineForm
                    label={t!(words, "chronicle-line")}
                    button_label={t!(words, "chronicle-write")}
                    max={MAX_CHRONICLE_LINE_CHARS}
                    testid="line"
                    ontext={master.edits_with(|text| CampaignEdit::WriteLine { id: client::new_action_id(), text })}
                />
            }
            <h4 class="rule">{ t!(words, "recap-title") }</h4>
            { children.clone() }
            if !new_lines.is_empty() {
                <button class="btn" data-testid="draft-recap" onclick={draft}><Icon name="i-quill-ink" />{ t!(words, "recap-draft") }</button>
            }
            if note.text.trim().is_empty() {
                <p class="hint">{ t!(words, "recap-hint") }</p>
            } else {
                if sent_text.as_ref() == Some(&note.text) {
                    <p class="loot-taken" role="status" data-testid="recap-sent"><Icon name="check" />{ t!(words, "recap-sent", count = seats) }</p>
                } else if seats > 0 {
                    <button class="btn btn-tone" data-testid="send-recap" onclick={send}>{ t!(words, "recap-send") }</button>
                }
                <button class="btn" data-testid="save-recap" onclick={saver.save_callback(ExportKind::Note { campaign, note: note.id })}>{ t!(words, "recap-save") }</button>
                { saver.render_status() }
            }
            if is_current && !entries.is_empty() {
                <button class="link" data-testid="new-session" onclick={new_session}>{ t!(words, "session-new") }</button>
            }
        </>
    }
}
