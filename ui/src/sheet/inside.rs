//! The sheet's tabs and dialogs, and the part of the wasm that holds each. What a turn of combat needs is in none.

use taverna_api::{
    content::EntryRef,
    ids::{CompanionId, FeatureId, ItemId, PageId},
};
use yew::prelude::*;

use super::{Panel, Play, explain, grants, history, menu, overview, progress, reveal, shortcuts, tour};
use crate::{
    bestiary,
    combat::{self, Combat},
    compendium::CompendiumDialog,
    files::ExportDialog,
    inventory::{self, InventoryTab, ItemDialog},
    journal::{JournalTab, QuickNote},
    kit::apart,
    live,
    magic::{self, SpellsTab},
    powers,
    rest::RestTab,
    rolls,
    route::Tab,
    table::TableTab,
};

pub async fn tab(play: Option<Play>, tab: Tab, page: Option<PageId>) -> Html {
    let Some(play) = play else { return Html::default() };
    match tab {
        Tab::Table => html! { <TableTab {play} /> },
        Tab::Spells => html! { <SpellsTab {play} /> },
        Tab::Rest => html! { <RestTab {play} /> },
        Tab::Sheet => html! { <overview::Overview {play} /> },
        Tab::Combat => html! { <Combat {play} /> },
        Tab::Journal => apart!(journal, |play: Play, page: Option<PageId>| <JournalTab {play} {page} />),
        Tab::Inventory => apart!(inventory, |play: Play| <InventoryTab {play} />),
    }
}

pub async fn dialog(open: Option<(Play, Panel)>) -> Html {
    let Some((play, panel)) = open else { return Html::default() };
    match panel {
        Panel::Explain(subject) => html! { <explain::Explain {play} {subject} /> },
        Panel::Keypad { healing } => html! { <combat::Keypad {play} {healing} /> },
        Panel::CompanionKeypad { id, healing } => html! { <combat::Keypad {play} {healing} companion={id} /> },
        Panel::Companion(id) => {
            apart!(compendium, |play: Play, id: CompanionId| <bestiary::CompanionDialog {play} {id} />)
        }
        Panel::Form => apart!(compendium, |play: Play| <bestiary::FormDialog {play} />),
        Panel::Forms(state) => {
            apart!(compendium, |play: Play, state: EntryRef| <bestiary::FormPicker {play} {state} />)
        }
        Panel::Compendium(shelf) => html! { <CompendiumDialog play={play.clone()} {shelf} onclose={play.closes()} /> },
        Panel::Grant => apart!(workshop, |play: Play| <grants::GrantDialog {play} />),
        Panel::Write(id) => apart!(workshop, |play: Play, id: FeatureId| <grants::WriteDialog {play} {id} />),
        Panel::Movement => html! { <combat::MovementDialog {play} /> },
        Panel::Concentration => html! { <magic::ConcentrationDialog {play} /> },
        Panel::Effects => html! { <magic::EffectsDialog {play} /> },
        Panel::Resource(id) => html! { <powers::ResourceDialog {play} {id} /> },
        Panel::Power(id) => html! { <powers::PowerDialog {play} {id} /> },
        Panel::Counter(id) => html! { <powers::CounterDialog {play} {id} /> },
        Panel::Spell { spell, class } => html! { <magic::SpellDialog {play} {spell} {class} /> },
        Panel::Prepare { class, copying } => html! { <magic::PrepareDialog {play} {class} {copying} /> },
        Panel::Item(id) => apart!(inventory, |play: Play, id: ItemId| <ItemDialog {play} {id} />),
        Panel::Wares => apart!(inventory, |play: Play| <inventory::WaresDialog {play} />),
        Panel::Purse(bag) => {
            apart!(inventory, |play: Play, bag: Option<ItemId>| <inventory::PurseDialog {play} {bag} />)
        }
        Panel::Attunement => apart!(inventory, |play: Play| <inventory::AttunementDialog {play} />),
        Panel::Sort => apart!(inventory, |play: Play| <inventory::SortDialog {play} />),
        Panel::Rolls { rolls, fresh, step } => {
            // New rolls get new nodes, so that their dice tumble and the focus returns to the top.
            let key = rolls.as_ptr() as usize;
            html! { <rolls::RollOverlay {key} {play} {rolls} {fresh} {step} /> }
        }
        Panel::Faces { throw, sides, count, purpose, with } => {
            let key = throw.faces.len();
            html! { <rolls::FacesDialog {key} {play} throw={*throw} {sides} {count} {purpose} {with} /> }
        }
        Panel::History => html! { <history::HistoryDialog {play} /> },
        Panel::QuickNote => apart!(journal, |play: Play| <QuickNote {play} />),
        Panel::Export => apart!(roster, |play: Play|
            <ExportDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        Panel::Share => apart!(live, |play: Play|
            <live::ShareDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        Panel::Seat => html! { <live::SeatDialog {play} /> },
        Panel::Menu => html! { <menu::Menu {play} /> },
        Panel::Shortcuts => html! { <shortcuts::ShortcutsDialog {play} /> },
        Panel::Tour => html! { <tour::Tour {play} /> },
        Panel::Progress => html! { <progress::Progress {play} /> },
        Panel::LevelDown => html! { <progress::LevelDown {play} /> },
        Panel::Reveal(arrival) => html! { <reveal::Reveal {play} {arrival} /> },
    }
}
