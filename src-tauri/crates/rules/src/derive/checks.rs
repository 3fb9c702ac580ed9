//! Ability checks, saving throws, skills, tools and passive scores.

use strum::VariantArray;
use taverna_api::{
    figure::{CoreRule, Figure, FigureOwner, Source},
    sheet::{AbilityView, SkillView, ToolView},
};
use taverna_content::{
    Entry, Target, Training, Trait,
    stats::{Ability, Edge, Rank, Skill},
};

use super::{
    armor,
    fold::Fold,
    inventory::{self, Encumbrance},
    numbers::{EvalContext, Numbers, modifier_of, source},
};

pub(super) fn abilities(numbers: &Numbers) -> Vec<AbilityView> {
    let view = |&ability| {
        let (fold, save_rank) = save_or_skill(numbers, ability, &Training::Save(ability), d20_test);
        AbilityView {
            ability,
            score: numbers.score(ability).clone(),
            modifier: numbers.modifier(ability),
            check: numbers.figure(check(numbers, ability, None), &[Target::Check(ability), Target::Checks]),
            save: numbers.figure(fold, &[Target::Save(ability), Target::Saves]),
            save_rank,
        }
    };
    Ability::VARIANTS.iter().map(view).collect()
}

pub(crate) fn skills(numbers: &Numbers) -> Vec<SkillView> {
    let no_context = EvalContext::default();
    let has_other_abilities = numbers.traits(&no_context).any(|it| matches!(it, Trait::CheckWith(..)));
    let view = |&skill| {
        let offered = numbers.traits(&no_context).filter_map(|it| match it {
            &Trait::CheckWith(with, ability) if with == skill => Some(ability),
            _ => None,
        });
        let better = |best, other| if numbers.modifier(other) > numbers.modifier(best) { other } else { best };
        let ability = if has_other_abilities { offered.fold(ability_of(skill), better) } else { ability_of(skill) };
        let (mut fold, rank) = save_or_skill(numbers, ability, &Training::Skill(skill), check);
        if let Some(worn) = armor::noisy(numbers).filter(|_| skill == Skill::Stealth) {
            fold.add_edge(source(worn.entry), Edge::Disadvantage);
        }
        let bonus = numbers.figure(fold, &[Target::Skill(skill), Target::Check(ability), Target::Checks]);
        SkillView { skill, ability, rank, bonus }
    };
    Skill::VARIANTS.iter().map(view).collect()
}

pub(crate) fn skill_with_expertise(numbers: &Numbers, skill: Skill) -> Figure {
    let ability = ability_of(skill);
    let targets = [Target::Skill(skill), Target::Check(ability), Target::Checks];
    numbers.figure(check(numbers, ability, Some(Rank::Expert)), &targets)
}

/// Returns the tools with which the hero is proficient, each with its usual ability.
pub(super) fn tools(numbers: &Numbers) -> Vec<ToolView> {
    let mut views: Vec<ToolView> = Vec::new();
    for training in numbers.trainings.iter().map(|it| it.training) {
        let Training::Item(item) = training else { continue };
        let Some(entry) = numbers.pack.get(item).filter(|_| views.iter().all(|view| view.tool.id != *item)) else {
            continue;
        };
        if let Some((ability, rank)) = entry.item().and_then(|facts| facts.ability).zip(numbers.rank(training)) {
            views.push(ToolView { tool: entry.named(), ability, rank, bonus: tool_check(numbers, entry, ability) });
        }
    }
    views
}

pub(crate) fn tool_check(numbers: &Numbers, tool: &Entry, ability: Ability) -> Figure {
    let fold = check(numbers, ability, numbers.rank(&Training::Item(tool.reference())));
    let context = EvalContext { owner: Some(FigureOwner::Entry(tool.reference())), ..EvalContext::default() };
    numbers.figure_in_context(fold, &[Target::Checks, Target::Check(ability)], &context)
}

/// Initiative is a Dexterity check.
pub(super) fn initiative(numbers: &Numbers) -> Figure {
    let mut fold = check(numbers, Ability::Dex, None);
    if let Some((body, bonus)) =
        numbers.creature_body.filter(|it| !it.keeps.has_proficiencies()).and_then(|it| Some((it, it.facts.initiative?)))
    {
        fold.add(source(body.entry), bonus - modifier_of(body.facts.scores[Ability::Dex]));
    }
    numbers.figure(fold, &[Target::Initiative, Target::Check(Ability::Dex), Target::Checks])
}

