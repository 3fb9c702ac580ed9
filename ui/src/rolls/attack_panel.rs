//! The panel in which an attack is played: its d20, its damage, and then the next attack or the end of the turn.
//!
//! It keeps one height and its main button one place, so a thumb can go through a turn without moving.

use taverna_api::{
    action::Action,
    hero::Intent,
    roll::{Roll, RollOutcome},
    sheet::{Attack, PowerId},
};
use taverna_content::stats::Edge;
use taverna_i18n::{number, t};
use yew::prelude::*;

use super::{
    after_attack::AfterAttack,
    amend::AmendButtons,
    hit::{AfterAMiss, HitActions, attack_of},
    pages::pages,
    result::{announcement, header, use_tumble},
    tumble::TUMBLE_MS,
};
use crate::{
    client::use_words,
    kit::{Announcer, Icon, Modal, StateCallbacks, ToggleChip},
    play::{AttackRolls, EdgeChips, Play, QuestionList, TargetPicker},
};

/// An ordinary die lands by the time that a second tap would count. A critical one takes its time.
const QUICK_TUMBLE_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub rolls: AttackRolls,
}

#[component]
pub fn AttackPanel(Props { play, rolls }: &Props) -> Html {
    let (words, attack_pages, later_pages) = (use_words(), pages(&rolls.attack), pages(&rolls.later));
    // These two hold only for the throw that they name, so that new rolls start afresh in the same dialog.
    let (turned_to, missed_attack) = (use_state(|| None), use_state(|| None));
    let throw = (rolls.number, rolls.later.len());
    let first = if later_pages.is_empty() { 0 } else { attack_pages.len() };
    let current = turned_to.filter(|(of, _)| *of == throw).map_or(first, |(_, page)| page);
    let (count, page) = (attack_pages.len() + later_pages.len(), attack_pages.iter().chain(&later_pages).nth(current));
    let is_critical = page.is_some_and(|it| it.roll.verdict == Some(RollOutcome::Critical));
    let cinematic = page.is_some_and(|it| it.has_dice()) && super::is_cinematic(play);
    let tumbles = cinematic && (!rolls.has_landed || turned_to.is_some_and(|(of, _)| of == throw));
    let tumble_ms = if is_critical { TUMBLE_MS } else { QUICK_TUMBLE_MS };
    let (tumbling, land) = use_tumble((throw, current), tumbles.then_some(tumble_ms));
    let (Some(page), Some(d20)) = (page, rolls.attack.first()) else { return html! {} };

    let (mut name, verdict, attack) = (page.name(&words), page.verdict(&words, None), attack_of(play, d20));
    if attack.is_none() && attack_pages.len() > 1 && current < attack_pages.len() {
        let position = t!(words, "creator-picked", picked = current + 1, count = attack_pages.len());
        name.detail = format!("{} · {position}", name.detail);
    }
    let is_latest = rolls.later.is_empty() && play.view.rolls.first() == rolls.attack.last();
    let is_missed = *missed_attack == Some(rolls.number);
    let can_reconsider = is_latest && page.roll.is_attack() && page.roll.amended_by.is_empty() && !is_missed;
    let awaits_damage = attack.filter(|it| it.damage.is_some() && rolls.later.is_empty() && !is_missed);
    let is_fumble = d20.verdict == Some(RollOutcome::Fumble);
    let amendable = if rolls.later.is_empty() { &rolls.attack } else { &rolls.later };
    let (outcome, onmiss) = (page.outcome().filter(|_| !tumbling), missed_attack.sets(Some(rolls.number)));
    let turn_page = turned_to.sets(Some((throw, current + 1))).reform(|click: MouseEvent| click.stop_propagation());
    html! {
        <Modal class="dialog attack-dialog" name={announcement(&name, &page.roll, None)} testid="roll-overlay" onclose={play.closes()}>
            <Announcer text={announcement(&name, &page.roll, verdict.as_ref())} announce_initial=true testid="roll-news" />
            <div
                class={classes!("attack-panel", "panel", cinematic.then_some("cinematic"), tumbling.then_some("tumbling"))}
                style={super::verdict_style(outcome)}
                data-verdict={outcome.map(|it| it.to_string())}
                data-testid="attack-panel"
                onclick={land.reform(drop)}
                onkeydown={land.reform(drop)}
            >
                { header(&words, name, play.closes()) }
                <div class="attack-stage" tabindex="0" role="group" aria-label={t!(words, "roll-other")}>
                    if current >= attack_pages.len() {
                        <p class="attack-so-far" style={super::verdict_style(d20.verdict)} data-testid="attack-total">
                            <span class="label">{ t!(words, "figure-hit") }</span>{ " " }
                            <b data-edge={d20.edge.map(|it| it.to_string())}>{ number(d20.total) }</b>
                        </p>
                    }
                    { page.dice(&words, &format!("{throw:?}{current}"), tumbling.then_some(tumble_ms)) }
                    { page.result(&words, verdict) }
                </div>
                <footer>
                    <div class="attack-changes">
                        if can_reconsider { { situation_controls(play, &page.roll, attack) } }
                        if amendable.len() == 1 && !is_missed { <AmendButtons {play} roll={page.roll.clone()} /> }
                    </div>
                    if current + 1 < count {
                        <button class="cta" data-testid="next-roll" onclick={turn_page}>
                            { if page.roll.is_attack() && attack.is_none() { t!(words, "attack-next") } else { t!(words, "roll-next") } }
                            <Icon name="next" />
                        </button>
                    } else {
                        <QuestionList {play} keeps_dialog=true />
                        if let Some(attack) = awaits_damage.filter(|_| !is_fumble) {
                            <TargetPicker />
                            <HitActions
                                key={rolls.number}
                                {play}
                                attack={attack.clone()}
                                critical={d20.verdict == Some(RollOutcome::Critical)}
                                {onmiss}
                            />
                        } else {
                            if let Some(attack) = awaits_damage { <AfterAMiss {play} attack={attack.clone()} {onmiss} /> }
                            if attack.is_none() && rolls.attack.iter().any(|it| it.is_damage()) {
                                <TargetPicker many={rolls.attack.iter().filter(|it| it.is_attack()).count() > 1} after_damage=true />
                            }
                            <AfterAttack
                                key={rolls.number}
                                {play}
                                last={attack.map(|it| it.id)}
                                made={rolls.number}
                                edge={d20.situation()}
                                shows_edge={!can_reconsider}
                            />
                        }
                    }
                </footer>
            </div>
        </Modal>
    }
}

