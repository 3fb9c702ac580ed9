//! `cargo xtask import`: runs the app's own importers on a file.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};
use taverna_api::{
    files::{FILE_HEAD_BYTES, FileError},
    ids::{HeroId, PictureId, SceneId},
    sheet::LifeState,
};
use taverna_archive::ParsedArchive;
use taverna_content::{EntryKind, language::Language};
use taverna_i18n::{Words, t};
use taverna_rules::{Hero, Pack, derive, figures};
use uuid::Uuid;

pub fn run(file: &Path, language: Language) -> Result<()> {
    let words = Words::new(language);
    let localize_error = |error: FileError| anyhow!(words.error(&error.into()));
    if is_a_map(file).with_context(|| format!("cannot read {}", file.display()))? {
        println!("{}", describe_map(file).map_err(|error| anyhow!(words.error(&error)))?);
        return Ok(());
    }
    let bytes = read(file).with_context(|| format!("cannot read {}", file.display()))?.map_err(localize_error)?;
    describe(&Pack::built_in()?, bytes, &words).map_err(localize_error)?.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// A map is known by its name, or else by its content.
fn is_a_map(path: &Path) -> io::Result<bool> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let may_be_read = taverna_tiles::check_size(path.metadata()?.len()).is_ok();
    Ok(["dd2vtt", "uvtt", "df2vtt"].contains(&&extension[..])
        || (may_be_read && taverna_tiles::is_universal_vtt(&fs::read(path)?)))
}

/// Reads the whole map as the app does, including its picture. The counts are the file's own.
pub fn describe_map(path: &Path) -> taverna_api::Result<Value> {
    taverna_tiles::check_size(path.metadata().map_err(|_| FileError::Unreadable)?.len())?;
    let file = fs::read(path).map_err(|_| FileError::Unreadable)?;
    let read = taverna_tiles::read(SceneId(Uuid::nil()), String::new(), file, &mut |_| Ok(PictureId(Uuid::nil())))?;
    let (walls, doors) = read.walls_and_doors.unwrap_or_default();
    Ok(
        json!({ "walls": walls, "doors": doors, "squares": taverna_map::grid::square_count(read.scene.grid, read.scene.size) }),
    )
}

/// Reads a file. A file that is too large is refused after only its first bytes are read.
fn read(path: &Path) -> io::Result<Result<Vec<u8>, FileError>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(FILE_HEAD_BYTES.into()).read_to_end(&mut bytes)?;
    match taverna_archive::check_size(file.metadata()?.len(), &bytes) {
        Ok(()) => file.read_to_end(&mut bytes).map(|_| Ok(bytes)),
        Err(error) => Ok(Err(error)),
    }
}

/// A filled form is read as the paper page would save it, with nothing changed.
pub fn parse(pack: &Pack, bytes: Vec<u8>, words: &Words) -> Result<ParsedArchive, FileError> {
    let parsed = taverna_archive::read(pack, bytes, words, HeroId(Uuid::nil()))?;
    let Some(paper) = parsed.paper else { return Ok(parsed) };
    let hero = taverna_import::read_unchecked_paper(pack, &paper, words).map_err(|errors| {
        let fields: Vec<_> = errors.iter().map(|it| format!("{}: {}", it.field, words.field_error(it.why))).collect();
        FileError::damaged(fields.join(" "))
    });
    taverna_archive::from_hero(hero?, HeroId(Uuid::nil()))
}

/// Another app states a hero's speed and hit point maximum without its conditions, so they are compared without them.
pub fn known_figures(pack: &Pack, hero: &Hero, is_from_another_app: bool) -> BTreeMap<String, Value> {
    let mut all = figures(&derive(pack, hero));
    if is_from_another_app {
        let mut well = Hero { damage: 0, life: LifeState::Up, ..hero.clone() };
        well.states.retain(|id, _| id.entry.kind != EntryKind::Condition);
        all.extend(
            figures(&derive(pack, &well)).into_iter().filter(|(key, _)| ["speed", "hp.max"].contains(&&key[..])),
        );
    }
    all
}

/// Returns a line for each hero, or one for a pack. Any other file with no hero gives one line with an empty name.
fn describe(pack: &Pack, bytes: Vec<u8>, words: &Words) -> Result<Vec<Value>, FileError> {
    let ParsedArchive { archive, report, pack: homebrew, .. } = parse(pack, bytes, words)?;
    if let Some((name, counts)) = homebrew {
        let sections = report.iter().flat_map(|report| words.report(report));
        sections.for_each(|it| it.lines.iter().for_each(|line| eprintln!("{}: {line}", it.title)));
        return Ok(vec![json!({ "pack": name, "counts": counts })]);
    }
    let (pack, invalid_entries) = archive.pack_with_homebrew(pack);
    let sections = report.iter().flat_map(|report| words.report(report));
    let mut notes: Vec<_> =
        sections.flat_map(|it| it.lines.into_iter().map(move |line| format!("{}: {line}", it.title))).collect();
    notes.extend(invalid_entries.iter().map(|entry| t!(words, "files-homebrew-faulty", name = entry.to_string())));
    if report.is_none() && !archive.homebrew.is_empty() {
        notes.push(t!(words, "files-homebrew-new", count = archive.homebrew.len()));
    }
    let line = |name: &str, figures: Value| json!({ "name": name, "figures": figures, "notes": notes });
    let lines =
        archive.heroes.iter().map(|it| line(&it.hero.name, json!(known_figures(&pack, &it.hero, report.is_some()))));
    Ok(if archive.heroes.is_empty() { vec![line("", json!({}))] } else { lines.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hero_is_printed_with_its_figures_and_notes() {
        let (pack, words) = (Pack::built_in().unwrap(), Words::new(Language::English));
        let file = std::fs::read("../src-tauri/crates/backend/tests/released/format-1/hero.json").unwrap();
        let [line] = &describe(&pack, file.clone(), &words).unwrap()[..] else { panic!("not one line") };
        // The AC comes from chain mail, a shield and a +1 homebrew charm.
        assert_eq!([&line["name"], &line["figures"]["ac"]], [&json!("Bruna"), &json!(19)]);
        assert_eq!(line["notes"], json!(["1 new entry"]));
        assert_eq!(describe(&pack, file[..99].to_vec(), &words), Err(FileError::Truncated));
    }
}
