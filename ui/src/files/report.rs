//! The report on a hero imported from another app.

use taverna_api::report::ImportReport;
use taverna_i18n::ReportKind;
use yew::prelude::*;

use crate::{client::use_words, kit::Icon};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub report: ImportReport,
}

#[component]
pub(super) fn ImportReportSections(Props { report }: &Props) -> Html {
    let words = use_words();
    html! {
        for section in words.report(report) {
            <details
                class="findings"
                open={section.kind != ReportKind::Matched}
                data-testid={format!("report-{}", section.kind.id())}
            >
                <summary class="rule">
                    { section.title }<small>{ section.lines.len() }</small><Icon name="down" />
                </summary>
                <ul>for line in section.lines { <li>{ line }</li> }</ul>
            </details>
        }
    }
}
