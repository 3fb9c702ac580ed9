//! Making a campaign, and everything about it but the board.

use taverna_api::{
    Error, Refusal, Result,
    command::Caller,
    live::{
        Parting,
        board::MOST_FIGHTERS,
        campaign::{BackstageNote, CampaignEdit, EditCampaign, LONGEST_NOTE, MOST_NOTES, NewCampaign},
    },
};
use taverna_rules::{
    creator::{hero_name, required_name},
    fight::Board,
};
use uuid::Uuid;

use super::{Campaign, Note, door, open_campaign};
use crate::{
    Backend,
    desk::Desk,
    live::{change, lasting, state::State},
};

pub(crate) fn create(backend: &Backend, caller: Caller, request: &NewCampaign) -> Result<()> {
    change(backend, caller, |_, desk| {
        if desk.find::<Campaign>(request.campaign)?.is_some() {
            return Ok(());
        }
        desk.put(&Campaign {
            id: request.campaign,
            name: required_name(&request.name)?,
            open: false,
            binned: false,
            findable: true,
            secret_rolls: false,
            secret: Uuid::new_v4(),
            rules: Vec::new(),
            homebrew: Vec::new(),
            chairs: Vec::new(),
            board: Board::default(),
            parcels: Vec::new(),
        })
    })
}

pub(crate) fn edit(backend: &Backend, caller: Caller, EditCampaign { campaign, edit }: EditCampaign) -> Result<()> {
    change(backend, caller, |state, desk| {
        let mut it: Campaign = desk.get(campaign)?;
        match edit {
            CampaignEdit::Rename { name: typed } => it.name = required_name(&typed)?,
            CampaignEdit::Open { on } => open(state, desk, &mut it, on)?,
            CampaignEdit::Findable { on } => it.findable = on,
            CampaignEdit::SecretRolls { on } => it.secret_rolls = on,
            CampaignEdit::Rule { rule, on } => set(&mut it.rules, rule, on),
            CampaignEdit::Homebrew { entry, on: true } if desk.tx.brew(desk.owner, &entry)?.is_none() => {
                return Err(Error::EntryNotFound);
            }
            CampaignEdit::Homebrew { entry, on } => set(&mut it.homebrew, entry, on),
            CampaignEdit::ReplaceInvitation => {
                lasting::revoke(state, desk, std::mem::replace(&mut it.secret, Uuid::new_v4()))?;
                door::turn_away_knocks(state, Parting::Uninvited);
            }
            CampaignEdit::Answer { knock, admit } => door::answer(state, &mut it, knock, admit)?,
            CampaignEdit::Unseat { fighter } => door::unseat(state, desk, &mut it, fighter)?,
            CampaignEdit::Note { note } => keep_note(desk, &it, note)?,
            CampaignEdit::Bin { binned: true } if !it.parcels.is_empty() => return Err(Refusal::ItemHeld.into()),
            CampaignEdit::Bin { binned } => {
                open(state, desk, &mut it, false)?;
                it.binned = binned;
            }
        }
        it.save(desk)
    })
}

fn open(state: &mut State, desk: &Desk, it: &mut Campaign, on: bool) -> Result<()> {
    let closed = open_campaign(desk)?.filter(|was| (was.id == it.id) != on);
    if let Some(was) = closed {
        door::close(state);
        desk.put(&Campaign { open: false, ..was })?;
    }
    // A rescued database may have brought back an invitation that was replaced.
    if lasting::is_revoked(desk, it.secret)? {
        it.secret = Uuid::new_v4();
    }
    (it.open, it.binned) = (on, it.binned && !on);
    Ok(())
}

fn keep_note(desk: &Desk, campaign: &Campaign, mut note: BackstageNote) -> Result<()> {
    let all = campaign.notes(desk)?;
    note.title = hero_name(&note.title)?;
    note.foes.retain(|(_, count)| *count > 0);
    if note.text.chars().count() > LONGEST_NOTE as usize {
        return Err(Error::TextTooLong { max: LONGEST_NOTE });
    } else if note.foes.iter().map(|(_, count)| usize::from(*count)).sum::<usize>() > MOST_FIGHTERS {
        return Err(Refusal::BoardFull.into());
    } else if !note.binned && all.iter().filter(|it| !it.binned && it.id != note.id).count() >= MOST_NOTES {
        return Err(Refusal::BackstageFull.into());
    }
    desk.put(&Note { campaign: campaign.id, note })
}

fn set<T: PartialEq>(list: &mut Vec<T>, item: T, on: bool) {
    list.retain(|it| *it != item);
    list.extend(on.then_some(item));
}
