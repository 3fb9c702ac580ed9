//! A strike that waits for the master: what was rolled, against whom, and the tap that applies it.

use taverna_api::{
    live::{
        board::{BoardMove, FighterView},
        strikes::{StrikeTarget, StrikeView, total_damage},
    },
    roll::RollOutcome,
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::MasterHandle;
use crate::{
    client::use_words,
    kit::{Checkbox, Icon, StateCallbacks, ToggleChip},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub view: StrikeView,
}

#[component]
pub fn StrikeCard(Props { master, view }: &Props) -> Html {
    let (words, strike) = (use_words(), &view.strike);
    let (named, magical) = (Vec::from_iter(view.targets.iter().map(|it| it.fighter)), use_state(|| strike.magical));
    let (chosen, is_choosing) = (use_state(|| None::<Vec<_>>), use_state(|| false));
    let inflicts = use_state(|| true);
    let targets = (*chosen).clone().unwrap_or(named.clone());
    let is_miss = chosen.is_none() && !view.targets.is_empty() && view.targets.iter().all(|it| it.hits == Some(false));
    let hit = Vec::from_iter(view.targets.iter().filter(|it| it.hits != Some(false)).map(|it| it.fighter));
    let applied_to = if chosen.is_some() || is_miss { targets.clone() } else { hit };
    let applies = |half| {
        master.plays(BoardMove::ApplyStrike {
            strike: strike.id,
            targets: applied_to.clone(),
            half,
            magical: *magical,
            spares: !*inflicts,
        })
    };
    let discard = master.plays(BoardMove::DiscardStrike { strike: strike.id });
    let staked = strike.save.as_ref().map(|it| it.damage()).unwrap_or_default();
    let total = total_damage(&strike.damage) + total_damage(&staked);
    let is_by_party = master.fighter(strike.by).is_some_and(FighterView::is_in_party);
    let is_candidate = |it: &&FighterView| {
        it.id != strike.by
            && it.vitals.as_ref().is_some_and(|vitals| it.is_in_party() || vitals.hit_points > 0)
            && (*is_choosing || it.is_in_party() != is_by_party)
    };
    let chip = |fighter: &FighterView| {
        let (mut next, on) = (targets.clone(), targets.contains(&fighter.id));
        if on {
            next.retain(|it| *it != fighter.id)
        } else {
            next.push(fighter.id)
        }
        html! {
            <ToggleChip {on} testid="strike-target" onclick={chosen.sets(Some(next))}>
                { words.text(&fighter.name) }
                if let Some(vitals) = fighter.vitals.as_ref().filter(|_| strike.attack.is_some()) {
                    { " " }<small>{ t!(words, "short-armor-class") }{ " " }{ vitals.armor_class }</small>
                }
            </ToggleChip>
        }
    };
    html! {
        <div class={classes!("tray-card", "plate", "strike", is_miss.then_some("strike-missed"))} data-testid="strike">
            <header>
                if let Some(attack) = strike.attack {
                    <b class="strike-roll" title={t!(words, "figure-hit")} data-testid="to-hit">{ attack.total }</b>
                }
                <p>
                    <b>{ master.name_of(&words, strike.by) }if let Some(with) = &strike.with { { " · " }{ words.text(with) } }</b>{ " " }
                    if !is_miss || total > 0 { <small data-testid="strike-effect">{ effect(&words, view) }</small> }
                </p>
                <button class="icon-btn" aria-label={t!(words, "strike-discard")} data-testid="discard" onclick={discard.clone()}><Icon name="close" /></button>
            </header>
            if chosen.is_none() { for target in &view.targets { { verdict(&words, master, view, target) } } }
            if *is_choosing || named.is_empty() {
                <div class="any-of" role="group" aria-label={t!(words, "power-target")}>{ for master.view.fighters.iter().filter(is_candidate).map(chip) }</div>
            }
            if *is_choosing && total > 0 {
                <Checkbox on={*magical} testid="magical" onchange={magical.set_callback()}>{ t!(words, "life-magical") }</Checkbox>
            }
            if let Some(condition) = view.condition.as_ref().filter(|_| *is_choosing) {
                <Checkbox on={*inflicts} testid="inflicts" onchange={inflicts.set_callback()}>
                    { t!(words, "strike-inflicts", condition = words.text(condition)) }
                </Checkbox>
            }
            <div class="waiting-buttons">
                if is_miss {
                    <button class="btn btn-tone" data-testid="missed" onclick={discard}>{ t!(words, "strike-missed") }</button>
                    if total > 0 { <button class="btn" data-testid="apply-anyway" onclick={applies(false)}>{ t!(words, "strike-anyway") }</button> }
                } else {
                    <button class="btn btn-tone" disabled={targets.is_empty()} data-testid="apply-strike" onclick={applies(false)}>
                        { match (&strike.save, strike.damage.is_empty()) {
                            _ if targets.is_empty() => t!(words, "order-choose"),
                            (Some(_), true) => t!(words, "strike-ask"),
                            _ => t!(words, "strike-apply", amount = total_damage(&strike.damage)),
                        } }
                    </button>
                    if total > 1 {
                        <button class="btn" disabled={targets.is_empty()} data-testid="apply-half" onclick={applies(true)}>{ t!(words, "strike-half") }</button>
                    }
                }
                if !*is_choosing { <button class="btn" data-testid="strike-targets" onclick={is_choosing.sets(true)}>{ t!(words, "strike-targets") }</button> }
            </div>
        </div>
    }
}

fn effect(words: &Words, StrikeView { strike, condition, .. }: &StrikeView) -> String {
    let save = strike.save.as_ref().map(|stake| {
        let damage = Some(words.damage_parts(&stake.damage())).filter(|it| !it.is_empty());
        let on_failure =
            Vec::from_iter(damage.into_iter().chain(condition.as_ref().map(|it| words.text(it)))).join(", ");
        let save = t!(words, "strike-save", ability = words.short_ability(stake.save.ability), dc = stake.save.dc);
        match (on_failure.is_empty(), stake.save.half) {
            (true, _) => save,
            (false, true) => t!(words, "strike-save-half", save = save, effect = on_failure),
            (false, false) => t!(words, "strike-save-or", save = save, effect = on_failure),
        }
    });
    Vec::from_iter(Some(words.damage_parts(&strike.damage)).filter(|it| !it.is_empty()).into_iter().chain(save))
        .join(" · ")
}

fn verdict(words: &Words, master: &MasterHandle, view: &StrikeView, target: &StrikeTarget) -> Html {
    let is_critical = view.strike.attack.is_some_and(|it| it.verdict == Some(RollOutcome::Critical));
    let outcome = target.hits.map(|hits| match (hits, is_critical) {
        (true, true) => t!(words, "strike-critical", ac = target.armor_class),
        (true, false) => t!(words, "strike-hits", ac = target.armor_class),
        (false, _) => t!(words, "strike-misses", ac = target.armor_class),
    });
    html! {
        <p class="strike-verdict" data-hits={target.hits.map(|it| it.to_string())} data-testid="verdict">
            <span>{ "→ " }{ master.name_of(words, target.fighter) }</span>
            if let Some(outcome) = outcome { { " " }<b>{ outcome }</b> }
            if let Some(forecast) = target.forecast.filter(|_| target.hits != Some(false)) {
                { " " }<small>{ t!(words, "short-hit-points") }{ " " }{ forecast.before }{ " → " }{ forecast.least }</small>
            }
        </p>
    }
}
