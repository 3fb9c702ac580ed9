//! "O que eu rolo?" ("What do I roll?"): the player describes what the hero does, and gets suggested rolls.

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::{Action, Test},
    catalogue::{GetSuggestions, Suggestion},
    roll::RollPurpose,
    sheet::AttackId,
};
use taverna_i18n::{Headline, Words, signed, t};
use yew::prelude::*;

use crate::{
    client::{use_query, use_words},
    kit::{Caution, SearchField},
    play::{EdgeList, Play, PlayProps, SheetPanel},
};

/// The query is sent once the typing pauses for this long, so that half a word gets no suggestions.
const PAUSE_MS: u32 = 250;

#[component]
pub fn RollSearch(PlayProps { play }: &PlayProps) -> Html {
    let (words, phrase, pause) = (use_words(), use_state_eq(String::new), use_mut_ref(|| None));
    let setter = phrase.setter();
    let onsearch = move |typed: String| {
        let setter = setter.clone();
        pause.replace(Some(Timeout::new(PAUSE_MS, move || setter.set(typed.trim().to_owned()))));
    };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "ask-title") }</h2>
            <SearchField label={t!(words, "ask-hint")} {onsearch} />
            <div class="answers" role="status">
                if !phrase.is_empty() { <Suggestions {play} phrase={(*phrase).clone()} /> }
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
fn Suggestions(Props { play, phrase }: &Props) -> Html {
    let words = use_words();
    let result = use_query(GetSuggestions { hero: play.view.id, phrase: phrase.clone() }, play.view.revision).result;
    match result {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(suggestions)) if suggestions.is_empty() => {
            html! { <p class="hint" data-testid="no-idea">{ t!(words, "ask-no-idea") }</p> }
        }
        Some(Ok(suggestions)) => suggestions.iter().map(|it| row(&words, play, it)).collect(),
    }
}

/// Renders one suggestion. A spell or a power opens its dialog instead of rolling, so that the player can pay its cost.
fn row(words: &Words, play: &Play, Suggestion { id, with, bonus, deed: activity, action }: &Suggestion) -> Html {
    let with = with.as_ref().map(|it| &it.name);
    let named = |detail| Headline { lead: with.map(|it| words.text(it)).unwrap_or_default(), detail };
    let rolled = |purpose, button_label| (words.roll_purpose(purpose, with), button_label, None);
    let (name, button_label, panel) = match action.clone() {
        Action::Roll { test, .. } => rolled(RollPurpose::Test(test), t!(words, "explain-roll")),
        Action::MoveItem { item, .. } => {
            rolled(RollPurpose::Test(Test::Attack(AttackId::Weapon(item))), t!(words, "item-equip"))
        }
        Action::Cast { spell, class, .. } => {
            (named(t!(words, "kind-spell")), t!(words, "magic-cast"), Some(SheetPanel::Spell { spell, class }))
        }
        Action::UsePower { power, .. } => {
            (named(String::new()), t!(words, "resource-use"), Some(SheetPanel::Power(power)))
        }
        _ => rolled(RollPurpose::Tool, t!(words, "explain-roll")),
    };
    let has_a_bonus = panel.is_none() || activity.as_ref().is_some_and(|it| it.attack.is_some());
    let terms = bonus.counted().map(|term| {
        let value = term.dice.map_or_else(|| signed(term.value), |dice| dice.to_string());
        format!("{} {value}", words.term_source(&term.source))
    });
    let facts = activity.as_ref().map_or_else(|| terms.collect(), |activity| words.activity(activity));
    let onclick = panel.map_or_else(|| play.does(action.clone()), |panel| play.opens(panel));
    html! {
        <button class="answer plate" data-testid={format!("answer-{id}")} {onclick}>
            <span>
                <b>{ name.lead }</b>{ " " }<small>{ name.detail }</small>{ " " }
                <span>{ facts.join(" · ") }</span>
                <EdgeList reasons={bonus.edges.clone()} cancelled=false />
            </span>
            { " " }
            <span class="roll-btn roll-btn-main">
                if has_a_bonus { <b>{ signed(bonus.total()) }</b> }{ button_label }
            </span>
        </button>
    }
}
