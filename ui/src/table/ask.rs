//! "O que eu rolo?"

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::Action,
    catalogue::{Ask, Suggestion},
    roll::Purpose,
};
use taverna_locales::{signed, t};
use yew::prelude::*;

use crate::{
    kit::{Caution, Search},
    link::{use_query, use_words},
    sheet::{Edges, Play, PlayProps},
};

/// It is asked once the typing pauses, so that no half word is answered.
const PAUSE_MS: u32 = 250;

#[component]
pub fn Asking(PlayProps { play }: &PlayProps) -> Html {
    let (words, phrase, pause) = (use_words(), use_state_eq(String::new), use_mut_ref(|| None));
    let setter = phrase.setter();
    let onsearch = move |typed: String| {
        let setter = setter.clone();
        pause.replace(Some(Timeout::new(PAUSE_MS, move || setter.set(typed.trim().to_owned()))));
    };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "ask-title") }</h2>
            <Search label={t!(words, "ask-hint")} {onsearch} />
            <div class="answers" role="status">
                if !phrase.is_empty() { <Answers {play} phrase={(*phrase).clone()} /> }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    play: Play,
    phrase: String,
}

#[component]
fn Answers(Props { play, phrase }: &Props) -> Html {
    let words = use_words();
    let answer = use_query(Ask { hero: play.view.id, phrase: phrase.clone() }, play.view.revision).answer;
    let row = |Suggestion { id, with, bonus, action }: &Suggestion| {
        let purpose = if let Action::Roll { test, .. } = action { Purpose::Test(*test) } else { Purpose::Tool };
        let name = words.purpose(purpose, with.as_ref().map(|it| &it.name));
        let terms = bonus.counted().map(|term| {
            let value = term.dice.map_or_else(|| signed(term.value), |dice| dice.to_string());
            format!("{} {value}", words.source(&term.source))
        });
        html! {
            <button class="answer plate" data-testid={format!("answer-{id}")} onclick={play.does(action.clone())}>
                <span>
                    <b>{ name.lead }</b>{ " " }<small>{ name.detail }</small>{ " " }
                    <span>{ terms.collect::<Vec<_>>().join(" · ") }</span>
                    <Edges reasons={bonus.edges.clone()} cancelled=false />
                </span>
                { " " }
                <span class="roll-btn roll-btn-main"><b>{ signed(bonus.total) }</b>{ t!(words, "explain-roll") }</span>
            </button>
        }
    };
    match answer {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(all)) if all.is_empty() => {
            html! { <p class="hint" data-testid="no-idea">{ t!(words, "ask-no-idea") }</p> }
        }
        Some(Ok(all)) => all.iter().map(row).collect(),
    }
}
