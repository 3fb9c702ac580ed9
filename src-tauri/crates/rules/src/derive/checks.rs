//! Ability checks, saving throws, skills, tools and passive scores.

use strum::VariantArray;
use taverna_api::{
    content::{Entry, Target, Training},
    figure::{CoreRule, Figure, Owner, Source},
    sheet::{AbilityView, SkillView, ToolView},
    stats::{Ability, Edge, Rank, Skill},
};

use super::{
    armor,
    fold::Fold,
    inventory::{self, Burden},
    numbers::{Numbers, Occasion, source},
};

pub(super) fn abilities(numbers: &Numbers) -> Vec<AbilityView> {
    let view = |&ability| {
        let save_rank = numbers.rank(&Training::Save(ability));
        AbilityView {
            ability,
            score: numbers.score(ability).clone(),
            modifier: numbers.modifier(ability),
            check: numbers.figure(check(numbers, ability, None), &[Target::Check(ability), Target::Checks]),
            save: numbers.figure(d20_test(numbers, ability, save_rank), &[Target::Save(ability), Target::Saves]),
            save_rank,
        }
    };
    Ability::VARIANTS.iter().map(view).collect()
}

pub(crate) fn skills(numbers: &Numbers) -> Vec<SkillView> {
    let view = |&skill| {
        let (ability, rank) = (ability_of(skill), numbers.rank(&Training::Skill(skill)));
        let mut fold = check(numbers, ability, rank);
        if let Some(suit) = armor::noisy(numbers).filter(|_| skill == Skill::Stealth) {
            fold.edge(source(suit.entry), Edge::Disadvantage);
        }
        let bonus = numbers.figure(fold, &[Target::Skill(skill), Target::Check(ability), Target::Checks]);
        SkillView { skill, ability, rank, bonus }
    };
    Skill::VARIANTS.iter().map(view).collect()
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
    let fold = d20_test(numbers, Ability::Con, numbers.rank(&Training::Save(Ability::Con)));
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
