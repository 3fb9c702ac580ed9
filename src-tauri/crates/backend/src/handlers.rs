//! Routes each command to the function that handles it.

use taverna_api::{
    Error, Result,
    account::{DeleteAccount, EnterAsGuest, GetSession, RecoveryCode, Session, SetPassword, SignIn, SignOut, SignUp},
    backups::{
        BackupReason, Backups, ChooseRescue, GetRescue, ListBackups, MakeBackup, ReportAppHidden, Rescue, UnlockBackup,
    },
    caller::{Audience, Caller},
    catalogue::{
        Catalogue, GetCatalogue, GetItemListings, GetSpellList, GetSuggestions, ItemListing, ReadItem, SpellList,
        Suggestion,
    },
    command::{Handlers, ReportCrash},
    compendium::{Article, OpenArticle, SearchCompendium, SearchResults},
    creator::{CreateCustomOption, DraftView, EditDraft, FinishDraft, GetDraft},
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
        BrowseTables, GetLobby, GetNotices, InternetMode, Invitation, LinkView, Lobby, Notices, ReadLink,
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
use taverna_core::{
    accounts, backups, compendium, creator,
    device::{FilePicker, Unsupported},
    files::{exporting, importing},
    forge, games, heroes, journal, loot, named_packs, paper, pictures, portraits, preferences, releases, roster,
};
use taverna_live::{
    following, guest,
    host::{self, browsers},
    links, lobby, maps, relay_url, sharing, sync,
};
use taverna_rules::catalogue;

use crate::{Backend, logging};

impl Backend {
    /// A browser's player sits down with the hero that it has just made.
    fn seat_if_from_browser(&self, caller: Caller, hero: HeroId) -> Result<HeroId> {
        if caller != Caller::Owner {
            browsers::act(&self.live, caller, &BrowserAction::Take { hero })?;
        }
        Ok(hero)
    }
}

impl Handlers for Backend {
    fn authorize(&self, caller: Caller, audience: Audience) -> Result<()> {
        if caller.is_in(audience) { Ok(()) } else { Err(Error::Forbidden) }
    }

    fn preferences_get(&self, _: Caller, _: GetPreferences) -> Result<Preferences> {
        Ok(preferences::get(&*self.platform.preferences))
    }

    fn preferences_set(&self, _: Caller, request: SetPreference) -> Result<Preferences> {
        let checked = match request {
            SetPreference::Internet(InternetMode::Relay(typed)) => {
                SetPreference::Internet(InternetMode::Relay(relay_url(&typed)?))
            }
            other => other,
        };
        preferences::set(&self.core, &*self.platform.preferences, checked)
    }

    fn session_get(&self, _: Caller, _: GetSession) -> Result<Session> {
        accounts::session(&self.core)
    }

    fn session_guest(&self, _: Caller, _: EnterAsGuest) -> Result<()> {
        accounts::enter_as_guest(&self.core)
    }

    fn session_sign_in(&self, _: Caller, request: SignIn) -> Result<()> {
        accounts::sign_in(&self.core, request)
    }

    fn session_sign_out(&self, _: Caller, _: SignOut) -> Result<()> {
        accounts::sign_out(&self.core)
    }

    fn account_create(&self, _: Caller, request: SignUp) -> Result<RecoveryCode> {
        accounts::sign_up(&self.core, request)
    }

    fn account_delete(&self, _: Caller, request: DeleteAccount) -> Result<()> {
        accounts::delete(&self.core, request)
    }

    fn account_password(&self, _: Caller, request: SetPassword) -> Result<RecoveryCode> {
        accounts::set_password(&self.core, request)
    }

    fn portrait_add(&self, caller: Caller, request: AddPortrait) -> Result<PortraitId> {
        portraits::add(&self.core, caller, &request.base64)
    }

    fn portrait_get(&self, caller: Caller, request: GetPortrait) -> Result<String> {
        match caller {
            Caller::Screen { .. } => browsers::screen_portrait(&self.live, caller, request.portrait),
            _ => portraits::get(&self.core, caller, request.portrait),
        }
    }

    fn picture_add(&self, caller: Caller, request: AddPicture) -> Result<PictureId> {
        pictures::add(&self.core, caller, &request)
    }

    fn picture_get(&self, caller: Caller, request: GetPicture) -> Result<String> {
        match caller {
            Caller::Screen { .. } => browsers::screen_picture(&self.live, caller, request.picture),
            _ => guest::picture(&self.live, caller, request.picture),
        }
    }

    fn draft_get(&self, caller: Caller, request: GetDraft) -> Result<DraftView> {
        creator::get(&self.core, caller, request)
    }

    fn draft_edit(&self, caller: Caller, request: EditDraft) -> Result<DraftView> {
        creator::edit(&self.core, caller, request)
    }

    fn draft_forge(&self, caller: Caller, request: FinishDraft) -> Result<HeroId> {
        self.seat_if_from_browser(caller, creator::finish_draft(&self.core, caller, request)?)
    }

    fn draft_invent(&self, caller: Caller, request: CreateCustomOption) -> Result<DraftView> {
        creator::create_custom_option(&self.core, caller, &request)
    }

    fn paper_get(&self, caller: Caller, _: GetPaper) -> Result<PaperSheet> {
        paper::get(&self.core, caller)
    }

    fn paper_try(&self, caller: Caller, request: TryPaper) -> Result<PaperPreview> {
        paper::preview(&self.core, caller, &request)
    }

    fn paper_save(&self, caller: Caller, request: SavePaper) -> Result<HeroId> {
        self.seat_if_from_browser(caller, paper::save(&self.core, caller, &request)?)
    }

    fn hero_list(&self, caller: Caller, request: ListHeroes) -> Result<Roster> {
        roster::list(&self.core, caller, request.ruleset)
    }

    fn hero_convert_preview(&self, caller: Caller, request: PreviewConversion) -> Result<Conversion> {
        roster::preview_conversion(&self.core, caller, request.hero)
    }

    fn hero_convert(&self, caller: Caller, request: ConvertHero) -> Result<HeroId> {
        roster::convert(&self.core, caller, request)
    }

    fn hero_take_ready(&self, caller: Caller, request: AddReadyHero) -> Result<HeroId> {
        self.seat_if_from_browser(caller, roster::add_ready_hero(&self.core, caller, &request)?)
    }

    fn hero_copy(&self, caller: Caller, request: CopyHero) -> Result<HeroId> {
        roster::copy(&self.core, caller, &request)
    }

    fn hero_empty_bin(&self, caller: Caller, request: EmptyBin) -> Result<()> {
        roster::empty_bin(&self.core, caller, &request)
    }

    fn hero_bin(&self, caller: Caller, request: BinHero) -> Result<()> {
        roster::bin(&self.core, caller, request)
    }

    fn hero_get(&self, caller: Caller, request: GetHero) -> Result<HeroView> {
        heroes::get(&self.core, caller, request.hero)
    }

    fn hero_act(&self, caller: Caller, request: ActOnHero) -> Result<ActionResponse> {
        heroes::act(&self.core, caller, request)
    }

    fn hero_preview(&self, caller: Caller, request: PreviewAction) -> Result<Preview> {
        heroes::preview(&self.core, caller, &request)
    }

    fn hero_spell_list(&self, caller: Caller, request: GetSpellList) -> Result<SpellList> {
        heroes::spell_list(&self.core, caller, &request)
    }

    fn hero_ask(&self, caller: Caller, request: GetSuggestions) -> Result<Vec<Suggestion>> {
        heroes::suggest(&self.core, caller, &request)
    }

    fn hero_gear_hints(&self, caller: Caller, request: GetGearHints) -> Result<Vec<GearHint>> {
        heroes::gear_hints(&self.core, caller, &request)
    }

    fn catalogue_get(&self, caller: Caller, request: GetCatalogue) -> Result<Catalogue> {
        Ok(catalogue::catalogue(self.core.pack(caller)?.of_ruleset(request.ruleset), request.mixed))
    }

    fn catalogue_wares(&self, caller: Caller, request: GetItemListings) -> Result<Vec<ItemListing>> {
        Ok(catalogue::item_listings(self.core.pack(caller)?.of_ruleset(request.ruleset), request.mixed))
    }

    fn compendium_search(&self, caller: Caller, request: SearchCompendium) -> Result<SearchResults> {
        compendium::search(&self.core, &self.compendium_index, caller, &request)
    }

    fn compendium_open(&self, caller: Caller, request: OpenArticle) -> Result<Article> {
        compendium::open(&self.core, caller, &request)
    }

    fn creature_get(&self, caller: Caller, request: GetCreature) -> Result<StatBlock> {
        compendium::creature(&self.core, caller, &request)
    }

    fn creature_roll(&self, caller: Caller, request: RollCreature) -> Result<Vec<Roll>> {
        compendium::roll(&self.core, caller, &request)
    }

    fn catalogue_read(&self, caller: Caller, ReadItem { ruleset, text }: ReadItem) -> Result<Option<LootKind>> {
        Ok(loot::read(self.core.pack(caller)?.of_ruleset(ruleset), &text))
    }

    fn forge_pack(&self, caller: Caller, request: ManagePack) -> Result<()> {
        named_packs::manage(&self.core, caller, &request)
    }

    fn forge_list(&self, caller: Caller, _: ListHomebrew) -> Result<Vec<Homebrew>> {
        forge::list(&self.core, caller)
    }

    fn forge_index(&self, caller: Caller, request: GetForgeIndex) -> Result<ForgeIndex> {
        Ok(taverna_rules::forge::index(self.core.pack(caller)?.of_ruleset(request.ruleset)))
    }

    fn forge_open(&self, caller: Caller, request: OpenRecipe) -> Result<Recipe> {
        forge::open(&self.core, caller, &request)
    }

    fn forge_try(&self, caller: Caller, request: TryRecipe) -> Result<RecipePreview> {
        forge::preview(&self.core, caller, request)
    }

    fn forge_save(&self, caller: Caller, request: SaveRecipe) -> Result<Vec<InvalidField>> {
        forge::save(&self.core, caller, &request.recipe)
    }

    fn forge_shelve(&self, caller: Caller, request: ManageHomebrew) -> Result<()> {
        forge::manage(&self.core, caller, &request)
    }

    fn journal_list(&self, caller: Caller, request: ListPages) -> Result<Vec<PageCard>> {
        journal::list(&self.core, caller, request.hero)
    }

    fn journal_search(&self, caller: Caller, request: SearchPages) -> Result<Vec<PageCard>> {
        journal::search(&self.core, caller, &request)
    }

    fn journal_open(&self, caller: Caller, request: OpenPage) -> Result<PageView> {
        journal::open(&self.core, caller, &request)
    }

    fn journal_save(&self, caller: Caller, request: SavePage) -> Result<u32> {
        journal::save(&self.core, caller, request)
    }

    fn journal_empty_bin(&self, caller: Caller, request: EmptyPageBin) -> Result<()> {
        journal::empty_bin(&self.core, caller, &request)
    }

    fn journal_bin(&self, caller: Caller, request: BinPage) -> Result<()> {
        journal::bin(&self.core, caller, request)
    }

    fn journal_take(&self, caller: Caller, request: TakeLoot) -> Result<ActionResponse> {
        loot::take(&self.core, caller, request)
    }

    fn file_save(&self, caller: Caller, request: SaveFile) -> Result<SaveOutcome> {
        // A browser's file is a download, and never opens a picker on this device.
        let picker: &dyn FilePicker = if caller == Caller::Owner { &*self.platform.file_picker } else { &Unsupported };
        exporting::save(&self.core, picker, caller, request)
    }

    fn import_send(&self, caller: Caller, request: SendFilePart) -> Result<()> {
        importing::receive_part(&self.core, &self.pending_imports.of(caller), caller, request)
    }

    fn import_review(&self, caller: Caller, request: ReviewImport) -> Result<ImportReview> {
        importing::review(&self.core, &self.pending_imports.of(caller), caller, &request)
    }

    fn import_save(&self, caller: Caller, request: SaveImport) -> Result<Vec<HeroId>> {
        let heroes = importing::save(&self.core, &self.pending_imports.of(caller), caller, &request)?;
        heroes.into_iter().map(|hero| self.seat_if_from_browser(caller, hero)).collect()
    }

    fn backup_list(&self, caller: Caller, _: ListBackups) -> Result<Backups> {
        backups::list(&self.core, caller)
    }

    fn backup_make(&self, caller: Caller, _: MakeBackup) -> Result<()> {
        backups::make(&self.core, caller, BackupReason::Manual)
    }

    fn backup_unlock(&self, caller: Caller, request: UnlockBackup) -> Result<()> {
        backups::unlock(&self.core, caller, request)
    }

    fn rescue_get(&self, _: Caller, _: GetRescue) -> Result<Option<Rescue>> {
        backups::rescue(&self.core)
    }

    fn rescue_choose(&self, _: Caller, request: ChooseRescue) -> Result<()> {
        backups::choose_rescue(&self.core, request.backup).map(|()| self.live.resume())
    }

    fn lobby_get(&self, caller: Caller, _: GetLobby) -> Result<Lobby> {
        lobby::get(&self.live, caller)
    }

    fn lobby_browse(&self, caller: Caller, request: BrowseTables) -> Result<()> {
        lobby::set_browsing(&self.live, caller, request.on)
    }

    fn link_read(&self, caller: Caller, request: ReadLink) -> Result<Option<LinkView>> {
        links::read(&self.live, caller, request)
    }

    fn campaign_create(&self, caller: Caller, request: NewCampaign) -> Result<()> {
        host::create(&self.live, caller, &request)
    }

    fn campaign_get(&self, caller: Caller, request: GetConsole) -> Result<Console> {
        let mut console = host::console(&self.live, caller, request.campaign)?;
        console.browsers.has_second_window = self.platform.screen_window.can_open();
        Ok(console)
    }

    fn campaign_edit(&self, caller: Caller, request: EditCampaign) -> Result<()> {
        host::edit(&self.live, caller, request)
    }

    fn campaign_undo_note(&self, caller: Caller, request: UndoNote) -> Result<BackstageNote> {
        host::undo_note(&self.live, caller, &request)
    }

    fn campaign_play(&self, caller: Caller, request: PlayBoard) -> Result<Vec<Roll>> {
        host::play(&self.live, caller, &request)
    }

    fn campaign_preview(&self, caller: Caller, request: PreviewBoard) -> Result<Vec<HitPointForecast>> {
        host::preview(&self.live, caller, &request)
    }

    fn campaign_weigh(&self, caller: Caller, request: RateEncounter) -> Result<EncounterDifficulty> {
        host::rate_encounter(&self.live, caller, &request)
    }

    fn campaign_inspect(&self, caller: Caller, request: InspectFighter) -> Result<FighterDetails> {
        host::inspect(&self.live, caller, &request)
    }

    fn campaign_read_note(&self, caller: Caller, request: ReadNote) -> Result<NoteView> {
        host::read_note(&self.live, caller, &request)
    }

    fn campaign_stash(&self, caller: Caller, request: ChangeStash) -> Result<()> {
        host::change_stash(&self.live, caller, request)
    }

    fn map_list(&self, caller: Caller, request: ListScenes) -> Result<Vec<SceneCard>> {
        maps::list(&self.live, caller, request.campaign)
    }

    fn map_send_file(&self, caller: Caller, request: SendSceneFile) -> Result<()> {
        maps::receive_part(&self.live, caller, request.0)
    }

    fn map_import(&self, caller: Caller, request: ImportScene) -> Result<bool> {
        maps::import(&self.live, caller, &request)
    }

    fn map_edit(&self, caller: Caller, request: EditMap) -> Result<()> {
        maps::edit(&self.live, caller, request)
    }

    fn map_get(&self, caller: Caller, request: GetMap) -> Result<Option<MapView>> {
        maps::get(&self.live, caller, request.viewer)
    }

    fn map_image(&self, caller: Caller, request: GetMapImage) -> Result<String> {
        maps::image(&self.live, caller, request.viewer, request.image)
    }

    fn map_gesture(&self, caller: Caller, request: SendGesture) -> Result<()> {
        maps::gesture(&self.live, caller, request.viewer, request.gesture)
    }

    fn map_act(&self, caller: Caller, request: ActOnMap) -> Result<()> {
        maps::act(&self.live, caller, request)
    }

    fn seat_join(&self, caller: Caller, request: JoinTable) -> Result<()> {
        guest::join(&self.live, caller, &request)
    }

    fn seat_get(&self, caller: Caller, request: GetSeat) -> Result<Option<SeatView>> {
        guest::view(&self.live, caller, request.hero)
    }

    fn seat_act(&self, caller: Caller, request: ActOnSeat) -> Result<()> {
        guest::act(&self.live, caller, request)
    }

    fn hero_notices(&self, caller: Caller, request: GetNotices) -> Result<Notices> {
        lobby::notices(&self.live, caller, request.hero)
    }

    fn seat_claim(&self, caller: Caller, request: ClaimSeat) -> Result<()> {
        guest::claim(&self.live, caller, &request)
    }

    fn browser_ask(&self, caller: Caller, _: AskToJoin) -> Result<()> {
        browsers::ask(&self.live, caller)
    }

    fn browser_get(&self, caller: Caller, _: GetBrowser) -> Result<BrowserStatus> {
        browsers::status(&self.live, caller)
    }

    fn browser_offered(&self, caller: Caller, _: ListOffered) -> Result<Vec<HeroCard>> {
        browsers::offered(&self.live, caller)
    }

    fn browser_act(&self, caller: Caller, request: BrowserAction) -> Result<()> {
        browsers::act(&self.live, caller, &request)
    }

    fn browser_hand_over(&self, caller: Caller, _: OfferHandover) -> Result<Invitation> {
        browsers::offer_handover(&self.live, caller)
    }

    fn screen_get(&self, caller: Caller, _: GetScreen) -> Result<ScreenView> {
        browsers::screen(&self.live, caller)
    }

    fn screen_open(&self, caller: Caller, request: OpenScreen) -> Result<()> {
        self.platform.screen_window.open(browsers::screen_window_caller(&self.live, caller, request.campaign)?)
    }

    fn share_get(&self, caller: Caller, request: GetShare) -> Result<ShareView> {
        sharing::get(&self.live, caller, request.hero)
    }

    fn share_set(&self, caller: Caller, request: SetShare) -> Result<()> {
        sharing::set(&self.live, caller, &request)
    }

    fn followed_add(&self, caller: Caller, request: FollowShare) -> Result<ShareId> {
        following::add(&self.live, caller, &request.link)
    }

    fn followed_get(&self, caller: Caller, request: GetFollowed) -> Result<FollowedView> {
        following::get(&self.live, caller, request.share)
    }

    fn followed_set(&self, caller: Caller, request: SetFollowing) -> Result<()> {
        following::set(&self.live, caller, &request)
    }

    fn sync_get(&self, caller: Caller, _: GetSync) -> Result<SyncView> {
        sync::view(&self.live, caller)
    }

    fn sync_act(&self, caller: Caller, request: SyncAction) -> Result<()> {
        sync::act(&self.live, caller, request)
    }

    fn trivia_act(&self, _: Caller, request: TriviaAction) -> Result<TriviaView> {
        self.trivia.act(request)
    }

    fn trivia_filter(&self, _: Caller, request: TriviaFilters) -> Result<TriviaView> {
        self.trivia.filter(request)
    }

    fn trivia_categories(&self, _: Caller, _: GetCategories) -> Result<Vec<TriviaCategory>> {
        self.trivia.categories()
    }

    fn trivia_ranking(&self, _: Caller, _: GetRanking) -> Result<Vec<RankingRow>> {
        self.trivia.ranking()
    }

    fn trivia_avatar(&self, _: Caller, request: GetAvatar) -> Result<Option<String>> {
        self.trivia.avatar(&request.picture)
    }

    fn arena_act(&self, _: Caller, request: ArenaAction) -> Result<ArenaView> {
        games::arena(&self.core, &request)
    }

    fn quick_figures(&self, _: Caller, request: QuickSheet) -> Result<QuickFigures> {
        Ok(taverna_games::quick::figures(&request))
    }

    fn quick_classes(&self, _: Caller, _: GetQuickClasses) -> Result<Vec<QuickClass>> {
        games::classes()
    }

    fn stored_get(&self, _: Caller, request: GetStored) -> Result<Option<String>> {
        games::get_stored(&self.core, request.key)
    }

    fn stored_set(&self, _: Caller, request: SetStored) -> Result<()> {
        games::set_stored(&self.core, request)
    }

    fn release_about(&self, _: Caller, _: GetVersion) -> Result<VersionInfo> {
        Ok(releases::about(&*self.platform.updater))
    }

    fn release_check(&self, _: Caller, _: CheckUpdate) -> Result<Option<Release>> {
        releases::check(&*self.platform.updater, &self.platform.web)
    }

    fn release_accept(&self, _: Caller, request: AcceptUpdate) -> Result<UpdateOutcome> {
        releases::accept(&*self.platform.updater, &self.platform.web, &request.version)
    }

    fn device_tick(&self, _: Caller, _: HapticTick) -> Result<bool> {
        Ok(self.platform.haptics.tick())
    }

    fn device_keep_awake(&self, _: Caller, request: KeepAwake) -> Result<bool> {
        Ok(self.platform.wake_lock.keep_awake(request.on))
    }

    fn device_hidden(&self, _: Caller, _: ReportAppHidden) -> Result<()> {
        self.checkpoint();
        Ok(())
    }

    fn crash_report(&self, _: Caller, request: ReportCrash) -> Result<()> {
        logging::log_ui_crash(&request.message);
        Ok(())
    }
}
