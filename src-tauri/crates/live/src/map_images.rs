//! Makes the images of a map: tiles with the fog cut out, and small pictures for tokens. That takes milliseconds for
//! each, so it is done with nothing locked, and never on the network loop's thread.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Mutex},
    time::Duration,
};

use taverna_api::{
    Result,
    ids::{PictureId, PortraitId},
    map::{Region, TileView},
};
use taverna_core::{AccountTx, lock, pictures, portraits};
use taverna_p2p::{Connection, ConnectionId};
use uuid::Uuid;

use crate::records::derive_id;

pub(crate) const IMAGES_IN_A_BATCH: usize = 8;

/// A batch takes no more images once it has this many bytes.
pub(crate) const BYTES_IN_A_BATCH: usize = 512 << 10;

/// Images go to all the players together at no more than this, which leaves the Wi-Fi and the processor free for rolls.
const BYTES_A_SECOND: f64 = 6e6;

/// A bulk message that starts with this is a batch of images. A handout's JPEG starts otherwise.
const BATCH_TAG: &[u8] = b"map";
const TOKEN_SIDE: u32 = 256;

/// Every viewer is sent the same cut of a tile, so the latest are kept.
const KEPT_IMAGES: usize = 64;

#[derive(Clone)]
pub(crate) enum ImageSource {
    Tile(PictureId),
    CutTile { tile: TileView, scale: u32, revealed: Arc<Region> },
    Picture(PictureId),
    Portrait(PortraitId),
    SentPortrait(PortraitId, Arc<[u8]>),
}

pub(crate) struct ImageJob {
    id: PictureId,
    source: ImageSource,
    jpeg: Vec<u8>,
}

impl ImageSource {
    /// Returns the id under which this is sent as a token's picture.
    pub fn token_id(&self) -> PictureId {
        let (Self::Tile(PictureId(id))
        | Self::CutTile { tile: TileView { image: PictureId(id), .. }, .. }
        | Self::Picture(PictureId(id))
        | Self::Portrait(PortraitId(id))
        | Self::SentPortrait(PortraitId(id), _)) = *self;
        PictureId(derive_id(id, "token").0)
    }

    pub fn load(&self, account: &AccountTx, id: PictureId) -> Result<ImageJob> {
        let jpeg = match self {
            Self::Tile(stored) | Self::CutTile { tile: TileView { image: stored, .. }, .. } | Self::Picture(stored) => {
                pictures::read(account, *stored)?
            }
            Self::Portrait(portrait) => account.tx.portrait(account.owner, *portrait)?,
            Self::SentPortrait(_, jpeg) => jpeg.to_vec(),
        };
        Ok(ImageJob { id, source: self.clone(), jpeg })
    }
}

impl ImageJob {
    pub fn size(&self) -> usize {
        self.jpeg.len()
    }

    pub fn ready(id: PictureId, jpeg: Vec<u8>) -> Self {
        Self { id, source: ImageSource::Tile(id), jpeg }
    }
}

#[derive(Clone, Default)]
pub(crate) struct ImageMaker(Arc<Mutex<Work>>);

#[derive(Default)]
struct Work {
    made: VecDeque<(PictureId, Vec<u8>)>,
    /// A connection's new batch replaces the one that has not been started, so no peer can make a queue grow.
    waiting: BTreeMap<ConnectionId, (Connection, Vec<ImageJob>)>,
    is_running: bool,
}

impl ImageMaker {
    pub fn make(&self, ImageJob { id, source, jpeg }: ImageJob) -> Result<Vec<u8>> {
        if let Some((_, made)) = lock(&self.0).made.iter().find(|(made, _)| *made == id) {
            return Ok(made.clone());
        }
        let made = match source {
            ImageSource::Tile(_) => return Ok(jpeg),
            ImageSource::CutTile { tile, scale, revealed } => {
                taverna_tiles::cut(&jpeg, (tile.from, tile.to), scale, &revealed)?
            }
            _ => portraits::make_jpeg(&jpeg, TOKEN_SIDE)?,
        };
        let kept = &mut lock(&self.0).made;
        kept.truncate(KEPT_IMAGES - 1);
        kept.push_front((id, made.clone()));
        Ok(made)
    }

    /// Makes the images on a thread that ends once it is idle, and sends them as one bulk message.
    pub fn send_later(&self, connection: &Connection, jobs: Vec<ImageJob>) {
        let mut work = lock(&self.0);
        if jobs.is_empty() {
            return;
        }
        work.waiting.insert(connection.id(), (connection.clone(), jobs));
        if !work.is_running {
            let maker = self.clone();
            work.is_running = std::thread::Builder::new().name("map".to_owned()).spawn(move || maker.run()).is_ok();
        }
    }

    fn run(&self) {
        loop {
            let round = {
                let mut work = lock(&self.0);
                work.is_running = !work.waiting.is_empty();
                std::mem::take(&mut work.waiting)
            };
            if round.is_empty() {
                return;
            }
            for (connection, jobs) in round.into_values() {
                let images = Vec::from_iter(jobs.into_iter().filter_map(|job| Some((job.id, self.make(job).ok()?))));
                if !images.is_empty() {
                    let batch = write_batch(&images);
                    let pause = Duration::from_secs_f64(batch.len() as f64 / BYTES_A_SECOND);
                    connection.send_bulk(batch);
                    std::thread::sleep(pause);
                }
            }
        }
    }
}

/// Each image is its id, its length as four bytes, and its JPEG.
fn write_batch(images: &[(PictureId, Vec<u8>)]) -> Vec<u8> {
    let entry =
        |(id, jpeg): &(PictureId, Vec<u8>)| [&id.0.as_bytes()[..], &(jpeg.len() as u32).to_be_bytes(), jpeg].concat();
    [BATCH_TAG.to_vec()].into_iter().chain(images.iter().map(entry)).collect::<Vec<_>>().concat()
}

/// Returns `None` if the message is no batch of images. A batch that is cut short gives its whole images.
pub(crate) fn read_batch(message: &[u8]) -> Option<impl Iterator<Item = (PictureId, &[u8])>> {
    let mut rest = message.strip_prefix(BATCH_TAG)?;
    let next = move || {
        let (id, after_id) = rest.split_first_chunk()?;
        let (length, after_length) = after_id.split_first_chunk()?;
        let jpeg;
        (jpeg, rest) = after_length.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        Some((PictureId(Uuid::from_bytes(*id)), jpeg))
    };
    Some(std::iter::from_fn(next).take(IMAGES_IN_A_BATCH))
}
