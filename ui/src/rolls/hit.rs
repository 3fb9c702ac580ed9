//! After an attack that may have hit comes its damage, with whatever the hero can add to it.

use taverna_api::{
    action::{Action, Slot, Usage},
    hero::PreviewAction,
    sheet::{Attack, PowerId, PowerView},
};
use taverna_locales::{formula, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, icon_of},
    link::{use_query, use_words},
    powers::{SlotChips, slots_from},
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub attack: Attack,
    pub critical: bool,
}

#[component]
pub fn Hit(Props { play, attack, critical }: &Props) -> Html {
    let (words, riders, critical) = (use_words(), use_state(Vec::<(PowerId, Usage)>::new), *critical);
    let can_pay =
        |power: &PowerView| power.blocked.is_none() && (!power.needs_slot || !slots_from(play.sheet(), 1).is_empty());
    let offered = play.sheet().powers.iter().filter(|power| attack.riders.contains(&power.id) && can_pay(power));
    let rider = |power: &PowerView| {
        let (riders, id) = (riders.clone(), power.id.clone());
        let with = riders.iter().find(|(other, _)| *other == id).map(|(_, with)| with.clone());
        // A feature's several powers are ways to use it once.
        let onchange = move |with: Option<Usage>| {
            let others = riders.iter().filter(|(other, _)| other.entry != id.entry).cloned();
            riders.set(others.chain(with.map(|with| (id.clone(), with))).collect());
        };
        html! { <Rider {play} power={power.clone()} {with} {critical} {onchange} /> }
    };
    let amount =
        attack.damage.as_ref().map(|damage| if critical { &damage.critical } else { &damage.amount }.formula());
    let hurts = |power: &PowerView| power.deed.as_ref().is_some_and(|deed| !deed.damage.is_empty());
    let adds_more = offered.clone().any(|power| hurts(power) && riders.iter().any(|(id, _)| *id == power.id));
    html! {
        <>
            for power in offered { { rider(power) } }
            <div class="hit-actions">
                <button class="btn" onclick={play.closes()}>
                    if critical { { t!(words, "close") } } else { { t!(words, "roll-missed") } }
                </button>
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
struct RiderProps {
    play: Play,
    power: PowerView,
    /// Absent while it is not taken.
    with: Option<Usage>,
    critical: bool,
    onchange: Callback<Option<Usage>>,
}

#[component]
fn Rider(RiderProps { play, power, with, critical, onchange }: &RiderProps) -> Html {
    let (words, slots) = (use_words(), slots_from(play.sheet(), 1));
    let lowest = Usage { slot: slots.first().filter(|_| power.needs_slot).map(|(slot, ..)| *slot), ..Usage::default() };
    let usage = with.clone().unwrap_or(lowest);
    let action = Action::UsePower { power: power.id.clone(), with: usage.clone() };
    let preview =
        use_query(PreviewAction { hero: play.view.id, action }, play.view.revision).answer.and_then(Result::ok);
    let deed = preview.and_then(|preview| preview.deed.clone()).or(power.deed.clone());
    let adds = deed.map(|deed| {
        deed.damage
            .first()
            .map_or_else(|| words.deed(&deed).join(" · "), |it| format!("+{}", formula(&it.amount.formula())))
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
                <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }{ " " }
                if let Some(adds) = adds { <b>{ &adds }if *critical && adds.starts_with('+') { { " ×2" } }</b> }
                if let Some(pool) = pool {
                    <small>{ power.uses.0 }{ " " }{ words.text(&pool.source.entry.name) }</small>
                }
            </button>
            if taken && power.needs_slot && slots.len() > 1 {
                <SlotChips
                    {slots}
                    chosen={slot}
                    onchoose={onchange.reform(|slot: Slot| Some(Usage { slot: Some(slot), ..Usage::default() }))}
                />
            }
        </>
    }
}
