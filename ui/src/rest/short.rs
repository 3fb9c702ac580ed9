//! What a hero can do in a short rest: spend hit dice, recover slots and change some choices.

use taverna_api::action::Action;
use taverna_content::Recovery;
use taverna_i18n::{signed, t};
use yew::prelude::*;

use super::choices::RestChoices;
use crate::{
    client::use_words,
    kit::{Dialog, Icon, LifeBar, render_uses},
    play::PlayProps,
    powers::PowerRow,
};

#[component]
pub fn ShortRestControls(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let bonus = signed(sheet.hit_points.die_bonus.total());
    html! {
        <div>
            for dice in &sheet.hit_points.dice {
                <div class="resource" data-testid={format!("hit-dice-{}", dice.sides)}>
                    <Icon name="i-heart-plus" />
                    <span>
                        <b>{ t!(words, "short-hit-dice", sides = dice.sides) }</b>
                        { render_uses(&words, dice.left, dice.total, false) }
                    </span>
                    <button
                        class="roll-btn roll-btn-main"
                        disabled={dice.left == 0}
                        data-testid="spend"
                        onclick={play.does(Action::SpendHitDie { sides: dice.sides })}
                    >
                        <b>{ format!("d{}{bonus}", dice.sides) }</b>{ t!(words, "rest-spend") }
                    </button>
                </div>
            }
            for power in sheet.powers.iter().filter(|power| power.recovers.is_some()) {
                <PowerRow {play} power={power.clone()} />
            }
            <RestChoices {play} rest={Recovery::ShortRest} />
        </div>
    }
}

/// Opens when the master gives a short rest, which has already passed its hour.
#[component]
pub fn HitDiceDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, points) = (use_words(), &play.sheet().hit_points);
    let below = html! { <button class="cta" data-testid="rest-done" onclick={play.closes()}>{ t!(words, "roll-done") }</button> };
    html! {
        <Dialog title={t!(words, "did-short-rest")} label={t!(words, "rest-from-master")} testid="hit-dice" {below} onclose={play.closes()}>
            <p class="life-read">
                <span class="label">{ t!(words, "figure-hit-points") }</span>
                <b data-testid="rested-hp">{ points.current }<small>{ "/" }{ points.max.total() }</small></b>
            </p>
            <LifeBar now={points.current} max={points.max.total()} temporary={points.temporary} />
            <ShortRestControls {play} />
        </Dialog>
    }
}
