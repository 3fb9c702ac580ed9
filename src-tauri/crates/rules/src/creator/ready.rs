//! The ready-made heroes. Each is a few edits to a draft, whose suggestions fill in the rest.

use fastrand::Rng;
use serde::Deserialize;
use taverna_api::{
    Error, Result,
    creator::{DraftKind, Edit},
    ids::HeroId,
    roster::{HeroCard, ReadyHero},
};
use taverna_content::{
    Ruleset,
    language::{Language, Localized},
};

use super::DraftEditor;
use crate::{Hero, Pack, derive};

#[derive(Deserialize)]
struct ReadyHeroSpec {
    id: HeroId,
    #[serde(default)]
    ruleset: Ruleset,
    pitch: Localized,
    edits: Vec<Edit>,
}

/// Returns the ready-made heroes of the pack's ruleset.
pub fn ready_heroes(pack: &Pack) -> Result<Vec<ReadyHero>> {
    let to_ready_hero = |spec: ReadyHeroSpec| {
        let hero = build_hero(pack, spec.edits, Language::default(), spec.id)?;
        Ok(ReadyHero { card: HeroCard::new(spec.id, derive(pack, &hero)), pitch: spec.pitch })
    };
    load_specs()?.into_iter().filter(|it| it.ruleset == pack.ruleset()).map(to_ready_hero).collect()
}

/// Builds a new hero with the id `id`, from the ready-made hero whose id is `ready`.
pub fn ready_hero(pack: &Pack, ready: HeroId, language: Language, id: HeroId) -> Result<Hero> {
    let spec = load_specs()?.into_iter().find(|spec| spec.id == ready).ok_or(Error::NotOffered)?;
    build_hero(pack.of_ruleset(spec.ruleset), spec.edits, language, id)
}

fn load_specs() -> Result<Vec<ReadyHeroSpec>> {
    serde_json::from_str(include_str!("../../ready-heroes.json"))
        .map_err(|it| Error::Internal { detail: it.to_string() })
}

fn build_hero(pack: &Pack, edits: Vec<Edit>, language: Language, id: HeroId) -> Result<Hero> {
    let mut editor = DraftEditor::open(pack, DraftKind::NewHero, None, None, 0)?;
    editor.edit(Edit::Ruleset { ruleset: pack.ruleset() }, &mut |_| 1)?;
    let mut plan = editor.initial_plan();
    edits.into_iter().try_for_each(|edit| editor.edit_plan(&mut plan, edit, &mut |_| 1))?;
    editor.choose_identity(&mut plan, &mut Rng::with_seed(0), false, language);
    editor.draft.plan = plan;
    Ok(editor.finish(id)?.hero)
}
