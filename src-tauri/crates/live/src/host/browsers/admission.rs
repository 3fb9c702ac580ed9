//! Admits browsers, recognises them by their credentials, and removes them.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use taverna_api::{
    Error, Event, Refusal, Result,
    caller::{BrowserRole, Caller, CredentialHash, Stranger},
    ids::{BrowserId, CampaignId},
    live::{
        browsers::{AdmittedBrowser, BrowserRequest, BrowserStatus, BrowsersEdit, BrowsersView, MAX_SCREENS},
        campaign::MAX_SEATS,
    },
};
use taverna_core::{AccountTx, browsers, lock};
use uuid::Uuid;

use super::{BrowserRecord, serving, table_of};
use crate::{
    Live, change_state,
    guest::local,
    host::{Campaign, open_campaign},
    ledger,
    records::Records,
    state::LiveState,
    with_state,
};

/// A request is dropped once its page has been silent for this long.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(120);

/// Past this, an address's new request replaces its oldest, so that one client cannot fill the list.
const MAX_REQUESTS_OF_AN_ADDRESS: usize = 3;

pub(super) struct PendingRequest {
    campaign: CampaignId,
    request: BrowserRequest,
    credential: CredentialHash,
    address: IpAddr,
    seen_at: Instant,
}

/// Returns who the holder of a credential is at this campaign's table.
pub fn identify(live: &Live, campaign: CampaignId, stranger: Stranger) -> Result<Caller> {
    with_state(live, Caller::Owner, |state, account| {
        let requests = state.browsers.requests.iter_mut();
        requests.filter(|it| it.credential == stranger.credential).for_each(|it| it.seen_at = Instant::now());
        let served = account.find::<Campaign>(campaign)?.filter(|it| it.open && it.browsers.on);
        let mut admitted = served.ok_or(Error::TableNotFound)?.browsers.admitted.into_iter();
        Ok(match admitted.find(|it| (it.credential, it.role) == (stranger.credential, stranger.role)) {
            Some(BrowserRecord { id, role: BrowserRole::Seat, hero, .. }) => {
                Caller::Player { account: account.owner, browser: id, hero }
            }
            Some(BrowserRecord { id, role: BrowserRole::Screen, .. }) => {
                Caller::Screen { account: account.owner, browser: id, campaign }
            }
            None => Caller::Stranger(stranger),
        })
    })
}

/// A browser that is already admitted has nothing to ask for.
pub fn ask(live: &Live, caller: Caller) -> Result<()> {
    let Caller::Stranger(Stranger { credential, role, address }) = caller else { return Ok(()) };
    change_state(live, Caller::Owner, |state, account| {
        let campaign = open_campaign(account)?.filter(|it| it.browsers.on).ok_or(Error::TableNotFound)?.id;
        let requests = &mut state.browsers.requests;
        let own = Vec::from_iter((0..requests.len()).filter(|at| requests[*at].address == address));
        if let Some(&oldest) = own.first().filter(|_| own.len() >= MAX_REQUESTS_OF_AN_ADDRESS) {
            requests.remove(oldest);
        } else if requests.len() >= MAX_SEATS {
            return Err(Refusal::TooManyWaiting.into());
        }
        let [first, second] = [(); 2].map(|()| Uuid::new_v4().as_u128() % 1000);
        let request = BrowserRequest { id: BrowserId(Uuid::new_v4()), role, code: format!("{first:03} {second:03}") };
        requests.push(PendingRequest { campaign, request, credential, address, seen_at: Instant::now() });
        Ok(())
    })
}

pub fn status(live: &Live, caller: Caller) -> Result<BrowserStatus> {
    match caller {
        Caller::Owner => Ok(BrowserStatus::Outside),
        Caller::Screen { .. } => Ok(BrowserStatus::Screen),
        Caller::Player { .. } => live.core.with_account(caller, |account| {
            let (campaign, browser) = table_of(account, caller)?;
            let &BrowserRecord { hero, ref code, .. } = campaign.browsers.get(browser)?;
            let (code, seated) = (code.clone(), campaign.seats().map(|it| it.name.clone()).collect());
            Ok(BrowserStatus::Player { table: campaign.name, ruleset: campaign.ruleset, hero, code, seated })
        }),
        // The caller may have been admitted since it was identified, in which case it has no request any more.
        Caller::Stranger(Stranger { credential, .. }) => {
            let state = lock(&live.state);
            let waiting = state.browsers.requests.iter().find(|it| it.credential == credential);
            if let Some(pending) = waiting {
                return Ok(BrowserStatus::Waiting(pending.request.code.clone()));
            }
            let campaign = live.core.with_account(Caller::Owner, open_campaign)?;
            let mut admitted = campaign.into_iter().flat_map(|it| it.browsers.admitted);
            let record = admitted.find(|it| it.credential == credential);
            Ok(record.map_or(BrowserStatus::Outside, |it| BrowserStatus::Waiting(it.code)))
        }
    }
}

