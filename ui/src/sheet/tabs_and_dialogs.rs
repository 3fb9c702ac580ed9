//! Renders the sheet's tabs and dialogs, and names the lazily loaded part of the wasm that holds each. The Combat tab and
//! its keypad are loaded at launch.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    Objection,
    action::Action,
    hero::ActionWithDice,
    history::Label,
    ids::{ActionId, CompanionId, CounterId, FeatureId, ItemId, PageId},
    roll::{Roll, RollPurpose},
    sheet::{DollSlot, PowerId},
};
use taverna_content::{EntryRef, language::Localized};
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
    play::{AttackRolls, ExplainSubject, ObjectionDialog, Play, QuestionsDialog, SheetPanel},
    powers,
    rest::{self, RestTab},
    rolls,
    route::{RevealReason, Tab},
};

pub async fn render_tab(play: Option<Play>, tab: Tab, page: Option<PageId>) -> Html {
    let Some(play) = play else { return Html::default() };
    match tab {
        Tab::Table => lazy!(tabs, |play: Play| <DiceTab {play} />),
        Tab::Spells => lazy!(tabs, |play: Play| <SpellsTab {play} />),
        Tab::Rest => lazy!(downtime, |play: Play| <RestTab {play} />),
        Tab::Sheet => lazy!(tabs, |play: Play| <overview::Overview {play} />),
        Tab::Combat => html! { <CombatTab {play} /> },
        Tab::Journal => lazy!(journal, |play: Play, page: Option<PageId>| <JournalTab {play} {page} />),
        Tab::Inventory => lazy!(inventory, |play: Play| <InventoryTab {play} />),
    }
}

/// Fetches the parts of every tab, and those of the explanations and the rolls.
pub async fn fetch_tabs(play: Play) {
    for panel in [SheetPanel::Questions, SheetPanel::Menu] {
        drop(render_dialog(Some((play.clone(), panel))).await);
    }
    for &tab in Tab::VARIANTS {
        drop(render_tab(Some(play.clone()), tab, None).await);
    }
}

pub async fn render_dialog(open: Option<(Play, SheetPanel)>) -> Html {
    let Some((play, panel)) = open else { return Html::default() };
    match panel {
        SheetPanel::Explain(subject) => {
            lazy!(dialogs, |play: Play, subject: ExplainSubject| <explain::ExplainDialog {play} {subject} />)
        }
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
        SheetPanel::Movement => lazy!(dialogs, |play: Play| <combat::MovementDialog {play} />),
        SheetPanel::Concentration => lazy!(rolls, |play: Play| <magic::ConcentrationDialog {play} />),
        SheetPanel::Effects => lazy!(dialogs, |play: Play| <magic::EffectsDialog {play} />),
        SheetPanel::CasterModifier { spell, level } => {
            lazy!(dialogs, |play: Play, spell: EntryRef, level: u8| <magic::CasterModifierDialog {play} {spell} {level} />)
        }
        SheetPanel::Objection { action, why, by } => {
            lazy!(rolls, |play: Play, action: Box<Action>, why: Objection, by: Localized|
                <ObjectionDialog {play} {action} {why} {by} />
            )
        }
        SheetPanel::Questions => lazy!(rolls, |play: Play| <QuestionsDialog {play} />),
        SheetPanel::Resource(id) => lazy!(dialogs, |play: Play, id: String| <powers::ResourceDialog {play} {id} />),
        SheetPanel::Power(id) => lazy!(dialogs, |play: Play, id: PowerId| <powers::PowerDialog {play} {id} />),
        SheetPanel::Counter(id) => {
            lazy!(downtime, |play: Play, id: Option<CounterId>| <powers::CounterDialog {play} {id} />)
        }
        SheetPanel::Spell { spell, class } => {
            lazy!(dialogs, |play: Play, spell: EntryRef, class: Option<EntryRef>| <magic::SpellDialog {play} {spell} {class} />)
        }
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
        // New rolls get new nodes, so that their dice tumble and the focus returns to the top.
        SheetPanel::Rolls { rolls, fresh, step } => {
            lazy!(rolls, |play: Play, rolls: Rc<[Roll]>, fresh: bool, step: Option<Label>|
                <rolls::RollOverlay key={rolls.as_ptr() as usize} {play} rolls={rolls.clone()} {fresh} {step} />
            )
        }
        SheetPanel::Attack(rolls) => {
            lazy!(rolls, |play: Play, rolls: AttackRolls| <rolls::AttackPanel {play} {rolls} />)
        }
        SheetPanel::Reactions => lazy!(dialogs, |play: Play| <combat::ReactionsDialog {play} />),
        SheetPanel::HitDice => lazy!(downtime, |play: Play| <rest::HitDiceDialog {play} />),
        SheetPanel::Slot(slot) => {
            lazy!(inventory, |play: Play, slot: DollSlot| <inventory::SlotDialog {play} {slot} />)
        }
        SheetPanel::Faces { throw, sides, count, purpose, with } => lazy!(rolls,
            |play: Play, throw: Box<ActionWithDice>, sides: u16, count: u16, purpose: RollPurpose, with: Option<Localized>|
            <rolls::FacesDialog key={throw.faces.len()} {play} throw={(*throw).clone()} {sides} {count} {purpose} {with} />
        ),
        SheetPanel::History => lazy!(downtime, |play: Play| <history::HistoryDialog {play} />),
        SheetPanel::QuickNote => lazy!(journal, |play: Play| <QuickNoteDialog {play} />),
        SheetPanel::Export => lazy!(roster, |play: Play|
            <ExportDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        SheetPanel::Share => lazy!(live, |play: Play|
            <live::ShareDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        ),
        SheetPanel::Seat => lazy!(live, |play: Play| <live::SeatDialog {play} />),
        SheetPanel::Map(casting) => {
            lazy!(map, |play: Play, casting: Option<Box<Action>>| <live::SeatMap {play} {casting} />)
        }
        SheetPanel::Handout(id) => lazy!(journal, |play: Play, id: ActionId| <live::HandoutDialog {play} {id} />),
        SheetPanel::Menu => lazy!(dialogs, |play: Play| <menu::SheetMenu {play} />),
        SheetPanel::Shortcuts => lazy!(downtime, |play: Play| <shortcuts::ShortcutsDialog {play} />),
        SheetPanel::Tour => lazy!(downtime, |play: Play| <tour::Tour {play} />),
        SheetPanel::Progress => lazy!(downtime, |play: Play| <progress::ProgressDialog {play} />),
        SheetPanel::LevelDown => lazy!(downtime, |play: Play| <progress::LevelDownDialog {play} />),
        SheetPanel::Reveal(reason) => {
            lazy!(downtime, |play: Play, reason: RevealReason| <reveal::RevealOverlay {play} {reason} />)
        }
    }
}