/// The advantage, the disadvantage and the switches of a d20 that has fallen.
fn situation_controls(play: &Play, roll: &Roll, attack: Option<&Attack>) -> Html {
    let (sender, fallen) = (play.clone(), Box::new(roll.clone()));
    let reconsider = Callback::from(move |(edge, switch): (Option<Edge>, Option<PowerId>)| {
        if edge != fallen.situation() || switch.is_some() {
            sender.submit_without_closing(Intent::Do(Action::Reconsider { roll: fallen.clone(), edge, switch }));
        }
    });
    let edge = roll.situation();
    html! {
        <>
            <EdgeChips {edge} onchoose={reconsider.reform(|edge| (edge, None))} />
            if let Some(attack) = attack.filter(|it| !it.switches.is_empty()) {
                <SwitchChips attack={attack.clone()} onflip={reconsider.reform(move |power| (edge, Some(power)))} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SwitchProps {
    attack: Attack,
    onflip: Callback<PowerId>,
}

#[component]
fn SwitchChips(SwitchProps { attack, onflip }: &SwitchProps) -> Html {
    let words = use_words();
    html! {
        <div class="riders">
            for (switch, power) in attack.switches.iter().map(|it| (it, it.power.clone())) {
                <ToggleChip
                    on={switch.on}
                    testid={format!("switch-{}", switch.state.id)}
                    onclick={onflip.reform(move |_| power.clone())}
                >
                    { words.text(&switch.name) }
                </ToggleChip>
            }
        </div>
    }
}
