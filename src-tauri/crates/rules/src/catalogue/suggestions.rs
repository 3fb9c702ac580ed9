//! Turns the ids of tests (checks, saves and attacks) into suggestions, with a hero's bonus for each.

use taverna_api::{
    action::{Action, Test},
    catalogue::Suggestion,
};
use taverna_content::{EntryKind, EntryRef};

use crate::{
    Hero, Pack,
    derive::{checks, sheet, with_numbers_in_form},
};

/// Returns the tests with these ids, as this hero would roll them. An id is a skill's id, `save.<ability>`,
/// `check.<ability>`, `tool.<id>`, `attack` or `initiative`. Any other id is left out.
pub fn test_suggestions(pack: &Pack, hero: &Hero, ids: &[&str]) -> Vec<Suggestion> {
    with_numbers_in_form(pack, hero, |numbers| {
        let sheet = sheet(numbers);
        let test = |id: &&str| {
            let ability = |name: &str| sheet.abilities.iter().find(|view| name.parse() == Ok(view.ability));
            let (test, with, bonus) = match id.split_once('.').unwrap_or((id, "")) {
                ("tool", tool) => {
                    let entry = numbers.pack.get(&EntryRef::new(EntryKind::Item, tool))?;
                    let ability = entry.item()?.ability?;
                    let action = Action::RollTool { tool: entry.reference(), ability, edge: None };
                    let bonus = checks::tool_check(numbers, entry, ability);
                    return Some(Suggestion {
                        id: (*id).to_owned(),
                        with: Some(entry.named()),
                        bonus,
                        deed: None,
                        action,
                    });
                }
                ("save", ability_id) => ability(ability_id).map(|it| (Test::Save(it.ability), None, &it.save))?,
                ("check", ability_id) => ability(ability_id).map(|it| (Test::Check(it.ability), None, &it.check))?,
                ("attack", "") => sheet.attacks.first().map(|it| (Test::Attack(it.id), it.weapon.clone(), &it.hit))?,
                ("initiative", "") => (Test::Initiative, None, &sheet.initiative),
                _ => sheet
                    .skills
                    .iter()
                    .find(|it| id.parse() == Ok(it.skill))
                    .map(|it| (Test::Skill(it.skill), None, &it.bonus))?,
            };
            Some(Suggestion {
                id: (*id).to_owned(),
                with,
                bonus: bonus.clone(),
                deed: None,
                action: Action::Roll { test, edge: None },
            })
        };
        ids.iter().filter_map(test).collect()
    })
}
