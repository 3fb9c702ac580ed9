//! Creates a campaign, and edits everything in it except the board.

use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    live::{
        DisconnectReason,
        backstage::{ChronicleEvent, MAX_CHRONICLE_LINE_CHARS},
        campaign::{CampaignEdit, EditCampaign, NewCampaign},
    },
};
use taverna_core::AccountTx;
use taverna_rules::creator::required_name;
use uuid::Uuid;

use super::{Campaign, admission, backstage, browsers, checked_text, chronicle, handouts, local_seats, open_campaign};
use crate::{Live, change_state, ledger, records::Records, state::LiveState};

pub fn create(live: &Live, caller: Caller, request: &NewCampaign) -> Result<()> {
    change_state(live, caller, |_, account| {
        if account.has::<Campaign>(request.campaign)? {
            return Ok(());
        }
        account.put(&Campaign::new(request.campaign, required_name(&request.name)?, request.ruleset))
    })
}

pub fn edit(live: &Live, caller: Caller, EditCampaign { campaign: id, edit }: EditCampaign) -> Result<()> {
    change_state(live, caller, |state, account| {
        let mut campaign: Campaign = account.get(id)?;
        match edit {
            CampaignEdit::Rename { name: typed } => campaign.name = required_name(&typed)?,
            CampaignEdit::Open { on } => set_open(state, account, &mut campaign, on)?,
            CampaignEdit::Ruleset { ruleset } => campaign.ruleset = ruleset,
            CampaignEdit::Findable { on } => campaign.findable = on,
            CampaignEdit::SecretRolls { on } => campaign.secret_rolls = on,
            CampaignEdit::Rule { rule, on } => set_membership(&mut campaign.rules, rule, on),
            CampaignEdit::Homebrew { entry, on: true }
                if account.tx.homebrew_entry(account.owner, &entry)?.is_none() =>
            {
                return Err(Error::EntryNotFound);
            }
            CampaignEdit::Homebrew { entry, on } => set_membership(&mut campaign.homebrew, entry, on),
            CampaignEdit::ReplaceInvitation => {
                ledger::revoke(account, std::mem::replace(&mut campaign.secret, Uuid::new_v4()))?;
                admission::reject_join_requests(state, DisconnectReason::Uninvited);
            }
            CampaignEdit::Answer { knock: request, admit } => {
                admission::answer_join_request(state, &mut campaign, request, admit)?
            }
            CampaignEdit::Browsers { edit } => browsers::edit(state, account, &mut campaign, edit)?,
            CampaignEdit::Handouts { edit } => handouts::edit(account, &mut campaign, edit)?,
            CampaignEdit::Unseat { fighter } => {
                let hosted = Some(campaign.seat(fighter)?).filter(|it| it.device.is_none()).map(|it| it.hero);
                campaign.extras.hosted.retain(|hero| Some(*hero) != hosted);
                admission::unseat(account, &mut campaign, fighter)?
            }
            CampaignEdit::Host { hero } => local_seats::host(account, &mut campaign, hero)?,
            CampaignEdit::StandIn { fighter } => local_seats::start_stand_in(state, account, &mut campaign, fighter)?,
            CampaignEdit::Health { sharing } => campaign.extras.health = sharing,
            CampaignEdit::Whisper { id, to, text } => campaign.add_whisper(id, to, true, &text)?,
            CampaignEdit::ReadWhispers { from } => campaign.mark_whispers_read(from),
            CampaignEdit::MoveNote { note, later } => backstage::reorder(account, &mut campaign, note, later)?,
            CampaignEdit::NewSession { note } => drop(chronicle::start(account, id, note)?),
            CampaignEdit::WriteLine { id: line, text } => {
                chronicle::add(account, id, line, ChronicleEvent::Line(checked_text(&text, MAX_CHRONICLE_LINE_CHARS)?))?
            }
            CampaignEdit::StrikeLine { id: line, on } => chronicle::set_undone(account, id, line, on)?,
            CampaignEdit::SendRecap { note, title, day } => {
                chronicle::send_recap(account, &campaign, note, &title, day)?
            }
            CampaignEdit::Note { note } => backstage::edit(account, id, note)?,
            CampaignEdit::Dismiss { offer } => campaign.reclaimed.retain(|it| it.offer != offer),
            CampaignEdit::Bin { binned: true } if !campaign.parcels.is_empty() => return Err(Refusal::ItemHeld.into()),
            CampaignEdit::Bin { binned } => {
                set_open(state, account, &mut campaign, false)?;
                campaign.binned = binned;
            }
        }
        browsers::share_content(account, &campaign)?;
        campaign.save(account)
    })
}

fn set_open(state: &mut LiveState, account: &AccountTx, campaign: &mut Campaign, on: bool) -> Result<()> {
    let to_close = open_campaign(account)?.filter(|open| (open.id == campaign.id) != on);
    if let Some(previous) = to_close {
        admission::disconnect_other_tables(state, None);
        Campaign { open: false, ..previous }.save(account)?;
    }
    (campaign.open, campaign.binned) = (on, campaign.binned && !on);
    Ok(())
}

fn set_membership<T: PartialEq>(list: &mut Vec<T>, item: T, on: bool) {
    list.retain(|it| *it != item);
    list.extend(on.then_some(item));
}
