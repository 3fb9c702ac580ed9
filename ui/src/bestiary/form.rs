//! The creature that the hero is.

use taverna_api::{action::Action, content::EntryRef, creature::GetCreature};
use taverna_locales::t;
use yew::prelude::*;

use super::{
    Block,
    choosing::{Picker, use_offer},
};
use crate::{
    kit::{Dialog, Relief, icon_of},
    link::{use_query, use_words},
    sheet::{Explanation, Panel, Play, PlayProps, Unit},
};

#[component]
pub fn FormCard(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let Some(form) = &sheet.form else { return html! {} };
    let left = sheet.states.iter().find(|it| it.entry == form.by).and_then(|it| it.rounds_left);
    html! {
        <section class="state plate lit" style="--tone: var(--tone-leaf)" data-testid="form">
            <button data-testid="open-form" onclick={play.opens(Panel::Form)}>
                <Relief name={icon_of(&form.creature)} />
                <p>
                    <b data-testid="form-name">{ words.text(&form.creature.name) }</b>{ " " }
                    <span data-testid="own-hp">
                        { t!(words, "shape-own", now = form.own_hit_points, max = form.own_max.total) }
                    </span>
                    if let Some(left) = left { { " · " }{ words.rounds(left) } }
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
    let (words, block) = (use_words(), use_query(GetCreature::Form(play.view.id), play.view.revision).answer);
    let Some(form) = &play.sheet().form else { return html! {} };
    let below = html! {
        <>
            if form.changes {
                <button class="btn" data-testid="change-form" onclick={play.opens(Panel::Forms(form.by.id.clone()))}>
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
            if let Some(Ok(of)) = block {
                <Block {of} onact={play.acts()} />
                <Explanation title={t!(words, "shape-own-max")} figure={form.own_max.clone()} unit={Unit::Plain} />
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub play: Play,
    pub state: EntryRef,
}

/// For a state that is on already.
#[component]
pub fn FormPicker(PickerProps { play, state }: &PickerProps) -> Html {
    let offer = use_offer(play, Action::TakeForm { state: state.clone(), creature: None });
    let (playing, state) = (play.clone(), state.clone());
    let onpick =
        move |(creature, _)| playing.submit(Action::TakeForm { state: state.clone(), creature: Some(creature) });
    html! { if let Some(offer) = offer { <Picker {offer} {onpick} onclose={play.closes()} /> } }
}
