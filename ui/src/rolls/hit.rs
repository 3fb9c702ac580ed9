//! The buttons after an attack that may have hit: one rolls the damage, and the others add the hero's riders to it.

use taverna_api::{
    action::{Action, Slot, Test, UsageOptions},
    hero::{Intent, PreviewAction},
    roll::{Roll, RollPurpose},
    sheet::{Attack, PowerId, PowerView},
};
use taverna_i18n::{formula, t};
use yew::prelude::*;

use crate::{
    client::{use_query, use_words},
    kit::{Icon, emit_both, icon_of},
    play::{Play, SlotChips, slots_for_power},
};

/// Returns the sheet's attack that a roll was made for.
pub fn attack_of<'a>(play: &'a Play, roll: &Roll) -> Option<&'a Attack> {
    play.sheet().attacks.iter().find(|it| roll.by.is_none() && roll.purpose == RollPurpose::Test(Test::Attack(it.id)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub attack: Attack,
    pub critical: bool,
    pub onmiss: Callback<()>,
}

#[component]
pub fn HitActions(Props { play, attack, critical, onmiss }: &Props) -> Html {
    let (words, riders, critical) = (use_words(), use_state(Vec::<(PowerId, UsageOptions)>::new), *critical);
    let can_pay = |power: &PowerView| {
        power.blocked.is_none() && (!power.needs_slot || !slots_for_power(play.sheet(), power).is_empty())
    };
    let offered = play.sheet().powers.iter().filter(|power| attack.riders.contains(&power.id) && can_pay(power));
    let rider = |power: &PowerView| {
        let (riders, id) = (riders.clone(), power.id.clone());
        let with = riders.iter().find(|(other, _)| *other == id).map(|(_, with)| with.clone());
        let excluded = power.excludes.clone();
        let onchange = move |with: Option<UsageOptions>| {
            let others = riders.iter().filter(|(other, _)| *other != id && !excluded.contains(other)).cloned();
            riders.set(others.chain(with.map(|with| (id.clone(), with))).collect());
        };
        html! { <RiderToggle {play} power={power.clone()} {with} {critical} {onchange} /> }
    };
    let amount =
        attack.damage.as_ref().map(|damage| if critical { &damage.critical } else { &damage.amount }.formula());
    let deals_damage = |power: &PowerView| power.deed.as_ref().is_some_and(|activity| !activity.damage.is_empty());
    let adds_more = offered.clone().any(|power| deals_damage(power) && riders.iter().any(|(id, _)| *id == power.id));
    html! {
        <>
            <div class="riders">
                for power in offered { { rider(power) } }
                if !critical { <AfterAMiss {play} attack={attack.clone()} {onmiss} /> }
            </div>
            <div class="hit-actions">
                if !critical {
                    <button class="btn" data-testid="missed" onclick={onmiss.reform(drop)}>{ t!(words, "roll-missed") }</button>
                }
                <button
                    class="cta"
                    data-testid="roll-damage"
                    onclick={play.submits(Action::Hit { attack: attack.id, critical, riders: (*riders).clone() })}
                >
                    { t!(words, "roll-for-damage") }{ " " }
                    <b>{ formula(&amount.unwrap_or_default()) }if adds_more { { "+…" } }</b>
                </button>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MissProps {
    pub play: Play,
    pub attack: Attack,
    pub onmiss: Callback<()>,
}

/// A button for each power that can follow a miss, which says that the attack missed and uses the power.
#[component]
pub fn AfterAMiss(MissProps { play, attack, onmiss }: &MissProps) -> Html {
    let words = use_words();
    let offered = play.sheet().powers.iter().filter(|it| attack.after_a_miss.contains(&it.id) && it.blocked.is_none());
    let follow_miss = |power: &PowerView| {
        let action = Action::UsePower { power: power.id.clone(), with: UsageOptions::default() };
        emit_both(play.callback(move |play| play.submit_without_closing(Intent::Do(action.clone()))), onmiss.clone())
    };
    html! {
        for power in offered {
            <button
                class="btn rider"
                data-testid={format!("miss-{}", power.id.entry.id)}
                onclick={follow_miss(power)}
            >
                <Icon name={icon_of(&power.source)} />{ t!(words, "roll-missed-then", name = words.text(&power.name)) }
                if let Some(damage) = power.deed.as_ref().and_then(|it| it.damage.first()) {
                    { " " }<b>{ formula(&damage.amount.formula()) }</b>
                }
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RiderToggleProps {
    play: Play,
    power: PowerView,
    /// This is `None` while the rider is not chosen.
    with: Option<UsageOptions>,
    critical: bool,
    onchange: Callback<Option<UsageOptions>>,
}

#[component]
fn RiderToggle(RiderToggleProps { play, power, with, critical, onchange }: &RiderToggleProps) -> Html {
    let (words, slots) = (use_words(), slots_for_power(play.sheet(), power));
    let lowest = UsageOptions {
        slot: slots.first().filter(|_| power.needs_slot).map(|(slot, ..)| *slot),
        ..UsageOptions::default()
    };
    let usage = with.clone().unwrap_or(lowest);
    let action = Action::UsePower { power: power.id.clone(), with: usage.clone() };
    let preview =
        use_query(PreviewAction { hero: play.view.id, action }, play.view.revision).result.and_then(Result::ok);
    let activity = preview.and_then(|preview| preview.deed.clone()).or(power.deed.clone());
    let added_text = activity.map(|activity| {
        activity
            .damage
            .first()
            .map_or_else(|| words.activity(&activity).join(" · "), |it| format!("+{}", formula(&it.amount.formula())))
    });
    let pool = play.sheet().resources.iter().find(|pool| power.spends.as_ref() == Some(&pool.id));
    let pool = pool.filter(|pool| pool.source.entry != power.source);
    let (taken, slot) = (with.is_some(), usage.slot);
    html! {
        <>
            <button
                class="btn rider"
                role="checkbox"
                aria-checked={taken.to_string()}
                data-testid={format!("rider-{}-{}", power.id.entry.id, power.id.id)}
                onclick={onchange.reform(move |_| (!taken).then(|| usage.clone()))}
            >
                <Icon name={icon_of(&power.source)} />
                <span>
                    { words.text(&power.name) }{ " " }
                    if let Some(pool) = pool {
                        <small>{ power.uses.0 }{ " " }{ words.text(&pool.source.entry.name) }{ " " }</small>
                    }
                </span>
                if let Some(added_text) = added_text {
                    <b>{ &added_text }if *critical && added_text.starts_with('+') { { " ×2" } }</b>
                }
            </button>
            if taken && power.needs_slot && slots.len() > 1 {
                <SlotChips
                    {slots}
                    chosen={slot}
                    onchoose={onchange.reform(
                        |slot: Slot| Some(UsageOptions { slot: Some(slot), ..UsageOptions::default() }),
                    )}
                />
            }
        </>
    }
}
