//! The command table. The UI's typed calls, the Tauri commands with their permission, the bridge's routes and the
//! exported schema all come from it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use specta::Type;

use crate::{
    Error, Event, Result,
    account::{DeleteAccount, EnterAsGuest, GetSession, RecoveryCode, Session, SetPassword, SignIn, SignOut, SignUp},
    backups::{Backups, ChooseRescue, GetRescue, ListBackups, MakeBackup, ReportHidden, Rescue, UnlockBackup},
    catalogue::{Ask, Catalogue, GetCatalogue, GetSpellList, GetWares, SpellList, Suggestion, Ware},
    compendium::{Article, Findings, OpenArticle, Search},
    creator::{DraftView, EditDraft, Forge, GetDraft, Invent},
    creature::{GetCreature, RollCreature, StatBlock},
    files::{Review, ReviewImport, SaveFile, SaveImport, Saved, SendPart},
    forge::{
        Brew, ForgeRecipe, GetIndex, Index, ListHomebrew, Mistake, OpenRecipe, Recipe, ShelveHomebrew, Trial, TryRecipe,
    },
    games::{
        arena::{ArenaAct, ArenaView},
        quick::{GetClasses, GetStored, QuickClass, QuickFigures, QuickSheet, SetStored},
        trivia::{Category, GetAvatar, GetCategories, GetRanking, Ranked, TriviaAct, TriviaFilters, TriviaView},
    },
    hero::{Act, Acted, GetHero, HeroView, PreviewAction},
    ids::{HeroId, PortraitId, ShareId},
    journal::{BinPage, EmptyPageBin, ListPages, OpenPage, PageCard, PageView, SavePage, SearchPages, TakeLoot},
    live::{
        Browse, GetLobby, GetNotices, LinkView, Lobby, Notices, ReadLink,
        board::{Forecast, Weighing},
        campaign::{
            BackstageNote, Console, EditCampaign, GetConsole, Inspect, Inspected, NewCampaign, PlayBoard, PreviewBoard,
            UndoNote, Weigh,
        },
        seat::{GetSeat, Join, SeatAct, SeatView},
        sharing::{Follow, FollowedView, GetFollowed, GetShare, SetFollowing, SetShare, ShareView},
        sync::{GetSync, SyncAct, SyncView},
    },
    paper::{GetPaper, PaperSheet, PaperTrial, SavePaper, TryPaper},
    persona::{AddPortrait, GetPortrait},
    preferences::{GetPreferences, KeepAwake, Preferences, SetPreference, Tick},
    preview::Preview,
    releases::{About, AcceptUpdate, CheckUpdate, GetVersion, Release, Taken},
    roll::Roll,
    roster::{BinHero, CopyHero, EmptyBin, ListHeroes, Roster, TakeReady},
    sheet::{GearHint, GetGearHints},
};

macro_rules! command_table {
    ($($name:ident($request:ty) -> $response:ty;)*) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        /// One method a command, so that a missing handler does not compile.
        pub trait Handlers {
            $(fn $name(&self, caller: Caller, request: $request) -> Result<$response>;)*
        }

        $(impl Command for $request {
            const NAME: &'static str = stringify!($name);
            type Response = $response;
        })*

        /// Runs the command called `name`, from JSON to JSON.
        pub fn dispatch(handlers: &impl Handlers, caller: Caller, name: &str, request: Value) -> Result<Value> {
            match name {
                $(stringify!($name) => encode(handlers.$name(caller, decode(request)?)?),)*
                _ => Err(Error::BadRequest { detail: "no such command".to_owned() }),
            }
        }

        /// Each command's request, by name.
        #[derive(Type)]
        pub struct Requests { $(pub $name: $request,)* }

        /// Each command's response, by name.
        #[derive(Type)]
        pub struct Responses { $(pub $name: $response,)* }
    };
}

