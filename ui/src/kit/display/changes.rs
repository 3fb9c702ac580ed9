//! Previews what an action would change, as in "AC 16 → 18 ▲".

use taverna_api::{
    Error,
    action::Action,
    hero::PreviewAction,
    ids::HeroId,
    preview::{Change, Measure, Preview, Trend},
    sheet::ActivityView,
};
use taverna_i18n::{Headline, Words, t};
use yew::prelude::*;

use crate::{
    client::{use_query, use_words},
    kit::Icon,
};

/// The most changes shown after the first. One new ability score changes a dozen figures, which would push the action's
/// button off the screen.
const MAX_MINOR_CHANGES: usize = 4;

#[derive(PartialEq, Properties)]
pub struct ActionPreviewProps {
    pub hero: HeroId,
    /// The hero's revision. The preview is requested again when it changes.
    pub revision: u32,
    pub action: Action,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Whether to list every change in small print, instead of one large change and a few small ones.
    #[prop_or_default]
    pub show_all: bool,
    /// Renders the figures that the spell or power would have if it were used this way.
    #[prop_or_default]
    pub render_activity: Option<Callback<ActivityView, Html>>,
}

#[component]
pub fn ActionPreview(
    ActionPreviewProps { hero, revision, action, label, show_all, render_activity }: &ActionPreviewProps,
) -> Html {
    let words = use_words();
    let result = use_query(PreviewAction { hero: *hero, action: action.clone() }, *revision).result;
    render_preview(&words, result.as_ref().map(Result::as_deref), label.as_ref(), *show_all, render_activity.as_ref())
}

pub fn render_preview(
    words: &Words,
    result: Option<Result<&Preview, &Error>>,
    label: Option<&AttrValue>,
    show_all: bool,
    render_activity: Option<&Callback<ActivityView, Html>>,
) -> Html {
    let (changes, cautions) = match result {
        None => (html! {}, html! {}),
        Some(Err(error)) => (html! {}, html! { <Caution lead={words.error(error)} /> }),
        Some(Ok(preview)) => {
            let changes = match preview.changes.split_first() {
                None if render_activity.is_some() => html! {},
                None => html! { <p class="delta-none">{ t!(words, "preview-nothing") }</p> },
                Some(_) if show_all => {
                    preview.changes.iter().map(|it| render_change(words, it, "delta delta-minor")).collect()
                }
                Some((first, rest)) => html! {
                    <>
                        { render_change(words, first, "delta") }
                        { for rest.iter().take(MAX_MINOR_CHANGES)
                            .map(|it| render_change(words, it, "delta delta-minor")) }
                        if rest.len() > MAX_MINOR_CHANGES {
                            <p class="delta-none">
                                { t!(words, "preview-more", count = rest.len() - MAX_MINOR_CHANGES) }
                            </p>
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
            if let Some((render, activity)) = render_activity.zip(result.and_then(|it| it.ok()?.deed.as_deref())) {
                { render.emit(activity.clone()) }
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
pub struct ChangeSummaryProps {
    pub changes: Vec<Change>,
}

/// Summarises in small print what choosing a card would change.
#[component]
pub fn ChangeSummary(ChangeSummaryProps { changes }: &ChangeSummaryProps) -> Html {
    let words = use_words();
    html! {
        <span class="small-deltas" data-testid="deltas">
            for change in changes {
                <span data-trend={change.trend.to_string()}>
                    { match &change.of {
                        Measure::Uses(name) => words.text(name),
                        Measure::MaxHitPoints => t!(words, "short-hit-points"),
                        other => words.measure_name(other).0,
                    } }
                    { " " }
                    <span>
                        if let Some(before) = &change.before { { words.measure_value(before) }{ " → " } }
                        if let Some(after) = &change.after {
                            <em>{ words.measure_value(after) }<i>{ trend_arrow(change) }</i></em>
                        }
                    </span>
                    { " " }
                </span>
            }
        </span>
    }
}

pub fn trend_arrow(change: &Change) -> &'static str {
    match change.trend {
        Trend::Gain => " ▲",
        Trend::Loss => " ▼",
        Trend::Even => "",
    }
}

pub fn render_change(words: &Words, change: &Change, class: &'static str) -> Html {
    let ((name, owner), arrow) = (words.measure_name(&change.of), trend_arrow(change));
    let read = |reading: &Option<_>| reading.as_ref().map_or_else(|| "—".to_owned(), |it| words.measure_value(it));
    let (before, after) = (read(&change.before), read(&change.after));
    let long = owner.is_some() || before.chars().count() + after.chars().count() > 6;
    html! {
        <p
            class={classes!(class, long.then_some("delta-long"))}
            data-trend={change.trend.to_string()}
            data-testid="change"
        >
            if let Some(owner) = owner { <small class="delta-whose">{ owner }{ " " }</small> }
            <span>
                <small>{ name }</small>{ " " }{ before }{ " " }<small>{ "→" }</small>{ " " }
                <b>{ after }<small>{ arrow }</small></b>
            </span>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct CautionProps {
    pub lead: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    /// A button or link that resolves the warning.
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
