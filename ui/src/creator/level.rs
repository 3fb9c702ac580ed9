//! One level: its class and its hit points.

use taverna_api::{
    action::GainMethod,
    creator::{ClassCard, CustomOptionKind, Edit},
    roll::Die,
    sheet::Problem,
};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use super::{
    DraftHandle, DraftProps,
    cards::{CardGroup, class_option},
    custom_option::CustomOptionButton,
    gain_method::GainMethodPicker,
};
use crate::{
    client::use_words,
    kit::{Caution, Dialog, StateCallbacks, Stepper},
    rolls::die,
};

#[derive(PartialEq, Properties)]
pub struct LevelProps {
    pub draft: DraftHandle,
    /// The character level, counted from 1.
    pub level: u8,
}

/// A stepper for the number of levels that the hero has.
#[component]
pub fn LevelCount(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let add_levels = |by, enabled: bool| enabled.then(|| draft.edit_callback(Edit::AddLevels { by }));
    html! {
        <div class="level-count" data-testid="level-count">
            <h2 class="rule">
                { if draft.is_new() { t!(words, "creator-starting-level") } else { t!(words, "creator-levels") } }
            </h2>
            <Stepper
                label={t!(words, "creator-levels")}
                less={add_levels(-1, view.levels.len() > 1)}
                more={add_levels(1, !view.sheet.experience.at_the_top)}
            >
                { view.levels.len() }
            </Stepper>
        </div>
    }
}

/// Picks a level's class among those that the hero has, with a button to multiclass into any other.
#[component]
pub fn LevelClassPicker(&LevelProps { ref draft, level }: &LevelProps) -> Html {
    let (words, view, browsing) = (use_words(), &draft.view, use_state(|| false));
    let Some(level_view) = view.levels.get(usize::from(level) - 1) else { return html! {} };
    let to_option = |class: &ClassCard| {
        let (chosen, edit) =
            (class.entry.id == level_view.class.id, Edit::LevelClass { level, class: class.entry.id.clone() });
        // The backend previews the cards for this level only in a level-up draft.
        let is_previewed = draft.is_levelling();
        let class = ClassCard {
            changes: if is_previewed { class.changes.clone() } else { Vec::new() },
            unmet: is_previewed && class.unmet,
            ..class.clone()
        };
        class_option(&words, &class, chosen, edit)
    };
    let is_taken = |class: &&ClassCard| view.levels.iter().any(|it| it.class.id == class.entry.id);
    let unmet = view.sheet.problems.iter().any(|problem| {
        view.classes.iter().any(|it| matches!(problem, Problem::Unmet { name, .. } if *name == it.entry.name))
    });
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "creator-class") }</h2>
            <CardGroup
                {draft}
                options={view.classes.iter().filter(is_taken).map(to_option).collect::<Vec<_>>()}
                label={t!(words, "creator-class")}
            />
            if unmet { <Caution lead={t!(words, "level-unmet")} /> }
            <button class="link" data-testid="multiclass" onclick={browsing.sets(true)}>
                { t!(words, "level-multiclass") }
            </button>
            if *browsing {
                <Dialog
                    title={t!(words, "level-multiclass-title")}
                    testid="class-dialog"
                    onclose={browsing.sets(false)}
                >
                    <p class="hint">{ t!(words, "level-multiclass-hint") }</p>
                    <CardGroup
                        {draft}
                        options={view.classes.iter().map(to_option).collect::<Vec<_>>()}
                        label={t!(words, "creator-class")}
                        onchosen={browsing.sets(false)}
                    />
                    <CustomOptionButton
                        {draft}
                        kind={CustomOptionKind::LevelClass(level)}
                        label={t!(words, "creator-class")}
                        oncreated={browsing.sets(false)}
                    />
                </Dialog>
            }
        </section>
    }
}

#[component]
pub fn LevelHitPoints(&LevelProps { ref draft, level }: &LevelProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let Some(level_view) = view.levels.get(usize::from(level) - 1).filter(|_| level > 1) else { return html! {} };
    let method = level_view
        .face
        .map_or(GainMethod::Fixed, |face| if level_view.rolled { GainMethod::Rolled } else { GainMethod::Typed(face) });
    let face = level_view.face.unwrap_or(level_view.fixed);
    html! {
        <section class="stack">
            <h2 class="rule">
                { t!(words, "figure-hit-points") }<small>{ format!("d{}", level_view.hit_die) }</small>
            </h2>
            <div class="hit-die" role="status">
                <div key={format!("{method:?}{face}")} class="throw">
                    { die(&words, &Die { sides: level_view.hit_die, face, kept: true }) }
                </div>
                <p key="sum" data-testid="hit-die">
                    <b>{ face }</b>{ " " }
                    { t!(words, "level-plus-constitution", bonus = signed(view.sheet.hit_points.die_bonus.total())) }
                </p>
            </div>
            <div class="stack">
                <GainMethodPicker
                    key={format!("{} {}", level_view.class.id, draft.fields_version())}
                    {draft}
                    {level}
                    {method}
                    value={u32::from(face)}
                    fixed_label={t!(words, "gain-fixed", value = level_view.fixed)}
                    label={t!(words, "level-face", sides = level_view.hit_die)}
                />
            </div>
        </section>
    }
}
