//! The dialog that explains a number on the sheet, and lets the player roll or override it.

use taverna_api::{
    action::{Action, Favourite, Slot},
    figure::{FigureId, TermRole},
    hero::Intent,
};
use taverna_content::stats::Edge;
use taverna_i18n::{decimal_number, parse_whole_number, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Caution, Dialog, Icon, NumberForm, StateCallbacks, Stepper},
    play::{ExplainSubject, Explanation, FavouriteButton, FigureUnit, Play, subject::SubjectFigure},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub subject: ExplainSubject,
}

#[component]
pub fn ExplainDialog(Props { play, subject }: &Props) -> Html {
    let (words, overriding) = (use_words(), use_state(|| None::<FigureId>));
    let Some((title, figures)) = subject.figures(&words, play.sheet()) else { return html! {} };
    let render_figure = |SubjectFigure { title, figure, unit, roll, id }: SubjectFigure| {
        let overridden = figure.terms().iter().any(|term| term.role == TermRole::Override);
        let is_open = id.is_some() && *overriding == id;
        let toggled = id.clone().filter(|_| !is_open);
        let edge_rolls = [Edge::Advantage, Edge::Disadvantage]
            .into_iter()
            .filter_map(|edge| Some((edge, with_edge(roll.clone().filter(|_| unit == FigureUnit::Bonus)?, edge))));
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
                    for (edge, roll) in edge_rolls {
                        <button
                            class="chip"
                            data-edge={edge.to_string()}
                            data-testid={format!("roll-{edge}")}
                            onclick={play.submits(roll)}
                        >
                            { words.name_of(edge) }
                        </button>
                    }
                    if let Some(Action::Roll { test, .. }) = roll {
                        <FavouriteButton {play} what={Favourite::Test(test)} />
                    }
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
                    <OverrideForm {play} {figure} {unit} {overridden} />
                }
            </>
        }
    };
    let slots = match subject {
        ExplainSubject::Slots(Slot::Pact) => play.sheet().magic.pact.as_ref().map(|slots| (Slot::Pact, slots)),
        &ExplainSubject::Slots(slot) => {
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
                    more={(slots.left < slots.max.total()).then(|| play.does(Action::SpendSlot { slot, back: true }))}
                >
                    { t!(words, "resource-left", left = slots.left, max = slots.max.total()) }
                </Stepper>
            }
            for figure in figures { { render_figure(figure) } }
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
struct OverrideFormProps {
    play: Play,
    figure: FigureId,
    unit: FigureUnit,
    overridden: bool,
}

#[component]
fn OverrideForm(OverrideFormProps { play, figure, unit, overridden }: &OverrideFormProps) -> Html {
    let (words, unreadable) = (use_words(), use_state_eq(|| false));
    let (sender, id, unit, unit_words, set_unreadable) =
        (play.clone(), figure.clone(), *unit, words.clone(), unreadable.setter());
    let onnumber = move |typed: String| {
        let value = match unit {
            FigureUnit::Feet => decimal_number(&typed).map(|it| unit_words.to_feet(it)),
            FigureUnit::Pounds => decimal_number(&typed).map(|it| unit_words.to_pounds(it)),
            _ => parse_whole_number(&typed),
        };
        set_unreadable.set(value.is_none());
        value
            .into_iter()
            .for_each(|value| sender.send(Intent::Do(Action::Override { figure: id.clone(), value: Some(value) })));
    };
    let label = if unit == FigureUnit::Dice { t!(words, "override-flat") } else { t!(words, "override-value") };
    html! {
        <div class="stack">
            <NumberForm
                {label}
                button_label={t!(words, "override-set")}
                testid="override-value"
                any_number=true
                {onnumber}
            />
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