command_table! {
    preferences_get(GetPreferences) -> Preferences;
    preferences_set(SetPreference) -> Preferences;
    session_get(GetSession) -> Session;
    session_guest(EnterAsGuest) -> ();
    session_sign_in(SignIn) -> ();
    session_sign_out(SignOut) -> ();
    account_create(SignUp) -> RecoveryCode;
    account_password(SetPassword) -> RecoveryCode;
    account_delete(DeleteAccount) -> ();
    portrait_add(AddPortrait) -> PortraitId;
    portrait_get(GetPortrait) -> String;
    draft_get(GetDraft) -> DraftView;
    draft_edit(EditDraft) -> DraftView;
    draft_forge(Forge) -> HeroId;
    draft_invent(Invent) -> DraftView;
    paper_get(GetPaper) -> PaperSheet;
    paper_try(TryPaper) -> PaperTrial;
    paper_save(SavePaper) -> HeroId;
    hero_list(ListHeroes) -> Roster;
    hero_take_ready(TakeReady) -> HeroId;
    hero_copy(CopyHero) -> HeroId;
    hero_bin(BinHero) -> ();
    hero_empty_bin(EmptyBin) -> ();
    hero_get(GetHero) -> HeroView;
    hero_act(Act) -> Acted;
    hero_preview(PreviewAction) -> Preview;
    hero_gear_hints(GetGearHints) -> Vec<GearHint>;
    hero_spell_list(GetSpellList) -> SpellList;
    hero_ask(Ask) -> Vec<Suggestion>;
    catalogue_get(GetCatalogue) -> Catalogue;
    catalogue_wares(GetWares) -> Vec<Ware>;
    compendium_search(Search) -> Findings;
    compendium_open(OpenArticle) -> Article;
    creature_get(GetCreature) -> StatBlock;
    creature_roll(RollCreature) -> Vec<Roll>;
    forge_list(ListHomebrew) -> Vec<Brew>;
    forge_index(GetIndex) -> Index;
    forge_open(OpenRecipe) -> Recipe;
    forge_try(TryRecipe) -> Trial;
    forge_save(ForgeRecipe) -> Vec<Mistake>;
    forge_shelve(ShelveHomebrew) -> ();
    journal_list(ListPages) -> Vec<PageCard>;
    journal_search(SearchPages) -> Vec<PageCard>;
    journal_open(OpenPage) -> PageView;
    journal_save(SavePage) -> u32;
    journal_bin(BinPage) -> ();
    journal_empty_bin(EmptyPageBin) -> ();
    journal_take(TakeLoot) -> Acted;
    file_save(SaveFile) -> Saved;
    import_send(SendPart) -> ();
    import_review(ReviewImport) -> Review;
    import_save(SaveImport) -> Vec<HeroId>;
    backup_list(ListBackups) -> Backups;
    backup_make(MakeBackup) -> ();
    backup_unlock(UnlockBackup) -> ();
    rescue_get(GetRescue) -> Option<Rescue>;
    rescue_choose(ChooseRescue) -> ();
    lobby_get(GetLobby) -> Lobby;
    lobby_browse(Browse) -> ();
    link_read(ReadLink) -> Option<LinkView>;
    campaign_create(NewCampaign) -> ();
    campaign_get(GetConsole) -> Console;
    campaign_edit(EditCampaign) -> ();
    campaign_undo_note(UndoNote) -> BackstageNote;
    campaign_play(PlayBoard) -> Vec<Roll>;
    campaign_preview(PreviewBoard) -> Vec<Forecast>;
    campaign_weigh(Weigh) -> Weighing;
    campaign_inspect(Inspect) -> Inspected;
    seat_join(Join) -> ();
    seat_get(GetSeat) -> Option<SeatView>;
    seat_act(SeatAct) -> ();
    hero_notices(GetNotices) -> Notices;
    share_get(GetShare) -> ShareView;
    share_set(SetShare) -> ();
    followed_add(Follow) -> ShareId;
    followed_get(GetFollowed) -> FollowedView;
    followed_set(SetFollowing) -> ();
    sync_get(GetSync) -> SyncView;
    sync_act(SyncAct) -> ();
    trivia_act(TriviaAct) -> TriviaView;
    trivia_filter(TriviaFilters) -> TriviaView;
    trivia_categories(GetCategories) -> Vec<Category>;
    trivia_ranking(GetRanking) -> Vec<Ranked>;
    trivia_avatar(GetAvatar) -> Option<String>;
    arena_act(ArenaAct) -> ArenaView;
    quick_figures(QuickSheet) -> QuickFigures;
    quick_classes(GetClasses) -> Vec<QuickClass>;
    stored_get(GetStored) -> Option<String>;
    stored_set(SetStored) -> ();
    release_about(GetVersion) -> About;
    release_check(CheckUpdate) -> Option<Release>;
    release_accept(AcceptUpdate) -> Taken;
    device_keep_awake(KeepAwake) -> bool;
    device_tick(Tick) -> bool;
    device_hidden(ReportHidden) -> ();
    crash_report(ReportCrash) -> ();
}

/// The whole contract as one type: the root of the exported schema.
#[derive(Type)]
pub struct Contract {
    pub requests: Requests,
    pub responses: Responses,
    pub error: Error,
    pub event: Event,
}

pub trait Command: Serialize {
    const NAME: &'static str;
    type Response: DeserializeOwned;
}

/// Who is calling. The transport says so, never the request. It is stored as the origin of each action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Caller {
    /// The player holding this device.
    Local,
    /// Another device, over a line that the player signed in has switched on. It never calls a command.
    Peer,
}

/// Writes a panic of the UI to the backend's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReportCrash {
    pub message: String,
}

fn decode<T: DeserializeOwned>(request: Value) -> Result<T> {
    serde_json::from_value(request).map_err(|error| Error::BadRequest { detail: error.to_string() })
}

fn encode(response: impl Serialize) -> Result<Value> {
    serde_json::to_value(response).map_err(|error| Error::Internal { detail: error.to_string() })
}
