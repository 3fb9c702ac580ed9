//! Lends hosted heroes to browsers.

use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    ids::{BrowserId, HeroId},
    live::browsers::BrowserAction,
    roster::HeroCard,
};
use taverna_core::{
    AccountTx,
    browsers::{self, BrowserData},
};

use super::{remove_where, table_of};
use crate::{
    Live, change_state,
    guest::local,
    host::{Campaign, admission, local_seats},
    messages::HeroSnapshot,
};

pub fn offered(live: &Live, caller: Caller) -> Result<Vec<HeroCard>> {
    live.core.with_account(Caller::Owner, |account| {
        let card = |&hero: &HeroId| Some(HeroCard::new(hero, HeroSnapshot::capture(account, hero).ok()?.sheet().ok()?));
        Ok(table_of(account, caller)?.0.browsers.offered.iter().filter_map(card).collect())
    })
}

/// This changes the campaign, which needs the master's whole pack, so the transaction is the owner's.
pub fn act(live: &Live, caller: Caller, action: &BrowserAction) -> Result<()> {
    change_state(live, Caller::Owner, |state, account| {
        let (mut campaign, browser) = table_of(account, caller)?;
        match *action {
            BrowserAction::Take { hero } if campaign.browsers.holder_of(hero) == Some(browser) => return Ok(()),
            BrowserAction::Take { hero } => take(account, &mut campaign, browser, hero)?,
            BrowserAction::Leave => {
                give_back(account, &mut campaign, browser)?;
                remove_where(account, &mut campaign, |it| Ok(it.id == browser))?;
            }
        }
        state.browsers.handovers.remove(&browser);
        campaign.save(account)
    })
}

fn take(account: &AccountTx, campaign: &mut Campaign, browser: BrowserId, hero: HeroId) -> Result<()> {
    let is_own = BrowserData::load(account.tx, account.owner, browser)?.heroes.contains(&hero);
    if campaign.browsers.holder_of(hero).is_some() {
        return Err(Refusal::HeroTaken.into());
    } else if !is_own && !campaign.browsers.offered.contains(&hero) {
        return Err(Error::HeroNotFound);
    }
    give_back(account, campaign, browser)?;
    local_seats::host(account, campaign, hero)?;
    campaign.browsers.offered.retain(|it| *it != hero);
    campaign.browsers.admitted.iter_mut().filter(|it| it.id == browser).for_each(|it| it.hero = Some(hero));
    campaign.return_whispers(hero, browser);
    local::lend(account, hero, Some(browser))?;
    share_content(account, campaign)
}

/// A hero that the browser made leaves the table, and one of the master's is on offer again.
fn give_back(account: &AccountTx, campaign: &mut Campaign, browser: BrowserId) -> Result<()> {
    let record = campaign.browsers.admitted.iter_mut().find(|it| it.id == browser);
    let Some(hero) = record.and_then(|it| it.hero.take()) else { return Ok(()) };
    campaign.withhold_whispers(hero, browser);
    local::lend(account, hero, None)?;
    if !BrowserData::load(account.tx, account.owner, browser)?.heroes.contains(&hero) {
        campaign.browsers.offered.push(hero);
        return Ok(());
    }
    campaign.extras.hosted.retain(|it| *it != hero);
    campaign.hosted_seat(hero).map_or(Ok(()), |seat| admission::unseat(account, campaign, seat))?;
    browsers::bin_if_untouched(account, browser, hero)
}

/// Gives each player the homebrew that the master has ticked, and whatever its hero uses.
pub(in crate::host) fn share_content(account: &AccountTx, campaign: &Campaign) -> Result<()> {
    for record in &campaign.browsers.admitted {
        BrowserData::edit(account.tx, account.owner, record.id, |data| {
            data.allow_homebrew(&campaign.homebrew);
            record.hero.and_then(|hero| account.hero(hero).ok()).iter().for_each(|hero| data.allow_hero(hero));
            Ok(())
        })?;
    }
    Ok(())
}
