//! The Rest tab of the sheet, with short and long rests, the passing of time, and conditions.

mod choices;
mod short;

use choices::RestChoices;
pub use short::HitDiceDialog;
use taverna_api::action::Action;
use taverna_content::{Duration, Recovery};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    combat::{ActiveStateList, HitPointsPanel},
    kit::{ActionPreview, Dialog, EmbossedIcon, StateCallbacks, emit_both},
    magic::ConcentrationCard,
    play::{ConditionSwitches, PlayProps, PortraitColumn},
};

/// The lengths of time that the player can let pass, each with its number of 6-second rounds.
const TIME_SPANS: [(Duration, u32); 5] = [
    (Duration::Minutes(1), 10),
    (Duration::Minutes(10), 100),
    (Duration::Hours(1), 600),
    (Duration::Hours(8), 4800),
    (Duration::Days(1), 14_400),
];

#[component]
pub fn RestTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, pending) = (use_words(), use_state(|| None::<(String, Action)>));
    let render_preview = |action: &Action| {
        html! {
            <ActionPreview
                hero={play.view.id}
                revision={play.view.revision}
                action={action.clone()}
                label={t!(words, "rest-brings")}
                show_all=true
            />
        }
    };
    let render_rest = |action: Action,
                       testid: &'static str,
                       icon: &'static str,
                       title: String,
                       length: Duration,
                       controls: Html| {
        html! {
            <section class="rest panel" data-testid={testid}>
                <header>
                    <EmbossedIcon name={icon} /><h2>{ title }</h2><span class="label">{ words.duration(length) }</span>
                </header>
                { controls }
                { render_preview(&action) }
                <button class="btn btn-tone" data-testid="rest" onclick={play.submits(action)}>
                    { t!(words, "rest-take") }
                </button>
            </section>
        }
    };
    let short_rest_controls = html! { <short::ShortRestControls {play} /> };
    let time_options = TIME_SPANS
        .map(|(length, rounds)| (words.duration(length), Action::PassTime { rounds }, format!("pass-{rounds}")));
    let time_options = time_options.into_iter().chain([(t!(words, "rest-dawn"), Action::Dawn, "dawn".to_owned())]);
    html! {
        <main class="sheet">
            <div class="wide"><PortraitColumn {play} /></div>
            <div class="column">
                <HitPointsPanel {play} />
                <div class="rests">
                    { render_rest(
                        Action::ShortRest,
                        "short-rest",
                        "i-campfire",
                        t!(words, "did-short-rest"),
                        Duration::Hours(1),
                        short_rest_controls,
                    ) }
                    { render_rest(
                        Action::LongRest,
                        "long-rest",
                        "i-night-sleep",
                        t!(words, "did-long-rest"),
                        Duration::Hours(8),
                        html! { <RestChoices {play} rest={Recovery::LongRest} /> },
                    ) }
                </div>
                <section>
                    <h2 class="rule">{ t!(words, "rest-pass") }</h2>
                    <div class="whiles">
                        for (name, action, testid) in time_options {
                            <button
                                class="chip"
                                data-testid={testid}
                                onclick={pending.sets(Some((name.clone(), action)))}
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
                    onact={play.action_callback()}
                />
                <crate::bestiary::FormCard {play} /><ConcentrationCard {play} /><ActiveStateList {play} />
            </div>
            if let Some((title, action)) = (*pending).clone() {
                <Dialog {title} label={t!(words, "rest-pass")} testid="pass-dialog" onclose={pending.sets(None)}>
                    { render_preview(&action) }
                    <button
                        class="cta"
                        data-testid="confirm"
                        onclick={emit_both(play.does(action), pending.sets(None))}
                    >
                        { t!(words, "rest-pass") }
                    </button>
                </Dialog>
            }
        </main>
    }
}
