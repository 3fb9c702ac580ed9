//! The last chapter (Awakening): a review of the draft, and the levels that the hero starts with.

use strum::VariantArray;
use taverna_api::{
    creator::{Chapter, DraftView, Edit, MissingStep, OptionDisplay},
    sheet::Problem,
};
use taverna_content::stats::Place;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{
    DraftProps,
    chapters::missing_step_name,
    level::{LevelClassPicker, LevelCount, LevelHitPoints},
    notice::UnusedBenefitWarnings,
    option::option_name,
    summary::HeroPreview,
};
use crate::{
    client::use_words,
    kit::{Caution, Dialog, Icon, StateCallbacks, icon_of},
};

#[component]
pub fn ReviewChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view, editing_level) = (use_words(), &draft.view, use_state(|| None::<u8>));
    let level_count = u8::try_from(view.levels.len()).unwrap_or(u8::MAX);
    let open_missing = |chapter, missing: &MissingStep| match missing.clone() {
        MissingStep::Choice { id, .. } => draft.callback(move |draft| draft.open_choice(id.clone())),
        _ => draft.open_chapter_callback(chapter),
    };
    let problems = view.sheet.problems.iter().filter(|it| !matches!(it, Problem::OpenChoice { .. }));
    html! {
        <>
            <HeroPreview {draft} />
            <div class="bench bench-side">
                if !view.lacks.is_empty() {
                    <section class="unfinished">
                        <h2 class="rule">{ t!(words, "creator-open") }</h2>
                        for (chapter, missing) in &view.lacks {
                            <button
                                class="btn btn-tone"
                                data-testid={format!("open-{chapter}")}
                                onclick={open_missing(*chapter, missing)}
                            >
                                { missing_step_name(&words, missing, false) }<Icon name="next" />
                            </button>
                        }
                    </section>
                }
                for problem in problems.map(|it| words.problem(it)) {
                    <Caution lead={problem.lead} detail={problem.detail} />
                }
                <UnusedBenefitWarnings {draft} />
                if level_count > 0 {
                    <section class="stack">
                        <LevelCount {draft} />
                        if level_count > 1 {
                            <p class="hint">{ t!(words, "creator-levels-hint") }</p>
                            <div class="levels">
                                for (level, level_view) in (1..).zip(&view.levels) {
                                    <button
                                        class="chip"
                                        aria-label={t!(
                                            words,
                                            "source-hit-die",
                                            class = words.text(&level_view.class.name),
                                            level = level,
                                        )}
                                        data-testid={format!("level-{level}")}
                                        onclick={editing_level.sets(Some(level))}
                                    >
                                        <Icon name={icon_of(&level_view.class)} />{ level }
                                    </button>
                                }
                            </div>
                        }
                    </section>
                }
                <section class="review">
                    <h2 class="rule">{ t!(words, "creator-review") }</h2>
                    for &chapter in Chapter::VARIANTS.iter().filter(|it| **it != Chapter::Awakening) {
                        <button
                            data-testid={format!("review-{chapter}")}
                            onclick={draft.open_chapter_callback(chapter)}
                        >
                            <span>
                                <b class="label">{ words.name_of(chapter) }</b>
                                { chapter_summary(&words, view, chapter) }
                            </span>
                            <Icon name="next" />
                        </button>
                    }
                </section>
                if !draft.is_new() && view.difference.as_ref().is_some_and(|it| !it.none) {
                    <button class="link" data-testid="restart" onclick={draft.edit_callback(Edit::Restart)}>
                        { t!(words, "creator-discard") }
                    </button>
                }
            </div>
            if let Some(level) = *editing_level {
                <Dialog
                    title={t!(words, "level-title", level = level)}
                    testid="level-dialog"
                    onclose={editing_level.sets(None)}
                >
                    <LevelClassPicker {draft} {level} />
                    <LevelHitPoints {draft} {level} />
                </Dialog>
            }
        </>
    }
}

/// Returns a one-line summary of all that was chosen in a chapter.
fn chapter_summary(words: &Words, view: &DraftView, chapter: Chapter) -> String {
    let identity = &view.sheet.identity;
    let mut names: Vec<String> = match chapter {
        Chapter::Identity => {
            let alignment = identity.persona.alignment.map(|it| words.alignment(it, identity.persona.gender));
            identity.background.iter().map(|it| words.text(&it.name)).chain(alignment).collect()
        }
        Chapter::Origin => identity.race.iter().map(|it| words.text(&it.name)).collect(),
        Chapter::Path => identity.classes.iter().map(|it| words.text(&it.class.name)).collect(),
        Chapter::Abilities => vec![words.name_of(view.scores.method)],
        Chapter::Gear => {
            let worn = view.sheet.inventory.containers.iter().filter(|it| it.place == Place::Equipped);
            worn.flat_map(|it| &it.items).map(|it| words.text(&it.entry.name)).collect()
        }
        Chapter::Skills | Chapter::Awakening => Vec::new(),
    };
    for option in view.choices.iter().filter(|it| it.chapter == chapter).flat_map(|it| it.picked()) {
        let name = option_name(words, &option.face);
        // The equipped items already summarise the gear, so only spells are added for that chapter.
        if !names.contains(&name) && (chapter != Chapter::Gear || matches!(option.face, OptionDisplay::Spell { .. })) {
            names.push(name);
        }
    }
    if names.is_empty() { "—".to_owned() } else { names.join(" · ") }
}
