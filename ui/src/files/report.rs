//! The report on what was imported from another app: what needs a decision, and the rest folded.

use taverna_api::report::{ImportReport, Mismatch};
use taverna_content::Target;
use taverna_i18n::{ReportKind, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, Icon, RadioGroup},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub report: ImportReport,
    /// The figures for which the player has chosen Taverna's value.
    pub declined: Vec<Target>,
    pub ondecline: Callback<Vec<Target>>,
}

#[component]
pub(super) fn ImportReportSections(Props { report, declined, ondecline }: &Props) -> Html {
    let words = use_words();
    let difference = |&Mismatch { target, theirs, ours }: &Mismatch| {
        let chip = |is_declined: bool, testid: &'static str, text: String| {
            let next: Vec<_> =
                declined.iter().copied().filter(|it| *it != target).chain(is_declined.then_some(target)).collect();
            html! {
                <Chip on={declined.contains(&target) == is_declined} {testid} onclick={ondecline.reform(move |_| next.clone())}>{ text }</Chip>
            }
        };
        html! {
            <div class="difference" data-testid="difference">
                <b>{ words.target(target) }</b>
                <RadioGroup class="chips" label={words.target(target)}>
                    { chip(false, "theirs", t!(words, "report-theirs", value = words.figure_value(target, theirs))) }
                    { chip(true, "ours", t!(words, "report-ours", value = words.figure_value(target, ours))) }
                </RadioGroup>
            </div>
        }
    };
    html! {
        for section in words.report(report) {
            <details
                class="findings"
                open={matches!(section.kind, ReportKind::Warnings | ReportKind::Differences)}
                data-testid={format!("report-{}", section.kind.id())}
            >
                <summary class="rule">{ section.title }<small>{ section.lines.len() }</small><Icon name="down" /></summary>
                if section.kind == ReportKind::Differences {
                    <p class="hint">{ t!(words, "report-differences-hint") }</p>
                    <div>{ for report.differences.iter().map(difference) }</div>
                } else {
                    <ul>for line in section.lines { <li>{ line }</li> }</ul>
                }
            </details>
        }
    }
}
