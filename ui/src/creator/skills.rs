//! Perícias: what there is to choose, and all that the hero is trained in, with where it comes from.

use taverna_api::creator::{ChoiceView, OptionFace, Trained};
use taverna_locales::{signed, t};
use yew::prelude::*;

use super::{
    ForgingProps,
    choice::Choices,
    option::name,
    summary::{Hero, NeedsClass},
};
use crate::{
    kit::{Caution, dom},
    link::use_words,
};

#[component]
pub fn Skills(ForgingProps { forging }: &ForgingProps) -> Html {
    let words = use_words();
    let mut trainings: Vec<_> = forging.view.trainings.iter().collect();
    dom::sort_by_name(&words, &mut trainings, |it| name(&words, &it.what));
    let of = |test: fn(&OptionFace) -> bool| trainings.iter().copied().filter(|it| test(&it.what)).collect::<Vec<_>>();
    let groups = [
        (t!(words, "creator-your-skills"), of(|it| matches!(it, OptionFace::Skill { .. }))),
        (t!(words, "creator-your-tools"), of(|it| matches!(it, OptionFace::Card { .. }))),
        (t!(words, "creator-your-languages"), of(|it| matches!(it, OptionFace::Word(_)))),
    ];
    let of_skills = |wanted: bool| {
        let has_skills = |it: &ChoiceView| it.options.iter().any(|it| matches!(it.face, OptionFace::Skill { .. }));
        Callback::from(move |choice: ChoiceView| choice.trains && has_skills(&choice) == wanted)
    };
    let sources = |it: &Trained| it.sources.iter().map(|source| words.text(source)).collect::<Vec<_>>().join(" + ");
    html! {
        <>
            <div class="wide"><Hero {forging} /></div>
            <div class="bench bench-side">
                <NeedsClass {forging} />
                for it in trainings.iter().filter(|it| it.sources.len() > 1) {
                    <Caution
                        lead={name(&words, &it.what)}
                        detail={t!(words, "creator-doubled", sources = sources(it))}
                    />
                }
                <Choices {forging} only={of_skills(true)} />
                <Choices {forging} only={of_skills(false)} />
                for (title, group) in groups.into_iter().filter(|(_, group)| !group.is_empty()) {
                    <section>
                        <h2 class="rule">{ title }</h2>
                        <ul class="trainings">
                            for it in group {
                                <li data-testid="trained">
                                    <b>{ name(&words, &it.what) }</b>{ " " }
                                    <small>{ sources(it) }if it.expert { { " · " }{ t!(words, "rank-expert") } }</small>
                                    if let OptionFace::Skill { bonus, .. } = it.what {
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
