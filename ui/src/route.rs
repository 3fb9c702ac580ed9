use strum::{Display, EnumString, VariantArray};
use taverna_api::{
    forge::OpenRecipe,
    ids::{CampaignId, HeroId, PageId, ShareId},
};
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

/// The reason why a sheet opens with its celebration overlay. It is passed in the route's state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RevealReason {
    Created,
    LevelledUp,
}

/// The state of the route while the form is open.
#[derive(Clone, PartialEq)]
pub struct ForgeEditorState {
    pub recipe: OpenRecipe,
    /// The route to go back to when the player leaves the form.
    pub return_to: Route,
}

pub fn forge_route(hero: Option<HeroId>) -> Route {
    hero.map_or(Route::Forge, |id| Route::HeroForge { id })
}
