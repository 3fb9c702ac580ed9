//! The dialog that any number on the sheet opens.

use taverna_api::{
    action::{Action, Favourite, Slot},
    figure::{FigureId, Role},
    hero::Intent,
    stats::Edge,
};
use taverna_locales::{decimal_number, t, whole_number};
use yew::prelude::*;

use super::{Explanation, Play, Star, Subject, Unit, subject::Part};
use crate::{
    kit::{Caution, Dialog, Icon, NumberForm, Sets, Stepper},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub subject: Subject,
}

#[component]
pub fn Explain(Props { play, subject }: &Props) -> Html {
    let (words, overriding) = (use_words(), use_state(|| None::<FigureId>));
    let Some((title, parts)) = subject.parts(&words, play.sheet()) else { return html! {} };
    let part = |Part { title, figure, unit, roll, id }: Part| {
        let overridden = figure.terms.iter().any(|term| term.role == Role::Override);
        let is_open = id.is_some() && *overriding == id;
        let toggled = id.clone().filter(|_| !is_open);
        let edged = [Edge::Advantage, Edge::Disadvantage]
            .into_iter()
            .filter_map(|edge| Some((edge, with_edge(roll.clone().filter(|_| unit == Unit::Bonus)?, edge))));
        html! {
            <>
                <Explanation {title} figure={figure.clone()} {unit}>
                    if let Some(roll) = roll.clone() {
                        <button class="btn btn-tone" data-testid="roll" onclick={play.submits(roll)}>
                            <Icon name="die" />{ t!(words, "explain-roll") }
                        </button>
                    }
                </Explanation>
                <div class="figure-tools">
                    for (edge, roll) in edged {
                        <button
                            class="chip"
                            data-edge={edge.to_string()}
                            data-testid={format!("roll-{edge}")}
                            onclick={play.submits(roll)}
                        >
                            { words.of(edge) }
                        </button>
                    }
                    if let Some(Action::Roll { test, .. }) = roll { <Star {play} what={Favourite::Test(test)} /> }
                    if id.is_some() {
                        <button
                            class="icon-btn"
                            aria-label={t!(words, "override-open")}
                            aria-expanded={is_open.to_string()}
                            data-testid="override"
                            onclick={overriding.sets(toggled)}
                        >
                            <Icon name="i-quill-ink" />
                        </button>
                    }
                </div>
                if let Some(figure) = id.filter(|_| is_open || overridden) {
                    <Override {play} {figure} {unit} {overridden} />
                }
            </>
        }
    };
    let slots = match subject {
        Subject::Slots(Slot::Pact) => play.sheet().magic.pact.as_ref().map(|slots| (Slot::Pact, slots)),
        &Subject::Slots(slot) => {
            play.sheet().magic.slots.iter().find(|it| slot == Slot::Level(it.level)).map(|it| (slot, it))
        }
        _ => None,
    };
    html! {
        <Dialog {title} label={t!(words, "explain-label")} testid="explanation" onclose={play.closes()}>
            if let Some((slot, slots)) = slots {
                <Stepper
                    label={t!(words, "figure-uses")}
                    less={(slots.left > 0).then(|| play.does(Action::SpendSlot { slot, back: false }))}
                    more={(slots.left < slots.max.total).then(|| play.does(Action::SpendSlot { slot, back: true }))}
                >
                    { t!(words, "resource-left", left = slots.left, max = slots.max.total) }
                </Stepper>
            }
            for each in parts { { part(each) } }
        </Dialog>
    }
}

fn with_edge(mut roll: Action, with: Edge) -> Action {
    if let Action::Roll { edge, .. } | Action::RollTool { edge, .. } = &mut roll {
        *edge = Some(with);
    }
    roll
}

#[derive(PartialEq, Properties)]
struct OverrideProps {
    play: Play,
    figure: FigureId,
    unit: Unit,
    overridden: bool,
}

#[component]
fn Override(OverrideProps { play, figure, unit, overridden }: &OverrideProps) -> Html {
    let (words, unreadable) = (use_words(), use_state_eq(|| false));
    let (playing, id, unit, reading, set_unreadable) =
        (play.clone(), figure.clone(), *unit, words.clone(), unreadable.setter());
    let onnumber = move |typed: String| {
        let value = match unit {
            Unit::Feet => decimal_number(&typed).map(|it| reading.to_feet(it)),
            Unit::Pounds => decimal_number(&typed).map(|it| reading.to_pounds(it)),
            _ => whole_number(&typed),
        };
        set_unreadable.set(value.is_none());
        value
            .into_iter()
            .for_each(|value| playing.send(Intent::Do(Action::Override { figure: id.clone(), value: Some(value) })));
    };
    let label = if unit == Unit::Dice { t!(words, "override-flat") } else { t!(words, "override-value") };
    html! {
        <div class="stack">
            <NumberForm {label} verb={t!(words, "override-set")} testid="override-value" any_number=true {onnumber} />
            if *unreadable { <Caution lead={t!(words, "override-unreadable")} /> }
            if *overridden {
                <button
                    class="link"
                    data-testid="override-clear"
                    onclick={play.does(Action::Override { figure: figure.clone(), value: None })}
                >
                    { t!(words, "override-clear") }
                </button>
            }
        </div>
    }
}
