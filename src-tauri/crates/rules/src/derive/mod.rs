//! Derives a sheet from a hero, in fixed tiers: what the hero has (`build`), scores and proficiency (`numbers`), and
//! then every other figure. Deriving never fails: anything invalid becomes one of the sheet's problems.

pub(crate) mod activities;
pub(crate) mod ammunition;
pub(crate) mod amounts;
pub(crate) mod armor;
pub(crate) mod attacks;
pub(crate) mod build;
pub(crate) mod checks;
pub(crate) mod creature_abilities;
pub(crate) mod creatures;
pub(crate) mod experience;
pub(crate) mod features;
pub(crate) mod fold;
pub(crate) mod hit_points;
pub(crate) mod inventory;
pub(crate) mod numbers;
pub(crate) mod resources;
pub(crate) mod spell_slots;
pub(crate) mod spells;
pub(crate) mod states;
pub(crate) mod triggers;

mod effect_conditions;
mod effects;
mod favourites;
mod grants;
mod speed;

use build::{Build, CreatureBody};
use numbers::Numbers;
use taverna_api::sheet::Sheet;
use taverna_content::stats::Skill;

use crate::{Hero, Pack};

pub fn derive(pack: &Pack, hero: &Hero) -> Sheet {
    with_numbers_in_form(pack, hero, sheet)
}

/// Works like [`with_numbers`], but applies the form that the hero has taken, if any.
pub(crate) fn with_numbers_in_form<T>(pack: &Pack, hero: &Hero, read: impl FnOnce(&Numbers) -> T) -> T {
    let pack = pack.of_hero(hero);
    match CreatureBody::from_form(pack, hero) {
        Some(body) => read(&Numbers::new(&Build::collect(pack, hero, false).transform_into(body))),
        None => with_numbers(pack, hero, read),
    }
}

/// Computes the [`Numbers`] of a hero in its own body, and passes them to `read`.
pub(crate) fn with_numbers<T>(pack: &Pack, hero: &Hero, read: impl FnOnce(&Numbers) -> T) -> T {
    // The conditions that apply at 0 hit points can be added only once the maximum is known.
    let pack = pack.of_hero(hero);
    let build = Build::collect(pack, hero, false);
    let numbers = Numbers::new(&build);
    if hero.damage > 0 && !hero.is_about_to_fall() && hero.damage >= hit_points::maximum(&numbers).total() {
        return read(&Numbers::new(&Build::collect(pack, hero, true)));
    }
    read(&numbers)
}

/// Builds the sheet. For a hero in a form, the parts that a form does not change come from the hero's own body.
pub(crate) fn sheet(numbers: &Numbers) -> Sheet {
    let current = compute_sheet(numbers);
    let Some(body) = numbers.creature_body.filter(|body| body.form.is_some()) else { return current };
    let own_body = with_numbers(numbers.pack, numbers.hero, compute_sheet);
    let form = creatures::form_view(numbers, body, &current, own_body.hit_points);
    let Sheet { inventory, resources, problems, proficiencies, favourites, .. } = own_body;
    Sheet { form, inventory, resources, problems, proficiencies, favourites, ..current }
}

fn compute_sheet(numbers: &Numbers) -> Sheet {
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

    let mut sheet = Sheet {
        identity: features::identity(numbers),
        abilities: checks::abilities(numbers),
        proficiency: numbers.proficiency.clone(),
        armor_class: armor::armor_class(numbers),
        initiative: checks::initiative(numbers),
        speed: speed::walking(numbers),
        other_speeds: speed::other_speeds(numbers),
        senses: speed::senses(numbers),
        size: speed::size(numbers),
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
        inspiration_rerolls: numbers.pack.procedures().inspiration_rerolls,
        rest_choices: features::rest_choices(numbers),
        mixes_rulesets: numbers.mixes_rulesets,
        turn: numbers.hero.turn.clone(),
        favourites: numbers.hero.favourites.clone(),
        states: states::states(numbers),
        questions: triggers::questions(numbers),
        awaits_turn_end: triggers::awaits_turn_end(numbers),
        features: features::features(numbers),
        unfinished: features::unfinished(numbers),
        languages: features::languages(numbers),
        proficiencies: features::proficiencies(numbers),
        traits: features::traits(numbers),
        immune_to: features::immune_to(numbers),
        inventory,
        problems,
        form: None,
        companions: creatures::companions(numbers),
        given: grants::grant_views(numbers),
        rules: numbers.hero.rules.iter().copied().collect(),
    };
    if sheet.favourites.is_empty() && !numbers.hero.cleared_favourites && !numbers.hero.levels.is_empty() {
        sheet.favourites = favourites::suggested(&sheet);
    }
    sheet
}
