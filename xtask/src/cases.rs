//! `cargo xtask cases`: builds heroes from short descriptions through the engine's public interface, and checks their
//! figures.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use taverna_api::ids::ItemId;
use taverna_content::{
    EntryKind, EntryRef, Pick, Ruleset, Training,
    stats::{Ability, Place, Scores},
};
use taverna_rules::{
    Hero, Pack, choices, derive, figures,
    hero::{ActiveState, HIGHEST_LEVEL, Item, Level},
};
use uuid::Uuid;

use crate::srd::slug;

#[derive(Deserialize)]
struct Case {
    id: Value,
    #[serde(default)]
    ruleset: Ruleset,
    race: String,
    background: Option<String>,
    #[serde(default)]
    feats: Vec<String>,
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
        let pack = pack.of_ruleset(case.ruleset);
        let figures = match build_hero(pack, &case) {
            Ok(hero) => with_weapons_as_named(pack, &case, figures(&derive(pack, &hero))),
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

/// Finds an entry by its id, or by its English name as a slug. The pack's own ruleset comes first.
fn find_entry(pack: &Pack, kind: EntryKind, id: &str) -> Option<EntryRef> {
    let by_id = EntryRef::new(kind, id);
    let by_name = || pack.of_kind(kind).find(|it| slug(&it.name.en) == id);
    pack.own(&by_id).or_else(by_name).or_else(|| pack.get(&by_id)).map(|it| it.reference())
}

/// Renames each weapon's figures to the name that the case gave the weapon.
fn with_weapons_as_named(pack: &Pack, case: &Case, mut figures: BTreeMap<String, Value>) -> BTreeMap<String, Value> {
    for (name, item) in case.equipped.iter().filter_map(|it| Some((it, find_entry(pack, EntryKind::Item, it)?))) {
        for figure in ["attack", "damage"] {
            let value = figures.remove(&format!("{figure}.{}", item.id));
            figures.extend(value.map(|value| (format!("{figure}.{name}"), value)));
        }
    }
    figures
}

fn build_hero(pack: &Pack, case: &Case) -> Result<Hero> {
    let existing_entry =
        |kind, id: &str| find_entry(pack, kind, id).with_context(|| format!("there is no {kind}:{id}"));
    let training =
        |id: &str| id.parse().map(Training::Skill).or_else(|_| existing_entry(EntryKind::Item, id).map(Training::Item));

    let mut hero = Hero {
        race: Some(existing_entry(EntryKind::Race, &case.race)?),
        background: case.background.as_ref().map(|it| existing_entry(EntryKind::Background, it)).transpose()?,
        scores: Scores(case.scores),
        ..Hero::blank(case.ruleset)
    };
    for (class, levels) in &case.classes {
        hero.levels.extend(vec![Level::new(existing_entry(EntryKind::Class, class)?); usize::from(*levels)]);
    }
    ensure!(hero.level() <= HIGHEST_LEVEL, "a hero has {HIGHEST_LEVEL} levels at most");
    for (ability, by) in &case.increases {
        hero.granted.extend(vec![Pick::Increase(*ability); usize::from(*by)]);
    }
    for style in &case.styles {
        let feature = || existing_entry(EntryKind::Feature, &format!("fighting-style-{style}"));
        hero.granted.push(Pick::Entry(
            pack.own(&EntryRef::new(EntryKind::Feat, style)).map_or_else(feature, |it| Ok(it.reference()))?,
        ));
    }
    for feat in &case.feats {
        hero.granted.push(Pick::Entry(existing_entry(EntryKind::Feat, feat)?));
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
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let differences = check_cases(&text, |_| printed += 1).unwrap();
            assert_eq!(differences, [""; 0]);
            assert_eq!(printed, serde_json::from_str::<Vec<serde_json::Value>>(&text).unwrap().len());
            assert!(printed > 10);
        }
    }

    #[test]
    fn a_wrong_figure_and_an_unknown_id_are_reported() {
        let hero = r#""scores": [9, 9, 9, 9, 9, 9], "classes": [["fighter", 1]], "expect": {"ac": 11}"#;
        let cases = format!(r#"[{{"id": "a", "race": "human", {hero}}}, {{"id": "b", "race": "ogre", {hero}}}]"#);
        assert_eq!(check_cases(&cases, drop).unwrap(), [r#""a": ac is 10, not 11"#, r#""b": there is no race:ogre"#]);
    }
}
