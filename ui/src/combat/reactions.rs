//! The reactions that are offered when damage comes, on the keypad or from the master.

use taverna_api::{
    action::Action,
    turn::{DamageReaction, ReactionEffect},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, Icon, StateCallbacks, ToggleChip, icon_of},
    play::PlayProps,
};

/// Renders a chip for each reaction. `onchoose` gets the action of the one that is tapped.
pub(super) fn reaction_chips(
    words: &Words,
    reactions: &[DamageReaction],
    chosen: Option<&DamageReaction>,
    onchoose: &Callback<Action>,
) -> Html {
    html! {
        <div class="chips chips-row chips-icons reactions" role="group" aria-label={t!(words, "cost-reaction")}>
            for (reaction, action) in reactions.iter().map(|it| (it, it.action.clone())) {
                <ToggleChip
                    on={chosen == Some(reaction)}
                    testid={format!("react-{}", reaction.entry.id.id)}
                    onclick={onchoose.reform(move |_| action.clone())}
                >
                    <Icon name={icon_of(&reaction.entry)} />{ words.text(&reaction.entry.name) }
                    if let ReactionEffect::RaisesArmorClass(total) = reaction.effect {
                        <b>{ " " }{ t!(words, "short-armor-class") }{ " " }{ total }</b>
                    }
                </ToggleChip>
            }
        </div>
    }
}

pub(super) fn may_make_it_miss(reaction: &DamageReaction) -> bool {
    matches!(reaction.effect, ReactionEffect::RaisesArmorClass(_))
}

#[component]
pub fn ReactionsDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, choice, reactions) = (use_words(), use_state(|| None), &play.view.late_reactions);
    let Some(chosen) = reactions.iter().find(|it| Some(&it.action) == choice.as_ref()).or(reactions.first()) else {
        return html! {};
    };
    let action = |missed| Action::ReactToLastDamage { reaction: Box::new(chosen.action.clone()), missed };
    let may_miss = may_make_it_miss(chosen);
    let below = html! {
        <>
            if may_miss {
                <button class="btn" data-testid="still-hits" onclick={play.submits(action(false))}>
                    { t!(words, "react-still-hits") }
                </button>
            }
            <button class="cta" data-testid="react" onclick={play.submits(action(may_miss))}>
                { if may_miss { t!(words, "roll-missed") } else { t!(words, "react-take") } }
            </button>
        </>
    };
    let label = play.view.history.undo.first().map(|step| words.step_label(step.innermost()).lead);
    html! {
        <Dialog title={t!(words, "react-title")} {label} testid="reactions" {below} onclose={play.closes()}>
            { reaction_chips(&words, reactions, Some(chosen), &choice.set_callback().reform(Some)) }
            { play.preview(action(may_miss), Some(if may_miss { t!(words, "react-if-it-misses") } else { t!(words, "react-in-its-place") })) }
        </Dialog>
    }
}
