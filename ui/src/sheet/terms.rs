//! A figure and its terms, drawn as the sum that it is.

use taverna_api::{
    figure::{EdgeReason, Figure, Role, Term},
    units::{Feet, Weight},
};
use taverna_locales::{Words, formula, number, signed, t};
use yew::prelude::*;

use crate::link::use_words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Bonus,
    Dice,
    Feet,
    Pounds,
}

#[derive(PartialEq, Properties)]
pub struct ExplanationProps {
    pub title: AttrValue,
    pub figure: Figure,
    pub unit: Unit,
    /// What can be done with the figure.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Explanation(ExplanationProps { title, figure, unit, children }: &ExplanationProps) -> Html {
    let words = use_words();
    let total = if *unit == Unit::Dice { formula(&figure.formula()) } else { amount(&words, figure.total, *unit) };
    html! {
        <section class="explanation">
            <header><h3>{ title }</h3><b data-testid="total">{ total }</b>{ children.clone() }</header>
            <ul>{ for figure.terms.iter().enumerate().map(|(index, term)| line(&words, term, *unit, index == 0)) }</ul>
            <Edges reasons={figure.edges.clone()} cancelled={figure.edge.is_none()} />
            for note in &figure.notes {
                <p class="hint"><b>{ words.source(&note.source) }{ ": " }</b>{ words.text(&note.text) }</p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct EdgesProps {
    pub reasons: Vec<EdgeReason>,
    pub cancelled: bool,
}

#[component]
pub fn Edges(EdgesProps { reasons, cancelled }: &EdgesProps) -> Html {
    let words = use_words();
    html! {
        <>
            for reason in reasons {
                <p class="edge" data-edge={reason.edge.to_string()} data-testid="edge">
                    <b>{ words.of(reason.edge) }</b>{ " · " }{ words.source(&reason.source) }
                </p>
            }
            if *cancelled && !reasons.is_empty() { <p class="hint">{ t!(words, "explain-cancelled") }</p> }
        </>
    }
}

fn line(words: &Words, term: &Term, unit: Unit, first: bool) -> Html {
    let is_bound = term.ignored.is_some() && matches!(term.role, Role::Floor | Role::Ceiling);
    let starts = term.role == Role::Base || is_bound || first && unit != Unit::Bonus;
    let flat = amount(words, term.value, if unit == Unit::Bonus { Unit::Plain } else { unit });
    let text = match (term.dice, term.value) {
        (None, _) => flat,
        (Some(dice), 0) => formula(&dice.to_string()),
        (Some(dice), value) => formula(&dice.to_string()) + &signed(value),
    };
    let sign = if starts || text.starts_with('−') { "" } else { "+" };
    let class = classes!((term.role == Role::PartOfBase).then_some("nested"), term.ignored.map(|_| "ignored"));
    html! {
        <li {class} data-testid="term">
            <b>{ sign }{ text }</b>{ " " }
            <span>
                { words.source(&term.source) }
                if let Some(kind) = term.kind { <small>{ " · " }{ words.of(kind) }</small> }
                if let Some(why) = term.ignored { <small>{ " · " }{ words.ignored(why) }</small> }
            </span>
        </li>
    }
}

pub(super) fn amount(words: &Words, value: i32, unit: Unit) -> String {
    match unit {
        Unit::Plain | Unit::Dice => number(value),
        Unit::Bonus => signed(value),
        Unit::Feet => words.distance(Feet(value)),
        Unit::Pounds if value < 0 => format!("−{}", words.weight(Weight::pounds(value.saturating_neg()))),
        Unit::Pounds => words.weight(Weight::pounds(value)),
    }
}
