//! The preview of the hero that the form produces, with its adjusted figures, the names that the rules do not know, and
//! its open choices.

use taverna_api::{
    report::{ImportRemark, ImportReport},
    roster::HeroCard,
    sheet::Problem,
};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use crate::kit::{RaceAndClasses, StatCell};

pub fn render_outcome(words: &Words, hero: Option<&(HeroCard, ImportReport)>) -> Html {
    let Some((card, report)) = hero else { return html! { <p class="hint">{ t!(words, "paper-unfinished") }</p> } };
    let differences = report
        .differences
        .iter()
        .map(|it| t!(words, "paper-difference", figure = words.target(it.target), theirs = it.theirs, ours = it.ours));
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
    let lists: [(_, _, Vec<_>); 3] = [
        ("adjustments", t!(words, "paper-adjustments"), differences.collect()),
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
