//! Despertar: the review, and the levels that the hero starts with.

use strum::VariantArray;
use taverna_api::{
    creator::{Chapter, DraftView, Edit, Lack, OptionFace},
    sheet::Problem,
    stats::Place,
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::{
    ForgingProps,
    chapters::lack_name,
    level::{LevelClass, LevelCount, LevelHitPoints},
    notice::Wastes,
    option::name,
    summary::Hero,
};
use crate::{
    kit::{Caution, Dialog, Icon, Sets, icon_of},
    link::use_words,
};

#[component]
pub fn Awakening(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view, editing) = (use_words(), &forging.view, use_state(|| None::<u8>));
    let count = u8::try_from(view.levels.len()).unwrap_or(u8::MAX);
    let opens = |chapter, lack: &Lack| match lack.clone() {
        Lack::Choice { id, .. } => forging.callback(move |forging| forging.open_choice(id.clone())),
        _ => forging.opens(chapter),
    };
    let problems = view.sheet.problems.iter().filter(|it| !matches!(it, Problem::OpenChoice { .. }));
    html! {
        <>
            <Hero {forging} />
            <div class="bench bench-side">
                if !view.lacks.is_empty() {
                    <section class="unfinished">
                        <h2 class="rule">{ t!(words, "creator-open") }</h2>
                        for (chapter, lack) in &view.lacks {
                            <button
                                class="btn btn-tone"
                                data-testid={format!("open-{chapter}")}
                                onclick={opens(*chapter, lack)}
                            >
                                { lack_name(&words, lack, false) }<Icon name="next" />
                            </button>
                        }
                    </section>
                }
                for problem in problems.map(|it| words.problem(it)) {
                    <Caution lead={problem.lead} detail={problem.detail} />
                }
                <Wastes {forging} />
                if count > 0 {
                    <section class="stack">
                        <LevelCount {forging} />
                        if count > 1 {
                            <p class="hint">{ t!(words, "creator-levels-hint") }</p>
                            <div class="levels">
                                for (level, it) in (1..).zip(&view.levels) {
                                    <button
                                        class="chip"
                                        aria-label={t!(
                                            words,
                                            "source-hit-die",
                                            class = words.text(&it.class.name),
                                            level = level,
                                        )}
                                        data-testid={format!("level-{level}")}
                                        onclick={editing.sets(Some(level))}
                                    >
                                        <Icon name={icon_of(&it.class)} />{ level }
                                    </button>
                                }
                            </div>
                        }
                    </section>
                }
                <section class="review">
                    <h2 class="rule">{ t!(words, "creator-review") }</h2>
                    for &chapter in Chapter::VARIANTS.iter().filter(|it| **it != Chapter::Awakening) {
                        <button data-testid={format!("review-{chapter}")} onclick={forging.opens(chapter)}>
                            <span><b class="label">{ words.of(chapter) }</b>{ decided(&words, view, chapter) }</span>
                            <Icon name="next" />
                        </button>
                    }
                </section>
                if !forging.is_new() && view.difference.as_ref().is_some_and(|it| !it.none) {
                    <button class="link" data-testid="restart" onclick={forging.edits(Edit::Restart)}>
                        { t!(words, "creator-discard") }
                    </button>
                }
            </div>
            if let Some(level) = *editing {
                <Dialog
                    title={t!(words, "level-title", level = level)}
                    testid="level-dialog"
                    onclose={editing.sets(None)}
                >
                    <LevelClass {forging} {level} />
                    <LevelHitPoints {forging} {level} />
                </Dialog>
            }
        </>
    }
}

/// All that a chapter has settled, in a line.
fn decided(words: &Words, view: &DraftView, chapter: Chapter) -> String {
    let identity = &view.sheet.identity;
    let mut all: Vec<String> = match chapter {
        Chapter::Identity => {
            let alignment = identity.persona.alignment.map(|it| words.alignment(it, identity.persona.gender));
            identity.background.iter().map(|it| words.text(&it.name)).chain(alignment).collect()
        }
        Chapter::Origin => identity.race.iter().map(|it| words.text(&it.name)).collect(),
        Chapter::Path => identity.classes.iter().map(|it| words.text(&it.class.name)).collect(),
        Chapter::Abilities => vec![words.of(view.scores.method)],
        Chapter::Gear => {
            let worn = view.sheet.inventory.containers.iter().filter(|it| it.place == Place::Equipped);
            worn.flat_map(|it| &it.items).map(|it| words.text(&it.entry.name)).collect()
        }
        Chapter::Skills | Chapter::Awakening => Vec::new(),
    };
    for option in view.choices.iter().filter(|it| it.chapter == chapter).flat_map(|it| it.picked()) {
        let name = name(words, &option.face);
        // What is worn stands for the gear.
        if !all.contains(&name) && (chapter != Chapter::Gear || matches!(option.face, OptionFace::Spell { .. })) {
            all.push(name);
        }
    }
    if all.is_empty() { "—".to_owned() } else { all.join(" · ") }
}
