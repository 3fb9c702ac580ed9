//! What has been rolled at a table, and for the master what has been done.

use taverna_api::{
    live::campaign::{FeedLine, Happened},
    roll::Roll,
};
use taverna_locales::{Headline, Words, number, signed, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, headline},
    link::use_words,
    rolls,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lines: Vec<FeedLine>,
}

#[component]
pub fn Feed(Props { lines }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="feed" data-testid="feed">
            if lines.is_empty() { <p class="hint">{ t!(words, "feed-empty") }</p> }
            <ol>for it in lines { { line(&words, it) } }</ol>
        </div>
    }
}

fn line(words: &Words, FeedLine { id, who, what, secret }: &FeedLine) -> Html {
    let step = |step: Headline, testid: &'static str, undone: bool| {
        html! {
            <p data-testid={testid}>
                if undone { { t!(words, "history-undone") }{ " · " } }
                { headline(step) }
            </p>
        }
    };
    html! {
        <li key={id.to_string()}>
            <span class="label">
                { who.as_ref().map_or_else(|| t!(words, "live-master"), |(_, name)| words.text(name)) }
                if *secret && matches!(what, Happened::Rolled(_)) {
                    <Icon name="i-sight-disabled" />{ t!(words, "feed-secret") }
                }
            </span>
            { match what {
                Happened::Rolled(rolls) => rolls.iter().map(|it| roll_line(words, it)).collect(),
                Happened::Did(label) => step(words.label(label), "did", false),
                Happened::Undid(label) => step(words.label(label), "undid", true),
                Happened::Refused(error) => {
                    step(Headline { lead: t!(words, "feed-refused"), detail: words.error(error) }, "refused", false)
                }
            } }
        </li>
    }
}

/// It opens on its terms.
pub fn roll_line(words: &Words, roll: &Roll) -> Html {
    let name = words.roll(roll);
    html! {
        <details class="feed-roll" style={rolls::tone(roll.verdict)} data-testid="feed-roll">
            <summary class="rolled">
                <span>{ name.lead }<small>{ " " }{ name.detail }</small></span>{ " " }
                <b data-testid="total">{ number(roll.total) }</b>
            </summary>
            for part in &roll.parts {
                <p>
                    <b>{ signed(part.value) }</b>{ words.source(&part.source) }
                    for die in &part.dice { { rolls::die(words, die) } }
                </p>
            }
        </details>
    }
}
