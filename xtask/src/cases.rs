//! `cargo xtask cases`: builds heroes from short descriptions through the engine's public interface, and checks their
//! figures.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use taverna_api::ids::ItemId;
use taverna_content::{
    EntryKind, EntryRef, Pick, Training,
    stats::{Ability, Place, Scores},
};
use taverna_rules::{
    Hero, Pack, choices, derive, figures,
    hero::{ActiveState, HIGHEST_LEVEL, Item, Level},
};
use uuid::Uuid;

#[derive(Deserialize)]
struct Case {
    id: Value,
    race: String,
    scores: [i32; 6],
    classes: Vec<(String, u8)>,
    #[serde(default)]
    increases: BTreeMap<Ability, u8>,
    #[serde(default)]
    styles: Vec<String>,
    #[serde(default)]
    skills: Vec<String>,
    #[serde(default)]
    expertise: Vec<String>,
    #[serde(default)]
    equipped: Vec<String>,
    #[serde(default)]
    exhaustion: u8,
    #[serde(default)]
    expect: BTreeMap<String, Value>,
}

pub fn run(file: &Path) -> Result<()> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let differences = check_cases(&text, |line| println!("{line}"))
        .with_context(|| format!("{} is no list of cases", file.display()))?;
    differences.iter().for_each(|difference| eprintln!("{difference}"));
    ensure!(differences.is_empty(), "{} differences", differences.len());
    Ok(())
}

/// Prints a line for each case, and returns the differences from what the cases expect.
fn check_cases(text: &str, mut print: impl FnMut(Value)) -> Result<Vec<String>> {
    let cases: Vec<Case> = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let pack = Pack::built_in()?;
    let mut differences = Vec::new();
    for case in cases {
        let figures = match build_hero(&pack, &case) {
            Ok(hero) => figures(&derive(&pack, &hero)),
            Err(error) => {
                differences.push(format!("{}: {error}", case.id));
                continue;
            }
        };
        for (name, expected) in case.expect.iter().filter(|(name, expected)| figures.get(*name) != Some(expected)) {
            differences.push(format!(
                "{}: {name} is {}, not {expected}",
                case.id,
                figures.get(name).unwrap_or(&Value::Null)
            ));
        }
        print(json!({ "id": case.id, "figures": figures }));
    }
    Ok(differences)
}

fn build_hero(pack: &Pack, case: &Case) -> Result<Hero> {
    let existing_entry = |kind, id: &str| {
        let entry = EntryRef::new(kind, id);
        pack.get(&entry).map(|_| entry.clone()).with_context(|| format!("there is no {entry}"))
    };
    let training =
        |id: &str| id.parse().map(Training::Skill).or_else(|_| existing_entry(EntryKind::Item, id).map(Training::Item));

    let mut hero = Hero {
        race: Some(existing_entry(EntryKind::Race, &case.race)?),
        scores: Scores(case.scores),
        ..Hero::default()
    };
    for (class, levels) in &case.classes {
        hero.levels.extend(vec![Level::new(existing_entry(EntryKind::Class, class)?); usize::from(*levels)]);
    }
    ensure!(hero.level() <= HIGHEST_LEVEL, "a hero has {HIGHEST_LEVEL} levels at most");
    for (ability, by) in &case.increases {
        hero.granted.extend(vec![Pick::Increase(*ability); usize::from(*by)]);
    }
    for style in &case.styles {
        hero.granted.push(Pick::Entry(existing_entry(EntryKind::Feature, &format!("fighting-style-{style}"))?));
    }
    for (ids, pick) in [(&case.skills, Pick::Training as fn(_) -> _), (&case.expertise, Pick::Expertise)] {
        hero.granted.extend(ids.iter().map(|id| training(id).map(pick)).collect::<Result<Vec<_>>>()?);
    }
    for (order, id) in (0..).zip(&case.equipped) {
        let entry = existing_entry(EntryKind::Item, id)?;
        let attuned = pack.get(&entry).and_then(|it| it.item()?.magic.as_ref()).is_some_and(|magic| magic.attunement);
        hero.items.insert(
            ItemId(Uuid::from_u128(order.into())),
            Item { attuned, ..Item::new(entry, 1, Place::Equipped, order) },
        );
    }
    if case.exhaustion > 0 {
        hero.states.insert(
            existing_entry(EntryKind::Condition, "exhaustion")?.into(),
            ActiveState { level: case.exhaustion, ..ActiveState::default() },
        );
    }
    let is_subclass = |pick: &Pick| matches!(pick, Pick::Entry(entry) if entry.kind == EntryKind::Subclass);
    for choice in choices(pack, &hero) {
        if let Some(subclass) = choice.options.into_iter().map(|option| option.pick).find(is_subclass) {
            hero.choices.insert(choice.id, vec![subclass]);
        }
    }
    Ok(hero)
}

#[cfg(test)]
mod tests {
    use super::check_cases;

    #[test]
    fn every_case_in_the_folder_passes() {
        for file in std::fs::read_dir("cases").unwrap() {
            let mut printed = 0;
            let differences =
                check_cases(&std::fs::read_to_string(file.unwrap().path()).unwrap(), |_| printed += 1).unwrap();
            assert_eq!(differences, [""; 0]);
            assert!(printed > 20);
        }
    }

    #[test]
    fn a_wrong_figure_and_an_unknown_id_are_reported() {
        let hero = r#""scores": [9, 9, 9, 9, 9, 9], "classes": [["fighter", 1]], "expect": {"ac": 11}"#;
        let cases = format!(r#"[{{"id": "a", "race": "human", {hero}}}, {{"id": "b", "race": "ogre", {hero}}}]"#);
        assert_eq!(check_cases(&cases, drop).unwrap(), [r#""a": ac is 10, not 11"#, r#""b": there is no race:ogre"#]);
    }
}
