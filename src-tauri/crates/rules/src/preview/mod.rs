//! Previews what an action would change, by running the real [`apply`] and [`derive`] and comparing the sheets.

pub(crate) mod gear;
pub(crate) mod measurements;

use taverna_api::{
    Error, Result,
    action::Action,
    figure::Figure,
    history::{Label, StepAmount, StepKind},
    preview::{Change, Measure, MeasureValue, Preview, Trend, Warning},
    sheet::{LifeState, Sheet, SkillView},
};
use taverna_content::stats::Edge;

use crate::{Hero, Pack, apply, derive};

/// Tries the action with every die at its lowest and then at its highest, which gives the range of each change.
pub fn preview(pack: &Pack, hero: &Hero, action: &Action) -> Result<Preview> {
    let pack = pack.of_hero(hero);
    let lowest = match apply(pack, hero, action, &mut |_| 1) {
        Err(Error::AgainstTheRules { why, by }) => {
            let mut anyway = preview(pack, hero, &Action::Anyway { does: Box::new(action.clone()) })?;
            anyway.warnings.insert(0, Warning::AgainstTheRules { why, by });
            return Ok(anyway);
        }
        outcome => outcome?,
    };
    let highest = apply(pack, hero, action, &mut |sides| sides)?;
    let (before, low, high) = (derive(pack, hero), derive(pack, &lowest.hero), derive(pack, &highest.hero));

    if let Action::Companion { id, .. } = action {
        let changes = measurements::companion_changes(*id, &before, &low, &high);
        return Ok(Preview {
            changes,
            warnings: sheet_warnings(&before, &high),
            damage: highest.damage,
            ..Preview::default()
        });
    }
    let mut warnings = Vec::new();
    if let Some(Label::Moved { replaced: Some(item), .. }) = highest.label.as_ref().map(Label::cause) {
        warnings.push(Warning::Replaces(item.clone()));
    }
    warnings.extend(gear::warnings(pack, hero, &highest.hero));
    for warning in [(&highest, &high), (&lowest, &low)].into_iter().flat_map(|(outcome, after)| {
        [sheet_warnings(&before, after), line_warnings(outcome.label.as_ref(), after)].concat()
    }) {
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    if warnings.contains(&Warning::Falls) {
        warnings.retain(|it| !matches!(it, Warning::Starts(_)));
    }
    let mut changes = measurements::changes_in_play(&before, &low, &high);
    // When the hero changes form, only the vital figures are listed. Otherwise every figure on the sheet would be.
    let form_of = |sheet: &Sheet| sheet.form.as_ref().map(|form| form.creature.id.clone());
    if form_of(&before) != form_of(&high) {
        use Measure::{ArmorClass, HitPoints, HitPointsOf, PactSlots, Slots, Speed, Uses};
        changes.retain(|change| {
            matches!(change.of, HitPoints | HitPointsOf(_) | ArmorClass | Speed | Uses(_) | Slots(_) | PactSlots)
        });
    }
    if let Action::Damage { .. } | Action::React { .. } = action {
        // The screen shows the form's hit points, so they come first even when the damage ends the form.
        let form_hit_points =
            changes.iter().position(|it| matches!(it.of, Measure::HitPointsOf(_)) && it.after.is_none());
        let ended = form_hit_points.map(|at| Change { after: Some(MeasureValue::Number(0)), ..changes.remove(at) });
        changes.splice(..0, ended.into_iter().chain(failed_death_saves(&before, &high, highest.damage.as_ref())));
    }
    Ok(Preview { changes, warnings, damage: highest.damage, deed: highest.activity, offer: highest.offer })
}

/// Returns a warning for the time that a step takes, and for each state that its triggers start and that lasts.
fn line_warnings(label: Option<&Label>, after: &Sheet) -> Vec<Warning> {
    let Some(Label::Then { lines, .. }) = label else { return Vec::new() };
    let is_on = |name: &_| after.states.iter().any(|it| it.entry.name == *name && it.stage.is_none());
    let warning = |line: &Label| match line.innermost() {
        Label::Did { what: StepKind::SwitchOn, subject: Some(state), .. } if is_on(state) => {
            Some(Warning::Starts(state.clone()))
        }
        Label::Did { what: StepKind::PassTime, amounts, .. } => match amounts[..] {
            [StepAmount::Rounds(rounds)] => Some(Warning::TakesTime(rounds)),
            _ => None,
        },
        _ => None,
    };
    lines.iter().filter_map(warning).collect()
}

/// Returns the death save failures that damage adds to a hero at 0 hit points. Damage that kills outright adds none.
fn failed_death_saves(before: &Sheet, after: &Sheet, damage: Option<&Figure>) -> Option<Change> {
    let failures_before = match before.hit_points.life {
        LifeState::Dying { failures, .. } => failures,
        LifeState::Stable => 0,
        LifeState::Up | LifeState::Dead => return None,
    };
    let failures_after = match after.hit_points.life {
        LifeState::Dying { failures, .. } => failures,
        LifeState::Dead if damage?.total() < before.hit_points.max.total() => 3,
        _ => return None,
    };
    let [before, after] = [failures_before, failures_after].map(|count| Some(MeasureValue::Number(count.into())));
    (failures_after > failures_before).then_some(Change {
        of: Measure::DeathSaveFailures,
        before,
        after,
        trend: Trend::Loss,
    })
}

/// Returns the figures that differ between two sheets, the most important first.
pub fn differences(one: &Sheet, other: &Sheet) -> Vec<Change> {
    measurements::changes(one, other, other)
}

pub(crate) fn sheet_warnings(before: &Sheet, after: &Sheet) -> Vec<Warning> {
    let mut warnings = match (before.hit_points.life, after.hit_points.life) {
        (LifeState::Up, LifeState::Dying { .. }) => vec![Warning::Falls],
        (old, LifeState::Dead) if old != LifeState::Dead => vec![Warning::Dies],
        _ => Vec::new(),
    };
    let concentration = before.magic.concentration.as_ref();
    if let Some(old) = concentration {
        match after.magic.concentration.as_ref().filter(|new| new.on == old.on) {
            Some(new) => {
                warnings.extend(new.saves_due.iter().skip(old.saves_due.len()).copied().map(Warning::ConcentrationSave))
            }
            None => warnings.push(Warning::EndsConcentration(old.on.name.clone())),
        }
    }
    let ended =
        before.states.iter().filter(|old| old.switchable && after.states.iter().all(|new| new.entry != old.entry));
    let ended = ended.filter(|old| concentration.is_none_or(|concentration| concentration.on != old.entry));
    warnings.extend(ended.map(|old| Warning::Ends(old.entry.name.clone())));

    let asked = after.questions.iter().filter(|new| before.questions.iter().all(|old| old.trigger != new.trigger));
    warnings.extend(asked.map(|it| Warning::Asks(it.name.clone())));
    let gone = before.companions.iter().filter(|old| after.companions.iter().all(|new| new.id != old.id));
    let mut gone: Vec<_> = gone.map(|old| Warning::Vanishes(old.creature.name.clone())).collect();
    gone.dedup();
    warnings.append(&mut gone);

    let new_problems = after.problems.iter().filter(|problem| !before.problems.contains(problem));
    warnings.extend(new_problems.cloned().map(Warning::Problem));
    for (old, new) in before.skills.iter().zip(&after.skills) {
        if disadvantage_count(after, new) > disadvantage_count(before, old) {
            warnings.push(Warning::Disadvantage(new.skill));
        }
    }
    warnings
}

/// Counts the disadvantages on a skill. Those on every check of its ability are left out, since their cause is already
/// evident.
fn disadvantage_count(sheet: &Sheet, skill: &SkillView) -> usize {
    let count = |figure: &Figure| figure.edges.iter().filter(|reason| reason.edge == Edge::Disadvantage).count();
    let shared = sheet.abilities.iter().find(|view| view.ability == skill.ability).map_or(0, |view| count(&view.check));
    count(&skill.bonus).saturating_sub(shared)
}
