//! What the master shows the table from backstage. `docs/handouts.md` is its manual.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::EntryRef;

use crate::ids::{ActionId, FighterId, NoteId, PictureId};

pub const MAX_HANDOUT_CHARS: u32 = 4000;
/// How many handouts the players may have at once.
pub const MAX_SHOWN_HANDOUTS: usize = 12;

/// A note as it was when it was shown. Of a note that is not a handout, this has only the picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Handout {
    /// The id changes whenever something new is shown.
    pub id: ActionId,
    pub title: String,
    /// Plain text.
    pub text: String,
    pub picture: Option<PictureId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Recipients {
    /// This includes whoever sits down later.
    Everyone,
    Seats(Vec<FighterId>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShownHandout {
    pub note: NoteId,
    pub handout: Handout,
    pub to: Recipients,
    /// At most one handout is on the TV.
    pub on_tv: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum HandoutEdit {
    /// Shows the note as it is now, to these recipients and no others.
    Show {
        note: NoteId,
        to: Recipients,
        on_tv: bool,
    },
    TakeBack {
        note: NoteId,
    },
    /// Has the TV show the table again. The players keep what they were shown.
    OffTheTv,
    /// Puts a page in each recipient's journal. It has this name and text, and nothing of the note but maybe its picture.
    RevealNpc {
        note: NoteId,
        to: Recipients,
        name: String,
        text: String,
        with_picture: bool,
    },
    /// Sets the picture that every creature of this kind has in the campaign.
    CreaturePicture {
        creature: EntryRef,
        picture: Option<PictureId>,
    },
}

impl Recipients {
    pub fn includes(&self, seat: FighterId) -> bool {
        match self {
            Self::Everyone => true,
            Self::Seats(seats) => seats.contains(&seat),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Seats(seats) if seats.is_empty())
    }
}
