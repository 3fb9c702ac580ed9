//! Draws a figure as the sum of its terms.

use taverna_api::figure::{EdgeReason, Figure, Term, TermRole};
use taverna_content::units::{Feet, Weight};
use taverna_i18n::{Words, formula, number, signed, t};
use yew::prelude::*;

use crate::client::use_words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FigureUnit {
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
    pub unit: FigureUnit,
    /// The buttons that act on the figure.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Explanation(ExplanationProps { title, figure, unit, children }: &ExplanationProps) -> Html {
    let words = use_words();
    let total = if *unit == FigureUnit::Dice {
        formula(&figure.formula())
    } else {
        format_amount(&words, figure.total(), *unit)
    };
    html! {
        <section class="explanation">
            <header><h3>{ title }</h3><b data-testid="total">{ total }</b>{ children.clone() }</header>
            <ul>
                { for figure.terms().iter().enumerate().map(|(index, term)| term_row(&words, term, *unit, index == 0)) }
            </ul>
            <EdgeList reasons={figure.edges.clone()} cancelled={figure.edge.is_none()} />
            for note in &figure.notes {
                <p class="hint"><b>{ words.term_source(&note.source) }{ ": " }</b>{ words.text(&note.text) }</p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct EdgeListProps {
    pub reasons: Vec<EdgeReason>,
    pub cancelled: bool,
}

#[component]
pub fn EdgeList(EdgeListProps { reasons, cancelled }: &EdgeListProps) -> Html {
    let words = use_words();
    html! {
        <>
            for reason in reasons {
                <p class="edge" data-edge={reason.edge.to_string()} data-testid="edge">
                    <b>{ words.name_of(reason.edge) }</b>{ " · " }{ words.term_source(&reason.source) }
                </p>
            }
            if *cancelled && !reasons.is_empty() { <p class="hint">{ t!(words, "explain-cancelled") }</p> }
        </>
    }
}

fn term_row(words: &Words, term: &Term, unit: FigureUnit, first: bool) -> Html {
    let is_bound = term.ignored.is_some() && matches!(term.role, TermRole::Floor | TermRole::Ceiling);
    let omits_sign = term.role == TermRole::Base || is_bound || first && unit != FigureUnit::Bonus;
    let flat = format_amount(words, term.value, if unit == FigureUnit::Bonus { FigureUnit::Plain } else { unit });
    let text = match (term.dice, term.value) {
        (None, _) => flat,
        (Some(dice), 0) => formula(&dice.to_string()),
        (Some(dice), value) => formula(&dice.to_string()) + &signed(value),
    };
    let sign = if omits_sign || text.starts_with('−') { "" } else { "+" };
    let class = classes!((term.role == TermRole::PartOfBase).then_some("nested"), term.ignored.map(|_| "ignored"));
    html! {
        <li {class} data-testid="term">
            <b>{ sign }{ text }</b>{ " " }
            <span>
                { words.term_source(&term.source) }
                if let Some(kind) = term.kind { <small>{ " · " }{ words.name_of(kind) }</small> }
                if let Some(why) = term.ignored { <small>{ " · " }{ words.ignored_reason(why) }</small> }
            </span>
        </li>
    }
}

pub fn format_amount(words: &Words, value: i32, unit: FigureUnit) -> String {
    match unit {
        FigureUnit::Plain | FigureUnit::Dice => number(value),
        FigureUnit::Bonus => signed(value),
        FigureUnit::Feet => words.distance(Feet(value)),
        FigureUnit::Pounds if value < 0 => format!("−{}", words.weight(Weight::pounds(value.saturating_neg()))),
        FigureUnit::Pounds => words.weight(Weight::pounds(value)),
    }
}
