//! Archives that may bring one hero and nothing else: a file that a browser imports, and a hero that is taken home.

use taverna_api::{
    Error, Event, Refusal, Result,
    files::SaveImport,
    ids::{ActionId, BrowserId, HeroId},
};
use taverna_archive::{Archive, HeroFile, HomebrewFile, references};
use taverna_i18n::Words;
use uuid::Uuid;

use super::{gather, importing, merge};
use crate::{AccountTx, packs, pictures};

/// Returns only the archive's hero, with what it uses. The hero gets a new id, so that it can replace no other.
pub(super) fn extract(archive: Archive) -> Result<Archive> {
    let mut heroes = archive.heroes.into_iter().filter(|it| !it.binned);
    let (Some(file), None) = (heroes.next(), heroes.next()) else { return Err(Refusal::NotOneHero.into()) };
    let mut file = HeroFile { id: HeroId(Uuid::new_v4()), edit_draft: None, level_draft: None, ..file };
    // A page must not come to show a picture of this device's that the file only names.
    file.journal.iter_mut().for_each(|it| {
        it.page
            .pictures
            .retain(|id| archive.pictures.get(id).and_then(|base64| pictures::from_base64(*id, base64)).is_some())
    });
    let mut used = references::ids_in_text(&file.steps);
    used.extend(references::entry_ids_in(&file.hero));
    used.extend(file.hero.persona.portrait.map(|id| id.to_string()));
    let saved = archive.homebrew.into_iter().filter(|it| !it.entries.is_empty());
    Ok(Archive {
        portraits: archive.portraits.into_iter().filter(|(id, _)| used.contains(&id.to_string())).collect(),
        homebrew: references::referenced_homebrew(used, saved.map(HomebrewFile::without_draft).collect()),
        pictures: archive.pictures,
        heroes: vec![file],
        ..Archive::default()
    })
}

/// Returns the hero's export for the player in this browser, as text.
pub fn write(account: &AccountTx, hero: HeroId, browser: BrowserId) -> Result<String> {
    let bytes = taverna_archive::write(&gather::hero(account, hero, Some(browser))?)?;
    String::from_utf8(bytes).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// Stores the hero of an export that another device has sent, and returns its id here.
pub fn store(account: &AccountTx, export: String) -> Result<HeroId> {
    let (words, id) = (Words::new(Default::default()), HeroId(Uuid::new_v4()));
    let mut archive = extract(taverna_archive::read(packs::built_in()?, export.into_bytes(), &words, id)?.archive)?;
    importing::prepare_pictures(&mut archive);
    merge::check(&archive)?;
    account.notify(Event::HomebrewChanged);
    let decisions = SaveImport::with_defaults(ActionId(Uuid::new_v4()));
    let stored = merge::merge(account, &archive, &decisions, &|| account.core.new_peer_log_entry())?;
    account.homebrew_changed()?;
    Ok(stored.first().copied().ok_or(Refusal::NotOneHero)?)
}
