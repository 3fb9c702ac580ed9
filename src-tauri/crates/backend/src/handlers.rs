//! Which function answers which command.

use taverna_api::{
    Result,
    account::{EnterAsGuest, GetSession, RecoveryCode, Session, SetPassword, SignIn, SignOut, SignUp},
    catalogue::{Ask, Catalogue, GetCatalogue, GetSpellList, SpellList, Suggestion},
    command::{Caller, Handlers, ReportCrash},
    creator::{DraftView, EditDraft, Forge, GetDraft},
    hero::{Act, Acted, GetHero, HeroView, PreviewAction},
    ids::{HeroId, PortraitId},
    persona::{AddPortrait, GetPortrait},
    preferences::{GetPreferences, KeepAwake, Preferences, SetPreference},
    preview::Preview,
    roster::{BinHero, CopyHero, ListHeroes, Roster, TakeReady},
};

use crate::{Backend, accounts, creator, heroes, logging, pack, portraits, preferences, roster};

impl Handlers for Backend {
    fn preferences_get(&self, _: Caller, _: GetPreferences) -> Result<Preferences> {
        Ok(preferences::get(self))
    }

    fn preferences_set(&self, _: Caller, request: SetPreference) -> Result<Preferences> {
        preferences::set(self, request)
    }

    fn session_get(&self, _: Caller, _: GetSession) -> Result<Session> {
        accounts::session(self)
    }

    fn session_guest(&self, _: Caller, _: EnterAsGuest) -> Result<()> {
        accounts::enter_as_guest(self)
    }

    fn session_sign_in(&self, _: Caller, request: SignIn) -> Result<()> {
        accounts::sign_in(self, request)
    }

    fn session_sign_out(&self, _: Caller, _: SignOut) -> Result<()> {
        accounts::sign_out(self)
    }

    fn account_create(&self, _: Caller, request: SignUp) -> Result<RecoveryCode> {
        accounts::sign_up(self, request)
    }

    fn account_password(&self, _: Caller, request: SetPassword) -> Result<RecoveryCode> {
        accounts::set_password(self, request)
    }

    fn portrait_add(&self, caller: Caller, request: AddPortrait) -> Result<PortraitId> {
        portraits::add(self, caller, &request.base64)
    }

    fn portrait_get(&self, caller: Caller, request: GetPortrait) -> Result<String> {
        portraits::get(self, caller, request.portrait)
    }

    fn draft_get(&self, caller: Caller, request: GetDraft) -> Result<DraftView> {
        creator::get(self, caller, request.of)
    }

    fn draft_edit(&self, caller: Caller, request: EditDraft) -> Result<DraftView> {
        creator::edit(self, caller, request)
    }

    fn draft_forge(&self, caller: Caller, request: Forge) -> Result<HeroId> {
        creator::forge(self, caller, request)
    }

    fn hero_list(&self, caller: Caller, _: ListHeroes) -> Result<Roster> {
        roster::list(self, caller)
    }

    fn hero_take_ready(&self, caller: Caller, request: TakeReady) -> Result<HeroId> {
        roster::take_ready(self, caller, &request)
    }

    fn hero_copy(&self, caller: Caller, request: CopyHero) -> Result<HeroId> {
        roster::copy(self, caller, &request)
    }

    fn hero_bin(&self, caller: Caller, request: BinHero) -> Result<()> {
        roster::bin(self, caller, request)
    }

    fn hero_get(&self, caller: Caller, request: GetHero) -> Result<HeroView> {
        heroes::get(self, caller, request.hero)
    }

    fn hero_act(&self, caller: Caller, request: Act) -> Result<Acted> {
        heroes::act(self, caller, request)
    }

    fn hero_preview(&self, caller: Caller, request: PreviewAction) -> Result<Preview> {
        heroes::preview(self, caller, &request)
    }

    fn hero_spell_list(&self, caller: Caller, request: GetSpellList) -> Result<SpellList> {
        heroes::spell_list(self, caller, &request)
    }

    fn hero_ask(&self, caller: Caller, request: Ask) -> Result<Vec<Suggestion>> {
        heroes::ask(self, caller, &request)
    }

    fn catalogue_get(&self, _: Caller, _: GetCatalogue) -> Result<Catalogue> {
        Ok(taverna_rules::catalogue::catalogue(pack()?))
    }

    fn device_keep_awake(&self, _: Caller, request: KeepAwake) -> Result<bool> {
        Ok(self.platform.keep_awake(request.on))
    }

    fn crash_report(&self, _: Caller, request: ReportCrash) -> Result<()> {
        logging::ui_crash(&request.message);
        Ok(())
    }
}
