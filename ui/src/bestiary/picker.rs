//! The choice among the creatures that an action can summon, or transform the hero into.

use taverna_api::{
    action::{Action, UsageOptions},
    creature::{CreatureCard, CreatureOptions},
    hero::PreviewAction,
    ids::CompanionId,
};
use taverna_content::EntryRef;
use taverna_i18n::{SearchTerms, Words, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_query, use_words},
    kit::{Dialog, EmbossedIcon, HomebrewBadge, PagedList, SearchField, StateCallbacks, Stepper, icon_of},
    play::Play,
};

#[hook]
pub fn use_creature_options(play: &Play, action: Action) -> Option<CreatureOptions> {
    let mut action = action;
    if let Action::Cast { with: usage, .. } | Action::UsePower { with: usage, .. } = &mut action {
        (usage.creature, usage.summoned) = Default::default();
    }
    let response = use_query(PreviewAction { hero: play.view.id, action }, play.view.revision).result;
    response.and_then(|it| it.ok()?.offer.clone())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub action: Action,
    /// The usage options that `action` currently has.
    pub usage: UsageOptions,
    pub onchange: Callback<UsageOptions>,
}

/// The row of a spell's or a power's dialog that shows the chosen creature and opens the picker.
#[component]
pub fn CreatureChoice(Props { play, action, usage, onchange }: &Props) -> Html {
    let (words, creatures, is_picking) = (use_words(), use_creature_options(play, action.clone()), use_state(|| false));
    let Some(creatures) = creatures else { return html! {} };
    let (base_usage, summons) = (usage.clone(), creatures.bond.is_some());
    let choose = onchange.reform(move |(creature, count): (EntryRef, usize)| {
        let summoned = (0..count).filter(|_| summons).map(|_| CompanionId(Uuid::new_v4())).collect();
        UsageOptions { creature: Some(creature), summoned, ..base_usage.clone() }
    });
    let chosen = creatures.options.iter().find(|(card, _)| Some(&card.entry.id) == usage.creature.as_ref()).cloned();
    let (title, count) = (picker_title(&words, &creatures), usage.summoned.len());
    let (choose_picked, set_picking) = (choose.clone(), is_picking.set_callback());
    let onpick = move |(creature, max_count): (EntryRef, u8)| {
        choose_picked.emit((creature, max_count.into()));
        set_picking.emit(false);
    };
    let set_count = |card: &CreatureCard, new_count: usize| {
        let creature = card.entry.id.clone();
        choose.reform(move |_| (creature.clone(), new_count))
    };
    html! {
        <>
            if let Some((card, max_count)) = &chosen {
                <button class="option" data-testid="choose-creature" onclick={is_picking.sets(true)}>
                    { render_creature(&words, card, 1) }
                </button>
                if *max_count > 1 || count > 1 {
                    <div class="tally" data-testid="summoned">
                        <span>{ t!(words, "tray-count") }</span>
                        <Stepper
                            label={t!(words, "tray-count")}
                            less={(count > 1).then(|| set_count(card, usize::from(*max_count).min(count - 1)))}
                            more={(count < usize::from(*max_count)).then(|| set_count(card, count + 1))}
                        >
                            { count }
                        </Stepper>
                    </div>
                }
            } else {
                <button class="btn btn-tone" data-testid="choose-creature" onclick={is_picking.sets(true)}>
                    { title }
                </button>
            }
            if *is_picking { <CreaturePicker {creatures} {onpick} onclose={is_picking.sets(false)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub creatures: CreatureOptions,
    /// Receives the picked creature, and the maximum number of them that may appear.
    pub onpick: Callback<(EntryRef, u8)>,
    pub onclose: Callback<()>,
}

#[component]
pub fn CreaturePicker(PickerProps { creatures, onpick, onclose }: &PickerProps) -> Html {
    let (words, search) = (use_words(), use_state(SearchTerms::default));
    let mut found = creatures.options.clone();
    found.retain(|(card, _)| search.matches_entry(&card.entry));
    dom::sort_by_name(&words, &mut found, |(card, _)| words.text(&card.entry.name));
    found.sort_by_key(|(card, _)| std::cmp::Reverse(card.challenge));
    let (count, row_words, onpick, set_search) = (found.len(), words.clone(), onpick.clone(), search.setter());
    let row = move |index: usize| {
        let Some((card, max_count)) = found.get(index) else { return html! {} };
        let picked = (card.entry.id.clone(), *max_count);
        html! {
            <button
                key={card.entry.id.to_string()}
                class="option"
                data-testid={format!("creature-{}", card.entry.id.id)}
                onclick={onpick.reform(move |_| picked.clone())}
            >
                { render_creature(&row_words, card, *max_count) }
            </button>
        }
    };
    let above = html! {
        <SearchField
            label={t!(words, "search")}
            onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
        />
    };
    html! {
        <Dialog title={picker_title(&words, creatures)} testid="creature-picker" {above} {onclose}>
            <PagedList class="options options-wide" {count} {row} />
        </Dialog>
    }
}

fn picker_title(words: &Words, creatures: &CreatureOptions) -> String {
    if creatures.bond.is_some() { t!(words, "companions-choose") } else { t!(words, "shape-choose") }
}

fn render_creature(words: &Words, card: &CreatureCard, max_count: u8) -> Html {
    html! {
        <>
            <EmbossedIcon name={icon_of(&card.entry)} />
            <span>
                <b>
                    { words.text(&card.entry.name) }<HomebrewBadge of={card.entry.id.clone()} />
                    if max_count > 1 { { " · " }{ t!(words, "companions-up-to", count = max_count) } }
                </b>
                <small>{ words.creature_summary(card) }</small>
            </span>
        </>
    }
}
