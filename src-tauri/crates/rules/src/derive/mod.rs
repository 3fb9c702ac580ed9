//! From a hero to a sheet, in fixed tiers: what the hero has (`build`), scores and proficiency (`numbers`), and then
//! every other figure. Deriving never fails: whatever is amiss becomes one of the sheet's problems.

pub(crate) mod amounts;
pub(crate) mod armor;
pub(crate) mod attacks;
pub(crate) mod build;
pub(crate) mod checks;
pub(crate) mod creatures;
pub(crate) mod deeds;
pub(crate) mod experience;
pub(crate) mod features;
pub(crate) mod fold;
pub(crate) mod hit_points;
pub(crate) mod inventory;
pub(crate) mod natural;
pub(crate) mod numbers;
pub(crate) mod resources;
pub(crate) mod spell_slots;
pub(crate) mod spells;

mod conditions;
mod effects;
mod given;
mod speed;

use build::{Build, Shape};
use numbers::Numbers;
use taverna_api::{sheet::Sheet, stats::Skill};

use crate::{Hero, Pack};

pub fn derive(pack: &Pack, hero: &Hero) -> Sheet {
    examine_in_play(pack, hero, sheet)
}

/// Like [`examine`], but in the form that the hero has taken.
pub(crate) fn examine_in_play<T>(pack: &Pack, hero: &Hero, look: impl FnOnce(&Numbers) -> T) -> T {
    match Shape::taken(pack, hero) {
        Some(shape) => look(&Numbers::new(&Build::collect(pack, hero, false).shift(shape))),
        None => examine(pack, hero, look),
    }
}

/// Runs `look` on the first tiers of a hero in its own body.
pub(crate) fn examine<T>(pack: &Pack, hero: &Hero, look: impl FnOnce(&Numbers) -> T) -> T {
    // What holds at 0 hit points can be known only once the maximum is.
    let build = Build::collect(pack, hero, false);
    let numbers = Numbers::new(&build);
    if hero.damage > 0 && hero.damage >= hit_points::maximum(&numbers).total {
        return look(&Numbers::new(&Build::collect(pack, hero, true)));
    }
    look(&numbers)
}

/// What a form leaves alone comes from the hero's own body.
pub(crate) fn sheet(numbers: &Numbers) -> Sheet {
    let now = figures(numbers);
    let Some(shape) = numbers.shape.filter(|shape| shape.form.is_some()) else { return now };
    let own = examine(numbers.pack, numbers.hero, figures);
    let form = creatures::form(numbers, shape, &now, own.hit_points);
    let Sheet { inventory, resources, problems, proficiencies, .. } = own;
    Sheet { form, inventory, resources, problems, proficiencies, ..now }
}

fn figures(numbers: &Numbers) -> Sheet {
    let inventory = inventory::inventory(numbers);
    let resources = resources::resources(numbers);
    let magic = spells::spellcasting(numbers);
    let skills = checks::skills(numbers);

    let mut problems = numbers.problems.clone();
    problems.extend(features::problems(numbers));
    problems.extend(attacks::problems(numbers));
    problems.extend(armor::problems(numbers));
    problems.extend(inventory::problems(&inventory));
    problems.extend(spells::problems(numbers, &magic));

    Sheet {
        identity: features::identity(numbers),
        abilities: checks::abilities(numbers),
        proficiency: numbers.proficiency.clone(),
        armor_class: armor::armor_class(numbers),
        initiative: checks::initiative(numbers),
        speed: speed::walking(numbers),
        other_speeds: speed::others(numbers),
        senses: speed::senses(numbers),
        passive_perception: checks::passive(numbers, &skills, Skill::Perception),
        passive_insight: checks::passive(numbers, &skills, Skill::Insight),
        passive_investigation: checks::passive(numbers, &skills, Skill::Investigation),
        skills,
        tools: checks::tools(numbers),
        hit_points: hit_points::hit_points(numbers),
        attacks: attacks::attacks(numbers),
        attacks_per_action: attacks::per_action(numbers),
        powers: resources::powers(numbers, &resources),
        resources,
        magic,
        experience: experience::experience(numbers.hero),
        inspiration: numbers.hero.inspiration,
        turn: numbers.hero.turn.clone(),
        favourites: numbers.hero.favourites.clone(),
        states: features::states(numbers),
        features: features::features(numbers),
        languages: features::languages(numbers),
        proficiencies: features::proficiencies(numbers),
        traits: features::traits(numbers),
        immune_to: features::immune_to(numbers),
        inventory,
        problems,
        form: None,
        companions: creatures::companions(numbers),
        given: given::given(numbers),
        rules: numbers.hero.rules.iter().copied().collect(),
    }
}
