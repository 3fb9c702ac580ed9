//! Making a file of a hero, of homebrew, of a campaign or of everything, and handing it to the device.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Result,
    caller::Caller,
    files::{ExportKind, PaperSize, SaveFile, SaveOutcome},
    ids::HeroId,
};
use taverna_archive::Archive;
use taverna_i18n::{Words, t};
use taverna_print::PrintJob;
use taverna_rules::{bestiary, catalogue, derive};
use taverna_text::normalize_text;

use super::gather;
use crate::{Core, device::FilePicker, documents};

/// This is below any system's limit on the length of a file name.
const MAX_NAME_CHARS: usize = 60;

pub fn save(
    core: &Core,
    picker: &dyn FilePicker,
    caller: Caller,
    SaveFile { what, pack, language }: SaveFile,
) -> Result<SaveOutcome> {
    let words = Words::new(language);
    let mut unreadable = Vec::new();
    let mut to_json_file = |name: String, archive: Archive| {
        let file = (file_name(&name, "json"), taverna_archive::write(&archive)?);
        unreadable = archive.unreadable;
        Result::<_>::Ok(file)
    };
    let (name, bytes) = match what {
        ExportKind::Hero(id) => {
            let archive = core.with_account(caller, |account| gather::hero(account, id, caller.browser()))?;
            to_json_file(archive.heroes.iter().map(|it| format!("{} taverna", it.hero.name)).collect(), archive)?
        }
        ExportKind::Homebrew => {
            let archive = core.with_account(caller, |account| gather::homebrew(account, pack.as_deref()))?;
            to_json_file(pack.map_or_else(|| t!(words, "files-name-homebrew"), |it| format!("{it} taverna")), archive)?
        }
        ExportKind::Campaign(id) => {
            let archive = core.with_account(caller, |account| gather::campaign(account, id))?;
            to_json_file(archive.campaigns.iter().map(|it| format!("{} taverna", it.name)).collect(), archive)?
        }
        ExportKind::Note { campaign, note } => {
            let archive = core.with_account(caller, |account| gather::campaign(account, campaign))?;
            let mut notes = archive.campaigns.into_iter().flat_map(|it| it.notes).map(|it| it.note);
            let note = notes.find(|it| it.id == note).ok_or(taverna_api::Error::TableNotFound)?;
            let title = words.note_title(&note);
            (file_name(&title, "md"), format!("# {title}\n\n{}\n", note.text.trim_end()).into_bytes())
        }
        ExportKind::Everything => {
            to_json_file(t!(words, "files-name-everything"), core.with_account(caller, gather::everything)?)?
        }
        ExportKind::Backup(id) => {
            to_json_file(t!(words, "files-name-backup", number = id.0), gather::backup(core, caller, id)?)?
        }
        ExportKind::Pdf { hero, paper, units } => {
            render(core, caller, hero, paper, &words.with_units(Some(units)), ("pdf", taverna_print::pdf))?
        }
        ExportKind::Html { hero, units } => {
            let page = |job: &PrintJob| Ok(taverna_print::html(job).into_bytes());
            render(core, caller, hero, PaperSize::A4, &words.with_units(Some(units)), ("html", page))?
        }
    };
    Ok(match picker.save_file(&name, &bytes)? {
        Some(SaveOutcome::Written { name, .. }) => SaveOutcome::Written { name, unreadable },
        Some(saved) => saved,
        None => SaveOutcome::Download { name, base64: STANDARD.encode(bytes), unreadable },
    })
}

fn render(
    core: &Core,
    caller: Caller,
    id: HeroId,
    paper: PaperSize,
    words: &Words,
    (extension, make): (&str, impl Fn(&PrintJob) -> Result<Vec<u8>>),
) -> Result<(String, Vec<u8>)> {
    let (pack, hero, portrait) = core.transact(caller, |tx, owner| {
        let hero = documents::hero(tx, owner, id)?.without_forms();
        let portrait = hero.persona.portrait.and_then(|id| tx.portrait(owner, id).ok());
        Ok((core.packs.pack_for(tx, owner)?.shared_of_ruleset(hero.ruleset), hero, portrait))
    })?;
    let sheet = &derive(&pack, &hero);
    let (spells, item_listings) = (
        &catalogue::catalogue(&pack, sheet.mixes_rulesets).spells,
        &catalogue::item_listings(&pack, sheet.mixes_rulesets),
    );
    let attacks = &catalogue::weapon_attacks(&pack, &hero);
    let blocks =
        sheet.companions.iter().filter_map(|it| Some((it, bestiary::companion_stat_block(&pack, &hero, it.id).ok()?)));
    let companions = &Vec::from_iter(blocks);
    let file = make(&PrintJob {
        sheet,
        attacks,
        companions,
        spells,
        item_listings,
        portrait: portrait.as_deref(),
        paper,
        words,
    })?;
    Ok((file_name(&hero.name, extension), file))
}

/// Builds a file name from letters, digits and hyphens only, so that a hero's name can never act as a path.
fn file_name(title: &str, extension: &str) -> String {
    let title: String = normalize_text(title).chars().take(MAX_NAME_CHARS).collect();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", if words.is_empty() { "taverna".to_owned() } else { words.join("-") })
}
