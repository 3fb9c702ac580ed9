//! Concentration, and the save that damage asks for.

use taverna_api::action::{Action, Test};
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    kit::{Dialog, Relief, icon_of},
    link::use_words,
    sheet::{Explanation, Panel, PlayProps, Unit},
};

#[component]
pub fn Focus(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let Some(focus) = &play.sheet().magic.concentration else { return html! {} };
    let style = if focus.saves_due.is_empty() { "--tone: var(--tone-violet)" } else { "--tone: var(--warn)" };
    html! {
        <section class="state plate lit" {style} data-testid="concentration">
            <button onclick={play.opens(Panel::Concentration)}>
                <Relief name={icon_of(&focus.on)} />
                <p>
                    <b>{ words.text(&focus.on.name) }</b>{ " " }
                    if let Some(dc) = focus.saves_due.first() {
                        { t!(words, "warning-concentration-save", dc = dc) }
                    } else {
                        { t!(words, "spell-concentration") }
                        if let Some(left) = focus.rounds_left { { " · " }{ words.rounds(left) } }
                    }
                </p>
            </button>
            <button class="btn" data-testid="end" onclick={play.does(Action::EndConcentration)}>
                { t!(words, "state-end") }
            </button>
        </section>
    }
}

#[component]
pub fn ConcentrationDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let Some(focus) = &play.sheet().magic.concentration else { return html! {} };
    let due = focus.saves_due.first();
    let title = due.map_or_else(|| t!(words, "spell-concentration"), |dc| t!(words, "focus-title", dc = dc));
    html! {
        <Dialog {title} label={words.text(&focus.on.name)} testid="concentration-dialog" onclose={play.closes()}>
            <Explanation
                title={t!(words, "short-save", ability = t!(words, "ability-short-con"))}
                figure={focus.save.clone()}
                unit={Unit::Bonus}
            />
            if due.is_some() {
                <button
                    class="cta"
                    data-testid="roll"
                    onclick={play.submits(Action::Roll { test: Test::Concentration, edge: None })}
                >
                    { t!(words, "explain-roll") }{ " " }<b>{ signed(focus.save.total) }</b>
                </button>
                <div class="pair">
                    <button class="btn" data-testid="waive" onclick={play.submits(Action::WaiveSave)}>
                        { t!(words, "focus-waive") }
                    </button>
                    <button class="btn" onclick={play.submits(Action::EndConcentration)}>
                        { t!(words, "state-end") }
                    </button>
                </div>
            } else {
                <p class="hint">{ t!(words, "focus-hint") }</p>
            }
        </Dialog>
    }
}
