//! The quick note dialog, which opens from any tab. The note's page is created by the first keystroke.

use taverna_api::{
    ids::PageId,
    journal::{ListPages, Page, Section},
};
use taverna_i18n::t;
use uuid::Uuid;
use yew::prelude::*;

use super::{
    autosave::{SaveFailure, SaveStatus, use_autosave},
    day::today,
    mention_text_area::MentionTextArea,
    page::section_placeholder,
};
use crate::{
    client::{use_query, use_words},
    kit::Dialog,
    play::PlayProps,
};

#[component]
pub fn QuickNoteDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, hero) = (use_words(), play.view.id);
    // If an earlier note could not be saved, it is reopened instead of a new one.
    let id = *use_state(|| super::autosave::find_never_stored_page(hero).unwrap_or_else(|| PageId(Uuid::new_v4())));
    let autosave = use_autosave(hero, id, &Page { day: Some(today()), ..Page::default() }, 0);
    let cards = use_query(ListPages { hero }, 0).result.and_then(Result::ok).unwrap_or_default();
    html! {
        <Dialog title={t!(words, "journal-quick-note")} testid="quick-note-dialog" onclose={play.closes()}>
            <div class="quick-note">
                <MentionTextArea
                    label={t!(words, "journal-quick-hint")}
                    hint={section_placeholder(&words, Section::Notes)}
                    testid="quick-text"
                    text={autosave.page().section(Section::Notes).to_owned()}
                    {cards}
                    onchange={autosave.edits(|page, text| _ = page.sections.insert(Section::Notes, text))}
                />
            </div>
            <SaveFailure autosave={&autosave} />
            <div class="quick-note-foot">
                <SaveStatus autosave={&autosave} />
                <button class="cta" data-testid="done" onclick={play.closes()}>
                    { t!(words, "journal-quick-done") }
                </button>
            </div>
        </Dialog>
    }
}
