//! Ability checks, saving throws, skills and passive scores.

use strum::VariantArray;
use taverna_api::{
    content::{Target, Training},
    figure::{CoreRule, Figure, Source},
    sheet::{AbilityView, SkillView},
    stats::{Ability, Edge, Rank, Skill},
};

use super::{
    armor,
    fold::Fold,
    numbers::{Numbers, source},
};

pub(super) fn abilities(numbers: &Numbers) -> Vec<AbilityView> {
    let view = |&ability| {
        let save_rank = numbers.rank(&Training::Save(ability));
        AbilityView {
            ability,
            score: numbers.score(ability).clone(),
            modifier: numbers.modifier(ability),
            check: numbers.figure(d20_test(numbers, ability, None), &[Target::Check(ability), Target::Checks]),
            save: numbers.figure(d20_test(numbers, ability, save_rank), &[Target::Save(ability), Target::Saves]),
            save_rank,
        }
    };
    Ability::VARIANTS.iter().map(view).collect()
}

pub(super) fn skills(numbers: &Numbers) -> Vec<SkillView> {
    Skill::VARIANTS.iter().map(|&each| skill(numbers, each)).collect()
}

/// Initiative is a Dexterity check.
pub(super) fn initiative(numbers: &Numbers) -> Figure {
    let fold = d20_test(numbers, Ability::Dex, None);
    numbers.figure(fold, &[Target::Initiative, Target::Check(Ability::Dex), Target::Checks])
}

pub(super) fn passive(numbers: &Numbers, of: Skill) -> Figure {
    let check = skill(numbers, of).bonus;
    let mut fold = Fold::from_base(Source::Rule(CoreRule::Passive), 10);
    for term in check.counted().filter(|term| term.dice.is_none()) {
        fold.add(term.source.clone(), term.value);
    }
    match check.edge {
        Some(Edge::Advantage) => fold.add(Source::Rule(CoreRule::Advantage), 5),
        Some(Edge::Disadvantage) => fold.add(Source::Rule(CoreRule::Disadvantage), -5),
        None => {}
    }
    numbers.figure(fold, &[Target::Passive(of)])
}

/// What every d20 test starts from: a modifier, a proficiency, and the drag of armor worn without training.
pub(super) fn d20_test(numbers: &Numbers, ability: Ability, rank: Option<Rank>) -> Fold {
    let mut fold = Fold::default();
    fold.add(Source::Modifier(ability), numbers.modifier(ability));
    numbers.add_proficiency(&mut fold, rank);
    if matches!(ability, Ability::Str | Ability::Dex) {
        armor::untrained(numbers).for_each(|worn| fold.edge(source(worn.entry), Edge::Disadvantage));
    }
    fold
}

fn skill(numbers: &Numbers, skill: Skill) -> SkillView {
    let (ability, rank) = (ability_of(skill), numbers.rank(&Training::Skill(skill)));
    let mut fold = d20_test(numbers, ability, rank);
    if let Some(suit) = numbers.suit.filter(|suit| skill == Skill::Stealth && suit.armor.noisy) {
        fold.edge(source(suit.entry), Edge::Disadvantage);
    }
    let bonus = numbers.figure(fold, &[Target::Skill(skill), Target::Check(ability), Target::Checks]);
    SkillView { skill, ability, rank, bonus }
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
