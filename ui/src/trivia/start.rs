use taverna_api::{
    Event,
    creator::MAX_NAME,
    games::trivia::{TriviaAct, TriviaView},
};
use taverna_locales::t;
use yew::prelude::*;

use super::header::ToSettings;
use crate::{
    kit::{Caution, Go, Icon, Sigil, TopBar, dom},
    link::{self, use_events, use_words},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub onstarted: Callback<TriviaView>,
}

thread_local! {
    /// What was typed outlasts a visit to the settings.
    static TYPED: std::cell::RefCell<Option<(String, String)>> = const { std::cell::RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
enum Stage {
    Idle,
    Fetching,
    /// The how-manieth pause, and its length.
    Pausing(u32, u32),
    Refused(taverna_api::Error),
}

/// The wait for questions. A game whose player has left this screen meanwhile must not begin unseen.
#[derive(Clone, Copy, PartialEq)]
enum Wait {
    On,
    Over,
    Abandoned,
}

#[component]
pub fn Start(Props { view, onstarted }: &Props) -> Html {
    let (words, stage) = (use_words(), use_state(|| Stage::Idle));
    let typed = use_state(|| {
        TYPED
            .with_borrow(Clone::clone)
            .unwrap_or_else(|| (view.player.name.clone(), view.player.gravatar_email.clone()))
    });
    let (name, email) = (*typed).clone();
    let typing = |put: fn(&mut (String, String), String)| {
        let typed = typed.clone();
        move |event: InputEvent| {
            let mut both = (*typed).clone();
            put(&mut both, dom::typed(&event));
            TYPED.set(Some(both.clone()));
            typed.set(both);
        }
    };
    let pausing = stage.clone();
    use_events(move |event| match (event, &*pausing) {
        (&Event::TriviaWaits { millis }, Stage::Fetching) => pausing.set(Stage::Pausing(1, millis)),
        (&Event::TriviaWaits { millis }, &Stage::Pausing(count, _)) => pausing.set(Stage::Pausing(count + 1, millis)),
        _ => {}
    });
    let is_busy = matches!(*stage, Stage::Fetching | Stage::Pausing(..));
    let wait = use_mut_ref(|| Wait::Over);
    let leaving = wait.clone();
    use_effect_with((), move |()| {
        move || {
            if leaving.replace(Wait::Abandoned) == Wait::On {
                link::send(TriviaAct::Leave, drop);
            }
        }
    });
    let can_play = !name.trim().is_empty() && !email.trim().is_empty() && !is_busy;
    let (start, set_stage, onstarted) =
        (TriviaAct::Start { name: name.clone(), email: email.clone() }, stage.setter(), onstarted.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let (set_stage, onstarted, wait) = (set_stage.clone(), onstarted.clone(), wait.clone());
        if can_play {
            set_stage.set(Stage::Fetching);
            wait.replace(Wait::On);
            // Outside the queue of changes, which the service could hold up for many seconds.
            link::ask(start.clone(), move |result| match (result, wait.replace(Wait::Over)) {
                // The call to leave has overtaken this one.
                (Ok(view), Wait::Abandoned) if view.game.is_some() => link::send(TriviaAct::Leave, drop),
                (Ok(view), _) => onstarted.emit(view),
                (Err(error), _) => set_stage.set(Stage::Refused(error)),
            });
        }
    };
    html! {
        <>
            <TopBar title={t!(words, "trivia-title")} back={Route::Home} />
            <main class="quiz quiz-start">
                <Sigil name="i-greek-sphinx" />
                <p class="tale">{ t!(words, "trivia-tale") }</p>
                <form class="panel stack" novalidate=true {onsubmit}>
                    <label class="field">
                        <span class="label">{ t!(words, "trivia-name") }</span>
                        <input
                            autocomplete="nickname"
                            maxlength={MAX_NAME.to_string()}
                            data-testid="input-player-name"
                            value={name}
                            oninput={typing(|both, it| both.0 = it)}
                        />
                    </label>
                    <label class="field">
                        <span class="label">{ t!(words, "trivia-email") }</span>
                        <input
                            inputmode="email"
                            autocomplete="email"
                            autocapitalize="none"
                            data-testid="input-gravatar-email"
                            value={email}
                            oninput={typing(|both, it| both.1 = it)}
                        />
                        <small class="hint">{ t!(words, "trivia-email-hint") }</small>
                    </label>
                    <div role="status">
                        { match &*stage {
                            Stage::Idle => html! {},
                            Stage::Fetching => waiting(t!(words, "trivia-fetching"), 0, None),
                            &Stage::Pausing(count, millis) => waiting(t!(words, "trivia-pausing"), count, Some(millis)),
                            Stage::Refused(error) => html! { <Caution lead={words.error(error)} /> },
                        } }
                    </div>
                    <button class="cta" type="submit" disabled={!can_play} data-testid="btn-play">
                        { t!(words, "trivia-play") }
                    </button>
                </form>
                <div class="pair">
                    <ToSettings class="btn">{ t!(words, "trivia-settings") }</ToSettings>
                    <Go class="btn" to={Route::Ranking} testid="to-ranking">
                        <Icon name="i-laurels-trophy" />{ t!(words, "trivia-ranking") }
                    </Go>
                </div>
                <p class="hint">
                    { if view.filters.offline { t!(words, "offline-chosen") } else { t!(words, "trivia-credit") } }
                </p>
            </main>
        </>
    }
}

fn waiting(text: String, count: u32, millis: Option<u32>) -> Html {
    html! {
        <p key={count} class="waiting" data-testid="waiting">
            { &text }
            <i role="progressbar" aria-label={text.clone()} style={format!("--wait: {}ms", millis.unwrap_or(8000))} />
        </p>
    }
}
