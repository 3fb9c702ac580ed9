//! "O que eu rolo?"

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::{Action, Test},
    catalogue::{Ask, Suggestion},
    roll::Purpose,
    sheet::AttackId,
};
use taverna_locales::{Headline, Words, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Caution, Search},
    link::{use_query, use_words},
    sheet::{Edges, Panel, Play, PlayProps},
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
    match answer {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(all)) if all.is_empty() => {
            html! { <p class="hint" data-testid="no-idea">{ t!(words, "ask-no-idea") }</p> }
        }
        Some(Ok(all)) => all.iter().map(|it| row(&words, play, it)).collect(),
    }
}

/// A spell or a power opens its dialog, where it is paid for.
fn row(words: &Words, play: &Play, Suggestion { id, with, bonus, deed, action }: &Suggestion) -> Html {
    let with = with.as_ref().map(|it| &it.name);
    let named = |detail| Headline { lead: with.map(|it| words.text(it)).unwrap_or_default(), detail };
    let rolled = |purpose, verb| (words.purpose(purpose, with), verb, None);
    let (name, verb, panel) = match action.clone() {
        Action::Roll { test, .. } => rolled(Purpose::Test(test), t!(words, "explain-roll")),
        Action::MoveItem { item, .. } => {
            rolled(Purpose::Test(Test::Attack(AttackId::Weapon(item))), t!(words, "item-equip"))
        }
        Action::Cast { spell, class, .. } => {
            (named(t!(words, "kind-spell")), t!(words, "magic-cast"), Some(Panel::Spell { spell, class }))
        }
        Action::UsePower { power, .. } => (named(String::new()), t!(words, "resource-use"), Some(Panel::Power(power))),
        _ => rolled(Purpose::Tool, t!(words, "explain-roll")),
    };
    let has_a_bonus = panel.is_none() || deed.as_ref().is_some_and(|it| it.attack.is_some());
    let terms = bonus.counted().map(|term| {
        let value = term.dice.map_or_else(|| signed(term.value), |dice| dice.to_string());
        format!("{} {value}", words.source(&term.source))
    });
    let facts = deed.as_ref().map_or_else(|| terms.collect(), |deed| words.deed(deed));
    let onclick = panel.map_or_else(|| play.does(action.clone()), |panel| play.opens(panel));
    html! {
        <button class="answer plate" data-testid={format!("answer-{id}")} {onclick}>
            <span>
                <b>{ name.lead }</b>{ " " }<small>{ name.detail }</small>{ " " }
                <span>{ facts.join(" · ") }</span>
                <Edges reasons={bonus.edges.clone()} cancelled=false />
            </span>
            { " " }
            <span class="roll-btn roll-btn-main">if has_a_bonus { <b>{ signed(bonus.total) }</b> }{ verb }</span>
        </button>
    }
}
