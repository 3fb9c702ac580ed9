use taverna_api::history::Label;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, LifeBar},
    play::{ExplainSubject, PlayProps, SheetPanel},
};

#[component]
pub fn HitPointsPanel(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (current, max) = (play.sheet().hit_points.current, play.sheet().hit_points.max.total());
    let previous = match play.view.history.undo.first().map(Label::cause) {
        Some(Label::Damaged { before, .. }) => *before,
        _ => current,
    };

    let temporary = play.sheet().hit_points.temporary;

    html! {
        <section class="life panel">
            <button
                class="btn btn-tone life-damage"
                data-testid="damage"
                onclick={play.opens(SheetPanel::Keypad { healing: false })}
            >
                <Icon name="minus" />{ t!(words, "life-damage") }
            </button>
            <button class="life-read" onclick={play.explains(ExplainSubject::HitPoints)}>
                <span class="label">{ t!(words, "figure-hit-points") }</span>
                <b>
                    <span data-testid="hp">{ current }</span>
                    <small>{ "/" }<span data-testid="hp-max">{ max }</span></small>
                    if temporary > 0 {
                        <small class="life-temporary" data-testid="temporary">{ "+" }{ temporary }</small>
                    }
                </b>
            </button>
            <button
                class="btn btn-tone life-heal"
                data-testid="heal"
                onclick={play.opens(SheetPanel::Keypad { healing: true })}
            >
                <Icon name="plus" />{ t!(words, "life-heal") }
            </button>
            <LifeBar now={current} {max} {temporary} {previous} />
        </section>
    }
}