/// Drops the requests whose page has gone, or whose table is no longer served. Returns when the next one is due.
pub(crate) fn expire_requests(
    state: &mut LiveState,
    account: &AccountTx,
    served: Option<CampaignId>,
) -> Option<Instant> {
    let requests = &mut state.browsers.requests;
    let count = requests.len();
    requests.retain(|it| Some(it.campaign) == served && it.seen_at.elapsed() < REQUEST_TIMEOUT);
    if requests.len() != count {
        account.notify(Event::LiveChanged);
    }
    requests.iter().map(|it| it.seen_at + REQUEST_TIMEOUT).min()
}

pub(in crate::host) fn edit(
    state: &mut LiveState,
    account: &AccountTx,
    campaign: &mut Campaign,
    edit: BrowsersEdit,
) -> Result<()> {
    match edit {
        BrowsersEdit::Serve { on: true } if !campaign.open => return Err(Error::NotOffered),
        BrowsersEdit::Serve { on } => campaign.browsers.on = on,
        BrowsersEdit::Admit { request, restoring } => admit(state, account, campaign, request, restoring)?,
        BrowsersEdit::Decline { request } => state.browsers.requests.retain(|it| it.request.id != request),
        BrowsersEdit::Remove { browser } => remove_where(account, campaign, |it| Ok(it.id == browser))?,
        BrowsersEdit::Offer { fighter, on } => {
            let hero = Some(campaign.seat(fighter)?).filter(|it| it.device.is_none()).ok_or(Error::NotOffered)?.hero;
            if campaign.browsers.holder_of(hero).is_some() {
                return Err(Refusal::HeroTaken.into());
            }
            campaign.browsers.offered.retain(|it| *it != hero);
            campaign.browsers.offered.extend(on.then_some(hero));
        }
        BrowsersEdit::BlackOut { on } => campaign.browsers.blacked_out = on,
    }
    Ok(())
}

fn admit(
    state: &mut LiveState,
    account: &AccountTx,
    campaign: &mut Campaign,
    id: BrowserId,
    restoring: Option<BrowserId>,
) -> Result<()> {
    let (requests, admitted) = (&mut state.browsers.requests, &mut campaign.browsers.admitted);
    let pending = requests.iter().find(|it| (it.request.id, it.campaign) == (id, campaign.id));
    let &PendingRequest { request: BrowserRequest { role, ref code, .. }, credential, .. } =
        pending.ok_or(Error::TableNotFound)?;
    let count = admitted.iter().filter(|it| it.role == role).count();
    match (restoring, role) {
        (Some(former), _) => {
            let record =
                admitted.iter_mut().find(|it| (it.id, it.role) == (former, role)).ok_or(Error::TableNotFound)?;
            ledger::revoke(account, std::mem::replace(&mut record.credential, credential).0)?;
            record.code.clone_from(code);
            state.browsers.handovers.remove(&former);
        }
        (None, BrowserRole::Seat) if count >= MAX_SEATS => return Err(Refusal::TableFull.into()),
        (None, BrowserRole::Screen) if count >= MAX_SCREENS => return Err(Refusal::TooManyScreens.into()),
        (None, _) => admitted.push(BrowserRecord { id, role, credential, code: code.clone(), hero: None }),
    }
    requests.retain(|it| it.request.id != id);
    Ok(())
}

/// Ends the credential of each browser that passes the test, for good. Its hero stays hosted.
pub(in crate::host) fn remove_where(
    account: &AccountTx,
    campaign: &mut Campaign,
    should_remove: impl Fn(&BrowserRecord) -> Result<bool>,
) -> Result<()> {
    for record in std::mem::take(&mut campaign.browsers.admitted) {
        if should_remove(&record)? {
            ledger::revoke(account, record.credential.0)?;
            if let Some(hero) = record.hero {
                campaign.withhold_whispers(hero, record.id);
                local::lend(account, hero, None)?;
            }
            browsers::forget(account.tx, account.owner, record.id)?;
        } else {
            campaign.browsers.admitted.push(record);
        }
    }
    Ok(())
}

pub(in crate::host) fn view(state: &LiveState, campaign: &Campaign) -> BrowsersView {
    let (stored, hosted) = (&campaign.browsers, || campaign.seats().filter(|it| it.device.is_none()));
    let admitted = stored.admitted.iter().map(|it| AdmittedBrowser {
        id: it.id,
        role: it.role,
        code: it.code.clone(),
        hero_name: hosted().find(|seat| Some(seat.hero) == it.hero).map(|seat| seat.name.clone()),
        online: state.browsers.is_online(it.id),
    });
    let (on, requests) = (campaign.open && stored.on, state.browsers.requests.iter());
    BrowsersView {
        on,
        addresses: if on { serving::addresses(state) } else { None },
        has_failed: on && state.browsers.port == Some(Err(())),
        requests: requests.filter(|it| it.campaign == campaign.id).map(|it| it.request.clone()).collect(),
        admitted: admitted.collect(),
        offered: hosted().filter(|it| stored.offered.contains(&it.hero)).map(|it| it.id).collect(),
        blacked_out: stored.blacked_out,
        has_second_window: false,
    }
}
