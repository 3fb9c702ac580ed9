use std::rc::Rc;

use taverna_api::games::quick::{QuickFigures, QuickGauge};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{client::use_words, kit::Icon};

#[derive(Clone, Copy, PartialEq)]
pub enum GaugeKind {
    Life,
    Mana,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub figures: Rc<QuickFigures>,
    pub onadjust: Callback<(GaugeKind, QuickGauge, i32)>,
}

/// Shows life, mana and armor. A button whose gauge is at its limit stays focusable, and does nothing.
#[component]
pub fn Gauges(Props { figures, onadjust }: &Props) -> Html {
    let words = use_words();
    let render_gauge = |kind, gauge: QuickGauge, testid: &'static str, style: &'static str, name: String| {
        let button = |delta, icon: &'static str, direction: &str, label: String, at_limit: bool| {
            html! {
                <button
                    class={classes!("btn", at_limit.then_some("spent"))}
                    type="button"
                    aria-label={format!("{name}: {label}")}
                    data-repeats=""
                    data-testid={format!("{testid}-{direction}")}
                    onclick={onadjust.reform(move |_| (kind, gauge, delta))}
                >
                    <Icon name={icon} />
                </button>
            }
        };
        html! {
            <div class="quick-gauge" {style}>
                { button(-1, "minus", "down", t!(words, "less"), gauge.now == 0) }
                <div role="status">
                    <span class="label">{ &name }</span>{ " " }
                    <b>
                        <span data-testid={testid}>{ gauge.now }</span>
                        <small>{ "/" }<span data-testid={format!("{testid}-max")}>{ gauge.max }</span></small>
                    </b>
                    <i style={format!("--share: {:.3}", f64::from(gauge.now) / f64::from(gauge.max.max(1)))} />
                </div>
                { button(1, "plus", "up", t!(words, "more"), gauge.now == gauge.max) }
            </div>
        }
    };
    html! {
        <section class="quick-figures">
            { render_gauge(
                GaugeKind::Life, figures.life, "quick-life", "--tone: var(--heal)", t!(words, "quick-life"),
            ) }
            { render_gauge(
                GaugeKind::Mana, figures.mana, "quick-mana", "--tone: var(--temp)", t!(words, "quick-mana"),
            ) }
            <div class="quick-armor">
                <Icon name="i-breastplate" />
                <p>
                    <span class="label">{ t!(words, "quick-armor") }</span>
                    <small class="hint">{ t!(words, "quick-armor-sum") }</small>
                </p>
                <b data-testid="quick-armor">{ figures.armor }</b>
            </div>
            if figures.is_life_capped {
                <p class="hint quick-cap" data-testid="quick-life-cap">
                    { t!(words, "quick-life-cap", max = figures.life.max) }
                </p>
            }
        </section>
    }
}
