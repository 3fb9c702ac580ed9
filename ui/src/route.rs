use strum::{Display, EnumString, VariantArray};
use taverna_api::ids::{CampaignId, HeroId, PageId, ShareId};
use yew_router::Routable;

#[derive(Clone, Copy, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/heroes")]
    Heroes,
    #[at("/heroes/new")]
    Creator,
    #[at("/heroes/paper")]
    Paper,
    #[at("/compendium")]
    Compendium,
    #[at("/heroes/:id/edit")]
    Revise { id: HeroId },
    #[at("/heroes/:id/level-up")]
    LevelUp { id: HeroId },
    #[at("/heroes/:id/forge")]
    HeroForge { id: HeroId },
    #[at("/forge")]
    Forge,
    #[at("/heroes/:id/:tab")]
    Hero { id: HeroId, tab: Tab },
    #[at("/heroes/:id/journal/:page")]
    JournalPage { id: HeroId, page: PageId },
    #[at("/table")]
    Lobby,
    #[at("/table/:id")]
    Campaign { id: CampaignId },
    #[at("/shared/:id")]
    Shared { id: ShareId },
    #[at("/devices")]
    Devices,
    #[at("/trivia")]
    Trivia,
    #[at("/trivia/settings")]
    TriviaSettings,
    #[at("/trivia/ranking")]
    Ranking,
    #[at("/arena")]
    Arena,
    #[at("/quick-sheet")]
    QuickSheet,
    #[at("/account")]
    Account,
    #[at("/settings")]
    Settings,
}

/// A tab of a sheet. The order of the variants is the order on screen, and gives each tab its digit shortcut.
#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Table,
    Sheet,
    Combat,
    Inventory,
    Spells,
    Rest,
    Journal,
}
