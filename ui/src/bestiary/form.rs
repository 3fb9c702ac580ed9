//! The creature form that the hero has taken, as with Wild Shape or Polymorph.

use taverna_api::{action::Action, creature::GetCreature};
use taverna_content::EntryRef;
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    StatBlockPanel,
    picker::{CreaturePicker, use_creature_options},
};
use crate::{
    client::{use_query, use_words},
    kit::{Dialog, EmbossedIcon, icon_of},
    play::{Explanation, FigureUnit, Play, PlayProps, SheetPanel},
};

#[component]
pub fn FormCard(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let Some(form) = &sheet.form else { return html! {} };
    let rounds_left = sheet.states.iter().find(|it| it.entry == form.by).and_then(|it| it.rounds_left);
    html! {
        <section class="state plate lit" style="--tone: var(--tone-leaf)" data-testid="form">
            <button data-testid="open-form" onclick={play.opens(SheetPanel::CreatureForm)}>
                <EmbossedIcon name={icon_of(&form.creature)} />
                <p>
                    <b data-testid="form-name">{ words.text(&form.creature.name) }</b>{ " " }
                    if form.shares_hit_points {
                        { words.text(&form.by.name) }
                    } else {
                        <span data-testid="own-hp">
                            { t!(words, "shape-own", now = form.own_hit_points, max = form.own_max.total()) }
                        </span>
                    }
                    if let Some(rounds_left) = rounds_left { { " · " }{ words.rounds(rounds_left) } }
                </p>
            </button>
            <button class="btn" data-testid="change-back" onclick={play.submits(form.change_back.clone())}>
                { t!(words, "shape-back") }
            </button>
        </section>
    }
}

#[component]
pub fn FormDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, block) = (use_words(), use_query(GetCreature::Form(play.view.id), play.view.revision).result);
    let Some(form) = &play.sheet().form else { return html! {} };
    let below = html! {
        <>
            if form.changes {
                <button
                    class="btn"
                    data-testid="change-form"
                    onclick={play.opens(SheetPanel::FormPicker(form.by.id.clone()))}
                >
                    { t!(words, "shape-change") }
                </button>
            }
            <button class="cta" onclick={play.submits(form.change_back.clone())}>{ t!(words, "shape-back") }</button>
        </>
    };
    html! {
        <Dialog
            title={words.text(&form.creature.name)}
            label={words.text(&form.by.name)}
            testid="form-dialog"
            {below}
            onclose={play.closes()}
        >
            if let Some(Ok(block)) = block {
                <StatBlockPanel {block} onact={play.action_callback()} />
                <Explanation
                    title={t!(words, "shape-own-max")}
                    figure={form.own_max.clone()}
                    unit={FigureUnit::Plain}
                />
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub play: Play,
    pub state: EntryRef,
}

/// Picks the creature form for a state that is already switched on.
#[component]
pub fn FormPicker(PickerProps { play, state }: &PickerProps) -> Html {
    let creatures = use_creature_options(play, Action::TakeForm { state: state.clone(), creature: None });
    let (sender, state) = (play.clone(), state.clone());
    let onpick =
        move |(creature, _)| sender.submit(Action::TakeForm { state: state.clone(), creature: Some(creature) });
    html! { if let Some(creatures) = creatures { <CreaturePicker {creatures} {onpick} onclose={play.closes()} /> } }
}
