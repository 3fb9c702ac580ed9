//! The preview of the hero that the form produces, with its adjusted figures, the names that the rules do not know, and
//! its open choices.

use taverna_api::{
    paper::PaperSheet,
    report::{ImportRemark, ImportReport, Mismatch},
    roster::HeroCard,
    sheet::Problem,
};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    forge::field::FormField,
    kit::{RaceAndClasses, StatCell},
};

pub fn render_outcome(paper: &FormField<PaperSheet>, hero: Option<&(HeroCard, ImportReport)>) -> Html {
    let words = paper.words();
    let Some((card, report)) = hero else { return html! { <p class="hint">{ t!(words, "paper-unfinished") }</p> } };
    let difference = |&Mismatch { target, theirs, ours }: &Mismatch| {
        let (is_declined, figure) = (paper.value.declined.contains(&target), words.target(target));
        let onclick = paper.edit_callback(move |it| {
            if is_declined { it.declined.retain(|it| *it != target) } else { it.declined.push(target) }
        });
        let [theirs, ours] = [theirs, ours].map(|it| words.figure_value(target, it));
        let (text, action) = if is_declined {
            (t!(words, "paper-declined", figure = figure), t!(words, "paper-use-paper"))
        } else {
            (t!(words, "paper-difference", figure = figure, theirs = theirs, ours = ours), t!(words, "paper-use-rules"))
        };
        html! { <li><span data-testid="difference">{ text }</span><button class="link" data-testid="decline" {onclick}>{ action }</button></li> }
    };
    let written_down = report
        .remarks
        .iter()
        .flat_map(|it| if let ImportRemark::WrittenDown { names } = it { &names[..] } else { &[] });
    let other_traits = t!(words, "report-other-traits");
    let unknown = report.homebrew.iter().map(|it| words.text(&it.name)).filter(|it| *it != other_traits);
    let open_choices = report.problems.iter().filter_map(|problem| match problem {
        Problem::OpenChoice { name, .. } => Some(words.text(name)),
        _ => None,
    });
    let lists: [(_, _, Vec<_>); 2] = [
        ("unknown", t!(words, "paper-unknown"), unknown.chain(written_down.cloned()).collect()),
        ("waiting", t!(words, "paper-waiting"), open_choices.collect()),
    ];
    html! {
        <>
            <div><h2>{ &card.identity.name }</h2><RaceAndClasses of={card.identity.clone()} /></div>
            <dl class="stats">
                <StatCell label={t!(words, "short-armor-class")}>{ card.armor_class }</StatCell>
                <StatCell label={t!(words, "short-hit-points")}>{ card.max_hit_points }</StatCell>
                <StatCell label={t!(words, "short-proficiency")}>{ signed(card.proficiency) }</StatCell>
            </dl>
            <div class="paper-lists stack">
                if !report.differences.is_empty() {
                    <section data-testid="adjustments">
                        <p class="label">{ t!(words, "paper-adjustments") }</p>
                        <ul class="paper-rows">{ for report.differences.iter().map(difference) }</ul>
                    </section>
                }
                for (testid, title, names) in lists.into_iter().filter(|(.., names)| !names.is_empty()) {
                    <section data-testid={testid}>
                        <p class="label">{ title }</p>
                        <ul class="tags">for name in names { <li>{ name }</li> }</ul>
                    </section>
                }
            </div>
        </>
    }
}
