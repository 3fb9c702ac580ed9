//! The Descanso tab: both rests, time going by, and conditions.

mod conditions;

pub use conditions::ConditionSwitches;

use taverna_api::{action::Action, content::Duration};
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    combat::{Life, States},
    kit::{Changes, Dialog, Icon, Relief, Sets, both},
    link::use_words,
    magic::Focus,
    powers::{PowerRow, uses},
    sheet::{PlayProps, Portrait},
};

/// Each with its rounds of 6 seconds.
const WHILES: [(Duration, u32); 5] = [
    (Duration::Minutes(1), 10),
    (Duration::Minutes(10), 100),
    (Duration::Hours(1), 600),
    (Duration::Hours(8), 4800),
    (Duration::Days(1), 14_400),
];

#[component]
pub fn RestTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, waiting) = (use_words(), play.sheet(), use_state(|| None::<(String, Action)>));
    let changes = |action: &Action| {
        html! {
            <Changes
                hero={play.view.id}
                revision={play.view.revision}
                action={action.clone()}
                label={t!(words, "rest-brings")}
                listed=true
            />
        }
    };
    let rest =
        |action: Action, testid: &'static str, icon: &'static str, title: String, length: Duration, more: Html| {
            html! {
                <section class="rest panel" data-testid={testid}>
                    <header>
                        <Relief name={icon} /><h2>{ title }</h2><span class="label">{ words.duration(length) }</span>
                    </header>
                    { more }
                    { changes(&action) }
                    <button class="btn btn-tone" data-testid="rest" onclick={play.submits(action)}>
                        { t!(words, "rest-take") }
                    </button>
                </section>
            }
        };
    let bonus = signed(sheet.hit_points.die_bonus.total);
    let short = html! {
        <div>
            for dice in &sheet.hit_points.dice {
                <div class="resource" data-testid={format!("hit-dice-{}", dice.sides)}>
                    <Icon name="i-heart-plus" />
                    <span>
                        <b>{ t!(words, "short-hit-dice", sides = dice.sides) }</b>
                        { uses(&words, dice.left, dice.total, false) }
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
        </div>
    };
    let whiles =
        WHILES.map(|(length, rounds)| (words.duration(length), Action::PassTime { rounds }, format!("pass-{rounds}")));
    let whiles = whiles.into_iter().chain([(t!(words, "rest-dawn"), Action::Dawn, "dawn".to_owned())]);
    html! {
        <main class="sheet">
            <div class="wide"><Portrait {play} /></div>
            <div class="column">
                <Life {play} />
                <div class="rests">
                    { rest(
                        Action::ShortRest,
                        "short-rest",
                        "i-campfire",
                        t!(words, "did-short-rest"),
                        Duration::Hours(1),
                        short,
                    ) }
                    { rest(
                        Action::LongRest,
                        "long-rest",
                        "i-night-sleep",
                        t!(words, "did-long-rest"),
                        Duration::Hours(8),
                        html! {},
                    ) }
                </div>
                <section>
                    <h2 class="rule">{ t!(words, "rest-pass") }</h2>
                    <div class="whiles">
                        for (name, action, testid) in whiles {
                            <button
                                class="chip"
                                data-testid={testid}
                                onclick={waiting.sets(Some((name.clone(), action)))}
                            >
                                { &name }
                            </button>
                        }
                    </div>
                </section>
            </div>
            <div class="column">
                <ConditionSwitches
                    states={play.sheet().states.clone()}
                    immune_to={play.sheet().immune_to.clone()}
                    onact={play.acts()}
                />
                <crate::bestiary::FormCard {play} /><Focus {play} /><States {play} />
            </div>
            if let Some((title, action)) = (*waiting).clone() {
                <Dialog {title} label={t!(words, "rest-pass")} testid="pass-dialog" onclose={waiting.sets(None)}>
                    { changes(&action) }
                    <button class="cta" data-testid="confirm" onclick={both(play.does(action), waiting.sets(None))}>
                        { t!(words, "rest-pass") }
                    </button>
                </Dialog>
            }
        </main>
    }
}
