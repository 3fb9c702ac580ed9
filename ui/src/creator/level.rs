//! One level: its class and its hit points.

use taverna_api::{
    action::Gain,
    creator::{ClassCard, Edit, Invention},
    roll::Die,
    sheet::Problem,
};
use taverna_locales::{signed, t};
use yew::prelude::*;

use super::{
    Forging, ForgingProps,
    cards::{Cards, class_offer},
    gains::Gains,
    inventing::Inventing,
};
use crate::{
    kit::{Caution, Dialog, Sets, Stepper},
    link::use_words,
    rolls::die,
};

#[derive(PartialEq, Properties)]
pub struct LevelProps {
    pub forging: Forging,
    /// From 1.
    pub level: u8,
}

/// How many levels the hero has.
#[component]
pub fn LevelCount(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let levels = |by, can: bool| can.then(|| forging.edits(Edit::AddLevels { by }));
    html! {
        <div class="level-count" data-testid="level-count">
            <h2 class="rule">
                { if forging.is_new() { t!(words, "creator-starting-level") } else { t!(words, "creator-levels") } }
            </h2>
            <Stepper
                label={t!(words, "creator-levels")}
                less={levels(-1, view.levels.len() > 1)}
                more={levels(1, !view.sheet.experience.at_the_top)}
            >
                { view.levels.len() }
            </Stepper>
        </div>
    }
}

/// The classes that the hero has, and a way to the others.
#[component]
pub fn LevelClass(&LevelProps { ref forging, level }: &LevelProps) -> Html {
    let (words, view, browsing) = (use_words(), &forging.view, use_state(|| false));
    let Some(now) = view.levels.get(usize::from(level) - 1) else { return html! {} };
    let offer = |class: &ClassCard| {
        let (chosen, edit) =
            (class.entry.id == now.class.id, Edit::LevelClass { level, class: class.entry.id.clone() });
        // Only a next level's cards are tried on this very level.
        let is_tried = forging.is_levelling();
        let class = ClassCard {
            changes: if is_tried { class.changes.clone() } else { Vec::new() },
            unmet: is_tried && class.unmet,
            ..class.clone()
        };
        class_offer(&words, &class, chosen, edit)
    };
    let is_had = |class: &&ClassCard| view.levels.iter().any(|it| it.class.id == class.entry.id);
    let unmet = view.sheet.problems.iter().any(|problem| {
        view.classes.iter().any(|it| matches!(problem, Problem::Unmet { name, .. } if *name == it.entry.name))
    });
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "creator-class") }</h2>
            <Cards
                {forging}
                offers={view.classes.iter().filter(is_had).map(offer).collect::<Vec<_>>()}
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
                    <Cards
                        {forging}
                        offers={view.classes.iter().map(offer).collect::<Vec<_>>()}
                        label={t!(words, "creator-class")}
                        onchosen={browsing.sets(false)}
                    />
                    <Inventing
                        {forging}
                        what={Invention::LevelClass(level)}
                        label={t!(words, "creator-class")}
                        onmade={browsing.sets(false)}
                    />
                </Dialog>
            }
        </section>
    }
}

#[component]
pub fn LevelHitPoints(&LevelProps { ref forging, level }: &LevelProps) -> Html {
    let (words, view) = (use_words(), &forging.view);
    let Some(it) = view.levels.get(usize::from(level) - 1).filter(|_| level > 1) else { return html! {} };
    let now = it.face.map_or(Gain::Fixed, |face| if it.rolled { Gain::Rolled } else { Gain::Typed(face) });
    let face = it.face.unwrap_or(it.fixed);
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "figure-hit-points") }<small>{ format!("d{}", it.hit_die) }</small></h2>
            <div class="hit-die" role="status">
                <div key={format!("{now:?}{face}")} class="throw">
                    { die(&words, &Die { sides: it.hit_die, face, kept: true }) }
                </div>
                <p key="sum" data-testid="hit-die">
                    <b>{ face }</b>{ " " }
                    { t!(words, "level-plus-constitution", bonus = signed(view.sheet.hit_points.die_bonus.total)) }
                </p>
            </div>
            <div class="stack">
                <Gains
                    key={format!("{} {}", it.class.id, forging.rewrites())}
                    {forging}
                    {level}
                    {now}
                    value={u32::from(face)}
                    fixed={t!(words, "gain-fixed", value = it.fixed)}
                    label={t!(words, "level-face", sides = it.hit_die)}
                />
            </div>
        </section>
    }
}
