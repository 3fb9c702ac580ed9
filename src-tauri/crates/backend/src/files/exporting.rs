//! Making a file of a hero, of homebrew, of a campaign or of everything, and handing it to the device.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Result,
    command::Caller,
    files::{Exported, Paper, SaveFile, Saved},
    ids::HeroId,
    typed::plain,
};
use taverna_files::Archive;
use taverna_locales::{Words, t};
use taverna_print::Job;
use taverna_rules::{bestiary, catalogue, derive};

use super::gather;
use crate::{Backend, documents};

/// In characters, short of any system's limit.
const LONGEST_NAME: usize = 60;

pub(crate) fn save(backend: &Backend, caller: Caller, SaveFile { what, language }: SaveFile) -> Result<Saved> {
    let words = Words::new(language);
    let mut unreadable = Vec::new();
    let mut json = |name: String, archive: Archive| {
        let file = (file_name(&name, "json"), taverna_files::write(&archive)?);
        unreadable = archive.unreadable;
        Result::<_>::Ok(file)
    };
    let (name, bytes) = match what {
        Exported::Hero(id) => {
            let archive = backend.at_desk(caller, |desk| gather::hero(desk, id))?;
            json(archive.heroes.iter().map(|it| format!("{} taverna", it.hero.name)).collect(), archive)?
        }
        Exported::Homebrew => json(t!(words, "files-name-homebrew"), backend.at_desk(caller, gather::homebrew)?)?,
        Exported::Campaign(id) => {
            let archive = backend.at_desk(caller, |desk| gather::campaign(desk, id))?;
            json(archive.campaigns.iter().map(|it| format!("{} taverna", it.name)).collect(), archive)?
        }
        Exported::Everything => json(t!(words, "files-name-everything"), backend.at_desk(caller, gather::everything)?)?,
        Exported::Backup(id) => {
            json(t!(words, "files-name-backup", number = id.0), gather::backup(backend, caller, id)?)?
        }
        Exported::Pdf { hero, paper, units } => {
            render(backend, caller, hero, paper, &words.in_units(Some(units)), ("pdf", taverna_print::pdf))?
        }
        Exported::Html { hero, units } => {
            let page = |job: &Job| Ok(taverna_print::html(job).into_bytes());
            render(backend, caller, hero, Paper::A4, &words.in_units(Some(units)), ("html", page))?
        }
    };
    Ok(match backend.platform.save_file(&name, &bytes)? {
        Some(Saved::Written { name, .. }) => Saved::Written { name, unreadable },
        Some(saved) => saved,
        None => Saved::Download { name, base64: STANDARD.encode(bytes), unreadable },
    })
}

fn render(
    backend: &Backend,
    caller: Caller,
    id: HeroId,
    paper: Paper,
    words: &Words,
    (extension, make): (&str, impl Fn(&Job) -> Result<Vec<u8>>),
) -> Result<(String, Vec<u8>)> {
    let (pack, hero, portrait) = backend.transact(caller, |tx, owner| {
        let hero = documents::hero(tx, owner, id)?.unchanged();
        let portrait = hero.persona.portrait.and_then(|id| tx.portrait(owner, id).ok());
        Ok((backend.packs.of(tx, owner)?, hero, portrait))
    })?;
    let (sheet, spells, wares) = (&derive(&pack, &hero), &catalogue::catalogue(&pack).spells, &catalogue::wares(&pack));
    let attacks = &catalogue::weapon_attacks(&pack, &hero);
    let blocks = sheet.companions.iter().filter_map(|it| Some((it, bestiary::of_companion(&pack, &hero, it.id).ok()?)));
    let companions = &Vec::from_iter(blocks);
    let file = make(&Job { sheet, attacks, companions, spells, wares, portrait: portrait.as_deref(), paper, words })?;
    Ok((file_name(&hero.name, extension), file))
}

/// Letters, digits and hyphens, so that a hero's name is never a path.
fn file_name(title: &str, extension: &str) -> String {
    let title: String = plain(title).chars().take(LONGEST_NAME).collect();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", if words.is_empty() { "taverna".to_owned() } else { words.join("-") })
}
