//! The Skills chapter: the open choices of skills, tools and languages, and each of the hero's proficiencies with its
//! source.

use taverna_api::creator::{ChoiceView, OptionDisplay, TrainingView};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use super::{
    DraftProps,
    choice::ChoiceList,
    option::option_name,
    summary::{ChooseClassButton, HeroPreview},
};
use crate::{browser::dom, client::use_words, kit::Caution};

#[component]
pub fn SkillsChapter(DraftProps { draft }: &DraftProps) -> Html {
    let words = use_words();
    let mut trainings: Vec<_> = draft.view.trainings.iter().collect();
    dom::sort_by_name(&words, &mut trainings, |it| option_name(&words, &it.what));
    let matching =
        |test: fn(&OptionDisplay) -> bool| trainings.iter().copied().filter(|it| test(&it.what)).collect::<Vec<_>>();
    let groups = [
        (t!(words, "creator-your-skills"), matching(|it| matches!(it, OptionDisplay::Skill { .. }))),
        (t!(words, "creator-your-tools"), matching(|it| matches!(it, OptionDisplay::Card { .. }))),
        (t!(words, "creator-your-languages"), matching(|it| matches!(it, OptionDisplay::Word(_)))),
    ];
    let skill_filter = |wants_skills: bool| {
        let has_skills = |it: &ChoiceView| it.options.iter().any(|it| matches!(it.face, OptionDisplay::Skill { .. }));
        Callback::from(move |choice: ChoiceView| choice.trains && has_skills(&choice) == wants_skills)
    };
    let sources =
        |it: &TrainingView| it.sources.iter().map(|source| words.text(source)).collect::<Vec<_>>().join(" + ");
    html! {
        <>
            <div class="wide"><HeroPreview {draft} /></div>
            <div class="bench bench-side">
                <ChooseClassButton {draft} />
                for training in trainings.iter().filter(|it| it.sources.len() > 1) {
                    <Caution
                        lead={option_name(&words, &training.what)}
                        detail={t!(words, "creator-doubled", sources = sources(training))}
                    />
                }
                <ChoiceList {draft} filter={skill_filter(true)} />
                <ChoiceList {draft} filter={skill_filter(false)} />
                for (title, group) in groups.into_iter().filter(|(_, group)| !group.is_empty()) {
                    <section>
                        <h2 class="rule">{ title }</h2>
                        <ul class="trainings">
                            for training in group {
                                <li data-testid="trained">
                                    <b>{ option_name(&words, &training.what) }</b>{ " " }
                                    <small>
                                        { sources(training) }
                                        if training.expert { { " · " }{ t!(words, "rank-expert") } }
                                    </small>
                                    if let OptionDisplay::Skill { bonus, .. } = training.what {
                                        { " " }<em>{ signed(bonus) }</em>
                                    }
                                </li>
                            }
                        </ul>
                    </section>
                }
            </div>
        </>
    }
}
