//! `cargo xtask samples`: holds the heroes of real files to the figures that their players know, and reads
//! the real maps.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use taverna_content::{EntryKind, language::Language};
use taverna_i18n::Words;
use taverna_rules::Pack;

use crate::import;

pub fn run(folder: &Path) -> Result<()> {
    let expected: BTreeMap<String, Value> = serde_json::from_slice(&fs::read(folder.join("expected.json"))?)?;
    let (pack, mut faults, mut count) = (Pack::built_in()?, Vec::new(), 0);
    for (file, expected) in &expected {
        let checks = check(&pack, &folder.join(file), expected).with_context(|| file.clone())?;
        count += checks.len();
        let wrong = checks.into_iter().filter(|(_, wanted, found)| wanted != found);
        faults.extend(wrong.map(|(what, wanted, found)| format!("{file}: {what} is {found}, not {wanted}")));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{count} values of {} heroes match", expected.len());
    let maps = folder.join("maps");
    maps.exists()
        .then(|| fs::read_dir(maps))
        .transpose()?
        .into_iter()
        .flatten()
        .try_for_each(|entry| check_map(&entry?.path()))
}

/// Holds what is read of a Universal VTT file to the lengths of its own lists.
fn check_map(path: &Path) -> Result<()> {
    let file: Value = serde_json::from_slice(&fs::read(path)?)?;
    let (count, size) = (|key: &str| file[key].as_array().map_or(0, Vec::len), &file["resolution"]["map_size"]);
    let walls = count("line_of_sight") + count("objects_line_of_sight");
    let wanted = json!({ "walls": walls, "doors": count("portals"), "squares": [size["x"], size["y"]] });
    let found = import::describe_map(path).with_context(|| path.display().to_string())?;
    ensure!(found == wanted, "{} gives {found}, not {wanted}", path.display());
    println!("{}: {found}", path.file_name().unwrap_or_default().display());
    Ok(())
}

/// Returns the name of each value that is expected, with what is expected and what was found.
fn check(pack: &Pack, file: &Path, expected: &Value) -> Result<Vec<(String, Value, Value)>> {
    let words = Words::new(Language::English);
    let parsed = import::parse(pack, fs::read(file)?, &words).map_err(|error| anyhow!(words.error(&error.into())))?;
    let (archive, hero) = (&parsed.archive, &parsed.archive.heroes.first().context("no hero")?.hero);
    let (with_homebrew, invalid) = archive.pack_with_homebrew(pack);
    let figures = import::known_figures(&with_homebrew, hero, true);
    let mut checks = vec![
        ("name".to_owned(), expected["name"].clone(), json!(hero.name)),
        ("rules".to_owned(), expected["rules"].clone(), json!(hero.ruleset)),
        ("invalid homebrew".to_owned(), json!([]), json!(invalid)),
    ];
    let main = [("maxHp", "hp.max"), ("ac", "ac"), ("speed", "speed")]
        .map(|(key, figure)| (figure.to_owned(), &expected[key]));
    let scores = expected["scores"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(ability, score)| (format!("score.{ability}"), score));
    checks.extend(
        main.into_iter()
            .chain(scores)
            .map(|(figure, wanted)| (figure.clone(), wanted.clone(), json!(figures.get(&figure)))),
    );
    let mut wanted: Vec<_> =
        expected["classes"].as_array().into_iter().flatten().map(|it| it["level"].as_u64()).collect();
    let mut found: Vec<_> = hero.levels.chunk_by(|a, b| a.class == b.class).map(|it| Some(it.len() as u64)).collect();
    [&mut wanted, &mut found].into_iter().for_each(|it| it.sort_unstable());
    checks.extend((!wanted.is_empty()).then(|| ("class levels".to_owned(), json!(wanted), json!(found))));
    if file.parent().is_some_and(|it| it.ends_with("foundry-2024")) {
        // These heroes are made of the SRD, apart from some backgrounds, a feat that gathers loose traits, and trinkets.
        let made = parsed
            .report
            .iter()
            .flat_map(|it| &it.homebrew)
            .filter(|it| !matches!(it.id.kind, EntryKind::Background | EntryKind::Feat | EntryKind::Item));
        checks.push(("homebrew".to_owned(), json!([]), json!(made.map(|it| &it.name.en).collect::<Vec<_>>())));
    }
    checks.retain(|(_, wanted, _)| !wanted.is_null());
    Ok(checks)
}
