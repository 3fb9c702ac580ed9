use taverna_api::{
    action::{Action, Test},
    hero::Intent,
    history::Label,
    sheet,
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::Icon,
    link::use_words,
    sheet::{Panel, PlayProps, Subject},
};

#[component]
pub fn Life(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let (current, max) = (play.sheet().hit_points.current, play.sheet().hit_points.max.total);
    // What the last blow took stays on the bar, hatched.
    let was = match play.view.history.undo.first() {
        Some(Label::Damaged { before, .. }) => *before,
        _ => current,
    };
    let share = |points: i32| (f64::from(points) / f64::from(max.max(1))).min(1.0);
    let (standing, next) = match play.sheet().hit_points.life {
        sheet::Life::Up => (t!(words, "figure-hit-points"), html! {}),
        sheet::Life::Stable => (t!(words, "life-stable"), html! {}),
        sheet::Life::Dying { successes, failures } => (
            t!(words, "life-down"),
            html! {
                <div class="life-next">
                    <span data-testid="death-saves">
                        { t!(words, "life-successes", count = successes) }{ " · " }
                        { t!(words, "life-failures", count = failures) }
                    </span>
                    <button class="btn" data-testid="death-save" onclick={play.rolls(Test::DeathSave)}>
                        <Icon name="die" />{ t!(words, "did-death-save") }
                    </button>
                </div>
            },
        ),
        sheet::Life::Dead => (
            t!(words, "life-dead"),
            html! {
                <div class="life-next">
                    <button class="btn" data-testid="revive" onclick={play.sends(Intent::Do(Action::Revive))}>
                        { t!(words, "life-revive") }
                    </button>
                </div>
            },
        ),
    };
    html! {
        <section class="life panel">
            <button
                class="btn btn-tone life-damage"
                data-testid="damage"
                onclick={play.opens(Panel::Keypad { healing: false })}
            >
                <Icon name="minus" />{ t!(words, "life-damage") }
            </button>
            <button class="life-read" onclick={play.explains(Subject::HitPoints)}>
                <span class="label">{ standing }</span>
                <b>
                    <span data-testid="hp">{ current }</span>
                    <small>{ "/" }<span data-testid="hp-max">{ max }</span></small>
                </b>
            </button>
            <button
                class="btn btn-tone life-heal"
                data-testid="heal"
                onclick={play.opens(Panel::Keypad { healing: true })}
            >
                <Icon name="plus" />{ t!(words, "life-heal") }
            </button>
            <div
                class="lifebar"
                role="meter"
                aria-label={t!(words, "figure-hit-points")}
                aria-valuemin="0"
                aria-valuemax={max.to_string()}
                aria-valuenow={current.to_string()}
                style={format!("--now: {:.3}; --was: {:.3}", share(current), share(was))}
            >
                <i class="lifebar-lost" /><i class="lifebar-now" />
            </div>
            { next }
        </section>
    }
}
