//! The hero that the page makes, and what became of what the rules do not have.

use taverna_api::{
    report::{Remark, Report},
    roster::HeroCard,
    sheet::Problem,
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use crate::kit::{Lineage, Stat};

pub fn told(words: &Words, hero: Option<&(HeroCard, Report)>) -> Html {
    let Some((card, report)) = hero else { return html! { <p class="hint">{ t!(words, "paper-unfinished") }</p> } };
    let differences = report
        .differences
        .iter()
        .map(|it| t!(words, "paper-difference", figure = words.target(it.target), theirs = it.theirs, ours = it.ours));
    let written_down =
        report.remarks.iter().flat_map(|it| if let Remark::WrittenDown { names } = it { &names[..] } else { &[] });
    let other_traits = t!(words, "report-other-traits");
    let unknown = report.homebrew.iter().map(|it| words.text(&it.name)).filter(|it| *it != other_traits);
    let waiting = report.problems.iter().filter_map(|it| match it {
        Problem::OpenChoice { name, .. } => Some(words.text(name)),
        _ => None,
    });
    let lists: [(_, _, Vec<_>); 3] = [
        ("adjustments", t!(words, "paper-adjustments"), differences.collect()),
        ("unknown", t!(words, "paper-unknown"), unknown.chain(written_down.cloned()).collect()),
        ("waiting", t!(words, "paper-waiting"), waiting.collect()),
    ];
    html! {
        <>
            <div><h2>{ &card.identity.name }</h2><Lineage of={card.identity.clone()} /></div>
            <dl class="stats">
                <Stat label={t!(words, "short-armor-class")}>{ card.armor_class }</Stat>
                <Stat label={t!(words, "short-hit-points")}>{ card.max_hit_points }</Stat>
                <Stat label={t!(words, "short-proficiency")}>{ signed(card.proficiency) }</Stat>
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
