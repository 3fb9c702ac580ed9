//! The Sheet tab: saves, skills, senses, proficiencies, features and personality.

use taverna_api::{
    action::{Action, Test},
    figure::{Figure, TermRole},
};
use taverna_content::stats::{Rank, Skill};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Icon, NavLink, UnfinishedList},
    play::{ExplainSubject, FeatureList, Play, PlayProps, PortraitColumn, Problems, SheetPanel, terms::format_amount},
    route::Route,
};

#[component]
pub fn Overview(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let roll_action = |test| Action::Roll { test, edge: None };
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    dom::sort_by_name(&words, &mut skills, |view| words.name_of(view.skill));
    let saves = sheet.abilities.iter().map(|view| {
        let (subject, roll) = (ExplainSubject::Ability(view.ability), roll_action(Test::Save(view.ability)));
        let row = TestRow { name: words.name_of(view.ability), rank: view.save_rank, bonus: &view.save, subject, roll };
        row.draw(&words, play, format!("save-{}", view.ability))
    });
    let skills = skills.into_iter().map(|view| {
        let (subject, roll) = (ExplainSubject::Skill(view.skill), roll_action(Test::Skill(view.skill)));
        let row = TestRow { name: words.name_of(view.skill), rank: view.rank, bonus: &view.bonus, subject, roll };
        row.draw(&words, play, format!("skill-{}", view.skill))
    });
    let tools = sheet.tools.iter().map(|view| {
        let (tool, name) = (view.tool.id.clone(), words.text(&view.tool.name));
        let (subject, roll) =
            (ExplainSubject::Tool(tool.clone()), Action::RollTool { tool, ability: view.ability, edge: None });
        TestRow { name, rank: Some(view.rank), bonus: &view.bonus, subject, roll }.draw(
            &words,
            play,
            format!("tool-{}", view.tool.id.id),
        )
    });
    let senses = sheet.senses.iter().map(|(sense, _)| ExplainSubject::Sense(*sense));
    let speeds = sheet.other_speeds.iter().map(|(movement, _)| ExplainSubject::Move(*movement));
    let senses_and_speeds =
        [Skill::Insight, Skill::Investigation].map(ExplainSubject::Passive).into_iter().chain(senses).chain(speeds);
    let is_overridden = |figure: &Figure| figure.terms().iter().any(|term| term.role == TermRole::Override);
    let senses_and_speeds: Vec<_> =
        senses_and_speeds.flat_map(|subject| figure_rows(&words, play, &subject, |_| true)).collect();
    let overrides: Vec<_> =
        ExplainSubject::all(sheet).iter().flat_map(|it| figure_rows(&words, play, it, is_overridden)).collect();

    let defences = sheet.traits.iter().filter_map(|held| words.defence_trait(held));
    let immunities =
        sheet.immune_to.iter().map(|it| t!(words, "trait-immunity", kind = words.text(&it.name).to_lowercase()));
    let lists: [(String, Vec<String>); 3] = [
        (t!(words, "sheet-defences"), defences.chain(immunities).collect()),
        (t!(words, "sheet-proficiencies"), sheet.proficiencies.iter().map(|it| words.proficiency(it)).collect()),
        (t!(words, "sheet-languages"), sheet.languages.iter().map(|it| words.text(&it.name)).collect()),
    ];
    let persona = &sheet.identity.persona;
    let alignment = persona.alignment.map(|it| words.alignment(it, persona.gender));
    let identity_tags: Vec<_> =
        sheet.identity.background.iter().map(|it| words.text(&it.name)).chain(alignment).collect();
    html! {
        <main class="sheet">
            <PortraitColumn {play} abilities_on_phone=true />
            <div class="column">
                <Problems {play} />
                <UnfinishedList hero={play.view.id} entries={sheet.unfinished.clone()} />
                <section>
                    <h2 class="rule">{ t!(words, "sheet-saves") }</h2><ul class="tests">{ for saves }</ul>
                </section>
                <section>
                    <h2 class="rule">{ t!(words, "chapter-skills") }</h2><ul class="tests">{ for skills }</ul>
                </section>
                if !sheet.tools.is_empty() {
                    <section>
                        <h2 class="rule">{ t!(words, "category-tools") }</h2><ul class="tests">{ for tools }</ul>
                    </section>
                }
                <section><h2 class="rule">{ t!(words, "sheet-traits") }</h2>{ for senses_and_speeds }</section>
                if !overrides.is_empty() {
                    <section data-testid="overrides">
                        <h2 class="rule">{ t!(words, "sheet-overrides") }</h2>{ for overrides }
                    </section>
                }
                for (title, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
                    <section>
                        <h2 class="rule">{ title }</h2>
                        <ul class="tags">for name in names { <li>{ name }</li> }</ul>
                    </section>
                }
            </div>
            <div class="column">
                <div class="pair">
                    <button class="btn" onclick={play.opens(SheetPanel::Progress)}>
                        <Icon name="i-upgrade" />{ t!(words, "level-title", level = sheet.identity.level()) }
                    </button>
                    <NavLink class="btn" to={Route::Revise { id: play.view.id }} testid="edit-hero">
                        <Icon name="i-quill-ink" />{ t!(words, "fix-edit") }
                    </NavLink>
                </div>
                <FeatureList {play} />
                <super::grants::Grants {play} />
                if !identity_tags.is_empty() || !persona.personality.is_empty() {
                    <section class="personality" data-testid="personality">
                        <h2 class="rule">{ t!(words, "creator-personality") }</h2>
                        <ul class="tags">for tag in identity_tags { <li>{ tag }</li> }</ul>
                        <dl>
                            for (facet, text) in &persona.personality {
                                <dt class="label">{ words.name_of(*facet) }</dt><dd>{ text }</dd>
                            }
                        </dl>
                    </section>
                }
            </div>
        </main>
    }
}

