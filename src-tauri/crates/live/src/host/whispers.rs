//! Messages between the master and one player.

use taverna_api::{
    Error, Refusal, Result,
    ids::{ActionId, BrowserId, FighterId, HeroId},
    live::party::{MAX_WHISPER_CHARS, MAX_WHISPERS, Whisper},
};

use super::Campaign;

/// Returns the text without the spaces around it, if it is neither empty nor too long.
pub(crate) fn checked_text(text: &str, max: u32) -> Result<String> {
    match text.trim() {
        "" => Err(Refusal::NothingWritten.into()),
        text if text.chars().nth(max as usize).is_some() => Err(Error::TextTooLong { max }),
        text => Ok(text.to_owned()),
    }
}

impl Campaign {
    /// A whisper with a repeated id is kept once. Past the limit, the seat that has the most loses its oldest.
    pub(super) fn add_whisper(&mut self, id: ActionId, seat: FighterId, from_master: bool, text: &str) -> Result<()> {
        let (text, _) = (checked_text(text, MAX_WHISPER_CHARS)?, self.seat(seat)?);
        let whispers = &mut self.extras.whispers;
        if whispers.iter().all(|it| it.id != id) {
            whispers.push(Whisper { id, seat, from_master, text, read: false, left_by: None });
        }
        let count_of = |seat| whispers.iter().filter(|it| it.seat == seat).count();
        let oldest = (0..whispers.len()).rev().max_by_key(|at| count_of(whispers[*at].seat));
        if let Some(at) = oldest.filter(|_| whispers.len() > MAX_WHISPERS) {
            whispers.remove(at);
        }
        Ok(())
    }

    /// Keeps a browser's whispers from whoever plays its hero next.
    pub(super) fn withhold_whispers(&mut self, hero: HeroId, browser: BrowserId) {
        self.relabel_whispers(hero, None, Some(browser));
    }

    pub(super) fn return_whispers(&mut self, hero: HeroId, browser: BrowserId) {
        self.relabel_whispers(hero, Some(browser), None);
    }

    fn relabel_whispers(&mut self, hero: HeroId, from: Option<BrowserId>, to: Option<BrowserId>) {
        let seat = self.hosted_seat(hero);
        let whispers = self.extras.whispers.iter_mut();
        whispers.filter(|it| Some(it.seat) == seat && it.left_by == from).for_each(|it| it.left_by = to);
    }

    pub(super) fn mark_whispers_read(&mut self, seat: FighterId) {
        self.extras.whispers.iter_mut().filter(|it| it.seat == seat && !it.from_master).for_each(|it| it.read = true);
    }
}
