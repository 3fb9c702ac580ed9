//! What an action would change, as in "CA 16 → 18 ▲".

use taverna_api::{
    Error,
    action::Action,
    hero::PreviewAction,
    ids::HeroId,
    preview::{Change, Measure, Preview, Trend},
    sheet::DeedView,
};
use taverna_locales::{Headline, Words, t};
use yew::prelude::*;

use super::Icon;
use crate::link::{use_query, use_words};

/// One new score changes a dozen figures, which would push the action off the screen.
const MOST_MINOR: usize = 4;

#[derive(PartialEq, Properties)]
pub struct ChangesProps {
    pub hero: HeroId,
    /// The preview is asked for again when the hero changes.
    pub revision: u32,
    pub action: Action,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Every change, all in small print.
    #[prop_or_default]
    pub listed: bool,
    /// Draws the figures of the spell or the power, as it would be used.
    #[prop_or_default]
    pub deed: Option<Callback<DeedView, Html>>,
}

#[component]
pub fn Changes(ChangesProps { hero, revision, action, label, listed, deed }: &ChangesProps) -> Html {
    let words = use_words();
    let answer = use_query(PreviewAction { hero: *hero, action: action.clone() }, *revision).answer;
    told(&words, answer.as_ref().map(Result::as_deref), label.as_ref(), *listed, deed.as_ref())
}

pub fn told(
    words: &Words,
    answer: Option<Result<&Preview, &Error>>,
    label: Option<&AttrValue>,
    listed: bool,
    deed: Option<&Callback<DeedView, Html>>,
) -> Html {
    let (changes, cautions) = match answer {
        None => (html! {}, html! {}),
        Some(Err(error)) => (html! {}, html! { <Caution lead={words.error(error)} /> }),
        Some(Ok(preview)) => {
            let changes = match preview.changes.split_first() {
                None if deed.is_some() => html! {},
                None => html! { <p class="delta-none">{ t!(words, "preview-nothing") }</p> },
                Some(_) if listed => preview.changes.iter().map(|it| delta(words, it, "delta delta-minor")).collect(),
                Some((first, rest)) => html! {
                    <>
                        { delta(words, first, "delta") }
                        { for rest.iter().take(MOST_MINOR).map(|it| delta(words, it, "delta delta-minor")) }
                        if rest.len() > MOST_MINOR {
                            <p class="delta-none">{ t!(words, "preview-more", count = rest.len() - MOST_MINOR) }</p>
                        }
                    </>
                },
            };
            let caution = |Headline { lead, detail }| html! { <Caution {lead} {detail} /> };
            (changes, preview.warnings.iter().map(|warning| caution(words.warning(warning))).collect())
        }
    };
    html! {
        <div class="changes" role="status">
            if let Some((draw, deed)) = deed.zip(answer.and_then(|it| it.ok()?.deed.as_deref())) {
                { draw.emit(deed.clone()) }
            }
            <div class="deltas">
                if let Some(label) = label { <p class="label">{ label }</p> }
                { changes }
            </div>
            <div class="cautions">{ cautions }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeltasProps {
    pub of: Vec<Change>,
}

/// The small print of a card: what choosing it would change.
#[component]
pub fn Deltas(DeltasProps { of }: &DeltasProps) -> Html {
    let words = use_words();
    html! {
        <span class="small-deltas" data-testid="deltas">
            for change in of {
                <span data-trend={change.trend.to_string()}>
                    { match &change.of {
                        Measure::Uses(name) => words.text(name),
                        Measure::MaxHitPoints => t!(words, "short-hit-points"),
                        other => words.measure(other).0,
                    } }
                    { " " }
                    <span>
                        if let Some(before) = &change.before { { words.reading(before) }{ " → " } }
                        if let Some(after) = &change.after { <em>{ words.reading(after) }<i>{ mark(change) }</i></em> }
                    </span>
                    { " " }
                </span>
            }
        </span>
    }
}

pub fn mark(change: &Change) -> &'static str {
    match change.trend {
        Trend::Gain => " ▲",
        Trend::Loss => " ▼",
        Trend::Even => "",
    }
}

pub fn delta(words: &Words, change: &Change, class: &'static str) -> Html {
    let ((name, whose), mark) = (words.measure(&change.of), mark(change));
    let read = |reading: &Option<_>| reading.as_ref().map_or_else(|| "—".to_owned(), |it| words.reading(it));
    let (before, after) = (read(&change.before), read(&change.after));
    let long = whose.is_some() || before.chars().count() + after.chars().count() > 6;
    html! {
        <p
            class={classes!(class, long.then_some("delta-long"))}
            data-trend={change.trend.to_string()}
            data-testid="change"
        >
            if let Some(whose) = whose { <small class="delta-whose">{ whose }{ " " }</small> }
            <span>
                <small>{ name }</small>{ " " }{ before }{ " " }<small>{ "→" }</small>{ " " }
                <b>{ after }<small>{ mark }</small></b>
            </span>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct CautionProps {
    pub lead: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    /// What to do about it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Caution(CautionProps { lead, detail, children }: &CautionProps) -> Html {
    html! {
        <p class="warning" data-testid="warning">
            <Icon name="alert" /><span><b>{ lead }</b>{ " " }{ detail }</span>{ children.clone() }
        </p>
    }
}
