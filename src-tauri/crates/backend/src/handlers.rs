//! Which function answers which command.

use taverna_api::{
    Result,
    command::{Caller, Handlers, ReportCrash},
    creator::{DraftView, EditDraft, Forge, GetDraft},
    hero::{Act, Acted, GetHero, HeroView, ListHeroes, PreviewAction, Roster},
    ids::HeroId,
    preferences::{GetPreferences, Preferences, SetPreference},
    preview::Preview,
};

use crate::{Backend, creator, heroes, logging, preferences};

impl Handlers for Backend {
    fn preferences_get(&self, _: Caller, _: GetPreferences) -> Result<Preferences> {
        Ok(preferences::get(self))
    }

    fn preferences_set(&self, _: Caller, request: SetPreference) -> Result<Preferences> {
        preferences::set(self, request)
    }

    fn draft_get(&self, caller: Caller, _: GetDraft) -> Result<DraftView> {
        creator::get(self, caller)
    }

    fn draft_edit(&self, caller: Caller, request: EditDraft) -> Result<DraftView> {
        creator::edit(self, caller, request)
    }

    fn draft_forge(&self, caller: Caller, request: Forge) -> Result<HeroId> {
        creator::forge(self, caller, request.id)
    }

    fn hero_list(&self, caller: Caller, _: ListHeroes) -> Result<Roster> {
        heroes::list(self, caller)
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

    fn crash_report(&self, _: Caller, request: ReportCrash) -> Result<()> {
        logging::ui_crash(&request.message);
        Ok(())
    }
}
