//! The spell that the hero concentrates on, and the saving throw to keep concentration after taking damage.

use taverna_api::action::{Action, Test};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, EmbossedIcon, Icon, icon_of},
    play::{Explanation, FigureUnit, PlayProps, SaveRoller, SheetPanel},
};

#[component]
pub fn ConcentrationCard(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let Some(concentration) = &play.sheet().magic.concentration else { return html! {} };
    let style = if concentration.saves_due.is_empty() { "--tone: var(--tone-violet)" } else { "--tone: var(--warn)" };
    html! {
        <section class="state plate lit" {style} data-testid="concentration">
            <button onclick={play.opens(SheetPanel::Concentration)}>
                <EmbossedIcon name={icon_of(&concentration.on)} />
                <p>
                    <b>{ words.text(&concentration.on.name) }</b>{ " " }
                    if let Some(dc) = concentration.saves_due.first() {
                        { t!(words, "warning-concentration-save", dc = dc) }
                    } else {
                        { t!(words, "spell-concentration") }
                        if let Some(left) = concentration.rounds_left { { " · " }{ words.rounds(left) } }
                    }
                </p>
            </button>
            if concentration.saves_due.is_empty() {
                <button class="icon-btn" aria-label={t!(words, "state-end")} data-testid="end" onclick={play.does(Action::EndConcentration)}>
                    <Icon name="close" />
                </button>
            } else {
                <button class="btn btn-tone" data-testid="due" onclick={play.opens(SheetPanel::Concentration)}>
                    { t!(words, "explain-roll") }
                </button>
            }
        </section>
    }
}

#[component]
pub fn ConcentrationDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let Some(concentration) = &play.sheet().magic.concentration else { return html! {} };
    let due_dc = concentration.saves_due.first();
    let title = due_dc.map_or_else(|| t!(words, "spell-concentration"), |dc| t!(words, "focus-title", dc = dc));
    html! {
        <Dialog
            {title}
            label={words.text(&concentration.on.name)}
            testid="concentration-dialog"
            onclose={play.closes()}
        >
            <Explanation
                title={t!(words, "short-save", ability = t!(words, "ability-short-con"))}
                figure={concentration.save.clone()}
                unit={FigureUnit::Bonus}
            />
            if due_dc.is_some() {
                <SaveRoller {play} test={Test::Concentration} testid="roll" />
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
