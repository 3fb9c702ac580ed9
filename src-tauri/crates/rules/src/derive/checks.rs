//! Ability checks, saving throws, skills, tools and passive scores.

use strum::VariantArray;
use taverna_api::{
    content::{Entry, Keeps, Target, Training},
    figure::{CoreRule, Figure, Owner, Source},
    sheet::{AbilityView, SkillView, ToolView},
    stats::{Ability, Edge, Rank, Skill},
};

use super::{
    armor,
    fold::Fold,
    inventory::{self, Burden},
    numbers::{Numbers, Occasion, modifier_of, source},
};

pub(super) fn abilities(numbers: &Numbers) -> Vec<AbilityView> {
    let view = |&ability| {
        let (fold, save_rank) = trained(numbers, ability, &Training::Save(ability), d20_test);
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
    let view = |&skill| {
        let ability = ability_of(skill);
        let (mut fold, rank) = trained(numbers, ability, &Training::Skill(skill), check);
        if let Some(suit) = armor::noisy(numbers).filter(|_| skill == Skill::Stealth) {
            fold.edge(source(suit.entry), Edge::Disadvantage);
        }
        let bonus = numbers.figure(fold, &[Target::Skill(skill), Target::Check(ability), Target::Checks]);
        SkillView { skill, ability, rank, bonus }
    };
    Skill::VARIANTS.iter().map(view).collect()
}

pub(crate) fn as_an_expert(numbers: &Numbers, skill: Skill) -> Figure {
    let ability = ability_of(skill);
    let targets = [Target::Skill(skill), Target::Check(ability), Target::Checks];
    numbers.figure(check(numbers, ability, Some(Rank::Expert)), &targets)
}

/// Those in which the hero is proficient, each with its usual ability.
pub(super) fn tools(numbers: &Numbers) -> Vec<ToolView> {
    let mut views: Vec<ToolView> = Vec::new();
    for training in numbers.trainings.iter().map(|it| it.training) {
        let Training::Item(item) = training else { continue };
        let Some(entry) = numbers.pack.get(item).filter(|_| views.iter().all(|view| view.tool.id != *item)) else {
            continue;
        };
        if let Some((ability, rank)) = entry.item().and_then(|facts| facts.ability).zip(numbers.rank(training)) {
            views.push(ToolView { tool: entry.named(), ability, rank, bonus: tool(numbers, entry, ability) });
        }
    }
    views
}

pub(crate) fn tool(numbers: &Numbers, tool: &Entry, ability: Ability) -> Figure {
    let fold = check(numbers, ability, numbers.rank(&Training::Item(tool.reference())));
    let on = Occasion { owner: Some(Owner::Entry(tool.reference())), ..Occasion::default() };
    numbers.figure_on(fold, &[Target::Checks, Target::Check(ability)], &on)
}

/// Initiative is a Dexterity check.
pub(super) fn initiative(numbers: &Numbers) -> Figure {
    numbers
        .figure(check(numbers, Ability::Dex, None), &[Target::Initiative, Target::Check(Ability::Dex), Target::Checks])
}

pub(super) fn concentration(numbers: &Numbers) -> Figure {
    let (fold, _) = trained(numbers, Ability::Con, &Training::Save(Ability::Con), d20_test);
    numbers.figure(fold, &[Target::Concentration, Target::Save(Ability::Con), Target::Saves])
}

pub(super) fn passive(numbers: &Numbers, skills: &[SkillView], of: Skill) -> Figure {
    let mut fold = Fold::from_base(Source::Rule(CoreRule::Passive), 10);
    for check in skills.iter().filter(|view| view.skill == of).map(|view| &view.bonus) {
        for term in check.counted().filter(|term| term.dice.is_none() || term.value != 0) {
            fold.add(term.source.clone(), term.value);
        }
        match check.edge {
            Some(Edge::Advantage) => fold.add(Source::Rule(CoreRule::Advantage), 5),
            Some(Edge::Disadvantage) => fold.add(Source::Rule(CoreRule::Disadvantage), -5),
            Some(Edge::Failure) | None => {}
        }
    }
    numbers.figure(fold, &[Target::Passive(of)])
}

/// What every d20 test starts from: a modifier, a proficiency, and the drag of untrained armor or a heavy load.
pub(super) fn d20_test(numbers: &Numbers, ability: Ability, rank: Option<Rank>) -> Fold {
    let mut fold = Fold::default();
    fold.add(Source::Modifier(ability), numbers.modifier(ability));
    numbers.add_proficiency(&mut fold, rank);
    if matches!(ability, Ability::Str | Ability::Dex) {
        armor::untrained(numbers).for_each(|worn| fold.edge(source(worn.entry), Edge::Disadvantage));
    }
    if matches!(ability, Ability::Str | Ability::Dex | Ability::Con) && inventory::burden(numbers) == Burden::Heavy {
        fold.edge(Source::Rule(CoreRule::HeavilyEncumbered), Edge::Disadvantage);
    }
    fold
}

/// A save or a skill. A creature brings its own bonus, and a hero who keeps its training in the creature's form gains
/// the proficiency, and has the higher of the two.
fn trained(
    numbers: &Numbers,
    ability: Ability,
    training: &Training,
    start: fn(&Numbers, Ability, Option<Rank>) -> Fold,
) -> (Fold, Option<Rank>) {
    let own = numbers.rank(training);
    let listed = numbers.shape.and_then(|shape| match training {
        Training::Save(of) => Some((shape, *shape.facts.saves.get(of)?)),
        Training::Skill(of) => Some((shape, *shape.facts.skills.get(of)?)),
        _ => None,
    });
    let Some((shape, bonus)) = listed else { return (start(numbers, ability, own), own) };
    let (rank, keeps) = (own.max(Some(Rank::Proficient)), shape.keeps == Keeps::Training);
    let mut fold = start(numbers, ability, rank.filter(|_| keeps));
    let more = if keeps { (bonus - fold.added()).max(0) } else { bonus - modifier_of(shape.facts.scores[ability]) };
    if more != 0 {
        fold.add(source(shape.entry), more);
    }
    (fold, rank)
}

/// Training in all of an ability's checks counts where it beats the check's own.
fn check(numbers: &Numbers, ability: Ability, rank: Option<Rank>) -> Fold {
    d20_test(numbers, ability, rank.max(numbers.rank(&Training::Check(ability))))
}

pub(crate) fn ability_of(skill: Skill) -> Ability {
    use Skill::*;
    match skill {
        Athletics => Ability::Str,
        Acrobatics | SleightOfHand | Stealth => Ability::Dex,
        Arcana | History | Investigation | Nature | Religion => Ability::Int,
        AnimalHandling | Insight | Medicine | Perception | Survival => Ability::Wis,
        Deception | Intimidation | Performance | Persuasion => Ability::Cha,
    }
}
