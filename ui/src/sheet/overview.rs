//! The Ficha tab: saves, skills, and everything that the hero knows and is.

use taverna_api::{
    action::Test,
    figure::Figure,
    sheet::{Described, Problem},
    stats::Rank,
    units::Feet,
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::{Panel, Play, Portrait, Subject, play::PlayProps};
use crate::{
    kit::{Caution, Go, Icon, dom, icon_of},
    link::use_words,
    route::Route,
};

#[component]
pub fn Overview(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    dom::sort_by_name(&words, &mut skills, |view| words.of(view.skill));
    let saves = sheet.abilities.iter().map(|view| {
        let (subject, test) = (Subject::Ability(view.ability), Test::Save(view.ability));
        let row = Row { name: words.of(view.ability), rank: view.save_rank, bonus: &view.save, subject, test };
        row.draw(&words, play, format!("save-{}", view.ability))
    });
    let skills = skills.into_iter().map(|view| {
        let (subject, test) = (Subject::Skill(view.skill), Test::Skill(view.skill));
        let row = Row { name: words.of(view.skill), rank: view.rank, bonus: &view.bonus, subject, test };
        row.draw(&words, play, format!("skill-{}", view.skill))
    });
    let measured = |name: String, feet: &Figure| format!("{name} {}", words.distance(Feet(feet.total)));
    let senses = sheet.senses.iter().map(|(sense, range)| measured(words.of(*sense), range));
    let speeds = sheet.other_speeds.iter().map(|(movement, speed)| measured(words.of(*movement), speed));
    let defences = sheet.traits.iter().filter_map(|held| words.trait_of(held));
    let immunities =
        sheet.immune_to.iter().map(|it| t!(words, "trait-immunity", kind = words.text(&it.name).to_lowercase()));
    let lists: [(String, Vec<String>); 3] = [
        (t!(words, "sheet-traits"), senses.chain(speeds).chain(defences).chain(immunities).collect()),
        (t!(words, "sheet-proficiencies"), sheet.proficiencies.iter().map(|it| words.proficiency(it)).collect()),
        (t!(words, "sheet-languages"), sheet.languages.iter().map(|it| words.text(&it.name)).collect()),
    ];
    let persona = &sheet.identity.persona;
    let alignment = persona.alignment.map(|it| words.alignment(it, persona.gender));
    let standing: Vec<_> = sheet.identity.background.iter().map(|it| words.text(&it.name)).chain(alignment).collect();
    let has_open_choices = sheet.problems.iter().any(|problem| matches!(problem, Problem::OpenChoice { .. }));
    html! {
        <main class="sheet">
            <Portrait {play} abilities_on_phone=true />
            <div class="column">
                for problem in sheet.problems.iter().map(|problem| words.problem(problem)) {
                    <Caution lead={problem.lead} detail={problem.detail} />
                }
                <div class="pair">
                    <button class="btn" onclick={play.opens(Panel::Progress)}>
                        <Icon name="i-upgrade" />{ t!(words, "level-title", level = sheet.identity.level()) }
                    </button>
                    <Go class="btn" to={Route::Revise { id: play.view.id }} testid="edit-hero">
                        <Icon name="i-quill-ink" />
                        { if has_open_choices { t!(words, "creator-choose") } else { t!(words, "progress-revise") } }
                    </Go>
                </div>
                <section>
                    <h2 class="rule">{ t!(words, "sheet-saves") }</h2><ul class="tests">{ for saves }</ul>
                </section>
                <section>
                    <h2 class="rule">{ t!(words, "chapter-skills") }</h2><ul class="tests">{ for skills }</ul>
                </section>
            </div>
            <div class="column">
                <section>
                    <h2 class="rule">{ t!(words, "sheet-features") }</h2>
                    for feature in &sheet.features { <Feature of={feature.clone()} /> }
                </section>
                if !standing.is_empty() || !persona.personality.is_empty() {
                    <section class="personality" data-testid="personality">
                        <h2 class="rule">{ t!(words, "creator-personality") }</h2>
                        <ul class="tags">for each in standing { <li>{ each }</li> }</ul>
                        <dl>
                            for (facet, text) in &persona.personality {
                                <dt class="label">{ words.of(*facet) }</dt><dd>{ text }</dd>
                            }
                        </dl>
                    </section>
                }
                for (title, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
                    <section>
                        <h2 class="rule">{ title }</h2>
                        <ul class="tags">for name in names { <li>{ name }</li> }</ul>
                    </section>
                }
            </div>
        </main>
    }
}

/// A save or a skill: the name explains, and the bonus rolls.
struct Row<'a> {
    name: String,
    rank: Option<Rank>,
    bonus: &'a Figure,
    subject: Subject,
    test: Test,
}

impl Row<'_> {
    fn draw(self, words: &Words, play: &Play, testid: String) -> Html {
        let bonus = signed(self.bonus.total);
        html! {
            <li>
                <button onclick={play.explains(self.subject)}>
                    <span
                        class="pips"
                        role={self.rank.map(|_| "img")}
                        aria-label={self.rank.map(|rank| words.of(rank))}
                    >
                        <i class={classes!(self.rank.map(|_| "on"))} />
                    </span>
                    { &self.name }
                </button>
                <button
                    class="test-bonus"
                    aria-label={t!(words, "sheet-roll", test = &self.name, bonus = &bonus)}
                    data-edge={self.bonus.edge.map(|edge| edge.to_string())}
                    data-testid={testid}
                    onclick={play.rolls(self.test)}
                >
                    { bonus }
                </button>
            </li>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FeatureProps {
    pub of: Described,
}

#[component]
pub fn Feature(FeatureProps { of }: &FeatureProps) -> Html {
    let words = use_words();
    html! {
        <div class="feat">
            <Icon name={icon_of(&of.entry)} /><p><b>{ words.text(&of.entry.name) }</b>{ words.text(&of.text) }</p>
        </div>
    }
}
