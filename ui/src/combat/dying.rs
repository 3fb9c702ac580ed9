//! What takes the place of the turn at 0 hit points.

use taverna_api::{
    action::{Action, Test, Usage},
    content::{Cost, Moment},
    sheet::Life,
};
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, icon_of},
    link::use_words,
    sheet::{PlayProps, Subject},
};

/// Of either kind, so many settle it.
const SAVES: u8 = 3;

#[component]
pub fn Dying(PlayProps { play }: &PlayProps) -> Html {
    let (words, hit_points) = (use_words(), &play.sheet().hit_points);
    let marks = |count: u8, icon: &'static str, style: &'static str| {
        html! {
            <span {style}>
                for at in 0..SAVES { <i class={classes!((at < count).then_some("on"))}><Icon name={icon} /></i> }
            </span>
        }
    };
    // What keeps a hero up, as Relentless Endurance does, takes no action.
    let rallies = play.sheet().powers.iter().filter(|power| {
        power.cost == Cost::Free && power.blocked.is_none() && power.deed.as_ref().is_some_and(|it| it.heals.is_some())
    });
    let body = match hit_points.life {
        Life::Up => return html! {},
        Life::Stable => {
            html! { <><h2>{ t!(words, "life-stable") }</h2><p class="hint">{ t!(words, "life-stable-hint") }</p></> }
        }
        Life::Dead => html! {
            <>
                <h2>{ t!(words, "life-dead") }</h2>
                <button class="btn" data-testid="revive" onclick={play.does(Action::Revive)}>
                    { t!(words, "life-revive") }
                </button>
            </>
        },
        Life::Dying { successes, failures } => html! {
            <>
                <h2>{ t!(words, "life-dying") }</h2>
                <div class="dying-marks">
                    { marks(successes, "i-hearts", "--tone: var(--heal)") }
                    { marks(failures, "i-death-skull", "--tone: var(--damage)") }
                </div>
                <p class="hint" role="status" data-testid="death-saves">
                    { t!(words, "life-successes", count = successes) }{ " · " }
                    { t!(words, "life-failures", count = failures) }
                </p>
                for power in rallies {
                    <button
                        class="btn btn-tone"
                        style="--tone: var(--heal)"
                        data-testid="rally"
                        onclick={play.does(Action::UsePower { power: power.id.clone(), with: Usage::default() })}
                    >
                        <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }
                        if let Some(Moment::Fall { save, dc, .. }) = power.at {
                            <small>{ t!(words, "rally-save", ability = words.short(save), dc = dc) }</small>
                        }
                    </button>
                }
                <button class="cta" data-testid="death-save" onclick={play.rolls(Test::DeathSave)}>
                    { t!(words, "did-death-save") }
                </button>
                <div class="pair">
                    <button class="btn" data-testid="stabilize" onclick={play.does(Action::Stabilize)}>
                        { t!(words, "life-stabilize") }
                    </button>
                    <button class="btn" onclick={play.explains(Subject::DeathSave)}>
                        { t!(words, "life-save-bonus", bonus = signed(hit_points.death_save.total)) }
                    </button>
                </div>
            </>
        },
    };
    html! { <section class="dying panel lit" data-testid="dying">{ body }</section> }
}
