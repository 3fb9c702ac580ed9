//! The command table. The UI's typed calls, the Tauri commands with their permission, the bridge's routes and the
//! exported schema all come from it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use specta::Type;

use crate::{
    Error, Event, Result,
    account::{DeleteAccount, EnterAsGuest, GetSession, RecoveryCode, Session, SetPassword, SignIn, SignOut, SignUp},
    backups::{Backups, ChooseRescue, GetRescue, ListBackups, MakeBackup, ReportAppHidden, Rescue, UnlockBackup},
    caller::{Audience, Caller},
    catalogue::{
        Catalogue, GetCatalogue, GetItemListings, GetSpellList, GetSuggestions, ItemListing, ReadItem, SpellList,
        Suggestion,
    },
    compendium::{Article, OpenArticle, SearchCompendium, SearchResults},
    creator::{CreateCustomOption, DraftKind, DraftView, EditDraft, FinishDraft, GetDraft},
    creature::{GetCreature, RollCreature, StatBlock},
    files::{ImportReview, ReviewImport, SaveFile, SaveImport, SaveOutcome, SendFilePart},
    forge::{
        ForgeIndex, GetForgeIndex, Homebrew, InvalidField, ListHomebrew, ManageHomebrew, ManagePack, OpenRecipe,
        Recipe, RecipePreview, SaveRecipe, TryRecipe,
    },
    games::{
        arena::{ArenaAction, ArenaView},
        quick::{GetQuickClasses, GetStored, QuickClass, QuickFigures, QuickSheet, SetStored},
        trivia::{
            GetAvatar, GetCategories, GetRanking, RankingRow, TriviaAction, TriviaCategory, TriviaFilters, TriviaView,
        },
    },
    hero::{ActOnHero, ActionResponse, GetHero, HeroView, PreviewAction},
    ids::{HeroId, PictureId, PortraitId, ShareId},
    journal::{
        BinPage, EmptyPageBin, ListPages, LootKind, OpenPage, PageCard, PageView, SavePage, SearchPages, TakeLoot,
    },
    live::{
        BrowseTables, GetLobby, GetNotices, Invitation, LinkView, Lobby, Notices, ReadLink,
        backstage::{BackstageNote, NoteView, ReadNote, UndoNote},
        board::{EncounterDifficulty, HitPointForecast},
        browsers::{
            AskToJoin, BrowserAction, BrowserStatus, ClaimSeat, GetBrowser, GetScreen, ListOffered, OfferHandover,
            OpenScreen, ScreenView,
        },
        campaign::{
            Console, EditCampaign, FighterDetails, GetConsole, InspectFighter, NewCampaign, PlayBoard, PreviewBoard,
            RateEncounter,
        },
        party::ChangeStash,
        seat::{ActOnSeat, GetSeat, JoinTable, SeatView},
        sharing::{FollowShare, FollowedView, GetFollowed, GetShare, SetFollowing, SetShare, ShareView},
        sync::{GetSync, SyncAction, SyncView},
    },
    map::{
        ActOnMap, EditMap, GetMap, GetMapImage, ImportScene, ListScenes, MapView, SceneCard, SendGesture, SendSceneFile,
    },
    paper::{GetPaper, PaperPreview, PaperSheet, SavePaper, TryPaper},
    persona::{AddPortrait, GetPortrait},
    pictures::{AddPicture, GetPicture},
    preferences::{GetPreferences, HapticTick, KeepAwake, Preferences, SetPreference},
    preview::Preview,
    releases::{AcceptUpdate, CheckUpdate, GetVersion, Release, UpdateOutcome, VersionInfo},
    roll::Roll,
    roster::{
        AddReadyHero, BinHero, Conversion, ConvertHero, CopyHero, EmptyBin, HeroCard, ListHeroes, PreviewConversion,
        Roster,
    },
    sheet::{GearHint, GetGearHints},
};

/// Decodes a request, if the caller is in its audience. A row that names no audience is for the owner alone, and
/// refuses anyone else before it reads the request.
macro_rules! admit {
    ($handlers:ident, $caller:ident, $json:ident, $request:ty) => {{
        $handlers.authorize($caller, Audience::Owner)?;
        decode::<$request>($json)?
    }};
    ($handlers:ident, $caller:ident, $json:ident, $request:ty, $audience:expr) => {{
        let (request, audience): ($request, fn(&$request) -> Audience) = (decode($json)?, $audience);
        $handlers.authorize($caller, audience(&request))?;
        request
    }};
}

