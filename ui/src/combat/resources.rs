//! Pools of uses, the powers that spend them, and what those switch on.

use taverna_api::{
    action::{Action, Usage},
    hero::Intent,
    sheet::{PowerView, Resource},
};
use taverna_locales::{Words, formula, t};
use yew::prelude::*;

use crate::{
    kit::{Dialog, Icon, Relief, icon_of},
    link::use_words,
    sheet::{Panel, Play, PlayProps},
};

/// A larger pool shows as a number.
const MOST_PIPS: i32 = 6;

#[component]
pub fn Resources(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    html! {
        if !play.sheet().resources.is_empty() {
            <section>
                <h2 class="rule">{ t!(words, "combat-resources") }</h2>
                for pool in &play.sheet().resources {
                    <button
                        class="resource"
                        data-testid={format!("resource-{}", pool.id)}
                        onclick={play.opens(Panel::Resource(pool.id.to_string()))}
                    >
                        <Icon name={icon_of(&pool.source.entry)} />
                        <span>
                            <b>{ words.text(&pool.source.entry.name) }</b><small>{ words.of(pool.recovery) }</small>
                        </span>
                        { uses(&words, pool) }
                    </button>
                }
            </section>
        }
    }
}

#[component]
pub fn States(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    html! {
        for state in play.sheet().states.iter().filter(|state| state.switchable) {
            <section class="state plate lit" data-testid={format!("state-{}", state.entry.id.id)}>
                <Relief name={icon_of(&state.entry)} />
                <p><b>{ words.text(&state.entry.name) }</b>{ words.text(&state.text) }</p>
                <button
                    class="btn"
                    onclick={play.sends(Intent::Do(Action::SwitchOff { state: state.entry.id.clone() }))}
                >
                    { t!(words, "state-end") }
                </button>
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub play: Play,
    pub id: AttrValue,
}

#[component]
pub fn ResourceDialog(DialogProps { play, id }: &DialogProps) -> Html {
    let words = use_words();
    let Some(pool) = play.sheet().resources.iter().find(|pool| pool.id == id.as_str()) else { return html! {} };
    let powers = play.sheet().powers.iter().filter(|power| power.spends.as_ref() == Some(&pool.id));
    let title = words.text(&pool.source.entry.name);
    html! {
        <Dialog {title} label={words.of(pool.recovery)} testid="resource-dialog" onclose={play.closes()}>
            <div class="showcase">
                <Relief name={icon_of(&pool.source.entry)} />{ uses(&words, pool) }
                <p>{ words.text(&pool.source.text) }</p>
            </div>
            if pool.left < pool.max.total {
                <button
                    class="btn"
                    data-testid="regain"
                    onclick={play.sends(Intent::Do(Action::RegainUse { resource: pool.id.clone() }))}
                >
                    <Icon name="plus" />{ t!(words, "resource-regain") }
                </button>
            }
            for (index, power) in powers.enumerate() {
                if let Some(why) = power.blocked {
                    <p class="hint">{ words.of(why) }</p>
                } else {
                    { play.preview(using(power), Some(words.of(power.cost))) }
                    <button
                        class={if index == 0 { "cta" } else { "btn" }}
                        data-testid="use"
                        onclick={play.submits(using(power))}
                    >
                        { if power.name == pool.source.entry.name { t!(words, "resource-use") } else { words.text(&power.name) } }
                        if let Some(healing) = power.deed.as_ref().and_then(|deed| deed.heals.as_ref()) {
                            <b>{ formula(&healing.formula()) }</b>
                        }
                    </button>
                }
            }
        </Dialog>
    }
}

fn using(power: &PowerView) -> Action {
    Action::UsePower { power: power.id.clone(), with: Usage::default() }
}

fn uses(words: &Words, pool: &Resource) -> Html {
    let (left, max) = (pool.left, pool.max.total);
    html! {
        if pool.unlimited {
            <em>{ "∞" }</em>
        } else if max > MOST_PIPS {
            <em>{ left }<small>{ "/" }{ max }</small></em>
        } else {
            <span class="pips" role="img" aria-label={t!(words, "resource-left", left = left, max = max)}>
                for pip in 0..max { <i class={classes!((pip < left).then_some("on"))} /> }
            </span>
        }
    }
}
