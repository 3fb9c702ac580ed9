//! Shows backstage notes to the players and the TV, and takes them back.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Refusal, Result,
    creator::MAX_NAME,
    ids::{ActionId, CampaignId, FighterId, NoteId, PictureId},
    live::{
        backstage::{BackstageKind, BackstageNote},
        handouts::{Handout, HandoutEdit, MAX_HANDOUT_CHARS, MAX_SHOWN_HANDOUTS, Recipients, ShownHandout},
    },
};
use taverna_archive::MAX_CREATURE_PICTURES;
use taverna_core::{AccountTx, pictures, portraits};
use taverna_p2p::Connection;
use taverna_rules::fight::Fighter;
use uuid::Uuid;

use super::{Campaign, checked_text, import_export};
use crate::{
    messages::MasterMessage,
    records::{QueuePolicy, Records},
};

pub(super) fn edit(account: &AccountTx, campaign: &mut Campaign, edit: HandoutEdit) -> Result<()> {
    match edit {
        HandoutEdit::Show { note, to, on_tv } if on_tv || !to.is_empty() => {
            campaign.show(import_export::read_note(account, campaign.id, note)?, to, on_tv)?
        }
        HandoutEdit::Show { note, .. } | HandoutEdit::TakeBack { note } => campaign.shown.retain(|it| it.note != note),
        HandoutEdit::OffTheTv => campaign.clear_tv(),
        HandoutEdit::RevealNpc { note, to, name, text, with_picture } => {
            let picture = npc(account, campaign.id, note)?.picture.filter(|_| with_picture);
            // The picture travels in the message, so it has only a portrait's size.
            let picture = picture.map(|id| Result::<_>::Ok(portraits::make_portrait(&pictures::read(account, id)?)?));
            let reveal = MasterMessage::Npc {
                note,
                name: checked_text(&name, MAX_NAME)?,
                text: if text.trim().is_empty() { String::new() } else { checked_text(&text, MAX_HANDOUT_CHARS)? },
                picture: picture.transpose()?.map(|jpeg| STANDARD.encode(jpeg)),
            };
            for seat in campaign.seats().filter(|it| to.includes(it.id)) {
                account.enqueue(seat.id.0, QueuePolicy::RefuseWhenFull, &reveal, Vec::new())?;
            }
        }
        HandoutEdit::CreaturePicture { creature, picture: Some(picture) } => {
            pictures::check(account.tx, account.owner, picture)?;
            campaign.extras.creature_pictures.insert(creature, picture);
            if campaign.extras.creature_pictures.len() > MAX_CREATURE_PICTURES {
                return Err(Refusal::BackstageFull.into());
            }
        }
        HandoutEdit::CreaturePicture { creature, picture: None } => {
            campaign.extras.creature_pictures.remove(&creature);
        }
    }
    Ok(())
}

fn npc(account: &AccountTx, campaign: CampaignId, note: NoteId) -> Result<BackstageNote> {
    Some(import_export::read_note(account, campaign, note)?)
        .filter(|it| it.kind == BackstageKind::Npc)
        .ok_or(Error::NotOffered)
}

/// Sends the first of the pictures that this seat may see. The player asks again for the others.
pub(crate) fn send_picture(
    account: &AccountTx,
    connection: &Connection,
    (campaign, seat): (CampaignId, FighterId),
    wanted: &[PictureId],
) -> Result<()> {
    let shown = account.get::<Campaign>(campaign)?.handouts_for(seat).into_iter().filter_map(|it| it.picture);
    let jpeg = shown.filter(|id| wanted.contains(id)).find_map(|id| pictures::read(account, id).ok());
    jpeg.into_iter().for_each(|jpeg| connection.send_bulk(jpeg));
    Ok(())
}

impl Campaign {
    fn show(&mut self, note: BackstageNote, to: Recipients, on_tv: bool) -> Result<()> {
        let (title, text) =
            if note.kind == BackstageKind::Handout { (note.title, note.text) } else { Default::default() };
        if note.picture.is_none() && text.trim().is_empty() {
            return Err(Refusal::NothingToShow.into());
        }
        let to = match to {
            Recipients::Seats(seats) => {
                Recipients::Seats(self.seats().map(|it| it.id).filter(|id| seats.contains(id)).collect())
            }
            everyone => everyone,
        };
        let new = Handout { id: ActionId(Uuid::new_v4()), title, text, picture: note.picture };
        let earlier = self.shown.extract_if(.., |it| it.note == note.id).last().map(|it| it.handout);
        // Those who have seen it are not told again when only its recipients change.
        let handout = earlier.filter(|it| *it == Handout { id: it.id, ..new.clone() }).unwrap_or(new);
        if on_tv {
            self.clear_tv();
        }
        self.shown.push(ShownHandout { note: note.id, handout, to, on_tv });
        if self.shown.len() > MAX_SHOWN_HANDOUTS { Err(Refusal::TooManyShown.into()) } else { Ok(()) }
    }

    pub(super) fn clear_tv(&mut self) {
        self.shown.iter_mut().for_each(|it| it.on_tv = false);
        self.shown.retain(|it| !it.to.is_empty());
    }

    /// Returns the seat's handouts, the newest first.
    pub(super) fn handouts_for(&self, seat: FighterId) -> Vec<Handout> {
        let shown = self.shown.iter().rev().filter(|it| self.seat(seat).is_ok() && it.to.includes(seat));
        shown.map(|it| it.handout.clone()).collect()
    }

    pub(super) fn picture_of(&self, fighter: &Fighter) -> Option<PictureId> {
        self.extras.creature_pictures.get(fighter.creature()?).copied()
    }
}