macro_rules! command_table {
    ($($name:ident($request:ty) -> $response:ty $(, $audience:expr)?;)*) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        /// The backend's handlers. There is one method for each command, so that a missing handler does not compile.
        pub trait Handlers {
            /// Returns an error unless the caller is in the audience. It runs before each command.
            fn authorize(&self, caller: Caller, audience: Audience) -> Result<()>;

            $(fn $name(&self, caller: Caller, request: $request) -> Result<$response>;)*
        }

        $(impl Command for $request {
            const NAME: &'static str = stringify!($name);
            type Response = $response;
        })*

        /// Runs the command called `name` on a JSON request, and returns its JSON response.
        pub fn dispatch(handlers: &impl Handlers, caller: Caller, name: &str, request: Value) -> Result<Value> {
            match name {
                $(stringify!($name) => {
                    encode(handlers.$name(caller, admit!(handlers, caller, request, $request $(, $audience)?))?)
                })*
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
    portrait_add(AddPortrait) -> PortraitId, |_| Audience::Players;
    portrait_get(GetPortrait) -> String, |_| Audience::Table;
    picture_add(AddPicture) -> PictureId, |_| Audience::Players;
    picture_get(GetPicture) -> String, |_| Audience::Table;
    draft_get(GetDraft) -> DraftView, |it| draft_audience(it.of);
    draft_edit(EditDraft) -> DraftView, |it| draft_audience(it.of);
    draft_forge(FinishDraft) -> HeroId, |it| draft_audience(it.of);
    draft_invent(CreateCustomOption) -> DraftView, |it| draft_audience(it.of);
    paper_get(GetPaper) -> PaperSheet, |_| Audience::Players;
    paper_try(TryPaper) -> PaperPreview, |_| Audience::Players;
    paper_save(SavePaper) -> HeroId, |_| Audience::Players;
    hero_list(ListHeroes) -> Roster, |_| Audience::Players;
    hero_take_ready(AddReadyHero) -> HeroId, |_| Audience::Players;
    hero_copy(CopyHero) -> HeroId;
    hero_convert_preview(PreviewConversion) -> Conversion;
    hero_convert(ConvertHero) -> HeroId;
    hero_bin(BinHero) -> ();
    hero_empty_bin(EmptyBin) -> ();
    hero_get(GetHero) -> HeroView, |it| Audience::PlayerOf(it.hero);
    hero_act(ActOnHero) -> ActionResponse, |it| Audience::PlayerOf(it.hero);
    hero_preview(PreviewAction) -> Preview, |it| Audience::PlayerOf(it.hero);
    hero_gear_hints(GetGearHints) -> Vec<GearHint>, |it| Audience::PlayerOf(it.hero);
    hero_spell_list(GetSpellList) -> SpellList, |it| Audience::PlayerOf(it.hero);
    hero_ask(GetSuggestions) -> Vec<Suggestion>, |it| Audience::PlayerOf(it.hero);
    catalogue_get(GetCatalogue) -> Catalogue, |_| Audience::Players;
    catalogue_wares(GetItemListings) -> Vec<ItemListing>, |_| Audience::Players;
    catalogue_read(ReadItem) -> Option<LootKind>, |_| Audience::Players;
    compendium_search(SearchCompendium) -> SearchResults, |_| Audience::Players;
    compendium_open(OpenArticle) -> Article, |_| Audience::Players;
    creature_get(GetCreature) -> StatBlock, creature_audience;
    creature_roll(RollCreature) -> Vec<Roll>, |_| Audience::Players;
    forge_list(ListHomebrew) -> Vec<Homebrew>;
    forge_index(GetForgeIndex) -> ForgeIndex, |_| Audience::Players;
    forge_open(OpenRecipe) -> Recipe;
    forge_try(TryRecipe) -> RecipePreview;
    forge_save(SaveRecipe) -> Vec<InvalidField>;
    forge_shelve(ManageHomebrew) -> ();
    forge_pack(ManagePack) -> ();
    journal_list(ListPages) -> Vec<PageCard>, |it| Audience::PlayerOf(it.hero);
    journal_search(SearchPages) -> Vec<PageCard>, |it| Audience::PlayerOf(it.hero);
    journal_open(OpenPage) -> PageView, |it| Audience::PlayerOf(it.hero);
    journal_save(SavePage) -> u32, |it| Audience::PlayerOf(it.hero);
    journal_bin(BinPage) -> (), |it| Audience::PlayerOf(it.hero);
    journal_empty_bin(EmptyPageBin) -> (), |it| Audience::PlayerOf(it.hero);
    journal_take(TakeLoot) -> ActionResponse, |it| Audience::PlayerOf(it.from.hero);
    file_save(SaveFile) -> SaveOutcome, |it| it.what.hero().map_or(Audience::Owner, Audience::PlayerOf);
    import_send(SendFilePart) -> (), |_| Audience::Players;
    import_review(ReviewImport) -> ImportReview, |it| it.backup.map_or(Audience::Players, |_| Audience::Owner);
    import_save(SaveImport) -> Vec<HeroId>, |_| Audience::Players;
    backup_list(ListBackups) -> Backups;
    backup_make(MakeBackup) -> ();
    backup_unlock(UnlockBackup) -> ();
    rescue_get(GetRescue) -> Option<Rescue>;
    rescue_choose(ChooseRescue) -> ();
    lobby_get(GetLobby) -> Lobby;
    lobby_browse(BrowseTables) -> ();
    link_read(ReadLink) -> Option<LinkView>;
    campaign_create(NewCampaign) -> ();
    campaign_get(GetConsole) -> Console;
    campaign_edit(EditCampaign) -> ();
    campaign_undo_note(UndoNote) -> BackstageNote;
    campaign_play(PlayBoard) -> Vec<Roll>;
    campaign_preview(PreviewBoard) -> Vec<HitPointForecast>;
    campaign_weigh(RateEncounter) -> EncounterDifficulty;
    campaign_inspect(InspectFighter) -> FighterDetails;
    campaign_read_note(ReadNote) -> NoteView;
    campaign_stash(ChangeStash) -> ();
    map_list(ListScenes) -> Vec<SceneCard>;
    map_send_file(SendSceneFile) -> ();
    map_import(ImportScene) -> bool;
    map_edit(EditMap) -> ();
    map_get(GetMap) -> Option<MapView>, |it| it.viewer.audience();
    map_image(GetMapImage) -> String, |it| it.viewer.audience();
    map_gesture(SendGesture) -> (), |it| it.viewer.hero().map_or(Audience::Owner, Audience::PlayerOf);
    map_act(ActOnMap) -> (), |it| Audience::PlayerOf(it.hero);
    seat_join(JoinTable) -> ();
    seat_get(GetSeat) -> Option<SeatView>, |it| Audience::PlayerOf(it.hero);
    seat_act(ActOnSeat) -> (), |it| Audience::PlayerOf(it.hero);
    hero_notices(GetNotices) -> Notices, |it| Audience::PlayerOf(it.hero);
    seat_claim(ClaimSeat) -> ();
    browser_ask(AskToJoin) -> (), |_| Audience::Everyone;
    browser_get(GetBrowser) -> BrowserStatus, |_| Audience::Everyone;
    browser_offered(ListOffered) -> Vec<HeroCard>, |_| Audience::Players;
    browser_act(BrowserAction) -> (), |_| Audience::Players;
    browser_hand_over(OfferHandover) -> Invitation, |_| Audience::Players;
    screen_get(GetScreen) -> ScreenView, |_| Audience::Screens;
    screen_open(OpenScreen) -> ();
    share_get(GetShare) -> ShareView;
    share_set(SetShare) -> ();
    followed_add(FollowShare) -> ShareId;
    followed_get(GetFollowed) -> FollowedView;
    followed_set(SetFollowing) -> ();
    sync_get(GetSync) -> SyncView;
    sync_act(SyncAction) -> ();
    trivia_act(TriviaAction) -> TriviaView;
    trivia_filter(TriviaFilters) -> TriviaView;
    trivia_categories(GetCategories) -> Vec<TriviaCategory>;
    trivia_ranking(GetRanking) -> Vec<RankingRow>;
    trivia_avatar(GetAvatar) -> Option<String>;
    arena_act(ArenaAction) -> ArenaView;
    quick_figures(QuickSheet) -> QuickFigures;
    quick_classes(GetQuickClasses) -> Vec<QuickClass>;
    stored_get(GetStored) -> Option<String>;
    stored_set(SetStored) -> ();
    release_about(GetVersion) -> VersionInfo;
    release_check(CheckUpdate) -> Option<Release>;
    release_accept(AcceptUpdate) -> UpdateOutcome;
    device_keep_awake(KeepAwake) -> bool;
    device_tick(HapticTick) -> bool;
    device_hidden(ReportAppHidden) -> ();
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

/// Writes a panic of the UI to the backend's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReportCrash {
    pub message: String,
}

fn draft_audience(of: DraftKind) -> Audience {
    of.hero().map_or(Audience::Players, Audience::PlayerOf)
}

fn creature_audience(request: &GetCreature) -> Audience {
    match *request {
        GetCreature::Entry(..) => Audience::Players,
        GetCreature::Companion(hero, _) | GetCreature::Form(hero) => Audience::PlayerOf(hero),
    }
}

fn decode<T: DeserializeOwned>(request: Value) -> Result<T> {
    serde_json::from_value(request).map_err(|error| Error::BadRequest { detail: error.to_string() })
}

fn encode(response: impl Serialize) -> Result<Value> {
    serde_json::to_value(response).map_err(|error| Error::Internal { detail: error.to_string() })
}
