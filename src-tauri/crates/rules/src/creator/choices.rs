//! The `choose` effects that a hero has, as the creator shows them.

use smol_str::ToSmolStr;
use taverna_api::{
    content::{Entry, EntryKind, Pick, Pool, Training},
    creator::{Chapter, ChoiceView, OptionFace, OptionView},
    sheet::Sheet,
};

use crate::{
    Hero, Pack, derive,
    derive::{Build, ability_of, gist, options},
};

pub(super) fn views(pack: &Pack, hero: &Hero) -> Vec<ChoiceView> {
    let (build, sheet) = (Build::collect(pack, hero), derive(pack, hero));
    let already_has = |pick: &Pick| match pick {
        Pick::Entry(entry) => pack.get(entry).is_some_and(|entry| build.has(entry)),
        Pick::Training(training) => build.rank(training).is_some(),
        Pick::Gear(_) => false,
    };
    let mut views = Vec::new();
    for offered in &build.choices {
        let picks = hero.choices.get(&offered.id).map_or(&[][..], Vec::as_slice);
        let chapter = match (&offered.choice.from, offered.held.root.kind) {
            (Pool::Training(_) | Pool::Any(EntryKind::Language), _) => Chapter::Skills,
            (_, EntryKind::Race) => Chapter::Origin,
            _ => Chapter::Path,
        };
        let options = options(pack, &offered.choice.from)
            .into_iter()
            .filter(|pick| picks.contains(pick) || !already_has(pick))
            .filter_map(|pick| option(pack, &sheet, picks.contains(&pick), pick));
        views.push(ChoiceView {
            id: offered.id.clone(),
            chapter,
            name: offered.choice.name.clone(),
            source: pack.get(offered.held.root).unwrap_or(offered.held.entry).name.clone(),
            count: offered.choice.count,
            options: options.collect(),
        });
    }
    views
}

fn option(pack: &Pack, sheet: &Sheet, picked: bool, pick: Pick) -> Option<OptionView> {
    let (key, face) = match &pick {
        Pick::Entry(entry) | Pick::Training(Training::Item(entry)) => (entry.id.clone(), face(pack.get(entry)?)),
        &Pick::Training(Training::Skill(skill)) => {
            let bonus = sheet.skills.iter().find(|view| view.skill == skill)?.bonus.total;
            (skill.to_smolstr(), OptionFace::Skill { skill, ability: ability_of(skill), bonus })
        }
        Pick::Training(_) | Pick::Gear(_) => return None,
    };
    Some(OptionView { pick, key, face, picked })
}

pub(super) fn face(entry: &Entry) -> OptionFace {
    let (name, icon) = (entry.name.clone(), entry.icon.clone());
    match entry.reference().kind {
        EntryKind::Language => OptionFace::Word(name),
        EntryKind::Item => OptionFace::Card { name, icon, text: None, gist: gist(entry) },
        _ => OptionFace::Card { name, icon, text: Some(entry.text.clone()), gist: None },
    }
}
