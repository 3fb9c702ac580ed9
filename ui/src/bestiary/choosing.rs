//! Choosing among the forms or the summons that an action offers.

use taverna_api::{
    action::{Action, Usage},
    content::EntryRef,
    creature::{CreatureCard, CreatureOffer},
    hero::PreviewAction,
    ids::CompanionId,
};
use taverna_locales::{Wanted, Words, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    kit::{Brewed, Dialog, Listing, Relief, Search, Sets, Stepper, dom, icon_of},
    link::{use_query, use_words},
    sheet::Play,
};

#[hook]
pub fn use_offer(play: &Play, action: Action) -> Option<CreatureOffer> {
    let mut action = action;
    if let Action::Cast { with, .. } | Action::UsePower { with, .. } = &mut action {
        (with.creature, with.summoned) = Default::default();
    }
    let answer = use_query(PreviewAction { hero: play.view.id, action }, play.view.revision).answer;
    answer.and_then(|it| it.ok()?.offer.clone())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub action: Action,
    /// The action's.
    pub with: Usage,
    pub onchange: Callback<Usage>,
}

/// A line of a spell's or a power's dialog.
#[component]
pub fn CreatureChoice(Props { play, action, with, onchange }: &Props) -> Html {
    let (words, offer, picking) = (use_words(), use_offer(play, action.clone()), use_state(|| false));
    let Some(offer) = offer else { return html! {} };
    let (usage, summons) = (with.clone(), offer.bond.is_some());
    let take = onchange.reform(move |(creature, count): (EntryRef, usize)| {
        let summoned = (0..count).filter(|_| summons).map(|_| CompanionId(Uuid::new_v4())).collect();
        Usage { creature: Some(creature), summoned, ..usage.clone() }
    });
    let chosen = offer.options.iter().find(|(card, _)| Some(&card.entry.id) == with.creature.as_ref()).cloned();
    let (title, count) = (title(&words, &offer), with.summoned.len());
    let (taking, close) = (take.clone(), picking.setting());
    let onpick = move |(creature, most): (EntryRef, u8)| {
        taking.emit((creature, most.into()));
        close.emit(false);
    };
    let step = |card: &CreatureCard, to: usize| {
        let creature = card.entry.id.clone();
        take.reform(move |_| (creature.clone(), to))
    };
    html! {
        <>
            if let Some((card, most)) = &chosen {
                <button class="option" data-testid="choose-creature" onclick={picking.sets(true)}>
                    { face(&words, card, 1) }
                </button>
                if *most > 1 || count > 1 {
                    <div class="tally" data-testid="summoned">
                        <span>{ t!(words, "tray-count") }</span>
                        <Stepper
                            label={t!(words, "tray-count")}
                            less={(count > 1).then(|| step(card, usize::from(*most).min(count - 1)))}
                            more={(count < usize::from(*most)).then(|| step(card, count + 1))}
                        >
                            { count }
                        </Stepper>
                    </div>
                }
            } else {
                <button class="btn btn-tone" data-testid="choose-creature" onclick={picking.sets(true)}>
                    { title }
                </button>
            }
            if *picking { <Picker {offer} {onpick} onclose={picking.sets(false)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub offer: CreatureOffer,
    /// With the most that may come.
    pub onpick: Callback<(EntryRef, u8)>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Picker(PickerProps { offer, onpick, onclose }: &PickerProps) -> Html {
    let (words, wanted) = (use_words(), use_state(Wanted::default));
    let mut found = offer.options.clone();
    found.retain(|(card, _)| wanted.finds([&*card.entry.name.pt, &*card.entry.name.en]));
    dom::sort_by_name(&words, &mut found, |(card, _)| words.text(&card.entry.name));
    found.sort_by_key(|(card, _)| std::cmp::Reverse(card.challenge));
    let (count, wording, onpick, set_wanted) = (found.len(), words.clone(), onpick.clone(), wanted.setter());
    let row = move |at: usize| {
        let Some((card, most)) = found.get(at) else { return html! {} };
        let picked = (card.entry.id.clone(), *most);
        html! {
            <button
                key={card.entry.id.to_string()}
                class="option"
                data-testid={format!("creature-{}", card.entry.id.id)}
                onclick={onpick.reform(move |_| picked.clone())}
            >
                { face(&wording, card, *most) }
            </button>
        }
    };
    let above = html! {
        <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
    };
    html! {
        <Dialog title={title(&words, offer)} testid="creature-picker" {above} {onclose}>
            <Listing class="options options-wide" {count} {row} />
        </Dialog>
    }
}

fn title(words: &Words, offer: &CreatureOffer) -> String {
    if offer.bond.is_some() { t!(words, "companions-choose") } else { t!(words, "shape-choose") }
}

fn face(words: &Words, card: &CreatureCard, most: u8) -> Html {
    html! {
        <>
            <Relief name={icon_of(&card.entry)} />
            <span>
                <b>
                    { words.text(&card.entry.name) }<Brewed of={card.entry.id.clone()} />
                    if most > 1 { { " · " }{ t!(words, "companions-up-to", count = most) } }
                </b>
                <small>{ words.creature(card) }</small>
            </span>
        </>
    }
}
