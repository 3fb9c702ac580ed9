//! The heroes that come ready to play. Each is a few decisions, and a draft's suggestions for the rest.

use fastrand::Rng;
use serde::Deserialize;
use taverna_api::{
    Error, Result,
    creator::{DraftOf, Edit},
    ids::HeroId,
    roster::{HeroCard, ReadyHero},
    text::{Language, Localized},
};

use super::Workshop;
use crate::{Hero, Pack, derive};

#[derive(Deserialize)]
struct Recipe {
    id: HeroId,
    pitch: Localized,
    edits: Vec<Edit>,
}

pub fn ready_heroes(pack: &Pack) -> Result<Vec<ReadyHero>> {
    let offer = |recipe: Recipe| {
        let hero = forge(pack, recipe.edits, Language::default(), recipe.id)?;
        Ok(ReadyHero { card: HeroCard::new(recipe.id, derive(pack, &hero)), pitch: recipe.pitch })
    };
    recipes()?.into_iter().map(offer).collect()
}

/// A new hero, whose id is `id`, made like the `ready` one.
pub fn ready_hero(pack: &Pack, ready: HeroId, language: Language, id: HeroId) -> Result<Hero> {
    let recipe = recipes()?.into_iter().find(|recipe| recipe.id == ready).ok_or(Error::NotOffered)?;
    forge(pack, recipe.edits, language, id)
}

fn recipes() -> Result<Vec<Recipe>> {
    serde_json::from_str(include_str!("../../ready-heroes.json"))
        .map_err(|it| Error::Internal { detail: it.to_string() })
}

fn forge(pack: &Pack, edits: Vec<Edit>, language: Language, id: HeroId) -> Result<Hero> {
    let mut workshop = Workshop::open(pack, DraftOf::NewHero, None, None, 0)?;
    let mut plan = workshop.first_plan();
    edits.into_iter().try_for_each(|edit| workshop.change(&mut plan, edit, &mut |_| 1))?;
    workshop.choose_identity(&mut plan, &mut Rng::with_seed(0), false, language);
    workshop.draft.plan = plan;
    Ok(workshop.forge(id)?.hero)
}
