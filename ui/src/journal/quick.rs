//! A note from any tab. Its page is made by the first key.

use taverna_api::{
    ids::PageId,
    journal::{ListPages, Page, Section},
};
use taverna_locales::t;
use uuid::Uuid;
use yew::prelude::*;

use super::{
    day::today,
    page::hint,
    prose::Prose,
    writing::{Failure, Status, use_writing},
};
use crate::{
    kit::Dialog,
    link::{use_query, use_words},
    sheet::PlayProps,
};

#[component]
pub fn QuickNote(PlayProps { play }: &PlayProps) -> Html {
    let (words, hero) = (use_words(), play.view.id);
    // A note that could not be stored is offered again.
    let id = *use_state(|| super::writing::never_stored(hero).unwrap_or_else(|| PageId(Uuid::new_v4())));
    let writing = use_writing(hero, id, &Page { day: Some(today()), ..Page::default() }, 0);
    let cards = use_query(ListPages { hero }, 0).answer.and_then(Result::ok).unwrap_or_default();
    html! {
        <Dialog title={t!(words, "journal-quick-note")} testid="quick-note-dialog" onclose={play.closes()}>
            <div class="quick-note">
                <Prose
                    label={t!(words, "journal-quick-hint")}
                    hint={hint(&words, Section::Notes)}
                    testid="quick-text"
                    text={writing.page().section(Section::Notes).to_owned()}
                    {cards}
                    onchange={writing.edits(|page, text| _ = page.sections.insert(Section::Notes, text))}
                />
            </div>
            <Failure writing={&writing} />
            <div class="quick-note-foot">
                <Status writing={&writing} />
                <button class="cta" data-testid="done" onclick={play.closes()}>
                    { t!(words, "journal-quick-done") }
                </button>
            </div>
        </Dialog>
    }
}
