//! The panel that replaces the turn tracker while the hero is dying, stable or dead.

use taverna_api::{
    action::{Action, Test, UsageOptions},
    sheet::LifeState,
};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, icon_of},
    play::{ExplainSubject, PlayProps, SaveRoller, use_seat_context},
};

/// The number of successful death saves that stabilizes a hero, and of failed ones that kills a hero.
const DEATH_SAVES_NEEDED: u8 = 3;

#[component]
pub fn DyingPanel(PlayProps { play }: &PlayProps) -> Html {
    let (words, hit_points) = (use_words(), &play.sheet().hit_points);
    let counts_own_turns = !use_seat_context().is_some_and(|it| it.counts_turns());
    let render_marks = |count: u8, icon: &'static str, style: &'static str| {
        html! {
            <span {style}>
                for index in 0..DEATH_SAVES_NEEDED {
                    <i class={classes!((index < count).then_some("on"))}><Icon name={icon} /></i>
                }
            </span>
        }
    };
    let survival_powers = play.sheet().powers.iter().filter(|power| power.offered_when_dying);
    let body = match hit_points.life {
        LifeState::Up => return html! {},
        LifeState::Stable => {
            html! { <><h2>{ t!(words, "life-stable") }</h2><p class="hint">{ t!(words, "life-stable-hint") }</p></> }
        }
        LifeState::Dead => html! {
            <>
                <h2>{ t!(words, "life-dead") }</h2>
                <button class="btn" data-testid="revive" onclick={play.does(Action::Revive)}>
                    { t!(words, "life-revive") }
                </button>
            </>
        },
        LifeState::Dying { successes, failures } => html! {
            <>
                <h2>{ t!(words, "life-dying") }</h2>
                <div class="dying-marks">
                    { render_marks(successes, "i-hearts", "--tone: var(--heal)") }
                    { render_marks(failures, "i-death-skull", "--tone: var(--damage)") }
                </div>
                <p class="hint" role="status" data-testid="death-saves">
                    { t!(words, "life-successes", count = successes) }{ " · " }
                    { t!(words, "life-failures", count = failures) }
                </p>
                for power in survival_powers {
                    <button
                        class="btn btn-tone"
                        style="--tone: var(--heal)"
                        data-testid="rally"
                        onclick={play.does(Action::UsePower { power: power.id.clone(), with: UsageOptions::default() })}
                    >
                        <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }
                    </button>
                }
                <p class="label">{ t!(words, "did-death-save") }</p>
                <SaveRoller {play} test={Test::DeathSave} testid="death-save" />
                <div class="pair">
                    <button class="btn" data-testid="stabilize" onclick={play.does(Action::Stabilize)}>
                        { t!(words, "life-stabilize") }
                    </button>
                    <button class="btn" onclick={play.explains(ExplainSubject::DeathSave)}>
                        { t!(words, "life-save-bonus", bonus = signed(hit_points.death_save.total())) }
                    </button>
                </div>
            </>
        },
    };
    html! {
        <section class="dying panel lit" data-testid="dying">
            { body }
            if play.sheet().turn.round > 0 && hit_points.life != LifeState::Dead && counts_own_turns {
                <button class="link" data-testid="new-turn" onclick={play.does(Action::NewTurn)}>
                    { t!(words, "turn-new") }
                </button>
            }
        </section>
    }
}
