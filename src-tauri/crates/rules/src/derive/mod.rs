//! From a hero to a sheet, in fixed tiers: what the hero has (`build`), scores and proficiency (`numbers`), and then
//! every other figure. Deriving never fails: whatever is amiss becomes one of the sheet's problems.

mod armor;
mod attacks;
mod build;
mod checks;
mod features;
mod fold;
mod hit_points;
mod inventory;
mod numbers;
mod resources;
mod speed;

pub(crate) use build::{Build, options};
pub(crate) use checks::ability_of;
pub(crate) use inventory::gist;
use numbers::Numbers;
use taverna_api::{sheet::Sheet, stats::Skill};

use crate::{Hero, Pack};

pub fn derive(pack: &Pack, hero: &Hero) -> Sheet {
    let build = Build::collect(pack, hero);
    let numbers = Numbers::new(&build);
    let inventory = inventory::inventory(&numbers);
    let resources = resources::resources(&numbers);

    let mut problems = build.problems.clone();
    problems.extend(attacks::problems(&numbers));
    problems.extend(armor::problems(&numbers));
    problems.extend(inventory::problem(&inventory));

    Sheet {
        identity: features::identity(&build),
        abilities: checks::abilities(&numbers),
        skills: checks::skills(&numbers),
        proficiency: numbers.proficiency.clone(),
        armor_class: armor::armor_class(&numbers),
        initiative: checks::initiative(&numbers),
        speed: speed::speed(&numbers),
        passive_perception: checks::passive(&numbers, Skill::Perception),
        hit_points: hit_points::hit_points(&numbers),
        attacks: attacks::attacks(&numbers),
        powers: resources::powers(&numbers, &resources),
        resources,
        states: features::states(&build),
        features: features::features(&build),
        languages: features::languages(&build),
        proficiencies: features::proficiencies(&build),
        traits: features::traits(&build),
        inventory,
        problems,
    }
}
