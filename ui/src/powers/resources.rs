//! Every pool that the hero has, and one of them opened.

use taverna_api::action::{Action, Slot};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::{PowerRow, Using};
use crate::{
    kit::{Dialog, Go, Icon, Relief, icon_of},
    link::use_words,
    route::{Route, Tab},
    sheet::{Panel, Play, PlayProps, Subject},
};

/// A larger pool shows as a number.
const MOST_PIPS: i32 = 6;

#[component]
pub fn Resources(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let line = |icon: String, name: String, detail: String, uses: Html| {
        html! { <><Icon name={icon} /><span><b>{ name }</b><small>{ detail }</small></span>{ uses }</> }
    };
    let pact = sheet
        .magic
        .pact
        .iter()
        .map(|it| (Slot::Pact, it, t!(words, "short-pact-slots"), t!(words, "recovery-short-rest")));
    let pooled = sheet.magic.slots.iter().filter(|it| it.max.total > 0 || it.left > 0);
    let slots = pooled.map(|it| {
        (Slot::Level(it.level), it, t!(words, "short-slots", level = it.level), t!(words, "recovery-long-rest"))
    });
    let per_die = signed(sheet.hit_points.die_bonus.total);
    html! {
        <section>
            <h2 class="rule">{ t!(words, "combat-resources") }</h2>
            <div class="resources">
                for pool in &sheet.resources {
                    <button
                        class="resource"
                        data-testid={pool.counter.map_or_else(|| format!("resource-{}", pool.id), |_| "counter".into())}
                        onclick={play.opens(Panel::Resource(pool.id.to_string()))}
                    >
                        { line(
                            icon_of(&pool.source.entry),
                            words.text(&pool.source.entry.name),
                            words.of(pool.recovery),
                            uses(&words, pool.left, pool.max.total, pool.unlimited),
                        ) }
                    </button>
                }
                for (slot, it, name, detail) in slots.chain(pact) {
                    <button class="resource" onclick={play.explains(Subject::Slots(slot))}>
                        { line("i-magic-palm".to_owned(), name, detail, uses(&words, it.left, it.max.total, false)) }
                    </button>
                }
                for dice in &sheet.hit_points.dice {
                    <Go class="resource" to={Route::Hero { id: play.view.id, tab: Tab::Rest }}>
                        { line(
                            "i-heart-plus".to_owned(),
                            t!(words, "short-hit-dice", sides = dice.sides),
                            t!(words, "rest-per-die", bonus = &per_die),
                            uses(&words, dice.left, dice.total, false),
                        ) }
                    </Go>
                }
            </div>
            <button class="link" data-testid="new-counter" onclick={play.opens(Panel::Counter(None))}>
                { t!(words, "counter-new") }
            </button>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub play: Play,
    pub id: String,
}

#[component]
pub fn ResourceDialog(DialogProps { play, id }: &DialogProps) -> Html {
    let words = use_words();
    let Some(pool) = play.sheet().resources.iter().find(|pool| pool.id == id) else { return html! {} };
    let spenders = play.sheet().powers.iter().filter(|power| power.spends.as_ref() == Some(&pool.id));
    let powers: Vec<_> = spenders.filter(|power| power.stands_alone()).collect();
    // The pool's own power is used from here, and any other from its own dialog.
    let own = powers.iter().position(|power| power.name == pool.source.entry.name).or((powers.len() == 1).then_some(0));
    let step = |action, can: bool, testid: &'static str, icon: &'static str, label: String| {
        html! {
            <button class="btn" aria-label={label} disabled={!can} data-testid={testid} onclick={play.does(action)}>
                <Icon name={icon} />
            </button>
        }
    };
    let resource = || pool.id.clone();
    html! {
        <Dialog
            title={words.text(&pool.source.entry.name)}
            label={words.of(pool.recovery)}
            testid="resource-dialog"
            onclose={play.closes()}
        >
            <div class="showcase">
                <Relief name={icon_of(&pool.source.entry)} />
                if !pool.source.text.is_empty() { <p>{ words.text(&pool.source.text) }</p> }
            </div>
            if !pool.unlimited {
                <div class="stepper stepper-pool">
                    { step(
                        Action::SpendUse { resource: resource() },
                        pool.left > 0,
                        "spend",
                        "minus",
                        t!(words, "resource-spend"),
                    ) }
                    <button data-testid="left" onclick={play.explains(Subject::Uses(id.clone()))}>
                        { uses(&words, pool.left, pool.max.total, false) }
                    </button>
                    { step(
                        Action::RegainUse { resource: resource() },
                        pool.left < pool.max.total,
                        "regain",
                        "plus",
                        t!(words, "resource-regain"),
                    ) }
                </div>
            }
            if let Some(at) = own { <Using {play} power={powers[at].clone()} /> }
            <div>
                for (_, power) in powers.iter().enumerate().filter(|(at, _)| Some(*at) != own) {
                    <PowerRow {play} power={(*power).clone()} />
                }
            </div>
            if pool.counter.is_some() {
                <button class="btn" data-testid="edit-counter" onclick={play.opens(Panel::Counter(pool.counter))}>
                    <Icon name="i-abacus" />{ t!(words, "counter-edit") }
                </button>
            }
        </Dialog>
    }
}

pub fn uses(words: &Words, left: i32, max: i32, unlimited: bool) -> Html {
    html! {
        if unlimited {
            <em class="uses">{ "∞" }</em>
        } else if max.max(left) > MOST_PIPS {
            <em class="uses">{ left }<small>{ "/" }{ max }</small></em>
        } else {
            <span class="pips" role="img" aria-label={t!(words, "resource-left", left = left, max = max)}>
                for pip in 0..max.max(left) { <i class={classes!((pip < left).then_some("on"))} /> }
            </span>
        }
    }
}
