//! Renders the sheet's tabs and dialogs, and names the lazily loaded part of the wasm that holds each. Everything that
//! a turn of combat needs is loaded at launch.

use taverna_api::ids::{CompanionId, CounterId, FeatureId, ItemId, PageId};
use taverna_content::EntryRef;
use yew::prelude::*;

use super::{explain, grants, history, menu, overview, progress, reveal, shortcuts, tour};
use crate::{
    bestiary,
    combat::{self, CombatTab},
    compendium::CompendiumDialog,
    dice::DiceTab,
    files::ExportDialog,
    inventory::{self, InventoryTab, ItemDialog},
    journal::{JournalTab, QuickNoteDialog},
    kit::lazy,
    live,
    magic::{self, SpellsTab},
    play::{ObjectionDialog, Play, QuestionsDialog, SheetPanel},
    powers,
    rest::RestTab,
    rolls,
    route::{RevealReason, Tab},
};

pub async fn render_tab(play: Option<Play>, tab: Tab, page: Option<PageId>) -> Html {
    let Some(play) = play else { return Html::default() };
    match tab {
        Tab::Table => html! { <DiceTab {play} /> },
        Tab::Spells => html! { <SpellsTab {play} /> },
        Tab::Rest => lazy!(downtime, |play: Play| <RestTab {play} />),
        Tab::Sheet => html! { <overview::Overview {play} /> },
        Tab::Combat => html! { <CombatTab {play} /> },
        Tab::Journal => lazy!(journal, |play: Play, page: Option<PageId>| <JournalTab {play} {page} />),
        Tab::Inventory => lazy!(inventory, |play: Play| <InventoryTab {play} />),
    }
}

pub async fn render_dialog(open: Option<(Play, SheetPanel)>) -> Html {
    let Some((play, panel)) = open else { return Html::default() };
    match panel {
        SheetPanel::Explain(subject) => html! { <explain::ExplainDialog {play} {subject} /> },
        SheetPanel::Keypad { healing } => html! { <combat::Keypad {play} {healing} /> },
        SheetPanel::CompanionKeypad { id, healing } => html! { <combat::Keypad {play} {healing} companion={id} /> },
        SheetPanel::Companion(id) => {
            lazy!(compendium, |play: Play, id: CompanionId| <bestiary::CompanionDialog {play} {id} />)
        }
        SheetPanel::CreatureForm => lazy!(compendium, |play: Play| <bestiary::FormDialog {play} />),
        SheetPanel::FormPicker(state) => {
            lazy!(compendium, |play: Play, state: EntryRef| <bestiary::FormPicker {play} {state} />)
        }
        SheetPanel::Compendium(shelf) => {
            html! { <CompendiumDialog play={play.clone()} section={shelf} onclose={play.closes()} /> }
        }
        SheetPanel::Grant => lazy!(workshop, |play: Play| <grants::GrantDialog {play} />),
        SheetPanel::WriteFeature(id) => {
            lazy!(workshop, |play: Play, id: FeatureId| <grants::WriteFeatureDialog {play} {id} />)
        }
        SheetPanel::Movement => html! { <combat::MovementDialog {play} /> },
        SheetPanel::Concentration => html! { <magic::ConcentrationDialog {play} /> },
        SheetPanel::Effects => html! { <magic::EffectsDialog {play} /> },
        SheetPanel::CasterModifier { spell, level } => html! { <magic::CasterModifierDialog {play} {spell} {level} /> },
        SheetPanel::Objection { action, why, by } => html! { <ObjectionDialog {play} {action} {why} {by} /> },
        SheetPanel::Questions => html! { <QuestionsDialog {play} /> },
        SheetPanel::Resource(id) => html! { <powers::ResourceDialog {play} {id} /> },
        SheetPanel::Power(id) => html! { <powers::PowerDialog {play} {id} /> },
        SheetPanel::Counter(id) => {
            lazy!(downtime, |play: Play, id: Option<CounterId>| <powers::CounterDialog {play} {id} />)
        }
        SheetPanel::Spell { spell, class } => html! { <magic::SpellDialog {play} {spell} {class} /> },
        SheetPanel::Prepare { class, copying } => {
            lazy!(downtime, |play: Play, class: EntryRef, copying: bool| <magic::PrepareDialog {play} {class} {copying} />)
        }
        SheetPanel::Item(id) => lazy!(inventory, |play: Play, id: ItemId| <ItemDialog {play} {id} />),
        SheetPanel::ItemCatalogue => lazy!(inventory, |play: Play| <inventory::ItemCatalogueDialog {play} />),
        SheetPanel::Purse(bag) => {
            lazy!(inventory, |play: Play, bag: Option<ItemId>| <inventory::PurseDialog {play} {bag} />)
        }
        SheetPanel::Attunement => lazy!(inventory, |play: Play| <inventory::AttunementDialog {play} />),
        SheetPanel::Sort => lazy!(inventory, |play: Play| <inventory::SortDialog {play} />),
        SheetPanel::Rolls { rolls, fresh, step } => {
            // New rolls get new nodes, so that their dice tumble and the focus returns to the top.
            let key = rolls.as_ptr() as usize;
            html! { <rolls::RollOverlay {key} {play} {rolls} {fresh} {step} /> }
        }
        SheetPanel::Faces { throw, sides, count, purpose, with } => {
            let key = throw.faces.len();
            html! { <rolls::FacesDialog {key} {play} throw={*throw} {sides} {count} {purpose} {with} /> }
        }
        SheetPanel::History => lazy!(downtime, |play: Play| <history::HistoryDialog {play} />),
        SheetPanel::QuickNote => lazy!(journal, |play: Play| <QuickNoteDialog {play} />),
        SheetPanel::Export => lazy!(roster, |play: Play|
            <ExportDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        SheetPanel::Share => lazy!(live, |play: Play|
            <live::ShareDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        SheetPanel::Seat => lazy!(live, |play: Play| <live::SeatDialog {play} />),
        SheetPanel::Menu => html! { <menu::SheetMenu {play} /> },
        SheetPanel::Shortcuts => lazy!(downtime, |play: Play| <shortcuts::ShortcutsDialog {play} />),
        SheetPanel::Tour => lazy!(downtime, |play: Play| <tour::Tour {play} />),
        SheetPanel::Progress => lazy!(downtime, |play: Play| <progress::ProgressDialog {play} />),
        SheetPanel::LevelDown => lazy!(downtime, |play: Play| <progress::LevelDownDialog {play} />),
        SheetPanel::Reveal(reason) => {
            lazy!(downtime, |play: Play, reason: RevealReason| <reveal::RevealOverlay {play} {reason} />)
        }
    }
}
