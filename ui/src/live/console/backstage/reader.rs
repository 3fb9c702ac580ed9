//! A backstage note, read in place.

use taverna_api::live::{
    backstage::{BackstageKind, BackstageNote, BlockKind, ReadNote, TextBlock, TextSpan},
    board::{BoardMove, EncounterDifficulty},
    campaign::{BoardIntent, PlayBoard},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{foe_list, icon, session, showing};
use crate::{
    client::{self, use_words},
    kit::{Icon, ZoomablePicture},
    live::{
        console::{ConsolePanel, MasterHandle, Spotlight, foes, treasure::NoteTreasure},
        use_live_query,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub note: BackstageNote,
    pub difficulty: EncounterDifficulty,
}

#[component]
pub fn NoteReader(Props { master, note, difficulty }: &Props) -> Html {
    let (words, view) = (
        use_words(),
        use_live_query(ReadNote { campaign: master.campaign_id, note: note.id }).result.and_then(Result::ok),
    );
    let text = html! { <div class="note-text" data-testid="note-body">for it in view.iter().flat_map(|it| &it.blocks) { { block(master, it) } }</div> };
    let mentioned_by = Vec::from_iter(view.iter().flat_map(|it| &it.mentioned_by).filter_map(|id| master.note(*id)));
    let (failures, campaign, start) = (master.failures.clone(), master.campaign_id, master.plays(BoardMove::Start));
    let add = foes::bring_on(note);
    let start_fight = move |_| {
        let (start, intent) = (start.clone(), BoardIntent::Do(add.clone()));
        failures.send(PlayBoard { id: client::new_action_id(), campaign, intent }, move |_| start.emit(()));
    };
    html! {
        <article class="stack" data-testid="reader">
            <header class="stage-head">
                <button class="icon-btn" aria-label={t!(words, "backstage-title")} data-testid="to-notes" onclick={master.shows(Spotlight::Note(None))}><Icon name="back" /></button>
                <h3>
                    <span data-testid="reader-title">{ words.note_title(note) }</span>{ " " }
                    <small>{ words.name_of(note.kind) }if !note.folder.is_empty() { { " · " }{ &note.folder } }</small>
                </h3>
                <button class="btn" data-testid="edit-note" onclick={master.opens(ConsolePanel::Note(note.clone()))}>{ t!(words, "fix-edit") }</button>
            </header>
            if note.kind == BackstageKind::Session {
                <session::SessionPage {master} note={note.clone()}>{ text }</session::SessionPage>
            } else {
                if !note.foes.is_empty() {
                    <div class="tray-card plate">
                        <header><p><b>{ foe_list(&words, difficulty) }</b></p>{ foes::threat_badge(&words, difficulty) }</header>
                        <div class="waiting-buttons">
                            if note.kind == BackstageKind::Encounter && master.view.round.is_none() {
                                <button class="btn btn-tone" data-testid="start-encounter" onclick={start_fight}>{ t!(words, "backstage-start") }</button>
                            }
                            <button class="btn" data-testid="bring-on" onclick={master.opens(ConsolePanel::AddFoes(Some(note.clone())))}>{ t!(words, "foes-add") }</button>
                        </div>
                    </div>
                }
                { showing::note_controls(&words, master, note) }
                if let Some(id) = note.picture { <ZoomablePicture {id} /> }
                if note.kind == BackstageKind::Handout { <p class="handout-text" data-testid="note-body">{ &note.text }</p> } else { { text } }
                if !note.lair.is_empty() { <h4 class="rule">{ t!(words, "lair-actions") }</h4><p class="stage-lair">{ &note.lair }</p> }
                <NoteTreasure {master} id={note.id} />
            }
            if !mentioned_by.is_empty() {
                <h4 class="rule">{ t!(words, "journal-appears-in") }</h4>
                <div class="chips chips-icons">
                    for other in mentioned_by {
                        <button class="chip" data-testid="mentioned-by" onclick={master.shows(Spotlight::Note(Some(other.id)))}><Icon name={icon(other.kind)} />{ words.note_title(other) }</button>
                    }
                </div>
            }
        </article>
    }
}

fn block(master: &MasterHandle, TextBlock { kind, marker, depth, spans }: &TextBlock) -> Html {
    let tag = match kind {
        BlockKind::Divider => return html! { <hr /> },
        BlockKind::Heading => "h4",
        BlockKind::Subheading => "h5",
        BlockKind::Quote => "blockquote",
        BlockKind::Code => "pre",
        BlockKind::Paragraph => "p",
    };
    let span = |it: &TextSpan| {
        let class = classes!(it.bold.then_some("bold"), it.italic.then_some("italic"), it.code.then_some("code"));
        match it.mentions {
            Some(id) => {
                html! { <button class={classes!("mention", class)} data-testid="mention" onclick={master.shows(Spotlight::Note(Some(id)))}>{ &it.text }</button> }
            }
            None => html! { <span {class}>{ &it.text }</span> },
        }
    };
    html! { <@{tag} style={format!("--lists: {depth}")} data-marker={marker.clone()}>{ for spans.iter().map(span) }</@> }
}
