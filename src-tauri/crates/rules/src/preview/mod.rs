//! What an action would change: the same [`apply`] and [`derive`] as the real thing, and then a comparison.

pub(crate) mod gauges;
pub(crate) mod gear;

use taverna_api::{
    Result,
    action::Action,
    figure::Figure,
    history::Label,
    preview::{Change, Measure, Preview, Reading, Trend, Warning},
    sheet::{Life, Sheet, SkillView},
    stats::Edge,
};

use crate::{Hero, Pack, apply, derive};

/// The action is tried with every die at its lowest and at its highest, which gives the ranges.
pub fn preview(pack: &Pack, hero: &Hero, action: &Action) -> Result<Preview> {
    let lowest = apply(pack, hero, action, &mut |_| 1)?;
    let highest = apply(pack, hero, action, &mut |sides| sides)?;
    let (before, low, high) = (derive(pack, hero), derive(pack, &lowest.hero), derive(pack, &highest.hero));

    if let Action::Companion { id, .. } = action {
        let changes = gauges::of_companion(*id, &before, &low, &high);
        return Ok(Preview {
            changes,
            warnings: dangers(&before, &high),
            damage: highest.damage,
            ..Preview::default()
        });
    }
    let mut warnings = Vec::new();
    if let Some(Label::Moved { replaced: Some(item), .. }) = highest.label {
        warnings.push(Warning::Replaces(item));
    }
    warnings.extend(gear::warnings(pack, hero, &highest.hero));
    for warning in dangers(&before, &high).into_iter().chain(dangers(&before, &low)) {
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    let mut changes = gauges::changes_in_play(&before, &low, &high);
    // Of a change of body, the vital figures. The rest would be every figure on the sheet.
    let body = |sheet: &Sheet| sheet.form.as_ref().map(|form| form.creature.id.clone());
    if body(&before) != body(&high) {
        use Measure::{ArmorClass, HitPoints, HitPointsOf, PactSlots, Slots, Speed, Uses};
        changes.retain(|it| {
            matches!(it.of, HitPoints | HitPointsOf(_) | ArmorClass | Speed | Uses(_) | Slots(_) | PactSlots)
        });
    }
    if let Action::Damage { .. } = action {
        // The hit points on the screen are the form's, so they come first even when the blow ends it.
        let of_the_form = changes.iter().position(|it| matches!(it.of, Measure::HitPointsOf(_)) && it.after.is_none());
        let ended = of_the_form.map(|at| Change { after: Some(Reading::Number(0)), ..changes.remove(at) });
        changes.splice(..0, ended.into_iter().chain(failed_death_saves(&before, &high, highest.damage.as_ref())));
    }
    Ok(Preview { changes, warnings, damage: highest.damage, deed: highest.deed, offer: highest.offer })
}

/// What a blow adds to the failures of a hero at 0 hit points. One that kills outright adds none.
fn failed_death_saves(before: &Sheet, after: &Sheet, damage: Option<&Figure>) -> Option<Change> {
    let had = match before.hit_points.life {
        Life::Dying { failures, .. } => failures,
        Life::Stable => 0,
        Life::Up | Life::Dead => return None,
    };
    let has = match after.hit_points.life {
        Life::Dying { failures, .. } => failures,
        Life::Dead if damage?.total < before.hit_points.max.total => 3,
        _ => return None,
    };
    let [before, after] = [had, has].map(|count| Some(Reading::Number(count.into())));
    (has > had).then_some(Change { of: Measure::DeathSaveFailures, before, after, trend: Trend::Loss })
}

/// The figures that differ between two sheets, the most telling first.
pub fn differences(one: &Sheet, other: &Sheet) -> Vec<Change> {
    gauges::changes(one, other, other)
}

pub(crate) fn dangers(before: &Sheet, after: &Sheet) -> Vec<Warning> {
    let mut warnings = match (before.hit_points.life, after.hit_points.life) {
        (Life::Up, Life::Dying { .. }) => vec![Warning::Falls],
        (was, Life::Dead) if was != Life::Dead => vec![Warning::Dies],
        _ => Vec::new(),
    };
    let focus = before.magic.concentration.as_ref();
    if let Some(was) = focus {
        match after.magic.concentration.as_ref().filter(|is| is.on == was.on) {
            Some(is) => {
                warnings.extend(is.saves_due.iter().skip(was.saves_due.len()).copied().map(Warning::ConcentrationSave))
            }
            None => warnings.push(Warning::EndsConcentration(was.on.name.clone())),
        }
    }
    let ended =
        before.states.iter().filter(|was| was.switchable && after.states.iter().all(|is| is.entry != was.entry));
    let ended = ended.filter(|was| focus.is_none_or(|focus| focus.on != was.entry));
    warnings.extend(ended.map(|was| Warning::Ends(was.entry.name.clone())));

    let gone = before.companions.iter().filter(|was| after.companions.iter().all(|is| is.id != was.id));
    let mut gone: Vec<_> = gone.map(|was| Warning::Vanishes(was.creature.name.clone())).collect();
    gone.dedup();
    warnings.append(&mut gone);

    let new_problems = after.problems.iter().filter(|problem| !before.problems.contains(problem));
    warnings.extend(new_problems.cloned().map(Warning::Problem));
    for (was, is) in before.skills.iter().zip(&after.skills) {
        if hindrances(after, is) > hindrances(before, was) {
            warnings.push(Warning::Disadvantage(is.skill));
        }
    }
    warnings
}

/// The disadvantages on a skill, beyond those on every check of its ability, whose cause speaks for itself.
fn hindrances(sheet: &Sheet, skill: &SkillView) -> usize {
    let count = |figure: &Figure| figure.edges.iter().filter(|reason| reason.edge == Edge::Disadvantage).count();
    let shared = sheet.abilities.iter().find(|view| view.ability == skill.ability).map_or(0, |view| count(&view.check));
    count(&skill.bonus).saturating_sub(shared)
}