/// Returns a row for each of the subject's figures that is `wanted`. A tap on a row opens the explanation.
fn figure_rows(words: &Words, play: &Play, subject: &ExplainSubject, wanted: impl Fn(&Figure) -> bool) -> Vec<Html> {
    let Some((title, figures)) = subject.figures(words, play.sheet()) else { return Vec::new() };
    let several = figures.len() > 1;
    let line = |part: crate::play::subject::SubjectFigure| {
        html! {
            <button class="rolled rolled-quiet" onclick={play.explains(subject.clone())}>
                <span>{ &title }if several { { " · " }{ part.title } }</span>{ " " }
                <b>{ format_amount(words, part.figure.total(), part.unit) }</b>
            </button>
        }
    };
    figures.into_iter().filter(|part| wanted(part.figure)).map(line).collect()
}

/// The row of a save, a skill or a tool. A tap on the name opens the explanation, and a tap on the bonus rolls.
struct TestRow<'a> {
    name: String,
    rank: Option<Rank>,
    bonus: &'a Figure,
    subject: ExplainSubject,
    roll: Action,
}

impl TestRow<'_> {
    fn draw(self, words: &Words, play: &Play, testid: String) -> Html {
        let bonus = signed(self.bonus.total());
        html! {
            <li>
                <button onclick={play.explains(self.subject)}>
                    <span
                        class="pips"
                        role={self.rank.map(|_| "img")}
                        aria-label={self.rank.map(|rank| words.name_of(rank))}
                    >
                        <i
                            class={classes!(self.rank.map(|_| "on"))}
                            data-rank={self.rank.map(|rank| rank.to_string())}
                        />
                    </span>
                    { &self.name }
                </button>
                <button
                    class="test-bonus"
                    aria-label={t!(words, "sheet-roll", test = &self.name, bonus = &bonus)}
                    data-edge={self.bonus.edge.map(|edge| edge.to_string())}
                    data-testid={testid}
                    onclick={play.does(self.roll)}
                >
                    { bonus }
                </button>
            </li>
        }
    }
}
