//! Reads a backstage note for display: its Markdown, its mentions and its treasure.

use taverna_api::{
    Result,
    caller::Caller,
    ids::{NoteId, PageId},
    journal::{Loot, Page, Section},
    live::backstage::{BackstageNote, NoteView, ReadNote},
};
use taverna_content::language::Language;
use taverna_core::{AccountTx, loot::read_treasure};
use taverna_journal::{TitleIndex, read_markdown};

use super::{
    Campaign,
    backstage::{self, NoteRecord},
    stash,
};
use crate::{
    Live,
    records::{Records, part_key},
    transfers::TransferRecord,
};

pub fn read_note(live: &Live, caller: Caller, &ReadNote { campaign, note: id }: &ReadNote) -> Result<NoteView> {
    live.core.with_account(caller, |account| {
        let (campaign, note) =
            (account.get::<Campaign>(campaign)?, account.get::<NoteRecord>(part_key(campaign, id))?.note);
        let pages = as_pages(&backstage::notes(account, campaign.id)?.0);
        let titles = index(&pages);
        let mentions_it = |(own, page): &&(PageId, Page)| {
            own.0 != id.0 && titles.mentions(page).any(|it| it.page == Some(PageId(id.0)))
        };
        Ok(NoteView {
            blocks: read_markdown(&note.text, &titles),
            mentioned_by: pages.iter().filter(mentions_it).map(|(id, _)| NoteId(id.0)).collect(),
            loot: treasure(account, &campaign, id)?,
        })
    })
}

pub(super) fn treasure(account: &AccountTx, campaign: &Campaign, id: NoteId) -> Result<Vec<Loot>> {
    let note = account.get::<NoteRecord>(part_key(campaign.id, id))?.note;
    if note.treasure.is_empty() {
        return Ok(Vec::new());
    }
    let pieces =
        read_treasure(&*campaign.pack(account)?, PageId(id.0), &note.treasure, note.language, Language::Portuguese);
    let is_taken = |id| account.has::<TransferRecord>(stash::treasure_id(campaign.id, id));
    pieces.into_iter().map(|it| Ok(Loot { id: it.id, taken: is_taken(it.id)?, find: it.find })).collect()
}

/// Returns a note's aliases once it has this title. Renaming changes no other note's text, so each old title that is
/// still mentioned stays as an alias.
pub(super) fn aliases(notes: &[NoteRecord], old: &BackstageNote, title: &str) -> Vec<String> {
    if old.title == title {
        return old.aliases.clone();
    }
    let pages = as_pages(notes);
    let (titles, old_names) = (index(&pages), [&old.title].into_iter().chain(&old.aliases));
    let is_in_use = |name: &&String| titles.is_mentioned_as(PageId(old.id.0), name, pages.iter().map(|(_, page)| page));
    old_names.filter(|name| *name != title).filter(is_in_use).cloned().collect()
}

/// Notes mention each other as a journal's pages do, so they are read as pages.
fn as_pages(notes: &[NoteRecord]) -> Vec<(PageId, Page)> {
    let page = |BackstageNote { id, title, text, aliases, .. }| {
        (PageId(id.0), Page { title, aliases, sections: [(Section::Notes, text)].into(), ..Page::default() })
    };
    notes.iter().filter(|it| !it.note.binned).map(|it| page(it.note.clone())).collect()
}

fn index(pages: &[(PageId, Page)]) -> TitleIndex {
    TitleIndex::new(pages.iter().map(|(id, page)| (*id, page)))
}
