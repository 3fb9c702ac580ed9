//! A table's feed. It lists the rolls, and the master's feed also lists what was done to each hero.

use taverna_api::{
    live::campaign::{FeedEvent, FeedLine},
    roll::Roll,
};
use taverna_i18n::{Headline, Words, number, signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, headline},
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
            <ol>for line in lines { { feed_entry(&words, line) } }</ol>
        </div>
    }
}

fn feed_entry(words: &Words, FeedLine { id, who: author, what: event, secret, undone }: &FeedLine) -> Html {
    let render_headline = |text: Headline, testid: &'static str, undone: bool| {
        html! {
            <p data-testid={testid}>
                if undone { { t!(words, "history-undone") }{ " · " } }
                { headline(text) }
            </p>
        }
    };
    html! {
        <li key={id.to_string()} class={classes!(undone.then_some("undone"))} data-testid={undone.then_some("undone-line")}>
            <span class="label">
                { author.as_ref().map_or_else(|| t!(words, "live-master"), |(_, name)| words.text(name)) }
                if *secret && matches!(event, FeedEvent::Rolled(_)) {
                    <Icon name="i-sight-disabled" />{ t!(words, "feed-secret") }
                }
                if *undone { { " · " }{ t!(words, "history-undone") } }
            </span>
            { match event {
                FeedEvent::Rolled(rolls) => rolls.iter().map(|it| roll_line(words, it)).collect(),
                FeedEvent::Did(label) => render_headline(words.step_label(label), "did", false),
                FeedEvent::Undid(label) => render_headline(words.step_label(label), "undid", true),
                FeedEvent::Refused(error) => {
                    render_headline(
                        Headline { lead: t!(words, "feed-refused"), detail: words.error(error) }, "refused", false,
                    )
                }
            } }
        </li>
    }
}

/// Renders a roll's name and total, which expand to show its terms and dice.
pub fn roll_line(words: &Words, roll: &Roll) -> Html {
    let name = words.roll_headline(roll);
    html! {
        <details class="feed-roll" style={rolls::verdict_style(roll.verdict)} data-testid="feed-roll">
            <summary class="rolled">
                <span>{ name.lead }<small>{ " " }{ name.detail }</small></span>{ " " }
                <b data-testid="total">{ number(roll.total) }</b>
            </summary>
            for part in &roll.parts {
                <p>
                    <b>{ signed(part.value) }</b>{ words.term_source(&part.source) }
                    for die in &part.dice { { rolls::die(words, die) } }
                </p>
            }
        </details>
    }
}
