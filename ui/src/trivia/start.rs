use taverna_api::{
    Event,
    creator::MAX_NAME,
    games::trivia::{TriviaAction, TriviaView},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::header::TriviaSettingsButton;
use crate::{
    browser::dom,
    client::{self, use_events, use_words},
    kit::{Caution, Icon, NavLink, RingedIcon, TopBar},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: TriviaView,
    pub onstarted: Callback<TriviaView>,
}

thread_local! {
    /// The typed name and email, which are kept here so that they survive a visit to the settings.
    static TYPED_FIELDS: std::cell::RefCell<Option<(String, String)>> = const { std::cell::RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
enum Stage {
    Idle,
    Fetching,
    /// The backend is waiting to retry. The fields are the count of pauses so far and this one's length in
    /// milliseconds.
    Pausing(u32, u32),
    Failed(taverna_api::Error),
}

/// The state of the request for questions. If the player leaves this screen during the request, the game must not start
/// unseen.
#[derive(Clone, Copy, PartialEq)]
enum FetchState {
    InFlight,
    Idle,
    Abandoned,
}

#[component]
pub fn StartScreen(Props { view, onstarted }: &Props) -> Html {
    let (words, stage) = (use_words(), use_state(|| Stage::Idle));
    let typed = use_state(|| {
        TYPED_FIELDS
            .with_borrow(Clone::clone)
            .unwrap_or_else(|| (view.player.name.clone(), view.player.gravatar_email.clone()))
    });
    let (name, email) = (*typed).clone();
    let edits_field = |set_field: fn(&mut (String, String), String)| {
        let typed = typed.clone();
        move |event: InputEvent| {
            let mut fields = (*typed).clone();
            set_field(&mut fields, dom::input_value(&event));
            TYPED_FIELDS.set(Some(fields.clone()));
            typed.set(fields);
        }
    };
    let event_stage = stage.clone();
    use_events(move |event| match (event, &*event_stage) {
        (&Event::TriviaWaits { millis }, Stage::Fetching) => event_stage.set(Stage::Pausing(1, millis)),
        (&Event::TriviaWaits { millis }, &Stage::Pausing(count, _)) => {
            event_stage.set(Stage::Pausing(count + 1, millis))
        }
        _ => {}
    });
    let is_busy = matches!(*stage, Stage::Fetching | Stage::Pausing(..));
    let fetch_state = use_mut_ref(|| FetchState::Idle);
    let state_on_unmount = fetch_state.clone();
    use_effect_with((), move |()| {
        move || {
            if state_on_unmount.replace(FetchState::Abandoned) == FetchState::InFlight {
                client::send(TriviaAction::Leave, drop);
            }
        }
    });
    let can_play = !name.trim().is_empty() && !email.trim().is_empty() && !is_busy;
    let (start, set_stage, onstarted) =
        (TriviaAction::Start { name: name.clone(), email: email.clone() }, stage.setter(), onstarted.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let (set_stage, onstarted, fetch_state) = (set_stage.clone(), onstarted.clone(), fetch_state.clone());
        if can_play {
            set_stage.set(Stage::Fetching);
            fetch_state.replace(FetchState::InFlight);
            // The request bypasses the queue of changes, which the trivia service could hold up for many seconds.
            client::send_query(start.clone(), move |result| match (result, fetch_state.replace(FetchState::Idle)) {
                // The backend handled `Leave` before this request, so the new game must be left again.
                (Ok(view), FetchState::Abandoned) if view.game.is_some() => client::send(TriviaAction::Leave, drop),
                (Ok(view), _) => onstarted.emit(view),
                (Err(error), _) => set_stage.set(Stage::Failed(error)),
            });
        }
    };
    html! {
        <>
            <TopBar title={t!(words, "trivia-title")} back={Route::Home} />
            <main class="quiz quiz-start">
                <RingedIcon name="i-greek-sphinx" />
                <p class="tale">{ t!(words, "trivia-tale") }</p>
                <form class="panel stack" novalidate=true {onsubmit}>
                    <label class="field">
                        <span class="label">{ t!(words, "trivia-name") }</span>
                        <input
                            autocomplete="nickname"
                            maxlength={MAX_NAME.to_string()}
                            data-testid="input-player-name"
                            value={name}
                            oninput={edits_field(|fields, it| fields.0 = it)}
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
                            oninput={edits_field(|fields, it| fields.1 = it)}
                        />
                        <small class="hint">{ t!(words, "trivia-email-hint") }</small>
                    </label>
                    <div role="status">
                        { match &*stage {
                            Stage::Idle => html! {},
                            Stage::Fetching => progress_bar(t!(words, "trivia-fetching"), 0, None),
                            &Stage::Pausing(count, millis) => {
                                progress_bar(t!(words, "trivia-pausing"), count, Some(millis))
                            }
                            Stage::Failed(error) => html! { <Caution lead={words.error(error)} /> },
                        } }
                    </div>
                    <button class="cta" type="submit" disabled={!can_play} data-testid="btn-play">
                        { t!(words, "trivia-play") }
                    </button>
                </form>
                <div class="pair">
                    <TriviaSettingsButton class="btn">{ t!(words, "trivia-settings") }</TriviaSettingsButton>
                    <NavLink class="btn" to={Route::Ranking} testid="to-ranking">
                        <Icon name="i-laurels-trophy" />{ t!(words, "trivia-ranking") }
                    </NavLink>
                </div>
                <p class="hint">
                    { if view.filters.offline { t!(words, "offline-chosen") } else { t!(words, "trivia-credit") } }
                </p>
            </main>
        </>
    }
}

fn progress_bar(text: String, count: u32, millis: Option<u32>) -> Html {
    html! {
        <p key={count} class="waiting" data-testid="waiting">
            { &text }
            <i role="progressbar" aria-label={text.clone()} style={format!("--wait: {}ms", millis.unwrap_or(8000))} />
        </p>
    }
}