pub(super) fn concentration_save(numbers: &Numbers) -> Figure {
    let (fold, _) = save_or_skill(numbers, Ability::Con, &Training::Save(Ability::Con), d20_test);
    numbers.figure(fold, &[Target::Concentration, Target::Save(Ability::Con), Target::Saves])
}

pub(super) fn passive(numbers: &Numbers, skills: &[SkillView], skill: Skill) -> Figure {
    let mut fold = Fold::from_base(Source::Rule(CoreRule::Passive), 10);
    for check in skills.iter().filter(|view| view.skill == skill).map(|view| &view.bonus) {
        for term in check.counted().filter(|term| term.dice.is_none() || term.value != 0) {
            fold.add(term.source.clone(), term.value);
        }
        match check.edge {
            Some(Edge::Advantage) => fold.add(Source::Rule(CoreRule::Advantage), 5),
            Some(Edge::Disadvantage) => fold.add(Source::Rule(CoreRule::Disadvantage), -5),
            Some(Edge::Failure) | None => {}
        }
    }
    numbers.figure(fold, &[Target::Passive(skill)])
}

/// Starts the fold of any d20 test: an ability modifier, a proficiency bonus, and disadvantage from armor worn without
/// proficiency or from a heavy load.
pub(super) fn d20_test(numbers: &Numbers, ability: Ability, rank: Option<Rank>) -> Fold {
    let mut fold = Fold::default();
    fold.add(Source::Modifier(ability), numbers.modifier(ability));
    numbers.add_proficiency(&mut fold, rank);
    if matches!(ability, Ability::Str | Ability::Dex) {
        armor::untrained(numbers).for_each(|worn| fold.add_edge(source(worn.entry), Edge::Disadvantage));
    }
    if matches!(ability, Ability::Str | Ability::Dex | Ability::Con)
        && inventory::encumbrance(numbers) == Encumbrance::HeavilyEncumbered
    {
        fold.add_edge(Source::Rule(CoreRule::HeavilyEncumbered), Edge::Disadvantage);
    }
    fold
}

/// Starts the fold of a save or a skill, and returns it with the rank. A creature uses the bonus in its stat block. A
/// hero whose form keeps its training gains the creature's proficiency, and uses the higher of the two bonuses.
fn save_or_skill(
    numbers: &Numbers,
    ability: Ability,
    training: &Training,
    start: fn(&Numbers, Ability, Option<Rank>) -> Fold,
) -> (Fold, Option<Rank>) {
    let own_rank = numbers.rank(training);
    let in_stat_block = numbers.creature_body.and_then(|body| match training {
        Training::Save(save) => Some((body, *body.facts.saves.get(save)?)),
        Training::Skill(skill) => Some((body, *body.facts.skills.get(skill)?)),
        _ => None,
    });
    let Some((body, bonus)) = in_stat_block else { return (start(numbers, ability, own_rank), own_rank) };
    let (rank, keeps_training) = (own_rank.max(Some(Rank::Proficient)), body.keeps.has_proficiencies());
    let mut fold = start(numbers, ability, rank.filter(|_| keeps_training));
    let extra = if keeps_training {
        (bonus - fold.sum_of_additions()).max(0)
    } else {
        bonus - modifier_of(body.facts.scores[ability])
    };
    if extra != 0 {
        fold.add(source(body.entry), extra);
    }
    (fold, rank)
}

/// Starts the fold of an ability check. Training in all of an ability's checks applies if it is better than `rank`.
fn check(numbers: &Numbers, ability: Ability, rank: Option<Rank>) -> Fold {
    d20_test(numbers, ability, rank.max(numbers.rank(&Training::Check(ability))))
}

pub fn ability_of(skill: Skill) -> Ability {
    use Skill::*;
    match skill {
        Athletics => Ability::Str,
        Acrobatics | SleightOfHand | Stealth => Ability::Dex,
        Arcana | History | Investigation | Nature | Religion => Ability::Int,
        AnimalHandling | Insight | Medicine | Perception | Survival => Ability::Wis,
        Deception | Intimidation | Performance | Persuasion => Ability::Cha,
    }
}
