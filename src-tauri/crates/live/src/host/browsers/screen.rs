//! What a screen shows: the table as a player without a seat would see it, with the heroes' portraits.

use taverna_api::{
    Error, Event, Result,
    caller::Caller,
    ids::{BrowserId, CampaignId, FighterId, PictureId, PortraitId},
    live::{DisconnectReason, browsers::ScreenView},
};
use taverna_core::{AccountTx, pictures, portraits};
use uuid::Uuid;

use crate::{
    Live,
    host::{Campaign, scene::Scenes},
    messages::ReceiveResult,
    records::{Records, fingerprint},
    state::LiveState,
    with_state,
};

pub fn screen(live: &Live, caller: Caller) -> Result<ScreenView> {
    with_screen(live, caller, view)
}

/// Returns a portrait that the screen is showing, and no other.
pub fn screen_portrait(live: &Live, caller: Caller, id: PortraitId) -> Result<String> {
    with_screen(live, caller, |state, account, campaign| {
        if view(state, account, campaign)?.order.iter().all(|(_, portrait)| *portrait != Some(id)) {
            return Err(Error::PortraitNotFound);
        }
        match state.browsers.portraits.values().find(|(sent, _)| *sent == id) {
            Some((_, jpeg)) => Ok(portraits::data_url(jpeg)),
            None => Ok(portraits::data_url(&account.tx.portrait(account.owner, id)?)),
        }
    })
}

/// Returns a picture that the screen is showing, and no other.
pub fn screen_picture(live: &Live, caller: Caller, id: PictureId) -> Result<String> {
    with_screen(live, caller, |state, account, campaign| {
        let ScreenView { creature_pictures, handout, .. } = view(state, account, campaign)?;
        let mut shown =
            creature_pictures.into_iter().map(|(_, picture)| picture).chain(handout.and_then(|it| it.picture));
        Ok(portraits::data_url(&pictures::read(account, shown.find(|it| *it == id).ok_or(Error::PictureNotFound)?)?))
    })
}

/// Returns the caller as which the master's second window shows this campaign.
pub fn screen_window_caller(live: &Live, caller: Caller, campaign: CampaignId) -> Result<Caller> {
    live.core.with_account(caller, |account| {
        account.get::<Campaign>(campaign)?;
        Ok(Caller::Screen { account: account.owner, browser: BrowserId(Uuid::new_v4()), campaign })
    })
}

/// The board needs the master's whole pack, so the transaction is the owner's.
fn with_screen<T>(
    live: &Live,
    caller: Caller,
    work: impl FnOnce(&LiveState, &AccountTx, CampaignId) -> Result<T>,
) -> Result<T> {
    let Caller::Screen { account: owner, campaign, .. } = caller else { return Err(Error::NotOffered) };
    with_state(live, Caller::Owner, |state, account| {
        if account.owner == owner { work(state, account, campaign) } else { Err(Error::SignedOut) }
    })
}

pub(super) fn view(state: &LiveState, account: &AccountTx, campaign: CampaignId) -> Result<ScreenView> {
    let campaign: Campaign = account.get(campaign)?;
    if campaign.browsers.blacked_out {
        return Ok(ScreenView { blacked_out: true, ..ScreenView::default() });
    }
    let portrait = |fighter| match campaign.seat(fighter).ok()? {
        seat if seat.device.is_none() => account.hero(seat.hero).ok()?.persona.portrait,
        _ => state.browsers.portraits.get(&fighter).map(|(id, _)| *id),
    };
    Ok(Scenes::new(account, &campaign)?.for_screen(portrait))
}

/// Keeps an installed player's portrait in memory. The player's device sends it again on each connection.
pub(crate) fn receive_portrait(
    state: &mut LiveState,
    account: &AccountTx,
    seat: FighterId,
    base64: Option<String>,
) -> ReceiveResult {
    state.browsers.portraits.remove(&seat);
    if let Some(base64) = base64 {
        let jpeg = portraits::decode_if_small(&base64).ok_or(DisconnectReason::Malformed)?;
        state.browsers.portraits.insert(seat, (PortraitId(fingerprint(&base64)), jpeg.into()));
    }
    account.notify(Event::LiveChanged);
    Ok(())
}
